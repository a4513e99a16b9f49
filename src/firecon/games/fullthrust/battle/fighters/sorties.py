"""Launching, moving and landing fighters, in steps 3 and 5 (FT-FTR-1, FT-FTR-6, FT-FTR-7)."""

from typing import Final

from firecon.core.decisions import Place, Placement
from firecon.core.dice import Purpose, Randomness
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE, course_x, course_y
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.battle.alternating import alternately
from firecon.games.fullthrust.battle.fighters import events
from firecon.games.fullthrust.battle.fighters.group import FighterGroup, groups_among
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import NOBODY, System

MOVE_GROUP: Final = "move fighters"
SECOND_MOVE: Final = "second move"
FLY: Final = 0

_REARM: Final = Purpose("rearming fighters")
_NEVER: Final = 1_000_000


class MoveGroup(Place):
    """Option 0 flies to the point. The next escort each of `ships`, and the last may be to land.

    Those ignore the point. None leaves the group as it is: aboard, on escort or where it is.
    """

    def __init__(self, topic: str, battle: Battle, group: FighterGroup, reach_mu: float) -> None:
        super().__init__(topic, group.ship.side, group.ship.unit)
        self.group = group
        self.reach_mu = reach_mu
        self.terms = battle.terms
        self.ships = [ship for ship in battle.fleet(self.side) if self.reaches(ship.x, ship.y)]
        self.launching = False
        self.can_land = False
        self.yet_to_move: list[FighterGroup] = []  # in this step, of every side

    def question(self) -> str:
        if self.launching:
            return f"Does {self.group.name()} launch, and where to?"
        cost = " A second move costs 1 endurance." if self.topic == SECOND_MOVE else ""
        return f"Where does {self.group.name()} go?{cost}"

    def option_names(self) -> list[str]:
        escorts = [f"escort {ship.name}" for ship in self.ships]
        return ["fly", *escorts, *(["land"] if self.can_land else [])]

    def reaches(self, x: float, y: float) -> bool:
        return self.group.distance_to(x, y) <= self.reach_mu + TOLERANCE

    def escort(self, ship: Ship) -> Placement:
        return Placement(1 + self.ships.index(ship), ship.x, ship.y)

    def land(self) -> Placement:
        return Placement(1 + len(self.ships), self.group.ship.x, self.group.ship.y)

    def refusal(self, answer: Placement | None) -> IllegalAnswerError | None:
        if answer is None:
            return None
        if not 0 <= answer.option <= len(self.ships) + int(self.can_land):
            return IllegalAnswerError(f"The choices are {self.option_names()}.", "FT-FTR-6")
        if answer.option == FLY and not self.reaches(answer.x, answer.y):
            return IllegalAnswerError(f"The group can go {self.reach_mu:g} MU.", "FT-FTR-1")
        if answer.option == FLY and not self.terms.on_table(answer.x, answer.y):
            return IllegalAnswerError("Fighters stay on the table.", "FT-FTR-1")
        return None

    def at_random(self, randomness: Randomness) -> Placement | None:
        course, distance = randomness.below(12), randomness.between(0.0, self.reach_mu)
        x, y = (
            self.group.x + distance * course_x(course),
            self.group.y + distance * course_y(course),
        )
        x, y = self.terms.nearest_on_table(x, y)
        return (
            Placement(randomness.below(len(self.option_names())), x, y)
            if randomness.below(4)
            else None
        )


def ready_bays(ship: Ship, turn: int) -> list[System]:
    return [bay for bay in ship.bays if bay.ready_on <= turn and any(n > 0 for n in bay.stock)]


