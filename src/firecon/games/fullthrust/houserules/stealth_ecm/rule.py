"""The `stealth-ecm` house rule."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from firecon.core.scoring import Die
from firecon.core.sheets import Mark, Table
from firecon.core.validation.forms import Flag, Whole
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.design.blueprint import SHIP, Blueprint, DesignKey, Entry, Offer
from firecon.games.fullthrust.design.fitting import FIRE_CONTROL, Fitting
from firecon.games.fullthrust.design.keys import LEVEL_NAMES
from firecon.games.fullthrust.houserule import HouseRule
from firecon.games.fullthrust.houserules.stealth_ecm import sheets, text
from firecon.games.fullthrust.rulebook import Rulebook

STANDARD = 3

_Level = Annotated[Whole, Field(ge=0, le=5)]
_Factor = Annotated[float, Field(strict=True, ge=0, le=100)]
_Factors = Annotated[list[_Factor], Field(min_length=6, max_length=6)]
_Percents = Annotated[list[Annotated[Whole, Field(ge=0, le=50)]], Field(min_length=6, max_length=6)]

STEALTH = DesignKey("stealth", _Level, STANDARD, on=(SHIP,))
ECM = DesignKey("ecm", _Level, STANDARD, on=(SHIP,), title="ECM")
LEVEL = DesignKey("level", _Level, STANDARD, on=("fire-control",))

_LEVELS_LOST = (1, 1, 1, 2, 2, 2)


class StealthEcm(HouseRule):
    """Stealth, ECM and fire control each have a level, which stretches or shrinks range bands."""

    name = "stealth-ecm"
    author = "Jared Hilal"
    source = "'Stealth, ECM and FCS suggestion', GZG mailing list, 2005"
    clauses = text.CLAUSES
    usage = text.USAGE
    implied_by = ("stealth", "ecm", "fcs")
    systems_read = ("stealth", "ecm")
    design_keys = (STEALTH, ECM, LEVEL)
    offers = tuple(Offer(key, LEVEL_NAMES) for key in design_keys)

    stealth_cost: _Factors = Field(
        [0.25, 0.5, 0.75, 1, 1.5, 2], description="Hull cost factors for stealth 0 to 5 (SE-5)."
    )
    ecm_cost: _Factors = Field(
        [0.25, 0.5, 0.75, 1, 1.5, 2], description="Hull cost factors for ECM 0 to 5 (SE-5)."
    )
    ecm_mass_percent: _Percents = Field(
        [0, 0, 0, 0, 1, 2], description="Mass of ECM 0 to 5, as a share of the ship's (SE-5)."
    )
    fire_control_cost: _Factors = Field(
        [1, 1, 1, 1, 1.5, 3], description="Weapon cost factors for fire control 0 to 5 (SE-6)."
    )
    hide_data: Flag = Field(
        True, description="Whether better stealth or ECM hides a ship's record sheet (SE-8)."
    )

    def refit(self, fitting: Fitting, entry: Entry) -> Fitting:
        """SE-1"""
        level = LEVEL.read(entry) if fitting.role == FIRE_CONTROL else STANDARD
        if level == STANDARD:
            return fitting
        return replace(
            fitting,
            title=f"level {level} {fitting.title}",
            role=FIRE_CONTROL if level else "",
            traits=fitting.traits | {LEVEL.name: level},
        )

    def built_in_systems(self, blueprint: Blueprint) -> Sequence[Fitting]:
        """SE-3, SE-4"""
        stealth = Fitting(
            type="stealth",
            title="stealth",
            repairs_a_turn=0,
            can_be_named=False,
            house_rule=self.name,
            rule_id="SE-3",
        )
        level = ECM.read(blueprint)
        ecm = Fitting(
            type="ecm",
            title=f"level {level} ECM",
            mass=math.ceil(Fraction(blueprint.mass * self.ecm_mass_percent[level], 100)),
            stages=level,
            stages_lost=Die(_LEVELS_LOST, reroll=_LEVELS_LOST),
            repairs_a_turn=level,
            protects=0.15,
            house_rule=self.name,
            rule_id="SE-4",
        )
        return [stealth] * STEALTH.read(blueprint) + ([ecm] if level else [])

    def hull_cost_factor(self, blueprint: Blueprint) -> Fraction:
        """SE-5"""
        stealth, ecm = STEALTH.read(blueprint), ECM.read(blueprint)
        return _exactly(self.stealth_cost[stealth]) * _exactly(self.ecm_cost[ecm])

    def cost_factor(self, fitting: Fitting, fitted: Sequence[Fitting]) -> Fraction:
        """SE-6"""
        if fitting.attack is None or not fitting.attack.needs_fire_control:
            return Fraction(1)
        levels = (_level_of(other) for other in fitted if other.role == FIRE_CONTROL)
        return _exactly(self.fire_control_cost[max(levels, default=STANDARD)])

    def band_shift_sixths(self, shooter: Ship, fire_control: Fitting | None, target: Ship) -> int:
        """SE-2"""
        aim = 2 * (_level_of(fire_control) - STANDARD) if fire_control else 0
        return aim + self.signature_shift(target)

    def explain_band_shift(self, shooter: Ship, fire_control: Fitting | None, target: Ship) -> str:
        aim = f", fire control {_level_of(fire_control)}" if fire_control else ""
        return (
            f"stealth {target.working_stages('stealth')}, ECM {target.working_stages('ecm')}{aim}"
        )

    def signature_shift(self, target: Ship) -> int:
        return 2 * STANDARD - target.working_stages("stealth") - target.working_stages("ecm")

    def seeker_shift_sixths(self, target: Ship) -> int:
        """SE-7"""
        return self.signature_shift(target)

    def jamming_shift(self, ship: Ship) -> int:
        return ship.working_stages("ecm") - STANDARD

    def sensors_needed(self, target: Ship) -> int:
        """SE-8"""
        levels = target.working_stages("stealth"), target.working_stages("ecm")
        return max(levels) if self.hide_data else 0

    def sheet_mark(self, fitting: Fitting) -> Mark | None:
        if fitting.house_rule == self.name:
            return sheets.MARKS[fitting.type]
        return sheets.fire_control(_level_of(fitting)) if LEVEL.name in fitting.traits else None

    def reference_tables(self, rulebook: Rulebook) -> Sequence[Table]:
        prices: dict[str, Sequence[float]] = {
            "stealth: hull cost x": self.stealth_cost,
            "ECM: hull cost x": self.ecm_cost,
            "ECM: % of mass": self.ecm_mass_percent,
            "fire control: gun cost x": self.fire_control_cost,
        }
        return (
            sheets.range_bands(self, rulebook),
            *sheets.seekers(self, rulebook),
            sheets.checks(rulebook, self.hide_data),
            sheets.prices(prices),
        )


def _level_of(fire_control: Fitting) -> int:
    return fire_control.traits.get(LEVEL.name, STANDARD)


def _exactly(factor: float) -> Fraction:
    """As it was written: 1.1 is eleven tenths, so that a total is not rounded up by a speck."""
    return Fraction(str(factor))
