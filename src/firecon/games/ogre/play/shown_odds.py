"""The exact odds of rolls on the combat table, against a target as it now stands."""

from collections.abc import Sequence

from firecon.core import odds
from firecon.core.guides import percent
from firecon.games.ogre.battle.aim import is_hull, part_name
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.combat_table import COLUMN_NAMES, HOPELESS
from firecon.games.ogre.odds.strikes import FACES, Strike, boxes_taken, kill_and_hurt
from firecon.play.asking import ShownOdds

_NEVER = 1e-12


def chances_of(
    terms: NavalTerms, strikes: Sequence[Strike], target: Unit, part: int, title: str = ""
) -> ShownOdds:
    """Of attacks made one after another: boxes lost by a hull, or else 1 if it is destroyed."""
    lead = _columns(strikes, target)
    title = title or part_name(target, part)
    if is_hull(target, part):
        taken = boxes_taken(terms.combat, terms.torpedo_second_die, strikes, target)
        return boxes_lost(title, lead, taken, target)
    kill, hurt = kill_and_hurt(terms.combat, strikes, target, part)
    lesser = "loses a squad" if target.gait.on_foot else "disabled"
    return killed(title, lead, kill, hurt, lesser + " or more" * (target.squads > 2))


def killed(title: str, lead: str, kill: float, hurt: float, lesser: str = "disabled") -> ShownOdds:
    results = [
        f"{percent(p)} {what}" for p, what in ((kill, "destroyed"), (hurt, lesser)) if p > _NEVER
    ]
    return _chances(title, lead, results, {0: 1 - kill, 1: kill})


def boxes_lost(title: str, lead: str, taken: odds.Chances, target: Unit) -> ShownOdds:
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


def _chances(title: str, lead: str, results: list[str], spread: dict[int, float]) -> ShownOdds:
    words = ", ".join(results) or "no effect"
    return ShownOdds(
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
