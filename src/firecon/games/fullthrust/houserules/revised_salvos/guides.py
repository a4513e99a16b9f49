"""What the play page shows beside the rule's decisions."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from firecon.core.decisions import UNUSED
from firecon.core.guides import Guide, Hint
from firecon.core.odds import Chances
from firecon.core.scoring import chance_of
from firecon.games.fullthrust.arcs import arc_names, arcs_towards
from firecon.games.fullthrust.battle.rounds import Round
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.design.fitting import Load
from firecon.games.fullthrust.houserules.revised_salvos.battle.interceptors import (
    INTERCEPT,
    FireInterceptors,
)
from firecon.games.fullthrust.houserules.revised_salvos.battle.launching import (
    APPROACH,
    LAUNCH,
    Approach,
    LaunchVolleys,
    VolleyAim,
)
from firecon.games.fullthrust.houserules.revised_salvos.battle.tracking import TRACK, Lock, Track
from firecon.games.fullthrust.houserules.revised_salvos.battle.volley import (
    evaded,
    most_attack_points,
)
from firecon.games.fullthrust.houserules.revised_salvos.battle.warheads import (
    BEAM,
    INTERCEPTOR,
    Special,
)
from firecon.games.fullthrust.houserules.revised_salvos.odds import hit_chances
from firecon.games.fullthrust.odds.attacks import kill_chances
from firecon.games.fullthrust.play.guides.damage import (
    DEFENDED,
    Hits,
    defences_facing,
    losses,
    marker_from,
    one_shot,
    struck,
)


class TrackGuide(Guide[Track]):
    one_by_one = True

    def subject(self) -> Ship:
        return self.decision.ship

    def reordered(self, order: list[int]) -> Track:
        track = self.decision
        planned = [Lock(lock.ship, lock.control, order.index(lock.enemy)) for lock in track.planned]
        return Track(track.ship, track.controls, [track.enemies[n] for n in order], planned)

    def item(self, number: int) -> Hint:
        control = self.decision.controls[number]
        return Hint(group=control.system.fitting.title if control.friend is None else "")

    def target(self, number: int) -> Hint:
        ship, enemy = self.decision.ship, self.decision.enemies[number]
        others = dict.fromkeys(
            str(lock.ship.name) for lock in self.decision.planned if lock.enemy == number
        )
        tracked = f", tracked by {', '.join(others)}" if others else ""
        return Hint(f"{ship.range_to(enemy):.1f} MU before moving{tracked}", thing=enemy)

    def results(self, answer: list[int]) -> list[Hint]:
        own = [n for c, n in zip(self.decision.controls, answer, strict=True) if c.friend is None]
        if not own or UNUSED in own:
            return []
        return [Hint("With no fire control free, its guns can fire only at what it tracks (RS-2).")]


class LaunchGuide(Guide[LaunchVolleys]):
    def subject(self) -> Ship:
        return self.decision.ship

    def target(self, number: int) -> Hint:
        aim = self.decision.aims[number]
        parts = [f"{aim.range_mu:.1f} MU", _to_hit(aim.needs)]
        parts.append(f"up to {most_attack_points(aim.load, aim.range_mu)} TAP")
        due = sum(v.strength for v in self.decision.planned if v.quarry().index == aim.target.index)
        parts += [f"friends send {due}"] if due else []
        return Hint(
            ", ".join(parts), name=f"{aim.load.name} at {aim.target.name}", thing=aim.target
        )

    def cell(self, item: int, target: int) -> Hint:
        aim, ready = self.decision.aims[target], self.decision.round_for(item, target)
        damage = self._volley(aim, [ready]).damage()
        guess = " (a guess)" if aim.target.is_stand_in else ""
        return Hint(f"{damage.mean:.1f} damage alone{guess}, {ready.left()} left", damage)

    def results(self, answer: list[int]) -> list[Hint]:
        volleys: dict[Ship, list[Hits]] = {}
        for number, aim in enumerate(self.decision.aims):
            salvos = [
                self.decision.round_for(item, n) for item, n in enumerate(answer) if n == number
            ]
            if salvos:
                volleys.setdefault(aim.target, []).append(self._volley(aim, salvos))
        return [
            struck(target, hits, f"with most TAP, {DEFENDED}{' at each' if len(hits) > 1 else ''}")
            for target, hits in volleys.items()
        ]

    def _volley(self, aim: VolleyAim, salvos: list[Round]) -> Hits:
        ship, target = self.decision.ship, aim.target
        defences = defences_facing(target, ship.x, ship.y, len(salvos))
        points = most_attack_points(aim.load, aim.range_mu)
        kills = _kills(defences, points, self.decision.max_screen, target)
        survivors = kills.taken_from(sum(salvo.missiles for salvo in salvos))
        return _hits(survivors, aim.needs, aim.load, target)


class ApproachGuide(Guide[Approach]):
    of_pieces = False

    def subject(self) -> Ship:
        return self.decision.target

    def option(self, number: int) -> Hint:
        approach, volley, target = self.decision, self.decision.volley, self.decision.target
        swing, (x, y) = approach.swing(number), approach.marker_at(number)
        points = approach.most_points - abs(swing)
        defences = defences_facing(target, x, y, volley.launchers)
        survivors = _kills(defences, points, volley.max_screen, target).taken_from(volley.strength)
        hint = struck(target, [_hits(survivors, volley.needs, volley.load(), target)])
        way = f"{30 * abs(swing)}° {'clockwise' if swing > 0 else 'anticlockwise'}"
        arc = "/".join(arc_names(arcs_towards(target.course, x - target.x, y - target.y)))
        name = f"{way if swing else 'straight in'}, {points} TAP, arc {arc}"
        return replace(hint, name=name, thing=None, spot=(x, y))


class InterceptGuide(Guide[FireInterceptors]):
    def subject(self) -> Ship:
        return self.decision.ship

    def target(self, number: int) -> Hint:
        marker, name = self.decision.marks[number].marker, self.decision.target_names()[number]
        return Hint(marker_from(self.decision.ship, marker), name=name, thing=marker)

    def cell(self, item: int, target: int) -> Hint:
        shot = self.decision.shot(item, target)
        return one_shot(shot.mark.marker, _intercepted(shot.ready))

    def results(self, answer: list[int]) -> list[Hint]:
        """With any that friends have already allotted."""
        shots = self.decision.shots(answer)
        kills = {shot.mark.marker: Chances.certain(0) for shot in shots}
        for shot in shots + self.decision.planned:
            if shot.mark.marker in kills:
                kills[shot.mark.marker] += _intercepted(shot.ready)
        return [losses(marker, chances) for marker, chances in kills.items()]


def _to_hit(needs: int) -> str:
    return "cannot hit" if chance_of(needs) == 0 else f"hits on {max(1, needs)}+"


def _kills(defences: list[System], points: int, max_screen: int, target: Ship) -> Chances:
    return kill_chances([evaded(gun.defence(), points, max_screen, target) for gun in defences])


def _hits(survivors: Chances, needs: int, load: Load, target: Ship) -> Hits:
    count = survivors.each_scoring(Chances.certain(1).if_made(chance_of(needs)))
    warhead, die = load.warhead, None
    if isinstance(warhead, Special) and warhead.kind == BEAM:
        die = warhead.die_against(target.screen)
    return Hits(count, hit_chances(load, target).trimmed(), warhead.mode, die, warhead.dice)


def _intercepted(ready: Round) -> Chances:
    each = Chances.certain(1).if_made(chance_of(ready.load.traits[INTERCEPTOR]))
    return each.times(ready.missiles)


GUIDES: dict[str, Callable[[Any, Any], Guide[Any]]] = {
    TRACK: TrackGuide,
    LAUNCH: LaunchGuide,
    APPROACH: ApproachGuide,
    INTERCEPT: InterceptGuide,
}
