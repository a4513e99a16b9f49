"""Measuring text and breaking it into lines, so that a layout needs no browser."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import matplotlib
from matplotlib.ft2font import FT2Font

# Verdana is as wide as DejaVu Sans, and is on the machines that lack that.
FAMILY = "DejaVu Sans, Verdana, sans-serif"

_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"  # Persian cannot be spelt without them
_NOT_IN_XML = "\ufffe\uffff"
_MEASURING_SIZE = 100
_FIXED_POINT = 65536


def font_file(bold: bool) -> Path:
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return Path(matplotlib.get_data_path(), "fonts", "ttf", name)


def in_our_font(char: str, bold: bool = False) -> bool:
    return bool(_font(bold).get_char_index(ord(char)))


def printable(text: object) -> str:
    r"""Put text on one line, without the characters that steer a renderer or break XML.

    >>> printable("Red\n\x00\u202e  Queen")
    'Red Queen'
    """
    kept = (
        char
        for char in " ".join(str(text).split())
        if char in _JOINERS
        or (unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in _NOT_IN_XML)
    )
    return " ".join("".join(kept).split())


def width_of(text: str, size: float, bold: bool = False) -> float:
    return size * sum(_ems(char, bold) for char in text)


def wrap(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    """Break between words, and within a word only if it is longer than a line.

    >>> wrap("fire control", 10, 40), wrap("mmmmmm", 10, 40)
    (['fire', 'control'], ['mmmm', 'mm'])
    """
    lines: list[str] = []
    for word in printable(text).split():
        if lines and width_of(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines += _pieces(word, size, width, bold)
    return lines


def _pieces(word: str, size: float, width: float, bold: bool) -> list[str]:
    pieces, used = [""], 0.0
    for char in word:
        step = size * _ems(char, bold)
        if step and pieces[-1] and used + step > width + 1e-6:
            pieces.append("")
            used = 0.0
        pieces[-1] += char
        used += step
    return pieces


@lru_cache(maxsize=8192)
def _ems(char: str, bold: bool) -> float:
    if in_our_font(char, bold):
        return _font(bold).load_char(ord(char)).linearHoriAdvance / _FIXED_POINT / _MEASURING_SIZE
    # Some other font will draw it. Ideographs are square, and the rest get room to spare.
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return 0.0
    return 1.0 if unicodedata.east_asian_width(char) == "W" and char.isalpha() else 1.3


@cache
def _font(bold: bool) -> FT2Font:
    font = FT2Font(str(font_file(bold)))
    font.set_size(_MEASURING_SIZE, 72)
    return font
