"""Nothing is lost on the way to another format and back, in either direction."""

import json
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firecon.formats.fleets import read_fleet
from firecon.formats.lookup import built_ins, built_ins_of
from firecon.formats.toml_writing import toml_text
from firecon.games.registry import GAMES
from tests.formats.desk import FIXTURES
from tests.games.fullthrust.formats.builder import (
    ARCS,
    designs,
    exported,
    imported,
    items,
    theirs,
    through_our_toml,
    weigh_if_well_formed,
)
from tests.games.fullthrust.formats.test_shipbuilder_samples import SAMPLES, SHIPS

EXPORTS = Path(__file__).parent / "fixtures"
OURS = [*built_ins("ship", "fleet"), *(FIXTURES / f"{n}.toml" for n in ("ship", "fleet"))]
NAVAL = [name for kind in ("ship", "fleet") for name in built_ins_of(GAMES["ogre-naval"], kind)]

some_arcs = st.lists(st.sampled_from(ARCS), min_size=1, max_size=6, unique=True)
three_arcs = st.sampled_from([["FP", "F", "FS"], ["AP", "FP", "F"], "F FS AS"])
counts = st.integers(1, 3)
pilots = st.sampled_from(["standard", "Ace", "turkey"])


def entries(kind, optional=None, **keys):
    return st.fixed_dictionaries(
        {"type": st.just(kind), **keys}, optional={"count": counts, **(optional or {})}
    )


systems = st.one_of(
    entries("beam", arcs=some_arcs, **{"class": st.integers(1, 5)}),
    entries("K Gun", arcs=some_arcs, Class=st.integers(1, 14)),
    *(entries(k, arcs=some_arcs) for k in ("pulse-torpedo", "needle-beam", "submunition-pack")),
    entries("mkp-pack", arcs=some_arcs),
    *(entries(kind) for kind in ("pds", "scattergun", "adfc", "decoy")),
    entries("fire-control", {"level": st.integers(0, 5)}),
    entries("screen", {"level": counts}),
    entries(
        "fighter-bay", {"empty": st.booleans(), "fighters": st.integers(0, 6), "pilots": pilots}
    ),
    entries("missile", {"warhead": st.just("emp"), "fuel": counts}),
    entries("salvo-rack", {"load": st.sampled_from(["FB-ER", "ER-SM1"])}, arcs=three_arcs),
    *(entries(kind, mass=counts) for kind in ("cargo", "passengers")),
).map(lambda entry: [entry])
stocks = st.sampled_from(
    [{"salvos": 1}, {"salvos": 3}, {"loads": {"FB-ER": 2}}, {"loads": {"SM1": 1, "FB-ER": 2}}]
)


@st.composite
def ships(draw):
    fitted = [entry for line in draw(st.lists(systems, max_size=6)) for entry in line]
    for name in draw(st.lists(st.sampled_from(["fore", "aft"]), unique=True)):
        fitted.append({"type": "salvo-launcher", "arcs": draw(three_arcs), "magazine": name})
        fitted.append({"type": "magazine", "name": name, **draw(stocks)})
    optional = {
        "class": st.text(max_size=5),
        "notes": st.text(max_size=20),
        "armour": counts | st.lists(st.integers(0, 3), max_size=3),
        "sensors": st.integers(0, 5),
        "stealth": st.integers(0, 5),
        **dict.fromkeys(("ftl", "civilian", "advanced_drive"), st.booleans()),
    }
    hull = {"mass": st.integers(5, 300), "hull": st.integers(1, 40), "thrust": st.integers(0, 8)}
    return draw(st.fixed_dictionaries(hull, optional=optional)) | {"name": "Any", "systems": fitted}


@pytest.mark.parametrize("design", OURS, ids=lambda design: getattr(design, "name", design))
def test_every_built_in_comes_back_from_each_format(design):
    before = read_fleet(design)
    for form in ["toml"] if design in NAVAL else ["toml", "json"]:
        back = imported(exported(design, form).text)

        assert designs(back.data) == designs(design)
        assert (back.name, back.game) == (before.name, before.game.name)
        assert back.data.get("notes", "") == (before.notes or before.ships[0].notes)


@pytest.mark.parametrize("name", [name for name in built_ins("ship") if name not in NAVAL])
def test_every_built_in_ship_is_valid_in_ftshipbuilder(name):
    ship = theirs(name)

    assert weigh_if_well_formed(ship) <= ship["mass"] <= 10 * ship["hull"]["points"]


@settings(max_examples=25)
@given(ships())
def test_any_ship_is_well_formed_there_and_comes_back(ship):
    there = exported(ship)
    data = json.loads(there.text)
    back = imported(there.text).data

    too_heavy = weigh_if_well_formed(data) > ship["mass"]
    assert too_heavy == any("parts that it weighs" in notice for notice in there.notices)
    assert designs(back) == designs(ship)
    assert "shipbuilder" not in back


text = st.text(max_size=8)
values = st.recursive(
    st.booleans() | st.integers() | st.floats(allow_nan=False) | text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
    max_leaves=10,
)


@settings(max_examples=30)
@given(st.dictionaries(text, values, max_size=4))
def test_any_data_is_read_back_from_its_toml(data):
    assert tomllib.loads(toml_text(data)) == {"version": 1} | data


def test_every_scenario_and_fixture_is_read_back_from_its_toml():
    for path in [*built_ins("scenario").values(), *FIXTURES.glob("*.toml")]:
        data = tomllib.loads(path.read_text(encoding="utf-8"))

        assert tomllib.loads(toml_text(data)) == {"version": 1} | data


