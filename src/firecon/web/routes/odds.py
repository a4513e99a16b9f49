"""Exact odds: a route for each question that a game or a house rule declares."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Generic, TypeVar

from fastapi import APIRouter
from fastapi.encoders import jsonable_encoder
from fastapi.responses import JSONResponse
from pydantic import BaseModel, BeforeValidator, Field, create_model

from firecon.api.odds import AnyOddsQuestion, KnownQuestion, odds_questions
from firecon.api.odds_forms import OddsForm, choices_under, form_of
from firecon.core.odds import DescribedOdds
from firecon.core.odds.ranges import RangeMean
from firecon.core.questions import STRICT, TypedInput
from firecon.formats.lookup import SHIP
from firecon.formats.rulesets import RuleSelection
from firecon.games.interface.odds import Choices
from firecon.service.requests import GameName, NameOrData, Ruled, document

Result = TypeVar("Result")


class Answer(BaseModel, Generic[Result]):
    odds: Result = Field(description="What `firecon odds` gives with --json.")
    by_range: list[RangeMean] = Field(
        default=[],
        description="The same question's mean at every range. It is empty if range makes no "
        "difference, or if hundreds of weapons have too many bands between them.",
    )
    caption: str = Field(default="", description="A sentence to go with the figures, if any.")


class ChoicesWanted(Ruled):
    game: GameName


def make_router() -> APIRouter:
    """For the rules that are known by now, which may include plug-ins."""
    return _router_for(*odds_questions(installed=True).values())


@cache
def _router_for(*questions: KnownQuestion[AnyOddsQuestion]) -> APIRouter:
    router = APIRouter(prefix="/odds", tags=["odds"])

    @router.get("", response_model_exclude_none=True)
    def list_odds_questions() -> dict[str, OddsForm]:
        """Every question by its name, described for a form."""
        return {known.form.name: form_of(known) for known in questions}

    @router.post("/choices")
    def list_odds_choices(asked: ChoicesWanted) -> dict[str, Choices]:
        """What the questions of one game may name, under a rule set."""
        return choices_under(asked.rule_set, asked.game, questions)

    for known in questions:
        form = known.form
        router.post(
            f"/{form.name}",
            name=f"ask_{form.name.replace('-', '_')}",
            description=form.about or form.help,
            response_model=Answer.__class_getitem__(form.result or DescribedOdds),
        )(_route_for(known))
    return router


def _route_for(known: KnownQuestion[AnyOddsQuestion]) -> Callable[[Ruled], JSONResponse]:
    inputs = known.inputs()

    def ask(asked: Ruled) -> JSONResponse:
        values = {each.key: _value(each, getattr(asked, each.key)) for each in inputs}
        answered = known.ask(values, RuleSelection(asked.rule_set))
        question = answered.question
        return JSONResponse(
            {
                "odds": answered.to_json(),
                "by_range": jsonable_encoder(question.by_range(answered.rulebook)),
                "caption": question.caption(answered.result),
            }
        )

    fields = {each.key: _field(each) for each in inputs}
    ask.__annotations__["asked"] = create_model(known.form.__name__, __base__=Ruled, **fields)  # type: ignore[call-overload]
    return ask


def _value(given: TypedInput, value: object) -> object:
    return document(value, SHIP) if given.spec.design and isinstance(value, str | dict) else value


def _field(given: TypedInput) -> tuple[object, object]:
    """Its type and default. The question itself enforces its limits, in the words of a command."""
    spec = given.spec
    limits = {"minimum": spec.least, "maximum": spec.most}
    documented = Field(json_schema_extra={key: n for key, n in limits.items() if n is not None})
    kind: object = NameOrData if spec.design else Annotated[STRICT[given.kind], documented]
    if given.is_list:
        kind = _one_or_more(kind) if given.required else list[kind]  # type: ignore[valid-type]
    # An answer is for one range, and its `by_range` has the rest.
    if given.required or (spec.is_range and given.default is None):
        return kind, Field(description=spec.help)
    words = f"{spec.help} Unless given, {spec.unless_given}." if spec.unless_given else spec.help
    optional = kind | None if given.default is None else kind  # type: ignore[operator]
    return optional, Field(given.default, description=words)


def _one_or_more(kind: object) -> object:
    """A plain union would put the names of its branches in a refusal."""
    entries = list[kind]  # type: ignore[valid-type]
    return Annotated[
        entries,
        BeforeValidator(
            lambda given: given if isinstance(given, list) else [given],
            json_schema_input_type=entries | kind,
        ),
    ]
