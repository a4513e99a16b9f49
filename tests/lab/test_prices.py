import pytest

import firecon
from firecon.api.price_versions import versions_of
from firecon.formats.fleets import read_design
from firecon.formats.rulesets import RuleSelection
from tests.lab.planted import by_chance

SMALL = {"ships": 2, "against": ["tack", "rivet"], "captain": "balanced"}
GUN = {"arcs": 6, "mass": 1, "points": 3, "band_mu": 12, "dice": [1]}  # a class 1 beam


def with_gun(**changes):
    options = {f"weapons.popgun.{key}": value for key, value in (GUN | changes).items()}
    return firecon.price("rivet", add=["popgun"], options=options, battles=240, **SMALL)


def changed(ship, add=(), change=None):
    return (
        versions_of(read_design(ship, None), add, change or {}, RuleSelection()).designs[0].ships[0]
    )


@pytest.mark.battles
def test_a_renamed_copy_has_the_originals_price_whatever_it_is_listed_at():
    original = firecon.price("rivet", add=[{"type": "beam", "class": 1}], battles=240, **SMALL)
    copy, dear = with_gun(), with_gun(points=60)
    margin = (original.interval[1] - original.interval[0]) / 2

    assert (copy.listed, dear.listed) == (original.listed, original.listed + 57)
    assert [copy.fair, dear.fair] == pytest.approx([original.fair] * 2, abs=margin)
    assert margin < 20
    assert dear.verdict.endswith("too dear.")


@pytest.mark.battles
def test_a_useless_change_is_worth_nothing():
    result = firecon.price("rivet", change={"ftl": False}, battles=96, **SMALL)

    assert result.interval[0] < 0 < result.interval[1]
    assert abs(result.fair) < 5


@pytest.mark.battles
@pytest.mark.parametrize("ship", ["rivet", "corvette"])
def test_against_its_own_kind_a_ship_is_worth_its_price(ship):
    listed = firecon.ship(ship).npv
    settings = {"against": [ship], "ships": 3, "battles": 144, "captain": "close"}
    results = [firecon.price(ship, seed=seed, **settings) for seed in (1, 2, 3)]

    assert [result.listed for result in results] == [listed] * 3
    assert [result.fair for result in results] == pytest.approx([listed] * 3, rel=0.12)
    # One interval in twenty is meant to miss.
    assert sum(low < listed < high for low, high in (r.interval for r in results)) >= 2


def worth(even, quirk=0.0):
    def winner(scenario, luck, swapped):
        tested, opposition = scenario.plan.sides
        strength = scenario.side_points(1) * (1 + quirk * (-1) ** len(opposition.ships))
        return by_chance(luck, 1 / (1 + (strength / even(tested.ships[0])) ** 6))

    return winner


def test_a_planted_worth_is_found_for_each_ship(plant):
    plant(worth(lambda ship: 700 + 40 * (ship.armour == 9)))

    result = firecon.price("rivet", change={"armour": 9}, ships=4, battles=1920, checks=[])

    assert result.interval[0] < 10 < result.interval[1] < 16
    assert (result.battles, len(result.opponents), result.cautions) == (1920, 48, [])


def test_a_precision_finer_than_one_round_of_fleets_allows_is_reached(plant):
    plant(worth(lambda ship: 400, quirk=0.2))
    asked = {"ships": 4, "checks": []}

    result = firecon.price("rivet", precision="6%", battles=20_000, **asked)
    again = firecon.price("rivet", battles=result.battles, **asked)

    assert (result.stopped_by, len(result.opponents) > 24) == ("precision", True)
    assert result.interval[1] - result.interval[0] <= 2 * 0.06 * result.listed
    assert again.interval == result.interval


@pytest.mark.parametrize("winner", [None, 0, 1])
def test_a_price_that_the_battles_cannot_fix_is_called_a_guess(plant, winner):
    plant(lambda scenario, luck, swapped: winner)

    assert "only a guess" in firecon.price("rivet", battles=48, **SMALL).cautions[0]


@pytest.mark.parametrize(("draws", "priced"), [(0.9, False), (0.4, True)])
def test_a_ship_whose_battles_are_nearly_all_draws_is_not_priced(plant, draws, priced):
    decided = worth(lambda ship: 100)
    plant(lambda s, luck, swapped: None if luck * 1000 % 1 < draws else decided(s, luck, swapped))

    result = firecon.price("rivet", battles=480, **SMALL)

    assert result.draws == [pytest.approx(480 * draws, abs=30)]
    assert ("too dear" in result.verdict) == priced
    assert ("of the battles were draws" in result.verdict) != priced


def test_a_ship_grows_to_hold_what_is_added_unless_its_mass_is_given():
    assert changed("anvil", ["pds"]).mass > 72
    assert changed("anvil", ["pds"], {"mass": 72}).mass == 72


def test_a_weapon_is_added_to_those_of_a_stock_unit():
    assert changed("ogre-mk-iii", ["secondary battery"]).weapons == {"secondary battery": 4 + 1}


def test_a_naval_launcher_can_be_added_with_its_magazine():
    boat = changed("corvette", ["depth-charge-launcher"], {"magazine.depth-charge": 4})

    assert (boat.weapons["depth-charge-launcher"], boat.magazine["depth-charge"]) == (1, 4)


@pytest.mark.parametrize(("count", "classes"), [(0, []), (2, [3, 2]), (5, [3, 2, 2, 1, 1])])
def test_a_count_of_systems_takes_off_or_copies_the_last_listed(count, classes):
    beams = [e for e in changed("anvil", change={"beam.count": count}).systems if e.type == "beam"]

    assert [e.further_keys["class"] for e in beams for _ in range(e.count)] == classes


@pytest.mark.battles
def test_a_ship_that_every_opposing_fleet_crushes_is_not_priced():
    result = firecon.price("tack", against="citadel", ships=2, precision="25%", checks=False)

    assert result.verdict.startswith(
        "Tack could not be priced: every opposing fleet was too strong"
    )
    assert result.interval[1] > result.listed
