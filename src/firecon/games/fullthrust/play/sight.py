"""A Full Thrust battle, as one side sees it."""

from collections.abc import Sequence
from functools import cached_property

from firecon.core.events import Reader, Record
from firecon.core.mentions import marking
from firecon.core.rules import Rule
from firecon.core.validation.names import counted, listed
from firecon.games.fullthrust.battle.fighters.events import PILOT_WORDS
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from firecon.games.fullthrust.battle.ftl.ships import run_up
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.knowledge import (
    BOGEY,
    DRIVES,
    EVERYTHING,
    IDENTIFIED,
    MASS,
    SYSTEMS,
)
from firecon.games.fullthrust.battle.missiles.flight import Flight
from firecon.games.fullthrust.battle.missiles.missile import Missile
from firecon.games.fullthrust.battle.ship import DESTROYED, WAITING, Ship
from firecon.games.fullthrust.battle.state import Battle, View
from firecon.games.fullthrust.battle.system import NOBODY
from firecon.games.fullthrust.movement.orders import HOLD
from firecon.games.fullthrust.play import reach
from firecon.games.fullthrust.play.aliases import Aliases
from firecon.games.fullthrust.sheets import map_scenes
from firecon.games.fullthrust.sheets.damage import UNDAMAGED, DamageMarks
from firecon.games.fullthrust.sheets.record_sheet import ship_card
from firecon.play.scenes import Detail, Piece, PieceId, Scene
from firecon.play.sight import Sight
from firecon.render.maps.scenes import Setting, Spot
from firecon.render.sheets.drawing import svg

_DESTROYER_MASS = 30


