"""PDS fired at ships (OP-1)."""

import pytest
from icepool import d6

import firecon
from tests import oracle
from tests.formats.desk import refusal, write
from tests.placing import fight, put_fighters, put_missile, uses
from tests.table import (
    CENTRE,
    Table,
    allot,
    design,
    duel,
    nothing,
    of_kind,
    only,
    part,
    refused,
    rulebook,
    ship,
    target,
)

RULE = "offensive-pds"
PDS = part("pds")
CONTROL = part("fire-control")


def against(weapons, *enemies, also=(), **options):
    """Shooter has no fire control, unless `weapons` has one."""
    settings = {f"{RULE}.{name}": value for name, value in options.items()}
    return duel(weapons, *enemies, controls=0, rules=[RULE, *also], options=settings)


def screens(level):
    return [part("screen", level)] if level else []


def fires(table):
    return bool(of_kind(table.play("fire", 0), "shot"))


def damage_by_face(enemy, **options):
    table = against([PDS], enemy, **options)
    damage = []
    for face in range(1, 7):
        table.restart()
        table.fire([face])
        damage.append(table["Target"].damage)
    return damage


@pytest.mark.parametrize(
    ("level", "damage"), [(0, [0, 0, 0, 0, 1, 1]), (1, [0, 0, 0, 0, 0, 1]), (2, [0] * 6)]
)
def test_op_1_one_die_with_no_reroll_and_no_fire_control(level, damage):
    assert damage_by_face(target(3, *screens(level))) == damage


def test_op_1_is_off_in_the_base_game():
    assert not fires(duel([PDS], target(3)))


@pytest.mark.parametrize(("range_mu", "fired"), [(0, True), (4, True), (4.01, False)])
def test_op_1_reaches_4_mu(range_mu, fired):
    assert fires(against([PDS], target(range_mu))) == fired


@pytest.mark.parametrize("bearing", range(0, 360, 60))
def test_op_1_fires_through_every_arc_the_aft_one_included(bearing):
    assert fires(against([PDS], target(3, bearing=bearing)))


def test_op_1_armour_takes_it_first():
    table = against([PDS] * 3, target(3, armour=2))

    table.fire([6, 5, 6])

    assert (table["Target"].armour, table["Target"].damage) == (0, 1)


def test_op_1_is_one_attack_with_the_ships_other_fire():
    table = against([PDS, part("beam", class_=1), CONTROL], target(3, CONTROL, hull=4))

    assert only(table.fire([5, 4, 1]), "threshold-check")["fails_on"] == 4


def test_op_1_each_pds_picks_its_own_target_and_leaves_the_fire_control_free():
    enemies = target(3, name="Port", bearing=300), target(3, name="Aft", bearing=180), target(10)
    table = against([PDS, PDS, part("beam", class_=1), CONTROL], *enemies)

    table.fire([5, 5, 4], allot({"#1": "Port", "#2": "Aft", "beam": "Target", "fire": "Target"}))

    assert [table[name].damage for name in ("Port", "Aft", "Target")] == [1, 1, 1]


def test_op_1_adfc_does_not_carry_it_to_a_ship_beside_a_friend():
    escort = ship("Escort", CENTRE, PDS, part("adfc"), part("beam", class_=1), CONTROL)
    table = Table([escort, ship("Friend", (100, 105))], [target(6)], rules=[RULE])

    with refused("OP-1"):
        table.fire()


def test_op_1_only_a_pds_that_was_not_used_in_defence_may_fire():
    table = against([PDS, PDS], target(3, part("fighter-bay")))
    put_fighters(table, "Target", (100, 102), attacking="Shooter")
    table.defend([1], allot({"#1": "group"}))

    assert only(table.fire([5]), "shot")["weapon"] == "PDS #2"


def test_op_1_a_pds_that_fired_at_a_ship_defends_again_next_turn():
    table = against([PDS], target(3, part("fighter-bay")))
    table.fire([1])
    table.play("end")
    group = put_fighters(table, "Target", (100, 102), attacking="Shooter")

    table.defend([4])

    assert group.left() == 5


def test_op_1_pds_limit_does_not_apply_to_ships():
    table = against([PDS] * 6, target(3), also=["pds-limit"])

    table.fire([5] * 6)

    assert (table["Target"].damage, uses(table, "pds-limit")) == (6, 0)


def test_op_1_a_ship_that_is_about_to_jump_holds_its_fire():
    table = against([PDS], target(3))
    table["Shooter"].warming = True

    assert not fires(table)


@pytest.mark.parametrize(("stealth", "ecm", "reach"), [(0, 0, 8), (3, 3, 4), (5, 4, 2)])
@pytest.mark.parametrize("fcs", [1, 5])
def test_op_1_and_se_2_its_range_scales_as_under_a_level_3_fire_control(stealth, ecm, reach, fcs):
    def fires_at(range_mu):
        enemy = target(range_mu, stealth=stealth, ecm=ecm)
        return fires(against([PDS, CONTROL | {"level": fcs}], enemy, also=["stealth-ecm"]))

    assert (fires_at(reach), fires_at(reach + 0.01)) == (True, False)


def test_op_1_and_se_6_a_pds_keeps_its_price():
    def npv(*systems):
        return design(CONTROL | {"level": 5}, *systems, rules=[RULE, "stealth-ecm"]).bill.npv

    assert npv(PDS) - npv() == 3


def test_op_1_a_ship_with_only_pds_left_is_still_crippled():
    table = against([PDS, part("beam", class_=1), CONTROL], target(3))

    table.knock_out("Shooter", "class 1 beam")

    assert table.battle.outcome().fates[0] == "crippled"


