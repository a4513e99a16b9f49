"""A movement phase. Choosing the next unit and laying its course are one question."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from firecon.core.decisions import Decision, read_points
from firecon.core.engine.referee import Commander
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.ogre.battle import courses
from firecon.games.ogre.battle.courses import DROP, NO_TARGET, RAM, STOP, Course, Move, NextUnit
from firecon.games.ogre.battle.movement import move_gevs_again
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.battle.walk import ARRIVED
from firecon.games.ogre.play import move_notes
from firecon.games.ogre.play.actions import Action, actions_of, odds_of
from firecon.games.ogre.play.answers import AnswerForm, among, read, refused
from firecon.games.ogre.play.steering import PathFinder, refusal_of, walked
from firecon.play.asking import Answer, Asker, FollowUp, Preview, Question, Written
from firecon.play.scenes import PieceId, Zone
from firecon.play.sight import Sight
from firecon.render.maps.scenes import Spot

_NO_MOVE = 0.02  # inches: a unit that is stopped at a line is put a hair short of it
_STAY: dict[str, object] = {"path": []}
_HOW = (
    f"Give a unit, a path of up to {courses.MOST_POINTS} points, and then one of "
    f"{', '.join(courses.ACTIONS)}, with a target if it needs one."
)


@dataclass(frozen=True, kw_only=True)
class Mover:
    piece: PieceId
    name: str
    at: Spot
    left: float  # of its move, over easy going
    notes: list[str]  # why it is that long
    actions: list[Action]  # beside stopping


@dataclass(frozen=True, kw_only=True)
class CourseQuestion(Question):
    """Answer with {unit, path: [[x, y]], then, target, steer}, for any one of the `movers`.

    With `steer`, it finds its way round what bars it, goes on to its target, and stops where its
    move runs out. Passing leaves the first of them where it is.
    """

    kind: Literal["course"] = "course"
    movers: list[Mover]
    most_points: int = courses.MOST_POINTS


class _CourseAnswer(AnswerForm):
    unit: PieceId
    path: list[Any] = []
    then: str = STOP
    target: PieceId | None = None
    steer: bool = False


@dataclass(frozen=True)
class _PlannedMove:
    move: Move
    course: Course
    target: Unit | None
    cut_short: IllegalAnswerError | None


class CourseAsker(Asker):
    related_topics = (courses.NEXT_UNIT, courses.MOVE)

    def __init__(self, decision: NextUnit | Move, sight: Sight[NavalBattle]) -> None:
        self._decision = decision
        self._sight = sight
        self._battle: NavalBattle = sight.battle
        self._units = decision.units if isinstance(decision, NextUnit) else [decision.mover]

    def question(self) -> Question:
        movers = [self._mover(self._move_of(unit)) for unit in self._units if unit.in_play]
        return CourseQuestion(
            topic=courses.MOVE,
            text=self._text(),
            piece=movers[0].piece if movers else None,
            may_pass=True,
            movers=movers,
        )

    def written(self, answer: Answer) -> Written:
        laid = self._lay(answer)
        move, course = laid.move, laid.move.write(laid.course)
        if (refusal := refusal_of(move, laid.course)) is not None:
            raise refusal
        return self._ordered(move.mover, course)

    def preview(self, answer: Answer) -> Preview:
        try:
            laid = self._lay(answer)
        except IllegalAnswerError as error:
            return refused(error)
        move, course = laid.move, laid.course
        walk, ending, track = walked(move, course)
        shown = Preview(paths=[track] if course.points else [])
        cut_short = [str(laid.cut_short)] if laid.cut_short else []
        if (refusal := refusal_of(move, course)) is not None:
            return replace(refused(refusal), paths=shown.paths, notes=cut_short)
        if laid.target is not None and course.then == RAM:
            walk.spent += move.cost_of_ram(laid.target)
        shown.notes.extend(cut_short or [move_notes.ending_note(walk, ending)])
        shown.notes.extend(move_notes.passage_notes(self._battle, move, walk))
        if course.points and ending == ARRIVED and walk.left() > _NO_MOVE:
            label = f"{move_notes.inches(walk.left())} left"
            shown.zones.append(Zone(at=track[-1], radius=walk.left(), label=label))
        if laid.target is not None:
            shown.odds.extend(odds_of(self._battle.terms, move.mover, course.then, laid.target))
        return shown

    def suggestion(self, captain: Commander) -> Answer:
        decision, view = self._decision, self._battle.view(self._decision.side)
        first = captain.answer(view, decision) if isinstance(decision, NextUnit) else 0
        move = self._move_of(self._units[first])
        course = captain.answer(view, move)
        target = self._battle.units[course.target] if course.then in (DROP, RAM) else None
        return {
            "unit": self._sight.id_of(move.mover),
            "path": [[x, y] for x, y in course.points],
            "then": course.then,
            "target": target and self._sight.id_of(target),
        }

    def passing(self) -> Written:
        return self._ordered(self._units[0], _STAY)

    def forced(self) -> Written | None:
        for number, unit in enumerate(self._units):
            if not unit.in_play or self._is_done(self._move_of(unit)):
                return [number if isinstance(self._decision, NextUnit) else _STAY]
        return None

    def _ordered(self, unit: Unit, course: object) -> Written:
        if isinstance(self._decision, Move):
            return [course]
        return [self._units.index(unit), FollowUp(lambda asked: [course] * _moves(asked, unit))]

    @cached_property
    def _second(self) -> bool:
        return self._battle.steps[self._battle.step].play is move_gevs_again

    def _move_of(self, unit: Unit) -> Move:
        """The decision that choosing it would bring."""
        if isinstance(self._decision, Move):
            return self._decision
        shift = self._battle.terms.rulebook.move_shift.ask(self._battle, unit)
        return Move(self._battle, unit, self._second, shift)

    def _text(self) -> str:
        if isinstance(self._decision, NextUnit):
            return f"Which unit moves{' again' if self._second else ''} next, and where?"
        move = self._decision
        if move.walk.spent > 0.0 or move.switched:
            return f"{move.mover.name} is part of the way through its move. Where does it go on to?"
        return f"Where does {move.mover.name} move{' again' if self._second else ''}?"

    def _mover(self, move: Move) -> Mover:
        unit = move.mover
        return Mover(
            piece=self._sight.id_of(unit),
            name=self._sight.name_of(unit),
            at=(unit.x, unit.y),
            left=move.trial().left(),
            notes=move_notes.allowance_notes(self._battle.terms, move),
            actions=actions_of(self._sight, move),
        )

    def _is_done(self, move: Move) -> bool:
        if move.trial().left() > _NO_MOVE:
            return False
        return all(action.refusal for action in actions_of(self._sight, move))

    def _lay(self, answer: Answer) -> _PlannedMove:
        orders, sight = read(_CourseAnswer, answer, _HOW), self._sight
        if orders.then not in courses.ACTIONS or len(orders.path) > courses.MOST_POINTS:
            raise IllegalAnswerError(_HOW)
        waiting = [unit for unit in self._units if unit.in_play]
        move = self._move_of(among(waiting, sight, orders.unit, "Choose a unit that may move now."))
        target = None
        if orders.then in (DROP, RAM):
            enemies = self._battle.enemies_seen(move.side)
            target = among(enemies, sight, orders.target, "Choose an enemy in sight.")
        course = Course(
            read_points(orders.path), orders.then, target.index if target else NO_TARGET
        )
        helm = PathFinder(self._battle, move)
        course = helm.steer(course, target) if orders.steer else course
        return _PlannedMove(move, course, target, helm.cut_short)


def _moves(decision: Decision[Any], unit: Unit) -> bool:
    return isinstance(decision, Move) and decision.mover.index == unit.index
