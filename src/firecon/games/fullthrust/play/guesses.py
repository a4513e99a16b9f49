"""The Full Thrust battles that a side could be in: one with weak enemies, and one with strong."""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Any

from firecon.core.geometry import length
from firecon.core.standing_orders import NO_ORDERS
from firecon.core.validation.names import counted
from firecon.games.fullthrust.battle import victory
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from firecon.games.fullthrust.battle.incoming import Incoming, restore_incoming
from firecon.games.fullthrust.battle.knowledge import BOGEY, EVERYTHING, SYSTEMS
from firecon.games.fullthrust.battle.missiles.missile import Missile, build_of
from firecon.games.fullthrust.battle.ship import DESTROYED, WAITING, WITHDRAWN, Ship, by_position
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.design.fitting import BAY, Design
from firecon.games.fullthrust.plan import Plan
from firecon.games.fullthrust.play.likely_designs import (
    Launched,
    likely_design,
    mark_damage,
    warship,
)
from firecon.games.interface.guesses import Guesses

WEAK, STRONG = -1, 1

_SHARED_DOUBT = 0.45  # of that about one ship: the part that does not average out over a fleet
_LATEST_ARRIVAL = 2 / 3  # of the turns
_RESERVE = 1 / 3  # of the side's own points, beyond any by which the enemy seems to fall short
_RESERVE_MASS = 120  # for each ship, at most
_ARRIVAL_SPACING_MU = 19.0
_FIRST_UNIT = 100_000_000  # beyond every real ship's dice


def guesses(battle: Battle, side: int, plan: Plan) -> Guesses:
    """With several enemies, any one of them may be the strong one."""
    supposer = Guesser(battle, side, plan)
    doubts, enemies = supposer.doubts(), [n for n in range(battle.sides) if n != side]
    if not doubts:
        return Guesses([partial(supposer.battle, [])])
    strong = [[], enemies, *([enemy] for enemy in enemies if len(enemies) > 1)]
    return Guesses([partial(supposer.battle, sides) for sides in strong], doubts)


