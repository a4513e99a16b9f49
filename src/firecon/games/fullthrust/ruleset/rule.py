"""The house rule that carries a rule set's tables and weapons."""

from dataclasses import replace

from firecon.core.rules.merging import Keys
from firecon.core.rules.own_rules import OwnRules
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import find
from firecon.games.fullthrust.houserule import HouseRule
from firecon.games.fullthrust.ruleset.changes import changed, with_beam_dice
from firecon.games.fullthrust.ruleset.weapons import new_systems
from firecon.games.fullthrust.tables import Tables


class YourRules(OwnRules, HouseRule):
    """A rule set's own table values and weapons."""

    def amend_tables(self, tables: Tables) -> Tables:
        # New weapons may roll the beam dice, and the other changes may be to new weapons.
        with Mistakes() as mistakes:
            with mistakes.noted("tables"):
                tables = with_beam_dice(tables, self.tables)
            written = _apart_from(self.weapons, self.tables)  # in case the weapons are refused
            with mistakes.noted("weapons"):
                systems = {**tables.systems, **new_systems(self.weapons, tables)}
                tables, written = replace(tables, systems=systems), self.tables
            with mistakes.noted("tables"):
                tables = changed(tables, written)
        return tables


def _apart_from(weapons: Keys, written: Keys) -> Keys:
    """The changes to the tables, but for those to some weapons."""
    key = find("systems", written)
    if key is None or not isinstance(systems := written[key], dict):
        return written
    others = {name: keys for name, keys in systems.items() if not find(name, weapons)}
    return {**written, key: others}
