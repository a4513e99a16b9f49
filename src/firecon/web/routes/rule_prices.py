"""Pricing a system that a house rule builds from parts: a route for each that one declares."""

from typing import Generic, TypeVar

from fastapi import APIRouter

from firecon.api.odds import AnyPricingQuestion, KnownQuestion, pricing_questions
from firecon.formats.rulesets import RuleSelection
from firecon.service.requests import Data, Ruled
from firecon.web.routes.shipyard import Appraisal, appraising

Report = TypeVar("Report")


class SystemDraft(Ruled):
    design: Data
    """The keys of its entry in a ship's `systems`."""


class SystemAppraisal(Appraisal, Generic[Report]):
    report: Report | None = None


router = APIRouter(prefix="/shipyard", tags=["shipyard"])


def _add_route(name: str, known: KnownQuestion[AnyPricingQuestion]) -> None:
    form = known.form
    model = SystemAppraisal.__class_getitem__(form.report)

    @router.post(f"/{name}", name=f"price_{name}", description=form.about, response_model=model)
    def price(draft: SystemDraft) -> Appraisal:
        with appraising(SystemAppraisal[object]()) as answer:
            answer.report = form.price(draft.design, known.rulebook(RuleSelection(draft.rule_set)))
        return answer


for _name, _known in pricing_questions().items():
    _add_route(_name, _known)
