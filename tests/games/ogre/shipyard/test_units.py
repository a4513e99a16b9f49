"""Naval units' files, figures and points."""

import re
from fractions import Fraction

import pytest

import firecon as api
from tests.formats.desk import write
from tests.games.ogre.board import unit
from tests.games.ogre.gunnery import (
    HERE,
    THERE,
    arena,
    ashore,
    hovercraft,
    odds_rolled,
    shoot,
    submarine,
)
from tests.paths import DOCS

MANUAL = (DOCS / "naval-files.md").read_text(encoding="utf-8")
PRICES = {"tables.prices.hull_box": 1.5, "tables.prices.submarine_percent": 125}

SEA = 'mode = "sea"\nsize = 12\ndraft = "shallow"\nmove = 8\nhull = 20\n'
SUB = 'mode = "sub"\nsize = 10\nmove = 6\nhull = 12\n'
RIV = 'mode = "riv"\nsize = 3\nmove = 8\ndefence = 2\n'

# OG-UNIT-1: attack, range, defence, move, second move, size and points.
STOCK = {
    "gev": (2, 4, 2, 8, 6, 2, 6),
    "light-gev": (1, 4, 1, 8, 6, 1, 3),
    "heavy-tank": (4, 4, 3, 6, 0, 3, 6),
    "light-tank": (2, 4, 2, 6, 0, 1, 3),
    "missile-tank": (3, 8, 2, 4, 0, 2, 6),
    "howitzer": (6, 16, 1, 0, 0, 4, 12),
    "infantry": (1, 2, 1, 4, 0, 1, 2),
    "marines": (1, 2, 1, 4, 0, 1, 4),
    "command-post": (0, 0, 0, 0, 0, 1, 12),
}


@pytest.fixture
def built(tmp_path):
    return lambda text: api.ship(write(tmp_path / "unit.toml", text), options=PRICES)


def bill(report):
    return {part.name: part.points for part in report.parts}


@pytest.mark.parametrize("name", STOCK)
def test_og_unit_1_the_stock_units(built, name):
    it = built(f'stock = "{name}"')
    (gun,) = [(weapon.attack, weapon.range) for weapon in it.weapons] or [(0, 0)]

    assert (*gun, it.defence, it.move, it.second_move, it.size, it.points) == STOCK[name]
    assert (it.legal, it.notices) == (True, [])


@pytest.mark.parametrize(
    ("squads", "given", "taken"), [(1, "1-2", "3-1"), (2, "1-1", "1-1"), (3, "1-1", "1-1")]
)
def test_og_unit_2_squads_add_attack_and_defence(squads, given, taken):
    board = ashore([unit("Group", HERE, "infantry", squads=squads)], [hovercraft("Foe", THERE, 3)])

    attack = shoot(board, [1], "Group", "gun", "Foe")
    reply = shoot(board, [1], "Foe", "gun", "Group", half=2)

    assert odds_rolled(attack + reply) == [given, taken]
    assert (attack[0]["strength"], reply[0]["defence"]) == (squads, squads)
    assert board["Group"].design.points == 2 * squads


def test_og_unit_2_a_lost_squad_takes_its_share_of_both():
    guns = [hovercraft(name, THERE, 3) for name in "PQ"]
    board = ashore([unit("Group", HERE, "infantry", squads=3)], guns)
    shoot(board, [3], "P", "gun", "Group", half=2)

    assert shoot(board, [1], "Q", "gun", "Group", half=2)[0]["defence"] == 2
    assert shoot(board, [1, 1], "Group", "gun", "P")[0]["strength"] == 2


@pytest.mark.parametrize(
    ("mode", "name", "points"),  # as Henry Cobb works them
    [
        ("light-tank", "missile-tank", 5.67),
        ("gev", "gev", 6.00),
        ("heavy-tank", "heavy-tank", 6.00),
        ("light-tank", "light-tank", 3.00),
    ],
)
def test_og_unit_3_the_formula_gives_its_authors_figures(built, mode, name, points):
    keys = ("attack", "range", "defence", "move", "second_move", "size")
    figures = "".join(f"{key} = {n}\n" for key, n in zip(keys, STOCK[name], strict=False))

    formula = bill(built(f'mode = "{mode}"\n{figures}'))
    formula.pop("to match printed prices", None)

    assert sum(formula.values()) == pytest.approx(points, abs=0.01)


