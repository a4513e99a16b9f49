"""A scenario and its rules, as a request gives them to the lab or to a new game."""

from firecon.formats.documents import Document
from firecon.formats.library import SCENARIO
from firecon.formats.rulesets import RuleSelection
from firecon.formats.scenarios import ScenarioFile, read_scenario
from firecon.service.requests import Body, Data, NameOrData, RuleSet, document


class Staging(Body):
    scenario: NameOrData
    rules: RuleSet | None = None
    """In place of the scenario's own."""

    @property
    def written(self) -> Document:
        return document(self.scenario, SCENARIO)

    @property
    def rule_set(self) -> Document | None:
        return rules_document(self.rules)

    def vetted(self) -> ScenarioFile:
        request = RuleSelection(self.rule_set)
        read = read_scenario(self.written, selection=request)
        read.set_up(request)
        return read


def rules_document(rules: Data | None) -> Document | None:
    return None if rules is None else document(rules)
