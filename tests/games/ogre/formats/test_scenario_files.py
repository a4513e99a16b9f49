"""What is said of a naval scenario that is wrong, or has something in it that does nothing."""

import copy
import json
import re

import pytest

import firecon as api
from tests.cli.conftest import firecon  # noqa: F401 - a fixture
from tests.formats.desk import GONE, put, refusal, write
from tests.games.ogre.board import RIV, SUB, box
from tests.paths import DOCS
from tests.test_docs import toml_examples

pytestmark = pytest.mark.usefixtures("firecon")  # for its empty folder

SCENARIO = {
    "game": "ogre-naval",
    "name": "Sound",
    "turns": 1,
    "table": [60, 36],
    "first": "Blue",
    "jitter": 0,
    "captains": {"Red": "close"},
    "victory": {"side": "Blue", "deliver": ["Boat"], "to": [30, 8], "within": 2, "count": 1},
    "map": {
        "land": [box(36, 0, 60, 36)],
        "swamp": [box(42, 26, 50, 33)],
        "water": [box(50, 14, 56, 19)],
        "streams": [{"line": [(35, 10), (60, 10)], "width": 1}],
        "ice": [{"area": box(12, 26, 36, 36), "strength": 3}],
        "bridges": [
            {"line": [(46, 8), (46, 12)], "width": 2, "clears": 3, "held_by": "Red", "points": 9}
        ],
        "piers": [box(33, 2, 36, 6)],
        "beaches": [box(35, 12, 37, 15)],
    },
    "sides": [
        {"name": "Blue", "at": [4, 8], "ships": [{"design": "boat.toml", "count": 2}]},
        {
            "name": "Red",
            "ships": [
                {"design": "heavy-tank", "count": 2, "at": [44, 20]},
                {"design": "sub.toml", "at": [28, 20], "submerged": True},
            ],
        },
    ],
}
SUB_AT = "sides.1.ships.1.at"
BOW_TIE = [(40, 0), (50, 10), (50, 0), (40, 10)]


def toml(value):
    if isinstance(value, dict):
        return f"{{{', '.join(lines(value))}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml, value))}]"
    return repr(value) if isinstance(value, float) else json.dumps(value)


def lines(table):
    return [f"{json.dumps(key)} = {toml(value)}" for key, value in table.items()]


def changed(changes):
    """Write the scenario with some values replaced, or with None taken out."""
    scenario = json.loads(json.dumps(SCENARIO))
    for path, value in changes.items():
        put(scenario, path, GONE if value is None else copy.deepcopy(value))
    write("boat.toml", "\n".join(lines(RIV | {"name": "Boat"})))
    write("sub.toml", "\n".join(lines(SUB | {"name": "Sub", "size": 9})))
    return write("sound.toml", "\n".join(lines(scenario)))


def paths_in(value, path=()):
    """Every table, list and value, but only the first entry of a list of points or numbers."""
    entries = value.items() if isinstance(value, dict) else ()
    if isinstance(value, list | tuple):
        entries = enumerate(value if isinstance(value[0], dict) else value[:1])
    for step, inner in entries:
        yield ".".join(map(str, (*path, step))), inner
        yield from paths_in(inner, (*path, step))


def place_of(path):
    steps = (f"entry {int(step) + 1}" if step.isdigit() else step for step in path.split("."))
    return ", ".join(steps)


def test_the_scenario_itself_is_sound():
    report = api.battle(changed({}))

    assert (report.problems, report.notices, report.over) == ([], [], True)


@pytest.mark.parametrize(
    ("path", "right"), list(paths_in(SCENARIO)), ids=list(dict(paths_in(SCENARIO)))
)
def test_any_wrong_value_is_refused_with_its_file_place_and_remedy(path, right):
    numbers = [float("nan"), float("inf"), 1e300, -(10**18), True, str(right)]
    wrong = numbers if type(right) is int else [7, "no such thing" * 20]

    for value in wrong:
        message = refusal(api.battle, changed({path: value}))

        assert message.startswith(f"sound.toml: {place_of(path)}"), value
        assert re.search(r"[.?] [A-Z].*[.?]$", message), "a second sentence gives the remedy"


