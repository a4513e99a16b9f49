"""When fighters launch and land, and whether they strike, intercept or escort."""

from firecon.core.decisions import Placement
from firecon.games.fullthrust.attack import OUT_OF_RANGE
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from firecon.games.fullthrust.battle.fighters.sorties import FLY, MoveGroup, ready_bays
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import NOBODY
from firecon.games.fullthrust.captain.fighters.dogfights import DogfightProspect
from firecon.games.fullthrust.captain.fighters.escorts import (
    most_at_stake,
    ship_to_screen,
)
from firecon.games.fullthrust.captain.fighters.stations import station, towards
from firecon.games.fullthrust.captain.fighters.strikes import Attacker, Strike, strike_for
from firecon.games.fullthrust.captain.fighters.wing import Wing, foes_of, own_wing
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.spots import Spot, likely_spots


def needs_deck(plot: Plot, ship: Ship) -> bool:
    """Whether a ship should hold its course, to launch or to land a group."""
    if not ship.bays:
        return False
    return len(ready_bays(ship, plot.turn)) > 0 or any(
        isinstance(group, FighterGroup)
        and group.ship is ship
        and _should_land(plot, group)
        and group.distance_to(ship.x, ship.y) <= group.tables.move_mu
        for group in plot.view.incoming()
    )


def _should_land(plot: Plot, group: FighterGroup) -> bool:
    in_time = float(plot.view.turns_left()) >= plot.doctrine.rearming_turns
    return group.endurance == 0 and in_time and group.ship.in_play and group.source.works()


def move_group(plot: Plot, decision: MoveGroup) -> Placement | None:
    """Do what pays best this turn. Failing that, gather by the best target or guard the fleet."""
    group = decision.group
    if _should_land(plot, group):
        return decision.land() if decision.can_land else _escort(plot, decision, group.ship)
    wing, predictions = own_wing(plot, group), plot.predictions()
    second_mu: float = group.tables.second_move_mu
    strikes = [Strike(wing.quarries[n], p.x, p.y) for n, p in enumerate(predictions)]
    slack_mu = plot.doctrine.strike_slack_mu
    spare: list[Attacker] = []
    for other in wing.groups:
        flight_mu: float = decision.reach_mu if other is group else 0.0
        if other in decision.yet_to_move:
            flight_mu = other.tables.move_mu
        if other.endurance > 0 and (flight_mu > 0.0 or not other.in_contact(plot.view.incoming())):
            spare.append(Attacker(wing, other, max(0.0, flight_mu - slack_mu), second_mu))
    strike, most = strike_for(group, strikes, spare)

    # Any other would fly off, or be carried off by the ship that it escorts.
    still = [f for f in foes_of(plot) if f.escorting == NOBODY and f not in decision.yet_to_move]
    foe, value = _foe_to_catch(plot, decision, wing, still, 1)
    if foe is not None and value > most:
        return Placement(FLY, foe.x, foe.y)

    quarry = wing.best if strike is None else strike.quarry
    if quarry is not None and group.endurance > 0:
        return station(plot, decision, likely_spots(predictions[wing.quarries.index(quarry)]))
    fleet = plot.view.fleet()
    return _escort(plot, decision, most_at_stake(plot, fleet)) if fleet else None


def move_again(plot: Plot, decision: MoveGroup) -> Placement | None:
    """Spend endurance to reach a ship, catch enemy fighters or screen a friend, if that pays."""
    group, markers = decision.group, plot.view.incoming()
    wing = own_wing(plot, group)
    strikes = [Strike(quarry, quarry.ship.x, quarry.ship.y) for quarry in wing.quarries]
    spare = [
        Attacker(
            wing, g, 0.0, decision.reach_mu if g is group or g in decision.yet_to_move else 0.0
        )
        for g in wing.groups
        if g.endurance > 0 and not g.in_contact(markers)
    ]
    strike, most = strike_for(group, strikes, spare)

    screened, saved = ship_to_screen(plot, decision, wing)
    foe, value = _foe_to_catch(plot, decision, wing, foes_of(plot), 2)
    if foe is not None and value > max(most, saved):
        return Placement(FLY, foe.x, foe.y)
    if screened is not None and saved > most:
        return _escort(plot, decision, screened)
    if strike is None or group.band_on(strike.quarry.ship) != OUT_OF_RANGE:
        return None
    return station(plot, decision, [Spot(strike.x, strike.y, 1.0)])


def _foe_to_catch(
    plot: Plot, decision: MoveGroup, wing: Wing, foes: list[FighterGroup], cost: int
) -> tuple[FighterGroup | None, float]:
    choice: FighterGroup | None = None
    most = 0.0
    near = [foe for foe in foes if decision.reaches(foe.x, foe.y)]
    if near:
        prospect = DogfightProspect(plot, decision, wing, cost)
        for foe in near:
            value = prospect.value(foe)
            if value > most:
                choice, most = foe, value
    return choice, most


def _escort(plot: Plot, decision: MoveGroup, ship: Ship) -> Placement | None:
    if decision.group.escorting == ship.index:
        return None
    if ship in decision.ships:
        return decision.escort(ship)
    x, y = plot.destination_of(ship)
    x, y = towards(decision, x, y)
    return Placement(FLY, x, y)
