"""Seeded battles written out in full: each decision, die and event, and what each side sees."""

import json
from dataclasses import dataclass
from pathlib import Path

from firecon.formats.rulesets import RuleSelection
from firecon.formats.saves import new_game
from firecon.formats.scenarios import read_scenario
from firecon.play import history, moves
from firecon.play.games import sight_of

STORED = Path(__file__).parent / "stored"


@dataclass(frozen=True)
class Playthrough:
    """The first `turns` of a built-in scenario, under these rules or else its own."""

    scenario: str
    turns: int
    rules: str | None = None
    seed: int = 1


PLAYTHROUGHS = {
    "full-thrust-beams-and-salvos": Playthrough("missile-storm", 5, "none"),
    "full-thrust-fighters": Playthrough("carrier-strike", 4, "none"),
    "full-thrust-three-sides": Playthrough("three-way", 3, "none"),
    "revised-salvos": Playthrough("missile-storm", 4, "revised-salvos"),
    "stealth-ecm": Playthrough("ghosts", 5, "stealth-ecm"),
    "modular-missiles": Playthrough("missile-duel", 4),
    "big-guns": Playthrough("swarm", 4, "big-guns"),
    "offensive-pds": Playthrough("knife-fight", 7, "offensive-pds"),
    "pds-limit": Playthrough("carrier-strike", 4, "pds-limit"),
    "sensor-painting": Playthrough("painted-convoy", 4),
    "full-thrust-all-rules": Playthrough("all-rules", 4),
    "ogre-naval-convoy": Playthrough("convoy", 5, "none"),
    "ogre-naval-river": Playthrough("river-raid", 4, "none"),
    "ogre-naval-ogre": Playthrough("ogre-landing", 8, "none"),
    "ogre-naval-ice": Playthrough("ice-passage", 4, "none"),
    "storms": Playthrough("storm-crossing", 4, "storms"),
    "hidden-movement": Playthrough("convoy", 5, "hidden-movement"),
}


def transcript(playthrough):
    """People command every side, and always take the captain's suggestion."""
    scenario = read_scenario(playthrough.scenario).set_up(RuleSelection(playthrough.rules))
    sides = [side.name for side in scenario.plan.sides]
    game = new_game(scenario, playthrough.seed, 0, range(len(sides)))
    match = game.match
    match.advance()
    moves.settle(game)
    rules = ", ".join(scenario.rulebook.settings()) or "no house rules"
    lines, told, turn = [f"{scenario.plan.name}, seed {playthrough.seed}, with {rules}"], 0, 0
    while True:
        events = match.events
        lines += [f"  {event['rule']}: {event['text']}" for event in events[told:]]
        told = len(events)
        if match.state.turn > turn or match.waiting is None:
            lines += _views(game, sides, turn)
            turn = match.state.turn
        if match.waiting is None or turn > playthrough.turns:
            uses = sorted(match.state.tally.rule_uses.items())
            return "\n".join([*lines, *(f"{rule} acted {n} times." for rule, n in uses), ""])
        side = match.waiting.side
        question, answer = moves.asker(game, side).question(), moves.suggestion(game, side)
        written = _rounded(answer)
        for piece in sight_of(game, side).scene().pieces:
            written = written.replace(piece.id, piece.name)
        lines.append(f"{sides[side]} is asked: {question.text} -> {written}")
        moves.answer(game, side, answer)


def _views(game, sides, last_turn):
    """A side's log is given where it differs from the referee's."""
    everything = _log(game, None, last_turn)
    lines = []
    for side, name in enumerate(sides):
        scene, log = sight_of(game, side).scene(), _log(game, side, last_turn)
        when = f"After turn {last_turn}" if last_turn else "At the start"
        lines += ["", f"{when}, {name} sees:"]
        lines += [f"  {note}" for note in scene.notes] + [_piece(piece) for piece in scene.pieces]
        lines.append(f"  Its log has {len(log)} lines, and the referee's {len(everything)}.")
        lines += [f"  It reads: {line}" for line in log if line not in everything]
    return [*lines, ""]


def _log(game, side, turn):
    return [line.text for line in history.log(game, sight_of(game, side), turn, turn)]


def _piece(piece):
    hull = [] if piece.hull_left is None else [f"hull {piece.hull_left:.0%}"]
    facts = "; ".join([piece.shape, piece.state, *hull, *piece.notes])
    return f"  {piece.name} at {_rounded(piece.at)}: {facts}"


def _rounded(data):
    return json.dumps(json.loads(json.dumps(data), parse_float=lambda text: round(float(text), 2)))
