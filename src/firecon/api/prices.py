"""The fair price of a ship, or of a change to one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Unpack

from firecon.api.checks import (
    Reading,
    check_battles,
    checking_captains,
    commands,
    disagreement,
    reading_against,
    repeat,
)
from firecon.api.comparisons import same_battles
from firecon.api.designs import reports
from firecon.api.findings import Finding, concluded, design_faults, idle_rules
from firecon.api.playtests import Playtest, summarise
from firecon.api.price_battles import OPPONENTS, PriceBattles, Rounds
from firecon.api.price_versions import Added, versions_of
from firecon.api.run_settings import RunKeys, RunSettings
from firecon.api.tactics import doubts_about, tactics_of, who_commanded, with_advice
from firecon.core.validation.advice import using
from firecon.core.validation.arguments import FileName, Options, whole
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.names import as_list
from firecon.formats.fleets import read_design, read_fleets
from firecon.formats.known_captains import CaptainChoice
from firecon.formats.lookup import SHIP, Reference
from firecon.formats.proofreading import proofread
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.lab.arms import Series
from firecon.lab.descriptions import RunWith, of_rules
from firecon.lab.fits import LEAST_SLOPE, Curve, MatchupScore, curves, overreach
from firecon.lab.flaws import Flaws, flaw_in, with_warning
from firecon.lab.statistics import Estimate

MOST_FIELDED = 50

_MOST_SHIPS = 12  # unless more are asked for
_MOST_CHECKED = 200  # a check meets one round of fleets, so it gains little by growing further
_MOST_DRAWN = 0.75  # of the battles; a draw scores a half at any size, so it shows no even point
_SIDES = ("your fleet", "the opposition")
_NO_PRICE = "No price is recommended until it is mended."


@dataclass(frozen=True, kw_only=True)
class Opponent:
    """`scores` are of the fleet with the change and then without it, or of the ship's fleet."""

    points: int
    scores: list[float]


@dataclass(frozen=True, kw_only=True)
class Price(Finding):
    """All figures are for one ship. `listed` counts any mass added to fit the change in.

    If it has a `flaw`, with the change or without, the figures are measured but are no price.
    """

    subject: str
    rules: dict[str, dict[str, object]]
    flaw: str | None  # "illegal" or "useless"
    fair: float
    interval: tuple[float, float]
    listed: int
    part_points: int
    ships: int  # in the fleet that was tested
    fleet_points: list[int]  # that fleet's, with the change and without
    even_points: list[float]  # the opposition that each is even with
    slope: float  # of the fitted log odds, against the log of the points
    draws: list[int]  # for each version
    opponents: list[Opponent]
    nearest: Playtest  # the battles against the opposing fleet nearest to even


