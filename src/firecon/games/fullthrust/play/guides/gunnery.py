"""Direct fire: which ship fires, at what, and which system a needle is for."""

from functools import cached_property, lru_cache

from firecon.core.decisions import UNUSED
from firecon.core.guides import Guide, Hint, percent
from firecon.core.rules.hooks import Shift
from firecon.core.scoring import chance_of
from firecon.core.validation.names import counted
from firecon.games.fullthrust.arcs import arc_names, arcs_towards
from firecon.games.fullthrust.attack import OUT_OF_RANGE
from firecon.games.fullthrust.battle.controls import clash_among, controls_for, sharing_among
from firecon.games.fullthrust.battle.needles import NameSystem
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.battle.targeting import Activate, Fire, Target
from firecon.games.fullthrust.odds.attacks import attack_chances
from firecon.games.fullthrust.odds.damage import damage_scored, hull_lost
from firecon.games.fullthrust.odds.ship_fire import GunShot
from firecon.games.fullthrust.play.guides.damage import harm

_shot_chances = lru_cache(maxsize=512)(attack_chances)


class ActivateGuide(Guide[Activate]):
    def option(self, number: int) -> Hint:
        ship = self.decision.ships[number]
        mean, name = max(self._shots(ship), default=(0.0, ""))
        return Hint(f"at best {mean:.1f} damage, to {name}" if name else "no shot", thing=ship)

    def only_answer(self) -> int | None:
        """If none has a shot, their order cannot matter."""
        return None if any(self._shots(ship) for ship in self.decision.ships) else 0

    def _shots(self, ship: Ship) -> list[tuple[float, str]]:
        """Its mean damage to each enemy that it can fire at."""
        controls = controls_for(ship, self.view.fleet())
        shots = []
        for enemy in self.view.enemies():
            arcs = arcs_towards(ship.course, enemy.x - ship.x, enemy.y - ship.y)
            target = Target(ship, enemy, ship.range_to(enemy), arcs, controls)
            able, mean = _at_best(Fire(ship, controls, [target]), 0)
            shots += [(mean, enemy.name)] if able else []
        return shots