def test_on_12_the_manuals_ship_is_priced_as_the_manual_says(built):
    heron = built(re.search(r"# heron.toml\n(.*?)```", MANUAL, re.DOTALL)[1])
    twelfths = {
        "hull box": 12 * 20 * Fraction(3, 2),
        "medium naval gun": 2 * (4 * (12 + 8) + 2 * 2 * 12) * Fraction(12, 10),
        "torpedo tube": Fraction(2 * 4 * 8, 3),
        "torpedo, stowed": 4 * Fraction(6 * (8 + 8), 3),
        "VLS": Fraction(2 * 4 * 20, 3) * Fraction(20, 10),
        "naval missile, stowed": 3 * Fraction(4 * (20 + 8), 3) * Fraction(20, 10),
        "depth charge": 2 * (Fraction(7, 2) * (4 + 8) + 2 * 1 * 4) / 3,
    }

    assert bill(heron) == pytest.approx({name: float(n / 12) for name, n in twelfths.items()})
    assert (heron.points, heron.npv, heron.legal) == (98, 98, True)
    assert heron.mass_used == 2 * 1.5 + 1 + 4 / 8 + 1 + 3 / 8 + 2 / 4


def test_on_12_a_submarine_pays_a_share_on_top(built):
    assert bill(built(SUB + "weapons = { cruise-missile-bay = 1, antipersonnel = 2 }")) == {
        "hull box": 18,
        "cruise missile bay": 0,
        "cruise missile, stowed": 12,
        "antipersonnel": 2,
        "diving": 8,
    }


@pytest.mark.parametrize(
    ("extras", "twelfths"),
    [
        ("", 2 * 2 * 4),
        ("weapons = { cruise-missile = 1 }", 2 * 2 * 4 + 12 * 12),
        ("attack = 2\nrange = 4\nweapons = { torpedo = 2 }", 2 * 2 * 8 + 2 * 12 + 2 * 6 * 16 / 3),
    ],
)
def test_on_12_a_small_craft_pays_for_its_defence_once(built, extras, twelfths):
    assert sum(bill(built(RIV + extras)).values()) == pytest.approx(twelfths / 12)


def test_two_launchers_share_one_magazine_and_each_vls_has_its_own(built):
    it = built(
        SEA
        + "weapons = { missile-launcher = 2, vls = 2 }\nmagazine = { naval-missile = 5, vls = 3 }"
    )

    assert [(weapon.name, weapon.rounds) for weapon in it.weapons] == [
        ("missile launcher", 5),
        ("VLS", 6),
    ]
    assert [part.count for part in it.parts if "stowed" in part.name] == [5, 6]


@pytest.mark.parametrize(
    ("change", "points"),
    [
        ("move = 6", 150),
        # Each part costs 21% more for a move of 6.
        ("hull = 80", 150 + 24),
        ("weapons = { Main_Battery = 3 }", 150 + 10),
        # Six missiles are 31.26 of the 75.19 by which the formula puts a Mk V over a Mk III.
        ("weapons = { ogre-missile = 0 }", 150 - 21),
    ],
)
def test_a_changed_stock_unit_pays_for_the_change_alone(built, change, points):
    assert built(f'stock = "ogre-mk-v"\n{change}').points == points


def test_a_stock_unit_keeps_the_weapons_that_are_not_named(built):
    it = built('stock = "ogre-mk-iii"\nweapons = { ogre-missile = 0, main-battery = 2 }')

    assert {weapon.name: weapon.count for weapon in it.weapons} == {
        "main battery": 2,
        "secondary battery": 4,
        "antipersonnel": 8,
    }
    assert built('stock = "gev"\nattack = 0').weapons == []


def test_given_points_replace_the_bill_with_a_notice(built):
    it = built(SEA + "points = 99")

    assert (it.points, it.notices) == (99, ["it is given 99 points, and its bill comes to 30."])


