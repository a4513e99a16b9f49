"""Matching names as people type them."""

import datetime
import difflib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar, overload

from firecon.core.validation.errors import InputError

T = TypeVar("T")

_IGNORED = re.compile(r"[\s_\-\u00ad\u200b\u2010-\u2015\u2212]")
_SHORT_FOR = {"tmf": "mass", "fcs": "firecontrol", "firecon": "firecontrol"}
_VERY_LIKE = 0.8
_MOST_LISTED = 24
_LONGEST_QUOTE = 60


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Reduce a name to what matters: not case, spaces, hyphens, underscores or dialect.

    >>> fold("Fire Control") == fold("fire-control") == fold("FCS"), fold("ARMOR")
    (True, 'armour')
    """
    plain = _IGNORED.sub("", unicodedata.normalize("NFKC", name).casefold())
    plain = plain.replace("armor", "armour").replace("defense", "defence")
    return _SHORT_FOR.get(plain, plain).replace("\N{MULTIPLICATION SIGN}", "x")


def find(name: str, known: Iterable[str]) -> str | None:
    """Return the known name that `name` spells, if any."""
    folded = fold(name)
    return next((candidate for candidate in known if fold(candidate) == folded), None)


def match(name: str, known: Iterable[str], what: str) -> str:
    """Return the known name that `name` spells, or refuse it and suggest the nearest."""
    choices = list(known)
    found = find(name, choices)
    if found is None:
        raise InputError(f"unknown {what} {quote(name)}.", remedy=suggest(name, choices))
    return found


def suggest(name: str, known: Iterable[str]) -> str:
    """Word the remedy for an unknown name.

    >>> suggest("thurst", ["thrust", "hull"])
    "Did you mean 'thrust'?"
    """
    choices = list(known)
    meant = nearest(name, choices)
    if meant:
        return f"Did you mean {meant!r}?"
    if not choices:
        return "There are none to choose from, so leave it out."
    return f"Use one of: {', '.join(choices[:_MOST_LISTED])}."


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known name that `name` may be a slip for.

    >>> nearest("rmour", ["armour"]), nearest("rivers", ["piers"])
    ('armour', None)
    """
    by_fold, folded = {fold(each): each for each in known}, fold(name[:_LONGEST_QUOTE])
    # Few slips touch the first letter, so a name that differs there must be very like.
    alike = difflib.get_close_matches(folded, by_fold, n=3, cutoff=likeness)
    very_like = difflib.get_close_matches(folded, alike, n=1, cutoff=_VERY_LIKE)
    close = very_like + [each for each in alike if each[:1] == folded[:1] or folded in each]
    return by_fold[close[0]] if close else None


def quote(value: object) -> str:
    """Show a user's value in a message as their file spells it, cut short if it is long.

    >>> quote("Wasp"), quote(True), quote(None)
    ("'Wasp'", 'true', 'null')
    """
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    try:
        text = str(value) if isinstance(value, datetime.date | datetime.time) else repr(value)
    except ValueError:  # Python will not print a number of thousands of digits
        return "a huge number"
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


def as_typed(value: object) -> str:
    """A value as it would be typed.

    >>> as_typed(True), as_typed("calm"), as_typed((6, 5))
    ('true', 'calm', '[6, 5]')
    """
    return json.dumps(value, default=str) if isinstance(value, bool | list | tuple) else str(value)


def numbered(names: Iterable[str], pattern: str = "{} {}") -> list[str]:
    """Tell repeated names apart.

    >>> numbered(["Wasp", "Hornet", "Wasp", "Wasp 1"])
    ['Wasp 2', 'Hornet', 'Wasp 3', 'Wasp 1']
    """
    wanted = list(names)
    times = Counter(wanted)
    taken = {name for name in wanted if times[name] == 1}
    last: dict[str, int] = {}
    result = []
    for name in wanted:
        label = name
        while times[name] > 1 and (label == name or label in taken):
            last[name] = last.get(name, 0) + 1
            label = pattern.format(name, last[name])
        taken.add(label)
        result.append(label)
    return result


def named_by_side(sides: Sequence[str], names: Sequence[str]) -> list[str]:
    """A name that several sides use gets its side's before it, unless the side is named after it.

    >>> named_by_side(["Blue", "Red", "Red", "Wasp 1"], ["Wasp", "Wasp", "Gnat", "Wasp"])
    ['Blue Wasp', 'Red Wasp', 'Gnat', 'Wasp 1']
    """
    pairs = list(zip(sides, names, strict=True))
    users = Counter(name for _, name in dict.fromkeys(pairs))
    return numbered(
        name if users[name] == 1 else side if side.startswith(f"{name} ") else f"{side} {name}"
        for side, name in pairs
    )


@overload
def as_list(names: Iterable[T]) -> list[T]: ...
@overload
def as_list(names: T) -> list[T]: ...
def as_list(names: object) -> Sequence[object]:
    """One name or path where a list was asked for is a list of one, and not of its letters.

    >>> as_list("close"), as_list(("close", "random"))
    (['close'], ['close', 'random'])
    """
    return list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]


def listed(words: Sequence[str]) -> str:
    """Join words as a sentence does.

    >>> listed(["a"]), listed(["a", "b", "c"])
    ('a', 'a, b and c')
    """
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(count: int, one: str, many: str = "") -> str:
    """Put a number before a noun.

    >>> counted(1, "salvo"), counted(2, "die", "dice")
    ('1 salvo', '2 dice')
    """
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def tallied(names: Iterable[str]) -> str:
    """List some things, with a number before any that repeat.

    >>> tallied(["normal", "normal", "emp"])
    '2 x normal + emp'
    """
    return " + ".join(name if n == 1 else f"{n} x {name}" for name, n in Counter(names).items())
