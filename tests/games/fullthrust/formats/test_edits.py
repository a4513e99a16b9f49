"""What ftShipBuilder cannot show is named, and what is edited there wins."""

import json

import pytest

import firecon
from firecon.api.exchange import share_code
from firecon.formats.documents import Document
from tests.formats.desk import refusal
from tests.games.fullthrust.formats.builder import designs, exported, imported, items, theirs

FORWARD = ["FP", "F", "FS"]
HULK = {"name": "Hulk", "mass": 100, "hull": 20, "thrust": 2}
LAUNCHER = {"type": "salvo-launcher", "arcs": FORWARD, "pattern": "SML-2x4", "magazine": "fore"}
MAGAZINE = {"type": "magazine", "name": "fore", "loads": {"SM2": 2}}
CONTROLS = {"type": "fire-control", "level": 4, "count": 2}
SCREEN = {"type": "screen", "level": 2}
DECOY = {"type": "decoy"}
SYSTEMS = [LAUNCHER, MAGAZINE, CONTROLS, SCREEN, DECOY]


@pytest.fixture
def ship():
    return theirs(HULK | {"stealth": 4, "sensors": 2, "systems": SYSTEMS})


def systems_of(ship):
    return imported(ship).data["systems"]


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"stealth": 4}, "stealth = 4"),
        ({"sensors": 1}, "sensors = 1"),
        ({"systems": [DECOY]}, "decoy"),
        ({"systems": [CONTROLS]}, "fire-control level = 4"),
        ({"systems": [{"type": "beam", "class": 5, "arcs": ["F"]}]}, "class 5 beam"),
        ({"systems": [{"type": "beam", "class": 3, "arcs": "FP FS"}]}, "beam arcs = 'FP FS'"),
        ({"systems": [{"type": "needle-beam", "arcs": ["F"]}]}, "needle-beam arcs = ['F']"),
        ({"systems": [{"type": "missile", "warhead": "emp"}]}, "missile warhead = 'emp'"),
        ({"systems": [{"type": "magazine", "salvos": 1}]}, "magazine of capacity 1"),
        ({"systems": [MAGAZINE]}, "magazine loads = {'SM2': 2}"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_shown_is_named(keys, named):
    assert exported(HULK | keys).notices[0].endswith(f"ride in an extra key: {named}.")


def test_a_fleet_book_ship_needs_no_notice():
    systems = [{"type": "beam", "class": 2, "arcs": "F FS FP"}, {"type": "missile"}, SCREEN]

    assert exported(HULK | {"systems": systems}).notices == []


def test_where_their_rounding_differs_the_notices_say_so():
    """At mass 70 two generators weigh 4 each there, and 7 together in the Fleet Book."""
    full = {"name": "Full", "mass": 70, "hull": 63, "thrust": 0, "ftl": False, "systems": [SCREEN]}

    invalid, prices = exported(full).notices

    assert invalid.endswith("invalid for parts that it weighs at 71, in a mass of 70.")
    assert prices == "ftShipBuilder makes it 220 points, and firecon 217."


def test_a_rule_sets_weapon_rides_too():
    lance = {"weapons": {"lance": {"mass": 2, "points": 7, "band_mu": 9, "dice": 1}}}
    ours = HULK | {"systems": [{"type": "lance", "count": 2}]}

    code = share_code(Document(ours), rules=Document(lance))

    assert code.notices[0].endswith("extra key: lance.")
    assert designs(imported(code.text).data) == designs(ours)


def test_an_edit_to_the_hull_keeps_the_house_rule_data(ship):
    back = imported(ship | {"mass": 110, "name": "Bigger"}).data

    assert (back["name"], back["mass"], back["stealth"], back["sensors"]) == ("Bigger", 110, 4, 2)
    assert back["systems"] == SYSTEMS


def test_fitting_sensors_overrules_ours_with_a_notice(ship):
    ship["systems"].append({"name": "sensors", "advanced": True, "id": "new"})

    back = imported(ship)

    assert back.data["sensors"] == 5
    assert "edits made in ftShipBuilder take the place of sensors = 2." in back.notices


def test_a_launcher_that_is_turned_keeps_its_pattern_and_magazine(ship):
    items(ship, "salvoLauncher")[0]["leftArc"] = "AP"

    assert systems_of(ship)[0] == LAUNCHER | {"arcs": ["AP", "FP", "F"]}


def test_a_magazine_that_is_enlarged_keeps_its_load(ship):
    items(ship, "magazine")[0]["capacity"] = 5

    assert systems_of(ship)[1] == MAGAZINE | {"loads": {"SM2": 5}}


def test_a_magazine_that_is_given_another_load_loses_ours_with_a_notice(ship):
    items(ship, "magazine")[0]["modifier"] = "er"

    back = imported(ship)

    assert back.data["systems"][1] == MAGAZINE | {"loads": {"FB-ER": 2}}
    assert "place of magazine loads = {'SM2': 2}." in back.notices[0]


def test_what_is_taken_off_stays_off_and_what_is_added_is_plain(ship):
    ship["systems"].remove(items(ship, "fireControl")[0])
    ship["systems"].remove(items(ship, "screen")[0])
    ship["systems"].append({"name": "fireControl"})

    assert systems_of(ship)[2:] == [
        {"type": "fire-control", "level": 4},
        {"type": "screen", "level": 1},
        DECOY,
        {"type": "fire-control"},
    ]


def test_a_launcher_follows_its_new_magazine(ship):
    ship["systems"].append({"name": "magazine", "id": "new", "capacity": 3})
    items(ship, "salvoLauncher")[0]["magazine"] = "new"

    launcher, *_, added = systems_of(ship)

    assert (launcher["magazine"], added["loads"]) == (added["name"], {"SM1": 3})


def test_a_launcher_keeps_a_magazine_that_was_not_shown():
    small = MAGAZINE | {"loads": {"SM2": 1}}
    ship = theirs(HULK | {"systems": [LAUNCHER, small]})
    ship["systems"].append({"name": "magazine", "id": "new"})

    assert systems_of(ship)[:2] == [LAUNCHER, small]


def test_a_group_that_is_taken_off_empties_a_bay():
    ship = theirs(HULK | {"systems": [{"type": "fighter-bay", "count": 2}]})
    del ship["fighters"][0]

    assert systems_of(ship) == [{"type": "fighter-bay", "empty": True}, {"type": "fighter-bay"}]


def test_a_short_group_and_its_pilots_are_shown_and_may_be_edited():
    export = exported(HULK | {"systems": [{"type": "fighter-bay", "fighters": 4, "pilots": "ace"}]})
    ship = json.loads(export.text)
    (group,) = ship["fighters"]

    assert (group["number"], group["skill"]) == (4, "ace")
    assert export.notices == ["ftShipBuilder charges for 6 fighters in every group."]
    group |= {"number": 6, "skill": "turkey"}
    assert systems_of(ship) == [{"type": "fighter-bay", "pilots": "turkey"}]


@pytest.mark.parametrize(
    ("extras", "said"),
    [
        (7, "firecon: 7 is not a table"),
        ({"version": 2}, "firecon, version: the file is in format 2"),
        ({"systems": [{"ids": ["a"]}]}, "firecon, systems, entry 1, written: is missing"),
    ],
)
def test_a_damaged_extra_key_is_refused(ship, extras, said):
    assert refusal(imported, ship | {"firecon": extras}).startswith(said)


def test_a_damaged_original_stops_only_the_export_that_needs_it():
    ours = HULK | {"shipbuilder": json.dumps({"mass": "x"})}

    assert firecon.ship(Document(ours)).legal
    assert refusal(exported, ours).startswith("shipbuilder: is damaged. Take this key out")