@pytest.mark.parametrize(
    "path", ["", *(path for path, value in paths_in(SCENARIO) if isinstance(value, dict))]
)
def test_any_unknown_key_is_refused(path):
    message = refusal(api.battle, changed({f"{path}.depth".lstrip("."): "close"}))

    assert message.startswith(f"sound.toml: {place_of(path)}")
    assert re.search("unknown (key|side) 'depth'", message)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        (
            {SUB_AT: [40, 5]},
            "sides, entry 2, ships, entry 2: Sub is placed at (40, 5), out of the water, where no "
            "submarine may go (ON-9). Give it another place, with at = [x, y].",
        ),
        (
            {"map.swamp.0": BOW_TIE},
            "map, swamp, entry 1: its outline crosses or touches itself at (45, 5). List the "
            "points in order round it.",
        ),
    ],
)
@pytest.mark.parametrize("command", ["battle", "playtest"])
def test_the_commands_exit_2_with_one_message(firecon, command, changes, said):  # noqa: F811
    assert firecon(command, changed(changes)).refusal == f"sound.toml: {said}"


@pytest.mark.parametrize(
    ("changes", "place", "said"),
    [
        ({"sides.0.at": [40, 20]}, "sides.0.ships.0", "on land, where no vessel may go (ON-7)"),
        ({"sides.0.at": [20, 30]}, "sides.0.ships.0", "in ice that it cannot break (ON-7)"),
        ({"sides.0.at": [61, 5]}, "sides.0.ships.0", "off the table (OG-TURN-3)"),
        ({"sides.1.ships.0.at": [9, 9]}, "sides.1.ships.0", "in water, where it cannot go"),
        ({"sides.1.ships.0.at": [20, 30]}, "sides.1.ships.0", "on ice too thin for it (OG-ICE-1)"),
        ({SUB_AT: [40, 10]}, "sides.1.ships.1", "or write submerged = false."),
        (
            {SUB_AT: [46, 10], "sides.1.ships.1.submerged": False},
            "sides.1.ships.1",
            "under a bridge too low for it (ON-7)",
        ),
        (
            {"sides.1.ships.1": {"design": "destroyer", "at": [35.5, 20]}},
            "sides.1.ships.1",
            "too near the shore for its draft (ON-8)",
        ),
        ({"sides.1.ships.0.submerged": True}, "sides.1.ships.0.submerged", "is no submarine"),
        (
            {"sides.1.ships.1": {"design": "ogre-mk-v", "at": [40, 5], "submerged": True}},
            "sides.1.ships.1.submerged",
            "on land. Take this out",
        ),
        (
            {"sides.1.ships.1": {"design": "ogre-mk-v", "at": [20, 5], "submerged": False}},
            "sides.1.ships.1.submerged",
            "on the bottom",
        ),
        ({SUB_AT: [1, 2, 3]}, SUB_AT, "is not a point. Write two numbers"),
        ({"map.land": box(36, 0, 60, 36)}, "map.land", "this is one polygon, not a list of them"),
        ({"map.land.0": [[1, 1], [2, 2]]}, "map.land.0", "Give at least 3"),
        ({"map.land.0": [[1, 1], [2, 2], [3, 3]]}, "map.land.0", "lie in one line"),
        ({"map.land.0": [[1, 1], [1, 1], [1, 1 + 1e-9]]}, "map.land.0", "lie in one line"),
        ({"map.ice.0.area": BOW_TIE}, "map.ice.0.area", "crosses or touches itself at (45, 5)"),
        ({"map.piers.0": box(60, 0, 70, 9)}, "map.piers.0", "off the table"),
        ({"map.ice.0.strength": None}, "map.ice.0.strength", "is missing"),
        ({"map.streams.0.line": [[5, 5], [5, 5]]}, "map.streams.0.line", "has no length"),
        ({"map.streams.0.line": [[70, 5], [80, 5]]}, "map.streams.0.line", "off the table"),
        ({"map.bridges.0.line": [[59, 5], [80, 5]]}, "map.bridges.0.line", "its middle"),
        ({"map.bridges.0.held_by": "Rad"}, "map.bridges.0.held_by", "Did you mean 'Red'?"),
        ({"map.bridges.0.held_by": None}, "map.bridges.0", "points go with held_by"),
        ({"map.bridges.0.name": " "}, "map.bridges.0", "the name is empty"),
        ({"map.land": [box(1, 1, 2, 2)] * 95}, "map", "have 404 points. Use at most 400"),
        ({"first": "Green"}, "first", "unknown side 'Green'"),
        ({"sides.1": None}, "sides", "Give at least 2"),
        ({"sides.1.name": "blue"}, "sides.1.name", "two sides are named"),
        ({"sides.1.jitter": 1}, "sides.1", "Write jitter at the top of the file"),
        ({"map.turns": 3}, "map", "Write turns at the top of the file"),
        ({"sides.1.ships.0.design": "gnat"}, "", "this is for full-thrust"),
        ({"victory.side": None}, "victory", "give a side"),
        ({"victory.to": None}, "victory", "deliver and to go together"),
        ({"victory.destroy": ["Sub"]}, "victory", "either destroy or deliver"),
        ({"victory": {"within": 2}}, "victory", "within goes with deliver"),
        ({"victory": {"count": 2}}, "victory", "count goes with a side's task"),
        ({"victory.deliver": ["Sub"]}, "victory.deliver", "unknown unit of Blue 'Sub'"),
        ({"victory.count": 3}, "victory.count", "Use 2 or less"),
        ({"victory.to": [30, 37]}, "victory.to", "off the table"),
    ],
)
def test_a_fault_is_named(changes, place, said):
    message = refusal(api.battle, changed(changes))

    assert message.startswith(f"sound.toml: {place_of(place)}: " if place else "")
    assert said in message


