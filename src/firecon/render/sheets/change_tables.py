"""The quick reference's list of every price and figure that is not the book's."""

import re
from collections.abc import Mapping
from itertools import groupby

from firecon.core.sheets import Table

_CLASS = re.compile(r"\.class-(\d+)")
_PRICE = re.compile(r"^(construction|prices)\.|points|\.mass(_by_arcs|_share|$)|cost|space")
_CATALOGUES = ("systems", "weapons")
_SILENT_STEPS = {*_CATALOGUES, "construction", "prices", "units", "by_screen", "standard"}
_INITIALS = ("mu", "ftl", "cpv", "pds", "adfc", "gev", "vls", "emp", "k")


def change_tables(now: Mapping[str, object], book: Mapping[str, object]) -> list[Table]:
    """Of a new weapon it gives only a plain price, since the other tables list it."""
    in_book = {_owner(key) for key in book}
    classes: dict[tuple[str, str, str], list[int]] = {}  # those that change alike share a row
    for key, value in now.items():
        is_new = key.startswith(_CATALOGUES) and _owner(key) not in in_book
        if value != book.get(key) and (not is_new or key.endswith((".points", ".space"))):
            change = (_CLASS.sub(".class", key), _shown(value), _shown(book.get(key)))
            classes.setdefault(change, []).extend(map(int, _CLASS.findall(key)))
    rows: dict[bool, list[tuple[str, str, str]]] = {True: [], False: []}
    for (key, value, was), ranks in classes.items():
        rows[bool(_PRICE.search(key))].append((_in_words(key, ranks), value, was))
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


def _in_words(key: str, ranks: list[int]) -> str:
    """
    >>> _in_words("systems.beam.class.attack.band_mu", [1, 3, 4, 5])
    'beam, class 1/3-5, attack, band MU'
    >>> _in_words("systems.k-gun.class.mass_by_arcs.2", [2])
    'K gun, class 2, mass with 2 arcs'
    """
    runs = [
        [rank for _, rank in run] for _, run in groupby(enumerate(ranks), lambda n: n[1] - n[0])
    ]
    which = "/".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    steps = re.sub(r"_by_arcs\.(\d)", r" with \1 arcs", key).replace("1 arcs", "1 arc").split(".")
    return ", ".join(
        f"class {which}"
        if step == "class"
        else " ".join(
            word.upper() if word in _INITIALS else word for word in re.split("[_-]", step)
        )
        for step in steps
        if step not in _SILENT_STEPS
    )
