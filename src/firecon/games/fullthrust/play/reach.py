"""Where a ship or a marker can strike: its arcs and range bands, and what a target does to them."""

from firecon.core.geometry import length
from firecon.core.rules.hooks import Shift
from firecon.core.validation.names import counted
from firecon.games.fullthrust.arcs import ARC_NAMES, arc_names, arcs_towards, offensive
from firecon.games.fullthrust.attack import FULL_BANDS, Attack
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.missiles.missile import Missile
from firecon.games.fullthrust.battle.salvos import Salvo
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.design.fitting import Fitting
from firecon.games.fullthrust.play.guides.sectors import sectors
from firecon.play.scenes import Zone

_SHORTEST_MU = 12.0  # to which arcs are drawn


def arcs(ship: Ship, its_bands: list[Zone]) -> list[Zone]:
    """FT-ARC-1"""
    radius = max([_SHORTEST_MU, *(band.radius for band in its_bands)])
    return [
        zone
        for number, name in enumerate(ARC_NAMES)
        for zone in _sectors(ship, 1 << number, radius, name)
    ]


def bands(ship: Ship, target: Ship | None, readable: bool) -> list[Zone]:
    """Under its best fire control. Bans show only if the target's sheet is `readable`."""
    sight = ship.sight(target) if target else None
    zones: list[Zone] = []
    for gun in ship.guns:
        attack = ship.attack_on(gun, target) if target and readable else gun.attack()
        sixths = sight.sixths_for(attack) if sight else FULL_BANDS
        if sixths > 0 and not (sight and readable and not sight.allows(gun)):
            for band in range(len(attack.dice)):
                radius = attack.reach_mu(sixths) * (band + 1) / len(attack.dice)
                label = f"{gun.fitting.title}: {_roll(attack, band)} to {round(radius, 2):g} MU"
                zones += _sectors(ship, gun.fire_arcs(), radius, label)
    for launcher in ship.launchers:
        magazine = ship.systems[launcher.fitting.magazine]
        for load, left in zip(magazine.fitting.loads, magazine.stock, strict=True):
            if left > 0:
                label = f"{load.name}: {load.range_mu:g} MU"
                zones += _sectors(ship, offensive(launcher.fitting.arcs), load.range_mu, label)
    return list(dict.fromkeys(zones))


def why_shifted(ship: Ship, target: Ship, readable: bool) -> list[str]:
    sight, rulebook = ship.sight(target), ship.rulebook
    notes = []
    aims: list[tuple[str, Fitting | None, Shift]] = []
    if ship.fire_controls:
        shifts = zip(ship.fire_controls, sight.by_fire_control, strict=True)
        control, shift = max(shifts, key=lambda pair: pair[1].amount)
        aims.append(("Range bands", control.fitting, shift))
    elif any(gun.attack().needs_fire_control for gun in ship.guns):
        notes.append("It has no working fire control to aim with (FT-FC-1).")
    if ship.fires_unaided:
        aims.append(("With no fire control, range bands", None, sight.unaided))
    for what, fitting, shift in aims:
        if shift.amount != 0:
            why = rulebook.explain_band_shift(shift, ship, fitting, target) if readable else ""
            notes.append(
                f"{what} are {max(0, FULL_BANDS + shift.amount)}/{FULL_BANDS} of their length, "
                f"by {', '.join(shift.rules)}{f': {why}' if why else ''}."
            )
    for index, rule in sight.bars.items() if readable else ():
        weapon = ship.systems[index].fitting.title
        notes.append(f"No {weapon} may fire at {target.name} ({rulebook.cite(rule)}).")
    return list(dict.fromkeys(notes))


def bearing(thing: Ship | Incoming, target: Ship | Incoming) -> str:
    dx, dy = target.x - thing.x, target.y - thing.y
    away = f"{length(dx, dy):.2f} MU away"
    if not isinstance(thing, Ship | Missile):
        return away
    names = arc_names(arcs_towards(thing.course, dx, dy))
    where = "in arc" if len(names) == 1 else "on the border of arcs"
    return f"{away}, {where} {' and '.join(names)}"


def of_marker(marker: Incoming, known: bool) -> list[Zone]:
    """A missile's speed is part of its ship's design, which may not be `known`."""
    reaches: dict[str, float] = {}
    if isinstance(marker, FighterGroup):
        reaches = {"attack": marker.guns.reach_mu(FULL_BANDS), "move": marker.tables.move_mu}
    elif isinstance(marker, Missile):
        reaches = {"attack": marker.radius_mu} | ({"move": marker.build.speed_mu} if known else {})
    elif isinstance(marker, Salvo):
        reaches = {"attack": marker.ship.rulebook.salvo_radius_mu}
    return [
        Zone(at=(marker.x, marker.y), radius=radius, label=f"{what}: {radius:g} MU")
        for what, radius in reaches.items()
    ]


def _roll(attack: Attack, band: int) -> str:
    dice = counted(attack.dice[band], "die", "dice")
    if not attack.needs:
        return dice
    return f"{attack.needs[band]}+" + (f" for {dice}" if attack.dice[band] > 1 else "")


def _sectors(ship: Ship, mask: int, radius: float, label: str) -> list[Zone]:
    areas = sectors((ship.x, ship.y), radius, ship.course, mask)
    return [Zone(at=area.at, radius=radius, bearings=area.bearings, label=label) for area in areas]
