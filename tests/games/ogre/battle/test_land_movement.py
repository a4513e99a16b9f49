"""GEVs, tanks, Ogres and infantry, on land and water."""

import pytest

from tests.games.ogre.board import RIV, Board, box, unit
from tests.games.ogre.trials import COAST, DRY, Trial
from tests.table import of_kind, only, refused

SECOND = "second move 1"
BROOK = DRY | {"streams": [{"line": [(13, 0), (13, 90)]}]}  # from x = 12.5 to 13.5
MARSH = DRY | {"swamp": [box(12, 0, 30, 90)]}
SPAN = {"line": [(9, 10), (31, 10)]}
RIVER = {"land": [box(0, 0, 10, 90), box(30, 0, 40, 90)], "bridges": [SPAN]}
LIGHT = ["gev", "light-gev", "light-tank", "missile-tank"]
HEAVY = ["heavy-tank", "ogre-mk-iii"]


def test_og_gev_1_a_gev_moves_again_after_firing():
    trial = Trial("gev", (10, 10), DRY, [unit("Tank", (5, 5), "heavy-tank")])

    assert trial.goes_just(8, "OG-TURN-1")
    assert trial.goes_just(6, "OG-GEV-1", step=SECOND)
    assert trial.last_move() == 'Unit moves again to (24.00, 10.00), using 6.00 of 6".'
    assert trial.move("Tank", [(6, 5)], step=SECOND) == []


@pytest.mark.parametrize("step", ["movement 1", SECOND])
def test_og_gev_1_not_if_it_is_disabled(step):
    trial = Trial("gev", (10, 10), DRY)
    assert trial.is_asked(step)

    trial.unit.disabled = 2

    assert not trial.is_asked(step)


def test_og_gev_1_nor_in_a_turn_in_which_it_has_moved_in_swamp():
    trial = Trial("gev", (10, 10), MARSH)

    trial.go((13, 10), dice=[6])
    assert not trial.is_asked(SECOND)
    trial.play("end 1")
    trial.go((10, 10))
    assert not trial.is_asked(SECOND)
    trial.play("end 1")
    assert trial.is_asked(SECOND)


@pytest.mark.parametrize(("start", "aim"), [(17, 24), (23, 16)], ids=["landing", "putting out"])
def test_og_gev_2_it_ends_its_phase_at_a_shoreline_and_crosses_in_the_next(start, aim):
    trial = Trial("gev", (start, 10), COAST)

    assert trial.go((aim, 10), (aim, 11)) == (20, 10)
    assert trial.last_move().endswith("stopped by the shoreline (OG-GEV-2).")
    assert trial.go((aim, 10), step=SECOND) == (aim, 10)


@pytest.mark.parametrize(("start", "end"), [(19.75, 24), (19.74, 20)])
def test_og_gev_2_it_may_cross_in_the_first_quarter_inch(start, end):
    assert Trial("gev", (start, 10), COAST).go((24, 10)) == (end, 10)


def test_og_gev_2_each_shoreline_of_a_spit_stops_it():
    trial = Trial("gev", (20, 10), {"land": [box(20, 0, 22, 20)]})

    assert trial.go((26, 10)) == (22, 10)


@pytest.mark.parametrize("beach", [box(19, 5, 61, 15), box(20, 5, 60, 15)], ids=["across", "up to"])
@pytest.mark.parametrize(("start", "aim"), [(17, 24), (23, 16), (57, 64), (63, 56)])
def test_og_gev_2_a_beach_does_not_stop_it(start, aim, beach):
    chart = COAST | {"beaches": [beach]}

    assert Trial("gev", (start, 10), chart).go((aim, 10)) == (aim, 10)
    assert Trial("gev", (start, 16), chart).go((aim, 16)) != (aim, 16)


def test_og_gev_2_the_edge_of_ice_is_no_shoreline_but_the_coast_behind_it_is():
    chart = COAST | {"ice": [{"area": box(17, 0, 25, 20), "strength": 1}]}

    assert Trial("gev", (15, 10), chart).go((23, 10)) == (20, 10)


def test_og_gev_2_a_gev_that_is_stopped_does_not_go_on_to_ram():
    board = Board([unit("GEV", (17, 10), "gev")], [unit("Tank", (23, 10), "light-tank")], map=COAST)

    events = board.move("GEV", {"path": [[23, 10]], "then": "ram", "target": 1})

    assert [event["kind"] for event in events] == ["moved"]


