"""The hooks that a naval house rule may override. Each says how several answers combine."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar

from firecon.core.rules import Rule

if TYPE_CHECKING:
    from firecon.core.sheets import Table
    from firecon.games.ogre.battle.observer import NavalObserver
    from firecon.games.ogre.battle.state import NavalBattle
    from firecon.games.ogre.battle.unit import Unit
    from firecon.games.ogre.rulebook import NavalRulebook
    from firecon.games.ogre.tables import NavalTables


class NavalRule(Rule):
    """An Ogre naval house rule. A step that it adds is played in each side's part of the turn."""

    # The hooks that its observer asks of all the rules. If one that is on overrides any of them,
    # the observer runs even while this rule is off.
    asks: ClassVar[tuple[Callable[..., object], ...]] = ()

    def amend_tables(self, tables: NavalTables) -> NavalTables:
        """Change the game's figures.

        All apply, and the user's values go over them. Two whose order would matter are refused.
        """
        return tables

    def move_shift(self, battle: NavalBattle, unit: Unit) -> int:
        """Inches added to a unit's move in the phase that it is about to make. Summed."""
        return 0

    def observer(self, rules: Sequence[NavalRule]) -> NavalObserver | None:
        """What follows the units' moves and shots for the rule, given all that are on. All run."""
        return None

    def seen_within(self, unit: Unit) -> float | None:
        """How near an enemy must be to see a unit, if it can hide. The least counts.

        It is asked at the start, and whenever the unit goes under water or comes up.
        """
        return None

    def reference_tables(self, rulebook: NavalRulebook) -> Sequence[Table]:
        """What players need at hand to play the rule, for the quick reference. All are shown."""
        return ()
