"""Bogeys, scans and decoy drones."""

import pytest

from firecon.core.validation.errors import InputError
from tests.games.fullthrust.battle.flights import (
    FAR,
    attack_first,
    carrier,
    group,
    lines,
    missile,
    order,
    where,
)
from tests.table import (
    CENTRE,
    FORWARD,
    Table,
    all_on_first,
    allot,
    design,
    nothing,
    of_kind,
    part,
    refused,
    ship,
    target,
    towards,
)


def watching(*contacts, level=3, systems=(), **plan):
    eye = ship("Eye", CENTRE, *systems, sensors=level)
    return Table([eye], contacts, **{"sensors": True} | plan)


def scan(table, dice=(), answer=all_on_first):
    """Side A scans, and the others do not."""
    script = {"scan": lambda decision: (answer if decision.side == 0 else nothing)(decision)}
    return table.play("sensors", dice, script)


def identified(table):
    return [(event["side"], event["ship"]) for event in of_kind(table.log, "identified")]


def seen(table):
    """What side A takes the first enemy for."""
    return table.battle.view(0).enemies()[0]


def test_ft_sen_1_sensors_are_not_played_unless_the_scenario_asks():
    table = watching(target(90), level=5, sensors=False)

    assert "sensors" not in [step.name for step in table.battle.steps]
    assert seen(table) is table["Target"]


@pytest.mark.parametrize(
    ("mass", "size"),
    [(4, "escort"), (44, "escort"), (45, "cruiser"), (110, "cruiser"), (111, "capital ship")],
)
def test_ft_sen_1_a_bogey_shows_its_size_and_its_movement(mass, size):
    bogey = seen(watching(target(90, mass=mass, hull=2, velocity=7)))

    assert bogey.name == f"the {size} bogey at (100.0, 190.0)"
    assert (where(bogey), bogey.course, bogey.velocity) == ((100, 190), 6, 7)


def outline(contact):
    built = contact.design
    return built.mass, built.civilian, contact.thrust, contact.screen, built.labels, contact.points


def test_ft_sen_1_bogeys_of_one_size_look_alike():
    liner = target(90, mass=45, hull=5, thrust=2, civilian=True)
    raider = target(90, part("screen"), part("missile"), mass=110, hull=30, armour=9, thrust=6)

    assert outline(seen(watching(liner))) == outline(seen(watching(raider)))


@pytest.mark.parametrize("step", ["begin", "sensors"])
@pytest.mark.parametrize(("range_mu", "known"), [(36, True), (36.01, False)])
def test_ft_sen_1_passive_sensors_identify_within_36_mu(range_mu, known, step):
    table = watching(target(range_mu))
    table.play(step, answers={"scan": nothing})

    assert identified(table) == [("A", "Target"), ("B", "Eye")] * known
    assert ("bogey" not in seen(table).name) == known


def test_ft_sen_1_a_ship_stays_identified_when_it_draws_away():
    table = watching(target(30, course=12, velocity=60))

    assert lines(table.play("begin"))[2] == (
        "FT-SEN-1 A identifies Target by Eye's passive sensors at 30.00 MU."
    )
    table.play("movement")
    assert scan(table) == []
    assert seen(table).name == "the capital ship at (100.0, 190.0)"


def test_ft_sen_1_a_scan_identifies_one_bogey_within_54_mu_and_gives_the_scanner_away():
    table = watching(target(54), target(40, name="Other"))

    assert lines(scan(table)) == [
        "FT-SEN-1 A identifies Target by Eye's scan at 54.00 MU.",
        "FT-SEN-1 B identifies Eye by the signal of its scan.",
    ]


def test_ft_sen_1_a_scan_is_seen_by_every_side_at_any_range():
    table = Table([ship("Eye", CENTRE)], [target(50)], [ship("Third", FAR)], sensors=True)
    scan(table)

    assert identified(table) == [("A", "Target"), ("B", "Eye"), ("C", "Eye")]


def test_ft_sen_1_a_ship_that_keeps_quiet_stays_a_bogey():
    assert scan(watching(target(40)), answer=nothing) == []


