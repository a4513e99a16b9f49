"""Where ships are expected to go, from their thrust and from how they last moved."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from firecon.core.geometry import heading, length
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.terms import Terms
from firecon.games.fullthrust.captain.doctrine import Doctrine
from firecon.games.fullthrust.captain.motion import Motion, nearest, points_off, size, within
from firecon.games.fullthrust.captain.table_edges import overrun

LIKELIHOOD: Final = [0.4, 0.18, 0.18, 0.12, 0.12]  # of each of a prediction's `ends`

_LONGEST_HABIT: Final = 5  # moves; one that is kept up longer is no surer
_IN_ACTION_MU: Final = 30.0  # further off, ships go no faster


@mypyc_attr(acyclic=True)
class Centre:
    """A fleet's centre of mass, and how that is moving."""

    def __init__(self, ships: list[Ship], terms: Terms) -> None:
        weight = x = y = run_x = run_y = 0.0
        for ship in ships:
            mass, speed, along = float(ship.design.mass), float(ship.velocity), heading(ship.course)
            weight += mass
            x += mass * ship.x
            y += mass * ship.y
            run_x += mass * speed * along.x
            run_y += mass * speed * along.y
        self.x = x / weight if ships else terms.width / 2
        self.y = y / weight if ships else terms.height / 2
        self.run_x = run_x / max(1.0, weight)
        self.run_y = run_y / max(1.0, weight)

    def after(self, moves: float) -> tuple[float, float]:
        return self.x + moves * self.run_x, self.y + moves * self.run_y


def centre_of(ships: list[Ship], terms: Terms, moves: float) -> tuple[float, float]:
    """The ships' centre of mass after some moves straight ahead."""
    return Centre(ships, terms).after(moves)


def usual_speed(range_mu: float, doctrine: Doctrine) -> float:
    """Ships tend to slow down as they near their foes."""
    return doctrine.close_speed + doctrine.chase * min(_IN_ACTION_MU, range_mu)


@mypyc_attr(acyclic=True)
class Prediction:
    """A ship's likeliest move, which ends at `x` and `y`, give or take `doubt_mu`."""

    def __init__(self, ship: Ship, terms: Terms, foes: Centre, doctrine: Doctrine) -> None:
        self.ship = ship
        self._terms = terms
        thrust: i64 = ship.thrust
        velocity: i64 = ship.velocity
        most_turn: i64 = ship.rulebook.movement.most_turn(ship)
        self.most_turn = most_turn
        self.habit = habit = _habit(ship, doctrine)  # the chance that it changes speed as before
        self.faces_foes = faces_foes = _faces_foes(ship, foes, most_turn)

        turn: i64 = ship.last_turn
        if faces_foes:
            along = heading(ship.course)
            x, y = foes.after(doctrine.aim_ahead)
            turn = points_off(along.x, along.y, x - ship.x, y - ship.y)
        slow = usual_speed(length(foes.x - ship.x, foes.y - ship.y), doctrine) - float(velocity)
        mean = habit * float(ship.last_change) + (1.0 - habit) * doctrine.settling * slow
        change = within(max(nearest(mean), -velocity), thrust)
        if velocity > 0 or change != 0:
            turn = within(turn, most_turn)
            change = within(change, max(0, thrust - size(turn)))

        self.end = end = Motion()
        end.steer(ship, turn, change)
        if overrun(end.x, end.y, end.course, end.velocity, thrust, 2, terms) > 0.0:
            turn, change = 0, -min(thrust, velocity)
            end.steer(ship, turn, change)
        self._turn, self._change = turn, change
        self.x, self.y = end.x, end.y
        self.heading_x, self.heading_y = end.heading_x, end.heading_y
        self.next_x, self.next_y = terms.nearest_on_table(
            end.x + end.speed * end.heading_x, end.y + end.speed * end.heading_y
        )
        freedom = doctrine.thrust_doubt * float(thrust)
        freedom += doctrine.speed_doubt * float(velocity * min(2, most_turn))
        self.doubt_mu = (1.0 - habit) * freedom

    def after(self, moves: int) -> tuple[float, float]:
        if moves == 0:
            return self.ship.x, self.ship.y
        run = self.end.speed * float(moves - 1)
        return self._terms.nearest_on_table(
            self.x + run * self.heading_x, self.y + run * self.heading_y
        )

    def ends(self) -> list[tuple[float, float]]:
        """Where it is after one move if it does as expected, brakes, speeds up or swerves."""
        ship, turn, hard = self.ship, within(self._turn, self.most_turn), self.most_turn
        spare = max(0, ship.thrust - size(turn))
        swerving = within(self._change, max(0, ship.thrust - hard))
        other = Motion()
        return [
            (self.x, self.y),
            _end(other, ship, turn, -min(spare, ship.velocity)),
            _end(other, ship, turn, spare),
            _end(other, ship, -hard, swerving),
            _end(other, ship, hard, swerving),
        ]


def _end(motion: Motion, ship: Ship, turn: i64, change: i64) -> tuple[float, float]:
    motion.steer(ship, turn, change)
    return motion.x, motion.y


def _habit(ship: Ship, doctrine: Doctrine) -> float:
    kept_up = float(max(0, min(_LONGEST_HABIT, ship.steady_moves) - 1))
    odds = doctrine.habit + doctrine.habit_growth * kept_up * kept_up
    if ship.velocity == 0:
        odds += doctrine.resting_habit * (1.0 + kept_up * kept_up)
    return odds / (1.0 + odds)


def _faces_foes(ship: Ship, foes: Centre, most_turn: i64) -> bool:
    """Whether its last turn was the one that would have pointed it at them."""
    x, y = foes.after(-1.0)
    run, along = float(ship.velocity), heading(ship.course)
    short = points_off(along.x, along.y, x - ship.x + run * along.x, y - ship.y + run * along.y)
    last_turn: i64 = ship.last_turn
    hard_over = short * last_turn > 0 and size(last_turn) >= most_turn
    unknown = ship.steady_moves == 0 or ship.velocity == 0  # one at rest can pivot at will
    return unknown or size(short) <= 1 or hard_over