def price(
    ship: Reference,
    *,
    add: Sequence[Added] = (),
    change: Options | None = None,
    against: Sequence[Reference] = (),
    ships: int | None = None,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
    captain: CaptainChoice | None = None,
    **keys: Unpack[RunKeys],
) -> Price:
    """Find how many points of varied opposition a fleet of these ships is even with.

    With `add` or `change`, the price is the shift that they make in that. `against` names the
    fleets that the opposition is drawn from. `battles` is for each version of the ship, and
    `precision` is a share of the ship's price. With no `captain`, each version and its opposition
    fight by the doctrines that are best for them.
    """
    run_settings, selection = RunSettings(**keys), RuleSelection(rules, options or {}, plugins)
    with proofread([ship], SHIP, selection):
        design = read_design(ship, None)
    what = versions_of(
        design, [add] if isinstance(add, str | dict) else add, change or {}, selection
    )
    alterations = design.game.designs.alterations
    with within("against"):
        pool = read_fleets(as_list(against) or alterations.opposition, design.game)
        if not pool:
            raise InputError("this game has no usual opposition.", remedy="Name some fleets.")
    count = max(1, min(_MOST_SHIPS, round(alterations.tested_points / max(1, what.points[-1]))))
    count = count if ships is None else whole("ships", ships, 1, MOST_FIELDED)
    price_battles = PriceBattles(what, count, pool, selection, captain, run_settings.seed)
    tested = [each for fleet in what.designs for each in reports(fleet, selection)]
    flaw = flaw_in(Flaws.of(tested))
    checkers = checking_captains(design.game.name, run_settings.checks, plugins)
    listed = what.points[0] - sum(what.points[1:])

    def judged(fair: Estimate) -> Reading:
        return reading_against(fair, listed, "too dear", "too cheap", "not clearly wrong")

    with run_settings.experiment() as experiment:
        goal = run_settings.goal(leaving_time=bool(checkers))
        fought, choices = price_battles.run(experiment, goal)
        arms, run, matchups = fought.arms, fought.first, fought.matchups
        fair, battles = price_battles.fair(matchups), fought.battles
        drawn = _drawn(what.name, fought)
        checks = repeat(
            experiment,
            arms,
            run_settings.seed,
            run,
            [] if flaw or drawn else checkers,
            lambda series: judged(price_battles.fair(price_battles.matchups(arms, series))),
            check_battles(min(battles // OPPONENTS, _MOST_CHECKED), 4),
            judged(fair),
        )

    fitted = curves(matchups)
    nearest = min(range(OPPONENTS), key=lambda n: abs(matchups[0][n].points - fitted[0].even))
    names = arms[0].scenario.rulebook.names()
    labels = ["with the change", "without it"] if len(choices) > 1 else [""]
    tactics = tactics_of(arms[::OPPONENTS], choices, labels, _SIDES)
    found = drawn or _unpriced(what.name, matchups, fitted)
    found = found or with_advice(
        _verdict(what.name, judged(fair), listed), tactics, "either way" if labels[0] else ""
    )
    # Only the first round's arms are kept, and a later round may draw other opponents.
    designs = tested + [each for fleet in pool for each in reports(fleet, selection)]
    flaws = Flaws.of(designs)
    run_with: RunWith = {
        "subject": what.name,
        **of_rules(arms[0].scenario.rulebook),
        "fleet": f"{count} x {design.name}",
        "opposition": ", ".join(fleet.name for fleet in pool),
        "captains": arms[0].scenario.captains[0],
        "seed": str(run_settings.seed),
    }
    result = Price(
        subject=what.name,
        game=design.game.name,
        verdict=with_warning(flaws, _NO_PRICE if flaw else found),
        run_with=run_with | who_commanded(tactics),
        flaw=flaw,
        cautions=disagreement(checks, "{:.1f}".format, "the fair price")
        + idle_rules(names, run.series)
        + _doubts(matchups, fitted, run.series, bool(drawn))
        + doubts_about(tactics, arms[0].scenario),
        tactics=tactics,
        checks=[
            replace(c, battles=battles)
            if all(commands(c.captain, arm) for arm in arms)
            else replace(c, battles=c.battles * OPPONENTS)
            for c in checks
        ],
        rules=arms[0].scenario.rulebook.settings(),
        fair=fair.value,
        interval=fair.interval,
        listed=listed,
        part_points=what.part_points,
        ships=count,
        fleet_points=[count * points for points in what.points],
        even_points=[curve.even for curve in fitted],
        slope=fitted[0].slope,
        draws=fought.draws,
        opponents=[
            Opponent(points=int(each[0].points), scores=[b.score / max(1, b.battles) for b in each])
            for each in sorted(zip(*matchups, strict=True), key=lambda each: each[0].points)
        ],
        nearest=summarise(
            arms[nearest],
            run.series[nearest],
            run_settings.seed,
            experiment,
            fought.stopped_by,
        ),
        battles=battles,
        seed=run_settings.seed,
        seconds=experiment.seconds,
        stopped_by=fought.stopped_by,
        _sample=(arms[nearest], run.series[nearest].totals),
        illegal_designs=flaws.illegal_designs,
        useless_designs=flaws.useless_designs,
        problems=list({f"{d.name}: {problem}": 0 for d in designs for problem in d.problems}),
        notices=design_faults(arms)["notices"],
    )
    return concluded(result, experiment)


def _verdict(name: str, reading: Reading, listed: int) -> str:
    fair = reading.figure
    digits = 1 if abs(fair.value) < 100 else 0
    value, low, high = (f"{figure:z.{digits}f}" for figure in (fair.value, *fair.interval))
    worth = f"{name} is worth {value} points ({low} to {high})."
    return f"{worth} Its listed {listed} is {reading.verdict}."


def _drawn(name: str, fought: Rounds) -> str:
    share = max(fought.draws) / max(1, fought.battles)
    if share < _MOST_DRAWN:
        return ""
    return (
        f"{name} could not be priced: {share:.0%} of the battles were draws, and those cannot tell "
        "which fleet is the stronger. One side may be keeping out of reach, or unable to hurt the "
        f"other. Try other opposition{using('against')}."
    )


def _unpriced(name: str, matchups: list[list[MatchupScore]], fitted: list[Curve]) -> str:
    if not overreach(matchups):
        return ""
    weak = min(curve.even for curve in fitted) < min(matchup.points for matchup in matchups[0])
    return (
        f"{name} could not be priced: every opposing fleet was too {'strong' if weak else 'weak'}. "
        f"Try {'more' if weak else 'fewer'} ships{using('ships')}, "
        f"or other opposition{using('against')}."
    )


def _doubts(
    matchups: list[list[MatchupScore]], fitted: list[Curve], series: list[Series], drawn: bool
) -> list[str]:
    doubts = []
    if drawn:
        doubts.append("With so many draws, the figures are only a guess.")
    elif overreach(matchups):
        doubts.append("No opposing fleet was near to even, so the figures are only a guess.")
    elif fitted[0].slope == LEAST_SLOPE:
        doubts.append("Bigger opposing fleets did no better, so the price is only a guess.")
    versions = zip(series[:OPPONENTS], series[OPPONENTS:], strict=False)
    if len(matchups) > 1 and all(map(same_battles, versions)):
        doubts.append("The change altered no battle. Try other opposition, or another ship.")
    return doubts
