"""PDFs, and writing sheets to files."""

from xml.etree import ElementTree

import pypdf
import pytest

from firecon.api.sheets.writing import write_sheet
from firecon.core.validation.errors import InputError
from tests.render.sheets.reading import pack, pdf, ship, words


@pytest.mark.parametrize(("paper", "mm"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_a_pack_is_a_roster_and_orders_then_sheets_then_the_reference(paper, mm):
    reader, notices = pdf("tempest", "all", paper, pack=True)
    first, *rest = (page.extract_text() for page in reader.pages)
    sheets, reference = rest[:2], rest[2:]
    sizes = {
        tuple(round(float(edge) * 25.4 / 72, 1) for edge in p.mediabox[2:]) for p in reader.pages
    }

    assert (sizes, notices) == ({mm}, [])
    assert "Tempest" in first
    assert "Orders" in first
    assert "fighters" not in first  # it has no carrier
    assert [("CPV" in page, "Quick reference" in page) for page in sheets] == [(True, False)] * 2
    assert {"Quick reference" in page for page in reference} == {True}


def test_markup_in_a_name_is_printed_as_it_was_typed():
    name = '#panic("x") $a$ *b* <i> \\ &lt;'
    reader, _ = pdf(ship(name=name))

    assert len(reader.pages) == 1
    assert name in reader.pages[0].extract_text()


def test_greek_and_cyrillic_are_text_in_the_pdf():
    reader, notices = pdf(ship(name="Αβέρωφ Аврора"))

    assert "Αβέρωφ Аврора" in reader.pages[0].extract_text()
    assert notices == []


def test_a_character_that_no_font_has_gives_a_notice_and_spares_the_rest_of_the_name():
    reader, (notice,) = pdf(ship(name="Ghost \U0002fa1e"))  # unassigned

    assert "no font on this machine has U+2FA1E" in notice
    assert "Ghost \N{WHITE SQUARE}" in reader.pages[0].extract_text()


@pytest.mark.parametrize(("limit", "verdict"), [(500, "500 "), (400, "400: 87 over")])
def test_the_roster_totals_points_with_fighters_against_the_limit(limit, verdict):
    # 415 points, and four groups of fighters at 18.
    assert f"1 ship, 487 points of a limit of {verdict}" in words(pack("roost", limit=limit))


@pytest.mark.parametrize(
    ("design", "as_pack", "is_pack"),
    [("gnat", None, False), ("wolfpack", None, True), ("gnat", True, True)],
)
def test_a_fleet_gets_a_pack_and_a_ship_a_sheet_unless_told(design, as_pack, is_pack, tmp_path):
    assert write_sheet(design, tmp_path / "out.SVG", pack=as_pack) == []
    assert ("Quick reference" in words(ElementTree.parse(tmp_path / "out.SVG"))) == is_pack


def test_a_pdf_replaces_an_earlier_one(tmp_path):
    for design in ("gnat", "anvil"):
        write_sheet(design, tmp_path / "sheet.pdf", paper="Letter")
    (page,) = pypdf.PdfReader(tmp_path / "sheet.pdf").pages

    assert "Anvil" in page.extract_text()
    assert [path.name for path in tmp_path.iterdir()] == ["sheet.pdf"]


@pytest.mark.parametrize(
    ("name", "arguments", "fault"),
    [
        ("sheet.png", {}, r"End its name in \.pdf or \.svg"),
        ("nowhere/sheet.pdf", {}, "its folder does not exist"),
        ("sheet.pdf", {"paper": "a3"}, "unknown paper 'a3'"),
        ("sheet.pdf", {"limit": -1}, "limit"),
    ],
)
def test_a_bad_request_is_refused_and_writes_nothing(name, arguments, fault, tmp_path):
    with pytest.raises(InputError, match=fault):
        write_sheet("gnat", tmp_path / name, **arguments)

    assert list(tmp_path.iterdir()) == []
