"""A ship with guns, a friend that can paint for it, and some enemies."""

from tests.table import CENTRE, Table, of_kind, part, ship, target

RULE = "sensor-painting"
CONTROL = part("fire-control")
BEAM = part("beam", class_=3)


def gunship(*systems, name="Gunship", at=CENTRE, **keys):
    return ship(name, at, *(systems or [BEAM]), **keys)


def spotter(*systems, gap=10, sensors=4, name="Spotter", **keys):
    """It is `gap` MU to one side of the usual target, which is 20 MU ahead of the centre."""
    return ship(name, (100 + gap, 120), *(systems or [CONTROL]), sensors=sensors, **keys)


def painted(*friends, enemies=None, also=(), **options):
    settings = {f"{RULE}.{name}": value for name, value in options.items()}
    return Table(friends, enemies or [target(20)], rules=[RULE, *also], options=settings)


def shots(table, *order):
    """Who fires at whom, when the captain fires the ships named first."""
    waiting = list(order)

    def next_ship(decision):
        names = decision.option_names()
        return names.index(waiting.pop(0)) if waiting else 0

    events = table.play("fire", 0, {"activate": next_ship} if order else {})
    return list(dict.fromkeys((shot["ship"], shot["target"]) for shot in of_kind(events, "shot")))
