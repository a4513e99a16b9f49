"""Importing ftShipBuilder JSON."""

import pytest

import firecon
from firecon.games.fullthrust.formats.ships import read_ship
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.building import build
from tests.formats.desk import parts, refusal, write

HULL = {"points": 20, "rows": 4, "stealth": "0", "streamlining": "none"}
HULK = {"name": "Hulk", "mass": 100, "hull": HULL, "armour": [], "orientation": "alpha"}
HULK_NPV = 140
UNAIMED = "it has no fire control to direct its weapons (FT-FC-1)."
HANGAR = {"name": "hangar", "id": "h"}
GROUP = {"name": "fighters", "type": "standard", "mods": [], "hangar": "h"}


def hulk(**keys):
    return write("a.json", HULK | keys)


def arcs(left, count):
    return {"leftArc": left, "numArcs": count}


@pytest.mark.parametrize(
    ("section", "item", "part", "mass"),
    [
        ("weapons", {"name": "beam", "class": 2, **arcs("AP", 3)}, "class 2 beam (AP FP F)", 2),
        ("weapons", {"name": "beam", "class": 1, **arcs("F", 3)}, "class 1 beam", 1),
        ("weapons", {"name": "kgun", "class": 2, **arcs("F", 6)}, "class 2 K-gun (F FS)", 4),
        ("weapons", {"name": "kgun", "class": 3, **arcs("FS", 3)}, "class 3 K-gun (FS)", 5),
        ("weapons", {"name": "kgun", "class": 7, **arcs("F", 1)}, "class 7 K-gun (F)", 17),
        ("weapons", {"name": "kgun", "class": 20, **arcs("F", 1)}, "class 20 K-gun (F)", 56),
        ("weapons", {"name": "beam", "class": 2, **arcs("F", 5)}, "class 2 beam (F FS AS)", 2),
        ("weapons", {"name": "torpedoPulse"}, "pulse torpedo (F)", 4),
        ("weapons", {"name": "torpedoPulse", **arcs("FP", 6)}, "pulse torpedo (FP F FS)", 6),
        ("weapons", {"name": "needle", "class": 1, **arcs("F", 1)}, "needle beam (F)", 2),
        ("weapons", {"name": "submunition", **arcs("F", 3)}, "submunition pack (F FS AS)", 1),
        ("weapons", {"name": "mkp", "arc": "FS"}, "MKP pack (FS)", 1),
        ("weapons", {"name": "scatterGun", "x": 3, "y": 4, "glyph": "g"}, "scattergun", 1),
        ("ordnance", {"name": "salvo", **arcs("AP", 3)}, "salvo rack (AP FP F, 1 x SM1)", 4),
        ("ordnance", {"name": "salvo", "modifier": "er"}, "salvo rack (FP F FS, 1 x FB-ER)", 5),
        ("systems", {"name": "magazine"}, "magazine (2 x SM1)", 4),
        ("systems", {"name": "drive", "thrust": 2, "advanced": True}, "advanced drive", 10),
        ("systems", {"name": "sensors"}, "enhanced sensors", 2),
        ("systems", {"name": "sensors", "advanced": True}, "superior sensors", 4),
        ("systems", {"name": "bay", "type": "cargo", "capacity": 7}, "cargo", 7),
        ("systems", {"name": "bay", "type": "cargo", "capacity": 7, "ratio": 0.5}, "cargo", 4),
        ("systems", {"name": "bay", "type": "passenger", "capacity": 9}, "passengers", 3),
    ],
)
def test_an_item_keeps_its_arcs_and_mass(section, item, part, mass):
    ship = firecon.ship(hulk(**{section: [item]}))

    assert parts(ship)[part] == (1, mass)
    assert (ship.mass_used, ship.legal) == (20 + mass, True)
    assert ship.notices in ([], [UNAIMED])


@pytest.mark.parametrize("screens", [[{"name": "screen"}] * 2, [{"name": "screen", "level": 2}]])
def test_a_level_2_screen_is_one_entry_or_two(screens):
    assert parts(firecon.ship(hulk(systems=screens)))["screen"] == (2, 10)


@pytest.mark.parametrize(("civilian", "crew"), [(False, 5), (True, 2)])
def test_a_civilian_ship_has_a_smaller_crew(civilian, crew):
    assert firecon.ship(hulk(civilian=civilian)).crew_factors == crew


@pytest.mark.parametrize("groups", [0, 1, 2])
def test_only_hangars_with_a_group_add_fighter_points(groups):
    ship = firecon.ship(hulk(systems=[HANGAR] * 2, fighters=[GROUP] * groups))

    assert (ship.npv, ship.fighter_points) == (HULK_NPV + 54, 18 * groups)


