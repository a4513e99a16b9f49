"""The pages of play learn of each game from the server."""

import re
from pathlib import Path

import pytest

from firecon import web
from firecon.games.registry import GAMES


def test_the_site_lists_its_games_with_the_usual_one_first(site):
    games = site.get("/api/site").json()["games"]

    assert list(games.items()) == [("full-thrust", "Full Thrust"), ("ogre-naval", "Ogre naval")]


@pytest.mark.parametrize("game", GAMES)
def test_what_the_pages_open_with_can_be_played(site, game):
    defaults = site.get("/api/play").json()[game]
    first = defaults["first_attack"]
    attack = {role: {"design": first[role]} for role in ("attacker", "target")}

    started = site.post("/api/games", json={"scenario": defaults["first_scenario"]})
    preview = site.post(
        "/api/attack/prospect", json=attack | {"game": game, "range": first["range"]}
    )

    assert started.json()["game"] == game
    assert any(weapon["fires"] for weapon in preview.json()["weapons"])


def test_no_script_of_play_names_a_game_or_its_ground():
    scripts = Path(web.__file__).parent / "static" / "js"
    paths = [path for folder in ("play", "attack") for path in (scripts / folder).rglob("*.js")]
    naming = re.compile("|".join([*GAMES, '"sea"', '"space"']))

    assert paths
    assert [path.name for path in paths if naming.search(path.read_text("utf-8"))] == []