class Guesser:
    """It reads only what the side knows, and takes contacts in order of their place on the map."""

    def __init__(self, battle: Battle, side: int, plan: Plan) -> None:
        self._battle = battle
        self._side = side
        self._contacts = by_position([s for s in battle.ships if self._is_contact(s)])
        self._markers = [m for m in battle.markers_seen(side) if m.left() > 0 and not m.gone]
        self._markers.sort(key=lambda marker: (marker.x, marker.y, marker.ship.x, marker.ship.y))
        # FT-FTL-3: only a side with set positions can have ships to come. Whether it has is secret.
        early = battle.turn <= _LATEST_ARRIVAL * battle.terms.turns
        self._reinforced = [
            enemy
            for enemy in range(battle.sides)
            if enemy != side
            and plan.sides[enemy].positions
            and (early or not self._on_table(enemy))
        ]
        self._unseen_missiles = [
            (ship, system)
            for rule in battle.terms.rulebook.rules
            for ship, system in rule.unseen_missiles(battle)
            if ship.side != side and ship.in_play and self._level(ship) == EVERYTHING
        ]

    def doubts(self) -> list[str]:
        unread = sum(self._level(ship) < SYSTEMS for ship in self._contacts)
        hurt = sum(self._level(s) == SYSTEMS and s.in_play for s in self._contacts)
        decoys = sum(map(self._could_be_decoy, self._contacts))
        doubts = {
            f"the design of {counted(unread, 'enemy ship')}": unread,
            f"the damage to {counted(hurt, 'enemy ship')}": hurt,
            "which contacts are decoys": decoys,
            "where hidden missiles will arrive": self._unseen_missiles,
            "whether more ships are to jump in": self._reinforced,
        }
        return [doubt for doubt, held in doubts.items() if held]

    def battle(self, strong: list[int]) -> Battle:
        """The enemy's own ships stay in their places out of play, for indices to hold."""
        real, seen = self._battle, self._battle.as_seen_by(self._side)
        ships = [self._blank(ship) if self._is_replaced(ship) else ship for ship in seen.ships]
        moved = {contact.index: len(ships) + n for n, contact in enumerate(self._contacts)}
        ships += [self._likeness(s, moved[s.index], s.side in strong) for s in self._contacts]
        for ship, system in self._unseen_missiles:
            if ship.side in strong:
                _rearm(ships[moved.get(ship.index, ship.index)], system.index)
        arrivals = [*seen.terms.arrivals, *[0] * len(moved)]
        for enemy in (enemy for enemy in self._reinforced if enemy in strong):
            ships += self._reserve(enemy, ships)
        moving = [step.name for step in real.steps].index("movement") < real.step
        arrivals += [real.turn + moving] * (len(ships) - len(arrivals))

        decoys = {(moved.get(s, s), missile): n for (s, missile), n in seen.terms.decoys.items()}
        orders = seen.terms.standing_orders + [NO_ORDERS] * (len(ships) - len(seen.ships))
        terms = replace(seen.terms, arrivals=arrivals, decoys=decoys, standing_orders=orders)
        twin = Battle(terms, ships)
        twin.copy_progress(seen)
        twin.initiative, twin.hits = seen.initiative, seen.hits
        twin.knowledge.scanned = [[EVERYTHING] * len(ships) for _ in seen.knowledge.scanned]
        twin.incoming = self._incoming(seen, twin, moved, strong)
        for ship in ships:
            for system in ship.systems:
                system.locked_on = moved.get(system.locked_on, system.locked_on)
                system.serves = moved.get(system.serves, system.serves)
        return twin

    # What the side knows.

    def _level(self, ship: Ship) -> int:
        return self._battle.knowledge.level(self._side, ship)

    def _is_replaced(self, supposed: Ship) -> bool:
        ship = self._battle.ships[supposed.index]
        in_doubt = self._battle.terms.bogeys or self._level(ship) < EVERYTHING
        return ship.side != self._side and (in_doubt or ship.fate == WAITING)

    def _is_contact(self, ship: Ship) -> bool:
        """As on the map, where a decoy leaves no wreck but a drone may fly off as a ship does."""
        flown_off = self._battle.is_drone(ship) and ship.fate == WITHDRAWN
        on_map = ship.in_play or flown_off if ship.decoy else ship.fate != WAITING
        return on_map and self._is_replaced(ship)

    def _on_table(self, side: int) -> list[Ship]:
        return [ship for ship in self._battle.ships if ship.side == side and ship.in_play]

    def _could_be_decoy(self, ship: Ship) -> bool:
        """A drone does not outlast being identified, and a false ship is always at rest."""
        small = ship.design.mass <= ship.rulebook.tables.sensors.escort_mass
        untried = self._level(ship) == BOGEY or (ship.in_play and ship.velocity == 0)
        return self._battle.terms.bogeys and small and untried and ship.hits_taken == 0

    # What it supposes.

    def _blank(self, supposed: Ship) -> Ship:
        """It keeps its design and place only for any salvos that it has launched, which show."""
        ship = self._battle.ships[supposed.index]
        blank = Ship(ship.index, ship.unit, ship.side, ship.name, ship.design, ship.rulebook)
        blank.x, blank.y, blank.decoy = ship.x, ship.y, True
        blank.leave_play(DESTROYED)
        return blank

    def _likeness(self, ship: Ship, index: int, strong: bool) -> Ship:
        """An enemy is strong if what he has left is big, and what he has lost was small."""
        seen, level = self._battle.seen(self._side, ship), self._level(ship)
        alike = [s for s in self._contacts if s.side == ship.side and s.in_play == ship.in_play]
        unread = max(1, sum(self._level(each) < EVERYTHING for each in alike))
        strength = _SHARED_DOUBT + (1 - _SHARED_DOUBT) / unread**0.5
        strength *= STRONG if strong == ship.in_play else WEAK
        if level == EVERYTHING:
            twin = self._new_ship(index, ship.side, ship.design)
            twin.restore(ship.to_json())
        else:
            hits = ship.hits_taken if ship.in_play else 0  # a wreck's total would give its hull
            design = likely_design(seen, level, hits, strength, self._launched(ship))
            twin = self._new_ship(index, ship.side, design)
            mark_damage(twin, hits, strength)
            twin.x, twin.y, twin.course, twin.velocity = ship.x, ship.y, ship.course, ship.velocity
            twin.fate, twin.in_play, twin.warming = ship.fate, ship.in_play, ship.warming
        doubted = [each for each in alike if self._could_be_decoy(each)]
        if strength < 0 and ship in doubted[len(doubted) == len(alike) and ship.in_play :: 2]:
            twin.decoy = True
            twin.leave_play(DESTROYED)
        return twin

    def _new_ship(self, index: int, side: int, design: Design) -> Ship:
        terms, number = self._battle.terms, index - len(self._battle.ships)
        ship = Ship(index, _FIRST_UNIT + number, side, design.name, design, terms.rulebook)
        ship.points = terms.guess(design, SYSTEMS)[1]
        return ship

    def _launched(self, ship: Ship) -> Launched:
        own = [marker for marker in self._markers if marker.ship is ship]
        groups = sum(isinstance(marker, FighterGroup) for marker in own)
        return Launched(groups, sum(isinstance(marker, Missile) for marker in own))

    def _reserve(self, enemy: int, ships: list[Ship]) -> list[Ship]:
        """Enough to make up any shortfall and more, in line abreast across the table's middle."""
        terms = self._battle.terms
        fielded = victory.points_fielded([ship for ship in ships if not ship.decoy], terms)
        own = fielded[self._side]
        points = max(0, own - fielded[enemy]) + _RESERVE * own
        biggest = warship(terms.rulebook, _RESERVE_MASS)
        wanted = points / terms.guess(biggest, SYSTEMS)[1]
        count = int(wanted) + 1
        design = warship(terms.rulebook, max(10, round(_RESERVE_MASS * wanted / count)))
        reserve = [self._new_ship(len(ships) + n, enemy, design) for n in range(count)]
        spots = _clear_spots(self._battle)
        for number, ship in enumerate(reserve):
            ship.x, ship.y = spots[number % len(spots)]
            ship.leave_play(WAITING)
        return reserve

    def _incoming(
        self, seen: Battle, twin: Battle, moved: dict[int, int], strong: list[int]
    ) -> list[Incoming]:
        markers = [_put_on(twin, marker.to_json(), moved) for marker in seen.incoming]
        taken: Counter[tuple[int, str]] = Counter()
        for marker in self._markers:
            if self._level(marker.ship) == EVERYTHING:
                continue
            ship, saved = twin.ships[moved[marker.ship.index]], marker.to_json()
            if isinstance(marker, FighterGroup):
                bays = [system for system in ship.systems if system.fitting.role == BAY]
                bay = bays[taken[ship.index, BAY]]
                taken[ship.index, BAY] += 1
                bay.stock = [0]
                markers.append(_put_on(twin, saved | {"source": bay.label}, moved))
            elif not isinstance(marker, Missile):
                markers.append(_put_on(twin, saved, moved, ship=marker.ship.index))
            elif ship.missiles:
                ship.use(system := ship.missiles[0])
                kind = twin.terms.ordnance[build_of(system).marker]
                missile = kind(ship, system, 1, marker.x, marker.y)
                assert isinstance(missile, Missile)
                missile.course, missile.kills = marker.course, marker.kills
                target = saved["target"]
                missile.target = None if target is None else twin.ships[moved.get(target, target)]
                missile.turns_left -= 1
                markers += [missile] * (ship.side in strong)  # or else it is about to burn out
        return markers


