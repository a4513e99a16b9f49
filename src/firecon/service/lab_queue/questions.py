"""What the lab can be asked. A new kind of job is one more `BaseQuestion`, listed in `Question`."""

from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from firecon.api import balancing, comparisons, playtests, prices
from firecon.api.findings import Finding
from firecon.api.price_versions import versions_of
from firecon.api.run_settings import RunKeys, RunSettings
from firecon.api.variations import MOST_TRIALS, rules_varied, set_up_with, settings
from firecon.core.validation.errors import within
from firecon.formats.documents import Document
from firecon.formats.fleets import read_design, read_fleets
from firecon.formats.lookup import FLEET, SHIP
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.formats.scenarios import ScenarioFile, read_scenario
from firecon.lab import descriptions
from firecon.lab.descriptions import RunWith, of_rules, title
from firecon.service.requests import Body, Data, NameOrData, Ruled, RuleSet, document
from firecon.service.scenarios import ScenarioRequest, rules_document

MOST_BATTLES = 1_000_000

_LARGEST_SEED = 2**53 - 1  # JavaScript holds no larger whole number
_MOST_LISTED = 10
_LEAST_TO_SHARE = 100  # battles; fewer are over before workers have started

_Values = (
    Annotated[str, Field(description="A range, as in 3..6 or 0..1:0.25.")]
    | Annotated[list[object], Field(max_length=MOST_TRIALS)]
)


class Topic(NamedTuple):
    game: str
    title: str


class BaseQuestion(Body):
    """With neither `battles` nor `precision`, a job stops at 1 point or after about 10 seconds."""

    kind: str
    battles: Annotated[int, Field(ge=1, le=MOST_BATTLES, strict=True)] | None = None
    """For each rule set, value or design."""
    precision: Annotated[float, Field(strict=True)] | None = None
    """Stop when the interval is this far either way, as in 0.01."""
    seed: Annotated[int, Field(ge=0, le=_LARGEST_SEED, strict=True)] = 1
    checks: bool = False
    """Whether to repeat the verdict with every side under each doctrine."""

    def vet(self) -> Topic:
        """Refuse all that can be refused without a battle."""
        RunSettings(precision=self.precision)
        return self._topic()

    def answer(self, progress: Callable[[int, int], None]) -> Finding:
        few = self.battles is not None and self.battles < _LEAST_TO_SHARE
        return self._find(
            RunKeys(
                battles=self.battles,
                precision=self.precision,
                seed=self.seed,
                checks=self.checks,
                workers=1 if few else None,
                progress=progress,
            )
        )

    def _topic(self) -> Topic:
        raise NotImplementedError

    def _find(self, run_keys: RunKeys) -> Finding:
        raise NotImplementedError


class PlaytestQuestion(ScenarioRequest, BaseQuestion):
    """Who wins this scenario?"""

    kind: Literal["playtest"]

    def _topic(self) -> Topic:
        scenario_file = read_scenario(self.scenario_document)
        return _topic_of(
            scenario_file, of_rules(scenario_file.set_up(RuleSelection(self.rule_set)).rulebook)
        )

    def _find(self, run_keys: RunKeys) -> Finding:
        return playtests.playtest(self.scenario_document, rules=self.rule_set, **run_keys)


class CompareQuestion(ScenarioRequest, BaseQuestion):
    """What does a change of rules do to the first side's score?"""

    kind: Literal["compare"]
    against: RuleSet = {}
    """The reference: no house rules, unless given."""

    def _topic(self) -> Topic:
        scenario_file = read_scenario(self.scenario_document)
        rules = of_rules(scenario_file.set_up(RuleSelection(self.rule_set)).rulebook)
        return _topic_of(scenario_file, rules | _against(scenario_file, self.against))

    def _find(self, run_keys: RunKeys) -> Finding:
        against = rules_document(self.against)
        return comparisons.compare(
            self.scenario_document, rules=self.rule_set, against=against, **run_keys
        )


class BalanceQuestion(ScenarioRequest, BaseQuestion):
    """At which value does the first side score as it does under a reference?"""

    kind: Literal["balance"]
    vary: Annotated[dict[str, _Values], Field(examples=[{"revised-salvos.salvo_size": "3..6"}])]
    """One or two keys, each with its values."""
    against: RuleSet | None = None
    """The reference. With none, the aim is an even score."""

    def _topic(self) -> Topic:
        scenario_file, tried = self.read(), settings(self.vary)
        implied = rules_varied(self.vary, scenario_file, ()) if self.rules is None else []
        ends = [  # to set them all up would hold up the site
            set_up_with(setting, scenario_file, RuleSelection(self.rule_set, implied=implied))
            for setting in (tried[0], tried[-1])
        ]
        run_with = descriptions.of_scenario(
            scenario_file.plan, ends, self.seed
        ) | descriptions.varying(tried)
        return _topic_of(scenario_file, run_with | _against(scenario_file, self.against))

    def _find(self, run_keys: RunKeys) -> Finding:
        against = rules_document(self.against)
        return balancing.balance(
            self.scenario_document, vary=self.vary, rules=self.rule_set, against=against, **run_keys
        )


class ShipRequest(Ruled):
    ship: NameOrData

    @property
    def design(self) -> Document:
        return document(self.ship, SHIP)


class PriceQuestion(ShipRequest, BaseQuestion):
    """What should this ship cost, or this change to it?"""

    kind: Literal["price"]
    add: Annotated[list[Data], Field(max_length=_MOST_LISTED)] = []
    """Systems to fit, as a ship's file lists them."""
    change: Annotated[Data, Field(max_length=_MOST_LISTED, examples=[{"armour": 6}])] = {}
    against: Annotated[list[NameOrData], Field(max_length=_MOST_LISTED)] = []
    """The fleets that the opposition is drawn from, in place of the usual ones."""
    ships: Annotated[int, Field(ge=1, le=prices.MOST_FIELDED, strict=True)] | None = None
    """How many of the ship to field."""

    def _topic(self) -> Topic:
        design = read_design(self.design, None)
        with within("against"):
            if self.against:
                read_fleets(self._opposition(), design.game)
        selection = RuleSelection(self.rule_set)
        what = versions_of(design, self.add, self.change, selection)
        return Topic(
            design.game.name, title(what.name, of_rules(load_rulebook(design.game, selection)))
        )

    def _find(self, run_keys: RunKeys) -> Finding:
        return prices.price(
            self.design,
            add=self.add,
            change=self.change,
            against=self._opposition(),
            ships=self.ships,
            rules=self.rule_set,
            **run_keys,
        )

    def _opposition(self) -> list[Document]:
        return [document(fleet, FLEET, SHIP) for fleet in self.against]


Question = Annotated[
    PlaytestQuestion | CompareQuestion | BalanceQuestion | PriceQuestion,
    Field(discriminator="kind"),
]


def _topic_of(scenario_file: ScenarioFile, run_with: RunWith) -> Topic:
    return Topic(scenario_file.plan.game, title(scenario_file.plan.name, run_with))


def _against(scenario_file: ScenarioFile, rules: Data | None) -> RunWith:
    if rules is None:
        return {}
    return descriptions.against(
        comparisons.reference_for(scenario_file, rules_document(rules), None, ())
    )
