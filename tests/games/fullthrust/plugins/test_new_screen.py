"""An amended attack is the same one in battle, in the odds, to the captain and at the table."""

from dataclasses import replace

import pytest
from icepool import Die, d6

import firecon
from firecon.formats.documents import Document
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from tests import oracle
from tests.games.fullthrust.captain.plots import expected_fire
from tests.games.fullthrust.plugins.loading import example, made_up, path_of
from tests.play import asking
from tests.render.sheets import reading
from tests.table import CENTRE, Table, blueprint, design, duel, only, part, ship, target

RULES = [example("deflectors")]
BEAM, TORPEDO = part("beam", class_=2), part("pulse-torpedo", arcs=["F"])
# Only a 6 still scores, and it earns another die: 1/6 + 1/36 + ... = 0.2 on average.
DEFLECTED_BEAM_DIE = Die([0] * 5 + [1]).explode([1], depth=16)


def exact_odds(weapon, rules=RULES, **keys):
    shooter = Document(blueprint(weapon, part("fire-control")))
    return firecon.attack_odds(shooter, Document(blueprint(**keys)), 5, rules=rules)


def test_each_die_scores_one_less_and_the_log_says_so():
    table = duel([BEAM], target(5, deflector=True), rules=RULES)

    events = table.fire([5, 6, 6, 4])

    assert table["Target"].damage == 0 + 1 + 1 + 0
    assert only(events, "attack-amended")["scores"] == [0, 0, 0, 0, 0, 1]
    assert table.battle.tally.rule_uses == {"deflectors": 1}


def test_a_deflector_that_is_knocked_out_stops_nothing():
    table = duel([BEAM], target(5, deflector=True), rules=RULES)
    table.fire([5, 5])
    table.play("end")
    table.knock_out("Target", "deflector")

    table.fire([5, 5])

    assert table["Target"].damage == 2


def under_attack_by_fighters(rules, **keys):
    carrier = ship("Ark", (20, 20), part("fighter-bay"))
    table = Table([carrier], [target(0, **keys)], rules=rules)
    group = FighterGroup(table["Ark"], table["Ark"].bays[0], 3, *CENTRE)
    group.target = table["Target"]
    table.battle.incoming.append(group)
    return table


def test_it_deflects_fighters_too():
    table = under_attack_by_fighters(RULES, deflector=True)

    table.play("missile attacks", [4, 5, 6, 1])

    assert table["Target"].damage == 1


@pytest.mark.parametrize(
    ("weapon", "deflector", "model"),
    [
        (BEAM, True, 2 @ DEFLECTED_BEAM_DIE),
        (TORPEDO, True, oracle.aimed(2, d6 - 1)),
        (BEAM, False, oracle.beam(2, 5)),
    ],
)
def test_the_exact_odds_allow_for_it(weapon, deflector, model):
    oracle.assert_same_odds(exact_odds(weapon, deflector=deflector), model)


@pytest.mark.parametrize("deflected", ["Left", "Right"])
def test_the_captain_fires_at_the_ship_that_lacks_one(deflected):
    pair = [
        target(5, name=name, bearing=bearing, hull=20, deflector=name == deflected)
        for name, bearing in (("Left", -10), ("Right", 10))
    ]
    table = duel([BEAM], *pair, rules=RULES)

    assert only(table.play("fire", [1, 1]), "shot")["target"] != deflected


def test_the_helm_expects_a_quarter_of_the_damage():
    def expected(deflector):
        table = duel([BEAM], target(5, deflector=deflector), rules=RULES)
        return expected_fire(table).best_damage(4, 0)

    assert [expected(False), expected(True)] == pytest.approx([1.6, 0.4])


def test_the_play_table_shows_the_deflected_odds():
    blue = asking.ship("Gunner", {"type": "beam", "class": 2}, asking.CONTROL, at=(20, 20))
    red = asking.ship("Mark", at=(25, 20), deflector=True)
    game = asking.begin(asking.scenario([blue], [red]), plugins=[path_of("deflectors")])

    assert "2 dice: 0.4 damage" in repr(asking.reach(game, "fire").question())


def test_it_is_paid_for_and_drawn_on_the_sheet():
    sheet = reading.sheet(reading.ship(deflector=True), RULES)

    assert len(reading.systems(sheet, "deflector")) == 1
    assert design(rules=RULES, deflector=True).bill.npv == design().bill.npv + 5 * 20


def changing(name, change):
    return made_up(name, amend_attack=lambda attack, *_: replace(attack, **change(attack)))


def more_dice(name, more):
    return changing(name, lambda attack: {"dice": tuple(map(more, attack.dice))})


def test_two_rules_both_apply_if_their_order_cannot_matter():
    rules = [*RULES, more_dice("rapid", lambda dice: dice + 1)]

    assert exact_odds(BEAM, rules, deflector=True).mean == pytest.approx(3 * 0.2)


def test_two_rules_whose_order_would_matter_are_refused():
    rules = [more_dice("double", lambda dice: dice * 2), more_dice("rapid", lambda dice: dice + 1)]

    with pytest.raises(firecon.InputError, match=r"double and rapid disagree on .*dice"):
        exact_odds(BEAM, rules)


def test_a_shot_may_be_left_with_no_dice():
    table = duel([BEAM], target(5), rules=[more_dice("jammed", lambda dice: 0)])

    assert only(table.fire([]), "shot")["points"] == 0


def test_a_rule_may_add_a_roll_to_hit():
    rules = [changing("wild", lambda attack: {"needs": (4, 4)})]

    oracle.assert_same_odds(exact_odds(BEAM, rules), oracle.aimed(4, oracle.beam(2, 5)))
    assert only(duel([BEAM], target(5), rules=rules).fire([3]), "shot")["points"] == 0


def test_fighters_cannot_be_given_a_roll_to_hit():
    table = under_attack_by_fighters([changing("wild", lambda attack: {"needs": (4,)})])

    with pytest.raises(firecon.InputError, match="fighters make no roll to hit"):
        table.play("missile attacks")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"band_mu": 20.0}, "changes its band_mu"),
        ({"dice": (3, 2, 1)}, "has 2 range bands"),
        ({"dice": (1, -1)}, "below 0"),
        ({"by_screen": (firecon.Die((1, 2, 3)),)}, "all six faces"),
    ],
)
def test_an_attack_that_cannot_be_played_is_refused_naming_the_rule(change, said):
    with pytest.raises(firecon.InputError, match=f"the rule odd .*{said}"):
        exact_odds(BEAM, [changing("odd", lambda attack: change)])
