"""A referee's corrections."""

import json
from pathlib import Path

from firecon.formats.saves import load_game, saved_text
from firecon.play import forecast
from tests.play.refereeing import (
    ANVIL,
    NAVAL_FIGHT,
    beam,
    correct,
    duel,
    log,
    order,
    piece,
    record,
    referee,
    send,
    ship,
    until,
)
from tests.play.seats import seats_at, start

FIXTURE = Path(__file__).parents[1] / "formats/fixtures/corrected.json"
TWO_GUNS = ship("Anvil", beam(3), beam(2))


def test_a_position_corrected_before_the_dice_changes_the_shot_and_can_be_undone(site):
    """FT-BEAM-1: class 3 rolls three dice at 10 MU, and two at 15."""
    _, seat = referee(site, duel())
    until(seat, "damage")

    view = correct(seat, "Hammer", [35, 20], course=8)

    assert len(view["question"]["dice"]) == 2
    assert log(seat)[-2:] == [
        "The referee corrects Hammer: position from (30.00, 20.00) to (35.00, 20.00).",
        "The referee corrects Hammer: course from 9 to 8.",
    ]
    view = seat.post("/undo", move=view["last_move"])
    assert len(view["question"]["dice"]) == 3
    assert "referee" not in " ".join(log(seat))


def midway(site):
    """The first of Anvil's two beams has scored 3, so Hammer has lost its armour and a box."""
    game, seat = referee(site, duel([TWO_GUNS]))
    until(seat, "class 3 beam, damage")
    seat.answer([4, 4, 4])
    return game, seat


def test_a_correction_between_two_shots_counts_at_once_and_keeps_later_damage(site):
    _, seat = midway(site)
    before = log(seat)

    correct(seat, "Hammer", [40, 20])
    correct(seat, "Hammer", armour=1)

    assert log(seat)[: len(before)] == before
    assert log(seat)[-1] == "The referee corrects Hammer: armour lost from 2 to 1."
    seat.answer([4, 4])  # FT-BEAM-2: 2 points, of which the restored box takes one
    until(seat, "Hammer's class 2 beam, damage")
    assert len(seat.get()["question"]["dice"]) == 1  # FT-BEAM-1: it is now 20 MU away
    hammer = record(seat, "Hammer")
    assert [hammer[key] for key in ("at", "armour", "hull", "held")] == [[40, 20], 2, 2, []]


def half_rolled(site):
    """Anvil's pulse torpedo has hit, and its damage is yet to be rolled."""
    torpedo = {"type": "pulse-torpedo", "arcs": ["F"]}
    game, seat = referee(site, duel([ship("Anvil", torpedo)]))
    until(seat, "roll to hit")
    seat.answer([6])
    return game, seat


def test_what_would_rewrite_a_shot_waits_only_for_that_shot(site):
    _, seat = half_rolled(site)

    correct(seat, "Hammer", hull=20)

    assert log(seat)[-1] == (
        "When this action is over, the referee will correct Hammer: hull boxes lost from 0 to 20."
    )
    assert len(record(seat, "Hammer")["held"]) == 1
    seat.answer([1])
    assert "It is DESTROYED." in " ".join(log(seat))
    assert "Hammer's" not in " ".join(log(seat))
    assert seat.get()["over"]


def test_who_is_winning_counts_a_correction_that_is_waiting(site, monkeypatch):
    monkeypatch.setattr(forecast, "BATTLES", 20)
    monkeypatch.setattr(forecast, "WORKERS", 1)
    _, seat = half_rolled(site)
    correct(seat, "Anvil", hull=20)
    assert record(seat, "Anvil")["held"]

    blue, red = seat.post("/forecast")["sides"]

    assert (blue["win_rate"], red["win_rate"]) == (0, 1)  # Blue is about to lose its only ship


def test_a_second_thought_replaces_a_waiting_correction(site):
    _, seat = half_rolled(site)
    correct(seat, "Hammer", hull=20)

    correct(seat, "Hammer", hull=0)

    assert record(seat, "Hammer")["held"] == []


def test_the_last_box_destroys_a_ship_and_restoring_it_brings_it_back(site):
    _, seat = referee(site, duel([ANVIL, ship("Tongs", beam(2))]))

    correct(seat, "Tongs", hull=20)
    assert (piece(seat, "Tongs")["state"], log(seat)[-1][-13:]) == ("destroyed", "is DESTROYED.")
    correct(seat, "Tongs", hull=19)

    assert piece(seat, "Tongs")["state"] == "afloat"


def test_an_order_that_a_correction_makes_impossible_lapses(site):
    """FT-THR-4: two hits leave a drive no thrust."""
    _, seat = referee(site, duel())
    order(seat, "+4")
    until(seat, "Initiative")

    correct(seat, "Anvil", system_0=2)
    seat.answer([6, 1])

    assert record(seat, "Anvil")["velocity"] == 0


