"""The `modular-missiles` house rule."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from firecon.core.questions import QuestionForm
from firecon.core.remarks import Remark
from firecon.core.rules import AddStep
from firecon.core.sheets import Mark, Table
from firecon.core.state import Step
from firecon.core.validation.errors import InputError
from firecon.core.validation.forms import Name, Number, Whole
from firecon.core.validation.limits import Turns
from firecon.games.fullthrust.attack import MissileBuild
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.design import keys
from firecon.games.fullthrust.design.blueprint import DesignKey, Entry, Offer
from firecon.games.fullthrust.design.fitting import MISSILE, Fitting
from firecon.games.fullthrust.houserule import HouseRule
from firecon.games.fullthrust.houserules.modular_missiles import parts, remarks, sheets, text
from firecon.games.fullthrust.houserules.modular_missiles.battle import (
    arrivals,
    beams,
    gunnery,
    missile,
    piloting,
)
from firecon.games.fullthrust.houserules.modular_missiles.battle.build import NORMAL, RULE
from firecon.games.fullthrust.houserules.modular_missiles.parts import Recipe, assemble, read_recipe
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.tables import Tables

_ON = ("missile",)

# In lower case, so that `Normal` is seen to be the default when the rule is off.
PartName = Annotated[Name, AfterValidator(str.lower)]
Tanks = Annotated[Whole, Field(ge=0, le=100)]

DRIVE = DesignKey("drive", PartName, NORMAL, on=_ON, essential=True)
FUEL = DesignKey("fuel", Tanks, 1, on=_ON, essential=True, title="fuel tanks")
GUIDANCE = DesignKey("guidance", PartName, NORMAL, on=_ON, essential=True)
WARHEADS: DesignKey[list[str]] = DesignKey(
    "warheads", keys.Names, [], on=_ON, essential=True, instead_of=keys.WARHEAD.name
)


def recipe_in(entry: Entry) -> Recipe:
    if keys.WARHEAD.given(entry) and WARHEADS.given(entry):
        raise InputError("there is both warhead and warheads.", remedy="Keep one.")
    warheads = WARHEADS.read(entry) or keys.WARHEAD.read(entry) or [NORMAL]
    return read_recipe(DRIVE.read(entry), FUEL.read(entry), GUIDANCE.read(entry), warheads)


class ModularMissiles(HouseRule):
    """More Thrust missiles are built from a drive, fuel, guidance and warheads."""

    name = RULE
    author = "Eric Fialkowski"
    source = "'Modular Missile Rules'"
    clauses = text.CLAUSES
    usage = text.USAGE
    design_keys = (DRIVE, FUEL, GUIDANCE, WARHEADS)
    offers = (
        Offer(DRIVE, list(parts.DRIVES)),
        Offer(GUIDANCE, list(parts.GUIDANCE)),
        Offer(keys.WARHEAD, list(parts.WARHEADS)),
    )

    reveal_range: Annotated[Number, Field(ge=0, le=1000)] = Field(
        12, description="How near an enemy ship sees through a decoy, in MU (MM-6)."
    )
    first_arrival: Turns = Field(
        3, description="The earliest turn on which a missile may jump in (MM-5)."
    )

    @classmethod
    def questions(cls) -> Sequence[type[QuestionForm]]:
        # They import the rule, and NumPy, which a battle does not need.
        from firecon.games.fullthrust.houserules.modular_missiles import price_question, questions

        return (questions.MissileQuestion, price_question.MissilePriceQuestion)

    def missile(self, entry: Entry, tables: Tables) -> MissileBuild | None:
        return self.build(recipe_in(entry), tables)

    def build(self, recipe: Recipe, tables: Tables) -> MissileBuild:
        """MM-1. With a More Thrust missile's parts, it is the base game's own."""
        if recipe in [Recipe(warheads=(name,)) for name in tables.missiles.warheads]:
            return tables.missiles.armed_with(recipe.warheads[0])
        return assemble(recipe, tables, float(self.reveal_range))

    def turn_changes(self) -> Sequence[AddStep]:
        """MM-3 to MM-7"""
        plan = partial(arrivals.plan_arrivals, first_turn=self.first_arrival)
        return (
            AddStep(Step("plan arrivals", plan, MISSILE), after="begin"),
            AddStep(
                Step("write missile moves", missile.write_late_moves, MISSILE), after="place salvos"
            ),
            AddStep(Step("missiles arrive", arrivals.arrive, MISSILE), after="movement"),
            AddStep(Step("late missiles", missile.make_late_moves, MISSILE), after="movement"),
            AddStep(Step("beams at missiles", beams.fire_beams, MISSILE), after="dogfights"),
            AddStep(Step("remove decoys", missile.check_disguises, MISSILE), after="fire"),
        )

    def ordnance(self) -> Sequence[type[Incoming]]:
        return (missile.ModularMissile,)

    def conceal(self, battle: Battle, side: int) -> None:
        missile.conceal_paths(battle, side)
        arrivals.conceal_arrivals(battle, side)

    def remarks(self, battle: Battle, side: int | None) -> Sequence[Remark]:
        return [*remarks.paths(battle, side), *remarks.arrivals(battle, side)]

    def unseen_missiles(self, battle: Battle) -> Sequence[tuple[Ship, System]]:
        return remarks.yet_to_arrive(battle)

    def policies(self) -> Mapping[str, Callable[[Any, Any], Any]]:
        return {
            arrivals.PLAN_ARRIVAL: piloting.plan_arrival,
            missile.PICK_GUIDANCE: piloting.pick_guidance,
            missile.SPARE_CONTROL: piloting.spare_control,
            missile.STEER_MODULAR: piloting.steer,
            beams.BEAMS_AT_MISSILES: gunnery.fire_at_missiles,
        }

    def guides(self) -> Mapping[str, Callable[[Any, Any], Any]]:
        # Only the table needs them, and their odds need NumPy, which is slow to import.
        from firecon.games.fullthrust.houserules.modular_missiles.guides import GUIDES

        return GUIDES

    def sheet_mark(self, fitting: Fitting) -> Mark | None:
        """A missile shows its mass, which decides what can shoot it down (MM-3)."""
        return Mark(outline="dart", text=str(fitting.mass)) if fitting.missile else None

    def reference_tables(self, rulebook: Rulebook) -> Sequence[Table]:
        return (
            sheets.drives(rulebook),
            sheets.effects(self.reveal_range, self.first_arrival),
            sheets.shooting_down(rulebook),
        )


def builder(rulebook: Rulebook) -> Callable[[Recipe], MissileBuild]:
    """How a rulebook in which the rule is on builds missiles."""
    rule = next(rule for rule in rulebook.rules if isinstance(rule, ModularMissiles))
    return partial(rule.build, tables=rulebook.tables)
