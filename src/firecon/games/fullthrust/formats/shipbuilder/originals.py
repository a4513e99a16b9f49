"""Giving an exported ship back the ids, layout and other keys that it was imported with."""

from collections import Counter
from collections.abc import Callable

from firecon.core.validation.forms import OpenForm, validate
from firecon.core.validation.names import find, fold
from firecon.games.fullthrust.formats.shipbuilder import schema
from firecon.games.fullthrust.formats.shipbuilder.extras import KEY, Keys
from firecon.games.fullthrust.formats.shipbuilder.reading import SECTIONS, TYPES, entry_for

_REWRITTEN = ("glyph", KEY)
_FINER = ("capacity", "ratio", "leftArc")  # such as a count of passengers, or a missile's arcs


def inherit_items(items: list[Keys], original: Keys) -> None:
    """Each item takes over from one that is the same, or failing that from one of its name."""
    elders = [item for section in SECTIONS for item in listed_in(original, section)]
    heirs = _pair(items, elders, _meaning)
    for item, elder in heirs:
        finer = {key: elder[key] for key in _FINER if elder.get(key)}
        item |= _own(elder) | (finer if _meaning(item | finer) == _meaning(item) else {})
    unpaired = [item for item in items if all(item is not heir for heir, _ in heirs)]
    for item, elder in _pair(unpaired, elders, _name):
        item |= _own(elder)


def inherit_groups(groups: list[Keys], original: Keys) -> None:
    """Each takes over from the group that was in its hangar, or failing that from any."""
    elders = listed_in(original, "fighters")
    heirs = _pair(groups, elders, lambda group: repr(group.get("hangar")))
    unpaired = [group for group in groups if all(group is not heir for heir, _ in heirs)]
    for group, elder in [*heirs, *zip(unpaired, elders, strict=False)]:
        group |= {"id": elder.get("id"), **unread(elder, schema.BuilderFighters)}


def give_ids(items: list[Keys]) -> None:
    """An inherited id stays, if it is usable."""
    taken: set[str] = set()
    for item in items:
        id_ = item.pop("id", None)
        if isinstance(id_, str) and id_ and id_ == id_.strip() and id_ not in taken:
            item["id"] = id_
            taken.add(id_)
    numbers: Counter[str] = Counter()
    for item in items:
        while "id" not in item:
            numbers[item["name"]] += 1
            if (id_ := f"{item['name']}{numbers[item['name']]}") not in taken:
                item["id"] = id_


def listed_in(original: Keys, key: str) -> list[Keys]:
    return list(original.get(find(key, original) or "") or [])


def unread(keys: Keys, form: type[OpenForm]) -> Keys:
    """Those keys that mean nothing to the design, such as where an icon is drawn."""
    read = [*form.key_names(), *_REWRITTEN]
    return {key: value for key, value in keys.items() if not find(key, read)}


def _own(elder: Keys) -> Keys:
    return {"id": elder.get("id"), **unread(elder, schema.BuilderItem)}


def _pair(
    items: list[Keys], elders: list[Keys], sign: Callable[[Keys], str]
) -> list[tuple[Keys, Keys]]:
    """Takes those that it pairs out of `elders`."""
    signs = [sign(elder) for elder in elders]
    pairs = []
    for item in items:
        if (wanted := sign(item)) in signs:
            place = signs.index(wanted)
            del signs[place]
            pairs.append((item, elders.pop(place)))
    return pairs


def _name(item: Keys) -> str:
    return fold(item[find("name", item) or ""])


def _meaning(item: Keys) -> str:
    read = validate(schema.BuilderItem, item)
    if not find(read.name, TYPES):
        return f"{_name(item)} {read.thrust} {read.advanced}"
    return repr(entry_for(read) | {"magazine": None})
