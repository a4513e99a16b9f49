"""All that a seat is shown. Nothing in it moves when another side makes a secret choice."""

from pydantic import BaseModel, Field

from firecon.core.decisions import Decision
from firecon.play import history, moves
from firecon.play.games import asker_for, sight_of
from firecon.play.questions import AnyQuestion
from firecon.play.scenes import LogLine, Scene
from firecon.play.status import standing
from firecon.render.maps.scenes import Setting
from firecon.service.games import undoing
from firecon.service.games.open_games import Player
from firecon.service.requests import Data, GameName
from firecon.service.store import positions
from firecon.service.store.games import Mode


class Briefing(BaseModel):
    """What does not change in the whole game."""

    name: str
    game: GameName
    mode: Mode
    side: int | None = Field(description="Yours. The referee has none.")
    sides: list[str]
    people: list[int] = Field(description="The sides that the computer does not play.")
    turns: int
    rules: dict[str, Data] = Field(description="The house rules that are on, with their options.")
    typed_dice: bool
    setting: Setting


class SeatView(BaseModel):
    turn: int
    step: str = Field(description="Empty while another side decides, for it could tell of them.")
    over: bool
    standing: str
    waiting_for: int | None = Field(description="A side, unless it is over or wants dice.")
    question: AnyQuestion | None
    ticket: str | None = Field(description="Send it with the next move. It is good for one.")
    scene: Scene
    log: list[LogLine] = Field(description="Of this turn and the one before.")
    last_move: str | None = Field(description="The name of the move that you could take back.")
    undo: undoing.UndoRequest | None


def briefing(player: Player) -> Briefing:
    game, plan = player.game, player.game.scenario.plan
    return Briefing(
        name=plan.name,
        game=plan.game,
        mode=player.open_game.mode,
        side=player.side,
        sides=[side.name for side in plan.sides],
        people=list(game.people),
        turns=plan.turns,
        rules=game.scenario.rulebook.settings(),
        typed_dice=game.typed_dice,
        setting=sight_of(game, player.side).setting(),
    )


def view(player: Player) -> SeatView:
    game, side, open_game = player.game, player.side, player.open_game
    state, waiting, sight = game.match.state, game.match.waiting, sight_of(game, side)
    asked = moves.is_asked(game, side)
    question = asker_for(game, sight).question() if asked else None
    with open_game.database.transaction() as sql:
        ticket = positions.ticket(sql, open_game.number) if asked else None
    return SeatView(
        turn=state.turn,
        step=state.steps[state.step].name if asked else "",
        over=state.over,
        standing=standing(game),
        waiting_for=waiting.side if isinstance(waiting, Decision) else None,
        question=question,
        ticket=ticket,
        scene=sight.scene(),
        log=history.log(game, sight, state.turn - 1, state.turn, open_game.transcripts[side]),
        last_move=undoing.last_move(player),
        undo=undoing.request(player),
    )
