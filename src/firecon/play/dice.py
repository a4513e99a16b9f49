"""Asking for dice that are rolled on a real table.

The engine takes each reroll straight after its 6. Players roll a whole handful, and then reroll
its sixes together. So a person is asked for a handful at a time, and it is put in order here.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Literal

from firecon.core.dice import BY_SIDE, BY_UNIT, Dice, ProbingDice, Throw
from firecon.core.engine.match import Match
from firecon.core.engine.referee import Commander
from firecon.core.events import Record
from firecon.core.mentions import PieceName
from firecon.core.state import State
from firecon.core.validation.errors import IllegalAnswerError
from firecon.core.validation.names import counted, quote
from firecon.games.interface.play import AnyPlay
from firecon.play.asking import Answer, Asker, Preview, Question, Written
from firecon.play.sight import Sight

_EXPLODES_ON = 6
_BIGGEST_HANDFUL = 200
_MOST_FACES = 1000
_MOST_SALT = 100  # what a step adds to a system's code, to tell its rolls apart


@dataclass(frozen=True, kw_only=True)
class WantedDie:
    label: str  # such as "die 2 of 3", or the system that it is for
    again_on: int | None = None  # the face that earns a reroll, on this die and on its rerolls


@dataclass(frozen=True, kw_only=True)
class DiceQuestion(Question):
    """Answer with a face for each of `dice` and then one for each reroll, as a list or as text."""

    kind: Literal["dice"] = "dice"
    dice: list[WantedDie]
    hint: str = ""  # the target, and what is needed


@dataclass(frozen=True)
class Roller:
    """A ship or unit, which rolls dice under its number."""

    thing: object
    name: PieceName
    unit: int
    labels: Sequence[str]  # of its systems
    codes: Sequence[int]  # under which they roll


class Handful:
    """The dice that a match waits for, as far as they are wanted whatever the others show."""

    def __init__(self, match: Match) -> None:
        self._match = match
        # A run of faces ends any ties, sixes show what is rerolled, and ones earn nothing more.
        run, _ = self._rehearse([1, 2, 3, 4, 5, 6], _BIGGEST_HANDFUL)
        sixes, _ = self._rehearse([_EXPLODES_ON], len(run))
        ones, self._told = self._rehearse([1], len(run))
        self._throws: list[Throw] = []
        for first, throw, last in zip(run, sixes, ones, strict=False):
            if not first.hand.key == throw.hand.key == last.hand.key:
                break
            self._throws.append(throw)

    def question(
        self, sides: Sequence[str], play: AnyPlay, sight: Sight[State] | None = None
    ) -> DiceQuestion:
        throws, rollers = self._throws, play.rollers(self._match.state)
        owners = [_owner(throw, sides, rollers) for throw in throws]
        piece, owner, system = owners[0]
        if len(set(owners)) == 1:
            who = f"{owner}'s {system}" if system else owner
            count = len(throws)
            labels = [f"die {n + 1} of {count}" for n in range(count)] if count > 1 else ["one die"]
        else:
            who = owner if piece is not None else ""
            labels = [system or owner for _, owner, system in owners]
        what = re.sub(r"^(a shot's|an?|the) ", "", throws[0].hand.purpose.name)
        what = f"{what}, reroll" if throws[0].is_reroll else what
        return DiceQuestion(
            topic="dice",
            text=f"{who}, {what}" if who else what[:1].upper() + what[1:],
            piece=sight.id_of(piece) if sight and piece is not None else None,
            dice=[
                WantedDie(label=label, again_on=_EXPLODES_ON if throw.explodes else None)
                for label, throw in zip(labels, throws, strict=True)
            ],
            hint=_hint(self._told, play.dice_hints),
        )

    def in_engine_order(self, answer: Answer, spare: Iterable[int] = ()) -> list[int]:
        """`spare` faces make up an answer that is short."""
        faces, throws = _faces(answer), self._throws
        runs: list[list[int]] = [[] for _ in throws]
        queue = list(range(len(throws)))
        for face, die in zip(chain(faces, spare), queue, strict=False):  # the queue grows
            runs[die].append(face)
            if face == _EXPLODES_ON and throws[die].explodes:
                queue.append(die)
        if len(faces) <= sum(map(len, runs)) == len(queue):
            return [face for run in runs for face in run]
        wanted = counted(len(throws), "die", "dice")
        if len(queue) > len(throws):
            wanted += f" and then {counted(len(queue) - len(throws), 'reroll')}"
        raise IllegalAnswerError(f"This roll takes {wanted}, and you gave {len(faces)}.")

    def rolled_with(self, dice: Dice) -> list[int]:
        """In the players' order."""
        hands = {}
        runs = []
        for throw in self._throws:
            key = throw.hand.key
            if key not in hands:
                turn, purpose = self._match.state.turn, throw.hand.purpose
                hands[key] = dice.hand(turn, purpose, throw.unit, throw.part)
                hands[key].faces = throw.hand.faces[: throw.earlier]
            run = [hands[key].roll()]
            while throw.explodes and run[-1] == _EXPLODES_ON:
                run.append(hands[key].roll())
            runs.append(run)
        return [run[n] for n in range(max(map(len, runs))) for run in runs if n < len(run)]

    def _rehearse(self, dummies: list[int], most: int) -> tuple[list[Throw], list[Record]]:
        match = self._match
        dice = ProbingDice(match.faces, dummies, most)
        log = match.rehearse(match.checkpoint, dice).log
        return dice.throws, log[len(match.step_log) :]


