"""What the lab found: the verdict first, then the figures behind it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from firecon.api.findings import Finding, in_points
from firecon.core.validation.advice import Advice, using
from firecon.core.validation.names import counted
from firecon.lab.descriptions import title
from firecon.lab.flaws import flaw_in
from firecon.lab.mixes import mix_in_words
from firecon.render.figures import FigureTable
from firecon.render.headings import show_details
from firecon.render.terminal import Screen
from firecon.reports.text.playtests import show_playtest

if TYPE_CHECKING:
    from firecon.api.balancing import Balance, Trial
    from firecon.api.comparisons import Comparison
    from firecon.api.prices import Price
    from firecon.api.tournaments import Standing, Tournament

Shown = Callable[[float], str]

_STOPS = {
    "battles": "",
    "precision": " Stopped when precise enough.",
    "time": Advice(
        " Stopped at the time limit; you can ask for more battles", using("battles"), "."
    ),
    "interrupt": " Interrupted: these are the results so far.",
}


def show_finding(screen: Screen, finding: Finding) -> None:
    kind = kind_of(finding)
    screen.line(title_of(finding), "bold")
    screen.paragraph(battles_fought(finding))
    show_details(screen, finding.run_with)
    if not finding.battles:
        return
    screen.line()
    screen.line(finding.verdict, "bold")
    for caution in finding.cautions:
        screen.hanging("Caution: ", caution)
    screen.line()
    kind.show(screen, finding)
    if finding.tactics:
        screen.table(*tactics_table(finding))
    if finding.checks:
        screen.table(*checks_table(finding))


def title_of(finding: Finding) -> str:
    return title(kind_of(finding).heading(finding), finding.run_with, flaw_in(finding))


def kind_of(finding: Finding) -> "_Kind":
    return _KINDS[type(finding).__name__]


def tactics_table(finding: Finding) -> FigureTable:
    """Each arm's doctrines, or with only one arm, what the others would have gained."""
    first, *others = tactics = finding.tactics
    if not others:
        rows = [
            (
                side.name,
                a.doctrine,
                f"{a.battles:,}",
                in_points(a.gain),
                _span(a.interval, in_points),
            )
            for side in first.sides
            for a in side.alternatives
        ]
        headings = ("Search", "If it changed to", "Battles", "Gain in score", "95% interval")
        return FigureTable(headings, rows, left=2)
    names = [side.name for side in first.sides]
    if any([side.name for side in each.sides] != names for each in others):
        names = ["First", "Second"]
    chosen = [(t.label, *(mix_in_words(side.doctrines) for side in t.sides)) for t in tactics]
    return FigureTable(("Best doctrines", *names), chosen, left=1 + len(names))


def checks_table(finding: Finding) -> FigureTable:
    kind = kind_of(finding)
    rows = [
        (
            c.captain,
            f"{c.battles:,}",
            kind.shown(c.value),
            _span(c.interval, kind.shown),
            "yes" if c.agrees else f"NO: {c.verdict}" if c.overturns else "NO",
        )
        for c in finding.checks
    ]
    return FigureTable(("Every side under", "Battles", kind.figure, "95% interval", "Agrees"), rows)


def battles_fought(finding: Finding) -> str:
    battles = counted(finding.battles, "battle") + kind_of(finding).each
    where = f"in {finding.seconds:.1f} s on the {finding.core} core"
    stop = _STOPS[finding.stopped_by]
    if searched := sum(each.battles for each in finding.tactics):
        where += f", with {searched:,} more to find the best doctrines"
    return f"{battles} from seed {finding.seed} {where}.{stop}"


def _span(interval: tuple[float, float], shown: Shown) -> str:
    return " to ".join(map(shown, interval))


def _show_comparison(screen: Screen, result: "Comparison") -> None:
    screen.table(*arms_table(result))
    screen.table(*changes_table(result))


def arms_table(result: "Comparison") -> FigureTable:
    rows = [
        (
            label,
            f"{score:.1%}",
            *(f"{side.win_rate:.1%}" for side in arm.sides),
            f"{arm.draws / arm.battles:.1%}",
            f"{arm.mean_turns:.1f}",
        )
        for label, score, arm in zip(result.labels, result.scores, result.arms, strict=True)
    ]
    wins = (f"{side.name} wins" for side in result.arms[0].sides)
    return FigureTable(("With", f"Score of {result.side}", *wins, "Draws", "Turns"), rows)


