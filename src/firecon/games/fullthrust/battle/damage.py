"""Crossing off armour and hull, and the threshold checks that follow."""

from typing import Final

from firecon.core.dice import Hand, Purpose
from firecon.core.engine.referee import Referee
from firecon.core.scoring import Die
from firecon.games.fullthrust.attack import Attack, DamageMode
from firecon.games.fullthrust.battle import events
from firecon.games.fullthrust.battle.armour import strip_layers
from firecon.games.fullthrust.battle.ship import DESTROYED, NONE_HELD, Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import System

FRIENDLY_FIRE: Final = "friendly fire"

_THRESHOLD: Final = Purpose("a threshold check")
_HELD_NEEDLE: Final = Purpose("the stages that a needle wrecks")


class Blow:
    """One attack on one ship: any number of hits, and then at most one check (FT-THR-1)."""

    def __init__(self, referee: Referee[Battle], side: int, target: Ship) -> None:
        self._referee = referee
        self._side = side
        self._target = target
        self._rows_before = target.rows_lost()
        self._on_armour = 0
        self._on_hull = 0

    def land(self, weapon: str, points: int, mode: DamageMode, past_armour: int = 0) -> None:
        armoured = points > 0 and self._target.armour > 0
        through = strip_layers(self._target.layers, [points], mode) if armoured else points
        self._record(weapon, points - through, through + past_armour)

    def _record(self, weapon: str, on_armour: int, through: int) -> None:
        target = self._target
        self._rows_before = min(self._rows_before, target.rows_lost())  # a referee restores boxes
        on_hull = min(target.hull_left(), through)
        target.damage += on_hull
        self._on_armour += on_armour
        self._on_hull += on_hull
        target.hits_taken += on_armour + on_hull
        if on_armour + on_hull > 0:
            cause = FRIENDLY_FIRE if target.side == self._side else weapon
            battle = self._referee.state
            battle.tally.damage_done(self._side, cause, on_armour + on_hull)
            battle.hits[self._side][target.side] += on_armour + on_hull

    def land_dice(
        self, weapon: str, die: Die, dice: int, hand: Hand, mode: DamageMode
    ) -> tuple[int, int]:
        """Roll and land some dice. Return their points, and how many of those were rerolls'."""
        if len(self._target.layers) > 1:
            return self._land_on_layers(weapon, die, dice, hand, mode)
        points = past_armour = 0
        for _ in range(dice):
            first, extra = die.roll(hand)
            points += first
            past_armour += extra  # FT-BEAM-3
        self.land(weapon, points, mode, past_armour)
        return points + past_armour, past_armour

    def _land_on_layers(
        self, weapon: str, die: Die, dice: int, hand: Hand, mode: DamageMode
    ) -> tuple[int, int]:
        """FX-ARM-1: each reroll's score is kept apart, since it starts one layer deeper."""
        points = rerolled = 0
        together = mode.dice_a_hit(dice)
        for _ in range(dice // together):
            scores = [0]
            for _ in range(together):
                rolled = len(hand.faces)
                scores[0] += die.roll(hand)[0]
                for depth in range(1, len(hand.faces) - rolled):
                    scores += [0] if depth == len(scores) else []
                    scores[depth] += die.reroll[hand.faces[rolled + depth] - 1]
            total = sum(scores)
            through = strip_layers(self._target.layers, scores, mode)
            self._record(weapon, total - through, through)
            points += total
            rerolled += total - scores[0]
        return points, rerolled

    def finish(self) -> None:
        referee, target = self._referee, self._target
        if self._on_armour + self._on_hull == 0:
            return
        if referee.listening:
            referee.tell(
                events.Damaged(
                    ship=target.name,
                    on_armour=self._on_armour,
                    on_hull=self._on_hull,
                    armour_left=target.armour,
                    hull_left=target.hull_left(),
                    seen_by=referee.state.privy_to(target) if target.hull_left() > 0 else None,
                )
            )
        if target.held_from != NONE_HELD:
            self._rows_before = min(self._rows_before, target.held_from)
        if not _hold(referee, target, self._rows_before):
            _take_effect(referee, target, self._rows_before)


def amended_shot(
    referee: Referee[Battle], ship: Ship, weapon: System, printed: Attack, target: Ship
) -> Attack:
    """The attack that is about to be rolled. Any rule that changes it is credited and logged."""
    amended = ship.amended_attack(printed, weapon.fitting, target)
    referee.state.tally.rules_acted(amended.rules)
    if referee.listening and len(amended.rules) > 0:
        die = amended.attack.die(target.screen)
        referee.tell(
            events.AttackAmended(
                rule=", ".join([ship.rulebook.cite(rule) for rule in amended.rules]),
                ship=ship.name,
                weapon=weapon.label,
                target=target.name,
                scores=tuple(die.scores),
                reroll=tuple(die.reroll),
                mode=amended.attack.mode.name,
            )
        )
    return amended.attack


def settle_damage(referee: Referee[Battle]) -> None:
    """All the damage that house rules have held back takes effect, as one attack on each ship."""
    for ship in referee.state.ships:
        if ship.held_from != NONE_HELD:
            _take_effect(referee, ship, ship.held_from)


def _hold(referee: Referee[Battle], ship: Ship, rows_before: int) -> bool:
    hook, battle = ship.rulebook.holds_damage, referee.state
    rule = hook.first_to_say(True, ship, battle.steps[battle.step].name) if hook.in_use else ""
    if len(rule) == 0:
        return False
    battle.tally.rule_acted(rule)
    if ship.held_from == NONE_HELD or rows_before < ship.held_from:
        ship.held_from = rows_before
    return True


def _take_effect(referee: Referee[Battle], ship: Ship, rows_before: int) -> None:
    if ship.held_from != NONE_HELD:
        ship.held_from = NONE_HELD
        _settle_needles(referee, ship)
        if not ship.in_play and ship.hull_left() > 0:
            return
    if ship.hull_left() > 0 and ship.rows_lost() > rows_before:
        referee.correction_point("a threshold check")
    rows = max(0, ship.rows_lost() - rows_before)
    if ship.hull_left() == 0:
        ship.leave_play(DESTROYED)
    elif rows > 0:
        _check_threshold(referee, ship, rows)
    for after_damage in ship.rulebook.after_damage:
        if ship.in_play:
            after_damage(referee, ship, rows)


def _settle_needles(referee: Referee[Battle], ship: Ship) -> None:
    for system in ship.systems:
        hits, system.needled = system.needled, 0
        for _ in range(hits):
            if system.works() and ship.hull_left() > 0:
                hand = referee.hand(_HELD_NEEDLE, ship.unit, system.code + system.lost)
                _knock_out(referee, ship, system, hand, True)
                ship.recount()


def wreck(referee: Referee[Battle], ship: Ship, system: System, hand: Hand) -> None:
    """FT-NEEDLE-1: a needle hits a system, which is past repair."""
    if _hold(referee, ship, ship.rows_lost()):
        system.needled += 1
    else:
        _knock_out(referee, ship, system, hand, True)
        ship.recount()


def expose_decoy(referee: Referee[Battle], decoy: Ship, cause: str) -> None:
    """FT-DEC-1: a decoy does not outlast being scanned or attacked."""
    decoy.leave_play(DESTROYED)
    if referee.listening:
        referee.tell(events.DecoyExposed(decoy=decoy.name, cause=cause))


def _knock_out(
    referee: Referee[Battle], ship: Ship, system: System, hand: Hand, for_good: bool
) -> None:
    """A system fails, rolling on with `hand` if it can lose several stages at once.

    The caller recounts the ship, for one check may fail many systems.
    """
    fitting = system.fitting
    rolled = len(hand.faces)
    die = fitting.stages_lost
    stages = min(system.stages_left(), 1 if die is None else die.total(hand))
    ship.cross_off(system, stages, for_good)
    if referee.listening and (for_good or fitting.stages > 1 or die is not None):
        ship.recount()  # who may see this can depend on what is left
        referee.tell(
            events.SystemHit(
                rule=fitting.rule_id or ("FT-NEEDLE-1" if for_good else "FT-THR-4"),
                ship=ship.name,
                system=system.label,
                stages=stages,
                stages_left=system.stages_left(),
                for_good=for_good,
                in_stages=system.wrecked < system.lost,
                dice=tuple(hand.faces[rolled:]),
                seen_by=referee.state.privy_to(ship),
            )
        )


def _check_threshold(referee: Referee[Battle], ship: Ship, rows: int) -> None:
    row = ship.rows_lost()
    fails_on = ship.fails_on(row) - (rows - 1)  # FT-THR-2
    referee.state.tally.rules_acted(ship.shift(ship.rulebook.threshold_shift).rules)
    for_rows = f"rows {row - rows + 1}-{row}" if rows > 1 else f"row {row}"
    check_systems(referee, ship, fails_on, _THRESHOLD, row, "FT-THR-1", for_rows)
    if referee.listening:
        _tell_holds_lost(referee, ship, row - rows, row)


def _tell_holds_lost(referee: Referee[Battle], ship: Ship, before: int, rows: int) -> None:
    """FX-BAY-2: there is no roll and no repair, so the rows lost are the only record needed."""
    for space in ship.design.hold_spaces:
        for number in range(before, min(rows, len(space.holds))):
            referee.tell(
                events.HoldLost(
                    ship=ship.name,
                    space=space.title,
                    mass=space.holds[number],
                    mass_left=sum(space.holds[number + 1 :]),
                    seen_by=referee.state.privy_to(ship),
                )
            )


def check_systems(
    referee: Referee[Battle],
    ship: Ship,
    fails_on: int,
    purpose: Purpose,
    salt: int,
    rule: str,
    cause: str,
) -> None:
    """FT-THR-3: roll for every working system. The `salt` tells one turn's checks apart."""
    working = [system for system in ship.systems if system.works()]
    hands = [referee.hand(purpose, ship.unit, system.code + salt) for system in working]
    faces = [hand.roll() for hand in hands]
    if referee.listening:
        referee.tell(
            events.ThresholdCheck(
                rule=rule,
                ship=ship.name,
                cause=cause,
                fails_on=fails_on,
                systems=tuple(system.label for system in working),
                dice=tuple(faces),
                seen_by=referee.state.privy_to(ship),
            )
        )
    failed = False
    for place, system in enumerate(working):
        if system.fitting.house_rule:
            referee.state.tally.rule_acted(system.fitting.house_rule)
        if faces[place] >= fails_on:
            _knock_out(referee, ship, system, hands[place], False)
            failed = True
    if failed:
        ship.recount()
