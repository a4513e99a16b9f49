"""The battles behind a price: each version of a ship against many made-up fleets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from firecon.api.price_versions import Versions, points_of
from firecon.formats.fleets import Fleet
from firecon.formats.known_captains import CaptainChoice, KnownCaptains
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.formats.scenarios import (
    plan_of,
    with_captains,
)
from firecon.lab.arms import OWN_DICE, WINNER, Arm, Series
from firecon.lab.best_against_best import BestAgainstBest
from firecon.lab.contests import Contest
from firecon.lab.doctrine_search import Chosen
from firecon.lab.experiment import Experiment, Run
from firecon.lab.fits import MatchupScore, curves, even_shift, overreach
from firecon.lab.goals import PAUSE, Goal
from firecon.lab.mixes import Mixes
from firecon.lab.opposition import draw_fleet, spread_of_points
from firecon.lab.statistics import Estimate, total_score

T = TypeVar("T")

OPPONENTS = 24  # fleets in one round

# Against each. More would mostly measure these fleets' quirks, so a new round is drawn.
_ROUND_BATTLES = 40
_PILOTS, _PILOT_BATTLES = 12, 6
_PILOT_SPREAD, _SPREAD = 4.0, 1.5  # factors either way, in points
_SEARCHED = slice(1, None, 3)  # the sizes of the 8 fleets that doctrines are tried against
_FIRST_SEARCHED = 10**7  # their numbers, which no round reaches

MatchupScores = list[list[MatchupScore]]  # for each version of the ship


@dataclass
class Rounds:
    """The first round is kept whole, for the checks to repeat. Of the rest, only the scores."""

    arms: list[Arm]
    first: Run
    matchups: MatchupScores
    draws: list[int]  # for each version
    stopped_by: str = "interrupt"
    expected: int = 0

    @property
    def battles(self) -> int:
        """For each version."""
        return sum(matchup.battles for matchup in self.matchups[0])


@dataclass(frozen=True)
class _Place:
    """Where the battles under some doctrines have got to."""

    points: list[float]  # of the opposing fleets
    whole: Rounds  # those that are over
    arms: list[Arm]  # of the round in hand
    series: Sequence[Series] = ()


class PriceBattles:
    """Each version of the ship meets the same opposing fleets, with the same dice."""

    def __init__(
        self,
        what: Versions,
        count: int,
        pool: list[Fleet],
        selection: RuleSelection,
        captain: CaptainChoice | None,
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
        self._known = KnownCaptains(game, selection.plugins)
        self._captains = [] if captain is None else [captain]
        self._places: dict[tuple[Mixes, ...], _Place] = {}
        self._seed = seed
        # Now, and not when some round first draws one that cannot float.
        with game.battles.on_an_empty_table():
            for ship in (*self._fleets[0].ships[:1], *self._pool.ships):
                arm = self._arm(replace(self._pool, name="Tested", ships=[ship]), [0], 0)
        self._usual = (Contest([arm]).usual,) * len(self._fleets)

    def run(self, experiment: Experiment, goal: Goal) -> tuple[Rounds, list[Chosen]]:
        """The goal's battles are for each version, and its precision is a share of the price.

        A version and its opposition each have one choice of doctrines for all the opposing fleets.
        """
        points = self._place(experiment, self._usual).points[_SEARCHED]
        tried = self._arms(points, _FIRST_SEARCHED, self._usual)
        contests = [Contest(arms) for arms in self._by_version(tried)]
        job = BestAgainstBest[Rounds](experiment, self._seed, contests, compared=True)
        return job.run(goal, lambda chosen, part: self._measure(experiment, tuple(chosen), part))

    def _place(self, experiment: Experiment, chosen: tuple[Mixes, ...]) -> _Place:
        if chosen not in self._places:
            points = self._locate(experiment, chosen)
            arms, none = self._arms(points, _PILOTS, chosen), [0] * len(chosen)
            whole = Rounds(arms, Run([Series() for _ in arms]), [[] for _ in chosen], none)
            self._places[chosen] = _Place(points, whole, arms)
        return self._places[chosen]

    def _measure(self, experiment: Experiment, chosen: tuple[Mixes, ...], goal: Goal) -> Rounds:
        place = self._place(experiment, chosen)
        while True:
            rounds, run = self._fight_round(experiment, place, goal)
            if run.stopped_by == PAUSE:
                self._places[chosen] = replace(place, series=run.series)
            if rounds.stopped_by != "battles" or rounds.battles >= goal.battles:
                return rounds
            if goal.precision and rounds.battles >= goal.least and overreach(rounds.matchups):
                return rounds  # more of the same will not help
            arms = self._arms(place.points, _PILOTS + len(rounds.matchups[0]), chosen)
            place = _Place(place.points, rounds, arms)

    def _fight_round(self, experiment: Experiment, place: _Place, goal: Goal) -> tuple[Rounds, Run]:
        whole, arms = place.whole, place.arms

        def each(battles: int) -> int:
            """Against each fleet of this round, in swapped pairs, to make so many in all."""
            return 2 * -((whole.battles - battles) // (2 * OPPONENTS))

        part = replace(
            goal,
            battles=min(each(goal.battles), _ROUND_BATTLES),
            check_every=_ROUND_BATTLES // 2,
            least=each(goal.least),
            pause=goal.pause and each(goal.pause),
        )
        margin = partial(self._margin, whole.matchups, arms)
        run = experiment.run(arms, self._seed, part, margin, place.series)
        first = arms is whole.arms
        if not (run.battles or first):
            return replace(whole, stopped_by=run.stopped_by), run
        draws = [sum(s.totals.wins[None] for s in one) for one in self._by_version(run.series)]
        rounds = Rounds(
            whole.arms,
            run if first else whole.first,
            _joined(whole.matchups, self.matchups(arms, run.series)),
            [sum(both) for both in zip(whole.draws, draws, strict=True)],
            run.stopped_by,
            goal.battles,
        )
        if goal.precision and run.stopped_by in ("battles", PAUSE):
            wide = margin(run.series) / goal.precision
            rounds.expected = int(min(goal.battles, rounds.battles * wide**2))
            if run.stopped_by == "battles" and wide <= 1 and rounds.battles >= goal.least:
                rounds.stopped_by = "precision"
        return rounds, run

    def _by_version(self, things: list[T]) -> list[list[T]]:
        size = len(things) // len(self._fleets)
        return [things[start : start + size] for start in range(0, len(things), size)]

    def matchups(self, arms: list[Arm], series: list[Series]) -> MatchupScores:
        matchups = [
            MatchupScore(
                max(1, arm.scenario.side_points(1)), total_score(each.winners), len(each.winners)
            )
            for arm, each in zip(arms, series, strict=True)
        ]
        return self._by_version(matchups)

    def fair(self, matchups: MatchupScores) -> Estimate:
        return even_shift(matchups).scaled(1 / self._count)

    def _margin(self, earlier: MatchupScores, arms: list[Arm], series: list[Series]) -> float:
        return self.fair(_joined(earlier, self.matchups(arms, series))).margin / self._ship_points

    def _locate(self, experiment: Experiment, chosen: Sequence[Mixes]) -> list[float]:
        """The opposing fleets' points: a short pilot finds about where even is."""
        # It starts from the original's price, so that the change's own price has no say.
        listed = self._count * self._ship_points
        pilots = self._arms(spread_of_points(listed, _PILOT_SPREAD, _PILOTS), 0, chosen)
        run = experiment.run(pilots, self._seed, Goal(_PILOT_BATTLES), aside=bool(self._places))
        least, most = listed / _PILOT_SPREAD, listed * _PILOT_SPREAD
        evens = [max(least, min(most, c.even)) for c in curves(self.matchups(pilots, run.series))]
        widened = _SPREAD * (max(evens) / min(evens)) ** 0.5
        return spread_of_points((max(evens) * min(evens)) ** 0.5, widened, OPPONENTS)

    def _arms(self, points: list[float], first: int, chosen: Sequence[Mixes]) -> list[Arm]:
        draws = [draw_fleet(self._prices, p, self._seed, n) for n, p in enumerate(points, first)]
        return [
            replace(self._arm(fleet, draw, number), mixes=mixes)
            for fleet, mixes in zip(self._fleets, chosen, strict=True)
            for number, draw in enumerate(draws, first)
        ]

    def _arm(self, fleet: Fleet, draw: list[int], number: int) -> Arm:
        opposition = replace(self._pool, ships=[self._pool.ships[design] for design in draw])
        plan = with_captains(plan_of([fleet, opposition]), self._captains, self._known)
        return Arm(fleet.game.battles.set_up(plan, self._rulebook), WINNER, True, number * OWN_DICE)


def _joined(earlier: MatchupScores, later: MatchupScores) -> MatchupScores:
    return [first + second for first, second in zip(earlier, later, strict=True)]
