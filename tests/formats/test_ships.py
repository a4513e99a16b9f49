"""Our TOML ships."""

import pytest

import firecon
from tests.formats.desk import BARE_NPV, BARE_SHIP, parts, refusal, write

HARRIER = """
name = "Harrier"
mass = 50
hull = 15
armour = 2
thrust = 4
systems = [
  { type = "beam", class = 2, arcs = ["FP", "F", "FS"], count = 2 },
  { type = "salvo-launcher", arcs = ["FP", "F", "FS"] },
  { type = "magazine", salvos = 2 },
  { type = "screen", level = 1 },
  { type = "pds", count = 2 },
  { type = "fire-control", count = 2 },
]
"""
LAUNCHER = '{ type = "salvo-launcher", arcs = "FP F FS"'


def fitted(systems):
    return write("a.toml", f"{BARE_SHIP}systems = [{systems}]")


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("", ""),
        ("armour", "Armor"),
        ("fire-control", "Fire Control"),
        ("salvo-launcher", "SALVO_LAUNCHER"),
        ("salvo-launcher", "salvo\N{EN DASH}launcher"),
        ('["FP", "F", "FS"]', '["fs", "f", " fp"]'),
        ('["FP", "F", "FS"]', '"FP/F/FS"'),
        ("salvos = 2", "Loads = { sm1 = 2 }"),
    ],
)
def test_a_ship_costs_the_same_however_it_is_spelt(clean, typed):
    ship = firecon.ship(write("a.toml", HARRIER.replace(clean, typed)))

    # Armour 4, beams 12, launcher 9, magazine 12, screen 9, PDS 6, fire control 8.
    assert (ship.npv, ship.mass_used, ship.legal) == (BARE_NPV + 60, 50, True)
    assert parts(ship)["class 2 beam (FP F FS)"] == (2, 4)


def test_a_ship_with_no_name_takes_its_files():
    assert firecon.ship(write("Wasp II.toml", BARE_SHIP)).name == "Wasp II"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("armuor = 2", "unknown key 'armuor'. Did you mean 'armour'?"),
        ("armor = 1\narmour = 2", "'armor' and 'armour' are the same key. Keep one."),
        ('armour = "2"', "armour: '2' is not a whole number. Write one without quotes"),
        ("armour = 2.5", "armour: 2.5 is not a whole number"),
        ("armour = true", "armour: true is not a whole number"),
        ("armour = nan", "armour: nan is not a whole number"),
        ("armour = -1", "armour: -1 is too small. Use 0 or more."),
        ("armour = 1e300", "armour: 1e+300 is too big. Use 2000 or less."),
        ("stealth = 6", "stealth: 6 is too big. Use 5 or less."),
        ('ftl = "no"', "ftl: 'no' is not true or false"),
        ("class = 2185-01-02", "class: 2185-01-02 is not text. Write it in quotes."),
        ('name = " "', "the name is empty"),
        ('systems = "pds"', "systems: 'pds' is not a list"),
    ],
)
def test_a_bad_key_is_refused_with_its_place_and_remedy(line, said):
    assert refusal(firecon.ship, write("a.toml", BARE_SHIP + line)).startswith(f"a.toml: {said}")


@pytest.mark.parametrize(
    ("system", "said"),
    [
        ('{ type = "baem" }', ", type: unknown system 'baem'. Did you mean 'beam'?"),
        ('{ tpye = "pds" }', ": unknown key 'tpye'. Did you mean 'type'?"),
        ('{ type = "pds", cuont = 2 }', ": unknown key 'cuont'. Did you mean 'count'?"),
        ('{ type = "pds", level = 2 }', ": unknown key 'level'"),
        ('{ type = "pds", count = 0 }', ", count: 0 is too small"),
        ('{ type = "beam" }', ", class: is missing"),
        ('{ type = "needle-beam" }', ", arcs: are missing"),
        ('{ type = "beam", class = 3, arcs = ["fore"] }', ", arcs: unknown arc 'fore'"),
        ('{ type = "beam", class = 3, arcs = "F f" }', ", arcs: arc F is given twice"),
        ('{ type = "magazine" }', ": give one of salvos and loads"),
        ('{ type = "magazine", loads = { SM1 = 1, "SM1 " = 2 } }', ", loads: 'SM1' and 'SM1 '"),
    ],
)
def test_a_bad_system_is_refused_with_its_number(system, said):
    message = refusal(firecon.ship, fitted(f'{{ type = "pds" }}, {system}'))

    assert message.startswith(f"a.toml: systems, entry 2{said}")


def test_mass_may_be_2000_and_no_more():
    assert firecon.ship(write("a.toml", "mass = 2000\nhull = 200\nthrust = 0")).legal
    assert "mass: 2001 is too big. Use 2000 or less" in refusal(
        firecon.ship, write("a.toml", "mass = 2001\nhull = 201\nthrust = 0")
    )


@pytest.mark.parametrize("one_more", ['{ type = "adfc" }', '{ type = "screen", level = 2 }'])
def test_a_ship_may_have_500_systems_and_no_more(one_more):
    most = '{ type = "pds", count = 500 }'

    assert parts(firecon.ship(fitted(most)))["PDS"] == (500, 500)
    assert "Fit at most 500" in refusal(firecon.ship, fitted(f"{most}, {one_more}"))


def test_an_overweight_ship_is_priced_and_called_illegal():
    ship = firecon.ship(fitted('{ type = "pds", count = 21 }'))

    assert (ship.legal, ship.mass_used, ship.npv) == (False, 51, BARE_NPV + 63)
    assert "1 over its mass of 50" in ship.problems[0]


def test_a_stealth_level_with_its_rule_off_gives_a_notice_and_costs_nothing():
    path = write("a.toml", BARE_SHIP + "stealth = 5")
    off, on = firecon.ship(path), firecon.ship(path, rules="stealth-ecm")

    assert (off.npv, on.npv) == (BARE_NPV, BARE_NPV + 50)
    assert off.notices == ["stealth = 5 has no effect: the rule stealth-ecm is off."]
    assert on.notices == []


@pytest.mark.parametrize(
    "system", [LAUNCHER + ', pattern = "SML-2x4" }', '{ type = "magazine", loads = { SM2 = 1 } }']
)
def test_a_system_that_needs_a_rule_names_it(system):
    assert "rules='revised-salvos'" in refusal(firecon.ship, fitted(system))


def test_with_two_magazines_a_launcher_must_say_which_feeds_it():
    magazines = ", ".join(f'{{ type = "magazine", name = "{n}", salvos = 2 }}' for n in "AB")

    assert "several magazines" in refusal(firecon.ship, fitted(f"{LAUNCHER} }}, {magazines}"))
    assert firecon.ship(fitted(f'{LAUNCHER}, magazine = "b" }}, {magazines}')).legal
