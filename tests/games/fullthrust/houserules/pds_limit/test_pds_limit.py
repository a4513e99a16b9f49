"""How many of a ship's PDS may fire at one marker (PL-1)."""

import pytest

import firecon
from firecon.core.decisions import UNUSED
from tests import oracle
from tests.formats.desk import refusal
from tests.placing import put_fighters, put_missile, put_salvo, uses
from tests.table import (
    CENTRE,
    FORWARD,
    Table,
    all_on_first,
    of_kind,
    only,
    part,
    refused,
    rulebook,
    ship,
)

RULE = "pds-limit"
SALVOS = "revised-salvos"
NEAR = (100, 102)
RACK = part("salvo-rack", arcs=FORWARD)
CONTROL = part("fire-control")
ARSENAL = (part("fighter-bay", 2), part("missile", 2), RACK, RACK, CONTROL)


def raid(*defences, friends=(), also=(), rule=RULE, **options):
    """Raider has something of everything to send at Fort."""
    return Table(
        [ship("Fort", CENTRE, *defences, hull=400), *friends],
        [ship("Raider", (100, 120), *ARSENAL, course=6)],
        rules=[rule, *also] if rule else also,
        options={f"{RULE}.{name}": value for name, value in options.items()},
    )


def first(count):
    """The first few weapons fire at the first threat."""
    return lambda decision: [0] * count + [UNUSED] * (len(decision.options) - count)


def assert_limit(table, most):
    with refused("PL-1"):
        table.defend(answer=first(most + 1))
    assert len(of_kind(table.defend([1] * most, first(most)), "defence-fired")) == most


def launch_volley(table, salvos):
    table.play("tracking", answers={"track": all_on_first})
    table.play("launch volleys", answers={"launch volleys": first(salvos)})


@pytest.mark.parametrize("put", [put_fighters, put_salvo, put_missile])
def test_pl_1_four_pds_at_a_group_a_salvo_or_a_single_missile(put):
    table = raid(part("pds", 6))
    put(table, "Raider", NEAR, "Fort")

    assert_limit(table, 4)


@pytest.mark.parametrize("put", [put_fighters, put_salvo, put_missile])
def test_pl_1_each_marker_has_its_own_four(put):
    table = raid(part("pds", 8))
    put(table, "Raider", NEAR, "Fort")
    put(table, "Raider", NEAR, "Fort")

    with refused("PL-1"):
        table.defend(answer=[[0] * 3 + [1] * 5])
    assert len(of_kind(table.defend([1] * 8, [[0, 1] * 4]), "defence-fired")) == 8


def test_pl_1_the_posts_carrier_and_escort_fire_eight_between_them():
    escort = ship("Escort", (103, 100), part("pds", 5), part("adfc", 2))
    table = raid(part("pds", 5), friends=[escort])
    group = put_fighters(table, "Raider", NEAR, "Fort")

    table.defend([4, 4, 1, 1, 4, 4, 4, 1], first(4))

    assert group.left() == 1


def test_pl_1_an_escort_is_held_to_four_however_many_adfc_it_has():
    table = raid(friends=[ship("Escort", (103, 100), part("pds", 8), part("adfc", 2))])
    put_fighters(table, "Raider", NEAR, "Fort")

    assert_limit(table, 4)


def test_pl_1_only_pds_count():
    others = part("beam", 5, class_=1), part("k-gun", 5, class_=1), part("scattergun", 5)
    table = raid(part("pds", 4), *others)
    put_fighters(table, "Raider", NEAR, "Fort")

    assert len(of_kind(table.defend([1] * 19), "defence-fired")) == 19
    assert uses(table, RULE) == 0


@pytest.mark.parametrize(
    ("salvos", "options", "most"),
    [(1, {}, 4), (2, {}, 8), (2, {"per_volley": True}, 4), (2, {"limit": 3}, 6)],
    ids=str,
)
def test_pl_1_a_volley_allows_four_for_each_salvo_in_it(salvos, options, most):
    table = raid(part("pds", 10), also=[SALVOS], **options)
    launch_volley(table, salvos)

    assert_limit(table, most)


def test_pl_1_a_volleys_salvos_still_count_in_a_copy_of_the_battle():
    table = raid(part("pds", 10), also=[SALVOS])
    launch_volley(table, 2)

    table.battle = table.battle.clone()

    assert_limit(table, 8)


def test_pl_1_pds_that_the_limit_kept_idle_may_fire_at_a_ship():
    table = raid(part("pds", 6), also=["offensive-pds"])
    table["Raider"].y = 103.0
    put_fighters(table, "Raider", NEAR, "Fort")
    table.defend([1] * 4, first(4))

    table.fire([5, 5])

    assert table["Raider"].damage == 2


