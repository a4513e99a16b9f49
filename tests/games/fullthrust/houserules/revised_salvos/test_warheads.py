"""Beam, nova and hyperspace warheads (RS-11)."""

import pytest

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
    design,
    of_kind,
    only,
    part,
    rulebook,
    ship,
    target,
)

CONTROL = part("fire-control")
BAY = part("fighter-bay")


def rack(load, size="1", missiles=2):
    return RACK | {"load": load, "pattern": f"SML-{size}x{missiles}", "mass": 3}


def beside(gap, *systems, name="Neighbour", **keys):
    """A ship to one side of the usual target, which is 20 MU ahead of the centre."""
    return ship(name, (100 + gap, 120), *systems, **{"hull": 400} | keys)


def launched(weapon, *enemies, own=(), friends=(), also=(), **options):
    table = Table(
        [ship("Shooter", CENTRE, weapon, CONTROL, *own), *friends],
        enemies or [target(20)],
        rules=[RULE, *also],
        options=settings(**options),
    )
    track_and_launch(table)
    return table


def strike(table, *dice):
    """Both missiles hit, and these dice follow."""
    return table.play("missile attacks", [6, 6, *dice])


def marks(table, name="Target"):
    """Armour left, and hull lost."""
    return table[name].armour, table[name].damage


@pytest.mark.parametrize(
    ("load", "size", "options", "dice"),
    [
        ("SM1", "1", {}, 3),
        ("SM2", "2", {}, 6),
        ("SM1+", "1", {}, 6),
        ("ER-SM2", "2", {}, 3),
        ("FB-ER", "1", {}, 3),
        ("SM-L", "L", {}, 2),
        ("ER-SM1", "1", {}, 2),
        ("SM-M", "M", {}, 1),
        ("SM2", "2", {"beam_dice": 4}, 8),
        ("SM-L", "L", {"light_beam_dice": 3}, 3),
        ("SM-M", "M", {"mini_beam_dice": 2}, 2),
    ],
    ids=str,
)
def test_rs_11_a_beam_hit_rolls_three_dice_for_each_class_of_warhead(load, size, options, dice):
    table = launched(rack(f"{load}/beam", size), target(10), **options)

    strike(table, *[4] * 2 * dice)

    assert table["Target"].damage == 2 * dice


@pytest.mark.parametrize(("screens", "damage"), [(0, 5), (1, 4), (2, 3)])
def test_rs_11_screens_count_against_a_beam_warhead_but_not_its_rerolls(screens, damage):
    table = launched(rack("SM1/beam"), target(20, *[part("screen")] * screens))

    hit = only(strike(table, 1, 2, 3, 4, 5, 6, 4), "warheads-hit")

    assert table["Target"].damage == damage
    assert (f"screen {screens}" in hit["text"]) == (screens > 0)


def test_rs_11_armour_takes_a_beam_warhead_first_but_not_its_rerolls():
    table = launched(rack("SM1/beam"), target(20, armour=9), beside(0, ecm=0))

    strike(table, 4, 4, 4, 4, 4, 6, 5)

    assert (marks(table), marks(table, "Neighbour")) == ((2, 1), (0, 0))


@pytest.mark.parametrize(
    ("kind", "range_mu", "options", "tap"),
    [
        ("beam", 20, {}, 1),
        ("beam", 12, {}, 3),
        ("nova", 26, {}, 1),
        ("hyperspace", 20, {}, 0),
        ("standard", 20, {}, 0),
        ("beam", 20, {"beam_tap": 0}, 0),
        ("nova", 20, {"nova_tap": 2}, 2),
    ],
    ids=str,
)
def test_rs_11_beam_and_nova_volleys_have_a_free_tap(kind, range_mu, options, tap):
    table = launched(rack(f"SM1/{kind}"), target(range_mu, part("scattergun")), **options)

    assert only(table.defend([6]), "defence-fired")["kills"] == 6 - tap


def test_rs_11_the_free_tap_cannot_be_spent_on_direction():
    table = launched(rack("SM1/nova"), target(18))

    assert sorted(table.asked[-1].option_names()) == [
        "swing -30 degrees, 1 TAP",
        "swing 0 degrees, 2 TAP",
        "swing 30 degrees, 1 TAP",
    ]