def test_og_gev_3_each_phase_wholly_on_water_is_2_inches_longer():
    trial = Trial("gev", (10, 10))

    assert trial.goes_just(10, "OG-TURN-1")
    assert trial.last_move().endswith('using 10.00 of 8 + 2": all on open water (OG-GEV-3).')
    assert trial.goes_just(8, "OG-GEV-1", step=SECOND)


@pytest.mark.parametrize(("start", "inches", "rule"), [(15, 8, "OG-TURN-1"), (11, 9, "OG-GEV-3")])
@pytest.mark.parametrize(
    "chart",
    [COAST | {"beaches": COAST["land"]}, {"ice": [{"area": COAST["land"][0], "strength": 1}]}],
    ids=["beach", "ice"],
)
def test_og_gev_3_the_bonus_takes_it_no_further_than_the_water(chart, start, inches, rule):
    assert Trial("gev", (start, 10), chart).goes_just(inches, rule)


def test_og_gev_3_a_phase_that_starts_ashore_has_none():
    assert Trial("gev", (59.9, 10), COAST).goes_just(8, "OG-TURN-1")


def test_og_gev_3_it_fights_as_usual_on_water_and_floats_when_disabled():
    board = Board([unit("One", (10, 10), "gev")], [unit("Two", (14, 10), "gev")])

    board.fire([3], board.attack("Two", ("One", "gun")))
    for step in ("end 1", "recovery 2", "end 2"):
        board.play(step)

    assert (board["Two"].is_disabled(), board["Two"].in_play) == (True, True)


def test_og_wat_1_an_ogre_crosses_on_the_bottom_at_half_rate():
    trial = Trial("ogre-mk-iii", (8, 50), {"land": [box(0, 0, 10, 90), box(16, 0, 40, 90)]})

    assert trial.goes_just(2 + 2, "OG-WAT-1")
    assert trial.goes_just(3, "OG-WAT-1")
    assert trial.unit.footing.submerged
    assert trial.goes_just(1 + 4, "OG-WAT-1")
    assert not trial.unit.footing.submerged
    assert trial.last_move().endswith("on the bottom, at half rate (OG-WAT-1); then on land.")


@pytest.mark.parametrize(
    ("kind", "weapon", "rule"),
    [("ogre-mk-iii", "main battery", "OG-WAT-1"), ("infantry", "gun", "OG-WAT-3")],
)
def test_og_wat_1_og_wat_3_ogres_and_infantry_fire_only_once_they_are_ashore(kind, weapon, rule):
    ours = [unit("Unit", (19.5, 10), kind), unit("Boat", (19, 12), RIV, attack=1, range=4)]
    board = Board(ours, [unit("Post", (21.4, 10), "command-post")], map=COAST)
    attack = board.attack("Post", ("Unit", weapon))

    with refused(rule):
        board.fire([], attack)
    board.move("Unit", [(20.1, 10)])
    board.fire([], attack)

    assert not board["Post"].in_play


@pytest.mark.parametrize("kind", ["heavy-tank", "light-tank", "missile-tank"])
def test_og_wat_1_a_tank_cannot_enter_water(kind):
    assert Trial(kind, (57, 10), COAST).goes_just(3, "OG-WAT-1")


def test_og_wat_3_infantry_wade_at_half_rate_and_marines_swim_at_full():
    assert Trial("infantry", (10, 10)).goes_just(2, "OG-WAT-3")
    assert Trial("infantry", (19, 10), COAST).goes_just(1 + 2, "OG-WAT-3")
    assert Trial("marines", (18, 10), COAST).goes_just(4, "OG-TURN-1")


@pytest.mark.parametrize(
    ("kind", "chart", "defence"),
    [
        pytest.param("marines", {}, 4, id="marines in water"),
        pytest.param("infantry", {}, 2, id="infantry in water"),
        pytest.param("marines", DRY, 2, id="marines on land"),
        pytest.param("infantry", MARSH, 4, id="infantry in swamp"),
        pytest.param("marines", MARSH, 4, id="marines in swamp"),
    ],
)
def test_og_wat_3_og_ter_2_water_doubles_marines_defence_and_swamp_anyones(kind, chart, defence):
    board = Board(
        [unit("GEV", (13, 10), "gev")], [unit("Foot", (15, 10), kind, squads=2)], map=chart
    )

    events = board.fire([1], board.attack("Foot", ("GEV", "gun")))

    assert only(events, "attacked")["defence"] == defence


