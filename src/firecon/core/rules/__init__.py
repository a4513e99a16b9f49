"""The house-rule mechanism: what a rule is, and how several combine."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from firecon.core.questions import QuestionForm
from firecon.core.remarks import Remark
from firecon.core.state import Step
from firecon.core.validation.errors import InputError
from firecon.core.validation.forms import Form

T = TypeVar("T")


@dataclass(frozen=True)
class Clause:
    """One numbered paragraph of a rule, with our readings of what its source leaves open."""

    id: str
    text: str
    readings: tuple[str, ...] = ()


@dataclass(frozen=True)
class AddStep:
    """Put a new step in the turn, after one of the book's or another that is added.

    Where several rules add steps at one place, they go in order of the steps' names.
    """

    step: Step
    after: str


@dataclass(frozen=True)
class ReplaceStep:
    """Take over a step of the turn, or with no `play` drop it. Each step has one owner."""

    name: str
    play: Callable[[Any], None] | None


class Rule(Form):
    """A house rule. Its fields are its options, and its docstring says what it does."""

    name: ClassVar[str]
    author: ClassVar[str] = ""
    source: ClassVar[str] = ""
    clauses: ClassVar[tuple[Clause, ...]] = ()
    usage: ClassVar[str] = ""  # Markdown: how to write designs for it
    implied_by: ClassVar[tuple[str, ...]] = ()  # the inputs of questions that switch it on
    replaced_hooks: ClassVar[Mapping[str, str]] = {}  # refused, or they would be silently ignored

    @classmethod
    def questions(cls) -> Sequence[type[QuestionForm]]:
        """The questions that it answers without a battle. Each gets a command, route and form."""
        return ()

    def turn_changes(self) -> Sequence[AddStep | ReplaceStep]:
        """Steps to add, replace or drop. All apply; two claims to one step are refused."""
        return ()

    def policies(self) -> Mapping[str, Callable[[Any, Any], Any]]:
        """How the computer answers the rule's decisions, by topic. Each topic has one owner.

        A policy takes the captain's `Plot` and the decision.
        """
        return {}

    def guides(self) -> Mapping[str, Callable[[Any, Any], Any]]:
        """What the play page shows beside decisions, by topic: a subclass of `Guide` for each.

        Each topic has one owner.
        """
        return {}

    def conceal(self, battle: Any, side: int) -> None:
        """Take what a side cannot know out of the copy of a battle that it looks ahead with.

        A rule needs this only if it keeps secrets in its slot or on its markers. All apply.
        """

    def remarks(self, battle: Any, side: int | None) -> Sequence[Remark]:
        """What the play page tells a side of the rule's own state. All are shown.

        With no `side` they are for the referee, who may know everything.
        """
        return ()


def bind(rules: Iterable[Rule], hook: Callable[..., T]) -> list[tuple[str, Callable[..., T]]]:
    """Find the rules that override a hook, once, so that the others cost nothing in battle."""
    return [
        (rule.name, getattr(rule, hook.__name__))
        for rule in rules
        if getattr(type(rule), hook.__name__) is not hook
    ]


def one_owner(claims: Iterable[tuple[str, T | None]], what: str) -> T | None:
    """The one rule's answer, if any; two answers are a clash."""
    made = [(rule, claim) for rule, claim in claims if claim is not None]
    if len(made) > 1:
        raise clash(made[0][0], made[1][0], what)
    return made[0][1] if made else None


def clash(first: str, second: str, what: str) -> InputError:
    return InputError(
        f"the rules {first} and {second} both claim {what}.", remedy="Switch one of them off."
    )


def amend_turn(steps: Sequence[Step], rules: Iterable[Rule]) -> list[Step]:
    """The steps of the turn once every rule has made its changes."""
    changes = [(rule.name, change) for rule in rules for change in rule.turn_changes()]
    turn = _with_added(steps, changes)
    owners: dict[str, str] = {}
    for rule, change in changes:
        if isinstance(change, ReplaceStep):
            if change.name in owners:
                raise clash(owners[change.name], rule, f"the step {change.name!r}")
            owners[change.name] = rule
            place = _position(turn, change.name, rule)
            turn[place : place + 1] = [Step(change.name, change.play)] if change.play else []
    return turn


def _with_added(
    steps: Sequence[Step], changes: Sequence[tuple[str, AddStep | ReplaceStep]]
) -> list[Step]:
    """A rule's steps at one place stay together, in its own order."""
    owners = {step.name: "" for step in steps}
    runs: dict[str, dict[str, list[Step]]] = {}  # by the step that they follow, then by rule
    for rule, change in changes:
        if isinstance(change, AddStep):
            name = change.step.name
            if owners.get(name, rule) not in ("", rule):
                raise clash(owners[name], rule, f"the step {name!r}")
            if name in owners:
                raise InputError(f"the rule {rule} adds a second {name!r} step.")
            owners[name] = rule
            runs.setdefault(change.after, {}).setdefault(rule, []).append(change.step)

    def with_followers(run: Sequence[Step]) -> Iterator[Step]:
        for step in run:
            yield step
            for added in sorted(runs.pop(step.name, {}).values(), key=lambda run: run[0].name):
                yield from with_followers(added)

    turn = list(with_followers(steps))
    for missing, by_rule in runs.items():
        _position(turn, missing, next(iter(by_rule)))
    return turn


def _position(turn: list[Step], name: str, rule: str) -> int:
    names = [step.name for step in turn]
    if name not in names:
        raise InputError(
            f"the rule {rule} names a step {name!r} that the turn lacks.",
            remedy=f"Use one of: {', '.join(names)}.",
        )
    return names.index(name)
