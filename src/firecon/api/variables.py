"""The usual things for `balance` to vary and `price` to change, for a user to choose from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from firecon.core.rules.own_rules import YOUR_RULES
from firecon.formats.fleets import read_design
from firecon.formats.library import Reference
from firecon.formats.rulesets import Rules, RuleSelection, load_rulebook
from firecon.formats.scenarios import read_scenario
from firecon.games.fullthrust.arcs import ALL_ARCS, arc_names
from firecon.games.fullthrust.design import keys
from firecon.games.fullthrust.design.blueprint import SHIP, Blueprint
from firecon.games.fullthrust.design.mounts import title_of
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.ogre.design.armament import magazine_key
from firecon.games.ogre.design.outline import outline
from firecon.games.registry import GAMES

_SHIP_KEYS = ("armour", "hull", "mass", "thrust", "sensors", "advanced_drive", "ftl")
_UNIT_KEYS = ("hull", "defence", "move", "size", "attack", "range")
_FORWARD_FIRST = (0, 1, 5, 2, 4, 3)  # the arcs that a new mount takes

Figures = Iterable[tuple[str, Any]]


@dataclass(frozen=True, kw_only=True)
class Variable:
    """`now` is its value as things stand."""

    key: str
    group: str
    label: str
    now: bool | int | float | str
    description: str = ""


@dataclass(frozen=True, kw_only=True)
class Addition:
    label: str
    entry: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Changes:
    add: list[Addition]
    change: list[Variable]


def of_scenario(scenario: Reference, rules: Rules | None = None) -> list[Variable]:
    staged = read_scenario(scenario).set_up(RuleSelection(rules))
    book = staged.rulebook
    found = [variable for rule in book.rules for variable in _options(rule)]
    for side in staged.plan.sides:
        names = [ship.name for ship in side.ships]
        for name, ship in dict(zip(names, side.ships, strict=True)).items():
            figures = [("count", names.count(name)), *_figures(ship, book)]
            found += _variables(figures, f"{side.name}.{name}.", f"{side.name}: {name}")
    values = GAMES[staged.plan.game].rules.table_values(book)
    return found + _variables(values.items(), "tables.", "Tables")


def of_ship(ship: Reference, rules: Rules | None = None) -> Changes:
    design = read_design(ship, None)
    book = load_rulebook(design.game, RuleSelection(rules))
    figures = dict(_figures(design.ships[0], book))
    if isinstance(book, Rulebook):
        return Changes(
            add=list(_systems(book)), change=_variables(figures.items(), "", design.name)
        )
    figures |= _empty_magazines(book) | figures
    mounts = [*book.tables.weapons, *book.tables.launchers]
    add = [Addition(label=_in_words(name), entry={"type": name}) for name in mounts]
    return Changes(add=add, change=_variables(figures.items(), "", design.name))


def _variables(figures: Figures, prefix: str, group: str) -> list[Variable]:
    return [
        Variable(key=prefix + key, group=group, label=_in_words(key), now=value)
        for key, value in figures
        if isinstance(value, int | float)
    ]


def _in_words(key: str) -> str:
    """
    >>> _in_words("fire-control.level"), _in_words("salvo_size")
    ('fire-control level', 'salvo size')
    """
    return key.replace(".", " ").replace("_", " ")


def _options(rule: Any) -> list[Variable]:
    values = {} if rule.name == YOUR_RULES else rule.model_dump(mode="json", by_alias=False)
    return [
        Variable(
            key=f"{rule.name}.{name}",
            group=rule.name,
            label=_in_words(name),
            now=value,
            description=type(rule).model_fields[name].description or "",
        )
        for name, value in values.items()
        if isinstance(value, int | float | str)
    ]


def _figures(design: Any, book: Any) -> Figures:
    return _of_ship(design, book) if isinstance(design, Blueprint) else _of_unit(design, book)


def _of_ship(ship: Blueprint, book: Rulebook) -> Figures:
    added = [key for rule in book.rules for key in rule.design_keys]
    yield from ((name, getattr(ship, name)) for name in _SHIP_KEYS)
    yield from ((key.name, key.read(ship)) for key in added if SHIP in key.on)
    for kind, entry in {entry.type: entry for entry in ship.systems}.items():
        yield f"{kind}.count", sum(other.count for other in ship.systems if other.type == kind)
        own = [key for key in (keys.CLASS, keys.LEVEL, keys.SALVOS) if key.given(entry)]
        for key in {key.name: key for key in (*own, *(k for k in added if kind in k.on))}.values():
            yield f"{kind}.{key.name}", key.read(entry)


def _of_unit(unit: Any, book: Any) -> Figures:
    whole = outline(unit, book.tables)
    yield from ((name, value) for name in _UNIT_KEYS if (value := getattr(whole, name)))
    yield from ((f"weapons.{name}", count) for name, count in whole.weapons.items())
    yield from ((f"magazine.{name}", count) for name, count in whole.magazine.items())


def _empty_magazines(book: Any) -> dict[str, int]:
    """A launcher that is added needs its rounds."""
    held = (magazine_key(name, it.fires, it.feed) for name, it in book.tables.launchers.items())
    return {f"magazine.{key}": 0 for key in held if key}


def _systems(book: Rulebook) -> Iterator[Addition]:
    """Every class of each, with each number of arcs that it can be bought with."""
    for name, kind in book.tables.systems.items():
        entry: dict[str, Any] = {"type": name} | ({"salvos": 1} if keys.SALVOS in kind.keys else {})
        if not kind.models:
            yield Addition(label=kind.title, entry=entry)
        for rank, model in kind.models.items():
            for count in model.mass_by_arcs:
                mask = sum(1 << arc for arc in _FORWARD_FIRST[:count])
                arcs = [] if mask == ALL_ARCS else arc_names(mask)
                yield Addition(
                    label=title_of(kind, rank) + (f" ({', '.join(arcs)})" if arcs else ""),
                    entry=entry
                    | ({"class": rank} if rank else {})
                    | ({"arcs": arcs} if arcs else {}),
                )
