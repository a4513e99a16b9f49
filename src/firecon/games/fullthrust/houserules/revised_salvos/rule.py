"""The `revised-salvos` house rule."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from firecon.core.questions import QuestionForm
from firecon.core.remarks import Remark
from firecon.core.rules import AddStep, ReplaceStep
from firecon.core.sheets import Mark, Table
from firecon.core.state import Step
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import Flag, Name, Whole
from firecon.core.validation.names import match
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.design import keys
from firecon.games.fullthrust.design.blueprint import DesignKey, Entry, Mass, Offer
from firecon.games.fullthrust.design.fitting import Fitting, Launcher, Load
from firecon.games.fullthrust.houserule import HouseRule
from firecon.games.fullthrust.houserules.revised_salvos import sheets, sizes, text
from firecon.games.fullthrust.houserules.revised_salvos.battle import (
    interceptors,
    launching,
    policies,
    tracking,
)
from firecon.games.fullthrust.houserules.revised_salvos.battle.volley import (
    GUIDANCE,
    RULE,
    STANDARD_LEVEL,
    Volley,
)
from firecon.games.fullthrust.houserules.revised_salvos.battle.warheads import STANDARD
from firecon.games.fullthrust.houserules.revised_salvos.warheads import KINDS, WarheadOptions
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.tables import Tables

_THROWERS = ("salvo-launcher", "salvo-rack")
_STORES = ("magazine", "salvo-rack")

PATTERN = DesignKey("pattern", Name, "", on=_THROWERS, essential=True)
PATTERN_MASS = DesignKey("mass", Mass, 0, on=_THROWERS, essential=True, title="mass, if unlisted")
LOAD_GUIDANCE = DesignKey(GUIDANCE, Annotated[Whole, Field(ge=0, le=5)], STANDARD_LEVEL, on=_STORES)
WARHEAD = DesignKey("warhead", Name, STANDARD, on=_STORES, essential=True)


class RevisedSalvos(HouseRule, WarheadOptions):
    """Salvo missiles are fired at a tracked ship after movement, and each rolls to hit."""

    name = RULE
    author = "Jared Hilal"
    source = "'Revised Missiles', GZG mailing list, 8 June 2006"
    clauses = text.CLAUSES
    usage = text.USAGE
    design_keys = (PATTERN, PATTERN_MASS, LOAD_GUIDANCE, WARHEAD)
    offers = (
        Offer(PATTERN, sizes.PATTERNS, others=True),
        Offer(LOAD_GUIDANCE, keys.LEVEL_NAMES),
        Offer(WARHEAD, KINDS),
        Offer(keys.LOAD, sizes.USUAL_LOADS, others=True),
        Offer(keys.LOADS, sizes.USUAL_LOADS, others=True),
    )

    salvo_size: Annotated[Whole, Field(ge=1, le=sizes.MOST_MISSILES)] = Field(
        6, description="Missiles in the salvo of a launcher or rack with no pattern (RS-12)."
    )
    max_screen: Annotated[Whole, Field(ge=0, le=3)] = Field(
        3, description="The highest screen level that terminal attack points count as (RS-5)."
    )
    guidance_cost: Annotated[float, Field(strict=True, ge=0, le=10)] = Field(
        0.25, description="The share of a load's points that each level of guidance adds (RS-8)."
    )
    any_mass: Flag = Field(
        False,
        description="Whether a pattern that the post does not list may have any mass (RS-10).",
    )

    def launcher(self, entry: Entry, tables: Tables) -> Launcher:
        """RS-10, RS-12"""
        plain = replace(tables.launcher, missiles=self.salvo_size)
        if PATTERN.read(entry):
            with within(PATTERN.name):
                launcher = sizes.launcher(PATTERN.read(entry), PATTERN_MASS.read(entry))
            return launcher if self.any_mass else sizes.vetted(launcher, plain)
        if PATTERN_MASS.given(entry):
            raise InputError(
                "goes with a pattern.", "mass", remedy='Add one, such as pattern = "SML-2x3".'
            )
        return plain

    def load(self, name: str, entry: Entry, tables: Tables) -> Load | None:
        """RS-8, RS-9, RS-11"""
        missile, kind, guidance = sizes.split_name(name, KINDS)
        load = sizes.load(missile if kind or guidance is not None else name, tables.loads)
        if load is None:
            return None
        load = self.armed(load, kind or match(WARHEAD.read(entry), KINDS, "warhead"), tables)
        guidance = LOAD_GUIDANCE.read(entry) if guidance is None else guidance
        if guidance == STANDARD_LEVEL:
            return load
        surcharge = (guidance - STANDARD_LEVEL) * Fraction(str(self.guidance_cost))
        return replace(
            load,
            name=f"{load.name}/G{guidance}",
            cost_factor=max(Fraction(0), 1 + surcharge),
            traits=load.traits | {GUIDANCE: guidance},
        )

    def standard_load(self, size: str) -> str:
        return sizes.standard_missile(size)

    @classmethod
    def questions(cls) -> Sequence[type[QuestionForm]]:
        # It imports the rule, and NumPy, which a battle does not need.
        from firecon.games.fullthrust.houserules.revised_salvos.questions import VolleyQuestion

        return (VolleyQuestion,)

    def turn_changes(self) -> Sequence[AddStep | ReplaceStep]:
        """RS-2, RS-3, RS-11"""
        launch = partial(launching.launch_volleys, max_screen=self.max_screen)
        return (
            AddStep(Step("tracking", tracking.declare_tracking), after="orders"),
            ReplaceStep("place salvos", None),
            AddStep(Step("launch volleys", launch), after="second move"),
            AddStep(Step("interceptors", interceptors.fire_interceptors), after="dogfights"),
        )

    def ordnance(self) -> Sequence[type[Incoming]]:
        return (Volley,)

    def remarks(self, battle: Battle, side: int | None) -> Sequence[Remark]:
        """RS-4, RS-6"""
        return [
            Remark(f"{volley.attack_points} TAP, and hits on {max(1, volley.needs)}+", volley)
            for volley in battle.incoming
            if isinstance(volley, Volley)
        ]

    def policies(self) -> Mapping[str, Callable[[Any, Any], Any]]:
        return {
            tracking.TRACK: partial(policies.track, max_screen=self.max_screen),
            launching.LAUNCH: policies.launch,
            launching.APPROACH: policies.approach,
            interceptors.INTERCEPT: interceptors.intercept,
        }

    def guides(self) -> Mapping[str, Callable[[Any, Any], Any]]:
        # Only the table needs them, and their odds need NumPy, which is slow to import.
        from firecon.games.fullthrust.houserules.revised_salvos.guides import GUIDES

        return GUIDES

    def sheet_mark(self, fitting: Fitting) -> Mark | None:
        return sheets.pattern(fitting.launcher, fitting.one_shot) if fitting.launcher else None

    def reference_tables(self, rulebook: Rulebook) -> Sequence[Table]:
        return (
            sheets.launching(self.salvo_size, self.guidance_cost),
            sheets.ranges(rulebook),
            sheets.to_hit(rulebook),
            sheets.evasion(rulebook, self.max_screen),
            sheets.special_warheads(self),
        )
