"""The exact result of attacks that are made one after another on one part of a unit."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from firecon.core.odds import Chances
from firecon.games.ogre.battle.aim import BODY, Roll, minds_a_d, roll_for, share_of_attack
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.combat_table import CombatTable
from firecon.games.ogre.design.design import Weapon

FACES = range(1, 7)

# The equally likely rolls of one attack. Infantry's defence falls with each squad that it loses.
Strike = Callable[[Unit], list[Roll]]


def aimed(weapon: Weapon, strength: float, part: int) -> Strike:
    return lambda target: [roll_for(weapon, strength, target, part)]


def charge(weapon: Weapon, part: int) -> Strike:
    """ON-5: a die gives its strength."""
    return lambda at: [
        roll_for(weapon, face * share_of_attack(weapon, at), at, part) for face in FACES
    ]


def boxes_taken(
    table: CombatTable, second_die: bool, strikes: Sequence[Strike], target: Unit
) -> Chances:
    """Off a hull, with overkill."""
    each = (_boxes(table, second_die, strike(target)) for strike in strikes)
    return sum(each, Chances.certain(0))


def kill_and_hurt(
    table: CombatTable, strikes: Sequence[Strike], target: Unit, part: int
) -> tuple[float, float]:
    """The chances that it ends destroyed, and that it ends disabled or short of a squad."""
    at_first = _lives(target, part)
    now = {at_first: 1.0}
    for strike in strikes:
        after: dict[int, float] = defaultdict(float, {0: now.pop(0, 0.0)})
        for lives, chance in now.items():
            rolls = strike(_with_squads(target, lives) if target.gait.on_foot else target)
            kill = sum(table.destroys[roll.column] for roll in rolls) / len(rolls)
            hurt = sum(table.disables[roll.column] for roll in rolls) / len(rolls)
            hurt *= minds_a_d(target, part)
            after[0] += chance * kill
            after[lives - 1] += chance * hurt
            after[lives] += chance * (1 - kill - hurt)
        now = after
    return now.get(0, 0.0), sum((now.get(lives, 0.0) for lives in range(1, at_first)), 0.0)


def _boxes(table: CombatTable, second_die: bool, rolls: list[Roll]) -> Chances:
    cases = []
    for roll in rolls:
        hit, doubled = table.destroys[roll.column], roll.doubling_chance(table, second_die)
        cases += [(1 - hit, 0), (hit - doubled, roll.boxes), (doubled, 2 * roll.boxes)]
    return Chances.mixed((p / len(rolls), Chances.certain(boxes)) for p, boxes in cases)


def _lives(target: Unit, part: int) -> int:
    """How many Ds would destroy it (OG-CRT-3, OG-LND-1)."""
    if target.gait.on_foot:
        return target.squads
    disabled = target.is_disabled() if part == BODY else target.mounts[part].disabled > 0
    return 1 if disabled else 2


def _with_squads(infantry: Unit, squads: int) -> Unit:
    fewer = infantry.clone()
    fewer.squads = squads
    return fewer
