"""The kinds of chart. None relies on colour: each mark has a name, a shape or a hatching."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle
from matplotlib.ticker import FuncFormatter, MaxNLocator

from firecon.lab.fits import Curve
from firecon.lab.statistics import Estimate
from firecon.render.charts.canvas import (
    COLOURS,
    FAINT,
    INK,
    LINE,
    MUTED,
    WIDTH,
    Canvas,
    page_style,
    shortened,
)

_NAME_WIDTH, _NAME_COLUMNS = 118, 20
_MOST_LABELS = 8  # along an axis
# Darker is worse. Ways of leaving the table are hatched.
_FATES = {
    "unharmed": ("#eef0f3", ""),
    "damaged": ("#f3c77b", ""),
    "crippled": ("#d06a2a", ""),
    "destroyed": ("#4a1c17", ""),
    "jumped": ("#ffffff", "xxxx"),
}
_LEFT_THE_TABLE = ("#cfe2f3", "////")


@dataclass(frozen=True)
class ChartMark:
    name: str
    figure: Estimate
    note: str = ""
    colour: int = 0
    hollow: bool = False


@dataclass(frozen=True)
class Point:
    """One value that was tried."""

    value: object
    score: Estimate
    plausible: bool
    best: bool
    flaw: str | None


def colour_of(number: int) -> str:
    return COLOURS[number % len(COLOURS)]


def percent(share: float) -> str:
    return f"{round(100 * share, 1):g}%"


def _in_percent(share: float, _: object) -> str:
    return percent(share)


@page_style()
def intervals(
    marks: Sequence[ChartMark],
    axis: str,
    shown: Callable[[float], str],
    level: float | None = None,
    span: tuple[float, float] | None = None,
) -> Element:
    """A dot and its interval for each mark, with an upright line at `level`."""
    canvas = Canvas(2.4 * LINE * len(marks), left=16, right=18, top=2, bottom=34)
    axes = canvas.axes
    for row, mark in enumerate(marks):
        colour, figure = colour_of(mark.colour), mark.figure
        axes.plot(figure.interval, (row, row), color=colour, lw=2, marker="|", clip_on=False)
        face = "white" if mark.hollow else colour
        axes.plot(figure.value, row, "o", ms=7, color=colour, mfc=face, mew=1.5, clip_on=False)
        if level is not None:  # broken at each row, to keep clear of the names
            axes.plot((level, level), (row - 0.2, row + 0.2), color=INK, lw=1)
        note = f"{shown(figure.value)} {mark.note}".strip()
        _beside(axes, 0, row - 0.3, shortened(mark.name, 46 - len(note)), ha="left")
        _beside(axes, 1, row - 0.3, note, ha="right", weight="bold")
    axes.hlines(range(len(marks)), 0, 1, FAINT, transform=axes.get_yaxis_transform(), zorder=0)
    axes.set(ylim=(len(marks) - 0.6, -0.7), yticks=[], xlabel=shortened(axis, 54), xlim=span)
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 2.5, 5, 10]))
    axes.xaxis.set_major_formatter(lambda value, _: _tick(shown(round(value, 9) + 0.0)))
    axes.tick_params("x", length=3)
    return canvas.svg()


def _tick(figure: str) -> str:
    """
    >>> _tick("+0.0"), _tick("+20.0"), _tick("0.0%"), _tick("+0.5")
    ('0', '+20', '0%', '+0.5')
    """
    short = re.sub(r"\.0+\b", "", figure)
    return "0" if short == "+0" else short


def _beside(axes: Axes, edge: float, y: float, text: str, ha: str, weight: str = "normal") -> None:
    axes.text(edge, y, text, ha=ha, weight=weight, transform=axes.get_yaxis_transform())


def _rows(
    names: Sequence[str], heading: str, rise: float, top: float, right: float, bottom: float
) -> Canvas:
    """A row for each name, under a heading."""
    canvas = Canvas(rise * len(names), _NAME_WIDTH, right, top + LINE + 3, bottom)
    canvas.axes.set_yticks(range(len(names)), [shortened(name, _NAME_COLUMNS) for name in names])
    canvas.axes.tick_params("y", labelcolor=INK, pad=5)
    canvas.axes.set_ylim(len(names) - 0.5, -0.5)
    canvas.axes.annotate(
        shortened(heading, 46),
        (0, 1),
        (1 - _NAME_WIDTH, 5),
        "axes fraction",
        "offset points",
        weight="bold",
    )
    return canvas


@page_style()
def bars(
    heading: str, series: Mapping[str, Mapping[str, float]], most: float, colour: int
) -> Element:
    """One series, or two to compare, of which the second is hatched. `most` sets the scale."""
    names = list({name: 0 for values in series.values() for name in values})
    paired = len(series) > 1
    canvas = _rows(names, heading, LINE * (1.9 if paired else 1.2), LINE * paired, 38, 4)
    thickness = 0.8 / len(series)
    for number, (label, values) in enumerate(series.items()):
        drawn = canvas.axes.barh(
            [row - 0.4 + thickness * (number + 0.5) for row in range(len(names))],
            [values.get(name, 0) for name in names],
            thickness * 0.85,
            label=label,
            facecolor="white" if number else colour_of(colour),
            edgecolor=colour_of(colour),
            hatch="/////" * number,
            clip_on=False,
        )
        canvas.axes.bar_label(drawn, fmt="{:,.1f}", padding=4, fontsize=9.5)
    canvas.axes.set(xlim=(0, most or 1), xticks=[])
    canvas.axes.spines["bottom"].set_visible(False)
    if paired:
        canvas.legend(2)
    return canvas.svg()


@page_style()
def fates(heading: str, ships: Mapping[str, Mapping[str, float]]) -> Element:
    """How often each ship met each fate, the worst first."""
    shares = list(ships.values())
    known = list(shares[0])
    met = [fate for fate in (*known[3:0:-1], *known[4:], known[0]) if any(s[fate] for s in shares)]
    canvas = _rows(list(ships), heading, LINE, LINE * (1 + (len(met) > 4)) + 3, 16, 18)
    before = np.zeros(len(ships))
    for fate in met:
        face, hatch = _FATES.get(fate, _LEFT_THE_TABLE)
        widths = np.array([share[fate] for share in shares])
        (rows,) = widths.nonzero()
        canvas.axes.barh(
            rows,
            widths[rows],
            0.72,
            before[rows],
            label=fate,
            fc=face,
            ec=MUTED,
            lw=0.4,
            hatch=hatch,
            clip_on=False,
        )
        before += widths
    canvas.axes.set(xlim=(0, 1), xticks=[0, 0.25, 0.5, 0.75, 1])
    canvas.axes.xaxis.set_major_formatter(_in_percent)
    canvas.axes.spines["bottom"].set_visible(False)
    canvas.legend(4 if len(met) <= 4 else 3)
    return canvas.svg()


def _plot(height: float, axis: str, top: float) -> Canvas:
    """Shares up the side, against something else."""
    canvas = Canvas(height, left=38, right=14, top=top, bottom=34)
    canvas.axes.set_xlabel(shortened(axis, 50))
    canvas.axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    canvas.axes.yaxis.set_major_formatter(FuncFormatter(_in_percent))
    canvas.axes.grid(axis="y")
    canvas.axes.tick_params("x", length=3)
    return canvas


@page_style()
def lengths(shares: Mapping[int, float]) -> Element:
    canvas = _plot(100, "Turns", top=8)
    canvas.axes.bar(list(shares), list(shares.values()), 0.8, color=MUTED)
    canvas.axes.set_xlim(0.4, max(shares) + 0.6)
    canvas.axes.xaxis.set_major_locator(MaxNLocator(14, integer=True, min_n_ticks=1))
    return canvas.svg()


@page_style()
def scores(
    points: Sequence[Point], axis: str, target: float, span: tuple[float, float], heading: str
) -> Element:
    """Numbers are joined, within a band. Values of any other kind stand apart."""
    canvas = _plot(125 if heading else 180, axis, top=LINE * (2.7 if heading else 1.6))
    axes, colour = canvas.axes, colour_of(0)
    numbers = [
        p.value
        for p in points
        if isinstance(p.value, int | float) and not isinstance(p.value, bool)
    ]
    joined = len(numbers) == len(points) > 1
    placed = sorted(
        zip(numbers if joined else range(len(points)), points, strict=True), key=lambda p: p[0]
    )
    places = [place for place, _ in placed]
    lows, highs = [p.score.low for _, p in placed], [p.score.high for _, p in placed]
    if joined:
        axes.fill_between(places, lows, highs, color=colour, alpha=0.16, lw=0)
        axes.plot(places, [point.score.value for _, point in placed], color=colour)
    else:
        axes.vlines(places, lows, highs, colour, lw=2)
        axes.set_xlim(-0.5, len(points) - 0.5)
    if not joined or len(points) <= _MOST_LABELS:
        named = placed[:: -(-len(points) // _MOST_LABELS)]
        labels = [shortened(str(point.value), 50 // len(named)) for _, point in named]
        axes.set_xticks([place for place, _ in named], labels)
    axes.axhline(target, color=INK, lw=1, ls="--", label=f"target {target:.1%}")
    flaws = " or ".join(sorted({point.flaw for point in points if point.flaw}))
    for label, shape, size, face, chosen in (
        ("best", "D", 7, colour_of(1), [p for p in placed if p[1].best]),
        ("plausible", "o", 6, colour, [p for p in placed if p[1].plausible and not p[1].best]),
        ("ruled out", "o", 6, "white", [p for p in placed if not (p[1].flaw or p[1].plausible)]),
        (flaws, "X", 8, INK, [p for p in placed if p[1].flaw]),
    ):
        if chosen:
            spots = [place for place, _ in chosen], [point.score.value for _, point in chosen]
            edge = colour if face == "white" else face
            axes.plot(*spots, shape, ms=size, color=edge, mfc=face, label=label, clip_on=False)
    axes.set_ylim(span)
    axes.set_title(shortened(heading, 44), loc="left", fontsize=10, fontweight="bold", pad=8)
    canvas.legend(4)
    return canvas.svg()


@page_style()
def fit(points: Sequence[int], versions: Sequence[tuple[str, Sequence[float], Curve]]) -> Element:
    """Each version's scores against fleets of these points, and the curve through them."""
    canvas = _plot(180, "Points of the opposing fleet", top=LINE * 1.6)
    axes = canvas.axes
    along = np.linspace(max(1, min(points)) * 0.97, max(points) * 1.03, 40)
    for number, (label, found, curve) in enumerate(versions):
        colour, shape, line = colour_of(number), "os"[number], ("-", "--")[number]
        face = "none" if number else colour
        axes.plot(points, found, shape, ms=4 + 1.5 * number, color=colour, mfc=face, clip_on=False)
        axes.plot(along, [curve.score(x) for x in along], line, color=colour)
        axes.plot([], [], shape + line, ms=4, color=colour, mfc=face, label=label)
        axes.vlines(curve.even, 0, 0.5, colour, ":", lw=1.2)
    axes.axhline(0.5, color=INK, lw=0.8)
    axes.set(xlim=(along[0], along[-1]), ylim=(0, 1), yticks=[0, 0.25, 0.5, 0.75, 1])
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    canvas.legend(2)
    return canvas.svg()


