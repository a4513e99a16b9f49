"""What a naval unit may be built with."""

from dataclasses import replace
from functools import cache

from firecon.formats.design_keys import Choice, Parts, choices, settings_of
from firecon.formats.documents import read_document
from firecon.formats.lookup import SHIP, built_ins
from firecon.games.ogre.design import design as names
from firecon.games.ogre.design.blueprint import DRAFTS, GAME, NavalBlueprint
from firecon.games.ogre.shipyard.armament import magazine_key, title
from firecon.games.ogre.shipyard.outline import ONLY_FOR
from firecon.games.ogre.tables import NavalTables

_TITLES = dict.fromkeys(("name", "class"), "") | {
    "stock": "stock unit",
    **dict.fromkeys(("mode", "size", "draft"), ""),
    "move": "move (inches)",
    "second_move": "",
    "hull": "hull, or treads",
    **dict.fromkeys(("defence", "squads", "attack"), ""),
    "range": "range (inches)",
    "at_submerged": "share at submerged",
    "points": "points, if fixed",
    **dict.fromkeys(("weapons", "magazine", "notes"), ""),
}
_MODE_TITLES = {
    names.RIV: "riverine",
    names.SEA: "seagoing",
    names.SUB: "submarine",
    names.GEV: "GEV",
}
_NEW_ROUNDS = 6
_NEW_UNIT: dict[str, object] = {
    "game": GAME,
    "name": "New unit",
    "mode": names.SEA,
    "size": 12,
    "draft": "shallow",
    "move": 6,
    "hull": 20,
}


@cache
def _built_in_titles() -> dict[str, str]:
    return {name: read_document(path)["name"] for name, path in built_ins(SHIP).items()}


def naval_parts(tables: NavalTables) -> Parts:
    rounds = {
        name: key
        for name, launcher in tables.launchers.items()
        if (key := magazine_key(name, launcher.fires, launcher.feed))
    }
    titles = _built_in_titles()
    offered = {
        "stock": [Choice(name, titles.get(name, title(name))) for name in tables.units],
        "mode": [Choice(mode, _MODE_TITLES.get(mode, title(mode))) for mode in names.MODES],
        "draft": choices(DRAFTS),
        "weapons": [
            *(Choice(name, title(name), "Weapons") for name in tables.weapons),
            *(Choice(name, title(name), "Launchers") for name in tables.launchers),
        ],
        "magazine": [Choice(name, title(name)) for name in dict.fromkeys(rounds.values())],
    }
    modes = ONLY_FOR | {"magazine": ONLY_FOR["weapons"]}
    return Parts(
        settings=[
            replace(each, choices=offered.get(key, []), modes=list(modes.get(key, ())))
            for key, each in settings_of(NavalBlueprint, _TITLES).items()
        ],
        start=_NEW_UNIT,
        stock={name: unit.given() for name, unit in tables.units.items()},
        rounds=rounds,
        new_rounds=_NEW_ROUNDS,
    )
