"""An illegal or useless design fights but is never recommended, and its verdict says so first."""

import pytest

import firecon
from firecon.formats.documents import Document
from firecon.reports.text.findings import title_of
from tests.lab.planted import by_chance
from tests.reports.reading import cells, labels, of_class, page, panel, rows, text

BEAM = {"type": "beam", "class": 2, "arcs": ["FP", "F", "FS"]}
# Its hull, drives and systems take 15 + 10 + 5 + 3 of its mass, which leaves 17 for armour.
WASP = {
    "name": "Wasp",
    "mass": 50,
    "hull": 15,
    "thrust": 4,
    "systems": [BEAM, {"type": "fire-control"}],
}
MOST_ARMOUR = 17
HULK = Document(WASP | {"name": "Hulk", "armour": 40})
QUICK = {"checks": False, "battles": 2}
WARNING = "Hulk is an illegal design. "


def balance(values, battles=300, **keys):
    sides = [Document(WASP), "rivet"]
    return firecon.balance(sides=sides, vary={"wasp.armour": values}, battles=battles, **keys)


def even_at(armour):
    def winner(scenario, luck, swapped):
        return by_chance(luck, 0.5 + 0.04 * (scenario.plan.sides[0].ships[0].armour - armour))

    return winner


def test_balance_passes_over_a_nearer_value_that_overloads_a_ship(plant):
    plant(even_at(21))

    result = balance([9, MOST_ARMOUR, MOST_ARMOUR + 1, 21, 25], checks=["close"])

    assert [trial.flaw for trial in result.trials] == [None, None, *["illegal"] * 3]
    assert (result.best, result.plausible, result.crossing) == (17, [17], None)
    assert result.checks[0].verdict == "wasp.armour = 17 is nearest"
    assert result.at_best.problems == []
    assert result.verdict.startswith(
        "Wasp is an illegal design at wasp.armour = 18, 21 and 25. "
        "The nearest other value is wasp.armour = 17"
    )


def test_balance_still_finds_a_crossing_among_the_legal_values(plant):
    plant(even_at(10))

    assert balance([5, 15, 25], checks=False).crossing == pytest.approx(10, abs=1.5)


def test_a_design_that_is_illegal_only_under_the_reference_rules_out_no_value(plant):
    plant(even_at(10))

    result = balance(
        [10], against_options={"tables.systems.fire-control.mass_by_arcs.6": 40}, **QUICK
    )

    assert result.best == 10
    assert result.verdict.startswith("Wasp and Rivet are illegal designs under the reference.")


@pytest.mark.parametrize(
    ("key", "flaw"), [("gale.fire-control.count", "useless"), ("gale.magazine.salvos", "illegal")]
)
def test_balance_does_not_even_a_fight_by_disarming_a_ship(plant, key, flaw):
    plant(lambda scenario, luck, swapped: None if scenario.notices + scenario.problems else 0)

    result = firecon.balance(sides=["gale", "rivet"], vary={key: [0, 1]}, **QUICK)

    assert [(trial.score, trial.flaw) for trial in result.trials] == [(0.5, flaw), (1, None)]
    assert (result.best, result.plausible) == (1, [1])
    assert f"{flaw} design at {key} = 0" in result.verdict.partition(". ")[0]
    assert title_of(result).endswith(f"{flaw} design)")


@pytest.mark.parametrize(
    ("systems", "useless"),
    [
        ([BEAM], True),
        ([BEAM, {"type": "pds"}], True),
        ([BEAM, {"type": "fire-control"}], False),
        ([BEAM, {"type": "fighter-bay"}], False),
        ([{"type": "pulse-torpedo", "arcs": ["A"]}, {"type": "fire-control"}], True),
        ([{"type": "beam", "class": 1}], False),  # which is point defence too
        ([], False),
    ],
)
def test_a_useless_ship_is_legal_and_has_weapons_but_can_fire_none(systems, useless):
    report = firecon.ship(Document(WASP | {"systems": systems}))

    assert (report.legal, report.useless) == (True, useless)