def test_a_salvo_and_its_magazine_can_be_corrected(site):
    launcher = {"type": "salvo-launcher", "arcs": ["FP", "F", "FS"]}
    archer = ship("Anvil", launcher, {"type": "magazine", "salvos": 3})
    _, seat = referee(site, duel([archer]))
    until(seat, "locking on")
    [salvo] = [p["name"] for p in seat.get()["scene"]["pieces"] if p["shape"] == "salvo"]
    assert record(seat, "Anvil")["system-2-load-0"] == 1

    correct(seat, "Anvil", system_2_load_0=3)
    correct(seat, salvo, count=2)

    assert (record(seat, "Anvil")["system-2-load-0"], piece(seat, salvo)["count"]) == (3, 2)
    # FT-SM-4: 6 lock on, less the 4 that are gone, and each that hits rolls a die.
    assert len(seat.answer([6])["question"]["dice"]) == 2


def test_what_no_battle_could_hold_is_refused(site):
    _, space = referee(site, duel())
    _, sea = referee(site, NAVAL_FIGHT)
    for seat, name, keys, cause in [
        (space, "Anvil", {"at": [73, 20]}, "off the table"),
        (space, "Anvil", {"at": [21, 20], "hull": 21}, "Give 0 to 20"),
        (space, "Anvil", {"course": 0}, "Give 1 to 12"),
        (space, "Anvil", {"velocity": -1}, "Give 0 to"),
        (space, "Anvil", {"armour": 1}, "has no 'armour'"),
        (space, "Anvil", {"course": 3}, "change nothing"),
        (sea, "Destroyer", {"at": [5, 20]}, "ON-8"),
        (sea, "Destroyer", {"at": [30, -1]}, "off the table"),
    ]:
        before, refusal = seat.get(), send(seat, name, **keys)
        assert (refusal.status_code, cause in refusal.json()["message"]) == (422, True), keys
        assert seat.get() == before


def test_only_a_referee_corrects_and_a_ticket_is_good_once(site):
    _, [player] = start(site, duel())
    assert send(player, "Anvil", hull=1).status_code == 403
    assert player.send("GET", f"/corrections/{piece(player, 'Hammer')['id']}").status_code == 403

    _, seat = referee(site, duel())
    body = {"ticket": seat.get()["ticket"], "piece": piece(seat, "Anvil")["id"], "at": [1, 1]}
    twice = [seat.send("POST", "/corrections", json=body).status_code for _ in range(2)]
    assert twice == [200, 409]


def test_naval_mounts_and_boxes_can_be_corrected_and_the_last_box_sinks(site):
    _, seat = referee(site, NAVAL_FIGHT)
    hull = next(e["most"] for e in record(seat, "Cruiser")["entries"] if e["key"] == "hull")

    correct(seat, "Destroyer", [28, 22], mount_0=1)
    correct(seat, "GEV", disabled=1)
    correct(seat, "Cruiser", hull=hull)

    assert (record(seat, "Destroyer")["at"], record(seat, "Destroyer")["mount-0"]) == ([28, 22], 1)
    assert record(seat, "GEV")["disabled"] == 1
    assert (piece(seat, "Cruiser")["state"], log(seat)[-1][-6:]) == ("destroyed", "SINKS.")


def test_a_game_with_a_correction_in_mid_step_is_exported_and_goes_on_alike(site):
    game, seat = midway(site)
    correct(seat, "Hammer", [40, 20])
    file = site.get(f"/api/games/{game['id']}/file").content
    [twin] = seats_at(site, site.post("/api/games/import", content=file).json())

    for each in (seat, twin):
        each.answer([1, 1])
        until(each, "Initiative")

    assert log(twin) == log(seat)
    assert record(twin, "Hammer")["at"] == [40, 20]


def test_a_file_of_version_2_opens_whole_and_replays(firecon):
    stored = json.loads(FIXTURE.read_bytes())
    again = json.loads(saved_text(load_game(FIXTURE)))
    assert [note.pop("pieces")["piece"] for note in again["notes"]] == [[[1, 0, len("Hammer")]]] * 2
    assert [held.pop("spans") for held in again["held"]] == [[[1, 0, len("Hammer")]]] * 2
    assert [again[key] for key in ("notes", "held")] == [stored["notes"], stored["held"]]

    shown = " ".join(firecon("replay", str(FIXTURE), "--report", "game.html").out.split())

    assert "are the referee's" in shown
    assert "The referee corrects Anvil: position from (20.00, 20.00) to (21.00, 20.00)." in shown
    assert "the referee will correct Hammer" in Path("game.html").read_text(encoding="utf-8")