def changes_table(result: "Comparison") -> FigureTable:
    changes = [
        (
            ours.name,
            weapon,
            *(f"{side.damage_by_weapon.get(weapon, 0):.1f}" for side in (ours, theirs)),
        )
        for ours, theirs in zip(result.arms[0].sides, result.arms[1].sides, strict=True)
        for weapon in ours.damage_by_weapon | theirs.damage_by_weapon
    ]
    return FigureTable(
        ("Damage per battle", "Weapon", "With the rules", "Reference"), changes, left=2
    )


def _show_balance(screen: Screen, result: "Balance") -> None:
    screen.table(*trials_table(result))


def trials_table(result: "Balance") -> FigureTable:
    rows = [
        (
            *map(str, trial.setting(result.vary).values()),
            f"{trial.score:.1%}",
            in_points(trial.difference),
            _span(trial.interval, in_points),
            "best" if is_best(trial, result) else _standing_of(trial),
        )
        for trial in result.trials
    ]
    headings = (*result.vary, f"Score of {result.side}", "Off target", "95% interval", "")
    return FigureTable(headings, rows, left=len(result.vary))


def is_best(trial: "Trial", result: "Balance") -> bool:
    return not trial.flaw and trial.value == result.best


def _standing_of(trial: "Trial") -> str:
    return trial.flaw or ("plausible" if trial.plausible else "")


def _show_price(screen: Screen, result: "Price") -> None:
    screen.table(*evens_table(result))
    if cost_of_growth(result):
        screen.line(cost_of_growth(result))
        screen.line()


def versions(result: "Price") -> list[str]:
    return ["with the change", "without it"] if len(result.even_points) > 1 else ["as designed"]


def evens_table(result: "Price") -> FigureTable:
    figures = zip(versions(result), result.fleet_points, result.even_points, strict=True)
    rows = [(label, f"{listed:,}", f"{even:,.0f}") for label, listed, even in figures]
    return FigureTable((f"A fleet of {result.ships}", "Listed points", "Even with"), rows)


def cost_of_growth(result: "Price") -> str:
    if result.part_points == result.listed:
        return ""
    return (
        f"The change alone is listed at {result.part_points}. "
        f"A bigger ship to hold it costs {result.listed - result.part_points} more."
    )


def _show_tournament(screen: Screen, result: "Tournament") -> None:
    screen.table(*standings_table(result))
    screen.table(*matrix_table(result))


def standings_table(result: "Tournament") -> FigureTable:
    rows = [
        (f"{n}. {f.name}", f"{f.points:,}", *_rated(f), f"{f.score:.1%}")
        for n, f in enumerate(result.fleets, 1)
    ]
    return FigureTable(("Fleet", "Points", "Rating", "95% interval", "Score"), rows)


def matrix_table(result: "Tournament") -> FigureTable:
    rows = standings_table(result).rows
    matrix = [
        (row[0], *("-" if score is None else f"{score:.0%}" for score in scores))
        for row, scores in zip(rows, result.matrix, strict=True)
    ]
    return FigureTable(("Score against", *(str(n + 1) for n in range(len(rows)))), matrix)


def _rated(fleet: "Standing") -> tuple[str, str]:
    if fleet.rating is None or fleet.interval is None:
        return fleet.flaw or "-", ""
    return _rating(fleet.rating), _span(fleet.interval, _rating)


def _rating(value: float) -> str:
    return f"{round(value):+d}"


@dataclass(frozen=True)
class _Kind:
    heading: Callable[[Any], str]
    show: Callable[[Screen, Any], None]
    each: str  # what its battles are counted for
    figure: str  # what its checks repeat
    shown: Shown


# By name, so that a playtest need not import what the others fit with.
_KINDS = {
    "Playtest": _Kind(
        lambda r: r.scenario,
        show_playtest,
        "",
        "First side wins",
        "{:.1%}".format,
    ),
    "Comparison": _Kind(
        lambda r: r.scenario,
        _show_comparison,
        " for each rule set",
        "Difference",
        in_points,
    ),
    "Balance": _Kind(
        lambda r: r.scenario,
        _show_balance,
        " for each value",
        "Best value's gap",
        in_points,
    ),
    "Price": _Kind(
        lambda r: r.subject,
        _show_price,
        " for each design",
        "Fair price",
        "{:.1f}".format,
    ),
    "Tournament": _Kind(
        lambda r: "A tournament",
        _show_tournament,
        " for each pairing",
        "Leader's rating",
        _rating,
    ),
}
