"""The shape of a rule set's numbers. `fleet_book` fills it in; house rules may amend it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Final

from firecon.core.scoring import Die
from firecon.games.fullthrust.attack import Attack, DamageMode, Defence, MissileBuild, Warhead
from firecon.games.fullthrust.design.blueprint import DesignKey
from firecon.games.fullthrust.design.fitting import Launcher, Load

CLASSLESS = 0
CRIPPLING_ROWS: Final = 2
MOST_ROWS: Final = 10


@dataclass(frozen=True, kw_only=True)
class Model:
    """One class of a system, as it can be bought."""

    mass_by_arcs: Mapping[int, int]
    points_by_arcs: Mapping[int, int] = field(default_factory=dict)  # in place of points per mass
    adjacent_arcs: bool = True
    attack: Attack | None = None
    defence: Defence | None = None


@dataclass(frozen=True, kw_only=True)
class SystemType:
    """One line of the price list (FT-BUILD-3).

    `built_as` is "model" for a system bought whole from `models`. The rest work out their own
    mass: "screen", "hold", "bay", "launcher", "rack", "magazine", "missile" and "drone".
    """

    title: str
    built_as: str = "model"
    role: str = ""
    points_per_mass: int
    models: Mapping[int, Model] = field(default_factory=dict)  # by class
    keys: tuple[DesignKey[object], ...] = ()
    one_shot: bool = False
    # If given, there are classes above the last of `models`. Each adds this much to its mass.
    mass_per_further_class: int | None = None


@dataclass(frozen=True, kw_only=True)
class Construction:
    points_per_box: int
    least_hull: Fraction
    drive_per_thrust: Fraction
    drive_points_per_mass: int
    advanced_drive_points_per_mass: int
    ftl_share: Fraction
    ftl_points_per_mass: int
    screen_share: Fraction  # for each generator
    screen_least_mass: int
    sensors: Mapping[int, tuple[str, int, int]]  # title, mass and points, by level
    rack_share: Fraction  # of a launcher's mass, for the rack without its load
    fighter_points: int
    fighter_cpv: int
    bay_cpv: int
    decoy_points: int
    mass_per_crew: int
    civilian_mass_per_crew: int
    hull_rows: int


@dataclass(frozen=True, kw_only=True)
class Fighters:
    group: int
    move_mu: float
    second_move_mu: float
    contact_mu: float
    endurance: int
    attack: Attack  # of one fighter
    dogfight: Die
    spent_dogfight: Die  # with no endurance left
    escort: Defence
    escort_lost_on: int
    ace_needle: Die  # hull damage, in place of his part in his group's attack
    ace_wrecks_on: int
    carrier_share: Fraction  # of a ship's mass, in bays, that makes it a carrier
    carrier_launches: int
    launches: int
    landings: int
    rearm_turns: tuple[int, ...]  # by face; 0 is never


@dataclass(frozen=True, kw_only=True)
class Missiles:
    standard: MissileBuild
    warheads: Mapping[str, Warhead]  # the first is the standard one
    radius_mu: float

    def armed_with(self, warhead: str) -> MissileBuild:
        usual = warhead == next(iter(self.warheads))
        title = self.standard.title if usual else f"{self.standard.title} ({warhead})"
        return replace(self.standard, title=title, warheads=(self.warheads[warhead],))


@dataclass(frozen=True, kw_only=True)
class Sensors:
    passive_mu: float
    active_mu: float
    scan_bonus: Mapping[int, int]  # for each level that rolls
    escort_mass: int  # at most
    cruiser_mass: int


@dataclass(frozen=True, kw_only=True)
class Jumps:
    radius_mu: float
    leaves_on: int
    explodes_on: int
    exit_damage: Warhead
    entry_damage: Warhead
    entry_multiplier_on: int  # this face is multiplied by another die
    blast: Warhead
    scatter_mu: Die


@dataclass(frozen=True, kw_only=True)
class Tables:
    systems: Mapping[str, SystemType]
    construction: Construction
    beam_dice: tuple[Die, ...]  # by screen level
    most_screens: int
    threshold_needs: tuple[int, ...]  # by hull row
    repair_needs: tuple[int, ...]  # by number of parties
    launcher: Launcher
    loads: tuple[Load, ...]  # the first is the standard one
    lock_on: Die
    salvo_radius_mu: float
    cover_range_mu: float
    mishap_mode: DamageMode
    fighters: Fighters
    missiles: Missiles
    sensors: Sensors
    jumps: Jumps
