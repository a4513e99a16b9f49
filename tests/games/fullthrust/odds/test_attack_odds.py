"""One ship's whole fire on another: against icepool, and sampled battles against exact odds."""

import json
from itertools import count

import pytest
from icepool import Die, Vector, d6

import firecon
from tests import oracle
from tests.table import FORWARD, blueprint, duel, part, target

CONTROL = part("fire-control", 2)
TORPEDO = part("pulse-torpedo", arcs=["F"])
K_GUN = part("k-gun", class_=3, arcs=["F"])
NEEDLE = part("needle-beam", arcs=["F"])
PACK = part("submunition-pack", arcs=["F"])
BEAM = part("beam", class_=2)
MIXED = [TORPEDO, BEAM, K_GUN, NEEDLE, PACK]

# Each model is a die of (damage that armour would take, damage that goes straight to the hull).
MISS = Vector([0, 0])


def beam_dice(dice, screens=0):
    """FT-BEAM-2, FT-BEAM-3"""
    four, five, six = [(1, 1, 2), (0, 1, 2), (0, 1, 1)][screens]
    rerolled = oracle.beam_die().map(lambda extra: Vector([six, extra]))
    return dice @ Die([MISS, MISS, MISS, Vector([four, 0]), Vector([five, 0]), rerolled])


