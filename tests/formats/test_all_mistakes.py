"""All of a file's mistakes are reported at once, each once, and nothing that only follows."""

import pickle

import pytest

import firecon
from firecon.api.imports import import_content
from tests.formats.desk import BARE_SHIP, refusal, write

SHIP = """
mass = "fifty"
hull = 15
thurst = 4
colour = "red"
systems = [
  { type = "beem", class = 2 },
  { type = "beam", clas = 2, arcs = ["FP", "XX"] },
  { tpye = "beam", class = 1, count = 0 },
  { type = "needle-beam" },
  { type = "magazine", salvoes = 2 },
  { type = "pds" },
]
"""
IN_SHIP = [
    "mass: 'fifty' is not a whole number",
    "unknown key 'thurst'. Did you mean 'thrust'?",
    "unknown key 'colour'",
    "systems, entry 1, type: unknown system 'beem'",
    "systems, entry 2: unknown key 'clas'",
    "systems, entry 2, arcs: unknown arc 'XX'",
    "systems, entry 3: unknown key 'tpye'",
    "systems, entry 3, count: 0 is too small",
    "systems, entry 4, arcs: are missing",
    "systems, entry 5: unknown key 'salvoes'",
]
ODD_SHIP = '{ mass = 10, hull = 2, thrust = 2, systems = [{ type = "graser" }] }'
GRASER = "[weapons.graser]\nmass = 1\npoints = 3\nband_mu = 12\ndice = [1]\n"


def says(message, *mistakes):
    lines = message.splitlines()
    assert [sum(mistake in line for line in lines) for mistake in mistakes] == [1] * len(mistakes)
    assert len(lines) == len(mistakes), message


@pytest.mark.parametrize(
    "job",
    [
        firecon.ship,
        firecon.fleet,
        lambda ship: firecon.playtest(sides=[ship, "anvil"]),
        lambda ship: firecon.compare(sides=["anvil", ship], rules="pds-limit"),
        lambda ship: firecon.fleet(write("f.toml", f"ships = ['{ship}', 'anvil', '{ship}']")),
    ],
)
def test_a_ship(job):
    says(refusal(job, write("a.toml", SHIP)), *(f"a.toml: {mistake}" for mistake in IN_SHIP))


def test_an_import_has_a_notice_for_each():
    [ship] = import_content(SHIP.encode(), "a.toml")
    says("\n".join(ship.notices), *IN_SHIP)


def test_a_naval_unit():
    text = 'mode = "sea"\nsize = 5\nmvoe = 3\nhull = -1\nweapons = { vsl = 1, cannon = 2 }'
    says(
        refusal(firecon.ship, write("a.toml", text)),
        "unknown key 'mvoe'",
        "hull: -1 is too small",
        "size: a seagoing ship is 10 or more",
        "draft: is missing",
        "unknown weapon 'vsl'",
        "unknown weapon 'cannon'",
    )


@pytest.mark.parametrize(
    ("heading", "mistake"), [("version = 9", "in format 9"), ('game = "oger"', "unknown game")]
)
def test_a_file_of_an_unknown_version_or_game_is_read_no_further(heading, mistake):
    says(refusal(firecon.ship, write("a.toml", f'{heading}\nmode = "sea"\nsize = "big"')), mistake)


def test_a_fleet():
    text = f'nmae = "Patrol"\nships = ["gone.toml", {{ design = {ODD_SHIP}, cuont = 2 }}, {{}}]'
    says(
        refusal(firecon.fleet, write("a.toml", text)),
        "a.toml: unknown key 'nmae'",
        "ships, entry 1, design: there is no file 'gone.toml'",
        "ships, entry 2: unknown key 'cuont'",
        "ships, entry 2, design, systems, entry 1, type: unknown system 'graser'",
        "ships, entry 3, design: is missing",
    )


def test_a_scenario():
    text = f"""
        turns = 0
        rules = ["stelth-ecm"]
        captains = {{ Blue = "clsoe", Bulwark = "close" }}
        positions.Blue = {{ at = [1, 2], course = 13 }}
        sides = [
          {{ name = "Blue", ships = ["anvl", {{ design = {ODD_SHIP} }}] }},
          {{ fleeet = "bulwark" }},
        ]
    """
    says(
        refusal(firecon.battle, write("a.toml", text)),
        "turns: 0 is too small",
        "rules: unknown rule 'stelth-ecm'",
        "captains, Blue: unknown captain 'clsoe'",
        "positions, Blue, course: 13 is too big",
        "sides, entry 1, ships, entry 1, design: 'anvl' is neither",
        "sides, entry 1, ships, entry 2, design, systems, entry 1, type: unknown system",
        "sides, entry 2: unknown key 'fleeet'",
    )


def test_a_rule_set():
    text = """
        rules = ["revised-salvo", "stelth-ecm"]
        colour = 3
        options.revised-salvos = { salvo_size = -1 }
        tables = { constructon = 3, fighters.group = "six" }
        weapons.graser = { mass = -1, band = 3, dice = 1 }
    """
    says(
        refusal(firecon.ship, "anvil", rules=write("a.toml", text)),
        "a.toml: unknown key 'colour'",
        "a.toml: rules: unknown rule 'revised-salvo'",
        "a.toml: rules: unknown rule 'stelth-ecm'",
        "a.toml: options, revised-salvos, salvo_size: -1 is too small",
        "a.toml: tables: unknown key 'constructon'",
        "a.toml: tables, fighters, group: 'six' is not",
        "a.toml: weapons, graser: unknown key 'band'",
        "a.toml: weapons, graser, mass, entry 1: -1 is too small",
        "a.toml: weapons, graser, points: is missing",
    )


def test_a_naval_rule_set():
    text = "weapons.mortar = { attack = -1 }\ntables = { units.tnak.move = 1, blats = 3 }"
    unit = write("unit.toml", 'stock = "infantry"')
    says(
        refusal(firecon.ship, unit, rules=write("a.toml", text)),
        "weapons, mortar, attack: -1 is too small",
        "tables, units: unknown stock unit 'tnak'",
        "tables: unknown key 'blats'",
    )


@pytest.mark.parametrize("slip", ["", "one_shot = 3"])
def test_a_weapon_from_a_rule_set_is_not_called_unknown(slip):
    ship = write("a.toml", f'{BARE_SHIP}armour = -1\nsystems = [{{ type = "graser" }}]')
    said = refusal(firecon.ship, ship, rules=write("club.toml", GRASER + slip))
    says(said, "armour: -1 is too small", *["one_shot: 3 is not true or false"] * bool(slip))


@pytest.mark.parametrize(("keys", "more"), [(20, False), (21, True)])
def test_twenty_are_listed(keys, more):
    text = BARE_SHIP + "".join(f"key{number} = 1\n" for number in range(keys))
    listed = [f"unknown key 'key{number}'" for number in range(20)]
    says(refusal(firecon.ship, write("a.toml", text)), *listed, *["There are more"] * more)


def test_python_gets_each_mistake_with_its_place_even_from_a_worker():
    with pytest.raises(firecon.InputError) as caught:
        firecon.ship(write("a.toml", "mass = 0\nhull = 1\nthrust = -1"))
    mistakes = pickle.loads(pickle.dumps(caught.value)).mistakes

    assert [(m.source, m.place) for m in mistakes] == [
        ("a.toml", ("mass",)),
        ("a.toml", ("thrust",)),
    ]
