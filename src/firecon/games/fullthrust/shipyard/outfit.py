"""Turning a blueprint's drives and list of systems into fittings."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from firecon.core.validation.mistakes import Mistakes
from firecon.games.fullthrust.design import keys
from firecon.games.fullthrust.design.blueprint import Blueprint, Entry
from firecon.games.fullthrust.design.fitting import DRIVE, FTL, SENSORS, Fitting
from firecon.games.fullthrust.design.hull import share_of
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.bays import fit_bay
from firecon.games.fullthrust.shipyard.key_checks import type_name
from firecon.games.fullthrust.shipyard.missiles import fit_missile
from firecon.games.fullthrust.shipyard.mounts import mount
from firecon.games.fullthrust.shipyard.ordnance import (
    feeding_magazine,
    fit_launcher,
    fit_magazine,
    fit_rack,
    unloaded,
)
from firecon.games.fullthrust.tables import Construction, SystemType


@dataclass
class Outfit:
    """Everything that goes into a hull."""

    fittings: list[Fitting]
    holds: list[Fitting] = field(default_factory=list)  # on the bill, but they take no check
    drones: int = 0
    problems: list[str] = field(default_factory=list)


def outfit(blueprint: Blueprint, rulebook: Rulebook) -> Outfit:
    with Mistakes() as mistakes:
        fitter = _Fitter(blueprint, rulebook, mistakes)
        places = fitter.fit_each()
    return fitter.connected(places)


class _Fitter:
    def __init__(self, blueprint: Blueprint, rulebook: Rulebook, mistakes: Mistakes) -> None:
        self.mistakes = mistakes
        self.blueprint = blueprint
        self.rulebook = rulebook
        self.prices = rulebook.construction(blueprint)
        self.outfit = Outfit(_machinery(blueprint, self.prices))
        self.names: dict[int, str] = {}
        for number, entry in enumerate(blueprint.systems):
            with mistakes.noted("systems", number):
                self.names[number] = type_name(entry, rulebook)
        self.kinds = {number: rulebook.tables.systems[name] for number, name in self.names.items()}
        self.generators = 0
        self.fed_by: dict[int, int | None] = {}  # launcher's entry to magazine's entry
        magazines = self._entries("magazine")
        for number, entry in self._entries("launcher").items():
            with mistakes.noted("systems", number):
                rulebook.launcher(entry)  # so that a fault in it is not blamed on its magazine
                self.fed_by[number] = feeding_magazine(entry, magazines)

    def fit_each(self) -> dict[int, range]:
        """Where each entry's fittings go in the list."""
        fittings = self.outfit.fittings
        places = {}
        for number in self.names:
            with self.mistakes.noted("systems", number):
                fitted = self._fit(number, self.blueprint.systems[number])
                places[number] = range(len(fittings), len(fittings) + len(fitted))
                fittings += fitted
        return places

    def connected(self, places: dict[int, range]) -> Outfit:
        fittings = self.outfit.fittings
        for number, magazine in self.fed_by.items():
            if magazine is None:
                self.outfit.problems.append("a salvo launcher has no magazine (FT-SM-1).")
                continue
            for place in places[number]:
                fittings[place] = replace(fittings[place], magazine=places[magazine][0])
                self.outfit.problems += unloaded(fittings[place], fittings[places[magazine][0]])
        for number in self._entries("rack"):
            for place in places[number]:
                fittings[place] = replace(fittings[place], magazine=place)
        fittings += self.rulebook.built_in_systems(self.blueprint)
        return self.outfit

    def _entries(self, built_as: str) -> dict[int, Entry]:
        entries = self.blueprint.systems
        return {n: entries[n] for n, kind in self.kinds.items() if kind.built_as == built_as}

    def _fit(self, number: int, entry: Entry) -> list[Fitting]:
        name, kind = self.names[number], self.kinds[number]
        rulebook, problems = self.rulebook, self.outfit.problems
        if kind.built_as == "screen":
            count = entry.count * keys.LEVEL.read(entry)
            return [rulebook.refit(self._generator(name, kind), entry) for _ in range(count)]
        if kind.built_as in ("hold", "drone"):
            self._stow(name, kind, entry)
            return []
        if kind.built_as == "magazine":
            fed = [
                self.blueprint.systems[n] for n, source in self.fed_by.items() if source == number
            ]
            feeds = [rulebook.launcher(launcher) for launcher in fed]
            fitting = fit_magazine(name, kind, entry, feeds, rulebook, problems)
        elif kind.built_as == "missile":
            fitting = fit_missile(name, kind, entry, rulebook, problems)
        else:
            fitting = mount(name, kind, entry, problems)
        if kind.built_as == "launcher":
            fitting = fit_launcher(fitting, kind, entry, rulebook, problems)
        elif kind.built_as == "rack":
            fitting = fit_rack(fitting, kind, entry, rulebook, problems)
        elif kind.built_as == "bay":
            fitting = fit_bay(fitting, entry, rulebook.tables.fighters.group, problems)
        return [rulebook.refit(fitting, entry)] * entry.count

    def _stow(self, name: str, kind: SystemType, entry: Entry) -> None:
        mass, points = 0, self.prices.decoy_points
        if kind.built_as == "drone":
            self.outfit.drones += entry.count
        else:
            mass = keys.MASS.read(entry)
            points = mass * kind.points_per_mass
        stowed = Fitting(type=name, title=kind.title, mass=mass, points=Fraction(points))
        self.outfit.holds += [stowed] * entry.count

    def _generator(self, name: str, kind: SystemType) -> Fitting:
        """The next screen generator weighs whatever it adds to the screens' total."""
        self.generators += 1
        mass = self._screen_mass(self.generators) - self._screen_mass(self.generators - 1)
        points = Fraction(mass * kind.points_per_mass)
        return Fitting(type=name, title=kind.title, role=kind.role, mass=mass, points=points)

    def _screen_mass(self, generators: int) -> int:
        if generators == 0:
            return 0
        mass, share = self.blueprint.mass, self.prices.screen_share
        level = min(generators, self.rulebook.most_screens)
        spares = (generators - level) * share_of(mass, share)
        return max(share_of(mass, level * share), level * self.prices.screen_least_mass) + spares


def _machinery(blueprint: Blueprint, prices: Construction) -> list[Fitting]:
    fittings = []
    if blueprint.thrust:
        mass = share_of(blueprint.mass, blueprint.thrust * prices.drive_per_thrust)
        advanced = blueprint.advanced_drive
        rate = prices.advanced_drive_points_per_mass if advanced else prices.drive_points_per_mass
        fittings.append(
            Fitting(
                type="drive",
                title="advanced drive" if advanced else "main drive",
                role=DRIVE,
                mass=mass,
                points=Fraction(mass * rate),
                stages=min(2, blueprint.thrust),  # FT-THR-4: half of thrust 1 is nothing
            )
        )
    if blueprint.ftl:
        mass = share_of(blueprint.mass, prices.ftl_share)
        points = Fraction(mass * prices.ftl_points_per_mass)
        fittings.append(Fitting(type="ftl", title="FTL drive", role=FTL, mass=mass, points=points))
    if blueprint.sensors in prices.sensors:
        title, mass, cost = prices.sensors[blueprint.sensors]
        fittings.append(
            Fitting(type="sensors", title=title, role=SENSORS, mass=mass, points=Fraction(cost))
        )
    return fittings
