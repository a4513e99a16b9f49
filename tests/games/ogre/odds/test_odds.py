"""`odds naval`, against the rule text worked with icepool, and against the referee's own dice."""

import itertools
import math
from collections import Counter
from fractions import Fraction

import icepool
import pytest

from firecon import naval_odds
from firecon.core.dice import DieWanted
from firecon.core.validation.errors import IllegalAnswerError
from tests.games.ogre.board import RIV, unit
from tests.games.ogre.gunnery import (
    COAST,
    COLUMNS,
    arena,
    charge,
    hovercraft,
    printed,
    ship,
    shoot,
    submarine,
)

HALF = Fraction(1, 2)
# Attack, and the share of it that reaches under water.
WEAPONS = {
    "light-naval-gun": (4, HALF),
    "medium-naval-gun": (4, HALF),
    "heavy-naval-gun": (6, HALF),
    "superheavy-naval-gun": (6, HALF),
    "naval-missile": (4, HALF),
    "torpedo": (6, 1),
    "depth-charge": (None, 1),
    "antipersonnel": (1, 0),
    "main-battery": (4, 0),
    "secondary-battery": (3, 0),
    "ogre-missile": (6, HALF),
    "laser": (2, 0),
    "howitzer": (6, HALF),
    "missile-tank": (3, 0),
    "light-gev": (1, 0),
}
# What each is, and its defence.
TARGETS = {
    "hull": ("hull", None),
    "treads": ("treads", None),
    "laser-tower": ("building", None),
    "weapon": ("ship's weapon", 3),
    "light-naval-gun": ("ship's weapon", 2),
    "vls": ("ship's weapon", 4),
    "secondary-battery": ("Ogre's weapon", 3),
    "missile-rack": ("Ogre's weapon", 4),
    "gev": ("gev", 2),
    "light-gev": ("gev", 1),
    "boat": ("boat", 3),
    "heavy-tank": ("vehicle", 3),
    "command-post": ("vehicle", 0),
    "infantry": ("squad", 1),
}
DIVERS = ("hull", "treads", "ship's weapon", "Ogre's weapon")


def result_of(strength, defence, die):
    if strength >= 5 * defence:
        return "X"
    ratio = Fraction(strength) / defence
    return "NE" if ratio < HALF else printed(COLUMNS[math.floor(ratio)], die)


def can_attack(weapon, kind, defence, submerged):
    if submerged and (kind not in DIVERS or WEAPONS[weapon][1] == 0):
        return False
    if weapon in ("torpedo", "depth-charge") and kind == "ship's weapon":
        return False
    afloat = submerged or kind in ("hull", "gev", "boat")
    limits = {
        "antipersonnel": kind == "squad" or defence == 0,
        "depth-charge": submerged,
        "torpedo": afloat,
    }
    return limits.get(weapon, True)


def by_the_text(weapon, target, submerged):
    """Each result is boxes lost or kills, and whether a D had some lesser effect."""
    kind, defence = TARGETS[target]

    def outcome(charge_die, die):
        attack, under_water = WEAPONS[weapon]
        share = under_water if submerged else HALF if (weapon, kind) == ("torpedo", "gev") else 1
        strength = (attack or charge_die) * share
        boxes = max(1, math.floor(strength))
        if not can_attack(weapon, kind, defence, submerged):
            return 0, False
        if kind == "building":
            return 2 * boxes, False
        if (weapon, kind) == ("torpedo", "hull"):
            return boxes * (0, 0, 0, 1, 1, 2)[die - 1], False
        if (weapon, kind) == ("depth-charge", "hull"):
            return boxes * (result_of(strength, 1, die) == "X"), False
        if defence is None:
            return boxes * (die >= 5), False
        result = result_of(strength, defence, die)
        if kind == "squad":
            return int(result != "NE"), False
        return int(result == "X"), result == "D" and kind != "Ogre's weapon"

    return icepool.map(outcome, icepool.d6, icepool.d6)


