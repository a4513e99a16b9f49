"""Pricing designs as they are made. An unfinished one is no error: its answer has a `fault`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import TypeVar

from fastapi import APIRouter
from pydantic import BaseModel, Field, SerializeAsAny

from firecon.api import designs
from firecon.api.designs import FleetReport
from firecon.api.odds import pricing_questions
from firecon.api.sheets.papers import ship_svg
from firecon.core.validation.errors import InputError, RuleOffError
from firecon.formats.design_keys import Parts
from firecon.formats.fleets import read_design, read_fleet
from firecon.formats.lookup import FLEET, SHIP
from firecon.formats.proofreading import proofread
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.interface.designs import DesignReport, ShipyardWords
from firecon.games.registry import GAMES, default_game
from firecon.service.requests import GameName, NameOrData, Ruled, document
from firecon.service.store.library import PointsLimit
from firecon.web.faults import Fault

router = APIRouter(prefix="/shipyard", tags=["shipyard"])


@dataclass(frozen=True, kw_only=True)
class ShipyardTerms(ShipyardWords):
    """`foreign_key` is where a design that came from `foreign_program` keeps its original."""

    kinds: list[str]
    foreign_program: str | None
    foreign_key: str | None


class PartsWanted(Ruled):
    game: GameName = default_game().name


class DesignDraft(Ruled):
    design: NameOrData


class FleetDraft(DesignDraft):
    limit: PointsLimit | None = None


class Appraisal(BaseModel):
    fault: Fault | None = Field(default=None, description="Why it cannot be priced yet.")
    rules_wanted: list[str] = Field(default=[], description="Rules that it uses, which are off.")


class ShipAppraisal(Appraisal):
    report: SerializeAsAny[DesignReport] | None = None
    totals: dict[str, str] = Field(default={}, description="Its main figures, in words.")
    sheet: str | None = Field(default=None, description="Its record sheet, as SVG.")
    standard_loads: dict[int, str] = Field(
        default={}, description="What each magazine's `salvos` are, by its place in `systems`."
    )


class FleetAppraisal(Appraisal):
    report: FleetReport | None = None


A = TypeVar("A", bound=Appraisal)


@router.get("/games")
def list_terms() -> dict[str, ShipyardTerms]:
    """What can be designed for each game, and the words for it."""
    systems = pricing_questions()
    terms = {}
    for name, game in GAMES.items():
        foreign = game.designs.foreign
        terms[name] = ShipyardTerms(
            **asdict(game.designs.words),
            kinds=[SHIP, FLEET, *(kind for kind, known in systems.items() if known.game == name)],
            foreign_program=foreign.program if foreign else None,
            foreign_key=foreign.key if foreign else None,
        )
    return terms


@router.post("/parts")
def list_parts(asked: PartsWanted) -> Parts:
    """Every key and system that a design may have, described for a form."""
    game = GAMES[asked.game]
    return game.designs.catalogue(load_rulebook(game, RuleSelection(asked.rule_set)))


@router.post("/ship")
def price_ship(draft: DesignDraft) -> ShipAppraisal:
    """A ship's or a unit's mass, points, problems and record sheet."""
    with appraising(ShipAppraisal()) as answer:
        written, request = document(draft.design, SHIP), RuleSelection(draft.rule_set)
        answer.standard_loads = designs.standard_loads(written, request)
        with proofread([written], SHIP, request):
            ship = read_design(written, None)
        answer.report = designs.reports(ship, request)[0]
        answer.totals = ship.game.designs.totals(answer.report)
        answer.rules_wanted = designs.idle_rules(ship, request)
        answer.sheet = ship_svg(ship, request)
    return answer


@router.post("/fleet")
def price_fleet(draft: FleetDraft) -> FleetAppraisal:
    """A fleet's points and problems, with a report for each ship."""
    with appraising(FleetAppraisal()) as answer:
        fleet = document(draft.design, FLEET, SHIP)
        answer.report = designs.fleet(fleet, limit=draft.limit, rules=draft.rule_set)
        answer.rules_wanted = designs.idle_rules(read_fleet(fleet), RuleSelection(draft.rule_set))
    return answer


@contextmanager
def appraising(answer: A) -> Iterator[A]:
    try:
        yield answer
    except InputError as error:
        answer.fault = Fault.of(error)
        answer.rules_wanted = sorted(
            {m.rule for m in error.mistakes if isinstance(m, RuleOffError)}
        )