@pytest.mark.parametrize(("option", "value"), [("limit", 0), ("limit", 2.5), ("per_volley", 3)])
def test_pl_1_an_option_out_of_bounds_is_refused_by_name(option, value):
    assert refusal(rulebook, [RULE], {f"{RULE}.{option}": value}).startswith(f"{RULE}.{option}")


@pytest.mark.parametrize(("pds", "lost", "times"), [(4, 0, 0), (5, 0, 1), (5, 1, 0)])
def test_pl_1_counts_a_decision_only_if_the_limit_binds(pds, lost, times):
    table = raid(part("pds", pds))
    if lost:
        table.knock_out("Fort", "PDS #1")
    table.play("orders", 0)
    table.play("place salvos")
    put_fighters(table, "Raider", NEAR, "Fort")
    put_fighters(table, "Raider", NEAR, "Fort")

    table.play("point defence", 0)

    assert uses(table, RULE) == times


def test_pl_1_the_log_says_why_pds_were_silent():
    table = raid(part("pds", 6))
    put_fighters(table, "Raider", NEAR, "Fort")

    limited = only(table.play("point defence", 0), "defence-limited")

    assert (limited["rule"], limited["text"]) == (
        "PL-1",
        "Fort may fire only 4 of its 6 PDS at Raider's group 1.",
    )


def test_pl_1_the_captain_fires_all_that_it_may_and_calls_on_its_escort():
    escort = ship("Escort", (103, 100), part("pds", 6), part("adfc"))
    table = raid(part("pds", 10), friends=[escort])
    put_fighters(table, "Raider", NEAR, "Fort")
    put_missile(table, "Raider", NEAR, "Fort")

    fired = of_kind(table.play("point defence", 0), "defence-fired")

    at_each = [shot["target"] for shot in fired if shot["ship"] == "Fort"]
    assert sorted(at_each) == ["Raider's group 1"] * 4 + ["Raider's missile #1"] * 4
    assert len(fired) == 8 + 6


def test_with_no_limit_the_captain_still_shares_its_pds_among_like_groups():
    table = raid(part("pds", 8), rule=None)
    for _ in range(2):
        put_fighters(table, "Raider", NEAR, "Fort")

    fired = of_kind(table.play("point defence", 0), "defence-fired")

    at_each = sorted(shot["target"] for shot in fired)
    assert at_each == ["Raider's group 1"] * 4 + ["Raider's group 2"] * 4


@pytest.mark.parametrize(("rule", "attacks"), [(RULE, True), (None, False)])
def test_pl_1_the_captains_fighters_dare_a_ship_with_many_pds(rule, attacks):
    table = raid(part("pds", 30), part("beam", 20, class_=2), CONTROL, rule=rule)
    table["Fort"].damage = 380
    group = put_fighters(table, "Raider", NEAR)

    table.play("find targets")

    assert (group.target is not None) == attacks


@pytest.mark.parametrize(("rule", "victim"), [(RULE, "Fort"), (None, "Barge")])
def test_pl_1_the_captains_missile_dares_a_ship_with_many_pds(rule, victim):
    barge = ship("Barge", (101, 100), part("pds", 4), hull=400)
    table = raid(part("pds", 30), friends=[barge], rule=rule)
    missile = put_missile(table, "Raider", NEAR)

    table.play("find targets")

    assert missile.target.name == victim


@pytest.mark.parametrize(("pds", "fired"), [(3, 3), (4, 4), (9, 4)])
def test_pl_1_odds_of_a_salvo_match_icepool(pds, fired):
    odds = firecon.salvo_odds(pds=pds, scatterguns=1, rules=RULE)

    oracle.assert_same_odds(odds, oracle.salvo(pds=fired, scatterguns=1))


@pytest.mark.parametrize(
    ("salvos", "options", "fired"),
    [(1, {}, 4), (2, {}, 8), (3, {}, 9), (2, {f"{RULE}.per_volley": True}, 4)],
    ids=str,
)
def test_pl_1_odds_of_a_volley_match_icepool(salvos, options, fired):
    odds = firecon.volley_odds(20, salvos=salvos, pds=9, rules=RULE, options=options)

    oracle.assert_same_odds(odds, oracle.volley(missiles=6 * salvos, pds=fired))


def test_pl_1_sampled_salvos_fit_their_exact_odds_and_not_those_without_the_rule():
    table = raid(part("pds", 6))

    def trial(seed):
        put_salvo(table, "Raider", NEAR, "Fort")
        table.play("point defence", seed)
        table.play("missile attacks", seed)
        return table["Fort"].damage

    results = oracle.sample(table, trial)

    assert oracle.fits(results, firecon.salvo_odds(pds=6, rules=RULE).distribution)
    assert not oracle.fits(results, firecon.salvo_odds(pds=6).distribution)