@pytest.mark.parametrize("weapon", WEAPONS)
def test_every_weapon_against_every_target(weapon):
    for target, submerged in itertools.product(TARGETS, (False, True)):
        expected = by_the_text(weapon, target, submerged)
        damage, case = expected.marginals[0], (target, submerged)

        odds = naval_odds(weapon, target, submerged=submerged)

        chances = {result: float(damage.probability(result)) for result in damage}
        assert odds.distribution == pytest.approx(chances), case
        assert (odds.mean, odds.hit, odds.disabled, odds.tail) == pytest.approx(
            (damage.mean(), 1 - chances.get(0, 0), expected.marginals[1].probability(True), 0)
        ), case


@pytest.mark.parametrize(
    ("flags", "mean"),
    [
        ("torpedo --target hull", 4),
        ("torpedo --target hull --submerged", 4),
        ("heavy-naval-gun --target hull", 2),
        ("heavy-naval-gun --target hull --submerged", 1),
        ("depth-charge --target hull --submerged", 53 / 18),
        ("torpedo --set tables.torpedo_second_die=true", 3.5),
        ("Torpedo_Tube", 4),
        ("VLS", 4 / 3),
        ("heavy-naval-gun --target weapon --defence 2", 4 / 6),
        ("heavy-naval-gun --target gev --defense 6", 2 / 6),
    ],
)
def test_the_means(firecon, flags, mean):
    run = firecon(f"odds naval --json --weapon {flags}")

    assert (run.code, run.json["mean"]) == (0, pytest.approx(mean))
    assert sum(run.json["distribution"].values()) == pytest.approx(1)


AT, FOE_AT = (48, 20), (46.5, 20)
FOES = {
    ("hull", False): (ship("Foe", FOE_AT), None),
    ("hull", True): (submarine("Foe", FOE_AT), None),
    ("treads", True): (unit("Foe", FOE_AT, "ogre-mk-iii"), None),
    ("treads", False): (unit("Foe", (50.5, 20), "ogre-mk-iii"), None),
    ("main-battery", True): (unit("Foe", FOE_AT, "ogre-mk-iii"), "main battery"),
    ("vls", False): (ship("Foe", FOE_AT, "vls", {"vls": 1}), "VLS"),
    ("vls", True): (submarine("Foe", FOE_AT, "vls", {"vls": 1}), "VLS"),
    ("gev", False): (unit("Foe", FOE_AT, "gev"), None),
    ("boat", False): (unit("Foe", FOE_AT, RIV, defence=3), None),
    ("infantry", False): (unit("Foe", (50.5, 20), "infantry"), None),
}


def staged(weapon, target, submerged):
    """A function that makes the attack with some dice, and gives its result."""
    foe, part = FOES[target, submerged]
    board = arena([hovercraft("Gun", AT, weapons={weapon: 1})], [foe], map=COAST)

    def attack(dice):
        board.restart()
        victim = board["Foe"]
        if weapon == "depth-charge":
            charge(board, dice, "Gun", "Foe", part or victim.design.body_name())
        else:
            shoot(board, dice, "Gun", board["Gun"].mounts[0].label, "Foe", part)
        return victim.damage or int(board.mount("Foe", part).lost if part else not victim.in_play)

    return attack


def over_every_roll(attack, dice=()):
    try:
        return Counter({attack(dice): 6.0 ** -len(dice)})
    except DieWanted:
        return sum((over_every_roll(attack, (*dice, face)) for face in range(1, 7)), Counter())
    except IllegalAnswerError:
        return Counter({0: 1})


@pytest.mark.parametrize(
    ("weapon", "target", "submerged"),
    [
        (weapon, *case)
        for weapon in ("heavy-naval-gun", "naval-missile", "torpedo", "depth-charge")
        for case in FOES
        if (weapon, *case) != ("depth-charge", "vls", True)  # which is never offered
    ],
)
def test_the_odds_are_what_every_roll_in_a_battle_gives(weapon, target, submerged):
    fought = over_every_roll(staged(weapon, target, submerged))

    assert naval_odds(weapon, target, submerged=submerged).distribution == pytest.approx(fought)


@pytest.mark.parametrize(
    ("weapon", "mean", "spread"), [("torpedo", 4, 4.5), ("depth-charge", 53 / 18, 2.3)]
)
def test_seeded_battles_agree(weapon, mean, spread):
    attack, battles = staged(weapon, "hull", True), 600

    sampled = sum(attack(seed) for seed in range(battles)) / battles

    assert sampled == pytest.approx(mean, abs=3.5 * spread / math.sqrt(battles))


