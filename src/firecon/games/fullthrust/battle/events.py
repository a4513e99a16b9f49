"""What the log of a Full Thrust battle says. Each event gives enough to check its dice."""

from dataclasses import dataclass, replace

from firecon.core.events import Event, OpenEvent, Reader
from firecon.core.validation.names import counted


def scoring(points: int, past_armour: int) -> str:
    return f"= {points} DP{f', {past_armour} from rerolls' if past_armour else ''}"


@dataclass(frozen=True, kw_only=True)
class _OfSheet(Event):
    """It is for the sides that could read a ship's record sheet then, or can now."""

    ship: str

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        return addressed or reader.reads(self.ship)


@dataclass(frozen=True, kw_only=True)
class _Positioned(OpenEvent):
    ship: str
    x: float
    y: float
    course: int
    velocity: int

    @property
    def where(self) -> str:
        return f"({self.x:.2f}, {self.y:.2f}), course {self.course}, velocity {self.velocity}"


@dataclass(frozen=True, kw_only=True)
class Deployed(_Positioned):
    batch = "deployment"

    rule: str = "FT-MOVE-1"
    side: str
    thrust: int
    screen: int
    armour: int
    hull_rows: tuple[int, ...]

    def describe(self) -> str:
        rows = "/".join(map(str, self.hull_rows))
        sheet = f", screen {self.screen}, armour {self.armour}, hull {rows}" if rows else ""
        return f"{self.ship} ({self.side}) starts at {self.where}. Thrust {self.thrust}{sheet}."

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        return addressed or reader.reads(self.ship)

    def glimpse(self, reader: Reader) -> str:
        return f"{self.ship} ({self.side}) starts at {self.where}."


@dataclass(frozen=True, kw_only=True)
class Ordered(OpenEvent):
    rule: str = "FT-MOVE-4"
    ship: str
    order: str

    def describe(self) -> str:
        return f"{self.ship} is ordered {self.order}."


@dataclass(frozen=True, kw_only=True)
class Initiative(OpenEvent):
    rule: str = "FT-SEQ-1"
    sides: tuple[str, ...]
    edges: tuple[int, ...] = ()  # what aces and turkeys add to each die, if any are flying

    def describe(self) -> str:
        rolls = [f"{side} [{face}]" for side, face in zip(self.sides, self.dice, strict=True)]
        for place, edge in enumerate(self.edges):
            rolls[place] += f" {edge:+} for its pilots" if edge else ""
        return f"Initiative: {', '.join(rolls)}."


@dataclass(frozen=True, kw_only=True)
class Moved(_Positioned):
    batch = "movement"

    order: str
    bends: tuple[tuple[float, float], ...] = ()  # where its path turned on the way
    withdrawn: bool

    def describe(self) -> str:
        ending = " It has left the table, and withdraws." if self.withdrawn else ""
        return f"{self.ship} moves {self.order} to {self.where}.{ending}"


@dataclass(frozen=True, kw_only=True)
class ArcCalled(Event):
    rule: str = "FT-ARC-1"
    ship: str
    target: str
    arcs: tuple[str, str]

    def describe(self) -> str:
        return (
            f"Two of {self.ship}'s arcs meet at {self.target}: "
            f"1-3 is {self.arcs[0]}, 4-6 is {self.arcs[1]}. {self.rolled}"
        )

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        """A decoy never asks, so a contact that did would give itself away."""
        return reader.trusts(self.ship)


@dataclass(frozen=True, kw_only=True)
class SalvoPlaced(OpenEvent):
    rule: str = "FT-SM-2"
    ship: str
    launcher: str
    load: str
    x: float
    y: float

    def describe(self) -> str:
        return f"{self.ship}'s {self.launcher} puts {self.load} at ({self.x:.2f}, {self.y:.2f})."


@dataclass(frozen=True, kw_only=True)
class SalvoSought(OpenEvent):
    rule: str = "FT-SM-3"
    salvo: str
    target: str | None
    distance: float | None
    seen_at: float | None
    tied: tuple[str, ...]

    def describe(self) -> str:
        if self.target is None:
            return f"No enemy is near enough for {self.salvo}, which is wasted."
        alike = f"{self.seen_at:.2f}" == f"{self.distance:.2f}"
        seen = "" if alike else f", seen as {self.seen_at:.2f}"
        tie = f" {' and '.join(self.tied)} tied: highest of {self.rolled}." if self.tied else ""
        return f"{self.target} is closest to {self.salvo}: {self.distance:.2f} MU{seen}.{tie}"


