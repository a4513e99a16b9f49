"""A plan that is set up under one rulebook, ready to be fought, any number of times."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol, Self

from firecon.core.dice import SeededDice
from firecon.core.engine.captains import BALANCED, RANDOM_CAPTAINS, Captains
from firecon.core.engine.corrections import Correctable
from firecon.core.engine.plan import BasePlan
from firecon.core.engine.referee import Commander, Referee
from firecon.core.own_captain import Captain, new_captain
from firecon.core.rules import Rule
from firecon.core.rules.hooks import RuleList
from firecon.core.state import Outcome, State
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import match


class Listed(Protocol):
    """A unit that is scored."""

    @property
    def name(self) -> str: ...
    @property
    def side(self) -> int: ...
    @property
    def points(self) -> int: ...


class ScoredUnit(NamedTuple):
    """For a game that has no more to say of a unit."""

    name: str
    side: int
    points: int


class BaseScenario:
    """A game's subclass is made from just a plan and a rulebook."""

    # How a unit may end, the harmless one first.
    fates: tuple[str, ...] = ("unharmed", "destroyed")

    def __init__(
        self, plan: BasePlan, rulebook: RuleList[Rule], known_captains: Captains = RANDOM_CAPTAINS
    ) -> None:
        self.plan = plan
        self.rulebook = rulebook
        self.known_captains = known_captains
        self.own_captains = {captain.name: captain for captain in plan.own_captains}
        names = [*known_captains.names, *self.own_captains]
        self.captains = [match(side.captain or BALANCED, names, "captain") for side in plan.sides]
        self._policies = known_captains.policies | rulebook.policies()
        self.ships: Sequence[Listed] = ()
        self.illegal_designs: list[str] = []  # by name
        self.problems: list[str] = []  # what is illegal about them
        self.useless_designs: list[str] = []  # legal, but unable to fire
        self.notices: list[str] = []

    def __reduce__(self) -> tuple[object, ...]:
        """Only plain data travels to a worker, which builds the rest again."""
        book = self.rulebook
        return _rebuilt, (type(self), self.plan, type(book), book.rules, book.dormant)

    def under(self, captains: Sequence[str]) -> Self:
        """The same, with a known captain named for each side. Nothing is built again."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), plan=self.plan.under(captains), captains=list(captains))
        return twin

    def vet(self, designs: Iterable[tuple[str, Sequence[str], Sequence[str]]]) -> None:
        """Take each design's name, problems and notices."""
        listed = list(designs)
        self.illegal_designs = list({name: 0 for name, problems, _ in listed if problems})
        self.problems = list({f"{name}: {p}": 0 for name, problems, _ in listed for p in problems})
        self.notices = list({f"{name}: {n}": 0 for name, _, notices in listed for n in notices})

    def start(self, seed: int, number: int, swapped: bool = False) -> State:
        """The opening of one of a seed's battles. If `swapped`, the sides change edges."""
        raise NotImplementedError

    def is_symmetric(self) -> bool:
        """Whether its two sides could change places, with nothing else changing."""
        return False

    def appoint(self, captain: str | type[Captain], captain_dice: SeededDice) -> Commander:
        """A new commander, for one side of one battle."""
        own = self.own_captains.get(captain, captain) if isinstance(captain, str) else captain
        if isinstance(own, str):
            return self.known_captains.appoint(own, self._policies, captain_dice)
        standard = self.appoint(BALANCED, captain_dice)
        return self.commander_for(new_captain(own), standard, captain_dice)

    def commander_for(self, own: Captain, standard: Commander, dice: SeededDice) -> Commander:
        """One who asks a user's own captain for its orders, and `standard` for the rest."""
        raise InputError(f"{self.plan.game} takes no captain of your own.", "captain")

    def correctables(self, battle: State) -> list[Correctable]:
        """The pieces of a position, for a referee to correct."""
        return []

    def side_points(self, side: int) -> int:
        return sum(ship.points for ship in self.ships if ship.side == side)

    def commanders(self, seed: int, number: int) -> list[Commander]:
        captain_dice = SeededDice(seed, number, "captains")
        return [self.appoint(name, captain_dice) for name in self.captains]

    def fight(self, seed: int, number: int, swapped: bool = False) -> Outcome:
        opening = self.start(seed, number, swapped)
        return Referee(opening, SeededDice(seed, number), self.commanders(seed, number)).play_out()


_lately_used: deque[RuleList[Rule]] = deque(maxlen=4)


def _rebuilt(
    scenario: Callable[[BasePlan, RuleList[Rule]], BaseScenario],
    plan: BasePlan,
    book: type[RuleList[Rule]],
    rules: list[Rule],
    dormant: list[Rule],
) -> BaseScenario:
    """Scenarios under the same rules share a rulebook, and so the designs built under it."""
    for rulebook in list(_lately_used):
        if (type(rulebook), rulebook.rules, rulebook.dormant) == (book, rules, dormant):
            return scenario(plan, rulebook)
    _lately_used.append(rulebook := book(rules, dormant))
    return scenario(plan, rulebook)