@pytest.mark.parametrize(
    ("target", "submerged", "ring", "counts", "mean"),
    [
        ("hull", True, None, "kills", 1),
        ("gev", False, 2, "kills", 1),
        ("gev", False, 3, "kills", 5 / 6),
        ("gev", False, 6, "kills", 0),
        ("infantry", False, 3, "kills", 4 / 6),
        ("weapon", False, 2, "kills", 1 / 6),
        ("hull", False, 1, "hull", 5 * 3 / 6),
        ("treads", False, 2, "treads", 5 / 6),
        ("treads", True, 1, "treads", 0),
    ],
)
def test_og_cm_4_a_cruise_missiles_odds_go_by_ring(target, submerged, ring, counts, mean):
    odds = naval_odds("cruise-missile", target, submerged=submerged, ring=ring)

    assert (odds.counts, odds.mean) == (counts, pytest.approx(mean))


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("depth-charge --target hull", "(ON-5)"),
        ("depth-charge --target weapon --submerged", "(ON-5)"),
        ("torpedo --target weapon", "(ON-4)"),
        ("torpedo --target treads", "(ON-4)"),
        ("antipersonnel --target gev", "(OG-OGR-6)"),
        ("heavy-tank --target hull --submerged", "(OG-WAT-2)"),
        ("torpedo --target gev --submerged", "Only Ogres and submarines"),
        ("light-gev --target heavy-tank", "Odds: hopeless."),
    ],
)
def test_an_impossible_shot_has_mean_0_and_says_why(firecon, flags, reason):
    shown, data = (
        firecon(f"odds naval --weapon {flags}"),
        firecon(f"odds naval --json --weapon {flags}"),
    )

    assert (shown.code, data.code, data.json["mean"], data.json["distribution"]) == (
        0,
        0,
        0,
        {"0": 1},
    )
    assert reason in shown.out


def test_what_it_prints(firecon):
    torpedo = firecon("odds naval --weapon torpedo").out.replace("#", "")

    assert [line.split() for line in torpedo.splitlines()] == [
        ["Mean", "damage", "4"],
        ["Rules:", "no", "house", "rules"],
        ["Odds:", "2-1."],
        [],
        ["Damage", "Chance", "At", "least"],
        ["0", "50.00%", "100.00%"],
        ["6", "33.33%", "50.00%"],
        ["12", "16.67%", "16.67%"],
    ]
    assert firecon("odds naval --weapon torpedo --target gev").out == (
        "Destroyed 33.33%, disabled 33.33%\nRules: no house rules\nOdds: 1-1.\n"
    )
    assert "1 to 6: 1-1, 2-1, 3-1, 4-1, certain, certain." in (
        firecon("odds naval --weapon depth-charge --submerged").out
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("torpdo", "weapon: unknown weapon 'torpdo'. Did you mean 'torpedo'?"),
        ("torpedo --target hul", "target: unknown target 'hul'. Did you mean 'hull'?"),
        ("torpedo --target destroyer", "target: unknown target 'destroyer'. Use hull, treads,"),
        ("torpedo --defence 2", "defence: it has no effect on hull. Leave it out."),
        ("torpedo --target ogre-mk-v --defence 2", "defence: it has no effect on treads."),
        ("torpedo --target gev --defence -1", "defence: -1 is too small."),
        ("torpedo --ring 1", "ring: only a cruise missile's blast has rings."),
        ("cruise-missile --ring -1", "ring: -1 is too small."),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(firecon, flags, message):
    assert firecon(f"odds naval --weapon {flags}").refusal.startswith(message)


def test_a_target_is_put_where_the_weapon_can_reach_it():
    on_an_ogre = naval_odds("depth-charge", "antipersonnel", submerged=True)
    chances = [result_of(s, 1, die) == "X" for s in range(1, 7) for die in range(1, 7)]

    assert on_an_ogre.hit == pytest.approx(sum(chances) / 36)
    assert naval_odds("torpedo", "marines").columns == ["3-1"]  # 6 against a doubled 1
