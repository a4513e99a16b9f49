"""What the pages of play open with."""

from fastapi import APIRouter
from pydantic import BaseModel

from firecon.games.interface.play import FirstAttack
from firecon.games.registry import GAMES

router = APIRouter(tags=["play"])


class PlayDefaults(BaseModel):
    first_scenario: str | None
    first_attack: FirstAttack | None


@router.get("/play")
def read_play_defaults() -> dict[str, PlayDefaults]:
    """For each game that people can play, what a new game and a single attack start from."""
    return {
        name: PlayDefaults(first_scenario=play.first_scenario, first_attack=play.first_attack)
        for name, game in GAMES.items()
        if (play := game.play)
    }
