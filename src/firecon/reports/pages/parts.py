"""What a report is made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from firecon.render.figures import Table


@dataclass(frozen=True)
class Panel:
    """Some charts, and the same figures as a table."""

    title: str
    note: str
    charts: Sequence[Element]
    table: Table


@dataclass(frozen=True)
class Part:
    title: str
    panels: Sequence[Panel]
