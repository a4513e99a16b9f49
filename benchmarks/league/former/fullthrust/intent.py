"""What a whole fleet is trying to do this turn: at whom, at what range and how fast."""

from typing import Final

from firecon.core.geometry import length
from firecon.games.fullthrust.battle.missiles.launching import missiles_among
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import View
from firecon.games.fullthrust.movement.orders import Order
from league.former.fullthrust.doctrine import Doctrine
from league.former.fullthrust.firepower import UNARMED
from league.former.fullthrust.forecast import Contact, ExpectedFire, FleetForecast, Pairing

FAR_AWAY_MU: Final = 120.0

# Ships would gain by crowding on to one spot, but miniatures cannot.
_BASE_MU: Final = 1.5
_STEP_MU: Final = 6.0
_FASTEST: Final = 16.0
_UNTOUCHABLE: Final = 0.01
_OUTGUNNED: Final = 0.1  # a range is one to hurry through if it costs this share of our guns


class Intent:
    def __init__(self, forecast: FleetForecast, doctrine: Doctrine, view: View) -> None:
        self.gap_mu = max([_BASE_MU] + [_blast_mu(enemy.ship) for enemy in forecast.enemies])
        # Only a missile on its last move can be outrun.
        enemy = [m for m in missiles_among(view.incoming()) if m.ship.side != view.side]
        self.missiles = [missile for missile in enemy if missile.turns_left == 1]

        flagship = _flagship(forecast.fleet)
        self.flagship = flagship.ship
        self.flagship_order: Order | None = None  # the helm works this out once
        self.focus = _focus(forecast.duels[flagship.ship.index], flagship)
        focus = forecast.enemies[self.focus]
        self._given = [forecast.duels[own.ship.index][self.focus].given for own in forecast.fleet]
        self._taken = [duel.taken for duel in forecast.duels[flagship.ship.index]]
        self._firepower = _total(self._given, 0.0)

        self.pressing = 2 * view.turn() > view.terms.turns and not _ahead(view)
        self.range_mu = self._best_range(doctrine)
        now = length(focus.x - flagship.x, focus.y - flagship.y)
        self.hurrying = self.pressing or self._outgunned_between(self.range_mu, now)
        # Arrive with most of the battle left, supposing that the enemy comes halfway.
        turns = float(view.turns_left()) / 3.0 + 1.0
        self.speed = max(doctrine.cruise, min(_FASTEST, abs(now - self.range_mu) / (2.0 * turns)))

    def _best_range(self, doctrine: Doctrine) -> float:
        best_range, best = FAR_AWAY_MU, -1e18
        least_fire = doctrine.pressing_fire if self.pressing else doctrine.least_fire
        range_mu = _STEP_MU / 2
        while range_mu < FAR_AWAY_MU:
            ours = _total(self._given, range_mu)
            if ours <= least_fire * self._firepower:
                break
            balance = ours - doctrine.range_caution * _total(self._taken, range_mu)
            if balance >= best:
                best_range, best = range_mu, balance
            range_mu += _STEP_MU
        return best_range

    def _outgunned_between(self, wanted: float, now: float) -> bool:
        """Whether the enemy has much the better of some range that we must close through."""
        bad = min(0.0, self._balance(wanted)) - _OUTGUNNED * self._firepower
        range_mu = wanted + _STEP_MU
        while range_mu < min(now + _STEP_MU, FAR_AWAY_MU):
            if self._balance(range_mu) < bad:
                return True
            range_mu += _STEP_MU
        return False

    def _balance(self, range_mu: float) -> float:
        return _total(self._given, range_mu) - _total(self._taken, range_mu)


def _ahead(view: View) -> bool:
    lead, weights = 0.0, view.loss_weights()
    for ship in view.casualties():
        lost = float(ship.points * ship.damage) / float(ship.design.hull)
        lead += -lost if ship.side == view.side else lost * weights[ship.side]
    return lead > 0.0


def _blast_mu(enemy: Ship) -> float:
    """How far apart two ships must be for one of its salvos to miss one of them."""
    widest = 0.0
    for launcher in enemy.launchers:
        magazine = enemy.systems[launcher.fitting.magazine]
        for line, load in enumerate(magazine.fitting.loads):
            if magazine.stock[line] > 0:
                widest = max(widest, load.warhead.radius_mu + 0.1)
    return widest


def _flagship(fleet: list[Contact]) -> Contact:
    """The biggest ship that can still steer and fight. A carrier keeps a range of its own."""
    able = [own for own in fleet if own.ship.thrust > 1] or fleet
    able = [own for own in able if _fights(own)] or able
    able = [own for own in able if not own.ship.design.carrier] or able
    masses = [own.ship.design.mass for own in able]
    return able[masses.index(max(masses))]


def _fights(own: Contact) -> bool:
    ship = own.ship
    if not own.directed:
        return own.missiles is not UNARMED
    warship = not ship.design.civilian
    return warship and (
        own.missiles is not UNARMED or any(g.attack().needs_fire_control for g in ship.guns)
    )


def _focus(duels: list[Pairing], flagship: Contact) -> int:
    """The enemy that the fleet steers by: rewarding, near, and one that the flagship can harm."""
    focus, most = 0, -1.0
    for place, duel in enumerate(duels):
        enemy = duel.enemy
        distance = length(enemy.x - flagship.x, enemy.y - flagship.y)
        appeal = enemy.prize.gain(enemy.prize.to_kill) / (distance + 12.0)
        appeal *= 1.0 if duel.given.reach_mu > 0.0 else _UNTOUCHABLE
        if appeal > most:
            focus, most = place, appeal
    return focus


def _total(fires: list[ExpectedFire], range_mu: float) -> float:
    total = 0.0
    for fire in fires:
        total += fire.value_at_best(range_mu)
    return total
