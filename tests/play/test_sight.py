"""What a side is shown: the scene, a piece's detail, and the log."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

import pytest

from firecon.core.events import PIECES, Event
from firecon.formats.saves import new_game
from firecon.formats.scenarios import load_scenario
from firecon.games.fullthrust.battle import events
from firecon.games.fullthrust.battle.defence import DEFEND
from firecon.games.fullthrust.battle.knowledge import EVERYTHING, SYSTEMS
from firecon.play import history
from firecon.play.games import sight_of
from firecon.play.log import Transcript
from tests.play.scenarios import SALVOS, full_thrust, naval, ship
from tests.play.twins import BLUE, RED, advice, asks, begin, log_of, play

BEAM = {"type": "beam", "class": 2, "arcs": ["FP", "F", "FS"]}


def pieces(game, side):
    return {piece.name: piece for piece in sight_of(game, side).scene().pieces}


def detail(game, side, name, target=None):
    seen = pieces(game, side)
    return sight_of(game, side).detail(seen[name].id, seen[target].id if target else None)


def record_of(game, event):
    """As a battle would make it, in which each name brings its ship's id."""
    names = {ship.name: ship.name for ship in game.match.state.ships}

    def named(fact):
        return tuple(map(named, fact)) if isinstance(fact, tuple) else names.get(fact, fact)

    return replace(event, **{key: named(fact) for key, fact in vars(event).items()}).record(1)


def read(game, side, *told):
    return [line.text for line in sight_of(game, side).lines(record_of(game, e) for e in told)]


def test_a_side_sees_the_path_of_its_own_order():
    """FT-MOVE-3: S2 at velocity 4 from course 3 is 2 MU on course 4, and then 2 on course 5."""
    game = play(begin(full_thrust([ship("Hider")])), asks(BLUE, "order"), order=["S2,+2"])
    root = 3**0.5
    path = [(10, 20), (10 + root, 19), (11 + root, 19 - root)]
    assert pieces(game, RED)["Hider"].plan == [pytest.approx(spot) for spot in path]
    assert pieces(game, BLUE)["Hider"].plan == pieces(game, BLUE)["Watcher"].plan == []


def test_range_bands_shrink_with_the_targets_stealth_and_say_why():
    """SE-2: each level of stealth above 3 takes a sixth off bands of 12 MU."""
    game = begin(full_thrust([ship("Hider", stealth=4)], [ship("Watcher", BEAM)]))

    def reaches(side, target):
        bands = detail(game, side, "Watcher", target).bands
        return [(zone.radius, zone.bearings) for zone in bands if "class 2" in zone.label]

    ahead = (180, 0)  # three arcs about course 9
    assert reaches(BLUE, None) == [(12, ahead), (24, ahead)]
    assert reaches(BLUE, "Hider") == reaches(None, "Hider") == [(10, ahead), (20, ahead)]
    notes = [" ".join(detail(game, side, "Watcher", "Hider").notes) for side in (BLUE, None)]
    assert all("22.02 MU away, in arc F" in each and "5/6" in each for each in notes)
    assert ["stealth 4" in each for each in notes] == [False, True]


def test_each_level_of_a_scan_shows_more():
    """FT-SEN-2"""
    game = begin(full_thrust([ship("Hider", {"type": "screen"})], gap=80, sensors=True))
    battle = game.match.state
    battle.ships[0].damage = battle.ships[0].hits_taken = 2
    shown = []
    for level in range(EVERYTHING + 1):
        battle.knowledge.scanned[BLUE][0] = level
        name = next(iter(pieces(game, BLUE)))
        seen = detail(game, BLUE, name)
        facts = " ".join([name, *seen.notes])
        marks = ("Bogey", "mass 40", "screen 1", "Hider")
        sheet = seen.sheet and seen.sheet.count("data-lost")
        shown.append((*(mark in facts for mark in marks), sheet))
    assert shown == [
        (True, False, False, False, None),
        (False, False, False, False, None),
        (False, True, False, False, None),
        (False, True, True, False, None),
        (False, True, True, True, 0),
        (False, False, False, True, 2),
    ]


