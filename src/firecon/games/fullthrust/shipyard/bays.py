"""The fighter group that a bay is built with."""

from dataclasses import replace

from firecon.games.fullthrust.design import keys
from firecon.games.fullthrust.design.blueprint import Entry
from firecon.games.fullthrust.design.fitting import Fitting


def fighters_in(bay: Entry, full_group: int) -> int:
    written = keys.FIGHTERS.read(bay)
    return 0 if keys.EMPTY.read(bay) else full_group if written is None else written


def fit_bay(bay: Fitting, entry: Entry, full_group: int, problems: list[str]) -> Fitting:
    fighters = fighters_in(entry, full_group)
    if fighters > full_group:
        problems.append(f"a bay holds at most {full_group} fighters, not {fighters} (FT-FTR-1).")
    return replace(bay, stock=(fighters,), pilots=keys.PILOTS.read(entry)) if fighters else bay
