"""Identifying bogeys, and reading record sheets (FT-SEN-1, FT-SEN-2)."""

from typing import Final

from firecon.core.decisions import UNUSED, Allot
from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.battle.events import DecoyExposed
from firecon.games.fullthrust.battle.knowledge import BOGEY, EVERYTHING, IDENTIFIED
from firecon.games.fullthrust.battle.sensors import events
from firecon.games.fullthrust.battle.ship import DESTROYED, Ship
from firecon.games.fullthrust.battle.state import Battle

SCAN: Final = "scan"

_SCAN: Final = Purpose("a sensor scan")


class Scan(Allot):
    """Each of a side's ships may scan one contact that it could learn something about."""

    def __init__(self, battle: Battle, side: int) -> None:
        self.ships = [ship for ship in battle.fleet(side) if ship.sensors > 0]
        self.contacts = battle.enemies_seen(side)
        self.known = [battle.knowledge.scanned[side][contact.index] for contact in self.contacts]
        sensors = battle.terms.rulebook.tables.sensors
        self.range_mu: float = sensors.active_mu
        reading: set[int] = set(sensors.scan_bonus)
        options: list[list[int]] = []
        for ship in self.ships:
            most = EVERYTHING if ship.sensors in reading else IDENTIFIED
            options.append(
                [
                    number
                    for number, contact in enumerate(self.contacts)
                    if self.known[number] < most
                    if ship.range_to(contact) <= self.range_mu + TOLERANCE
                ]
            )
        super().__init__(SCAN, side, side, options)

    def question(self) -> str:
        return "Which ships scan, and what? A ship that scans is identified."

    def item_names(self) -> list[str]:
        return [ship.name for ship in self.ships]

    def target_names(self) -> list[str]:
        return [contact.name for contact in self.contacts]

    def why_not(self, item: int, target: int) -> IllegalAnswerError:
        ship, contact = self.ships[item], self.contacts[target]
        if ship.range_to(contact) > self.range_mu + TOLERANCE:
            return IllegalAnswerError(f"A scan reaches {self.range_mu:g} MU.", "FT-SEN-1")
        return IllegalAnswerError(f"{ship.name} can learn no more of {contact.name}.", "FT-SEN-2")


def use_sensors(referee: Referee[Battle]) -> None:
    """Every side chooses its scans before any is made."""
    battle = referee.state
    look_around(referee)
    decisions = [Scan(battle, side) for side in range(battle.sides)]
    answers = [referee.ask(scan) if scan.has_options() else scan.nothing() for scan in decisions]
    for side, scan in enumerate(decisions):
        for item, number in enumerate(answers[side]):
            if number != UNUSED:
                _scan(referee, scan.ships[item], battle.ships[scan.contacts[number].index])


def look_around(referee: Referee[Battle]) -> None:
    """Passive sensors."""
    battle = referee.state
    reach: float = battle.terms.rulebook.tables.sensors.passive_mu + TOLERANCE
    for ship in battle.in_play():
        known = battle.knowledge.scanned[ship.side]
        for contact in battle.ships:
            new = known[contact.index] == BOGEY and contact.in_play and contact.side != ship.side
            if new and ship.sensors > 0 and ship.range_to(contact) <= reach:
                _detect(referee, ship, contact, "passive sensors")


def _scan(referee: Referee[Battle], ship: Ship, contact: Ship) -> None:
    battle = referee.state
    if contact.in_play:
        _detect(referee, ship, contact, "scan")
    bonus = ship.rulebook.tables.sensors.scan_bonus.get(ship.sensors)
    if bonus is not None and contact.in_play:
        _read_sheet(referee, ship, contact, bonus)
    for side in range(battle.sides):
        if side != ship.side:
            _identify(referee, side, ship, "the signal of its scan")


def _read_sheet(referee: Referee[Battle], ship: Ship, contact: Ship, bonus: int) -> None:
    battle = referee.state
    face = referee.hand(_SCAN, ship.unit).roll()
    learnt = max(IDENTIFIED, min(EVERYTHING, face + bonus - 1))
    known = battle.knowledge.scanned[ship.side]
    known[contact.index] = max(known[contact.index], learnt)
    if referee.listening:
        referee.tell(
            events.Scanned(
                ship=ship.name,
                target=contact.name,
                range_mu=ship.range_to(contact),
                bonus=bonus,
                learnt=learnt,
                hidden_by=battle.knowledge.hidden_by(ship.side, contact),
                dice=(face,),
            )
        )


def _detect(referee: Referee[Battle], ship: Ship, contact: Ship, sensors: str) -> None:
    if referee.state.knowledge.scanned[ship.side][contact.index] == BOGEY:
        how = ""
        if referee.listening:
            how = f"{ship.name}'s {sensors} at {ship.range_to(contact):.2f} MU"
        _identify(referee, ship.side, contact, how)


def _identify(referee: Referee[Battle], side: int, contact: Ship, how: str) -> None:
    battle = referee.state
    known = battle.knowledge.scanned[side]
    if known[contact.index] != BOGEY:
        return
    known[contact.index] = IDENTIFIED
    if battle.is_drone(contact):
        contact.leave_play(DESTROYED)  # FT-DEC-1
        if referee.listening:
            referee.tell(DecoyExposed(decoy=contact.name, cause=how, by_sensors=True))
    elif referee.listening:
        # A decoy identifies nothing, so the others could tell one by this line's absence.
        name = battle.terms.side_names[side]
        referee.tell(events.Identified(side=name, ship=contact.name, how=how, seen_by=side))
