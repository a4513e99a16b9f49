"""Fighters and missiles, put on a `Table` wherever a test wants them."""

from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from firecon.games.fullthrust.battle.fighters.sorties import ready_bays
from firecon.games.fullthrust.battle.missiles.missile import Missile
from tests.table import part, ship

FAR = (10, 10)
FAR_OPPOSITE = (190, 190)


def carrier(name, at, *systems, bays=1, **keys):
    return ship(name, at, part("fighter-bay", bays), *systems, **keys)


def group(table, owner, at, fighters=6, endurance=6, escorting=None):
    """The next group aboard a ship, already in flight."""
    bay = ready_bays(table[owner], table.battle.turn)[0]
    flight = FighterGroup(table[owner], bay, fighters, *map(float, at))
    bay.stock[0], flight.endurance = 0, endurance
    if escorting:
        flight.escorting = table[escorting].index
    table.battle.incoming.append(flight)
    return flight


def missile(table, owner, at, course=12, moves=2):
    """The next missile aboard a ship, already in flight."""
    system = table[owner].missiles[0]
    table[owner].use(system)
    flight = Missile(table[owner], system, 1, *map(float, at))
    flight.course, flight.turns_left = course, moves
    table.battle.incoming.append(flight)
    return flight


def pick(name):
    """Answer a group's move with the option of this name."""
    return lambda decision: [decision.option_names().index(name), 0, 0]


def stay(_):
    return None


def first(_):
    """Answer a choice of target with the first ship."""
    return 1


def attack_first(table):
    """Every group and missile takes the first ship that it can."""
    return table.play("find targets", answers={"fighter strike": first, "missile target": first})


def order(table, **orders):
    """Write orders, by ship's name. The rest hold their course."""

    def written(decision):
        return orders.get(decision.ship.name, "+0")

    return table.play("orders", answers={"order": written, "drone order": written})


def lines(events):
    return [f"{event['rule']} {event['text']}" for event in events]


def where(thing):
    return round(thing.x, 6), round(thing.y, 6)
