"""The draft's guns, torpedoes, depth charges and missiles."""

import pytest

from firecon.core.validation.errors import IllegalAnswerError
from tests.games.ogre.board import RIV, Board, unit
from tests.games.ogre.gunnery import (
    COAST,
    HERE,
    THERE,
    arena,
    charge,
    hovercraft,
    lines,
    mount_state,
    next_turn,
    odds_rolled,
    printed,
    ship,
    shoot,
    submarine,
)
from tests.table import of_kind, only, refused

# Attack, range and defence, from the draft.
DRAFT = {
    "light-naval-gun": (4, 10, 2),
    "medium-naval-gun": (4, 12, 2),
    "heavy-naval-gun": (6, 14, 3),
    "superheavy-naval-gun": (6, 16, 4),
    "torpedo": (6, 8, 3),
    "torpedo-tube": (6, 8, 4),
    "naval-missile": (4, 20, 2),
    "missile-launcher": (4, 20, 4),
    "vls": (4, 20, 4),
    "antipersonnel": (1, 2, 1),
}
DEFENCES = {name: defence for name, (*_, defence) in DRAFT.items()} | {
    "depth-charge": 1,
    "depth-charge-launcher": 3,
    "cruise-missile": 2,
    "cruise-missile-bay": 4,
}
FEEDS = {
    "torpedo-tube": "torpedo",
    "missile-launcher": "naval-missile",
    "depth-charge-launcher": "depth-charge",
    "vls": "vls",
}


def armed(weapon, count=1, rounds=3, build=ship, name="Ship", at=HERE, **figures):
    magazine = {FEEDS[weapon]: rounds} if weapon in FEEDS else {}
    return build(name, at, {weapon: count}, magazine, **figures)


def fire(board, dice, target="Foe", part=None, mount=0):
    return shoot(board, dice, "Ship", board["Ship"].mounts[mount].label, target, part)


@pytest.mark.parametrize("weapon", DRAFT)
def test_on_1_each_weapon_has_the_drafts_attack_and_range(weapon):
    attack, reach, _ = DRAFT[weapon]
    foes = [unit("Foe", (20 + reach, 20), "marines"), unit("Far", (20, 20.01 + reach), "marines")]
    board = arena([armed(weapon)], foes)

    with refused("OG-TURN-3"):
        fire(board, [], "Far")
    assert only(fire(board, [1]), "attacked")["strength"] == attack


@pytest.mark.parametrize(("weapon", "defence"), DEFENCES.items())
def test_on_1_each_mount_has_the_drafts_defence(weapon, defence):
    board = arena([hovercraft("Gun", THERE, 2)], [armed(weapon)])

    events = shoot(board, [1], "Gun", "gun", "Ship", board["Ship"].mounts[0].label)

    assert only(events, "attacked")["defence"] == defence


@pytest.mark.parametrize(
    "weapon", [name for name in DRAFT if "gun" in name or DRAFT[name][1] == 20]
)
def test_on_3_guns_and_missiles_do_half_damage_to_a_submerged_hull(weapon):
    board = arena([armed(weapon)], [submarine("Foe")])

    assert [(e["rule"], e["odds"]) for e in of_kind(fire(board, [5]), "attacked")] == [
        ("ON-3", "1-1")
    ]
    assert board["Foe"].damage == DRAFT[weapon][0] // 2


def test_on_3_a_surfaced_submarine_takes_it_all():
    board = arena([armed("heavy-naval-gun")], [submarine("Foe", submerged=False)])

    fire(board, [5])

    assert board["Foe"].damage == 6


@pytest.mark.parametrize(("attack", "damage"), [(1, 1), (3, 1), (5, 2)])
def test_on_3_half_rounds_down_to_no_less_than_one(attack, damage):
    options = {"tables.weapons.light-naval-gun.attack": attack}
    board = arena([armed("light-naval-gun")], [submarine("Foe")], options=options)

    fire(board, [6])

    assert board["Foe"].damage == damage


