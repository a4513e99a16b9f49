"""A fleet's orders: a manoeuvre for each squadron, and then a station in it for each ship."""

from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.captain.escape import flee, should_flee
from firecon.games.fullthrust.captain.fighters.sorties import needs_deck
from firecon.games.fullthrust.captain.helm.forecast import FleetForecast
from firecon.games.fullthrust.captain.helm.manoeuvres import Manoeuvres
from firecon.games.fullthrust.captain.helm.squadrons import Squadron, own_squadrons
from firecon.games.fullthrust.captain.helm.stations import Stations
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.table_edges import coast, stays_on
from firecon.games.fullthrust.movement.orders import HOLD, Order, WriteOrder


def steer(plot: Plot, decision: WriteOrder) -> Order:
    if not plot.view.any_enemies():
        return coast(plot.view, decision.ship)
    if not plot.orders:
        plot.orders = fleet_orders(FleetForecast(plot), 0)
    return plot.orders[decision.ship.index]


def fleet_orders(forecast: FleetForecast, rank: int) -> dict[int, Order]:
    """By each ship's index. The main body takes the manoeuvre of that `rank`, where 0 is best."""
    stations = Stations(forecast)
    for number, squadron in enumerate(own_squadrons(forecast)):
        _station(stations, forecast, squadron, rank if number == 0 else 0)
    return stations.orders()


def _station(stations: Stations, forecast: FleetForecast, squadron: Squadron, rank: int) -> None:
    members, led_by = [], None
    for friend in squadron.members:
        order = _required_order(forecast.plot, friend.ship)
        if order is None:
            members.append(friend)
        else:
            stations.fix(friend, order)
            led_by = order if friend.ship is squadron.leader and order.holds() else led_by
    if not members:
        return
    manoeuvres = Manoeuvres(forecast, squadron)
    if led_by is None:
        ranked = manoeuvres.ranked()
        led_by = ranked[min(rank, len(ranked) - 1)]
    if squadron.rigid or len(squadron.members) == 1:
        for friend in members:
            if friend.ship is squadron.leader:
                stations.fix(friend, led_by)
            else:
                stations.keep_station(friend, squadron, led_by)
    else:
        stations.gather(members, manoeuvres, led_by)


def _required_order(plot: Plot, ship: Ship) -> Order | None:
    """To jump out, or to launch or land fighters."""
    if should_flee(plot, ship):
        return flee(plot, ship)
    if ship.bays and needs_deck(plot, ship) and stays_on(plot.view, ship, HOLD):
        return HOLD
    return None