@dataclass(frozen=True, kw_only=True)
class DefenceFired(OpenEvent):
    ship: str
    weapon: str
    target: str
    note: str
    kills: int
    hits_friend: str | None

    def describe(self) -> str:
        note = f" ({self.note})" if self.note else ""
        mishap = f" It hits {self.hits_friend}." if self.hits_friend else ""
        return (
            f"{self.ship}'s {self.weapon} at {self.target}{note}: "
            f"{self.rolled} kills {self.kills}.{mishap}"
        )


@dataclass(frozen=True, kw_only=True)
class DefenceLimited(_OfSheet):
    weapon: str
    target: str
    able: int
    limit: int

    def describe(self) -> str:
        share = f"{self.limit} of its {self.able} {self.weapon}"
        return f"{self.ship} may fire only {share} at {self.target}."


@dataclass(frozen=True, kw_only=True)
class LockedOn(OpenEvent):
    rule: str = "FT-SM-4"
    salvo: str
    kills: int
    hits: int

    def describe(self) -> str:
        hits = counted(self.hits, "hit")
        return f"Lock-on for {self.salvo}: {self.rolled}, less {self.kills} killed, is {hits}."


@dataclass(frozen=True, kw_only=True)
class MissilesHit(OpenEvent):
    rule: str = "FT-SM-5"
    target: str
    load: str
    hits: int
    scores: tuple[int, ...]  # for each face
    points: int

    def describe(self) -> str:
        plain = self.scores == (1, 2, 3, 4, 5, 6)
        read_as = "" if plain else f" (faces score {' '.join(map(str, self.scores))})"
        rolled = f"{self.rolled}{read_as} = " if self.dice else ""
        return (
            f"{counted(self.hits, self.load + ' hit')} on {self.target}: {rolled}{self.points} DP."
        )


@dataclass(frozen=True, kw_only=True)
class Shot(Event):
    ship: str
    weapon: str
    target: str
    named: str | None
    range_mu: float
    arc: str
    band: int
    band_mu: float
    shifted_by: tuple[str, ...]
    why_shifted: str
    screen: int
    needs: int
    points: int
    past_armour: int

    def describe(self) -> str:
        shifted = f" by {', '.join(self.shifted_by)}" if self.shifted_by else ""
        shifted += f": {self.why_shifted}" if self.why_shifted else ""
        return self._words(f" ({self.band_mu:g} MU each{shifted})")

    def _words(self, bands: str) -> str:
        aim = self.target if self.named is None else f"{self.target}'s {self.named}"
        terms = f"{self.range_mu:.2f} MU, arc {self.arc}, band {self.band}{bands}"
        terms += f", screen {self.screen}" if self.screen else ""
        terms += f", needs {self.needs}+" if self.needs else ""
        missed = self.needs > 0 and self.dice[0] < self.needs
        result = "misses" if missed else scoring(self.points, self.past_armour)
        return f"{self.ship}'s {self.weapon} at {aim}, {terms}: {self.rolled} {result}."

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        return reader.reads(self.ship) and reader.reads(self.target)

    def glimpse(self, reader: Reader) -> str:
        """The width of its bands would tell the level of the firer's fire control."""
        shot = replace(self, why_shifted="")
        if not reader.reads(self.target):
            shot = replace(shot, screen=0, named=self.named if reader.owns(self.ship) else None)
        return shot.describe() if reader.reads(self.ship) else shot._words("")


@dataclass(frozen=True, kw_only=True)
class AttackAmended(Event):
    """How to read the dice of the attack that follows."""

    ship: str
    weapon: str
    target: str
    scores: tuple[int, ...]
    reroll: tuple[int, ...]
    mode: str

    def describe(self) -> str:
        rerolls = f", rerolls {' '.join(map(str, self.reroll))}" if self.reroll else ""
        return (
            f"The attack of {self.ship}'s {self.weapon} on {self.target} is changed: faces score "
            f"{' '.join(map(str, self.scores))}{rerolls} (damage: {self.mode})."
        )


@dataclass(frozen=True, kw_only=True)
class Banned(_OfSheet):
    weapon: str
    targets: tuple[str, ...]

    def describe(self) -> str:
        *others, last = self.targets
        targets = f"{', '.join(others)} or {last}" if others else last
        return f"{self.ship} can fire no {self.weapon} at {targets}."

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        return super().is_open(reader, addressed) and all(map(reader.reads, self.targets))

    def glimpse(self, reader: Reader) -> str:
        """The engine lists decoys last."""
        if self.seen_by is not None and not reader.reads(self.ship):
            return ""
        return replace(self, targets=tuple(sorted(self.targets, key=reader.calls))).describe()