def test_a_volley_shows_its_count_and_its_target():
    opening = begin(
        full_thrust([ship("Hider", *SALVOS)], [ship("Watcher", {"type": "pds"})], gap=14)
    )
    answers = {"order": ["+0"], "track": [[0, -1]], "launch_volleys": [[0]]}
    seen = pieces(play(opening, asks(BLUE, DEFEND), **answers), BLUE)
    [volley] = [piece for piece in seen.values() if piece.shape == "salvo"]
    assert (volley.count, volley.target) == (6, seen["Watcher"].id)
    assert seen["Hider"].target == seen["Watcher"].id


def test_a_hidden_submarine_is_shown_where_it_was_last_seen():
    game = play(begin(naval()), asks(BLUE, "move"), move=[{"path": [[9, 22]]}])
    contact, own = (next(iter(pieces(game, side).values())) for side in (BLUE, RED))
    assert (contact.shape, contact.at) == ("contact", (6, 20))
    assert (own.state, own.at) == ("submerged", (9, 22))


def test_what_a_unit_did_while_hidden_stays_secret_once_it_is_seen():
    moves = [{"path": [[9, 22]]}, {"path": [[12, 22]], "then": "surface"}, {"path": []}]
    game = play(begin(naval()), asks(BLUE, "move", turn=2), move=moves)
    by_turn = {
        side: [line.text for line in history.log(game, sight_of(game, side), 2, 2)]
        for side in (RED, BLUE)
    }
    assert "Attack submarine surfaces." in by_turn[RED]
    assert [line for line in by_turn[BLUE] if "submarine" in line] == [
        "Attack submarine is seen at (12.00, 22.00): it has surfaced."
    ]
    assert ["(9.00, 22.00)" in str(log_of(game, side)) for side in (RED, BLUE)] == [True, False]


@pytest.mark.battles
@pytest.mark.parametrize("scenario", ["all-rules", "benchmark", "convoy"])
def test_a_kept_transcript_reads_as_a_fresh_one_while_a_side_learns(scenario):
    game = new_game(load_scenario(scenario), 1, 0, [RED])
    game.match.advance()
    kept, logs = Transcript(), []
    while game.match.state.turn <= 4:
        logs.append(history.log(game, sight_of(game, RED), 1, 4, kept))
        assert logs[-1] == history.log(game, sight_of(game, RED), 1, 4)
        game.match.answer(advice(game))
    reworded = any(later[: len(log)] != log for log, later in pairwise(logs))
    assert reworded or scenario != "all-rules"


def test_a_kept_transcript_tells_apart_events_that_have_the_same_words():
    sight, kept = sight_of(begin(full_thrust([ship("Hider")])), BLUE), Transcript()
    event = {"turn": 1, "kind": "rumour", "rule": "", "text": "All is quiet.", PIECES: {"text": []}}
    assert len(sight.lines([event | {"seen_by": None}], (), kept)) == 1
    assert sight.lines([event | {"seen_by": RED}], (), kept) == []


def test_the_scene_tells_the_weather():
    game = begin(naval(options={"storms": {"weather": "severe"}}))
    [note] = sight_of(game, BLUE).scene().notes
    assert "severe storm" in note
    assert '2"' in note  # ON-10


def test_a_side_sees_dice_and_hits_but_not_an_unread_sheet():
    game = begin(full_thrust([ship("Hider", stealth=4)]))
    shot = {"rule": "FT-BEAM-1", "weapon": "class 1 beam", "named": None, "range_mu": 9.0}
    shot |= {"arc": "F", "band": 1, "band_mu": 10.0, "shifted_by": ("stealth-ecm",), "needs": 0}
    shot |= {"why_shifted": "stealth 4", "screen": 1, "points": 1, "past_armour": 0, "dice": (5,)}
    harm = {"ship": "Hider", "on_armour": 1, "on_hull": 2, "armour_left": 0}
    told = [
        events.Shot(ship="Watcher", target="Hider", **shot),
        events.Shot(ship="Hider", target="Watcher", **shot),
        events.Damaged(**harm, hull_left=4, seen_by=RED),
        events.Repair(ship="Hider", system="screen", parties=1, needs=6, dice=(6,), seen_by=RED),
        events.Damaged(**harm, hull_left=0),
    ]
    assert read(game, RED, *told) == [event.describe() for event in told]
    assert read(game, BLUE, *told) == [
        "Watcher's class 1 beam at Hider, 9.00 MU, arc F, band 1 (10 MU each by stealth-ecm): "
        "[5] = 1 DP.",
        "Hider's class 1 beam at Watcher, 9.00 MU, arc F, band 1, screen 1: [5] = 1 DP.",
        "Hider takes 3 DP.",
        "Hider is DESTROYED.",
    ]


