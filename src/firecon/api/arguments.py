"""What the API's functions share: their arguments, and the checks on them."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass

from firecon.core.engine.scenario import AnyScenario
from firecon.core.validation.errors import InputError
from firecon.core.validation.limits import MOST_IN_A_BATTLE
from firecon.formats.documents import Document
from firecon.formats.library import FLEET, SCENARIO, Reference
from firecon.formats.proofreading import proofread
from firecon.formats.rulesets import RuleSelection, RuleSet, left_out, load_rulebook
from firecon.formats.scenarios import Plan, pit_fleets, read_scenario, with_captains
from firecon.games.ogre.battle.forces import MisplacedError
from firecon.games.registry import GAMES

DEFAULT_SCENARIO = "benchmark"


@dataclass(frozen=True)
class ScenarioDraft:
    """A scenario as it was read, which can be staged under any rules."""

    plan: Plan
    written: RuleSet | None = None
    home: Document | None = None

    def staged(self, request: RuleSelection) -> AnyScenario:
        game = GAMES[self.plan.game]
        rulebook = load_rulebook(game, request, self.written, self.home)
        try:
            _refuse_a_crowd(self.plan)
            scenario = game.stage(self.plan, rulebook)
        except InputError as error:
            # A key of the scenario that its designs rule out.
            for mistake in error.mistakes:
                if self.home and mistake.place and not mistake.source:
                    mistake.source = self.home.source
            raise
        scenario.notices += left_out(request, self.written, rulebook.names())
        return scenario


def _refuse_a_crowd(plan: Plan) -> None:
    """Here, and not in the plan itself, so that a saved game of any size opens."""
    count = sum(len(side.ships) for side in plan.sides)
    if count > MOST_IN_A_BATTLE:
        fault = f"{count:,} ships are too many for one battle, which would take too long."
        raise InputError(f"{fault} Field {MOST_IN_A_BATTLE:,} at most in all.", "sides")


def draft(
    scenario: Reference | None,
    sides: Sequence[Reference],
    captains: Sequence[str],
    request: RuleSelection | None = None,
) -> ScenarioDraft:
    """If it is refused, the rest of it is checked under the rules of any `request`."""
    with _proofread(scenario, sides, request) if request else nullcontext():
        return _read(scenario, sides, captains)


def _read(
    scenario: Reference | None, sides: Sequence[Reference], captains: Sequence[str]
) -> ScenarioDraft:
    if sides and scenario is not None:
        raise InputError("there is both a scenario and a list of sides. Give one or the other.")
    if sides:
        return ScenarioDraft(with_captains(pit_fleets(sides), captains))
    plan, written, home = read_scenario(DEFAULT_SCENARIO if scenario is None else scenario)
    return ScenarioDraft(with_captains(plan, captains), written, home)


@contextmanager
def on_an_empty_table() -> Iterator[None]:
    """For jobs that set out the table themselves, so that the user cannot move a unit."""
    try:
        yield
    except MisplacedError as error:
        remedy = "These battles are on open sea. For land units, use balance with a scenario."
        raise InputError(f"{error.fault} {remedy}") from None


def stage(
    scenario: Reference | None,
    sides: Sequence[Reference],
    captains: Sequence[str],
    request: RuleSelection,
) -> AnyScenario:
    with _proofread(scenario, sides, request):
        return _read(scenario, sides, captains).staged(request)


def _proofread(
    scenario: Reference | None, sides: Sequence[Reference], request: RuleSelection
) -> AbstractContextManager[None]:
    if scenario is None:
        return proofread(sides, FLEET, request)
    return proofread([scenario], SCENARIO, request)
