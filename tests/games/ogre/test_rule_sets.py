"""Rule sets and plug-ins for the naval game."""

import re
import tomllib
from pathlib import Path

import pytest

import firecon as api
from tests.formats.desk import refusal, write
from tests.games.ogre.board import Board, box, rulebook, unit
from tests.games.ogre.gunnery import HERE, THERE, arena, hovercraft, ship, shoot, state, submarine
from tests.paths import DOCS
from tests.placing import fight

MANUAL = (DOCS / "naval-files.md").read_text(encoding="utf-8")
MY_BOOK = re.search(r"# my-book.toml\n(.*?)```", MANUAL, re.DOTALL)[1]
MORTAR = "[weapons.mortar]\nattack = 3\nrange = 7\ndefence = 2\n"
VALUES = api.tables(game="ogre-naval")

SKIRMISH = """
game = "ogre-naval"
turns = 2
table = [24, 12]
sides = [{ name = "Blue", ships = ["a.toml"] }, { name = "Red", ships = ["gev"] }]
"""
BOAT = 'mode = "riv"\nsize = 3\nmove = 8\ndefence = 2\n'


def test_tables_lists_lines_that_a_rule_set_takes_back_unchanged(firecon):
    listed = firecon("tables --game ogre-naval").out
    write("same.toml", listed)

    assert tomllib.loads(listed)["tables"]["combat"]["2-1"] == ["NE", "D", "D", "X", "X", "XX"]
    assert firecon("tables --game ogre-naval --rules same.toml").out == listed
    assert firecon("tables --game ogre-naval --rules same.toml --changed --json").json == {
        "tables": {}
    }


def test_tables_are_narrowed_by_words():
    assert api.tables(["howitzer", "range"], game="Ogre Naval") == {"units.howitzer.range": 16}
    assert "Did you mean 'ogre-naval'?" in refusal(api.tables, game="naval")


def test_the_manuals_rule_set_changes_just_what_it_says(firecon):
    write("my-book.toml", MY_BOOK)

    changed = firecon("tables --game ogre-naval --rules my-book.toml --changed --json").json[
        "tables"
    ]

    assert {key: value for key, value in changed.items() if "mortar" not in key} == {
        "combat.1-2": ["NE", "NE", "NE", "D", "D", "X"],
        "units.heavy-tank.move": 8,
        "weapons.torpedo.range": 10,
        "torpedo_second_die": True,
    }
    assert firecon("ship heavy-tank --rules my-book.toml --json").json["move"] == 8
    assert firecon("odds naval --weapon mortar --rules my-book.toml --json").json["mean"] == 1


def test_og_crt_1_a_corrected_table_is_the_one_that_is_rolled_on(tmp_path):
    book = write(tmp_path / "my-book.toml", MY_BOOK)
    board = arena([hovercraft("Gun", HERE, 1)], [hovercraft("Foe", THERE)], rules=[book])

    shoot(board, [4], "Gun", "gun", "Foe")

    assert state(board["Foe"]) == "D"
    assert api.naval_odds("light-gev", "gev", rules=book).disabled == pytest.approx(2 / 6)


def test_a_new_weapon_is_fitted_priced_and_fired(tmp_path):
    book = write(tmp_path / "my-book.toml", MY_BOOK)
    board = arena([ship(weapons="mortar")], [submarine(at=(23, 20))], rules=[book])

    shoot(board, [5], "Ship", "mortar", "Sub")

    assert board["Sub"].damage == 1
    assert board["Ship"].design.lines[-1].points == pytest.approx((3 * (7 + 8) + 2 * 2 * 7) / 12)


