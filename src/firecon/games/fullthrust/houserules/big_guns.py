"""The `big-guns` house rule."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from firecon.core.rules import Clause
from firecon.core.sheets import Table
from firecon.core.validation.forms import Whole
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.design.blueprint import MOST_MASS
from firecon.games.fullthrust.design.fitting import Fitting
from firecon.games.fullthrust.houserule import HouseRule
from firecon.games.fullthrust.rulebook import Rulebook

_Masses = Annotated[
    list[Annotated[Whole, Field(ge=0, le=MOST_MASS)]], Field(min_length=1, max_length=20)
]


class BigGuns(HouseRule):
    """Big weapons cannot track small, nimble ships."""

    name = "big-guns"
    author = "the Not A Snark wiki"
    source = "'Custom Rules: Big Guns, Small Ships'"
    systems_read = ("drive",)
    clauses = (
        Clause(
            "BG-1",
            "A weapon cannot fire at a ship that is lighter than the minimum for its class, while "
            "that ship has thrust 4 or more. The minimum is mass 5 for class 2, 20 for class 3, 50 "
            "for class 4, and 100 for class 5 and up. Class 1 has none, and a weapon with no class "
            "is class 1. The thrust need not be spent, but drive damage counts.",
            (
                "Beams, K-guns and weapons of your own use their class.",
                "Fighters and missiles of any size have no class. Nor have pulse torpedoes, unless "
                "`torpedo_class` gives them one.",
                "Only ships are protected. A decoy counts as the escort that it passes for.",
                "A side knows which of its guns can fire at a ship, even if it cannot read that "
                "ship's record sheet.",
            ),
        ),
    )

    least_mass: _Masses = Field(
        [0, 5, 20, 50, 100],
        description="The lightest target for class 1, 2 and so on, the last for all the rest.",
    )
    thrust: Annotated[Whole, Field(ge=0, le=20)] = Field(
        4, description="The thrust that protects a ship."
    )
    torpedo_class: Annotated[Whole, Field(ge=1, le=20)] = Field(
        1, description="The class that a pulse torpedo counts as."
    )

    def may_target(self, weapon: Fitting, shooter: Ship, target: Ship) -> bool:
        if target.thrust < self.thrust:
            return True
        rank = self.torpedo_class if weapon.type == "pulse-torpedo" else max(1, weapon.rank)
        return target.design.mass >= self.least_mass[min(rank, len(self.least_mass)) - 1]

    def reference_tables(self, rulebook: Rulebook) -> Sequence[Table]:
        *classes, last = range(1, len(self.least_mass) + 1)
        return (
            Table(
                "Big guns",
                ("weapon's class", *classes, f"{last}+"),
                [("lightest target", *(mass or "any" for mass in self.least_mass))],
                f"Only while the target has thrust {self.thrust} or more, after damage. A pulse "
                f"torpedo counts as class {self.torpedo_class}, and any other weapon with no class "
                "as class 1.",
            ),
        )
