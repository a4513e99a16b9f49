"""A scenario and its rules, as a request gives them to the lab or to a new game."""

from firecon.formats.documents import Document
from firecon.formats.lookup import SCENARIO
from firecon.formats.rulesets import RuleSelection
from firecon.formats.scenarios import ScenarioFile, read_scenario
from firecon.service.requests import Body, Data, NameOrData, RuleSet, document


class ScenarioRequest(Body):
    scenario: NameOrData
    rules: RuleSet | None = None
    """In place of the scenario's own."""

    @property
    def scenario_document(self) -> Document:
        return document(self.scenario, SCENARIO)

    @property
    def rule_set(self) -> Document | None:
        return rules_document(self.rules)

    def read(self) -> ScenarioFile:
        """It is also set up, so that all of its mistakes are reported at once."""
        selection = RuleSelection(self.rule_set)
        scenario_file = read_scenario(self.scenario_document, selection=selection)
        scenario_file.set_up(selection)
        return scenario_file


def rules_document(rules: Data | None) -> Document | None:
    return None if rules is None else document(rules)
