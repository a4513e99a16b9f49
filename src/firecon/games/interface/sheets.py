"""What a game puts on paper."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from firecon.games.interface.rules import B

if TYPE_CHECKING:
    from firecon.render.sheets.cards import Card
    from firecon.render.sheets.packs import Pack

D = TypeVar("D")  # a design, as its file has it


class GameSheets(ABC, Generic[B, D]):
    @abstractmethod
    def record_sheet(self, blueprint: D, rulebook: B) -> Card: ...

    @abstractmethod
    def pack(self, blueprints: Sequence[D], names: Sequence[str], rulebook: B) -> Pack:
        """All that a fleet takes to the table. `names` tell its sister ships apart."""
