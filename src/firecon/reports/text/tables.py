"""Table values, as lines that can be pasted into a rule set."""

import json
import re
from collections.abc import Mapping

from firecon.render.terminal import Screen

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def show_tables(screen: Screen, values: Mapping[str, object]) -> None:
    screen.line("[tables]", "bold")
    for key, value in values.items():
        steps = (step if _BARE_KEY.fullmatch(step) else _toml(step) for step in key.split("."))
        screen.line(f"{'.'.join(steps)} = {_toml(value)}")


def _toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
