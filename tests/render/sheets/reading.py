"""Reading a sheet back, as a page or a player would."""

import io
import re
from functools import cache
from xml.etree import ElementTree

import pypdf
from PIL import ImageFont

from firecon.api.sheets.papers import sheet_file, ship_svg
from firecon.formats.documents import Document
from firecon.formats.fleets import read_fleet
from firecon.formats.rulesets import RuleSelection
from firecon.render.sheets.lettering import font_file

SVG = "{http://www.w3.org/2000/svg}"


def ship(*systems, **keys):
    return {"name": "Probe", "mass": 100, "hull": 20, "thrust": 4, "systems": [*systems], **keys}


def fleet_of(design):
    return read_fleet(design if isinstance(design, str) else Document(design))


def sheet(design, rules=None, **request):
    return ElementTree.fromstring(ship_svg(fleet_of(design), RuleSelection(rules, **request)))


def pack(design, rules=None, limit=None, **request):
    printed = sheet_file(
        fleet_of(design),
        RuleSelection(rules, **request),
        kind="svg",
        paper="a4",
        pack=True,
        limit=limit,
    )
    return ElementTree.fromstring(printed.content)


def pdf(design, rules=None, paper="a4", pack=False):
    printed = sheet_file(fleet_of(design), RuleSelection(rules), kind="pdf", paper=paper, pack=pack)
    return pypdf.PdfReader(io.BytesIO(printed.content)), printed.notices


def words(element):
    return " ".join(text.text or "" for text in element.iter(f"{SVG}text"))


def tagged(element, key):
    return element.findall(f".//*[@data-{key}]")


def numbers(elements, key):
    return [int(element.get(f"data-{key}")) for element in elements]


def crossed_off(element, key):
    """The numbers of the boxes, or systems, whose own picture has a cross."""
    return numbers([e for e in tagged(element, key) if _has_own_cross(e)], key)


def _has_own_cross(element):
    untagged = [child for child in element if not any(k.startswith("data-") for k in child.attrib)]
    return any("data-lost" in c.attrib for c in element) or any(map(_has_own_cross, untagged))


def systems(element, title):
    return [e for e in tagged(element, "system") if e.findtext(f"{SVG}title").startswith(title)]


def placed(element, x=0.0, y=0.0, scale=1.0):
    """Every element, with the origin and scale that its transforms give it."""
    for verb, figures in re.findall(r"(\w+)\(([^)]*)\)", element.get("transform", "")):
        first, *rest = map(float, figures.split())
        if verb == "translate":
            x, y = x + scale * first, y + scale * rest[0]
        else:
            scale *= first
    yield element, x, y, scale
    for child in element:
        yield from placed(child, x, y, scale)


def rows(root, key):
    """The numbers of some boxes, line by line."""
    lines = {}
    for element, _, y, _ in placed(root):
        if f"data-{key}" in element.attrib:
            lines.setdefault(round(y), []).append(int(element.get(f"data-{key}")))
    return [lines[y] for y in sorted(lines)]


def inked(root):
    """The left, top, right and bottom of each line of text, box and circle."""
    for element, x, y, scale in placed(root):
        if extent := _extent(element):
            left, top, right, bottom = (scale * edge for edge in extent)
            yield element, (x + left, y + top, x + right, y + bottom)


def _extent(element):
    def get(key):
        return float(element.get(key, 0))

    if element.tag == f"{SVG}text" and element.text:
        size = get("font-size")
        width = size * _font("font-weight" in element.attrib).getlength(element.text) / 1000
        left = get("x") - width * {"middle": 0.5, "end": 1}.get(element.get("text-anchor"), 0)
        return left, get("y") - 0.73 * size, left + width, get("y")
    if element.tag == f"{SVG}rect" and element.get("width") == element.get("height"):
        return 0, 0, get("width"), get("height")
    if element.tag == f"{SVG}circle" and "cx" in element.attrib:
        return 0, 0, 2 * get("cx"), 2 * get("cy")
    return None


@cache
def _font(bold):
    return ImageFont.truetype(font_file(bold), 1000)
