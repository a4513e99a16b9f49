"""Ships that leave or arrive by FTL (FT-FTL-1 to FT-FTL-3)."""

from typing import Final

from firecon.core.engine.referee import Referee
from firecon.core.geometry import course_x, course_y
from firecon.games.fullthrust.battle.damage import Blow
from firecon.games.fullthrust.battle.deployment import announce
from firecon.games.fullthrust.battle.ftl.jump import EXPLODES, MISHAP, SCORCHED, STAYS, Jump
from firecon.games.fullthrust.battle.ship import JUMPED, Ship
from firecon.games.fullthrust.battle.state import Battle

_ITSELF: Final = 0


def run_up(ship: Ship) -> tuple[float, float]:
    """Where it vanishes: half its velocity, straight ahead."""
    half = float(ship.velocity) / 2.0
    return ship.x + half * course_x(ship.course), ship.y + half * course_y(ship.course)


def jump_out(referee: Referee[Battle], ships: list[Ship]) -> list[Ship]:
    """Return those that fail to jump. They all go at once, so each is a danger to the others."""
    jumps = [Jump(referee, ship.name, ship, _ITSELF, ship.x, ship.y) for ship in ships]
    near = [jump.ships_near() for jump in jumps]
    for number, ship in enumerate(ships):
        if ship.in_play:
            _exit(referee, ship, jumps[number], [s for s in near[number] if s is not ship])
    return [ship for ship in ships if ship.in_play]


def _exit(referee: Referee[Battle], ship: Ship, jump: Jump, bystanders: list[Ship]) -> None:
    tables = ship.rulebook.tables.jumps
    result = jump.exit(bystanders)
    if result == SCORCHED:
        jump.harm(ship, tables.exit_damage)
    elif result == EXPLODES:
        blow = Blow(referee, ship.side, ship)
        blow.land(MISHAP, 0, tables.blast.mode, past_armour=ship.hull_left())
        blow.finish()
    if result != STAYS and ship.in_play:
        ship.leave_play(JUMPED)
    referee.state.clear_markers()


def jump_in(referee: Referee[Battle], ship: Ship) -> None:
    if ship.decoy:  # a drone has no drive of its own to go wrong
        ship.enter_play()
        announce(referee, ship)
        return
    tables = ship.rulebook.tables.jumps
    jump = Jump(referee, ship.name, ship, _ITSELF, ship.x, ship.y)
    jump.scatter()
    bystanders = jump.ships_near()
    ship.x, ship.y = jump.x, jump.y
    ship.enter_play()
    announce(referee, ship)
    if bystanders:
        jump.harm(ship, tables.entry_damage, tables.entry_multiplier_on)
        jump.blast(bystanders)
        referee.state.clear_markers()