class DiceAsker(Asker):
    """`seeded` are the game's own dice, so a suggestion is the same after an undo."""

    def __init__(
        self,
        match: Match,
        seeded: Dice,
        sides: Sequence[str],
        play: AnyPlay,
        sight: Sight[State],
    ) -> None:
        self._match = match
        self._seeded = seeded
        self._sides = sides
        self._play = play
        self._sight = sight

    @cached_property
    def _handful(self) -> Handful:
        return Handful(self._match)

    def question(self) -> Question:
        return self._handful.question(self._sides, self._play, self._sight)

    def written(self, answer: Answer) -> Written:
        return [self._handful.in_engine_order(answer)]

    def preview(self, answer: Answer) -> Preview:
        """A roll that is still being entered is not refused."""
        try:
            _faces(answer)
        except IllegalAnswerError as error:
            return Preview(refusal=str(error))
        return Preview()

    def suggestion(self, captain: Commander) -> Answer:
        return self._handful.rolled_with(self._seeded)


def noted_as_entered(events: Iterable[Record]) -> list[Record]:
    """The log of a game whose dice all come from the referee, who may have had them rolled."""
    return [e | {"text": f"{e['text']} (Referee's dice.)"} if e.get("dice") else e for e in events]


def _faces(answer: Answer) -> list[int]:
    faces = answer if isinstance(answer, list) else [answer]
    if isinstance(answer, str) and re.fullmatch(r"[0-9, ]*", answer):
        faces = [int(digit) for digit in re.findall(r"\d", answer)]
    if len(faces) > _MOST_FACES or any(type(f) is not int or not 1 <= f <= 6 for f in faces):
        raise IllegalAnswerError(
            f"{quote(answer)} is not a roll.", remedy="Give faces from 1 to 6."
        )
    return faces


def _owner(
    throw: Throw, sides: Sequence[str], rollers: Sequence[Roller]
) -> tuple[object, str, str]:
    """The piece that rolls a die, its name or its side's, and the system that the die is for."""
    rolled_by = throw.hand.purpose.rolled_by
    if rolled_by == BY_SIDE:
        return None, sides[throw.unit], ""
    roller = next((each for each in rollers if each.unit == throw.unit), None)
    if roller is None or rolled_by != BY_UNIT:
        return None, "", ""
    systems = zip(roller.labels, roller.codes, strict=True)
    label = next((label for label, code in systems if 0 <= throw.part - code < _MOST_SALT), "")
    return roller.thing, roller.name, label


def _hint(told: list[Record], forms: Mapping[str, str]) -> str:
    """From the event that a rehearsal of the roll gave."""
    event = next((event for event in told if event["dice"]), {})
    return ", ".join(form.format(event[fact]) for fact, form in forms.items() if event.get(fact))
