"""The naval game's quick reference, worked out from the rulebook in force."""

from firecon.core.sheets import Table, figure
from firecon.ogre.battle import aim
from firecon.ogre.battle.turn import PHASES
from firecon.ogre.battle.unit import Unit
from firecon.ogre.combat_table import COLUMN_NAMES
from firecon.ogre.design.armament import title
from firecon.ogre.design.design import GEV, SEA, SEAGOING_SIZE, Design, Gait, Weapon
from firecon.ogre.design.shipyard import weapon_of
from firecon.ogre.rulebook import Rulebook
from firecon.ogre.tables import Tables
from firecon.render.sheets.turn_tables import house_rule_tables, step_names, turn_table
from firecon.render.sheets.units import attack_and_range

_A_SHIP = Design(name="", gait=Gait(SEA, SEAGOING_SIZE, 0.0, False, False), hull=1)


def unit_tables(rulebook: Rulebook) -> list[Table]:
    tables = rulebook.tables
    return [
        turn_table("Each side's turn", step_names(PHASES, rulebook)),
        _combat(tables),
        _weapons(tables),
        _against_hulls(tables),
        _launchers(tables),
        _movement(tables),
        _cruise_missiles(tables),
        *house_rule_tables(rulebook),
    ]


def _combat(tables: Tables) -> Table:
    columns = tables.combat.model_dump(by_alias=True)
    return Table(
        "Combat results",
        ("die", *columns),
        [(n, *results) for n, results in enumerate(zip(*columns.values(), strict=True), 1)],
        "Odds round down. Worse than these is NE, and better is X. D disables a vehicle or a "
        "ship's weapon, and a second D destroys it; infantry loses a squad; Ogres and hulls "
        "ignore it. X destroys.",
    )


def _weapons(tables: Tables) -> Table:
    rows = [
        (
            title(name),
            *attack_and_range(weapon_of(name, figures)),
            "-" if "defence" in figures.idle_keys() else figures.defence,
            f"{figures.intercepts_on}+" if figures.intercepts_on else "-",
        )
        for name, figures in tables.weapons.items()
    ]
    heads = ("", "attack", "range", "defence", "intercepts")
    return Table("Weapons", heads, rows, "A weapon intercepts a cruise missile on two dice.")


def _against_hulls(tables: Tables) -> Table:
    ship = Unit(0, 0, 0, "", _A_SHIP)

    def blow(weapon: Weapon, share: float) -> str:
        roll = aim.roll_for(weapon, weapon.attack * share, ship, aim.BODY)
        return f"{COLUMN_NAMES[roll.column]}: {roll.boxes}" if roll.boxes else "-"

    weapons = [weapon_of(name, figures) for name, figures in tables.weapons.items()]
    rows = [
        (weapon.name, blow(weapon, 1), blow(weapon, weapon.at_submerged))
        for weapon in weapons
        if weapon.aimed and not weapon.antipersonnel
    ]
    doubles = "if a further die is a 6" if tables.torpedo_second_die else "on XX"
    return Table(
        "Against a ship's hull (odds: boxes lost on X)",
        ("", "on the surface", "submerged"),
        rows,
        f"Each weapon rolls alone. A torpedo's damage doubles {doubles}. A depth charge rolls its "
        "strength n, and attacks a submerged hull at odds of n to 1 for n boxes.",
    )


def _launchers(tables: Tables) -> Table:
    rows = [
        (title(name), title(mount.fires), mount.defence, "yes" if mount.under_water else "no")
        for name, mount in tables.launchers.items()
    ]
    return Table(
        "Launchers",
        ("", "fires", "defence", "submerged"),
        rows,
        "A launcher fires one round a turn, and takes one with it when destroyed. A VLS may fire "
        "all of its own, and loses them all.",
    )


def _movement(tables: Tables) -> Table:
    inches, terrain = tables.distances, tables.terrain
    return Table(
        "Movement",
        note="A unit has the move of the first band of its hull with a box left. Shallow draft "
        f'keeps {figure(inches.shallow_draft)}" from land, and deep draft '
        f'{figure(inches.deep_draft)}". A submarine that stays on the surface loses '
        f'{inches.surface_penalty}". A GEV gains {inches.water_bonus}" for a whole phase on water. '
        f"In a stream, size {terrain.stream_size}+ moves at half rate and sticks on "
        f"{terrain.stuck_up_to} or less. Size {terrain.icebreaker_size}+ breaks ice at half rate. "
        f'A depth charge is dropped within {figure(inches.charge_reach)}".',
    )


def _cruise_missiles(tables: Tables) -> Table:
    blast, cruise = dict(tables.blast), tables.cruise
    rings = range(1, max(map(len, blast.values())) + 1)
    rows = [
        (
            title(target.replace("_", "-")).replace(GEV, GEV.upper()),
            *odds,
            *["-"] * (len(rings) - len(odds)),
        )
        for target, odds in blast.items()
    ]
    easier = ", ".join(f'{figure(inches)}"' for inches in cruise.easier_after)
    return Table(
        "Cruise missile blast",
        ("ring", *rings),
        rows,
        f"Ring 0 loses everything. Add {cruise.underwater_rings} to the ring under water. "
        + (f"Interception is 1 easier after each of {easier} flown." if easier else ""),
    )
