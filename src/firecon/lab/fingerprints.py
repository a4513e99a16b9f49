"""Telling whether battles fought at another time, or on another machine, would be the same."""

import hashlib
import sys
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path

from firecon.core.rules.plugins import plugin_of
from firecon.core.validation.errors import InputError
from firecon.lab.arms import Arm


def digest(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()


@cache
def this_firecon() -> str:
    """The compiled core and the pure one count as the same, because their battles are."""
    version = sys.modules["firecon"].__version__
    code = _files_digest(Path(__file__).parents[1], (".py", ".toml"))
    python = f"Python {sys.version_info.major}.{sys.version_info.minor}"
    shapely = f"shapely {metadata.version('shapely')}"  # its geometry can decide a move
    return f"firecon {version} (code {code[:16]}, {python}, {shapely})"


def arm_digest(arm: Arm) -> str:
    book = arm.scenario.rulebook
    settings = [
        [(rule.name, rule.model_dump()) for rule in on] for on in (book.rules, book.dormant)
    ]
    manner = {name: value for name, value in vars(arm).items() if name != "scenario"}
    return digest(arm.scenario.plan.model_dump(), settings, rules_code(arm), manner)


def rules_code(arm: Arm) -> dict[str, str]:
    """A digest of the code of each rule and captain that is not firecon's own."""
    book, code = arm.scenario.rulebook, {}
    parts: dict[str, type] = {f"the rule {r.name}": type(r) for r in (*book.rules, *book.dormant)}
    parts |= {f"the captain {name}": own for name, own in arm.scenario.own_captains.items()}
    for name, part in parts.items():
        outside = [kind for kind in part.__mro__ if _is_outside(kind)]
        if outside:
            code[name] = digest(*(_source_digest(kind, name) for kind in outside))
    return code


def _is_outside(kind: type) -> bool:
    package = kind.__module__.partition(".")[0]
    return package not in ("firecon", "pydantic", *sys.stdlib_module_names)


def _source_digest(kind: type, name: str) -> str:
    if plugin := plugin_of(kind):
        return digest(kind.__qualname__, plugin.source)
    package = sys.modules.get(kind.__module__.partition(".")[0])
    places = getattr(package, "__path__", None) or [getattr(package, "__file__", None) or ""]
    if not all(place and Path(place).exists() for place in places):
        fault = f"the code of {name} is in no file."
        raise InputError(fault, remedy="Save it in one, and give that in `plugins`.")
    return digest(kind.__qualname__, *(_files_digest(Path(place), (".py",)) for place in places))


@cache  # what a process has imported does not change when the files do
def _files_digest(place: Path, endings: tuple[str, ...]) -> str:
    files: Iterable[Path] = [place]
    if place.is_dir():
        files = (file for file in place.rglob("*") if file.suffix in endings and file.is_file())
    texts = (
        (file.relative_to(place).as_posix(), file.read_bytes().replace(b"\r\n", b"\n"))
        for file in files
    )
    return digest(*sorted((name, hashlib.sha256(text).digest()) for name, text in texts))
