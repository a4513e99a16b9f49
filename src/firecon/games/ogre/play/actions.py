"""What a unit may do at the end of a course: dive, surface, drop depth charges or ram."""

from dataclasses import dataclass

from firecon.core import odds
from firecon.core.scoring import Die
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.ogre.battle import ramming
from firecon.games.ogre.battle.aim import BODY
from firecon.games.ogre.battle.charges import loaded_charges
from firecon.games.ogre.battle.courses import DIVE, DROP, RAM, SURFACE, Course, Move
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.maps.footing import footing_at
from firecon.games.ogre.odds.strikes import FACES, charge
from firecon.games.ogre.play import shown_odds
from firecon.games.ogre.play.move_notes import inches
from firecon.games.ogre.play.shots import ready_shots
from firecon.games.ogre.play.steering import PathFinder, reach_of, refusal_of
from firecon.play.asking import ShownOdds
from firecon.play.scenes import PieceId
from firecon.play.sight import Sight


@dataclass(frozen=True, kw_only=True)
class Action:
    then: str
    name: str
    target: PieceId | None = None
    refusal: str = ""  # with its rule, if no course could end in it
    odds: list[ShownOdds]


def actions_of(sight: Sight[NavalBattle], move: Move) -> list[Action]:
    """With why it cannot take those that it cannot, unless it was never fitted for them."""
    unit, actions = move.mover, []
    if unit.gait.submarine:
        then = SURFACE if unit.footing.submerged else DIVE
        # It may yet get clear of whatever keeps it from doing so here.
        final = move.switched or not unit.can_move()
        refusal = move.refusal(Course([], then)) if final else None
        actions.append(Action(then=then, name=then, refusal=str(refusal or ""), odds=[]))
    if any(mount.weapon.depth_charge for mount in unit.mounts):
        actions += _attacks(sight, move, DROP)
    return actions + _attacks(sight, move, RAM)


def odds_of(terms: NavalTerms, unit: Unit, then: str, target: Unit) -> list[ShownOdds]:
    return _charges(terms, unit, target) if then == DROP else _ram(terms, unit, target)


def _attacks(sight: Sight[NavalBattle], move: Move, then: str) -> list[Action]:
    battle, unit = sight.battle, move.mover
    enemies = sorted(battle.enemies_seen(move.side), key=unit.range_to)
    farthest = move.trial().left() + reach_of(battle.terms, then)
    near = [enemy for enemy in enemies if unit.range_to(enemy) <= farthest]
    likeliest = sorted(enemies, key=lambda enemy: enemy.footing.submerged != (then == DROP))[:1]
    actions = []
    for enemy in near or likeliest:
        refusal = _why_not(battle, move, then, enemy)
        actions.append(
            Action(
                then=then,
                name=_name(move, then, enemy),
                target=sight.id_of(enemy),
                refusal=str(refusal or ""),
                odds=[] if refusal else odds_of(battle.terms, unit, then, enemy),
            )
        )
    nobody = "No enemy is in sight."
    return actions or [Action(then=then, name=then, refusal=nobody, odds=[])]


def _name(move: Move, then: str, enemy: Unit) -> str:
    if then == DROP:
        return f"{then} on {enemy.name}"
    if not (move.mover.gait.ogre and enemy.gait.on_foot):
        return f"{then} {enemy.name}"
    cost = move.cost_of_ram(enemy)
    return f"drive over {enemy.name}" + (f", for {inches(cost)} of move" if cost else "")


def _why_not(battle: NavalBattle, move: Move, then: str, enemy: Unit) -> IllegalAnswerError | None:
    """What would forbid it even alongside comes before any want of distance."""
    course, there, gait = Course([], then, enemy.index), move.trial(), move.mover.gait
    there.x, there.y = enemy.x, enemy.y
    if gait.ogre and move.refusal(course) is not None:
        there.footing = footing_at(battle.terrain, gait, there.footing.wet, enemy.x, enemy.y)
    return move.why_not(course, there) or refusal_of(
        move, PathFinder(battle, move).steer(course, enemy)
    )


def _charges(terms: NavalTerms, unit: Unit, target: Unit) -> list[ShownOdds]:
    shots = ready_shots(unit, loaded_charges(unit))
    strikes = [charge(shot.mount.weapon, BODY) for shot in shots]
    counts = {1: "One charge"} | ({len(shots): "Every charge"} if len(shots) > 1 else {})
    return [
        shown_odds.chances_of(terms, strikes[:count], target, BODY, title)
        for count, title in counts.items()
    ]


def _ram(terms: NavalTerms, unit: Unit, target: Unit) -> list[ShownOdds]:
    """For the target, and then for the unit that rams (OG-RAM-1 to OG-RAM-3)."""
    if target.gait.on_foot:
        last = float(target.squads == 1)
        return [shown_odds.killed(target.name, "", last, 1 - last, "loses a squad")]
    if not unit.gait.ogre:
        if target.gait.ogre:
            harm = _treads(target, ramming.treads_lost_to(terms, unit))
        else:
            roll = ramming.crash_roll(unit, target)
            harm = shown_odds.chances_of(terms, [lambda _: [roll]], target, BODY)
        return [harm, shown_odds.killed(unit.name, "", 1.0, 0.0)]
    if target.gait.ogre:
        dice = ramming.collision_dice(terms, unit)
        taken = odds.Chances.of_die(Die((1, 2, 3, 4, 5, 6))).times(dice)
        harm = shown_odds.boxes_lost(target.name, f"{dice}d6", taken, target)
        return [harm, _treads(unit, ramming.collision_cost(terms, unit, target))]
    needs = terms.tables.ramming.destroys_on if target.can_move() else 0
    kill = sum(face >= needs for face in FACES) / 6
    harm = shown_odds.killed(target.name, "", kill, 1 - kill)
    return [harm, _treads(unit, ramming.treads_lost_to(terms, target))]


def _treads(ogre: Unit, lost: int) -> ShownOdds:
    return shown_odds.boxes_lost(ogre.name, "", odds.Chances.certain(lost), ogre)
