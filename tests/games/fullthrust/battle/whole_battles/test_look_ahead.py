"""The look-ahead captain knows no more than its side does, and remembers nothing."""

import pytest
from hypothesis import given, settings

import firecon
from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Commander, Referee
from firecon.formats.rulesets import RuleSelection
from firecon.formats.saves import load_game, new_game, save_game
from firecon.formats.scenarios import load_scenario
from firecon.games.fullthrust.movement.orders import JUMP, Order
from tests.games.fullthrust.battle.whole_battles.fleets import SEEDS, scenarios
from tests.games.fullthrust.battle.whole_battles.test_secrets import DEADLY, HARMLESS
from tests.games.ogre.board import SEA, SUB, Board, unit
from tests.table import FORWARD, Table, part, ship

AHEAD = "look-ahead"
GUNS = (part("beam", 3, class_=3, arcs=FORWARD), part("pds"), part("fire-control"))
GUNBOAT = SEA | {"weapons": {"heavy-naval-gun": 2}}
RAIDER = SUB | {"weapons": {"torpedo-tube": 2}, "magazine": {"torpedo": 8}}


def admiral(scenario, seed=0):
    return scenario.appoint(AHEAD, SeededDice(seed, 0, "captains"))


def thoughts(table, step="orders", dice=0):
    """What side A makes of every trial, and then its answers. Answers alone might hide a leak."""
    captain, said = admiral(table.scenario), []
    value = captain.value
    captain.value = lambda position, side: said.append(value(position, side)) or said[-1]

    class Noted(Commander):
        def answer(self, view, decision):
            answer = captain.answer(view, decision)
            said.append(decision.write(answer))
            return answer

    battle = table.battle
    battle.step = [each.name for each in battle.steps].index(step)
    commanders = [Noted(), table.scenario.commanders(0, 0)[1]]
    Referee(battle, SeededDice(dice, 0), commanders).play_step()
    assert any(isinstance(each, float) for each in said), "it tried nothing out"
    return said


def facing(enemy=(GUNS, {}), range_mu=24, **plan):
    systems, keys = enemy
    ours = [ship(name, (x, 40), *GUNS, thrust=4, velocity=4) for name, x in (("A", 98), ("B", 103))]
    theirs = ship("X", (100, 40 + range_mu), *systems, course=6, velocity=4, **keys)
    return Table(ours, [theirs], **plan)


def test_it_sees_neither_enemy_orders_nor_the_dice_to_come():
    def given_order(order, dice):
        table = facing((GUNS, {"thrust": 6, "ftl": True}))
        table.battle.orders[table["X"].index] = order
        return thoughts(table, dice=dice)

    assert given_order(Order(3, 3), dice=1) == given_order(JUMP, dice=2)


def test_ft_sen_1_an_unscanned_bogey_gives_nothing_away():
    def said(enemy, sensors):
        return thoughts(facing(enemy, 40, sensors=sensors))

    assert said(HARMLESS, sensors=True) == said(DEADLY, sensors=True)
    assert said(HARMLESS, sensors=False) != said(DEADLY, sensors=False)


@pytest.mark.parametrize("other", [HARMLESS, DEADLY])
def test_se_8_a_hidden_record_sheet_gives_nothing_away(other):
    def said(enemy, hide, hurt=False):
        systems, keys = enemy
        options = {"stealth-ecm.hide_data": hide}
        table = facing((systems, keys | {"stealth": 4}), rules="stealth-ecm", options=options)
        for system in table["X"].systems if hurt else ():
            if system.fitting.type in ("k-gun", "screen"):
                table["X"].lose(system, 1, for_good=False)
        return thoughts(table)

    assert said(DEADLY, hide=True) == said(other, hide=True, hurt=True)
    assert said(DEADLY, hide=False) != said(other, hide=False, hurt=True)


def test_ft_ftl_3_a_ship_that_has_yet_to_arrive_gives_nothing_away():
    def said(at, turn):
        late, position = ship("Late", at, *GUNS, course=6, ftl=True)
        ours = ship("A", (100, 40), *GUNS, thrust=4, velocity=4)
        theirs = [ship("X", (100, 64), *GUNS, course=6), (late, position | {"arrives": turn})]
        return thoughts(Table([ours], theirs))

    assert said((100, 60), 1) == said((20, 180), 9)


def with_missile(range_mu=24, **keys):
    missile = part("missile", **{"fuel": 2, "warheads": ["normal"]} | keys)
    return facing(((*GUNS, missile), {}), range_mu, rules="modular-missiles")


def test_mm_5_a_written_arrival_gives_nothing_away():
    def said(option, x, y):
        table = with_missile(warheads=["ftl", "normal", "normal"])
        table.play("plan arrivals", answers={"plan arrival": [[option, x, y]]})
        table.battle.turn = 2
        return thoughts(table)

    assert said(5, 100, 56) == said(60, 10, 190)


