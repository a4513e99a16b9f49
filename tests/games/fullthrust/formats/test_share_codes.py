"""Share codes. The packed texts here were made by lz-string 1.5.0 itself."""

import json
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import firecon
from firecon.api.exchange import share_code
from firecon.games.fullthrust.formats.shipbuilder import lz_string, share_codes
from tests.formats.desk import BARE_SHIP, refusal, write
from tests.games.fullthrust.formats.builder import designs, imported

# A ship of mass 10 with 3 hull boxes and thrust 4, which makes 20 points.
CODE = (
    "N4IgdghgtgpiBcIASBLgTgezAAkGRGgzIO0F4NwAL2QAaEKCAZxoQEYAGSgCwFcAbThUABwwBLMABd68AMyVMAd3EAWSjR"
    "EwInEawQgmFEMrSqonYcIDmWsFjgBfShDRQM7NAgDaAXSUBPZTCjjXUEhYLQATNEEANzhKDTR2ZQRFEEFQrQgAWgAjAH0G"
    "EGtPEAwImFEIEUEsdM4+VggCoA"
)
NAME = "Héron 戦艦 🚀"
LINK = "https://example.org/builder/?ship="


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "Q"),
        ("a", "IZA"),
        ("aaaaaaaaaa", "IY1o"),
        ("abababab", "IYI15I"),
        ("Héron 戦艦 🚀🚀", "BIS4Tg9gdgBIZEaDMgmheDcAF7ag"),
        ("\ud83d x", "rwbAIB5A"),
    ],
    ids=ascii,
)
def test_text_packs_as_lz_string_packs_it(text, code):
    assert (lz_string.pack(text), lz_string.unpack(code, 100)) == (code, text)


@settings(max_examples=30)
@given(st.text("ab{é戦🚀", max_size=200))
def test_any_text_is_unpacked_as_it_was_packed(text):
    assert lz_string.unpack(lz_string.pack(text), 400) == text


@pytest.mark.parametrize(
    "pasted",
    [
        CODE,
        f"  {CODE}\r\n",
        f"{CODE[:70]} \n {CODE[70:]}",
        f'"{CODE}"',
        f"{LINK}{CODE}",
        f"<{LINK}{CODE[:50]}\n{CODE[50:]}&view=1#top>",
        f"example.org/?a=1&ship={CODE}.",
    ],
    ids=lambda pasted: ascii(pasted.replace(CODE, "CODE")[:20]),
)
def test_a_code_is_read_however_it_is_pasted(pasted):
    ship = firecon.ship(pasted)

    assert (ship.name, ship.npv, imported(pasted).name) == (NAME, 20, NAME)


@pytest.mark.parametrize("spelt", [quote, lambda code: code.replace("+", " ")])
def test_a_plus_may_be_encoded_or_decoded_by_a_link(spelt):
    code = share_code("nightfall").text

    assert "+" in code
    assert designs(LINK + spelt(code)) == designs("nightfall")


@pytest.mark.parametrize(
    ("pasted", "said"),
    [
        (CODE[:-20], "it is damaged or cut short"),
        (f"{CODE[:30]}!{CODE[30:]}", "it is damaged or cut short"),
        (LINK + lz_string.pack("[1]"), "it is damaged or cut short"),
        ("https://example.org/builder/", "the link holds no ship"),
    ],
    ids=["short", "letter", "list", "link"],
)
def test_a_bad_code_is_refused(pasted, said):
    assert refusal(imported, pasted).startswith(f"share code: {said}")


def test_unpacking_stops_at_the_limit_without_reading_on():
    endless = lz_string.pack("a" * 5000)[:-3]

    with pytest.raises(lz_string.TooLongError):
        lz_string.unpack(endless, 100)


def test_a_code_over_the_limit_is_neither_read_nor_written(monkeypatch):
    code = lz_string.pack(json.dumps({"notes": "a" * 1000}))
    monkeypatch.setattr(share_codes, "MOST_CHARACTERS", 999)

    assert "over 1,000,000 characters" in refusal(imported, code)
    assert "over 1,000,000 characters" in refusal(share_code, "nightfall")


def test_a_file_comes_before_a_code_of_the_same_name():
    assert firecon.ship(write("N4 heavy cruiser design", BARE_SHIP)).mass == 50


def test_a_fleet_has_no_code():
    assert "a share code holds one ship" in refusal(share_code, "umbra")
