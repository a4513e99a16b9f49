"""Playtesting a scenario."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Unpack

from firecon.api.checks import Reading, checking_captains, disagreement, repeat
from firecon.api.findings import Finding, concluded, idle_rules
from firecon.api.run_settings import RunKeys, RunSettings
from firecon.api.tactics import doubts_about, tactics_of, who_commanded, with_advice
from firecon.core.validation.arguments import FileName, Options
from firecon.formats.known_captains import CaptainChoice
from firecon.formats.lookup import Reference
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.formats.scenarios import load_scenario
from firecon.games.registry import GAMES
from firecon.lab.arms import Arm, Series
from firecon.lab.best_against_best import fight_at_best
from firecon.lab.descriptions import of_captains, of_scenario
from firecon.lab.experiment import Experiment
from firecon.lab.flaws import with_warning
from firecon.lab.mixes import mix_in_words, shares_of
from firecon.lab.statistics import Estimate, clearly_differ, wilson_interval
from firecon.lab.totals import Totals

_MOST_IN_A_CHECK = 300
_NO_CONTACT = "no battle saw any damage. Check the weapons, the positions and the number of turns."


@dataclass(frozen=True, kw_only=True)
class ShipLosses:
    name: str
    points: int
    fates: dict[str, float]  # how often it ended unharmed, damaged, crippled, destroyed and so on


@dataclass(frozen=True, kw_only=True)
class SideResult:
    """Rates are fractions of all battles. Losses and damage are means for one battle."""

    name: str
    captain: str  # in words, if it mixed doctrines
    doctrines: dict[str, float]  # each captain's share of the battles
    points: int  # with its fighters
    wins: int
    win_rate: float
    interval: tuple[float, float]  # 95%
    points_lost: float
    ships: list[ShipLosses]
    damage_by_weapon: dict[str, float]


@dataclass(frozen=True, kw_only=True)
class Playtest(Finding):
    scenario: str
    rules: dict[str, dict[str, object]]  # each rule that was on, with its options
    draws: int
    sides: list[SideResult]
    damage_in: str  # the game's unit of damage, such as "boxes" or "points"
    mean_turns: float
    lengths: dict[str, int]  # how many battles lasted each number of turns
    rule_uses: dict[str, int]


def playtest(
    scenario: Reference | None = None,
    *,
    sides: Sequence[Reference] = (),
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
    captains: Sequence[CaptainChoice] = (),
    **keys: Unpack[RunKeys],
) -> Playtest:
    """Fight a scenario, or some fleets as `sides`, many times.

    A side with no captain, here or in the scenario, fights by the doctrine that is best for it.
    With no `battles` or `precision` it stops when every win rate is known to 1 point, or after
    about 10 seconds. `workers=None` uses every processor. `progress` is told the battles done and
    expected. Ctrl-C ends the run, and returns the results so far.
    """
    run_settings = RunSettings(**keys)
    loaded = load_scenario(scenario, sides, captains, RuleSelection(rules, options or {}, plugins))
    checkers = checking_captains(loaded.plan.game, run_settings.checks, plugins)
    with run_settings.experiment() as experiment:
        arms, run, choices = fight_at_best(
            experiment, [Arm(loaded)], run_settings.seed, run_settings.goal(), _widest_margin
        )
        result = summarise(arms[0], run.series[0], run_settings.seed, experiment, run.stopped_by)
        size = min(run.battles, max(30, min(run.battles // 10, _MOST_IN_A_CHECK)))
        read = partial(_reading, [side.name for side in result.sides])
        checks = repeat(experiment, arms, run_settings.seed, run, checkers, read, size)
    tactics = tactics_of(arms, choices, [""])
    doubts = disagreement(checks, "{:.0%}".format, f"the win rate of {result.sides[0].name}")
    result = replace(
        result,
        verdict=with_advice(result.verdict, tactics),
        run_with=result.run_with | who_commanded(tactics),
        cautions=doubts + result.cautions + doubts_about(tactics, loaded),
        tactics=tactics,
        checks=checks,
    )
    return concluded(result, experiment)


def summarise(
    arm: Arm, series: Series, seed: int, experiment: Experiment, stopped_by: str
) -> Playtest:
    scenario, totals, names = arm.scenario, series.totals, arm.scenario.rulebook.names()
    sides = [_side_result(arm, side, totals) for side in range(len(scenario.plan.sides))]
    found = verdict(sides, totals.wins[None]) if totals.battles else "No battle was finished."
    return Playtest(
        scenario=scenario.plan.name,
        game=scenario.plan.game,
        verdict=with_warning(scenario, found),
        run_with=of_scenario(scenario.plan, [scenario], seed)
        | of_captains([side.name for side in sides], [side.captain for side in sides]),
        cautions=idle_rules(names, [series]),
        tactics=[],
        checks=[],
        rules=scenario.rulebook.settings(),
        battles=totals.battles,
        seed=seed,
        draws=totals.wins[None],
        sides=sides,
        damage_in=GAMES[scenario.plan.game].battles.damage_unit.name,
        mean_turns=sum(turns * n for turns, n in totals.lengths.items()) / max(1, totals.battles),
        lengths={str(turns): count for turns, count in sorted(totals.lengths.items())},
        rule_uses={name: totals.rule_uses[name] for name in names},
        seconds=experiment.seconds,
        stopped_by=stopped_by,
        illegal_designs=scenario.illegal_designs,
        useless_designs=scenario.useless_designs,
        problems=scenario.problems,
        notices=scenario.notices + ([_NO_CONTACT] if totals.battles and not totals.damage else []),
        _sample=(arm, totals),
    )


def verdict(sides: Sequence[SideResult], draws: int) -> str:
    best, second = sorted(sides, key=lambda side: -side.wins)[:2]
    if best.wins == 0:
        return "Every battle was a draw."
    if clearly_differ(best.wins, second.wins):
        low, high = best.interval
        rate = f"{best.win_rate:.1%} of battles ({low:.1%} to {high:.1%})"
        found = f"Most wins go to {best.name}: {rate}."
    else:
        found = f"No clear winner: {best.name} and {second.name} are too close to tell apart."
    drawn = draws / (draws + sum(side.wins for side in sides))
    return f"Most battles were draws ({drawn:.1%}). {found}" if drawn > 0.5 else found


def _win_rate(totals: Totals, side: int | None) -> Estimate:
    wins = totals.wins[side]
    return Estimate(wins / max(1, totals.battles), *wilson_interval(wins, totals.battles))


def _widest_margin(series: list[Series]) -> float:
    return max(_win_rate(series[0].totals, side).margin for side in series[0].totals.wins)


def _reading(names: list[str], series: list[Series]) -> Reading:
    totals = series[0].totals
    wins = {f"most wins go to {name}": totals.wins[side] for side, name in enumerate(names)}
    leaders = [words for words, won in wins.items() if not clearly_differ(max(wins.values()), won)]
    words = leaders[0] if len(leaders) == 1 else "no clear winner"
    return Reading(_win_rate(totals, 0), words, leaders)


def _side_result(arm: Arm, side: int, totals: Totals) -> SideResult:
    scenario, battles = arm.scenario, max(1, totals.battles)
    doctrines = shares_of(arm.captains[side])
    ships = [
        ShipLosses(
            name=ship.name,
            points=ship.points,
            fates={fate: totals.fates[unit, fate] / battles for fate in scenario.fates},
        )
        for unit, ship in enumerate(scenario.ships)
        if ship.side == side
    ]
    tallied_as = GAMES[scenario.plan.game].battles.damage_unit.tallied_as
    damage = sorted((-boxes, weapon) for (by, weapon), boxes in totals.damage.items() if by == side)
    return SideResult(
        name=scenario.plan.sides[side].name,
        captain=mix_in_words(doctrines),
        doctrines=doctrines,
        points=scenario.side_points(side),
        wins=totals.wins[side],
        win_rate=totals.wins[side] / battles,
        interval=wilson_interval(totals.wins[side], totals.battles),
        points_lost=totals.hundredths_lost[side] / 100 / battles,
        ships=ships,
        damage_by_weapon={weapon: -boxes / tallied_as / battles for boxes, weapon in damage},
    )
