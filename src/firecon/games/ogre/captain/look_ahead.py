"""The naval `look-ahead` captain: the plans that it tries, and what it makes of them."""

from functools import partial
from typing import Final

from firecon.core.decisions import Decision
from firecon.core.engine.look_ahead import A, LookAhead
from firecon.core.engine.referee import Commander
from firecon.core.state import SideView
from firecon.core.victory import POINTS, loss_weights
from firecon.games.ogre.battle.courses import MOVE, Course, Move
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.captain.doctrine import DOCTRINES, NavalDoctrine
from firecon.games.ogre.captain.helm import steer
from firecon.games.ogre.captain.plot import NavalPlot
from firecon.games.ogre.captain.policies import NavalCaptain

_STANDARD: Final = DOCTRINES["balanced"]
_BREAK_OFF: Final = NavalDoctrine(caution=6.0, pull=0.002)
_DOCTRINES: Final = (_STANDARD, DOCTRINES["close"], DOCTRINES["stand-off"], _BREAK_OFF)

_HORIZON: Final = 2  # of its own turns, each with the enemy's reply
_FIREPOWER: Final = 0.5  # points, for each point of attack
_VICTORY: Final = 200.0  # points


class NavalLookAhead(LookAhead[NavalBattle]):
    """A plan is a doctrine for this turn's move. After that, the force fights as usual."""

    heats = (4, 4, 2)

    def standard(self) -> Commander:
        return NavalCaptain(_STANDARD, self.policies)

    def is_planned(self, decision: Decision[A]) -> bool:
        return isinstance(decision, Move) and not decision.second

    def imagine(self, view: SideView) -> NavalBattle:
        battle = super().imagine(view)
        for unit in battle.in_play():
            if unit.hidden and unit.side != view.side:
                for observer in battle.terms.rulebook.observers:
                    observer.suppose(battle, unit)
        return battle

    def plans(self, position: NavalBattle, side: int) -> list[Commander]:
        return [
            NavalCaptain(
                _STANDARD, self.policies | {MOVE: partial(_steer_by, doctrine, position.turn)}
            )
            for doctrine in _DOCTRINES
        ]

    def far_enough(self, position: NavalBattle, start: NavalBattle) -> bool:
        """An objective is won or lost only at the end, and waiting looks cheap until then."""
        played = position.player_turn() - start.player_turn()
        return position.terms.objective is None and played >= 2 * _HORIZON

    def value(self, position: NavalBattle, side: int) -> float:
        outcome, terms = position.outcome(), position.terms
        by = terms.victory_by if terms.objective is None else POINTS
        weight, lost = loss_weights(by, terms.side_points, side)[1 - side], outcome.hundredths_lost
        lead = (weight * lost[1 - side] - lost[side]) / 100
        if position.over:
            return lead + {side: _VICTORY, None: 0.0}.get(outcome.winner, -_VICTORY)
        power = sum(unit.power if unit.side == side else -unit.power for unit in position.in_play())
        return lead + _FIREPOWER * power

    def doubt(self, position: NavalBattle, side: int) -> float:
        """Much of a whole battle is luck, so one more win in the trials is not enough."""
        return 0.0 if position.terms.objective is None else 3 * _VICTORY


def _steer_by(doctrine: NavalDoctrine, turn: int, plot: NavalPlot, decision: Move) -> Course:
    now = plot.view.turn() == turn and not decision.second
    return steer(NavalPlot(plot.view, doctrine) if now else plot, decision)