def test_op_1_a_gun_that_a_rule_set_counts_as_a_pds_keeps_its_own_attack():
    options = {"tables.systems.beam.class-1.defence.pds": True}

    assert fires(duel([part("beam", class_=1)], target(10), rules=[RULE], options=options))


def test_op_1_options_set_the_range_and_the_roll():
    assert damage_by_face(target(6), range=6, needs=3) == [0, 0, 1, 1, 1, 1]
    assert damage_by_face(target(3, *screens(1)), needs=3) == [0, 0, 0, 1, 1, 1]
    assert damage_by_face(target(3, *screens(2)), needs=3) == [0] * 6


@pytest.mark.parametrize(("option", "value"), [("range", 0), ("range", "far"), ("needs", 7)])
def test_op_1_an_option_out_of_bounds_is_refused_by_name(option, value):
    assert refusal(rulebook, [RULE], {f"{RULE}.{option}": value}).startswith(f"{RULE}.{option}")


def test_op_1_counts_each_shot_at_a_ship_and_nothing_else():
    table = against([PDS] * 3, target(3, part("fighter-bay")))
    put_fighters(table, "Target", (100, 102), attacking="Shooter")
    table.play("orders", 0)
    table.defend([1], allot({"#1": "group"}))
    table.fire(answer=nothing)
    assert uses(table, RULE) == 0

    table.fire([1, 5])

    assert uses(table, RULE) == 2


def test_op_1_the_captain_fires_at_the_ship_that_it_can_harm():
    table = against([PDS], target(2, *screens(2), name="Screened", hull=4), target(3))

    assert only(table.play("fire", [5]), "shot")["target"] == "Target"


@pytest.mark.parametrize(("range_mu", "defends"), [(3, False), (5, True)])
def test_op_1_the_captain_keeps_a_pds_for_a_ship_when_the_threat_is_slight(range_mu, defends):
    options = {"tables.missiles.warheads.normal.die.scores": [0, 0, 0, 0, 0, 1]}
    table = duel([PDS], target(range_mu, part("missile")), rules=[RULE], options=options)
    put_missile(table, "Target", (100, 102), attacking="Shooter")

    assert bool(of_kind(table.play("point defence", 0), "defence-fired")) == defends


def test_op_1_the_captain_still_defends_with_pds_before_it_spends_a_scattergun():
    table = against([part("scattergun"), part("pds", 12)], target(30, part("fighter-bay")))
    put_fighters(table, "Target", (100, 102), attacking="Shooter")

    table.play("point defence", 0)

    assert not table.system("Shooter", "scattergun").spent


def ranges_kept(mover, enemy, rules=(RULE,)):
    moves = of_kind(fight(Table([mover], [enemy], rules=rules, turns=8)), "moved")
    return [
        ((m["x"] - 100) ** 2 + (m["y"] - 100) ** 2) ** 0.5 for m in moves if m["ship"] == "Mover"
    ]


GUNSHIP = ship("Gunship", CENTRE, part("beam", 4, class_=1), CONTROL, course=6)


def test_op_1_a_pds_boat_closes_to_fire_and_a_freighter_keeps_away():
    def nearest(pds, enemy):
        mover = ship("Mover", (100, 80), part("pds", pds), mass=30, thrust=4)
        return min(ranges_kept(mover, enemy))

    assert nearest(6, ship("Hulk", CENTRE, hull=400)) <= 4
    assert nearest(1, GUNSHIP) > 12


def test_op_1_a_gunship_that_is_down_to_its_pds_keeps_away():
    mover = ship("Mover", (100, 80), part("pds", 2), part("beam", class_=1), CONTROL, thrust=4)
    table = Table([mover], [GUNSHIP], rules=[RULE])
    table.knock_out("Mover", "fire control")

    for step in ("orders", "movement") * 4:
        table.play(step)

    assert table["Mover"].range_to(table["Gunship"]) > 12


def test_op_1_and_se_2_the_captain_does_not_take_its_pds_range_bands_for_its_beams():
    guns = PDS, part("beam", 4, class_=1), CONTROL | {"level": 1}
    mover = ship("Mover", (100, 80), *guns, thrust=4, hull=400)
    enemy = ship("Enemy", CENTRE, part("k-gun", class_=1), CONTROL, hull=400)

    assert min(ranges_kept(mover, enemy, [RULE, "stealth-ecm"])) <= 4


@pytest.fixture
def ship_file(tmp_path):
    def written(name, systems):
        return write(tmp_path / f"{name}.toml", f"mass=60\nhull=18\nthrust=0\nsystems=[{systems}]")

    return written


@pytest.mark.parametrize(("level", "needs"), [(0, 5), (1, 6), (2, 7)])
def test_op_1_exact_odds_match_icepool(ship_file, level, needs):
    shooter = ship_file("a", '{type="pds", count=3}')
    victim = ship_file("b", ", ".join(['{type="screen"}'] * level))

    odds = firecon.attack_odds(shooter, victim, 4, arc="A", rules=RULE)

    oracle.assert_same_odds(odds, 3 @ (d6 >= needs).if_else(1, 0))


def test_op_1_the_table_of_odds_has_a_band_for_pds(ship_file):
    shooter = ship_file("a", '{type="pds"}, {type="beam", class=1}, {type="fire-control"}')

    ranges = firecon.attack_odds(shooter, ship_file("b", ""), rules=RULE).ranges

    assert [(r.to_mu, r.mean) for r in ranges] == [
        (4, pytest.approx(0.8 + 1 / 3)),
        (12, pytest.approx(0.8)),
    ]
