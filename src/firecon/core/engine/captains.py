"""What the computer commanders of every game have in common."""

from collections.abc import Callable, Mapping
from typing import Any, Final, TypeVar, cast

from firecon.core.decisions import Decision
from firecon.core.dice import Purpose, Randomness, SeededDice, stable_code
from firecon.core.engine.referee import Commander
from firecon.core.mentions import plain
from firecon.core.state import SideView
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import match

A = TypeVar("A")
Policies = dict[str, Callable[[Any, Any], Any]]

BALANCED: Final = "balanced"  # every game has one, who commands unless another is named
RANDOM: Final = "random"
LOOK_AHEAD: Final = "look-ahead"

_RANDOM_ANSWER: Final = Purpose("a whim")  # its name seeds the dice, so it must not change


class Captains:
    """A game's computer commanders by name, and its policy for each topic of decision.

    `doctrines` are the captains among whom the lab finds each side's best. Each has the words that
    finish "Blue does best to ...". The first is `balanced`, who is chosen when none does better.
    """

    def __init__(
        self,
        policies: Policies,
        makers: dict[str, Callable[[Policies, SeededDice], Commander]],
        doctrines: Mapping[str, str] | None = None,
    ) -> None:
        self.doctrines = doctrines or {}
        self.policies = policies
        self.names = list(makers)
        self._makers = makers

    def match(self, name: str) -> str:
        """A captain's name, however it was spelt."""
        return match(name, self.names, "captain")

    def appoint(self, name: str, policies: Policies, captain_dice: SeededDice) -> Commander:
        return self._makers[name](policies, captain_dice)


class PolicyCaptain(Commander):
    """Answers each decision by the policy for its topic, which is given this turn's plot."""

    def __init__(self, policies: Policies) -> None:
        self._policies = policies
        self._view: SideView | None = None
        self._turn = 0
        self._plot: object = None

    def plot(self, view: SideView) -> object:
        raise NotImplementedError

    def answer(self, view: SideView, decision: Decision[A]) -> A:
        if view is not self._view or view.turn() != self._turn:
            self._view, self._turn, self._plot = view, view.turn(), self.plot(view)
        policy = self._policies.get(decision.topic)
        if policy is None:
            raise InputError(
                f"no rule gives the computer a policy for {decision.topic!r}.", remedy="Add one."
            )
        return cast(A, policy(self._plot, decision))


class RandomCaptain(Commander):
    """Gives any legal answer."""

    def __init__(self, captain_dice: SeededDice) -> None:
        self._captain_dice = captain_dice

    def randomness(self, view: SideView, decision: Decision[A]) -> Randomness:
        about = stable_code(f"{decision.unit} {plain(decision.question())}")
        return self._captain_dice.randomness(view.turn(), _RANDOM_ANSWER, about)

    def answer(self, view: SideView, decision: Decision[A]) -> A:
        return decision.at_random(self.randomness(view, decision))


def _at_random(policies: Policies, captain_dice: SeededDice) -> Commander:
    return RandomCaptain(captain_dice)


# For a game that has no captain of its own yet.
RANDOM_CAPTAINS: Final = Captains({}, {BALANCED: _at_random, RANDOM: _at_random})
