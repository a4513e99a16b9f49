"""A guide for a decision that has none of its own."""

from functools import cached_property
from typing import Any

from firecon.core.decisions import Decision
from firecon.core.guides import Guide, Hint
from firecon.core.mentions import plain
from firecon.games.fullthrust.battle.state import Battle, View


class DefaultGuide(Guide[Any]):
    """What bears a piece's name is that piece, so it can be clicked, and is listed as they are."""

    def __init__(self, battle: Battle, view: View, decision: Decision[Any]) -> None:
        super().__init__(view, decision)
        self._battle = battle

    @cached_property
    def _pieces(self) -> dict[str, object]:
        ships = [ship for ship in self._battle.ships if ship.in_play] + self.view.enemies()
        markers = {marker.name(): marker for marker in self.view.incoming()}
        pieces = markers | {str(ship.name): ship for ship in ships}
        # A plug-in may spell a name out for itself.
        return {plain(name): piece for name, piece in pieces.items()} | pieces

    @cached_property
    def _options(self) -> list[str]:
        return list(map(str, self.decision.option_names()))

    def option(self, number: int) -> Hint:
        return Hint(thing=self._pieces.get(self._options[number]))

    def target(self, number: int) -> Hint:
        return Hint(thing=self._pieces.get(str(self.decision.target_names()[number])))
