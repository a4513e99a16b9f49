"""Setting up fights between ships with levels."""

from tests.table import duel, part

RULE = "stealth-ecm"


def fire_control(level):
    return part("fire-control", level=level)


def levelled_duel(weapons, *enemies, fcs=(3,), also=()):
    """A duel under the rule, in which Shooter has one fire control of each level in `fcs`."""
    systems = [*weapons, *map(fire_control, fcs)]
    return duel(systems, *enemies, controls=0, rules=[RULE, *also])


def levels_of(ship):
    """A ship's working stealth and ECM."""
    return ship.working_stages("stealth"), ship.working_stages("ecm")


def uses(table):
    return table.battle.tally.rule_uses.get(RULE, 0)