def test_og_wat_3_marines_fire_from_the_water():
    board = Board(
        [unit("Foot", (19, 10), "marines")], [unit("Post", (21, 10), "command-post")], map=COAST
    )

    board.fire([], board.attack("Post", ("Foot", "gun")))

    assert not board["Post"].in_play


@pytest.mark.parametrize("kind", LIGHT)
def test_og_ter_1_light_units_stop_at_a_stream_and_cross_in_their_next_phase(kind):
    trial = Trial(kind, (10, 10), BROOK)

    assert trial.go((14, 10)) == (12.5, 10)
    assert trial.last_move().endswith("stopped by a stream (OG-TER-1).")
    assert trial.go((16.4, 10)) == (16.4, 10)
    assert trial.go((12.5, 10)) == (13.5, 10)


@pytest.mark.parametrize("kind", [*HEAVY, "infantry", "marines"])
def test_og_ter_1_other_units_ignore_it(kind):
    trial = Trial(kind, (10, 10), BROOK)

    assert trial.goes_just(4 if kind in ("infantry", "marines") else 6, "OG-TURN-1")


def test_og_ter_1_a_bridge_carries_a_light_unit_over_without_a_stop():
    chart = BROOK | {"bridges": [{"line": [(12.5, 10), (13.5, 10)]}]}

    assert Trial("light-tank", (10, 10), chart).goes_just(6, "OG-TURN-1")


def test_og_ter_2_a_vehicle_crosses_swamp_at_half_rate():
    assert Trial("heavy-tank", (8, 10), MARSH).goes_just(4 + 1, "OG-TER-2", dice=[3])


@pytest.mark.parametrize("kind", ["gev", *HEAVY])
def test_og_ter_2_it_stops_after_2_inches_of_it_in_each_phase(kind):
    trial = Trial(kind, (11, 10), MARSH)

    assert trial.go((17, 10), dice=[3]) == (14, 10)
    assert trial.last_move().endswith("stopped by swamp (OG-TER-2).")
    assert trial.go((15, 10), (15, 14), dice=[3]) == (15, 11)


def test_og_ter_2_however_narrow_the_swamp_it_stops_there_and_rolls():
    trial = Trial("heavy-tank", (10, 10), DRY | {"swamp": [box(12, 0, 12.005, 90)]})

    assert trial.go((15, 10), dice=[3]) == (12, 10)
    assert 12 < trial.unit.x < 12.005


def test_og_ter_2_one_that_starts_there_may_drive_out_and_go_on_with_no_roll():
    assert Trial("heavy-tank", (29, 10), MARSH).goes_just(1 + 4, "OG-TER-2")


def test_og_ter_2_one_that_stands_still_does_not_roll():
    trial = Trial("gev", (20, 10), MARSH)

    assert trial.move("Unit") == []
    assert trial.is_asked(SECOND)


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize("kind", LIGHT + HEAVY)
def test_og_ter_2_on_1_or_2_light_units_are_disabled_and_heavy_ones_stuck(kind, face):
    trial = Trial(kind, (11, 10), MARSH)

    trial.go((12.5, 10), dice=[face])

    fails = face <= 2
    assert trial.unit.is_disabled() == (fails and kind in LIGHT)
    assert trial.unit.stuck == (fails and kind in HEAVY)
    assert trial.is_asked("movement 1") != fails


def test_og_ter_2_a_stuck_tank_never_works_free_but_still_fires():
    tank, post = unit("Tank", (11, 10), "heavy-tank"), unit("Post", (15, 10), "command-post")
    board = Board([tank], [post], map=MARSH)
    board.move("Tank", [(13, 10)], dice=[1])

    assert board.play("recovery 1") == []
    board.fire([], board.attack("Post", ("Tank", "gun")))
    assert not board["Post"].in_play


def test_og_ter_2_infantry_cross_swamp_at_full_rate_with_no_roll():
    assert Trial("infantry", (11, 10), MARSH).goes_just(4, "OG-TURN-1")


def test_og_ter_2_a_gev_rolls_in_its_second_move_too():
    trial = Trial("gev", (10, 10), MARSH)

    trial.go((13, 10), dice=[2], step=SECOND)

    assert trial.unit.is_disabled()


