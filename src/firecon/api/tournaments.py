"""A round robin of fleets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from typing import Unpack

from firecon.api.checks import (
    Check,
    Reading,
    check_battles,
    checking_captains,
    disagreement,
    repeat,
)
from firecon.api.designs import reports
from firecon.api.findings import Finding, concluded, design_faults, idle_rules
from firecon.api.playtests import Playtest, summarise
from firecon.api.run_settings import RunKeys, RunSettings
from firecon.api.tactics import doubts_about, tactics_of, who_commanded, with_advice
from firecon.core.validation.arguments import FileName, Options
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import numbered
from firecon.formats.fleets import read_fleets
from firecon.formats.known_captains import CaptainChoice, KnownCaptains
from firecon.formats.lookup import FLEET, Reference
from firecon.formats.proofreading import proofread
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.formats.scenarios import (
    ScenarioFile,
    plan_of,
    with_captains,
)
from firecon.lab.arms import OWN_DICE, WINNER, Arm, Series
from firecon.lab.best_against_best import fight_at_best
from firecon.lab.descriptions import of_rules
from firecon.lab.fits import Ratings, ratings
from firecon.lab.flaws import Flaws, flaw_in, with_warning
from firecon.lab.statistics import Estimate, mean_score, total_score

MOST_FLEETS = 11


@dataclass(frozen=True, kw_only=True)
class Standing:
    """A rating is on the Elo scale: 400 more is odds of 10 to 1. The mean is 0.

    Only fleets with no `flaw` are rated, on their battles with each other, if there are two.
    """

    name: str
    points: int
    flaw: str | None  # "illegal" or "useless", if one of its designs is
    rating: float | None
    interval: tuple[float, float] | None
    score: float  # its mean, over all its battles


@dataclass(frozen=True, kw_only=True)
class Tournament(Finding):
    """`matrix[i][j]` is the score of `fleets[i]` against `fleets[j]`. The best fleet is first.

    Those with a flaw are last, in the order given.
    """

    rules: dict[str, dict[str, object]]
    fleets: list[Standing]
    matrix: list[list[float | None]]
    intervals: list[list[tuple[float, float] | None]]
    final: Playtest  # the battles between the first two


def tournament(
    fleets: Sequence[Reference],
    *,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
    captain: CaptainChoice | None = None,
    **keys: Unpack[RunKeys],
) -> Tournament:
    """Fight every fleet against every other, changing edges. `battles` is for each pairing.

    With no `captain`, each fleet fights each other by the doctrine that is best against it.
    """
    run_settings, selection = RunSettings(**keys), RuleSelection(rules, options or {}, plugins)
    if isinstance(fleets, str) or not 2 <= len(fleets) <= MOST_FLEETS:
        raise InputError(f"a tournament has 2 to {MOST_FLEETS}.", "fleets", remedy="Name each one.")
    with proofread(fleets, FLEET, selection):
        listed = read_fleets(fleets)
    names = numbered(fleet.name[:190] for fleet in listed)
    listed = [replace(fleet, name=name) for fleet, name in zip(listed, names, strict=True)]
    pairs = list(combinations(range(len(listed)), 2))
    captains = [] if captain is None else [captain]
    known = KnownCaptains(listed[0].game, plugins)
    plans = (with_captains(plan_of([listed[a], listed[b]]), captains, known) for a, b in pairs)
    with listed[0].game.battles.on_an_empty_table():
        scenarios = [ScenarioFile(plan).set_up(selection) for plan in plans]
    arms = [Arm(each, WINNER, True, n * OWN_DICE) for n, each in enumerate(scenarios)]
    checkers = checking_captains(listed[0].game.name, run_settings.checks, plugins)
    flaws = [flaw_in(Flaws.of(reports(fleet, selection))) for fleet in listed]
    sound = [n for n, flaw in enumerate(flaws) if not flaw]
    contenders = [names[fleet] for fleet in sound]

    def read(best: int, series: list[Series]) -> Reading:
        again = _rate(sound, pairs, series)
        leaders = [f"{contenders[place]} is the strongest" for place in _leaders(again)]
        words = leaders[0] if len(leaders) == 1 else "no clear winner"
        return Reading(again.of(best), words, leaders)

    with run_settings.experiment() as experiment:
        goal = run_settings.goal(leaving_time=bool(checkers))
        arms, run, choices = fight_at_best(
            experiment, arms, run_settings.seed, goal, _widest_margin
        )
        cells = _cells(pairs, run.series)
        figures: dict[int, Estimate] = {}  # the ratings, best first
        checks: list[Check] = []
        found = "No fleet is rated, for that takes two without such designs."
        if len(sound) > 1:
            rated = _rate(sound, pairs, run.series)
            best, second, *_ = places = rated.order()
            figures = {sound[place]: rated.of(place) for place in places}
            found = _verdict(contenders, rated, cells[sound[best], sound[second]])
            size = check_battles(run.battles)
            checks = repeat(
                experiment, arms, run_settings.seed, run, checkers, partial(read, best), size
            )

    order = list(dict.fromkeys([*figures, *sound, *range(len(listed))]))
    if figures and len(sound) < len(listed):
        found = f"Only the other fleets are rated. {found}"
    points = {
        fleet: arm.scenario.side_points(n)
        for arm, pair in zip(arms, pairs, strict=True)
        for n, fleet in enumerate(pair)
    }
    standings = [
        Standing(
            name=names[fleet],
            points=points[fleet],
            flaw=flaws[fleet],
            rating=figures[fleet].value if fleet in figures else None,
            interval=figures[fleet].interval if fleet in figures else None,
            score=sum(cell.value for (row, _), cell in cells.items() if row == fleet)
            / (len(listed) - 1),
        )
        for fleet in order
    ]
    top = pairs.index((min(order[:2]), max(order[:2])))
    rule_names = scenarios[0].rulebook.names()
    tactics = tactics_of(arms, choices, [f"when {names[a]} meets {names[b]}" for a, b in pairs])
    decisive = tactics[top : top + 1]
    result = Tournament(
        game=listed[0].game.name,
        verdict=with_warning(Flaws.among(scenarios), with_advice(found, decisive)),
        run_with={
            **of_rules(scenarios[0].rulebook),
            "fleets": ", ".join(names),
            "captains": scenarios[0].captains[0],
            "seed": str(run_settings.seed),
        }
        | who_commanded(tactics),
        cautions=disagreement(checks, "{:+.0f}".format, f"the rating of {standings[0].name}")
        + idle_rules(rule_names, run.series)
        + _upsets(names, list(figures), cells)
        + doubts_about(decisive, scenarios[top]),
        tactics=tactics,
        checks=checks,
        rules=arms[0].scenario.rulebook.settings(),
        fleets=standings,
        matrix=[[cells[a, b].value if a != b else None for b in order] for a in order],
        intervals=[[cells[a, b].interval if a != b else None for b in order] for a in order],
        final=summarise(arms[top], run.series[top], run_settings.seed, experiment, run.stopped_by),
        battles=run.battles,
        seed=run_settings.seed,
        seconds=experiment.seconds,
        stopped_by=run.stopped_by,
        _sample=(arms[top], run.series[top].totals),
        **design_faults(arms),
    )
    return concluded(result, experiment)


def _rate(fleets: list[int], pairs: list[tuple[int, int]], series: list[Series]) -> Ratings:
    """Some of the fleets, each by its place among them."""
    results = {
        (fleets.index(a), fleets.index(b)): (total_score(each.winners), len(each.winners))
        for (a, b), each in zip(pairs, series, strict=True)
        if a in fleets and b in fleets
    }
    return ratings(len(fleets), results)


def _leaders(rated: Ratings) -> list[int]:
    """The best fleet, and those that it does not clearly lead."""
    best, *others = rated.order()
    return [best, *(fleet for fleet in others if rated.lead(best, fleet).low <= 0)]


def _widest_margin(series: list[Series]) -> float:
    return max(mean_score(each.winners, True).margin for each in series)


def _cells(pairs: list[tuple[int, int]], series: list[Series]) -> dict[tuple[int, int], Estimate]:
    cells = {}
    for (first, second), each in zip(pairs, series, strict=True):
        score = cells[first, second] = mean_score(each.winners, True)
        cells[second, first] = score.scaled(-1, plus=1)
    return cells


def _verdict(names: list[str], rated: Ratings, head_to_head: Estimate) -> str:
    best, *rivals = _leaders(rated)
    if rivals:
        lead = rated.lead(best, rivals[0])
        span = f"{lead.value:z.0f} ({lead.low:z.0f} to {lead.high:z.0f})"
        return f"No clear winner: {names[best]} leads {names[rivals[0]]} in rating by {span}."
    met = f"{head_to_head.value:.1%} ({head_to_head.low:.1%} to {head_to_head.high:.1%})"
    second = names[rated.order()[1]]
    return f"{names[best]} is the strongest. It scores {met} against {second}, the next."


def _upsets(
    names: list[str], order: list[int], cells: dict[tuple[int, int], Estimate]
) -> list[str]:
    """One rating for each fleet cannot show that A beats B, B beats C and C beats A."""
    upsets = [(low, high) for high, low in combinations(order, 2) if cells[low, high].low > 0.5]
    return [f"{names[low]} beats {names[high]}, which is rated above it." for low, high in upsets]
