"""All the example plug-ins at once."""

import ast

import pytest

import firecon
from firecon.formats.documents import Document
from tests.paths import DOCS, EXAMPLES
from tests.play import asking

PLUGINS = sorted(EXAMPLES.glob("*.py"))


@pytest.mark.parametrize("plugin", PLUGINS, ids=lambda path: path.stem)
def test_an_example_uses_only_names_that_the_manual_gives(plugin):
    manual = (DOCS / "own-rules.md").read_text("utf-8")
    used = set()
    for node in ast.walk(ast.parse(plugin.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("firecon"):
            used |= {f"`{node.module}`", *(f"`{name.name}`" for name in node.names)}
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) == "firecon":
            assert node.attr in firecon.__all__

    assert [name for name in used if name not in manual] == []
    assert f"(../examples/{plugin.name})" in manual


def melee():
    arms = [{"type": "beam", "class": 1, "count": 6}, {"type": "needle-beam", "arcs": ["F"]}]
    arms += [{"type": "fire-control", "count": 2}]

    def pair(x, course):
        keys = {"course": course, "velocity": 2, "hull": 12}
        return [
            asking.ship(f"Braced {x}", *arms, at=(x, 22), braced=True, **keys),
            asking.ship(f"Deflected {x}", *arms, at=(x, 26), deflector=True, **keys),
        ]

    return Document(asking.scenario(pair(32, 3), pair(40, 9), turns=5))


@pytest.mark.battles
def test_workers_fight_the_same_battles_under_them_all():
    alone, shared = (
        firecon.playtest(melee(), plugins=PLUGINS, battles=12, seed=1, workers=n, checks=False)
        for n in (1, 2)
    )

    assert (alone.sides, alone.rule_uses) == (shared.sides, shared.rule_uses)
    in_battle = {
        "deflectors",
        "simultaneous-fire",
        "stern-chasers",
        "striking-colours",
        "thrusters",
    }
    assert {rule for rule, uses in alone.rule_uses.items() if uses} == in_battle


@pytest.mark.battles
def test_a_battle_under_them_all_is_saved_and_reported(tmp_path):
    battle = firecon.battle(melee(), plugins=PLUGINS, seed=1)

    battle.save(tmp_path / "game.json")
    firecon.write_report(battle, tmp_path / "game.html")

    loaded = firecon.load_battle(tmp_path / "game.json", plugins=PLUGINS)
    assert loaded.to_json()["events"] == battle.to_json()["events"]
    assert "strikes [" in (tmp_path / "game.html").read_text("utf-8")