def test_a_third_side_that_can_read_a_sheet_gets_its_lines():
    scenario = full_thrust([ship("Hider", stealth=4)])
    scenario["sides"].append({"name": "Green", "ships": [ship("Spy", sensors=4)]})
    scenario["positions"]["Green"] = {"at": [10, 40], "course": 3}
    game = begin(scenario)
    repair = events.Repair(ship="Hider", system="PDS", parties=1, needs=6, dice=(6,), seen_by=RED)
    assert [len(read(game, side, repair)) for side in range(3)] == [1, 0, 1]


@dataclass(frozen=True, kw_only=True)
class Overheated(Event):
    rule: str = "a plug-in"
    ship: str

    def describe(self):
        return f"{self.ship} overheats."


@pytest.mark.parametrize("change", [{}, {"kind": "unheard-of"}, {"kind": "shot"}])
def test_a_strange_event_is_kept_from_a_side_that_cannot_read_what_it_names(change):
    game = begin(full_thrust([ship("Hider", stealth=4)]))
    records = [record_of(game, Overheated(ship=name)) | change for name in ("Hider", "Watcher")]
    assert [line.text for line in sight_of(game, BLUE).lines(records)] == ["Watcher overheats."]


@dataclass(frozen=True, kw_only=True)
class Hailed(Event):
    rule: str = "X-2"
    ships: tuple[str, ...]

    def describe(self):
        first = self.ships[0]
        return f"{first} hails {first[0]}." if len(self.ships) == 1 else " hails ".join(self.ships)


@pytest.mark.parametrize(
    ("ships", "text"),
    [(("Watcher", "Hider"), "Watcher hails Hider"), (("Hider",), "Hider hails H.")],
)
def test_an_event_has_its_ids_whether_it_joins_names_or_looks_into_them(ships, text):
    game = begin(full_thrust([ship("Hider", stealth=4)]))
    assert [read(game, side, Hailed(ships=ships)) for side in (RED, BLUE)] == [[text], []]


def test_a_line_whose_facts_are_damaged_is_kept_back():
    game = begin(full_thrust([ship("Hider", stealth=4)]))
    harm = events.Damaged(ship="Hider", on_armour=1, on_hull=2, armour_left=0, hull_left=4)
    assert sight_of(game, BLUE).lines([record_of(game, harm) | {"hull_left": "four"}]) == []


@pytest.mark.battles
@pytest.mark.parametrize(("name", "seed"), [("all-rules", 1), ("all-rules", 2), ("ghosts", 3)])
def test_no_step_of_a_big_battle_names_a_ship_or_a_system_too_soon(name, seed):
    game = new_game(load_scenario(name), seed, 0, people=[0])
    game.match.advance()
    checked = 0
    for turn in range(2, 7):
        play(game, lambda game, turn=turn: game.match.state.over or game.match.state.turn == turn)
        battle = game.match.state
        for side in () if battle.over else range(battle.sides):
            scene = sight_of(game, side).scene()
            shown = "\n".join([*log_of(game, side), *(repr(piece) for piece in scene.pieces)])
            for unknown in (s for s in battle.ships if battle.knowledge.level(side, s) < SYSTEMS):
                called = sight_of(game, side).name_of(unknown)
                assert called != unknown.name or not battle.terms.bogeys
                assert called == unknown.name or unknown.name not in shown
                assert not re.search(rf"{called}'s (level \d|missile \(|[\w ]+ #\d,? at)", shown)
                checked += 1
    assert checked > 0
