"""Naval attacks and cruise missiles, as a person is asked for them. Odds are from OG-CRT-1."""

import pytest

from firecon.core.validation.errors import IllegalAnswerError
from firecon.play import moves
from tests.games.ogre.board import unit
from tests.games.ogre.gunnery import ALL_LAND, COAST, HERE, THERE, hovercraft, ship, submarine
from tests.games.ogre.play.playing import sit
from tests.table import of_kind, refused

GUNS = ship("Ship", HERE, {"light-naval-gun": 3})
BOTH = [("Ship", 0), ("Ship", 1)]
FAR_OFF = hovercraft("Far", (5, 95))


def firing(ours, *foes, **keys):
    return sit([ours], list(foes), **keys).pass_until("attack")


def odds(table, *attack, **keys):
    [chances] = table.preview(table.attack(*attack, **keys)).odds
    return chances


def test_on_2_each_weapon_rolls_alone_at_a_hull_which_cannot_lose_more_than_it_has():
    table = firing(GUNS, ship("Foe", THERE, hull=6))

    both = odds(table, "Foe", *BOTH)

    assert table.question.targets[0].parts[0].aims[0].odds == "1-1: 33% for 4 hull"
    assert both.distribution == pytest.approx({0: 4 / 9, 4: 4 / 9, 6: 1 / 9})
    assert both.words.endswith("11% sunk")
    with refused("ON-2"):
        table.answer(table.attack("Foe", *BOTH, together=True))


def test_on_4_a_torpedo_does_6_on_4_or_5_and_12_on_a_6():
    table = firing(ship("Ship", HERE, "torpedo"), ship("Foe", THERE, "light-naval-gun"))

    chances = odds(table, "Foe", ("Ship", 0))

    assert chances.distribution == pytest.approx({0: 3 / 6, 6: 2 / 6, 12: 1 / 6})
    assert [part.name for part in table.question.targets[0].parts] == ["hull (24 left)"]


def test_og_cmb_1_weapons_join_or_fire_one_by_one_and_then_a_second_d_destroys():
    table = firing(GUNS, hovercraft("Foe", THERE, defence=4))

    assert odds(table, "Foe", *BOTH, together=True).words == "2-1: 50% destroyed, 33% disabled"
    assert odds(table, "Foe", *BOTH).mean == pytest.approx(2 / 6 + 2 / 6 * 4 / 6 + 2 / 6 * 2 / 6)

    table["Foe"].disabled = 2
    assert odds(table, "Foe", ("Ship", 0)).words == "1-1: 67% destroyed"


def test_og_unit_2_infantry_that_lose_a_squad_are_easier_for_the_next_shot():
    foot = unit("Foot", (52, 20), "infantry", squads=2)
    table = firing(ship("Ship", (47, 20), {"light-naval-gun": 2}), foot, map=COAST)

    # At 2-1, and after a D at 4-1, where any result takes the last squad.
    assert odds(table, "Foot", *BOTH).mean == pytest.approx(3 / 6 + 2 / 6 + 1 / 6 * 3 / 6)


def test_what_cannot_fire_or_be_fired_at_names_its_rule():
    armed = ship("Ship", HERE, {"light-naval-gun": 1, "depth-charge": 1, "antipersonnel": 1})
    question = firing(armed, FAR_OFF, ship("Foe", THERE)).question
    near, far = question.targets

    assert [battery.refusal[-6:] for battery in question.batteries] == ["", "(ON-5)", ""]
    assert [aim.refusal[-10:] for aim in near.parts[0].aims] == ["", "(OG-OGR-6)"]
    assert (far.parts, far.refusal[-11:]) == ([], "(OG-TURN-3)")


def test_attacks_that_are_left_with_no_target_are_kept_for_another():
    table = firing(GUNS, hovercraft("Foe", THERE, defence=0), ship("Next", (25, 25)))

    table.answer(table.attack("Foe", *BOTH, ("Ship", 2)))

    assert not table["Foe"].in_play
    assert table.question.batteries[1].mounts == [1, 2]


def test_attacks_that_are_left_when_the_phase_ends_go_to_no_other_question():
    other = ship("Other", (90, 90))
    table = firing(GUNS, hovercraft("Foe", THERE, defence=0), other)

    table.answer(table.attack("Foe", *BOTH))

    assert (table.side, table.question.kind, table.game.match.answers) == (1, "course", [])


