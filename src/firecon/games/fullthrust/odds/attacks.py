"""Exact odds, from the same profiles and hooks that battles use."""

from collections.abc import Mapping, Sequence

from firecon.core.odds import Chances, Odds
from firecon.core.scoring import Die
from firecon.core.validation.forms import validate
from firecon.core.validation.origins import Origin
from firecon.games.fullthrust.arcs import FORE
from firecon.games.fullthrust.attack import Attack, Warhead
from firecon.games.fullthrust.battle.defence import able_defences
from firecon.games.fullthrust.battle.salvos import lock_on_hits
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.design.blueprint import MOST_MASS, Blueprint
from firecon.games.fullthrust.odds.ship_fire import ShipFire
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.building import build


def mock_up(
    rulebook: Rulebook,
    systems: Sequence[Mapping[str, object]],
    keys: Mapping[str, int] | None = None,
    side: int = 1,
) -> Ship:
    """A ship with just these systems, which is all that an odds question needs."""
    fitted = [system for system in systems if system.get("count", 1)]
    written = {"mass": MOST_MASS, "hull": 1, "thrust": 0, "systems": fitted, **(keys or {})}
    blueprint = validate(Blueprint, written).came_from(Origin(""))
    return Ship(side, side, side, blueprint.name, build(blueprint, rulebook), rulebook)


def shot_odds(shooter: Ship, target: Ship, range_mu: float) -> Odds:
    """The damage that a ship's guns roll at a target dead ahead."""
    shots = ShipFire(shooter, target, FORE).shots(range_mu)
    each = (attack_chances(shot.attack, shot.band, target.screen) for shot in shots)
    return sum(each, Chances.certain(0)).odds()


def salvo_odds(target: Ship) -> Odds:
    """FT-SM-4, FT-SM-5: a standard salvo that has found a ship, which fires all its defences."""
    tables = target.rulebook.tables
    kills = kill_chances([weapon.defence().die for weapon in able_defences(target, 1)])
    hits = salvo_hits(tables.lock_on, tables.launcher.missiles, kills)
    return hits.each_scoring(warhead_chances(tables.loads[0].warhead)).odds()


def salvo_hits(lock_on: Die, missiles: int, kills: Chances) -> Chances:
    return Chances.mixed(
        (1 / 6, kills.taken_from(lock_on_hits(locked_on, missiles, 0)))
        for locked_on in lock_on.scores
    )


def kill_chances(dice: list[Die]) -> Chances:
    each = {die: Chances.of_die(die) for die in dict.fromkeys(dice)}
    return sum((each[die] for die in dice), Chances.certain(0))


def warhead_chances(warhead: Warhead) -> Chances:
    return Chances.of_die(warhead.die).times(warhead.dice)


def attack_chances(attack: Attack, band: int, screen: int) -> Chances:
    """The damage that one gun rolls."""
    rolled = Chances.of_die(attack.die(screen)).times(attack.dice[band])
    return rolled.if_made(attack.hit_chance(band))
