"""A unit on the table, and the state of its record sheet."""

from __future__ import annotations

from typing import Any, Final

from firecon.core.geometry import length
from firecon.core.marks import MarkList
from firecon.core.mentions import PieceName
from firecon.games.ogre.design.design import NO_MAGAZINE, NavalDesign, NavalFitting
from firecon.games.ogre.maps.footing import FOOTINGS, IN_COVER, ON_LAND, SWIMMING, WADING, Footing

IN_PLAY: Final = "in play"
DESTROYED: Final = "destroyed"
DELIVERED: Final = "arrived"

# OG-DIS-1: it is still disabled after its side's next recovery phase, and not after the second.
RECOVERIES: Final = 2
IN_PLAIN_SIGHT: Final = -1.0

_NONE: Final[list[int]] = []


class MountMarks:
    lost: bool = False
    disabled: int = 0  # recovery phases to wait
    fired: int = 0  # this turn


class UnitMarks:
    fate: str = IN_PLAY
    x: float = 0.0
    y: float = 0.0
    damage: int = 0  # hull boxes, treads or structure points
    squads: int = 1
    rounds: list[int] = _NONE  # left in each magazine
    disabled: int = 0  # recovery phases to wait
    bogged: bool = False  # disabled by terrain, until a roll frees it
    stuck: bool = False
    held_by: str = ""  # the id of a house rule that keeps it from moving
    silenced_by: str = ""  # or from firing
    moved_in_swamp: bool = False  # this turn
    guarded: bool = False  # a laser that fired in the enemy's turn
    swept: list[int] = _NONE  # the groups that its antipersonnel guns attacked this turn

    seen_within: float = IN_PLAIN_SIGHT  # unless a house rule lets it hide
    hidden_by: str = ""  # that rule's name
    hidden: bool = False
    seen_at: int = 0  # the last player turn in which it gave itself away
    last_x: float = 0.0  # where the enemy last saw it
    last_y: float = 0.0


MOUNT_MARKS: Final = MarkList(MountMarks)
UNIT_MARKS: Final = MarkList(UnitMarks)


class Mount(MountMarks):
    def __init__(self, index: int, fitting: NavalFitting, label: str, code: int, feed: int) -> None:
        self.index = index
        self.fitting = fitting
        self.weapon = fitting.weapon
        self.label = label
        self.code = code
        self.feed = feed


class Battery:
    """A unit's mounts of one type. `mount` is the one that an enemy would best aim at."""

    def __init__(self, mount: Mount) -> None:
        self.mount = mount
        self.weapon = mount.weapon
        self.shots = 0  # that they could fire in one turn