class FullThrustSight(Sight[Battle]):
    def setting(self) -> Setting:
        return map_scenes.setting(self.battle)

    def scene(self) -> Scene:
        arrivals = self.battle.terms.arrivals
        coming = [
            f"{self.name_of(ship)} jumps in on turn {arrivals[ship.index]}, "
            f"near ({ship.x:.1f}, {ship.y:.1f})."
            for ship in self.battle.ships
            if ship.fate == WAITING and arrivals[ship.index] and self.commands(ship.side)
        ]
        pieces = [self._piece(thing) for thing in self._things()]
        return Scene(pieces=pieces, notes=coming + self._notes_on(None))

    def id_of(self, thing: object) -> PieceId:
        if isinstance(thing, Incoming):
            return self._token(f"marker {thing.ship.unit} {thing.source.index}")
        assert isinstance(thing, Ship)
        return self._token(f"ship {thing.unit}")

    def name_of(self, thing: object) -> str:
        if isinstance(thing, Incoming):
            with marking():
                return self.words(thing.name())
        assert isinstance(thing, Ship)
        return self.words(self.battle.ships[thing.index].name)

    def view_by_name(self, side: int) -> View:
        battle, enemies = self.battle, self.battle.enemies(side)
        enemies.sort(key=lambda ship: (self.name_of(ship), self.id_of(ship)))
        twin = Battle(battle.terms, [s for s in battle.ships if s not in enemies] + enemies)
        twin.copy_progress(battle)
        twin.orders, twin.incoming = battle.orders, battle.incoming
        twin.knowledge = battle.knowledge
        return twin.view(side)

    def words(self, text: str) -> str:
        return self._aliases.calls(text)

    def detail(self, piece: PieceId, target: PieceId | None) -> Detail | None:
        thing, quarry = self.find(piece), self.find(target) if target != piece else None
        if not isinstance(thing, Ship | Incoming):
            return None
        notes = self._piece(thing).notes
        if isinstance(quarry, Ship | Incoming):
            notes.append(f"{self.name_of(quarry)} is {reach.bearing(thing, quarry)}.")
        if isinstance(thing, Incoming):
            return Detail(bands=reach.of_marker(thing, self._knows(thing.ship)), notes=notes)
        seen, known = self._seen(thing), self._knows(thing) and not self._is_known_decoy(thing)
        sheet = self._sheet(thing) if known else None
        if not thing.in_play:
            return Detail(sheet=sheet, notes=notes)
        if not known:
            return Detail(arcs=reach.arcs(seen, []), notes=notes)
        aimed_at = None
        if isinstance(quarry, Ship) and quarry.in_play and quarry.side != thing.side:
            aimed_at = self._seen(quarry)
            with marking():
                notes += map(self.words, reach.why_shifted(seen, aimed_at, aimed_at is quarry))
        bands = reach.bands(seen, aimed_at, aimed_at is quarry)
        return Detail(sheet=sheet, arcs=reach.arcs(seen, bands), bands=bands, notes=notes)

    @cached_property
    def _aliases(self) -> Aliases:
        return Aliases(self.battle, self.viewer, self._token)

    def _reader(self, event: Record) -> Reader:
        return self._aliases

    def _knowledge(self) -> object:
        return self._aliases.knowledge

    def _shuffles(self) -> bool:
        return self.battle.terms.bogeys

    def _rules(self) -> Sequence[Rule]:
        return self.battle.terms.rulebook.rules

    def _things(self) -> list[Ship | Incoming]:
        """The enemy's are in order of name, for the engine's order puts decoys last."""
        battle, viewer = self.battle, self.viewer
        ships = [ship for ship in battle.ships if self._on_map(ship)]
        markers = battle.incoming if viewer is None else battle.markers_seen(viewer)
        if viewer is not None and battle.terms.bogeys:
            code = self._aliases.code
            ships.sort(key=lambda ship: (ship.side, "" if ship.side == viewer else code(ship)))
            markers = sorted(markers, key=self.name_of)
        return [*ships, *(marker for marker in markers if not marker.gone and marker.left() > 0)]

    def _on_map(self, ship: Ship) -> bool:
        """A decoy leaves no wreck, but a drone flies off the table just as a ship does."""
        if ship.decoy and not ship.in_play:
            return self.battle.is_drone(ship) and ship.fate not in (DESTROYED, WAITING)
        return ship.fate != WAITING

    def _seen(self, ship: Ship) -> Ship:
        return ship if self.viewer is None else self.battle.seen(self.viewer, ship)

    def _knows(self, ship: Ship) -> bool:
        """Its design."""
        return self._aliases.level(ship) >= SYSTEMS

    def _is_known_decoy(self, ship: Ship) -> bool:
        return ship.decoy and self.commands(ship.side)

    def _sheet(self, ship: Ship) -> str:
        damage = DamageMarks.of(ship) if self._aliases.level(ship) == EVERYTHING else UNDAMAGED
        card = ship_card(ship.design, ship.rulebook, damage, self.name_of(ship))
        return svg(card.drawn(), card.title)

    def _piece(self, thing: Ship | Incoming) -> Piece:
        return self._ship(thing) if isinstance(thing, Ship) else self._marker(thing)

    def _ship(self, ship: Ship) -> Piece:
        drawn, level = map_scenes.piece(ship), self._aliases.level(ship)
        tracked = self._tracked_by(ship) if ship.in_play else []
        notes = [f"course {ship.course}, velocity {ship.velocity}"] if ship.in_play else []
        notes += self._particulars(ship, level)
        notes += [f"tracking {listed([self.name_of(each) for each in tracked])}"] if tracked else []
        notes += ["warming up its FTL drive"] if ship.warming and ship.in_play else []
        if level >= SYSTEMS and not self.commands(ship.side) and self._aliases.code(ship):
            notes.append(f"first seen as bogey {self._aliases.code(ship)}")
        plan = self._plan(ship)
        if plan and not ship.warming:
            notes.append(f"ordered {self.battle.orders[ship.index].written()}")
        readable = level == EVERYTHING and not self._is_known_decoy(ship)
        return Piece(
            id=self.id_of(ship),
            side=ship.side,
            name=self.name_of(ship),
            shape="bogey" if level == BOGEY or self._is_known_decoy(ship) else "ship",
            at=drawn.at,
            state=drawn.state,
            heading=drawn.heading,
            speed=ship.velocity if ship.in_play else None,
            size=round((self._seen(ship).design.mass / _DESTROYER_MASS) ** (1 / 3), 2),
            target=self.id_of(tracked[0]) if tracked else None,
            hull_left=ship.hull_left() / ship.design.hull if readable else None,
            notes=notes + self._notes_on(ship),
            plan=plan,
            drift=self._drift(ship),
        )

    def _drift(self, ship: Ship) -> list[Spot]:
        path = ship.rulebook.movement.path(self._seen(ship), HOLD) if ship.in_play else []
        return path if len(set(path)) > 1 else []

    def _particulars(self, ship: Ship, level: int) -> list[str]:
        """FT-SEN-1, FT-SEN-2"""
        seen = self._seen(ship)
        design = seen.design
        if self._is_known_decoy(ship):
            return ["a decoy drone" if self.battle.is_drone(ship) else "a missile in disguise"]
        if level == EVERYTHING:
            state = f"hull {ship.hull_left()} of {design.hull}, thrust {ship.thrust}"
            return [state] if ship.in_play else []
        notes = [f"the size of {'an' if design.ship_class[:1] == 'e' else 'a'} {design.ship_class}"]
        if level >= MASS:
            notes = [f"a {'merchant' if design.civilian else 'warship'} of mass {design.mass}"]
        if level >= DRIVES:
            notes.append(f"built with thrust {design.thrust} and screen {seen.screen}")
        if ship.hits_taken and ship.in_play:  # a wreck's total would give its hull
            notes.append(f"has taken {ship.hits_taken} DP")
        return [*notes, self._why_unread(ship, level)]

    def _why_unread(self, ship: Ship, level: int) -> str:
        assert self.viewer is not None
        knowledge = self.battle.knowledge
        if level == BOGEY:
            return "not identified"
        # Only a scan that should have shown more tells that something is hiding the sheet.
        if not self.battle.terms.bogeys or knowledge.scanned[self.viewer][ship.index] > IDENTIFIED:
            rule = knowledge.hidden_by(self.viewer, ship)
            if rule:
                return f"{rule} hides its record sheet"
        return "its damage is not known" if level == SYSTEMS else "its systems are not known"

    def _tracked_by(self, ship: Ship) -> list[Ship]:
        locks = {index for tracker, index in self._locks if tracker == ship.index}
        tracked = [other for other in self.battle.ships if other.index in locks and other.in_play]
        return sorted(tracked, key=self.name_of)

    @cached_property
    def _locks(self) -> list[tuple[int, int]]:
        """As they were announced: whether a fire control still works is on its sheet."""
        return [
            (system.serves if system.serves >= 0 else ship.index, system.locked_on)
            for ship in self.battle.ships
            for system in ship.systems
            if system.locked_on != NOBODY
        ]

    def _plan(self, ship: Ship) -> list[Spot]:
        battle = self.battle
        if not ship.in_play or not self.commands(ship.side):
            return []
        if ship.warming and ship.can_jump:
            return [(ship.x, ship.y), run_up(ship)]
        order = battle.orders[ship.index]
        played = [step.name for step in battle.steps[: battle.step]]
        written = "orders" in played and "movement" not in played
        takes_orders = not ship.decoy or battle.is_drone(ship)
        return (
            ship.rulebook.movement.path(ship, order)
            if takes_orders and (written or not order.holds())
            else []
        )

    def _marker(self, marker: Incoming) -> Piece:
        drawn, target = map_scenes.marker(marker), marker.target
        missile = marker if isinstance(marker, Missile) else None
        flies = missile if self._knows(marker.ship) else None
        notes = [f"course {missile.course}"] if missile else []
        notes += [f"{counted(flies.turns_left, 'move')} left"] if flies else []
        if isinstance(marker, FighterGroup):
            notes.append(f"endurance {marker.endurance}")
            notes += [PILOT_WORDS[marker.edge()]] if marker.edge() else []
            if marker.escorting != NOBODY:
                notes.append(f"escorting {self.name_of(self.battle.ships[marker.escorting])}")
        notes += [f"attacking {self.name_of(target)}"] if target else []
        return Piece(
            id=self.id_of(marker),
            side=drawn.side,
            name=self.name_of(marker),
            shape=drawn.kind,
            at=drawn.at,
            heading=map_scenes.heading(missile.course) if missile else None,
            speed=flies.build.speed_mu if flies else None,
            count=None if missile else marker.left(),
            target=self.id_of(target) if target else None,
            notes=notes + self._notes_on(marker),
            plan=self._path_of(marker),
            drift=[drawn.at, _straight_on(flies)] if flies else [],
        )


def _straight_on(missile: Missile) -> Spot:
    return Flight(0, 0, missile.build.speed_mu).end(missile.x, missile.y, missile.course)[:2]