@pytest.mark.parametrize(
    ("load", "size", "options", "dice", "damage"),
    [
        ("SM1", "1", {}, [1, 6], 5),
        ("SM2", "2", {}, [1, 1, 3, 4], 5),
        ("SM-L", "L", {}, [2, 6], 2),
        ("SM-M", "M", {}, [], 0),
        ("SM1", "1", {"nova_penalty": 3}, [1, 6], 3),
    ],
    ids=str,
)
def test_rs_11_a_nova_takes_1_off_each_die_down_to_0(load, size, options, dice, damage):
    table = launched(rack(f"{load}/nova", size), target(20, part("screen", 2)), **options)

    hit = only(strike(table, *dice), "warheads-hit")

    assert table["Target"].damage == damage
    assert "[]" not in hit["text"]


@pytest.mark.parametrize(
    ("kind", "options", "radius", "damage"),
    [
        ("nova", {}, 2, 7),
        ("hyperspace", {}, 1, 5),
        ("nova", {"nova_radius": 5}, 5, 7),
        ("hyperspace", {"hyperspace_radius": 3.5}, 3.5, 5),
    ],
    ids=str,
)
def test_rs_11_one_roll_harms_every_ship_in_reach_friend_or_foe(kind, options, radius, damage):
    enemies = target(20), beside(radius), beside(radius + 0.01, name="Clear")
    table = launched(
        rack(f"SM1/{kind}"), *enemies, friends=[beside(-radius, name="Own")], **options
    )

    hit = only(strike(table, 4, 5), "warheads-hit")

    assert [table[name].damage for name in ("Target", "Neighbour", "Own")] == [damage] * 3
    assert table["Clear"].damage == 0
    assert hit["text"].endswith(f"= {damage} DP, and the same to Own and Neighbour.")
    assert table.battle.tally.damage[0] == {
        f"SM1/{kind} missile": 2 * damage,
        "friendly fire": damage,
    }


def test_rs_11_a_nova_harms_the_ship_that_fired_it():
    table = launched(rack("SM1/nova"), target(2))

    strike(table, 3, 3)

    assert table["Shooter"].damage == 4


def test_rs_11_each_ship_splits_a_novas_total_with_its_armour_and_checks_once():
    table = launched(
        rack("SM1/nova"), target(20, CONTROL, armour=9, hull=8), beside(2, CONTROL, hull=12)
    )

    checks = of_kind(strike(table, 4, 5, 1, 1), "threshold-check")

    assert (marks(table), marks(table, "Neighbour")) == ((5, 3), (0, 7))
    assert [(c["ship"], c["fails_on"]) for c in checks] == [("Target", 6), ("Neighbour", 4)]


def test_rs_11_a_volley_that_misses_harms_nobody():
    table = launched(rack("SM1/nova"), target(20), beside(2))

    table.play("missile attacks", [1, 1])

    assert table["Neighbour"].damage == 0


@pytest.mark.parametrize(("kind", "left"), [("nova", 2), ("hyperspace", 6), ("beam", 6)])
def test_rs_11_only_a_nova_kills_fighters_and_missiles_friend_or_foe(kind, left):
    ordnance = part("fighter-bay", 2), part("missile")
    table = launched(rack(f"SM1/{kind}"), target(20, *ordnance), own=ordnance)
    groups = [put_fighters(table, owner, (101, 120)) for owner in ("Target", "Shooter")]
    missiles = [put_missile(table, owner, (100, 119)) for owner in ("Target", "Shooter")]
    clear = put_fighters(table, "Target", (102.01, 120))

    strike(table, *[3] * (6 if kind == "beam" else 2))

    assert [group.left() for group in (*groups, clear)] == [left, left, 6]
    assert [missile in table.battle.incoming for missile in missiles] == [kind != "nova"] * 2


def test_rs_11_fighters_and_missiles_in_a_nova_still_make_their_attacks():
    table = launched(rack("SM1/nova"), own=[BAY, part("missile")])
    put_fighters(table, "Shooter", (102, 120), attacking="Target")
    put_missile(table, "Shooter", (102, 120), attacking="Target")

    events = strike(table, 6, 6, *[4] * 6, 1, 1)

    assert (table["Target"].damage, table.battle.incoming) == (10 + 6 + 2, [])
    assert only(events, "swept")["text"] == "The nova destroys Shooter's group 1."


