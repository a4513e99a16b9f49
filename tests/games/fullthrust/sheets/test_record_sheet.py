"""Full Thrust record sheets."""

import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from firecon.api.sheets.papers import ship_svg
from firecon.formats.rulesets import RuleSelection
from firecon.games.fullthrust.fleet_book import FLEET_BOOK
from firecon.games.fullthrust.odds.attacks import mock_up
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.sheets.damage import DamageMarks
from firecon.games.fullthrust.sheets.record_sheet import ship_card
from firecon.render.sheets.drawing import svg
from tests.paths import DOCS
from tests.render.sheets.reading import (
    SVG,
    crossed_off,
    fleet_of,
    numbers,
    placed,
    rows,
    sheet,
    ship,
    systems,
    tagged,
    words,
)

FORE = ["FP", "F", "FS"]
LAUNCHER = {"type": "salvo-launcher", "arcs": FORE}
SUFFREN = ship(
    {"type": "beam", "class": 2, "arcs": FORE, "count": 2},
    LAUNCHER,
    {"type": "magazine", "salvos": 3},
    {"type": "pds", "count": 2},
    {"type": "fire-control", "count": 2},
    **{"name": "Suffren", "class": "Light cruiser", "mass": 54, "hull": 16, "thrust": 6},
)
KEY = DOCS / "pictures/key.toml"


def test_the_heading_has_the_name_class_mass_and_points():
    assert words(sheet(SUFFREN)).startswith("Suffren Light cruiser mass 54 · 181 points · CPV 156")


def test_each_system_that_takes_a_check_has_one_icon():
    # Eight listed, with the main drive and the FTL drive.
    assert sorted(numbers(tagged(sheet(SUFFREN), "system"), "system")) == list(range(10))


@pytest.mark.parametrize(
    ("hull", "lengths", "thresholds"), [(15, [4, 4, 4, 3], "6 5+ 4+"), (2, [1, 1], "6")]
)
def test_the_hull_is_in_rows_with_a_threshold_after_all_but_the_last(hull, lengths, thresholds):
    drawn = sheet(ship(mass=20, hull=hull, thrust=0, ftl=False))

    assert [len(row) for row in rows(drawn, "hull")] == lengths
    assert re.search(r"CPV \d+ (.*)", words(drawn))[1] == thresholds


@pytest.mark.parametrize(
    ("design", "boxes"),
    [(SUFFREN, [6, 12, 16]), (ship(mass=145, hull=17), [3, 6, 9, 12, 14, 15, 16, 17])],
)
def test_crew_stars_sit_on_their_boxes(design, boxes):
    starred = [box for box in tagged(sheet(design), "hull") if box.findall(f"{SVG}path")]

    assert numbers(starred, "hull") == boxes


def test_crew_factors_that_share_a_box_are_counted_on_it():
    # Twelve factors are more than a hull of 11 has boxes.
    assert words(tagged(sheet(ship(mass=240, hull=11)), "hull")[-1]) == "2"


def test_armour_is_circles_above_the_hull():
    drawn = sheet(ship(armour=3))
    tops = {key: y for e, _, y, _ in placed(drawn) for key in e.attrib if e.get(key) == "1"}

    assert [len(box.findall(f"{SVG}circle")) for box in tagged(drawn, "armour")] == [1, 1, 1]
    assert tops["data-armour"] < tops["data-hull"]


def test_a_beam_is_its_class_inside_its_arcs_and_the_aft_one_is_hollow():
    (beam,) = systems(sheet(ship({"type": "beam", "class": 3, "arcs": "AP A FP"})), "class 3")
    solid = {arc.get("data-arc"): arc.get("fill") == "#000" for arc in tagged(beam, "arc")}

    assert words(beam) == "3 beam"
    assert solid == {"A": False, "AP": True, "FP": True}


