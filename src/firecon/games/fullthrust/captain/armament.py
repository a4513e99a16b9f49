"""What each ship can do to each other, worked out once and kept until either is damaged."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from firecon.games.fullthrust.attack import FULL_BANDS
from firecon.games.fullthrust.battle.controls import sharing_among
from firecon.games.fullthrust.battle.rounds import Round, ready_rounds
from firecon.games.fullthrust.battle.salvos import PLACE_SALVOS
from firecon.games.fullthrust.battle.ship import FireModifiers, Ship
from firecon.games.fullthrust.battle.terms import Terms
from firecon.games.fullthrust.captain.doctrine import Doctrine
from firecon.games.fullthrust.captain.firepower import (
    BEST_ARC,
    UNARMED,
    Arcs,
    Envelope,
    amended_gun_envelope,
    gun_envelope,
    launcher_envelope,
    missile_envelope,
)
from firecon.games.fullthrust.captain.valuation import firepower, mean_kills

_LEAKAGE: Final = 0.2  # the least share of missiles that is expected to get through
_AS_SALVO_MISSILES: Final = 5.0  # point defence is this much worse at killing a lone missile


@mypyc_attr(acyclic=True)
class ExpectedFire:
    """One ship's mean damage to one other, with its screens and the current range bands."""

    def __init__(self, target: Ship, guns: Envelope, sixths: int) -> None:
        self.target = target
        self.revision = target.revision + target.as_aimed_at().revision
        self._guns, self._sixths = guns, sixths
        self._scale = scale = float(FULL_BANDS) / float(max(1, sixths))
        self._volleys = self._missiles = self._salvos = UNARMED
        self._volley_share = self._missile_share = self._salvo_share = 0.0
        self.reach_mu = guns.reach_mu / scale
        self.limit_mu = 1e9  # for a ship whose fire is directed by friends
        self.peak = guns.peak
        self.salvo_peak = self.salvo_range_mu = 0.0

    def add_volleys(self, volleys: Envelope, share: float) -> None:
        self._volleys, self._volley_share = volleys, share
        self.reach_mu = max(self.reach_mu, volleys.reach_mu)
        self.peak += share * volleys.peak

    def add_missiles(self, missiles: Envelope, share: float) -> None:
        self._missiles, self._missile_share = missiles, share
        self.reach_mu = max(self.reach_mu, missiles.reach_mu)
        self.peak += share * missiles.peak

    def add_salvos(self, salvos: Envelope, share: float) -> None:
        self._salvos, self._salvo_share = salvos, share
        self.salvo_peak, self.salvo_range_mu = share * salvos.peak, salvos.reach_mu

    def damage(self, range_mu: float, blur: i64, first: i64, second: i64, chance: float) -> float:
        """From all that is aimed after ships have moved."""
        if range_mu > self.limit_mu:
            return 0.0
        damage = self._guns.at(range_mu * self._scale, blur, first, second, chance)
        if self._volley_share > 0.0:
            damage += self._volley_share * self._volleys.at(range_mu, blur, first, second, chance)
        if self._missile_share > 0.0:
            damage += self._missile_share * self._missiles.at(range_mu, blur, first, second, chance)
        return damage

    def best_damage(self, range_mu: float, blur: i64) -> float:
        return self.damage(range_mu, blur, BEST_ARC, BEST_ARC, 0.0)

    def band_scale(self) -> float:
        """Its guns' range bands, against the printed ones."""
        return 1.0 / self._scale

    def salvo_damage(self, range_mu: float, arc: i64) -> float:
        """From salvos that are placed before ships move, if they find it."""
        return self._salvo_share * self._salvos.at(range_mu, 0, arc, arc, 0.0)

    def add_to(self, rows: list[Arcs], salvos: bool) -> None:
        if salvos:
            self._salvos.add_to(rows, FULL_BANDS, self._salvo_share, self.limit_mu)
            return
        self._guns.add_to(rows, self._sixths, 1.0, self.limit_mu)
        if self._volley_share > 0.0:
            self._volleys.add_to(rows, FULL_BANDS, self._volley_share, self.limit_mu)
        if self._missile_share > 0.0:
            self._missiles.add_to(rows, FULL_BANDS, self._missile_share, self.limit_mu)


class _Ordnance:
    def __init__(self, ship: Ship, own: bool, placed: bool) -> None:
        rounds: list[Round] = []
        self.thrown = 0.0  # how many missiles it puts up in a turn
        self.guards = False  # whether it has loads for fighters and missiles
        for launcher in ship.launchers:
            for ready in ready_rounds(ship, launcher)[:1]:
                rounds.append(ready)
                self.thrown += float(ready.missiles)
            self.guards = self.guards or len(ready_rounds(ship, launcher, for_ships=False)) > 0
        self.launchers = launcher_envelope(rounds, placed)
        # An enemy's missiles reach us anywhere, so they are no reason to keep away.
        self.missiles = missile_envelope(ship.missiles) if own and ship.missiles else UNARMED
        self.thrown += _AS_SALVO_MISSILES * float(len(ship.missiles)) if own else 0.0


