"""A Matplotlib figure in the page's style, and its SVG made fit to sit inside a page."""

import re
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any
from xml.etree import ElementTree

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from firecon.render.terminal import printable

INK, MUTED, FAINT = "#1b2430", "#566070", "#dde1e7"
# Told apart with any kind of colour blindness. Nothing depends on them: all marks have names.
COLOURS = ("#1763a6", "#c4500f", "#12805f", "#9c4a86", "#806600", "#444c58")

# In points. One narrow size serves a phone, and half of a desktop's page or of a sheet of paper.
WIDTH = 330
LINE = 15

_STYLE: dict[Any, Any] = {
    **{key: value for key, value in matplotlib.rcParamsDefault.items() if key != "backend"},
    "svg.fonttype": "none",
    "svg.hashsalt": "firecon",
    "text.parse_math": False,
    "font.size": 10,
    "text.color": INK,
    "axes.labelcolor": MUTED,
    "axes.edgecolor": MUTED,
    "axes.facecolor": "none",
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    **{f"axes.spines.{edge}": False for edge in ("top", "right", "left")},
    **{f"{axis}tick.color": MUTED for axis in "xy"},
    **{f"{axis}tick.major.size": 0 for axis in "xy"},
    "grid.color": FAINT,
    "hatch.linewidth": 0.6,
    "legend.frameon": False,
    "legend.fontsize": 9.5,
    "legend.handlelength": 1.5,
    "legend.handletextpad": 0.4,
    "legend.columnspacing": 1.0,
}
_FONT_FAMILY = re.compile(r"font-family:[^;]*;?|(?<=px) '[^;]*")
_REFERENCE = re.compile(r"url\(#([^)]+)\)|^#(\w{7,})$")


class Canvas:
    """Margins are fixed, since the reader's browser and not Matplotlib will set the text."""

    def __init__(self, height: float, left: float, right: float, top: float, bottom: float) -> None:
        whole = top + height + bottom
        self.figure = Figure((WIDTH / 72, whole / 72), frameon=False)
        box = (left / WIDTH, bottom / whole, 1 - (left + right) / WIDTH, height / whole)
        self.axes: Axes = self.figure.add_axes(box)

    def legend(self, columns: int) -> None:
        self.figure.legend(loc="upper left", ncols=columns, borderaxespad=0, borderpad=0.1)

    def svg(self) -> ElementTree.Element:
        drawn = BytesIO()
        self.figure.savefig(drawn, format="svg")
        return ElementTree.fromstring(drawn.getvalue())


@contextmanager
def page_style() -> Iterator[None]:
    """Whatever the user's own settings are, which are put back afterwards."""
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


def inline(svg: ElementTree.Element, name: str, description: str) -> Markup:
    """Ids are shared by the whole page, so those that are needed get `name` before them."""
    values = (value for element in svg.iter() for value in element.attrib.values())
    used = {found[1] or found[2] for found in map(_REFERENCE.search, values) if found}
    for element in list(svg.iter()):
        element[:] = [child for child in element if _local(child.tag) not in ("metadata", "style")]
        element.tag, element.tail = _local(element.tag), None
        element.text = element.text if element.tag == "text" else None
        element.attrib = {
            _local(key): _attribute(key, value, name)
            for key, value in element.attrib.items()
            if key != "id" or value in used
        }
    svg.attrib = {"viewBox": svg.attrib["viewBox"], "class": "chart", "role": "img"}
    svg.set("aria-label", printable(description))
    return Markup(ElementTree.tostring(svg, encoding="unicode"))


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _attribute(key: str, value: str, name: str) -> str:
    if key == "id":
        return f"{name}-{value}"
    if key == "style":
        value = _FONT_FAMILY.sub("", value)
    value = _REFERENCE.sub(lambda found: found[0].replace("#", f"#{name}-"), value)
    return re.sub(r"(\.\d\d)\d+", r"\1", " ".join(value.split()))


def shortened(text: str, columns: int) -> str:
    """A label that fits. It keeps its end, which may be a ship's number; tables have it whole.

    >>> shortened("Heavy cruiser 12", 12), shortened("宇宙戦艦ヤマト", 12)
    ('Heavy cr… 12', '宇宙戦艦…ト')
    """
    text = printable(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")  # not in XML
    if _fitting(text, columns) == text:
        return text
    end = _fitting(text[::-1], columns // 4)[::-1]
    return f"{_fitting(text, columns - columns // 4 - 1)}\N{HORIZONTAL ELLIPSIS}{end}"


def _fitting(text: str, columns: float) -> str:
    for place, char in enumerate(text):
        wide = unicodedata.east_asian_width(char) in "WF"
        columns -= 2 if wide else 1.7 if char in "MWmw@" else 1
        if columns < 0:
            return text[:place]
    return text
