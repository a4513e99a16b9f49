"""The `offensive-pds` house rule."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from firecon.core.rules import Clause
from firecon.core.scoring import Die
from firecon.core.validation.forms import Number, Whole
from firecon.games.fullthrust.attack import ARMOUR_FIRST, Attack
from firecon.games.fullthrust.design.blueprint import Entry
from firecon.games.fullthrust.design.fitting import Fitting
from firecon.games.fullthrust.houserule import HouseRule

_NO_HARM = 7


class OffensivePds(HouseRule):
    """A PDS that has not fired may shoot at a ship close by."""

    name = "offensive-pds"
    author = "the Not A Snark wiki"
    source = "'Custom Rules: Offensive PDS'"
    clauses = (
        Clause(
            "OP-1",
            "A PDS that has not been used this turn may fire at a ship within 4 MU. It does 1 DP "
            "on a 5 or 6, or on a 6 alone against screen 1, and cannot harm screen 2. It needs no "
            "fire control, and gains nothing from ADFC.",
            (
                "It fires with the ship's other weapons, through any arc, the aft one included.",
                "A 6 earns no reroll, and armour takes the damage first.",
                "Under `stealth-ecm` its range scales by SE-2, as if under a level 3 fire control.",
                "A ship that has only PDS left to fire is still crippled (FT-VIC-2).",
            ),
        ),
    )

    range: Annotated[Number, Field(ge=0.5, le=48)] = Field(4, description="Its reach, in MU.")
    needs: Annotated[Whole, Field(ge=1, le=6)] = Field(
        5, description="The roll that harms an unscreened ship. Screen 1 adds 1."
    )

    def refit(self, fitting: Fitting, entry: Entry) -> Fitting:
        if fitting.attack is not None or fitting.defence is None or not fitting.defence.pds:
            return fitting
        by_screen = tuple(
            Die(tuple(int(face >= needs) for face in range(1, 7)))
            for needs in (self.needs, self.needs + 1, _NO_HARM)
        )
        attack = Attack(
            rule="OP-1",
            band_mu=float(self.range),
            dice=(1,),
            by_screen=by_screen,
            mode=ARMOUR_FIRST,
            needs_fire_control=False,
            fires_aft=True,
            house_rule=self.name,
        )
        return replace(fitting, attack=attack)
