"""Reading a scenario from a file or from some fleets, and setting it up under some rules."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from firecon.core.engine.plan import BasePlan
from firecon.core.engine.scenario import BaseScenario
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import validate, validate_or_salvage
from firecon.core.validation.limits import MOST_IN_A_BATTLE, MOST_SIDES
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import as_list, numbered
from firecon.formats.documents import Document, without_version
from firecon.formats.fleets import NO_DESIGN, Fleet, read_fleets
from firecon.formats.known_captains import CaptainChoice, KnownCaptains
from firecon.formats.lookup import FLEET, SCENARIO, Reference, fetch
from firecon.formats.proofreading import proofread
from firecon.formats.rulesets import RuleSelection, RuleSet, load_rulebook, replaced_rules_notice
from firecon.formats.sides import TwoSidedForm
from firecon.games.interface import AnyGame
from firecon.games.registry import GAMES, default_game, game_of

DEFAULT_SCENARIO = "benchmark"


@dataclass(frozen=True)
class ScenarioFile:
    """A plan, with the rules that its file asks for. A plan made of fleets has no file or rules."""

    plan: BasePlan
    rule_set: RuleSet | None = None
    document: Document | None = None

    def set_up(self, selection: RuleSelection) -> BaseScenario:
        game = GAMES[self.plan.game]
        rulebook = load_rulebook(game, selection, self.rule_set, self.document)
        try:
            _refuse_a_crowd(self.plan)
            scenario = game.battles.set_up(self.plan, rulebook)
        except InputError as error:
            # A key of the scenario that its designs rule out.
            for mistake in error.mistakes:
                if self.document and mistake.place and not mistake.source:
                    mistake.source = self.document.source
            raise
        scenario.notices += replaced_rules_notice(selection, self.rule_set, rulebook.names())
        return scenario


def read_scenario(
    scenario: Reference | None,
    sides: Sequence[Reference] = (),
    captains: Sequence[CaptainChoice] = (),
    selection: RuleSelection | None = None,
) -> ScenarioFile:
    """If it is refused, the rest of it is checked under any `selection` of rules."""
    with _proofread(scenario, sides, selection) if selection else nullcontext():
        return _read(scenario, sides, captains, selection.plugins if selection else ())


def load_scenario(
    scenario: Reference | None,
    sides: Sequence[Reference] = (),
    captains: Sequence[CaptainChoice] = (),
    selection: RuleSelection | None = None,
) -> BaseScenario:
    """Read it and set it up. With no `selection`, it has its own rules."""
    selection = selection or RuleSelection()
    with _proofread(scenario, sides, selection):
        return _read(scenario, sides, captains, selection.plugins).set_up(selection)


def plan_of(fleets: Sequence[Fleet]) -> BasePlan:
    """A battle between these fleets, with everything else as usual."""
    names = numbered(fleet.name[:195] for fleet in fleets)
    sides = [{"name": name, "ships": f.ships} for name, f in zip(names, fleets, strict=True)]
    form: type[BasePlan] = fleets[0].game.battles.plan
    return validate(form, {"name": " v ".join(names)[:200], "sides": sides})


def with_captains(
    plan: BasePlan, captains: Sequence[CaptainChoice], known: KnownCaptains | None = None
) -> BasePlan:
    """One captain for every side, or one for each. The plan carries all own ones `known`."""
    known = known or KnownCaptains(GAMES[plan.game])
    if captains:
        captains = as_list(captains)
        with within("captain"):
            if len(captains) not in (1, len(plan.sides)):
                sides = len(plan.sides)
                raise InputError(f"give one for all sides, or one for each of the {sides}.")
            names = [known.match(captain) for captain in captains]
        plan = plan.under([names[side % len(names)] for side in range(len(plan.sides))])
    return known.added_to(plan)


def _read(
    scenario: Reference | None,
    sides: Sequence[Reference],
    captains: Sequence[CaptainChoice],
    plugins: Sequence[str | Path],
) -> ScenarioFile:
    if sides and scenario is not None:
        raise InputError(
            "there is both a scenario and a list of sides.", remedy="Give one or the other."
        )
    if sides:
        plan = _plan_of_sides(sides)
        return ScenarioFile(with_captains(plan, captains, KnownCaptains(GAMES[plan.game], plugins)))
    document = fetch(DEFAULT_SCENARIO if scenario is None else scenario, SCENARIO)
    with within(source=document.source):
        game = game_of(document.data) or default_game()
    known = KnownCaptains(game, plugins)
    with within(source=document.source):
        plan, rule_set = _read_plan(document, game, known)
    return ScenarioFile(with_captains(plan, captains, known), rule_set, document)


def _read_plan(document: Document, game: AnyGame, known: KnownCaptains) -> tuple[BasePlan, RuleSet]:
    with Mistakes() as mistakes:
        keys = without_version(document.data)
        form = validate_or_salvage(game.battles.form or TwoSidedForm, keys, mistakes, NO_DESIGN)
        sides = form.read_sides(game, document, mistakes)
        form.name_captains(sides, known, mistakes)
    keys = form.plan_keys(document) | {"sides": [side.for_plan() for side in sides]}
    return validate(game.battles.plan, keys), form


def _plan_of_sides(references: Sequence[Reference]) -> BasePlan:
    if not 2 <= len(as_list(references)) <= MOST_SIDES:
        raise InputError(
            f"a battle has 2 to {MOST_SIDES} sides.", "side", remedy="Give one fleet for each."
        )
    return plan_of(read_fleets(references))


def _refuse_a_crowd(plan: BasePlan) -> None:
    """Here, and not in the plan itself, so that a saved game of any size opens."""
    count = sum(len(side.ships) for side in plan.sides)
    if count > MOST_IN_A_BATTLE:
        fault = f"{count:,} ships are too many for one battle, which would take too long."
        raise InputError(f"{fault} Field {MOST_IN_A_BATTLE:,} at most in all.", "sides")


def _proofread(
    scenario: Reference | None, sides: Sequence[Reference], selection: RuleSelection
) -> AbstractContextManager[None]:
    if scenario is None:
        return proofread(sides, FLEET, selection)
    return proofread([scenario], SCENARIO, selection)
