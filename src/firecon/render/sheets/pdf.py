"""Binding SVG pages into a PDF, with Typst."""

import json
from collections.abc import Iterable, Sequence
from functools import cache

import typst
from matplotlib.ft2font import FT2Font

from firecon.render.sheets.lettering import font_file, in_our_font

# Users' text reaches Typst only as data, so none of it is ever read as markup.
_BINDER = b"""
#set document(title: sys.inputs.title, date: none)
#set page(width: auto, height: auto, margin: 0pt)
#for sheet in json(bytes(sys.inputs.pages)) { page(image(bytes(sheet), format: "svg")) }
"""
_PLACEHOLDERS = "Last Resort"  # a font with a box for every character
_STAND_IN = "\N{WHITE SQUARE}"
_MOST_NAMED = 8


def bind(pages: Sequence[str], title: str) -> tuple[bytes, list[str]]:
    """The PDF, and a notice of any characters that no font here can draw."""
    used = sorted(set("".join(pages)))
    foreign = [char for char in used if not (in_our_font(char) and in_our_font(char, bold=True))]
    # The machine's own fonts are left out when they can be, so that all print the same pack.
    fonts = _fonts(system=bool(foreign))
    missing = _not_in(fonts, foreign)
    # Left in, one such character would put its whole line into the font of placeholders.
    stand_ins = dict.fromkeys(map(ord, missing), _STAND_IN)
    inputs = {"title": title, "pages": json.dumps([page.translate(stand_ins) for page in pages])}
    content = typst.compile(_BINDER, font_paths=fonts, sys_inputs=inputs, pdf_tags=False)
    assert isinstance(content, bytes)
    return content, [_notice(missing)] if missing else []


@cache
def _fonts(system: bool) -> typst.Fonts:
    return typst.Fonts(system, False, [font_file(bold=False).parent])


def _not_in(fonts: typst.Fonts, chars: Iterable[str]) -> list[str]:
    missing = list(chars)
    real = (font.path for font in fonts.fonts() if not font.family.startswith(_PLACEHOLDERS))
    for path in dict.fromkeys(filter(None, real)):
        if not missing:
            break
        try:
            font = FT2Font(path)
        except (OSError, RuntimeError):  # a format that FreeType cannot open
            continue
        missing = [char for char in missing if not font.get_char_index(ord(char))]
    return missing


def _notice(missing: Sequence[str]) -> str:
    named = ", ".join(f"U+{ord(char):04X}" for char in missing[:_MOST_NAMED])
    more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
    return (
        f"no font on this machine has {named}{more}, so the PDF shows a box for each. "
        "Install a font for that script, such as one of the Noto family, and print again."
    )
