"""What a page asks first, which anyone who can reach the site may know."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from firecon import __version__
from firecon.core.engine.referee import core_name
from firecon.games.registry import GAMES
from firecon.web.access import Key

router = APIRouter(tags=["site"])


class Site(BaseModel):
    version: str
    core: str = Field(description='"compiled", or "python", which fights more slowly.')
    host: bool = Field(description="Whether this caller may use the library and the lab.")
    shared: bool = Field(description="Whether it was started for other machines to reach.")
    games: dict[str, str] = Field(description="The title of each game, by its name.")


@router.get("/site")
def about_site(request: Request, key: Key) -> Site:
    """Which firecon this is, and who is asking."""
    access = request.app.state.access
    return Site(
        version=__version__,
        core=core_name(),
        host=access.admits(key),
        shared=access.shared,
        games={name: game.title for name, game in GAMES.items()},
    )
