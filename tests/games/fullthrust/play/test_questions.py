"""Every Full Thrust decision can be put to a person, and answered."""

import re

import pytest

from firecon.core.decisions import Decision
from firecon.core.validation.errors import IllegalAnswerError
from firecon.play import moves
from tests.paths import DOCS
from tests.play.asking import CONTROL, asker, begin, give, reach, scenario, ship, with_groups_at

BEAM = {"type": "beam", "class": 1}
LAUNCHER = {"type": "salvo-launcher", "arcs": ["FP", "F", "FS"]}
JUNK = [
    True,
    1.5,
    -2,
    10**30,
    "x",
    [[]],
    [None] * 3,
    [0, "x", {}],
    [9999] * 3,
    {"x": 1},
    [1e999] * 3,
]


def screened_carriers():
    """For the decisions that no built-in scenario is sure to bring."""
    bays = {"type": "fighter-bay", "count": 2}
    magazine = {"type": "magazine", "loads": {"SM1": 1, "LR-SM1/interceptor": 1}}
    arms = (CONTROL, bays, LAUNCHER, magazine)
    fleets = [ship("Hive", *arms, at=(20, 20))], [ship("Nest", *arms, at=(30, 20), course=9)]
    return scenario(*fleets, rules=["revised-salvos"], turns=1)


def classes_met(game, answers):
    """Play by suggestion, and try bad answers at the first question of each class."""
    met = set()
    while (waiting := game.match.waiting) is not None:
        asking = asker(game)
        question = asking.question()
        answer = answers.get(waiting.topic, moves.suggestion(game, waiting.side))
        assert asking.preview(answer).refusal == "", question
        for junk in JUNK if type(waiting) not in met else []:
            assert asking.preview(junk).refusal, (question, junk)
            with pytest.raises(IllegalAnswerError):
                moves.answer(game, waiting.side, junk)
        met.add(type(waiting))
        give(game, answer)
    return met


def decision_classes(base=Decision):
    return {cls for sub in base.__subclasses__() for cls in (sub, *decision_classes(sub))}


@pytest.mark.battles
def test_whole_games_are_played_by_suggestion_and_meet_every_decision():
    names = ["all-rules", "carrier-strike", "ghosts", "missile-duel", "painted-convoy", "three-way"]
    games = [*map(begin, [*names, "benchmark"]), begin("benchmark", "none")]
    met = set().union(*(classes_met(game, {}) for game in games))
    staying = {"order": {}, "second move": None, "fighter strike": 0}
    escorting = {"move fighters": [1, 0, 0], "track": [0], "launch volleys": [0]}
    meeting = {"move fighters": [0, 25, 20], "track": [-1]}
    for answers in (escorting, meeting, meeting | {"move fighters": [1, 0, 0]}):
        met |= classes_met(begin(screened_carriers()), staying | answers)
    for spots in ([(38.0, 20.0)], [(25.0, 20.0), (25.0, 20.0)]):
        aces = with_groups_at(*spots)
        met |= classes_met(aces, {"order": {}})

    ours = {
        cls for cls in decision_classes() if cls.__module__.startswith("firecon.games.fullthrust")
    }
    assert ours - met == set()


# Orders.


def two_ships():
    blue = [ship("Ajax", at=(10, 20), velocity=6), ship("Brisk", at=(10, 2), velocity=6, ftl=False)]
    return begin(scenario(blue, [ship("Foe", at=(60, 20))]))


def test_one_question_takes_all_of_a_sides_orders():
    game = two_ships()
    ajax, _ = asker(game).question().ships

    give(game, {ajax.piece: "p2 +2"})

    assert game.match.waiting.side == 1
    assert [order.written() for order in game.match.state.orders[:2]] == ["P2,+2", "+0"]


def test_each_legal_order_comes_with_its_path():
    ajax, brisk = asker(two_ships()).question().ships
    orders = {order.text: order for order in ajax.orders}

    # FT-MOVE-2: thrust 4 turns 0, 1 or 2 points, with 4, 3 or 2 left to change velocity.
    assert len(orders) == 9 + 2 * 7 + 2 * 5
    # FT-MOVE-3: 4 MU on course 2, and 4 on course 1.
    assert orders["P2,+2"].path == [(10, 20), (13.46, 22), (15.46, 25.46)]
    assert (orders["P2,+2"].heading, orders["P2,+2"].velocity) == (30, 8)
    assert orders["P2,+2"].nudges == {"starboard": "P1,+2", "slower": "P2,+1"}
    assert (ajax.jump, brisk.jump) == ("FTL", None)
    assert {order.turn for order in brisk.orders if order.leaves} == {1, 2}


