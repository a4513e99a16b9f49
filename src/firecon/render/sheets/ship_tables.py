"""Full Thrust's quick reference, worked out from the rulebook in force."""

import re
from collections.abc import Iterable, Sequence

from firecon.core.scoring import Die
from firecon.core.sheets import Table, figure, needed, scoring
from firecon.fullthrust.attack import (
    ARMOUR_FIRST,
    HALF,
    PAST_ARMOUR,
    PIERCING,
    Attack,
    Warhead,
)
from firecon.fullthrust.battle.turn import STEPS
from firecon.fullthrust.design.fitting import Design, Fitting
from firecon.fullthrust.design.samples import sample_weapons
from firecon.fullthrust.rulebook import Rulebook
from firecon.fullthrust.tables import Tables
from firecon.render.sheets.turn_tables import house_rule_tables, step_names, turn_table

_USUAL_CLASSES = 4  # bigger ones are listed only if the fleet has them
_MOST_BANDS = 12  # side by side
_ARMOUR_TAKES = {ARMOUR_FIRST: "all", HALF: "half", PIERCING: "1 a hit", PAST_ARMOUR: "none"}

_MOVEMENT = Table(
    "Movement",
    note="Points turned plus change of velocity may not exceed thrust, and at most half of it goes "
    "on turning (all, with an advanced drive). Turn half the points, rounded down, and move half "
    "way; then turn and move the rest. P2+4 is two points to port and 4 faster.",
)
_READING_A_SHEET = Table(
    "Reading a sheet",
    note="The bow is up. A weapon fires at ships through its solid arcs, but not the hollow "
    "one astern. Circles above the hull are armour. The number after a row is its threshold.",
)


def ship_tables(rulebook: Rulebook, designs: Sequence[Design]) -> list[Table]:
    fitted = [fitting for design in dict.fromkeys(designs) for fitting in design.fittings]
    weapons = _weapons(rulebook, fitted)
    guns = [(weapon.title, weapon.attack) for weapon in weapons if weapon.attack]
    steps, tables = step_names(STEPS, rulebook), rulebook.tables
    return [
        turn_table("The turn", steps),
        _MOVEMENT,
        *_range_bands(guns),
        _damage(weapons, rulebook),
        _thresholds(tables),
        _point_defence(weapons, tables),
        _ordnance(tables, fitted, placed="place salvos" in steps),
        _fighters(tables),
        _READING_A_SHEET,
        *house_rule_tables(rulebook),
    ]


def _weapons(rulebook: Rulebook, fitted: Sequence[Fitting]) -> list[Fitting]:
    """The fleet's own go over the price list's, since a rule may have altered or added them."""
    samples = sample_weapons(rulebook)
    smallest = {sample.type: sample.rank for sample in reversed(samples)}
    carried = {fitting.title: fitting for fitting in fitted if fitting.attack or fitting.defence}
    listed = {
        sample.title: sample
        for sample in samples
        if sample.rank <= max(_USUAL_CLASSES, smallest[sample.type]) or sample.title in carried
    }
    return list((listed | carried).values())


def _range_bands(guns: Sequence[tuple[str, Attack]]) -> list[Table]:
    """Weapons share a table if their bands are alike, and a row if their rolls are."""
    groups: dict[tuple[bool, float], list[tuple[str, Sequence[str]]]] = {}
    for title, attack in guns:
        groups.setdefault((bool(attack.needs), attack.band_mu), []).append((title, _rolls(attack)))
    tables = []
    for (aimed, band_mu), rows in groups.items():
        bands = max(len(rolls) for _, rolls in rows)
        for first in range(0, bands, _MOST_BANDS):
            shown = range(first, min(bands, first + _MOST_BANDS))
            cells = [
                (title, [rolls[band] if band < len(rolls) else "-" for band in shown])
                for title, rolls in rows
                if len(rolls) > first
            ]
            heads = ("up to MU", *(figure(band_mu * (band + 1)) for band in shown))
            title = f"{'Roll to hit' if aimed else 'Dice'}, in {figure(band_mu)} MU bands"
            tables.append(Table(title, heads, _merged(cells)))
    return tables


def _rolls(attack: Attack) -> list[str]:
    if not attack.needs:
        return [str(dice) for dice in attack.dice]
    return [
        needed(needs) if dice == 1 else f"{needed(needs)} ({dice})"
        for needs, dice in zip(attack.needs, attack.dice, strict=True)
    ]


