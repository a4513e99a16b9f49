"""What a referee may correct in the naval game."""

from collections.abc import Iterator
from functools import partial

from firecon.core.dice import Dice
from firecon.core.engine.corrections import (
    READY_OR_FIRED,
    WORKING_OR_LOST,
    Correctable,
    SheetEntry,
    Writer,
)
from firecon.core.engine.referee import Referee
from firecon.core.events import Record, with_marks
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.ogre.battle.aim import BODY, minds_a_d
from firecon.games.ogre.battle.damage import NOBODY, NavalBlow
from firecon.games.ogre.battle.observer import change_footing
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import DESTROYED, IN_PLAY, RECOVERIES, Mount, Unit
from firecon.games.ogre.design.design import NO_MAGAZINE
from firecon.games.ogre.maps.footing import OFF_TABLE, footing_at
from firecon.games.ogre.maps.shapes import Segment


def correctables(battle: NavalBattle) -> list[Correctable]:
    return [UnitRecord(battle, unit) for unit in battle.units]


class UnitRecord(Correctable):
    """The engine's own code sinks or sights a unit, and what it tells becomes the upshot."""

    def __init__(self, battle: NavalBattle, unit: Unit) -> None:
        super().__init__(unit, f"unit {unit.index}", unit.name, unit.known_to())
        self._battle = battle
        self._unit = unit
        self._told: list[Record] = []
        self._referee = Referee(battle, Dice(), [], self._told)
        self._blow = NavalBlow(self._referee, NOBODY, "")

    def place(self, x: float, y: float) -> None:
        unit, terrain = self._unit, self._battle.terrain
        if unit.gait.bridge:
            raise IllegalAnswerError(f"{unit.name} is part of the map, and cannot be moved.")
        footing = OFF_TABLE
        if terrain.chart.on_table(x, y):
            footing = footing_at(terrain, unit.gait, unit.footing.submerged, x, y)
        if footing.barred or footing.fatal:
            fault = f"At ({x:g}, {y:g}), {unit.name} would be {footing.name}."
            raise IllegalAnswerError(fault, footing.rule_for(unit.gait))
        unit.x, unit.y = float(x), float(y)
        change_footing(self._referee, unit, footing)
        for observer in self._battle.terms.rulebook.observers if unit.in_play else ():
            observer.moved(self._referee, unit, [(footing, Segment(x, y, x, y))])
        self._note_upshot()

    def write(self, key: str, value: int) -> None:
        super().write(key, value)
        if self._unit.in_play and self._unit.design.hull:
            self._blow.finish_off(self._unit, "ON-2")
        self._note_upshot()

    def writers(self) -> Iterator[tuple[SheetEntry, Writer]]:
        unit, design = self._unit, self._unit.design
        if design.hull:
            label = f"{design.body_name()} lost"
            yield (
                SheetEntry(key="hull", label=label, value=unit.damage, most=design.hull),
                self._hull,
            )
        else:
            yield self._squads(), self._mark_squads
        if minds_a_d(unit, BODY) and not unit.gait.on_foot:
            yield _disabled("disabled", "state", unit.is_disabled()), self._disable
        for mount in unit.mounts if design.hull else ():
            key, value = f"mount-{mount.index}", int(mount.lost)
            lost = SheetEntry(
                key=key, label=mount.label, value=value, most=1, states=WORKING_OR_LOST
            )
            if minds_a_d(unit, mount.index) and not mount.lost:
                state = _disabled(f"{key}-disabled", f"{mount.label}'s state", mount.disabled > 0)
                yield state, partial(self._disable_mount, mount)
            yield lost, partial(self._mark_mount, mount)
        for feed, mount in {m.feed: m for m in unit.mounts if m.feed != NO_MAGAZINE}.items():
            yield self._magazine(mount), partial(self._mark_rounds, feed)

    def _squads(self) -> SheetEntry:
        unit, built = self._unit, self._unit.design.squads
        lost = built if unit.fate == DESTROYED else built - unit.squads
        if unit.gait.on_foot:
            return SheetEntry(key="squad", label="squads lost", value=lost, most=built)
        return SheetEntry(
            key="squad", label="fate", value=lost, most=1, states=(IN_PLAY, DESTROYED)
        )

    def _magazine(self, mount: Mount) -> SheetEntry:
        built = self._unit.design.rounds[mount.feed]
        gone = built - self._unit.rounds[mount.feed]
        if mount.fitting.one_shot:
            key, label = f"mount-{mount.index}-fired", f"{mount.label}'s shot"
            return SheetEntry(key=key, label=label, value=gone, most=1, states=READY_OR_FIRED)
        name = mount.label if mount.fitting.all_at_once else mount.weapon.name
        key, label = f"magazine-{mount.feed}", f"{name} rounds gone"
        return SheetEntry(key=key, label=label, value=gone, most=built)

    def _hull(self, lost: int) -> None:
        if lost < self._unit.damage:
            self._bring_back()
        self._unit.damage = lost

    def _mark_squads(self, lost: int) -> None:
        unit = self._unit
        if lost == unit.design.squads:
            self._blow.destroy(unit, "OG-CRT-3")
        else:
            self._bring_back()
            unit.squads = unit.design.squads - lost
            unit.recount()

    def _disable(self, disabled: int) -> None:
        self._unit.disabled, self._unit.bogged = RECOVERIES * disabled, False

    def _disable_mount(self, mount: Mount, disabled: int) -> None:
        mount.disabled = RECOVERIES * disabled
        self._unit.recount()

    def _mark_mount(self, mount: Mount, lost: int) -> None:
        if lost:
            self._unit.lose(mount)
        else:
            mount.lost = False
            self._unit.recount()

    def _mark_rounds(self, feed: int, gone: int) -> None:
        unit = self._unit
        unit.rounds[feed] = unit.design.rounds[feed] - gone
        unit.recount()

    def _bring_back(self) -> None:
        unit = self._unit
        if unit.fate != DESTROYED:
            return
        if unit.gait.bridge:
            raise IllegalAnswerError(f"{unit.name} has fallen, and only Undo can raise it.")
        unit.fate, unit.in_play = IN_PLAY, True
        self.upshot.append("It is back in play.")
        self.place(unit.x, unit.y)  # the ice or bridge that it stood on may have gone

    def _note_upshot(self) -> None:
        self.upshot += [with_marks(event)["text"] for event in self._told]
        self._told.clear()


def _disabled(key: str, label: str, disabled: bool) -> SheetEntry:
    return SheetEntry(
        key=key,
        label=label,
        value=int(disabled),
        most=1,
        states=("active", "disabled"),
        drawn=False,
    )
