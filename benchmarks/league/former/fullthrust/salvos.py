"""When to spend a salvo, and where to put a Fleet Book one."""

from typing import Final

from firecon.core.decisions import Placement
from firecon.core.geometry import length
from firecon.games.fullthrust.battle.defence import able_defences
from firecon.games.fullthrust.battle.rounds import Round
from firecon.games.fullthrust.battle.salvos import PlaceSalvo, Salvo, expected_salvo_hits, seen_at
from firecon.games.fullthrust.battle.ship import Ship
from league.former.fullthrust.plot import Plot
from league.former.fullthrust.predictions import LIKELIHOOD, Prediction
from league.former.fullthrust.valuation import mean_kills

_NEAR_ENOUGH_MU: Final = 14.0


def patience(plot: Plot, ready: Round) -> float:
    """The share of a perfect shot to wait for: less as the battle, or the ship, nears its end."""
    ship = ready.ship
    turns_to_fire = float(sum(ready.magazine.stock)) / float(max(1, len(ship.launchers)))
    time = min(1.0, float(plot.view.turns_left()) / (turns_to_fire + 2.0))
    health = float(ship.hull_left()) / float(ship.design.hull)
    return plot.doctrine.patience * time * health


def lead_salvo(plot: Plot, decision: PlaceSalvo) -> Placement | None:
    """Try a marker on each enemy's expected position, against several ways that all may move."""
    ship = decision.ship
    reach = max([ready.load.range_mu for ready in decision.rounds]) + _NEAR_ENOUGH_MU
    enemies = plot.predictions()
    quarries = [_SalvoTarget(c) for c in enemies if length(c.x - ship.x, c.y - ship.y) < reach]
    choice: Placement | None = None
    most = 0.0
    for option, ready in enumerate(decision.rounds):
        perfect = 0.0
        for quarry in quarries:
            quarry.value = _salvo_value(plot, ready, quarry.prediction)
            perfect = max(perfect, quarry.value)
        for quarry in quarries:
            dx, dy = quarry.prediction.x - ship.x, quarry.prediction.y - ship.y
            scale = min(1.0, ready.load.range_mu / max(length(dx, dy), 1e-6))
            x, y = ship.x + dx * scale, ship.y + dy * scale
            value = _marker_value(x, y, quarries, ship.rulebook.salvo_radius_mu)
            if (
                value > most
                and value >= perfect * patience(plot, ready)
                and decision.bears_on(x, y)
            ):
                choice, most = Placement(option, x, y), value
    return choice


class _SalvoTarget:
    def __init__(self, prediction: Prediction) -> None:
        self.prediction = prediction
        self.value = 0.0
        self.seen_per_mu = seen_at(prediction.ship, 1.0)
        self.ends = prediction.ends()


def _marker_value(x: float, y: float, quarries: list[_SalvoTarget], radius: float) -> float:
    value = 0.0
    for move in range(len(LIKELIHOOD)):
        closest, found = radius, 0.0
        for quarry in quarries:
            end_x, end_y = quarry.ends[move]
            distance = length(end_x - x, end_y - y) * quarry.seen_per_mu
            if distance <= closest:
                closest, found = distance, quarry.value
        value += LIKELIHOOD[move] * found
    return value


def _salvo_value(plot: Plot, ready: Round, prediction: Prediction) -> float:
    """What one more salvo adds, given our markers already near the ship. They share its defence."""
    radius = ready.ship.rulebook.salvo_radius_mu
    placed = 0
    for marker in plot.view.incoming():
        ours = isinstance(marker, Salvo) and marker.ship.side == plot.view.side
        if ours and length(marker.x - prediction.x, marker.y - prediction.y) < radius / 2:
            placed += 1
    prize = plot.prize(prediction.ship)
    before = prize.gain(_damage(ready, placed, prediction.ship)) if placed else 0.0
    return prize.gain(_damage(ready, placed + 1, prediction.ship)) - before


def _damage(ready: Round, salvos: int, target: Ship) -> float:
    kills = min(mean_kills(target.defences) / float(salvos), mean_kills(able_defences(target, 1)))
    hits = expected_salvo_hits(target.rulebook.lock_on, ready.missiles, kills)
    return float(salvos) * hits * ready.load.warhead.mean()
