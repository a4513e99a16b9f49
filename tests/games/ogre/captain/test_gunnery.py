"""How the computer captain picks its targets."""

import pytest

from tests.games.ogre.board import RIV, unit
from tests.games.ogre.gunnery import ALL_LAND, HERE, THERE, Pinned, hovercraft, ship, submarine
from tests.table import of_kind


def attacks(first, second, **plan):
    events = Pinned(first, second, **plan).play("fire 1", 1)
    return [event for event in of_kind(events, "attacked") if not event["glancing"]]


def both_ways(gunner, foes):
    """The first target, which must not depend on the order in which they are listed."""
    (target,) = {attacks([gunner], listed)[0]["target"] for listed in (foes, foes[::-1])}
    return target


@pytest.mark.parametrize(
    ("soft", "hard", "target"),
    [(10, 10, "Soft"), (10, 100, "Hard"), (10, 15, "Soft")],  # X on 5 in 6, against 2 in 6
)
def test_it_weighs_the_chance_by_the_prize(soft, hard, target):
    foes = [
        hovercraft("Soft", (28, 20), defence=1, points=soft),
        hovercraft("Hard", THERE, defence=4, points=hard),
    ]

    assert both_ways(hovercraft("Gun", HERE, 4), foes) == target


def test_it_finishes_off_a_disabled_unit():
    board = Pinned(
        [hovercraft("Gun", HERE, 2)], [hovercraft("Fresh", THERE), hovercraft("Stunned", (25, 20))]
    )
    board["Stunned"].disabled = 1

    assert board.play("fire 1", 1)[0]["target"] == "Stunned"


def test_it_keeps_a_torpedo_for_a_hull_rather_than_a_gev():
    assert both_ways(
        ship(weapons="torpedo"), [hovercraft("GEV", THERE, points=6), ship("Foe", (25, 20))]
    ) == ("Foe's hull")


def test_it_shoots_at_a_dear_weapon_on_a_cheap_hull():
    foe = ship("Foe", THERE, {"antipersonnel": 1, "heavy-naval-gun": 1}, hull=48)
    options = {"tables.prices.hull_box": 0.1}

    assert attacks([hovercraft("Gun", HERE, 6)], [foe], options=options)[0]["target"] == (
        "Foe's heavy naval gun"
    )


def test_it_prefers_the_objective():
    foes = [hovercraft("Rich", THERE, points=30), hovercraft("Mark", (25, 20), points=5)]
    victory = {"side": "A", "destroy": ["Mark"]}

    assert attacks([hovercraft("Gun", HERE, 2)], foes, victory=victory)[0]["target"] == "Mark"


def test_og_cmb_1_it_combines_guns_that_are_hopeless_alone():
    guns = [hovercraft("Gun", (20, y), 1) for y in (17, 20, 23)]

    (attack,) = attacks(guns, [unit("Foe", THERE, RIV, defence=3)])

    assert (attack["strength"], attack["odds"]) == (3, "1-1")


def test_og_cmb_1_it_combines_antipersonnel_guns():
    ogre = unit(
        "Ogre",
        HERE,
        {"mode": "ogre", "size": 5, "move": 6, "hull": 9},
        weapons={"antipersonnel": 3},
    )

    (attack,) = attacks([ogre], [unit("Foe", THERE, "infantry", squads=3)], map=ALL_LAND)

    assert attack["strength"] == 3


def test_it_does_not_spend_two_guns_where_one_is_certain():
    guns = ship(weapons={"heavy-naval-gun": 2})
    foes = [hovercraft("Foe", at, defence=1) for at in (THERE, (25, 20))]

    assert sorted(attack["target"] for attack in attacks([guns], foes)) == ["Foe 1", "Foe 2"]


def test_it_fires_every_gun_at_a_hull_one_by_one():
    shots = attacks([ship(weapons={"heavy-naval-gun": 3})], [submarine()])

    assert [attack["strength"] for attack in shots] == [3, 3, 3]


def test_it_keeps_a_missile_from_a_trifle_until_the_last_turn():
    sides = [ship(weapons="naval-missile")], [hovercraft("Foe", THERE, defence=4, points=1)]

    assert (len(attacks(*sides, turns=12)), len(attacks(*sides, turns=1))) == (0, 1)


def test_it_aims_a_cruise_missile_at_the_richest_place_that_spares_its_friends():
    foes = [ship("Rich", (60, 20), points=300), ship("Poor", (60, 60), points=100)]

    def aim(*friends):
        board = Pinned([ship(weapons="cruise-missile"), *friends], foes)
        return board.play("cruise missiles 1", 1)[0]["route"]

    assert aim() == [[60, 20]]
    assert aim(ship("Friend", (60, 20.5), points=300)) == [[60, 60]]
