"""Corrections, which only a referee's seat may make."""

from typing import Annotated

from fastapi import APIRouter, HTTPException
from pydantic import Field

from firecon.core.validation.forms import Name, Number, Whole
from firecon.play import corrections
from firecon.play.corrections import Correctables
from firecon.service.games import views
from firecon.service.games.open_games import Player
from firecon.service.games.views import SeatView
from firecon.web.dependencies import SeatDep
from firecon.web.routes.seat import Ticketed

router = APIRouter(prefix="/seat/corrections", tags=["play"])


class Amendment(Ticketed):
    piece: Name
    at: tuple[Number, Number] | None = None
    """Its true position."""
    entries: Annotated[dict[Name, Whole], Field(max_length=20)] = {}
    """The true value of any of its entries, by key."""


@router.get("/{piece}")
def read_correctables(piece: str, seat: SeatDep) -> Correctables:
    """What may be corrected of a piece, and any corrections that are waiting."""
    with seat as player:
        _check_referee(player)
        return corrections.correctables(player.game, piece)


@router.post("")
def correct_piece(asked: Amendment, seat: SeatDep) -> SeatView:
    """Correct a piece. If that would alter an action that is under way, it waits for its end."""
    with seat as player:
        _check_referee(player)
        game = player.game
        player.open_game.move(
            None,
            asked.ticket,
            lambda: corrections.correct(game, asked.piece, asked.at, asked.entries),
        )
        return views.view(player)


def _check_referee(player: Player) -> None:
    if player.side is not None:
        raise HTTPException(403, "Only a referee can correct a game.")
