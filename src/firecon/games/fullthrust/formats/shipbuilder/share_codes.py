"""ftShipBuilder's share codes: a ship's JSON, packed to go in a link."""

import json
import re
from urllib.parse import unquote

from firecon.core.validation.errors import InputError, within
from firecon.formats.documents import Document, parse_document
from firecon.games.fullthrust.formats.shipbuilder import lz_string

MOST_CHARACTERS = 1_000_000  # packed, and unpacked
SOURCE = "share code"

_IN_A_LINK = re.compile(r"(?:^|[?&])ship=([^&#]*)")
_LINK = re.compile(r"(?:https?://|[\w./-]*\?|ship=)", re.IGNORECASE)
_BARE = re.compile(r"N\s*4[\w\s+%-]{12}")  # any text that opens with a brace packs to N4
_WRAPPING = "<>\"'`"
_TOO_LONG = f"it holds over {MOST_CHARACTERS:,} characters."
_SHORTEN = "Use a JSON file, or take out its pictures."


def is_share_code(text: str) -> bool:
    """Whether some text is meant as a code, bare or in a link. It may yet be damaged."""
    text = _unwrapped(text)
    return bool(_LINK.match(text) or (_BARE.match(text) and not re.search(r"[=.]\s*\S", text)))


def write_share_code(ship: dict[str, object]) -> str:
    text = json.dumps(ship, ensure_ascii=False, separators=(",", ":"))
    if len(text.encode("utf-16-le", "surrogatepass")) <= 2 * MOST_CHARACTERS:
        code = lz_string.pack(text)
        if len(code) <= MOST_CHARACTERS:
            return code
    raise InputError(_TOO_LONG, remedy=_SHORTEN, source=SOURCE)


def read_share_code(text: str, file_name: str = "") -> Document:
    source = file_name or SOURCE
    with within(source=source):
        if len(text) > MOST_CHARACTERS:
            raise InputError(_TOO_LONG, remedy=_SHORTEN)
        code = re.sub(r"[\t\r\n]", "", _code_in(_unwrapped(text))).strip().rstrip(".")
        # A space may be a + that a link has decoded, or a stray from an email.
        for reading in dict.fromkeys([re.sub(r"\s", "", code), code.replace(" ", "+")]):
            try:
                unpacked = lz_string.unpack(reading, MOST_CHARACTERS)
                return Document(parse_document(unpacked, as_json=True), source, foreign=True)
            except lz_string.TooLongError:
                raise InputError(_TOO_LONG, remedy=_SHORTEN) from None
            except (ValueError, InputError):
                continue
        what = "its share code" if file_name else "it"
        raise InputError(f"{what} is damaged or cut short.", remedy="Copy the whole of it again.")


def _unwrapped(text: str) -> str:
    return text.strip().strip(_WRAPPING).strip()


def _code_in(text: str) -> str:
    if _LINK.match(text):
        found = _IN_A_LINK.search(text)
        if found is None:
            raise InputError(
                "the link holds no ship.", remedy="Use one with ?ship= in it, or a file."
            )
        text = found[1]
    return unquote(re.sub(r"[\r\n]", "", text))