def move_fighters(referee: Referee[Battle]) -> None:
    """Sides alternate by group, the loser of the initiative first, and new launches first."""
    battle = referee.state
    flying = _in_turn(battle, groups_among(battle.incoming))
    aboard = [
        FighterGroup(ship, bay, bay.stock[0], ship.x, ship.y)
        for ship in battle.in_play()
        if _deck_steady(battle, ship)
        for bay in ready_bays(ship, battle.turn)
    ]
    launched: list[Ship] = []
    for group in _in_turn(battle, aboard):
        tables, ship = group.tables, group.ship
        most = tables.carrier_launches if ship.design.carrier else tables.launches
        if launched.count(ship) < most and _launch(referee, group, flying):
            launched.append(ship)

    landed: list[Ship] = []
    for place, group in enumerate(flying):
        ship = group.ship
        decision = MoveGroup(MOVE_GROUP, battle, group, group.tables.move_mu)
        decision.yet_to_move = flying[place + 1 :]
        deck_free = group.source.works() and landed.count(ship) < group.tables.landings
        decision.can_land = deck_free and ship in decision.ships and _deck_steady(battle, ship)
        _move(referee, decision, referee.ask(decision))
        if group.gone:
            landed.append(ship)
            battle.clear_markers()


def move_fighters_again(referee: Referee[Battle]) -> None:
    battle = referee.state
    flying = _in_turn(battle, groups_among(battle.incoming))
    for place, group in enumerate(flying):
        if group.endurance > 0 and not group.in_contact(battle.incoming):
            decision = MoveGroup(SECOND_MOVE, battle, group, group.tables.second_move_mu)
            decision.yet_to_move = flying[place + 1 :]
            placement = referee.ask(decision)
            group.endurance -= 0 if placement is None else 1
            _move(referee, decision, placement)


def _in_turn(battle: Battle, groups: list[FighterGroup]) -> list[FighterGroup]:
    if not groups:
        return groups
    sides = battle.initiative[::-1]
    return alternately([[group for group in groups if group.ship.side == side] for side in sides])


def _deck_steady(battle: Battle, ship: Ship) -> bool:
    return battle.orders[ship.index].holds() and not ship.warming


def _launch(referee: Referee[Battle], group: FighterGroup, flying: list[FighterGroup]) -> bool:
    decision = MoveGroup(MOVE_GROUP, referee.state, group, group.tables.move_mu / 2)
    decision.launching, decision.yet_to_move = True, flying
    placement = referee.ask(decision)
    if placement is not None:
        group.source.stock[0] = 0
        referee.state.incoming.append(group)
        _move(referee, decision, placement)
    return placement is not None


def _move(referee: Referee[Battle], decision: MoveGroup, placement: Placement | None) -> None:
    if placement is None:
        return
    group = decision.group
    if placement.option > len(decision.ships):
        _land(referee, group)
        return
    ship = None if placement.option == FLY else decision.ships[placement.option - 1]
    x, y = (placement.x, placement.y) if ship is None else (ship.x, ship.y)
    distance = group.distance_to(x, y)
    group.x, group.y = x, y
    group.escorting = NOBODY if ship is None else ship.index
    if referee.listening:
        verb = "makes a second move of" if decision.topic == SECOND_MOVE else "flies"
        referee.tell(
            events.FightersMoved(
                rule="FT-FTR-6" if decision.launching else "FT-FTR-1",
                group=group.name(),
                verb="launches, and flies" if decision.launching else verb,
                distance=distance,
                fighters=group.left(),
                edge=group.edge(),
                endurance=group.endurance,
                x=group.x,
                y=group.y,
                escorting=None if ship is None else ship.name,
            )
        )


def _land(referee: Referee[Battle], group: FighterGroup) -> None:
    bay = group.source
    face = referee.hand(_REARM, group.ship.unit, bay.code).roll()
    wait = group.tables.rearm_turns[face - 1]
    bay.stock[0], bay.balked = group.left(), False
    bay.ready_on = referee.state.turn + wait if wait > 0 else _NEVER
    group.gone = True
    if referee.listening:
        ready_on = bay.ready_on if wait > 0 else None
        referee.tell(
            events.FightersLanded(
                group=group.name(), fighters=group.left(), ready_on=ready_on, dice=(face,)
            )
        )
