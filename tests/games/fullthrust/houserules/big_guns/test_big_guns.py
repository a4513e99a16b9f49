"""Big weapons against small, nimble ships (BG-1)."""

import pytest

import firecon
from tests import oracle
from tests.formats.desk import refusal, write
from tests.placing import fight, put_fighters, put_missile, uses
from tests.table import (
    CENTRE,
    FORWARD,
    Table,
    allot,
    duel,
    of_kind,
    only,
    part,
    refused,
    rulebook,
    ship,
    target,
)

RULE = "big-guns"
CONTROL = part("fire-control")
TORPEDO = part("pulse-torpedo", arcs=FORWARD)


def beam(rank):
    return part("beam", class_=rank)


def nimble(mass, range_mu=5, thrust=4, **keys):
    return target(range_mu, mass=mass, thrust=thrust, **keys)


def against(weapons, *enemies, also=(), **options):
    settings = {f"{RULE}.{name}": value for name, value in options.items()}
    return duel(weapons, *enemies, rules=[RULE, *also], options=settings)


def fires(table):
    return bool(of_kind(table.fire(0), "shot"))


@pytest.mark.parametrize("kind", ["beam", "k-gun"])
@pytest.mark.parametrize(("rank", "least"), [(2, 5), (3, 20), (4, 50), (5, 100), (7, 100)])
def test_bg_1_each_class_has_its_least_mass(kind, rank, least):
    gun = part(kind, class_=rank, arcs=["F"])

    assert fires(against([gun], nimble(least)))
    assert not fires(against([gun], nimble(least - 1)))


@pytest.mark.parametrize(
    "weapon",
    [
        beam(1),
        part("k-gun", class_=1),
        TORPEDO,
        part("needle-beam", arcs=["F"]),
        part("submunition-pack", arcs=["F"]),
        part("scattergun"),
    ],
    ids=lambda weapon: weapon["type"],
)
def test_bg_1_class_1_and_classless_weapons_fire_at_anything(weapon):
    table = against([weapon], nimble(1, thrust=8))

    assert fires(table)
    assert uses(table, RULE) == 0


def test_bg_1_an_offensive_pds_is_classless():
    assert fires(against([part("pds")], nimble(1, range_mu=3), also=["offensive-pds"]))


def test_bg_1_fighters_and_missiles_are_classless():
    table = against([part("fighter-bay"), part("missile")], nimble(1))
    put_fighters(table, "Shooter", (100, 103), attacking="Target")
    put_missile(table, "Shooter", (100, 103), attacking="Target")

    table.play("missile attacks", [4, 1, 1, 1, 1, 1, 3, 3])

    assert table["Target"].damage == 1 + 6


def test_bg_1_the_biggest_salvo_missile_is_classless():
    rack = part("salvo-rack", arcs=FORWARD, pattern="SML-12x1")
    table = against([rack], nimble(1), also=["revised-salvos"])

    table.play("tracking")

    assert only(table.play("launch volleys"), "volley-launched")["load"] == "SM12"


def test_bg_1_only_ships_are_protected_so_a_big_beam_may_fire_at_a_big_missile():
    heavy = part("missile", drive="fast", fuel=4)
    table = against([beam(5)], target(50, heavy), also=["modular-missiles"])
    missile = put_missile(table, "Target", (100, 105), attacking="Shooter")

    table.play("beams at missiles", [6, 1, 1, 1, 1, 1], {"beams at missiles": [[0]]})

    assert missile.left() == 0


@pytest.mark.parametrize(("thrust", "safe"), [(0, False), (3, False), (4, True), (8, True)])
def test_bg_1_it_takes_thrust_4_whether_or_not_the_ship_moves(thrust, safe):
    assert fires(against([beam(3)], nimble(10, thrust=thrust, velocity=0))) != safe


@pytest.mark.parametrize(("thrust", "safe"), [(7, False), (8, True)])
def test_bg_1_a_damaged_drive_counts_at_half_thrust(thrust, safe):
    table = against([beam(3)], nimble(10, thrust=thrust))
    assert not fires(table)

    table.knock_out("Target", "main drive")

    assert fires(table) != safe


def test_bg_1_a_repaired_drive_protects_again():
    table = against([beam(3)], nimble(10))
    table.knock_out("Target", "main drive")
    assert fires(table)

    table["Target"].repair(table.system("Target", "main drive"))
    table.play("end")

    assert not fires(table)


def test_bg_1_a_drive_lost_to_one_ship_opens_the_target_to_the_next():
    table = Table(
        [ship("Light", CENTRE, beam(1), CONTROL), ship("Heavy", (101, 100), beam(3), CONTROL)],
        [nimble(10, hull=4)],
        rules=[RULE],
    )

    events = table.play("fire", [4, 6, 1, 1, 1], {"activate": [0]})

    assert [shot["ship"] for shot in of_kind(events, "shot")] == ["Light", "Heavy"]


@pytest.mark.parametrize(("rank", "fired"), [(3, True), (4, False)])
def test_bg_1_a_decoy_counts_as_the_escort_that_it_passes_for(rank, fired):
    table = against([beam(rank)], target(90, part("decoy")))
    table["Target's drone"].x, table["Target's drone"].y = 100.0, 110.0

    assert bool(of_kind(table.fire(), "decoy-exposed")) == fired


