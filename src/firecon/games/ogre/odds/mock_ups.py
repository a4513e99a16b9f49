"""The weapons and targets that a question of odds names, built for that question alone."""

from dataclasses import replace

from firecon.core.validation.errors import InputError
from firecon.core.validation.names import find, match, nearest, quote
from firecon.games.ogre.battle.aim import BODY
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.design import design as names
from firecon.games.ogre.design.blueprint import NavalBlueprint
from firecon.games.ogre.design.design import (
    BOAT,
    MOUNT,
    PARTS,
    TREADS,
    NavalDesign,
    NavalFitting,
    Weapon,
)
from firecon.games.ogre.maps.footing import AFLOAT, DIVED, ON_LAND, SWIMMING
from firecon.games.ogre.shipyard.building import build, weapon_of
from firecon.games.ogre.tables import LauncherFigures, NavalTables, WeaponFigures

_USUAL_DEFENCE = 3


def weapon_names(tables: NavalTables) -> list[str]:
    return [*tables.weapons, *_armed(tables), *tables.launchers]


def target_names(tables: NavalTables) -> list[str]:
    return [*PARTS, *tables.units, *_mounts(tables)]


def _armed(tables: NavalTables) -> list[str]:
    return [name for name, unit in tables.units.items() if unit.attack]


def _mounts(tables: NavalTables) -> dict[str, WeaponFigures | LauncherFigures]:
    guns = {name: w for name, w in tables.weapons.items() if "defence" not in w.idle_keys()}
    return {**tables.launchers, **guns}


def is_infantry(tables: NavalTables, name: str) -> bool:
    return name in tables.units and tables.units[name].mode in (names.INFANTRY, names.MARINES)


def weapon_named(tables: NavalTables, name: str) -> Weapon:
    """A launcher stands for what it fires, and a stock unit for its own gun."""
    if name in _armed(tables):
        return build(NavalBlueprint(stock=name), tables).fittings[0].weapon
    if name in tables.launchers:
        name = match(tables.launchers[name].fires, tables.weapons, "weapon")
    return weapon_of(name, tables.weapons[name])


def target_for(
    tables: NavalTables, weapons: list[Weapon], written: str, submerged: bool, defence: int | None
) -> tuple[Unit, int]:
    """Where a target could be of two kinds or in two places, it is the one open to attack."""
    mounts = _mounts(tables)
    name = _target_named(written, target_names(tables))
    part = 0 if name == MOUNT or name in mounts else BODY
    if name in tables.units:
        design = replace(build(NavalBlueprint(stock=name), tables), squads=1)
    elif name == BOAT:
        design = build(
            NavalBlueprint(mode=names.RIV, size=1, move=0, defence=_USUAL_DEFENCE), tables
        )
    else:
        ogre = mounts[name].ogre_only if name in mounts else name == TREADS
        ogre |= name == names.ANTIPERSONNEL and any(w.torpedo or w.depth_charge for w in weapons)
        usual = mounts[name].defence if name in mounts else _USUAL_DEFENCE
        design = _hulk(tables, ogre, usual if defence is None else defence)
    if defence is not None and part == BODY:
        if design.hull:
            raise InputError(
                f"it has no effect on {design.body_name()}.", "defence", remedy="Leave it out."
            )
        design = replace(design, defence=defence)
    unit, gait = Unit(0, 0, 0, name, design), design.gait
    unit.footing = DIVED if submerged else AFLOAT if gait.gev or gait.vessel else ON_LAND
    if gait.marines and any(weapon.torpedo for weapon in weapons):
        unit.footing = SWIMMING
    return unit, part


def _target_named(written: str, known: list[str]) -> str:
    found, meant = find(written, known), nearest(written, known, likeness=0.7)
    if found is None:
        remedy = f"Use {', '.join(PARTS)}, a weapon's name, or a stock unit such as gev."
        hint = f"Did you mean {meant!r}?" if meant else remedy
        raise InputError(f"unknown target {quote(written)}.", "target", remedy=hint)
    return found


def _hulk(tables: NavalTables, ogre: bool, defence: int) -> NavalDesign:
    """An Ogre or a submarine, with one mount."""
    bare = NavalBlueprint(mode=names.OGRE if ogre else names.SUB, size=1, move=0, hull=1)
    gun = weapon_of(MOUNT, WeaponFigures(attack=1, range=1, defence=defence))
    return replace(
        build(bare, tables),
        fittings=(NavalFitting(name=MOUNT, weapon=gun, defence=defence),),
        labels=(MOUNT,),
        codes=(0,),
        feeds=(names.NO_MAGAZINE,),
    )
