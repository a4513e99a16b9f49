"""Archer, in the centre on course 12, launches missiles for the tests to follow."""

from tests.table import CENTRE, Table, all_on_first, nothing, part, ship

RULE = "modular-missiles"
STEER = "steer modular missile"
FULL_MOVE = [0, 0, 18]

# The fuel that gives an otherwise normal missile, with two warheads, each mass.
_TANKS = {3: 2, 4: 4, 5: 6}


def missile(*warheads, count=1, **keys):
    return part("missile", count, warheads=list(warheads or ["normal"]), **keys)


def of_mass(mass, count=1):
    """It does 4d6."""
    if mass == 2:
        return missile("normal", "normal", guidance="none", count=count)
    return missile("normal", "normal", fuel=_TANKS[mass], count=count)


def firing_range(systems, *enemies, friends=(), rules=(), options=None, **plan):
    archer = ship("Archer", CENTRE, *systems)
    return Table([archer, *friends], enemies, rules=[RULE, *rules], options=options, **plan)


def fly(table, move=FULL_MOVE, dice=(), launch=all_on_first, **answers):
    """Play step 4. Every missile is launched, and makes the same move."""
    usual = {"launch missiles": launch, STEER: lambda _: move, "steer missile": lambda _: move}
    named = {topic.replace("_", " "): answer for topic, answer in answers.items()}
    return table.play("missiles", dice, usual | named)


def hold_fire(table):
    return fly(table, launch=nothing)


def seek(table, dice=()):
    """Play step 6. Every missile that may choose takes the first ship on offer."""
    return table.play("find targets", dice, {"missile target": lambda _: 1})


def closing(systems, *enemies, **more):
    """The missiles have flown 18 MU up the table, and found a target if there is one."""
    table = firing_range([*systems, part("fire-control", 2)], *enemies, **more)
    fly(table, missile_guidance=lambda _: 1, steer_by_fire_control=lambda _: 1)
    seek(table)
    return table


def next_turn(table):
    """Clear up, as steps 8 and after would if nothing were attacking."""
    table.play("missile attacks")
    table.play("end")


def in_flight(table):
    return [marker for marker in table.battle.incoming if "missile" in marker.kind]


def topics(table):
    return [decision.topic for decision in table.asked]


def told_to(side, events):
    return [event["text"] for event in events if event["seen_by"] in (None, side)]
