"""A naval plan made ready to fight under one rule set, any number of times."""

from dataclasses import replace
from functools import partial

from firecon.core.dice import SeededDice
from firecon.core.engine.corrections import Correctable
from firecon.core.engine.referee import Commander
from firecon.core.engine.roster import standing_orders
from firecon.core.engine.scenario import BaseScenario
from firecon.core.own_captain import Captain
from firecon.core.rules import amend_turn
from firecon.core.standing_orders import as_deployed
from firecon.core.state import State, Step
from firecon.core.validation.errors import within
from firecon.games.ogre.battle.deployment import deploy
from firecon.games.ogre.battle.forces import idle_places, list_units, objective_of, side_numbered
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.turn import PHASES
from firecon.games.ogre.battle.victory import FATES
from firecon.games.ogre.captain.captains import CAPTAINS
from firecon.games.ogre.captain.own import OwnNavalCommander
from firecon.games.ogre.combat_table import CombatTable
from firecon.games.ogre.corrections import correctables
from firecon.games.ogre.design.design import CRUISE_MISSILE, GEV
from firecon.games.ogre.maps.corners import BERTH
from firecon.games.ogre.maps.survey import Survey
from firecon.games.ogre.plan import NavalPlan
from firecon.games.ogre.rulebook import NavalRulebook


class NavalScenario(BaseScenario):
    plan: NavalPlan
    rulebook: NavalRulebook

    fates = FATES

    def __init__(self, plan: NavalPlan, rulebook: NavalRulebook) -> None:
        super().__init__(plan, rulebook, CAPTAINS)
        survey = Survey(plan.map, plan.table, rulebook.tables.distances)
        self._entrants = list_units(plan, survey.chart, rulebook.tables)
        self._stations = [entrant.station for entrant in self._entrants]
        self.ships = self._entrants
        self.vet((e.design.name, e.design.problems, e.design.notices) for e in self._entrants)
        with within("first"):
            self._first = side_numbered(plan, plan.first) if plan.first else None
        self.terms = self._terms(survey)
        self.notices += survey.notices + idle_places(plan) + self._undeliverable(survey)

    def start(self, seed: int, number: int, swapped: bool = False) -> NavalBattle:
        units = [entrant.new_unit(index) for index, entrant in enumerate(self._entrants)]
        battle = NavalBattle(self.terms, units, number % 2 if self._first is None else self._first)
        deploy(battle, self._stations, SeededDice(seed, number, "deployment"))
        width = self.terms.chart.width
        for unit in units if swapped else ():
            unit.x, unit.last_x = width - unit.x, width - unit.last_x
        orders = self.terms.standing_orders
        if any(each.formation for each in orders):
            starts = [(unit.x, unit.y) for unit in units]
            battle.terms = replace(self.terms, standing_orders=as_deployed(orders, starts))
        return battle

    def is_symmetric(self) -> bool:
        """With no `first`, the first move changes hands from each battle to the next."""
        plan = self.plan
        placed = any(side.at or any(p.at for p in side.positions) for side in plan.sides)
        return not (placed or plan.first or plan.victory.side or any(dict(plan.map).values()))

    def commander_for(self, own: Captain, standard: Commander, dice: SeededDice) -> Commander:
        return OwnNavalCommander(own, standard, dice)

    def correctables(self, battle: State) -> list[Correctable]:
        assert isinstance(battle, NavalBattle)
        return correctables(battle)

    def _terms(self, survey: Survey) -> NavalTerms:
        plan, tables, entrants = self.plan, self.rulebook.tables, self._entrants
        distances = tables.distances
        return NavalTerms(
            rulebook=self.rulebook,
            tables=tables,
            steps=self._steps(),
            side_names=[side.name for side in plan.sides],
            turns=plan.turns,
            chart=survey.chart,
            routes=[survey.routes(entrant.design.gait) for entrant in entrants],
            bridges={n: e.bridge for n, e in enumerate(entrants) if e.bridge is not None},
            victory_by=plan.victory.by,
            side_points=[self.side_points(side) for side in (0, 1)],
            objective=objective_of(plan, entrants),
            standing_orders=standing_orders(plan, [entrant.points for entrant in entrants]),
            combat=CombatTable(list(dict(tables.combat).values())),
            torpedo_second_die=tables.torpedo_second_die,
            same_hex=float(distances.same_hex),
            charge_reach=float(distances.charge_reach),
            swamp_step=float(distances.swamp_step),
            road_bonus=float(distances.road_bonus),
            water_bonus=float(distances.water_bonus),
            surface_penalty=float(distances.surface_penalty),
            laser_out_at=tables.lasers.out_of_action_at,
        )

    def _undeliverable(self, survey: Survey) -> list[str]:
        goal, notices = self.terms.objective, []
        if goal is None or not goal.deliver:
            return []
        lanes = any(e.design.gait.vessel and e.design.gait.breaks_ice for e in self._entrants)
        for entrant in (self._entrants[number] for number in goal.units):
            design, start = entrant.design, (entrant.station.x, entrant.station.y)
            gait, near = design.gait, goal.within + BERTH
            gap = partial(survey.least_gap, gait, start, (goal.x, goal.y))
            no_way = f'victory, to: {design.name} has no way to within {goal.within:g}" of it'
            if not design.move:
                notices.append(
                    f"victory, deliver: {design.name} cannot move. Name a unit that can."
                )
            elif gap(icebound=False) > near:
                notices.append(f"{no_way}. Move the point, or give more in within.")
            elif gait.vessel and not (lanes or gait.submarine) and gap(icebound=True) > near:
                notices.append(f"{no_way} but through ice. Add a ship that can break it.")
        return list(dict.fromkeys(notices))

    def _steps(self) -> list[Step]:
        designs = [entrant.design for entrant in self._entrants]
        there = {"", *(GEV for design in designs if design.second_move)}
        there |= {CRUISE_MISSILE for d in designs for f in d.fittings if f.weapon.cruise_missile}
        phases = [step for step in amend_turn(PHASES, self.rulebook.rules) if step.needs in there]
        return [Step(f"{step.name} {half}", step.play) for half in (1, 2) for step in phases]
