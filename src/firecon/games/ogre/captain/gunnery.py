"""Choosing attacks by expected value, and combining weapons where that pays."""

from typing import Final

from firecon.games.ogre.battle.aim import BODY, may_pick_mounts
from firecon.games.ogre.battle.charges import HOLD, AimCharge
from firecon.games.ogre.battle.lasers import TRY, Intercept
from firecon.games.ogre.battle.targeting import DeclareAttack, DeclaredAttack, MountShot
from firecon.games.ogre.battle.unit import Mount, Unit
from firecon.games.ogre.captain.orders import most_wanted
from firecon.games.ogre.captain.plot import NavalPlot
from firecon.games.ogre.captain.valuation import MEAN_CHARGE, Part, UnitValues
from firecon.games.ogre.design.design import NO_MAGAZINE

_LONG_SHOT: Final = 11  # a round is not spent on a cruise missile that needs more


class _Choice:
    """The attack that gains most for each point of strength."""

    def __init__(self, least: float) -> None:
        self.attack: DeclaredAttack | None = None
        self.yields = least


def next_attack(plot: NavalPlot, decision: DeclareAttack) -> DeclaredAttack | None:
    """Weapons with the least choice go first, so that the rest are not spent on a sinking ship."""
    for unit in decision.shooters:
        sweep = _sweep(plot, decision, unit)
        if sweep is not None:
            return sweep
    return _first_attack(plot, decision, True) or _first_attack(plot, decision, False)


def _first_attack(
    plot: NavalPlot, decision: DeclareAttack, torpedoes: bool
) -> DeclaredAttack | None:
    for unit in decision.shooters:
        passed: Mount | None = None
        for mount in unit.mounts:
            fresh = passed is None or mount.fitting is not passed.fitting
            if fresh and mount.weapon.torpedo == torpedoes and decision.is_ready(unit, mount):
                attack = _best_attack(plot, decision, MountShot(unit, mount))
                if attack is not None:
                    return attack
                passed = mount
    return None


def _sweep(plot: NavalPlot, decision: DeclareAttack, unit: Unit) -> DeclaredAttack | None:
    """Antipersonnel guns get one attack on a group, so they all join in."""
    for battery in unit.batteries:
        if not battery.weapon.antipersonnel:
            continue
        for target in _targets_of(plot, decision, unit, battery.mount):
            guns = [m for m in unit.mounts if m.weapon.antipersonnel and decision.is_ready(unit, m)]
            if 2 * len(guns) >= max(1, target.defence()):
                return DeclaredAttack([MountShot(unit, gun) for gun in guns], target, BODY)
    return None


def _best_attack(
    plot: NavalPlot, decision: DeclareAttack, lead: MountShot
) -> DeclaredAttack | None:
    weapon, attack = lead.mount.weapon, lead.unit.attack_of(lead.mount)
    assessment = plot.assessment()
    least = 0.0 if lead.mount.feed == NO_MAGAZINE else plot.least_for_a_round(1.0)
    scores = float(lead.mount.fitting.round_hundredths) / 100.0  # for the enemy (OG-VIC-1)
    choice = _Choice(max(least, assessment.mission.rate(lead.unit.side) * scores / attack))
    targets = [
        assessment.of(target) for target in _targets_of(plot, decision, lead.unit, lead.mount)
    ]
    for target in targets:
        index, value = target.best_shot(weapon, attack)
        value -= _spill_on_friends(plot, decision, target)
        if value > choice.yields * attack:
            choice.attack, choice.yields = (
                DeclaredAttack([lead], target.unit, index),
                value / attack,
            )
    for target in targets:
        for part in target.parts_for(weapon):
            _try_combining(plot, decision, lead, target, part, choice)
    return choice.attack


def _targets_of(plot: NavalPlot, decision: DeclareAttack, unit: Unit, mount: Mount) -> list[Unit]:
    return most_wanted(plot, unit, [t for t in decision.targets if decision.bears(unit, mount, t)])


def _try_combining(
    plot: NavalPlot,
    decision: DeclareAttack,
    lead: MountShot,
    target: UnitValues,
    part: Part,
    choice: _Choice,
) -> None:
    """Each column adds less than the last, so weapons join only to make up the lowest ones."""
    unit, defence = target.unit, float(part.defence)
    strength, spent = lead.strength(unit), lead.unit.attack_of(lead.mount)
    if strength >= defence:
        return
    if target.on_part(defence, part) <= choice.yields * defence * spent / strength:
        return
    shots = [lead]
    for shot in _helpers(plot, decision, lead, unit, part.index):
        shots.append(shot)
        strength += shot.strength(unit)
        spent += shot.unit.attack_of(shot.mount)
        value = target.on_part(strength, part) - _spill_on_friends(plot, decision, target)
        if value > choice.yields * spent + 1e-9:
            choice.attack = DeclaredAttack(list(shots), unit, part.index)
            choice.yields = value / spent
        if strength >= defence:
            return


def _helpers(
    plot: NavalPlot, decision: DeclareAttack, lead: MountShot, target: Unit, part: int
) -> list[MountShot]:
    """Guns that could join, and other rounds like the lead's that need no shared magazine."""
    shots: list[MountShot] = []
    for unit in decision.shooters:
        for mount in unit.mounts:
            spare = mount.feed == NO_MAGAZINE or (
                mount.fitting is lead.mount.fitting and mount.fitting.one_shot
            )
            if spare and mount is not lead.mount and decision.is_ready(unit, mount):
                aims = part == BODY or may_pick_mounts(mount.weapon, target)
                if aims and target in _targets_of(plot, decision, unit, mount):
                    shots.append(MountShot(unit, mount))
    return shots


def _spill_on_friends(plot: NavalPlot, decision: DeclareAttack, target: UnitValues) -> float:
    worth = 0.0
    for friend in decision.shooters:
        if friend.design.hull == 0 and friend.range_to(target.unit) <= plot.terms.same_hex:
            worth += plot.assessment().of(friend).worth
    return plot.doctrine.spillover * min(worth, target.worth)


def aim_charge(plot: NavalPlot, decision: AimCharge) -> int:
    index, value = (
        plot.assessment().of(decision.target).best_shot(decision.mount.weapon, MEAN_CHARGE)
    )
    return decision.parts.index(index) + 1 if value > 0.0 else HOLD


def intercept(plot: NavalPlot, decision: Intercept) -> int:
    return TRY if decision.mount.weapon.laser or decision.needs <= _LONG_SHOT else 1 - TRY
