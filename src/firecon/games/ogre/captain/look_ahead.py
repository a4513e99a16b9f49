"""The naval `look-ahead` captain: the plans that it tries, and what it makes of them."""

from dataclasses import replace
from typing import Final

from firecon.core.decisions import Decision
from firecon.core.dice import SeededDice
from firecon.core.engine.look_ahead import A, LookAhead
from firecon.core.engine.referee import Commander, Referee
from firecon.core.state import SideView
from firecon.core.victory import SHARE
from firecon.games.ogre.battle.courses import Move, NextUnit
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.captain.doctrine import DOCTRINES, NavalDoctrine
from firecon.games.ogre.captain.firepower import Assessment
from firecon.games.ogre.captain.policies import NavalCaptain

_STANDARD: Final = DOCTRINES["balanced"]


def _wanting(gain: float, caution: float) -> NavalDoctrine:
    return replace(
        _STANDARD,
        patience=gain,
        patience_hunting=gain,
        patience_guarding=gain,
        caution_attacking=caution * _STANDARD.caution_attacking,
        caution_holding=caution * _STANDARD.caution_holding,
        caution_delivering=caution * _STANDARD.caution_delivering,
    )


_ATTACK: Final = _wanting(-100.0, 1.0)
_FEINT: Final = _wanting(-100.0, 3.0)
_HOLD_OFF: Final = _wanting(100.0, 3.0)
_DOCTRINES: Final = (_STANDARD, _ATTACK, _HOLD_OFF, _FEINT, DOCTRINES["close"])

_HORIZON: Final = 3  # of its own turns, each with the enemy's reply
# These are in whole forces.
_VICTORY: Final = 0.5
_LOSSES: Final = 0.4  # the lead in them, beside the result
_DOUBT: Final = 2.0  # for a lone unit. Luck evens out among more
_DOUBT_OF_AN_OBJECTIVE: Final = 1.2  # much of a whole battle is luck, so one more win is too little


class NavalLookAhead(LookAhead[NavalBattle]):
    """A plan is a doctrine for this turn's move. After that, the force fights as usual."""

    heats = (5, 5, 5, 4, 3, 3, 2, 2, 2, 2)

    def standard(self) -> Commander:
        return NavalCaptain(_STANDARD, self.policies)

    def is_planned(self, decision: Decision[A]) -> bool:
        return isinstance(decision, Move | NextUnit) and not decision.second

    def imagine(self, view: SideView) -> NavalBattle:
        battle = super().imagine(view)
        for unit in battle.in_play():
            if unit.hidden and unit.side != view.side:
                for observer in battle.terms.rulebook.observers:
                    observer.suppose(battle, unit)
        return battle

    def plans(self, position: NavalBattle, side: int) -> list[Commander]:
        """Of those that would put every unit in the same place, only the first."""
        plans: dict[tuple[tuple[float, float], ...], Commander] = {}
        for doctrine in _DOCTRINES:
            plan = _Plan(doctrine, position.turn, self)
            battle = position.clone()
            Referee(battle, SeededDice(0, 0), [plan, plan]).play_step()
            plans.setdefault(tuple((unit.x, unit.y) for unit in battle.force(side)), plan)
        return list(plans.values())

    def far_enough(self, position: NavalBattle, start: NavalBattle) -> bool:
        """An objective is won or lost only at the end, and waiting looks cheap until then."""
        played = position.player_turn() - start.player_turn()
        return position.terms.objective is None and played >= 2 * _HORIZON

    def value(self, position: NavalBattle, side: int) -> float:
        """What is left of each force, as the captain values it, and the result if there is one."""
        points = position.terms.side_points
        force = float(points[1 - side])
        if position.over:
            outcome = position.outcome()
            kept = [1.0 - outcome.hundredths_lost[s] / max(1, 100 * points[s]) for s in (0, 1)]
            result = {side: _VICTORY, None: 0.0}.get(outcome.winner, -_VICTORY)
            return force * (result + _LOSSES * (kept[side] - kept[1 - side]))
        # Each force is valued as its enemy would, so that the two are measured alike.
        left = [_worth_left(position, 1 - owner) for owner in (side, 1 - side)]
        return force * (left[0] - left[1]) / max(1e-9, left[0] + left[1])

    def doubt(self, position: NavalBattle, side: int) -> float:
        share = _DOUBT_OF_AN_OBJECTIVE
        if position.terms.objective is None:
            share = _DOUBT / max(1, len(position.force(side)))
        return share * float(position.terms.side_points[1 - side])


def _worth_left(position: NavalBattle, judge: int) -> float:
    """That of the judge's enemy, by the measure that decides the battle."""
    assessment, terms = Assessment(position.view(judge), _STANDARD), position.terms
    worth = sum(assessment.of(unit).worth for unit in position.force(1 - judge))
    return worth / max(1, terms.side_points[1 - judge]) if terms.victory_by == SHARE else worth


class _Plan(Commander):
    def __init__(self, doctrine: NavalDoctrine, turn: int, captain: NavalLookAhead) -> None:
        self._now = NavalCaptain(doctrine, captain.policies)
        self._later = captain.standard()
        self._turn = turn

    def answer(self, view: SideView, decision: Decision[A]) -> A:
        moving = isinstance(decision, Move | NextUnit) and not decision.second
        captain = self._now if moving and view.turn() == self._turn else self._later
        return captain.answer(view, decision)
