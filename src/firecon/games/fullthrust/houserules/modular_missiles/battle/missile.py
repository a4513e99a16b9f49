"""A modular missile on the table: its guidance, its disguise and its jump (MM-4 to MM-6)."""

from __future__ import annotations

from typing import ClassVar, Final

from firecon.core.decisions import Choose
from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE, length
from firecon.core.scoring import Die
from firecon.games.fullthrust.attack import Defence
from firecon.games.fullthrust.battle.ftl.jump import STAYS, Jump
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.missiles.flight import Flight, Steer, read_flight
from firecon.games.fullthrust.battle.missiles.missile import Missile
from firecon.games.fullthrust.battle.missiles.warheads import detonate
from firecon.games.fullthrust.battle.ship import WITHDRAWN, Ship, by_position
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import A_MARKER, NOBODY, System
from firecon.games.fullthrust.houserules.modular_missiles import events
from firecon.games.fullthrust.houserules.modular_missiles.battle.build import (
    RULE,
    SENTIENT,
    UNGUIDED,
    ModularBuild,
)
from firecon.games.fullthrust.houserules.modular_missiles.battle.controls import free_controls

PICK_GUIDANCE: Final = "missile guidance"
SPARE_CONTROL: Final = "steer by fire control"
STEER_MODULAR: Final = "steer modular missile"

PROGRAMMED: Final = 0
STEERED: Final = 1
COAST: Final = 0

# When it moves this turn.
AS_USUAL: Final = "as usual"
WITH_SHIPS: Final = "with the ships"
AFTER_SHIPS: Final = "after the ships"
_BY_FACE: Final = (AS_USUAL, AS_USUAL, AS_USUAL, WITH_SHIPS, WITH_SHIPS, AFTER_SHIPS)

_WITS: Final = Purpose("a semi-sentient missile")
_TIE: Final = Purpose("a missile between two ships")


class PickGuidance(Choose):
    def __init__(self, missile: ModularMissile) -> None:
        super().__init__(PICK_GUIDANCE, missile.ship.side, missile.ship.unit, 2)
        self.missile = missile

    def question(self) -> str:
        return f"How is {self.missile.name()} to find its way?"

    def option_names(self) -> list[str]:
        return ["write its whole path now", "steer it by fire control"]


class SpareControl(Choose):
    """Option 0 lets the missile coast, and the rest are `controls`."""

    def __init__(self, missile: ModularMissile, controls: list[System]) -> None:
        super().__init__(SPARE_CONTROL, missile.ship.side, missile.ship.unit, len(controls) + 1)
        self.missile = missile
        self.controls = controls

    def question(self) -> str:
        return f"Which fire control steers {self.missile.name()}, and does nothing else this turn?"

    def option_names(self) -> list[str]:
        return ["none", *[control.label for control in self.controls]]


