"""Our points formula, which extends Henry Cobb's (OG-UNIT-3) to ships."""

import math

from firecon.games.ogre.design import design as names
from firecon.games.ogre.design.design import NavalBillLine
from firecon.games.ogre.shipyard.armament import OWN_GUN, BatteryKeys, title
from firecon.games.ogre.shipyard.outline import Outline
from firecon.games.ogre.tables import NavalTables, WeaponFigures

_MEAN_DIE = 3.5
_STOWED_SPACE = 0.25  # of what the same round takes on deck
_LEAST_RANGE = 4.0  # that defence is priced at, or a short gun would make armour cheaper
_TREAD = 1.0  # OG-OGR-1


def bill(unit: Outline, batteries: list[BatteryKeys], tables: NavalTables) -> list[NavalBillLine]:
    lines = [_body(unit, batteries, tables)]
    counted: list[str] = []
    for battery in batteries:
        space = (battery.launcher or battery.weapon).space
        each = _mount_points(battery, unit, tables)
        lines.append(
            NavalBillLine(
                name=title(battery.name),
                count=battery.count,
                space=battery.count * space,
                points=battery.count * each,
            )
        )
        if battery.launcher and (battery.feed != names.POOLED or battery.fires not in counted):
            counted += [battery.fires] if battery.feed == names.POOLED else []
            lines.append(_stowed(battery, unit, tables))
    if unit.mode == names.SUB and tables.prices.submarine_percent != 100:
        extra = sum(line.points for line in lines) * (tables.prices.submarine_percent / 100 - 1)
        lines.append(NavalBillLine(name="diving", count=1, space=0, points=extra))
    if unit.mode == names.OGRE:
        lines += _beyond_its_parts(unit, batteries, sum(line.points for line in lines), tables)
    return [line for line in lines if line.count]


def rounded(points: float) -> int:
    return math.floor(points + 0.5 + 1e-9)


def points_if_lost(battery: BatteryKeys, unit: Outline, tables: NavalTables) -> float:
    """A bay is never attacked without its one round."""
    loaded = battery.launcher is not None and battery.feed == names.SINGLE
    round_ = _round_points(battery.weapon, unit, tables) if loaded else 0.0
    return _mount_points(battery, unit, tables) + round_


def points_if_spent(battery: BatteryKeys, unit: Outline, tables: NavalTables) -> float:
    """OG-VIC-1: of all rounds, only an Ogre's missiles score for the enemy."""
    scores = unit.mode == names.OGRE and battery.weapon.kind == names.MISSILE
    return _round_points(battery.weapon, unit, tables) if scores else 0.0


def box_points(unit: Outline, tables: NavalTables) -> float:
    return tables.prices.hull_box if unit.mode in (names.SEA, names.SUB) else _TREAD


def _mount_points(battery: BatteryKeys, unit: Outline, tables: NavalTables) -> float:
    """A launcher pays for its defence here, and its rounds pay for their attack."""
    printed = (battery.launcher or battery.weapon).points
    if printed is not None:
        return printed
    attack = 0.0 if battery.launcher else _attack_points(battery.weapon, unit, tables)
    if battery.name == OWN_GUN:
        attack *= 1 + unit.at_submerged * tables.prices.at_submerged_percent / 100
    if not unit.hull:
        return attack
    defence = _defence_points(battery.defence, _reach(battery.weapon, tables), unit, tables)
    return attack + defence * _share(battery.weapon, unit, tables)


def _body(unit: Outline, batteries: list[BatteryKeys], tables: NavalTables) -> NavalBillLine:
    if unit.hull:
        points = unit.hull * box_points(unit, tables)
        name = {names.OGRE: "tread", names.BUILDING: "structure point"}.get(unit.mode, "hull box")
        return NavalBillLine(name=name, count=unit.hull, space=0, points=points)
    reach = max([_LEAST_RANGE, *(_reach(battery.weapon, tables) for battery in batteries)])
    points = _defence_points(unit.defence, reach, unit, tables)
    return NavalBillLine(name=f"defence {unit.defence}", count=1, space=0, points=points)


def _beyond_its_parts(
    ogre: Outline, batteries: list[BatteryKeys], parts: float, tables: NavalTables
) -> list[NavalBillLine]:
    """An Ogre's parts are printed with what their loss scores, which is not all its worth."""
    prices, dice = tables.prices, tables.ramming.dice_of(ogre.size)
    speed = parts * ogre.move * prices.ogre_move_percent / 100
    missiles = sum(
        battery.all_rounds
        for battery in batteries
        if battery.weapon.kind == names.MISSILE and battery.weapon.points is not None
    )
    return [
        NavalBillLine(
            name="missile's attack",
            count=missiles,
            space=0,
            points=missiles * prices.ogre_missile_extra,
        ),
        NavalBillLine(name="inch of move", count=ogre.move, space=0, points=speed),
        NavalBillLine(name="ramming die", count=dice, space=0, points=dice * prices.ramming_die),
    ]


def _stowed(battery: BatteryKeys, unit: Outline, tables: NavalTables) -> NavalBillLine:
    weapon, rounds = battery.weapon, battery.all_rounds
    each = _round_points(weapon, unit, tables)
    space = rounds * weapon.space * _STOWED_SPACE
    return NavalBillLine(
        name=f"{title(battery.fires)}, stowed", count=rounds, space=space, points=rounds * each
    )


def _round_points(weapon: WeaponFigures, unit: Outline, tables: NavalTables) -> float:
    return _attack_points(weapon, unit, tables) if weapon.points is None else weapon.points


def _attack_points(weapon: WeaponFigures, unit: Outline, tables: NavalTables) -> float:
    attack = _MEAN_DIE if weapon.kind == names.DEPTH_CHARGE else weapon.attack
    reach = _reach(weapon, tables) + _mobility(unit, tables) * unit.move
    return attack * _share(weapon, unit, tables) * reach / 12


def _defence_points(defence: int, reach: float, unit: Outline, tables: NavalTables) -> float:
    return 2 * defence * (reach + _mobility(unit, tables) * unit.second_move) / 12


def _share(weapon: WeaponFigures, unit: Outline, tables: NavalTables) -> float:
    """At sea there is no cover, and a ship that outranges its enemy fires for free."""
    limited = weapon.kind in (*names.ROUNDS, names.ANTIPERSONNEL)
    share = 1 / tables.prices.one_shot_divisor if limited else 1.0
    ship = unit.mode in (names.SEA, names.SUB)
    return share * max(1.0, weapon.range / tables.prices.long_range) if ship else share


def _reach(weapon: WeaponFigures, tables: NavalTables) -> float:
    return tables.prices.depth_charge_range if weapon.kind == names.DEPTH_CHARGE else weapon.range


def _mobility(unit: Outline, tables: NavalTables) -> float:
    prices = tables.prices
    by_mode = {names.GEV: prices.gev_mobility, names.HEAVY_TANK: prices.heavy_tank_mobility}
    return by_mode.get(unit.mode, 1.0)
