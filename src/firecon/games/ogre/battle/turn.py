"""One side's part of the turn (OG-TURN-1), as a list of steps that house rules may amend."""

from typing import Final

from firecon.core.engine.referee import Referee
from firecon.core.events import Result
from firecon.core.state import Step
from firecon.games.ogre.battle import events, victory
from firecon.games.ogre.battle.cruise import launch_cruise_missiles
from firecon.games.ogre.battle.fire import fire_weapons
from firecon.games.ogre.battle.mishaps import recover
from firecon.games.ogre.battle.movement import move_gevs_again, move_units
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.design.design import CRUISE_MISSILE, GEV


def begin(referee: Referee[NavalBattle]) -> None:
    battle = referee.state
    if not referee.listening:
        return
    for unit in battle.units if battle.turn == 1 and battle.half() == 0 else []:
        referee.tell(
            events.UnitDeployed(
                unit=unit.name,
                side=battle.terms.side_names[unit.side],
                x=unit.x,
                y=unit.y,
                footing=_setting(battle, unit),
                move=unit.design.move,
                second_move=unit.design.second_move,
                hull=unit.design.hull,
                part=unit.design.body_name(),
                defence=unit.defence(),
                hidden=unit.hidden,
                seen_by=unit.known_to(),
            )
        )
    referee.tell(events.Began(side=battle.terms.side_names[battle.mover()]))


def _setting(battle: NavalBattle, unit: Unit) -> str:
    if not unit.gait.bridge:
        return unit.footing.name
    span = battle.terms.chart.bridges[battle.terms.bridges[unit.index]]
    return "over a river" if span.over_river else "over a stream"


def end(referee: Referee[NavalBattle]) -> None:
    battle = referee.state
    battle.blasts = []
    for unit in battle.force(battle.mover()):
        unit.moved_in_swamp = unit.guarded = False
        unit.swept = []
        for mount in unit.mounts:
            mount.fired = 0
    for observer in battle.terms.rulebook.observers:
        observer.player_turn_ends(referee)
    last = battle.turn >= battle.terms.turns and battle.half() == 1
    battle.over = last or victory.decided(battle.units, battle.terms)
    if battle.over and referee.listening:
        _announce_result(referee)


def _announce_result(referee: Referee[NavalBattle]) -> None:
    battle = referee.state
    terms, outcome = battle.terms, battle.outcome()
    for unit in battle.units:
        state, lost = outcome.fates[unit.index], victory.loss_of(unit) / 100
        referee.tell(
            events.UnitScored(unit=unit.name, state=state, lost=lost, points=unit.design.points)
        )
    objective = terms.objective
    if objective is not None:
        referee.tell(
            events.ObjectiveScored(
                side=terms.side_names[objective.side],
                task="deliver" if objective.deliver else "destroy",
                needed=objective.count,
                achieved=victory.achieved(battle.units, objective),
            )
        )
    referee.tell(Result.of(outcome, terms.side_names, events.VICTORY))


PHASES: Final = (
    Step("begin", begin),
    Step("recovery", recover),
    Step("movement", move_units),
    Step("cruise missiles", launch_cruise_missiles, CRUISE_MISSILE),
    Step("fire", fire_weapons),
    Step("second move", move_gevs_again, GEV),
    Step("end", end),
)
