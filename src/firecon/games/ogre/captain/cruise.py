"""Aiming cruise missiles."""

from typing import Final

from firecon.games.ogre.battle.blast import GROUND_ZERO, blast_column, ring_of
from firecon.games.ogre.battle.cruise import LaunchCruiseMissile, Route
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.captain.orders import most_wanted
from firecon.games.ogre.captain.plot import NavalPlot

_LAST_TURNS: Final = 2  # in which it no longer waits for a shorter flight


def aim_missile(plot: NavalPlot, decision: LaunchCruiseMissile) -> Route:
    return best_aim(plot, decision.launcher, decision)


def best_aim(plot: NavalPlot, launcher: Unit, decision: LaunchCruiseMissile | None) -> Route:
    """Straight at the enemy whose neighbourhood is worth most, if now is the time."""
    enemies, friends, doctrine = plot.view.enemies(), plot.view.force(), plot.doctrine
    surfaced = launcher.gait.submarine and not launcher.footing.submerged
    furthest = 1e9 if surfaced or not _can_wait(plot, launcher, enemies) else doctrine.cruise_range
    best: Route = []
    most = plot.least_for_a_round(doctrine.cruise_strength)
    for enemy in most_wanted(plot, launcher, enemies):
        if launcher.range_to(enemy) > furthest:
            continue
        route = [(enemy.x, enemy.y)]
        value = _blast_value(plot, enemies, enemy)
        value -= doctrine.friends_in_blast * _blast_value(plot, friends, enemy)
        if value > most and (decision is None or decision.refusal(route) is None):
            best, most = route, value
    return best


def _can_wait(plot: NavalPlot, launcher: Unit, enemies: list[Unit]) -> bool:
    """OG-CM-2: a long flight is easier to shoot down. But the launcher may not last."""
    guarded = False
    for enemy in enemies:
        for battery in enemy.batteries:
            if battery.shots > 0 and battery.weapon.cruise_missile and not launcher.hidden:
                return False
            guarded = guarded or (battery.weapon.intercepts_on > 0 and not enemy.footing.submerged)
        if launcher.range_to(enemy) <= enemy.reach + float(enemy.speed()) and not launcher.hidden:
            return False
    return guarded and launcher.speed() > 0 and plot.view.turns_left() >= _LAST_TURNS


def _blast_value(plot: NavalPlot, units: list[Unit], aim: Unit) -> float:
    terms, value = plot.terms, 0.0
    for unit in units:
        ring = ring_of(terms, unit, aim.x, aim.y)
        chance = (
            1.0 if ring == GROUND_ZERO else terms.combat.destroys[blast_column(terms, unit, ring)]
        )
        value += chance * plot.assessment().of(unit).worth if chance > 0.0 else 0.0
    return value
