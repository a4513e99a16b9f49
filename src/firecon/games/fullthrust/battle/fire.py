"""Step 9 of the turn: ships fire."""

from typing import Final

from firecon.core.decisions import UNUSED
from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE
from firecon.core.rules.hooks import Shift
from firecon.games.fullthrust.arcs import arc_names
from firecon.games.fullthrust.attack import FULL_BANDS, OUT_OF_RANGE
from firecon.games.fullthrust.battle import events
from firecon.games.fullthrust.battle.bearing import arc_of
from firecon.games.fullthrust.battle.controls import (
    SharedControls,
    controls_for,
    rules_offering,
    sharing_among,
)
from firecon.games.fullthrust.battle.damage import Blow, amended_shot, expose_decoy, wreck
from firecon.games.fullthrust.battle.needles import name_system, nameable, system_struck
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.battle.targeting import Activate, Fire, Target
from firecon.games.fullthrust.design.fitting import FIRE_CONTROL, Fitting

_TO_HIT: Final = Purpose("a shot's roll to hit")
_DAMAGE: Final = Purpose("a shot's damage")


class _Shot:
    def __init__(self, gun: System, target: Target, directed: Shift | None) -> None:
        shift = target.shift_for(gun, directed)
        assert shift is not None
        self.gun = gun
        self.target = target
        self.shift = shift
        self.band = target.band(gun, directed)
        self.named: System | None = None
        self.why_shifted = ""


def fire_ships(referee: Referee[Battle]) -> None:
    """FT-SEQ-2: sides alternate by ship, the winner of the initiative first."""
    battle = referee.state
    fired = [not battle.armed(ship) for ship in battle.ships]
    anyone = True
    while anyone:
        anyone = False
        for side in battle.initiative:
            referee.correction_point("choosing a ship")
            fleet, enemies = battle.fleet(side), battle.enemies(side)
            shared = sharing_among(fleet)
            ready = [s for s in fleet if not fired[s.index] and _near(s, enemies, shared)]
            if ready:
                ship = ready[referee.ask(Activate(side, ready)) if len(ready) > 1 else 0]
                fired[ship.index] = anyone = True
                _activate(referee, ship, fleet, enemies, shared)


def _near(ship: Ship, enemies: list[Ship], shared: SharedControls | None) -> bool:
    for enemy in enemies:  # noqa: SIM110 - a plain loop compiles to faster code
        if _within_reach(ship, enemy, ship.range_to(enemy), shared):
            return True
    return False


def _within_reach(ship: Ship, enemy: Ship, range_mu: float, shared: SharedControls | None) -> bool:
    """By the printed bands or the shifted ones, so that a shot that a rule denies is noticed."""
    if not ship.guns:
        return False
    if range_mu <= ship.reach_mu + TOLERANCE:
        return True
    if not ship.rulebook.band_shift.in_use and shared is None:
        return False
    sixths = ship.sight(enemy).best_sixths
    if shared is not None:
        sixths = max(sixths, FULL_BANDS + shared.best_shift(ship, enemy).amount)
    return range_mu <= ship.reach_mu * float(sixths) / 6.0 + TOLERANCE


def _activate(
    referee: Referee[Battle],
    ship: Ship,
    fleet: list[Ship],
    enemies: list[Ship],
    shared: SharedControls | None,
) -> None:
    battle = referee.state
    controls = controls_for(ship, fleet)
    targets: list[Target] = []
    for enemy in enemies:
        range_mu = ship.range_to(enemy)
        if enemy.hull_left() > 0 and _within_reach(ship, enemy, range_mu, shared):
            seen, arc = battle.seen(ship.side, enemy), arc_of(referee, ship, enemy)
            targets.append(Target(ship, seen, range_mu, arc, controls, enemy))
    decision = Fire(ship, controls, targets)
    battle.tally.rules_acted(_rules_changing_options(decision))
    if referee.listening:
        _tell_bans(referee, decision)
    if not decision.has_shot:
        return
    if referee.correction_point("choosing targets"):
        if ship.in_play:
            fleet = battle.fleet(ship.side)
            _activate(referee, ship, fleet, battle.enemies(ship.side), sharing_among(fleet))
        return

    if shared is not None:
        battle.tally.rules_acted(rules_offering(controls, decision.options))
    answer = referee.ask(decision)
    for place, control in enumerate(controls):
        if answer[place] != UNUSED:
            control.system.used = True
            control.assign(referee, ship, battle.ships[targets[answer[place]].ship.index])
    volleys = [
        _declared(referee, decision, answer, number)
        for number in range(len(targets))
        if decision.fires_at(answer, number)
    ]
    for shots in volleys:
        _fire_on(referee, ship, battle.ships[shots[0].target.ship.index], shots)


def _fire_on(referee: Referee[Battle], ship: Ship, target: Ship, shots: list[_Shot]) -> None:
    blow = Blow(referee, ship.side, target)
    for shot in shots:
        referee.correction_point("a shot")
        if not (ship.in_play and shot.gun.works()):  # as a correction may leave them
            continue
        ship.use(shot.gun)
        if target.in_play and target.decoy:
            expose_decoy(referee, target, f"{ship.name}'s {shot.gun.label}")
        elif target.in_play and target.hull_left() > 0:
            _resolve(referee, ship, target, shot, blow)
        elif referee.listening:
            fire = f"{ship.name}'s {shot.gun.label}"
            referee.tell(events.Wasted(rule="FT-SEQ-2", fire=fire, target=target.name))
    blow.finish()


