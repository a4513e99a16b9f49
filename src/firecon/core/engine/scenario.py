"""A plan of either game, made ready to fight under one rule set, any number of times."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from firecon.core.dice import SeededDice
from firecon.core.engine.corrections import Correctable
from firecon.core.engine.referee import Commander, Referee
from firecon.core.rules import Rule
from firecon.core.rules.hooks import RuleList
from firecon.core.state import Outcome, State

P = TypeVar("P")
B = TypeVar("B", bound=RuleList[Any])


class Listed(Protocol):
    """A unit that is scored."""

    @property
    def name(self) -> str: ...
    @property
    def side(self) -> int: ...
    @property
    def points(self) -> int: ...


class BaseScenario(Generic[P, B]):
    fates: ClassVar[tuple[str, ...]]  # how a unit may end, the harmless one first
    damage_in: ClassVar[str]  # what a battle's tally of damage counts
    tallies_a_point: ClassVar[int] = 1

    def __init__(self, plan: P, rulebook: B, captains: list[str]) -> None:
        self.plan = plan
        self.rulebook = rulebook
        self.captains = captains
        self.ships: Sequence[Listed] = ()
        self.illegal_designs: list[str] = []  # by name
        self.problems: list[str] = []  # what is illegal about them
        self.useless_designs: list[str] = []  # legal, but unable to fire
        self.notices: list[str] = []

    def __reduce__(self) -> tuple[Any, ...]:
        """Only plain data travels to a worker, which builds the rest again."""
        book = self.rulebook
        return _rebuilt, (type(self), self.plan, type(book), book.rules, book.dormant)

    def vet(self, designs: Iterable[tuple[str, Sequence[str], Sequence[str]]]) -> None:
        """Take each design's name, problems and notices."""
        listed = list(designs)
        self.illegal_designs = list({name: 0 for name, problems, _ in listed if problems})
        self.problems = list({f"{name}: {p}": 0 for name, problems, _ in listed for p in problems})
        self.notices = list({f"{name}: {n}": 0 for name, _, notices in listed for n in notices})

    def start(self, seed: int, number: int) -> State:
        """The opening position of one of a seed's battles."""
        raise NotImplementedError

    def is_symmetric(self) -> bool:
        """Whether its two sides could change places, with nothing else changing."""
        raise NotImplementedError

    def swap_edges(self, opening: Any) -> None:
        """Put each side where the other would have started."""
        raise NotImplementedError

    def appoint(self, captain: str, captain_dice: SeededDice) -> Commander:
        raise NotImplementedError

    def correctables(self, battle: Any) -> list[Correctable]:
        """The pieces of a position, for a referee to correct."""
        raise NotImplementedError

    def side_points(self, side: int) -> int:
        return sum(ship.points for ship in self.ships if ship.side == side)

    def commanders(self, seed: int, number: int) -> list[Commander]:
        captain_dice = SeededDice(seed, number, "captains")
        return [self.appoint(name, captain_dice) for name in self.captains]

    def fight(self, seed: int, number: int, swapped: bool = False) -> Outcome:
        opening = self.start(seed, number)
        if swapped:
            self.swap_edges(opening)
        return Referee(opening, SeededDice(seed, number), self.commanders(seed, number)).play_out()


AnyScenario = BaseScenario[Any, Any]


_lately_used: deque[RuleList[Any]] = deque(maxlen=4)


def _rebuilt(scenario: Any, plan: object, book: Any, rules: list[Rule], dormant: list[Rule]) -> Any:
    """Scenarios under the same rules share a rulebook, and so the designs built under it."""
    for rulebook in list(_lately_used):
        if (type(rulebook), rulebook.rules, rulebook.dormant) == (book, rules, dormant):
            return scenario(plan, rulebook)
    _lately_used.append(rulebook := book(rules, dormant))
    return scenario(plan, rulebook)
