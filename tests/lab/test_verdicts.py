"""What `compare`, `balance` and `tournament` conclude, and how they set up their battles."""

import pytest

import firecon
from firecon.formats.scenarios import load_scenario
from tests.lab.planted import PAIR, SIZE, by_chance, size

BOATS = {"sides": ["patrol-boat", "corvette"], "captains": ["balanced"]}


@pytest.mark.parametrize(("pair", "rules"), [(PAIR, "stealth-ecm"), (BOATS, "storms")])
def test_a_rule_set_is_no_different_from_itself(pair, rules):
    result = firecon.compare(**pair, rules=rules, against=rules, battles=12)

    assert "no clear difference" in result.verdict
    assert -0.5 < result.interval[0] < result.difference == 0 < result.interval[1] < 0.5
    assert result.cautions == ["Both rule sets are the same, so there is nothing to compare."]


def test_a_difference_is_the_first_sides_score_under_the_rules_less_the_references(plant):
    plant(lambda scenario, luck, swapped: None if size(scenario) else 0)

    result = firecon.compare(**PAIR, rules="revised-salvos", battles=40)

    assert (result.difference, result.scores, result.clear) == (-0.5, (0.5, 1), True)
    assert result.verdict.startswith("Tack does worse.")


def test_set_and_vary_leave_the_reference_alone():
    both = {"rules": "revised-salvos", "against": "revised-salvos", "battles": 1, **PAIR}
    compared = firecon.compare(**both, options={SIZE: 3})
    balanced = firecon.balance(**both, vary={SIZE: [2], "rivet.count": [3]})
    arms = [*compared.arms, balanced.at_best, balanced.reference]

    assert [arm.rules["revised-salvos"]["salvo_size"] for arm in arms] == [3, 6, 2, 6]
    assert [len(arm.sides[1].ships) for arm in arms] == [1, 1, 3, 1]
    assert compared.labels == (f"{SIZE}=3", f"{SIZE}=6")


def test_a_rule_that_never_acted_is_warned_of():
    result = firecon.compare(**PAIR, rules="revised-salvos,stealth-ecm", battles=6)

    assert [caution for caution in result.cautions if "never acted" in caution] == [
        "The rule revised-salvos never acted, so these battles do not test it."
    ]


def test_an_option_that_changed_nothing_is_warned_of_though_its_rule_acted():
    asked = {"sides": ["gale", "gale"], "captains": ["balanced"], "battles": 2}
    result = firecon.compare(
        **asked, rules="revised-salvos", options={"tables.fighters.endurance": 4}
    )

    assert result.arms[0].rule_uses["revised-salvos"] > 0
    assert "altered no battle" in result.cautions[-1]


def test_swapping_exchanges_edges_and_not_fleets():
    scenario = load_scenario(None, sides=["tack", "rivet"])
    usual, swapped = scenario.start(1, 1), scenario.start(1, 1, swapped=True)

    def layout(battle):
        return [(ship.side, ship.name, ship.x < 36, ship.course) for ship in battle.ships]

    assert layout(usual) == [(0, "Tack", True, 3), (1, "Rivet", False, 9)]
    assert layout(swapped) == [(0, "Tack", False, 9), (1, "Rivet", True, 3)]


def test_swapping_at_sea_exchanges_the_first_move_too():
    scenario = load_scenario(None, sides=BOATS["sides"])
    usual, swapped = scenario.start(1, 0), scenario.start(1, 1, swapped=True)

    def layout(battle):
        return battle.first, [(unit.side, unit.name, unit.x < 36) for unit in battle.units]

    assert layout(usual) == (0, [(0, "Patrol boat", True), (1, "Corvette", False)])
    assert layout(swapped) == (1, [(0, "Patrol boat", False), (1, "Corvette", True)])


@pytest.mark.parametrize(("name", "swaps"), [("mirror", 10), ("three-way", 0), ("convoy", 0)])
def test_half_the_battles_are_swapped_but_only_in_symmetric_set_ups(plant, name, swaps):
    seen = []
    plant(lambda scenario, luck, swapped: seen.append(swapped))

    firecon.compare(name, against="all", battles=10, checks=[])

    assert (len(seen), sum(seen)) == (20, swaps)


def test_a_check_shows_that_the_verdict_would_be_different(plant):
    def winner(scenario, luck, swapped):
        gain = -0.3 if scenario.captains[0] == "close" else 0.3
        return by_chance(luck, 0.5 + gain * bool(size(scenario)))

    plant(winner)
    result = firecon.compare(**PAIR, rules="revised-salvos", battles=400, checks=True)

    assert [(c.captain, c.verdict, c.overturns, c.agrees) for c in result.checks] == [
        ("balanced", "Tack does better", False, True),
        ("close", "Tack does worse", True, False),
        ("stand-off", "Tack does better", False, True),
    ]
    assert "Under close the verdict changes: Tack does worse." in result.cautions[0]


def test_a_check_may_differ_in_size_and_leave_the_verdict_standing(plant):
    plant(lambda s, luck, swapped: by_chance(luck, 0.98 if s.captains[0] == "close" else 0.7))

    (check,) = firecon.playtest(**PAIR, battles=600, checks=["close"]).checks

    assert (check.verdict, check.overturns, check.agrees) == ("most wins go to Tack", False, False)