def test_ft_sen_1_a_scan_beyond_54_mu_is_refused():
    with refused("FT-SEN-1"):
        scan(watching(target(54.01), target(40, name="Other")))


def test_ft_sen_1_every_side_chooses_before_any_scan_is_made():
    table, names = watching(target(40)), []

    def note_and_scan(decision):
        names.extend(decision.target_names())
        return [0]

    table.play("sensors", answers={"scan": note_and_scan})

    assert ["bogey" in name for name in names] == [True, True]


def test_ft_sen_1_a_ship_with_no_sensors_identifies_nothing():
    table = watching(target(5), level=0)
    scan(table)

    assert identified(table) == [("B", "Eye")]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_ft_sen_2_basic_sensors_roll_no_die_and_cannot_scan_a_ship_again(level):
    table = watching(target(40), target(41, name="Other"), level=level)
    scan(table)

    with refused("FT-SEN-2"):
        scan(table)


def secretive(level):
    """Nothing about it is what a side would suppose of a capital ship."""
    systems = part("screen", level=2), part("needle-beam", arcs=["F"]), part("pds")
    keys = {"mass": 333, "hull": 77, "thrust": 1, "advanced_drive": True, "civilian": True}
    table = watching(target(40, *systems, **keys), level=level)
    table.knock_out("Target", "PDS")
    return table


def facts_known(contact):
    built = contact.design
    return [
        (built.mass, built.civilian) == (333, True),
        (contact.thrust, built.advanced_drive, contact.screen) == (1, True, 2),
        "needle beam" in built.labels and built.hull == 77,
        any(system.lost for system in contact.systems),
    ]


@pytest.mark.parametrize(
    ("level", "by_face"),
    [(4, [0, 0, 1, 2, 3, 4]), (5, [1, 2, 3, 4, 4, 4])],
    ids=["enhanced", "superior"],
)
@pytest.mark.parametrize("face", range(1, 7))
def test_ft_sen_2_the_die_shows_mass_then_drives_then_systems_then_damage(level, by_face, face):
    table, learnt = secretive(level), by_face[face - 1]
    scan(table, [face])

    assert facts_known(seen(table)) == [True] * learnt + [False] * (4 - learnt)


@pytest.mark.parametrize(
    ("level", "face", "result"),
    [
        (4, 2, "[2] shows nothing more"),
        (4, 3, "[3] shows its mass, and whether it is a warship"),
        (5, 2, "[2] +2 shows its mass, drives and screens"),
        (4, 5, "[5] shows all its systems as built"),
        (5, 6, "[6] +2 shows its whole record sheet"),
    ],
)
def test_ft_sen_2_the_log_gives_the_die_and_what_it_shows(level, face, result):
    assert lines(scan(secretive(level), [face]))[1] == (
        f"FT-SEN-2 Eye scans Target, 40.00 MU away: {result}."
    )


def test_ft_sen_2_the_best_result_is_kept_and_then_there_is_no_more_to_scan():
    table = secretive(4)
    scan(table, [4])
    scan(table, [1])

    assert facts_known(seen(table)) == [True, True, False, False]
    scan(table, [6])
    assert scan(table) == []


def test_ft_sen_2_lost_sensors_fall_back_to_basic_ones():
    table = secretive(5)
    table.knock_out("Eye", "superior sensors")
    scan(table)

    assert identified(table)[0] == ("A", "Target")
    assert not any(facts_known(seen(table)))


@pytest.mark.parametrize(("face", "seen_by"), [(5, 1), (6, None)])
def test_ft_sen_2_a_ships_damage_is_its_own_secret_until_its_sheet_is_read(face, seen_by):
    table = watching(target(5), level=4, systems=[part("beam", class_=1), part("fire-control")])
    scan(table, [face])
    shot, damage = table.fire([4])

    assert (shot["seen_by"], damage["seen_by"]) == (None, seen_by)


def test_ft_dec_1_a_drone_costs_20_points_and_no_mass():
    bare, fitted = design().bill, design(part("decoy", 2)).bill

    assert (fitted.npv - bare.npv, fitted.mass_used) == (40, bare.mass_used)