def torpedo(needs):
    """FT-TORP-1"""
    hit = d6.map(lambda points: Vector([points - points // 2, points // 2]))
    return (d6 >= needs).if_else(hit, MISS)


def k_gun(needs):
    """FT-KGUN-1"""
    hit = oracle.k_gun_hit(3).map(lambda points: Vector([1, points - 1]))
    return (d6 >= needs).if_else(hit, MISS)


def needle():
    """FT-NEEDLE-1"""
    return (d6 >= 5).if_else(Vector([0, 1]), MISS)


def hull_lost(hits, armour, hull):
    """FT-ARM-1, one hit after another."""

    def land(boxes, hit):
        absorbed = min(boxes[0], hit[0])
        return boxes[0] - absorbed, min(hull, boxes[1] + hit[0] + hit[1] - absorbed)

    boxes = Die([(armour, 0)])
    for hit in hits:
        boxes = boxes.map(land, hit, star=False)
    return boxes.marginals[1]


@pytest.fixture
def saved(tmp_path):
    """Write a ship's file, and return its path."""
    numbers = count()

    def save(*systems, **keys):
        path = tmp_path / f"{next(numbers)}.toml"
        keys = blueprint(*systems, **keys)
        lines = [f"{key} = {json.dumps(v, separators=(', ', ' = '))}" for key, v in keys.items()]
        path.write_text("\n".join(lines))
        return path

    return save


@pytest.mark.parametrize("armour", [0, 1, 4, 60])
@pytest.mark.parametrize(
    ("guns", "screens", "hits"),
    [
        ([BEAM], 0, lambda: [beam_dice(2)]),
        ([BEAM, BEAM], 2, lambda: [beam_dice(2, 2)] * 2),
        ([TORPEDO] * 3, 1, lambda: [torpedo(3)] * 3),
        ([K_GUN] * 2, 0, lambda: [k_gun(3)] * 2),
        ([NEEDLE] * 4, 2, lambda: [needle()] * 4),
        ([TORPEDO, BEAM, K_GUN], 1, lambda: [torpedo(3), beam_dice(2, 1), k_gun(3)]),
        ([PACK, NEEDLE], 2, lambda: [beam_dice(2), needle()]),
    ],
    ids=["beam", "screened beams", "half", "piercing", "needles", "mixed", "submunitions"],
)
def test_ft_arm_1_damage_hull_thresholds_and_kill_match_icepool(saved, guns, screens, hits, armour):
    victim = saved(*[part("screen")] * screens, armour=armour, hull=10)

    odds = firecon.attack_odds(saved(*guns, CONTROL), victim, 10)

    hull = hull_lost(hits(), armour, 10)
    oracle.assert_same_odds(odds, sum(hit.map(sum, star=False) for hit in hits()))
    oracle.assert_same_odds(odds.hull, hull)
    rows = [float(hull.probability(">=", end)) for end in (3, 6, 8, 10)]
    assert [*odds.thresholds, odds.kill] == pytest.approx(rows, abs=1e-10)
    assert odds.threshold == odds.thresholds[0]


def test_ft_beam_3_only_a_scoring_reroll_gets_past_thick_armour(saved):
    shooter = saved(part("beam", class_=1), CONTROL)

    odds = firecon.attack_odds(shooter, saved(mass=20, hull=2, armour=5), 12)

    # Rows of 1/1/0/0: a 6 and then a 4 or better is a threshold, and two 6s are a kill.
    assert [*odds.thresholds, odds.kill] == pytest.approx([1 / 12, 1 / 36, 1 / 36, 1 / 36])


def test_a_kill_that_cannot_happen_has_no_chance_at_all(saved):
    assert firecon.attack_odds(saved(TORPEDO, CONTROL), saved(hull=6, armour=1), 1).kill == 0


def test_a_ship_with_one_beam_agrees_with_odds_beam_however_small_the_target(saved):
    odds = firecon.attack_odds(saved(BEAM, CONTROL), saved(part("screen"), hull=1, armour=2), 12)

    assert odds.distribution == pytest.approx(firecon.beam_odds(2, 12, screens=1).distribution)


def test_sampled_battles_fit_the_exact_odds_and_not_a_neighbour_s(saved):
    table = duel(MIXED, target(10, part("screen"), part("pds"), armour=4, hull=12), controls=2)

    def trial(seed):
        answers = {
            "fire": lambda decision: [0] * len(decision.options),
            "name system": lambda decision: decision.option_names().index("PDS"),
        }
        table.play("fire", seed, answers)
        return table["Target"].damage

    def exact(armour):
        victim = saved(part("screen"), armour=armour, hull=12)
        return firecon.attack_odds(saved(*MIXED, CONTROL), victim, 10).hull.distribution

    results = oracle.sample(table, trial)

    assert oracle.fits(results, exact(4))
    assert not oracle.fits(results, exact(3))


@pytest.mark.parametrize(
    ("systems", "range_mu", "arc", "rule"),
    [
        ([TORPEDO, CONTROL], 6, "fs", "in arc FS. (FT-ARC-1)"),
        ([BEAM, CONTROL], 6, "A", "(FT-ARC-2)"),
        ([BEAM, CONTROL], 24.01, "F", "it reaches 24. (FT-BEAM-1)"),
        ([BEAM], 6, "F", "(FT-FC-1)"),
    ],
)
def test_a_gun_that_cannot_fire_is_listed_with_its_reason(saved, systems, range_mu, arc, rule):
    odds = firecon.attack_odds(saved(*systems), saved(), range_mu, arc=arc)

    (gun,) = odds.not_firing
    assert gun.reason.endswith(rule)
    assert (odds.firing, odds.distribution, odds.threshold, odds.kill) == ([], {0: 1}, 0, 0)


def test_ft_scat_1_a_scattergun_fires_with_no_fire_control(saved):
    odds = firecon.attack_odds(saved(part("scattergun", 2), BEAM, BEAM), saved(), 6)

    assert [(gun.weapon, gun.count) for gun in odds.firing] == [("scattergun", 2)]
    assert [(gun.weapon, gun.count) for gun in odds.not_firing] == [("class 2 beam", 2)]
    oracle.assert_same_odds(odds, 2 @ Die([0, 0, 0, 1, 1, 2]))


def test_what_is_left_out_has_a_notice(saved):
    shooter = saved(part("salvo-rack", arcs=FORWARD), part("fighter-bay"), NEEDLE, CONTROL)

    wrecking, ordnance = firecon.attack_odds(shooter, saved(), 6).notices

    assert "needle beam counts for its damage only" in wrecking
    assert all(word in ordnance for word in ("not direct fire", "rack", "fighter bay"))
    assert firecon.attack_odds(saved(BEAM, CONTROL), shooter, 6).notices == []


def test_with_no_range_there_is_a_row_between_each_pair_of_band_edges(saved):
    shooter = saved(part("beam", class_=4, arcs=["F"]), TORPEDO, NEEDLE | {"arcs": ["FS"]}, CONTROL)

    table = firecon.attack_odds(shooter, saved())

    assert [s.from_mu for s in table.ranges] == [0, 6, 12, 18, 24, 30, 36]
    assert [s.to_mu for s in table.ranges] == [6, 12, 18, 24, 30, 36, 48]
    dice_and_hits = [(4, 5), (4, 4), (3, 3), (3, 2), (2, 1), (2, 0), (1, 0)]
    means = [dice * 4 / 5 + hits / 6 * 3.5 for dice, hits in dice_and_hits]
    assert [s.mean for s in table.ranges] == pytest.approx(means)
    assert [gun.weapon for gun in table.not_firing] == ["needle beam"]


def test_a_ship_with_no_guns_has_no_ranges(saved):
    assert firecon.attack_odds(saved(), saved()).ranges == []


def test_a_huge_attack_keeps_all_its_chances(saved):
    shooter = saved(part("beam", 200, class_=2), CONTROL, mass=2000, hull=200)

    odds = firecon.attack_odds(shooter, saved(mass=2000, hull=1000, armour=50), 1)

    assert sum(damage * chance for damage, chance in odds.distribution.items()) == pytest.approx(
        320
    )
    assert odds.hull.mean == pytest.approx(320 - 50)


@pytest.mark.parametrize(
    ("rank", "armour", "said"),
    [(11, 0, "3,300 dice are too many.* 3,000 at most"), (2, 1000, "200 at most against 1,000")],
)
def test_an_attack_beyond_the_limits_is_refused(saved, rank, armour, said):
    shooter = saved(part("beam", 300, class_=rank), CONTROL)

    with pytest.raises(firecon.InputError, match=said):
        firecon.attack_odds(shooter, saved(armour=armour))
