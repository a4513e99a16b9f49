"""The questions that a game or a house rule answers exactly, without fighting a battle."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Generic, Protocol, TypeVar, runtime_checkable

from firecon.core.questions import QuestionForm
from firecon.games.interface.rules import B

if TYPE_CHECKING:
    from firecon.core.odds.ranges import RangeMean
    from firecon.render.terminal import Screen

# A mapping offers its keys to one input, and one of its lists to another: see `Input.choices_by`.
Choices = Sequence[int] | Sequence[str] | Mapping[str, Sequence[str]]


@runtime_checkable
class Jsonable(Protocol):
    def to_json(self) -> Mapping[str, object]: ...


R = TypeVar("R", bound=Jsonable)


@dataclass(frozen=True)
class Warnings:
    """What a command says on standard error. If a design is not `legal`, it exits with 1."""

    notices: Sequence[str] = ()
    problems: Sequence[str] = ()
    legal: bool = True


class GameQuestion(QuestionForm, Generic[B, R]):
    """It is answered under the rules in force, with the rule that declares it switched on."""

    @abstractmethod
    def answer(self, rulebook: B) -> R: ...

    def printer(self) -> "Callable[[Screen, R], None] | None":
        """What shows the answer on a terminal. With none, `Odds` are shown as a distribution."""
        return None

    def warnings(self, result: R) -> Warnings:
        return Warnings()


class OddsQuestion(GameQuestion[B, R]):
    """`firecon odds NAME`, `POST /api/odds/NAME`, and a form on the odds page.

    Its `answer` is `Odds`, or a dataclass that adds fields to them.
    """

    title: ClassVar[str] = ""  # on the site, if its name will not do
    about: ClassVar[str] = ""  # on the site, if its help will not do
    sections: ClassVar[Mapping[str, Sequence[str]]] = {}  # of its form; with none, there is one
    starts: ClassVar[Mapping[str, int | float | str]] = {}  # what the form holds at first
    chances: ClassVar[Mapping[str, str]] = {}  # labels for those that its answer adds, by field
    result: ClassVar[type | None] = None  # the class of its answer, for the API's description

    @classmethod
    def choices(cls, rulebook: B) -> Mapping[str, Choices]:
        """The lists that its inputs name. The questions of a game share those names."""
        return {}

    def by_range(self, rulebook: B) -> "list[RangeMean]":
        """Its mean at every range, for a chart."""
        return []

    def caption(self, result: R) -> str:
        """A sentence for the site to put under the figures."""
        return ""


class PricingQuestion(GameQuestion[B, R]):
    """`firecon NAME` and `POST /api/shipyard/NAME`, for a system that a rule builds from parts.

    So that `firecon --help` need import no game, the rule's folder lists it in `commands.toml`.
    Only a built-in rule can have one.
    """

    about: ClassVar[str]  # for the API's description
    report: ClassVar[type]  # the class of what `price` gives

    @classmethod
    @abstractmethod
    def price(cls, entry: Mapping[str, object], rulebook: B) -> Jsonable:
        """The system that has these keys in a ship's file."""


class GameOdds:
    """A game's own questions. Each house rule gives its own, from `Rule.questions`."""

    questions: Sequence[type[QuestionForm]] = ()
