"""What each kind of finding puts in its report, between the verdict and the typical battle."""

from collections.abc import Sequence
from functools import singledispatch
from xml.etree.ElementTree import Element

from firecon.api.balancing import Balance, Trial
from firecon.api.comparisons import Comparison
from firecon.api.findings import Finding, in_points
from firecon.api.playtests import Playtest
from firecon.api.prices import Price
from firecon.api.tournaments import Tournament
from firecon.lab.fits import Curve
from firecon.lab.statistics import Estimate
from firecon.render.charts import kinds
from firecon.render.charts.canvas import shortened
from firecon.render.charts.kinds import ChartMark, Point
from firecon.render.figures import FigureTable
from firecon.reports.pages import details
from firecon.reports.pages.parts import Panel, Section
from firecon.reports.text import findings
from firecon.reports.text.playtests import damage_unit

_EVIDENCE = "The evidence"
_SCORE = "A win scores 1 and a draw a half."


@singledispatch
def contents(finding: Finding) -> list[Section]:
    """The last part is about the battles that the typical one is chosen from."""
    raise NotImplementedError


@contents.register
def _playtest(result: Playtest) -> list[Section]:
    first = result.sides[0]
    captains = _captains(result, Estimate(first.win_rate, *first.interval))
    return [
        Section(_EVIDENCE, [details.wins(result), *captains]),
        Section(
            "How the battles went", [details.damage(result), *details.course_of_battles(result)]
        ),
    ]


@contents.register
def _comparison(result: Comparison) -> list[Section]:
    ours, theirs = result.arms
    found = Estimate(result.difference, *result.interval)
    axis = f"Percentage points of score, for {result.side}"
    difference = kinds.intervals([ChartMark("Difference", found)], axis, in_points, level=0)
    marks = [
        ChartMark(
            f"{shortened(arm.sides[side].name, 16)} with {label}",
            Estimate(arm.sides[side].win_rate, *arm.sides[side].interval),
            colour=side,
            hollow=arm is theirs,
        )
        for side in range(len(ours.sides))
        for label, arm in zip(result.labels, result.arms, strict=True)
    ]
    note = (
        f"Both rule sets had the same seeds. {_SCORE} Bars are 95% intervals, and the difference "
        "is clear if its bar misses the upright line at 0."
    )
    wins = Panel(
        "Difference and win rates",
        note,
        [difference, details.win_rates(marks)],
        findings.arms_table(result),
    )
    changes = findings.changes_table(result)
    tested, reference = changes.headings[-2:]
    sides = [
        (a.name, {tested: a.damage_by_weapon, reference: b.damage_by_weapon})
        for a, b in zip(ours.sides, theirs.sides, strict=True)
    ]
    damage = details.damage_panel(sides, damage_unit(ours), "in an average battle", changes)
    return [
        Section(_EVIDENCE, [wins, *_captains(result, found), damage]),
        Section(f"The reference: {result.labels[1]}", details.course_of_battles(theirs)),
        Section(f"The battles with {result.labels[0]}", details.course_of_battles(ours)),
    ]


@contents.register
def _balance(result: Balance) -> list[Section]:
    note = f"{_SCORE} The band or bar is the 95% interval, and the dashed line is the target."
    title = f"The score of {result.side} at each value"
    scores = Panel(title, note, _score_charts(result), findings.trials_table(result))
    if result.at_best is None:
        return [Section(_EVIDENCE, [scores])]
    best = next(trial for trial in result.trials if findings.is_best(trial, result))
    return [
        Section(_EVIDENCE, [scores, *_captains(result, Estimate(best.difference, *best.interval))]),
        _in_detail("The battles at the best value", result.at_best),
    ]


def _score_charts(result: Balance) -> list[Element]:
    """If two keys vary, there is a chart for each value of the one that has fewer."""
    ends = [result.target, *(end for trial in result.trials for end in trial.score_interval)]
    span = max(0, min(ends) - 0.03), min(1, max(ends) + 0.03)

    def point(trial: Trial, value: object) -> Point:
        score = Estimate(trial.score, *trial.score_interval)
        return Point(value, score, trial.plausible, findings.is_best(trial, result), trial.flaw)

    if len(result.vary) == 1:
        points = [point(trial, trial.value) for trial in result.trials]
        return [kinds.scores(points, result.vary[0], result.target, span, "")]
    settings = [trial.setting(result.vary) for trial in result.trials]
    along, across = sorted(result.vary, key=lambda key: -len({str(s[key]) for s in settings}))
    groups: dict[str, list[Point]] = {}
    for trial, setting in zip(result.trials, settings, strict=True):
        heading = f"{across} = {setting[across]}"
        groups.setdefault(heading, []).append(point(trial, setting[along]))
    return [kinds.scores(each, along, result.target, span, name) for name, each in groups.items()]


