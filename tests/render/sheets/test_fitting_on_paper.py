"""Nothing overlaps or runs off the page, however long or big it is."""

import pytest

from tests.render.sheets.reading import SVG, inked, pack, placed, sheet, ship, tagged, words

A4_WIDTH, A4_HEIGHT = 595.28, 841.89
MARGIN = 28  # 10 mm, which any printer can reach
FORE = ["FP", "F", "FS"]
NAMES = ["W" * 200, "Ναυαρχίδα Θεμιστοκλής " * 4, "Адмирал Кузнецов", "سفينة صلاح الدين", "חנית"]

LARGEST = ship(
    {"type": "beam", "class": 2, "count": 300},
    {"type": "pds", "count": 180},
    {"type": "fighter-bay", "count": 18},
    {"type": "salvo-launcher", "arcs": FORE},
    {"type": "magazine", "salvos": 100},
    mass=2000,
    hull=1000,
    armour=200,
    thrust=1,
)
DREADNOUGHT = ship(
    {"type": "beam", "class": 4, "arcs": FORE, "count": 4},
    {"type": "missile", "drive": "fast", "warheads": ["emp", "needle", "normal"], "count": 6},
    {"type": "fighter-bay", "count": 4},
    {"type": "pds", "count": 10},
    mass=300,
    hull=90,
    armour=20,
    thrust=2,
)
ARSENAL = {
    "mode": "sea",
    "draft": "deep",
    "size": 100,
    "move": 48,
    "hull": 400,
    "weapons": {"vls": 10, "superheavy-naval-gun": 90},
    "magazine": {"vls": 100},
}
FLEETS = {
    "long names": {"name": NAMES[0], "ships": [{"design": "gnat", "name": n} for n in NAMES]},
    "mass 300": DREADNOUGHT,
    "the limits": LARGEST,
    "naval": {"ships": [{"design": ARSENAL}, "battleship", "naval-gev", "infantry", "laser-tower"]},
}


def clashes(things):
    """Pairs that overlap, other than a label that lies wholly inside its icon or box."""
    things = sorted(things, key=lambda thing: thing[1][1])
    for place, (first, (left, top, right, bottom)) in enumerate(things):
        for other in range(place + 1, len(things)):
            second, (x0, y0, x1, y1) = things[other]
            if y0 >= bottom - 0.1:
                break
            inside = left <= x0 and x1 <= right and top <= y0 and y1 <= bottom
            labels = inside and first.tag == f"{SVG}rect" and second.tag == f"{SVG}text"
            if x0 < right - 0.1 and left < x1 - 0.1 and not labels:
                yield first.text or first.attrib, second.text or second.attrib


@pytest.mark.parametrize("fleet", FLEETS.values(), ids=FLEETS)
def test_nothing_overlaps_or_leaves_the_margins(fleet):
    things = list(inked(pack(fleet, "all")))
    astray = [
        element.text
        for element, (left, top, right, bottom) in things
        if not MARGIN <= left <= right <= A4_WIDTH - MARGIN
        or not MARGIN <= top % A4_HEIGHT <= top % A4_HEIGHT + bottom - top <= A4_HEIGHT - MARGIN
    ]

    assert len(things) > 500
    assert astray == []
    assert list(clashes(things)) == []


def test_the_largest_ship_runs_on_to_further_pages_with_every_box_at_full_size():
    drawn = pack(LARGEST)
    scales = {scale for element, _, _, scale in placed(drawn) if "data-hull" in element.attrib}

    assert [len(tagged(drawn, key)) for key in ("hull", "armour", "system")] == [1000, 200, 502]
    assert scales == {1}


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_kept_whole_inside_the_frame(name):
    drawn = sheet(ship(name=name))
    width = float(drawn.get("viewBox").split()[2])

    assert "".join(words(drawn).split()).startswith("".join(name.split()))
    assert max(right for _, (_, _, right, _) in inked(drawn)) < width - 4


def test_ideographs_are_given_a_square_each():
    drawn = sheet(ship(name="艦" * 60))
    lines = [text for text in drawn.iter(f"{SVG}text") if "艦" in text.text]
    width = float(drawn.get("viewBox").split()[2])

    assert sum(len(line.text) for line in lines) == 60
    assert max(len(line.text) * float(line.get("font-size")) for line in lines) < width - 8


def test_two_hundred_small_ships_share_pages_and_are_told_apart():
    drawn = pack({"ships": [{"design": "gnat", "count": 200}]})
    text = words(drawn)
    pages = {y // A4_HEIGHT for e, _, y, _ in placed(drawn) if e.get("data-hull") == "1"}

    assert len(pages) <= 200 / 8
    assert [
        n for n in range(1, 201) if text.count(f"Gnat {n} ") != 3
    ] == []  # roster, orders, sheet
