import json
from pathlib import Path

from firecon.games.fullthrust.game import FULL_THRUST
from firecon.render.maps.action import TurnAction
from firecon.render.maps.scenes import MapPiece
from firecon.reports.pages import replay
from tests.cli.conftest import DUEL
from tests.formats.desk import write
from tests.reports.reading import command, of_class, page, text

# The table is 72 by 48, so the picture has 10 units to each, and y runs down from 480.
CHASE = DUEL.replace("turns = 1", "turns = 3").replace(
    "[30, 24], course = 3, velocity = 0", "[10, 8], course = 12, velocity = 4"
)
STRAIT = """
game = "ogre-naval"
turns = 3
jitter = 0
victory = { side = "Blue", deliver = ["Icebreaker"], to = [60, 24], within = 4 }
map.land = [[[0, 0], [20, 0], [20, 6], [0, 6]]]
map.ice = [{ area = [[12, 7], [40, 7], [40, 48], [12, 48]], strength = 1 }]
sides = [
  { name = "Blue", ships = [{ design = "icebreaker", at = [11, 24] }] },
  { name = "Red", ships = [{ design = "command-post", at = [2, 2] }] },
]
"""


def counter(picture, code):
    return next(g for g in picture.iter("g") if g.findtext("title", "").startswith(code))


def test_each_turn_shows_where_a_ship_is_and_heads_with_the_whole_log(firecon):
    write("chase.toml", CHASE)
    result = firecon("battle chase.toml --report r.html --json").json

    turns = of_class(page(), "turn")

    assert [turn.findtext("h4") for turn in turns] == ["Deployment", "Turn 1", "Turn 2", "Turn 3"]
    assert [counter(turn, "A1").get("transform") for turn in turns] == [
        f"translate(100 {y})" for y in (400, 360, 320, 280)
    ]
    assert counter(turns[1], "B1").find(".//use").get("transform") == "rotate(270.0)"
    assert [text(line) for turn in turns for line in turn.iter("li")] == [
        f"{event['rule']} {event['text']}"
        for event in result["events"]
        if event["kind"] != "ordered"
    ]
    assert [turn.attrib for turn in turns] == [{"class": "turn"}] * 4  # none waits for a script


def test_fire_is_drawn_from_shooter_to_target(firecon):
    firecon("battle duel.toml --report r.html")

    lines = {path.get("d") for path in of_class(of_class(page(), "turn")[1], "fire")}

    assert lines == {"M300 240 360 240", "M360 240 300 240"}


def test_ft_move_3_a_track_bends_where_the_ship_makes_its_second_turn():
    ship = MapPiece(name="Wasp", side=0, at=(0, 0), shape="ship", state="afloat", harmed=False)
    moved = {"kind": "moved", "ship": "Wasp", "order": "S1", "course": 3, "velocity": 5}
    events = [
        moved | {"x": 4.0, "y": 1.0, "pieces": {"ship": [[0, 0, 4]]}},
        {"kind": "moved", "odd": 1},
    ]

    action = TurnAction([ship]).follow(events, FULL_THRUST.battles.trace)

    assert action.tracks == [[(0, 0), (1, 1), (4, 1)]]


def test_a_naval_map_has_its_terrain_lanes_and_objective(firecon):
    write("strait.toml", STRAIT)
    firecon("battle strait.toml --report r.html")
    report = page()

    table, turns = report.find(".//g[@id='table']"), of_class(report, "turn")

    corners = of_class(table, "land")[0].get("d")
    assert all(corner in corners for corner in ("200 420", "200 480", "0 420"))
    assert of_class(table, "ice")
    assert of_class(table, "goal")[0].get("r") == "40.0"
    assert "Blue must deliver Icebreaker to the goal." in text(report)
    assert [len(of_class(turn, "lane")) for turn in (turns[0], turns[-1])] == [0, 1]


def test_a_saved_battle_gives_the_same_maps(firecon):
    firecon("battle duel.toml --seed 5 --save s.json --report first.html")
    firecon("replay s.json --report r.html")

    def maps(path):
        return [(e.attrib, e.text) for e in page(path).find(".//section[@id='replay']").iter()]

    assert maps("r.html") == maps("first.html")
    assert command(page("first.html")) == "firecon battle duel.toml --seed 5"
    assert command(page()) == "firecon replay s.json"


def test_a_saved_battle_with_a_damaged_turn_is_refused(firecon):
    firecon("battle duel.toml --save s.json")
    saved = json.loads(Path("s.json").read_text())
    saved["turn_starts"][0]["step"] = "tea"
    write("s.json", json.dumps(saved))

    run = firecon("replay s.json --report r.html")

    assert (run.code, Path("r.html").exists()) == (2, False)
    assert "damaged" in run.err


def test_a_big_battle_gets_fewer_maps_and_says_what_it_leaves_out(firecon, monkeypatch):
    monkeypatch.setattr(replay, "_MOST_MAPS", 2)
    monkeypatch.setattr(replay, "_MOST_LOG_CHARACTERS", 500)
    write("chase.toml", CHASE)
    firecon("battle chase.toml --report r.html")

    turns = of_class(page(), "turn")

    assert [turn.findtext("h4") for turn in turns] == ["Deployment", "Turns 1 to 2", "Turn 3"]
    assert "Lines left out" in text(turns[1])
