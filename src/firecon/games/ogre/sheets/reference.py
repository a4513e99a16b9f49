"""The naval game's quick reference, worked out from the rulebook in force."""

from firecon.core.sheets import Table, figure, needed
from firecon.core.validation.names import counted
from firecon.games.ogre.battle import aim
from firecon.games.ogre.battle.turn import PHASES
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.combat_table import COLUMN_NAMES
from firecon.games.ogre.design.design import GEV, SEA, SEAGOING_SIZE, Gait, NavalDesign, Weapon
from firecon.games.ogre.rulebook import NavalRulebook
from firecon.games.ogre.sheets.record_sheet import attack_and_range
from firecon.games.ogre.shipyard.armament import title
from firecon.games.ogre.shipyard.building import weapon_of
from firecon.games.ogre.tables import NavalTables, printed_tables
from firecon.render.sheets.change_tables import KeyWording, change_tables
from firecon.render.sheets.turn_tables import house_rule_tables, step_names, turn_table

KEY_WORDING = KeyWording(
    catalogue="weapons",
    price=r"^prices\.|points|space",
    plain_prices=("points", "space"),
    silent_steps=("prices", "units"),
    initials=("gev", "vls"),
)
_A_SHIP = NavalDesign(name="", gait=Gait(SEA, SEAGOING_SIZE, 0.0, False, False), hull=1)


def unit_tables(rulebook: NavalRulebook) -> list[Table]:
    tables = rulebook.tables
    return [
        turn_table("Each side's turn", step_names(PHASES, rulebook)),
        _combat(tables),
        _weapons(tables),
        _against_hulls(tables),
        _launchers(tables),
        _movement(tables),
        _land(tables),
        _ramming(tables),
        _lasers(tables),
        _cruise_missiles(tables),
        *house_rule_tables(rulebook),
        *change_tables(tables.by_key(), printed_tables().by_key(), KEY_WORDING),
    ]


def _combat(tables: NavalTables) -> Table:
    columns = tables.combat.model_dump(by_alias=True)
    return Table(
        "Combat results",
        ("die", *columns),
        [(n, *results) for n, results in enumerate(zip(*columns.values(), strict=True), 1)],
        "Odds round down. Worse than these is NE, and better is X. D disables a vehicle or a "
        "ship's weapon, and a second D destroys it; infantry loses a squad; Ogres and hulls "
        "ignore it. X destroys.",
    )


def _weapons(tables: NavalTables) -> Table:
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
    cruise = tables.cruise
    at_gevs = "".join(
        f" A {title(name)} has {figures.at_gev:.0%} of its attack against a GEV."
        for name, figures in tables.weapons.items()
        if figures.at_gev != 1
    )
    return Table(
        "Weapons",
        heads,
        rows,
        f"A weapon intercepts a cruise missile on two dice. A vehicle needs "
        f"{cruise.weak_vehicle_needs}, or {cruise.strong_vehicle_needs} with attack 3 or more, "
        f"and a squad {cruise.squad_needs}.{at_gevs}",
    )


def _against_hulls(tables: NavalTables) -> Table:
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


def _launchers(tables: NavalTables) -> Table:
    rows = [
        (title(name), title(mount.fires), mount.defence, "yes" if mount.under_water else "no")
        for name, mount in tables.launchers.items()
    ]
    return Table(
        "Launchers",
        ("", "fires", "defence", "submerged"),
        rows,
        "A launcher fires one round a turn, and takes one with it when destroyed. A VLS may fire "
        "all of its own, and loses them all. An Ogre's missile scores for the enemy whether it is "
        "destroyed or fired.",
    )


def _movement(tables: NavalTables) -> Table:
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


def _land(tables: NavalTables) -> Table:
    inches, terrain = tables.distances, tables.terrain
    return Table(
        "Swamp and bridges",
        note=f'A vehicle goes at most {figure(inches.swamp_step)}" in swamp, at half rate. If it '
        f"ends there, a roll of {terrain.mired_up_to} or less disables it, or sticks a heavy tank "
        f"or Ogre for good. One that is disabled so recovers on {needed(terrain.recovers_on)}. "
        f'A whole phase on a bridge gains {figure(inches.road_bonus)}". A bridge has defence '
        f"{terrain.stream_bridge_defence} over a stream, and {terrain.river_bridge_defence} over "
        "a river.",
    )


def _ramming(tables: NavalTables) -> Table:
    ramming = tables.ramming
    return Table(
        "Ramming",
        note=f"An Ogre rams {counted(ramming.vehicles_a_turn, 'vehicle')} or one Ogre a turn. A "
        f"vehicle is destroyed on {needed(ramming.destroys_on)}, or else disabled, and costs "
        f"{counted(ramming.treads, 'tread')} ({ramming.heavy_tank_treads} for a heavy tank). An "
        f"Ogre of size 5 and up takes {'/'.join(map(str, ramming.dice_by_size))} dice of treads "
        f"off another, and loses {ramming.ogre_treads}, or {ramming.smaller_ogre_treads} if it is "
        "the smaller. With an antipersonnel gun, it takes a squad from infantry that it drives "
        f'over, and one more for each {figure(ramming.inches_a_squad)}" of move spent there.',
    )


def _lasers(tables: NavalTables) -> Table:
    lasers = tables.lasers
    return Table(
        "Lasers",
        note=f"A laser stops a missile on {lasers.stops_missile_on}+ on two dice. An attack on it "
        "takes off twice its strength, with no roll, and it is out of action with "
        f"{lasers.out_of_action_at} points left.",
    )


def _cruise_missiles(tables: NavalTables) -> Table:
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
        f"Ring 0 loses everything. Add {cruise.underwater_rings} to the ring under water, and "
        f"{cruise.swamp_rings} in swamp. Treads and hulls roll once for each {cruise.boxes_a_roll} "
        f'boxes. No other missile comes within {figure(cruise.keep_clear)}" of a blast that turn. '
        f"One that is shot down explodes on {needed(cruise.explodes_on)}. "
        + (f"Interception is 1 easier after each of {easier} flown." if easier else ""),
    )
