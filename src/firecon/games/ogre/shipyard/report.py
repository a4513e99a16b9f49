"""Pricing and checking a unit of the naval game."""

from dataclasses import dataclass

from firecon.games.interface.designs import DesignReport
from firecon.games.ogre.design.blueprint import GAME
from firecon.games.ogre.design.design import NavalBillLine, NavalDesign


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
class UnitReport(DesignReport):
    """It has a ship's keys too: `mass` is its size, and `npv` and `cpv` are both its points."""

    game: str = GAME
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
    space_limit: int | None = None  # a land unit has none

    def part_count(self) -> int:
        return sum(part.count for part in self.parts)


def unit_report(design: NavalDesign) -> UnitReport:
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
        problems=list(design.problems),
        notices=list(design.notices),
        mass=design.gait.size,
        mass_used=sum(line.space for line in design.lines),
        npv=design.points,
        cpv=design.points,
        space_limit=design.space_limit,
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
