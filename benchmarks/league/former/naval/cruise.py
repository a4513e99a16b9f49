"""Aiming cruise missiles."""

from typing import Final

from firecon.games.ogre.battle.blast import GROUND_ZERO, blast_column, ring_of
from firecon.games.ogre.battle.cruise import LaunchCruiseMissile, Route
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.unit import Unit
from league.former.naval.plot import NavalPlot
from league.former.naval.valuation import kill_value

_WORTH_A_MISSILE: Final = 100.0  # as an attack strength, for the captain's thrift
_FRIENDS: Final = 2.0  # a friend's loss, against an enemy's


def aim_missile(plot: NavalPlot, decision: LaunchCruiseMissile) -> Route:
    """Straight at the enemy whose neighbourhood is worth most."""
    enemies, friends = plot.view.enemies(), plot.view.force()
    best: Route = []
    most = plot.least_for_a_round(_WORTH_A_MISSILE)
    for enemy in enemies:
        route = [(enemy.x, enemy.y)]
        value = _blast_value(plot.terms, enemies, enemy) - _FRIENDS * _blast_value(
            plot.terms, friends, enemy
        )
        if value > most and decision.refusal(route) is None:
            best, most = route, value
    return best


def _blast_value(terms: NavalTerms, units: list[Unit], aim: Unit) -> float:
    value = 0.0
    for unit in units:
        ring = ring_of(terms, unit, aim.x, aim.y)
        chance = (
            1.0 if ring == GROUND_ZERO else terms.combat.destroys[blast_column(terms, unit, ring)]
        )
        value += chance * kill_value(terms, unit)
    return value
