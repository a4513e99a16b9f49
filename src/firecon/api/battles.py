"""Fighting one battle, with its log."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from firecon.core.engine.time_limit import MOST_BATTLE_SECONDS, refused_if_slow, time_limit
from firecon.core.events import Record
from firecon.core.rules.plugins import blaming_plugins
from firecon.core.validation.advice import using
from firecon.core.validation.arguments import LARGEST_SEED, FileName, Options, whole
from firecon.formats.known_captains import CaptainChoice
from firecon.formats.lookup import Reference
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.formats.saves import PlayedGame, load_game, new_game, save_game
from firecon.formats.scenarios import load_scenario
from firecon.lab.descriptions import RunWith, of_scenario


class BattleReport:
    """A battle's result and log. Get one from `battle` or `load_battle`."""

    def __init__(self, game: PlayedGame) -> None:
        self._game = game
        scenario, state = game.scenario, game.match.state
        self.scenario: str = scenario.plan.name
        self.rules: dict[str, dict[str, object]] = scenario.rulebook.settings()
        self.run_with: RunWith = of_scenario(scenario.plan, [scenario], game.seed)
        self.seed: int = game.seed
        self.number: int = game.number
        self.over: bool = state.over
        self.winner: str | None = game.winner()
        self.turns: int = state.turn
        self.events: list[Record] = game.match.events
        self.illegal_designs: list[str] = scenario.illegal_designs
        self.useless_designs: list[str] = scenario.useless_designs
        self.problems: list[str] = scenario.problems
        self.notices: list[str] = scenario.notices

    def save(self, path: FileName, *, force: bool = False) -> None:
        """Write the battle, with its designs and rules, to one JSON file.

        Without `force`, it replaces only an empty file, or a saved game.
        """
        save_game(self._game, Path(path), force)

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}


def battle(
    scenario: Reference | None = None,
    *,
    sides: Sequence[Reference] = (),
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
    captains: Sequence[CaptainChoice] = (),
    seed: int = 1,
    number: int = 0,
    wait: bool = False,
) -> BattleReport:
    """Fight the battle that a playtest with this seed counts as `number`, from 0.

    A side with no captain has `balanced`, where a playtest would find its best doctrine.
    One that takes over 15 seconds is refused, unless `wait` is true.
    """
    seed, number = whole("seed", seed, 0, LARGEST_SEED), whole("number", number, 0, LARGEST_SEED)
    selection = RuleSelection(rules, options or {}, plugins)
    loaded = load_scenario(scenario, sides, captains, selection)
    with (
        blaming_plugins(),
        refused_if_slow("let it run on", using("wait", True)),
        time_limit(None if wait else MOST_BATTLE_SECONDS),
    ):
        game = new_game(loaded, seed, number)
        game.match.advance()
    return BattleReport(game)


def load_battle(path: FileName, *, plugins: Sequence[FileName] = ()) -> BattleReport:
    """Open a saved battle. One fought with a plug-in rule or captain needs that file again."""
    return BattleReport(load_game(Path(path), plugins))
