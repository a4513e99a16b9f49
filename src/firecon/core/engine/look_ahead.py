"""A captain who tries out a few plans in imagined battles, and follows the best."""

from collections.abc import Sequence
from typing import ClassVar, Final, Generic, TypeVar, cast

from firecon.core.decisions import Decision
from firecon.core.dice import Purpose, SeededDice
from firecon.core.engine.captains import Policies
from firecon.core.engine.referee import Commander, Referee
from firecon.core.state import SideView, State

A = TypeVar("A")
S = TypeVar("S", bound=State)

_TRIALS: Final = Purpose("looking ahead")


class LookAhead(Commander, Generic[S]):
    """A plan is a captain for the side's own fleet. Every other side has the standard one.

    Its plan follows from how the step began, which a saved battle holds. So a captain who takes
    over in mid-step picks the same one.
    """

    heats: ClassVar[tuple[int, ...]]  # how many plans are still in the running for each trial

    def __init__(self, policies: Policies, captain_dice: SeededDice) -> None:
        self.policies = policies
        self.captain_dice = captain_dice
        self._standard = self.standard()
        self._plan = self._standard
        self._planned_at: tuple[SideView, int, int] | None = None

    def standard(self) -> Commander:
        raise NotImplementedError

    def is_planned(self, decision: Decision[A]) -> bool:
        """Whether the plan answers this. The standard captain answers the rest."""
        raise NotImplementedError

    def plans(self, position: S, side: int) -> Sequence[Commander]:
        """The usual one first."""
        raise NotImplementedError

    def far_enough(self, position: S, start: S) -> bool:
        """Whether a trial may stop here."""
        raise NotImplementedError

    def value(self, position: S, side: int) -> float:
        """In victory points."""
        raise NotImplementedError

    def doubt(self, position: S, side: int) -> float:
        """The points, over all trials, by which another plan must beat the usual one."""
        raise NotImplementedError

    def imagine(self, view: SideView) -> S:
        return cast(S, view.imagine())

    def answer(self, view: SideView, decision: Decision[A]) -> A:
        if not self.is_planned(decision):
            return self._standard.answer(view, decision)
        now = view, view.turn(), view.step()
        if now != self._planned_at:
            self._planned_at, self._plan = now, self._best_plan(self.imagine(view), view.side)
        return self._plan.answer(view, decision)

    def _best_plan(self, position: S, side: int) -> Commander:
        """All the plans in a trial get the same dice, so that luck tells less between them."""
        plans = self.plans(position, side)
        randomness = self.captain_dice.randomness(position.turn, _TRIALS, side)
        commanders = [self.standard() for _ in range(position.sides)]
        totals = [self.doubt(position, side)] + [0.0] * (len(plans) - 1)
        running = list(range(len(plans)))
        for places in self.heats if len(plans) > 1 else ():
            running = running[:places]
            dice = SeededDice(randomness.below(2**32), 0, _TRIALS.name)
            for number in running:
                commanders[side] = plans[number]
                totals[number] += self.value(self._play_on(position, dice, commanders), side)
            running.sort(key=lambda number: -totals[number])
        return plans[running[0]]

    def _play_on(self, position: S, dice: SeededDice, commanders: list[Commander]) -> S:
        battle = cast(S, position.clone())
        referee = Referee(battle, dice, commanders)
        while not (battle.over or self.far_enough(battle, position)):
            referee.play_step()
        return battle
