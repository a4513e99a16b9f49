"""Where a side expects every ship to be, and what each could then do to the others."""

from firecon.core.geometry import length
from firecon.games.fullthrust.attack import FULL_BANDS
from firecon.games.fullthrust.battle.controls import sharing_among
from firecon.games.fullthrust.battle.fighters.group import groups_among
from firecon.games.fullthrust.battle.rounds import ready_rounds
from firecon.games.fullthrust.battle.ship import FireModifiers, Ship
from firecon.games.fullthrust.battle.state import View
from firecon.games.fullthrust.design.fitting import FIRE_CONTROL
from league.former.fullthrust.doctrine import Doctrine
from league.former.fullthrust.firepower import (
    STEP_MU,
    UNARMED,
    Envelope,
    amended_gun_envelope,
    bearing_of,
    gun_envelope,
    ordnance_envelope,
)
from league.former.fullthrust.predictions import Prediction, centre_of
from league.former.fullthrust.valuation import Prize, firepower_enabled, mean_kills


class Contact(Prediction):
    """A ship, where it is expected to go, and what it is armed with."""

    def __init__(
        self,
        ship: Ship,
        friends: list[Ship],
        view: View,
        doctrine: Doctrine,
        towards: tuple[float, float],
    ) -> None:
        super().__init__(ship, view.terms, towards)
        self.prize = Prize(ship, view.terms, doctrine, firepower_enabled(ship, friends))
        # How it would fire under a friend's fire control, if it has none of its own.
        self.shared = None if ship.fire_controls else sharing_among(friends)
        self.shared_mu = 0.0 if self.shared is None else self.shared.range_mu(friends)
        self.directed = len(ship.fire_controls) > 0 or self.shared is not None
        self.kills = mean_kills(ship.defences)
        self._guns: list[Envelope | None] = [None] * (ship.rulebook.most_screens + 1)

        # An enemy's fighters and missiles reach us anywhere, so they are no reason to keep away.
        own = ship.side == view.side
        fighters = _fighters_of(ship, view) if own else 0
        launchers = ship.launchers if self.directed else []
        self.missiles = ordnance_envelope(ship, launchers, own, fighters)
        # Point defence is several times worse at killing a single missile.
        self.missiles_a_turn = float(fighters + (5 * len(ship.missiles) if own else 0))
        self.guard_mu = 0.0  # how far its launchers reach at fighters and missiles
        for launcher in launchers:
            thrown = launcher.fitting.launcher
            self.missiles_a_turn += 0.0 if thrown is None else float(thrown.missiles)
            for ready in ready_rounds(ship, launcher, for_ships=False):
                self.guard_mu = max(self.guard_mu, ready.load.range_mu)
        self.shy = self.missiles is UNARMED and _down_to_pds(ship, self.directed)

        # For an enemy: the two best shots that it expects to have at our ships.
        self.best_shot = 0.0
        self.best_victim: Ship | None = None
        self.second_shot = 0.0

    def guns(self, target: Ship, sight: FireModifiers) -> Envelope:
        ship, screen = self.ship, target.screen
        amended = ship.rulebook.amend_attack.in_use or ship.rulebook.fire_arcs.in_use
        if amended or len(sight.bars) > 0 or not self.directed:
            able = [
                g
                for g in ship.guns
                if sight.allows(g) and (self.directed or not g.attack().needs_fire_control)
            ]
            return (
                amended_gun_envelope(ship, able, target) if amended else gun_envelope(able, screen)
            )
        envelope = self._guns[screen]
        if envelope is None:
            envelope = gun_envelope(ship.guns, screen)
            self._guns[screen] = envelope
        return envelope


def _down_to_pds(ship: Ship, directed: bool) -> bool:
    """PDS that can fire at ships are a reason to close only for a warship built round them."""
    if not ship.fires_unaided:
        return False
    for gun in ship.guns:
        pds = gun.fitting.defence is not None and gun.defence().pds
        if not pds and (directed or not gun.attack().needs_fire_control):
            return False
    return ship.design.civilian or any(
        fitting.role == FIRE_CONTROL for fitting in ship.design.fittings
    )


def _fighters_of(ship: Ship, view: View) -> int:
    """Those that can still fight, aboard or in flight."""
    if not ship.bays:
        return 0
    last_turn = view.terms.turns
    aboard = sum([sum(bay.stock) for bay in ship.bays if bay.ready_on <= last_turn])
    groups = groups_among(view.incoming())
    return aboard + sum([g.left() for g in groups if g.ship is ship and g.endurance > 0])


