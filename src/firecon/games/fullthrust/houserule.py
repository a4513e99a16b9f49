"""The hooks that a Full Thrust house rule may override. Each says how several answers combine."""

from __future__ import annotations

from collections.abc import Sequence, Set
from fractions import Fraction
from typing import TYPE_CHECKING, ClassVar

from firecon.core.rules import Rule

if TYPE_CHECKING:
    from firecon.core.engine.referee import Referee
    from firecon.core.sheets import Mark, Table
    from firecon.games.fullthrust.attack import Attack, MissileBuild
    from firecon.games.fullthrust.battle.controls import SharedControls
    from firecon.games.fullthrust.battle.incoming import Incoming
    from firecon.games.fullthrust.battle.ship import Ship
    from firecon.games.fullthrust.battle.state import Battle
    from firecon.games.fullthrust.battle.system import System
    from firecon.games.fullthrust.design.blueprint import Blueprint, DesignKey, Entry, Offer
    from firecon.games.fullthrust.design.fitting import Fitting, Launcher, Load
    from firecon.games.fullthrust.movement.interface import Movement
    from firecon.games.fullthrust.rulebook import Rulebook
    from firecon.games.fullthrust.tables import Construction, Tables


class HouseRule(Rule):
    """A Full Thrust house rule: give it a `name` and typed options, and override some hooks."""

    design_keys: ClassVar[tuple[DesignKey[object], ...]] = ()
    offers: ClassVar[tuple[Offer, ...]] = ()
    fates: ClassVar[tuple[str, ...]] = ()  # its own ways for a ship to leave play, and be lost
    # Set this if its shifts, `may_target` and `sensors_needed` depend only on designs, and on the
    # target's `working_stages` of these types. Their answers are then kept from battle to battle.
    systems_read: ClassVar[tuple[str, ...] | None] = None
    replaced_hooks = {"lending_range_mu": "shared_controls"}

    # Design.

    def amend_tables(self, tables: Tables) -> Tables:
        """Change prices and tables, or add types of system.

        All apply, and the user's values go over them. Two whose order would matter are refused.
        """
        return tables

    def amend_construction(self, construction: Construction, blueprint: Blueprint) -> Construction:
        """Change the prices or the hull rows of one ship. Several combine as in `amend_tables`."""
        return construction

    def launcher(self, entry: Entry, tables: Tables) -> Launcher | None:
        """What a launcher or rack throws, if not the Fleet Book salvo. One owner."""
        return None

    def load(self, name: str, entry: Entry, tables: Tables) -> Load | None:
        """The load that a name spells, if the rule knows it. One owner."""
        return None

    def standard_load(self, size: str) -> str | None:
        """The name of the load that a launcher of this size fires unless told. One owner."""
        return None

    def missile(self, entry: Entry, tables: Tables) -> MissileBuild | None:
        """The missile that an entry describes, if not the More Thrust one. One owner."""
        return None

    def refit(self, fitting: Fitting, entry: Entry) -> Fitting:
        """Alter a system as it is fitted. Several combine as in `amend_tables`."""
        return fitting

    def built_in_systems(self, blueprint: Blueprint) -> Sequence[Fitting]:
        """Systems that a ship has without listing them. All are fitted."""
        return ()

    def hull_cost_factor(self, blueprint: Blueprint) -> Fraction:
        """Scales the basic hull cost. Multiplied."""
        return Fraction(1)

    def cost_factor(self, fitting: Fitting, fitted: Sequence[Fitting]) -> Fraction:
        """Scales the points of one of a ship's systems. Multiplied."""
        return Fraction(1)

    # Movement.

    def movement(self) -> Movement | None:
        """How ships move, if not by the book's cinematic system. One owner."""
        return None

    # Fire. Answers are kept until one of the ships loses, spends or repairs a system. So they may
    # depend on designs and working systems, but not on position, or on the boxes left.

    def fire_arcs(self, arcs: frozenset[str], weapon: Fitting, ship: Ship) -> Set[str]:
        """The arcs through which a direct-fire weapon fires at ships, given the printed ones.

        An arc is added if any rule adds it, and taken away if any takes it away.
        """
        return arcs

    def amend_attack(self, attack: Attack, weapon: Fitting, shooter: Ship, target: Ship) -> Attack:
        """Change the `dice`, `needs`, `by_screen` or `mode` of a gun's or fighter's attack.

        A fighter's `weapon` is its bay. All apply, and two whose order would matter are refused.
        """
        return attack

    def band_shift_sixths(self, shooter: Ship, fire_control: Fitting | None, target: Ship) -> int:
        """Sixths added to direct-fire range bands; some weapons need no fire control. Summed."""
        return 0

    def explain_band_shift(self, shooter: Ship, fire_control: Fitting | None, target: Ship) -> str:
        """The facts behind that shift, for a player who checks the log. All are shown."""
        return ""

    def may_target(self, weapon: Fitting, shooter: Ship, target: Ship) -> bool:
        """Whether a direct-fire weapon may be fired at a ship. All must allow."""
        return True

    def defence_limit(self, weapon: Fitting, salvos: int) -> int | None:
        """How many weapons of this type one ship may fire at one marker. The least counts.

        `salvos` is how many the marker holds, and is 1 for a fighter group or a single missile.
        """
        return None

    def shared_controls(self) -> SharedControls | None:
        """How a ship may fire under a friend's fire control. One owner."""
        return None

    def sensors_needed(self, target: Ship) -> int:
        """The sensor level that a side needs to see a ship's record sheet. The greatest counts."""
        return 0

    # Damage.

    def threshold_shift(self, ship: Ship) -> int:
        """What to add to the face on which a ship's systems fail a threshold check. Summed."""
        return 0

    def repair_shift(self, ship: Ship) -> int:
        """What to add to each of a ship's damage control rolls. Summed."""
        return 0

    def holds_damage(self, ship: Ship, step: str) -> bool:
        """Whether damage done in this step takes effect only later. One rule is enough.

        Boxes are crossed off at once. Threshold checks, needle hits and destruction wait for
        `settle_damage`, for damage that is not held, or for the end of the turn.
        """
        return False

    def after_damage(self, referee: Referee[Battle], ship: Ship, rows: int) -> None:
        """Damage has taken effect on a ship, and has finished so many `rows` of its hull.

        All are told, for as long as the ship is in play.
        """

    # Markers.

    def seeker_shift_sixths(self, target: Ship) -> int:
        """Sixths added to the distance at which a Fleet Book salvo sees a ship. Summed."""
        return 0

    def signature_shift(self, target: Ship) -> int:
        """Levels by which a ship is easier than a stock one to home on. Summed."""
        return 0

    def jamming_shift(self, ship: Ship) -> int:
        """Levels by which a ship's working countermeasures beat a stock ship's. Summed."""
        return 0

    def ordnance(self) -> Sequence[type[Incoming]]:
        """The kinds of marker that the rule puts on the table, so that saved games open."""
        return ()

    def unseen_missiles(self, battle: Battle) -> Sequence[tuple[Ship, System]]:
        """Those that are crossed off a sheet but yet to appear, for a forecast to allow for."""
        return ()

    # Paper.

    def sheet_mark(self, fitting: Fitting) -> Mark | None:
        """A system's icon on the record sheet, if not the usual one. One owner."""
        return None

    def reference_tables(self, rulebook: Rulebook) -> Sequence[Table]:
        """What players need at hand to play the rule, for the quick reference. All are shown."""
        return ()