def test_starboard_is_drawn_on_the_right():
    beams = [{"type": "beam", "class": 3, "arcs": arc} for arc in ("FS", "FP", "F")]
    drawn = sheet(ship(*beams))
    arcs = [(x, e) for e, x, _, _ in placed(drawn) if "data-arc" in e.attrib]
    starts = {
        e.get("data-arc"): tuple(map(float, e.get("d")[1:].split("A")[0].split())) for _, e in arcs
    }

    assert [e.get("data-arc") for _, e in sorted(arcs, key=lambda arc: arc[0])] == FORE
    assert starts["FP"][0] < 0 < starts["FS"][0]
    assert starts["F"][1] < 0


def test_a_magazine_has_a_box_for_each_salvo_of_each_load():
    drawn = sheet(ship(LAUNCHER, {"type": "magazine", "loads": {"SM1": 3, "FB-ER": 2}}))

    assert [(words(load), len(tagged(load, "salvo"))) for load in tagged(drawn, "load")] == [
        ("SM1", 3),
        ("FB-ER", 2),
    ]


def test_a_launcher_names_its_magazine_when_there_are_several():
    magazines = [{"type": "magazine", "name": name, "salvos": 1} for name in ("fore", "aft")]
    (launcher,) = systems(sheet(ship(LAUNCHER | {"magazine": "aft"}, *magazines)), "salvo")

    assert words(launcher) == "salvo launcher magazine #2"


def test_an_illegal_ship_says_so():
    assert "Not legal:" in words(sheet(ship(mass=10, hull=20)))
    assert "Not legal:" not in words(sheet(SUFFREN))


def test_the_key_shows_every_type_of_system_and_no_two_icons_are_alike():
    key = fleet_of(str(KEY)).ships[0]
    icons = tagged(sheet(str(KEY)), "system")
    shapes = {tuple(p.get("d") for p in icon.iter(f"{SVG}path")) for icon in icons}

    assert {entry.type for entry in key.systems} == set(FLEET_BOOK.systems)
    assert len(shapes) == len(icons)


def test_a_battles_damage_is_crossed_off():
    fitted = [{"type": "scattergun"}, {"type": "pds"}, LAUNCHER, {"type": "magazine", "salvos": 3}]
    hurt = mock_up(Rulebook(), fitted, {"mass": 100, "hull": 20, "armour": 3, "thrust": 4})
    drive, _, scattergun, pds, _, magazine = hurt.systems
    hurt.damage, hurt.armour, magazine.stock = 7, 1, [1]
    hurt.lose(drive, 1, False)
    hurt.lose(pds, 1, False)
    hurt.use(scattergun)

    card = ship_card(hurt.design, hurt.rulebook, DamageMarks.of(hurt))
    drawn = ElementTree.fromstring(svg(card.drawn(), card.title))

    assert crossed_off(drawn, "hull") == [1, 2, 3, 4, 5, 6, 7]
    assert crossed_off(drawn, "armour") == [1, 2]
    assert crossed_off(drawn, "salvo") == [1, 2]
    assert crossed_off(drawn, "stage") == [1]
    assert crossed_off(drawn, "system") == [2, 3]


@pytest.mark.parametrize("design", ["maelstrom", "battleship"])
def test_a_sheet_can_be_inlined_under_a_strict_policy(design):
    drawn = sheet(design, "all")
    tags = {element.tag.removeprefix(SVG) for element in drawn.iter()}
    attributes = {name for element in drawn.iter() for name in element.attrib}

    assert tags <= {"svg", "title", "g", "rect", "circle", "path", "text"}
    assert not attributes & {"id", "style", "class", "href"}
    assert (drawn.get("role"), "viewBox" in drawn.attrib) == ("img", True)
    assert drawn.findtext(f"{SVG}title").startswith(f"Record sheet of {design.title()}")


def test_markup_in_a_name_stays_text():
    name = '<a href="x">&amp;]]>'
    drawn = ship_svg(fleet_of(ship(name=name, **{"class": name})), RuleSelection())

    assert "<a " not in drawn
    assert words(ElementTree.fromstring(drawn)).startswith(f"{name} {name}")


def test_a_live_sheet_needs_neither_typst_nor_pyplot():
    script = (
        "import sys; import firecon.api.sheets.papers; "
        "print(sorted({'typst', 'matplotlib.pyplot'} & set(sys.modules)))"
    )

    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
