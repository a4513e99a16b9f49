"""The `pds-limit` house rule."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from firecon.core.rules import Clause
from firecon.core.sheets import Table
from firecon.core.validation.forms import Flag, Whole
from firecon.games.fullthrust.design.fitting import Fitting
from firecon.games.fullthrust.houserule import HouseRule
from firecon.games.fullthrust.rulebook import Rulebook


class PdsLimit(HouseRule):
    """Only a few of a ship's PDS can bear on one fighter group or salvo."""

    name = "pds-limit"
    author = "the Not A Snark wiki"
    source = "'Custom Rules: PDS Limitations'"
    clauses = (
        Clause(
            "PL-1",
            "One ship fires at most 4 PDS at one fighter group or salvo in a turn. Each escort "
            "with ADFC may add 4 of its own.",
            (
                "Against a volley the limit is 4 for each salvo in it, unless `per_volley` is set.",
                "A single missile is one target.",
                "Only PDS count, not class 1 beams, K-guns or scatterguns.",
            ),
        ),
    )

    limit: Annotated[Whole, Field(ge=1, le=500)] = Field(
        4, description="The most PDS at one target."
    )
    per_volley: Flag = Field(False, description="Whether a whole volley counts as one salvo.")

    def defence_limit(self, weapon: Fitting, salvos: int) -> int | None:
        if weapon.defence is None or not weapon.defence.pds:
            return None
        return self.limit * (1 if self.per_volley else salvos)

    def reference_tables(self, rulebook: Rulebook) -> Sequence[Table]:
        note = f"One ship fires at most {self.limit} PDS at a fighter group, missile or salvo."
        together = "count as one" if self.per_volley else "each count"
        escorts = "Each ship that covers it with an ADFC may add as many."
        return (Table("PDS limit", note=f"{note} {escorts} Salvos that fly together {together}."),)
