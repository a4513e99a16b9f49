"""A plan made ready to fight under one rule set, any number of times."""

from dataclasses import replace

from firecon.core.dice import SeededDice
from firecon.core.engine.corrections import Correctable
from firecon.core.engine.referee import Commander
from firecon.core.engine.roster import standing_orders
from firecon.core.engine.scenario import BaseScenario
from firecon.core.geometry import turned
from firecon.core.own_captain import Captain
from firecon.core.rules import amend_turn
from firecon.core.standing_orders import as_deployed
from firecon.core.state import State, Step
from firecon.core.validation.errors import InputError
from firecon.games.fullthrust.battle.deployment import Station, deploy
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from firecon.games.fullthrust.battle.forces import ListedShip, list_decoys, list_ships
from firecon.games.fullthrust.battle.guesswork import Guesswork
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.missiles.missile import Missile
from firecon.games.fullthrust.battle.salvos import Salvo
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.terms import Terms
from firecon.games.fullthrust.battle.turn import STEPS
from firecon.games.fullthrust.battle.victory import FATES
from firecon.games.fullthrust.captain.captains import CAPTAINS
from firecon.games.fullthrust.captain.own import OwnCommander
from firecon.games.fullthrust.corrections import correctables
from firecon.games.fullthrust.design.fitting import SENSORS, STANDARD_SENSORS
from firecon.games.fullthrust.plan import Plan
from firecon.games.fullthrust.rulebook import Rulebook


class Scenario(BaseScenario):
    plan: Plan
    rulebook: Rulebook

    def __init__(self, plan: Plan, rulebook: Rulebook) -> None:
        super().__init__(plan, rulebook, CAPTAINS)
        self.ships: list[ListedShip] = list_ships(plan, rulebook)
        self.designs = [ship.design for ship in self.ships]
        self.vet((d.name, d.bill.problems, d.bill.notices) for d in self.designs)
        self.useless_designs = list({d.name: 0 for d in self.designs if d.bill.useless})
        self._units = self.ships + list_decoys(self.ships, rulebook)
        self._stations = [
            [Station(*start.at, start.course, start.velocity) for start in side.positions]
            for side in plan.sides
        ]
        self.fates = tuple(dict.fromkeys((*FATES, *rulebook.fates)))
        self.terms = self._terms()

    def start(self, seed: int, number: int, swapped: bool = False) -> Battle:
        ships = [unit.new_ship(index, self.rulebook) for index, unit in enumerate(self._units)]
        deployed = [ship for ship in ships if not self._units[ship.index].missile]
        fleets = [[s for s in deployed if s.side == side] for side in range(len(self.captains))]
        deploy(fleets, self._stations, self.terms, SeededDice(seed, number, "deployment"))
        for ship in ships if swapped else ():
            ship.x, ship.y = self.terms.width - ship.x, self.terms.height - ship.y
            ship.course = turned(ship.course, 6)
        terms = self.terms
        if any(orders.formation for orders in terms.standing_orders):
            starts = [(ship.x, ship.y) for ship in ships]
            terms = replace(terms, standing_orders=as_deployed(terms.standing_orders, starts))
        return Battle(terms, ships)

    def side_points(self, side: int) -> int:
        """With its fighters."""
        fighters = "fighter_cpv" if self.plan.victory.points == "cpv" else "fighter_points"
        return sum(
            s.points + getattr(s.design.bill, fighters) for s in self.ships if s.side == side
        )

    def is_symmetric(self) -> bool:
        return len(self.plan.sides) == 2 and not any(side.positions for side in self.plan.sides)

    def commander_for(self, own: Captain, standard: Commander, dice: SeededDice) -> Commander:
        return OwnCommander(own, standard, dice)

    def correctables(self, battle: State) -> list[Correctable]:
        assert isinstance(battle, Battle)
        return correctables(battle)

    def _terms(self) -> Terms:
        plan, rulebook, victory = self.plan, self.rulebook, self.plan.victory
        prices = rulebook.tables.construction
        bogeys = plan.sensors or len(self._units) > len(self.ships)
        return Terms(
            rulebook=rulebook,
            steps=self._steps(bogeys),
            ordnance=_ordnance(rulebook),
            side_names=[side.name for side in plan.sides],
            width=plan.table[0],
            height=plan.table[1],
            turns=plan.turns,
            victory_by=victory.by,
            group_points=prices.fighter_cpv if victory.points == "cpv" else prices.fighter_points,
            damaged_percent=victory.damaged,
            crippled_percent=victory.crippled,
            lost_percent=victory.lost,
            jumped_percent=victory.lost if victory.jumped is None else victory.jumped,
            fighter_morale=plan.fighter_morale,
            bogeys=bogeys,
            poorest_sensors=min(STANDARD_SENSORS, *(design.sensors for design in self.designs)),
            guess=Guesswork(rulebook, victory.points),
            standing_orders=standing_orders(plan, [unit.points for unit in self._units]),
            arrivals=[unit.arrives for unit in self._units],
            decoys={unit.missile: n for n, unit in enumerate(self._units) if unit.missile},
        )

    def _steps(self, bogeys: bool) -> list[Step]:
        """A step needs a system with some role, or sensors to be played."""
        roles = {fitting.role for design in self.designs for fitting in design.fittings}
        there = {"", *roles} - {SENSORS} | ({SENSORS} if bogeys else set())
        return [step for step in amend_turn(STEPS, self.rulebook.rules) if step.needs in there]


def _ordnance(rulebook: Rulebook) -> dict[str, type[Incoming]]:
    kinds: dict[str, type[Incoming]] = {m.kind: m for m in (Salvo, Missile, FighterGroup)}
    for rule in rulebook.rules:
        for marker in rule.ordnance():
            if kinds.setdefault(marker.kind, marker) is not marker:
                raise InputError(f"the rule {rule.name} adds a second {marker.kind!r} marker.")
    return kinds
