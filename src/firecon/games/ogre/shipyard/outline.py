"""A unit's figures made whole, and checked against what its mode allows (ON-1, ON-7 to ON-9)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from firecon.core.validation.errors import InputError, within
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import find, match
from firecon.games.ogre.design import design as modes
from firecon.games.ogre.design.blueprint import NavalBlueprint
from firecon.games.ogre.design.design import SEAGOING_SIZE, Gait
from firecon.games.ogre.tables import NavalTables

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

    def gait(self, tables: NavalTables) -> Gait:
        drafts = {"shallow": tables.distances.shallow_draft, "deep": tables.distances.deep_draft}
        return Gait(
            self.mode,
            self.size,
            float(drafts.get(self.draft, 0.0)),
            self.size >= min(SEAGOING_SIZE, tables.terrain.icebreaker_size),
            self.size >= tables.terrain.stream_size,
        )


def outline(blueprint: NavalBlueprint, tables: NavalTables) -> Outline:
    written = blueprint.given()
    figures = _over_stock(written, blueprint.stock, tables) if blueprint.stock else dict(written)
    with Mistakes() as mistakes:
        for mistake in _mistakes_in(figures, written):
            mistakes.add(mistake)
        for name in figures.get("weapons", ()) if mistakes else ():  # they will never be fitted
            with mistakes.noted("weapons"):
                match(name, [*tables.weapons, *tables.launchers], "weapon")
    if figures["mode"] == modes.SUB and figures["size"] >= SEAGOING_SIZE:
        figures.setdefault("draft", "deep")
    return Outline(**figures)


def _mistakes_in(figures: dict[str, Any], written: dict[str, Any]) -> Iterator[InputError]:
    mode = figures.get("mode")
    if mode is None:
        yield InputError(
            "is missing.", "mode", remedy=f"Give a stock, or one of: {', '.join(modes.MODES)}."
        )
        return
    if "size" in figures:
        yield from _wrong_size(mode, figures["size"], "draft" in figures)
    else:
        yield InputError("is missing.", "size", remedy="Add it.")
    yield from _not_allowed(mode, figures, written)
    needed = ["hull" if mode in _HULLED else "defence"]
    needed += ["move"] * (mode in _MOBILE) + ["draft"] * (mode == modes.SEA)
    for key in needed:
        if key not in figures:
            yield InputError(
                f"is missing, and this unit of mode {mode} needs it.", key, remedy="Add it."
            )
    if mode in _SMALL:
        yield from _half_a_gun(figures, written)


def _over_stock(written: dict[str, Any], stock: str, tables: NavalTables) -> dict[str, Any]:
    """Weapons and rounds go over the stock unit's one by one, and the rest stay."""
    with within("stock"):
        printed = tables.units[match(stock, tables.units, "stock unit")].given()
    for key in ("weapons", "magazine"):
        if key in written:
            kept = {n: c for n, c in printed.get(key, {}).items() if not find(n, written[key])}
            written = written | {key: kept | written[key]}
    return printed | written


def _not_allowed(
    mode: str, figures: Mapping[str, object], written: Mapping[str, object]
) -> Iterator[InputError]:
    for key, allowed in ONLY_FOR.items():
        if not figures.get(key) or mode in allowed:
            continue
        if key not in written and "mode" in written:
            fault = f"the stock unit has {key}, and a unit of mode {mode} has none."
            yield InputError(f"{fault} Take out stock, and give every figure.", "mode")
            return
        remedy = "Fit weapons" if key in _GUN else "Take it out"
        fault = f"a unit of mode {mode} has none."
        yield InputError(fault, key, remedy=f"{remedy}, or use mode {', '.join(allowed)}.")


def _half_a_gun(
    figures: Mapping[str, object], written: Mapping[str, object]
) -> Iterator[InputError]:
    """Only a stock unit's gun may be taken away by its attack alone."""
    if figures.get("attack") and not figures.get("range"):
        yield InputError("a gun needs one above 0.", "range", remedy="Add it, as in range = 4.")
    if not figures.get("attack") and any(written.get(key) for key in _GUN):
        yield InputError("a gun needs one above 0.", "attack", remedy="Add it, as in attack = 2.")


def _wrong_size(mode: str, size: int, has_draft: bool) -> Iterator[InputError]:
    big = size >= SEAGOING_SIZE
    if mode == modes.SEA and not big:
        fault = "a seagoing ship is 10 or more (ON-8)."
        yield InputError(fault, "size", remedy='Raise it, or write mode = "riv".')
    if mode in _SMALL and big:
        fault = f"a unit of mode {mode} is 9 or less (ON-1, ON-7)."
        yield InputError(fault, "size", remedy='Lower it, or write mode = "sea".')
    if mode == modes.SUB and has_draft and not big:
        yield InputError(
            "a submarine under size 10 has none (ON-9).", "draft", remedy="Take it out."
        )
