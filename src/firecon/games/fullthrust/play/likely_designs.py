"""A ship that fits all that a side knows of a contact, and is as weak or strong as it may be."""

from dataclasses import dataclass
from typing import Any

from firecon.core.validation.forms import validate
from firecon.games.fullthrust.battle.guesswork import beams_for
from firecon.games.fullthrust.battle.knowledge import DRIVES, MASS, SYSTEMS
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.design.fitting import SCREEN, Design
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.building import build

# What each figure is multiplied by at strength 1, and divided by at -1.
_ESCORT_MASS, _CRUISER_MASS, _CAPITAL_MASS = 2.0, 1.5, 1.3
_ARMS = 1.8
_HULL = 1.25

_USUAL_HULL, _USUAL_ARMS = 0.32, 1.25  # for its mass
_WEAPONS_LOST = (0.0, 0.17, 0.44, 0.72)  # FT-THR-1: the mean share, by rows of hull lost


@dataclass(frozen=True)
class Launched:
    """What a contact has been seen to put on the table."""

    groups: int = 0
    missiles: int = 0


def likely_design(seen: Ship, level: int, hits: int, strength: float, launched: Launched) -> Design:
    """`seen` is the side's stand-in, and `strength` runs from -1 to 1."""
    known, sensors = seen.design, seen.rulebook.tables.sensors
    if level >= SYSTEMS:
        return known
    spread = _ESCORT_MASS if known.mass <= sensors.escort_mass else _CRUISER_MASS
    spread = _CAPITAL_MASS if known.mass > sensors.cruiser_mass else spread
    mass = known.mass if level >= MASS else round(known.mass * spread**strength)
    screens = sum(fitting.role == SCREEN for fitting in known.fittings)
    keys = {"thrust": known.thrust, "advanced_drive": known.advanced_drive}
    # One that has outlasted the guess at its hull must have some left.
    hull = max(round(mass * _USUAL_HULL * _HULL**strength), hits + 1)
    if strength > 0:
        hull = max(hull, round(hits * (1 + strength)))
    arms = mass * _USUAL_ARMS * _ARMS**strength / (5 if known.civilian else 1)
    systems = beams_for(round(arms), screens if level >= DRIVES or strength > 0 else 0)
    more = {"fighter-bay": launched.groups, "missile": launched.missiles}
    systems += [{"type": kind, "count": count} for kind, count in more.items() if count]
    return _built(seen.rulebook, mass=mass, hull=hull, systems=systems, **keys)


def warship(rulebook: Rulebook, mass: int) -> Design:
    systems = beams_for(round(mass * _USUAL_ARMS), 0)
    return _built(rulebook, mass=mass, hull=round(mass * _USUAL_HULL), thrust=4, systems=systems)


def mark_damage(ship: Ship, hits: int, strength: float) -> None:
    """Every side saw the hits rolled, but not what the threshold checks then cost."""
    design = ship.design
    ship.hits_taken = hits
    ship.armour = max(0, design.armour - hits)
    ship.damage = max(0, min(design.hull - 1, hits - design.armour))
    share = _WEAPONS_LOST[min(ship.rows_lost(), len(_WEAPONS_LOST) - 1)] * (1 - strength)
    weapons = [*ship.guns, *ship.launchers, *ship.missiles]
    for number, weapon in enumerate(weapons):
        if round((number + 1) * share) > round(number * share):
            ship.lose(weapon, 1, for_good=False)


def _built(rulebook: Rulebook, **written: Any) -> Design:
    return build(validate(Blueprint, written), rulebook)