def test_on_3_a_submerged_ogre_is_attacked_at_half_strength():
    board = arena([armed("heavy-naval-gun", 2)], [unit("Foe", THERE, "ogre-mk-iii")])

    assert odds_rolled(fire(board, [1], part="main battery")) == ["1-2"]
    fire(board, [5], mount=1)
    assert board["Foe"].damage == 3


@pytest.mark.parametrize("submerged", [False, True])
@pytest.mark.parametrize(("die", "damage"), [(1, 0), (2, 0), (3, 0), (4, 6), (5, 6), (6, 12)])
def test_on_4_a_torpedo_attacks_a_hull_at_two_to_one(submerged, die, damage):
    board = arena([armed("torpedo")], [submarine("Foe", submerged=submerged)])

    assert odds_rolled(fire(board, [die])) == ["2-1"]
    assert board["Foe"].damage == damage


@pytest.mark.parametrize(
    ("dice", "damage"), [([3], 0), ([4, 5], 6), ([4, 6], 12), ([6, 1], 6), ([6, 6], 12)]
)
def test_on_4_with_the_option_a_further_six_doubles_any_hit(dice, damage):
    options = {"tables.torpedo_second_die": True}
    board = arena([armed("torpedo")], [ship("Foe", THERE)], options=options)

    fire(board, dice)

    assert board["Foe"].damage == damage


def test_on_4_it_cannot_pick_out_a_ships_weapon():
    board = arena([armed("torpedo")], [ship("Foe", THERE, "light-naval-gun")])

    with refused("ON-4"):
        fire(board, [], part="light naval gun")


@pytest.mark.parametrize(
    ("foe", "part", "odds"),
    [
        (unit("Foe", THERE, "gev"), None, "1-1"),  # 3 against 2
        (unit("Foe", THERE, RIV), None, "3-1"),
        (unit("Foe", THERE, "ogre-mk-iii"), "secondary battery #1", "2-1"),
    ],
    ids=["gev", "boat", "ogre"],
)
def test_on_4_other_targets_have_normal_odds_and_gevs_half(foe, part, odds):
    assert odds_rolled(fire(arena([armed("torpedo")], [foe]), [1], part=part)) == [odds]


def test_on_4_treads_are_attacked_at_evens_and_never_doubled():
    board = arena([armed("torpedo")], [unit("Foe", THERE, "ogre-mk-iii")])

    assert odds_rolled(fire(board, [6])) == ["1-1"]
    assert board["Foe"].damage == 6


@pytest.mark.parametrize("kind", ["gev", "heavy-tank", "ogre-mk-iii", "marines", "laser-turret"])
def test_on_4_the_target_must_be_in_water(kind):
    board = arena([armed("torpedo", at=(47, 20))], [unit("Foe", (51, 20), kind)], map=COAST)

    with refused("ON-4"):
        fire(board, [])


def test_on_4_the_firer_must_be_in_water_too():
    beached = hovercraft("Ship", (51, 20), weapons={"torpedo": 1})
    board = arena([beached], [ship("Foe", (47, 20))], map=COAST)

    with refused("ON-4"):
        fire(board, [])


@pytest.mark.parametrize("strength", range(1, 5))
@pytest.mark.parametrize("die", range(1, 7))
def test_on_5_a_charge_attacks_a_hull_at_its_strength_to_one(strength, die):
    board = arena([armed("depth-charge")], [submarine()])

    events = charge(board, [strength, die], "Ship", "Sub", "hull")

    assert odds_rolled(events) == [f"{strength}-1"]
    assert board["Sub"].damage == strength * (printed(f"{strength}-1", die) == "X")


@pytest.mark.parametrize("strength", [5, 6])
def test_on_5_a_close_charge_needs_no_second_die(strength):
    board = arena([armed("depth-charge")], [submarine()])

    charge(board, [strength], "Ship", "Sub", "hull")

    assert board["Sub"].damage == strength


def test_on_5_only_a_submarines_hull_can_be_attacked():
    board = arena([armed("depth-charge")], [submarine(weapons="light-naval-gun")])

    charge(board, [], "Ship", "Sub")

    (asked,) = [decision for decision in board.asked if decision.topic == "aim charge"]
    assert asked.option_names() == ["nothing", "Sub's hull"]
    assert board["Ship"].rounds == [1]