def test_og_las_2_attacks_wait_while_the_enemy_decides_on_a_laser():
    laser = unit("Laser", (55, 20), "laser-turret")
    rockets = ship("Ship", (40, 20), {"naval-missile": 2})
    table = firing(rockets, ship("Foe", (45, 20)), laser, map=COAST)
    assert "10+, which is 17%" in table.preview(table.attack("Foe", *BOTH)).notes[0]

    table.answer(table.attack("Foe", *BOTH))

    assert table.side == 1
    assert table.question.options[1].odds.mean == pytest.approx(6 / 36)
    moves.pass_one(table.game, 1)
    assert len(of_kind(table.game.match.events, "attacked")) == 1
    assert table.question.batteries[1].mounts == [1]


def test_og_cmb_2_spillover_is_told_of_but_not_on_a_hidden_unit():
    table = firing(GUNS, hovercraft("Foe", THERE), hovercraft("Beside", THERE))
    assert "Beside" in table.preview(table.attack("Foe", *BOTH)).notes[0]

    table["Beside"].hidden = True

    assert table.preview(table.attack("Foe", *BOTH)).notes == []


def test_a_malformed_attack_is_refused_whole():
    table = firing(GUNS, ship("Foe", THERE))
    good = table.attack("Foe", ("Ship", 0))
    faults = [{"weapons": each} for each in (None, [[0, 0]], [{}], good["weapons"] * 2)]
    faults += [{"part": each} for each in (0, -2, True, -1.0, "hull")]
    faults += [{"target": table.id("Ship")}, {"target": 1}, {"together": 1}]
    strangers = [table.attack("Foe", weapon) for weapon in (("Ship", 3), ("Ship", -1), ("Foe", 0))]

    for answer in [0, "fire", [], {}, *strangers, *(good | fault for fault in faults)]:
        assert table.preview(answer).refusal
        with pytest.raises(IllegalAnswerError):
            table.answer(answer)
    with pytest.raises(IllegalAnswerError):
        table.answer(good | {"weapons": []})
    assert table.game.match.answers == []


def launching(*foes, missiles=1, **keys):
    crawler = hovercraft("Crawler", (5, 50), weapons={"cruise-missile": missiles})
    return sit([crawler], [*foes, FAR_OFF], **keys).pass_until("route")


def test_og_cm_the_rings_of_a_blast_and_the_odds_in_each():
    hit, tank = hovercraft("Hit", (60, 50)), unit("Tank", (64, 50), "heavy-tank")
    table = launching(hit, tank, unit("Ogre", (60, 52), "ogre-mk-iii"), map=ALL_LAND)

    shown = table.preview([[60, 50]])

    assert [zone.radius for zone in shown.zones] == [1, 3, 5, 7, 9, 11]
    assert {chances.title: chances.mean for chances in shown.odds} == pytest.approx(
        {
            "Hit, in ring 0": 1,
            "Ogre, in ring 1": 45 * 3 / 6,
            "Ogre, in ring 1: each weapon": 3 / 6,
            "Tank, in ring 2": 3 / 6,
        }
    )


def test_og_cm_2_the_chance_of_getting_past_a_gun():
    table = launching(ship("Guard", (20, 50), "light-naval-gun"))

    assert "83%" in table.preview([[60, 50]]).notes[0]  # it needs 10
    assert "No enemy" in table.preview([[5, 10], [60, 10]]).notes[0]


def test_a_blast_tells_nothing_of_a_hidden_unit():
    table = launching(submarine("Sub", (60, 50)), rules=["hidden-movement"])

    assert table.preview([[60, 50]]) == launching().preview([[60, 50]])


def test_og_cm_1_a_launcher_too_near_a_blast_is_not_asked_again():
    table = launching(missiles=2)
    table.answer([[60, 50]])
    assert [zone.radius for zone in table.question.keep_out] == [12]
    assert table.preview([[70, 50]]).rule == "OG-CM-1"
    assert all(table.preview(answer).refusal for answer in (None, {}, [[1]], [[1, None]]))

    table = launching(missiles=2)
    table.answer([[16.5, 50]])

    assert table.question.kind == "course"