class FireGuide(Guide[Fire]):
    """Its items are the fire controls, and then the guns."""

    by_hand = "Choose the fire controls myself"

    def subject(self) -> Ship:
        return self.decision.ship

    def reordered(self, order: list[int]) -> Fire:
        fire = self.decision
        return Fire(fire.ship, fire.controls, [fire.targets[number] for number in order])

    @cached_property
    def _as_known(self) -> Fire:
        """The decision itself has a bogey's true range bands, which the odds must not betray."""
        fire = self.decision
        if not any(target.ship.is_stand_in for target in fire.targets):
            return fire
        known = [Target(fire.ship, t.ship, t.range_mu, t.arc, fire.controls) for t in fire.targets]
        return Fire(fire.ship, fire.controls, known)

    def item(self, number: int) -> Hint:
        gun = number - self.decision.first_gun
        return Hint(group=self.decision.guns[gun].fitting.title) if gun >= 0 else Hint()

    def target(self, number: int) -> Hint:
        target = self._as_known.targets[number]
        able, mean = _at_best(self._as_known, number)
        words = f"{target.range_mu:.1f} MU, arc {arc_names(target.arc)[0]}"
        guess = " (a guess)" if target.ship.is_stand_in else ""
        return Hint(
            f"{words}: {mean:.1f} damage in all{guess}" if able else words, thing=target.ship
        )

    def cell(self, item: int, target: int) -> Hint:
        fire = self._as_known
        aimed_at = fire.targets[target]
        if item < fire.first_gun:
            shift = aimed_at.shifts[item]
            if fire.controls[item].locked_on(aimed_at.ship):
                return Hint("on it already")
            return Hint(f"bands {shift.amount:+}/6" if shift and shift.amount else "")
        shot = _shot(fire.guns[item - fire.first_gun], aimed_at, aimed_at.best)
        chances = _shot_chances(shot.attack, shot.band, aimed_at.ship.screen)
        roll = f"{shot.needs}+" if shot.needs else counted(shot.dice, "die", "dice")
        wrecks = f", {percent(_wrecks(shot))} to wreck" if shot.attack.wrecks_on else ""
        return Hint(f"{roll}: {chances.mean:.1f} damage{wrecks}", chances)

    def opening(self) -> list[int] | None:
        """With one target in reach, every gun that can fire again."""
        fire, answer = self.decision, self.decision.nothing()
        in_reach = {number for options in fire.options[fire.first_gun :] for number in options}
        if len(in_reach) > 1:
            return None
        for number in in_reach:
            for place, band in enumerate(fire.bands_at(number)):
                if band != OUT_OF_RANGE and not fire.guns[place].fitting.one_shot:
                    answer[fire.first_gun + place] = number
        return answer

    def helpers(self) -> range:
        return range(self.decision.first_gun)

    def completed(self, answer: list[int]) -> list[int]:
        """Put a fire control on each target that needs one, unless the player has."""
        fire, answer = self.decision, list(answer)
        wanting = [
            number
            for number in dict.fromkeys(answer[fire.first_gun :])
            if number != UNUSED and number not in answer[: fire.first_gun]
        ]
        # A target that has none comes first, and then the farthest, which needs the best.
        wanting.sort(key=lambda n: (bool(fire.controls_on(answer, n)), -fire.targets[n].range_mu))
        for number in wanting * 2:  # a second for torpedoes, once every target has its first
            self._direct(answer, number)
        for number in wanting if sharing_among([fire.ship]) is None else []:
            self._serve_needles(answer, number)
        return answer

    def _direct(self, answer: list[int], number: int) -> None:
        """The least that does best: none, or its own before a friend's, and the poorest first."""
        fire, target = self.decision, self.decision.targets[number]
        guns, present = fire.guns_on(answer, number), fire.controls_on(answer, number)
        choice, most = None, _weight(guns, target, present)
        for place, shift in self._free(answer, number):
            weight = _weight(guns, target, [*present, shift])
            if weight > most:
                choice, most = place, weight
        if choice is not None:
            answer[choice] = number

    def _serve_needles(self, answer: list[int], number: int) -> None:
        """FT-FC-2: spare fire controls, that no friend could use, let needles name more systems."""
        fire = self.decision
        needles = [gun for gun in fire.guns_on(answer, number) if gun.attack().wrecks_on > 0]
        for place, _ in self._free(answer, number) if len(needles) > 1 else []:
            served = len(fire.direction(answer, number).controls(needles[0]))
            if fire.controls[place].friend is None and served < len(needles):
                answer[place] = number

    def _free(self, answer: list[int], number: int) -> list[tuple[int, Shift]]:
        controls = self.decision.controls
        free = [
            (place, shift)
            for place, shift in enumerate(self.decision.targets[number].shifts)
            if shift is not None and answer[place] == UNUSED
            if clash_among(controls, [*answer[:place], number, *answer[place + 1 :]]) is None
        ]
        return sorted(free, key=lambda pair: (controls[pair[0]].friend is not None, pair[1].amount))

    def results(self, answer: list[int]) -> list[Hint]:
        fire = self.decision
        targets = dict.fromkeys(n for n in answer[fire.first_gun :] if n != UNUSED)
        shared = [
            Hint(f"It borrows {control.label()} to fire at {fire.targets[number].ship.name}.")
            for control, number in zip(fire.controls, answer, strict=False)
            if control.friend is not None and number != UNUSED
        ]
        return [self._fire_on(answer, number) for number in targets] + shared

    def _fire_on(self, answer: list[int], number: int) -> Hint:
        fire = self._as_known
        target, direction = fire.targets[number], fire.direction(answer, number)
        shots = [_shot(gun, target, direction.shift(gun)) for gun in fire.guns_on(answer, number)]
        damage = damage_scored(shots, target.ship)
        return harm(target.ship, damage, lambda: hull_lost(shots, target.ship))


class NeedleGuide(Guide[NameSystem]):
    def subject(self) -> Ship:
        return self.decision.target

    def option(self, number: int) -> Hint:
        return Hint("if it has one" if self.decision.target.is_stand_in else "")


def _at_best(fire: Fire, number: int) -> tuple[int, float]:
    return _total(fire.guns, fire.bands_at(number), fire.targets[number])


def _weight(guns: list[System], target: Target, shifts: list[Shift]) -> tuple[int, float]:
    direction = target.direction(guns, shifts)
    return _total(guns, [target.band(gun, direction.shift(gun)) for gun in guns], target)


def _total(guns: list[System], bands: list[int], target: Target) -> tuple[int, float]:
    """How many of some guns can fire, and their mean damage."""
    means = [
        target.mean(gun, band)
        for gun, band in zip(guns, bands, strict=True)
        if band != OUT_OF_RANGE
    ]
    return len(means), sum(means)


def _shot(gun: System, target: Target, directed: Shift | None) -> GunShot:
    """A legal shot that our guess puts out of range is taken to be in its last band."""
    attack = target.attack(gun)
    band = target.band(gun, directed)
    return GunShot(
        gun.fitting.title, attack, len(attack.dice) - 1 if band == OUT_OF_RANGE else band
    )


def _wrecks(shot: GunShot) -> float:
    spared = (1 - chance_of(shot.attack.wrecks_on)) ** shot.dice
    return shot.attack.hit_chance(shot.band) * (1 - spared)