def test_on_5_on_an_ogre_it_attacks_a_weapon_or_the_treads():
    board = arena([armed("depth-charge", 2)], [unit("Ogre", THERE, "ogre-mk-iii")])

    events = charge(board, [6, 4, 4, 5], "Ship", "Ogre", "secondary battery #2", "treads")

    assert odds_rolled(events) == ["2-1", "1-1"]
    assert (board.mount("Ogre", "secondary battery #2").lost, board["Ogre"].damage) == (True, 4)


def test_on_5_charges_fall_one_by_one_until_the_submarine_sinks():
    board = arena([armed("depth-charge", 4)], [submarine(hull=11)])

    events = charge(board, [5, 6], "Ship", "Sub", *["hull"] * 4)

    assert lines(events)[-1] == "Sub SINKS."
    assert board["Ship"].rounds == [0, 0, 1, 1]


def test_on_5_a_launcher_drops_one_a_turn_even_from_a_gev():
    weapons = {"weapons": {"depth-charge-launcher": 1}, "magazine": {"depth-charge": 2}}
    board = arena([hovercraft("Ship", HERE, second_move=6, **weapons)], [submarine()])

    charge(board, [5], "Ship", "Sub", "hull", "hull")
    with refused("ON-5"):
        charge(board, [], "Ship", "Sub", "hull", step="second move 1")
    next_turn(board)
    charge(board, [6], "Ship", "Sub", "hull")
    next_turn(board)

    assert board["Sub"].damage == 11
    with refused("ON-5"):
        charge(board, [], "Ship", "Sub", "hull")


@pytest.mark.parametrize(("short_by", "damage"), [(0.5, 6), (0.51, None)])
def test_on_5_over_is_within_half_an_inch(short_by, damage):
    board = arena([armed("depth-charge")], [submarine()])
    course = {"path": [[22 - short_by, 20]], "then": "drop charges", "target": board["Sub"].index}

    if damage is None:
        with refused("ON-5"):
            board.move("Ship", course)
    else:
        board.move("Ship", course, [(27, 20)], dice=[6], answers={"aim charge": [1]})
        assert (board["Sub"].damage, board["Ship"].x) == (damage, 27)


def test_on_5_the_target_must_be_submerged():
    board = arena([armed("depth-charge")], [submarine(submerged=False)])

    with refused("ON-5"):
        charge(board, [], "Ship", "Sub", "hull")


def test_on_5_charges_are_not_fired_and_never_combine():
    board = arena([ship(weapons={"depth-charge": 1, "light-naval-gun": 1})], [submarine()])

    with refused("ON-5"):
        board.fire([], board.attack("Sub", ("Ship", "light naval gun"), ("Ship", "depth charge")))


def test_on_5_a_charge_causes_no_spillover():
    board = arena([armed("depth-charge")], [submarine(), hovercraft("Above", THERE)])

    assert odds_rolled(charge(board, [6], "Ship", "Sub", "hull")) == ["X"]


@pytest.mark.parametrize("weapon", ["torpedo", "naval-missile"])
def test_on_6_a_round_on_deck_fires_once_and_is_then_no_target(weapon):
    board = arena([armed(weapon)], [ship("Foe", THERE, "light-naval-gun")])
    fire(board, [1])
    next_turn(board)

    with refused("ON-6"):
        fire(board, [])
    with refused("ON-1"):
        shoot(board, [], "Foe", "light naval gun", "Ship", weapon.replace("-", " "), half=2)


@pytest.mark.parametrize("weapon", ["torpedo-tube", "missile-launcher"])
def test_on_6_launchers_fire_one_a_turn_from_one_magazine(weapon):
    board = arena([armed(weapon, 2, rounds=3)], [ship("Foe", THERE)])

    fire(board, [1])
    with refused("OG-TURN-2"):
        fire(board, [])
    fire(board, [1], mount=1)
    next_turn(board)
    fire(board, [1], mount=1)

    with refused("ON-6"):
        fire(board, [])


