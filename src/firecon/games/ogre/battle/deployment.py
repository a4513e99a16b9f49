"""Putting the forces on the table."""

from typing import Final

from firecon.core.dice import Purpose, SeededDice
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.battle.walk import ARRIVED, Walk
from firecon.games.ogre.maps.footing import BREAKING_ICE, Footing

_DEPLOYMENT: Final = Purpose("deployment")
_TRIES: Final = 4


class NavalStation:
    """Where a unit starts, and how far either way the seed may move it."""

    def __init__(self, x: float, y: float, footing: Footing, jitter: float) -> None:
        self.x = x
        self.y = y
        self.footing = footing
        self.jitter = jitter


def deploy(battle: NavalBattle, stations: list[NavalStation], dice: SeededDice) -> None:
    for unit in battle.units:
        station = stations[unit.index]
        unit.x, unit.y, unit.footing = station.x, station.y, station.footing
        unit.last_x, unit.last_y, unit.seen_at = station.x, station.y, battle.player_turn()
        if station.jitter > 0.0:
            _jitter(battle, unit, station.jitter, dice)
    for observer in battle.terms.rulebook.observers:
        observer.deployed(battle)


def _jitter(battle: NavalBattle, unit: Unit, jitter: float, dice: SeededDice) -> None:
    """Only to a place that it could move to, and that is like the one that it was given."""
    randomness = dice.randomness(0, _DEPLOYMENT, unit.number)
    for _ in range(_TRIES):
        x, y = (
            unit.x + randomness.between(-jitter, jitter),
            unit.y + randomness.between(-jitter, jitter),
        )
        walk = Walk(battle.terms, battle.terrain, unit.gait, unit.x, unit.y, unit.footing)
        walk.allowance, walk.shuns = 1e6, BREAKING_ICE
        if walk.go(x, y) == ARRIVED and walk.footing is unit.footing:
            unit.x, unit.y = x, y
            return
