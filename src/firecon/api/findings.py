"""What every job of the lab reports."""

import dataclasses
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypedDict, TypeVar

from firecon.api.battles import BattleReport
from firecon.api.checks import Check
from firecon.api.tactics import Tactics
from firecon.core.engine.referee import core_name
from firecon.core.validation.names import listed
from firecon.formats.saves import new_game
from firecon.lab.arms import Arm, Series
from firecon.lab.descriptions import RunWith
from firecon.lab.experiment import Experiment
from firecon.lab.flaws import Flaws
from firecon.lab.totals import Totals

F = TypeVar("F", bound="Finding")


@dataclass(frozen=True, kw_only=True)
class Finding:
    game: str
    verdict: str  # it starts with any illegal or useless designs, and ends with how to fight
    run_with: RunWith
    cautions: list[str]  # reasons to doubt the verdict
    tactics: list[Tactics]  # for each arm, if there was a search for the best doctrines
    checks: list[Check]
    battles: int  # for each arm, without the search's
    seed: int
    core: str = field(default_factory=core_name)
    seconds: float
    stopped_by: str  # "battles", "precision", "time" or "interrupt"
    illegal_designs: list[str]
    useless_designs: list[str]
    problems: list[str]  # what is illegal about the designs
    notices: list[str]
    _sample: tuple[Arm, Totals] = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        shown = (each.name for each in dataclasses.fields(self) if not each.name.startswith("_"))
        return {name: _plain(getattr(self, name)) for name in shown}

    def typical_battle(self) -> BattleReport:
        """One of its first battles: with the usual winner, and losses nearest to the mean."""
        arm, totals = self._sample
        number = totals.typical()
        game = new_game(arm.as_fought(self.seed, number), self.seed, number)
        game.match.advance()
        return BattleReport(game)


def _plain(value: object) -> object:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, Finding):
        return value.to_json()
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    return value


def concluded(finding: F, experiment: Experiment) -> F:
    """Ctrl-C may have come at any stage, even before there was anything to conclude from."""
    if not finding.battles:
        finding = replace(finding, verdict="No battle was finished.", cautions=[])
    if experiment.unchecked:
        caution = (
            f"There was no time to check this under {listed(experiment.unchecked)}. "
            "Ask for a number of battles to have it checked."
        )
        finding = replace(finding, cautions=[*finding.cautions, caution])
    return replace(finding, stopped_by="interrupt") if experiment.interrupted else finding


def idle_rules(names: Iterable[str], series: Sequence[Series]) -> list[str]:
    """Cautions for those of some rules that acted in none of these battles."""
    if not any(each.totals.battles for each in series):
        return []
    idle = [name for name in names if not any(each.totals.rule_uses[name] for each in series)]
    return [f"The rule {name} never acted, so these battles do not test it." for name in idle]


class DesignFaults(TypedDict):
    illegal_designs: list[str]
    useless_designs: list[str]
    problems: list[str]
    notices: list[str]


def design_faults(arms: Sequence[Arm]) -> DesignFaults:
    scenarios = [arm.scenario for arm in arms]
    flaws = Flaws.among(scenarios)
    return DesignFaults(
        illegal_designs=flaws.illegal_designs,
        useless_designs=flaws.useless_designs,
        problems=list({problem: 0 for each in scenarios for problem in each.problems}),
        notices=list({notice: 0 for each in scenarios for notice in each.notices}),
    )


def in_points(share: float) -> str:
    """A change in a rate, in percentage points."""
    return f"{100 * share:+z.1f}"
