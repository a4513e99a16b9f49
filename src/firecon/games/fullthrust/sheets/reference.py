"""Full Thrust's quick reference, worked out from the rulebook in force."""

import re
from collections.abc import Iterable, Mapping, Sequence

from firecon.core.scoring import Die
from firecon.core.sheets import Table, figure, needed, scoring
from firecon.games.fullthrust.attack import Attack
from firecon.games.fullthrust.battle.turn import STEPS
from firecon.games.fullthrust.design.fitting import STANDARD_PILOTS, Design, Fitting
from firecon.games.fullthrust.fleet_book import FLEET_BOOK
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.ruleset.values import table_values
from firecon.games.fullthrust.sheets.ordnance_tables import armour_takes, dice_of, ordnance_tables
from firecon.games.fullthrust.shipyard.mounts import title_of
from firecon.games.fullthrust.shipyard.samples import sample_weapons
from firecon.games.fullthrust.tables import Tables
from firecon.render.sheets.change_tables import KeyWording, change_tables
from firecon.render.sheets.turn_tables import house_rule_tables, step_names, turn_table

KEY_WORDING = KeyWording(
    catalogue="systems",
    price=r"^construction\.|points|\.mass(_by_arcs|_share|$)|cost",
    plain_prices=("points",),
    silent_steps=("construction", "by_screen", "standard"),
    initials=("mu", "ftl", "cpv", "pds", "adfc", "emp", "k"),
    rewrites=((r"_by_arcs\.1", " with 1 arc"), (r"_by_arcs\.(\d)", r" with \1 arcs")),
)
_USUAL_CLASSES = 4  # bigger ones are listed only if the fleet has them
_MOST_BANDS = 12  # side by side

