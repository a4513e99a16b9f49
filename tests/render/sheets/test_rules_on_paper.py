"""The marks and tables that come from the rules in force."""

import pytest

from firecon.core.validation.errors import InputError
from tests.render.sheets.reading import SVG, pack, placed, sheet, ship, systems, tagged, words

FORE = ["FP", "F", "FS"]
GRASERS = """
[tables]
threshold_needs = [5, 4, 3]

[weapons.graser]
title = "gamma lance"
mass = 2
points = 8
band_mu = 9
to_hit = [3, 5]
damage = "d6"
"""
PLUG_IN = """
import firecon
from firecon.core.sheets import Mark, Table

class Flak(firecon.HouseRule):
    name = "flak"

    def band_shift_sixths(self, shooter, fire_control, target):
        return 2 if target.design.mass >= 100 else 0

    def sheet_mark(self, fitting):
        if fitting.type in ("pds", "ecm"):
            return Mark(outline="diamond", text="<F>", figure='"/><script/>', caption="flak gun")

    def reference_tables(self, rulebook):
        return [Table("Flak", ("range", "needs"), [(3, "4+"), ("<beyond>",)], "Once a turn.")]
"""


@pytest.fixture(scope="module")
def plain():
    return words(pack("gnat"))


@pytest.fixture(scope="module")
def with_all():
    return words(pack("gnat", "all"))


@pytest.fixture(scope="module")
def naval():
    return words(pack("corvette", "all"))


@pytest.fixture
def plug_in(tmp_path):
    (tmp_path / "flak.py").write_text(PLUG_IN)
    return [tmp_path / "flak.py"]


def test_stealth_is_a_hexagon_a_level_above_the_hull_and_ecm_has_a_box_a_level():
    drawn = sheet(ship(stealth=5, ecm=2), "stealth-ecm")
    tops = {element: y for element, _, y, _ in placed(drawn)}
    hexagons, (ecm,) = systems(drawn, "stealth"), systems(drawn, "level 2 ECM")

    assert len(hexagons) == 5
    assert 0 < tops[tagged(drawn, "hull")[0]] - tops[hexagons[0]] < 30
    assert [len(box.findall(f"{SVG}rect")) for box in tagged(ecm, "stage")] == [1, 1]
    assert systems(sheet(ship(stealth=5)), "stealth") == []


@pytest.mark.parametrize(
    ("system", "title", "shown"),
    [
        ({"type": "fire-control", "level": 4}, "level 4", "4 fire control"),
        (
            {"type": "salvo-rack", "arcs": FORE, "pattern": "SML-2x4", "load": "ER-SM2"},
            "SML",
            "2\N{MULTIPLICATION SIGN}4 SML-2x4 rack ER-SM2",
        ),
        ({"type": "missile", "drive": "fast"}, "missile", "3 missile (fast) 24 MU, 1 turn"),
    ],
)
def test_house_rules_mark_levels_patterns_and_builds(system, title, shown):
    assert [words(icon) for icon in systems(sheet(ship(system), "all"), title)] == [shown]


@pytest.mark.parametrize(
    "line",
    [
        "up to MU 12 24 36 48",
        "class 3 beam 3 2 1 -",
        "6 12 18 24 30 class 1/2/3/4 K-gun, pulse torpedo 2+ 3+ 4+ 5+ 6",
        "4-5=1, 6=2R 5=1, 6=2R 5-6=1R all",
        "class 2 K-gun 1-2=4, 3-6=2",
        "a system fails on 6 5+ 4+",
        "PDS 4-5=1, 6=2R 6=1",
        "FB-ER 36 d6, half on armour",
        "missile 3 x 18 2d6, half on armour",
        "d6 missiles lock on",
    ],
)
def test_the_quick_reference_has_the_fleet_books_figures(plain, line):
    assert line in plain


@pytest.mark.parametrize(
    "line",
    [
        "fire control 3 24 22 20 18 16 14 12 10 8 6 4",  # SE-2
        "fire control 1 16 14 12 10 8 6 4 2 - - -",
        "guidance 3 (usual) any any 2+ 3+ 4+ 5+ 6 -",  # RS-6, RS-8
        "scattergun d6 d6-1 d6-2 d6-3",  # RS-5
        "PDS 6=1 5-6=1 5-6=1 - beam fire - - 6=1R (screen 3) 5-6=1R (screen 2)",  # MM-3
        "lightest target any 5 20 50 100",  # BG-1
        "PDS 5-6=1 6=1 0 all",  # OP-1
        "at most 4 PDS",  # PL-1
        "within 12 MU of its enhanced sensors, or 24 MU",  # SP-1
        "tracking",  # RS-2
    ],
)
def test_a_house_rules_figures_are_there_only_while_it_is_on(plain, with_all, line):
    assert line in with_all
    assert line not in plain


def test_what_a_house_rule_replaces_is_left_out(with_all):
    assert "lock on" not in with_all


def test_an_option_changes_its_table_and_is_listed():
    text = words(pack("gnat", "pds-limit", options={"pds-limit.limit": 6}))

    assert "at most 6 PDS" in text
    assert "pds-limit limit = 6" in text


@pytest.mark.parametrize(
    "line",
    [
        "die 1-2 1-1 2-1 3-1 4-1 1 NE NE NE D D 2 NE NE D D X",  # OG-CRT-1
        'superheavy naval gun 6 16" 4',
        "heavy naval gun 1-1: 6 1-1: 3",  # ON-2, ON-3
        "torpedo 2-1: 6 2-1: 6",  # ON-4
        "defence 3 4-1 2-1 1-1 - -",  # OG-CM-4
        'severe -2" fails on 1-2; 2 in a row sink it',  # ON-10
        'enemy within 4"',  # ON-11
    ],
)
def test_the_naval_quick_reference_has_the_rules_figures(naval, line):
    assert line in naval


def test_a_rule_sets_own_weapon_and_tables_are_on_the_sheet_and_in_the_reference(tmp_path):
    (tmp_path / "club.toml").write_text(GRASERS)
    drawn = pack(ship({"type": "graser"}), tmp_path / "club.toml")
    (graser,) = systems(drawn, "gamma lance")

    assert (words(graser), len(tagged(graser, "arc"))) == ("GL gamma lance", 6)
    assert "up to MU 9 18 gamma lance 3+ 5+" in words(drawn)
    assert words(drawn).count("5+ 4+ 3+") == 2  # beside the hull, and in the reference


def test_a_plug_in_adds_its_marks_tables_and_range_bands(plug_in):
    drawn = pack(ship({"type": "pds"}), plugins=plug_in)

    assert [words(icon) for icon in systems(drawn, "PDS")] == ["<F> flak gun"]
    assert drawn.findall(f".//{SVG}script") == []
    assert "Flak range needs 3 4+ <beyond> Once a turn." in words(drawn)
    assert " 8/6 " in words(drawn)


def test_two_marks_for_one_system_are_refused(plug_in):
    with pytest.raises(InputError, match="flak and stealth-ecm both claim the mark"):
        sheet(ship(), "stealth-ecm", plugins=plug_in)
