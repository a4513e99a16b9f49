"""Giving each of some items a target: guns, launchers, fire controls or repair parties."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from firecon.core.decisions import UNUSED, Allot
from firecon.core.engine.referee import Commander
from firecon.core.guides import Hint
from firecon.core.validation.errors import IllegalAnswerError
from firecon.play.asking import Answer, Question, ShownOdds, Written
from firecon.play.guided import GuidedAsker
from firecon.play.scenes import PieceId


@dataclass(frozen=True, kw_only=True)
class AllotItem:
    name: str
    piece: PieceId | None
    group: str  # what it is one of, if others are like it
    helper: bool  # left unused, it is allotted wherever the other items need it


@dataclass(frozen=True, kw_only=True)
class Cell:
    """One item at one target."""

    odds: ShownOdds | None = None
    note: str = ""
    refusal: str = ""
    rule: str = ""


@dataclass(frozen=True, kw_only=True)
class AllotTarget:
    name: str
    piece: PieceId | None
    note: str
    cells: list[Cell]  # by item
    takes: list[int]  # the most items that may go to it together


@dataclass(frozen=True, kw_only=True)
class AllotQuestion(Question):
    """Answer with a list that has, for each item, its target's place from 0, or -1 for none."""

    kind: Literal["allot"] = "allot"
    items: list[AllotItem]
    targets: list[AllotTarget]
    opening: list[int]  # the answer to start from
    one_by_one: bool  # a target usually wants one more item, and not all that it takes
    by_hand: str  # the words that offer to show the helpers


class AllotAsker(GuidedAsker[Allot]):
    @cached_property
    def _targets(self) -> list[tuple[int, str, Hint]]:
        """With their numbers in the engine, whose order could betray a decoy."""
        names = self.decision.target_names()
        targets = [(number, name, self.guide.target(number)) for number, name in enumerate(names)]
        return sorted(targets, key=lambda target: self.rank(target[2]))

    def question(self) -> Question:
        guide, helpers = self.guide, self.guide.helpers()
        named = [(guide.item(n), name) for n, name in enumerate(self.decision.item_names())]
        return AllotQuestion(
            **self.question_fields(),
            items=[
                AllotItem(
                    name=self.name(hint, name),
                    piece=self.piece(hint.thing),
                    group=hint.group,
                    helper=number in helpers,
                )
                for number, (hint, name) in enumerate(named)
            ],
            targets=[
                AllotTarget(
                    name=self.name(hint, name),
                    piece=self.piece(hint.thing),
                    note=self.sight.words(hint.words),
                    cells=[self._cell(item, number) for item in range(len(named))],
                    takes=self._takes(number),
                )
                for number, name, hint in self._targets
            ],
            opening=self.shown(guide.opening() or self.decision.nothing()),
            one_by_one=guide.one_by_one,
            by_hand=guide.by_hand,
        )

    def _cell(self, item: int, target: int) -> Cell:
        if target not in self.decision.options[item]:
            refusal = self.decision.why_not(item, target)
            return Cell(refusal=self.sight.words(str(refusal)), rule=refusal.rule)
        hint = self.guide.cell(item, target)
        return Cell(odds=self.odds(hint), note=self.note(hint))

    def _takes(self, target: int) -> list[int]:
        decision, helpers = self.decision, self.guide.helpers()
        able = [
            n for n, opens in enumerate(decision.options) if target in opens and n not in helpers
        ]

        def allowed(items: list[int]) -> bool:
            answer = [target if n in items else UNUSED for n in range(len(decision.options))]
            return decision.joint_refusal(self.guide.completed(answer)) is None

        if not able or allowed(able):
            return able
        taken: list[int] = []
        for item in able:
            taken += [item] if allowed([*taken, item]) else []
        return taken

    def written(self, answer: Answer) -> Written:
        count, places = len(self.decision.options), range(UNUSED, len(self._targets))
        plain = isinstance(answer, list) and all(type(n) is int and n in places for n in answer)
        if not plain or len(answer) != count:
            raise IllegalAnswerError(f"Give a list of {count}: for each item a target, or -1.")
        meant = [UNUSED if place == UNUSED else self._targets[place][0] for place in answer]
        for item, target in enumerate(meant):
            if target != UNUSED and target not in self.decision.options[item]:
                raise self.decision.why_not(item, target)
        return [self.decision.write(self.guide.completed(meant))]

    def shown(self, written: object) -> Answer:
        places = {number: place for place, (number, _, _) in enumerate(self._targets)}
        return [places.get(target, UNUSED) for target in self.decision.read(written)]

    def suggestion(self, captain: Commander) -> Answer:
        advice = self.advice(captain, [number for number, _, _ in self._targets])
        return super().suggestion(captain) if advice is None else advice

    def passing(self) -> Written | None:
        nothing = self.decision.nothing()
        return [self.decision.write(nothing)] if self.decision.refusal(nothing) is None else None

    def forced(self) -> Written | None:
        return super().forced() if self.decision.has_options() else self.passing()