def test_spelling_is_free(built):
    loose = 'Mode = "RIV"\nSIZE = 3\nmove = 8.0\ndefense = 2\nweapons = { "Depth Charge" = 1 }'

    assert built(loose) == built(RIV + "weapons = { depth-charge = 1 }")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (SEA.replace("20", "48"), None),
        (SEA.replace("20", "49"), "size 12 allows 48 hull boxes at most, not 49."),
        (SEA + "weapons = { superheavy-naval-gun = 4 }", None),
        (
            RIV + "weapons = { heavy-naval-gun = 2 }",
            "its weapons take 4 space, which is over its size of 3.",
        ),
        (SEA + "weapons = { ogre-missile = 1 }", "only an Ogre carries the Ogre missile."),
    ],
)
def test_an_illegal_unit_is_still_priced_and_exits_with_1(firecon, text, problem):
    run = firecon(f"ship {write('a.toml', text)} --json")

    assert (run.code, run.json["problems"]) == ((1, [problem]) if problem else (0, []))
    assert run.json["npv"] > 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SEA + "hul = 3", "unknown key 'hul'. Did you mean 'hull'?"),
        (
            'game = "ogre-naval"\nmass = 50',
            "unknown key 'mass'. A naval unit's key for that is size.",
        ),
        ('game = "ogre-naval"\nsize = 3', "mode: is missing. Give a stock, or one of: riv, sea,"),
        ('mode = "see"', "mode: unknown mode 'see'. Did you mean 'sea'?"),
        (
            'stock = "hevy-tank"',
            "stock: unknown stock unit 'hevy-tank'. Did you mean 'heavy-tank'?",
        ),
        (
            'stock = "gev"\nmode = "riv"',
            "mode: the stock unit has second_move, and a unit of mode riv",
        ),
        (SEA.replace("12", "9"), "size: a seagoing ship is 10 or more (ON-8). Raise it, or"),
        (
            RIV.replace("3", "10"),
            "size: a unit of mode riv is 9 or less (ON-1, ON-7). Lower it, or",
        ),
        (SEA.replace("shallow", "wide"), "draft: unknown draft 'wide'. Use one of: shallow, deep."),
        (SUB.replace("10", "9") + 'draft = "deep"', "draft: a submarine under size 10 has none"),
        (SEA.replace("20", "0"), "hull: 0 is too small. Use 1 or more."),
        (SEA.replace("8", '"8"'), "move: '8' is not a whole number."),
        ('stock = "infantry"\nsquads = 4', "squads: 4 is too big. Use 3 or less."),
        (RIV + "attack = 2", "range: a gun needs one above 0."),
        (RIV + "range = 2", "attack: a gun needs one above 0."),
        (RIV + "attack = 0\nrange = 2", "attack: a gun needs one above 0."),
        (RIV + "at_submerged = 0.5", "attack: a gun needs one above 0."),
        (
            SEA + "weapons = { heavy-gun = 1 }",
            "weapons: unknown weapon 'heavy-gun'. Did you mean 'heavy-naval-gun'?",
        ),
        (SEA + 'weapons = ["torpedo"]', "weapons: ['torpedo'] is not a table of keys."),
        (SEA + "weapons = { torpedo = -1 }", "weapons, torpedo: -1 is too small."),
        (
            SEA + "weapons = { torpedo = 1, Torpedo = 1 }",
            "weapons: 'torpedo' and 'Torpedo' are the same key.",
        ),
        (
            SEA + "weapons = { torpedo = 60, vls = 41 }",
            "weapons: there are too many. Fit at most 100.",
        ),
        (
            SEA + "weapons = { vls = 1 }",
            "weapons, vls: it has nothing to fire. Write magazine = { vls = 6 }.",
        ),
        (
            SEA + "magazine = { torpedo = 1 }",
            "magazine, torpedo: no launcher draws on this. Fit a launcher",
        ),
        (
            SEA + "weapons = { vls = 1 }\nmagazine = { vls = 1, naval-missile = 2 }",
            "magazine, naval-missile: no launcher draws on this. Use one of: vls.",
        ),
        (SEA + "weapons = { laser = 1 }", "weapons, laser: only a building has a laser"),
        (
            'stock = "laser-tower"\nweapons = { torpedo = 1 }',
            "weapons, torpedo: a building has only lasers",
        ),
    ],
    ids=lambda value: value.splitlines()[-1],
)
def test_a_wrong_unit_is_refused_with_file_place_and_remedy(firecon, text, message):
    assert firecon(f"ship {write('a.toml', text)}").refusal.startswith(f"a.toml: {message}")


@pytest.mark.parametrize("weapon", ["missile-launcher", "naval-missile", "missile-rack"])
def test_on_6_a_submarine_carries_missiles_only_in_a_vls(firecon, weapon):
    write("a.toml", SUB + f"weapons = {{ {weapon} = 1 }}\nmagazine = {{ naval-missile = 4 }}")

    assert firecon("ship a.toml").refusal == (
        f"a.toml: weapons, {weapon}: a submarine carries missiles only in a VLS (ON-6). "
        f"Fit vls, not {weapon}."
    )


def test_on_4_a_submarine_needs_tubes(firecon):
    write("a.toml", SUB + "weapons = { torpedo = 1 }")

    assert firecon("ship a.toml").refusal.endswith("(ON-4). Fit torpedo-tube.")