@page_style()
def matrix(names: Sequence[str], cells: Sequence[Sequence[float | None]]) -> Element:
    """Each row's score against each column, which is numbered as the rows are."""
    size = min(44, (WIDTH - _NAME_WIDTH - 2) / len(names))
    canvas = _rows(names, "", min(size, 30), 0, WIDTH - _NAME_WIDTH - size * len(names), 2)
    axes, roomy = canvas.axes, size > 28
    for row, line in enumerate(cells):
        for column, score in enumerate(line):
            lead = 0.0 if score is None else score - 0.5
            face = to_rgba(colour_of(lead < 0), 0.06 + 1.1 * abs(lead)) if lead else "#f1f2f4"
            axes.add_patch(Rectangle((column - 0.5, row - 0.5), 1, 1, fc=face, ec="white", lw=1.5))
            text = "" if score is None else f"{100 * score:.0f}{'%' * roomy}"
            weight = "bold" if lead > 0 else "normal"
            axes.text(
                column, row, text, ha="center", va="center", size=10 if roomy else 8, weight=weight
            )
    axes.set_xticks(range(len(names)), [str(number + 1) for number in range(len(names))])
    axes.set_xlim(-0.5, len(names) - 0.5)
    axes.tick_params("x", labeltop=True, labelbottom=False)
    axes.spines["bottom"].set_visible(False)
    return canvas.svg()