_MOVEMENT = Table(
    "Movement",
    note="Points turned plus change of velocity may not exceed thrust, and at most half of it goes "
    "on turning (all, with an advanced drive). Turn half the points, rounded down, and move half "
    "way; then turn and move the rest. P2+4 is two points to port and 4 faster.",
)
_PILOTS = Table(
    "Aces and turkeys",
    note="An ace adds a die, or leaves the volley to fire one needle shot or one die at an enemy "
    "ace. He dies last. Turkeys take 1 off dogfight dice. In flight, each ace gives initiative +1 "
    "and each turkey group -1. Morale die: ace -1; turkeys +1, even at full strength, and they go "
    "home after two failures running.",
)
_LAYERS = Table(
    "Layered armour",
    note="Damage strips the outermost layer first, and each reroll starts one layer deeper. Where "
    "armour takes half, the next layer takes the rest. Where it takes 1, each layer does.",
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
        _firing(weapons),
        *_range_bands(guns),
        _damage(weapons, rulebook),
        _thresholds(tables),
        _point_defence(weapons, tables),
        *ordnance_tables(rulebook, fitted, placed="place salvos" in steps),
        _sensors(tables),
        _jumps(tables),
        *[_PILOTS] * any(fitting.pilots != STANDARD_PILOTS for fitting in fitted),
        *[_LAYERS] * any(len(design.armour_layers) > 1 for design in designs),
        _READING_A_SHEET,
        *house_rule_tables(rulebook),
        *_new_weapons(tables),
        *change_tables(table_values(tables), table_values(FLEET_BOOK), KEY_WORDING),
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


def _firing(weapons: Sequence[Fitting]) -> Table:
    guns = [(weapon, weapon.attack) for weapon in weapons if weapon.attack]
    exceptions = {
        "Needs no fire control": [gun for gun, attack in guns if not attack.needs_fire_control],
        "Needs one of its own": [gun for gun, attack in guns if attack.own_fire_control],
        "May fire astern": [gun for gun, attack in guns if attack.fires_aft],
        "One shot": [gun for gun, _ in guns if gun.one_shot],
    }
    return Table("Firing", note=f"Each fire control allows one target.{_lists(exceptions)}")


def _lists(weapons: Mapping[str, Sequence[Fitting]]) -> str:
    return "".join(
        f" {heading}: {_together([weapon.title for weapon in listed])}."
        for heading, listed in weapons.items()
        if listed
    )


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
    rerolls = set()
    for title, attack in (*attacks, ("fighter", rulebook.tables.fighters.attack)):
        rerolls |= {attack.die(level).reroll for level in levels} - {()}
        dice = [scoring(attack.die(level)) for level in levels]
        screened = dice[1:] if len(set(dice)) > 1 else ["same"] * (len(dice) - 1)
        rows.append((title, [dice[0], *screened, armour_takes(attack.mode)]))
    wreckers = "".join(
        f" A {title} wrecks the system that it names on {needed(attack.wrecks_on)}."
        for title, attack in attacks
        if attack.wrecks_on
    )
    again = " or ".join(scoring(Die(scores, scores)) for scores in sorted(rerolls))
    rerolled = f"R: a 6 rolls again ({again}), past screens and armour. " if rerolls else ""
    return Table(
        "Damage of each die (roll=DP)",
        ("", "no screen", *(f"screen {level}" for level in levels[1:]), "armour"),
        _merged(rows),
        f"{rerolled}Each working generator is a level of screen, {levels[-1]} at most.{wreckers}",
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
        "first failure halves its thrust. Each row takes the largest hold. Each star left is a "
        "repair party.",
    )


def _point_defence(weapons: Sequence[Fitting], tables: Tables) -> Table:
    defences = [(weapon.title, weapon.defence) for weapon in weapons if weapon.defence]
    rows = [
        (title, [scoring(defence.die), scoring(defence.at_missile)])
        for title, defence in (*defences, ("escorting fighter", tables.fighters.escort))
    ]
    covering = [(w, w.defence) for w in weapons if w.defence and w.defence.covers_friends]
    covers = {
        "With an ADFC for each friend": [w for w, defence in covering if defence.needs_adfc],
        "With no ADFC": [w for w, defence in covering if not defence.needs_adfc],
    }
    mishaps = "".join(
        f" On a 1, a {weapon.title} does {defence.mishap_damage} DP to the friend."
        for weapon, defence in covering
        if defence.mishap_damage
    )
    return Table(
        "Point defence (roll=kills)",
        ("", "fighters or salvo", "single missile"),
        _merged(rows),
        f"R: a 6 rolls again. Some may cover a friend within {figure(tables.cover_range_mu)} MU."
        f"{_lists(covers)}{mishaps}",
    )


def _sensors(tables: Tables) -> Table:
    sensors, titles = tables.sensors, tables.construction.sensors
    scans = ", ".join(
        f"{titles[level][0]} d6{f'{bonus:+}' if bonus else ''}"
        for level, bonus in sensors.scan_bonus.items()
    )
    return Table(
        "Sensors, if bogeys are played",
        note=f"A bogey is an escort to mass {sensors.escort_mass}, a cruiser to "
        f"{sensors.cruiser_mass}, or a capital ship. It is identified within "
        f"{figure(sensors.passive_mu)} MU, or by a scan within {figure(sensors.active_mu)}, which "
        f"reveals the scanner. A scan's roll ({scans}) shows: 3 mass, 4 drives and screens, "
        "5 all systems, 6 damage.",
    )


def _jumps(tables: Tables) -> Table:
    jumps = tables.jumps
    return Table(
        "FTL jumps",
        note=f"Leaving within {figure(jumps.radius_mu)} MU of a ship, roll: on "
        f"{needed(jumps.leaves_on)} it jumps and takes {dice_of(jumps.exit_damage)}, but on "
        f"{needed(jumps.explodes_on)} it explodes, and ships that near take "
        f"{dice_of(jumps.blast)}. An arrival scatters {scoring(jumps.scatter_mu)} MU. That near a "
        f"ship, it does the same blast and takes {dice_of(jumps.entry_damage)}, times a further "
        f"die on {needed(jumps.entry_multiplier_on)}.",
    )


def _new_weapons(tables: Tables) -> list[Table]:
    rows = []
    for name, kind in tables.systems.items():
        for rank, model in kind.models.items() if name not in FLEET_BOOK.systems else ():
            masses = dict(sorted(model.mass_by_arcs.items()))
            points = [model.points_by_arcs.get(n, masses[n] * kind.points_per_mass) for n in masses]
            cells = ("/".join(map(str, each)) for each in (masses, masses.values(), points))
            rows.append((title_of(kind, rank), *cells))
    return [Table("New systems", ("", "arcs", "mass", "points"), rows)] if rows else []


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
