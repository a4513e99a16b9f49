"""A modular missile as built, and what can shoot it down (MM-3, MM-7)."""

from dataclasses import dataclass
from typing import Final

from firecon.core.scoring import Die
from firecon.games.fullthrust.attack import Defence, MissileBuild, Warhead

RULE: Final = "modular-missiles"
MARKER: Final = "modular missile"

NORMAL: Final = "normal"
UNGUIDED: Final = "none"
SENTIENT: Final = "semi-sentient"

_EASIER_FROM_MASS: Final = 3
PROOF_FROM_MASS: Final = 5
_SCREEN_BY_MASS: Final = {4: 3, 5: 2}
_FIVE_OR_SIX: Final = Die((0, 0, 0, 0, 1, 1))


@dataclass(frozen=True, kw_only=True, eq=False)
class JumpWarhead(Warhead):
    """MM-5: its dice are the blast of a jump that goes wrong."""

    chance: float  # that it is tried beside a ship, after any others have failed, and explodes

    def mean(self) -> float:
        return self.chance * float(self.dice) * self.die.mean


@dataclass(frozen=True, kw_only=True, eq=False)
class ModularBuild(MissileBuild):
    guidance: str
    reveal_mu: float  # MM-6

    def payload(self) -> list[Warhead]:
        """The warheads that strike a ship."""
        return [warhead for warhead in self.warheads if not isinstance(warhead, JumpWarhead)]

    def jumps(self) -> list[JumpWarhead]:
        return [warhead for warhead in self.warheads if isinstance(warhead, JumpWarhead)]

    def proof(self) -> bool:
        """Whether it is too big for point defence to harm."""
        return self.mass >= PROOF_FROM_MASS

    def defence_die(self, defence: Defence) -> Die:
        return (
            _FIVE_OR_SIX if defence.pds and self.mass >= _EASIER_FROM_MASS else defence.at_missile
        )

    def screen(self) -> int | None:
        """The screen level that it counts as under beam fire, if beams may fire at it."""
        return _SCREEN_BY_MASS.get(min(self.mass, PROOF_FROM_MASS))
