"""What a Full Thrust ship may be built with."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from firecon.core.validation.errors import InputError
from firecon.core.validation.forms import validate_value
from firecon.formats import design_keys
from firecon.formats.design_keys import (
    Choice,
    KeySetting,
    MountOffer,
    Parts,
    SystemOffer,
    setting,
    settings_of,
)
from firecon.games.fullthrust.arcs import ARC_NAMES, arc_names
from firecon.games.fullthrust.design import keys
from firecon.games.fullthrust.design.blueprint import (
    SHIP,
    Blueprint,
    DesignKey,
    Entry,
    Offer,
    hull_boxes,
)
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.mounts import forward_arcs
from firecon.games.fullthrust.tables import CLASSLESS, Model, SystemType

_TITLES = dict.fromkeys(("name", "class", "mass"), "") | {
    "hull": "hull boxes",
    "armour": "armour boxes",
    **dict.fromkeys(("thrust", "sensors", "advanced_drive"), ""),
    "ftl": "FTL drive",
    **dict.fromkeys(("civilian", "notes"), ""),
}
_NEW_SHIP: dict[str, object] = {
    "name": "New ship",
    "mass": 40,
    "hull": 12,
    "thrust": 4,
    "systems": [{"type": "fire-control"}],
}
_USUAL_ARCS, _USUAL_CLASS, _USUAL_SALVOS = 3, 2, 2
_LISTS = {design_keys.ARCS: keys.ARCS.kind, design_keys.NAMES: keys.Names}
_GROUPS = ("Weapons", "Missiles and fighters", "Defences", "Equipment")


def space_parts(rulebook: Rulebook) -> Parts:
    own = settings_of(Blueprint, _TITLES)
    own["armour"] = replace(own["armour"], listed_as="armour layer")
    sensors = own["sensors"]
    own["sensors"] = replace(sensors, choices=design_keys.levels(keys.LEVEL_NAMES, sensors.least))
    systems = [_system(name, kind, rulebook) for name, kind in rulebook.tables.systems.items()]
    return Parts(
        settings=[*own.values(), *_settings(SHIP, (), rulebook)],
        start=_NEW_SHIP,
        systems=sorted(systems, key=lambda system: _GROUPS.index(system.group)),
        arcs=list(ARC_NAMES),
    )


def spelt_out(setting: KeySetting, table: Mapping[str, object]) -> object:
    """A hull's grade as boxes, and a list that was written as text as a list."""
    value, mass = table[setting.key], table.get("mass")
    if setting.key == "hull" and isinstance(mass, int):
        return hull_boxes(value, mass)
    if setting.type in _LISTS:
        with suppress(InputError):
            return validate_value(_LISTS[setting.type], value)
    return value


def _system(name: str, kind: SystemType, rulebook: Rulebook) -> SystemOffer:
    settings = _settings(name, kind.keys, rulebook)
    mounts = {rank: _mount(model) for rank, model in kind.models.items() if keys.ARCS in kind.keys}
    ranks = [rank for rank in kind.models if rank != CLASSLESS]
    rank = _USUAL_CLASS if _USUAL_CLASS in ranks else min(ranks, default=CLASSLESS)
    start: dict[str, object] = {"type": name}
    if keys.CLASS in kind.keys and ranks:
        start[keys.CLASS.name] = rank
        offered = [Choice(each, str(each)) for each in ranks]
        settings = [
            replace(each, choices=offered, default=None) if each.key == keys.CLASS.name else each
            for each in settings
        ]
    if rank in mounts and len(mounts[rank].usual) < len(ARC_NAMES):
        start[keys.ARCS.name] = mounts[rank].usual
    if keys.SALVOS in kind.keys:
        start[keys.SALVOS.name] = _USUAL_SALVOS
    return SystemOffer(
        type=name,
        title=f"salvo {kind.title}" if kind.built_as in ("launcher", "rack") else kind.title,
        group=_group(kind),
        settings=[settings_of(Entry, {"count": "number"})["count"], *settings],
        start=start,
        mounts=mounts,
    )


def _group(kind: SystemType) -> str:
    weapons, ordnance, defences, equipment = _GROUPS
    if any(model.attack for model in kind.models.values()):
        return weapons
    if kind.built_as in ("launcher", "rack", "magazine", "missile", "bay"):
        return ordnance
    defends = kind.built_as == "screen" or any(model.defence for model in kind.models.values())
    return defences if defends else equipment


def _mount(model: Model) -> MountOffer:
    counts = sorted(model.mass_by_arcs)
    usual = _USUAL_ARCS if _USUAL_ARCS in counts else counts[0]
    return MountOffer(counts=counts, usual=arc_names(forward_arcs(usual)))


def _settings(on: str, own: tuple[DesignKey[object], ...], rulebook: Rulebook) -> list[KeySetting]:
    """As the shipyard reads them: of two keys with one name, the first counts."""
    owned = {key.name: (key, "") for key in own}
    for rule in (*rulebook.rules, *rulebook.dormant):
        for key in rule.design_keys:
            if on in key.on:
                owned.setdefault(key.name, (key, rule.name))
    return [_setting(key, rule, rulebook) for key, rule in owned.values()]


def _setting(key: DesignKey[object], rule: str, rulebook: Rulebook) -> KeySetting:
    plain = setting(key.name, key.kind, key.default, key.title)
    offers = [offer for offer in _offers(rule, rulebook) if offer.key is key]
    names = [name for offer in offers for name in offer.values]
    named = (
        design_keys.levels(names, plain.least)
        if plain.type == design_keys.WHOLE
        else design_keys.choices(names)
    )
    return replace(
        plain,
        type=design_keys.ARCS if key is keys.ARCS else plain.type,
        choices=named or plain.choices,
        others=any(offer.others for offer in offers),
        rule=rule,
        instead_of=key.instead_of,
    )


def _offers(owner: str, rulebook: Rulebook) -> list[Offer]:
    """A rule that is off offers values for its own keys only."""
    tables = rulebook.tables
    loads = [load.name for load in tables.loads]
    rules = [*rulebook.rules, *(rule for rule in rulebook.dormant if rule.name == owner)]
    return [
        Offer(keys.LOAD, loads),
        Offer(keys.LOADS, loads),
        Offer(keys.WARHEAD, list(tables.missiles.warheads)),
        *(offer for rule in rules for offer in rule.offers),
    ]
