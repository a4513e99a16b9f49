"""Fitting salvo launchers, racks and magazines, and connecting them (FT-SM-1)."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from firecon.core.validation.errors import InputError, within
from firecon.core.validation.names import find, fold, match, quote, suggest
from firecon.games.fullthrust.design import keys
from firecon.games.fullthrust.design.blueprint import Entry
from firecon.games.fullthrust.design.fitting import Fitting, Launcher, Load
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.key_checks import needs_rule
from firecon.games.fullthrust.tables import SystemType


def fit_launcher(
    mounted: Fitting, kind: SystemType, entry: Entry, rulebook: Rulebook, problems: list[str]
) -> Fitting:
    launcher = rulebook.launcher(entry)
    problems += launcher.problems
    return replace(
        mounted,
        title=f"{launcher.title} {kind.title}",
        launcher=launcher,
        mass=launcher.mass,
        points=Fraction(launcher.mass * kind.points_per_mass),
    )


def fit_rack(
    mounted: Fitting, kind: SystemType, entry: Entry, rulebook: Rulebook, problems: list[str]
) -> Fitting:
    launcher = rulebook.launcher(entry)
    problems += launcher.problems
    with within("load"):
        name = keys.LOAD.read(entry) or rulebook.standard_load(launcher.size)
        stock = {_load_named(name, entry, rulebook): 1}
    rack = replace(mounted, title=f"{launcher.title} {kind.title}", launcher=launcher)
    empty = launcher.mass * rulebook.tables.construction.rack_share
    return _stocked(rack, kind, stock, [launcher], empty, rulebook, problems)


def fit_magazine(
    name: str,
    kind: SystemType,
    entry: Entry,
    feeds: Sequence[Launcher],
    rulebook: Rulebook,
    problems: list[str],
) -> Fitting:
    if keys.SALVOS.given(entry) == keys.LOADS.given(entry):
        raise InputError("give one of salvos and loads, as in salvos = 2 or loads = { SM1 = 2 }.")
    written = keys.LOADS.read(entry)
    if keys.SALVOS.given(entry):
        sizes = {launcher.size for launcher in feeds} or {rulebook.tables.launcher.size}
        if len(sizes) > 1:
            raise InputError(
                "it feeds launchers of different sizes.", "salvos", remedy="List its loads."
            )
        written = {rulebook.standard_load(sizes.pop()): keys.SALVOS.read(entry)}
    with within("loads"):
        stock = {_load_named(load, entry, rulebook): count for load, count in written.items()}
        if len({load.name for load in stock}) < len(written):
            raise InputError("one load is listed twice, under two spellings.", remedy="Keep one.")
    magazine = Fitting(type=name, title=kind.title, role=kind.role, repairs_a_turn=0)
    return _stocked(magazine, kind, stock, feeds, Fraction(0), rulebook, problems)


def feeding_magazine(launcher: Entry, magazines: dict[int, Entry]) -> int | None:
    """Which of the magazine entries feeds a launcher."""
    wanted = keys.FED_BY.read(launcher)
    names = {number: keys.NAME.read(entry) for number, entry in magazines.items()}
    if not wanted:
        if sum(entry.count for entry in magazines.values()) > 1:
            raise InputError(
                "the ship has several magazines.",
                remedy='Give each a name, as in name = "fore", and say which feeds this launcher, '
                'as in magazine = "fore".',
            )
        return next(iter(magazines), None)
    with within("magazine"):
        match(wanted, filter(None, names.values()), "magazine")
        named = [number for number, name in names.items() if fold(name) == fold(wanted)]
        if sum(magazines[number].count for number in named) > 1:
            raise InputError(
                f"several magazines are named {quote(wanted)}.", remedy="Name each differently."
            )
    return named[0]


def unloaded(launcher: Fitting, magazine: Fitting) -> list[str]:
    """The problem, if a launcher's magazine holds nothing that it can fire."""
    held = {load.size for load, count in zip(magazine.loads, magazine.stock, strict=True) if count}
    if launcher.launcher is None or launcher.launcher.size in held:
        return []
    return [f"its {launcher.title} has no loads that fit it (FT-SM-1)."]


def _load_named(name: str, entry: Entry, rulebook: Rulebook) -> Load:
    tables = rulebook.tables
    load = rulebook.load(name, entry)
    if load is not None:
        return load
    by_name = {load.name: load for load in tables.loads}
    known = find(name, by_name)
    if known is not None:
        return by_name[known]
    for rule in rulebook.dormant:
        if rule.load(name, entry, tables) is not None:
            raise needs_rule(f"the load {quote(name)}", rule.name)
    raise InputError(f"unknown load {quote(name)}.", remedy=suggest(name, by_name))


def _stocked(
    fitting: Fitting,
    kind: SystemType,
    stock: dict[Load, int],
    feeds: Sequence[Launcher],
    empty_mass: Fraction,
    rulebook: Rulebook,
    problems: list[str],
) -> Fitting:
    """Weigh each load by the heaviest launcher that can fire it, and round the total up."""
    mass = empty_mass
    surcharge = Fraction(0)
    for load, count in stock.items():
        firing = [launcher.mass for launcher in feeds if launcher.size == load.size]
        if feeds and count and not firing:
            problems.append(f"no launcher that the {fitting.title} feeds can fire {load.name}.")
        weight = count * load.mass_share * max(firing, default=rulebook.tables.launcher.mass)
        mass += weight
        surcharge += weight * (load.cost_factor - 1)
    return replace(
        fitting,
        mass=math.ceil(mass),
        points=(math.ceil(mass) + surcharge) * kind.points_per_mass,
        loads=tuple(stock),
        stock=tuple(stock.values()),
    )
