"""Use each part of whichever firecon is on the path, and print as JSON what it offered."""

import io
import json
import re
import sys
from contextlib import closing, redirect_stdout, suppress
from pathlib import Path

import firecon
from firecon.cli import app
from firecon.games.registry import GAMES
from firecon.service.store.database import Database
from tests.web.serving import hosting

features, texts = [], []


def run(command):
    with redirect_stdout(io.StringIO()) as printed:
        assert not app(command.split(), prog_name="firecon", standalone_mode=False), command
    return printed.getvalue()


def commands_in(shown):
    return re.findall(r"^  ([a-z-]+)  ", shown.partition("Commands:")[2], re.MULTILINE)


def tour_commands():
    questions = [f"odds {name}" for name in commands_in(run("odds --help"))]
    features.extend([*commands_in(run("--help")), *questions])
    for question in questions:
        texts.append(run(f"{question} --help"))
    # Those of a rule's own question go with it.
    features.extend(re.findall(r"--[a-z-]+", run("odds beam --help") + run("odds attack --help")))
    for command in (
        "odds beam --class 2 --range 9 --rules all",
        "odds attack citadel hammer --range 9 --rules all",
        "odds naval --weapon gev --rules all",
        "ship anvil --rules all --json",
        "battle missile-storm --seed 1 --rules all --json",
        "battle convoy --seed 1 --rules all --json",
    ):
        texts.append(run(command))


def tour_site(site):
    paths = site.get("/openapi.json").json()["paths"]
    features.extend(paths)
    answers = [site.get("/api/odds")]
    site.get("/api/rules").raise_for_status()
    for route in ("odds/choices", "shipyard/parts"):
        answers += [site.post(f"/api/{route}", json={"game": game}) for game in GAMES]
    texts.extend(answer.raise_for_status().text for answer in answers)


def tour_python():
    features.extend(firecon.house_rules())  # not their texts, which say how they meet each other
    for name in firecon.__all__:
        with suppress(ModuleNotFoundError):
            features.append(getattr(firecon, name).__name__)


if __name__ == "__main__":
    tour_commands()
    with closing(Database(Path(sys.argv[1]))) as database:
        tour_site(hosting(database))
    tour_python()
    seen = {"package": firecon.__file__, "features": features, "text": "\n".join(texts)}
    print(json.dumps(seen | {"events": firecon.battle("carrier-strike", rules="none").events}))
