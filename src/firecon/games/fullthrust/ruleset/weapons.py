"""A rule set's new direct-fire weapons."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from firecon.core.rules.merging import Keys, flattened, merged
from firecon.core.rules.own_rules import YOUR_RULES
from firecon.core.scoring import Die
from firecon.core.validation.errors import BadValueError, InputError, within
from firecon.core.validation.forms import ByName, Flag, Form, Name, Whole, validate, validate_value
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import counted, find, fold, quote
from firecon.games.fullthrust.arcs import ARC_NAMES
from firecon.games.fullthrust.attack import Attack
from firecon.games.fullthrust.design import fitting, keys
from firecon.games.fullthrust.ruleset.conflicts import refuse_conflicts
from firecon.games.fullthrust.ruleset.limits import FACES, LIST_LENGTHS, list_of, number
from firecon.games.fullthrust.ruleset.modes import mode_named
from firecon.games.fullthrust.ruleset.tree import class_key
from firecon.games.fullthrust.tables import CLASSLESS, Model, SystemType, Tables

_ARCS = len(ARC_NAMES)
_MACHINERY = (fitting.DRIVE, fitting.FTL, fitting.SENSORS)
_BEAM, _D6 = "beam", "d6"
_CLASS = re.compile(r"class([1-9][0-9]?)")
# The keys of the tables that a weapon's own keys stand for.
_IN_TABLES: dict[str, list[tuple[str, ...]]] = {
    "band_mu": [("attack", "band_mu")],
    "dice": [("attack", "dice")],
    "to_hit": [("attack", "needs")],
    "damage": [("attack", "by_screen")],
    "mode": [("attack", "mode")],
    "needs_fire_control": [("attack", "needs_fire_control")],
    "one_shot": [("one_shot",)],
    "mass": [("mass_by_arcs", str(arcs)) for arcs in range(1, _ARCS + 1)],
    "points": [("points_by_arcs", str(arcs)) for arcs in range(1, _ARCS + 1)],
}


def _listed(written: object) -> object:
    return written if isinstance(written, list) else [written]


def _counts(written: object) -> object:
    if any(
        isinstance(entry, str) for entry in (written if isinstance(written, list) else [written])
    ):
        raise ValueError("is how many arcs it covers, such as 3. Each ship names its own.")
    return _listed(written)


def _none_twice(counts: list[int]) -> list[int]:
    if len(set(counts)) < len(counts):
        raise BadValueError("a number of arcs is given twice.", remedy="Give each once.")
    return counts


_Arcs = Annotated[
    list[Annotated[Whole, Field(ge=1, le=_ARCS)]],
    Field(min_length=1),
    BeforeValidator(_counts),
    AfterValidator(_none_twice),
]
_Masses: Any = Annotated[list_of("mass", 1, _ARCS), BeforeValidator(_listed)]
_Points: Any = Annotated[list_of("points", 1, _ARCS), BeforeValidator(_listed)]
_Band: Any = number("band_mu", whole=False)
_Dice: Any = Annotated[list_of("dice", *LIST_LENGTHS["dice"]), BeforeValidator(_listed)]
_Needs: Any = Annotated[list_of("needs", *LIST_LENGTHS["needs"]), BeforeValidator(_listed)]


class NewWeapon(Form):
    """One class of a weapon. `mass` and `points` have an entry for each of `arcs`."""

    title: Name = ""
    rank: Annotated[Whole, Field(ge=1, le=99)] = Field(CLASSLESS, alias="class")
    arcs: _Arcs = [_ARCS]
    mass: _Masses
    points: _Points
    band_mu: _Band
    dice: _Dice = []
    to_hit: _Needs = []
    damage: object = _BEAM
    mode: Name = "normal"
    screens: Flag | None = None
    rerolls: Flag | None = None
    one_shot: Flag = False
    needs_fire_control: Flag = True


def new_systems(written: Keys, tables: Tables) -> dict[str, SystemType]:
    systems = {}
    with Mistakes() as mistakes:
        for name, weapon in written.items():
            with mistakes.noted(name):
                _refuse_unfit_name(name, tables)
                systems[name] = _system(name, validate_value(ByName[object], weapon), tables)
    return systems


def weapon_keys_written(written: Mapping[str, Keys]) -> Iterator[tuple[str, ...]]:
    """The path in the tables of each value that some sound weapons give."""
    for name, weapon in written.items():
        for key, _ in flattened(weapon):
            table, _, last = key.rpartition(".")
            rank = [class_key(int(found[1]))] if (found := _CLASS.fullmatch(fold(table))) else []
            for path in _IN_TABLES.get(find(last, _IN_TABLES) or "", ()):
                yield "systems", name, *rank, *path


def _refuse_unfit_name(name: str, tables: Tables) -> None:
    if not fold(name):
        raise InputError("it has no name.", remedy="Give it one, as in [weapons.graser].")
    if taken := find(name, [*tables.systems, *_MACHINERY]):
        raise InputError(
            f"{quote(taken)} is taken.", remedy="Choose another name, or change it in [tables]."
        )


def _system(name: str, written: Keys, tables: Tables) -> SystemType:
    """The keys of a weapon with several classes serve each class that does not give its own."""
    ranks = {key: int(found[1]) for key in written if (found := _CLASS.fullmatch(fold(key)))}
    shared = {key: value for key, value in written.items() if key not in ranks}
    if ranks and (key := find("class", shared)):
        raise InputError("the weapon has a table for each class.", key, remedy="Take this key out.")
    models = {}
    with Mistakes() as mistakes:
        for key, rank in ranks.items():
            with mistakes.noted(key):
                weapon = validate(NewWeapon, merged(shared, _own_keys(written[key])))
                models[rank] = _model(weapon, tables)
    if not ranks:
        weapon = validate(NewWeapon, shared)
        models[weapon.rank] = _model(weapon, tables)
    return SystemType(
        title=weapon.title or name,
        points_per_mass=0,
        models=dict(sorted(models.items())),
        keys=(keys.ARCS,) if CLASSLESS in models else (keys.CLASS, keys.ARCS),
        one_shot=weapon.one_shot,
    )


def _own_keys(written: object) -> Keys:
    own: Keys = validate_value(ByName[object], written)
    for key in own:
        if find(key, ["title", "class", "one_shot"]):
            raise InputError("is for the whole weapon.", key, remedy="Take it out of this class.")
    return own


def _model(weapon: NewWeapon, tables: Tables) -> Model:
    if not weapon.dice and not weapon.to_hit:
        raise InputError(
            "it has no range bands.",
            remedy="Give dice or to_hit an entry for each, as in dice = [3, 2, 1].",
        )
    with within("mode"):
        mode = mode_named(weapon.mode)
    with within("damage"):
        by_screen = _dice_by_screen(weapon, tables.beam_dice)
    attack = Attack(
        rule=YOUR_RULES,
        house_rule=YOUR_RULES,
        band_mu=weapon.band_mu,
        dice=tuple(weapon.dice or [1] * len(weapon.to_hit)),
        needs=tuple(weapon.to_hit),
        by_screen=by_screen,
        mode=mode,
        needs_fire_control=weapon.needs_fire_control,
    )
    refuse_conflicts(attack)
    return Model(
        mass_by_arcs=_by_arcs(weapon.arcs, weapon.mass, "mass"),
        points_by_arcs=_by_arcs(weapon.arcs, weapon.points, "points"),
        attack=attack,
    )


def _by_arcs(arcs: list[int], values: list[int], key: str) -> dict[int, int]:
    if len(values) not in (1, len(arcs)):
        raise InputError(
            f"has {counted(len(values), 'entry', 'entries')}, and arcs has {len(arcs)}.",
            key,
            remedy="Give one number, or one for each entry of arcs.",
        )
    return dict(zip(arcs, values * len(arcs), strict=False))


def _dice_by_screen(weapon: NewWeapon, beam_dice: tuple[Die, ...]) -> tuple[Die, ...]:
    """Screens and rerolls are on for beam dice and off for others, unless the weapon says."""
    own = _scores(weapon.damage)
    if own is None:
        by_level = [die.scores for die in beam_dice]
        reroll = beam_dice[0].reroll or beam_dice[0].scores
    else:
        by_level = [
            tuple(max(0, score - level) for score in own) for level in range(len(beam_dice))
        ]
        reroll = own
    screens = own is None if weapon.screens is None else weapon.screens
    if weapon.rerolls is None and own is None:
        dice = beam_dice
    else:
        dice = tuple(Die(scores, reroll if weapon.rerolls else ()) for scores in by_level)
    return dice if screens else dice[:1]


def _scores(damage: object) -> tuple[int, ...] | None:
    """What each face scores, or None for beam dice."""
    if isinstance(damage, list):
        return tuple(validate_value(list_of("scores", FACES, FACES), damage))
    if not isinstance(damage, str):
        return (validate_value(number("scores"), damage),) * FACES
    if find(damage, [_BEAM, _D6]) is None:
        raise InputError(
            f"{quote(damage)} is not one die.",
            remedy=f'Write "{_BEAM}", "{_D6}", a number or six scores, and say how many are '
            "rolled in dice.",
        )
    return None if find(damage, [_BEAM]) else tuple(range(1, FACES + 1))
