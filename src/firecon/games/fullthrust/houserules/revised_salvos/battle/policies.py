"""How the computer tracks, launches and steers volleys."""

from firecon.core.decisions import UNUSED, contains
from firecon.core.geometry import length
from firecon.core.scoring import chance_of
from firecon.games.fullthrust.arcs import ALL_ARCS, arcs_towards, offensive
from firecon.games.fullthrust.attack import Defence
from firecon.games.fullthrust.battle.defence import able_defences
from firecon.games.fullthrust.battle.fighters.group import groups_among
from firecon.games.fullthrust.battle.rounds import Round, ready_rounds
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import NOBODY
from firecon.games.fullthrust.captain.fighters.wing import fighter_value
from firecon.games.fullthrust.captain.missiles import blast_value
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.predictions import Prediction
from firecon.games.fullthrust.captain.salvos import patience
from firecon.games.fullthrust.design.fitting import Fitting, Load
from firecon.games.fullthrust.houserules.revised_salvos.battle.interceptors import (
    interceptors_of,
    mean_kills,
)
from firecon.games.fullthrust.houserules.revised_salvos.battle.launching import (
    Approach,
    LaunchVolleys,
)
from firecon.games.fullthrust.houserules.revised_salvos.battle.tracking import Track
from firecon.games.fullthrust.houserules.revised_salvos.battle.volley import (
    evaded,
    most_attack_points,
    needed_roll,
)
from firecon.games.fullthrust.houserules.revised_salvos.battle.warheads import mean_against, sweeps


def track(plot: Plot, decision: Track, max_screen: int) -> list[int]:
    """Track the ships most worth a volley after its friends'. Guns may want the last control."""
    ship, predictions = decision.ship, plot.predictions()
    shooter = _Shooter(plot, ship, max_screen)
    values: list[float] = []
    for number, prediction in enumerate(predictions):
        damage, chance = shooter.prospect(prediction)
        if chance <= 0.0:
            values.append(0.0)
            continue
        due = 0.0
        for lock in decision.planned:
            if lock.enemy == number:
                expected, _ = _Shooter(plot, lock.ship, max_screen).prospect(prediction)
                due += plot.doctrine.volleys_relied_on * expected
        prize = plot.prize(prediction.ship)
        gain = prize.gain(due + damage / chance) - prize.gain(due)
        gain += plot.doctrine.spare_volley * prize.gain(damage)
        values.append(chance * gain * plot.priority(ship, prediction.ship))

    answer = decision.nothing()
    own = sum(control.serves == NOBODY for control in ship.fire_controls)
    gunnery = any(gun.attack().needs_fire_control for gun in ship.guns)
    wanted, first = max(1, own), 0.0
    for item, options in enumerate(decision.options):
        last = gunnery and wanted == 1
        choice, most = UNUSED, plot.doctrine.last_control * first if last else 0.0
        for number in options:
            if values[number] > most:
                choice, most = number, values[number]
        if choice != UNUSED and wanted > 0:
            answer[item], values[choice] = choice, 0.0
            wanted, first = wanted - 1, max(first, most)
    return answer


class _Shooter:
    """A ship at the end of its move, and its different launchers' rounds."""

    def __init__(self, plot: Plot, ship: Ship, max_screen: int) -> None:
        self._x, self._y, self._course, _ = plot.end_of_move(ship)
        self._salvos = len(ship.launchers)
        self._max_screen = max_screen
        self._surprise_mu = plot.doctrine.surprise_mu
        self._out_of_arc = plot.doctrine.out_of_arc
        self._rounds: list[Round] = []
        alike: Fitting | None = None
        for launcher in ship.launchers:
            if launcher.fitting is not alike and not launcher.used:
                alike = launcher.fitting
                self._rounds += ready_rounds(ship, launcher)

    def prospect(self, prediction: Prediction) -> tuple[float, float]:
        """The damage that it can expect to do by tracking an enemy, and its chance of a shot."""
        dx, dy = prediction.x - self._x, prediction.y - self._y
        range_mu = length(dx, dy)
        most = best_chance = 0.0
        for ready in self._rounds:
            in_hand_mu = ready.load.range_mu + self._surprise_mu - range_mu
            chance = min(1.0, in_hand_mu / (2.0 * self._surprise_mu))
            if chance > 0:
                bears = offensive(ready.launcher.fitting.arcs) & arcs_towards(self._course, dx, dy)
                chance *= 1.0 if bears != 0 else self._out_of_arc
                salvo = _full_salvo(
                    ready, self._salvos, prediction.ship, range_mu, self._max_screen
                )
                if chance * salvo > most:
                    most, best_chance = chance * salvo, chance
        return most, best_chance


