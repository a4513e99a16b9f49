"""Who is winning?"""

import threading
from typing import Annotated

from fastapi import APIRouter, HTTPException
from pydantic import Field

from firecon.play import forecast
from firecon.play.forecast import Forecast
from firecon.service.requests import Body
from firecon.web.dependencies import SeatDep

router = APIRouter(prefix="/seat", tags=["play"])

_one_at_a_time = threading.Lock()


class Moment(Body):
    turn: Annotated[int, Field(ge=1, strict=True)] | None = None
    """From the start of this turn, and not from now."""


@router.post("/forecast")
def forecast_result(moment: Moment, seat: SeatDep) -> Forecast:
    """Play the game out many times, from what this side knows. It takes a few seconds."""
    with seat as player:
        position = forecast.resumed(player.game, player.side, moment.turn)
    if not _one_at_a_time.acquire(blocking=False):
        raise HTTPException(429, "Another game is being played out. Ask again in a few seconds.")
    try:
        return forecast.forecast(position)
    finally:
        _one_at_a_time.release()
