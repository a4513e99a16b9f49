"""A fleet's orders: a manoeuvre for each squadron, and then a station in it for each ship."""

from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.captain.escape import flee, should_flee
from firecon.games.fullthrust.captain.fighters.sorties import needs_deck
from firecon.games.fullthrust.captain.helm.forecast import FleetForecast, Friend
from firecon.games.fullthrust.captain.helm.manoeuvres import Manoeuvres
from firecon.games.fullthrust.captain.helm.squadrons import Squadron, own_squadrons
from firecon.games.fullthrust.captain.helm.stations import Stations
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.table_edges import coast, stays_on
from firecon.games.fullthrust.movement.orders import HOLD, Order, WriteOrder


def steer(plot: Plot, decision: WriteOrder) -> Order:
    """The whole fleet is planned at once, and again if someone else has written other orders."""
    if not plot.view.any_enemies():
        return coast(plot.view, decision.ship)
    if not plot.orders:
        plot.orders = fleet_orders(FleetForecast(plot), 0, {})
    fleet = plot.view.fleet()
    for friend in fleet:
        if _is_ordered(friend, decision.ship) and _departs_from_plan(plot, friend):
            ordered = [own for own in fleet if _is_ordered(own, decision.ship)]
            written = {own.index: plot.view.order_of(own) or HOLD for own in ordered}
            plot.orders = fleet_orders(FleetForecast(plot), 0, written)
            break
    return plot.orders[decision.ship.index]


def _is_ordered(friend: Ship, asked: Ship) -> bool:
    """Ships are asked in order, but for those that are about to jump."""
    return friend.index < asked.index and not friend.warming


def _departs_from_plan(plot: Plot, ship: Ship) -> bool:
    order, planned = plot.view.order_of(ship) or HOLD, plot.orders[ship.index]
    return order is not planned and order.written() != planned.written()


def fleet_orders(forecast: FleetForecast, rank: int, written: dict[int, Order]) -> dict[int, Order]:
    """By each ship's index. The main body takes the manoeuvre of that `rank`, where 0 is best."""
    stations = Stations(forecast)
    for number, squadron in enumerate(own_squadrons(forecast)):
        free: list[Friend] = []
        manoeuvre: Order | None = None
        for friend in squadron.members:
            ship = friend.ship
            order = written.get(ship.index) or _required_order(forecast.plot, ship)
            if order is None:
                free.append(friend)
                continue
            stations.fix(friend, order)
            if manoeuvre is None and _binds(forecast.plot, squadron, ship, order):
                manoeuvre = order
        if free:
            _station(stations, forecast, squadron, free, manoeuvre, rank if number == 0 else 0)
    return stations.orders()


def _binds(plot: Plot, squadron: Squadron, ship: Ship, order: Order) -> bool:
    """A squadron follows its leader, and a formation waits for a carrier that is holding course."""
    if ship is squadron.leader:
        return not should_flee(plot, ship)
    return squadron.rigid and order.holds() and stays_on(plot.view, squadron.leader, HOLD)


def _station(
    stations: Stations,
    forecast: FleetForecast,
    squadron: Squadron,
    free: list[Friend],
    manoeuvre: Order | None,
    rank: int,
) -> None:
    manoeuvres = Manoeuvres(forecast, squadron)
    if manoeuvre is None:
        ranked = manoeuvres.ranked()
        manoeuvre = ranked[min(rank, len(ranked) - 1)]
    if not squadron.rigid and len(squadron.members) > 1:
        stations.gather(free, manoeuvres, manoeuvre)
        return
    for friend in free:
        if friend.ship is squadron.leader:
            stations.fix(friend, manoeuvre)
        else:
            stations.keep_station(friend, squadron, manoeuvre)


def _required_order(plot: Plot, ship: Ship) -> Order | None:
    """To jump out, or to launch or land fighters."""
    if should_flee(plot, ship):
        return flee(plot, ship)
    if ship.bays and needs_deck(plot, ship) and stays_on(plot.view, ship, HOLD):
        return HOLD
    return None
