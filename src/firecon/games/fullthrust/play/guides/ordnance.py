"""Sending salvos, missiles and fighters on their way, and choosing what they attack."""

from dataclasses import replace

from firecon.core.decisions import Placement
from firecon.core.geometry import TOLERANCE, length
from firecon.core.guides import Guide, Hint, Point, Sector, percent
from firecon.core.odds import Chances
from firecon.games.fullthrust.arcs import ALL_ARCS, offensive
from firecon.games.fullthrust.attack import FULL_BANDS
from firecon.games.fullthrust.battle.fighters.group import FighterGroup, groups_among
from firecon.games.fullthrust.battle.fighters.sorties import FLY, SECOND_MOVE, MoveGroup
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.missiles.flight import Flight, Steer
from firecon.games.fullthrust.battle.missiles.launching import LaunchMissiles
from firecon.games.fullthrust.battle.missiles.missile import Missile, build_of, can_attack
from firecon.games.fullthrust.battle.salvos import PlaceSalvo, seen_at
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.strikes import HOLD_OFF, Engage
from firecon.games.fullthrust.movement.orders import HOLD
from firecon.games.fullthrust.odds.attacks import kill_chances, salvo_hits, warhead_chances
from firecon.games.fullthrust.play.guides.damage import DEFENDED, Hits, defences_facing, struck
from firecon.games.fullthrust.play.guides.sectors import sectors


class SalvoGuide(Guide[PlaceSalvo]):
    def subject(self) -> Ship:
        return self.decision.ship

    def option(self, number: int) -> Hint:
        ship, ready = self.decision.ship, self.decision.rounds[number]
        areas = sectors((ship.x, ship.y), ready.load.range_mu, ship.course, self.decision.arcs)
        return Hint(name=f"{ready.load.name} ({ready.left()} left)", areas=areas)

    def landmarks(self) -> list[Hint]:
        return [leading(ship, 1) for ship in self.view.enemies()]

    def results(self, answer: Placement | None) -> list[Hint]:
        if answer is None:
            return []
        at, radius = (answer.x, answer.y), self.decision.ship.rulebook.salvo_radius_mu
        gaps = [(seen_at(s, _gap(at, held(s, 1))), s) for s in self.view.enemies()]
        least = min([radius, *(gap for gap, _ in gaps)])
        found = [self._on(ship, answer) for gap, ship in gaps if gap <= least + TOLERANCE]
        note = "" if found else "It finds nothing if the enemy hold course."
        return [Hint(note, areas=(Sector(at, radius),)), *found]

    def _on(self, target: Ship, answer: Placement) -> Hint:
        ready, (x, y) = self.decision.rounds[answer.option], held(target, 1)
        defences = defences_facing(target, target.x + answer.x - x, target.y + answer.y - y)
        kills = kill_chances([weapon.defence().die for weapon in defences])
        count, warhead = (
            salvo_hits(target.rulebook.lock_on, ready.missiles, kills),
            ready.load.warhead,
        )
        hits = Hits(count, warhead_chances(warhead), warhead.mode)
        return struck(target, [hits], f"{DEFENDED} and it holds course")


class SortieGuide(Guide[MoveGroup]):
    def subject(self) -> Ship | FighterGroup:
        group = self.decision.group
        return group.ship if self.decision.launching else group

    def option(self, number: int) -> Hint:
        move, group = self.decision, self.decision.group
        if number == FLY:
            return Hint(areas=(Sector((group.x, group.y), move.reach_mu),))
        if number > len(move.ships):
            return Hint(spot=(group.ship.x, group.ship.y))
        ship = move.ships[number - 1]
        return Hint(name=f"escort {ship.name}", thing=ship, spot=(ship.x, ship.y))

    def landmarks(self) -> list[Hint]:
        moves = 0 if self.decision.topic == SECOND_MOVE else 1
        foes = [g for g in groups_among(self.view.incoming()) if g.ship.side != self.decision.side]
        ships = [leading(ship, moves) for ship in self.view.enemies()]
        return ships + [Hint(thing=foe, spot=(foe.x, foe.y)) for foe in foes]

    def results(self, answer: Placement | None) -> list[Hint]:
        if answer is None or answer.option != FLY:
            return []
        group = self.decision.group
        reach = Sector((answer.x, answer.y), group.guns.reach_mu(FULL_BANDS))
        words = f"It flies {group.distance_to(answer.x, answer.y):.1f} MU"
        return [Hint(f"{words}, and has {group.endurance} endurance.", areas=(reach,))]


