"""The text, options and hooks of `sensor-painting`."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from firecon.core.rules import Clause
from firecon.core.sheets import Table, figure
from firecon.core.validation.forms import Number
from firecon.games.fullthrust.houserule import HouseRule
from firecon.games.fullthrust.houserules.sensor_painting.battle.loans import Loans
from firecon.games.fullthrust.rulebook import Rulebook

_ENHANCED, _SUPERIOR = 4, 5

_Range = Annotated[Number, Field(ge=0, le=1000)]


class SensorPainting(HouseRule):
    """A ship with good sensors can lend a fire control to a friend."""

    name = "sensor-painting"
    author = "the Not A Snark wiki"
    source = "'Custom Rules: Enhanced Sensors'"
    implied_by = ("painter",)
    clauses = (
        Clause(
            "SP-1",
            "A ship with enhanced sensors may paint an enemy within 12 MU, and one with superior "
            "sensors an enemy within 24. It lends one of its fire controls to one friend, which "
            "may then fire at that enemy without using one of its own.",
            (
                "A ship makes one loan a turn, to a friend at any distance. It is declared when "
                "the friend fires or, to track for a volley, with RS-2's announcement.",
                "Range is measured from the lender when the loan is made, and again when the "
                "friend launches or fires.",
                "The loan lapses if the lender is destroyed, or loses those sensors or that fire "
                "control. It cannot then make another that turn.",
                "The fire control must be working and unused, and does nothing else that turn. A "
                "ship that is about to jump may still lend it.",
                "For SE-2 its level is the lower of its own and the borrower's best as built, or "
                "3 if the borrower was built with none.",
                "It cannot launch Fleet Book salvos or interceptors, or steer a missile.",
                "These sensors are levels 4 and 5, priced by FT-SEN-3. They work without "
                "`stealth-ecm`, and whether or not a scenario plays bogeys.",
            ),
        ),
    )
    usage = """\
Give the painter `sensors = 4` (enhanced) or `5` (superior), and a fire control to spare.

```toml
name = "Spotter"
mass = 24
hull = 6
thrust = 6
sensors = 5
systems = [{ type = "beam", class = 1 }, { type = "fire-control", count = 2 }]
```
"""

    enhanced_range: _Range = Field(12, description="How far enhanced sensors paint, in MU.")
    superior_range: _Range = Field(24, description="How far superior sensors paint, in MU.")

    def shared_controls(self) -> Loans:
        return Loans(self.name, {_ENHANCED: self.enhanced_range, _SUPERIOR: self.superior_range})

    def reference_tables(self, rulebook: Rulebook) -> Sequence[Table]:
        note = (
            "A ship may lend a friend one fire control against an enemy within "
            f"{figure(self.enhanced_range)} MU of its enhanced sensors, or "
            f"{figure(self.superior_range)} MU of superior ones. It makes one loan a turn, to a "
            "friend at any distance, and that fire control does nothing else."
        )
        return (Table("Sensor painting", note=note),)
