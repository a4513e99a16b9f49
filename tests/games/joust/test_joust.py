"""One folder and one registration give a new game the lab, reports and saved games.

Between two knights of armour 1, with hit chances a and b, the first turn with a hit decides: the
first wins in a(1 - b) of those, the second in b(1 - a), and ab are draws.
"""

import json
from pathlib import Path

import pytest

from firecon.formats.saves import load_game, new_game, save_game
from firecon.formats.scenarios import load_scenario
from firecon.games.registry import REGISTERED
from tests.cli.conftest import firecon
from tests.formats.desk import write
from tests.reports.reading import cells, of_class, page, panel, text

__all__ = ["firecon"]

JOUST = """
game = "joust"
sides = [
  { name = "Blue", ships = [{ design = { name = "Gawain", armour = %d } }] },
  { name = "Red", ships = [{ design = { name = "Mordred", armour = %d } }] },
]
"""


@pytest.fixture(autouse=True)
def _registered(firecon, monkeypatch):
    monkeypatch.setitem(REGISTERED, "joust", "tests.games.joust.game:JOUST")
    write("even.toml", JOUST % (1, 1))
    write("long.toml", JOUST % (3, 3))


def covers(interval, truth):
    low, high = interval
    return low < truth < high and high - low < 0.06


@pytest.mark.battles  # an interpreted game must run on the compiled core too
def test_a_playtest_finds_the_exact_odds(firecon):
    found = firecon("playtest even.toml --battles 2000 --workers 1 --json").json

    assert all(covers(side["interval"], 2 / 5) for side in found["sides"])
    assert found["draws"] / 2000 == pytest.approx(1 / 5, abs=0.025)
    assert found["mean_turns"] == pytest.approx(9 / 5, abs=0.08)


def test_workers_fight_the_same_battles_without_the_registration(firecon):
    alone, shared = (
        firecon(f"playtest long.toml --battles 200 --workers {n} --json").json for n in (1, 2)
    )

    assert shared["sides"] == alone["sides"]


def test_a_comparison_measures_its_house_rule(firecon):
    found = firecon("compare even.toml --rules home-ground --battles 2000 --workers 1 --json").json

    # With a = 1/2 and b = 1/3, Blue wins a half and draws a quarter.
    assert covers(found["interval"], 5 / 8 - 1 / 2)


def test_balance_varies_its_designs(firecon):
    command = "balance long.toml --vary Gawain.armour=2..4 --battles 300 --workers 1 --json"

    assert firecon(command).json["best"] == 3


def test_its_designs_are_priced_and_fight_as_sides(firecon):
    write("kay.toml", 'game = "joust"\narmour = 4')

    assert firecon("ship kay.toml --json").json["npv"] == 40
    found = firecon("playtest --side kay.toml --side kay.toml --battles 5 --workers 1 --json").json
    assert [side["points"] for side in found["sides"]] == [40, 40]


@pytest.mark.parametrize("job", ["playtest", "compare"])
def test_a_report_has_its_figures_and_a_typical_battle(firecon, job):
    sure_hit = "--rules home-ground --set home-ground.plus=4"
    assert firecon(f"{job} even.toml {sure_hit} --battles 30 --workers 1 --report r.html").code == 0

    report = page()
    damage = cells(panel(report, "Damage by weapon"))[0]
    assert {"lance", "10.0"} <= set(damage)  # Mordred falls in every battle
    assert "Joust" in text(report)
    assert "Gawain hits Mordred" in text(of_class(report, "log")[0])
    last_map = of_class(report, "map")[-1]
    assert [each.findtext("title") for each in of_class(last_map, "destroyed")] == ["B1: Mordred"]


def test_a_saved_battle_is_replayed_as_it_was_fought(firecon):
    fought = firecon("battle long.toml --rules home-ground --save b.json --json").json
    Path("long.toml").unlink()

    assert firecon("replay b.json --report r.html --json").json == fought
    assert fought["turns"] >= 3  # no knight can fall sooner
    logged = [text(line) for log in of_class(page(), "log") for line in log]
    assert logged == [f"{event['rule']} {event['text']}" for event in fought["events"]]


def test_a_game_saved_in_the_middle_of_a_turn_goes_on_from_there():
    game = new_game(load_scenario("long.toml"), 1, 0, typed_dice=True)
    game.match.advance()
    for face in (6, 1, 6, 6, 6):  # Mordred has yet to roll in turn 3
        game.match.answer(face)
    save_game(game, Path("b.json"))

    loaded = load_game(Path("b.json"))
    loaded.match.answer(1)

    assert json.loads(Path("b.json").read_text())["state"]["armour"] == [2, 1]
    assert (loaded.winner(), loaded.match.state.armour) == ("Blue", [2, 0])
