"""The house rules' changes to one ship as it is built, and the user's values that outlast them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import combinations
from typing import TypeVar

from firecon.core.rules import bind, clash
from firecon.core.rules.differences import differences
from firecon.core.rules.own_rules import YOUR_RULES, OwnRules
from firecon.core.rules.precedence import amended
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import counted, fold
from firecon.games.fullthrust.design.blueprint import Blueprint, Entry
from firecon.games.fullthrust.design.fitting import Fitting
from firecon.games.fullthrust.houserule import HouseRule
from firecon.games.fullthrust.ruleset.changes import keys_written
from firecon.games.fullthrust.ruleset.weapons import weapon_keys_written
from firecon.games.fullthrust.tables import CRIPPLING_ROWS, MOST_ROWS, Construction, Tables

T = TypeVar("T")

_Path = tuple[str, ...]


class Refits:
    def __init__(self, rules: Sequence[HouseRule], tables: Tables) -> None:
        _refuse_shared_design_keys(rules)
        self._bound = bind(rules, HouseRule.refit)
        self._builders = bind(rules, HouseRule.amend_construction)
        self._construction = tables.construction
        in_use = self._bound or self._builders
        own = [rule for rule in rules if isinstance(rule, OwnRules)] if in_use else []
        self._users_keys = [path for rule in own for path in _keys_written(rule, tables)]

    def applied(self, fitting: Fitting, entry: Entry) -> Fitting:
        if not self._bound:
            return fitting
        fields = list(_fields_set(fitting, self._users_keys))
        return _amended(fitting, self._bound, entry, fields, f"the {fitting.title}")

    def construction(self, blueprint: Blueprint) -> Construction:
        if not self._builders:
            return self._construction
        fields = [path[1:2] for path in self._users_keys if path[0] == "construction"]
        built = _amended(self._construction, self._builders, blueprint, fields, blueprint.name)
        if not CRIPPLING_ROWS <= built.hull_rows <= MOST_ROWS:
            raise InputError(
                f"a house rule gives it {counted(built.hull_rows, 'hull row')}. "
                f"A hull has from {CRIPPLING_ROWS} to {MOST_ROWS}."
            )
        return built


def _amended(
    bought: T,
    bound: Sequence[tuple[str, Callable[..., T]]],
    written: Entry | Blueprint,
    users_fields: Sequence[_Path],
    owner: str,
) -> T:
    refits: list[tuple[str, Callable[[T], T]]] = [
        (name, partial(_refitted, refit, written)) for name, refit in bound
    ]
    if users_fields:
        keep = partial(_with_users_values, bought, users_fields, [refit for _, refit in refits])
        refits.append((YOUR_RULES, keep))
    return amended(bought, refits, lambda key: f"{owner}'s {key}")


def _keys_written(own: OwnRules, tables: Tables) -> list[_Path]:
    return [*keys_written(tables, own.tables), *weapon_keys_written(own.weapons)]


def _refitted(refit: Callable[..., T], written: Entry | Blueprint, bought: T) -> T:
    return refit(bought, written)


def _fields_set(fitting: Fitting, users_keys: Sequence[_Path]) -> Iterator[_Path]:
    """The fitting's fields whose values come from these keys of the tables."""
    arcs = str(fitting.arcs.bit_count())
    for path in users_keys:
        if path[:2] == ("systems", fitting.type):
            match path[3:] if path[2] == f"class-{fitting.rank}" else path[2:]:
                case ("attack" | "defence" as profile, field, *_):
                    yield profile, field
                case ("one_shot",):
                    yield ("one_shot",)
                case ("points_per_mass",):
                    yield ("points",)
                case ("mass_by_arcs" | "points_by_arcs" as prices, count) if count == arcs:
                    yield (prices.removesuffix("_by_arcs"),)


def _with_users_values(
    bought: T, fields: Sequence[_Path], refits: Sequence[Callable[[T], T]], refitted: T
) -> T:
    """A rule may scale the user's value or add to it, but not put one of its own in its place."""
    for path in fields:
        if _at(refitted, path) is not None and any(_sets(each, bought, path) for each in refits):
            refitted = _put(refitted, path, _at(bought, path))
    return refitted


def _sets(refit: Callable[[T], T], bought: T, path: _Path) -> bool:
    """Whether it changes a value, and then, given its own answer to start from, keeps that."""
    before, once = _at(bought, path), _at(refit(bought), path)
    if before is None or once is None or not any(differences(before, once)):
        return False
    return not any(differences(once, _at(refit(_put(bought, path, once)), path)))


def _at(record: object, path: _Path) -> object:
    return reduce(lambda part, field: getattr(part, field, None), path, record)


def _put(record: T, path: _Path, value: object) -> T:
    field, rest = path[0], path[1:]
    part = _put(getattr(record, field), rest, value) if rest else value
    return replace(record, **{field: part})  # type: ignore[type-var]


def _refuse_shared_design_keys(rules: Sequence[HouseRule]) -> None:
    keys = [(rule.name, key) for rule in rules for key in rule.design_keys]
    for (first, ours), (second, theirs) in combinations(keys, 2):
        same_place = fold(ours.name) == fold(theirs.name) and set(ours.on) & set(theirs.on)
        if first != second and same_place and ours != theirs:
            raise clash(first, second, f"the design key {ours.name!r}")
