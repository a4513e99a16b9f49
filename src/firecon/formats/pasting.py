"""Undoing what chat, email and word processors do to a file's text. No line or column moves."""

import re

CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019"
FENCE = re.compile(r"^[ \t]*(?:```|~~~).*", re.MULTILINE)

_DOUBLE, _SINGLE = '"\u201c\u201d\u201e', "'\u2018\u2019"
_ENDS_A_VALUE = r"(?=[^\S\n]*(?:[,.:=#\]}\n]|\Z))"
_PIECE = re.compile(
    rf"""
      \#.* | "{{3}}[\s\S]*?"{{3,5}} | '{{3}}[\s\S]*?'{{3,5}}
    | "(?:[^"\\\n]|\\.)*+"{_ENDS_A_VALUE} | '[^'\n]*+'{_ENDS_A_VALUE}
    | (?P<long>[{_DOUBLE}]{{3}}[\s\S]*?[{_DOUBLE}]{{3}})
    | (?P<double>[{_DOUBLE}](?:[^{_DOUBLE}\\\n]|\\.)*+[{_DOUBLE}]){_ENDS_A_VALUE}
    | (?P<single>[{_SINGLE}][^{_SINGLE}\n]*+[{_SINGLE}]){_ENDS_A_VALUE}
    | [{_DOUBLE}{_SINGLE}].*
    | (?P<space>[\u00a0\u2000-\u200b\u202f\u3000])
    """,
    re.VERBOSE,
)
_STRAIGHT = {"long": '"""', "double": '"', "single": "'"}
_DATA = re.compile(r"=|^[ \t]*[\[{]", re.MULTILINE)


def without_fence(text: str) -> str:
    r"""What a lone Markdown code block holds, unless the words round it might be data too.

    >>> without_fence("My ship:\n```toml\nmass = 50\n```")
    '\n\nmass = 50\n'
    """
    parts = FENCE.split(text, maxsplit=3)
    if len(parts) != 3 or _DATA.search(parts[0]) or _DATA.search(parts[2]):
        return text
    return "\n" * parts[0].count("\n") + parts[1]


def retyped(text: str) -> str:
    """With straight quotes round each piece of text, and plain spaces between them.

    Curly quotes within a piece are left, and so is a piece whose end is in doubt.

    >>> print(retyped('a = [“F”, "FS”, "the “Bold”"]'))
    a = ["F", "FS", "the “Bold”"]
    """
    return _PIECE.sub(_retyped, text)


def _retyped(piece: re.Match[str]) -> str:
    if piece.lastgroup is None:
        return piece[0]
    if piece.lastgroup == "space":
        return " "
    quote = _STRAIGHT[piece.lastgroup]
    return quote + piece[0][len(quote) : -len(quote)] + quote
