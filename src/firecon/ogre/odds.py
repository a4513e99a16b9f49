"""The exact odds of one naval weapon, from the same profile and table that battles use."""

from dataclasses import dataclass, replace

from firecon.core.errors import InputError, within
from firecon.core.names import find, match, nearest, quote
from firecon.core.odds import Chances, Odds
from firecon.ogre.battle import aim
from firecon.ogre.battle.aim import BODY, Roll
from firecon.ogre.battle.blast import GROUND_ZERO, blast_roll, rings_of_cover
from firecon.ogre.battle.footing import AFLOAT, DIVED, ON_LAND, SWIMMING
from firecon.ogre.battle.unit import Unit
from firecon.ogre.combat_table import CERTAIN, COLUMN_NAMES, HOPELESS, CombatTable
from firecon.ogre.design import design as names
from firecon.ogre.design.blueprint import Blueprint
from firecon.ogre.design.design import BOAT, MOUNT, PARTS, TREADS, Design, Fitting, Weapon
from firecon.ogre.design.shipyard import build, weapon_of
from firecon.ogre.tables import LauncherFigures, Tables, WeaponFigures

KILLS = "kills"

_FACES = range(1, 7)
_USUAL_DEFENCE = 3


@dataclass(frozen=True)
class NavalOdds(Odds):
    """Hull boxes or treads lost. Against anything else, the result is 1 if it is destroyed."""

    counts: str  # "hull", "treads", "structure" or "kills"
    columns: list[str]  # the odds that it rolls at; a depth charge has one for each strength
    hit: float  # the chance that it does damage, or destroys
    disabled: float  # the chance of a D that has some lesser effect
    note: str = ""  # why it cannot attack, or what the figures cover

    def to_json(self) -> dict[str, object]:
        extras = ("counts", "columns", "hit", "disabled", "note")
        return super().to_json() | {name: getattr(self, name) for name in extras}


@dataclass(frozen=True, kw_only=True)
class Question:
    weapon: str
    target: str
    submerged: bool
    defence: int | None
    ring: int | None


def attack_odds(tables: Tables, question: Question) -> NavalOdds:
    with within("weapon"):
        weapon = _weapon(tables, question.weapon)
    if question.ring is not None and not weapon.cruise_missile:
        raise InputError("only a cruise missile's blast has rings. Leave it out.", "ring")
    target, part = _target(tables, question, weapon)
    if question.submerged and not (target.gait.ogre or target.gait.submarine):
        return _impossible(tables, target, part, "Only Ogres and submarines can be submerged.")
    if weapon.cruise_missile:
        return _blast(tables, target, part, question.ring or GROUND_ZERO)
    immune = aim.why_immune(weapon, target, part)
    if immune is not None:
        return _impossible(tables, target, part, str(immune))
    share = aim.share_of_attack(weapon, target)
    strengths = _FACES if weapon.depth_charge else [weapon.attack]
    rolls = [aim.roll_for(weapon, strength * share, target, part) for strength in strengths]
    return _odds(tables, rolls, target, part)


def _impossible(tables: Tables, target: Unit, part: int, reason: str) -> NavalOdds:
    return replace(_odds(tables, [Roll("", HOPELESS)], target, part), columns=[], note=reason)


def _blast(tables: Tables, target: Unit, part: int, ring: int) -> NavalOdds:
    if ring == GROUND_ZERO:
        note = "Ring 0 destroys the whole unit (OG-CM-3). Give a ring for a near miss."
        certain = vars(Chances.certain(1).odds())
        return NavalOdds(
            **certain,
            counts=KILLS,
            columns=[COLUMN_NAMES[CERTAIN]],
            hit=1.0,
            disabled=0.0,
            note=note,
        )
    roll = blast_roll(tables, target, part, ring + rings_of_cover(tables, target))
    note = f"This is one roll. There is one for each {roll.boxes} left (OG-CM-5)."
    return replace(_odds(tables, [roll], target, part), note=note if roll.boxes else "")


