"""What the play page shows beside a decision, to help a person to answer it."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from firecon.core.decisions import Decision
from firecon.core.odds import Chances

D = TypeVar("D", bound=Decision[Any])

Point = tuple[float, float]


@dataclass(frozen=True)
class Sector:
    """A circle, or the sector clockwise between two `bearings`, in degrees from up."""

    at: Point
    radius: float
    bearings: tuple[float, float] | None = None
    label: str = ""


@dataclass(frozen=True)
class Hint:
    """About one part of a question, or one result of an answer. Every field may be left out."""

    words: str = ""
    odds: Chances | None = None  # that the words describe
    name: str = ""  # in place of the decision's own
    thing: object = None  # the ship, unit or marker that it is, to click on the map
    spot: Point | None = None
    areas: tuple[Sector, ...] = ()
    group: str = ""  # what it is one of, so that its like are shown together


class Guide(Generic[D]):
    """Override what suits the decision. Like a captain, a guide reads only its side's `view`."""

    one_by_one = False  # a click on an `Allot`'s target gives it one more item, and not all
    by_hand = "Allot everything by hand"  # the offer to show its `helpers`
    of_pieces = True  # a `Choose`'s options may be pieces, so their hints decide their order

    def __init__(self, view: Any, decision: D) -> None:
        self.view = view
        self.decision = decision

    def subject(self) -> object:
        """The ship, unit or marker that the question is about."""
        return None

    def results(self, answer: Any) -> list[Hint]:
        """What a legal answer would do."""
        return []

    def only_answer(self) -> Any:
        """One that nobody could want to change, so that they need not be asked."""
        return None

    def reordered(self, order: list[int]) -> D | None:
        """The decision with its targets or options in another order, to ask a captain's advice.

        Of equal targets he takes the first, and in the engine's order that is never a decoy.
        """
        return None

    # For a `Choose` or a `Place`.

    def option(self, number: int) -> Hint:
        """A `Place`'s option is allowed in its `areas`, or goes to its own `spot`."""
        return Hint()

    def idle_option(self) -> int | None:
        """The option of a `Choose` that does nothing."""
        return None

    def landmarks(self) -> list[Hint]:
        """Spots worth placing at. A click on one's `thing` goes to its `spot`."""
        return []

    # For an `Allot`.

    def item(self, number: int) -> Hint:
        return Hint()

    def target(self, number: int) -> Hint:
        return Hint()

    def cell(self, item: int, target: int) -> Hint:
        """About giving an item a target that is open to it."""
        return Hint()

    def opening(self) -> list[int] | None:
        """The answer that the form starts with."""
        return None

    def helpers(self) -> range:
        """The items that `completed` allots, if the player does not."""
        return range(0)

    def completed(self, answer: list[int]) -> list[int]:
        return answer


def percent(chance: float) -> str:
    """Never rounded to a certainty.

    >>> percent(0.254), percent(0.001), percent(0.999), percent(1.0)
    ('25%', 'under 1%', 'over 99%', '100%')
    """
    if 1e-12 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 - 1e-12 else f"{chance:.0%}"