class MissileLaunchGuide(Guide[LaunchMissiles]):
    def subject(self) -> Ship:
        return self.decision.ship

    def item(self, number: int) -> Hint:
        return Hint(group=self.decision.missiles[number].fitting.title)

    def cell(self, item: int, target: int) -> Hint:
        build = build_of(self.decision.missiles[item])
        return Hint(f"{build.turns} moves of {build.speed_mu:g} MU")


class SteerGuide(Guide[Steer]):
    def subject(self) -> Incoming:
        return self.decision.marker

    def landmarks(self) -> list[Hint]:
        return [leading(ship, self.decision.ship_moves) for ship in self.view.enemies()]

    def results(self, answer: Flight) -> list[Hint]:
        move = self.decision
        x, y, course = answer.end(move.x, move.y, move.course)
        if not self.view.terms.on_table(x, y):
            return [Hint("It would leave the table, and be lost.")]
        radius = move.marker.ship.rulebook.tables.missiles.radius_mu
        areas = sectors((x, y), radius, course, offensive(ALL_ARCS))
        results = [Hint(f"It ends on course {course}.", areas=areas)]
        for ship in self.view.enemies():
            there = held(ship, move.ship_moves)
            if can_attack(course, there[0] - x, there[1] - y, radius):
                unless = ", if that holds course" if move.ship_moves else ""
                results.append(Hint(f"It can attack {ship.name}{unless}.", thing=ship))
        return results


class EngageGuide(Guide[Engage]):
    def subject(self) -> Incoming:
        return self.decision.marker

    def idle_option(self) -> int:
        return HOLD_OFF

    def reordered(self, order: list[int]) -> Engage:
        engage = self.decision
        ships = [engage.ships[number - 1] for number in order if number != HOLD_OFF]
        return Engage(engage.topic, engage.marker, ships)

    def option(self, number: int) -> Hint:
        if number == HOLD_OFF:
            return Hint(name="hold off")
        marker, target = self.decision.marker, self.decision.ships[number - 1]
        defences = [] if marker.immune() else defences_facing(target, marker.x, marker.y)
        kills = kill_chances([marker.defence_die(weapon.defence()) for weapon in defences])
        survivors = kills.taken_from(marker.left())
        if isinstance(marker, FighterGroup):
            return struck(target, [self._strafing(marker, survivors, target)])
        if not isinstance(marker, Missile):
            return Hint(thing=target)
        warheads = marker.build.warheads
        mode = next((warhead.mode for warhead in warheads if warhead.dice), warheads[0].mode)
        hint = struck(target, [Hits(survivors, self.payload(marker), mode)])
        return replace(hint, words=f"{percent(survivors.at_least(1))} to hit: {hint.words}")

    def payload(self, missile: Missile) -> Chances:
        """The damage that it rolls if it gets through."""
        return sum(map(warhead_chances, missile.build.warheads), Chances.certain(0))

    def _strafing(self, group: FighterGroup, survivors: Chances, target: Ship) -> Hits:
        """With any ace among the rest."""

        def shots(fighters: int) -> Chances:
            checks = self.view.terms.fighter_morale and group.checks_morale(fighters)
            presses_on = max(0, min(fighters + group.edge(), 6)) / 6 if checks else 1
            return Chances.certain(group.shots(fighters)).if_made(presses_on)

        count = Chances.mixed((p, shots(fighters)) for fighters, p in enumerate(survivors.of))
        guns = group.guns_on(target)
        die, dice = guns.die(target.screen), guns.dice[group.band_on(target)]
        return Hits(count, Chances.of_die(die).times(dice), guns.mode, die, dice)


def held(ship: Ship, moves: int) -> Point:
    """Where it will be if it holds course and speed."""
    ghost = ship.clone()
    for _ in range(moves):
        ship.rulebook.movement.move(ghost, HOLD)
    return ghost.x, ghost.y


def leading(ship: Ship, moves: int) -> Hint:
    name = f"{ship.name}, holding course" if moves and ship.velocity else ""
    return Hint(name=name, thing=ship, spot=held(ship, moves))


def _gap(one: Point, other: Point) -> float:
    return length(one[0] - other[0], one[1] - other[1])
