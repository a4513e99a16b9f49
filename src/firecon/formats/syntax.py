"""Parsing TOML and JSON, and naming the cause when they are broken."""

import json
import re
import unicodedata
from collections import Counter

import tomli  # for TOML 1.1, whose inline tables may be wrapped over lines

from firecon.core.validation.errors import InputError
from firecon.core.validation.names import quote
from firecon.formats.pasting import CURLY_QUOTES, FENCE, retyped

DEEPEST = 30

# The parser's time grows with the square of a key's length, so these must not reach it.
_KEY_STEP = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\."""
_LONG_KEY = re.compile(rf"(?:^|[{{,\[])(?:{_KEY_STEP}){{{DEEPEST}}}", re.MULTILINE)
_LONG_TEXT = re.compile("\"{3}|'{3}")
_LAST_COMMA = re.compile(r",\s*[}\]]")


def parse(text: str, as_json: bool) -> object:
    try:
        data = _parsed(text, as_json)
    except InputError:
        plain = retyped(text)
        if plain == text:
            raise
        data = _parsed(plain, as_json)
    _refuse_depth(data)
    return data


def _parsed(text: str, as_json: bool) -> object:
    if not as_json and (long_key := _LONG_KEY.search(text)):
        line = text.count("\n", 0, long_key.start()) + 1
        raise _too_deep(f"line {line}")
    try:
        return json.loads(text, object_pairs_hook=_unique) if as_json else tomli.loads(text)
    except (json.JSONDecodeError, tomli.TOMLDecodeError) as error:
        at = min(error.pos, len(text.rstrip()))
        raise _broken("JSON" if as_json else "TOML", error.msg, text, at) from None
    except ValueError:
        raise InputError(
            "a number in it is thousands of digits long.", remedy="Shorten it."
        ) from None
    except RecursionError:
        raise _too_deep() from None


def _refuse_depth(data: object) -> None:
    level = [data]
    for _ in range(DEEPEST + 1):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    if level:
        raise _too_deep()


def _too_deep(*place: str) -> InputError:
    fault = "its brackets or dotted keys are nested too deeply."
    return InputError(fault, *place, remedy="Take some out.")


def _broken(language: str, cause: str, text: str, at: int) -> InputError:
    """Show the fault where it is."""
    line, column = text.count("\n", 0, at), at - text.rfind("\n", 0, at) - 1
    written = text[at - column :].partition("\n")[0]
    near = written[max(0, column - 29) : column + 26].strip()
    return InputError(
        f"broken {language}{f' near {quote(near)}' if near else ''} ({cause[:100]}).",
        f"line {line + 1}, column {column + 1}",
        remedy=_remedy(cause, text, at, written, column),
    )


def _remedy(cause: str, text: str, at: int, written: str, column: int) -> str:
    """Name the slips that are hard to see."""
    culprit = written[column : column + 1]
    curly = next((char for char in written if char in CURLY_QUOTES), "")
    if FENCE.search(text) and not _LONG_TEXT.search(text):  # which may hold one
        return "Keep only what is between one pair of Markdown fences (```), without the fences."
    if text.startswith("{") and text.count("{") > text.count("}"):
        return "The file may be cut short: use another copy, or save it again."
    if "\\" in written[max(0, column - 2) : column + 1]:
        return "Write / in place of \\ in a file's path."
    if written.startswith(("True", "False", "TRUE", "FALSE"), column):
        return "Write true and false in lower case."
    if "overwrite" in cause or "twice" in cause or "Duplicate" in cause:
        return "Give each key once."
    if written.startswith(("//", "/*"), column):
        return "Take out the comment: JSON has none, and TOML's begin with #."
    if text.startswith("{") and _LAST_COMMA.search(text, max(0, at - 100), at + 100):
        return "Take out the comma before the closing bracket."
    if curly:
        return f'The line has a curly quote ({curly}). Put straight ones (") round each text.'
    if culprit.isalpha() and not culprit.isascii():
        return "Put a name that has accents in quotes."
    if not culprit.isascii():
        name = unicodedata.name(culprit, "control character").lower()
        return f"Retype the {name} there, in a plain text editor."
    return "Check the quotes, commas and brackets."


def _unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table = dict(pairs)
    if len(table) < len(pairs):
        twice = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise InputError(
            f"the key {quote(twice)} is given twice in one object.", remedy="Keep one."
        )
    return table
