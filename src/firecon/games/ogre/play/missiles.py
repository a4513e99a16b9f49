"""A cruise missile's route, and what its blast would do (OG-CM-1 to OG-CM-5)."""

import math
from dataclasses import dataclass
from typing import Literal

from firecon.core.guides import percent
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.ogre.battle.aim import BODY
from firecon.games.ogre.battle.blast import (
    GROUND_ZERO,
    blast_column,
    blast_roll,
    blasted_parts,
    ring_of,
)
from firecon.games.ogre.battle.cruise import (
    LaunchCruiseMissile,
    Route,
    can_intercept,
    interceptions_along,
)
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.combat_table import COLUMN_NAMES, HOPELESS
from firecon.games.ogre.play.answers import refused
from firecon.games.ogre.play.shown_odds import chances_of, killed, two_dice_reach
from firecon.play.asking import Answer, DecisionAsker, Preview, Question, ShownOdds, Written
from firecon.play.scenes import Zone
from firecon.play.sight import Sight
from firecon.render.maps.scenes import Spot


@dataclass(frozen=True, kw_only=True)
class RouteQuestion(Question):
    """Answer with the points [[x, y]] that it flies through, its aim the last, or [] to keep it."""

    kind: Literal["route"] = "route"
    start: Spot
    keep_out: list[Zone]


class RouteAsker(DecisionAsker[LaunchCruiseMissile]):
    sight: Sight[NavalBattle]

    def question(self) -> Question:
        battle, launcher = self.sight.battle, self.decision.launcher
        radius = battle.terms.tables.cruise.keep_clear
        return RouteQuestion(
            topic=self.decision.topic,
            text=self.decision.question(),
            piece=self.sight.id_of(launcher),
            may_pass=True,
            start=(launcher.x, launcher.y),
            keep_out=[
                Zone(at=(blast.x, blast.y), radius=radius, label="keep out (OG-CM-1)")
                for blast in battle.blasts
            ],
        )

    def preview(self, answer: Answer) -> Preview:
        try:
            route = self.decision.read(answer)
        except IllegalAnswerError as error:
            return refused(error)
        if (refusal := self.decision.refusal(route)) is not None:
            return refused(refusal)
        if not route:
            return Preview(notes=["The missile is kept."])
        battle, launcher = self.sight.battle, self.decision.launcher
        known = [unit for unit in battle.in_play() if unit.known_to() in (None, launcher.side)]
        rings = [(ring_of(battle.terms, unit, *route[-1]), unit) for unit in known]
        rings.sort(key=lambda pair: (pair[1].side != launcher.side, pair[0]))  # friends first
        return Preview(
            paths=[[(launcher.x, launcher.y), *route]],
            zones=_rings(battle.terms, route[-1]),
            odds=[
                chances
                for ring, unit in rings
                for chances in _blast(battle.terms, unit, ring, unit.side == launcher.side)
            ],
            notes=[_lasers_note(battle, self.decision, route)],
        )

    def passing(self) -> Written:
        return [[]]

    def forced(self) -> Written | None:
        """Every route starts at the launcher."""
        launcher = self.decision.launcher
        return None if self.decision.refusal([(launcher.x, launcher.y)]) is None else [[]]


def _rings(terms: NavalTerms, aim: Spot) -> list[Zone]:
    rings = range(1 + max(len(row) for _, row in terms.tables.blast))
    return [Zone(at=aim, radius=terms.same_hex * (2 * n + 1), label=f"ring {n}") for n in rings]


def _blast(terms: NavalTerms, unit: Unit, ring: int, own: bool) -> list[ShownOdds]:
    title = f"{'Your own ' if own else ''}{unit.name}, in ring {ring}"
    if ring == GROUND_ZERO:
        return [killed(title, "", 1.0, 0.0)]
    column = blast_column(terms, unit, ring)
    if column == HOPELESS:
        return []
    if unit.gait.on_foot:  # either result takes the one squad
        lost = terms.combat.destroys[column] + terms.combat.disables[column]
        return [killed(f"{title}: each squad", COLUMN_NAMES[column], lost, 0.0)]
    parts = blasted_parts(terms.tables, unit)
    # Its weapons all have the same odds, but for those that a second D would destroy.
    weapons = {unit.mounts[part].disabled > 0: part for part in parts if part != BODY}
    rolled = [(title, BODY, parts.count(BODY))] if BODY in parts else []
    for disabled, part in weapons.items():
        rolled.append((f"{title}: each {'disabled ' if disabled else ''}weapon", part, 1))
    return [_rolls(terms, unit, ring, *each) for each in rolled]


def _rolls(
    terms: NavalTerms, unit: Unit, ring: int, title: str, part: int, count: int
) -> ShownOdds:
    roll = blast_roll(terms.tables, unit, part, ring)
    return chances_of(terms, [lambda _: [roll]] * count, unit, part, title)


def _lasers_note(battle: NavalBattle, decision: LaunchCruiseMissile, route: Route) -> str:
    """OG-CM-2, from the enemies in sight."""
    shots = [
        chance
        for chance in interceptions_along(battle, 1 - decision.side, decision.legs(route))
        if not chance.guard.hidden and can_intercept(battle, chance.guard, chance.mount)
        for _ in range(chance.guard.squads)
    ]
    if not shots:
        return "No enemy in sight can fire at it on this route."
    arrives = math.prod(1 - two_dice_reach(shot.needs(battle)) for shot in shots)
    guards = ", ".join(dict.fromkeys(shot.guard.name for shot in shots))
    return (
        f"The odds are for a missile that gets there. That is {percent(arrives)} if every weapon "
        f"of {guards} that has a shot takes it (OG-CM-2)."
    )
