"""The shape and limits of the game's figures, whose values are in tables.toml."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from firecon.core.rules.merging import flattened, merged
from firecon.core.validation.errors import BadValueError
from firecon.core.validation.forms import ByName, Flag, Form, Name, Number, Whole, one_of, validate
from firecon.games.ogre.combat_table import COLUMN_NAMES, RESULT_NAMES
from firecon.games.ogre.design import design as kinds
from firecon.games.ogre.design.blueprint import Figures, Inches, Points, Share, Strength

_Face = Annotated[Whole, Field(ge=0, le=7)]  # 0 and 7 are for never and always
_TwoDice = Annotated[Whole, Field(ge=2, le=13)]
_Near = Annotated[Number, Field(ge=0.1, le=12)]
_Bonus = Annotated[Whole, Field(ge=0, le=24)]
_Space = Annotated[Number, Field(ge=0, le=100)]
_Factor = Annotated[Number, Field(ge=0.01, le=100)]
_Surcharge = Annotated[Number, Field(ge=0, le=1000)]
_Column = Annotated[
    list[Annotated[str, one_of(RESULT_NAMES, "result")]], Field(min_length=6, max_length=6)
]
_Rings = Annotated[list[Annotated[str, one_of(COLUMN_NAMES, "odds")]], Field(max_length=12)]

_SMALLEST_OGRE = 5  # the size that dice_by_size starts from

# The keys that no rule reads, by kind of weapon.
_IDLE = {
    kinds.DEPTH_CHARGE: ("attack", "range", "at_gev", "intercepts_on"),
    kinds.CRUISE_MISSILE: ("attack", "range", "at_gev", "intercepts_on", "at_submerged"),
    kinds.ANTIPERSONNEL: ("at_gev", "at_submerged"),
    kinds.LASER: ("defence", "space"),
    kinds.TOWER_LASER: ("defence", "space"),
}


class Combat(Form):
    one_to_two: _Column = Field(alias="1-2")
    one_to_one: _Column = Field(alias="1-1")
    two_to_one: _Column = Field(alias="2-1")
    three_to_one: _Column = Field(alias="3-1")
    four_to_one: _Column = Field(alias="4-1")


class Distances(Form):
    same_hex: _Near
    charge_reach: _Near
    shallow_draft: _Near
    deep_draft: _Near
    lane_width: _Near
    swamp_step: _Near
    road_bonus: _Bonus
    water_bonus: _Bonus
    surface_penalty: _Bonus


class TerrainRolls(Form):
    mired_up_to: _Face
    recovers_on: _Face
    stuck_up_to: _Face
    stream_size: Strength
    icebreaker_size: Strength
    stream_bridge_defence: Strength
    river_bridge_defence: Strength


class Ramming(Form):
    destroys_on: _Face
    vehicles_a_turn: Annotated[Whole, Field(ge=1, le=6)]
    treads: Strength
    heavy_tank_treads: Strength
    ogre_treads: Strength
    smaller_ogre_treads: Strength
    dice_by_size: Annotated[list[Strength], Field(min_length=1, max_length=20)]
    inches_a_squad: _Near

    def dice_of(self, size: int) -> int:
        """OG-RAM-2: the dice of treads that an Ogre takes off another."""
        return self.dice_by_size[max(0, min(len(self.dice_by_size) - 1, size - _SMALLEST_OGRE))]


class Lasers(Form):
    stops_missile_on: _TwoDice
    out_of_action_at: Strength


class Cruise(Form):
    weak_vehicle_needs: _TwoDice
    strong_vehicle_needs: _TwoDice
    squad_needs: _TwoDice
    easier_after: Annotated[list[Inches], Field(max_length=10)]
    explodes_on: _Face
    keep_clear: Inches
    swamp_rings: _Bonus
    underwater_rings: _Bonus
    boxes_a_roll: Annotated[Whole, Field(ge=1, le=100)]


class Blast(Form):
    gev: _Rings
    defence_1: _Rings
    defence_2: _Rings
    defence_3: _Rings
    squad: _Rings
    ogre_weapon: _Rings


class Prices(Form):
    gev_mobility: _Factor
    heavy_tank_mobility: _Factor
    one_shot_divisor: _Factor
    hull_box: _Factor
    long_range: Annotated[Inches, Field(ge=1)]
    submarine_percent: Annotated[Whole, Field(ge=1, le=1000)]
    depth_charge_range: Inches
    at_submerged_percent: _Surcharge
    ogre_move_percent: _Surcharge
    ogre_missile_extra: _Surcharge
    ramming_die: _Surcharge


class WeaponFigures(Form):
    kind: Annotated[str, one_of(kinds.WEAPON_KINDS, "kind")] = kinds.GUN
    attack: Strength = 0
    range: Inches = 0
    defence: Strength = 0
    at_submerged: Share = 0  # of its attack
    at_gev: Share = 1
    intercepts_on: Annotated[Whole, Field(ge=0, le=13)] = 0  # 0 if it cannot try
    space: _Space = 1
    points: Points | None = None  # in place of the formula's
    ogre_only: Flag = False

    def idle_keys(self) -> tuple[str, ...]:
        return _IDLE.get(self.kind, ())

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        idle = self.idle_keys()
        for key in idle:
            if getattr(self, key) != WeaponFigures.model_fields[key].default:
                raise BadValueError(
                    f"{key} has no effect on kind {self.kind}.", remedy="Take it out."
                )
        for key in ("attack", "range"):
            if key not in idle and not getattr(self, key):
                raise BadValueError(
                    f"it has no {key}.", remedy=f"Give it one above 0, as in {key} = 4."
                )
        if "defence" not in (*idle, *self.model_fields_set):
            raise BadValueError("it has no defence.", remedy="Give it one, as in defence = 2.")
        return self


class LauncherFigures(Form):
    fires: Name
    defence: Strength
    feed: Annotated[str, one_of(kinds.FEEDS, "feed")] = kinds.POOLED
    under_water: Flag = False
    space: _Space = 1
    points: Points | None = None
    ogre_only: Flag = False


class NavalTables(Form):
    torpedo_second_die: Flag
    combat: Combat
    distances: Distances
    terrain: TerrainRolls
    ramming: Ramming
    lasers: Lasers
    cruise: Cruise
    blast: Blast
    prices: Prices
    weapons: ByName[WeaponFigures]
    launchers: ByName[LauncherFigures]
    units: ByName[Figures]

    def changed(self, values: Mapping[str, object]) -> "NavalTables":
        """A copy with some new values, by the keys that `firecon tables` lists."""
        return validate(NavalTables, merged(self.model_dump(exclude_none=True), values))

    def by_key(self) -> dict[str, object]:
        """Every value that has an effect, as a rule set would write it."""
        idle = {name: set(weapon.idle_keys()) for name, weapon in self.weapons.items()}
        return dict(flattened(self.model_dump(exclude_none=True, exclude={"weapons": idle})))


@cache
def printed_tables() -> NavalTables:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return validate(NavalTables, tomllib.loads(text))
