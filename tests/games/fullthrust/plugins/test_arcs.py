"""A rule that changes arcs."""

import pytest

import firecon
from firecon.formats.documents import Document
from tests import oracle
from tests.games.fullthrust.captain.plots import expected_fire
from tests.games.fullthrust.plugins.loading import example, made_up
from tests.render.sheets import reading
from tests.table import FORWARD, blueprint, duel, of_kind, only, part, refused, target

RULES = [example("stern_chasers")]
TURRET, BOW_GUN = part("beam", class_=1), part("beam", class_=2, arcs=FORWARD)


def shots(guns, bearing, rules):
    table = duel(guns, target(5, bearing=bearing), rules=rules)
    return [shot["arc"] for shot in of_kind(table.play("fire", 1), "shot")]


def test_the_captain_fires_a_turret_aft_but_not_a_bow_gun():
    assert shots([TURRET, BOW_GUN], 180, []) == []
    assert shots([TURRET, BOW_GUN], 180, RULES) == ["A"]


@pytest.mark.parametrize(("bearing", "uses"), [(180, {"stern-chasers": 1}), (0, {})])
def test_the_rule_is_counted_only_where_it_makes_a_difference(bearing, uses):
    table = duel([TURRET], target(5, bearing=bearing), rules=RULES)

    table.fire([1])

    assert table.battle.tally.rule_uses == uses


def test_the_exact_odds_allow_the_shot():
    shooter = Document(blueprint(TURRET, BOW_GUN, part("fire-control")))

    odds = firecon.attack_odds(shooter, Document(blueprint()), 5, arc="A", rules=RULES)

    oracle.assert_same_odds(odds, oracle.beam(1, 5))


@pytest.mark.parametrize(("rules", "share"), [([], 0), (RULES, 1)])
def test_the_helm_values_a_target_astern(rules, share):
    table = duel([TURRET], target(5), rules=rules)

    ahead, astern = (expected_fire(table).damage(5, 0, arc, arc, 0.0) for arc in (0, 3))

    assert ahead > 0
    assert astern == pytest.approx(share * ahead)


@pytest.mark.parametrize(("rules", "inked"), [([], False), (RULES, True)])
def test_the_sheet_inks_the_aft_arc(rules, inked):
    sheet = reading.sheet(reading.ship({"type": "beam", "class": 1}), rules)

    arcs = {arc.get("data-arc"): arc.get("fill") for arc in reading.tagged(sheet, "arc")}

    assert (arcs["A"] == arcs["F"]) == inked


def blind_ahead(when=lambda ship: True):
    return made_up("blind", fire_arcs=lambda arcs, _, ship: arcs - {"F"} if when(ship) else arcs)


def test_one_rule_may_add_an_arc_while_another_takes_one_away():
    rules = [*RULES, blind_ahead()]

    assert [shots([TURRET], bearing, rules) for bearing in (0, 60, 180)] == [[], ["FS"], ["A"]]


def test_a_refusal_names_the_rule_that_took_the_arc():
    table = duel([TURRET], target(5), target(5, name="Other", bearing=60), rules=[blind_ahead()])

    with refused("blind"):
        table.fire()


def test_arcs_follow_the_ships_working_systems():
    rules = [blind_ahead(when=lambda ship: ship.screen > 0)]
    table = duel([TURRET, part("screen", level=1)], target(5), rules=rules)
    assert table.play("fire") == []

    table.knock_out("Shooter", table["Shooter"].systems[1].label)

    assert only(table.play("fire", [1]), "shot")["arc"] == "F"


def test_an_unknown_arc_is_refused_naming_the_rule():
    with pytest.raises(firecon.InputError, match=r"the rule odd .* unknown arc"):
        duel([TURRET], target(5), rules=[made_up("odd", fire_arcs=lambda *_: {"astern"})])
