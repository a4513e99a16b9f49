"""Running a battle's steps: the one door to dice, commanders and the log."""

from collections.abc import Callable
from time import monotonic
from typing import Generic, TypeVar

from mypy_extensions import mypyc_attr

from firecon.core.decisions import Decision
from firecon.core.dice import Dice, Hand, Purpose
from firecon.core.engine.time_limit import deadline, overdue
from firecon.core.events import Event, Record
from firecon.core.mentions import marking
from firecon.core.state import Outcome, SideView, State, Step

A = TypeVar("A")
S = TypeVar("S", bound=State)


@mypyc_attr(allow_interpreted_subclasses=True)
class Commander:
    """Whoever answers a side's decisions: a computer, a person or a recording."""

    def answer(self, view: SideView, decision: Decision[A]) -> A:
        raise NotImplementedError


class Referee(Generic[S]):
    def __init__(
        self, state: S, dice: Dice, commanders: list[Commander], log: list[Record] | None = None
    ) -> None:
        self.state = state
        self.listening = log is not None  # events are made only when this is true
        self.corrector: Callable[[str], bool] | None = None
        self._dice = dice
        self._commanders = commanders
        self._views = [state.view(side) for side in range(state.sides)]
        self._log = log
        self._deadline = deadline()

    def hand(self, purpose: Purpose, unit: int, part: int = 0) -> Hand:
        """Dice for one job. Use each purpose, unit and part once a turn: they fix the faces."""
        return self._dice.hand(self.state.turn, purpose, unit, part)

    def ask(self, decision: Decision[A]) -> A:
        """Put a decision to its side, and accept only a legal answer."""
        if monotonic() > self._deadline:
            raise overdue()
        commander, view = self._commanders[decision.side], self._views[decision.side]
        if self.listening:
            answer: A = _unmarked_answer(commander, view, decision)
        else:
            answer = commander.answer(view, decision)
        refusal = decision.refusal(answer)
        if refusal is not None:
            raise refusal
        return answer

    def tell(self, event: Event) -> None:
        if self._log is not None:
            self._log.append(event.record(self.state.turn))

    def correction_point(self, before: str) -> bool:
        """Let a person's corrections in, `before` some kind of action. Return whether any came."""
        return self.corrector is not None and self.corrector(before)

    def play_step(self) -> None:
        state = self.state
        if self.listening:
            _play_marked(state.steps[state.step], self)
        else:
            state.steps[state.step].play(self)
        if state.over:
            return
        state.step += 1
        if state.step == len(state.steps):
            state.step = 0
            state.turn += 1

    def play_out(self) -> Outcome:
        while not self.state.over:
            self.play_step()
        return self.state.outcome()


def _play_marked(step: Step, referee: object) -> None:
    """So that each event has the ids of the pieces that it names."""
    with marking():
        step.play(referee)


def _unmarked_answer(commander: Commander, view: SideView, decision: Decision[A]) -> A:
    with marking(on=False):
        return commander.answer(view, decision)


def core_name() -> str:
    """Which build is running: "compiled" or "python"."""
    return "python" if __file__.endswith(".py") else "compiled"
