"""Interceptor missiles (RS-11), and escorting fighters against volleys (RS-5)."""

import pytest

from firecon.core.decisions import UNUSED
from tests.formats.desk import refusal
from tests.games.fullthrust.houserules.revised_salvos.volleys import (
    LAUNCHER,
    RACK,
    RULE,
    missile_duel,
    settings,
    track_and_launch,
)
from tests.placing import fight, put_fighters, put_missile, uses
from tests.table import (
    CENTRE,
    Table,
    all_on_first,
    design,
    nothing,
    of_kind,
    only,
    part,
    refused,
    ship,
    target,
)

CONTROL = part("fire-control")
BAYS = part("fighter-bay", 2)
GUARD = RACK | {"pattern": "SML-Mx3", "mass": 2, "warhead": "interceptor"}
ORDNANCE = (BAYS, part("missile"), RACK, CONTROL)
AHEAD = (100, 110)


def guarded(*systems, raider=ORDNANCE, at=20, also=(), needs=2, **plan):
    """Guard is in the centre, facing Raider."""
    return Table(
        [ship("Guard", CENTRE, *(systems or (GUARD, CONTROL)), hull=400)],
        [target(at, *raider, name="Raider")],
        rules=[RULE, *also],
        options=settings(interceptor_needs=needs),
        **plan,
    )


def intercept(table, dice=(), answer=all_on_first):
    return table.play("interceptors", dice, {"intercept": answer})


def fired(table, answer=all_on_first):
    events = table.play("interceptors", 0, {"intercept": answer} if answer else {})
    return [event["target"] for event in of_kind(events, "interceptors-fired")]


def test_rs_11_each_interceptor_hits_on_2_and_kills_one_fighter():
    table = guarded()
    group = put_fighters(table, "Raider", AHEAD)

    shot = only(intercept(table, [1, 2, 6]), "interceptors-fired")

    assert group.left() == 4
    assert shot["text"] == (
        "Guard fires SM-M/interceptor at Raider's group 1, 10.00 MU, "
        "needs 2+: [1 2 6] is 2 hits, leaving 4."
    )


@pytest.mark.parametrize("guidance", [3, 5])
def test_rs_11_an_option_sets_the_roll_that_interceptors_need(guidance):
    table = guarded(GUARD | {"guidance": guidance}, CONTROL, needs=5)
    group = put_fighters(table, "Raider", AHEAD)

    shot = only(intercept(table, [4, 5, 4]), "interceptors-fired")

    assert (shot["needs"], group.left()) == (5, 5)


def test_rs_11_a_group_that_is_wiped_out_draws_no_point_defence_and_makes_no_attack():
    table = guarded(GUARD, GUARD, CONTROL, part("pds"))
    put_fighters(table, "Raider", (100, 103), attacking="Guard")
    intercept(table, [2] * 6)

    assert table.defend() + table.play("missile attacks") == []
    assert table.battle.incoming == []


def test_rs_11_interceptors_kill_a_single_missile():
    table = guarded()
    put_missile(table, "Raider", (100, 103), attacking="Guard")

    shot = only(intercept(table, [2, 2, 2]), "interceptors-fired")

    assert (shot["hits"], shot["kills"], table.play("missile attacks")) == (3, 1, [])


def test_rs_11_interceptors_thin_a_volley_whatever_its_tap_guidance_or_escorts():
    raider = RACK | {"load": "SM1/nova", "guidance": 5}, CONTROL
    table = guarded(GUARD | {"guidance": 0}, CONTROL, raider=raider, at=6, also=["stealth-ecm"])
    track_and_launch(table)
    [volley] = table.battle.incoming

    intercept(table, [1, 2, 2])

    assert (volley.attack_points, volley.left()) == (4, 4)


def test_rs_11_a_ship_may_intercept_what_attacks_a_distant_friend():
    friends = [ship("Friend", (110, 115)), ship("Guard", CENTRE, GUARD, CONTROL)]
    table = Table(friends, [target(30, RACK, CONTROL, name="Raider")], rules=[RULE])
    track_and_launch(table)

    assert fired(table, None) == ["Raider's SM1 volley at Friend"]