@mypyc_attr(acyclic=True)
class ShipWeapons:
    """A ship's weapons as they stand."""

    def __init__(self, ship: Ship, stock: int, ships: int) -> None:
        self.ship = ship
        self.revision = ship.revision
        self.stock = stock
        self.power = firepower(ship)
        self.ordnance: _Ordnance | None = None
        self.fires: list[ExpectedFire | None] = [None] * ships  # by the target's index
        self._guns: list[Envelope | None] = [None] * (ship.rulebook.most_screens + 1)

    def guns(self, target: Ship, sight: FireModifiers, directed: bool) -> Envelope:
        ship, screen = self.ship, target.screen
        amended = ship.rulebook.amend_attack.in_use or ship.rulebook.fire_arcs.in_use
        if amended or sight.barred != 0 or not directed:
            able = [
                gun
                for gun in ship.guns
                if sight.allows(gun) and (directed or not gun.attack().needs_fire_control)
            ]
            return (
                amended_gun_envelope(ship, able, target) if amended else gun_envelope(able, screen)
            )
        envelope = self._guns[screen]
        if envelope is None:
            envelope = gun_envelope(ship.guns, screen)
            self._guns[screen] = envelope
        return envelope


class Armaments:
    """Every ship's, for one side. This only saves work: it holds nothing that the ships do not."""

    def __init__(self, side: int, terms: Terms, doctrine: Doctrine) -> None:
        self.side = side
        self._doctrine = doctrine
        self._placed = any(step.name == PLACE_SALVOS for step in terms.steps)
        self._kept: list[ShipWeapons | None] = [None] * len(terms.arrivals)  # by ship

    def of(self, ship: Ship) -> ShipWeapons:
        stock = _stock(ship)
        kept = self._kept[ship.index]
        if kept is None or kept.ship is not ship or kept.revision != ship.revision:
            kept = None
        if kept is None or kept.stock != stock:
            kept = ShipWeapons(ship, stock, len(self._kept))
            self._kept[ship.index] = kept
        return kept

    def guards(self, shooter: ShipWeapons) -> bool:
        return self._ordnance(shooter).guards

    def fire(self, shooter: ShipWeapons, friends: list[Ship], target: Ship) -> ExpectedFire:
        """Ask only while orders are written, when no launcher has been used."""
        ship = shooter.ship
        shared = None if ship.fire_controls else sharing_among(friends)
        if shared is not None:  # its friends direct its fire, but only so far
            sixths = FULL_BANDS + shared.best_shift(ship, target).amount
            fire = self._work_out(shooter, target, sixths, True)
            fire.limit_mu = shared.range_mu(friends)
            return fire
        kept = shooter.fires[target.index]
        revision = target.revision + target.as_aimed_at().revision
        if kept is None or kept.target is not target or kept.revision != revision:
            sight = ship.sight(target)
            sixths = sight.directed_sixths or sight.best_sixths
            kept = self._work_out(shooter, target, sixths, len(ship.fire_controls) > 0)
            shooter.fires[target.index] = kept
        return kept

    def _work_out(
        self, shooter: ShipWeapons, target: Ship, sixths: int, directed: bool
    ) -> ExpectedFire:
        ship, doctrine = shooter.ship, self._doctrine
        guns = shooter.guns(target, ship.sight(target), directed) if sixths > 0 else UNARMED
        fire = ExpectedFire(target, guns, sixths)
        if not (ship.launchers or ship.missiles):
            return fire
        own, ordnance = ship.side == self.side, self._ordnance(shooter)
        through = max(_LEAKAGE, 1.0 - mean_kills(target.defences) / max(1.0, ordnance.thrown))
        if ordnance.missiles is not UNARMED:
            fire.add_missiles(ordnance.missiles, through * doctrine.own_missiles)
        if directed and ordnance.launchers is not UNARMED:
            if self._placed:
                share = doctrine.own_salvos if own else doctrine.enemy_salvos
                fire.add_salvos(ordnance.launchers, through * share)
            else:
                share = doctrine.own_volleys if own else doctrine.enemy_volleys
                fire.add_volleys(ordnance.launchers, through * share)
        return fire

    def _ordnance(self, shooter: ShipWeapons) -> _Ordnance:
        if shooter.ordnance is None:
            ship = shooter.ship
            shooter.ordnance = _Ordnance(ship, ship.side == self.side, self._placed)
        return shooter.ordnance


def _stock(ship: Ship) -> int:
    """A number that changes whenever a load is fired or a fighter is launched."""
    stock = 0
    for launcher in ship.launchers:
        for left in ship.systems[launcher.fitting.magazine].stock:
            stock += left
    for bay in ship.bays:
        for left in bay.stock:
            stock += left << 20
    return stock
