"""A unit's figures made whole, and checked against what its mode allows (ON-1, ON-7 to ON-9)."""

from dataclasses import dataclass, field
from typing import Any

from firecon.core.errors import InputError, within
from firecon.core.names import find, match
from firecon.ogre.design import design as modes
from firecon.ogre.design.blueprint import Blueprint
from firecon.ogre.design.design import SEAGOING_SIZE, Gait
from firecon.ogre.tables import Tables

_HULLED = (modes.SEA, modes.SUB, modes.OGRE, modes.BUILDING)
_ON_FOOT = (modes.INFANTRY, modes.MARINES)
_SMALL = tuple(mode for mode in modes.MODES if mode not in _HULLED)
_MOBILE = tuple(mode for mode in modes.MODES if mode not in (modes.FIXED, modes.BUILDING))
_GUN = ("attack", "range", "at_submerged")
ONLY_FOR = {
    "draft": (modes.SEA, modes.SUB),
    "move": _MOBILE,
    "second_move": (modes.GEV,),
    "hull": _HULLED,
    "defence": _SMALL,
    "squads": _ON_FOOT,
    **dict.fromkeys(_GUN, _SMALL),
    "weapons": tuple(mode for mode in modes.MODES if mode not in _ON_FOOT),
}


@dataclass(frozen=True, kw_only=True)
class Outline:
    mode: str
    size: int
    draft: str = ""
    move: int = 0
    second_move: int = 0
    hull: int = 0
    defence: int = 0
    squads: int = 1
    attack: int = 0
    range: float = 0.0
    at_submerged: float = 0.0
    weapons: dict[str, int] = field(default_factory=dict)
    magazine: dict[str, int] = field(default_factory=dict)
    points: float | None = None

    def gait(self, tables: Tables) -> Gait:
        drafts = {"shallow": tables.distances.shallow_draft, "deep": tables.distances.deep_draft}
        return Gait(
            self.mode,
            self.size,
            float(drafts.get(self.draft, 0.0)),
            self.size >= min(SEAGOING_SIZE, tables.terrain.icebreaker_size),
            self.size >= tables.terrain.stream_size,
        )


def outline(blueprint: Blueprint, tables: Tables) -> Outline:
    written = blueprint.given()
    figures = _over_stock(written, blueprint.stock, tables) if blueprint.stock else dict(written)
    if "mode" not in figures:
        raise InputError(f"is missing. Give a stock, or one of: {', '.join(modes.MODES)}.", "mode")
    if "size" not in figures:
        raise InputError("is missing. Add it.", "size")

    mode, size = figures["mode"], figures["size"]
    _check_size(mode, size, "draft" in figures)
    _check_allowed(mode, figures, written)
    needed = ["hull" if mode in _HULLED else "defence"]
    needed += ["move"] * (mode in _MOBILE) + ["draft"] * (mode == modes.SEA)
    for key in needed:
        if key not in figures:
            raise InputError(f"is missing, and this unit of mode {mode} needs it. Add it.", key)
    _check_gun(figures, written)
    if mode == modes.SUB and size >= SEAGOING_SIZE:
        figures.setdefault("draft", "deep")
    return Outline(**figures)


def _over_stock(written: dict[str, Any], stock: str, tables: Tables) -> dict[str, Any]:
    """Weapons and rounds go over the stock unit's one by one, and the rest stay."""
    with within("stock"):
        printed = tables.units[match(stock, tables.units, "stock unit")].given()
    for key in ("weapons", "magazine"):
        if key in written:
            kept = {n: c for n, c in printed.get(key, {}).items() if not find(n, written[key])}
            written = written | {key: kept | written[key]}
    return printed | written


def _check_allowed(mode: str, figures: dict[str, Any], written: dict[str, Any]) -> None:
    for key, allowed in ONLY_FOR.items():
        if not figures.get(key) or mode in allowed:
            continue
        if key not in written and "mode" in written:
            fault = f"the stock unit has {key}, and a unit of mode {mode} has none."
            raise InputError(f"{fault} Take out stock, and give every figure.", "mode")
        remedy = "Fit weapons" if key in _GUN else "Take it out"
        fault = f"a unit of mode {mode} has none. {remedy}, or use mode {', '.join(allowed)}."
        raise InputError(fault, key)


def _check_gun(figures: dict[str, Any], written: dict[str, Any]) -> None:
    """Only a stock unit's gun may be taken away by its attack alone."""
    if figures.get("attack") and not figures.get("range"):
        raise InputError("a gun needs one above 0. Add it, as in range = 4.", "range")
    if not figures.get("attack") and any(written.get(key) for key in _GUN):
        raise InputError("a gun needs one above 0. Add it, as in attack = 2.", "attack")


def _check_size(mode: str, size: int, has_draft: bool) -> None:
    big = size >= SEAGOING_SIZE
    if mode == modes.SEA and not big:
        fault = 'a seagoing ship is 10 or more (ON-8). Raise it, or write mode = "riv".'
        raise InputError(fault, "size")
    if mode in _SMALL and big:
        fault = f'a unit of mode {mode} is 9 or less (ON-1, ON-7). Lower it, or write mode = "sea".'
        raise InputError(fault, "size")
    if mode == modes.SUB and has_draft and not big:
        raise InputError("a submarine under size 10 has none (ON-9). Take it out.", "draft")