def test_mm_4_a_written_path_gives_nothing_away():
    def said(swerve):
        table = with_missile(40, guidance="none")
        flights = iter([(0, 0, 18), *[(0, swerve, 18)] * 9])
        answers = {
            "launch missiles": [[0]],
            "missile guidance": [0],
            "steer modular missile": lambda decision: list(next(flights)),
        }
        table.play("missiles", answers=answers)
        assert len(table.battle.incoming) == 1
        return thoughts(table)

    assert said(0) == said(2)


def test_mm_6_a_disguised_missile_gives_nothing_away():
    def said(turns_left):
        table = with_missile(40, warheads=["decoy", "normal"])
        answers = {"launch missiles": [[0]], "steer modular missile": [[0, 0, 18]]}
        table.play("missiles", answers=answers)
        [missile] = table.battle.incoming
        missile.turns_left = turns_left
        return thoughts(table)

    assert said(0) == said(3)


def test_on_11_a_hidden_unit_gives_nothing_away():
    def said(x, damage, rules):
        theirs = [unit("X", (50, 62), GUNBOAT), unit("Sub", (60, 60), RAIDER)]
        board = Board([unit("A", (50, 40), GUNBOAT)], theirs, rules)
        board["Sub"].x, board["Sub"].damage = x, damage
        return thoughts(board, "movement 1")

    assert said(60.0, 0, "hidden-movement") == said(30.0, 5, "hidden-movement")
    assert said(60.0, 0, "none") != said(30.0, 5, "none")


def altered(scenario, **plan):
    return type(scenario)(scenario.plan.model_copy(update=plan), scenario.rulebook)


@pytest.mark.parametrize(("name", "fleets"), [("mirror", []), (None, ["squadron"] * 2)], ids=str)
def test_a_new_captain_at_every_decision_of_a_saved_battle_decides_alike(name, fleets, tmp_path):
    scenario = altered(
        load_scenario(name, fleets, [], RuleSelection("all")), turns=2, table=(36.0, 36.0)
    )
    twin, log = scenario.start(3, 0), []
    commanders = [admiral(scenario, 3), scenario.commanders(3, 0)[1]]
    Referee(twin, SeededDice(3, 0), commanders, log).play_out()

    game, path = new_game(scenario, 3, 0, people=[0]), tmp_path / "game.json"
    game.match.advance()
    while game.match.waiting:
        if game.match.waiting.topic in ("order", "move"):
            save_game(game, path)
            game = load_game(path)
        decision, view = game.match.waiting, game.match.state.view(0)
        game.match.answer(decision.write(admiral(game.scenario, 3).answer(view, decision)))

    assert (game.match.state.to_json(), game.match.events) == (twin.to_json(), log)


class Harmless(Commander):
    """Checks that a captain changes nothing. A position holds `rule_uses` too."""

    def __init__(self, captain, battle):
        self.captain, self.battle = captain, battle

    def answer(self, view, decision):
        before = self.battle.to_json()
        answer = self.captain.answer(view, decision)
        assert self.battle.to_json() == before
        assert decision.refusal(answer) is None
        return answer


def fight_harmlessly(scenario, seed):
    battle = scenario.start(seed, 0)
    commanders = scenario.commanders(seed, 0)
    side = seed % battle.sides
    commanders[side] = Harmless(admiral(scenario, seed), battle)
    Referee(battle, SeededDice(seed, 0), commanders).play_out()


@settings(max_examples=4)
@given(scenarios(), SEEDS)
def test_it_only_reads_and_its_answers_are_legal(scenario, seed):
    fight_harmlessly(altered(scenario, turns=3), seed)


@pytest.mark.parametrize("name", ["convoy", "ogre-landing"])
def test_at_sea_it_only_reads_and_its_answers_are_legal(name):
    fight_harmlessly(altered(load_scenario(name, selection=RuleSelection("all")), turns=2), 0)


@pytest.mark.slow
@pytest.mark.battles
@pytest.mark.parametrize(
    ("match", "battles", "share"),
    [({"scenario": "mirror"}, 250, 0.55), ({"sides": ["squadron"] * 2}, 40, 0.6)],
    ids=str,
)
def test_it_clearly_beats_the_standard_captain_with_equal_fleets(match, battles, share):
    won = lost = 0
    for seat, captains in enumerate([[AHEAD, "balanced"], ["balanced", AHEAD]]):
        sides = firecon.playtest(
            **match, captains=captains, battles=battles, seed=seat, workers=2
        ).sides
        won, lost = won + sides[seat].wins, lost + sides[1 - seat].wins

    assert won >= share * (won + lost) > 0
