"""Refusing values that are each allowed, but do not fit together or would be ignored."""

from firecon.core.scoring import Die
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import counted
from firecon.games.fullthrust.attack import FULL_BANDS, Attack, Warhead
from firecon.games.fullthrust.ruleset.limits import FACES, LONGEST_REACH_MU
from firecon.games.fullthrust.tables import SystemType, Tables

# Systems that do not take their price from their own line of the list, and where they do take it.
_PRICED_BY = {"missile": "missiles.standard.points", "drone": "construction.decoy_points"}
_THROWERS = ("launcher", "rack")


def refuse_conflicts(node: object) -> None:
    """Check one table, just after it is changed."""
    match node:
        case Die():
            _one_for_each_face(node.reroll, "reroll")
        case Attack():
            _check_attack(node)
        case Warhead():
            _check_warhead(node)
        case SystemType():
            _check_system(node)
        case Tables():
            _check_tables(node)


def _one_for_each_face(entries: tuple[int, ...], key: str) -> None:
    if len(entries) not in (0, FACES):
        raise InputError(
            "has too few entries.", key, remedy=f"Give {FACES}, one for each face, or []."
        )


def _check_attack(attack: Attack) -> None:
    bands = len(attack.dice)
    if len(attack.needs) not in (0, bands):
        raise InputError(
            f"it has dice for {counted(bands, 'range band')}, and rolls to hit for "
            f"{len(attack.needs)}.",
            remedy="Give both lists one entry for each band.",
        )
    if 0 in attack.dice:
        remedy = "For a band that cannot hit, make its roll to hit 7."
        raise InputError("every band rolls at least one die.", "dice", remedy=remedy)
    if attack.reach_mu(FULL_BANDS) > LONGEST_REACH_MU:
        raise InputError(
            f"{counted(bands, 'band')} of {attack.band_mu:g} MU would reach past "
            f"{LONGEST_REACH_MU:,} MU.",
            "band_mu",
            remedy="Use shorter bands, or fewer.",
        )


def _check_warhead(warhead: Warhead) -> None:
    _one_for_each_face(warhead.upsets, "upsets")
    if warhead.die.reroll and len(set(warhead.die.scores)) == 1:
        fault = "fixed damage is not rolled, so it has no rerolls."
        raise InputError(fault, "die", "reroll", remedy="Vary the scores, or write [].")


def _check_system(kind: SystemType) -> None:
    if kind.built_as in _PRICED_BY and kind.points_per_mass:
        raise InputError(
            "has no effect.", "points_per_mass", remedy=f"Set {_PRICED_BY[kind.built_as]}."
        )
    for model in kind.models.values():
        if kind.built_as in _THROWERS and (
            any(model.mass_by_arcs.values()) or model.points_by_arcs
        ):
            raise InputError(
                f"a {kind.title} is not priced by its arcs.",
                remedy="Set launcher.mass, or points_per_mass.",
            )
        for arcs in sorted(model.points_by_arcs.keys() - model.mass_by_arcs.keys()):
            fault = f"it has points for {counted(arcs, 'arc')}, but no mass."
            raise InputError(fault, remedy=f"Set mass_by_arcs.{arcs}.")
        unpriced = sorted(model.mass_by_arcs.keys() - model.points_by_arcs.keys())
        if unpriced and model.points_by_arcs and not kind.points_per_mass:
            fault = f"{counted(unpriced[0], 'arc')} would be free."
            raise InputError(fault, remedy=f"Set points_by_arcs.{unpriced[0]}.")


def _check_tables(tables: Tables) -> None:
    rows, checks = tables.construction.hull_rows, len(tables.threshold_needs)
    if checks != rows - 1:
        raise InputError(
            f"has {counted(checks, 'entry', 'entries')}, and construction.hull_rows is {rows}.",
            "threshold_needs",
            remedy="Give one for each row but the last.",
        )
    highest = len(tables.beam_dice) - 1
    if tables.most_screens > highest:
        fault = f"beam_dice ends at screen level {highest}."
        raise InputError(fault, "most_screens", remedy=f"Use {highest} or less.")
    if tables.lock_on.reroll:
        raise InputError("a salvo locks on with one die.", "lock_on", "reroll", remedy="Write [].")