class Unit(UnitMarks):
    def __init__(self, index: int, number: int, side: int, name: str, design: NavalDesign) -> None:
        self.index = index  # among all the battle's units
        self.number = number  # picks its dice, whatever units the other side brings
        self.side = side
        self.name: PieceName = name if isinstance(name, PieceName) else PieceName(name, index)
        self.design = design
        self.gait = design.gait
        self.footing = ON_LAND
        self.in_play = True
        self.squads = design.squads
        self.rounds = list(design.rounds)
        self.swept = []
        self.mounts = [
            Mount(n, fitting, design.labels[n], design.codes[n], design.feeds[n])
            for n, fitting in enumerate(design.fittings)
        ]

        # The rest follows from the mounts, and `recount` keeps it up to date.
        self.batteries: list[Battery] = []
        self.power = 0.0  # its attack strength in one turn
        self.reach = 0.0
        self.mounts_lost = 0  # in hundredths of a point
        self.missiles_spent = 0  # the same
        self.recount()

    def recount(self) -> None:
        """Call after any mount is lost, disabled or restored, or any round is fired."""
        self.batteries = []
        self.power = self.reach = 0.0
        self.mounts_lost = 0
        self.missiles_spent = self._missiles_spent() if self.gait.ogre else 0
        for mount in self.mounts:
            if mount.lost:
                self.mounts_lost += mount.fitting.hundredths
            elif self.stands(mount):
                self._count(mount)
        for battery in self.batteries:
            if battery.shots > 0:
                self.power += self.attack_of(battery.mount) * float(battery.shots)
                self.reach = max(self.reach, battery.weapon.range)

    def _missiles_spent(self) -> int:
        """OG-VIC-1. One that was destroyed as a mount of its own is counted with the mounts."""
        by_magazine = [0] * len(self.rounds)
        for mount in self.mounts:
            if mount.feed != NO_MAGAZINE and not (mount.lost and mount.fitting.one_shot):
                gone = self.design.rounds[mount.feed] - self.rounds[mount.feed]
                by_magazine[mount.feed] = gone * mount.fitting.round_hundredths
        return sum(by_magazine)

    def _count(self, mount: Mount) -> None:
        if not self.batteries or self.batteries[-1].mount.fitting is not mount.fitting:
            self.batteries.append(Battery(mount))
        battery = self.batteries[-1]
        if mount.disabled > 0:
            battery.mount = mount
        elif mount.feed == NO_MAGAZINE or mount.fitting.one_shot:
            battery.shots += 1
        elif mount.fitting.all_at_once:
            battery.shots += self.rounds[mount.feed]
        else:
            battery.shots = min(battery.shots + 1, self.rounds[mount.feed])

    def stands(self, mount: Mount) -> bool:
        """Whether it is still there to be fired or fired at."""
        return not mount.lost and not (mount.fitting.one_shot and self.rounds[mount.feed] == 0)

    def shots_left(self, mount: Mount) -> int:
        """OG-TURN-2, ON-6: this turn."""
        if mount.lost or mount.disabled > 0:
            return 0
        rounds = 1 if mount.feed == NO_MAGAZINE else self.rounds[mount.feed]
        return rounds if mount.fitting.all_at_once else 0 if mount.fired > 0 else min(1, rounds)

    def attack_of(self, mount: Mount) -> float:
        return float(mount.weapon.attack * self.squads)

    def use_round(self, mount: Mount) -> None:
        if mount.feed != NO_MAGAZINE:
            self.rounds[mount.feed] -= 1
            self.recount()

    def lose(self, mount: Mount) -> None:
        """OG-OGR-5, ON-6: a launcher takes one round with it, and a VLS all of its own."""
        mount.lost, mount.disabled = True, 0
        if mount.feed != NO_MAGAZINE:
            left = 0 if mount.fitting.all_at_once else self.rounds[mount.feed] - 1
            self.rounds[mount.feed] = max(0, left)
        self.recount()

    def leave_play(self, fate: str) -> None:
        self.fate = fate
        self.in_play = False

    def hull_left(self) -> int:
        return self.design.hull - self.damage

    def speed(self) -> int:
        """ON-2, OG-OGR-4: each 2 inches of its move last for an equal band of its hull."""
        design = self.design
        if self.damage == 0:
            return design.move
        bands = (design.move + 1) // 2
        lost = bands - (self.hull_left() * bands + design.hull - 1) // design.hull
        return max(0, design.move - 2 * lost)

    def defence(self) -> int:
        """OG-UNIT-2, OG-WAT-3, OG-TER-2"""
        doubled = self.footing is IN_COVER or self.footing is SWIMMING
        return self.design.defence * self.squads * (2 if doubled else 1)

    def is_disabled(self) -> bool:
        return self.disabled > 0 or self.bogged

    def can_move(self) -> bool:
        return self.speed() > 0 and not (self.stuck or self.is_disabled() or len(self.held_by) > 0)

    def fire_barred_by(self, mount: Mount) -> str:
        """The rule that keeps the unit from firing a mount just now, if any."""
        if self.is_disabled():
            return "OG-DIS-1"
        return self.fire_barred_on(self.footing, mount) or self.silenced_by

    def fire_barred_on(self, footing: Footing, mount: Mount) -> str:
        """The rule that would keep it from firing a mount on some footing, if any."""
        if footing.submerged and not (self.gait.submarine and mount.fitting.under_water):
            return "ON-6" if self.gait.submarine else "OG-WAT-1"
        if footing is WADING:
            return "OG-WAT-3"
        return "ON-4" if mount.weapon.torpedo and not footing.wet else ""

    def range_to(self, other: Unit) -> float:
        return length(other.x - self.x, other.y - self.y)

    def known_to(self) -> int | None:
        """Who may know what it does: its own side, or None for everyone."""
        return self.side if self.hidden else None

    def to_json(self) -> dict[str, object]:
        mounts = [(mount.label, MOUNT_MARKS.to_json(mount)) for mount in self.mounts]
        return {
            "name": self.name,
            **UNIT_MARKS.to_json(self),
            "footing": self.footing.name,
            "mounts": {label: marks for label, marks in mounts if any(marks.values())},
        }

    def restore(self, saved: dict[str, Any]) -> None:
        """Mark up a new unit as `to_json` wrote it."""
        UNIT_MARKS.restore(self, saved)
        if len(self.rounds) != len(self.design.rounds):
            raise ValueError(f"{self.name} has {len(self.design.rounds)} magazines")
        self.in_play = self.fate == IN_PLAY
        self.footing = FOOTINGS[saved["footing"]]
        for label, marks in saved["mounts"].items():
            MOUNT_MARKS.restore(self.mounts[self.design.labels.index(label)], marks)
        self.recount()

    def clone(self) -> Unit:
        twin = Unit(self.index, self.number, self.side, self.name, self.design)
        twin.restore(self.to_json())
        return twin
