"""Step 7 of the turn: point defence."""

from typing import Final

from firecon.core.decisions import UNUSED, Allot, contains
from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE
from firecon.core.rules.hooks import Ruling
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.arcs import ALL_ARCS
from firecon.games.fullthrust.battle import events
from firecon.games.fullthrust.battle.bearing import arc_of_marker
from firecon.games.fullthrust.battle.damage import Blow
from firecon.games.fullthrust.battle.fighters.escorts import allot_escorts, fire_escort
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import System

DEFEND: Final = "defend"

_DEFENCE: Final = Purpose("point defence")


class Threat:
    """A marker with a target, and the fire allotted to it so far."""

    def __init__(self, marker: Incoming, target: Ship) -> None:
        self.marker = marker
        self.target = target
        self.defenders: list[tuple[Ship, System]] = []
        self.escorts: list[FighterGroup] = []


class Defend(Allot):
    """One ship allots its point-defence weapons to the markers attacking it or its friends."""

    def __init__(self, ship: Ship, threats: list[Threat], arcs: list[int]) -> None:
        self.ship = ship
        self.arcs = arcs  # where each threat lies
        self.threats = threats
        self.weapons = [weapon for weapon in ship.defences if not weapon.used]
        options = [
            [n for n, threat in enumerate(threats) if not _barred_by(ship, weapon, threat, arcs[n])]
            for weapon in self.weapons
        ]
        super().__init__(DEFEND, ship.side, ship.unit, options)
        self.limits = self._binding_limits() if ship.rulebook.defence_limit.in_use else []

    def _binding_limits(self) -> list[tuple[int, list[int], Ruling]]:
        """Each is a threat, the weapons of one type that could fire at it, and how many may."""
        limits: list[tuple[int, list[int], Ruling]] = []
        if not self.has_options():
            return limits
        kept = self.ship.rulebook.kept
        fittings = {weapon.fitting.type: weapon.fitting for weapon in self.weapons}
        for number, threat in enumerate(self.threats):
            able = [n for n, options in enumerate(self.options) if contains(options, number)]
            for name, fitting in fittings.items():
                items = [n for n in able if self.weapons[n].fitting.type == name]
                limit = kept.defence_limit(fitting, threat.marker.salvos()) if items else None
                if limit is not None and limit.amount < float(len(items)):
                    limits.append((number, items, limit))
        return limits

    def question(self) -> str:
        return f"How does {self.ship.name} allot its point defence?"

    def item_names(self) -> list[str]:
        return [weapon.label for weapon in self.weapons]

    def target_names(self) -> list[str]:
        return [threat.marker.name() for threat in self.threats]

    def why_not(self, item: int, target: int) -> IllegalAnswerError:
        weapon, threat = self.weapons[item], self.threats[target]
        return IllegalAnswerError(
            f"{self.ship.name}'s {weapon.label} cannot fire at {threat.marker.name()}.",
            _barred_by(self.ship, weapon, threat, self.arcs[target]),
        )

    def friends_covered(self, answer: list[int]) -> int:
        """How many ADFCs an answer takes."""
        friends: list[int] = []
        for item, choice in enumerate(answer):
            if choice != UNUSED and self.weapons[item].defence().needs_adfc:
                friend = self.threats[choice].target
                if friend is not self.ship and not contains(friends, friend.index):
                    friends.append(friend.index)
        return len(friends)

    def _limit_broken(self, answer: list[int]) -> int:
        """The place of the first limit that an answer exceeds, or -1."""
        for place, (number, items, limit) in enumerate(self.limits):
            firing = 0.0
            for item in items:
                firing += 1.0 if answer[item] == number else 0.0
            if firing > limit.amount:
                return place
        return -1

    def allows(self, answer: list[int]) -> bool:
        """Whether there is no `joint_refusal`, without the cost of wording one."""
        return self._limit_broken(answer) < 0 and self.friends_covered(answer) <= self.ship.adfcs

    def joint_refusal(self, answer: list[int]) -> IllegalAnswerError | None:
        if self.allows(answer):
            return None
        broken = self._limit_broken(answer)
        if broken >= 0:
            number, items, limit = self.limits[broken]
            kind, marker = self.weapons[items[0]].fitting.title, self.threats[number].marker
            reason = f"One ship fires {limit.amount:g} {kind} at most at {marker.name()}."
            return IllegalAnswerError(reason, self.ship.rulebook.cite(limit.rule))
        reason = f"Each ADFC covers one friend, and {self.ship.name} has {self.ship.adfcs}."
        return IllegalAnswerError(reason, "FT-PD-3")


