"""A battle that can stop at any decision or die, be saved there, and go on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from firecon.core.decisions import Decision
from firecon.core.dice import Dice, DieWanted, TypedDice
from firecon.core.engine.corrections import Correction, Pieces
from firecon.core.engine.referee import Commander, Referee
from firecon.core.events import Event, Record
from firecon.core.mentions import marking
from firecon.core.state import SideView, State
from firecon.core.validation.errors import IllegalAnswerError

A = TypeVar("A")


@dataclass(frozen=True)
class Played:
    """One step, as far as it could go. `throws` says what each typed face was for."""

    state: State
    log: list[Record]
    answered: list[Decision[Any]]
    throws: list[tuple[str, int, int]]
    waiting: Decision[Any] | DieWanted | None
    points: list[str]  # the kind of each correction point that it passed


class Match:
    """Plays steps until an answer or a die is missing.

    A step runs on a copy of the battle, kept only if the step finishes. Going on replays the
    step from its start with the answers and dice so far, so nothing lives on the call stack.
    A side whose commander is None is asked through `answer`; with no `dice`, so are the dice.
    `pieces` gives what a referee may correct.
    """

    def __init__(
        self,
        start: State,
        dice: Dice | None,
        commanders: Sequence[Commander | None],
        pieces: Pieces = lambda _: [],
    ) -> None:
        self.checkpoint = start
        self.answers: list[object] = []
        self.faces: list[int] = []
        self.notes: list[Record] = []  # the referee's in this step, each before a `line` of its log
        self.corrections: list[Correction] = []  # in this step, but for those in the checkpoint
        self.points: list[str] = []
        self.step_log: list[Record] = []
        self.history: list[Record] = []
        self.turn_starts: list[dict[str, Any]] = []
        self.state = start
        self.waiting: Decision[Any] | DieWanted | None = None
        self._dice = dice
        self._commanders = commanders
        self._pieces = pieces

    @property
    def events(self) -> list[Record]:
        return self.history + self._noted_log()

    @property
    def held(self) -> list[Correction]:
        """The corrections that have yet to be made."""
        return [c for c in self.corrections if c.due is None or c.due >= len(self.points)]

    def advance(self) -> None:
        """Play on to the end, or until `waiting` names what is missing."""
        self.waiting, self.step_log = None, []
        while not self.checkpoint.over and self.waiting is None:
            self._try_step()

    def answer(self, written: object) -> None:
        """Give what the battle is waiting for, as JSON data, and play on.

        Dice may come several at a time, in a list. Any that the step does not need are dropped.
        """
        if self.waiting is None:
            raise IllegalAnswerError("The battle is over, so there is nothing to answer.")
        if isinstance(self.waiting, DieWanted):
            faces: list[Any] = written if isinstance(written, list) and written else [written]
            if any(type(face) is not int or not 1 <= face <= 6 for face in faces):
                raise IllegalAnswerError(f"{written!r} is not a die's face.", remedy="Give 1 to 6.")
            self.faces += faces
        else:
            answer = self.waiting.read(written)
            refusal = self.waiting.refusal(answer)
            if refusal is not None:
                raise refusal
            self.answers.append(self.waiting.write(answer))
        self.advance()

    def note(self, event: Event) -> None:
        """Put a line of the referee's in the log, after all that has happened so far."""
        self.notes.append(event.record(self.state.turn) | {"line": len(self.step_log)})

    def rehearse(
        self, start: State, dice: Dice | None = None, corrections: list[Correction] | None = None
    ) -> Played:
        """Play this step again, with another start, dice or corrections, and keep nothing."""
        journal = _Journal(self.answers, [None] * start.sides)
        return self._play(start, dice, journal, corrections or self.corrections)

    def _try_step(self) -> None:
        began = self.checkpoint
        played = self._play(began, None, _Journal(self.answers, self._commanders), self.corrections)
        self.points = played.points
        self.state, self.step_log, self.waiting = played.state, played.log, played.waiting
        if self.waiting is not None:
            return
        if began.step == 0:
            self.turn_starts.append(began.to_json())
        self.checkpoint, self.state.began = self.state, None
        self.history += self._noted_log()
        for correction in self.held:
            self.history.append(self._make(correction, self.state).record(began.turn))
        self.answers, self.faces, self.notes, self.step_log = [], [], [], []
        self.corrections, self.points = [], []

    def _play(
        self, start: State, dice: Dice | None, journal: "_Journal", corrections: list[Correction]
    ) -> Played:
        state = start.clone()
        state.began = start
        dice = dice or self._dice or TypedDice(self.faces)
        commanders: list[Commander] = [journal] * state.sides
        log: list[Record] = []
        waiting: Decision[Any] | DieWanted | None = None
        points: list[str] = []

        def correct(kind: str) -> bool:
            due = [correction for correction in corrections if correction.due == len(points)]
            points.append(kind)
            for correction in due:
                made = self._make(correction, state).record(state.turn)
                if not correction.noted:
                    log.append(made)
            return bool(due)

        referee = Referee(state, dice, commanders, log)
        referee.corrector = correct
        try:
            referee.play_step()
        except _AnswerWanted as pause:
            waiting = pause.decision
        except DieWanted as pause:
            waiting = pause
        throws = dice.spent_on if isinstance(dice, TypedDice) else []
        return Played(state, log, journal.answered, throws, waiting, points)

    def _make(self, correction: Correction, state: State) -> Event:
        with marking():
            return correction.make_if_possible(self._pieces(state))

    def _noted_log(self) -> list[Record]:
        log = list(self.step_log)
        for earlier, note in enumerate(self.notes):
            log.insert(note["line"] + earlier, {k: v for k, v in note.items() if k != "line"})
        return log


class _AnswerWanted(Exception):  # noqa: N818 - a pause, not an error
    def __init__(self, decision: Decision[Any]) -> None:
        self.decision = decision


class _Journal(Commander):
    """Repeats the answers given so far in a step, then notes the new ones."""

    def __init__(self, answers: list[object], commanders: Sequence[Commander | None]) -> None:
        self._answers = answers
        self._commanders = commanders
        self.answered: list[Decision[Any]] = []

    def answer(self, view: SideView, decision: Decision[A]) -> A:
        if len(self.answered) == len(self._answers):
            commander = self._commanders[decision.side]
            if commander is None:
                raise _AnswerWanted(decision)
            self._answers.append(decision.write(commander.answer(view, decision)))
        self.answered.append(decision)
        return decision.read(self._answers[len(self.answered) - 1])
