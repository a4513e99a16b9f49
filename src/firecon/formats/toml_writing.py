"""Writing any of our documents as TOML, laid out as a person would write it."""

import json
from collections.abc import Mapping
from typing import Any, TypeGuard

import tomlkit
from tomlkit.items import Key, SingleKey, Table

from firecon.core.validation.errors import InputError
from firecon.core.validation.names import find
from firecon.formats.documents import VERSION

_WIDEST = 80  # of a value that stays on its key's line
_DEEPEST = 20


def toml_text(data: Mapping[str, object]) -> str:
    """It gains a `version` if it has none. Values that are None are left out.

    >>> print(toml_text({"name": "Gnat", "class": None, "systems": [{"type": "pds"}]}), end="")
    version = 1
    name = "Gnat"
    systems = [
      { type = "pds" },
    ]
    """
    keys = without_none(data)
    document = tomlkit.document()
    _fill(document, keys if find("version", keys) else {"version": VERSION, **keys})
    return tomlkit.dumps(document)


def without_none(value: Any, depth: int = _DEEPEST) -> Any:
    if not depth:
        raise InputError("its tables and lists are nested too deeply.", remedy="Take some out.")
    if isinstance(value, Mapping):
        return {str(k): without_none(v, depth - 1) for k, v in value.items() if v is not None}
    if isinstance(value, list | tuple):
        return [without_none(each, depth - 1) for each in value if each is not None]
    return value


def _fill(table: tomlkit.TOMLDocument | Table, keys: Mapping[str, object]) -> None:
    """Sections go last, for a key written below one would fall into it."""
    sections = {key: value for key, value in keys.items() if _is_section(value)}
    for key, value in keys.items():
        if key not in sections:
            table.add(_key(key), tomlkit.value(_on_lines(value)))
    for key, value in sections.items():
        if isinstance(value, dict):
            table.add(_key(key), _section(value))
        elif _are_tables(value):
            sections_alike = tomlkit.aot()
            for each in value:
                sections_alike.append(_section(each, heading=True))
            table.add(_key(key), sections_alike)


def _section(keys: Mapping[str, object], heading: bool = False) -> Table:
    needs_heading = heading or not all(map(_is_section, keys.values())) or not keys
    table = tomlkit.table(is_super_table=not needs_heading)
    _fill(table, keys)
    return table


def _is_section(value: object) -> bool:
    if isinstance(value, dict):
        nested = any(isinstance(each, dict) or _are_tables(each) for each in value.values())
        return nested or len(_inline(value)) > _WIDEST
    return _are_tables(value) and any(map(_holds_a_design, value))


def _holds_a_design(keys: Mapping[str, object]) -> bool:
    """Or a side's list of them: anything too big for one line of a list."""
    return any(
        _are_tables(each) or (isinstance(each, dict) and _is_section(each))
        for each in keys.values()
    )


def _are_tables(value: object) -> TypeGuard[list[dict[str, object]]]:
    return isinstance(value, list) and bool(value) and all(isinstance(v, dict) for v in value)


def _on_lines(value: object) -> str:
    if isinstance(value, list) and (_are_tables(value) or len(_inline(value)) > _WIDEST):
        return "[\n" + "".join(f"  {_inline(each)},\n" for each in value) + "]"
    return _inline(value)


def _inline(value: object) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(
            f"{_key(key).as_string()} = {_inline(each)}" for key, each in value.items()
        )
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, str):
        return _quoted(value)
    return tomlkit.item(value).as_string()


def _key(name: str) -> Key:
    return (
        tomlkit.key(name)
        if name.isascii() and name.isprintable()
        else SingleKey(name, original=_quoted(name))
    )


def _quoted(text: str) -> str:
    """tomlkit's own escapes are TOML 1.1, which Python cannot yet read. JSON's are TOML 1.0."""
    if '"' in text and "'" not in text and text.isprintable():
        return f"'{text}'"
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