def _rules_changing_options(decision: Fire) -> tuple[str, ...]:
    rules: tuple[str, ...] = ()
    changed: tuple[str, ...]
    for target in decision.targets:
        if target.as_printed():
            continue
        for gun in decision.guns:
            arcs = gun.amended_arcs
            if arcs is not None and (arcs.arcs ^ gun.printed_arcs()) & target.arc != 0:
                changed = arcs.rules if target.in_reach(gun) else ()
            elif not target.sight.allows(gun):
                changed = (target.sight.bars[gun.index],) if target.bears(gun) else ()
            else:
                shift = target.shift_for(gun, target.best)
                if shift is None or shift.amount == 0 or not target.in_arc(gun):
                    continue
                as_printed = gun.attack().band(target.range_mu, FULL_BANDS) != OUT_OF_RANGE
                changed = shift.rules if target.bears(gun) != as_printed else ()
            for rule in changed:
                rules = rules if rule in rules else (*rules, rule)
    return rules


def _tell_bans(referee: Referee[Battle], decision: Fire) -> None:
    """So that a reader of the log knows why a gun was silent."""
    battle, ship = referee.state, decision.ship
    bans: dict[tuple[str, str], list[str]] = {}
    for gun in decision.guns:
        for target in decision.targets:
            if not target.sight.allows(gun) and target.bears(gun):
                names = bans.setdefault((target.sight.bars[gun.index], gun.fitting.title), [])
                names.append(battle.ships[target.ship.index].name)
    for (rule, weapon), names in bans.items():
        referee.tell(
            events.Banned(
                rule=ship.rulebook.cite(rule),
                ship=ship.name,
                weapon=weapon,
                targets=tuple(dict.fromkeys(names)),
                seen_by=battle.privy_to(ship),
            )
        )


def _declared(
    referee: Referee[Battle], decision: Fire, answer: list[int], number: int
) -> list[_Shot]:
    """The shots at one target, with the systems that any needles name."""
    shots: list[_Shot] = []
    guns = decision.guns_on(answer, number)
    direction = decision.targets[number].direction(guns, decision.controls_on(answer, number))
    for gun in guns:
        shot = _Shot(gun, decision.targets[number], direction.shift(gun))
        if referee.listening:
            shot.why_shifted = _why_shifted(referee.state, decision, shot)
        if gun.attack().wrecks_on > 0:
            shot.named = _name_system(referee, decision.ship, shot, shots, direction.controls(gun))
        shots.append(shot)
    return shots


def _why_shifted(battle: Battle, decision: Fire, shot: _Shot) -> str:
    ship, target = decision.ship, battle.ships[shot.target.ship.index]
    hook = ship.rulebook.band_shift
    # A friend's fire control may be held down to one of the ship's own, or to a stock one.
    fittings: list[Fitting | None] = [control.system.fitting for control in decision.controls]
    fittings += [fitting for fitting in ship.design.fittings if fitting.role == FIRE_CONTROL]
    alike = [f for f in fittings if hook.ask(ship, f, target).amount == shot.shift.amount]
    directing = alike[0] if alike and shot.gun.attack().needs_fire_control else None
    return ship.rulebook.explain_band_shift(shot.shift, ship, directing, target)


def _name_system(
    referee: Referee[Battle], ship: Ship, shot: _Shot, earlier: list[_Shot], controls: list[Shift]
) -> System | None:
    """FT-FC-2: each system named takes a fire control of its own."""
    target = shot.target
    systems: list[System] = []
    for other in earlier:
        if other.named is not None and other.named not in systems:
            systems.append(other.named)
    able = [shift for shift in controls if target.band(shot.gun, shift) != OUT_OF_RANGE]
    if len(systems) < len(able) or not shot.gun.attack().needs_fire_control:
        systems = nameable(target.ship)
    return name_system(referee, ship, shot.gun, target.ship, systems)


def _resolve(referee: Referee[Battle], ship: Ship, enemy: Ship, shot: _Shot, blow: Blow) -> None:
    gun, target, attack = shot.gun, shot.target, shot.gun.attack()
    if shot.shift.amount != 0 and attack.band(target.range_mu, FULL_BANDS) != shot.band:
        referee.state.tally.rules_acted(shot.shift.rules)

    if attack.house_rule:
        referee.state.tally.rule_acted(attack.house_rule)

    if ship.rulebook.amend_attack.in_use:
        attack = amended_shot(referee, ship, gun, attack, enemy)

    needs = attack.needs[shot.band] if len(attack.needs) > 0 else 0
    to_hit = referee.hand(_TO_HIT, ship.unit, gun.code).roll() if needs > 0 else 0
    hand = referee.hand(_DAMAGE, ship.unit, gun.code)
    dice = attack.dice[shot.band] if to_hit >= needs else 0
    die = attack.die(enemy.screen)
    points, past_armour = blow.land_dice(gun.fitting.title, die, dice, hand, attack.mode)

    named = shot.named
    if referee.listening:
        referee.tell(
            events.Shot(
                rule=attack.rule,
                ship=ship.name,
                weapon=gun.label,
                target=enemy.name,
                named=None if named is None else named.label,
                range_mu=target.range_mu,
                arc=arc_names(target.arc)[0],
                band=shot.band + 1,
                band_mu=attack.band_mu * (FULL_BANDS + shot.shift.amount) / FULL_BANDS,
                shifted_by=shot.shift.rules,
                why_shifted=shot.why_shifted,
                screen=enemy.screen if len(attack.by_screen) > 1 else 0,
                needs=needs,
                points=points,
                past_armour=past_armour,
                dice=(to_hit, *hand.faces) if needs > 0 else tuple(hand.faces),
            )
        )
    if named is not None and max(hand.faces, default=0) >= attack.wrecks_on:
        struck = system_struck(enemy, named)
        if struck is not None:
            wreck(referee, enemy, struck, hand)