@pytest.mark.parametrize(("fuel", "mass", "targets"), [(4, 4, 1), (6, 5, 0)])
def test_rs_11_and_mm_7_interceptors_cannot_harm_mass_5(fuel, mass, targets):
    table = guarded(raider=[part("missile", drive="fast", fuel=fuel)], also=["modular-missiles"])
    missile = put_missile(table, "Raider", AHEAD)

    assert (missile.build.mass, len(fired(table))) == (mass, targets)


def test_rs_11_a_missile_that_is_already_shot_down_is_no_target():
    table = guarded()
    put_missile(table, "Raider", AHEAD).kills = 1

    assert fired(table) == []


def test_rs_11_a_disguised_missile_is_no_target():
    table = guarded(raider=[part("missile", warheads=["decoy"])], also=["modular-missiles"])
    put_missile(table, "Raider", AHEAD).disguise = table["Raider's escort"].index

    assert fired(table) == []


@pytest.mark.parametrize(("attacking", "targets"), [(None, 0), ("Raider", 0), ("Guard", 1)])
def test_rs_11_a_sides_own_missile_is_a_target_only_if_it_has_turned_on_it(attacking, targets):
    table = guarded(GUARD, CONTROL, part("missile"))
    put_missile(table, "Guard", AHEAD, attacking)

    assert len(fired(table)) == targets


@pytest.mark.parametrize(
    ("at", "dogfighting", "rule"),
    [((100, 124.01), False, "RS-11"), ((105, 99), False, "RS-11"), (AHEAD, True, "FT-FTR-4")],
    ids=["out of range", "out of arc", "in a dogfight"],
)
def test_rs_11_a_target_must_be_in_range_and_arc_and_not_in_a_dogfight(at, dogfighting, rule):
    table = guarded()
    put_fighters(table, "Raider", at).dogfighting = dogfighting
    edge = put_fighters(table, "Raider", (100, 124))

    with refused(rule):
        intercept(table)
    intercept(table, [2, 2, 2], [[1]])

    assert edge.left() == 3


def test_rs_11_interceptors_have_their_missiles_range_and_fire_through_the_aft_arc():
    table = guarded(RACK | {"load": "LR-SM1/interceptor", "arcs": ["AS", "A", "AP"]}, CONTROL)
    put_fighters(table, "Raider", (100, 52))

    assert fired(table) == ["Raider's group 1"]


def test_rs_11_interceptors_need_a_working_fire_control():
    table = guarded()
    put_fighters(table, "Raider", AHEAD)

    table.knock_out("Guard", "fire control")

    assert fired(table) == []


def test_rs_11_one_fire_control_serves_all_interceptors_and_is_still_free_for_guns():
    table = guarded(GUARD, GUARD, part("beam", class_=2), CONTROL)
    put_fighters(table, "Raider", AHEAD)
    put_missile(table, "Raider", AHEAD)

    assert len(fired(table, [[0, 1]])) == 2
    assert only(table.fire([4]), "shot")["points"] == 1


def test_rs_11_a_ship_that_is_about_to_jump_may_fire_interceptors():
    table = guarded()
    table["Guard"].warming = True
    put_fighters(table, "Raider", AHEAD)

    assert fired(table) == ["Raider's group 1"]


@pytest.mark.parametrize(("answer", "targets"), [(all_on_first, 0), (nothing, 1)])
def test_rs_11_a_launcher_fires_a_volley_or_interceptors_but_not_both(answer, targets):
    magazine = part("magazine", loads={"SM1": 1, "LR-SM1/interceptor": 1})
    table = guarded(LAUNCHER, magazine, CONTROL, raider=[BAYS])
    track_and_launch(table, answer)
    put_fighters(table, "Raider", AHEAD)

    assert len(fired(table)) == targets


def test_rs_11_each_shot_takes_a_load_from_the_magazine():
    magazine = part("magazine", loads={"LR-SM1/interceptor": 1})
    table = guarded(LAUNCHER, LAUNCHER, magazine, CONTROL)
    put_fighters(table, "Raider", AHEAD)

    with refused("FT-SM-1"):
        intercept(table)
    intercept(table, [1] * 6, [[0, UNUSED]])
    table.play("end")

    assert fired(table) == []


def test_rs_11_a_launcher_with_no_interceptors_is_refused():
    table = guarded(GUARD, RACK, CONTROL)
    put_fighters(table, "Raider", AHEAD)

    with refused("RS-11"):
        intercept(table)


