"""Saved games: one JSON file with the designs, rules, states and events of a battle."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from firecon.core.dice import SeededDice
from firecon.core.engine.captains import BALANCED
from firecon.core.engine.corrections import Correction
from firecon.core.engine.match import Match
from firecon.core.engine.plan import BasePlan
from firecon.core.engine.scenario import BaseScenario
from firecon.core.rules.own_rules import YOUR_RULES
from firecon.core.validation.advice import Advice, Using, using
from firecon.core.validation.errors import FireconError, InputError, within
from firecon.core.validation.forms import validate
from firecon.core.validation.names import find, quote
from firecon.core.validation.origins import Origin
from firecon.formats.destinations import Destination
from firecon.formats.documents import Document, read_document, without_version
from firecon.formats.known_captains import KnownCaptains
from firecon.formats.known_rules import KnownRules
from firecon.formats.old_events import PieceFinder
from firecon.formats.outputs import SAVED_GAME
from firecon.formats.rulesets import RuleSelection, RuleSet, load_rulebook
from firecon.formats.saves_schema import SavedGame, schema_for
from firecon.games.interface import Game
from firecon.games.interface.rules import B
from firecon.games.registry import GAMES, default_game

FORMAT = "firecon saved game"
VERSION = 4

_MOST_MEGABYTES = 500  # far more than a design's limit, so that the longest battle opens
DAMAGED = "The saved game is damaged: use another copy, or fight it again from its seed."
DAMAGE_ERRORS = (LookupError, TypeError, ValueError, ArithmeticError, AttributeError, FireconError)


@dataclass(frozen=True)
class PlayedGame:
    """One battle of a scenario. `people` are the sides that the computer does not command."""

    scenario: BaseScenario
    seed: int
    number: int
    people: Sequence[int]
    typed_dice: bool
    match: Match

    def winner(self) -> str | None:
        """As its log has it, so that a finished game keeps its result when a rule is corrected."""
        results = (event for event in reversed(self.match.history) if event["kind"] == "result")
        return next((event.get("winner") for event in results), None)


def new_game(
    scenario: BaseScenario,
    seed: int,
    number: int,
    people: Sequence[int] = (),
    typed_dice: bool = False,
) -> PlayedGame:
    """A game at its opening position. Call `match.advance()` to play."""
    computers = scenario.commanders(seed, number)
    commanders = [None if side in people else captain for side, captain in enumerate(computers)]
    dice = None if typed_dice else SeededDice(seed, number)
    match = Match(scenario.start(seed, number), dice, commanders, scenario.correctables)
    return PlayedGame(scenario, seed, number, people, typed_dice, match)


def save_game(game: PlayedGame, path: Path, force: bool = False) -> None:
    Destination(path, SAVED_GAME, force).write(saved_text(game))


def saved_text(game: PlayedGame) -> str:
    past = {"turn_starts": game.match.turn_starts, "events": game.match.history}
    return json.dumps(setup_of(game) | past | position_of(game), separators=(",", ":")) + "\n"


def setup_of(game: PlayedGame) -> dict[str, Any]:
    """The keys of its file that never change."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "plan": game.scenario.plan.under(game.scenario.captains).model_dump(mode="json"),
        "rules": game.scenario.rulebook.settings(),
        "seed": game.seed,
        "number": game.number,
        "people": list(game.people),
        "typed_dice": game.typed_dice,
    }


def position_of(game: PlayedGame) -> dict[str, Any]:
    """The keys that say where it has got to."""
    match = game.match
    return {
        "state": match.checkpoint.to_json(),
        "answers": match.answers,
        "faces": match.faces,
        "notes": match.notes,
        "held": [c.model_dump(mode="json", exclude_unset=True) for c in match.corrections],
    }


def go_back(game: PlayedGame, position: dict[str, Any], events: int, turn_starts: int) -> None:
    """Take up one of a game's own positions, when it had this many events and turn starts."""
    match = game.match
    del match.history[events:], match.turn_starts[turn_starts:]
    match.state = match.checkpoint = game.scenario.start(game.seed, game.number)
    match.checkpoint.restore(position["state"])
    match.answers, match.faces = list(position["answers"]), list(position["faces"])
    finder = PieceFinder(game.scenario.plan.game, match.checkpoint)
    match.notes = finder.events(position.get("notes", ()))
    held = map(Correction.model_validate, position.get("held", ()))
    match.corrections = list(map(finder.correction, held))
    match.advance()