class ExpectedFire:
    """One ship's weapons against one other, with its screens and the current range bands."""

    def __init__(self, shooter: Contact, target: Contact, missile_weight: float) -> None:
        sight = shooter.ship.sight(target.ship)
        sixths = sight.directed_sixths or sight.best_sixths
        if shooter.shared is not None:
            sixths = FULL_BANDS + shooter.shared.best_shift(shooter.ship, target.ship).amount
        self._guns = shooter.guns(target.ship, sight) if sixths > 0 else UNARMED
        self._steps_per_mu = float(FULL_BANDS) / (STEP_MU * float(max(1, sixths)))
        self._missiles = shooter.missiles
        surviving = max(0.2, 1.0 - target.kills / max(1.0, shooter.missiles_a_turn))
        self._missile_weight = missile_weight * surviving
        self._to_kill = target.prize.to_kill
        self._per_point = target.prize.per_point
        self.reach_mu = max(
            float(self._guns.steps) / self._steps_per_mu, float(self._missiles.steps) * STEP_MU
        )

    def value(self, range_mu: float, dx: float, dy: float, hx: float, hy: float) -> float:
        """In points, when the target lies at (dx, dy) and the shooter heads along (hx, hy)."""
        if range_mu >= self.reach_mu:
            return 0.0
        bearing = bearing_of((dx * hx + dy * hy) / (range_mu + 1e-6), dx * hy > dy * hx)
        damage = self._guns.at(range_mu * self._steps_per_mu, bearing)
        if self._missiles is not UNARMED:
            damage += self._missile_weight * self._missiles.at(range_mu / STEP_MU, bearing)
        return self._points(damage)

    def value_at_best(self, range_mu: float) -> float:
        if range_mu >= self.reach_mu:
            return 0.0
        damage = self._guns.at_best(range_mu * self._steps_per_mu)
        if self._missiles is not UNARMED:
            damage += self._missile_weight * self._missiles.at_best(range_mu / STEP_MU)
        return self._points(damage)

    def _points(self, damage: float) -> float:
        """Damage beyond a kill still makes the kill surer, and may be turned on another ship."""
        if damage > self._to_kill:
            damage = self._to_kill + 0.2 * (damage - self._to_kill)
        return damage * self._per_point


class Pairing:
    """One of our ships and one enemy."""

    def __init__(self, own: Contact, enemy: Contact, doctrine: Doctrine) -> None:
        self.enemy = enemy
        self.given = ExpectedFire(own, enemy, 1.0)
        self.taken = ExpectedFire(enemy, own, doctrine.enemy_missiles)
        # The helm keeps a ship with no reach out of the action, and any other with the fleet.
        if own.shy:
            self.given.reach_mu = 0.0
        if own.shared is not None:  # its friends keep with it, and direct its fire only so far
            self.given.reach_mu = min(self.given.reach_mu, own.shared_mu)
        self.given.reach_mu = max(self.given.reach_mu, own.guard_mu)


class FleetForecast:
    """Made while orders are written, from positions and record sheets alone."""

    def __init__(self, view: View, doctrine: Doctrine) -> None:
        fleet, enemies, terms = view.fleet(), view.enemies(), view.terms
        ours, theirs = centre_of(fleet, terms, 1.0), centre_of(enemies, terms, 1.0)
        self.fleet = [Contact(s, fleet, view, doctrine, theirs) for s in fleet]
        self.enemies = [Contact(s, enemies, view, doctrine, ours) for s in enemies]
        self.duels = {own.ship.index: self._duels(own, doctrine) for own in self.fleet}

        weight = self.next_x = self.next_y = 0.0
        for own in self.fleet:
            mass = float(own.ship.design.mass)
            weight += mass
            self.next_x += mass * own.next_x
            self.next_y += mass * own.next_y
        self.next_x /= weight
        self.next_y /= weight

    def own(self, ship: Ship) -> Contact:
        return next(own for own in self.fleet if own.ship is ship)

    def _duels(self, own: Contact, doctrine: Doctrine) -> list[Pairing]:
        duels = [Pairing(own, enemy, doctrine) for enemy in self.enemies]
        for duel in duels:
            enemy = duel.enemy
            dx, dy = own.x - enemy.x, own.y - enemy.y
            shot = duel.taken.value(length(dx, dy), dx, dy, enemy.heading_x, enemy.heading_y)
            if shot > enemy.best_shot:
                enemy.second_shot, enemy.best_shot = enemy.best_shot, shot
                enemy.best_victim = own.ship
            else:
                enemy.second_shot = max(enemy.second_shot, shot)
        return duels