def _damage(weapons: Sequence[Fitting], rulebook: Rulebook) -> Table:
    levels = range(rulebook.most_screens + 1)
    attacks = [(weapon.title, weapon.attack) for weapon in weapons if weapon.attack]
    rows = []
    for title, attack in (*attacks, ("fighter", rulebook.tables.fighters.attack)):
        dice = [scoring(attack.die(level)) for level in levels]
        screened = dice[1:] if len(set(dice)) > 1 else ["same"] * (len(dice) - 1)
        rows.append((title, [dice[0], *screened, _ARMOUR_TAKES.get(attack.mode, attack.mode.name)]))
    wreckers = "".join(
        f" A {title} wrecks the system that it names on {needed(attack.wrecks_on)}."
        for title, attack in attacks
        if attack.wrecks_on
    )
    return Table(
        "Damage of each die (roll=DP)",
        ("", "no screen", *(f"screen {level}" for level in levels[1:]), "armour"),
        _merged(rows),
        f"R: a 6 rolls again, and that die ignores screens and armour.{wreckers}",
    )


def _thresholds(tables: Tables) -> Table:
    rows = [
        ("rows lost: a system fails on", *map(needed, tables.threshold_needs)),
        ("parties: it is repaired on", *map(needed, tables.repair_needs)),
    ]
    return Table(
        "Thresholds and repairs",
        ("", *range(1, max(map(len, rows)))),
        rows,
        "Check every system once for an attack, at +1 for each further row that it took. A drive's "
        "first failure halves its thrust. Each star left is a repair party.",
    )


def _point_defence(weapons: Sequence[Fitting], tables: Tables) -> Table:
    defences = [(weapon.title, weapon.defence) for weapon in weapons if weapon.defence]
    rows = [
        (title, [scoring(defence.die), scoring(defence.at_missile)])
        for title, defence in (*defences, ("escorting fighter", tables.fighters.escort))
    ]
    return Table(
        "Point defence (roll=kills)",
        ("", "fighters or salvo", "single missile"),
        _merged(rows),
        f"Each ADFC lets a ship's PDS cover one friend within {figure(tables.cover_range_mu)} MU.",
    )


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
        f"A salvo attacks the nearest enemy within {figure(tables.salvo_radius_mu)} MU: "
        f"{scoring(tables.lock_on)} missiles lock on, less the kills. "
    )
    note = f"A missile may attack within {figure(tables.missiles.radius_mu)} MU, but not astern."
    return Table("Salvos and missiles", ("", "MU", "each hit"), rows, salvos * placed + note)


def _effect(warheads: Sequence[Warhead]) -> str:
    """A house rule's own kind of warhead is left to that rule's tables."""
    effects = [_hit(warhead) if type(warhead) is Warhead else "special" for warhead in warheads]
    each = [e if effects.count(e) == 1 else f"{effects.count(e)} x ({e})" for e in effects]
    return "; ".join(dict.fromkeys(each)) or "no damage"


def _hit(warhead: Warhead) -> str:
    die, parts = scoring(warhead.die), []
    if warhead.dice:
        dice = f"{warhead.dice}{die}" if die[1:].isdigit() else f"{warhead.dice} x {die}"
        armour = _ARMOUR_TAKES.get(warhead.mode, warhead.mode.name)
        parts.append(f"{die if warhead.dice == 1 else dice}, {armour} on armour")
    if warhead.wrecks_on:
        parts.append(f"wrecks a system on {needed(warhead.wrecks_on)}")
    if any(warhead.upsets):
        parts.append(
            f"systems fail on this or more, by d6 - screen: {scoring(Die(warhead.upsets))}"
        )
    return "; ".join(parts)


def _fighters(tables: Tables) -> Table:
    fighters = tables.fighters
    return Table(
        "Fighters",
        note=f"A group of {fighters.group} moves {figure(fighters.move_mu)} MU, and "
        f"{figure(fighters.second_move_mu)} more after the ships for 1 of its "
        f"{fighters.endurance} endurance. A turn of combat costs 1. It attacks within "
        f"{figure(fighters.attack.band_mu)} MU. Dogfight kills: {scoring(fighters.dogfight)}, or "
        f"{scoring(fighters.spent_dogfight)} with no endurance.",
    )


def _merged(rows: Iterable[tuple[str, Sequence[str]]]) -> list[tuple[str, ...]]:
    """Weapons with the same figures share a row."""
    titles: dict[tuple[str, ...], list[str]] = {}
    for title, cells in rows:
        titles.setdefault(tuple(cells), []).append(title)
    return [(_together(names), *cells) for cells, names in titles.items()]


def _together(titles: Sequence[str]) -> str:
    """List some weapons, naming each kind once.

    >>> _together(["class 1 beam", "class 2 beam", "PDS"])
    'class 1/2 beam, PDS'
    """
    classes: dict[str, list[str]] = {}
    for title in titles:
        ranked = re.fullmatch(r"class (\d+) (.+)", title)
        classes.setdefault(ranked[2] if ranked else title, []).extend([ranked[1]] if ranked else [])
    return ", ".join(
        f"class {'/'.join(ranks)} {kind}" if ranks else kind for kind, ranks in classes.items()
    )