@pytest.mark.parametrize(
    ("text", "rule"),
    [("P3", "FT-MOVE-2"), ("-7", "FT-MOVE-1"), ("FTL", "FT-FTL-1"), ("left", "FT-MOVE-4")],
)
def test_an_illegal_order_names_its_ship_and_rule_and_no_order_is_taken(text, rule):
    game = two_ships()
    ajax, brisk = asker(game).question().ships
    answer = {ajax.piece: "+1", brisk.piece: text}

    preview = asker(game).preview(answer)

    assert (preview.rule, "Brisk" in preview.refusal, len(preview.paths)) == (rule, True, 1)
    with pytest.raises(IllegalAnswerError):
        give(game, answer)
    assert game.match.answers == []


def test_a_drones_order_is_written_with_its_sides_so_that_no_second_turn_betrays_it():
    blue = [ship("Ajax", {"type": "decoy"}, at=(10, 20))]
    game = begin(scenario(blue, [ship("Foe", at=(60, 20))]))
    assert len(asker(game).question().ships) == 2

    sides = []
    while game.match.waiting.topic.endswith("order"):
        sides.append(game.match.waiting.side)
        give(game, {})

    assert sides == [0, 1]


# Fire controls follow the guns.


def gunnery(*systems, friends=(), rules=(), gap=10):
    red = [ship("Zed", at=(10 + gap, 21)), ship("Abe", at=(10 + gap, 19))]
    game = begin(scenario([ship("Ajax", *systems, at=(10, 20)), *friends], red, rules))
    return reach(game, "fire")


def test_a_gun_takes_a_free_fire_control_to_its_target():
    asking = gunnery(CONTROL, BEAM, BEAM)

    assert [target.name for target in asking.question().targets] == ["Abe", "Zed"]
    assert asking.written([-1, 0, 0]) == [[1, 1, 1]]  # the engine has Abe second
    assert asking.preview([-1, 0, 1]).rule == "FT-FC-1"


def test_a_fire_control_stays_where_the_player_puts_it():
    asking = gunnery(CONTROL, CONTROL, BEAM)

    assert asking.written([-1, 1, 1]) == [[-1, 0, 0]]


def test_the_poorest_fire_control_that_does_best_is_taken():
    controls = [CONTROL | {"level": 5}, CONTROL | {"level": 3}]
    near, far = (gunnery(*controls, BEAM, rules=["stealth-ecm"], gap=gap) for gap in (10, 13))

    assert near.written([-1, -1, 1]) == [[-1, 0, 0]]
    assert far.written([-1, -1, 1]) == [[0, -1, 0]]


def test_a_friends_fire_control_is_borrowed_only_at_need_and_the_preview_says_so():
    painter = ship("Spy", CONTROL, at=(17, 20), sensors=5)
    asking = gunnery(CONTROL, BEAM, BEAM, friends=[painter], rules=["sensor-painting"])

    assert asking.preview([-1, -1, 0, 0]).notes == []
    assert "borrows Spy's fire control" in asking.preview([-1, -1, 0, 1]).notes[0]


def test_a_forbidden_cell_names_its_rule():
    aft = {"type": "beam", "class": 3, "arcs": ["AS"]}
    target = gunnery(CONTROL, aft, BEAM, {**aft, "arcs": ["F"]}, gap=20).question().targets[0]

    assert sorted(cell.rule for cell in target.cells) == ["", "", "FT-ARC-1", "FT-BEAM-1"]
    assert len(target.takes) == 1


def test_a_decoy_may_come_anywhere_among_the_targets():
    sides = [ship("Ajax", at=(5, 20))], [ship("Real", {"type": "decoy"}, at=(50, 20), mass=20)]
    firsts = set()
    for seed in range(8):
        asking = reach(begin(scenario(*sides), seed=seed), "scan")
        names = [target.name for target in asking.question().targets]
        ([first],) = asking.written([0])
        assert (names, asking.shown([first])) == (sorted(names), [0])
        firsts.add(first)

    assert firsts == {0, 1}


# What is not asked.


def damaged(*lost):
    game = begin(scenario([ship("Ajax", BEAM, BEAM, at=(10, 20))], [ship("Foe", at=(60, 20))]))
    for system in game.match.checkpoint.ships[0].guns[: len(lost)]:
        game.match.checkpoint.ships[0].lose(system, 1, for_good=False)
    game.match.advance()
    return reach(game, "repair")


def test_repairs_are_asked_about_only_if_jobs_must_share_the_parties():
    # Mass 100 has five parties, and three is the most for a job (FT-CREW-2).
    assert damaged("one").forced() == [[0, 0, 0, -1, -1]]
    assert damaged("one", "two").forced() is None


