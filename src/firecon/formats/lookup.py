"""Finding a ship, fleet or scenario: a file, or one of those that come with firecon."""

import os
import unicodedata
from collections.abc import Mapping
from itertools import chain
from pathlib import Path

from firecon.core.validation.advice import Advice, Using, using
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.names import find, nearest, quote, suggest
from firecon.formats.detection import open_document
from firecon.formats.documents import Document
from firecon.formats.foreign import is_share_code, read_share_code
from firecon.games.interface import AnyGame
from firecon.games.registry import GAMES

Reference = str | Path | Document  # a file, a built-in's name, a share code, or the data itself

SHIP, FLEET, SCENARIO = "ship", "fleet", "scenario"
RULE_SET, SAVED_GAME = "rule set", "saved game"

_TELLTALE_KEYS = {SAVED_GAME: "plan", SCENARIO: "sides", FLEET: "ships"}  # tried in order
_OPENED_BY = {
    SAVED_GAME: Using("`firecon replay`", "`firecon.load_battle`"),
    SCENARIO: Using("`firecon playtest`", "`firecon.playtest`"),
    FLEET: Using("`firecon fleet`", "`firecon.fleet`"),
    SHIP: Using("`firecon ship`", "`firecon.ship`"),
    RULE_SET: using("rules"),
}
_LONGEST_PATH = 4096
_RULE_SET_SIGNS = ("rules", "tables", "weapons")
_WRITE_IT_OUT = "No other file can be opened from here, so write what it holds in its place."


class OutOfReachError(InputError):
    """A document with no path names something that is not built in."""


def built_ins(*kinds: str) -> dict[str, Path]:
    """Those of every game, by name."""
    found = (built_ins_of(game, kind) for kind in kinds for game in GAMES.values())
    return {name: path for paths in found for name, path in paths.items()}


def built_ins_of(game: AnyGame, kind: str) -> dict[str, Path]:
    folder = game.designs.built_ins
    return {path.stem: path for path in sorted(folder.glob(f"{kind}s/*.toml"))} if folder else {}


def fetch(reference: Reference, *kinds: str, beside: Document | None = None) -> Document:
    """A document of one of these kinds. `beside` is the document that names it, if any."""
    if isinstance(reference, Document):
        document = reference
    elif beside is None and SHIP in kinds and _is_code(reference):
        document = read_share_code(str(reference))
    elif beside is None or beside.path:
        document = open_document(_locate(reference, kinds, beside.path if beside else None))
    else:
        document = built_in(str(reference), *kinds)
    with within(source=document.source):
        expect(document.data, *kinds)
    return document


def built_in(name: str, *kinds: str) -> Document:
    """Never a file of the user's, whatever the name."""
    path = _built_in_path(name, kinds)
    if path is None:
        known = built_ins(*kinds)
        remedy = suggest(name, known) if known and not Path(name).suffix else _WRITE_IT_OUT
        raise OutOfReachError(
            f"{quote(name)} is not a built-in {' or '.join(kinds)}.", remedy=remedy
        )
    return Document(open_document(path).data, path.stem)


def _is_code(reference: str | Path) -> bool:
    return isinstance(reference, str) and is_share_code(reference) and not find_file(reference)


def _built_in_path(wanted: str, kinds: tuple[str, ...]) -> Path | None:
    for game in GAMES.values():  # one at a time, since each is imported when it is reached
        for kind in (SHIP, FLEET, SCENARIO):
            known = built_ins_of(game, kind)
            name = find(wanted, known)
            if name is not None and kind not in kinds:
                raise _wrong_kind(f"the built-in {name}", kind, kinds)
            if name is not None:
                return known[name]
    return None


def _locate(reference: str | Path, kinds: tuple[str, ...], beside: Path | None) -> Path:
    """A file comes before a built-in of the same name. Paths are relative to `beside`."""
    wanted = str(reference)
    if len(wanted) > _LONGEST_PATH:
        raise InputError(f"{quote(wanted)} is too long for a file's name.", remedy="Check it.")
    path = find_file(reference, beside) or _built_in_path(wanted, kinds)
    if path is not None:
        return path

    path = _written_path(wanted, beside)
    alike = _file_alike(path)
    hint = alike and f"Did you mean the file {alike!r}?"
    if any(escape in wanted for escape in "\b\f\n\r\t"):  # TOML reads "ships\tug" as a tab
        hint = "Write / in place of \\ in a file's path."
    if Path(wanted).suffix or "/" in wanted or "\\" in wanted:
        raise InputError(
            f"there is no file {str(path)!r}.", remedy=hint or "Check its name and folder."
        )
    raise InputError(
        f"{quote(wanted)} is neither a file nor a built-in {' or '.join(kinds)}.",
        remedy=hint or suggest(wanted, built_ins(*kinds)),
    )


def find_file(reference: str | Path, beside: Path | None = None) -> Path | None:
    """Paths written on Windows may have backslashes, or the wrong letter case.

    Notepad may have added `.txt` to a name, which Windows then hides.
    """
    exact = Path(beside.parent if beside else "", reference)
    written = _written_path(str(reference), beside)
    hidden = [".txt", written.suffix] if written.suffix.lower() in (".toml", ".json") else []
    respelt = (_respelt(Path(f"{written}{ending}")) for ending in ("", *hidden))
    for path in chain([exact], respelt):
        # Unlike Path.exists, this is False for a name that the system refuses.
        if os.path.exists(path) and not path.is_dir():  # noqa: PTH110
            return path
    return None


def kind_of(document: Mapping[str, object]) -> str | None:
    """What a document is, if its keys say."""
    for kind, key in _TELLTALE_KEYS.items():
        if find(key, document):
            return kind
    if any(find(key, document) for game in GAMES.values() for key in game.designs.telltale_keys):
        return SHIP
    # A scenario that has lost its sides has rules too, but not only those.
    only_rules = all(
        find(key, [*_RULE_SET_SIGNS, "game", "options", "version"]) for key in document
    )
    has_rules = any(find(key, _RULE_SET_SIGNS) for key in document)
    return RULE_SET if only_rules and has_rules else None


def expect(document: Mapping[str, object], *kinds: str) -> None:
    kind = kind_of(document)
    if kind is not None and kind not in kinds:
        raise _wrong_kind("this", kind, kinds)


def _wrong_kind(what: str, kind: str, wanted: tuple[str, ...]) -> InputError:
    return InputError(
        f"{what} is a {kind}, not a {' or '.join(wanted)}.",
        remedy=Advice(f"Name a {wanted[0]}, or open this one as a {kind}", _OPENED_BY[kind], "."),
    )


def _written_path(written: str, beside: Path | None) -> Path:
    return Path(beside.parent if beside else "", written.strip().replace("\\", "/"))


def _respelt(path: Path) -> Path:
    """Match each step of a path without regard to case, or to how its accents are stored."""
    found = Path()
    for part in path.parts:
        alike = [name for name in _names_in(found) if _caseless(name) == _caseless(part)]
        found /= alike[0] if len(alike) == 1 else part
    return found


def _file_alike(path: Path) -> str | None:
    """Windows hides the ending of a name."""
    names = [name for name in _names_in(path.parent) if Path(name).suffix]
    by_stem = {Path(name).stem: name for name in names}
    stem = find(path.name, by_stem)
    return by_stem[stem] if stem else nearest(path.name, names, likeness=0.85)


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(path.name for path in folder.iterdir())
    except (OSError, ValueError):
        return []


def _caseless(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