def test_a_new_weapon_reaches_workers_and_saved_games(firecon):
    write("mortar.toml", MORTAR.replace("mortar", "progress-mortar"))
    write("a.toml", BOAT + "weapons = { progress-mortar = 2 }")
    write("fight.toml", SKIRMISH)

    result = firecon("playtest fight.toml --rules mortar.toml --battles 8 --workers 2 --json").json
    log = firecon("battle fight.toml --rules mortar.toml --save saved.json").out
    Path("mortar.toml").unlink()

    assert result["sides"][0]["damage_by_weapon"]["progress mortar"] > 0
    assert result["rule_uses"] == {"your-rules": 8}
    assert firecon("replay saved.json").out == log


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            '[tables]\ncombat.1-1 = ["NE", "D"]',
            "tables, combat, 1-1: has too few entries. Give at least 6.",
        ),
        (
            '[tables]\ncombat.1-1 = ["NE", "NE", "D", "D", "X", "Y"]',
            "tables, combat, 1-1, entry 6: unknown result 'Y'.",
        ),
        ('[tables]\ncombat.5-1 = ["X"]', "tables, combat: unknown key '5-1'."),
        ('[tables]\nblast.gev = ["5-1"]', "tables, blast, gev, entry 1: unknown odds '5-1'."),
        (
            "[tables]\nunits.hevy-tank.move = 8",
            "tables, units: unknown stock unit 'hevy-tank'. Did you mean",
        ),
        (
            "[tables]\nweapons.torpdo.range = 8",
            "tables, weapons: unknown weapon 'torpdo'. Did you mean",
        ),
        ("[tables]\nunits.gev.hull = 8", "tables, units, gev, hull: a unit of mode gev has none."),
        (
            "[tables]\nunits.gev.weapons.beam = 1",
            "tables, units, gev, weapons: unknown weapon 'beam'.",
        ),
        (
            '[tables]\nlaunchers.vls.fires = "laser"',
            "tables, launchers, vls, fires: laser is not a round.",
        ),
        (
            "[tables]\nweapons.depth-charge.attack = 6",
            "tables, weapons, depth-charge: attack has no effect on",
        ),
        ("[tables]\nweapons.torpedo.attack = 0", "tables, weapons, torpedo: it has no attack."),
        ("[tables]\nunits = 3", "tables, units: 3 is not a table of keys."),
        ("[weapons]\nmortar = 3", "weapons, mortar: 3 is not a table of keys."),
        (MORTAR + "dice = [2]", "weapons, mortar: unknown key 'dice'."),
        (MORTAR + 'kind = "beam"', "weapons, mortar, kind: unknown kind 'beam'."),
        (MORTAR.replace("range = 7", ""), "weapons, mortar: it has no range. Give it one"),
        (MORTAR.replace("defence = 2", ""), "weapons, mortar: it has no defence. Give it one"),
        (MORTAR.replace("mortar", '""'), "weapons: a weapon has no name."),
        *(
            (MORTAR.replace("mortar", name), f"weapons, {name}: this name is taken.")
            for name in ("VLS", "gev", "hull", "gun")
        ),
    ],
    ids=lambda value: value.strip().splitlines()[-1][:40],
)
def test_a_wrong_rule_set_is_refused_with_file_place_and_remedy(firecon, text, message):
    write("book.toml", text)

    assert firecon("ship gev --rules book.toml").refusal.startswith(f"book.toml: {message}")


def test_a_key_that_no_rule_reads_is_not_listed():
    assert [key for key in VALUES if key.startswith("weapons.cruise-missile.")] == [
        f"weapons.cruise-missile.{key}"
        for key in ("kind", "defence", "space", "points", "ogre_only")
    ]


# Weapons, launchers and units each have one shape, so one of each stands for the rest.
KEYS = [
    key
    for key in VALUES
    if not re.match(
        r"weapons\.(?!torpedo\.)|launchers\.(?!vls\.)|units\.(?!gev\.|ogre-mk-v\.)", key
    )
]
HUGE = (10**30, 100_000, 1000, 100, 48, 24, 13, 12, 9, 7, 6, 1)


def allowed(key, value):
    try:
        rulebook(options={f"tables.{key}": value})
    except api.InputError:
        return False
    return True


@pytest.mark.parametrize("value", [-1, 10**30, float("nan"), "many", [[1]], {"a": 1}], ids=str)
def test_nonsense_is_refused_for_every_key(value):
    assert [key for key in KEYS if allowed(key, value)] == []


def extreme(key, candidates):
    """The first of some numbers that the key takes, or the value that it has."""
    usual = VALUES[key]
    if isinstance(usual, list) and isinstance(usual[0], str):
        return ["X" if candidates is HUGE else "NE"] * 6
    if isinstance(usual, bool | str):
        return candidates is HUGE if key == "torpedo_second_die" else usual
    tries = ([n] if isinstance(usual, list) else n for n in candidates)
    return next((value for value in tries if allowed(key, value)), usual)


def force(y):
    weapons = ("heavy-naval-gun", "torpedo", "vls", "depth-charge", "cruise-missile")
    stock = ("gev", "heavy-tank", "marines", "laser-turret", "ogre-mk-v")
    return [
        ship("Ship", (10, y), dict.fromkeys(weapons, 1), {"vls": 2}),
        submarine("Sub", (14, y), "torpedo-tube", {"torpedo": 2}),
        *(unit(name, (31 + 2 * n, y), name) for n, name in enumerate(stock)),
    ]