@dataclass(frozen=True, kw_only=True)
class Wasted(OpenEvent):
    fire: str
    target: str

    def describe(self) -> str:
        return f"Nothing is left of {self.target} for {self.fire}."


@dataclass(frozen=True, kw_only=True)
class DecoyExposed(Event):
    batch = "sensors"

    rule: str = "FT-DEC-1"
    decoy: str
    cause: str
    by_sensors: bool = False

    def describe(self) -> str:
        return f"{self.decoy} is found out by {self.cause}, and removed."

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        """The finder is a real ship, which a contact need not be."""
        return reader.owns(self.cause) if self.by_sensors else reader.trusts(self.cause)

    def glimpse(self, reader: Reader) -> str:
        return f"{self.decoy} is found out, and removed."


@dataclass(frozen=True, kw_only=True)
class Damaged(_OfSheet):
    rule: str = "FT-ARM-1"
    on_armour: int
    on_hull: int
    armour_left: int
    hull_left: int

    def describe(self) -> str:
        loses = f"{self.ship} loses {self.on_armour} armour and {self.on_hull} hull"
        if self.hull_left == 0:
            return f"{loses}, and is DESTROYED."
        return f"{loses}, leaving {self.armour_left} and {self.hull_left}."

    def is_open(self, reader: Reader, addressed: bool) -> bool:
        """Every side hears of a wreck, but not how big its hull was."""
        return reader.reads(self.ship) or (addressed and self.hull_left > 0)

    def glimpse(self, reader: Reader) -> str:
        if self.hull_left == 0:
            return f"{self.ship} is DESTROYED."
        return f"{self.ship} takes {self.on_armour + self.on_hull} DP."


@dataclass(frozen=True, kw_only=True)
class ThresholdCheck(_OfSheet):
    cause: str
    fails_on: int
    systems: tuple[str, ...]

    def describe(self) -> str:
        rolls = ", ".join(
            f"{system} [{face}]{' FAILS' if face >= self.fails_on else ''}"
            for system, face in zip(self.systems, self.dice, strict=True)
        )
        failing = f"failing on {self.fails_on}+"
        return f"{self.ship} checks for {self.cause}, {failing}: {rolls or 'nothing'}."


@dataclass(frozen=True, kw_only=True)
class HoldLost(Event):
    rule: str = "FX-BAY-2"
    ship: str
    space: str
    mass: int
    mass_left: int

    def describe(self) -> str:
        return (
            f"{self.ship} loses a hold of {self.mass} mass of {self.space}, "
            f"and has {self.mass_left} left."
        )


@dataclass(frozen=True, kw_only=True)
class SystemHit(_OfSheet):
    system: str
    stages: int
    stages_left: int
    for_good: bool
    in_stages: bool  # some of which may still be repaired

    def describe(self) -> str:
        rolled = f" {self.rolled}" if self.dice else ""
        state = "is out"
        if self.stages_left:
            state = f"loses {counted(self.stages, 'stage')} and keeps {self.stages_left}"
        lasting = ", and that loss is past repair" if self.in_stages else ", past repair"
        return f"{self.ship}'s {self.system}{rolled} {state}{lasting * self.for_good}."


@dataclass(frozen=True, kw_only=True)
class Repair(_OfSheet):
    rule: str = "FT-CREW-2"
    system: str
    parties: int
    needs: int

    def describe(self) -> str:
        result = "repaired" if self.dice[0] >= self.needs else "not repaired"
        return (
            f"{self.ship}'s {self.system}, with {counted(self.parties, 'party', 'parties')}, "
            f"needs {self.needs}+: {self.rolled} {result}."
        )


@dataclass(frozen=True, kw_only=True)
class Scored(OpenEvent):
    rule: str = "FT-VIC-2"
    ship: str
    state: str
    percent: int
    points: int

    def describe(self) -> str:
        verb = "has" if self.state == "jumped" else "is"
        return f"{self.ship} {verb} {self.state}: {self.percent}% of {self.points} points."


@dataclass(frozen=True, kw_only=True)
class FightersScored(OpenEvent):
    rule: str = "FT-VIC-2"
    ship: str
    how: str
    fighters: int
    points: float

    def describe(self) -> str:
        fighters = counted(self.fighters, "fighter")
        return f"{self.ship} has {self.how} {fighters}: {self.points:g} points."
