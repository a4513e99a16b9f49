"""Comparing two rule sets on the same seeds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

from firecon.api.checks import (
    Reading,
    check_battles,
    checking_captains,
    disagreement,
    reading_against,
    repeat,
)
from firecon.api.findings import Finding, concluded, design_faults, idle_rules, in_points
from firecon.api.playtests import Playtest, summarise
from firecon.api.run_settings import RunKeys, RunSettings
from firecon.api.tactics import doubts_about, tactics_of, who_commanded, with_advice
from firecon.core.engine.scenario import BaseScenario
from firecon.core.rules.own_rules import YOUR_RULES
from firecon.core.validation.arguments import FileName, Options
from firecon.core.validation.errors import within
from firecon.core.validation.names import as_typed, listed
from firecon.formats.known_captains import CaptainChoice
from firecon.formats.known_rules import KnownRules
from firecon.formats.lookup import Reference
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.formats.scenarios import ScenarioFile, read_scenario
from firecon.games.registry import GAMES
from firecon.lab import descriptions
from firecon.lab.arms import WINNER, Arm, Series
from firecon.lab.best_against_best import fight_at_best
from firecon.lab.descriptions import NO_RULES
from firecon.lab.flaws import Flaws, with_warning
from firecon.lab.statistics import Estimate, mean_score, score_difference

_MOST_IN_A_LABEL = 3
_HOPELESS = 0.03  # as a score


@dataclass(frozen=True, kw_only=True)
class Comparison(Finding):
    """`difference` is the first side's mean score under the rules, less the reference's."""

    scenario: str
    side: str
    difference: float
    interval: tuple[float, float]
    clear: bool  # the interval leaves out 0
    swapped: bool  # the sides changed edges in every second battle
    labels: tuple[str, str]  # how the two rule sets differ
    scores: tuple[float, float]
    arms: list[Playtest]


def compare(
    scenario: Reference | None = None,
    *,
    sides: Sequence[Reference] = (),
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
    against: Rules | None = None,
    against_options: Options | None = None,
    captains: Sequence[CaptainChoice] = (),
    **keys: Unpack[RunKeys],
) -> Comparison:
    """Fight a scenario under two rule sets, with the same seeds.

    With no `against`, the reference is the same rules without `options` and the rules of `plugins`
    if there are any, and otherwise no house rules.
    """
    run_settings, selection = RunSettings(**keys), RuleSelection(rules, options or {}, plugins)
    scenario_file = read_scenario(scenario, sides, captains, selection)
    if against is None:
        plugged_in = KnownRules(plugins, GAMES[scenario_file.plan.game]).plugged_in
        against = rules if options or plugged_in or against_options else "none"
    tested = scenario_file.set_up(selection)
    reference = reference_for(scenario_file, against, against_options, plugins)
    checkers = checking_captains(scenario_file.plan.game, run_settings.checks, plugins)
    swaps = tested.is_symmetric()
    arms = [Arm(tested, WINNER, swaps), Arm(reference, WINNER, swaps)]

    side = scenario_file.plan.sides[0].name

    def measure(series: list[Series]) -> Estimate:
        return score_difference(series[0].winners, series[1].winners, swaps)

    def read(series: list[Series]) -> Reading:
        worse, better = f"{side} does worse", f"{side} does better"
        return reading_against(measure(series), 0, worse, better, "no clear difference")

    with run_settings.experiment() as experiment:
        goal = run_settings.goal(leaving_time=bool(checkers))
        arms, run, choices = fight_at_best(
            experiment, arms, run_settings.seed, goal, lambda s: measure(s).margin, compared=True
        )
        checks = repeat(
            experiment, arms, run_settings.seed, run, checkers, read, check_battles(run.battles)
        )
    found = measure(run.series)
    first, second = (mean_score(series.winners, swaps).value for series in run.series)
    labels, flaws = _labels(tested, reference), Flaws.among([tested, reference])
    cautions = disagreement(checks, in_points, "the difference")
    cautions += idle_rules(rules_under_test(tested, reference), run.series)
    if tested.rulebook.settings() == reference.rulebook.settings():
        cautions.append("Both rule sets are the same, so there is nothing to compare.")
    elif same_battles(run.series):
        cautions.append("The change altered no battle, so this scenario may not test it.")
    else:
        cautions += one_sided(side, [first, second])
    tactics = tactics_of(arms, choices, [f"with {label}" for label in labels])
    verdict = with_advice(_verdict(found, side, labels, first, second), tactics, "either way")
    result = Comparison(
        scenario=scenario_file.plan.name,
        game=scenario_file.plan.game,
        side=side,
        verdict=with_warning(flaws, verdict),
        run_with=descriptions.of_scenario(scenario_file.plan, [tested], run_settings.seed)
        | descriptions.against(reference)
        | who_commanded(tactics),
        cautions=cautions + doubts_about(tactics, tested),
        tactics=tactics,
        checks=checks,
        difference=found.value,
        interval=found.interval,
        clear=not found.low <= 0 <= found.high,
        swapped=swaps,
        labels=labels,
        scores=(first, second),
        arms=[
            summarise(arm, series, run_settings.seed, experiment, run.stopped_by)
            for arm, series in zip(arms, run.series, strict=True)
        ],
        battles=run.battles,
        seed=run_settings.seed,
        seconds=experiment.seconds,
        stopped_by=run.stopped_by,
        _sample=(arms[0], run.series[0].totals),
        **design_faults(arms),
    )
    return concluded(result, experiment)


def same_battles(series: Sequence[Series]) -> bool:
    """Whether some arms had the same winners, and did the same damage with each weapon."""
    first = series[0]
    return all((s.winners, s.totals.damage) == (first.winners, first.totals.damage) for s in series)


def one_sided(side: str, scores: Sequence[float]) -> list[str]:
    """A caution, if no change could show in these scores."""
    if min(scores) < 1 - _HOPELESS and max(scores) > _HOPELESS:
        return []
    return [
        f"{side} {'wins' if scores[0] > 0.5 else 'loses'} nearly every battle either way, which "
        "can hide a real difference. Try a more even scenario."
    ]


def reference_for(
    scenario_file: ScenarioFile,
    against: Rules | None,
    options: Options | None,
    plugins: Sequence[FileName],
    implied: Sequence[str] = (),
) -> BaseScenario:
    """A plug-in's rules are on here only if they are named."""
    with within("against"):
        return scenario_file.set_up(
            RuleSelection(against, options or {}, plugins, implied, plugins_on=False)
        )


