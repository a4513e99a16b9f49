"""Set-ups that are legal, but probably not what their author meant."""

import pytest

import firecon
from tests.table import FORWARD, design, part

CONTROL = part("fire-control")
FORT = "mass = 40\nhull = 20\nthrust = 0\nsystems = [{ type = 'pds' }]"


@pytest.mark.parametrize(
    ("systems", "rules_cited"),
    [
        ([part("beam", class_=1), CONTROL], []),
        ([part("pds"), part("scattergun"), part("missile")], []),
        ([part("beam", class_=1)], ["FT-FC-1"]),
        ([part("salvo-rack", arcs=FORWARD)], ["FT-FC-1"]),
        ([part("beam", class_=3, arcs=["A"]), CONTROL], ["FT-ARC-2"]),
    ],
)
def test_a_weapon_that_could_never_fire_gives_a_notice(systems, rules_cited):
    notices = design(*systems).bill.notices

    assert [notice.split("(")[-1].rstrip(").") for notice in notices] == rules_cited


def test_ships_with_no_drive_start_at_rest_and_a_playtest_with_no_damage_says_so(tmp_path):
    (tmp_path / "fort.toml").write_text(FORT)

    result = firecon.playtest(sides=[tmp_path / "fort.toml"] * 2, battles=3)

    assert [side.ships[0].fates["unharmed"] for side in result.sides] == [1, 1]
    assert result.notices[0].startswith("no battle saw any damage")
    assert firecon.playtest("mirror", battles=1).notices == []


def test_saving_replaces_a_saved_game_but_no_other_file(tmp_path):
    battle = firecon.battle(sides=["tack", "tack"])
    (tmp_path / "ship.json").write_text('{"mass": 10}')

    for _ in range(2):
        battle.save(tmp_path / "game.json")
    with pytest.raises(firecon.InputError, match="is not a saved game"):
        battle.save(tmp_path / "ship.json")

    assert firecon.load_battle(tmp_path / "game.json").events == battle.events
    assert (tmp_path / "ship.json").read_text() == '{"mass": 10}'
