"""Asking with every ship's name marked, so that a side's own can be put in its place."""

from collections.abc import Callable

from firecon.core.engine.referee import Commander
from firecon.games.fullthrust.battle.state import Battle
from firecon.play.asking import Answer, Asker, Preview, Question, Written
from firecon.play.sight import Sight


class MarkingAsker(Asker):
    def __init__(self, make: Callable[[], Asker], sight: Sight[Battle]) -> None:
        self._sight = sight
        with sight.wording():
            self._asker = make()
        self.related_topics = self._asker.related_topics

    def question(self) -> Question:
        with self._sight.wording():
            return self._asker.question()

    def written(self, answer: Answer) -> Written:
        with self._sight.wording():
            return self._asker.written(answer)

    def shown(self, written: object) -> Answer:
        return self._asker.shown(written)

    def preview(self, answer: Answer) -> Preview:
        with self._sight.wording():
            return self._asker.preview(answer)

    def suggestion(self, captain: Commander) -> Answer:
        with self._sight.wording():
            return self._asker.suggestion(captain)

    def passing(self) -> Written | None:
        with self._sight.wording():
            return self._asker.passing()

    def forced(self) -> Written | None:
        with self._sight.wording():
            return self._asker.forced()
