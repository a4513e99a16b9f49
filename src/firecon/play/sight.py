"""The one filter between a battle and a player. All that a seat is sent has come through it."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Generic, TypeVar

from firecon.core.events import Reader, Record
from firecon.core.mentions import marking, plain
from firecon.core.remarks import Remark
from firecon.core.rules import Rule
from firecon.core.state import SideView, State
from firecon.core.validation.errors import IllegalAnswerError
from firecon.play import log
from firecon.play.scenes import Detail, LogLine, PieceId, Scene
from firecon.render.maps.scenes import Setting, Spot

S_co = TypeVar("S_co", bound=State, covariant=True)


class Sight(Generic[S_co]):
    """A position as one side sees it, or with no `side` as the referee does.

    `salt` is a secret of the game, so that a piece's id gives nothing away. A sight remembers
    what it has worked out, so make a new one after each move.
    """

    def __init__(self, battle: S_co, side: int | None, salt: bytes) -> None:
        self.battle = battle
        self.side = side
        self.viewer = None if battle.over else side  # at the end there are no more secrets
        self.salt = salt

    def commands(self, side: int) -> bool:
        """Whether that side's secrets are open to it."""
        return self.viewer in (None, side)

    def setting(self) -> Setting:
        """What does not change in the whole game."""
        raise NotImplementedError

    def scene(self) -> Scene:
        raise NotImplementedError

    def id_of(self, thing: object) -> PieceId:
        """Of a ship or its stand-in, a marker, or a unit."""
        raise NotImplementedError

    def name_of(self, thing: object) -> str:
        """What the scene calls it."""
        raise NotImplementedError

    def find(self, piece: PieceId | None) -> object | None:
        """The real thing behind a piece of the scene."""
        return next((thing for thing in self._things() if self.id_of(thing) == piece), None)

    def detail(self, piece: PieceId, target: PieceId | None) -> Detail | None:
        """None if the scene has no such piece."""
        raise NotImplementedError

    def view_by_name(self, side: int) -> SideView:
        """A side's view, with its enemies in order of name and id, as questions list them."""
        return self.battle.view(side)

    def view_for_advice(self, side: int) -> SideView:
        """Of equal targets a captain takes the first, which in the engine's order is real."""
        return self.view_by_name(side) if self._shuffles() else self.battle.view(side)

    def words(self, text: str) -> str:
        """The engine's marked words, with each piece called what the scene calls it."""
        return plain(text)

    @contextmanager
    def wording(self) -> Iterator[None]:
        """Mark the engine's words, for `words` to change. A refusal's are changed as it leaves."""
        with marking():
            try:
                yield
            except IllegalAnswerError as error:
                error.reword(self.words)
                raise

    def lines(
        self,
        events: Iterable[Record],
        earlier: Sequence[Record] = (),
        kept: log.Transcript | None = None,
    ) -> list[LogLine]:
        """What the side may read of some events, which came after all the `earlier` ones."""
        if self.viewer is None:
            return [LogLine(turn=e["turn"], rule=e["rule"], text=e["text"]) for e in events]
        told = (kept or log.Transcript()).retold(events, self._knowledge(), self._told)
        return log.shuffled((line, batch) for line, batch in told if line.text)

    def _told(self, event: Record) -> log.Told:
        assert self.viewer is not None
        text, batch = log.told(event, self.viewer, self._reader(event))
        line = LogLine(turn=event["turn"], rule=event["rule"], text=text)
        return line, batch if self._shuffles() else ""

    def _things(self) -> Sequence[object]:
        """Those that are pieces of the scene."""
        raise NotImplementedError

    def _reader(self, event: Record) -> Reader:
        """What the side knows as it comes to an event. It is asked for each in turn."""
        raise NotImplementedError

    def _rules(self) -> Sequence[Rule]:
        """The house rules, which may have remarks to show."""
        return ()

    def _knowledge(self) -> object:
        """All that the reader goes by, if it is the same for every event."""
        return None

    def _shuffles(self) -> bool:
        """Whether the engine's order of pieces is a secret."""
        return False

    def _token(self, key: str) -> str:
        return hashlib.blake2s(self.salt + key.encode(), digest_size=6).hexdigest()

    @cached_property
    def _remarks(self) -> list[Remark]:
        battle, rules = self.battle, self._rules()
        with marking():
            return [remark for rule in rules for remark in rule.remarks(battle, self.viewer)]

    def _notes_on(self, thing: object | None) -> list[str]:
        return [self.words(remark.text) for remark in self._remarks if remark.about is thing]

    def _path_of(self, thing: object) -> list[Spot]:
        return [spot for remark in self._remarks if remark.about is thing for spot in remark.path]