def test_a_check_names_the_value_that_another_captain_would_need(plant):
    def winner(scenario, luck, swapped):
        even = 5 if scenario.captains[0] == "close" else 3
        return by_chance(luck, 0.5 + 0.22 * (size(scenario) - even))

    plant(winner)
    result = firecon.balance(**PAIR, vary={SIZE: [3, 5]}, battles=500, checks=["close"])

    assert (result.best, result.checks[0].verdict) == (3, f"{SIZE} = 5 is nearest")
    assert result.checks[0].overturns


@pytest.mark.battles
def test_balance_recovers_a_planted_option_from_real_battles():
    asked = {"sides": ["gale", "rivet"], "captains": ["balanced"], "battles": 60}
    result = firecon.balance(**asked, vary={SIZE: "1..7:3"}, against_options={SIZE: 4})

    assert (result.best, result.crossing) == (4, 4)
    assert 1 not in result.plausible


@pytest.mark.battles
def test_balance_finds_the_count_that_evens_a_fight_at_sea(tmp_path):
    (tmp_path / "pair.toml").write_text('ships = [{ design = "corvette", count = 2 }]')
    sides = ["corvette", tmp_path / "pair.toml"]

    result = firecon.balance(
        sides=sides, vary={"pair.corvette.count": "1..3"}, battles=30, checks=[]
    )

    assert (result.best, 3 in result.plausible) == (1, False)


@pytest.mark.parametrize(
    ("values", "words"), [("1..2", "Try a wider range"), ("3..5", "beyond it")]
)
def test_balance_says_when_the_range_is_too_short(plant, values, words):
    plant(lambda scenario, luck, swapped: by_chance(luck, 0.104 * size(scenario)))

    assert words in firecon.balance(**PAIR, vary={SIZE: values}, battles=400).cautions[-1]


def test_a_tournament_ranks_planted_strengths(plant):
    elo = {"Tack": -200, "Rivet": 200, "Gale": 0}

    def winner(scenario, luck, swapped):
        first, second = (elo[side.name] for side in scenario.plan.sides)
        return by_chance(luck, 1 / (1 + 10 ** ((second - first) / 400)))

    plant(winner)
    result = firecon.tournament(["tack", "rivet", "gale"], battles=1000, checks=[])

    assert [fleet.name for fleet in result.fleets] == ["Rivet", "Gale", "Tack"]
    assert [fleet.rating for fleet in result.fleets] == pytest.approx([200, 0, -200], abs=20)
    assert result.matrix[0][2] == pytest.approx(10 / 11, abs=0.03)
    assert result.matrix[2][0] == pytest.approx(1 / 11, abs=0.03)
    assert result.verdict.startswith("Rivet is the strongest.")


def test_a_tournament_says_when_no_order_fits(plant):
    plant(lambda s, luck, swapped: int([side.name for side in s.plan.sides] == ["Tack", "Gale"]))

    result = firecon.tournament(["tack", "rivet", "gale"], battles=40, captain="balanced")

    assert result.verdict.startswith("No clear winner")
    assert result.cautions == ["Gale beats Tack, which is rated above it."]


def test_a_label_shows_the_options_set_on_a_rule_that_the_reference_lacks():
    asked = {"rules": "revised-salvos", "against": "none", "battles": 1, **PAIR}

    assert firecon.compare(**asked).labels == ("revised-salvos", "no house rules")
    assert firecon.compare(**asked, options={SIZE: 2}).labels[0] == f"{SIZE}=2"


def test_a_value_that_misses_further_on_the_same_side_is_ruled_out(plant):
    # The reference's wins have nothing to do with the trials', so each gap's interval is wide.
    wins = {
        0: lambda luck: luck * 100 % 1 < 0.5,
        3: lambda luck: luck < 0.8,
        4: lambda luck: luck < 0.9,
    }
    plant(lambda scenario, luck, swapped: 0 if wins[size(scenario) or 0](luck) else 1)

    result = firecon.balance(**PAIR, vary={SIZE: [3, 4]}, against="none", battles=200)

    assert result.trials[0].interval[1] > result.trials[1].interval[0]
    assert result.plausible == [3]
    assert "a clear miss" in result.verdict


def test_a_scenario_that_one_side_always_wins_is_warned_of():
    asked = {"sides": ["typhoon", "rivet"], "rules": "revised-salvos", "checks": False}

    result = firecon.compare(**asked, options={SIZE: 2}, battles=10)

    assert result.scores == (1, 1)
    assert any("wins nearly every battle" in caution for caution in result.cautions)


def test_one_name_will_do_for_a_list():
    result = firecon.playtest(sides=PAIR["sides"], captains="close", battles=1)

    assert [side.captain for side in result.sides] == ["close", "close"]


def test_no_check_and_a_check_together_are_refused():
    with pytest.raises(firecon.InputError, match="'none' cannot go with a captain"):
        firecon.playtest(sides=PAIR["sides"], checks=["none", "close"], battles=1)