def _put_on(
    battle: Battle, saved: dict[str, Any], moved: dict[int, int], ship: int | None = None
) -> Incoming:
    """A marker, with each ship that it refers to where that now is in the list."""
    places = {key: moved.get(saved[key], saved[key]) for key in ("ship", "target")}
    saved = saved | places | ({} if ship is None else {"ship": ship})
    marker = restore_incoming(battle.terms.ordnance[saved["kind"]], saved, battle.ships)
    if isinstance(marker, FighterGroup):
        marker.escorting = moved.get(marker.escorting, marker.escorting)
    return marker


def _rearm(ship: Ship, system: int) -> None:
    ship.systems[system].spent = False
    ship.recount()


def _clear_spots(battle: Battle) -> list[tuple[float, float]]:
    """Points too far apart for a mishap, those farthest from any contact first."""
    terms = battle.terms
    across, up = (max(1, int(side / _ARRIVAL_SPACING_MU)) for side in (terms.width, terms.height))
    spots = [
        (terms.width * (column + 0.5) / across, terms.height * (row + 0.5) / up)
        for column in range(across)
        for row in range(up)
    ]
    ships = [ship for ship in battle.ships if ship.in_play]

    def awkwardness(spot: tuple[float, float]) -> float:
        gaps = [length(ship.x - spot[0], ship.y - spot[1]) for ship in ships]
        return abs(min(gaps, default=0.0) - _ARRIVAL_SPACING_MU)

    return sorted(spots, key=awkwardness)
