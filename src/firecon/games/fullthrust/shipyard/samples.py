"""One of each weapon on the price list, for tables that must show what the rules make of them."""

from firecon.games.fullthrust.design.blueprint import Entry
from firecon.games.fullthrust.design.fitting import Fitting
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.mounts import title_of


def sample_weapons(rulebook: Rulebook) -> list[Fitting]:
    """Every class of every system that attacks or defends. They have no mass or price."""
    fittings = [
        rulebook.refit(
            Fitting(
                type=name,
                title=title_of(kind, rank),
                role=kind.role,
                rank=rank,
                attack=model.attack,
                defence=model.defence,
                one_shot=kind.one_shot,
            ),
            Entry(type=name),
        )
        for name, kind in rulebook.tables.systems.items()
        if kind.built_as == "model"
        for rank, model in kind.models.items()
    ]
    return [fitting for fitting in fittings if fitting.attack or fitting.defence]
