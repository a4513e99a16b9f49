"""The URI-component variant of lz-string, which can stop unpacking at a limit.

It is LZW over UTF-16 code units. A token is the number of a phrase, or announces a new unit, or
ends the text. Tokens are written lowest bit first, and are just wide enough for the phrases so far.
"""

import string
import struct

ALPHABET = f"{string.ascii_uppercase}{string.ascii_lowercase}{string.digits}+-"

_NARROW, _WIDE, _END = range(3)
_UNIT_BITS = {_NARROW: 8, _WIDE: 16}
_FIRST_PHRASE = 3
_BITS_OF = {ord(letter): f"{number:06b}" for number, letter in enumerate(ALPHABET)}


class TooLongError(ValueError):
    """The text is longer than was allowed."""


def pack(text: str) -> str:
    """
    >>> pack("hello")
    'BYUwNmD2Q'
    """
    encoded = text.encode("utf-16-le", "surrogatepass")
    units = [unit for (unit,) in struct.iter_unpack("<H", encoded)]
    phrases: dict[tuple[int | None, int], int] = {}  # by a shorter phrase and one more unit
    bits, place, last = [], 0, None
    while place < len(units):
        unit, width = units[place], _width(_FIRST_PHRASE + len(phrases), last is not None)
        place += 1
        is_new = (None, unit) not in phrases
        phrase = phrases.setdefault((None, unit), _FIRST_PHRASE + len(phrases))
        if last is not None:
            phrases[last, unit] = _FIRST_PHRASE + len(phrases)
        if is_new:
            size = _NARROW if unit < 256 else _WIDE
            bits += [_bits(size, width), _bits(unit, _UNIT_BITS[size])]
        else:
            while place < len(units) and (phrase, units[place]) in phrases:
                phrase = phrases[phrase, units[place]]
                place += 1
            bits.append(_bits(phrase, width))
        last = phrase
    bits.append(_bits(_END, _width(_FIRST_PHRASE + len(phrases), last is not None)))
    stream = "".join(bits)
    stream += "0" * (6 - len(stream) % 6)
    return "".join(ALPHABET[int(stream[n : n + 6], 2)] for n in range(0, len(stream), 6))


def unpack(code: str, most_units: int) -> str:
    """Raises ValueError if the code is damaged, and TooLongError as soon as it passes the limit.

    >>> unpack("BYUwNmD2Q", 5)
    'hello'
    """
    stream = _Stream(code)
    phrases = [b""] * _FIRST_PHRASE
    text, last = bytearray(), b""
    while (token := stream.read(_width(len(phrases), bool(last)))) != _END:
        if token in _UNIT_BITS:
            phrase = stream.read(_UNIT_BITS[token]).to_bytes(2, "little")
            phrases.append(phrase)
        elif token < len(phrases):
            phrase = phrases[token]
        elif token == len(phrases) and last:
            phrase = last + last[:2]
        else:
            raise ValueError("it names a phrase that it has not defined")
        if last:
            phrases.append(last + phrase[:2])
        text += phrase
        last = phrase
        if len(text) > 2 * most_units:
            raise TooLongError
    return text.decode("utf-16-le", "surrogatepass")


def _width(phrases: int, one_begun: bool) -> int:
    """Each token begins a phrase that the next one finishes, and may itself name."""
    return (phrases + one_begun - 1).bit_length()


def _bits(number: int, width: int) -> str:
    return f"{number:0{width}b}"[::-1]


class _Stream:
    def __init__(self, code: str) -> None:
        if not set(code) <= set(ALPHABET):
            raise ValueError("it has a letter that no code has")
        self._bits = code.translate(_BITS_OF)
        self._place = 0

    def read(self, width: int) -> int:
        bits = self._bits[self._place : self._place + width]
        if len(bits) < width:
            raise ValueError("it stops before its end")
        self._place += width
        return int(bits[::-1], 2)