def test_rs_11_two_novas_losses_add_up():
    table = missile_duel([rack("SM1/nova"), rack("SM2/nova", "2")], target(20, BAY))
    table.play("tracking")
    table.play("launch volleys", answers={"launch volleys": [[0, 1]]})
    group = put_fighters(table, "Target", (100, 120), escorting="Target")

    events = strike(table, 2, 2, 6, 1, 2, 3)

    assert group.left() == 1
    assert of_kind(events, "swept")[1]["text"] == "The nova kills 3 of the 4 in Target's group 1."


@pytest.mark.parametrize(
    ("kind", "dice", "removed"),
    [("nova", [2, 2], True), ("nova", [1, 1], False), ("hyperspace", [1, 1], True)],
)
def test_rs_11_a_blast_that_does_damage_removes_a_decoy(kind, dice, removed):
    table = launched(rack(f"SM1/{kind}"), target(20, part("decoy")))
    drone = table["Target's drone"]
    drone.x, drone.y = 101.0, 120.0

    hit = only(strike(table, *dice), "warheads-hit")

    assert (drone.in_play, hit["ships"]) == (not removed, ["Target"])


@pytest.mark.parametrize(
    ("load", "size", "options", "dice", "damage"),
    [
        ("SM1", "1", {}, [1, 5], 1 + 3),
        ("SM2", "2", {}, [1, 1, 3, 4], 1 + 4),
        ("SM-L", "L", {}, [2, 6], 1 + 2),
        ("SM-M", "M", {}, [], 1 + 1),
        ("SM1", "1", {"hyperspace_percent": 150}, [1, 4], 2 + 6),
    ],
    ids=str,
)
def test_rs_11_hyperspace_halves_each_hit_and_ignores_screens_and_armour(
    load, size, options, dice, damage
):
    enemy = target(20, part("screen", 2), armour=9)
    table = launched(rack(f"{load}/hyperspace", size), enemy, **options)

    strike(table, *dice)

    assert marks(table) == (9, damage)


def test_rs_11_and_rs_1_each_kind_of_warhead_is_a_volley_of_its_own():
    table = missile_duel([rack("SM1"), rack("SM1/nova"), rack("SM1/nova")], target(20))
    table.play("tracking")

    events = table.play("launch volleys", answers={"launch volleys": [[0, 1, 1]]})

    assert [(e["load"], e["missiles"]) for e in events] == [("SM1", 2), ("SM1/nova", 4)]


def test_rs_11_a_volley_keeps_its_warhead_through_saving():
    table = launched(rack("SM1/hyperspace"))
    saved = table.battle.to_json()
    table.restart()
    table.battle.restore(saved)

    strike(table, 6, 6)

    assert table["Target"].damage == 6


@pytest.mark.parametrize("kind", ["standard", "beam", "nova", "hyperspace", "interceptor"])
def test_rs_11_every_kind_costs_the_same(kind):
    magazine = part("magazine", loads={"LR-SM1": 2}, warhead=kind)

    bill = design(LAUNCHER, magazine, rules=[RULE]).bill

    assert bill.npv - design().bill.npv == 9 + 12


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ({"warhead": "Hyper Space"}, "SM1/hyperspace"),
        ({"load": "sm1 / NOVA"}, "SM1/nova"),
        ({"load": "SM1/G4/beam"}, "SM1/beam/G4"),
        ({"load": "SM1/standard", "warhead": "nova"}, "SM1"),
    ],
    ids=str,
)
def test_rs_11_a_loads_own_warhead_goes_over_its_racks(keys, name):
    assert design(RACK | keys, rules=[RULE]).fittings[0].loads[0].name == name


@pytest.mark.parametrize(
    ("keys", "rules", "said"),
    [
        ({"warhead": "novva"}, [RULE], "Did you mean 'nova'?"),
        ({"load": "SM1/novva"}, [RULE], "Did you mean 'nova'?"),
        ({"load": "SM1/nova/beam"}, [RULE], "names two warheads"),
        ({"warhead": "nova"}, [], f"needs the house rule {RULE}"),
        ({"load": "SM1/nova"}, [], f"needs the house rule {RULE}"),
    ],
    ids=str,
)
def test_rs_11_a_bad_warhead_is_refused(keys, rules, said):
    assert said in refusal(design, RACK | keys, rules=rules)