def launch(plot: Plot, decision: LaunchVolleys) -> list[int]:
    """Build each volley while another salvo is worth enough of a perfect shot."""
    answer = decision.nothing()
    perfect: dict[str, float] = {}
    for rounds in decision.rounds:
        for name, ready in rounds.items():
            if name not in perfect:
                perfect[name] = _perfect_salvo(plot, ready, decision.max_screen)
    while True:
        best: list[int] | None = None
        most = 0.0
        for number, aim in enumerate(decision.aims):
            trial, value = _best_volley(plot, decision, answer, number, perfect[aim.load.name])
            value *= plot.priority(decision.ship, aim.target)
            if value > most:
                best, most = trial, value
        if best is None:
            return answer
        answer = best


def _best_volley(
    plot: Plot, decision: LaunchVolleys, answer: list[int], number: int, perfect: float
) -> tuple[list[int], float]:
    """The answer with idle launchers added to one aim, and what they gain beyond waiting."""
    aim = decision.aims[number]
    if contains(answer, number):
        return answer, 0.0
    prize, target = plot.prize(aim.target), aim.target
    points = most_attack_points(aim.load, aim.range_mu)
    due = drawn = 0.0  # friends' damage, and the kills that their volleys draw
    for volley in decision.planned:
        if volley.quarry().index == target.index:
            kills = max(0.0, _kills(target, volley.launchers, points, decision.max_screen) - drawn)
            due += volley.expected_hits(kills) * mean_against(volley.load().warhead, target)
            drawn += float(volley.strength)

    trial, best, most = list(answer), answer, 0.0
    missiles, salvos, waiting = 0, 0, 0.0
    for item, options in enumerate(decision.options):
        if trial[item] != UNUSED or not contains(options, number):
            continue
        trial[item] = number
        if decision.joint_refusal(trial) is not None:
            trial[item] = UNUSED
            continue
        ready = decision.round_for(item, number)
        missiles, salvos = missiles + ready.missiles, salvos + 1
        waiting += patience(plot, ready) * perfect
        kills = max(0.0, _kills(target, salvos, points, decision.max_screen) - drawn)
        damage = _damage(aim.load, target, float(missiles) - kills, aim.needs)
        gain = prize.gain(due + damage) - prize.gain(due) - waiting
        gain += _side_effects(plot, aim.load, target, damage)
        if gain > most:
            best, most = list(trial), gain
    return best, most


def _side_effects(plot: Plot, load: Load, target: Ship, damage: float) -> float:
    """What a volley gains from the ships and fighters round its target, less its own side's."""
    value = blast_value(plot, target.x, target.y, load.warhead.radius_mu, damage, target)
    for group in groups_among(sweeps(load.warhead, plot.view.incoming(), target)):
        lost = min(damage, float(group.left())) * fighter_value(plot, group)
        value += -lost if group.ship.side == plot.view.side else lost
    return value


def approach(plot: Plot, decision: Approach) -> int:
    """Whichever way in meets the least defence."""
    volley, target = decision.volley, decision.target
    choice, least = 0, 1e9
    for option in range(decision.count):
        x, y = decision.marker_at(option)
        arc = arcs_towards(target.course, x - target.x, y - target.y)
        points = decision.most_points - abs(decision.swing(option))
        kills = _kills(target, volley.launchers, points, volley.max_screen, arc)
        if kills < least:
            choice, least = option, kills
    return choice


def _perfect_salvo(plot: Plot, ready: Round, max_screen: int) -> float:
    """What a salvo would gain, at half its range, against the enemy that suits it best."""
    salvos = len(ready.ship.launchers)
    most = 0.0
    for enemy in plot.view.enemies():
        damage = _full_salvo(ready, salvos, enemy, ready.load.range_mu / 2, max_screen)
        most = max(most, plot.prize(enemy).gain(damage))
    return most / float(salvos)


def _full_salvo(ready: Round, salvos: int, target: Ship, range_mu: float, max_screen: int) -> float:
    load = ready.load
    kills = _kills(target, salvos, most_attack_points(load, range_mu), max_screen)
    needs = needed_roll(load, target, 0, 0)
    return _damage(load, target, float(salvos * ready.missiles) - kills, needs)


def _damage(load: Load, target: Ship, survivors: float, needs: int) -> float:
    # Even when the defence should kill them all, sometimes it does not.
    return max(survivors, 0.2) * chance_of(needs) * mean_against(load.warhead, target)


def _kills(target: Ship, salvos: int, points: int, max_screen: int, arc: int = ALL_ARCS) -> float:
    kills = each = 0.0
    alike: Defence | None = None  # like weapons are listed together
    for weapon in able_defences(target, salvos):
        if weapon.fitting.arcs & arc:
            if weapon.defence() is not alike:
                alike = weapon.defence()
                each = evaded(alike, points, max_screen, target).mean
            kills += each
    if target.launchers:
        for ready in interceptors_of(target):
            if ready.launcher.fitting.arcs & arc:
                kills += mean_kills(ready)
    return kills
