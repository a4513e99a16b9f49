"""Finding the value of an option that matches a reference, or makes a scenario even."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Unpack, cast

from firecon.api.checks import Reading, check_battles, checking_captains, disagreement, repeat
from firecon.api.comparisons import (
    one_sided,
    reference_for,
    rules_under_test,
    same_battles,
)
from firecon.api.findings import Finding, concluded, design_faults, idle_rules, in_points
from firecon.api.playtests import Playtest, summarise
from firecon.api.run_settings import RunKeys, RunSettings
from firecon.api.tactics import doubts_about, tactics_of, who_commanded, with_advice
from firecon.api.variations import Setting, Vary, rules_varied, set_up_with, settings
from firecon.core.engine.plan import BasePlan
from firecon.core.engine.scenario import BaseScenario
from firecon.core.validation.arguments import FileName, Options
from firecon.core.validation.names import as_typed, listed
from firecon.formats.known_captains import CaptainChoice
from firecon.formats.lookup import Reference
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.formats.scenarios import read_scenario
from firecon.lab import descriptions
from firecon.lab.arms import WINNER, Arm, Series
from firecon.lab.best_against_best import fight_at_best
from firecon.lab.best_trial import crossing, nearest, not_ruled_out
from firecon.lab.flaws import Flaws, flaw_in, with_warning
from firecon.lab.statistics import Estimate, mean_score, score_difference

_MOST_NAMED = 4


@dataclass(frozen=True, kw_only=True)
class Trial:
    """`difference` is the first side's score less the target, and `interval` is for that."""

    value: object  # a table of keys and values, if two vary
    score: float
    score_interval: tuple[float, float]
    difference: float
    interval: tuple[float, float]
    plausible: bool
    flaw: str | None  # "illegal" or "useless", if a design is at this value

    def setting(self, vary: Sequence[str]) -> Setting:
        """Its value for each of the keys that vary."""
        return cast(Setting, self.value) if len(vary) > 1 else {vary[0]: self.value}


@dataclass(frozen=True, kw_only=True)
class Balance(Finding):
    """`crossing` is where lines between the trials meet the target, if one number varies.

    A value with a `flaw` is never `best` or `plausible`. If all have one, there is no best.
    """

    scenario: str
    side: str
    vary: list[str]
    target: float  # the first side's score under the reference, or an even share
    best: object
    plausible: list[object]
    crossing: float | None
    interval: tuple[float, float] | None
    swapped: bool
    trials: list[Trial]
    at_best: Playtest | None
    reference: Playtest | None


