"""Steps 1 and 5 of the turn: writing orders, and carrying them out."""

from firecon.core.engine.referee import Referee
from firecon.games.fullthrust.battle import events
from firecon.games.fullthrust.battle.ftl.events import WarmedUp
from firecon.games.fullthrust.battle.ftl.ships import jump_in, jump_out, run_up
from firecon.games.fullthrust.battle.ship import WITHDRAWN, Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.movement.orders import HOLD, Order, WriteOrder


def awaiting_orders(battle: Battle) -> list[Ship]:
    """A side writes its drones' orders with its ships', for a second turn would betray them."""
    ships = [ship for ship in _under_way(battle) if not (ship.warming and ship.can_jump)]
    if ships and ships[-1].decoy:
        return [ship for side in range(battle.sides) for ship in ships if ship.side == side]
    return ships


def write_orders(referee: Referee[Battle]) -> None:
    battle = referee.state
    ships = awaiting_orders(battle)
    for ship in ships:
        ship.warming = False
        battle.orders[ship.index] = referee.ask(WriteOrder(ship))
        if referee.listening and not ship.decoy:
            _tell_order(referee, ship)
    if referee.listening:
        for ship in battle.ships:
            if ship.decoy and ship in ships:
                _tell_order(referee, ship)


def _tell_order(referee: Referee[Battle], ship: Ship) -> None:
    order = referee.state.orders[ship.index]
    referee.tell(events.Ordered(ship=ship.name, order=order.written(), seen_by=ship.side))


def move_ships(referee: Referee[Battle]) -> None:
    battle = referee.state
    rulebook = battle.terms.rulebook
    jumping: list[Ship] = []
    for ship in _under_way(battle):
        order = battle.orders[ship.index]
        battle.orders[ship.index] = HOLD
        jumps = ship.warming and ship.can_jump
        bends: list[tuple[float, float]] | None = None
        if jumps:
            ship.x, ship.y = run_up(ship)
        else:
            if referee.listening:
                bends = rulebook.movement.bends(ship, order)
            course, velocity = ship.course, ship.velocity
            rulebook.movement.move(ship, order)
            ship.note_move(course, velocity)
            if rulebook.movement_rule:
                battle.tally.rule_acted(rulebook.movement_rule)
        ship.warming = order.jump
        _end_move(referee, ship, "half its velocity" if jumps else order, bends)
        if jumps and ship.in_play:
            jumping.append(ship)
    _bring_escorts(battle)
    if jumping:
        for ship in jump_out(referee, jumping):
            ship.x, ship.y = run_up(ship)
            _end_move(referee, ship, "the other half")
        _bring_escorts(battle)
    for ship in battle.ships:
        if battle.terms.arrivals[ship.index] == battle.turn:
            jump_in(referee, ship)


def _end_move(
    referee: Referee[Battle],
    ship: Ship,
    move: Order | str,
    bends: list[tuple[float, float]] | None = None,
) -> None:
    if not referee.state.terms.on_table(ship.x, ship.y):
        ship.leave_play(WITHDRAWN)  # FT-MOVE-6
    if referee.listening:
        rule = ship.rulebook.movement_rule
        referee.tell(
            events.Moved(
                rule=ship.rulebook.cite(rule) if rule else "FT-MOVE-3",
                ship=ship.name,
                order=move if isinstance(move, str) else move.written(),
                x=ship.x,
                y=ship.y,
                course=ship.course,
                velocity=ship.velocity,
                bends=tuple(bends or []),
                withdrawn=not ship.in_play,
            )
        )
        if ship.warming and ship.in_play:
            referee.tell(WarmedUp(ship=ship.name))


def _bring_escorts(battle: Battle) -> None:
    for marker in battle.incoming:
        marker.follow(battle.ships)


def _under_way(battle: Battle) -> list[Ship]:
    return [s for s in battle.ships if s.in_play and (not s.decoy or battle.is_drone(s))]
