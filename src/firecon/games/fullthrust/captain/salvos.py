"""When to spend a salvo, and where to put a Fleet Book one."""

from typing import Final

from firecon.core.decisions import Placement
from firecon.core.dice import Purpose
from firecon.core.geometry import length
from firecon.games.fullthrust.battle.defence import able_defences
from firecon.games.fullthrust.battle.rounds import Round
from firecon.games.fullthrust.battle.salvos import PlaceSalvo, Salvo, expected_salvo_hits, seen_at
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.predictions import Prediction
from firecon.games.fullthrust.captain.valuation import mean_kills

_NEAR_ENOUGH_MU: Final = 14.0
_MIXING: Final = Purpose("mixing its markers")
_AIMED_AT: Final = 2  # the most ships that markers are tried on


def patience(plot: Plot, ready: Round) -> float:
    """The share of a perfect shot that a volley waits for."""
    return plot.doctrine.patience * _leisure(plot, ready)


def _leisure(plot: Plot, ready: Round) -> float:
    """From 1 down to 0, as the battle or the ship nears its end."""
    ship = ready.ship
    turns_to_fire = float(sum(ready.magazine.stock)) / float(max(1, len(ship.launchers)))
    time = min(1.0, float(plot.view.turns_left()) / (turns_to_fire + 2.0))
    return time * float(ship.hull_left()) / float(ship.design.hull)


class _Find:
    """A ship at the end of one of its moves, and the salvos that would find it there."""

    def __init__(self, ship: Ship, x: float, y: float) -> None:
        self.ship = ship
        self.x = x
        self.y = y
        self.seen_per_mu = seen_at(ship, 1.0)
        self.salvos = 0
        self.value = 0.0  # of one more


class _EnemyMove:
    """One way that the enemy's ships may all move."""

    def __init__(self, chance: float, radius_mu: float) -> None:
        self.chance = chance
        self.finds: list[_Find] = []
        self._radius_mu = radius_mu

    def found_from(self, x: float, y: float) -> _Find | None:
        closest, found = self._radius_mu, None
        for find in self.finds:
            distance = length(find.x - x, find.y - y) * find.seen_per_mu
            if distance <= closest:
                closest, found = distance, find
        return found


def lead_salvo(plot: Plot, decision: PlaceSalvo) -> Placement | None:
    """Try markers on and between the best targets' likely ends, against each way they may move."""
    ship, doctrine = decision.ship, plot.doctrine
    reach = max([ready.load.range_mu for ready in decision.rounds]) + _NEAR_ENOUGH_MU
    near = [p for p in plot.predictions_by_position() if length(p.x - ship.x, p.y - ship.y) < reach]
    if not near:
        return None
    habit = sum([prediction.habit for prediction in near], 0.0) / float(len(near))
    moves = _moves(plot, near, habit)
    randomness = plot.dice.randomness(
        plot.turn, _MIXING, 1000 * ship.unit + decision.launcher.index
    )
    choice: Placement | None = None
    most = 0.0
    for option, ready in enumerate(decision.rounds):
        values = [_price(plot, ready, moves, place) for place in range(len(near))]
        option_choice, value, attainable = None, 0.0, 0.0
        for aim_x, aim_y in _aims(ship, ready, moves, values):
            in_reach = _marker_value(moves, aim_x, aim_y)
            attainable = max(attainable, in_reach)
            x, y, short = _within_range(ship, ready, aim_x, aim_y)
            # A ship at the very end of a salvo's reach may be drawing its fire.
            baited = min(1.0, doctrine.long_shot * (1.0 - habit) * short)
            merit = _marker_value(moves, x, y) * (1.0 - baited) if short > 0.0 else in_reach
            merit *= 1.0 + randomness.between(0.0, doctrine.marker_mixing)
            if merit > value and decision.bears_on(x, y):
                option_choice, value = Placement(option, x, y), merit
        least = attainable * min(1.0, doctrine.salvo_patience) * _leisure(plot, ready)
        if value > most and value >= least:
            choice, most = option_choice, value
    return choice


def _within_range(ship: Ship, ready: Round, x: float, y: float) -> tuple[float, float, float]:
    """The nearest place for a marker, and the share of a salvo's radius by which it falls short."""
    dx, dy = x - ship.x, y - ship.y
    distance = max(length(dx, dy), 1e-6)
    share = min(1.0, ready.load.range_mu / distance)
    short = distance * (1.0 - share) / max(1.0, ship.rulebook.salvo_radius_mu)
    return ship.x + dx * share, ship.y + dy * share, short


def _marker_value(moves: list[_EnemyMove], x: float, y: float) -> float:
    value = 0.0
    for move in moves:
        found = move.found_from(x, y)
        value += 0.0 if found is None else move.chance * found.value
    return value


def _moves(plot: Plot, predictions: list[Prediction], habit: float) -> list[_EnemyMove]:
    doctrine = plot.doctrine
    radial, swerve = doctrine.surging * (1.0 - habit), doctrine.swerving * (1.0 - habit)
    total, radius = 1.0 + 2.0 * (radial + swerve), plot.terms.rulebook.salvo_radius_mu
    moves = [_EnemyMove(odds / total, radius) for odds in (1.0, radial, radial, swerve, swerve)]
    for prediction in predictions:
        for number, end in enumerate(prediction.ends()):
            moves[number].finds.append(_Find(prediction.ship, end[0], end[1]))
    for marker in plot.view.incoming():
        if isinstance(marker, Salvo) and marker.ship.side == plot.view.side:
            for move in moves:
                found = move.found_from(marker.x, marker.y)
                if found is not None:
                    found.salvos += 1
    return moves


def _price(plot: Plot, ready: Round, moves: list[_EnemyMove], place: int) -> float:
    """Set what one more salvo would add on one ship, and return the most that it could."""
    ship = moves[0].finds[place].ship
    prize, most = plot.prize(ship), 0.0
    salvos, value = -1, 0.0
    for move in moves:
        find = move.finds[place]
        if find.salvos != salvos:
            salvos = find.salvos
            before = prize.gain(_damage(ready, salvos, ship)) if salvos else 0.0
            value = prize.gain(_damage(ready, salvos + 1, ship)) - before
        find.value = value * plot.priority(ready.ship, ship)
        most = max(most, find.value)
    return most


def _aims(
    ship: Ship, ready: Round, moves: list[_EnemyMove], values: list[float]
) -> list[tuple[float, float]]:
    usual, reach = moves[0].finds, ready.load.range_mu
    beyond = [max(0.0, length(find.x - ship.x, find.y - ship.y) - reach) for find in usual]
    ranked = sorted([(-value / (1.0 + beyond[n]), n) for n, value in enumerate(values)])
    aims: list[tuple[float, float]] = []
    for _, place in ranked[:_AIMED_AT]:
        first = usual[place]
        aims.append((first.x, first.y))
        for move in moves[1:]:
            find = move.finds[place]
            aims.append(((first.x + find.x) / 2.0, (first.y + find.y) / 2.0))
            if length(first.x - find.x, first.y - find.y) > ship.rulebook.salvo_radius_mu:
                aims.append((find.x, find.y))
    return aims


def _damage(ready: Round, salvos: int, target: Ship) -> float:
    """Salvos that find one ship share its defence."""
    kills = min(mean_kills(target.defences) / float(salvos), mean_kills(able_defences(target, 1)))
    hits = expected_salvo_hits(target.rulebook.lock_on, ready.missiles, kills)
    return float(salvos) * hits * ready.load.warhead.mean()
