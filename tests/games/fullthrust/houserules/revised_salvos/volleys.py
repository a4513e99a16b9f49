"""Setting up and launching volleys."""

from tests.table import FORWARD, all_on_first, duel, only, part

RULE = "revised-salvos"
LAUNCHER = part("salvo-launcher", arcs=FORWARD)
RACK = part("salvo-rack", arcs=FORWARD)
# The numbers that RS-11's tests are worked with. The defaults follow docs/findings.md instead.
STARTING_VALUES = {
    "beam_dice": 3,
    "light_beam_dice": 2,
    "mini_beam_dice": 1,
    "nova_penalty": 1,
    "hyperspace_percent": 50,
    "interceptor_needs": 2,
}


def settings(**options):
    return {f"{RULE}.{name}": value for name, value in (STARTING_VALUES | options).items()}


def missile_duel(weapons, *enemies, controls=1, also=(), **options):
    """A duel under the rule, with its options as keywords, and `also` some other rules."""
    rules = [RULE, *also]
    return duel(weapons, *enemies, controls=controls, rules=rules, options=settings(**options))


def straight_in(_decision):
    """The approach that spends all unused range on terminal attack points."""
    return 0


def track(table, answer=all_on_first):
    return table.play("tracking", answers={"track": answer})


def launch(table, answer=all_on_first, approach=straight_in):
    return table.play("launch volleys", answers={"launch volleys": answer, "approach": approach})


def track_and_launch(table, answer=all_on_first, approach=straight_in):
    track(table)
    return launch(table, answer, approach)


def assert_hits_on(table, needs):
    """The six 1d6 missiles in flight roll 1 to 6, and just those of `needs` or more hit Target."""
    faces = range(1, 7)
    hits = sum(face >= needs for face in faces)

    attack = only(table.play("missile attacks", [*faces, *[1] * hits]), "volley-attacked")

    assert (attack["needs"], attack["hits"], table["Target"].damage) == (needs, hits, hits)
    return attack