def load_game(path: Path, plugins: Sequence[str | Path] = ()) -> PlayedGame:
    return game_in(Document(read_document(path, _MOST_MEGABYTES, as_json=True), str(path)), plugins)


def game_in(file: Document, plugins: Sequence[str | Path] = ()) -> PlayedGame:
    """Open a game where it was left. Finished steps are read, never played again."""
    document = file.data
    with within(source=file.source):
        if document.get("format") != FORMAT:
            saving = Using("`firecon battle --save`", "`firecon.battle(...).save`")
            raise InputError("this is not a saved game.", remedy=Advice("Save one", saving, "."))
        saved = _checked(without_version(document, VERSION))
        played, version = (
            GAMES[saved.plan.game],
            document.get(find("version", document) or "version", 1),
        )
        saved = played.battles.migrated(saved, saved.plan, version)
        for side, listed in enumerate(saved.plan.sides):
            for number, ship in enumerate(listed.ships):
                ship.came_from(Origin(file.source, ("plan", "sides", side, "ships", number)))
        rulebook = _rulebook(played, saved.rules, plugins)
        plan = _with_its_captains(saved.plan, KnownCaptains(played, plugins))
        with within("plan"):
            scenario = played.battles.set_up(plan, rulebook)
        game = new_game(scenario, saved.seed, saved.number, saved.people, saved.typed_dice)
        match = game.match
        finder = PieceFinder(scenario.plan.game, match.state)
        match.history = finder.events(event.model_dump() for event in saved.events)
        match.turn_starts = [start.model_dump(exclude_unset=True) for start in saved.turn_starts]
        position = dict(saved) | saved.model_dump(include={"state", "notes"})
        try:
            go_back(game, position, len(saved.events), len(saved.turn_starts))
        except DAMAGE_ERRORS as error:
            if isinstance(error, InputError) and error.place:
                raise InputError(error.problem, "state", *error.place, remedy=DAMAGED) from error
            fault = f"it does not fit the game ({type(error).__name__}: {error})."
            raise InputError(fault, "state", remedy=DAMAGED) from error
    return game


def _checked(document: dict[str, Any]) -> SavedGame:
    plan = document.get("plan")
    named = plan.get("game") if isinstance(plan, dict) else None
    game = next((name for name in GAMES if name == named), default_game().name)
    try:
        return validate(schema_for(game), document)
    except InputError as error:
        raise InputError(error.problem, *error.place, remedy=DAMAGED) from None


def _with_its_captains(plan: BasePlan, known: KnownCaptains) -> BasePlan:
    for number, side in enumerate(plan.sides):
        with within("plan", "sides", number, "captain"):
            if side.captain is not None and known.find(side.captain) is None:
                give = using("plugins", flag="--plugin")
                raise InputError(
                    f"the game was played with the captain {quote(side.captain)}.",
                    remedy=Advice("Give that captain's file", give, ", or install it."),
                )
            known.match(side.captain or BALANCED)
    return known.added_to(plan)


def _rulebook(game: Game[B], rules: dict[str, dict[str, Any]], plugins: Sequence[str | Path]) -> B:
    """Just the rules that the game was played under, whatever else the plug-ins define."""
    known = KnownRules(plugins, game)
    named = {name: options for name, options in rules.items() if name != YOUR_RULES}
    for name in named:
        if known.find(name) is None:
            raise InputError(
                f"the game was played under {quote(name)}.",
                "rules",
                remedy=Advice(
                    "Give that rule's file", using("plugins", flag="--plugin"), ", or install it."
                ),
                rule=name,
            )
    with within("rules", YOUR_RULES):
        yours = validate(game.rules.own, rules.get(YOUR_RULES, {}))
    written = RuleSet(rules=list(named), options=named, tables=yours.tables, weapons=yours.weapons)
    settled = load_rulebook(game, RuleSelection(plugins=plugins), written)
    return game.rules.rulebook(
        [rule for rule in settled.rules if find(rule.name, rules)], settled.dormant
    )
