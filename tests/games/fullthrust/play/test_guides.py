"""The odds beside each shot, against icepool and sums from the rule text."""

from fractions import Fraction

import icepool
import pytest
from icepool import d6

from tests.play.asking import CONTROL, begin, reach, scenario, ship

PDS = {"type": "pds"}
LAUNCHER = {"type": "salvo-launcher", "arcs": ["FP", "F", "FS"]}
FACE = {1: 0, 2: 0, 3: 0, 4: 1, 5: 1, 6: 2}  # FT-BEAM-2, FT-PD-1
ROLLING_ON = d6.explode(depth=9).map(lambda total: 2 * (total // 6) + FACE.get(total % 6, 0))
# FT-BEAM-3: what a die scores itself, and what the dice that it earns do.
SPLIT = d6.map(
    lambda face: (
        ROLLING_ON.map(lambda extra: icepool.Vector((2, extra)))
        if face == 6
        else icepool.Vector((FACE[face], 0))
    )
)


def agrees(odds, die):
    expected = {n: float(die.probability(n)) for n in range(8)}
    assert {n: odds.distribution.get(n, 0) for n in range(8)} == pytest.approx(expected, abs=1e-6)
    assert odds.mean == pytest.approx(float(die.mean()), abs=1e-5)


def says(odds, hull, to_threshold, to_kill):
    for boxes, what in ((to_threshold, "for a threshold"), (to_kill, "to destroy it")):
        assert f" {float(hull.probability('>=', boxes)):.0%} {what}" in odds.words


def duel(ours, theirs=(), *, rules=(), gap=10, **keys):
    red = [ship("Foe", *theirs, at=(10 + gap, 20), course=9, **keys)]
    return begin(scenario([ship("Ajax", *ours, at=(10, 20))], red, rules))


def test_direct_fire_counts_from_the_targets_present_damage_and_armour():
    game = duel([CONTROL, {"type": "beam", "class": 3, "arcs": ["F"]}], hull=12, armour=3)
    foe = game.match.checkpoint.ships[1]
    foe.damage, foe.armour = 8, 1  # one box from its third row's end, and four from its last
    game.match.advance()
    asking = reach(game, "fire")

    (odds,) = asking.preview([-1, 0]).odds

    agrees(odds, 3 @ ROLLING_ON)
    says(odds, (3 @ SPLIT).map(lambda own, extra: max(0, own - 1) + extra), 1, 4)
    assert asking.question().targets[0].cells[1].odds.words == "3 dice: 2.4 damage"


def test_odds_against_an_unread_sheet_are_the_same_whatever_it_holds():
    def shown(*systems, **keys):
        ours = [CONTROL, {"type": "beam", "class": 3, "arcs": ["F"]}]
        red = [ship("Foe", *systems, at=(20, 20), **keys)]
        game = begin(scenario([ship("Ajax", *ours, at=(10, 20))], red, sensors=True))
        asking = reach(game, "fire")
        return asking.question(), asking.preview([-1, 0])

    frail, stout = shown(hull=4), shown({"type": "screen", "level": 2}, hull=30, armour=9)

    assert frail == stout
    assert "A guess" in frail[1].odds[0].words
    assert "destroy" not in frail[1].odds[0].words


def volley_game():
    ours = [CONTROL, LAUNCHER, {"type": "magazine", "salvos": 1}]
    return duel(ours, [PDS, PDS], rules=["revised-salvos"], gap=22, hull=12, armour=2)


def test_a_volley_meets_point_defence_and_then_rolls_to_hit():
    asking = reach(volley_game(), "launch volleys", track=[0])
    survivors = (6 - 2 @ ROLLING_ON).clip(0)
    damage = (survivors @ (d6 >= 2)) @ d6  # RS-6

    (odds,) = asking.preview([0]).odds

    agrees(odds, damage)
    says(odds, damage.map(lambda points: points - min(2, (points + 1) // 2)), 3, 12)


def test_point_defence_gives_its_kills_and_what_gets_through():
    asking = reach(volley_game(), "defend", side=1, track=[0], launch_volleys=[0])
    kills = (2 @ ROLLING_ON).clip(None, 6)

    (odds,) = asking.preview([0, 0]).odds

    agrees(odds, kills)
    assert (
        f"{float((6 - kills.mean()) * Fraction(5, 6) * 3.5):.1f} damage gets through" in odds.words
    )
    assert asking.question().opening == [0, 0]


def test_interceptors_each_roll_to_hit():
    ours = [CONTROL, LAUNCHER, {"type": "magazine", "loads": {"LR-SM1/interceptor": 1}}]
    game = duel(ours, [{"type": "fighter-bay"}], rules=["revised-salvos"])
    asking = reach(game, "intercept", move_fighters=[0, 14, 20])

    agrees(asking.preview([0]).odds[0], 6 @ (d6 >= 4))  # RS-11


def test_a_missile_must_outlive_each_pds():
    game = duel([{"type": "missile"}], [PDS, PDS], gap=20)
    asking = reach(game, "missile target", launch_missiles=[0], steer_missile=[0, 0, 18])

    hold_off, attack = asking.question().options

    agrees(attack.odds, (2 @ (d6 == 6) == 0) @ (2 @ d6))  # FT-MT-4, FT-MT-5
    assert attack.odds.words.startswith("69% to hit")
    assert (hold_off.odds, asking.passing()) == (None, [0])


def test_fighters_rerolls_go_past_armour():
    game = duel([{"type": "fighter-bay"}], [PDS], hull=4, armour=4)
    asking = reach(game, "fighter strike", move_fighters=[0, 16, 20])
    survivors = (6 - ROLLING_ON).clip(0)
    rolled = survivors.map(lambda n: n @ SPLIT if n else icepool.Vector((0, 0)))

    odds = asking.question().options[1].odds

    agrees(odds, survivors @ ROLLING_ON)
    says(odds, rolled.map(lambda own, extra: max(0, own - 4) + extra), 1, 4)


def test_repairs_give_each_jobs_chance():
    game = duel([PDS, PDS], gap=50)
    ajax = game.match.checkpoint.ships[0]
    for system in ajax.defences:
        ajax.lose(system, 1, for_good=False)
    game.match.advance()

    odds = reach(game, "repair").preview([0, 0, 0, 1, 1]).odds

    assert [each.mean for each in odds] == pytest.approx([3 / 6, 2 / 6])  # FT-CREW-2
