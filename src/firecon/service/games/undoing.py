"""Taking a move back. In a remote game, every other person must agree."""

from dataclasses import dataclass

from pydantic import BaseModel, Field

from firecon.service.errors import ConflictError
from firecon.service.games.open_game import MOVED_ON
from firecon.service.games.open_games import Player
from firecon.service.store import positions


class UndoRequest(BaseModel):
    side: int = Field(description="The side that asks.")
    move: str = Field(description="The name of the move, which says nothing of what it was.")
    awaited: list[int] = Field(description="The sides that have yet to agree.")
    refused_by: int | None = None


@dataclass(frozen=True)
class _Move:
    number: int
    name: str


def last_move(player: Player) -> str | None:
    """The name of the move that a player could take back."""
    move = _last_move(player, player.side)
    return move.name if move else None


def request(player: Player) -> UndoRequest | None:
    """It lapses if its side moves again."""
    open_game = player.open_game
    with open_game.database.transaction() as sql:
        (text,) = sql.execute(
            "SELECT undo_asked FROM games WHERE id = ?", [open_game.number]
        ).fetchone()
    asked = UndoRequest.model_validate_json(text) if text else None
    move = asked and _last_move(player, asked.side)
    return asked if asked and move and move.name == asked.move else None


def ask(player: Player, name: str) -> None:
    move, side = _last_move(player, player.side), player.side
    if move is None or move.name != name:
        raise ConflictError(MOVED_ON)
    others = [other for other in player.game.people if other != side]
    if side is None or player.open_game.mode != "remote" or not others:
        player.open_game.take_back(move.number)
    elif not ((asked := request(player)) and asked.move == name and asked.refused_by is None):
        _store(player, UndoRequest(side=side, move=name, awaited=others))


def reply(player: Player, name: str, agrees: bool) -> None:
    asked = request(player)
    if asked is None or asked.move != name or player.side not in asked.awaited:
        raise ConflictError(MOVED_ON)
    asked.awaited = [side for side in asked.awaited if agrees and side != player.side]
    asked.refused_by = None if agrees else player.side
    if agrees and not asked.awaited and (move := _last_move(player, asked.side)):
        player.open_game.take_back(move.number)
    else:
        _store(player, asked)


def _last_move(player: Player, side: int | None) -> _Move | None:
    """A remote game that is over stays so, for its file has given away every secret."""
    open_game = player.open_game
    if open_game.mode == "remote" and open_game.game.match.state.over:
        return None
    with open_game.database.transaction() as sql:
        move = positions.last_move(sql, open_game.number, side)
    return _Move(*move) if move else None


def _store(player: Player, asked: UndoRequest) -> None:
    open_game = player.open_game
    with open_game.database.transaction() as sql:
        values = [asked.model_dump_json(), open_game.number]
        sql.execute("UPDATE games SET undo_asked = ? WHERE id = ?", values)
