"""The best place from which to fight an enemy that hardly moves.

Range bands have edges. A squadron just inside one ship's band may be outside all of its friends'.
"""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from firecon.core.geometry import length, rotated
from firecon.games.fullthrust.captain.armament import ExpectedFire
from firecon.games.fullthrust.captain.helm.forecast import Enemy, FleetForecast
from firecon.games.fullthrust.captain.helm.squadrons import Squadron

_TARGETS: Final = 3  # the nearest, round which places are tried
_WIDEST: Final = 2  # clock points to either side of the direct approach
_STEP: Final = 0.8  # an edge is where its damage falls to less than this share
_ROOM_MU: Final = 2.0  # from the table's edge


@mypyc_attr(acyclic=True)
class Vantage:
    def __init__(self, x: float, y: float, gain: float) -> None:
        self.x = x
        self.y = y
        self.gain = gain  # in points a turn, over fighting in the thick of them


def best_vantage(
    forecast: FleetForecast, squadron: Squadron, enemies: list[Enemy], loss: float, plain: float
) -> Vantage | None:
    """`plain` is a turn's balance of points at the best range, and `loss` the cost of damage."""
    doctrine, terms, leader = forecast.doctrine, forecast.plot.terms, squadron.leader
    best: Vantage | None = None
    most = 0.0
    for target in _nearest(enemies, leader.x, leader.y):
        end = target.end
        apart = length(leader.x - end.x, leader.y - end.y) + 1e-6
        inside_mu = doctrine.vantage_inside_mu + doctrine.vantage_doubt * target.prediction.doubt_mu
        for edge_mu in _edges(squadron, target):
            range_mu = max(edge_mu / 2.0, edge_mu - inside_mu)
            given = target.per_point * _damage_given(squadron, target, range_mu)
            scale = range_mu / apart
            for points in range(-_WIDEST, _WIDEST + 1):
                dx, dy = rotated((leader.x - end.x) * scale, (leader.y - end.y) * scale, points)
                x, y = end.x + dx, end.y + dy
                gain = given - loss * _damage_taken(squadron, x, y) - plain
                merit = gain / (length(x - leader.x, y - leader.y) + doctrine.vantage_far_mu)
                room = min(min(x, terms.width - x), min(y, terms.height - y))
                if merit > most and room > _ROOM_MU:
                    best, most = Vantage(x, y, gain), merit
    return best


def _nearest(enemies: list[Enemy], x: float, y: float) -> list[Enemy]:
    if len(enemies) <= _TARGETS:
        return enemies
    ranked = sorted([(length(e.end.x - x, e.end.y - y), n) for n, e in enumerate(enemies)])
    return [enemies[place] for _, place in ranked[:_TARGETS]]


def _edges(squadron: Squadron, target: Enemy) -> list[float]:
    """The ranges beyond which the leader's fire at a ship falls sharply."""
    fire = (
        next(m for m in squadron.members if m.ship is squadron.leader).pairings[target.place].given
    )
    edges: list[float] = []
    for gun in squadron.leader.guns:
        attack = gun.attack()
        for band in range(len(attack.dice)):
            edge_mu = float(band + 1) * attack.band_mu * fire.band_scale()
            if edge_mu not in edges and _falls_at(fire, edge_mu):
                edges.append(edge_mu)
    return edges


def _falls_at(fire: ExpectedFire, range_mu: float) -> bool:
    return fire.best_damage(range_mu + 1.0, 0) < _STEP * fire.best_damage(
        max(0.0, range_mu - 1.0), 0
    )


def _damage_given(squadron: Squadron, target: Enemy, range_mu: float) -> float:
    damage = 0.0
    for member in squadron.members:
        damage += member.pairings[target.place].given.best_damage(range_mu, target.blur)
    return damage


def _damage_taken(squadron: Squadron, x: float, y: float) -> float:
    damage = 0.0
    for pairing in squadron.victim.pairings:
        enemy = pairing.enemy
        blur: i64 = max(1, enemy.blur)  # for our own ships cannot all be on one spot
        damage += pairing.taken.best_damage(length(enemy.end.x - x, enemy.end.y - y), blur)
    return damage
