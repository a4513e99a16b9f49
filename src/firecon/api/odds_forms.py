"""A question of odds, described for a page to make its form from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from firecon.api.odds import AnyOddsQuestion, KnownQuestion
from firecon.core.questions import TypedInput
from firecon.formats.rulesets import Rules, RuleSelection, load_rulebook
from firecon.games.interface.odds import Choices
from firecon.games.registry import GAMES

ControlType = Literal["design", "range", "flag", "number", "text", "choice", "open", "several"]


@dataclass(frozen=True, kw_only=True)
class OddsControl:
    key: str
    label: str
    type: ControlType
    start: object  # what it holds at first
    place: str  # what a refusal calls it
    is_list: bool
    blank: str | None
    choices: str | None
    choices_by: str | None
    wide: bool
    joins: str | None = None  # the control that it is sent in one list with


@dataclass(frozen=True, kw_only=True)
class OddsForm:
    title: str
    game: str
    about: str
    sections: dict[str, list[OddsControl]]
    chances: dict[str, str] = field(default_factory=dict)  # labels, by field of the answer


def form_of(known: KnownQuestion[AnyOddsQuestion]) -> OddsForm:
    form = known.form
    controls = {each.key: each for given in known.inputs() for each in _controls(given, form)}
    return OddsForm(
        title=form.title or _in_words(form.name),
        game=known.game,
        about=form.about or form.help,
        sections={
            title: [controls[key] for key in keys if key in controls]
            for title, keys in (form.sections or {"The question": list(controls)}).items()
        },
        chances=dict(form.chances),
    )


def choices_under(
    rules: Rules, game: str, questions: Iterable[KnownQuestion[AnyOddsQuestion]]
) -> dict[str, Choices]:
    """The lists that the controls of one game's questions name."""
    rulebook = load_rulebook(GAMES[game], RuleSelection(rules))
    lists: dict[str, Choices] = {}
    for form in (known.form for known in questions if known.game == game):
        fixed = (each for each in form.inputs.values() if each.spec.one_of)
        lists |= {_list_name(each, form): list(each.spec.one_of) for each in fixed}
        lists |= form.choices(rulebook)
    return lists


def _controls(given: TypedInput, form: type[AnyOddsQuestion]) -> Iterator[OddsControl]:
    spec = given.spec
    default = None if given.required else given.default
    control = OddsControl(
        key=given.key,
        label=spec.label or _in_words(given.key),
        type=_type(given),
        start=form.starts.get(given.key, default),
        place=given.place,
        is_list=given.is_list,
        blank=spec.blank or None,
        choices=_list_name(given, form) or None,
        choices_by=spec.choices_by or None,
        wide=spec.wide,
    )
    if spec.more:
        yield replace(control, type="choice", is_list=False)
        yield replace(control, key=spec.more, label=_in_words(spec.more), start=[], joins=given.key)
    else:
        yield replace(control, start=[]) if given.is_list and control.start is None else control


def _type(given: TypedInput) -> ControlType:
    spec = given.spec
    if spec.design or spec.is_range:
        return "design" if spec.design else "range"
    if spec.choices or spec.one_of:
        return "several" if given.is_list else "open" if spec.others else "choice"
    if given.is_list or given.kind is str:
        return "text"
    return "flag" if given.kind is bool else "number"


def _list_name(given: TypedInput, form: type[AnyOddsQuestion]) -> str:
    return given.spec.choices or (f"{form.name}.{given.key}" if given.spec.one_of else "")


def _in_words(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()
