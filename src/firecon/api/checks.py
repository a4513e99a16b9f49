"""Repeating a verdict under other captains, and what every job of the lab reports."""

import dataclasses
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypedDict, TypeVar

from firecon.api.battles import BattleReport
from firecon.core.engine.captains import LOOK_AHEAD
from firecon.core.engine.referee import core_name
from firecon.core.engine.scenario import BaseScenario
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.names import as_list, fold, listed
from firecon.formats.saves import new_game
from firecon.formats.scenarios import with_captains
from firecon.games.registry import GAMES
from firecon.lab.arms import Arm, Series
from firecon.lab.descriptions import RunWith
from firecon.lab.experiment import Experiment, Run
from firecon.lab.flaws import Flaws
from firecon.lab.statistics import Estimate
from firecon.lab.totals import Totals

_CHECK_SHARE = 5  # a check has this many times fewer battles than the verdict
_LEAST = 20  # battles in a check

F = TypeVar("F", bound="Finding")


@dataclass(frozen=True)
class Reading:
    """What some battles say: a figure, the conclusion in brief, and those not ruled out."""

    figure: Estimate
    verdict: str
    possible: Collection[str]


Reader = Callable[[list[Series]], Reading]  # from each arm's battles


@dataclass(frozen=True, kw_only=True)
class Check:
    """The verdict and its figure again, with one captain commanding every side."""

    captain: str
    battles: int  # for each arm
    value: float
    interval: tuple[float, float]
    verdict: str  # in a few words
    overturns: bool  # it clearly comes to another conclusion
    agrees: bool  # it does not, and its interval overlaps the verdict's


@dataclass(frozen=True, kw_only=True)
class Finding:
    game: str
    verdict: str  # it starts by naming any illegal or useless designs
    run_with: RunWith
    cautions: list[str]  # reasons to doubt the verdict
    checks: list[Check]
    battles: int  # for each arm
    seed: int
    core: str = field(default_factory=core_name)
    seconds: float
    stopped_by: str  # "battles", "precision", "time" or "interrupt"
    illegal_designs: list[str]
    useless_designs: list[str]
    problems: list[str]  # what is illegal about the designs
    notices: list[str]
    _sample: tuple[BaseScenario, Totals] = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        shown = (each.name for each in dataclasses.fields(self) if not each.name.startswith("_"))
        return {name: _plain(getattr(self, name)) for name in shown}

    def typical_battle(self) -> BattleReport:
        """One of its first battles: with the usual winner, and losses nearest to the mean."""
        scenario, totals = self._sample
        game = new_game(scenario, self.seed, totals.typical())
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


def reading_against(figure: Estimate, mark: float, below: str, above: str, unclear: str) -> Reading:
    """For a verdict that turns on which side of a mark the figure lies."""
    clear = below if figure.high < mark else above if figure.low > mark else None
    return Reading(figure, clear or unclear, [clear] if clear else [below, above])


def checking_captains(game: str, asked: Sequence[str] | bool | None) -> list[str]:
    captains = GAMES[game].battles.captains
    names = captains.for_checks if asked is None or asked is True else as_list(asked or ())
    with within("check"):
        if len({fold(name) == "none" for name in names}) > 1:
            raise InputError("'none' cannot go with a captain.", remedy="Give one or the other.")
        wanted = (name for name in names if fold(name) != "none")
        return list(dict.fromkeys(map(captains.match, wanted)))


def check_battles(battles: int, least: int = _LEAST) -> int:
    return min(battles, max(least, battles // (2 * _CHECK_SHARE) * 2))


def repeat(
    experiment: Experiment,
    arms: Sequence[Arm],
    seed: int,
    done: Run,
    captains: Iterable[str],
    read: Reader,
    battles: int,
    verdict: Reading | None = None,
) -> list[Check]:
    """`done` is the verdict's own run, which serves for a captain who commanded all of it.

    `verdict` is needed only if it rests on more battles than those.
    """
    checks = []
    run: Run | None
    try:
        verdict = verdict or read(done.series)
        for captain in captains if done.battles else ():
            if all(name == captain for arm in arms for name in arm.scenario.captains):
                checks.append(_check(captain, done.battles, verdict, verdict))
            elif not experiment.interrupted:
                again = [_under(captain, arm) for arm in arms]
                if captain == LOOK_AHEAD:  # which is always slow, and checks only if asked to
                    run = experiment.run_patiently(again, seed, check_battles(battles, 2 * _LEAST))
                elif not (run := experiment.run_if_time(again, seed, battles, done)):
                    experiment.unchecked.append(captain)
                if run and run.battles:
                    checks.append(_check(captain, run.battles, read(run.series), verdict))
    except KeyboardInterrupt:
        experiment.interrupted = True
    return checks


def _check(captain: str, battles: int, found: Reading, verdict: Reading) -> Check:
    """A check has fewer battles, so merely being less sure is no disagreement."""
    near = found.figure.overlaps(verdict.figure)
    opposed = set(found.possible).isdisjoint(verdict.possible)
    sure_of_another = len(found.possible) == 1 and found.verdict != verdict.verdict
    overturns = opposed or (sure_of_another and not near)
    return Check(
        captain=captain,
        battles=battles,
        value=found.figure.value,
        interval=found.figure.interval,
        verdict=found.verdict,
        overturns=overturns,
        agrees=near and not overturns,
    )


def _under(captain: str, arm: Arm) -> Arm:
    plan = with_captains(arm.scenario.plan, [captain])
    return replace(arm, scenario=GAMES[plan.game].battles.set_up(plan, arm.scenario.rulebook))


def disagreement(checks: Sequence[Check], shown: Callable[[float], str], what: str) -> list[str]:
    others = [f"{shown(c.value)} under {c.captain}" for c in checks if not c.agrees]
    if not others:
        return []
    changes = (
        f" Under {c.captain} the verdict changes: {c.verdict}." for c in checks if c.overturns
    )
    return [f"The captains disagree: {what} is {listed(others)}.{''.join(changes)}"]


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
