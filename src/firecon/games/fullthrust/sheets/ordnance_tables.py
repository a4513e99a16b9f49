"""Full Thrust's quick reference for salvos, missiles and fighters."""

from collections.abc import Sequence

from firecon.core.scoring import Die
from firecon.core.sheets import Table, figure, needed, scoring
from firecon.core.validation.names import counted
from firecon.games.fullthrust.attack import ARMOUR_FIRST, DamageMode, Warhead
from firecon.games.fullthrust.design.fitting import Fitting
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.tables import Tables

_FACES = range(1, 7)
_HALVES = ("none", "half", "all")


def ordnance_tables(rulebook: Rulebook, fitted: Sequence[Fitting], placed: bool) -> list[Table]:
    """Salvos are `placed` unless a house rule has taken that step out."""
    warheads = rulebook.tables.missiles.warheads
    return [
        _ordnance(rulebook.tables, fitted, placed),
        *(_upsets(name, w, rulebook.most_screens) for name, w in warheads.items() if any(w.upsets)),
        _fighters(rulebook.tables),
    ]


def armour_takes(mode: DamageMode) -> str:
    share = _HALVES[mode.halves]
    if not mode.halves or mode.at_most == ARMOUR_FIRST.at_most:
        return share
    most = f"{mode.at_most} in {mode.hit_size}" if mode.hit_size else f"{mode.at_most} a hit"
    return most if share == "all" else f"{share}, to {most}"


def dice_of(warhead: Warhead) -> str:
    die = scoring(warhead.die)
    if warhead.dice == 1:
        return die
    return f"{warhead.dice}{die}" if die in ("d3", "d6") else f"{warhead.dice} x ({die})"


def _ordnance(tables: Tables, fitted: Sequence[Fitting], placed: bool) -> Table:
    loads = {load.name: load for f in fitted for load in f.loads}
    loads = {load.name: load for load in tables.loads} | loads
    missiles = [tables.missiles.armed_with(name) for name in tables.missiles.warheads]
    builds = {b.title: b for b in (*missiles, *(f.missile for f in fitted if f.missile))}
    rows = [
        *(
            (name, figure(load.range_mu), _effect([load.warhead] if load.for_ships else []))
            for name, load in loads.items()
        ),
        *(
            (title, f"{b.turns} x {figure(b.speed_mu)}", _effect(b.warheads))
            for title, b in builds.items()
        ),
    ]
    salvos = (
        f"A salvo of {tables.launcher.missiles} attacks the nearest enemy within "
        f"{figure(tables.salvo_radius_mu)} MU: {scoring(tables.lock_on)} missiles lock on, less "
        "the kills. "
    )
    usual = tables.missiles.standard
    at_start = f"{usual.turn_at_start} at the start and " if usual.turn_at_start else ""
    note = (
        f"A missile may turn {at_start}{counted(usual.turn_at_midpoint, 'point')} half way, and "
        f"attack within {figure(tables.missiles.radius_mu)} MU, but not astern."
    )
    return Table("Salvos and missiles", ("", "MU", "each hit"), rows, salvos * placed + note)


def _effect(warheads: Sequence[Warhead]) -> str:
    """A house rule's own kind of warhead is left to that rule's tables."""
    effects = [_hit(warhead) if type(warhead) is Warhead else "special" for warhead in warheads]
    each = [e if effects.count(e) == 1 else f"{effects.count(e)} x ({e})" for e in effects]
    return "; ".join(dict.fromkeys(each)) or "no damage"


def _hit(warhead: Warhead) -> str:
    parts = []
    if warhead.dice:
        parts.append(f"{dice_of(warhead)}, {armour_takes(warhead.mode)} on armour")
    if warhead.wrecks_on:
        parts.append(f"wrecks a system on {needed(warhead.wrecks_on)}")
    if any(warhead.upsets):
        parts.append("systems fail, by its table")
    return "; ".join(parts)


def _upsets(name: str, warhead: Warhead, most_screens: int) -> Table:
    """FT-MT-5"""
    rows = [
        (
            f"screen {screen}" if screen else "no screen",
            *(needed(roll) if (roll := warhead.fails_on(face, screen)) else "-" for face in _FACES),
        )
        for screen in range(most_screens + 1)
    ]
    return Table(
        f"{'EMP' if name == 'emp' else name.capitalize()} warhead: each system fails on",
        ("warhead's die", *_FACES),
        rows,
        "Roll once for the warhead, and then once for every system.",
    )


def _fighters(tables: Tables) -> Table:
    fighters = tables.fighters
    never = [str(face) for face in _FACES if not fighters.rearm_turns[face - 1]]
    return Table(
        "Fighters",
        note=f"A group of {fighters.group} moves {figure(fighters.move_mu)} MU, and "
        f"{figure(fighters.second_move_mu)} more after the ships for 1 of its "
        f"{fighters.endurance} endurance. A turn of combat costs 1. It attacks within "
        f"{figure(fighters.attack.band_mu)} MU. Dogfight kills: {scoring(fighters.dogfight)}, or "
        f"{scoring(fighters.spent_dogfight)} with no endurance. Each kill of a missile costs an "
        f"escort on {needed(fighters.escort_lost_on)}. A ship that holds its course and speed "
        f"launches {counted(fighters.launches, 'group')} ({fighters.carrier_launches} from a "
        f"carrier), and lands {fighters.landings}. Turns to rearm: "
        f"{scoring(Die(fighters.rearm_turns))}{'; never on ' * bool(never)}{'/'.join(never)}. "
        f"An ace adds a die, or fires alone ({scoring(fighters.ace_needle)}) and wrecks a system "
        f"on {needed(fighters.ace_wrecks_on)}. Turkeys dogfight at -1.",
    )
