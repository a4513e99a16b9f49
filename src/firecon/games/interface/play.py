"""What a game needs in order to be played by people, in the browser."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from firecon.core.state import State
from firecon.core.validation.errors import InputError
from firecon.games.interface.guesses import Guesses
from firecon.games.interface.rules import B

if TYPE_CHECKING:
    from firecon.core.decisions import Decision
    from firecon.core.engine.referee import Referee
    from firecon.core.engine.scenario import BaseScenario
    from firecon.play.asking import Asker, Question
    from firecon.play.dice import Roller
    from firecon.play.quick_attack import Aiming, QuickAttack
    from firecon.play.sight import Sight

D = TypeVar("D")  # a design, as its file has it
S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class FirstAttack:
    """What the page that resolves an attack opens with: two built-in designs, and a range."""

    attacker: str
    target: str
    range: float
    unit: str  # of length


class GamePlay(ABC, Generic[B, D, S]):
    questions: Sequence[type[Question]] = ()  # beside the kinds that every game may ask
    first_scenario: str | None = None  # the built-in that a new game opens with
    first_attack: FirstAttack | None = None  # if it has a `quick_attack`
    # What a request for real dice says of them, from the facts of the event that they lead to.
    dice_hints: Mapping[str, str] = {"target": "at {}", "needs": "needs {}+"}

    @abstractmethod
    def sight(self, battle: S, side: int | None, salt: bytes) -> Sight[S]:
        """A position as one side sees it, or with no side as the referee does."""

    @abstractmethod
    def asker(self, decision: Decision[Any], sight: Sight[S]) -> Asker:
        """What puts a decision to a person, and reads the answer."""

    def guesses(self, battle: S, side: int, scenario: BaseScenario) -> Guesses:
        """The positions that a side could be in, for a forecast."""
        return Guesses([partial(battle.as_seen_by, side)])

    def resumes_mid_step(self, battle: S) -> bool:
        """Whether a forecast may start this step again from here, and nothing is done twice."""
        return False

    def supply_secrets(self, referee: Referee[S]) -> None:
        """Have the computer make the secret choices that a side's guess at a position lacks."""
        return

    def rollers(self, battle: S) -> Sequence[Roller]:
        """Its ships or units, so that a request for real dice can say whose they are."""
        return ()

    def quick_attack(
        self, blueprints: Sequence[D], rulebook: B, aiming: Aiming
    ) -> QuickAttack[S, Any]:
        """One attack of the first design on the second, outside any game."""
        raise InputError("this game cannot resolve an attack on its own.", "game")


AnyPlay = GamePlay[Any, Any, Any]
