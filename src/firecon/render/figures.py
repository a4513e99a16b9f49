"""A table of figures, worded once for the terminal and for reports."""

from collections.abc import Sequence
from typing import NamedTuple


class FigureTable(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    left: int = 1  # so many columns hold words, and the rest numbers