def balance(
    scenario: Reference | None = None,
    *,
    vary: Vary,
    sides: Sequence[Reference] = (),
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
    against: Rules | None = None,
    against_options: Options | None = None,
    captains: Sequence[CaptainChoice] = (),
    **keys: Unpack[RunKeys],
) -> Balance:
    """Try each value of one or two options, or of a ship's keys, on the same seeds.

    The target is the first side's score under `against`, or with none an even share of the wins.
    """
    run_settings, tried = RunSettings(**keys), settings(vary)
    scenario_file = read_scenario(scenario, sides, captains, RuleSelection(rules, plugins=plugins))
    implied = rules_varied(vary, scenario_file, plugins) if rules is None else []
    selection = RuleSelection(rules, options or {}, plugins, implied)
    scenarios = [set_up_with(setting, scenario_file, selection) for setting in tried]
    if against is not None:
        scenarios.append(reference_for(scenario_file, against, against_options, plugins))
    elif against_options:
        scenarios.append(reference_for(scenario_file, rules, against_options, plugins, implied))
    checkers = checking_captains(scenario_file.plan.game, run_settings.checks, plugins)
    swaps = scenarios[0].is_symmetric()
    arms = [Arm(each, WINNER, swaps) for each in scenarios]
    flaws = [flaw_in(each) for each in scenarios[: len(tried)]]
    sound = [n for n, flaw in enumerate(flaws) if not flaw]
    gaps = _Gaps(len(scenarios) > len(tried), 1 / len(scenario_file.plan.sides), swaps, sound)

    with run_settings.experiment() as experiment:
        goal = run_settings.goal(leaving_time=bool(checkers))
        arms, run, choices = fight_at_best(
            experiment, arms, run_settings.seed, goal, gaps.widest_margin, compared=True
        )
        differences = gaps.of(run.series)
        best = gaps.best(differences)
        read, size = partial(_reading, tried, best, gaps), check_battles(run.battles)
        checks = (
            repeat(experiment, arms, run_settings.seed, run, checkers, read, size) if sound else []
        )

    shown = [best, *range(len(tried), len(arms))]
    trials = _trials(tried, flaws, run.series, differences, gaps)
    met = _crossing(trials, differences, best)
    summaries = [
        summarise(arms[n], run.series[n], run_settings.seed, experiment, run.stopped_by)
        for n in shown
    ]
    tested = dict.fromkeys(
        name for other in scenarios for name in rules_under_test(scenarios[0], other)
    )
    side, target = scenario_file.plan.sides[0].name, trials[best].score - trials[best].difference
    found = _verdict(tried, trials, best, met, f"{side} scores", target, gaps.against)
    labels = [*(f"at {_in_words(setting)}" for setting in tried), "under the reference"]
    tactics = tactics_of(arms, choices, labels[: len(arms)])
    decisive = [tactics[n] for n in shown if tactics]
    if sound:
        found = with_advice(found, decisive, "either way" if gaps.against else "")
    result = Balance(
        scenario=scenario_file.plan.name,
        game=scenario_file.plan.game,
        side=side,
        vary=list(vary),
        verdict=with_warning(Flaws.among(scenarios), found, _when_flawed(tried, sound)),
        run_with=run_with(scenario_file.plan, tried, scenarios, run_settings.seed)
        | who_commanded(tactics),
        cautions=disagreement(checks, in_points, f"the gap at {_in_words(tried[best])}")
        + idle_rules(tested, run.series)
        + _doubts(trials, run.series, met)
        + one_sided(side, [target, trials[best].score])
        + doubts_about(decisive, scenarios[best]),
        tactics=tactics,
        checks=checks,
        target=target,
        best=trials[best].value if sound else None,
        plausible=[trial.value for trial in trials if trial.plausible],
        crossing=met.value if met else None,
        interval=met.interval if met else None,
        swapped=swaps,
        trials=trials,
        at_best=summaries[0] if sound else None,
        reference=summaries[1] if gaps.against else None,
        battles=run.battles,
        seed=run_settings.seed,
        seconds=experiment.seconds,
        stopped_by=run.stopped_by,
        _sample=(arms[best], run.series[best].totals),
        **design_faults(arms),
    )
    return concluded(result, experiment)


def run_with(
    plan: BasePlan, tried: list[Setting], scenarios: list[BaseScenario], seed: int
) -> descriptions.RunWith:
    """`scenarios` has a scenario for each setting, and then the reference if there is one."""
    words = descriptions.of_scenario(plan, scenarios[: len(tried)], seed) | descriptions.varying(
        tried
    )
    return words | (descriptions.against(scenarios[-1]) if scenarios[len(tried) :] else {})


@dataclass(frozen=True)
class _Gaps:
    """How far each trial is from the target. With a reference, that is the last series."""

    against: bool
    even: float
    swaps: bool
    sound: list[int]  # the trials that may be recommended

    def of(self, series: list[Series]) -> list[Estimate]:
        if self.against:
            return [
                score_difference(s.winners, series[-1].winners, self.swaps) for s in series[:-1]
            ]
        return [mean_score(s.winners, self.swaps).scaled(1, plus=-self.even) for s in series]

    def best(self, differences: list[Estimate]) -> int:
        """With no sound trial it is the first, which serves only for a typical battle."""
        return self.sound[nearest([differences[n] for n in self.sound])] if self.sound else 0

    def plausible(self, series: list[Series], differences: list[Estimate]) -> list[int]:
        if not self.sound:
            return []
        best = series[self.best(differences)].winners
        over_best = [score_difference(series[n].winners, best, self.swaps) for n in self.sound]
        return [
            self.sound[n] for n in not_ruled_out([differences[n] for n in self.sound], over_best)
        ]

    def widest_margin(self, series: list[Series]) -> float:
        return max(gap.margin for gap in self.of(series))


def _reading(tried: list[Setting], best: int, gaps: _Gaps, series: list[Series]) -> Reading:
    """The figure is the gap at the verdict's best value, whichever is nearest in these battles."""
    differences = gaps.of(series)
    words = [f"{_in_words(setting)} is nearest" for setting in tried]
    possible = [words[number] for number in gaps.plausible(series, differences)]
    return Reading(differences[best], words[gaps.best(differences)], possible)


