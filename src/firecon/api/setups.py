"""What someone who is setting up a scenario needs to know, before any battle."""

from dataclasses import dataclass

from firecon.api.arguments import stage
from firecon.core.engine.captains import LOOK_AHEAD
from firecon.core.rules.own_rules import YOUR_RULES
from firecon.formats.library import Reference
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.games.fullthrust.captain import roster
from firecon.games.fullthrust.game import FULL_THRUST
from firecon.games.fullthrust.plan import MOST_SIDES
from firecon.games.ogre.captain import roster as naval_roster
from firecon.games.ogre.game import OGRE_NAVAL

_GAMES = ((FULL_THRUST, roster.CAPTAINS, MOST_SIDES), (OGRE_NAVAL, naval_roster.CAPTAINS, 2))


@dataclass(frozen=True, kw_only=True)
class Allowed:
    """What a game's scenarios may have. `turns`, `table` and the first captain are the usual."""

    captains: list[str]
    most_sides: int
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
            captains=[*captains, LOOK_AHEAD],
            most_sides=most_sides,
            turns=game.plan.model_fields["turns"].default,
            table=game.plan.model_fields["table"].default,
        )
        for game, captains, most_sides in _GAMES
    }


def setup(scenario: Reference, rules: Rules | None = None) -> Setup:
    staged = stage(scenario, (), (), RuleSelection(rules))
    return Setup(
        name=staged.plan.name,
        game=staged.plan.game,
        rules=[name for name in staged.rulebook.names() if name != YOUR_RULES],
        sides=[
            SideSetup(name=side.name, captain=staged.captains[n], points=staged.side_points(n))
            for n, side in enumerate(staged.plan.sides)
        ],
        problems=staged.problems,
        notices=staged.notices,
    )
