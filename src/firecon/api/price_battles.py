"""The battles behind a price: each version of a ship against many made-up fleets."""

from dataclasses import dataclass, replace
from functools import partial

from firecon.api.price_versions import Versions, points_of
from firecon.core.validation.errors import within
from firecon.formats.fleets import Fleet
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.formats.scenarios import (
    plan_of,
    with_captains,
)
from firecon.lab.arms import OWN_DICE, WINNER, Arm, Series
from firecon.lab.experiment import Experiment, Run
from firecon.lab.fits import MatchupScore, curves, even_shift, overreach
from firecon.lab.goals import Goal
from firecon.lab.opposition import draw_fleet, spread_of_points
from firecon.lab.statistics import Estimate, total_score

OPPONENTS = 24  # fleets in one round

# Against each. More would mostly measure these fleets' quirks, so a new round is drawn.
_ROUND_BATTLES = 40
_PILOTS, _PILOT_BATTLES = 12, 6
_PILOT_SPREAD, _SPREAD = 4.0, 1.5  # factors either way, in points

MatchupScores = list[list[MatchupScore]]  # for each version of the ship


@dataclass
class Rounds:
    """The first round is kept whole, for the checks to repeat. Of the rest, only the scores."""

    arms: list[Arm]
    first: Run
    matchups: MatchupScores
    stopped_by: str = "interrupt"


class PriceBattles:
    """Each version of the ship meets the same opposing fleets, with the same dice."""

    def __init__(
        self,
        what: Versions,
        count: int,
        pool: list[Fleet],
        selection: RuleSelection,
        captain: str,
        seed: int,
    ) -> None:
        game = what.designs[0].game
        self._fleets = [
            replace(one, name="Tested", ships=one.ships * count) for one in what.designs
        ]
        self._count = count
        self._ship_points = max(1, what.points[-1])
        self._pool = Fleet("Opposition", game, [ship for fleet in pool for ship in fleet.ships])
        self._prices = [max(1, points) for points in points_of(self._pool, selection)]
        self._rulebook = load_rulebook(game, selection)
        with within("captain"):
            self._captain = game.battles.captains.match(captain)
        self._seed = seed
        # Now, and not when some round first draws one that cannot float.
        with game.battles.on_an_empty_table():
            for ship in (*self._fleets[0].ships[:1], *self._pool.ships):
                self._arm(replace(self._pool, name="Tested", ships=[ship]), [0], 0)

    def run(self, experiment: Experiment, goal: Goal) -> Rounds:
        """The goal's battles are for each version, and its precision is a share of the price."""
        points = self._locate(experiment)
        left = 2 * -(-goal.battles // (2 * OPPONENTS))  # against each fleet, in swapped pairs
        deadline = None if goal.seconds is None else experiment.seconds + goal.seconds
        arms = self._arms(points, _PILOTS)
        rounds = Rounds(arms, Run([Series() for _ in arms]), [[] for _ in self._fleets])
        try:
            while True:
                seconds = None if deadline is None else deadline - experiment.seconds
                part = Goal(min(left, _ROUND_BATTLES), goal.precision, seconds, _ROUND_BATTLES // 2)
                left -= self._fight_round(experiment, rounds, arms, part)
                if not left or rounds.stopped_by != "battles":
                    break
                if goal.precision and overreach(rounds.matchups):  # more of the same will not help
                    break
                arms = self._arms(points, _PILOTS + len(rounds.matchups[0]))
        except KeyboardInterrupt:
            experiment.interrupted = True
        rounds.matchups = (
            rounds.matchups if rounds.matchups[0] else self.matchups(arms, rounds.first.series)
        )
        return rounds

    def _fight_round(
        self, experiment: Experiment, rounds: Rounds, arms: list[Arm], goal: Goal
    ) -> int:
        margin = partial(self._margin, rounds.matchups, arms)
        run = experiment.run(arms, self._seed, goal, margin)
        sure = (
            run.stopped_by == "battles" and goal.precision and margin(run.series) <= goal.precision
        )
        rounds.stopped_by = "precision" if sure else run.stopped_by
        if arms is rounds.arms:
            rounds.first = run
        if run.battles:
            rounds.matchups = _joined(rounds.matchups, self.matchups(arms, run.series))
        return run.battles

    def matchups(self, arms: list[Arm], series: list[Series]) -> MatchupScores:
        matchups = [
            MatchupScore(
                max(1, arm.scenario.side_points(1)), total_score(each.winners), len(each.winners)
            )
            for arm, each in zip(arms, series, strict=True)
        ]
        size = len(matchups) // len(self._fleets)
        return [matchups[start : start + size] for start in range(0, len(matchups), size)]

    def fair(self, matchups: MatchupScores) -> Estimate:
        return even_shift(matchups).scaled(1 / self._count)

    def _margin(self, earlier: MatchupScores, arms: list[Arm], series: list[Series]) -> float:
        return self.fair(_joined(earlier, self.matchups(arms, series))).margin / self._ship_points

    def _locate(self, experiment: Experiment) -> list[float]:
        """The opposing fleets' points: a short pilot finds about where even is."""
        # It starts from the original's price, so that the change's own price has no say.
        listed = self._count * self._ship_points
        pilots = self._arms(spread_of_points(listed, _PILOT_SPREAD, _PILOTS), 0)
        run = experiment.run(pilots, self._seed, Goal(_PILOT_BATTLES))
        least, most = listed / _PILOT_SPREAD, listed * _PILOT_SPREAD
        evens = [max(least, min(most, c.even)) for c in curves(self.matchups(pilots, run.series))]
        widened = _SPREAD * (max(evens) / min(evens)) ** 0.5
        return spread_of_points((max(evens) * min(evens)) ** 0.5, widened, OPPONENTS)

    def _arms(self, points: list[float], first: int) -> list[Arm]:
        draws = [draw_fleet(self._prices, p, self._seed, n) for n, p in enumerate(points, first)]
        return [
            self._arm(fleet, draw, number)
            for fleet in self._fleets
            for number, draw in enumerate(draws, first)
        ]

    def _arm(self, fleet: Fleet, draw: list[int], number: int) -> Arm:
        opposition = replace(self._pool, ships=[self._pool.ships[design] for design in draw])
        plan = with_captains(plan_of([fleet, opposition]), [self._captain])
        return Arm(fleet.game.battles.set_up(plan, self._rulebook), WINNER, True, number * OWN_DICE)


def _joined(earlier: MatchupScores, later: MatchupScores) -> MatchupScores:
    return [first + second for first, second in zip(earlier, later, strict=True)]
