"""Making a rule set's changes to the tables."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar, cast

from firecon.core.rules.merging import Keys, merged
from firecon.core.rules.own_rules import YOUR_RULES
from firecon.core.scoring import Die
from firecon.core.validation.advice import Advice, Using
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import validate_value
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import find, nearest, quote, suggest
from firecon.games.fullthrust.attack import Attack, DamageMode
from firecon.games.fullthrust.ruleset.conflicts import refuse_conflicts
from firecon.games.fullthrust.ruleset.limits import kind_like
from firecon.games.fullthrust.ruleset.modes import mode_named
from firecon.games.fullthrust.ruleset.no_effect import has_no_effect
from firecon.games.fullthrust.ruleset.tree import Branch, Parts, branch, field_name, is_value, walk
from firecon.games.fullthrust.tables import Model, Tables

T = TypeVar("T")

_BEAM_DICE = "beam_dice"
_LIST_THE_KEYS = ("You can look up the keys", Using("`firecon tables`", "`firecon.tables`"), ".")


def with_beam_dice(tables: Tables, written: Keys) -> Tables:
    """Make just the changes to the beam dice, for everything that rolls them."""
    spelling = find(_BEAM_DICE, written)
    if spelling is None:
        return tables
    old = tables.beam_dice
    with within(spelling):
        new = changed(old, written[spelling], _BEAM_DICE)
    return _swapped(tables, "", dict(zip(old, new, strict=False)))


def changed(node: T, written: object, name: str = "", path: tuple[str, ...] = ()) -> T:
    """A value or a table, with what is written put in. If nothing differs it is the same object."""
    if is_value(node, name):
        value = validate_value(kind_like(node, name), written)
        value = tuple(value) if isinstance(value, list) else value
        if value != node and has_no_effect(".".join(path)):
            raise InputError("has no effect here.", remedy=Advice("Take it out. ", *_LIST_THE_KEYS))
        return node if value == node else cast(T, value)
    if isinstance(node, DamageMode) and not isinstance(written, Mapping):
        mode = mode_named(written)
        return node if mode == node else cast(T, mode)
    if isinstance(node, tuple) and node and isinstance(node[0], Die):
        node = cast(T, _with_rerolls_following(node, written, name, path))
    return _changed_table(node, written, name, path)


def keys_written(node: object, written: object, name: str = "") -> Iterator[tuple[str, ...]]:
    """The full path of each value that some sound changes give, whether or not it differs."""
    if not isinstance(written, Mapping):
        yield ()
        return
    table = branch(node, name)
    for key, (_, inner) in _by_part(table, written, name, Mistakes()).items():
        for path in keys_written((table.parts | table.vacant)[key], inner, field_name(name, key)):
            yield key, *path


def _with_rerolls_following(
    dice: tuple[Die, ...], written: object, name: str, path: tuple[str, ...]
) -> tuple[Die, ...]:
    """FT-BEAM-3: every screen level rerolls as screen 0 does, which is on its own scores."""
    old, new = dice[0], _changed_table(dice, written, name, path)[0]
    unwritten = Die(old.scores, new.scores if old.reroll == old.scores else old.reroll)
    reroll = _changed_table((unwritten, *dice[1:]), written, name, path)[0].reroll
    if reroll == old.reroll:
        return dice
    return tuple(Die(die.scores, reroll) if die.reroll == old.reroll else die for die in dice)


def _changed_table(node: T, written: object, name: str, path: tuple[str, ...]) -> T:
    table = branch(node, name)
    known = table.parts | table.vacant
    if not isinstance(written, Mapping):
        fault = "is a table of keys, not one value."
        raise InputError(fault, remedy=f"Add a dot and one of: {', '.join(known)}.")
    parts = {}
    with Mistakes() as mistakes:
        for key, (place, inner) in _by_part(table, written, name, mistakes).items():
            with mistakes.noted(*place):
                parts[key] = changed(known[key], inner, field_name(name, key), (*path, key))
    return _rebuilt(node, table, parts)


def _by_part(
    table: Branch, written: Keys, name: str, mistakes: Mistakes
) -> dict[str, tuple[list[str], Any]]:
    """Each part's changes, and where they are written. A class's key on its system is for all."""
    known = table.parts | table.vacant
    classes = {key: branch(part).parts for key, part in known.items() if isinstance(part, Model)}
    found: dict[str, tuple[list[str], Any]] = {}
    for spelling, inner in sorted(written.items(), key=lambda item: bool(find(item[0], known))):
        key = find(spelling, known)
        sharing = [rank for rank, parts in classes.items() if find(spelling, parts)]
        if key is None and not sharing:
            choices = [*known, *next(iter(classes.values()), ())]
            hint = _hint(spelling, table, choices, name)
            mistakes.add(InputError(f"unknown key {quote(spelling)}.", remedy=hint))
        for target in [key] if key else sharing:
            mine = inner if key else {spelling: inner}
            if target in found and isinstance(mine, Mapping):
                mine = merged(found[target][1], mine)
            found[target] = ([spelling] if key else [], mine)
    return found


def _hint(spelling: str, table: Branch, choices: list[str], name: str) -> str | Advice:
    """The commonest slip is to leave out a step of the path."""
    for path in sorted((path for path, _ in walk(table.parts, name)), key=len):
        step = nearest(spelling, path[1:], likeness=0.9)
        if step and not nearest(spelling, choices, likeness=0.9):
            shown = [key for key in path[: path.index(step) + 1] if not key.startswith("class-")]
            return f"Did you mean {'.'.join(shown)!r}?"
    return Advice(f"{suggest(spelling, choices)} ", *_LIST_THE_KEYS)


def _swapped(node: T, name: str, dice: dict[Die, Die]) -> T:
    if isinstance(node, Die):
        return cast(T, dice.get(node, node))
    if is_value(node, name):
        return node
    table = branch(node, name)
    parts = {key: _swapped(part, field_name(name, key), dice) for key, part in table.parts.items()}
    return _rebuilt(node, table, parts, checked=False)


def _rebuilt(node: T, table: Branch, parts: Parts, checked: bool = True) -> T:
    differing = {key: part for key, part in parts.items() if part is not table.parts.get(key)}
    if not differing:
        return node
    result = table.rebuilt(differing)
    if checked:
        refuse_conflicts(result)
    if isinstance(result, Attack):
        result = replace(result, house_rule=result.house_rule or YOUR_RULES)
    return cast(T, result)
