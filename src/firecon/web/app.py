"""Putting the site together."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import APIRouter, Depends, FastAPI
from fastapi.responses import FileResponse
from fastapi.routing import APIRoute
from fastapi.staticfiles import StaticFiles

from firecon import __version__
from firecon.service.games.open_games import OpenGames
from firecon.service.lab_queue.queue import Queue
from firecon.service.store.database import Database
from firecon.web import faults
from firecon.web.access import Access, host_only
from firecon.web.guard import Guard
from firecon.web.routes import (
    exchange,
    forecasts,
    games,
    lab,
    library,
    odds,
    play,
    quick_attacks,
    referee,
    reports,
    rule_prices,
    rules,
    seat,
    shipyard,
    site,
)

_STATIC = Path(__file__).parent / "static"
_FOR_THE_HOST = (library, shipyard, rule_prices, exchange, rules, lab, games, play, quick_attacks)
_ABOUT = """All that the site does, as JSON. Designs, rule sets and scenarios have the keys of their
TOML files, and may name built-ins but no files. Every refusal is a `Fault`."""


def create_app(
    database: Database, access: Access, ready: Callable[[], None] | None = None
) -> FastAPI:
    queue = Queue(database)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with queue.working():
            if ready:
                ready()
            yield

    app = FastAPI(
        title="firecon",
        version=__version__,
        description=_ABOUT,
        docs_url=None,  # both of these pages load scripts from the network
        redoc_url=None,
        generate_unique_id_function=_operation,
        responses={"4XX": {"model": faults.Fault, "description": "A refusal"}},
        lifespan=lifespan,
    )
    app.state.database, app.state.access, app.state.queue = database, access, queue
    app.state.open_games = OpenGames(database)
    app.add_middleware(Guard, access=access)
    faults.explain_faults(app)

    api = APIRouter(prefix="/api")
    for routes in (site, seat, referee, forecasts):
        api.include_router(routes.router)
    for router in (*(routes.router for routes in _FOR_THE_HOST), odds.make_router()):
        api.include_router(router, dependencies=[Depends(host_only)])
    app.include_router(api)
    app.include_router(reports.router)
    app.mount("/static", StaticFiles(directory=_STATIC))
    app.get("/", include_in_schema=False)(_front_page)
    return app


def _front_page() -> FileResponse:
    return FileResponse(_STATIC / "index.html")


def _operation(route: APIRoute) -> str:
    return route.name
