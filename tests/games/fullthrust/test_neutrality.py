"""The base game knows of no house rule."""

import re

from firecon.games.fullthrust.houserules import BUILT_IN
from tests.paths import ROOT


def test_the_base_games_tests_name_no_house_rule():
    names = "|".join(rule.name.replace("-", "[-_]") for rule in BUILT_IN)
    folders = ("battle", "captain", "movement", "odds", "shipyard")
    tests = ROOT / "tests/games/fullthrust"
    files = [ROOT / "tests/table.py", *(f for name in folders for f in (tests / name).glob("*.py"))]

    assert [path.name for path in files if re.search(names, path.read_text("utf-8"))] == []


def test_the_base_game_names_no_house_rule_nor_any_of_its_clauses():
    names = [rule.name.replace("-", "[-_]") for rule in BUILT_IN]
    clauses = [rf"(?<!-)\b{clause.id}\b" for rule in BUILT_IN for clause in rule.clauses]
    game = ROOT / "src/firecon/games/fullthrust"
    files = [path for path in game.rglob("*.py") if "houserules" not in path.parts]

    found = {path: re.findall("|".join(names + clauses), path.read_text("utf-8")) for path in files}

    assert {name: words for name, words in found.items() if words} == {}
