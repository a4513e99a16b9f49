"""The games, and telling which of them a file is for. It is quick to import, for `--help`."""

from __future__ import annotations

import pkgutil
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from firecon.core.validation.errors import within
from firecon.core.validation.names import find, match

if TYPE_CHECKING:
    from firecon.games.interface import AnyGame

# A game is imported when it is first asked for. The first is the one that a file need not name.
REGISTERED = {
    "full-thrust": "firecon.games.fullthrust.game:FULL_THRUST",
    "ogre-naval": "firecon.games.ogre.game:OGRE_NAVAL",
}


class _Games(Mapping[str, "AnyGame"]):
    def __getitem__(self, name: str) -> AnyGame:
        game: AnyGame = pkgutil.resolve_name(REGISTERED[name])
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(REGISTERED)

    def __len__(self) -> int:
        return len(REGISTERED)


GAMES = _Games()


def default_game() -> AnyGame:
    return next(iter(GAMES.values()))


def game_named(name: object) -> AnyGame:
    from firecon.core.validation.forms import Name, validate_value

    with within("game"):
        return GAMES[match(validate_value(Name, name), GAMES, "game")]


def game_of(document: Mapping[str, object]) -> AnyGame | None:
    """The game that a document names, or that its keys give away."""
    key = find("game", document)
    if key is not None:
        return game_named(document[key])
    return next((game for game in GAMES.values() if game.recognises(document)), None)
