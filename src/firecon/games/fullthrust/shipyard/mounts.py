"""Fitting a system that is bought whole: its class, its arcs and so its mass."""

from dataclasses import replace
from fractions import Fraction

from firecon.core.scoring import Die
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import counted
from firecon.games.fullthrust.arcs import ALL_ARCS, adjacent, arc_mask
from firecon.games.fullthrust.design import keys
from firecon.games.fullthrust.design.blueprint import Entry
from firecon.games.fullthrust.design.fitting import Fitting
from firecon.games.fullthrust.tables import CLASSLESS, Model, SystemType


def mount(name: str, kind: SystemType, entry: Entry, problems: list[str]) -> Fitting:
    """Arcs that the weapon cannot have are a problem, and are priced as the next mount up."""
    classes = sorted(kind.models)
    rank = keys.CLASS.read(entry) or (classes[0] if len(classes) == 1 else CLASSLESS)
    model = kind.models.get(rank) or _further_class(kind, rank)
    if model is None:
        cause = "is missing" if rank == CLASSLESS else f"there is no class {rank} {kind.title}"
        raise InputError(f"{cause}.", "class", remedy=f"Use {_allowed_classes(classes)}.")
    title = title_of(kind, rank)

    arcs = arc_mask(keys.ARCS.read(entry)) or ALL_ARCS
    count = arcs.bit_count()
    if count not in model.mass_by_arcs or (model.adjacent_arcs and not adjacent(arcs)):
        allowed = f"a {title} covers {_allowed_arcs(model)}"
        if not keys.ARCS.given(entry):
            raise InputError(
                f"are missing: {allowed}.", "arcs", remedy='List them, as in ["FP", "F", "FS"].'
            )
        split = "" if adjacent(arcs) else " that are not adjacent"
        problems.append(f"{allowed}, not {counted(count, 'arc')}{split} (FT-BUILD-3).")
    paid_for = min((n for n in model.mass_by_arcs if n >= count), default=max(model.mass_by_arcs))
    mass = model.mass_by_arcs[paid_for]
    return Fitting(
        type=name,
        title=title,
        role=kind.role,
        rank=rank,
        mass=mass,
        points=Fraction(model.points_by_arcs.get(paid_for, mass * kind.points_per_mass)),
        arcs=arcs,
        attack=model.attack,
        defence=model.defence,
        one_shot=kind.one_shot,
    )


def _further_class(kind: SystemType, rank: int) -> Model | None:
    """FX-KV-1: the last class on the price list, made heavier, with damage in proportion."""
    top, step = max(kind.models), kind.mass_per_further_class
    if step is None or rank <= top:
        return None
    model, more = kind.models[top], (rank - top) * step
    attack = model.attack
    if attack is not None:
        dice = (Die(tuple(n * rank // top for n in d.scores), d.reroll) for d in attack.by_screen)
        attack = replace(attack, by_screen=tuple(dice))
    return replace(
        model,
        attack=attack,
        mass_by_arcs={arcs: mass + more for arcs, mass in model.mass_by_arcs.items()},
        points_by_arcs={
            arcs: points + more * kind.points_per_mass
            for arcs, points in model.points_by_arcs.items()
        },
    )


def forward_arcs(count: int) -> int:
    """The arcs that a new mount is offered with, as a mask."""
    return arc_mask(["F", "FS", "FP", "AS", "AP", "A"][:count])


def title_of(kind: SystemType, rank: int) -> str:
    return kind.title if rank == CLASSLESS else f"class {rank} {kind.title}"


def _allowed_classes(classes: list[int]) -> str:
    unbroken = classes[-1] - classes[0] + 1 == len(classes) > 2
    return f"{classes[0]} to {classes[-1]}" if unbroken else " or ".join(map(str, classes))


def _allowed_arcs(model: Model) -> str:
    ways = [
        "all 6 arcs" if count == 6 else counted(count, "arc", "adjacent arcs")
        for count in sorted(model.mass_by_arcs)
    ]
    return " or ".join(ways)
