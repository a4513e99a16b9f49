"""The exact odds of rolls on the combat table, against a target as it now stands."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from firecon.core import odds
from firecon.core.guides import percent
from firecon.ogre.battle.aim import BODY, Roll, is_hull, minds_a_d, part_name, roll_for
from firecon.ogre.battle.aim import share_of_attack as share
from firecon.ogre.battle.terms import Terms
from firecon.ogre.battle.unit import Unit
from firecon.ogre.combat_table import COLUMN_NAMES, HOPELESS
from firecon.ogre.design.design import Weapon
from firecon.ogre.odds import boxes_taken
from firecon.table.asking import Chances

FACES = range(1, 7)

# The equally likely rolls of one attack. Infantry's defence falls with each squad that it loses.
Strike = Callable[[Unit], list[Roll]]

_NEVER = 1e-12


def aimed(weapon: Weapon, strength: float, part: int) -> Strike:
    return lambda target: [roll_for(weapon, strength, target, part)]


def charge(weapon: Weapon, part: int) -> Strike:
    """ON-5: a die gives its strength."""
    return lambda at: [roll_for(weapon, face * share(weapon, at), at, part) for face in FACES]


def chances_of(
    terms: Terms, strikes: Sequence[Strike], target: Unit, part: int, title: str = ""
) -> Chances:
    """Of attacks made one after another: boxes lost by a hull, or else 1 if it is destroyed."""
    lead = _columns(strikes, target)
    title = title or part_name(target, part)
    if is_hull(target, part):
        each = [_boxes(terms, strike(target)) for strike in strikes]
        return boxes_lost(title, lead, sum(each, odds.Chances.certain(0)), target)
    lives = _lives(target, part)
    left = _lives_left(terms, strikes, target, part)
    hurt = sum(chance for count, chance in left.items() if 0 < count < lives)
    lesser = "loses a squad" if target.gait.on_foot else "disabled"
    return killed(title, lead, left[0], hurt, lesser + " or more" * (target.squads > 2))


def killed(title: str, lead: str, kill: float, hurt: float, lesser: str = "disabled") -> Chances:
    results = [
        f"{percent(p)} {what}" for p, what in ((kill, "destroyed"), (hurt, lesser)) if p > _NEVER
    ]
    return _chances(title, lead, results, {0: 1 - kill, 1: kill})


def boxes_lost(title: str, lead: str, taken: odds.Chances, target: Unit) -> Chances:
    """It cannot lose more than it has left."""
    left, body = target.hull_left(), target.design.body_name()
    kept = taken.taken_from(left).odds().distribution
    lost = {left - boxes: p for boxes, p in sorted(kept.items(), reverse=True) if p > _NEVER}
    hits = {boxes: p for boxes, p in lost.items() if boxes > 0}
    if len(hits) <= 2:
        results = [f"{percent(p)} for {boxes} {body}" for boxes, p in hits.items()]
    else:
        mean = sum(boxes * p for boxes, p in hits.items())
        results = [f"{percent(sum(hits.values()))} for any", f"{mean:.1f} {body} on average"]
    if left in hits:
        end = "sunk" if target.gait.vessel else "halted" if target.gait.ogre else "destroyed"
        results.append(f"{percent(hits[left])} {end}")
    return _chances(title, lead, results, lost)


def two_dice_reach(needs: int) -> float:
    return sum(first + second >= needs for first in FACES for second in FACES) / 36


def _chances(title: str, lead: str, results: list[str], spread: dict[int, float]) -> Chances:
    words = ", ".join(results) or "no effect"
    return Chances(
        title=title,
        words=f"{lead}: {words}" if lead else words,
        mean=sum(result * p for result, p in spread.items()),
        distribution={result: p for result, p in spread.items() if p > _NEVER},
    )


def _columns(strikes: Sequence[Strike], target: Unit) -> str:
    columns = {roll.column for strike in strikes for roll in strike(target)}
    names = ["under 1-2" if c == HOPELESS else COLUMN_NAMES[c] for c in sorted(columns)]
    span = names[0] if len(names) == 1 else f"{names[0]} to {names[-1]}"
    return span if len(strikes) == 1 else f"{len(strikes)} attacks at {span}"


def _boxes(terms: Terms, rolls: list[Roll]) -> odds.Chances:
    cases = [case for roll in rolls for case in boxes_taken(terms.tables, terms.combat, roll)]
    return odds.Chances.mixed((p / len(rolls), odds.Chances.certain(n)) for p, n in cases)


def _lives(target: Unit, part: int) -> int:
    """How many Ds would destroy it (OG-CRT-3, OG-LND-1)."""
    if target.gait.on_foot:
        return target.squads
    disabled = target.is_disabled() if part == BODY else target.mounts[part].disabled > 0
    return 1 if disabled else 2


def _lives_left(
    terms: Terms, strikes: Sequence[Strike], target: Unit, part: int
) -> dict[int, float]:
    table, now = terms.combat, {_lives(target, part): 1.0}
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
    return now


def _with_squads(infantry: Unit, squads: int) -> Unit:
    fewer = infantry.clone()
    fewer.squads = squads
    return fewer