def test_nobody_chooses_among_ships_that_have_no_shot():
    def choosing(course):
        beam = {"type": "beam", "class": 3, "arcs": ["F"]}
        blue = [ship(name, CONTROL, beam, at=(10, 20), course=course) for name in ("A", "B")]
        return reach(begin(scenario(blue, [ship("Foe", at=(30, 20))])), "activate")

    assert (choosing(9).forced(), choosing(3).forced()) == ([0], None)


# Placing and steering.


def test_a_salvo_shows_its_zone_and_where_each_enemy_is_heading():
    blue = [ship("Ajax", CONTROL, LAUNCHER, {"type": "magazine", "salvos": 1}, at=(10, 20))]
    red = [ship("Foe", at=(36, 20), course=9, velocity=8)]
    asking = reach(begin(scenario(blue, red)), "place salvo")
    question = asking.question()

    (zone,), (landmark,) = question.options[0].zones, question.landmarks
    assert (zone.at, zone.radius, zone.bearings) == ((10, 20), 24, (0, 180))
    assert landmark.at == (28, 20)
    assert asking.preview([0, 28, 20]).odds[0].mean == pytest.approx(3.5 * 3.5)
    assert asking.preview([0, 20, 20]).odds == []
    assert asking.preview([0, 5, 20]).rule == "FT-SM-2"


def test_a_missile_shows_each_way_that_it_can_fly():
    game = begin(
        scenario([ship("Ajax", {"type": "missile"}, at=(10, 20))], [ship("Foe", at=(32, 20))])
    )
    asking = reach(game, "steer missile", launch_missiles=[0])

    ways = {way.at_midpoint: way.path for way in asking.question().ways}

    # FT-MT-2: 18 MU, with up to two points of turn halfway.
    assert sorted(ways) == [-2, -1, 0, 1, 2]
    assert ways[-2] == [(10, 20), (19, 20), pytest.approx((23.5, 20 + 4.5 * 3**0.5))]
    assert "can attack Foe" in asking.preview([0, 0, 18]).notes[-1]
    assert asking.preview([0, 3, 18]).rule == "FT-MT-2"


# A plug-in's decisions.

ODDITIES = """
import firecon
from firecon.core.decisions import Allot, Choose, Decision
from firecon.core.rules import AddStep
from firecon.core.state import Step

class Hail(Allot):
    def question(self): return "Whom do we hail?"
    def item_names(self): return ["radio"]
    def target_names(self): return ["Zed", "Abe"]

class Signal(Decision):
    def question(self): return "What do we say?"
    def read(self, written): return written["words"]
    def write(self, answer): return {"words": answer}
    def refusal(self, answer): return None

class Oddities(firecon.HouseRule):
    name = "oddities"
    def turn_changes(self):
        return [AddStep(Step("hail", self._hail), after="begin")]
    def _hail(self, referee):
        asked = Hail("hail", 0, 0, [[0, 1]]), Signal("signal", 0, 0), Choose("unnamed", 0, 0, 2)
        referee.state.slot("oddities")["said"] = [referee.ask(decision) for decision in asked]
    def policies(self):
        return {"signal": lambda plot, decision: "hello"}
"""


def with_plugin(text, folder):
    (folder / "plugin.py").write_text(text)
    red = [ship("Zed", at=(60, 20)), ship("Abe", at=(60, 30))]
    return begin(scenario([ship("Ajax", at=(10, 20))], red), plugins=[folder / "plugin.py"])


def test_a_plug_ins_decisions_are_offered_with_no_code_for_the_table(tmp_path):
    game = with_plugin(ODDITIES, tmp_path)

    assert [(t.name, bool(t.piece)) for t in asker(game).question().targets] == [
        ("Abe", True),
        ("Zed", True),
    ]
    give(game, [0])
    assert (asker(game).question().kind, moves.suggestion(game, 0)) == (
        "written",
        {"words": "hello"},
    )
    assert "Suggest" in asker(game).preview([1]).refusal
    give(game, {"words": "ahoy"})
    assert asker(game).question().kind == "written"
    give(game, 1)
    assert game.match.state.slot("oddities")["said"] == [[1], "ahoy", 1]


def test_the_tutorials_guide_gives_its_question_odds(tmp_path):
    tutorial = (DOCS / "own-rules.md").read_text(encoding="utf-8")
    example = re.search(r"# overdrive.py\n.*?(?=```)", tutorial, re.DOTALL)[0]

    question = reach(with_plugin(example, tmp_path), "strain").question()

    assert question.may_pass
    assert question.options[1].odds.distribution == pytest.approx({0: 2 / 3, 2: 1 / 3})