def test_on_6_two_launchers_cannot_share_the_last_round():
    board = arena([armed("missile-launcher", 2, rounds=1)], [hovercraft("Foe", THERE)])

    with refused("ON-6"):
        board.fire([], board.attack("Foe", *(("Ship", f"missile launcher #{n}") for n in (1, 2))))


@pytest.mark.parametrize(
    ("weapon", "left"),
    [
        ("missile-launcher", [2]),
        ("torpedo-tube", [2]),
        ("depth-charge-launcher", [2]),
        ("vls", [0, 3]),
    ],
)
def test_on_6_a_launcher_takes_one_round_with_it_and_a_vls_all_its_own(weapon, left):
    board = arena([hovercraft("Gun", THERE, 20)], [armed(weapon, 2, rounds=3)])

    shoot(board, [], "Gun", "gun", "Ship", board["Ship"].mounts[0].label)

    assert [mount_state(mount) for mount in board["Ship"].mounts] == ["X", "NE"]
    assert board["Ship"].rounds == left


def test_on_6_a_vls_fires_its_whole_magazine_together_or_apart():
    board = arena([armed("vls", rounds=4)], [ship("Foe", THERE), hovercraft("Small", (20, 30))])
    one = ("Ship", "VLS")
    on_hull = board.attack("Foe", one)

    with refused("ON-6"):
        board.fire([], board.attack("Small", *[one] * 5))
    events = board.fire([1, 5, 6], board.attack("Small", one, one), on_hull, on_hull)

    assert (odds_rolled(events), board["Foe"].damage) == (["4-1", "1-1", "1-1"], 8)
    with refused("ON-6"):
        board.fire([], on_hull)


def test_on_6_each_missile_of_a_vls_has_its_own_die():
    board = arena([armed("vls", rounds=20)], [ship("Foe", THERE, hull=100)])

    events = board.fire(7, *[board.attack("Foe", ("Ship", "VLS"))] * 20)

    assert len({event["dice"][0] for event in of_kind(events, "attacked")}) > 3


@pytest.mark.parametrize(
    ("weapon", "submerged"), [("torpedo-tube", True), ("vls", True), ("light-naval-gun", False)]
)
def test_on_6_a_submarine_fires_tubes_and_vls_submerged_and_guns_surfaced(weapon, submerged):
    board = arena([armed(weapon, build=submarine, submerged=submerged)], [ship("Foe", THERE)])

    fire(board, [5])

    assert board["Foe"].damage == DRAFT[weapon][0]


@pytest.mark.parametrize("weapon", ["light-naval-gun", "antipersonnel"])
def test_on_6_it_fires_nothing_else_submerged(weapon):
    board = arena([armed(weapon, build=submarine)], [unit("Foe", THERE, "marines")])

    with refused("ON-6"):
        fire(board, [])


def test_on_6_a_ships_antipersonnel_guns_are_an_ogres():
    board = arena([armed("antipersonnel")], [ship("Foe", THERE)])

    with refused("OG-OGR-6"):
        fire(board, [])


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"weapons": []}, "at least one weapon"),
        ({"weapons": None}, "is not an attack"),
        ({"weapons": [0]}, r"Write \[unit, mount\]"),
        ({"weapons": [[0, 1]]}, "Ship has no mount number 1"),
        ({"weapons": [[0, -1]]}, "Ship has no mount number -1"),
        ({"weapons": [[1, 0]]}, "any unit of yours"),
        ({"weapons": [[False, 0]]}, "any unit of yours"),
        ({"target": 0}, "any enemy in sight"),
        ({"target": "Foe"}, "any enemy in sight"),
        ({"part": 3}, "Foe has no mount number 3"),
        ({"part": "hull"}, "Foe has no mount number 'hull'"),
    ],
    ids=str,
)
def test_a_garbled_attack_is_refused_and_nothing_is_fired(changes, message):
    board = Board([armed("torpedo")], [armed("torpedo", name="Foe", at=THERE)])

    with pytest.raises(IllegalAnswerError, match=message):
        board.fire([], board.attack("Foe", ("Ship", "torpedo")) | changes)
    assert board["Ship"].rounds == [1]
