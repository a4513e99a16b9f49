"""One game in memory. It never shows a position that is not on the disc."""

from collections import defaultdict
from collections.abc import Callable

from firecon.core.validation.errors import FireconError
from firecon.formats.documents import Document
from firecon.formats.saves import game_in, go_back
from firecon.play.log import Transcript
from firecon.play.moves import Side
from firecon.service.errors import ConflictError
from firecon.service.store import games, positions
from firecon.service.store.database import Database

MOVED_ON = "The game has moved on since you were shown that. Nothing was changed."


class OpenGame:
    def __init__(self, database: Database, number: int) -> None:
        self.database = database
        self.number = number
        self.mode = games.read(database, number).mode
        with database.transaction() as sql:
            stored = positions.document(sql, number)
        self.game = game_in(Document(stored))
        self.matches_disc = True
        self.transcripts: defaultdict[Side, Transcript] = defaultdict(Transcript)

    def move(self, side: Side, ticket: str, make: Callable[[], object]) -> None:
        """`ticket` names the position that the mover saw, so no move is made twice."""
        with self.database.transaction() as sql:
            if ticket != positions.ticket(sql, self.number):
                raise ConflictError(MOVED_ON)
        self.matches_disc = False
        try:
            make()
        except FireconError:
            with self.database.transaction() as sql:
                stored = positions.latest(sql, self.number)
            go_back(self.game, *stored)
            self.matches_disc = True
            raise
        with self.database.transaction() as sql:
            positions.push(sql, self.number, self.game, side)
        self.matches_disc = True

    def take_back(self, move: int) -> None:
        self.matches_disc = False
        with self.database.transaction() as sql:
            positions.pop(sql, self.number, move)
            go_back(self.game, *positions.latest(sql, self.number))
            positions.note_standing(sql, self.number, self.game)
        self.matches_disc = True