def test_each_group_keeps_its_hangar_number_and_skill():
    hangars = [HANGAR | {"id": id_} for id_ in "abcd"]
    groups = [
        {"type": "standard", "skill": "turkey"},  # in flight
        GROUP | {"hangar": "a", "number": 3, "skill": "ace"},
        GROUP | {"hangar": "d", "number": 0},
    ]
    path = hulk(systems=hangars, fighters=groups, points=HULK_NPV + 4 * 27)

    design = build(read_ship(path), Rulebook())

    assert [(bay.stock, bay.pilots) for bay in design.fittings] == [
        ((3,), "ace"),
        ((6,), "turkey"),
        *[((), "standard")] * 2,
    ]
    assert (design.bill.fighter_points, design.bill.notices) == (9 + 18, ())


@pytest.mark.parametrize(
    ("armour", "layers", "points"),
    [([[0, 0], [3, 0]], (0, 3), 12), ([[4, 0], [2, 0]], (4, 2), 16), ([[4, 0], [0, 0]], (4,), 8)],
)
def test_armour_keeps_its_layers(armour, layers, points):
    design = build(read_ship(hulk(armour=armour)), Rulebook())

    assert (design.armour_layers, design.bill.npv) == (layers, HULK_NPV + points)


@pytest.mark.parametrize(
    ("keys", "mass", "doubted"),
    [
        ({}, 3, True),
        ({"points": HULK_NPV}, 3, True),
        ({"orientation": "alpha"}, 3, False),
        ({"hashseed": "x"}, 3, False),
        ({"ordnance": [{"name": "missile", **arcs("FP", 3)}]}, 3, False),
        ({"points": HULK_NPV, "cpv": 94 + 40}, 3, False),
        ({"mass": 30}, 3, False),  # in which 12 mass would not fit
        ({"points": HULK_NPV, "cpv": 77}, 12, False),  # without its hull boxes
        ({"points": HULK_NPV - 100}, 12, False),
        ({"armour": [2]}, 12, False),
    ],
)
def test_berths_weigh_a_quarter_unless_the_file_shows_its_age(keys, mass, doubted):
    berths = [{"name": "bay", "type": "passenger", "capacity": 12}]

    ship = firecon.ship(write("a.json", {"mass": 100, "hull": HULL, "systems": berths} | keys))

    assert parts(ship)["passengers"] == (1, mass)
    assert any("read as 12 berths" in notice for notice in ship.notices) == doubted


@pytest.mark.parametrize(
    "keys",
    [
        {"extras": {}},
        {"extras": 7},
        {"extras": [{"name": "flag"}]},
        {"invaders": [{"type": "marines"}]},
        {"note": "typed by hand", "point": 3},
        {"gunboatSquadrons": None, "flawed": None, "fighters": None},
        {"weapons": [{"name": "pds", "class": "x", "modifier": "long", "type": 3, "levels": 1}]},
        {"weapons": [{"name": "pds", "advanced": True, "leftArc": "N", "capacity": 0}]},
    ],
    ids=str,
)
def test_a_key_that_has_no_effect_there_never_refuses_a_ship(keys):
    ship = firecon.ship(hulk(**{"weapons": [{"name": "pds"}]} | keys))

    assert (ship.npv, ship.legal) == (HULK_NPV + 3, True)


def test_each_launcher_is_fed_by_the_magazine_that_it_names():
    magazines = [
        {"name": "magazine", "id": "aB_1x", "capacity": 3},
        {"name": "magazine", "id": "Ab-1x", "capacity": 2, "modifier": "er"},
    ]
    launchers = [{"name": "salvoLauncher", "magazine": id_} for id_ in ("Ab-1x", "aB_1x", "Ab-1x")]

    fittings = build(read_ship(hulk(systems=magazines, ordnance=launchers)), Rulebook()).fittings

    fed_by = [fittings[fitting.magazine] for fitting in fittings if fitting.launcher]
    assert [(m.loads[0].name, m.stock[0]) for m in fed_by] == [
        ("FB-ER", 2),
        ("SM1", 3),
        ("FB-ER", 2),
    ]


def test_the_oldest_files_load():
    """Armour is a bare number, a bay's capacity is its mass, and points lack the basic hull."""
    old = {
        "mass": 100,
        "hull": HULL,
        "armour": [5],
        "systems": [{"name": "bay", "type": "passenger", "capacity": 8}],
        "ordnance": [{"name": "salvo"}],
        "invaders": [],
        "points": 40 + 10 + 12,
    }
    ship = firecon.ship(write("SSD.json", old))

    assert (ship.name, ship.armour, ship.npv, ship.notices) == ("SSD", 5, 162, [UNAIMED])
    assert parts(ship)["passengers"] == (1, 8)
    assert "salvo rack (FP F FS, 1 x SM1)" in parts(ship)


