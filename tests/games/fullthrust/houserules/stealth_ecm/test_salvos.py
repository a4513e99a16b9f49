"""How far away a Fleet Book salvo takes a ship to be (SE-7)."""

import pytest

from tests.games.fullthrust.houserules.stealth_ecm.levels import levelled_duel
from tests.table import FORWARD, all_on_first, only, part, target, towards

RACK = part("salvo-rack", arcs=FORWARD)


def off_the_marker(mu, **keys):
    return target(20 + mu, **keys)


def seek(table):
    table.play("place salvos", answers={"place salvo": [[0, *towards(0, 20)]]})
    return only(table.play("find targets"), "salvo-sought")


def test_se_7_the_post_s_example_of_enhanced_stealth_and_ecm():
    sought = seek(levelled_duel([RACK], off_the_marker(2, stealth=4, ecm=4)))

    assert (sought["distance"], sought["seen_at"]) == pytest.approx((2, 2 * 6 / 4))
    assert "2.00 MU, seen as 3.00" in sought["text"]


@pytest.mark.parametrize(
    ("stealth", "ecm", "radius_mu"),
    [(3, 3, 6), (4, 3, 5), (4, 4, 4), (5, 5, 2), (3, 1, 8), (0, 0, 12)],
)
def test_se_7_the_distance_seen_decides_what_is_within_6_mu(stealth, ecm, radius_mu):
    def found_at(mu):
        return seek(levelled_duel([RACK], off_the_marker(mu, stealth=stealth, ecm=ecm)))["target"]

    assert (found_at(radius_mu), found_at(radius_mu + 0.01)) == ("Target", None)


@pytest.mark.parametrize(("plain_mu", "found"), [(4.4, "Plain"), (4.6, "Stealthy")])
def test_se_7_the_distance_seen_decides_which_ship_is_closest(plain_mu, found):
    stealthy = off_the_marker(-3, name="Stealthy", stealth=5)  # seen at 4.5 MU

    table = levelled_duel([RACK], stealthy, off_the_marker(plain_mu, name="Plain"))

    assert seek(table)["target"] == found


@pytest.mark.parametrize("fcs", [1, 5])
def test_se_7_the_launching_ship_s_fire_control_makes_no_difference(fcs):
    table = levelled_duel([RACK], off_the_marker(2, stealth=5), fcs=[fcs])

    assert seek(table)["seen_at"] == pytest.approx(3)


def test_se_7_current_levels_count():
    table = levelled_duel([RACK], off_the_marker(8))
    table.knock_out("Target", "level 3 ECM", 2)

    assert seek(table)["target"] == "Target"


def test_se_7_gives_way_to_rs_8_under_revised_salvos():
    table = levelled_duel([RACK], target(24, stealth=5), also=["revised-salvos"])
    table.play("tracking", answers={"track": all_on_first})
    table.play("launch volleys", answers={"launch volleys": all_on_first})

    assert table.play("find targets") == []
    assert only(table.play("missile attacks", [3] * 6), "volley-attacked")["needs"] == 4