@pytest.mark.parametrize("candidates", [(-1, 0, 0.01, 0.1, 1, 2), HUGE], ids=["least", "greatest"])
@pytest.mark.parametrize("table", sorted({key.partition(".")[0] for key in KEYS}))
@pytest.mark.battles
def test_a_battle_ends_with_every_key_of_a_table_at_its_limit(table, candidates):
    keys = [key for key in KEYS if key.partition(".")[0] == table and ".weapons." not in key]
    options = {f"tables.{key}": extreme(key, candidates) for key in keys}
    options.pop("tables.units.gev.range", None)  # whose limit hangs on its attack
    ground = {"land": [box(30, -1, 51, 31)], "swamp": [box(34, 13, 40, 15)]}
    board = Board(force(10), force(18), options=options, size=(50, 30), map=ground, turns=2)

    assert fight(board)[-1]["kind"] == "result"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("ship gev --rules big-guns", "big-guns is a rule of full-thrust, not of ogre-naval."),
        (
            "odds naval --weapon torpedo --rules space.toml",
            "space.toml: game: these rules are not for ogre-naval.",
        ),
        ("odds salvo --rules sea.toml", "sea.toml: game: these rules are not for full-thrust."),
        ("tables --rules sea.toml", "sea.toml: game: these rules are not for full-thrust."),
        ("ship gev --set tables.fighters.endurance=4", "tables: unknown key 'fighters'."),
        ("ship anvil --set tables.lasers.stops_missile_on=4", "unknown key 'lasers'."),
        ("fleet mixed.toml", "this is for full-thrust, and the game here is ogre-naval."),
        (
            "playtest --side bulwark --side gev",
            "this is for ogre-naval, and the game here is full-thrust.",
        ),
        (
            "odds attack anvil gev --range 3",
            "this is for ogre-naval, and the game here is full-thrust.",
        ),
        (
            "ship gev --plugin space.py",
            "space.py: mine is not a rule of ogre-naval. Subclass firecon.NavalRule.",
        ),
        (
            "ship anvil --plugin sea.py",
            "sea.py: mine is not a rule of full-thrust. Subclass firecon.HouseRule.",
        ),
    ],
)
def test_the_two_games_do_not_mix(firecon, command, message):
    write("space.toml", 'game = "full-thrust"\nrules = ["big-guns"]')
    write("sea.toml", MY_BOOK)
    write("mixed.toml", 'ships = ["gev", "anvil"]')
    write("space.py", plugin("pass").replace("NavalRule", "HouseRule"))
    write("sea.py", plugin("pass"))

    assert message in firecon(command).refusal


def plugin(body):
    return f'import firecon\n\nclass Mine(firecon.NavalRule):\n    name = "mine"\n    {body}\n'


def test_a_plugin_acts_in_workers_as_it_does_here(firecon):
    write("a.toml", BOAT + "attack = 2\nrange = 4")
    write("fight.toml", SKIRMISH.replace("24", "40"))
    write("mine.py", plugin("by: int = 0\n    def move_shift(self, battle, unit): return self.by"))

    def playtest(flags):
        result = firecon(f"playtest fight.toml --plugin mine.py --battles 8 --json {flags}").json
        return result["rule_uses"], [side["wins"] for side in result["sides"]], result["draws"]

    crawling = playtest("--set mine.by=-20 --workers 2")
    assert crawling == playtest("--set mine.by=-20 --workers 1")
    assert crawling == ({"mine": 8 * 2 * 3}, [0, 0], 8)  # three phases a turn, and never in range
    assert playtest("--workers 1 --captain close")[2] < 8


def test_a_plugin_amends_the_tables_and_a_rule_set_goes_over_it(firecon):
    write(
        "mine.py",
        plugin(
            'def amend_tables(self, tables): return tables.changed({"weapons.torpedo.attack": 3})'
        ),
    )
    odds = "odds naval --weapon torpedo --plugin mine.py --json"

    assert firecon(odds).json["mean"] == 2
    assert firecon(f"{odds} --set tables.weapons.torpedo.attack=9").json["mean"] == 6


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("def move_shift(self, battle, unit): return 0.5", "move_shift returned 0.5."),
        ("def move_shift(self, unit): return 1", "move_shift has the wrong arguments."),
        ("def move_shfit(self, battle, unit): return 1", "Did you mean move_shift?"),
        ("def move_shift(self, battle, unit): return unit.mass", "AttributeError"),
        ("def seen_within(self, unit): return 'near'", "seen_within returned 'near'."),
        ("def amend_tables(self, tables): return {}", "amend_tables returned {}."),
    ],
)
def test_a_faulty_plugin_is_blamed_by_line(firecon, body, message):
    write("a.toml", BOAT)
    write("fight.toml", SKIRMISH)
    write("mine.py", plugin(body))

    said = firecon("battle fight.toml --plugin mine.py").refusal

    assert "mine.py: line 5: " in said
    assert message in said