@pytest.mark.parametrize(("printed", "noticed"), [(167, False), (185, False), (168, True)])
def test_printed_points_are_checked_with_and_without_fighters(printed, noticed):
    notices = firecon.ship(hulk(systems=[HANGAR], fighters=[GROUP], points=printed)).notices

    assert notices == ["the file says 168 points, but Fleet Book prices make it 167."] * noticed


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"weapons": [{"name": "graser", "class": 2}]}, "graser"),
        ({"weapons": [{"name": "beam", "class": 2, **arcs("AP", 2)}]}, "broadside class 2 beam"),
        ({"weapons": [{"name": "kgun", "modifier": "long"}]}, "long kgun"),
        ({"weapons": [{"name": "needle", "class": 2}]}, "class 2 needle"),
        ({"weapons": [{"name": "needle", **arcs("F", 3)}]}, "needle of over 2 arcs"),
        ({"ordnance": [{"name": "salvo", "modifier": "twostage"}]}, "twostage salvo"),
        ({"ordnance": [{"name": "missile", "modifier": "er"}]}, "er missile"),
        ({"systems": [{"name": "ecm"}]}, "ecm"),
        ({"systems": [{"name": "screen", "area": True}]}, "area screen"),
        ({"systems": [{"name": "fireControl", "advanced": True}]}, "advanced fireControl"),
        ({"systems": [{"name": "ftl", "transferMass": 50}]}, "ftl with transferMass"),
        ({"systems": [HANGAR | {"isRack": True}]}, "hangar with isRack"),
        ({"systems": [HANGAR | {"critRules": True}]}, "hangar with critRules"),
        ({"systems": [{"name": "bay", "type": "troop"}]}, "troop bay"),
        ({"systems": [{"name": "drive", "thrust": 2}] * 2}, "a second drive"),
        ({"hull": HULL | {"rows": 3}}, "a hull of 3 rows"),
        ({"hull": HULL | {"stealth": "1"}}, "hull stealth 1"),
        ({"hull": HULL | {"streamlining": "full"}}, "full streamlining"),
        ({"armour": [[3, 1]]}, "regenerating armour"),
        ({"orientation": "beta"}, "beta arcs"),
        ({"flawed": True}, "a flawed design"),
        ({"fighters": [GROUP | {"type": "attack"}]}, "attack fighters"),
        ({"fighters": [GROUP | {"mods": ["heavy"]}]}, "heavy standard fighters"),
        ({"gunboatSquadrons": [{"boats": []}]}, "gunboats"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_we_lack_is_refused_by_name_and_place(keys, named):
    message = refusal(firecon.ship, hulk(**keys))

    assert message.startswith(f"a.json: {next(iter(keys))}")
    assert f"lack: {named}. Take that off" in message


def test_everything_that_we_lack_is_named_at_once():
    odd = HULK | {"name": "Odd", "weapons": [{"name": n} for n in ("pds", "pbl", "emp", "pbl")]}

    message = refusal(firecon.fleet, write("a.json", {"name": "Pair", "ships": [HULK, odd]}))

    assert message.startswith("a.json: ships, entry 2, weapons, entry 2: Odd has")
    assert "lack: pbl (x2), emp." in message


def test_a_notice_names_only_the_first_of_many_unknown_keys():
    (notice,) = firecon.ship(hulk(**{f"k{n}": 1 for n in range(30)})).notices

    assert notice.endswith("'k8', 'k9' and 20 more.")


def test_unknown_keys_are_allowed_with_one_notice():
    ship = firecon.ship(hulk(owner="Jo", uuid="1", weapons=[{"name": "pds", "paint": "red"}]))

    assert ship.notices == [
        "these keys mean nothing to firecon, and were not read: 'owner', 'paint'."
    ]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"wepons": []}, "unknown key 'wepons'. Did you mean 'weapons'?"),
        ({"weapons": [{"name": "beam", "clas": 3}]}, "weapons, entry 1: unknown key 'clas'"),
        ({"weapons": [{"name": "beam", **arcs("N", 3)}]}, "weapons, entry 1, leftArc: unknown arc"),
        ({"weapons": [{"name": "pds"}] * 501}, "weapons: has too many entries"),
        ({"ordnance": [{"name": "salvoLauncher", "magazine": "m"}]}, "ordnance, entry 1, magazine"),
        ({"fighters": [GROUP]}, "fighters: it has 1 group for 0 hangars"),
        ({"hull": HULL | {"points": -1}}, "hull, points: -1 is too small"),
        ({"mass": "100"}, "mass: '100' is not a whole number"),
        ({"systems": [{"name": "drive", "thrust": None}]}, "systems, entry 1, thrust: "),
        ({"mass": 2001}, "mass: 2001 is too big"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_value_is_refused_with_its_place(keys, said):
    assert refusal(firecon.ship, hulk(**keys)).startswith(f"a.json: {said}")


def test_a_fleet_keeps_every_copy_of_a_ship():
    fleet = firecon.fleet(write("a.json", {"name": "Trio", "ships": [HULK] * 3}))

    assert (fleet.name, len(fleet.ships), fleet.npv) == ("Trio", 3, 3 * HULK_NPV)