def test_toml_is_laid_out_like_our_own_files():
    written = built_ins("ship")["tack"].read_text(encoding="utf-8")

    assert exported("tack", "toml").text == written


def test_toml_leaves_out_none_and_escapes_what_python_cannot_read():
    written = toml_text({"name": "\x1b\x7f'\"\n", "class": None, "options": {"a": {"b": None}}})

    assert tomllib.loads(written) == {"version": 1, "name": "\x1b\x7f'\"\n", "options": {"a": {}}}


DRAWN = {
    "name": "Drawn",
    "mass": 60,
    "points": 1,
    "orientation": "alpha",
    "uuid": "u-1",
    "layout": {"blocks": None},
    "owner": "Jo",
    "hull": {"points": 12, "rows": 4, "stealth": "0", "streamlining": "none"},
    "armour": [],
    "systems": [
        {"name": "hangar", "id": "H_h-1"},
        {"name": "drive", "thrust": 2, "id": "d", "x": 1},
        {"name": "bay", "type": "passenger", "capacity": 9, "id": "p"},
        {"name": "magazine", "capacity": 2, "id": "M"},
    ],
    "weapons": [
        {"name": "beam", "class": 3, "leftArc": "F", "numArcs": 1, "id": "big", "x": 5, "y": 6},
        {"name": "beam", "class": 1, "leftArc": "F", "numArcs": 6, "id": "beam1", "x": 7},
    ],
    "ordnance": [
        {"name": "salvoLauncher", "leftArc": "FP", "numArcs": 3, "id": "L", "magazine": "M"},
        {"name": "missile", "leftArc": "AP", "numArcs": 3, "id": "m"},
    ],
    "fighters": [{"type": "standard", "id": "g", "hangar": "H_h-1", "skill": "ace"}],
}


def test_their_ship_goes_back_as_it_came_but_for_its_totals_and_name_plate():
    assert theirs(through_our_toml(DRAWN)) == DRAWN | {"class": "", "points": 183, "cpv": 158}


def test_a_carriers_totals_count_its_fighters_and_no_class_is_an_empty_one():
    bays = [{"type": "fighter-bay", "count": 2}, {"type": "fighter-bay", "empty": True}]

    ship = theirs({"name": "Ark", "mass": 100, "hull": 20, "thrust": 2, "systems": bays})

    assert ship["points"] == 100 + 40 + 20 + 20 + 3 * 27 + 2 * 18
    assert ship["cpv"] == 53 + 40 + 20 + 20 + 3 * 9 + 2 * 48
    assert ship["class"] == ""


def test_the_smallest_drive_weighs_one_there_too():
    assert theirs({"name": "Gig", "mass": 6, "hull": 1, "thrust": 1, "ftl": False})["points"] == 10


def test_an_export_whose_totals_left_out_fighters_comes_back_whole():
    back = imported((EXPORTS / "export-1.json").read_text(encoding="utf-8"))

    assert designs(back.data) == designs(EXPORTS / "export-1.toml")
    again = theirs(back.data)
    assert weigh_if_well_formed(again) <= again["mass"]
    assert [gun["class"] for gun in items(again, "kgun")] == [7]


def test_their_ship_keeps_its_ids_and_layout_when_we_change_it():
    ours = through_our_toml(DRAWN) | {"thrust": 4, "stealth": 4}
    big = next(entry for entry in ours["systems"] if entry.get("class") == 3)
    big["arcs"] = ["F", "FS"]
    ours["systems"].append({"type": "beam", "class": 2})

    ship = theirs(ours)

    weigh_if_well_formed(ship)
    by_id = {item["id"]: item for item in items(ship)}
    assert by_id.keys() == {"H_h-1", "d", "p", "M", "big", "beam1", "beam2", "L", "m"}
    assert (by_id["big"]["x"], by_id["big"]["numArcs"], by_id["beam1"]["x"]) == (5, 2, 7)
    assert (by_id["d"]["x"], by_id["d"]["thrust"]) == (1, 4)
    assert (by_id["p"]["capacity"], by_id["m"]["leftArc"], by_id["L"]["magazine"]) == (9, "AP", "M")
    assert [(group["id"], group["skill"]) for group in ship["fighters"]] == [("g", "ace")]
    assert [ship[key] for key in ("uuid", "layout", "owner")] == ["u-1", {"blocks": None}, "Jo"]
    assert designs(imported(ship).data) == designs(ours)


def test_the_oldest_files_are_brought_up_to_date():
    """Where armour is a bare number, a bay's capacity is its mass."""
    old = {key: value for key, value in DRAWN.items() if key != "orientation"}
    old |= {"armour": [2], "ordnance": []}

    ship = theirs(through_our_toml(old))

    assert (ship["armour"], items(ship, "bay")[0]["capacity"]) == ([[2, 0]], 36)


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the samples are not here")
@pytest.mark.parametrize("name", [*SHIPS.split(), "fleet-fse-patrol"])
def test_their_presets_go_back_as_they_came_and_are_priced_afresh_as_they_were(name):
    preset = json.loads((SAMPLES / f"{name}.json").read_bytes())
    ours = through_our_toml(preset)

    if not name.endswith("lib5") and preset.get("fighters"):  # its totals leave them out
        preset["points"] += 18 * len(preset["fighters"])
        preset["cpv"] += 48 * len(preset["fighters"])

    assert theirs(ours) == preset
    if "ships" not in preset:
        afresh = theirs({key: value for key, value in ours.items() if key != "shipbuilder"})
        weigh_if_well_formed(afresh)
        assert (afresh["points"], afresh["cpv"]) == (preset["points"], preset["cpv"])
