"""What import-linter cannot see: names in strings and annotations, and names used twice."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import firecon

SOURCE = Path(firecon.__file__).parent
MODULES = {path.relative_to(SOURCE).as_posix(): path for path in SOURCE.rglob("*.py")}


def test_only_the_public_api_and_the_registry_name_a_game():
    a_game = re.compile(r"""games\.(fullthrust|ogre)\b|["'](full-thrust|ogre-naval)["']""")
    naming = {
        name
        for name, path in MODULES.items()
        if not name.startswith(("games/fullthrust/", "games/ogre/"))
        and a_game.search(path.read_text(encoding="utf-8"))
    }

    assert naming == {"__init__.py", "games/registry.py"}


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for name, path in MODULES.items():
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(name)

    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}
