"""Finding the game that reads another program's files."""

from firecon.core.validation.errors import InputError
from firecon.core.validation.origins import Sourced
from firecon.formats.documents import Document
from firecon.games.interface import AnyGame
from firecon.games.interface.foreign_format import ForeignFormat
from firecon.games.registry import GAMES


def foreign_reader() -> tuple[AnyGame, ForeignFormat[Sourced]]:
    for game in GAMES.values():
        if game.designs.foreign:
            return game, game.designs.foreign
    raise InputError("no game here reads JSON.", remedy="Write it as TOML.")


def is_share_code(text: str) -> bool:
    formats = (game.designs.foreign for game in GAMES.values())
    foreign = next(filter(None, formats), None)
    return foreign is not None and foreign.is_code(text)


def read_share_code(text: str, file_name: str = "") -> Document:
    _, foreign = foreign_reader()
    return foreign.read_code(text, file_name)
