"""Who is winning? The lab plays a position out, as one side supposes it to be."""

from dataclasses import dataclass, field
from typing import Any

from firecon.core.corrections import Correction
from firecon.core.dice import SeededDice
from firecon.core.errors import InputError
from firecon.core.names import counted
from firecon.core.referee import Commander, Referee, core_name
from firecon.core.scenario import AnyScenario, Staged
from firecon.core.state import Outcome, State
from firecon.files.saves import Game
from firecon.lab.arms import Arm
from firecon.lab.bench import open_bench
from firecon.lab.goals import Goal
from firecon.lab.statistics import wilson_interval
from firecon.table import history
from firecon.table.games import sight_of
from firecon.table.play import ADVISER, Side

BATTLES = 600 if core_name() == "compiled" else 60
MOST_SECONDS = 10.0
WORKERS = 2  # never 1, which would fight in the server's own process

_SEED = 1  # and not the game's, whose dice it must not foresee


@dataclass(frozen=True, kw_only=True)
class Prospect:
    name: str
    win_rate: float
    interval: tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Forecast:
    battles: int
    draws: float
    sides: list[Prospect]
    note: str
    notices: list[str] = field(default_factory=list)  # reasons to doubt it


class Resumed(Staged[Any, Any]):
    """A scenario whose battles all start from one position. `held` waits for its step to end."""

    def __init__(
        self,
        scenario: AnyScenario,
        position: dict[str, Any],
        side: Side,
        held: list[Correction],
        unread: int,
    ) -> None:
        super().__init__(scenario.plan, scenario.rulebook, [ADVISER] * len(scenario.captains))
        self._made_of = scenario, position, side, held, unread
        self.unread = unread  # how many ships are played by stand-ins
        battle = scenario.start(_SEED, 0)
        battle.restore(position)
        self._start = battle if side is None else battle.as_seen_by(side)

    def __reduce__(self) -> tuple[Any, ...]:
        return Resumed, self._made_of

    def appoint(self, captain: str, whims: SeededDice) -> Commander:
        return self._made_of[0].appoint(captain, whims)

    def fight(self, seed: int, number: int, swapped: bool = False) -> Outcome:
        scenario, _, side, held, _ = self._made_of
        battle = self._start.clone()
        referee = Referee(battle, SeededDice(seed, number), self.commanders(seed, number))
        played = [step.name for step in battle.steps[: battle.step]]
        if side is not None and "orders" in played and "movement" not in played:
            battle.steps[played.index("orders")].play(referee)  # a side's copy has none written
        referee.play_step()
        for correction in held:
            correction.make_if_possible(scenario.correctables(battle))
        return referee.play_out()


def resumed(game: Game, side: Side, turn: int | None) -> Resumed:
    """From the start of a turn, or with none from now."""
    battle = _now(game) if turn is None else history.sight_at(game, side, turn).battle
    # A side is told nothing of a correction to what it cannot see, so none sways its forecast.
    held = game.match.held if turn is None and side is None else []
    unread = sight_of(game, side, battle).unread()
    return Resumed(game.scenario, battle.to_json(), side, list(held), unread)


def forecast(position: Resumed) -> Forecast:
    with open_bench(WORKERS, None) as bench:
        totals = (
            bench.run([Arm(position)], _SEED, Goal(BATTLES, seconds=MOST_SECONDS)).series[0].totals
        )
    battles = max(1, totals.battles)
    sides = [
        Prospect(
            name=side.name,
            win_rate=totals.wins[number] / battles,
            interval=wilson_interval(totals.wins[number], battles),
        )
        for number, side in enumerate(position.plan.sides)
    ]
    note = (
        "The computer plays every side from here, with fresh dice, guessing at what you cannot see."
    )
    doubt = (
        f"The computer had to guess at the design of {counted(position.unread, 'enemy ship')}, "
        "so the true chances may be far outside these ranges."
    )
    return Forecast(
        battles=totals.battles,
        draws=totals.wins[None] / battles,
        sides=sides,
        note=note,
        notices=[doubt] if position.unread else [],
    )


def _now(game: Game) -> State:
    """Weapons remember that they have fired, so only that step can be taken up in the middle."""
    state = game.match.state
    if state.over:
        raise InputError("the game is over. Ask about one of its turns.", "turn")
    return state if state.steps[state.step].name == "fire" else game.match.checkpoint
