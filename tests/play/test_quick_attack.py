"""Resolving one attack, with no game round it."""

import pytest

from tests.play.refereeing import ANVIL, FORE, HAMMER, beam, ship


def ask(site, path, attacker=ANVIL, target=HAMMER, marks=None, status=200, **keys):
    ships = {"attacker": {"design": attacker}, "target": {"design": target, "marks": marks or {}}}
    answer = site.post(f"/api/attack/{path}", json={"range": 10, **ships, **keys})
    assert answer.status_code == status, answer.text
    return answer.json()


def resolve(site, *handfuls, **keys):
    result = {"faces": []}
    for handful in handfuls:
        result = ask(site, "resolution", faces=result["faces"], handful=handful, **keys)
    return result


def test_it_says_which_weapons_bear_and_why_the_others_do_not(site):
    """FT-BEAM-1, FT-BEAM-2: at 13 MU class 3 has two dice, each with a mean of 4/5."""
    attacker = ship("Anvil", beam(3), {"type": "beam", "class": 1}, beam(3, arcs=["AP"]), beam(2))

    prospect = ask(site, "prospect", attacker, range=13, arc="fs", firing={4: False})

    weapons = prospect["weapons"]
    assert [weapon["bears"] for weapon in weapons] == [True, False, False, True]
    assert [weapon["fires"] for weapon in weapons] == [True, False, False, False]
    assert "reaches 12" in weapons[1]["words"]
    assert "arc FS. (FT-ARC-1)" in weapons[2]["words"]
    assert prospect["odds"][0]["mean"] == pytest.approx(1.6)


def test_the_odds_allow_for_damage_already_done(site):
    """One box is left, and a die misses half the time."""
    prospect = ask(site, "prospect", marks={"armour": 2, "hull": 19})

    assert prospect["odds"][1]["distribution"]["1"] == pytest.approx(7 / 8)


def test_real_dice_pass_screens_and_armour_as_the_rules_say(site):
    """FT-BEAM-2, FT-BEAM-3: against screen 2, 6 5 4 score 2, and the rerolls 6 4 go past for 3."""
    screened = ship("Hammer", {"type": "screen", "level": 2}, armour=3)

    result = resolve(site, "6 5 4 6 4", target=screened)

    assert (result["wanted"], result["target"]["marks"]) == (None, {"armour": 2, "hull": 3})


def test_damage_carries_over_to_a_threshold_check(site):
    """FT-THR-1: the second row ends at box 10, and its check fails on 5."""
    marks = {"armour": 2, "hull": 9, "system-2": 1}
    wanted = resolve(site, [4, 1, 1], marks=marks)["wanted"]
    assert [die["label"] for die in wanted["dice"]] == ["main drive", "class 2 beam"]

    result = resolve(site, [4, 1, 1], [4, 5], marks=marks)

    assert result["target"]["marks"] == {"armour": 2, "hull": 10, "system-1": 1, "system-2": 1}
    assert result["summary"] == ["hull boxes lost: 1", "class 2 beam: lost"]
    assert result["attacker"]["marks"] == {}


def test_a_salvo_meets_point_defence_and_uses_a_load(site):
    """FT-PD-1, FT-SM-4, FT-SM-5: 3 lock on, 1 is killed, and two dice do the damage."""
    archer = ship(
        "Anvil", {"type": "salvo-launcher", "arcs": FORE}, {"type": "magazine", "salvos": 2}
    )
    target = ship("Hammer", {"type": "pds"})

    result = resolve(site, [4], [3], [1, 2], attacker=archer, target=target, firing={1: True})

    assert result["target"]["marks"] == {"hull": 3}
    assert result["attacker"]["marks"] == {"system-2-load-0": 1}


def test_firecon_rolls_whatever_is_left(site):
    result = ask(
        site, "resolution", "citadel", "dusk", roll=True, rules={"rules": ["all"]}, range=3
    )

    assert result["wanted"] is None
    assert any("Citadel's class 2 beam" in line["text"] for line in result["log"])


def test_a_naval_attack_is_read_on_the_combat_table(site):
    """OG-CRT-1, OG-CRT-2: 4 against 2 is 2-1, where 4 or more destroys and 2 or 3 disables."""
    keys = {"game": "ogre-naval", "attacker": "heavy-tank", "target": "gev", "range": 2}
    assert ask(site, "prospect", **keys)["odds"][0]["mean"] == pytest.approx(1 / 2)

    disabled, destroyed = (resolve(site, [face], **keys)["target"] for face in (3, 4))

    assert (disabled["marks"], destroyed["in_play"]) == ({"disabled": 1}, False)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"range": -1}, "range"),
        ({"arc": "up"}, "unknown arc"),
        ({"marks": {"hull": 21}}, "Give 0 to 20"),
        ({"marks": {"mount-0": 1}}, "has no 'mount-0'"),
        ({"attacker": "destroyer"}, "is for ogre-naval"),
        ({"attacker": "../anvil.toml"}, "attacker"),
        ({"range": 37}, "No weapon fires"),
        ({"handful": [6, 1, 1]}, "1 reroll"),
    ],
)
def test_bad_input_is_refused(site, keys, cause):
    assert cause in ask(site, "resolution", status=422, **keys)["message"]
