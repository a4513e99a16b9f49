"""Who is winning? The lab plays a position out, in each way that one side could suppose it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from firecon.core.dice import SeededDice
from firecon.core.engine.corrections import Correction
from firecon.core.engine.referee import Referee, core_name
from firecon.core.engine.scenario import BaseScenario
from firecon.core.state import Outcome, State
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import listed
from firecon.formats.saves import PlayedGame
from firecon.games.interface.guesses import Guesses
from firecon.lab.arms import DRAW, WINNER, Arm
from firecon.lab.experiment import open_experiment
from firecon.lab.goals import Goal
from firecon.lab.statistics import wilson_interval
from firecon.play import history
from firecon.play.games import play_of
from firecon.play.moves import ADVISER, Side

BATTLES = 600 if core_name() == "compiled" else 60
MOST_SECONDS = 10.0
WORKERS = 2  # never 1, which would fight in the server's own process
WIDEST = 0.8  # a range that is any wider tells nothing

Interval = tuple[float, float]

_SEED = 1  # and not the game's, whose dice it must not foresee


@dataclass(frozen=True, kw_only=True)
class SideForecast:
    name: str
    win_rate: float  # over all the guesses, so with any it is only a point in the interval
    interval: Interval
    can_tell: bool = True


@dataclass(frozen=True, kw_only=True)
class Forecast:
    battles: int
    draws: float
    draws_interval: Interval = (0.0, 1.0)
    sides: list[SideForecast]
    guessed: bool = False
    note: str
    notices: list[str] = field(default_factory=list)  # what was guessed


class Resumed(BaseScenario):
    """A scenario whose battles start from each guess in turn. `held` waits for its step to end."""

    def __init__(
        self,
        scenario: BaseScenario,
        position: Mapping[str, object],
        side: Side,
        held: list[Correction],
    ) -> None:
        super().__init__(scenario.plan, scenario.rulebook, scenario.known_captains)
        self.captains = [ADVISER] * len(scenario.captains)
        self._made_of = scenario, position, side, held
        self._play = play_of(scenario.plan.game)
        battle = scenario.start(_SEED, 0)
        battle.restore(dict(position))
        self.guesses = Guesses([battle.clone])
        if side is not None:
            self.guesses = self._play.guesses(battle, side, scenario)
        self._starts = [cache(position) for position in self.guesses.positions]

    def __reduce__(self) -> tuple[object, ...]:
        return Resumed, self._made_of

    def fight(self, seed: int, number: int, swapped: bool = False) -> Outcome:
        scenario, _, side, held = self._made_of
        battle = self._starts[number % len(self._starts)]().clone()
        referee = Referee(battle, SeededDice(seed, number), self.commanders(seed, number))
        if side is not None:
            self._play.supply_secrets(referee)
        referee.play_step()
        for correction in held:
            correction.make_if_possible(scenario.correctables(battle))
        return referee.play_out()


def resumed(game: PlayedGame, side: Side, turn: int | None) -> Resumed:
    """From the start of a turn, or with none from now."""
    battle = _now(game) if turn is None else history.sight_at(game, side, turn).battle
    # A side is told nothing of a correction to what it cannot see, so none sways its forecast.
    unmade = game.match.corrections if battle is game.match.checkpoint else game.match.held
    held = unmade if turn is None and side is None else []
    return Resumed(game.scenario, battle.to_json(), side, list(held))


def forecast(position: Resumed) -> Forecast:
    with open_experiment(WORKERS, None) as experiment:
        run = experiment.run([Arm(position, WINNER)], _SEED, Goal(BATTLES, seconds=MOST_SECONDS))
    return judged(position, run.series[0].winners)


def judged(position: Resumed, winners: bytes) -> Forecast:
    """`winners` has a byte for each of its battles, in order."""
    count, doubts = len(position.guesses.positions), position.guesses.doubts
    by_guess = [winners[guess::count] for guess in range(count)]

    def chance(result: int) -> tuple[float, Interval]:
        lows, highs = zip(
            *(wilson_interval(w.count(result), len(w)) for w in by_guess), strict=True
        )
        return winners.count(result) / max(1, len(winners)), (min(lows), max(highs))

    sides = []
    for number, side in enumerate(position.plan.sides):
        rate, (low, high) = chance(number)
        can_tell = high - low <= WIDEST or not doubts
        sides.append(
            SideForecast(name=side.name, win_rate=rate, interval=(low, high), can_tell=can_tell)
        )
    draws, draws_interval = chance(DRAW)
    guessed = f"The computer had to guess at {listed(doubts)}. "
    guessed += "It tried both a weak enemy and a strong one."
    return Forecast(
        battles=len(winners),
        draws=draws,
        draws_interval=draws_interval,
        sides=sides,
        guessed=bool(doubts),
        note="The computer plays every side from here, with fresh dice.",
        notices=[guessed] if doubts else [],
    )


def _now(game: PlayedGame) -> State:
    state = game.match.state
    if state.over:
        raise InputError("the game is over.", "turn", remedy="Ask about one of its turns.")
    resumes = play_of(game.scenario.plan.game).resumes_mid_step(state)
    return state if resumes else game.match.checkpoint
