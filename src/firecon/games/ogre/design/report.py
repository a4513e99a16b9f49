"""Pricing and checking a unit of the naval game."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from firecon.games.ogre.design.blueprint import GAME, NavalBlueprint
from firecon.games.ogre.design.design import NavalBillLine, NavalDesign
from firecon.games.ogre.design.shipyard import build
from firecon.games.ogre.rulebook import NavalRulebook
from firecon.lab.descriptions import RunWith, of_rules


@dataclass(frozen=True, kw_only=True)
class Armament:
    """A unit's mounts of one type. `defence` is None where they cannot be attacked."""

    name: str
    count: int
    attack: int
    range: float
    defence: int | None
    rounds: int | None  # None for a gun


@dataclass(frozen=True, kw_only=True)
class UnitReport:
    """It has a ship's keys too: `mass` is its size, and `npv` and `cpv` are both its points."""

    name: str
    game: str = GAME
    ship_class: str
    mode: str
    size: int
    draft: str
    move: int
    second_move: int
    hull: int
    defence: int
    squads: int
    points: int
    weapons: list[Armament]
    parts: list[NavalBillLine]  # the bill, for one squad
    legal: bool
    useless: bool = False  # a weapon with nothing to fire is refused
    problems: list[str]
    notices: list[str]
    mass: int
    mass_used: float
    npv: int
    cpv: int
    fighter_points: int = 0
    space_limit: int | None = None  # a land unit has none
    run_with: RunWith

    def to_json(self) -> dict[str, Any]:
        return dataclasses.asdict(self)


def unit_reports(blueprints: Sequence[NavalBlueprint], rulebook: NavalRulebook) -> list[UnitReport]:
    run_with = of_rules(rulebook)
    return [_report(build(blueprint, rulebook.tables), run_with) for blueprint in blueprints]


def _report(design: NavalDesign, run_with: RunWith) -> UnitReport:
    return UnitReport(
        name=design.name,
        ship_class=design.unit_class,
        mode=design.gait.mode,
        size=design.gait.size,
        draft=design.draft,
        move=design.move,
        second_move=design.second_move,
        hull=design.hull,
        defence=design.defence,
        squads=design.squads,
        points=design.points,
        weapons=_armament(design),
        parts=list(design.lines),
        legal=not design.problems,
        problems=list(design.problems),
        notices=list(design.notices),
        mass=design.gait.size,
        mass_used=sum(line.space for line in design.lines),
        npv=design.points,
        cpv=design.points,
        space_limit=design.space_limit,
        run_with=run_with,
    )


def _armament(design: NavalDesign) -> list[Armament]:
    weapons = []
    for fitting in dict.fromkeys(design.fittings):
        feeds = {
            f for f, mount in zip(design.feeds, design.fittings, strict=True) if mount is fitting
        }
        weapons.append(
            Armament(
                name=fitting.name,
                count=design.fittings.count(fitting),
                attack=fitting.weapon.attack,
                range=fitting.weapon.range,
                defence=fitting.defence if design.hull and not design.gait.building else None,
                rounds=None if min(feeds) < 0 else sum(design.rounds[feed] for feed in feeds),
            )
        )
    return weapons
