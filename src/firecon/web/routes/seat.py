"""Playing one side of one game. The seat's secret is all that opens these."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Path, Query, Response
from pydantic import BaseModel

from firecon.formats.saves import saved_text
from firecon.play import history, moves
from firecon.play.asking import Preview
from firecon.play.history import PastTurn
from firecon.play.scenes import Detail
from firecon.service.games import undoing, views
from firecon.service.games.views import Briefing, SeatView
from firecon.service.requests import Body
from firecon.web.dependencies import SeatDep

router = APIRouter(prefix="/seat", tags=["play"])

_REST = {"pass-one": moves.pass_one, "pass": moves.pass_the_rest, "captain": moves.leave_to_captain}


class TriedAnswer(Body):
    answer: Any = None
    """In the form that the question's kind describes."""


class Ticketed(Body):
    ticket: str
    """From the view. A used or stale one gets 409, and changes nothing."""


class SeatMove(TriedAnswer, Ticketed):
    pass


class Handover(Ticketed):
    to: Literal["pass-one", "pass", "captain"]
    """Pass on this question; or until this step ends, pass on its like or let the captain play."""


class Undo(Body):
    move: str
    """The view's `last_move`, or the `move` of its `undo`."""


class Consent(Undo):
    agree: bool


class Suggestion(BaseModel):
    answer: Any


@router.get("")
def read_view(seat: SeatDep) -> SeatView:
    """The game as this side sees it, with any question that it must answer."""
    with seat as player:
        return views.view(player)


@router.get("/briefing")
def read_briefing(seat: SeatDep) -> Briefing:
    """The sides, the rules and the map."""
    with seat as player:
        return views.briefing(player)


@router.get("/turns/{turn}")
def read_turn(turn: Annotated[int, Path(ge=1)], seat: SeatDep) -> PastTurn:
    """An earlier turn, for a replay."""
    with seat as player:
        return history.past_turn(player.game, player.side, turn)


@router.get("/pieces/{piece}")
def read_piece(
    piece: str,
    seat: SeatDep,
    target: Annotated[str | None, Query(description="For its range bands.")] = None,
    turn: Annotated[int | None, Query(description="As that turn began, and not now.")] = None,
) -> Detail:
    """A piece's record sheet, arcs and range bands."""
    with seat as player:
        detail = history.sight_at(player.game, player.side, turn).detail(piece, target)
    if detail is None:
        raise HTTPException(404, "No such piece is in sight.")
    return detail


@router.post("/preview")
def preview_answer(trial: TriedAnswer, seat: SeatDep) -> Preview:
    """What an answer would do, with its odds, or the rule that forbids it. It changes nothing."""
    with seat as player:
        return moves.preview(player.game, player.side, trial.answer)


@router.get("/suggestion")
def suggest_answer(seat: SeatDep) -> Suggestion:
    """What the computer would answer, knowing only what this side knows."""
    with seat as player:
        return Suggestion(answer=moves.suggestion(player.game, player.side))


@router.post("/answer")
def give_answer(move: SeatMove, seat: SeatDep) -> SeatView:
    """Answer the question. It is stored before this returns."""
    with seat as player:
        game, side = player.game, player.side
        player.open_game.move(side, move.ticket, lambda: moves.answer(game, side, move.answer))
        return views.view(player)


@router.post("/handover")
def hand_over(handover: Handover, seat: SeatDep) -> SeatView:
    """Answer several questions at once. They are undone as one move."""
    with seat as player:
        game, side = player.game, player.side
        player.open_game.move(side, handover.ticket, lambda: _REST[handover.to](game, side))
        return views.view(player)


@router.post("/undo")
def undo_move(undo: Undo, seat: SeatDep) -> SeatView:
    """Take back this side's last move and all since, or in a remote game ask to. No die changes."""
    with seat as player:
        undoing.ask(player, undo.move)
        return views.view(player)


@router.post("/consent")
def reply_to_undo(consent: Consent, seat: SeatDep) -> SeatView:
    """Let another side take a move back, or refuse."""
    with seat as player:
        undoing.reply(player, consent.move, consent.agree)
        return views.view(player)


@router.get(
    "/file", response_class=Response, responses={200: {"content": {"application/json": {}}}}
)
def export_finished_game(seat: SeatDep) -> Response:
    """The saved game, once it is over. It holds every design and order, but not the seed."""
    with seat as player:
        if not player.game.match.state.over:
            fault = (
                "The file holds every side's secrets, so until the end only the host can have it."
            )
            raise HTTPException(403, fault)
        return Response(saved_text(replace(player.game, seed=0)), media_type="application/json")
