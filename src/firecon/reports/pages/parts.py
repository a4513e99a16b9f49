"""What a report is made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from firecon.render.figures import FigureTable


@dataclass(frozen=True)
class Panel:
    """Some charts, and the same figures as a table."""

    title: str
    note: str
    charts: Sequence[Element]
    table: FigureTable


@dataclass(frozen=True)
class Section:
    title: str
    panels: Sequence[Panel]