class ModularMissile(Missile):
    kind: ClassVar[str] = "modular missile"
    saved: ClassVar[tuple[str, ...]] = (
        "course",
        "turns_left",
        "programmed",
        "adrift",
        "timing",
        "jumps",
        "disguise",
    )

    def __init__(self, ship: Ship, source: System, strength: int, x: float, y: float) -> None:
        super().__init__(ship, source, strength, x, y)
        assert isinstance(self.build, ModularBuild)
        self.parts = self.build
        self.house_rule = RULE
        self.programmed = False
        self.adrift = False  # this turn, for want of a fire control
        self.timing = AS_USUAL
        self.jumps = len(self.parts.jumps())
        self.disguise = NOBODY  # the false ship that it is passing for

    def hidden(self) -> bool:
        return self.disguise != NOBODY

    def armed(self) -> bool:
        return self.jumps > 0 or len(self.parts.payload()) > 0

    def expected_damage(self, kills: float) -> float:
        spent = 0.0
        for jump in self.parts.jumps()[self.jumps :]:
            spent += jump.mean()
        whole = super().expected_damage(kills)
        return whole * (1.0 - spent / self.build.punch()) if spent > 0 else whole

    def immune(self) -> str:
        return "MM-3" if self.parts.proof() else ""

    def defence_die(self, defence: Defence) -> Die:
        return self.parts.defence_die(defence)

    def defence_note(self) -> str:
        return f"mass {self.build.mass}"

    def written_moves(self, battle: Battle) -> list[object]:
        """They are secret, so the battle keeps them and not the marker."""
        moves: list[object] = battle.slot(RULE).setdefault(moves_key(self.ship, self.source), [])
        return moves

    def launch(self, referee: Referee[Battle]) -> None:
        if self.build.decoy:
            self._put_on_disguise(referee)
        elif not self.armed():
            self.discard(referee, "MM-5", "has no warhead left")
        if self.parts.guidance != UNGUIDED or self.gone:
            return
        if not self._controls(referee.state) or referee.ask(PickGuidance(self)) == PROGRAMMED:
            self._write_path(referee)

    def discard(self, referee: Referee[Battle], rule: str, reason: str) -> None:
        self.gone = True
        if referee.listening:
            referee.tell(
                events.Discarded(
                    rule=rule, missile=self.name(), reason=reason, seen_by=self.known_to()
                )
            )

    def _write_path(self, referee: Referee[Battle]) -> None:
        self.programmed = True
        x, y, course = self.x, self.y, self.course
        stops: list[list[float]] = []
        for move in range(self.turns_left):
            flight = referee.ask(self._steering(x, y, course, move + 1))
            self.written_moves(referee.state).append(flight.written())
            x, y, course = flight.end(x, y, course)
            stops.append([x, y])
            if not referee.state.terms.on_table(x, y):
                break
        if referee.listening and stops:
            referee.tell(
                events.PathWritten(missile=self.name(), stops=stops, seen_by=self.ship.side)
            )

    def steering(self, ship_moves: int) -> Steer:
        return self._steering(self.x, self.y, self.course, ship_moves)

    def _steering(self, x: float, y: float, course: int, ship_moves: int) -> Steer:
        decision = Steer(self, self.build, x, y, course, ship_moves)
        decision.topic = STEER_MODULAR
        return decision

    def fly(self, referee: Referee[Battle]) -> None:
        if self.gone:
            return
        referee.state.tally.rule_acted(RULE)
        if self.turns_left == 0:
            self.discard(referee, "MM-1", "has no fuel")  # an illegal design still fights
        elif self.programmed:
            self.move_as_written(referee)
        elif self.parts.guidance == UNGUIDED:
            self.adrift = not self._steered(referee)
            self.move(
                referee,
                Flight(0, 0, self.build.speed_mu) if self.adrift else referee.ask(self.steering(1)),
            )
        elif self.parts.guidance != SENTIENT or self._roll_timing(referee) == AS_USUAL:
            super().fly(referee)

    def move_as_written(self, referee: Referee[Battle]) -> None:
        self.move(referee, read_flight(self.written_moves(referee.state).pop(0)))

    def _controls(self, battle: Battle) -> list[System]:
        """Those that could steer it. FT-FTL-1: a ship that is about to jump makes no attack."""
        return free_controls(self.ship) if self.ship.in_play and battle.armed(self.ship) else []

    def _steered(self, referee: Referee[Battle]) -> bool:
        controls = self._controls(referee.state)
        option = referee.ask(SpareControl(self, controls)) if controls else COAST
        if option != COAST:
            controls[option - 1].serves = A_MARKER
        if referee.listening:
            control = None if option == COAST else controls[option - 1].label
            referee.tell(
                events.Steered(missile=self.name(), control=control, seen_by=self.known_to())
            )
        return option != COAST

    def _roll_timing(self, referee: Referee[Battle]) -> str:
        face = referee.hand(_WITS, self.ship.unit, self.source.code).roll()
        self.timing = _BY_FACE[face - 1]
        if referee.listening:
            referee.tell(
                events.Timed(
                    missile=self.name(), timing=self.timing, dice=(face,), seen_by=self.known_to()
                )
            )
        return self.timing

    def move(self, referee: Referee[Battle], flight: Flight) -> None:
        super().move(referee, flight)
        self.timing = AS_USUAL
        if self.hidden() and not self.gone:
            self._place_disguise(referee)

    def false_ship(self, battle: Battle) -> Ship:
        return battle.ships[battle.terms.decoys[self.ship.index, self.source.index]]

    def _put_on_disguise(self, referee: Referee[Battle]) -> None:
        false_ship = self.false_ship(referee.state)
        false_ship.enter_play()
        self.disguise = false_ship.index
        if referee.listening:
            referee.tell(
                events.Disguised(missile=self.name(), ship=false_ship.name, seen_by=self.known_to())
            )
        self._place_disguise(referee)

    def _place_disguise(self, referee: Referee[Battle]) -> None:
        false_ship = self.false_ship(referee.state)
        false_ship.x, false_ship.y = self.x, self.y
        # It has made its move, and the ships are yet to make theirs: the enemy sees it at rest.
        false_ship.course, false_ship.velocity = self.course, 0
        self.check_disguise(referee)

    def check_disguise(self, referee: Referee[Battle]) -> None:
        """MM-6: an attack removes it, and an enemy ship that is near enough sees what it is."""
        if not self.hidden() or self.gone:
            return
        battle = referee.state
        false_ship = self.false_ship(battle)
        enemies = [ship for ship in battle.in_play() if ship.side != self.ship.side]
        seers = self._nearest(enemies)
        if not false_ship.in_play:
            self.discard(referee, "MM-6", f"was attacked as {false_ship.name}")
        elif seers and false_ship.range_to(seers[0]) <= self.parts.reveal_mu + TOLERANCE:
            self._reveal(referee, seers[0])

    def _reveal(self, referee: Referee[Battle], seer: Ship) -> None:
        false_ship = self.false_ship(referee.state)
        self.leave(referee.state.ships)
        if referee.listening:
            referee.tell(
                events.Revealed(
                    missile=self.name(),
                    disguise=false_ship.name,
                    ship=seer.name,
                    range_mu=false_ship.range_to(seer),
                )
            )
        if not self.armed():
            self.discard(referee, "MM-6", "has no other warhead")

    def leave(self, ships: list[Ship]) -> None:
        if self.hidden():
            ships[self.disguise].leave_play(WITHDRAWN)
            self.disguise = NOBODY

    def seek(self, referee: Referee[Battle]) -> None:
        if self.adrift or not self.armed():
            self.announce_target(referee)
        elif self.programmed:
            self._seek_blindly(referee)
        else:
            super().seek(referee)
        target = self.target
        if target is not None and self.hidden():
            self._reveal(referee, target)

    def _seek_blindly(self, referee: Referee[Battle]) -> None:
        """MM-4: the nearest ship, friend or foe. Dice settle a tie, as they do for a salvo."""
        battle: Battle = referee.state
        ships = [ship for ship in battle.ships if ship.in_play and ship.index != self.disguise]
        nearest = self._nearest(self.in_reach(by_position(ships) if battle.terms.bogeys else ships))
        hand = referee.hand(_TIE, self.ship.unit, self.source.code)
        tied = tuple([ship.name for ship in nearest])
        while len(nearest) > 1:
            faces = [hand.roll() for _ in nearest]
            nearest = [ship for n, ship in enumerate(nearest) if faces[n] == max(faces)]
        if referee.listening and len(tied) > 1:
            referee.tell(events.Torn(missile=self.name(), ships=tied, dice=tuple(hand.faces)))
        self.target = nearest[0] if nearest else None
        self.announce_target(referee)

    def _nearest(self, ships: list[Ship]) -> list[Ship]:
        ranges = [length(ship.x - self.x, ship.y - self.y) for ship in ships]
        least = min(ranges) if ships else 0.0
        return [ship for n, ship in enumerate(ships) if ranges[n] <= least + TOLERANCE]

    def attack(self, referee: Referee[Battle], target: Ship) -> None:
        if self.left() == 0:
            return
        detonate(referee, self, tuple(self.parts.payload()), target)
        self.gone = True
        for number in range(self.jumps):
            jump = self.jump(referee, self.name(), number)
            if jump.exit(jump.ships_near()) != STAYS:
                break

    def jump(self, referee: Referee[Battle], name: str, number: int) -> Jump:
        return Jump(referee, name, self.ship, self.source.code + number, self.x, self.y)