DRONE = "Target's drone"


def lured(range_mu, *systems, level=3, **plan):
    """Target is far off, and its drone is straight ahead of Eye."""
    table = Table(
        [ship("Eye", CENTRE, *systems, sensors=level)], [ship("Target", FAR, part("decoy"))], **plan
    )
    table[DRONE].x, table[DRONE].y = towards(0, range_mu)
    return table


def test_ft_dec_1_a_drone_brings_sensors_into_play_and_reads_as_an_escort():
    real = seen(watching(target(60, mass=10, hull=2)))
    drone = lured(60).battle.view(0).enemies()[1]

    assert (drone.name, drone.decoy, outline(drone)) == (real.name, False, outline(real))


def test_ft_dec_1_a_drone_moves_by_written_orders():
    table = lured(60)
    order(table, **{DRONE: "+6"})
    table.play("movement")

    assert where(table[DRONE]) == (100, 166)


@pytest.mark.parametrize(("written", "rule"), [("+7", "FT-MOVE-2"), ("FTL", "FT-FTL-1")])
def test_ft_dec_1_a_drone_has_thrust_6_and_cannot_jump(written, rule):
    with refused(rule):
        order(lured(60), **{DRONE: written})


@pytest.mark.parametrize("level", [3, 5])
@pytest.mark.parametrize(("range_mu", "how"), [(36, "passive sensors"), (54, "scan")])
def test_ft_dec_1_a_drone_is_removed_once_it_is_identified_either_way(range_mu, how, level):
    table = lured(range_mu, level=level)

    assert lines(scan(table, answer=allot({"Eye": "escort"})))[0] == (
        f"FT-DEC-1 {DRONE} is found out by Eye's {how} at {range_mu}.00 MU, and removed."
    )
    assert len(table.battle.view(0).enemies()) == 1


def test_ft_dec_1_a_drone_has_no_sensors_or_guns_of_its_own():
    table = lured(5, level=0)

    assert scan(table) + table.fire() == []


def by_beam(table):
    return table.fire()


def by_salvo(table):
    table.play("place salvos", answers={"place salvo": [[0, *towards(0, 20)]]})
    return attack_first(table) + table.defend() + table.play("missile attacks")


def by_missile(table):
    missile(table, "Eye", towards(0, 18))
    return attack_first(table) + table.defend() + table.play("missile attacks")


def by_fighters(table):
    group(table, "Eye", towards(0, 18))
    return attack_first(table) + table.defend() + table.play("missile attacks")


@pytest.mark.parametrize("attack", [by_beam, by_salvo, by_missile, by_fighters])
def test_ft_dec_1_a_drone_draws_any_attack_and_is_removed_without_a_roll(attack):
    weapons = part("beam", class_=2), part("salvo-rack", arcs=FORWARD), part("missile")
    table = lured(20, *weapons, part("fighter-bay"), part("fire-control"), level=0)

    assert attack(table)[-1]["kind"] == "decoy-exposed"
    assert not table[DRONE].in_play


def test_ft_dec_1_a_drone_cannot_be_escorted():
    table = Table([carrier("Ark", CENTRE, part("decoy"))], [ship("Foe", FAR)])
    table.play("fighters", answers={"move fighters": [None]})

    assert table.asked[0].option_names() == ["fly", "escort Ark"]


def test_ft_dec_1_a_lost_drone_scores_nothing():
    table = lured(30, turns=1)
    scan(table)

    assert table.play("end")[-1]["points_lost"] == [0, 0]


def test_ft_dec_1_a_drone_does_not_keep_its_side_in_the_battle():
    table = lured(60)
    table["Target"].leave_play("destroyed")

    assert table.play("end")[-1]["winner"] == "A"


def test_ft_dec_1_a_side_has_at_most_200_decoys():
    def swarm(drones):
        return Table([ship("A", FAR)], [ship("B", CENTRE, part("decoy", drones))])

    assert len(swarm(200).battle.ships) == 202
    with pytest.raises(InputError, match="sides, entry 2: 201 decoys are too many"):
        swarm(201)
