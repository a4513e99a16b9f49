"""The fire phase: a target, a part of it, and the weapons that attack it."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field

from firecon.core.decisions import Decision
from firecon.core.guides import percent
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.ogre.battle.aim import BODY, is_hull
from firecon.games.ogre.battle.fire import bystanders_of, strength_of
from firecon.games.ogre.battle.lasers import covers
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.targeting import DeclareAttack, DeclaredAttack, overdrawn
from firecon.games.ogre.odds.strikes import aimed
from firecon.games.ogre.play.answers import AnswerForm, among, read, refused
from firecon.games.ogre.play.shown_odds import chances_of, two_dice_reach
from firecon.games.ogre.play.targets import Gunnery, OfferedBattery, OfferedTarget
from firecon.play.asking import Answer, DecisionAsker, FollowUp, Preview, Question, Written
from firecon.play.scenes import PieceId
from firecon.play.sight import Sight

_MOST_SHOTS = 500
_HOW = (
    f"Give a target, a part of it, and up to {_MOST_SHOTS} weapons, each as a unit and the number "
    "of its mount."
)


@dataclass(frozen=True, kw_only=True)
class AttackQuestion(Question):
    """Answer with {target, part, weapons: [{unit, mount}], together}, or null to end the phase.

    Weapons that are not `together` attack one after another. Those that the target's end, or a
    question to another side, leaves with no shot are kept.
    """

    kind: Literal["attack"] = "attack"
    batteries: list[OfferedBattery]
    targets: list[OfferedTarget]


class _Weapon(AnswerForm):
    unit: PieceId
    mount: int


class _AttackAnswer(AnswerForm):
    target: PieceId
    part: int = BODY
    weapons: Annotated[list[_Weapon], Field(max_length=_MOST_SHOTS)]
    together: bool = False


class AttackAsker(DecisionAsker[DeclareAttack]):
    """It is never forced, for the engine asks only while there is an attack to make."""

    sight: Sight[NavalBattle]

    def question(self) -> Question:
        gunnery = Gunnery(self.decision, self.sight)
        return AttackQuestion(
            topic=self.decision.topic,
            text="What is the next attack?",
            may_pass=True,
            batteries=gunnery.batteries(),
            targets=gunnery.targets(),
        )

    def written(self, answer: Answer) -> Written:
        if answer is None:
            return [None]
        first, *later = (self.decision.write(attack) for attack in self._attacks(answer))
        return [first, *(FollowUp(partial(_if_still_possible, attack)) for attack in later)]

    def shown(self, written: object) -> Answer:
        attack, id_of = self.decision.read(written), self.sight.id_of
        return attack and {
            "target": id_of(attack.target),
            "part": attack.part,
            "weapons": [{"unit": id_of(s.unit), "mount": s.mount.index} for s in attack.shots],
            "together": len(attack.shots) > 1 or not is_hull(attack.target, attack.part),
        }

    def preview(self, answer: Answer) -> Preview:
        if answer is None:
            return Preview(notes=["No more attacks are made in this phase."])
        try:
            if not read(_AttackAnswer, answer, _HOW).weapons:
                return Preview(notes=["Choose the weapons that attack."])
            attacks = self._attacks(answer)
        except IllegalAnswerError as error:
            return refused(error)
        battle, target, part = self.sight.battle, attacks[0].target, attacks[0].part
        strikes = [
            aimed(attack.shots[0].mount.weapon, strength_of(attack.shots, target), part)
            for attack in attacks
        ]
        return Preview(
            odds=[chances_of(battle.terms, strikes, target, part)],
            notes=_spillover(battle, attacks) + _lasers(battle, attacks),
        )

    def passing(self) -> Written:
        return [None]

    def _attacks(self, answer: Answer) -> list[DeclaredAttack]:
        orders, decision, sight = read(_AttackAnswer, answer, _HOW), self.decision, self.sight
        target = among(decision.targets, sight, orders.target, "Choose an enemy in sight.")
        force, stranger = sight.battle.force(decision.side), "Choose weapons of your own units."
        weapons = [[among(force, sight, w.unit, stranger).index, w.mount] for w in orders.weapons]
        whole = decision.read({"weapons": weapons, "target": target.index, "part": orders.part})
        assert whole is not None
        apart = [DeclaredAttack([shot], target, whole.part) for shot in whole.shots]
        attacks = apart if apart and not orders.together else [whole]
        for refusal in [*map(decision.refusal, attacks), overdrawn(whole.shots)]:
            if refusal is not None:
                raise refusal
        sweepers = [s.unit for s in whole.shots if s.mount.weapon.antipersonnel]
        if len(attacks) > 1 and len(set(sweepers)) < len(sweepers):
            reason = "A unit's antipersonnel guns make one attack on a group, so join them."
            raise IllegalAnswerError(reason, "OG-OGR-6")
        return attacks


def _if_still_possible(written: object, decision: Decision[Any]) -> Written:
    try:
        allowed = (
            isinstance(decision, DeclareAttack) and decision.refusal(decision.read(written)) is None
        )
    except IllegalAnswerError:  # the target is gone
        return []
    return [written] if allowed else []


def _spillover(battle: NavalBattle, attacks: list[DeclaredAttack]) -> list[str]:
    side = attacks[0].shots[0].unit.side
    names = dict.fromkeys(
        f"your own {unit.name}" if unit.side == side else unit.name
        for attack in attacks
        for unit in bystanders_of(battle, attack)
        if unit.known_to() in (None, side)
        if strength_of([s for s in attack.shots if not s.mount.weapon.laser], unit) > 0.0
    )
    return [f"It spills over on {', '.join(names)}, at half strength (OG-CMB-2)."] if names else []


def _lasers(battle: NavalBattle, attacks: list[DeclaredAttack]) -> list[str]:
    shots, target = [shot for attack in attacks for shot in attack.shots], attacks[0].target
    if not any(shot.mount.weapon.missile for shot in shots):
        return []
    needs = battle.terms.tables.lasers.stops_missile_on
    return [
        f"These odds are for missiles that get there. {guard.name}'s {laser.label} may stop each "
        f"on {needs}+, which is {percent(two_dice_reach(needs))} (OG-LAS-2)."
        for guard in battle.enemies_seen(shots[0].unit.side)
        for laser in guard.mounts
        if guard.gait.building and covers(battle.terms, guard, laser, target)
    ]
