"""The routes of the odds page."""

import pytest

BEAM_DIE = 0.8  # 4 and 5 score 1, and a 6 scores 2 and rolls again: m = (4 + m) / 6
GUNBOAT = {
    "mass": 20,
    "hull": 4,
    "thrust": 2,
    "systems": [{"type": "beam", "class": 1, "count": 2}, {"type": "fire-control"}],
}


def ask(site, kind, **question):
    answer = site.post(f"/api/odds/{kind}", json=question)
    assert answer.status_code == 200, answer.text
    return answer.json()


def steps(answer):
    return [(step["to_mu"], pytest.approx(step["mean"])) for step in answer["by_range"]]


def test_a_beam_loses_a_die_in_each_band_and_stealth_shortens_the_bands(site):
    answer = ask(site, "beam", beam_class=2, range_mu=11, stealth=4)
    assert answer["odds"]["mean"] == pytest.approx(BEAM_DIE)
    assert answer["odds"]["distribution"]["0"] == pytest.approx(1 / 2)
    assert steps(answer) == [(10, 2 * BEAM_DIE), (20, BEAM_DIE), (None, 0)]


def test_the_rule_set_counts(site):
    rules = {"tables": {"systems.beam.attack.band_mu": 7.5}}
    answer = ask(site, "beam", beam_class=1, range_mu=8, rules=rules)
    assert (answer["odds"]["mean"], steps(answer)) == (0, [(7.5, BEAM_DIE), (None, 0)])


def test_an_unopposed_salvo_is_a_die_of_dice(site):
    answer = ask(site, "salvo")
    assert (answer["odds"]["mean"], answer["by_range"]) == (pytest.approx(3.5 * 3.5), [])


def test_a_volley_hits_less_often_for_each_full_mu_that_it_falls_short(site):
    """RS-6: six missiles of a die each, which hit on 2 or more out to 24 MU."""
    answer = ask(site, "volley", range_mu=25)
    means = [6 * 3.5 * faces / 6 for faces in (5, 4, 3, 2, 1, 0)]
    assert steps(answer) == list(zip((25, 26, 27, 28, 29, None), means, strict=True))
    assert answer["odds"]["mean"] == pytest.approx(means[1])


@pytest.mark.parametrize(
    ("kind", "question"),
    [
        ("volley", {"launcher": "SML-2x4", "missile": "ER-SM2", "pds": 3, "scatterguns": 1}),
        ("missile", {"drive": "fast", "fuel": 4, "beams": [3, 2]}),
    ],
)
def test_each_band_has_the_mean_of_a_question_asked_within_it(site, kind, question):
    bands = ask(site, kind, range_mu=0, **question)["by_range"]
    assert len(bands) > 3
    for band in bands:
        within = ask(site, kind, range_mu=band["from_mu"] + 0.1, **question)
        assert within["odds"]["mean"] == pytest.approx(band["mean"])


def test_a_volley_does_nothing_where_it_cannot_buy_its_attack_points(site):
    *_, last = ask(site, "volley", range_mu=1, evade=1)["by_range"]
    assert last["from_mu"] < 24
    assert last["mean"] == 0


def test_a_pds_stops_a_missile_on_a_six(site):
    answer = ask(site, "missile", pds=1)
    assert (answer["odds"]["through"], answer["odds"]["mean"]) == pytest.approx((5 / 6, 7 * 5 / 6))
    assert answer["by_range"] == []


def test_a_ship_may_be_a_design_or_a_built_in(site):
    answer = ask(site, "attack", attacker=GUNBOAT, target="gnat", range_mu=12, arc="fs")
    assert (answer["odds"]["target"], answer["odds"]["arc"]) == ("Gnat", "FS")
    assert steps(answer) == [(12, 2 * BEAM_DIE), (None, 0)]


def test_a_naval_attack_at_even_odds_destroys_on_five_or_six(site):
    odds = ask(site, "naval", weapon="gev", target="gev")["odds"]
    assert (odds["counts"], odds["hit"], odds["disabled"]) == ("kills", *[pytest.approx(1 / 3)] * 2)


def test_the_choices_follow_the_rule_set(site):
    choices = ask(site, "choices", game="full-thrust", rules={"tables": {"most_screens": 3}})
    assert choices["screens"] == [0, 1, 2, 3]
    assert choices["launchers"]["SML-Mx12"] == ["SM-M", "SM-M+", "SM-M++"]
    mortar = {"weapons": {"mortar": {"attack": 2, "range": 5, "defence": 1}}}
    assert "mortar" in ask(site, "choices", game="ogre-naval", rules=mortar)["weapons"]


@pytest.mark.parametrize(
    ("kind", "question", "words"),
    [
        ("beam", {"beam_class": 99, "range_mu": 1}, "class: 99 is too big"),
        ("beam", {"beam_class": 1, "range_mu": "far"}, "range_mu: 'far' is not a number"),
        ("salvo", {"pds": 10**9}, "Use 200 or less"),
        ("salvo", {"rules": "pyproject.toml"}, "not a table of keys"),
        ("salvo", {"plugins": ["fog.py"]}, "not a key here"),
        ("volley", {"range_mu": 1, "launcher": "SML-50x50", "salvos": 500}, "Fire fewer"),
        ("missile", {"beams": [1] * 201}, "at most 200"),
        ("attack", {"attacker": "pyproject.toml", "target": "gnat", "range_mu": 1}, "built-in"),
        ("naval", {"weapon": "torpedo", "ring": 2}, "only a cruise missile"),
    ],
)
def test_a_bad_question_is_refused(site, kind, question, words):
    refusal = site.post(f"/api/odds/{kind}", json=question)
    assert refusal.status_code == 422
    assert words in refusal.json()["message"]


def test_several_weapons_are_given_as_a_list(site):
    pairs = ask(site, "naval", weapon=["gev"] * 4, target="main-battery", groups=[2, 2])
    refusal = site.post("/api/odds/beam", json={"beam_class": [1, "x"], "range_mu": 3})

    assert pairs["odds"]["hit"] == pytest.approx(5 / 9)
    assert refusal.json()["message"].startswith("beam_class, entry 2: 'x' is not a whole number.")