def _odds(tables: Tables, rolls: list[Roll], target: Unit, part: int) -> NavalOdds:
    """The rolls are equally likely."""
    table = CombatTable(list(dict(tables.combat).values()))
    hull = aim.is_hull(target, part)
    cases: list[tuple[float, int]] = []
    disabled = 0.0
    for roll in rolls:
        hit, stunned = table.destroys[roll.column], table.disables[roll.column]
        if target.gait.on_foot:  # a D takes its one squad
            hit += stunned
        elif aim.minds_a_d(target, part):
            disabled += stunned / len(rolls)
        cases += boxes_taken(tables, table, roll) if hull else [(1 - hit, 0), (hit, 1)]
    odds = Chances.mixed((p / len(rolls), Chances.certain(result)) for p, result in cases).odds()
    return NavalOdds(
        **vars(odds),
        counts=target.design.body_name() if hull else KILLS,
        columns=[COLUMN_NAMES[roll.column] for roll in rolls],
        hit=odds.at_least(1),
        disabled=disabled,
    )


def boxes_taken(tables: Tables, table: CombatTable, roll: Roll) -> list[tuple[float, int]]:
    """Each chance, and what a roll against a hull then takes off it."""
    hit = table.destroys[roll.column]
    doubled = roll.doubling_chance(table, tables.torpedo_second_die)
    return [(1 - hit, 0), (hit - doubled, roll.boxes), (doubled, 2 * roll.boxes)]


def weapon_names(tables: Tables) -> list[str]:
    return [*tables.weapons, *_armed(tables), *tables.launchers]


def target_names(tables: Tables) -> list[str]:
    return [*PARTS, *tables.units, *_mounts(tables)]


def _armed(tables: Tables) -> list[str]:
    return [name for name, unit in tables.units.items() if unit.attack]


def _mounts(tables: Tables) -> dict[str, WeaponFigures | LauncherFigures]:
    guns = {name: w for name, w in tables.weapons.items() if "defence" not in w.idle_keys()}
    return {**tables.launchers, **guns}


def _weapon(tables: Tables, written: str) -> Weapon:
    """A launcher stands for what it fires, and a stock unit for its own gun."""
    name = match(written, weapon_names(tables), "weapon")
    if name in _armed(tables):
        return build(Blueprint(stock=name), tables).fittings[0].weapon
    if name in tables.launchers:
        name = match(tables.launchers[name].fires, tables.weapons, "weapon")
    return weapon_of(name, tables.weapons[name])


def _target(tables: Tables, question: Question, weapon: Weapon) -> tuple[Unit, int]:
    """Where a target could be of two kinds or in two places, it is the one open to attack."""
    mounts, defence = _mounts(tables), question.defence
    name = _target_named(question.target, target_names(tables))
    part = 0 if name == MOUNT or name in mounts else BODY
    if name in tables.units:
        design = replace(build(Blueprint(stock=name), tables), squads=1)
    elif name == BOAT:
        design = build(Blueprint(mode=names.RIV, size=1, move=0, defence=_USUAL_DEFENCE), tables)
    else:
        ogre = mounts[name].ogre_only if name in mounts else name == TREADS
        ogre |= name == names.ANTIPERSONNEL and (weapon.torpedo or weapon.depth_charge)
        usual = mounts[name].defence if name in mounts else _USUAL_DEFENCE
        design = _hulk(tables, ogre, usual if defence is None else defence)
    if defence is not None and part == BODY:
        if design.hull:
            raise InputError(f"it has no effect on {design.body_name()}. Leave it out.", "defence")
        design = replace(design, defence=defence)
    unit, gait = Unit(0, 0, 0, name, design), design.gait
    unit.footing = DIVED if question.submerged else AFLOAT if gait.gev or gait.vessel else ON_LAND
    if weapon.torpedo and gait.marines:
        unit.footing = SWIMMING
    return unit, part


def _target_named(written: str, known: list[str]) -> str:
    found, meant = find(written, known), nearest(written, known, likeness=0.7)
    if found is None:
        remedy = f"Use {', '.join(PARTS)}, a weapon's name, or a stock unit such as gev."
        hint = f"Did you mean {meant!r}?" if meant else remedy
        raise InputError(f"unknown target {quote(written)}. {hint}", "target")
    return found


def _hulk(tables: Tables, ogre: bool, defence: int) -> Design:
    """An Ogre or a submarine, with one mount."""
    bare = Blueprint(mode=names.OGRE if ogre else names.SUB, size=1, move=0, hull=1)
    gun = weapon_of(MOUNT, WeaponFigures(attack=1, range=1, defence=defence))
    return replace(
        build(bare, tables),
        fittings=(Fitting(name=MOUNT, weapon=gun, defence=defence),),
        labels=(MOUNT,),
        codes=(0,),
        feeds=(names.NO_MAGAZINE,),
    )
