"""What an attack on its own is, in any game: a battle of two pieces and a single step."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Generic, TypeVar

from firecon.core.engine.corrections import SheetEntry
from firecon.core.engine.match import Match
from firecon.core.engine.referee import Commander, Referee
from firecon.core.engine.scenario import BaseScenario
from firecon.core.state import State, Step
from firecon.core.validation.errors import IllegalAnswerError, InputError
from firecon.play.asking import ShownOdds
from firecon.play.dice import DiceQuestion, Handful
from firecon.play.games import play_of
from firecon.play.scenes import LogLine
from firecon.render.sheets.cards import Card
from firecon.render.sheets.drawing import svg

S = TypeVar("S", bound=State)
T = TypeVar("T")

ATTACKER, TARGET = 0, 1  # both their sides and their places in the battle
SIDES = ("Attacker", "Target")

_DICE_AT_A_TIME = 200

Marks = Mapping[str, int]  # the value of each entry that differs from new, by its key


@dataclass(frozen=True, kw_only=True)
class Aiming:
    range: float
    arc: str | None = None
    submerged: bool = False
    part: int | None = None
    firing: Mapping[int, bool] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class ListedWeapon:
    """`words` give its odds if it `bears`, and else the reason why it does not."""

    number: int
    label: str
    bears: bool
    fires: bool
    words: str


@dataclass(frozen=True, kw_only=True)
class AimPoint:
    """What the attack may be aimed at."""

    number: int
    label: str


@dataclass(frozen=True, kw_only=True)
class MarkedSheet:
    name: str
    drawing: str  # SVG, with its damage marked
    in_play: bool
    entries: list[SheetEntry]
    marks: dict[str, int]  # to send with the next request


@dataclass(frozen=True, kw_only=True)
class AttackPreview:
    """An attack before its dice are rolled. `odds` are of all the weapons that fire."""

    attacker: MarkedSheet
    target: MarkedSheet
    weapons: list[ListedWeapon]
    arcs: list[str] = field(default_factory=list)
    arc: str | None = None
    parts: list[AimPoint] = field(default_factory=list)
    part: int | None = None
    may_submerge: bool = False
    odds: list[ShownOdds]
    notices: list[str]


@dataclass(frozen=True, kw_only=True)
class Resolution:
    """An attack as far as its dice go. It is over unless more are `wanted`."""

    attacker: MarkedSheet
    target: MarkedSheet
    summary: list[str]  # what has changed on the target's sheet
    log: list[LogLine]
    faces: list[int]  # to send with the next handful
    wanted: DiceQuestion | None


class QuickAttack(Commander, Generic[S, T]):
    """It answers for the attacker, and the computer has the target's defences.

    `S` is the game's battle, and `T` its ship or unit.
    """

    def __init__(self, scenario: BaseScenario, battle: S, aiming: Aiming) -> None:
        self.scenario = scenario
        self.battle = battle
        self.aiming = aiming

    def preview(self) -> AttackPreview:
        raise NotImplementedError

    def weapons(self) -> list[ListedWeapon]:
        raise NotImplementedError

    def play(self, referee: Referee[S]) -> None:
        """The engine's own steps, as far as one attack needs them."""
        raise NotImplementedError

    def card(self, piece: T) -> Card:
        raise NotImplementedError

    def alone(self, step: Step) -> S:
        """The battle, with no step but this."""
        raise NotImplementedError

    def mark(self, side: int, marks: Marks) -> None:
        piece = self.scenario.correctables(self.battle)[side]
        try:
            for key, value in marks.items():
                piece.checked(key, value)
            for entry in piece.entries():
                if entry.tally and entry.key in marks:
                    piece.write(entry.key, marks[entry.key])
        except IllegalAnswerError as error:
            raise InputError(str(error), SIDES[side].lower(), "marks") from None

    def sheet(self, battle: State, side: int) -> MarkedSheet:
        piece = self.scenario.correctables(battle)[side]
        entries = [entry for entry in piece.entries() if entry.tally]
        card = self.card(piece.thing)
        return MarkedSheet(
            name=piece.name,
            drawing=svg(card.drawn(), card.title),
            in_play=piece.thing.in_play,
            entries=entries,
            marks={entry.key: entry.value for entry in entries if entry.value},
        )

    def resolve(self, faces: Sequence[int], handful: object, roll: bool) -> Resolution:
        """With some `faces` in the engine's order, then a player's `handful`, then a `roll`."""
        if not any(weapon.fires for weapon in self.weapons()):
            raise IllegalAnswerError("No weapon fires, so there is nothing to roll.")
        defender = self.scenario.commanders(0, 0)[TARGET]
        match = Match(self.alone(Step("attack", self._play_once)), None, [self, defender])
        match.faces = list(faces)
        match.advance()
        rolled = iter(lambda: 1 + secrets.randbelow(6), None)
        if handful is not None and match.waiting:
            match.answer(Handful(match).in_engine_order(handful, rolled if roll else ()))
        while roll and match.waiting:
            match.answer(list(islice(rolled, _DICE_AT_A_TIME)))
        target = self.sheet(match.state, TARGET)
        play = play_of(self.scenario.plan.game)
        return Resolution(
            attacker=self.sheet(match.state, ATTACKER),
            target=target,
            summary=_summary(self.sheet(self.battle, TARGET), target),
            log=[LogLine(turn=e["turn"], rule=e["rule"], text=e["text"]) for e in match.events],
            faces=match.faces,
            wanted=Handful(match).question(SIDES, play) if match.waiting else None,
        )

    def _play_once(self, referee: Referee[S]) -> None:
        self.play(referee)
        referee.state.over = True


def _summary(before: MarkedSheet, after: MarkedSheet) -> list[str]:
    if not after.in_play:
        return [f"{after.name} is destroyed"]
    return [
        f"{entry.label}: {entry.words(entry.value) if entry.states else change}"
        for entry in after.entries
        if (change := entry.value - before.marks.get(entry.key, 0)) > 0
    ]