def rules_under_test(tested: BaseScenario, reference: BaseScenario) -> list[str]:
    ours, theirs = tested.rulebook.settings(), reference.rulebook.settings()
    return [name for name in ours | theirs if ours.get(name) != theirs.get(name)]


def _labels(tested: BaseScenario, reference: BaseScenario) -> tuple[str, str]:
    ours, theirs = _label(tested, reference), _label(reference, tested)
    if ours == theirs and rules_under_test(tested, reference):  # too many changes to list
        return "the rules", "the reference"
    return ours, theirs


def _label(scenario: BaseScenario, other: BaseScenario) -> str:
    """What a rule set has that the other has not."""
    ours, theirs = scenario.rulebook.settings(), other.rulebook.settings()
    parts: list[str] = []
    for rule in scenario.rulebook.rules:
        name = rule.name
        both = name in theirs or name == YOUR_RULES
        usual = theirs.get(name) if both else type(rule)().model_dump(mode="json")
        changes = _differing(name, ours[name], usual)
        if len(changes) > _MOST_IN_A_LABEL:
            changes = [f"{name} ({len(changes)} changes)"]
        parts += changes if both or changes else [name]
    lacked = [name for name in theirs if name not in ours]
    if ours and lacked and not parts:
        return f"no {' or '.join(lacked)}"
    return listed(parts or list(ours) or [NO_RULES])


def _differing(path: str, ours: object, theirs: object) -> list[str]:
    if not isinstance(ours, dict):
        return [] if ours == theirs else [f"{path.removeprefix(f'{YOUR_RULES}.')}={as_typed(ours)}"]
    others = theirs if isinstance(theirs, dict) else {}
    return [
        part for key in ours for part in _differing(f"{path}.{key}", ours[key], others.get(key))
    ]


def _verdict(
    found: Estimate, side: str, labels: tuple[str, str], first: float, second: float
) -> str:
    scores = f"{side} scores {first:.1%} with {labels[0]}, and {second:.1%} with {labels[1]}"
    span = f"{in_points(found.value)} points ({in_points(found.low)} to {in_points(found.high)})"
    if found.low <= 0 <= found.high:
        return f"There is no clear difference. {scores}: {span}."
    return f"{side} does {'better' if found.value > 0 else 'worse'}. {scores}: {span}."
