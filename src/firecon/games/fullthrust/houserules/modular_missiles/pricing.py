"""Pricing and listing modular missiles.

The rule is imported only once it has been found by name, so that the rest outlives its removal.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from firecon.core.validation.arguments import FileName, Options, whole
from firecon.core.validation.forms import validate
from firecon.formats.rulesets import Rules, RuleSelection, load_rulebook
from firecon.games.fullthrust.attack import MissileBuild
from firecon.games.fullthrust.design.blueprint import Entry
from firecon.games.fullthrust.game import FULL_THRUST
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.lab.descriptions import RunWith, of_rules

if TYPE_CHECKING:
    from firecon.games.fullthrust.houserules.modular_missiles.parts import Recipe

_RULE = "modular-missiles"

Warheads = str | Sequence[str]


@dataclass(frozen=True, kw_only=True)
class MissilePart:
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

    parts: list[MissilePart]
    run_with: RunWith

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True, kw_only=True)
class MissileList:
    """The lightest come first, and of those the cheapest."""

    missiles: list[MissileSummary]
    run_with: RunWith

    def to_json(self) -> dict[str, Any]:
        return {"missiles": [dict(vars(each)) for each in self.missiles], "run_with": self.run_with}


def missile(
    *,
    drive: str = "normal",
    fuel: int = 1,
    guidance: str = "normal",
    warheads: Warheads = "normal",
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> MissileReport:
    """Price a missile under `modular-missiles`, and check that it is legal."""
    rulebook = with_missiles(rules, options, plugins)
    return missile_in(missile_entry(drive, fuel, guidance, warheads), rulebook)


def missile_in(entry: dict[str, Any], rulebook: Rulebook) -> MissileReport:
    """The missile that an entry of a ship's systems describes."""
    from firecon.games.fullthrust.houserules.modular_missiles.rule import builder, recipe_in

    recipe = recipe_in(validate(Entry, entry))
    parts = [
        MissilePart(name=name, count=n, mass=n * part.mass, points=n * part.points)
        for name, n, part in recipe.bill
    ]
    summary = _summary(recipe, builder(rulebook)(recipe))
    return MissileReport(**vars(summary), parts=parts, run_with=of_rules(rulebook))


def best_missiles(
    *,
    mass: int | None = None,
    drive: str | None = None,
    fuel: int | None = None,
    guidance: str | None = None,
    warheads: Warheads | None = None,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> MissileList:
    """The legal missiles that no other beats in every respect. Each argument narrows the list.

    `warheads` keeps those that carry at least these, and no other kind.
    """
    rulebook = with_missiles(rules, options, plugins)
    from firecon.games.fullthrust.houserules.modular_missiles.best import legal_recipes, unbeaten
    from firecon.games.fullthrust.houserules.modular_missiles.parts import MOST_MASS
    from firecon.games.fullthrust.houserules.modular_missiles.rule import builder, recipe_in

    mass = None if mass is None else whole("mass", mass, 1, MOST_MASS)
    entry = missile_entry(drive, fuel, guidance, warheads)
    wanted, build = recipe_in(validate(Entry, entry)), builder(rulebook)
    # Nothing is beaten by a heavier missile, so those need not be built.
    builds = {recipe: build(recipe) for recipe in legal_recipes(mass or MOST_MASS)}
    found = [
        _summary(recipe, builds[recipe])
        for recipe in unbeaten(builds)
        if mass in (None, builds[recipe].mass)
        if drive is None or recipe.drive == wanted.drive
        if fuel is None or recipe.fuel == wanted.fuel
        if guidance is None or recipe.guidance == wanted.guidance
        if warheads is None or _armed_like(recipe.warheads, wanted.warheads)
    ]
    found.sort(key=lambda each: (each.mass, each.points))
    return MissileList(missiles=found, run_with=of_rules(rulebook))


def with_missiles(
    rules: Rules | None, options: Options | None, plugins: Sequence[FileName]
) -> Rulebook:
    return load_rulebook(FULL_THRUST, RuleSelection(rules, options or {}, plugins, [_RULE]))


def missile_entry(
    drive: str | None, fuel: int | None, guidance: str | None, warheads: Warheads | None
) -> dict[str, Any]:
    """The missile as a ship's file would list it."""
    listed = list(warheads) if isinstance(warheads, tuple) else warheads
    keys = {"drive": drive, "fuel": fuel, "guidance": guidance, "warhead": listed}
    return {"type": "missile"} | {key: value for key, value in keys.items() if value is not None}


def _armed_like(carried: Sequence[str], wanted: Sequence[str]) -> bool:
    return set(carried) == set(wanted) and Counter(carried) >= Counter(wanted)


def _summary(recipe: "Recipe", build: MissileBuild) -> MissileSummary:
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
