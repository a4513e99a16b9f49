"""What the computer commanders of both games have in common."""

from collections.abc import Callable
from typing import Any, Final, TypeVar, cast

from firecon.core.decisions import Decision
from firecon.core.dice import Purpose, Randomness, SeededDice, stable_code
from firecon.core.engine.mentions import plain
from firecon.core.engine.referee import Commander
from firecon.core.state import SideView
from firecon.core.validation.errors import InputError

A = TypeVar("A")
Policies = dict[str, Callable[[Any, Any], Any]]

RANDOM: Final = "random"
LOOK_AHEAD: Final = "look-ahead"

_WHIM: Final = Purpose("a whim")


class PolicyCaptain(Commander):
    """Answers each decision by the policy for its topic, which is given this turn's plot."""

    def __init__(self, policies: Policies) -> None:
        self._policies = policies
        self._view: SideView | None = None
        self._turn = 0
        self._plot: object = None

    def plot(self, view: Any) -> object:
        raise NotImplementedError

    def answer(self, view: Any, decision: Decision[A]) -> A:
        window: SideView = view
        if window is not self._view or window.turn() != self._turn:
            self._view, self._turn, self._plot = window, window.turn(), self.plot(view)
        policy = self._policies.get(decision.topic)
        if policy is None:
            raise InputError(
                f"no rule gives the computer a policy for {decision.topic!r}. Add one."
            )
        return cast(A, policy(self._plot, decision))


class RandomCaptain(Commander):
    """Gives any legal answer."""

    def __init__(self, captain_dice: SeededDice) -> None:
        self._captain_dice = captain_dice

    def randomness(self, view: SideView, decision: Decision[A]) -> Randomness:
        about = stable_code(f"{decision.unit} {plain(decision.question())}")
        return self._captain_dice.randomness(view.turn(), _WHIM, about)

    def answer(self, view: Any, decision: Decision[A]) -> A:
        return decision.at_random(self.randomness(view, decision))
