"""Counting the shots that some of a unit's mounts have between them."""

from firecon.games.ogre.battle.targeting import MountShot
from firecon.games.ogre.battle.unit import Mount, Unit
from firecon.games.ogre.design.design import NO_MAGAZINE


def ready_shots(unit: Unit, mounts: list[Mount]) -> list[MountShot]:
    """Launchers that share a magazine have no more shots than it has rounds."""
    rounds, shots = list(unit.rounds), []
    for mount in mounts:
        count = unit.shots_left(mount)
        if mount.feed != NO_MAGAZINE:
            count = min(count, rounds[mount.feed])
            rounds[mount.feed] -= count
        shots += [MountShot(unit, mount)] * count
    return shots
