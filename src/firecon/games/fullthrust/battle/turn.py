"""The turn (FT-SEQ-1), as a list of steps that house rules may amend."""

from typing import Final

from firecon.core.engine.referee import Referee
from firecon.core.events import Result
from firecon.core.state import Step
from firecon.core.victory import POINTS
from firecon.games.fullthrust.battle import events, victory
from firecon.games.fullthrust.battle.damage import settle_damage
from firecon.games.fullthrust.battle.defence import fire_point_defence
from firecon.games.fullthrust.battle.deployment import announce
from firecon.games.fullthrust.battle.fighters.dogfights import fight_dogfights
from firecon.games.fullthrust.battle.fighters.sorties import move_fighters, move_fighters_again
from firecon.games.fullthrust.battle.fire import fire_ships
from firecon.games.fullthrust.battle.initiative import roll_initiative
from firecon.games.fullthrust.battle.missiles.launching import fly_missiles
from firecon.games.fullthrust.battle.movement import move_ships, write_orders
from firecon.games.fullthrust.battle.repairs import control_damage
from firecon.games.fullthrust.battle.salvos import PLACE_SALVOS, place_salvos
from firecon.games.fullthrust.battle.sensors.scans import look_around, use_sensors
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.strikes import find_targets, strike_home
from firecon.games.fullthrust.design.fitting import BAY, MISSILE, SENSORS


def begin_turn(referee: Referee[Battle]) -> None:
    battle = referee.state
    if battle.turn == 1:
        for ship in battle.ships:
            if ship.in_play:
                announce(referee, ship)
        if battle.terms.bogeys:
            look_around(referee)


def end_turn(referee: Referee[Battle]) -> None:
    battle = referee.state
    settle_damage(referee)
    battle.arc_calls = {}
    for ship in battle.in_play():
        for system in ship.systems:
            system.stand_down()
    battle.over = battle.turn >= battle.terms.turns or not _contested(battle)
    if battle.over and referee.listening:
        _announce_result(referee)


def _contested(battle: Battle) -> bool:
    """Missiles and fighters that outlive their fleet play on, unless the totals are the book's."""
    fleets = [side for side in range(battle.sides) if battle.has_ships(side)]
    if len(fleets) != 1 or battle.terms.victory_by == POINTS:
        return len(fleets) > 1
    return any(m.ship.side != fleets[0] and m.could_strike() for m in battle.incoming)


def _announce_result(referee: Referee[Battle]) -> None:
    battle = referee.state
    terms, outcome = battle.terms, battle.outcome()
    for index, state in enumerate(outcome.fates):
        ship = battle.ships[index]
        percent = victory.percent_lost(ship, terms)
        referee.tell(
            events.Scored(ship=ship.name, state=state, percent=percent, points=ship.points)
        )
        for how, fighters, share in (
            ("lost", victory.fighters_lost(ship, battle.incoming), terms.lost_percent),
            ("jumped with", victory.fighters_jumped(ship), terms.jumped_percent),
        ):
            if fighters > 0:
                points = victory.fighter_hundredths(fighters, share, terms) / 100
                referee.tell(
                    events.FightersScored(ship=ship.name, how=how, fighters=fighters, points=points)
                )
    referee.tell(Result.of(outcome, terms.side_names, "FT-VIC-2"))


STEPS: Final = (
    Step("begin", begin_turn),
    Step("orders", write_orders),
    Step("initiative", roll_initiative),
    Step("fighters", move_fighters, BAY),
    Step("missiles", fly_missiles, MISSILE),
    Step(PLACE_SALVOS, place_salvos),
    Step("movement", move_ships),
    Step("sensors", use_sensors, SENSORS),
    Step("second move", move_fighters_again, BAY),
    Step("find targets", find_targets),
    Step("dogfights", fight_dogfights, BAY),
    Step("point defence", fire_point_defence),
    Step("missile attacks", strike_home),
    Step("fire", fire_ships),
    Step("damage control", control_damage),
    Step("end", end_turn),
)
