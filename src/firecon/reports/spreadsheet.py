"""What the lab found as one CSV table, with a line of headings and rates as fractions."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from functools import singledispatch
from itertools import permutations

from firecon.api.balancing import Balance
from firecon.api.comparisons import Comparison
from firecon.api.findings import Finding
from firecon.api.playtests import Playtest
from firecon.api.prices import Price
from firecon.api.tournaments import Tournament
from firecon.formats.outputs import CSV
from firecon.lab.mixes import mix_in_words
from firecon.render.terminal import printable
from firecon.reports.text.findings import is_best

Row = list[tuple[str, object]]  # headings and cells; a user's key may repeat one of our headings

_BYTE_ORDER_MARK = "\N{ZERO WIDTH NO-BREAK SPACE}"  # without it, Excel does not read UTF-8
# Where commas mark decimals, a spreadsheet starts a new cell at each semicolon.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-+=@\uff0b\uff0d\uff1d\uff20])')
_DIGITS = 6


def spreadsheet(finding: Finding) -> str:
    """Each row says what it was run with. With no battles there is one row, without figures."""
    first: Row = [("seed", finding.seed), ("battles", finding.battles)]
    flawed = {
        "illegal_designs": finding.illegal_designs,
        "useless_designs": finding.useless_designs,
    }
    first += [(heading, ", ".join(names)) for heading, names in flawed.items() if names]
    last: Row = [("verdict", finding.verdict)]
    last += [(f"run_with_{key}", words) for key, words in finding.run_with.items() if key != "seed"]
    figures = list(_rows(finding))
    if not finding.battles:
        figures = [[(heading, None) for heading, _ in figures[0]]]
    rows = [[*first, *row, *last, ("checksum", None)] for row in figures]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerow(_cell(heading) for heading, _ in rows[0])
    writer.writerows([_cell(value) for _, value in row] for row in rows)
    return CSV.signed(_BYTE_ORDER_MARK + text.getvalue().removesuffix('""\n'))  # in the last cell


def _cell(value: object) -> str | float:
    """
    >>> _cell("=1+1"), _cell(-1), _cell(1 / 3), _cell(True), _cell(None)
    ("'=1+1", -1, 0.333333, 'true', '')
    """
    if value is None or isinstance(value, bool):
        return "" if value is None else str(value).lower()
    if isinstance(value, int | float):
        return round(value, _DIGITS)
    return _FORMULA.sub(r"\1'", printable(str(value)))


def _estimate(name: str, value: float | None, interval: Sequence[float] | None) -> Row:
    low, high = interval or (None, None)
    return [(name, value), (f"{name}_low", low), (f"{name}_high", high)]


def _doctrines(finding: Finding, arm: int, ending: str = "") -> Row:
    """Who commanded each side in one arm, if there was a search."""
    sides = finding.tactics[arm].sides if finding.tactics else []
    return [(f"captain of {side.name}{ending}", mix_in_words(side.doctrines)) for side in sides]


@singledispatch
def _rows(finding: Finding) -> Iterator[Row]:
    raise NotImplementedError


@_rows.register
def _sides(result: Playtest, weapons: Sequence[str] = ()) -> Iterator[Row]:
    for side in result.sides:
        yield [
            ("side", side.name),
            ("captain", side.captain),
            ("points", side.points),
            ("wins", side.wins),
            ("draws", result.draws),
            *_estimate("win_rate", side.win_rate, side.interval),
            ("points_lost", side.points_lost),
            ("mean_turns", result.mean_turns),
            *(
                (f"damage by {weapon}", side.damage_by_weapon.get(weapon, 0))
                for weapon in weapons or _weapons(result)
            ),
        ]


def _weapons(*results: Playtest) -> list[str]:
    return sorted({w for result in results for side in result.sides for w in side.damage_by_weapon})


@_rows.register
def _arms(result: Comparison) -> Iterator[Row]:
    difference = _estimate("difference", result.difference, result.interval)
    for label, score, arm in zip(result.labels, result.scores, result.arms, strict=True):
        for row in _sides(arm, _weapons(*result.arms)):
            yield [("rules", label), ("first_side_score", score), *difference, *row]


@_rows.register
def _trials(result: Balance) -> Iterator[Row]:
    for number, trial in enumerate(result.trials):
        yield [
            *trial.setting(result.vary).items(),
            ("side", result.side),
            *_estimate("score", trial.score, trial.score_interval),
            ("target", result.target),
            *_estimate("difference", trial.difference, trial.interval),
            ("plausible", trial.plausible),
            ("best", is_best(trial, result)),
            ("flaw", trial.flaw),
            *_doctrines(result, number),
        ]


@_rows.register
def _opponents(result: Price) -> Iterator[Row]:
    for opponent in result.opponents:
        yield [
            ("subject", result.subject),
            *(
                _estimate("fair", result.fair, result.interval)
                if not result.flaw
                else _estimate("fair", None, None)
            ),
            ("listed", result.listed),
            ("ships", result.ships),
            ("opposing_points", opponent.points),
            *zip(("score", "score_without"), opponent.scores, strict=False),
            *_doctrines(result, 0),
            *(_doctrines(result, 1, " without") if opponent.scores[1:] else ()),
        ]


@_rows.register
def _standings(result: Tournament) -> Iterator[Row]:
    against = [f"against {fleet.name}" for fleet in result.fleets]
    doctrines = {
        (side.name, other.name): mix_in_words(side.doctrines)
        for each in result.tactics
        for side, other in permutations(each.sides)
    }
    for fleet, scores in zip(result.fleets, result.matrix, strict=True):
        yield [
            ("fleet", fleet.name),
            ("points", fleet.points),
            *_estimate("rating", fleet.rating, fleet.interval),
            ("score", fleet.score),
            *zip(against, scores, strict=True),
            ("flaw", fleet.flaw),
            *(
                (f"captain against {other.name}", doctrines.get((fleet.name, other.name)))
                for other in (result.fleets if doctrines else ())
            ),
        ]
