"""The usual things for `balance` to vary and `price` to change, for a user to choose from."""

from dataclasses import dataclass

from firecon.core.rules import Rule
from firecon.core.rules.own_rules import YOUR_RULES
from firecon.formats.fleets import read_design
from firecon.formats.lookup import Reference
from firecon.formats.rulesets import Rules, RuleSelection, load_rulebook
from firecon.formats.scenarios import read_scenario
from firecon.games.interface.alterations import Addition, KeyValues
from firecon.games.registry import GAMES


@dataclass(frozen=True, kw_only=True)
class Variable:
    """`now` is its value as things stand."""

    key: str
    group: str
    label: str
    now: bool | int | float | str
    description: str = ""


@dataclass(frozen=True, kw_only=True)
class Changes:
    add: list[Addition]
    change: list[Variable]


def of_scenario(scenario: Reference, rules: Rules | None = None) -> list[Variable]:
    prepared = read_scenario(scenario).set_up(RuleSelection(rules))
    book, alterations = prepared.rulebook, GAMES[prepared.plan.game].designs.alterations
    found = [variable for rule in book.rules for variable in _options(rule)]
    for side in prepared.plan.sides:
        names = [ship.name for ship in side.ships]
        for name, ship in dict(zip(names, side.ships, strict=True)).items():
            figures = [("count", names.count(name)), *alterations.figures(ship, book)]
            found += _variables(figures, f"{side.name}.{name}.", f"{side.name}: {name}")
    values = GAMES[prepared.plan.game].rules.table_values(book)
    return found + _variables(values.items(), "tables.", "Tables")


def of_ship(ship: Reference, rules: Rules | None = None) -> Changes:
    design = read_design(ship, None)
    book = load_rulebook(design.game, RuleSelection(rules))
    alterations = design.game.designs.alterations
    figures = dict(alterations.figures(design.ships[0], book))
    figures |= dict(alterations.unused_figures(book)) | figures
    return Changes(
        add=list(alterations.additions(book)), change=_variables(figures.items(), "", design.name)
    )


def _variables(figures: KeyValues, prefix: str, group: str) -> list[Variable]:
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


def _options(rule: Rule) -> list[Variable]:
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