def test_rs_11_interceptors_cannot_be_fired_at_ships():
    table = guarded(raider=[BAYS])

    assert track_and_launch(table) == []


@pytest.mark.parametrize("load", ["SM1", "ER-SM1", "SM-L", "SM-M+", "FB-ER"])
def test_rs_11_an_interceptor_needs_a_mini_warhead(load):
    rack = RACK | {"load": f"{load}/interceptor"}

    assert "needs a Mini warhead (RS-11)" in refusal(design, rack, rules=[RULE])


def test_rs_11_interceptors_come_between_dogfights_and_other_point_defence():
    steps = [step.name for step in guarded().battle.steps]

    place = steps.index("interceptors")

    assert steps[place - 1 : place + 2] == ["dogfights", "interceptors", "point defence"]


@pytest.mark.parametrize(
    ("at", "answer", "times"),
    [(AHEAD, all_on_first, 1 + 3), (AHEAD, nothing, 1), ((100, 130), all_on_first, 0)],
)
def test_rs_11_counts_the_decision_and_each_interceptors_roll(at, answer, times):
    table = guarded()
    put_fighters(table, "Raider", at)

    fired(table, answer)

    assert uses(table, RULE) == times


def test_rs_11_the_captain_shares_its_interceptors_among_the_threats():
    big = RACK | {"pattern": "SML-Mx12", "warhead": "interceptor"}
    table = guarded(big, big, big, CONTROL)
    put_fighters(table, "Raider", AHEAD)
    put_missile(table, "Raider", (100, 103), attacking="Guard")

    assert sorted(fired(table, None)) == ["Raider's group 1", "Raider's missile"]


def test_rs_11_the_captain_wastes_no_load_on_what_can_no_longer_attack():
    table = guarded(turns=1)
    put_fighters(table, "Raider", AHEAD).endurance = 0
    put_missile(table, "Raider", AHEAD).turns_left = 0

    assert fired(table, None) == []


@pytest.mark.parametrize(("defences", "swing"), [((GUARD, CONTROL), 1), ((CONTROL,), 0)])
def test_rs_11_the_captain_swings_a_volley_out_of_the_interceptors_arcs(defences, swing):
    table = missile_duel([RACK], target(12, part("pds"), *defences, bearing=10, course=4))
    table.play("tracking")

    assert abs(only(table.play("launch volleys"), "volley-launched")["swing"]) == swing


def test_rs_11_the_captain_keeps_a_ship_with_only_interceptors_beside_the_fleet():
    flagship = ship("Flagship", (100, 40), part("beam", class_=1), CONTROL, thrust=4)
    escort = ship("Escort", (103, 40), GUARD, CONTROL, mass=20, thrust=6)
    table = Table([flagship, escort], [target(0)], rules=[RULE], turns=6)

    fight(table)

    assert table["Flagship"].y > 70
    assert table["Escort"].range_to(table["Flagship"]) < 12


def escorted(tap, **options):
    rack = RACK | {"load": "LR-SM1"}
    table = missile_duel([rack], target(48 - 6 * tap, BAYS), **options)
    track_and_launch(table)
    put_fighters(table, "Target", (table["Target"].x, table["Target"].y), escorting="Target")
    return table


@pytest.mark.parametrize(
    ("tap", "options", "kills", "changed"),
    [(0, {}, 3, 0), (1, {}, 3, 0), (2, {}, 3, 0), (3, {}, 2, 1), (5, {"max_screen": 2}, 3, 0)],
    ids=str,
)
def test_rs_5_escorting_fighters_score_the_lower_table_and_keep_their_reroll(
    tap, options, kills, changed
):
    table = escorted(tap, **options)
    before = uses(table, RULE)

    table.play("point defence", [1, 2, 3, 4, 5, 6, 5, *[1] * kills])

    assert table.battle.incoming[0].left() == 6 - kills
    assert uses(table, RULE) - before == changed


def test_rs_5_and_ft_ftr_7_a_kill_on_a_volley_costs_a_fighter_on_a_6():
    table = escorted(1)

    table.play("point defence", [5, 5, 1, 1, 1, 1, 6, 5])

    assert [marker.left() for marker in table.battle.incoming] == [4, 5]
