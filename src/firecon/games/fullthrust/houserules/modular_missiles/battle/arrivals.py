"""Missiles that jump in from off the table (MM-5)."""

from typing import Final

from firecon.core.decisions import Place, Placement
from firecon.core.dice import Randomness
from firecon.core.engine.referee import Referee
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.battle.missiles.missile import build_of
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.battle.terms import Terms
from firecon.games.fullthrust.houserules.modular_missiles import events
from firecon.games.fullthrust.houserules.modular_missiles.battle.build import RULE, ModularBuild
from firecon.games.fullthrust.houserules.modular_missiles.battle.missile import ModularMissile

PLAN_ARRIVAL: Final = "plan arrival"

ARRIVALS: Final = "arrivals"


class PlanArrival(Place):
    """An option is a turn and a course. None keeps the missile aboard, to be launched as usual."""

    def __init__(
        self, ship: Ship, missile: System, build: ModularBuild, terms: Terms, first_turn: int
    ) -> None:
        super().__init__(PLAN_ARRIVAL, ship.side, ship.unit)
        self.ship = ship
        self.missile = missile
        self.build = build
        self.terms = terms
        self.first_turn = first_turn
        self.count = 12 * (terms.turns - first_turn + 1)

    def question(self) -> str:
        return f"When and where does {self.ship.name}'s {self.missile.label} jump in, if at all?"

    def option(self, turn: int, course: int) -> int:
        return 12 * (turn - self.first_turn) + course - 1

    def turn_and_course(self, option: int) -> tuple[int, int]:
        return self.first_turn + option // 12, option % 12 + 1

    def option_names(self) -> list[str]:
        return ["turn {}, course {}".format(*self.turn_and_course(n)) for n in range(self.count)]

    def refusal(self, answer: Placement | None) -> IllegalAnswerError | None:
        if answer is not None and not 0 <= answer.option < self.count:
            return IllegalAnswerError(
                f"It arrives on turn {self.first_turn} to {self.terms.turns}.", "MM-5"
            )
        if answer is not None and not self.terms.on_table(answer.x, answer.y):
            return IllegalAnswerError("It must arrive on the table.", "MM-5")
        return None

    def at_random(self, randomness: Randomness) -> Placement | None:
        x, y = randomness.between(0.0, self.terms.width), randomness.between(0.0, self.terms.height)
        return Placement(randomness.below(self.count), x, y) if randomness.below(2) else None


def plan_arrivals(referee: Referee[Battle], first_turn: int) -> None:
    """Written in secret, before the first orders."""
    battle = referee.state
    if battle.turn > 1 or first_turn > battle.terms.turns:
        return
    decisions: list[PlanArrival] = []
    for ship in battle.ships:
        for missile in ship.missiles:
            build = build_of(missile)
            if isinstance(build, ModularBuild) and len(build.jumps()) > 0:
                decisions.append(PlanArrival(ship, missile, build, battle.terms, first_turn))
    answers = [referee.ask(decision) for decision in decisions]
    for number, decision in enumerate(decisions):
        battle.tally.rule_acted(RULE)
        answer, ship = answers[number], decision.ship
        if answer is not None:
            turn, course = decision.turn_and_course(answer.option)
            ship.use(decision.missile)
            arrival = [turn, ship.index, decision.missile.index, answer.x, answer.y, course]
            battle.slot(RULE).setdefault(ARRIVALS, []).append(arrival)
            if referee.listening:
                referee.tell(
                    events.ArrivalPlanned(
                        missile=f"{ship.name}'s {decision.missile.label}",
                        on_turn=turn,
                        x=answer.x,
                        y=answer.y,
                        course=course,
                        seen_by=ship.side,
                    )
                )


def conceal_arrivals(battle: Battle, side: int) -> None:
    slot = battle.slot(RULE)
    slot[ARRIVALS] = [a for a in slot.get(ARRIVALS, []) if battle.ships[a[1]].side == side]


def arrive(referee: Referee[Battle]) -> None:
    battle = referee.state
    for turn, index, system, x, y, course in battle.slots.get(RULE, {}).get(ARRIVALS, []):
        if turn == battle.turn:
            ship = battle.ships[index]
            missile = ModularMissile(ship, ship.systems[system], 1, float(x), float(y))
            missile.course = course
            _jump_in(referee, missile)
            battle.clear_markers()


def _jump_in(referee: Referee[Battle], missile: ModularMissile) -> None:
    """FT-FTL-3. Any damage destroys a missile, so one that arrives beside a ship is lost."""
    battle = referee.state
    battle.tally.rule_acted(RULE)
    missile.jumps -= 1
    name = missile.false_ship(battle).name if missile.build.decoy else missile.name()
    jump = missile.jump(referee, name, missile.jumps)
    jump.scatter()
    missile.x, missile.y = jump.x, jump.y
    bystanders = jump.ships_near()
    if bystanders:
        missile.discard(referee, "MM-5", "is wrecked by arriving beside a ship")
        jump.blast(bystanders)
    else:
        battle.incoming.append(missile)
        missile.launch(referee)