@pytest.mark.parametrize(
    ("option", "value"), [("beam_dice", 0), ("nova_radius", -1), ("hyperspace_percent", 0.5)]
)
def test_rs_11_an_option_out_of_bounds_is_refused_by_name(option, value):
    assert refusal(rulebook, [RULE], {f"{RULE}.{option}": value}).startswith(f"{RULE}.{option}")


def test_rs_11_counts_each_missiles_roll_to_hit():
    table = launched(rack("SM1/nova"))
    before = uses(table, RULE)

    strike(table, 1, 1)

    assert uses(table, RULE) - before == 2


def captain_launches(table):
    table.play("tracking", answers={"track": lambda decision: list(range(len(decision.options)))})
    return [(e["load"], e["target"]) for e in table.play("launch volleys")]


def choosing_between(*loads, enemies, friends=(), own=(), controls=1):
    magazine = part("magazine", loads=dict.fromkeys(loads, 1))
    shooter = ship("Shooter", CENTRE, LAUNCHER, magazine, part("fire-control", controls), *own)
    return Table([shooter, *friends], enemies, rules=[RULE], options=settings(), turns=1)


@pytest.mark.parametrize(("screens", "load"), [(0, "SM1/beam"), (2, "SM1/hyperspace")])
def test_rs_11_the_captain_keeps_beam_warheads_from_a_screened_ship(screens, load):
    enemy = target(20, *[part("screen")] * screens)
    table = choosing_between("SM1/hyperspace", "SM1/beam", enemies=[enemy])

    assert captain_launches(table) == [(load, "Target")]


@pytest.mark.parametrize(("gap", "load"), [(2, "SM1/nova"), (3, "SM1")])
def test_rs_11_the_captain_picks_a_nova_for_ships_that_are_close_together(gap, load):
    table = choosing_between("SM1", "SM1/nova", enemies=[target(20), beside(gap)])

    assert captain_launches(table) == [(load, "Target")]


@pytest.mark.parametrize(("gap", "volleys"), [(2, 0), (3, 1)])
def test_rs_11_the_captain_holds_a_nova_that_would_wreck_a_friend(gap, volleys):
    table = choosing_between("SM1/nova", enemies=[target(20)], friends=[beside(gap, hull=10)])
    table["Target"].damage = 1  # or a scratch on it would score on this last turn

    assert len(captain_launches(table)) == volleys


@pytest.mark.parametrize(("owner", "load"), [("Target", "SM1/nova"), ("Shooter", "SM1/hyperspace")])
def test_rs_11_the_captain_burns_enemy_fighters_and_spares_its_own(owner, load):
    table = choosing_between("SM1/hyperspace", "SM1/nova", enemies=[target(20, BAY)], own=[BAY])
    put_fighters(table, owner, (102, 120))

    assert captain_launches(table) == [(load, "Target")]


def test_rs_11_the_captain_shoots_at_the_volley_that_its_screens_will_not_stop():
    racks = [RACK | {"load": "SM1/beam"}, RACK | {"load": "SM1/nova"}]
    table = missile_duel(racks, target(20, part("pds"), part("screen", 2)), nova_penalty=2)
    table.play("tracking")
    table.play("launch volleys", answers={"launch volleys": [[0, 1]]})

    assert "nova" in only(table.play("point defence", 0), "defence-fired")["target"]


def test_rs_11_the_captain_spreads_out_against_novas():
    def last_gap(load):
        guns = part("beam", class_=2), CONTROL
        fleet = [ship(name, (x, 60), *guns, thrust=6) for name, x in (("One", 100), ("Two", 102))]
        enemy = target(60, LAUNCHER, part("magazine", loads={load: 9}), CONTROL)
        table = Table(fleet, [enemy], rules=[RULE], options={f"{RULE}.nova_radius": 5}, turns=4)
        fight(table)
        return table["One"].range_to(table["Two"])

    assert last_gap("SM1") < 5 < last_gap("SM1/nova")
