"""Every shot that a side could take, with its odds or the rule that forbids it."""

from dataclasses import dataclass

from firecon.games.ogre.battle.aim import BODY, defence_of, is_hull
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.targeting import DeclareAttack, DeclaredAttack, MountShot
from firecon.games.ogre.battle.unit import Mount, Unit
from firecon.games.ogre.design.design import NO_MAGAZINE
from firecon.games.ogre.odds.strikes import aimed
from firecon.games.ogre.play.move_notes import inches
from firecon.games.ogre.play.shots import ready_shots
from firecon.games.ogre.play.shown_odds import chances_of
from firecon.play.scenes import PieceId
from firecon.play.sight import Sight


@dataclass(frozen=True, kw_only=True)
class OfferedBattery:
    """A unit's weapons of one type that are ready, or that are not for one reason."""

    unit: PieceId
    unit_name: str
    name: str
    figures: str
    mounts: list[int]  # one for each shot that it has
    spends_rounds: bool
    refusal: str = ""  # why it cannot fire at all


@dataclass(frozen=True, kw_only=True)
class OfferedShot:
    """One shot of a battery, by its place in the question's list, at one part."""

    battery: int
    odds: str = ""
    refusal: str = ""


@dataclass(frozen=True, kw_only=True)
class TargetPart:
    """Of a target. Weapons that are alike are listed once, and any of their `numbers` will do."""

    numbers: list[int]
    name: str
    together: bool  # whether weapons usually join against it
    may_join: bool
    aims: list[OfferedShot]


@dataclass(frozen=True, kw_only=True)
class OfferedTarget:
    piece: PieceId
    name: str
    parts: list[TargetPart]
    refusal: str = ""  # if nothing can attack it, why the nearest weapon cannot


class Gunnery:
    def __init__(self, decision: DeclareAttack, sight: Sight[NavalBattle]) -> None:
        self._decision = decision
        self._sight = sight
        self._battle: NavalBattle = sight.battle
        force = self._battle.force(decision.side)
        self._groups = [(unit, mounts) for unit in force for mounts in self._alike(unit)]
        self._ready_shots = {
            number: MountShot(unit, mounts[0])
            for number, (unit, mounts) in enumerate(self._groups)
            if decision.is_ready(unit, mounts[0])
        }
        self._odds: dict[tuple[object, ...], str] = {}

    def batteries(self) -> list[OfferedBattery]:
        return [self._battery(unit, mounts) for unit, mounts in self._groups]

    def targets(self) -> list[OfferedTarget]:
        """Those that can be attacked come first."""
        targets = [self._target(unit) for unit in self._decision.targets]
        return sorted(targets, key=lambda target: not target.parts)

    def _alike(self, unit: Unit) -> list[list[Mount]]:
        groups: dict[tuple[object, ...], list[Mount]] = {}
        for mount in unit.mounts:
            state = (mount.lost, mount.disabled > 0, self._decision.is_ready(unit, mount))
            groups.setdefault((mount.fitting, *state), []).append(mount)
        return list(groups.values())

    def _battery(self, unit: Unit, mounts: list[Mount]) -> OfferedBattery:
        lead, ready = mounts[0], self._decision.is_ready(unit, mounts[0])
        spends = lead.feed != NO_MAGAZINE
        figures = f"attack {unit.attack_of(lead):g}, range {inches(lead.weapon.range)}"
        if spends:
            figures += f", {sum(unit.rounds[feed] for feed in {m.feed for m in mounts})} left"
        return OfferedBattery(
            unit=self._sight.id_of(unit),
            unit_name=self._sight.name_of(unit),
            name=lead.fitting.name,
            figures=figures if lead.weapon.aimed else "",
            mounts=[shot.mount.index for shot in ready_shots(unit, mounts)] if ready else [],
            spends_rounds=spends,
            refusal="" if ready else self._why_unready(MountShot(unit, lead)),
        )

    def _why_unready(self, shot: MountShot) -> str:
        """Any target that has something left to shoot at gives the same reason."""
        target = self._decision.targets[0]
        return self._refusal(shot, target, parts_of(target)[0][0])

    def _refusal(self, shot: MountShot, target: Unit, part: int) -> str:
        return str(self._decision.refusal(DeclaredAttack([shot], target, part)) or "")

    def _target(self, unit: Unit) -> OfferedTarget:
        piece, shots = self._sight.id_of(unit), self._ready_shots.values()
        if any(self._decision.bears(shot.unit, shot.mount, unit) for shot in shots):
            parts = [self._part(unit, numbers) for numbers in parts_of(unit)]
            open_to_fire = [part for part in parts if any(aim.odds for aim in part.aims)]
            return OfferedTarget(piece=piece, name=self._sight.name_of(unit), parts=open_to_fire)
        nearest = min(shots, key=lambda shot: shot.unit.range_to(unit) - shot.mount.weapon.range)
        refusal = self._refusal(nearest, unit, parts_of(unit)[0][0])
        return OfferedTarget(piece=piece, name=self._sight.name_of(unit), parts=[], refusal=refusal)

    def _part(self, target: Unit, numbers: list[int]) -> TargetPart:
        part = numbers[0]
        together = not is_hull(target, part) or target.gait.building
        squads = any(shot.unit.gait.on_foot for shot in self._ready_shots.values())
        return TargetPart(
            numbers=numbers,
            name=name_of_part(target, numbers),
            together=together,
            may_join=together or (target.gait.ogre and squads),
            aims=[
                self._aim(number, shot, target, part) for number, shot in self._ready_shots.items()
            ],
        )

    def _aim(self, number: int, shot: MountShot, target: Unit, part: int) -> OfferedShot:
        if refusal := self._refusal(shot, target, part):
            return OfferedShot(battery=number, refusal=refusal)
        weapon, strength = shot.mount.weapon, shot.strength(target)
        key = (weapon.name, strength, target.index, part)
        if key not in self._odds:
            strikes = [aimed(weapon, strength, part)]
            self._odds[key] = chances_of(self._battle.terms, strikes, target, part).words
        return OfferedShot(battery=number, odds=self._odds[key])


def parts_of(target: Unit) -> list[list[int]]:
    """What is left of it, with weapons that are alike as one."""
    if target.design.hull == 0:
        return [[BODY]]
    alike: dict[tuple[object, bool], list[int]] = {}
    for mount in filter(target.stands, target.mounts):
        alike.setdefault((mount.fitting, mount.disabled > 0), []).append(mount.index)
    return [[BODY]] * (target.hull_left() > 0) + list(alike.values())


def name_of_part(target: Unit, numbers: list[int]) -> str:
    part = numbers[0]
    if is_hull(target, part):
        return f"{target.design.body_name()} ({target.hull_left()} left)"
    defence = f"defence {defence_of(target, part)}"
    if part == BODY:
        return f"the whole unit ({defence}{', disabled' if target.is_disabled() else ''})"
    mount = target.mounts[part]
    count = f"one of {len(numbers)}, " if len(numbers) > 1 else ""
    return f"{mount.fitting.name} ({count}{defence}{', disabled' if mount.disabled else ''})"