def test_bg_1_a_banned_shot_is_refused_and_the_ships_other_guns_may_fire():
    table = against([beam(3), beam(1)], nimble(10))

    with refused("BG-1"):
        table.fire()
    events = table.fire([4], allot({"fire control": "Target", "class 1": "Target"}))

    assert only(events, "shot")["weapon"] == "class 1 beam"


def test_bg_1_the_log_says_why_guns_were_silent():
    enemies = nimble(10, name="Near"), nimble(10, 30, name="Far"), nimble(10, 40, name="Beyond")

    ban = only(against([beam(3), beam(3)], *enemies).fire(), "banned")

    assert (ban["rule"], ban["text"]) == (
        "BG-1",
        "Shooter can fire no class 3 beam at Near or Far.",
    )


@pytest.mark.parametrize(
    ("weapon", "enemy", "options", "fired"),
    [
        (TORPEDO, nimble(19), {"torpedo_class": 3}, False),
        (TORPEDO, nimble(20), {"torpedo_class": 3}, True),
        (beam(3), nimble(10, thrust=5), {"thrust": 6}, True),
        (beam(3), nimble(10, thrust=2), {"thrust": 2}, False),
        (beam(3), nimble(10), {"least_mass": [0, 10]}, True),
        (beam(3), nimble(9), {"least_mass": [0, 10]}, False),
    ],
)
def test_bg_1_options_move_the_limits(weapon, enemy, options, fired):
    assert fires(against([weapon], enemy, **options)) == fired


@pytest.mark.parametrize(
    ("option", "value"),
    [("least_mass", []), ("least_mass", [-1]), ("thrust", -1), ("torpedo_class", 0)],
    ids=str,
)
def test_bg_1_an_option_out_of_bounds_is_refused_by_name(option, value):
    assert refusal(rulebook, [RULE], {f"{RULE}.{option}": value}).startswith(f"{RULE}.{option}")


@pytest.mark.parametrize(("rank", "fired"), [({}, True), ({"class": 3}, False)])
def test_bg_1_a_rule_sets_weapon_uses_its_class(rank, fired):
    graser = {"mass": 1, "points": 1, "band_mu": 12, "dice": [1]} | rank
    table = duel([part("graser")], nimble(10), rules=[RULE], options={"weapons.graser": graser})

    assert fires(table) == fired


@pytest.mark.parametrize(
    ("enemies", "times"),
    [
        ([nimble(10)], 1),
        ([nimble(10), nimble(10, 8, name="Other")], 1),
        ([nimble(20)], 0),
        ([nimble(10, 37)], 0),
        ([nimble(10, bearing=180)], 0),
    ],
    ids=["banned", "two banned", "heavy enough", "out of range", "astern"],
)
def test_bg_1_counts_a_decision_only_if_it_took_a_shot_away(enemies, times):
    table = against([beam(3), beam(3)], *enemies)

    table.play("orders", 0)
    table.play("fire", 0)

    assert uses(table, RULE) == times


def test_bg_1_the_captain_turns_big_guns_on_the_ship_that_they_can_track():
    enemies = nimble(10, name="Skiff", hull=3), nimble(60, 30, name="Cruiser", hull=18)

    def targets(table):
        return {shot["weapon"]: shot["target"] for shot in of_kind(table.play("fire", 0), "shot")}

    assert targets(duel([beam(3)], *enemies)) == {"class 3 beam": "Skiff"}
    assert targets(against([beam(3)], *enemies)) == {"class 3 beam": "Cruiser"}


def test_bg_1_the_captain_closes_on_guns_that_cannot_track_it():
    def closing_range(rules):
        skiff = ship("Skiff", (100, 60), beam(2), CONTROL, mass=19, hull=400, thrust=4)
        fort = ship("Fort", CENTRE, part("beam", 3, class_=3), CONTROL, course=6, hull=400)
        table = Table([skiff], [fort], rules=rules, turns=8)
        fight(table)
        return table["Skiff"].range_to(table["Fort"])

    assert closing_range([RULE]) <= 12 < closing_range([])


def test_bg_1_exact_odds_leave_out_the_banned_guns_and_say_why(tmp_path):
    guns = '{type="beam", class=3}, {type="beam", class=2}, {type="fire-control"}'
    shooter = write(tmp_path / "fort.toml", f"mass=90\nhull=27\nthrust=0\nsystems=[{guns}]")
    skiff = write(tmp_path / "skiff.toml", "mass=19\nhull=6\nthrust=4")

    odds = firecon.attack_odds(shooter, skiff, 10, rules=RULE)

    oracle.assert_same_odds(odds, oracle.beam(2, 10))
    assert [guns.reason for guns in odds.not_firing] == [
        "fort's class 3 beam cannot fire at skiff. "
        "Big weapons cannot track small, nimble ships. (BG-1)"
    ]
    assert firecon.attack_odds(shooter, skiff, rules=RULE).ranges[-1].to_mu == 24


def test_bg_1_odds_beam_has_a_target_that_the_rule_does_not_protect():
    oracle.assert_same_odds(firecon.beam_odds(5, 40, rules=RULE), oracle.beam(5, 40))
