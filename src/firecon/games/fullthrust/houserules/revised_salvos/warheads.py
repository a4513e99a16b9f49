"""Loading a missile with one of the special warheads (RS-11), and the options that they have."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from firecon.core.scoring import Die
from firecon.core.validation.errors import InputError
from firecon.core.validation.forms import Form, Number, Whole
from firecon.games.fullthrust.attack import ARMOUR_FIRST, PAST_ARMOUR
from firecon.games.fullthrust.design.fitting import Load
from firecon.games.fullthrust.houserules.revised_salvos import sizes
from firecon.games.fullthrust.houserules.revised_salvos.battle.warheads import (
    BEAM,
    HYPERSPACE,
    INTERCEPTOR,
    NOVA,
    STANDARD,
    Special,
)
from firecon.games.fullthrust.tables import Tables

KINDS = (STANDARD, BEAM, NOVA, HYPERSPACE, INTERCEPTOR)

_Few = Annotated[Whole, Field(ge=0, le=10)]
_Dice = Annotated[Whole, Field(ge=1, le=10)]
_Radius = Annotated[Number, Field(ge=0, le=24)]


class WarheadOptions(Form):
    beam_dice: _Dice = Field(4, description="Beam dice for each class of a beam warhead (RS-11).")
    light_beam_dice: _Dice = Field(2, description="Beam dice for a Light beam warhead (RS-11).")
    mini_beam_dice: _Dice = Field(1, description="Beam dice for a Mini beam warhead (RS-11).")
    beam_tap: _Few = Field(1, description="Free TAP for a volley of beam warheads (RS-11).")
    nova_tap: _Few = Field(1, description="Free TAP for a volley of nova warheads (RS-11).")
    nova_penalty: _Few = Field(1, description="Taken off each die of a nova warhead (RS-11).")
    nova_radius: _Radius = Field(2, description="MU from its target that a nova reaches (RS-11).")
    hyperspace_percent: Annotated[Whole, Field(ge=1, le=400)] = Field(
        60, description="The share of its roll that a hyperspace warhead does (RS-11)."
    )
    hyperspace_radius: _Radius = Field(
        1, description="MU from its target that a hyperspace warhead reaches (RS-11)."
    )
    interceptor_needs: Annotated[Whole, Field(ge=1, le=6)] = Field(
        4, description="The roll that each interceptor needs to hit (RS-11)."
    )

    def armed(self, load: Load, kind: str, tables: Tables) -> Load:
        """The load with its standard warheads changed for another kind."""
        if kind == STANDARD:
            return load
        named = replace(load, name=f"{load.name}/{kind}")
        if kind != INTERCEPTOR:
            return replace(named, warhead=self._special(load, kind, tables))
        if sizes.warhead_size(load.warhead) != "M":
            raise InputError(
                f"{load.name} cannot be an interceptor, which needs a Mini warhead (RS-11).",
                remedy="Use SM-M, ER-SM-L or LR-SM1.",
            )
        return replace(named, for_ships=False, traits={INTERCEPTOR: self.interceptor_needs})

    def _special(self, load: Load, kind: str, tables: Tables) -> Special:
        plain = load.warhead
        special = Special(
            kind=kind, dice=plain.dice, die=plain.die, by_screen=(plain.die,), mode=plain.mode
        )
        if kind == BEAM:
            small = {"M": self.mini_beam_dice, "L": self.light_beam_dice}
            return replace(
                special,
                dice=small.get(sizes.warhead_size(plain), plain.dice * self.beam_dice),
                by_screen=tables.beam_dice,
                mode=ARMOUR_FIRST,
                free_points=self.beam_tap,
            )
        if kind == NOVA:
            die = Die(self._less_penalty(plain.die.scores), self._less_penalty(plain.die.reroll))
            return replace(
                special,
                by_screen=(die,),
                radius_mu=float(self.nova_radius),
                free_points=self.nova_tap,
            )
        return replace(
            special,
            mode=PAST_ARMOUR,
            radius_mu=float(self.hyperspace_radius),
            percent=self.hyperspace_percent,
        )

    def _less_penalty(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(max(0, score - self.nova_penalty) for score in scores)