def _barred_by(ship: Ship, weapon: System, threat: Threat, arc: int) -> str:
    """The rule that keeps a weapon from firing at a threat, if any."""
    defence = weapon.defence()
    if len(threat.marker.immune()) > 0:
        return threat.marker.immune()
    if threat.target is not ship:
        if not defence.covers_friends:
            return defence.rule
        if defence.needs_adfc and ship.adfcs == 0:
            return "FT-PD-3"
        if ship.range_to(threat.target) > ship.rulebook.cover_range_mu + TOLERANCE:
            return "FT-PD-3" if defence.needs_adfc else defence.rule
    return "" if weapon.fitting.arcs & arc else "FT-ARC-1"


def able_defences(ship: Ship, salvos: int) -> list[System]:
    """The weapons that a ship may fire together at one marker that is attacking it."""
    if not ship.rulebook.defence_limit.in_use:
        return ship.defences
    if ship.defences_by_salvos is None:
        ship.defences_by_salvos = {}
    able = ship.defences_by_salvos.get(salvos)
    if able is None:
        able = ship.defences_by_salvos[salvos] = _within_limits(ship, salvos)
    return able


def _within_limits(ship: Ship, salvos: int) -> list[System]:
    able: list[System] = []
    for weapon in ship.defences:
        limit = ship.rulebook.kept.defence_limit(weapon.fitting, salvos)
        alike = sum(other.fitting.type == weapon.fitting.type for other in able)
        if limit is None or float(alike) < limit.amount:
            able.append(weapon)
    return able


def fire_point_defence(referee: Referee[Battle]) -> None:
    """FT-PD-1: everything is allotted before anything is rolled."""
    battle = referee.state
    threats: list[Threat] = []
    for marker in battle.incoming:
        if marker.target is not None and not marker.target.decoy and marker.left() > 0:
            threats.append(Threat(marker, marker.target))
    for side in range(battle.sides):
        facing = [threat for threat in threats if threat.target.side == side]
        if facing:
            for group, number in allot_escorts(referee, side, [t.marker for t in facing]):
                facing[number].escorts.append(group)
            _allot(referee, battle.fleet(side), facing)
    for threat in threats:
        for group in threat.escorts:
            fire_escort(referee, group, threat.marker)
        for ship, weapon in threat.defenders:
            _shoot(referee, ship, weapon, threat)
        if isinstance(threat.marker, FighterGroup):
            threat.marker.announce_if_lost(referee, "FT-PD-1")


def _allot(referee: Referee[Battle], fleet: list[Ship], threats: list[Threat]) -> None:
    """Ships under attack go first, so that their escorts can see what is still needed."""
    attacked = [threat.target.index for threat in threats]
    escorts = [ship for ship in fleet if not contains(attacked, ship.index)]
    for ship in [ship for ship in fleet if contains(attacked, ship.index)] + escorts:
        if not ship.defences:
            continue
        arcs = [ALL_ARCS] * len(threats)
        if any(weapon.fitting.arcs != ALL_ARCS for weapon in ship.defences):
            arcs = [arc_of_marker(referee, ship, threat.marker) for threat in threats]
        decision = Defend(ship, threats, arcs)
        if decision.has_options():
            if decision.limits:
                rules = dict.fromkeys([limit.rule for _, _, limit in decision.limits])
                referee.state.tally.rules_acted(tuple(rules))
            if referee.listening:
                _tell_limits(referee, decision)
            for item, choice in enumerate(referee.ask(decision)):
                if choice != UNUSED:
                    ship.use(decision.weapons[item])
                    threats[choice].defenders.append((ship, decision.weapons[item]))


def _tell_limits(referee: Referee[Battle], decision: Defend) -> None:
    ship = decision.ship
    for number, items, limit in decision.limits:
        referee.tell(
            events.DefenceLimited(
                rule=ship.rulebook.cite(limit.rule),
                ship=ship.name,
                weapon=decision.weapons[items[0]].fitting.title,
                target=decision.threats[number].marker.name(),
                able=len(items),
                limit=int(limit.amount),
                seen_by=referee.state.privy_to(ship),
            )
        )


def _shoot(referee: Referee[Battle], ship: Ship, weapon: System, threat: Threat) -> None:
    marker, friend, defence = threat.marker, threat.target, weapon.defence()
    die = marker.defence_die(defence)
    hand = referee.hand(_DEFENCE, ship.unit, weapon.code)
    kills = die.total(hand)
    marker.kills += kills
    if marker.house_rule and die is not defence.die and die is not defence.at_missile:
        referee.state.tally.rule_acted(marker.house_rule)
    mishap = defence.mishap_damage if hand.faces[0] == 1 and friend is not ship else 0
    if referee.listening:
        referee.tell(
            events.DefenceFired(
                rule=defence.rule,
                ship=ship.name,
                weapon=weapon.label,
                target=marker.name(),
                note=marker.defence_note(),
                kills=kills,
                hits_friend=friend.name if mishap else None,
                dice=tuple(hand.faces),
            )
        )
    if mishap and friend.in_play:
        blow = Blow(referee, ship.side, friend)
        blow.land(weapon.fitting.title, mishap, ship.rulebook.tables.mishap_mode)
        blow.finish()
