"""Another program's JSON files and share codes, for a game's designs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from firecon.formats.documents import Document

D = TypeVar("D")


@dataclass(frozen=True)
class ForeignShip:
    """A ship in the other format. `points` is that program's price for it, without fighters."""

    data: dict[str, object]
    points: int
    notices: list[str]


class ForeignFormat(ABC, Generic[D]):
    """Such files name no game, so the first game that has a foreign format reads them all."""

    program: str
    key: str  # under which one of our files keeps an imported ship's JSON, for the way back

    @abstractmethod
    def read_ship(self, document: Document) -> D: ...

    @abstractmethod
    def read_fleet(self, document: Document) -> tuple[str, str, list[D]]:
        """Its name, notes and ships."""

    @abstractmethod
    def write_ship(self, ship: D) -> ForeignShip: ...

    @abstractmethod
    def write_fleet(self, name: str, notes: str, ships: Sequence[ForeignShip]) -> dict[str, object]:
        """The notes may go in a key that the program does not show."""

    @abstractmethod
    def needs_original(self, ship: D) -> bool:
        """Whether the JSON that a ship came from holds more than writing it afresh would."""

    @abstractmethod
    def is_code(self, text: str) -> bool:
        """Whether some text is meant as a share code. It may yet be damaged."""

    @abstractmethod
    def read_code(self, text: str, file_name: str = "") -> Document: ...

    @abstractmethod
    def write_code(self, ship: ForeignShip) -> str: ...