@contents.register
def _price(result: Price) -> list[Section]:
    fair, labels = Estimate(result.fair, *result.interval), findings.versions(result)
    shown = findings.kind_of(result).shown
    axis = f"Points for one ship; the upright line is the listed {result.listed}"
    price = kinds.intervals([ChartMark("Fair price", fair)], axis, shown, result.listed)
    note = f"The bar is the 95% interval. {findings.cost_of_growth(result)}"
    versions = [
        (label, [each.scores[n] for each in result.opponents], Curve(even, result.slope))
        for n, (label, even) in enumerate(zip(labels, result.even_points, strict=True))
    ]
    fit = kinds.fit([each.points for each in result.opponents], versions)
    how = (
        f"Each dot is the tested fleet's score against one opposing fleet. {_SCORE} "
        "The fleet is even with the points at which its curve falls through 50%."
    )
    rows = [(f"{each.points:,}", *map("{:.0%}".format, each.scores)) for each in result.opponents]
    opponents = FigureTable(("Opposing points", *(f"Score {label}" for label in labels)), rows)
    panels = [
        Panel("Fair and listed price", note, [price], findings.evens_table(result))
        if not result.flaw
        else Panel("What it was even with", "", [], findings.evens_table(result)),
        Panel("The fit", how, [fit], opponents),
        *_captains(result, fair),
    ]
    return [Section(_EVIDENCE, panels), _in_detail("The most even match", result.nearest)]


@contents.register
def _tournament(result: Tournament) -> list[Section]:
    standings = findings.standings_table(result)
    names = [row[0] for row in standings.rows]
    marks = [
        ChartMark(name, Estimate(fleet.rating, *fleet.interval))
        for name, fleet in zip(names, result.fleets, strict=True)
        if fleet.rating is not None and fleet.interval is not None
    ]
    shown = findings.kind_of(result).shown
    ratings = [kinds.intervals(marks, "Rating", shown, level=0)] if marks else []
    scale = "The mean rating is 0, and 400 more is odds of 10 to 1. Bars are 95% intervals."
    reading = f"Each row's score, in percent, against the fleet of each number. {_SCORE}"
    panels = [
        Panel("Ratings", scale, ratings, standings),
        Panel(
            "Win matrix",
            reading,
            [kinds.matrix(names, result.matrix)],
            findings.matrix_table(result),
        ),
        *(_captains(result, marks[0].figure) if marks else _tactics(result)),
    ]
    final = f"The {'best' if marks else 'first'} two, head to head"
    return [Section(_EVIDENCE, panels), _in_detail(final, result.final)]


def _in_detail(title: str, result: Playtest) -> Section:
    return Section(
        title, [details.wins(result), details.damage(result), *details.course_of_battles(result)]
    )


def _captains(finding: Finding, verdict: Estimate) -> list[Panel]:
    return [*_tactics(finding), *_checks(finding, verdict)]


def _tactics(finding: Finding) -> Sequence[Panel]:
    if not finding.tactics:
        return []
    note = (
        "A search found doctrines from which no side clearly gains by changing, and the verdict "
        "was then measured on fresh dice. "
    )
    first, *others = finding.tactics
    if others:
        note += "Where a side mixes doctrines, it draws lots before each battle."
        return [Panel("How to fight", note, [], findings.tactics_table(finding))]
    marks = [
        ChartMark(
            f"{shortened(side.name, 16)}: {each.doctrine}",
            Estimate(each.gain, *each.interval),
            colour=number,
        )
        for number, side in enumerate(first.sides)
        for each in side.alternatives
    ]
    note += "Each bar is the 95% interval of what one side would gain by another doctrine."
    chart = kinds.intervals(marks, "Percentage points of score", in_points, level=0)
    return [Panel("How to fight", note, [chart], findings.tactics_table(finding))]


def _checks(finding: Finding, verdict: Estimate) -> Sequence[Panel]:
    if not finding.checks:
        return []
    kind = findings.kind_of(finding)
    marks = [ChartMark("The verdict", verdict)] + [
        ChartMark(
            check.captain,
            Estimate(check.value, *check.interval),
            note="" if check.agrees else "(disagrees)",
            colour=-1 if check.agrees else 1,
            hollow=True,
        )
        for check in finding.checks
    ]
    chart = kinds.intervals(marks, kind.figure, kind.shown, verdict.value)
    note = (
        "The verdict's figure again, with one style of captain commanding every side. "
        "A captain agrees if the two 95% intervals overlap."
    )
    return [Panel("Under each captain", note, [chart], findings.checks_table(finding))]
