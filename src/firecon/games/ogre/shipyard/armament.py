"""Fitting a unit's weapons and magazines (ON-4 to ON-6)."""

from dataclasses import dataclass, replace

from firecon.core.validation.errors import InputError, within
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import find, match
from firecon.games.ogre.design import design as names
from firecon.games.ogre.design.blueprint import MOST_MOUNTS
from firecon.games.ogre.shipyard.outline import Outline
from firecon.games.ogre.tables import LauncherFigures, NavalTables, WeaponFigures

OWN_GUN = "gun"

_STRONG_ATTACK = 3
_CAPITALS = {"vls": "VLS", "ogre": "Ogre"}
_CARRY_CHARGES = (names.RIV, names.SEA, names.GEV)


@dataclass(frozen=True, kw_only=True)
class BatteryKeys:
    """All of a unit's mounts of one type."""

    name: str
    count: int
    fires: str
    weapon: WeaponFigures
    launcher: LauncherFigures | None = None
    rounds: int = 0  # in each mount's own magazine, or in the one that they share

    @property
    def feed(self) -> str:
        """Empty for a gun, which never runs out."""
        if self.launcher:
            return self.launcher.feed
        return names.SINGLE if self.weapon.kind in names.ROUNDS else ""

    @property
    def defence(self) -> int:
        return (self.launcher or self.weapon).defence

    @property
    def magazine_key(self) -> str:
        return magazine_key(self.name, self.fires, self.feed)

    @property
    def all_rounds(self) -> int:
        return self.rounds * (1 if self.feed == names.POOLED else self.count)


def magazine_key(mount: str, fires: str, feed: str) -> str:
    """What a design's magazine calls a mount's rounds. Empty if it draws on none."""
    return {names.POOLED: fires, names.OWN: mount}.get(feed, "")


def arm(unit: Outline, tables: NavalTables) -> list[BatteryKeys]:
    batteries = [_own_gun(unit, tables)] if unit.attack else []
    if sum(unit.weapons.values()) > MOST_MOUNTS:
        raise InputError("there are too many.", "weapons", remedy=f"Fit at most {MOST_MOUNTS}.")
    with Mistakes() as mistakes:
        for written, count in unit.weapons.items():
            with mistakes.noted("weapons"):
                name = match(written, [*tables.weapons, *tables.launchers], "weapon")
                with within(written):
                    batteries += [_battery(name, count, unit, tables)] if count else []
    _refuse_unused_rounds(unit, batteries)
    return batteries


def _own_gun(unit: Outline, tables: NavalTables) -> BatteryKeys:
    """OG-CM-2: an ordinary unit intercepts by its attack strength."""
    cruise = tables.cruise
    strong = unit.attack >= _STRONG_ATTACK
    needs = cruise.strong_vehicle_needs if strong else cruise.weak_vehicle_needs
    gun = WeaponFigures(
        attack=unit.attack,
        range=unit.range,
        defence=0,
        at_submerged=unit.at_submerged,
        intercepts_on=cruise.squad_needs if unit.mode in (names.INFANTRY, names.MARINES) else needs,
        space=0,
    )
    return BatteryKeys(name=OWN_GUN, count=1, fires=OWN_GUN, weapon=gun)


def _battery(name: str, count: int, unit: Outline, tables: NavalTables) -> BatteryKeys:
    launcher = tables.launchers.get(name)
    fires = match(launcher.fires, tables.weapons, "weapon") if launcher else name
    weapon = tables.weapons[fires]
    _refuse_wrong_mode(name, weapon, launcher, unit.mode)
    empty = BatteryKeys(name=name, count=count, fires=fires, weapon=weapon, launcher=launcher)
    if not empty.magazine_key:
        return replace(empty, rounds=1 if empty.feed else 0)
    written = find(empty.magazine_key, unit.magazine)
    if written is None:
        remedy = f"Write magazine = {{ {empty.magazine_key} = 6 }}."
        raise InputError("it has nothing to fire.", remedy=remedy)
    return replace(empty, rounds=unit.magazine[written])


def _refuse_wrong_mode(
    name: str, weapon: WeaponFigures, launcher: LauncherFigures | None, mode: str
) -> None:
    under_water = launcher is not None and launcher.under_water
    if mode == names.SUB and weapon.kind == names.MISSILE and not under_water:
        raise InputError(
            "a submarine carries missiles only in a VLS (ON-6).", remedy=f"Fit vls, not {name}."
        )
    if mode == names.SUB and weapon.kind == names.TORPEDO and not under_water:
        raise InputError(
            "a submarine fires torpedoes only from tubes (ON-4).", remedy="Fit torpedo-tube."
        )
    if weapon.kind == names.DEPTH_CHARGE and mode not in _CARRY_CHARGES:
        raise InputError(
            "only surface ships and GEVs drop depth charges (ON-5).", remedy="Take it out."
        )
    laser = weapon.kind in (names.LASER, names.TOWER_LASER)
    if laser and mode != names.BUILDING:
        raise InputError("only a building has a laser (OG-LAS-3, ON-12).", remedy="Take it out.")
    if mode == names.BUILDING and not laser:
        raise InputError(
            "a building has only lasers (OG-LAS-3).", remedy='For this, write mode = "fixed".'
        )


def _refuse_unused_rounds(unit: Outline, batteries: list[BatteryKeys]) -> None:
    wanted = [battery.magazine_key for battery in batteries if battery.magazine_key]
    for written in unit.magazine:
        if unit.magazine[written] and find(written, wanted) is None:
            remedy = f"Use one of: {', '.join(wanted)}." if wanted else "Fit a launcher for it."
            raise InputError("no launcher draws on this.", "magazine", written, remedy=remedy)


def title(name: str) -> str:
    """What players call a weapon of the tables."""
    return " ".join(_CAPITALS.get(word, word) for word in name.split("-"))
