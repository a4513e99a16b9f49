"""The quick reference's list of every price and figure that is not the book's."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from firecon.core.sheets import Table

_CLASS = re.compile(r"\.class-(\d+)")


@dataclass(frozen=True, kw_only=True)
class KeyWording:
    """How a game's dotted keys are sorted, and put into words."""

    catalogue: str  # the first step of each weapon's keys
    price: str  # a pattern that is found in the key of any price
    plain_prices: tuple[str, ...]  # the last steps of those that are given for a new weapon
    silent_steps: tuple[str, ...] = ()
    initials: tuple[str, ...] = ()
    rewrites: tuple[tuple[str, str], ...] = ()  # patterns in a key, and their replacements


def change_tables(
    now: Mapping[str, object], book: Mapping[str, object], wording: KeyWording
) -> list[Table]:
    """Of a new weapon it gives only a plain price, since the other tables list it."""
    in_book = {_owner(key) for key in book}
    classes: dict[tuple[str, str, str], list[int]] = {}  # those that change alike share a row
    for key, value in now.items():
        is_new = key.startswith(wording.catalogue) and _owner(key) not in in_book
        if value != book.get(key) and (not is_new or key.split(".")[-1] in wording.plain_prices):
            change = (_CLASS.sub(".class", key), _shown(value), _shown(book.get(key)))
            classes.setdefault(change, []).extend(map(int, _CLASS.findall(key)))
    rows: dict[bool, list[tuple[str, str, str]]] = {True: [], False: []}
    for (key, value, was), ranks in classes.items():
        words = _in_words(key, ranks, wording)
        rows[bool(re.search(wording.price, key))].append((words, value, was))
    titles = {True: "Changed prices", False: "Other changes to the book"}
    return [Table(titles[kind], ("", "now", "book"), rows[kind]) for kind in rows if rows[kind]]


def _owner(key: str) -> tuple[str, ...]:
    return tuple(key.split(".")[:2])


def _shown(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_shown, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else f"{value:g}" if isinstance(value, float) else str(value)


def _in_words(key: str, ranks: list[int], wording: KeyWording) -> str:
    """
    >>> wording = KeyWording(catalogue="systems", price="", plain_prices=(), initials=("mu",))
    >>> _in_words("systems.beam.class.attack.band_mu", [1, 3, 4, 5], wording)
    'beam, class 1/3-5, attack, band MU'
    """
    runs = [
        [rank for _, rank in run] for _, run in groupby(enumerate(ranks), lambda n: n[1] - n[0])
    ]
    which = "/".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    for pattern, replacement in wording.rewrites:
        key = re.sub(pattern, replacement, key)
    return ", ".join(
        f"class {which}"
        if step == "class"
        else " ".join(
            word.upper() if word in wording.initials else word for word in re.split("[_-]", step)
        )
        for step in key.split(".")
        if step not in (wording.catalogue, *wording.silent_steps)
    )
