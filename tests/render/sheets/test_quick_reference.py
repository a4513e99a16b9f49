"""The quick reference holds what players need under the rules in force, and can be read."""

from xml.etree import ElementTree

import pytest

from firecon.formats.documents import Document
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.fullthrust.game import FULL_THRUST
from firecon.games.fullthrust.sheets.reference import KEY_WORDING as SHIP_WORDING
from firecon.games.fullthrust.sheets.reference import ship_tables
from firecon.games.ogre.game import OGRE_NAVAL
from firecon.games.ogre.sheets.reference import KEY_WORDING as UNIT_WORDING
from firecon.games.ogre.sheets.reference import unit_tables
from firecon.games.registry import GAMES
from firecon.render.sheets.change_tables import change_tables
from firecon.render.sheets.drawing import svg
from firecon.render.sheets.pages import PAPERS
from firecon.render.sheets.reference import reference_pages
from tests.render.sheets.reading import SVG, placed


def reference(rules=None, options=None, game=FULL_THRUST):
    rulebook = load_rulebook(game, RuleSelection(rules, options or {}))
    return ship_tables(rulebook, []) if game is FULL_THRUST else unit_tables(rulebook)


def titled(tables, words):
    [table] = [table for table in tables if words in table.title]
    return table


def rows(tables, words):
    return {str(first): [*map(str, rest)] for first, *rest in titled(tables, words).rows}


def test_se_7_a_salvos_reach_shrinks_by_sixths_of_its_radius():
    tables = reference("stealth-ecm", {"tables.salvo_radius_mu": 3})
    reach = "6 5.5 5 4.5 4 3.5 3 2.5 2 1.5 1"

    assert rows(tables, "A salvo's reach") == {"MU from marker": reach.split()}


def test_se_7_is_left_out_when_there_are_no_fleet_book_salvos():
    assert all("salvo's reach" not in t.title for t in reference("stealth-ecm,revised-salvos"))


def test_ft_mt_5_emp_is_a_die_less_the_screen():
    assert rows(reference(), "EMP warhead") == {
        "no screen": ["-", "-", "5+", "5+", "4+", "4+"],
        "screen 1": ["-", "-", "-", "5+", "5+", "4+"],
        "screen 2": ["-", "-", "-", "-", "5+", "5+"],
    }


def test_screen_3_has_its_dice_wherever_it_is_used():
    missiles = rows(reference("modular-missiles"), "missiles: kills")
    damage = rows(reference(options={"tables.most_screens": 3}), "Damage of each die")

    assert missiles["beam fire"] == ["-", "-", "6=1R (screen 3)", "5-6=1R (screen 2)"]
    assert rows(reference("revised-salvos"), "Volleys: kills")["PDS"][3] == "6=1R"
    assert damage["class 1/2/3/4 beam, fighter"][3] == "6=1R"


def test_mm_1_and_mm_4_drives_and_guidance():
    tables = reference("modular-missiles")
    [sentient] = rows(tables, "guidance and warheads")["semi-sentient"]

    assert rows(tables, "drives")["fast-agile"] == ["24", "1", "2", "1.5/10"]
    assert "On 1-3 it moves as usual. On 4-5" in sentient
    assert "On 6 it moves after all ships" in sentient


def test_changed_prices_and_figures_are_listed_beside_the_books():
    graser = {"arcs": [1, 3], "mass": [2, 4], "points": [7, 15], "band_mu": 18, "dice": 1}
    changes = {
        "construction.points_per_box": 3,
        "systems.beam.class-2.mass_by_arcs.6": 4,
        "systems.beam.attack.band_mu": 10,
        "fighters.contact_mu": 2,
    }
    tables = reference(Document({"tables": changes, "weapons": {"graser": graser}}))

    assert rows(tables, "Changed prices") == {
        "beam, class 2, mass with 6 arcs": ["4", "3"],
        "points per box": ["3", "2"],
    }
    assert rows(tables, "Other changes") == {
        "beam, class 1-11, attack, band MU": ["10", "12"],
        "fighters, contact MU": ["2", "1"],
    }
    assert rows(tables, "New systems") == {"graser": ["1/3", "2/4", "7/15"]}


def test_a_changed_naval_price_is_listed():
    tables = reference(options={"tables.units.gev.points": 7}, game=OGRE_NAVAL)
    assert rows(tables, "Changed prices") == {"GEV, points": ["7", "6"]}


@pytest.mark.parametrize(
    ("game", "wording"), [(FULL_THRUST, SHIP_WORDING), (OGRE_NAVAL, UNIT_WORDING)]
)
def test_no_two_figures_that_a_rule_set_can_change_are_worded_alike(game, wording):
    book = game.rules.table_values(game.rules.rulebook())

    listed = change_tables({key: f"new {key}" for key in book}, book, wording)

    assert len({row[0] for table in listed for row in table.rows}) == len(book)


def test_a_mass_by_arcs_is_worded_with_its_class_and_arcs():
    keys = [f"systems.k-gun.class-2.mass_by_arcs.{arcs}" for arcs in (1, 2)]

    (prices,) = change_tables(dict.fromkeys(keys, 9), dict.fromkeys(keys, 3), SHIP_WORDING)

    assert [row[0] for row in prices.rows] == [
        "K gun, class 2, mass with 1 arc",
        "K gun, class 2, mass with 2 arcs",
    ]


def another(value):
    if isinstance(value, bool):
        return not value
    if isinstance(value, list):
        return [*value[:-1], value[-1] + 1]
    return "severe" if isinstance(value, str) else value - 1 if value > 1 else value + 1


ONLY_IN_THE_SHIPYARD = {"any_mass"}
OPTIONS = [
    pytest.param(game, rule.name, option, another(value), id=f"{rule.name}.{option}")
    for game in GAMES.values()
    for rule in game.rules.built_in
    for option, value in rule().model_dump().items()
    if option not in ONLY_IN_THE_SHIPYARD
]


@pytest.mark.parametrize(("game", "rule", "option", "value"), OPTIONS)
def test_every_option_shows_in_a_table_and_not_only_by_its_key(game, rule, option, value):
    def worded(options):
        return [t for t in reference(rule, options, game) if t.title != "Also in force"]

    assert worded({f"{rule}.{option}": value}) != worded({})


@pytest.mark.parametrize(("rules", "one_page"), [("none", True), ("all", False)])
def test_it_takes_more_pages_and_never_type_under_seven_points(rules, one_page):
    room = PAPERS["letter"].body_height
    pages = reference_pages(reference(rules), room)
    sizes = {
        scale * float(element.get("font-size"))
        for page in pages
        for element, _, _, scale in placed(ElementTree.fromstring(svg(page, "")))
        if element.tag == f"{SVG}text"
    }

    assert (len(pages) == 1) == one_page
    assert min(sizes) >= 7
    assert max(page.height for page in pages) <= room
