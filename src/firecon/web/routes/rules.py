"""House rules, and the rule sets that switch them on."""

from dataclasses import dataclass

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from firecon.api import catalogue
from firecon.api.rulesets import option_schemas, respelt_rules
from firecon.api.tables import tables
from firecon.core.validation.errors import InputError
from firecon.formats.documents import Document
from firecon.games.registry import GAMES
from firecon.render.prose import Prose, prose
from firecon.service.requests import Data, GameName, Ruled, RuleSet

router = APIRouter(tags=["rules"])


@dataclass(frozen=True, kw_only=True)
class RuleListing(catalogue.RuleReport):
    """Its texts are Markdown. `option_schemas` has a JSON Schema for each option, by name."""

    option_schemas: dict[str, Data]


class ClauseText(BaseModel):
    id: str
    text: Prose
    readings: list[Prose] = Field(description="Ours, of what the source leaves open.")


class RuleText(BaseModel):
    name: str
    text: Prose
    clauses: list[ClauseText]
    usage: Prose = Field(description="How to write designs for it.")


class RulesOfGame(Ruled):
    game: GameName


class TableValue(BaseModel):
    key: str = Field(description="Its path under a rule set's `tables`, with dots.")
    value: object
    standard: object = Field(description="Its value without the set's `tables`, or null if none.")


class CheckedRules(BaseModel):
    rules: RuleSet = Field(description="The same set, with every name as firecon spells it.")
    tables: list[TableValue] = Field(description="Every price and table value under the set.")


@router.get("/rules")
def list_rules() -> list[RuleListing]:
    """Every house rule, for both games. An installed one that is broken has a `problem`."""
    return [
        RuleListing(**vars(rule), option_schemas={} if rule.problem else option_schemas(name))
        for name, rule in catalogue.house_rules().items()
    ]


@router.get("/rules/{name}/text")
def read_rule(name: str) -> RuleText:
    """A rule's texts, as trees of elements. The id of a clause, such as RS-4, names its rule."""
    try:
        rule = catalogue.rule_named(name, catalogue.house_rules())
    except InputError as error:
        raise HTTPException(404, str(error)) from None
    clauses = [
        ClauseText(id=each.id, text=prose(each.text), readings=list(map(prose, each.readings)))
        for each in rule.clauses
    ]
    return RuleText(name=rule.name, text=prose(rule.text), clauses=clauses, usage=prose(rule.usage))


@router.post("/rules/check")
def check_rules(asked: RulesOfGame) -> CheckedRules:
    """Read a rule set as a battle would. A fault or a clash in it is refused."""
    respelt = respelt_rules(asked.rules, GAMES[asked.game])
    values = tables(game=asked.game, rules=Document(respelt))
    standard = _without_changes(respelt) if "tables" in respelt else values
    listed = [TableValue(key=k, value=v, standard=standard.get(k)) for k, v in values.items()]
    return CheckedRules(rules=respelt, tables=listed)


def _without_changes(rule_set: Data) -> Data:
    """A weapon may be unfit for use until the set's `tables` have been laid over it."""
    bare: Data = rule_set | {"tables": {}}
    try:
        return tables(game=bare["game"], rules=Document(bare))
    except InputError:
        return tables(game=bare["game"], rules=Document(bare | {"weapons": {}}))
