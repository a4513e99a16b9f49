"""The two games, and telling which of them a file is for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from firecon.core.engine.scenario import AnyScenario
from firecon.core.rules import Rule
from firecon.core.rules.hooks import RuleList
from firecon.core.rules.own_rules import OwnRules
from firecon.core.validation.errors import within
from firecon.core.validation.forms import Name, validate_value
from firecon.core.validation.names import find, match
from firecon.core.validation.origins import Sourced
from firecon.games.fullthrust import houserule, houserules, plan, rulebook
from firecon.games.fullthrust.captain import roster
from firecon.games.fullthrust.design import blueprint
from firecon.games.fullthrust.ruleset.rule import YourRules
from firecon.games.fullthrust.scenario import Scenario
from firecon.games.ogre import houserule as naval_rule
from firecon.games.ogre import houserules as naval_rules
from firecon.games.ogre import plan as naval_plan
from firecon.games.ogre import rulebook as naval_rulebook
from firecon.games.ogre.captain import roster as naval_roster
from firecon.games.ogre.design import blueprint as naval_blueprint
from firecon.games.ogre.ruleset import YourNavalRules

B = TypeVar("B", bound=RuleList[Any])

_NAVAL_SIGNS = ("mode", "stock", "map")


@dataclass(frozen=True, kw_only=True)
class Game(Generic[B]):
    name: str
    rule: type[Rule]  # what its house rules are subclasses of
    built_in: Sequence[type[Rule]]
    yours: type[OwnRules]
    rulebook: Callable[[Any, Any], B]
    blueprint: type[Sourced]
    plan: Any
    captain_named: Callable[[str], str]
    stage: Callable[[Any, B], AnyScenario]


def _stage_naval(written: naval_plan.NavalPlan, book: naval_rulebook.NavalRulebook) -> AnyScenario:
    from firecon.games.ogre.scenario import NavalScenario  # which brings in Shapely

    return NavalScenario(written, book)


FULL_THRUST = Game(
    name=plan.GAME,
    rule=houserule.HouseRule,
    built_in=houserules.BUILT_IN,
    yours=YourRules,
    rulebook=rulebook.Rulebook,
    blueprint=blueprint.Blueprint,
    plan=plan.Plan,
    captain_named=roster.captain_named,
    stage=Scenario,
)
OGRE_NAVAL = Game(
    name=naval_blueprint.GAME,
    rule=naval_rule.NavalRule,
    built_in=naval_rules.BUILT_IN,
    yours=YourNavalRules,
    rulebook=naval_rulebook.NavalRulebook,
    blueprint=naval_blueprint.NavalBlueprint,
    plan=naval_plan.NavalPlan,
    captain_named=naval_roster.captain_named,
    stage=_stage_naval,
)
GAMES: dict[str, Game[Any]] = {game.name: game for game in (FULL_THRUST, OGRE_NAVAL)}


def game_named(name: object) -> Game[Any]:
    with within("game"):
        return GAMES[match(validate_value(Name, name), GAMES, "game")]


def game_of(document: Mapping[str, Any]) -> Game[Any] | None:
    """The game that a document names, or that its keys give away."""
    key = find("game", document)
    if key is not None:
        return game_named(document[key])
    if find("mass", document):
        return FULL_THRUST
    return OGRE_NAVAL if any(find(sign, document) for sign in _NAVAL_SIGNS) else None