@pytest.mark.parametrize("body", [SUB, 'stock = "heavy-tank"\n', 'stock = "ogre-mk-v"\n'])
def test_on_5_only_surface_craft_and_gevs_carry_charges(firecon, body):
    write("a.toml", body + "weapons = { depth-charge = 1 }")

    assert firecon("ship a.toml").refusal.endswith("(ON-5). Take it out.")


# The manual's table of modes: the keys that each needs, and those that it may have.
GUN = {"attack", "range", "at_submerged"}
MODES = {
    "sea": ({"draft", "move", "hull"}, {"weapons"}),
    "sub": ({"move", "hull"}, {"draft", "weapons"}),
    "riv": ({"move", "defence"}, {*GUN, "weapons"}),
    "gev": ({"move", "defence"}, {*GUN, "weapons", "second_move"}),
    "heavy-tank": ({"move", "defence"}, {*GUN, "weapons"}),
    "light-tank": ({"move", "defence"}, {*GUN, "weapons"}),
    "infantry": ({"move", "defence"}, {*GUN, "squads"}),
    "marines": ({"move", "defence"}, {*GUN, "squads"}),
    "ogre": ({"move", "hull"}, {"weapons"}),
    "fixed": ({"defence"}, {*GUN, "weapons"}),
    "building": ({"hull"}, {"weapons"}),
}
VALUES = {"draft": '"shallow"', "at_submerged": 0.5, "weapons": "{ antipersonnel = 2 }"}


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_takes_its_own_keys_and_drops_none(built, mode):
    needed, optional = MODES[mode]
    values = VALUES | ({"weapons": "{ laser = 2 }"} if mode == "building" else {})

    def design(keys):
        head = f'mode = "{mode}"\nsize = {12 if mode in ("sea", "sub") else 3}\n'
        return built(head + "".join(f"{key} = {values.get(key, 2)}\n" for key in keys))

    def blamed(keys):
        with pytest.raises(api.InputError) as caught:
            design(keys)
        return caught.value.place

    own = needed | optional
    foreign = {key for pair in MODES.values() for keys in pair for key in keys} - own
    assert [key for key in needed if blamed(own - {key}) != (key,)] == []
    assert [key for key in foreign if blamed(own | {key}) != (key,)] == []
    assert [key for key in optional - GUN if design(own - {key}) == design(own)] == []


def test_a_small_units_gun_can_reach_under_water():
    board = arena([hovercraft("Gun", HERE, 8, at_submerged=0.25)], [submarine()])

    shoot(board, [5], "Gun", "gun", "Sub")

    assert board["Sub"].damage == 2


def test_what_ship_prints(firecon):
    write("a.toml", 'name = "Tern"\nclass = "Sloop"\n' + SEA + "weapons = { heavy-naval-gun = 2 }")

    out = firecon("ship a.toml --set tables.prices.hull_box=1").out

    assert [" ".join(line.split()) for line in out.splitlines() if line.strip("─")] == [
        "Tern (Sloop), under changed tables (prices.hull_box=1)",
        'Mode sea, size 12, shallow draft, move 8", hull 20.',
        "Weapon Count Attack Range Defence Rounds",
        'heavy naval gun 2 6 14" 3 -',
        "Part Count Space Points",
        "hull box 20 0 20.0",
        "heavy naval gun 2 4 50.4",
        "70 points. It uses 4 of 12 space.",
        "Legal.",
    ]


@pytest.mark.parametrize(("limit", "code"), [(124, 0), (123, 1)])
def test_a_force_is_added_up_against_a_limit(firecon, limit, code):
    write("a.toml", 'ships = [{ design = "gev", count = 3 }, "ogre-mk-iii", "infantry"]')

    run = firecon(f"fleet a.toml --limit {limit}")

    assert run.code == code
    assert f"5 units: 124 points. The limit is {limit}." in run.out


def test_a_fault_in_a_force_is_blamed_on_the_right_file(firecon):
    write("bad.toml", SUB + "weapons = { torpedo = 1 }")
    write("named.toml", 'ships = ["gev", "bad.toml"]')
    write("inline.toml", 'ships = ["gev", { design = { stock = "gev", hull = 3 } }]')

    assert firecon("fleet named.toml").refusal.startswith("bad.toml: weapons, torpedo: ")
    assert firecon("fleet inline.toml").refusal.startswith(
        "inline.toml: ships, entry 2, design, hull: "
    )


def test_only_a_vessel_or_gev_has_a_limit_to_its_space():
    ogre, destroyer = api.ship("ogre-mk-v"), api.ship("destroyer")
    assert (ogre.legal, ogre.space_limit, destroyer.space_limit) == (True, None, destroyer.size)
