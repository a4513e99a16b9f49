"""Markers: the missiles and fighters on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from mypy_extensions import mypyc_attr

from firecon.core.engine.referee import Referee
from firecon.core.scoring import Die
from firecon.games.fullthrust.attack import Defence
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import System

if TYPE_CHECKING:
    from firecon.games.fullthrust.battle.state import Battle


@mypyc_attr(allow_interpreted_subclasses=True)
class Incoming:
    """A marker that finds a target, meets point defence, and then attacks.

    Each kind names its own attributes in `saved`, so that it is cloned and saved with no more
    code. They hold numbers, text or flags.
    """

    kind: ClassVar[str] = ""
    saved: ClassVar[tuple[str, ...]] = ()

    def __init__(self, ship: Ship, source: System, strength: int, x: float, y: float) -> None:
        self.ship = ship
        self.source = source  # its launcher or bay, which also picks its dice
        self.strength = strength  # missiles or fighters, at launch
        self.x = x
        self.y = y
        self.target: Ship | None = None
        self.kills = 0
        self.blasted = 0  # kills that count once the step's attacks have all been made
        self.gone = False
        self.house_rule = ""  # credited when this marker changes a defence's die

    def name(self) -> str:
        raise NotImplementedError

    def left(self) -> int:
        return max(0, self.strength - self.kills)

    def salvos(self) -> int:
        return 1

    def hidden(self) -> bool:
        """Whether only its own side knows that it is there."""
        return False

    def could_strike(self) -> bool:
        """Whether it could harm a ship on a later turn, with no fleet to go back to."""
        return True

    def immune(self) -> str:
        """The id of a rule that keeps point defence from firing at it, if any."""
        return ""

    def defence_die(self, defence: Defence) -> Die:
        return defence.die

    def defence_note(self) -> str:
        """Why defence dice are read differently, for the log."""
        return ""

    def expected_damage(self, kills: float) -> float:
        """What its target can expect to suffer from it, after this many more kills."""
        raise NotImplementedError

    def raw_damage(self) -> float:
        """What its own side can expect this turn, knowing nothing of the target's sheet."""
        return self.expected_damage(0.0)

    def heading_for(self, ships: list[Ship]) -> Ship | None:
        """The one of its enemies that it is likely to attack, once they have moved."""
        return self.target

    def follow(self, ships: list[Ship]) -> None:
        """Ships have just moved."""

    def seek(self, referee: Referee[Battle]) -> None:
        """Step 6: find a target, unless it has had one since launch."""

    def attack(self, referee: Referee[Battle], target: Ship) -> None:
        raise NotImplementedError

    def end_attacks(self) -> None:
        """Step 8 is over, whether it attacked or not."""
        self.gone = True

    def leave(self, ships: list[Ship]) -> None:
        """It is being taken off the table."""

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "ship": self.ship.index,
            "source": self.source.label,
            "strength": self.strength,
            "x": self.x,
            "y": self.y,
            "target": None if self.target is None else self.target.index,
            "kills": self.kills,
            "house_rule": self.house_rule,
            "marks": {name: getattr(self, name) for name in self.saved},
        }


def restore_incoming(kind: type[Incoming], saved: dict[str, Any], ships: list[Ship]) -> Incoming:
    ship = ships[saved["ship"]]
    source = ship.systems[ship.design.labels.index(saved["source"])]
    marker = kind(ship, source, saved["strength"], float(saved["x"]), float(saved["y"]))
    marker.target = None if saved["target"] is None else ships[saved["target"]]
    marker.kills, marker.house_rule = saved["kills"], saved["house_rule"]
    for name in kind.saved:
        mark = saved["marks"][name]
        if isinstance(getattr(marker, name, None), int) and not isinstance(mark, (int, float)):
            raise TypeError(f"{name} cannot be {mark!r}")
        setattr(marker, name, mark)
    return marker
