import statistics

import pytest
from hypothesis import given, settings

import firecon
from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Commander, Referee
from firecon.games.fullthrust.movement.orders import HOLD
from tests.games.fullthrust.battle.whole_battles.fleets import SEEDS, scenarios
from tests.table import FORWARD, Table, of_kind, part, ship

GUN = part("beam", class_=2)
CONTROL = part("fire-control")
LAUNCHER = (part("salvo-launcher", arcs=FORWARD), part("magazine", salvos=2), CONTROL)


@pytest.mark.battles
@pytest.mark.parametrize(("baseline", "share"), [("random", 0.9), ("hold-course", 0.7)])
@pytest.mark.parametrize(("fleet", "rules"), [("bulwark", "none"), ("tempest", "all")])
def test_the_captain_beats_the_baselines_with_equal_fleets(baseline, share, fleet, rules):
    result = firecon.playtest(
        sides=[fleet, fleet], rules=rules, captains=["balanced", baseline], battles=200
    )
    won, lost = (side.wins for side in result.sides)

    assert won >= share * (won + lost) > 0


def shots(*sides, seeds=6, **settings):
    logs = (firecon.battle(sides=sides, seed=seed, **settings).events for seed in range(seeds))
    return [shot for log in logs for shot in of_kind(log, "shot")]


@pytest.mark.battles
def test_doctrines_fight_at_their_own_ranges():
    close, balanced, far = (
        statistics.median(s["range_mu"] for s in shots("bulwark", "bulwark", captains=[doctrine]))
        for doctrine in ("close", "balanced", "stand-off")
    )

    assert close < balanced < far


def test_it_keeps_the_range_at_which_only_its_own_weapons_reach():
    sniper = ship("Sniper", (100, 60), part("beam", 3, class_=3), CONTROL, thrust=4, velocity=4)
    table = Table([sniper], [ship("Fort", (100, 100), part("beam", 9, class_=2), CONTROL)])

    outcome = table.scenario.fight(2, 0)

    assert outcome.fates[0] == "unharmed"
    assert outcome.fates[1] != "unharmed"


@pytest.mark.battles
def test_it_stays_on_the_table():
    result = firecon.playtest(sides=["bulwark", "umbra"], battles=200, captains="balanced")
    withdrawn = [ship.fates["withdrawn"] for side in result.sides for ship in side.ships]

    assert statistics.mean(withdrawn) < 0.02  # a ship that loses its drive can only drift


def test_it_concentrates_fire_on_a_wounded_ship():
    marks = [
        ship(name, (x, 60), GUN, CONTROL, course=12) for name, x in (("Fit", 48), ("Hurt", 52))
    ]
    table = Table([ship("Gunner", (50, 50), part("beam", 3, class_=2), CONTROL)], marks)
    table["Fit"].damage, table["Hurt"].damage = 1, 34

    assert {shot["target"] for shot in of_kind(table.play("fire", dice=1), "shot")} == {"Hurt"}


def test_it_leads_a_fleet_book_salvo_onto_a_fast_crossing_target():
    runner = ship("Runner", (40, 68), course=3, velocity=14)
    table = Table([ship("Archer", (50, 50), *LAUNCHER)], [runner])

    for step in ("place salvos", "movement", "find targets"):
        table.play(step)

    assert [salvo.target.name for salvo in table.battle.incoming] == ["Runner"]


@pytest.mark.parametrize(("range_mu", "launches"), [(12, 1), (28.5, 0)])
def test_it_tracks_and_holds_a_volley_until_the_shot_is_good(range_mu, launches):
    archer = ship("Archer", (50, 50), *LAUNCHER)
    table = Table([archer], [ship("Mark", (50, 50 + range_mu))], rules="revised-salvos")
    table["Mark"].damage = 1  # or any hit at all would be worth a quarter of its points

    assert len(table.play("tracking")) == 1
    assert len(table.play("launch volleys")) == launches


def test_an_escort_covers_a_friend_and_repairs_go_to_the_last_fire_control():
    escort = ship("Escort", (53, 62), part("pds", 2), part("adfc"), GUN, CONTROL, mass=40)
    table = Table([ship("Archer", (50, 50), *LAUNCHER)], [ship("Mark", (50, 62)), escort])
    table.play("place salvos", answers={"place salvo": [[0, 50, 62]]})
    table.play("find targets")

    assert len(table.play("point defence", dice=[1, 1])) == 2

    for label in ("PDS #1", "fire control"):
        table.knock_out("Escort", label)
    (repair,) = table.play("damage control", dice=[1])

    assert (repair["system"], repair["parties"]) == ("fire control", 2)


class Watched(Commander):
    """Checks that a captain changes nothing, and decides alike whatever the enemy has ordered."""

    def __init__(self, scenario, seed, battle):
        self.scenario, self.seed, self.battle = scenario, seed, battle

    def ask(self, decision):
        captain = self.scenario.commanders(self.seed, 0)[decision.side]
        return captain.answer(self.battle.view(decision.side), decision)

    def answer(self, view, decision):
        before, orders = self.battle.to_json(), self.battle.orders
        answer = self.ask(decision)
        assert self.battle.to_json() == before

        self.battle.orders = [
            order
            if ship.side == decision.side
            else [HOLD, *ship.rulebook.movement.legal_orders(ship)][-1]
            for ship, order in zip(self.battle.ships, orders, strict=True)
        ]
        assert decision.write(self.ask(decision)) == decision.write(answer)
        self.battle.orders = orders
        return answer


@settings(max_examples=6)
@given(scenarios(), SEEDS)
@pytest.mark.battles
def test_it_only_reads_and_never_sees_enemy_orders(scenario, seed):
    battle = scenario.start(seed, 0)
    watched = Watched(scenario, seed, battle)

    outcome = Referee(battle, SeededDice(seed, 0), [watched] * battle.sides).play_out()

    assert outcome.fates == scenario.fight(seed, 0).fates