def test_balance_has_no_best_if_no_value_is_legal(plant, tmp_path):
    plant(even_at(21))

    result = balance([21, 25], battles=4)
    firecon.write_csv(result, tmp_path / "r.csv")

    assert (result.best, result.plausible, result.at_best, result.checks) == (None, [], None, [])
    assert result.verdict.endswith("design at every value tried. No value is recommended.")
    assert [(row["best"], row["flaw"]) for row in rows(tmp_path / "r.csv")] == [
        ("false", "illegal")
    ] * 2


def test_a_tournament_rates_only_its_legal_fleets(plant):
    def winner(scenario, luck, swapped):
        return 0 if scenario.plan.sides[0].name == "Hulk" else by_chance(luck, 1 / 11)

    plant(winner)
    result = firecon.tournament([HULK, "tack", "rivet"], battles=1000, checks=["close"])

    assert [(f.name, f.flaw) for f in result.fleets] == [
        ("Rivet", None),
        ("Tack", None),
        ("Hulk", "illegal"),
    ]
    assert [f.rating for f in result.fleets] == pytest.approx([200, -200, None], abs=30)
    assert result.matrix[2] == [1, 1, None]
    assert result.verdict.startswith(f"{WARNING}Only the other fleets are rated. Rivet is the str")
    assert (result.checks[0].verdict, result.cautions) == ("Rivet is the strongest", [])


def test_a_tournament_with_one_legal_fleet_has_no_winner(tmp_path):
    result = firecon.tournament([HULK, "tack"], **QUICK)
    firecon.write_report(result, tmp_path / "r.html")

    assert result.verdict == f"{WARNING}No fleet is rated, for that takes two without such designs."
    assert [row[2] for row in cells(panel(page(tmp_path / "r.html"), "Ratings"))] == [
        "-",
        "illegal",
    ]


def test_an_illegal_ship_is_given_no_price(plant, tmp_path):
    plant(lambda scenario, luck, swapped: by_chance(luck, 0.5))

    result = firecon.price(HULK, ships=1, against=["tack"], **QUICK)
    firecon.write_csv(result, tmp_path / "r.csv")

    assert result.verdict == f"{WARNING}No price is recommended until it is mended."
    assert (result.flaw, {row["fair"] for row in rows(tmp_path / "r.csv")}) == ("illegal", {""})


def test_a_price_says_that_its_opposition_is_illegal(plant):
    plant(lambda scenario, luck, swapped: by_chance(luck, 0.5))

    result = firecon.price("tack", ships=1, against=[HULK, "rivet"], **QUICK)

    assert (result.flaw, result.verdict[: len(WARNING)]) == (None, WARNING)


@pytest.mark.parametrize("job", [firecon.playtest, firecon.compare])
def test_a_verdict_says_so_in_its_first_line(job, tmp_path):
    result = job(sides=[HULK, "tack"], **QUICK)
    firecon.write_csv(result, tmp_path / "r.csv")

    assert result.to_json()["verdict"].startswith(WARNING)
    assert title_of(result).endswith("(includes an illegal design)")
    assert [*rows(tmp_path / "r.csv")[0].items()][2] == ("illegal_designs", "Hulk")


def test_a_naval_verdict_says_so_too():
    tub = Document(
        {"name": "Hulk", "mode": "sea", "size": 10, "draft": "deep", "move": 4, "hull": 200}
    )

    assert firecon.playtest(sides=[tub, "patrol-boat"], **QUICK).verdict.startswith(WARNING)


def test_a_battles_report_says_so(tmp_path):
    firecon.write_report(firecon.battle(sides=[HULK, "tack"]), tmp_path / "r.html")

    assert text(of_class(page(tmp_path / "r.html"), "verdict")[0]).startswith(WARNING)


def test_a_balances_report_marks_the_illegal_values(tmp_path):
    firecon.write_report(balance([17, 18], **QUICK), tmp_path / "r.html")

    scores = panel(page(tmp_path / "r.html"), "The score of Wasp at each value")

    assert [row[-1] for row in cells(scores)] == ["best", "illegal"]
    assert "illegal" in labels(scores)