def _trials(
    tried: list[Setting],
    flaws: list[str | None],
    series: list[Series],
    differences: list[Estimate],
    gaps: _Gaps,
) -> list[Trial]:
    plausible, trials = gaps.plausible(series, differences), []
    for number, (setting, gap) in enumerate(zip(tried, differences, strict=True)):
        score = mean_score(series[number].winners, gaps.swaps)
        trials.append(
            Trial(
                value=setting if len(setting) > 1 else next(iter(setting.values())),
                score=score.value,
                score_interval=score.interval,
                difference=gap.value,
                interval=gap.interval,
                plausible=number in plausible,
                flaw=flaws[number],
            )
        )
    return trials


def _numbers(trials: list[Trial]) -> list[float]:
    return [cast(float, trial.value) for trial in trials if type(trial.value) in (int, float)]


def _crossing(trials: list[Trial], differences: list[Estimate], best: int) -> Estimate | None:
    """Lines are drawn only between the sound values next to the best, never across the others."""
    values = _numbers(trials)
    if len(values) < len(trials):
        return None
    runs = groupby(sorted(range(len(values)), key=values.__getitem__), lambda n: not trials[n].flaw)
    order = next(each for each in (list(numbers) for _, numbers in runs) if best in each)
    if len(order) < 2 or trials[best].flaw:
        return None
    return crossing([values[n] for n in order], [differences[n] for n in order])


def _in_words(setting: Setting) -> str:
    return listed([f"{key} = {as_typed(value)}" for key, value in setting.items()])


def _verdict(
    tried: list[Setting],
    trials: list[Trial],
    best: int,
    met: Estimate | None,
    who: str,
    target: float,
    against: bool,
) -> str:
    if trials[best].flaw:
        return "No value is recommended."
    aim = f"{target:.1%} under the reference" if against else f"an even {target:.0%}"
    which = "nearest other value" if any(trial.flaw for trial in trials) else "nearest"
    words = f"The {which} is {_in_words(tried[best])}: "
    words += f"{who} {trials[best].score:.1%}, against {aim}."
    low, high = trials[best].interval
    if not low <= 0 <= high:
        words += f" That is a clear miss, by {in_points(low)} to {in_points(high)} points."
    if met:
        middle, least, most = map(_figure, (met.value, *met.interval))
        words += f" They meet at about {middle} ({least} to {most})."
    others = [tried[n] for n, trial in enumerate(trials) if trial.plausible and n != best]
    if len(others) > _MOST_NAMED or (others and len(others[0]) > 1):
        return f"{words} {len(others)} more of the {len(trials)} tried cannot be ruled out."
    values = [as_typed(value) for setting in others for value in setting.values()]
    return f"{words} The battles do not rule out {listed(values)}." if values else words


def _when_flawed(tried: list[Setting], sound: list[int]) -> str:
    """For when some design has a flaw in some arm."""
    settings = [setting for n, setting in enumerate(tried) if n not in sound]
    if not settings:
        return "under the reference"
    if not sound:
        return "at every value tried"
    key, *more = settings[0]
    if more or len(settings) > _MOST_NAMED:
        return f"at {len(settings)} of the {len(tried)} values tried"
    return f"at {key} = {listed([as_typed(setting[key]) for setting in settings])}"


def _figure(value: float) -> str:
    """
    >>> _figure(2.7649), _figure(1234.5678)
    ('2.76', '1235')
    """
    return f"{value:.3g}" if abs(value) < 100 else f"{value:.0f}"


def _doubts(trials: list[Trial], series: list[Series], met: Estimate | None) -> list[str]:
    if len(trials) > 1 and same_battles(series[: len(trials)]):
        return ["Every value gave the same battles, so this scenario cannot tell them apart."]
    sound = [trial for trial in trials if not trial.flaw]
    if not sound:
        return []
    if all(t.interval[0] > 0 for t in sound) or all(t.interval[1] < 0 for t in sound):
        if len(sound) < len(trials):
            return ["Every value that is left misses the target on the same side."]
        return ["Every value misses the target on the same side. Try a wider range."]
    values = _numbers(sound)
    if met and (met.low == min(values) or met.high == max(values)):
        return ["The interval stops at the end of the range, so they may meet beyond it."]
    return []
