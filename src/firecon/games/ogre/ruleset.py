"""The house rule that carries a rule set's corrections to the naval tables."""

from collections.abc import Mapping

from firecon.core.rules.merging import merged
from firecon.core.rules.own_rules import OwnRules
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import find, fold, match
from firecon.games.ogre.design.blueprint import NavalBlueprint
from firecon.games.ogre.design.design import PARTS, ROUNDS
from firecon.games.ogre.houserule import NavalRule
from firecon.games.ogre.shipyard.armament import OWN_GUN, arm
from firecon.games.ogre.shipyard.outline import outline
from firecon.games.ogre.tables import NavalTables

_NAMED = {"weapons": "weapon", "launchers": "launcher", "units": "stock unit"}


class YourNavalRules(OwnRules, NavalRule):
    """A rule set's own table values and weapons."""

    def amend_tables(self, tables: NavalTables) -> NavalTables:
        with Mistakes() as mistakes:
            with mistakes.noted():
                tables = self._with_weapons(tables) if self.weapons else tables
            with within("tables"):
                written = _without_new_names(tables, merged({}, self.tables), mistakes)
                tables = tables.changed(written)
                _refuse_inconsistent(tables)
        return tables

    def _with_weapons(self, tables: NavalTables) -> NavalTables:
        with within("weapons"):
            _refuse_taken_names(tables, merged({}, self.weapons))
        tables = tables.changed({"weapons": self.weapons})
        _refuse_inconsistent(tables)
        return tables

    def counts_once(self) -> bool:
        """A naval weapon is only figures, like the rest."""
        return bool(self.tables or self.weapons)


def _refuse_taken_names(tables: NavalTables, written: Mapping[str, object]) -> None:
    for name in written:
        if not fold(name):
            raise InputError("a weapon has no name.", remedy="Give it one, as in [weapons.mortar].")
        if find(name, [*tables.launchers, *tables.units, *PARTS, OWN_GUN]):
            remedy = "Give the weapon another. To correct a launcher or a unit, use [tables]."
            raise InputError("this name is taken.", name, remedy=remedy)


def _without_new_names(
    tables: NavalTables, written: dict[str, object], mistakes: Mistakes
) -> dict[str, object]:
    """A misspelt name would otherwise make a new entry, and leave the old one as it was."""
    for table, what in _NAMED.items():
        key, known = find(table, written) or "", getattr(tables, table)
        if isinstance(given := written.get(key), Mapping):
            for name in given:
                with mistakes.noted("tables", table):
                    match(name, known, what)
            written = written | {key: {name: given[name] for name in given if find(name, known)}}
    return written


def _refuse_inconsistent(tables: NavalTables) -> None:
    for name, launcher in tables.launchers.items():
        with within("launchers", name, "fires"):
            fires = match(launcher.fires, tables.weapons, "weapon")
            if tables.weapons[fires].kind not in ROUNDS:
                kinds = ", ".join(ROUNDS)
                raise InputError(
                    f"{fires} is not a round.", remedy=f"Use a weapon of kind {kinds}."
                )
    for name in tables.units:
        with within("units", name):
            arm(outline(NavalBlueprint(stock=name), tables), tables)
