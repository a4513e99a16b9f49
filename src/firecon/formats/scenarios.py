"""Reading a scenario of either game, or making one from some fleets."""

from collections.abc import Sequence
from typing import Any

from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import validate
from firecon.core.validation.names import numbered, several
from firecon.formats.documents import Document
from firecon.formats.fleets import Fleet, read_fleets
from firecon.formats.library import SCENARIO, Reference, fetch
from firecon.formats.rulesets import RuleSet
from firecon.games.fullthrust.formats import scenarios as space_scenarios
from firecon.games.fullthrust.plan import MOST_SIDES
from firecon.games.fullthrust.plan import Plan as SpacePlan
from firecon.games.ogre.formats import scenarios as naval_scenarios
from firecon.games.ogre.game import OGRE_NAVAL
from firecon.games.ogre.plan import NavalPlan
from firecon.games.registry import GAMES, game_of

Plan = SpacePlan | NavalPlan


def read_scenario(reference: Reference) -> tuple[Plan, RuleSet, Document]:
    """A scenario's plan, the rules that it asks for, and its file."""
    document = fetch(reference, SCENARIO)
    with within(source=document.source):
        reader: Any = naval_scenarios if game_of(document.data) is OGRE_NAVAL else space_scenarios
        plan, written = reader.read_plan(document)
    return plan, written, document


def pit_fleets(references: Sequence[Reference]) -> Plan:
    """A scenario of these fleets, with everything else as usual."""
    if not 2 <= len(several(references)) <= MOST_SIDES:
        raise InputError(f"a battle has 2 to {MOST_SIDES} sides. Give one fleet for each.", "side")
    return plan_of(read_fleets(references))


def plan_of(fleets: Sequence[Fleet]) -> Plan:
    names = numbered(fleet.name[:195] for fleet in fleets)
    sides = [{"name": name, "ships": f.ships} for name, f in zip(names, fleets, strict=True)]
    plan: Plan = validate(fleets[0].game.plan, {"name": " v ".join(names)[:200], "sides": sides})
    return plan


def with_captains(plan: Plan, captains: Sequence[str]) -> Plan:
    """One captain for every side, or one for each."""
    if not captains:
        return plan
    captains = several(captains)
    with within("captain"):
        if len(captains) not in (1, len(plan.sides)):
            raise InputError(f"give one for all sides, or one for each of the {len(plan.sides)}.")
        names = [GAMES[plan.game].captain_named(name) for name in captains]
    sides = [
        side.model_copy(update={"captain": names[number % len(names)]})
        for number, side in enumerate(plan.sides)
    ]
    return plan.model_copy(update={"sides": sides})
