"""A rule that builds one ship differently, and one that shifts a ship's checks and repairs."""

from dataclasses import replace

import pytest

import firecon
from firecon.formats.documents import Document
from tests import oracle
from tests.games.fullthrust.plugins.loading import example, made_up
from tests.render.sheets import reading
from tests.table import blueprint, design, duel, of_kind, only, part, target

RULES = [example("three_rows")]
TORPEDO, PDS = part("pulse-torpedo", arcs=["F"]), part("pds")


def checks_after(points, braced, rules=RULES):
    """The faces on which a hull of 12 fails systems, after one torpedo."""
    table = duel([TORPEDO], target(5, hull=12, braced=braced), rules=rules)
    return [check["fails_on"] for check in of_kind(table.fire([6, points]), "threshold-check")]


@pytest.mark.parametrize(
    ("points", "plain", "braced"), [(2, [], []), (3, [6], []), (4, [6], [6]), (6, [4], [6])]
)
def test_rows_end_every_four_boxes_on_that_ship_and_every_three_on_another(points, plain, braced):
    assert [checks_after(points, False), checks_after(points, True)] == [plain, braced]


def test_only_that_ship_pays_more():
    prices = [design(mass=50, hull=12, braced=b, rules=RULES).bill.npv for b in (False, True)]

    assert prices == [50 + 2 * 12, 50 + 3 * 12]


def test_the_users_own_price_wins():
    options = {"tables.construction.points_per_box": 5}

    built = design(mass=50, hull=12, braced=True, rules=RULES, options=options)

    assert (built.bill.npv, built.row_ends) == (50 + 5 * 12, (4, 8, 12))


def test_the_exact_odds_give_its_two_thresholds():
    shooter = Document(blueprint(part("beam", class_=2), part("fire-control")))
    mark = Document(blueprint(hull=12, braced=True))

    odds = firecon.attack_odds(shooter, mark, 5, rules=RULES)

    damage = oracle.beam(2, 5)
    assert odds.hull_rows == [4, 4, 4]
    assert odds.thresholds == pytest.approx([float(damage.probability(">=", n)) for n in (4, 8)])


def test_the_sheet_has_three_rows():
    sheet = reading.sheet(reading.ship(hull=12, braced=True), RULES)

    assert reading.rows(sheet, "hull") == [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]
    assert "5+" in reading.words(sheet)
    assert "4+" not in reading.words(sheet)


def test_the_captain_prefers_the_ship_that_is_nearer_to_being_crippled():
    def fired_at(braced):
        pair = [
            target(5, name=name, bearing=bearing, hull=12, braced=name == braced)
            for name, bearing in (("Left", -10), ("Right", 10))
        ]
        table = duel([part("beam", class_=1)], *pair, rules=RULES)
        table["Left"].points = table["Right"].points = 100
        return only(table.play("fire", [1]), "shot")["target"]

    assert [fired_at("Left"), fired_at("Right")] == ["Right", "Left"]


def with_rows(rows):
    return made_up("rows", amend_construction=lambda built, _: replace(built, hull_rows=rows))


def test_rows_beyond_the_table_take_its_last_check():
    table = duel([TORPEDO], target(5, hull=6), rules=[with_rows(6)])
    table["Target"].damage = 4

    assert only(table.fire([6, 1]), "threshold-check")["fails_on"] == 4


def test_a_hull_of_one_row_is_refused():
    with pytest.raises(firecon.InputError, match=r"1 hull row\. A hull has from 2 to 10"):
        design(rules=[with_rows(1)])


def shifting(name, **shifts):
    return made_up(name, **{f"{of}_shift": lambda ship, by=by: by for of, by in shifts.items()})


def test_shifts_to_a_threshold_are_summed_in_battle_and_on_the_sheet():
    rules = [shifting("frail", threshold=-3), shifting("stout", threshold=1)]
    table = duel([TORPEDO], target(5, PDS, hull=12), rules=rules)

    table.fire([6, 3, 4])

    assert table["Target"].defences == []
    assert table.battle.tally.rule_uses == {"frail": 1, "stout": 1}
    assert "4+ 3+ 2+" in reading.words(reading.sheet(reading.ship(), rules))


@pytest.mark.parametrize(("face", "repaired"), [(3, False), (4, True)])
def test_a_shift_to_repairs_is_added_to_the_roll(face, repaired):
    table = duel([], target(5, PDS, mass=20, hull=6), rules=[shifting("handy", repair=2)])
    [pds] = table["Target"].systems
    table.knock_out("Target", pds.label)

    table.play("damage control", [face], {"repair": [[0]]})

    assert pds.works() == repaired
