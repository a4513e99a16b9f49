"""What the log of a naval battle says."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from firecon.core.events import Event, OpenEvent, Reader

VICTORY = "victory"


def _point(x: float, y: float) -> str:
    return f"({x:.2f}, {y:.2f})"


def _path(points: Iterable[Sequence[float]]) -> str:
    return ", then ".join(_point(*point) for point in points)


@dataclass(frozen=True, kw_only=True)
class UnitDeployed(Event, kind="deployed"):
    rule: str = "OG-TURN-3"
    unit: str
    side: str
    x: float
    y: float
    footing: str
    move: int
    second_move: int
    hull: int
    part: str
    defence: int
    hidden: bool

    def describe(self) -> str:
        strength = f"{self.part} {self.hull}" if self.hull else f"defence {self.defence}"
        where = f"{_point(self.x, self.y)}, {'hidden and ' if self.hidden else ''}{self.footing}"
        who = self.unit if self.unit.startswith(f"{self.side} ") else f"{self.unit} ({self.side})"
        if not self.move:
            return f"{who} stands at {where}, with {strength}."
        second = f' and then {self.second_move}"' if self.second_move else ""
        return f'{who} starts at {where}. Move {self.move}"{second}, {strength}.'

    def glimpse(self, reader: Reader) -> str:
        return f"{self.unit} starts hidden."


@dataclass(frozen=True, kw_only=True)
class Began(OpenEvent):
    rule: str = "OG-TURN-1"
    side: str

    def describe(self) -> str:
        return f"--- {self.side} to play ---"


@dataclass(frozen=True, kw_only=True)
class UnitMoved(Event, kind="moved"):
    unit: str
    path: tuple[list[float], ...]
    again: bool  # a GEV's second move
    spent: float  # in the whole phase so far
    allowance: float
    bonus: float
    shifted_by: tuple[str, ...]
    notes: tuple[str, ...]

    def describe(self) -> str:
        bonus = f" + {self.bonus:g}" if self.bonus else ""
        rules = f" under {', '.join(self.shifted_by)}" if self.shifted_by else ""
        used = f'{self.spent:.2f} of {self.allowance:g}{bonus}"{rules}'
        notes = f": {'; '.join(self.notes)}" if self.notes else ""
        moves = "moves again" if self.again else "moves"
        return f"{self.unit} {moves} to {_path(self.path)}, using {used}{notes}."


@dataclass(frozen=True, kw_only=True)
class Switched(Event):
    rule: str = "ON-9"
    unit: str
    dives: bool
    ice: int

    def describe(self) -> str:
        through = f" through ice of strength {self.ice}" if self.ice else ""
        return f"{self.unit} {'dives' if self.dives else 'surfaces'}{through}."


@dataclass(frozen=True, kw_only=True)
class Tested(Event):
    unit: str
    test: str
    result: str

    def describe(self) -> str:
        return f"{self.unit} {self.test}: {self.rolled} It {self.result}."


@dataclass(frozen=True, kw_only=True)
class Recovered(Event):
    name: str

    def describe(self) -> str:
        return f"{self.name} recovers."


@dataclass(frozen=True, kw_only=True)
class Sighted(Event):
    unit: str
    x: float
    y: float
    why: str

    def describe(self) -> str:
        return f"{self.unit} is seen at {_point(self.x, self.y)}: {self.why}."


@dataclass(frozen=True, kw_only=True)
class Vanished(Event):
    unit: str
    x: float
    y: float

    def describe(self) -> str:
        return f"{self.unit} is lost from sight at {_point(self.x, self.y)}."


@dataclass(frozen=True, kw_only=True)
class ChargeDropped(Event):
    rule: str = "ON-5"
    by: str
    target: str

    def describe(self) -> str:
        return f"{self.by} drops on {self.target}, at strength {self.rolled}."


@dataclass(frozen=True, kw_only=True)
class Rammed(Event):
    unit: str
    target: str

    def describe(self) -> str:
        return f"{self.unit} rams {self.target}{f': {self.rolled}' if self.dice else ''}."


@dataclass(frozen=True, kw_only=True)
class DroveOver(Event):
    rule: str = "OG-RAM-3"
    unit: str
    target: str
    inches: float  # of move that it spent there

    def describe(self) -> str:
        again = f', spending {self.inches:g}" of its move there' if self.inches else ""
        return f"{self.unit} drives over {self.target}{again}."


@dataclass(frozen=True, kw_only=True)
class Attacked(Event):
    by: str
    weapon: str
    target: str
    strength: float | None
    full_strength: float | None  # before any halving
    defence: int | None
    odds: str
    on_table: str
    result: str  # a step lower than that for spillover
    ignored: bool
    glancing: bool

    def describe(self) -> str:
        roll = f"{self.odds} {self.rolled}" if self.dice else "no roll"
        by = "Spillover" if self.glancing else self.by
        read = f", read as {self.result}" if self.result != self.on_table else ""
        ignored = ", which it ignores" if self.ignored else ""
        return f"{by} on {self.target}: {self._sums()}{roll} = {self.on_table}{read}{ignored}."

    def _sums(self) -> str:
        if self.strength is None:
            return ""
        cut = (
            "" if self.full_strength in (None, self.strength) else f"{self.full_strength:g} cut to "
        )
        against = "" if self.defence is None else f" against {self.defence}"
        return f"strength {cut}{self.strength:g}{against}, "


@dataclass(frozen=True, kw_only=True)
class Harmed(Event):
    target: str
    what: str

    def describe(self) -> str:
        return f"{self.target} {self.what}."


@dataclass(frozen=True, kw_only=True)
class Holed(Event):
    unit: str
    part: str
    boxes: int
    left: int
    move: int | None

    def describe(self) -> str:
        move = "" if self.move is None or not self.left else f' and move {self.move}"'
        return f"{self.unit} loses {self.boxes} of its {self.part}, leaving {self.left}{move}."


@dataclass(frozen=True, kw_only=True)
class CruiseLaunched(Event):
    rule: str = "OG-CM-1"
    by: str
    route: tuple[list[float], ...]

    def describe(self) -> str:
        return f"{self.by} launches a missile towards {_path(self.route)}."


@dataclass(frozen=True, kw_only=True)
class MissileIntercepted(Event, kind="intercepted"):
    by: str
    missile: str
    needs: int
    hit: bool

    def describe(self) -> str:
        result = "It HITS" if self.hit else "It misses"
        return f"{self.by} fires at {self.missile}, needing {self.needs}+: {self.rolled} {result}."


@dataclass(frozen=True, kw_only=True)
class ShotDown(Event):
    rule: str = "OG-CM-2"
    missile: str
    explodes: bool

    def describe(self) -> str:
        result = "It EXPLODES there" if self.explodes else "It falls harmlessly"
        return f"{self.missile} is shot down: {self.rolled} {result}."


@dataclass(frozen=True, kw_only=True)
class Exploded(Event):
    rule: str = "OG-CM-3"
    x: float
    y: float
    crater: bool

    def describe(self) -> str:
        crater = ", and leaves a crater" if self.crater else ""
        return f"The missile explodes at {_point(self.x, self.y)}{crater}."


@dataclass(frozen=True, kw_only=True)
class Arrived(OpenEvent):
    rule: str = VICTORY
    unit: str

    def describe(self) -> str:
        return f"{self.unit} ARRIVES, and leaves the table."


@dataclass(frozen=True, kw_only=True)
class UnitScored(Event, kind="scored"):
    rule: str = VICTORY
    unit: str
    state: str
    lost: float
    points: int

    def describe(self) -> str:
        return f"{self.unit}: {self.state}, {self.lost:g} of {self.points} points lost."


@dataclass(frozen=True, kw_only=True)
class ObjectiveScored(Event):
    rule: str = VICTORY
    side: str
    task: str
    needed: int
    achieved: int

    def describe(self) -> str:
        return f"{self.side} had to {self.task} {self.needed}, and managed {self.achieved}."