def test_a_map_whose_shapes_criss_cross_without_end_is_refused_quickly():
    across = [{"line": [(0, 0.7 * n), (60, 0.7 * n)], "width": 0.5} for n in range(50)]
    up = [{"line": [(0.7 * n, 0), (0.7 * n, 36)], "width": 0.5} for n in range(80)]

    message = refusal(api.battle, changed({"map.streams": across + up}))

    assert message.startswith("sound.toml: map, streams: its shapes cross so often")


@pytest.mark.parametrize(
    ("changes", "place", "said"),
    [
        ({"map.streams.0.line": [(5, 5), (30, 5)]}, "map.streams.0", "all in the water"),
        ({"map.ice.0.area": box(38, 2, 44, 6)}, "map.ice.0", "all on land"),
        ({"map.ice": SCENARIO["map"]["ice"] * 2}, "map.ice.1", "earlier ice"),
        ({"map.water.0": box(5, 5, 36, 9)}, "map.water.0", "all in the sea"),
        ({"map.swamp.0": box(51, 15, 55, 18)}, "map.swamp.0", "water covers it all"),
        ({"map.land": [box(36, 0, 60, 36), box(43, 27, 45, 29)]}, "map.land.1", "covers it all"),
        ({"map.piers.0": box(36, 2, 39, 6)}, "map.piers.0", "no water near the shore"),
        ({"map.piers.0": box(30, 2, 34, 6)}, "map.piers.0", "no water near the shore"),
        ({"map.beaches.0": box(37, 12, 39, 15)}, "map.beaches.0", "on no shoreline"),
        ({"sides.1.at": [40, 20]}, "sides.1.at", "every unit has a place of its own"),
        ({"victory.to": [40, 20]}, "victory.to", 'Boat has no way to within 2" of it'),
        ({"victory.to": [53, 16]}, "victory.to", 'Boat has no way to within 2" of it'),
        (
            {"sides.0.ships.0.design": RIV | {"name": "Boat", "move": 0}},
            "victory.deliver",
            "Boat cannot move",
        ),
    ],
)
def test_what_can_have_no_effect_gets_a_notice(changes, place, said):
    [notice] = api.battle(changed(changes)).notices

    assert notice.startswith(f"{place_of(place)}: ")
    assert said in notice


def test_a_notice_is_printed_and_the_battle_is_still_fought(firecon):  # noqa: F811
    run = firecon("battle", changed({"map.ice.0.area": box(38, 2, 44, 6)}))

    assert run.code == 0
    assert run.err.startswith("notice: map, ice, entry 1: it has no effect")


def test_keys_and_names_may_be_spelt_any_way():
    respelt = {"map.bridges.0.held_by": None, "map.bridges.0.Held By": "RED", "first": "b-lue"}
    respelt |= {"victory.deliver": ["BOAT"], "game": "Ogre Naval"}
    usual = api.battle(changed({})).events

    assert api.battle(changed(respelt)).events == usual


def test_a_bridge_and_a_unit_of_one_name_are_told_apart():
    events = api.battle(changed({"map.bridges.0.name": "Sub"})).events

    names = [event["unit"] for event in events if event["kind"] == "deployed"]
    assert len(set(names)) == len(names) == 6


def test_the_manuals_example_files_work_together():
    manual = DOCS / "naval-files.md"
    names = [write(text.split()[1], text) for text in toml_examples(manual.read_text("utf-8"))]

    report = api.battle("landing.toml")
    corrected = api.playtest("landing.toml", rules=[*report.rules, "my-book.toml"], battles=1)

    assert names == ["heron.toml", "landing.toml", "my-book.toml"]
    assert report.problems + report.notices + corrected.problems + corrected.notices == []
    assert [len(side.ships) for side in corrected.sides] == [3, 5]
