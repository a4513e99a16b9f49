"""What someone who is setting up a scenario needs to know, before any battle."""

from dataclasses import dataclass

from firecon.core.rules.own_rules import YOUR_RULES
from firecon.formats.known_captains import KnownCaptains
from firecon.formats.lookup import Reference
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.formats.scenarios import load_scenario
from firecon.games.registry import GAMES


@dataclass(frozen=True, kw_only=True)
class Allowed:
    """What a game's scenarios may have. `turns`, `table` and the first captain are the usual."""

    captains: list[str]
    most_sides: int
    first_scenario: str | None  # a built-in one to start from
    turns: int
    table: tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class SideSetup:
    name: str
    captain: str
    points: int  # with its fighters


@dataclass(frozen=True, kw_only=True)
class Setup:
    """`rules` names each house rule that is on. Illegal designs are `problems`, and still fight."""

    name: str
    game: str
    rules: list[str]
    sides: list[SideSetup]
    problems: list[str]
    notices: list[str]


def allowed() -> dict[str, Allowed]:
    return {
        game.name: Allowed(
            captains=KnownCaptains(game).names,
            most_sides=game.battles.most_sides,
            first_scenario=game.battles.first_scenario,
            turns=game.battles.plan.model_fields["turns"].default,
            table=game.battles.plan.model_fields["table"].default,
        )
        for game in GAMES.values()
    }


def setup(reference: Reference, rules: Rules | None = None) -> Setup:
    scenario = load_scenario(reference, selection=RuleSelection(rules))
    return Setup(
        name=scenario.plan.name,
        game=scenario.plan.game,
        rules=[name for name in scenario.rulebook.names() if name != YOUR_RULES],
        sides=[
            SideSetup(name=side.name, captain=scenario.captains[n], points=scenario.side_points(n))
            for n, side in enumerate(scenario.plan.sides)
        ],
        problems=scenario.problems,
        notices=scenario.notices,
    )
