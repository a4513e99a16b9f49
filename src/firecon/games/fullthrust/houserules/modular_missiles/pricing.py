"""Pricing and listing modular missiles."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

from firecon.core.validation.forms import validate
from firecon.games.fullthrust.attack import MissileBuild
from firecon.games.fullthrust.design.blueprint import Entry
from firecon.games.fullthrust.houserules.modular_missiles.best import legal_recipes, unbeaten
from firecon.games.fullthrust.houserules.modular_missiles.parts import MOST_MASS, Recipe
from firecon.games.fullthrust.houserules.modular_missiles.rule import builder, recipe_in
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.lab.descriptions import RunWith, of_rules


@dataclass(frozen=True, kw_only=True)
class MissileBillLine:
    """A line of a missile's bill. Mass and points are for all `count` together, unrounded."""

    name: str
    count: int
    mass: float
    points: float


@dataclass(frozen=True, kw_only=True)
class MissileSummary:
    """`damage` is the mean that it rolls if it gets through, with its share of any jump's blast."""

    name: str
    drive: str
    fuel: int
    guidance: str
    warheads: list[str]
    mass: int
    points: int
    turns: int
    speed_mu: float
    range_mu: float
    damage: float
    legal: bool
    problems: list[str]


@dataclass(frozen=True, kw_only=True)
class MissileReport(MissileSummary):
    """One missile, with its bill."""

    parts: list[MissileBillLine]
    run_with: RunWith

    def to_json(self) -> dict[str, object]:
        return asdict(self)


@dataclass(frozen=True, kw_only=True)
class MissileList:
    """The lightest come first, and of those the cheapest."""

    missiles: list[MissileSummary]
    run_with: RunWith

    def to_json(self) -> dict[str, object]:
        return {"missiles": [dict(vars(each)) for each in self.missiles], "run_with": self.run_with}


def missile_in(entry: Mapping[str, object], rulebook: Rulebook) -> MissileReport:
    """The missile that an entry of a ship's systems describes."""
    recipe = recipe_in(validate(Entry, entry))
    parts = [
        MissileBillLine(name=name, count=n, mass=n * part.mass, points=n * part.points)
        for name, n, part in recipe.bill
    ]
    summary = _summary(recipe, builder(rulebook)(recipe))
    return MissileReport(**vars(summary), parts=parts, run_with=of_rules(rulebook))


def unbeaten_like(entry: Mapping[str, object], mass: int | None, rulebook: Rulebook) -> MissileList:
    """Those with any parts that the entry names, and of any `mass` that is given."""
    wanted, build = recipe_in(validate(Entry, entry)), builder(rulebook)
    # Nothing is beaten by a heavier missile, so those need not be built.
    builds = {recipe: build(recipe) for recipe in legal_recipes(mass or MOST_MASS)}
    found = [
        _summary(recipe, builds[recipe])
        for recipe in unbeaten(builds)
        if mass in (None, builds[recipe].mass)
        if "drive" not in entry or recipe.drive == wanted.drive
        if "fuel" not in entry or recipe.fuel == wanted.fuel
        if "guidance" not in entry or recipe.guidance == wanted.guidance
        if "warhead" not in entry or _armed_like(recipe.warheads, wanted.warheads)
    ]
    found.sort(key=lambda each: (each.mass, each.points))
    return MissileList(missiles=found, run_with=of_rules(rulebook))


def _armed_like(carried: Sequence[str], wanted: Sequence[str]) -> bool:
    return set(carried) == set(wanted) and Counter(carried) >= Counter(wanted)


def _summary(recipe: Recipe, build: MissileBuild) -> MissileSummary:
    return MissileSummary(
        name=build.title,
        drive=recipe.drive,
        fuel=recipe.fuel,
        guidance=recipe.guidance,
        warheads=list(recipe.warheads),
        mass=build.mass,
        points=build.points,
        turns=build.turns,
        speed_mu=build.speed_mu,
        range_mu=build.speed_mu * build.turns,
        damage=sum((warhead.mean() for warhead in build.warheads), 0.0),
        legal=not build.problems,
        problems=list(build.problems),
    )
