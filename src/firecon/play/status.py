"""How a game stands, in words that every side may read."""

from firecon.core.decisions import Decision
from firecon.core.validation.names import counted
from firecon.formats.saves import PlayedGame


def standing(game: PlayedGame) -> str:
    state, waiting, plan = game.match.state, game.match.waiting, game.scenario.plan
    if state.over:
        winner = game.winner()
        result = "A draw" if winner is None else f"{winner} wins"
        return f"{result} after {counted(state.turn, 'turn')}."
    awaited = plan.sides[waiting.side].name if isinstance(waiting, Decision) else "dice"
    return f"Turn {state.turn} of {plan.turns}: waiting for {awaited}."
