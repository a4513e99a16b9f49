"""Changing one thing about a unit, for the lab to measure."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from pydantic import Field

from firecon.core.validation.forms import Form, Name, Whole, validate
from firecon.core.validation.names import find
from firecon.games.interface.alterations import Addition, Alterations, KeyValues
from firecon.games.ogre.design.blueprint import NavalBlueprint
from firecon.games.ogre.rulebook import NavalRulebook
from firecon.games.ogre.shipyard.armament import magazine_key
from firecon.games.ogre.shipyard.outline import outline

_USUALLY_VARIED = ("hull", "defence", "move", "size", "attack", "range")


class _AddedWeapon(Form):
    type: Name
    count: Annotated[Whole, Field(ge=1)] = 1


class UnitAlterations(Alterations[NavalBlueprint, NavalRulebook]):
    size_key = "size"
    opposition = ("squadron",)
    tested_points = 250

    def added(
        self, design: NavalBlueprint, entry: Mapping[str, object], rulebook: NavalRulebook
    ) -> NavalBlueprint:
        weapon = validate(_AddedWeapon, entry)
        fitted = outline(design, rulebook.tables).weapons  # or its stock's
        count = fitted.get(find(weapon.type, fitted) or "", 0) + weapon.count
        return self.changed(design, ["weapons", weapon.type], count)

    def figures(self, design: NavalBlueprint, rulebook: NavalRulebook) -> KeyValues:
        whole = outline(design, rulebook.tables)
        yield from ((name, value) for name in _USUALLY_VARIED if (value := getattr(whole, name)))
        yield from ((f"weapons.{name}", count) for name, count in whole.weapons.items())
        yield from ((f"magazine.{name}", count) for name, count in whole.magazine.items())

    def unused_figures(self, rulebook: NavalRulebook) -> KeyValues:
        """A launcher that is added needs its rounds."""
        for name, launcher in rulebook.tables.launchers.items():
            if key := magazine_key(name, launcher.fires, launcher.feed):
                yield f"magazine.{key}", 0

    def additions(self, rulebook: NavalRulebook) -> Iterator[Addition]:
        for name in (*rulebook.tables.weapons, *rulebook.tables.launchers):
            yield Addition(label=name.replace("_", " "), entry={"type": name})