@pytest.mark.parametrize("face", range(1, 7))
def test_og_dis_2_a_unit_that_terrain_disabled_recovers_on_3_or_more(face):
    trial = Trial("light-tank", (11, 10), MARSH)
    trial.go((13, 10), dice=[1])

    assert trial.play("recovery 2") == []
    events = trial.play("recovery 1", [face])

    assert only(events, "tested")["rule"] == "OG-DIS-2"
    assert trial.is_asked("movement 1") == (face >= 3)


def test_og_dis_2_it_rolls_in_every_recovery_phase_until_then_and_no_longer():
    trial = Trial("gev", (11, 10), MARSH)
    trial.go((13, 10), dice=[1])

    for dice in ([1], [2], [2], [3], []):
        trial.play("recovery 1", dice)

    assert [event["result"] for event in of_kind(trial.log, "tested")] == [
        *("is disabled", "stays disabled", "stays disabled", "stays disabled", "recovers")
    ]


def test_og_dis_2_meanwhile_it_cannot_fire_and_a_d_destroys_it():
    board = Board([unit("One", (11, 10), "gev")], [unit("Two", (10, 12), "gev")], map=MARSH)
    board.move("One", [(13, 10)], dice=[1])

    assert board.fire([], board.attack("Two", ("One", "gun"))) == []
    board.fire([3], board.attack("One", ("Two", "gun")), half=2)
    assert not board["One"].in_play


@pytest.mark.parametrize(
    ("kind", "move"), [("heavy-tank", 6), ("gev", 8), ("ogre-mk-iii", 6), ("infantry", 4)]
)
def test_og_ter_3_a_phase_wholly_on_a_bridge_is_2_inches_longer(kind, move):
    trial = Trial(kind, (8, 10), RIVER)

    assert trial.goes_just(move, "OG-TURN-1")
    assert trial.goes_just(move + 2, "OG-TURN-1")
    assert not trial.unit.footing.wet


def test_og_ter_3_the_bonus_takes_it_no_further_than_the_bridge():
    assert Trial("heavy-tank", (24.5, 10), RIVER).goes_just(7, "OG-TER-3")
    assert Trial("heavy-tank", (28, 10), RIVER).goes_just(6, "OG-TURN-1")


def test_og_ter_3_a_tank_cannot_drive_off_its_side():
    assert Trial("heavy-tank", (20, 10), RIVER).cannot_go("OG-WAT-1", (20, 10.6))


@pytest.mark.parametrize("kind", ["gev", "ogre-mk-iii", "marines"])
def test_og_ter_3_a_unit_that_comes_from_the_water_passes_beneath(kind):
    trial = Trial(kind, (20, 8), RIVER)

    assert trial.go((20, 10)) == (20, 10)
    assert trial.unit.footing.wet


def test_og_ter_3_a_bridge_over_swamp_is_firm_going():
    assert Trial("heavy-tank", (10, 10), MARSH | {"bridges": [SPAN]}).goes_just(8, "OG-TURN-1")


def shelling(chart, *theirs):
    held = chart | {"bridges": [SPAN | {"held_by": "B"}]}
    gun = unit("Gun", (5, 12), "howitzer", attack=8)
    return Board([gun], [*theirs, unit("Post", (5, 80), "command-post")], map=held)


@pytest.mark.parametrize(("chart", "defence"), [(BROOK, 6), (RIVER, 8)], ids=["stream", "river"])
@pytest.mark.parametrize(("face", "falls"), [(4, False), (5, True)], ids=["D", "X"])
def test_og_ter_3_a_bridge_has_defence_6_or_8_and_only_an_x_drops_it(chart, defence, face, falls):
    board = shelling(chart)

    events = board.fire([face], board.attack("Bridge", ("Gun", "gun")))

    assert only(events, "attacked")["defence"] == defence
    assert board.battle.terrain.fallen == [falls]
    assert not board["Bridge"].is_disabled()


def test_og_wat_1_a_tank_is_lost_with_the_bridge_under_it_and_none_can_follow():
    tanks = [unit(name, (x, 10), "heavy-tank") for name, x in (("On", 14), ("Ramp", 9.5))]
    board = shelling(RIVER, *tanks, unit("Ogre", (26, 10), "ogre-mk-iii"))

    board.fire([6], board.attack("Bridge", ("Gun", "gun")))

    assert (board["On"].in_play, board["Ramp"].in_play) == (False, True)
    assert board["Ogre"].footing.submerged
    with refused("OG-WAT-1"):
        board.move("Ramp", [(11, 10)], step="movement 2")