def modular_among(markers: list[Incoming]) -> list[ModularMissile]:
    return [marker for marker in markers if isinstance(marker, ModularMissile)]


def moves_key(ship: Ship, missile: System) -> str:
    return f"moves {ship.index} {missile.index}"


def conceal_paths(battle: Battle, side: int) -> None:
    """MM-4: a side knows neither an enemy's written path, nor whether it has one."""
    own = [moves_key(s, system) for s in battle.ships if s.side == side for system in s.systems]
    slot = battle.slot(RULE)
    for key in list(slot):
        if key.startswith("moves ") and key not in own:
            del slot[key]
    for missile in modular_among(battle.incoming):
        if missile.ship.side != side:
            missile.programmed = False


def write_late_moves(referee: Referee[Battle]) -> None:
    """MM-4: after step 4, for the missiles that move as ships do."""
    battle = referee.state
    for missile in modular_among(battle.incoming):
        if missile.timing == WITH_SHIPS:
            missile.written_moves(battle).append(referee.ask(missile.steering(1)).written())


def make_late_moves(referee: Referee[Battle]) -> None:
    battle = referee.state
    missiles = modular_among(battle.incoming)
    for missile in missiles:
        if missile.timing == WITH_SHIPS:
            missile.move_as_written(referee)
    for missile in missiles:
        if missile.timing == AFTER_SHIPS:
            missile.move(referee, referee.ask(missile.steering(0)))
    check_disguises(referee)


def check_disguises(referee: Referee[Battle]) -> None:
    """MM-6: after ships have moved, and again after they have fired."""
    missiles = modular_among(referee.state.incoming)
    for missile in missiles:
        missile.check_disguise(referee)
    if missiles:
        referee.state.clear_markers()
