"""A correction to a hull that has been hit in this step counts for the rest of the step."""

import random

import pytest

from firecon.formats.documents import Document
from firecon.formats.saves import game_in
from firecon.play import forecast
from tests.play.refereeing import (
    ANVIL,
    HAMMER,
    NAVAL_FIGHT,
    beam,
    correct,
    duel,
    log,
    piece,
    record,
    referee,
    send,
    ship,
    until,
)

TONGS = ship("Tongs", beam(2))


def anvil_fires(site, red=(HAMMER,), damage=0):
    """Hammer has 2 armour, and four rows of 5 boxes. Its own fire comes next, and then Tongs's."""
    _, seat = referee(site, duel([ANVIL, TONGS], red))
    if damage:
        correct(seat, "Hammer", hull=damage)
    options = until(seat, "Which ship")["question"]["options"]
    seat.answer([option["name"] for option in options].index("Anvil"))
    question = seat.get()["question"]
    hammer = [target["name"] for target in question["targets"]].index("Hammer")
    seat.answer([hammer] * len(question["items"]))
    seat.answer([4, 4, 4])  # FT-BEAM-2: 3 points
    return seat


def tongs_scores_one(seat):
    until(seat, "Hammer's class 2 beam, damage")
    seat.answer([1, 1])
    until(seat, "Tongs's class 2 beam, damage")
    return seat.answer([4, 1])


@pytest.mark.parametrize(
    ("corrected", "check"), [(4, "fails on 6+"), (9, "fails on 5+"), (5, None)]
)
def test_the_next_hit_takes_a_threshold_check_from_the_corrected_hull(site, corrected, check):
    """FT-THR-1: the first row's check fails on 6, and the second's on 5 or 6."""
    seat = anvil_fires(site)

    correct(seat, "Hammer", hull=corrected)
    question = tongs_scores_one(seat)["question"]

    assert record(seat, "Hammer")["hull"] == corrected + 1
    asked = question["hint"] if "threshold" in question["text"] else None
    assert asked == check


def test_the_next_hit_kills_a_ship_that_is_corrected_to_its_last_box(site):
    seat = anvil_fires(site)

    correct(seat, "Hammer", hull=19)
    view = tongs_scores_one(seat)

    assert (piece(seat, "Hammer")["state"], view["over"]) == ("destroyed", True)


@pytest.mark.parametrize("question", ["Hammer", "Hammer's class 2 beam, damage"])
def test_a_ship_that_is_corrected_to_nothing_does_not_fire(site, question):
    seat = anvil_fires(site)
    until(seat, question)

    view = correct(seat, "Hammer", hull=20)

    assert view["over"]
    assert "Hammer's" not in " ".join(log(seat))


def test_a_ship_that_is_brought_back_still_fires(site):
    seat = anvil_fires(site, [HAMMER, ship("Bellows")], damage=19)
    assert piece(seat, "Hammer")["state"] == "destroyed"

    correct(seat, "Hammer", hull=19)

    assert until(seat, "Hammer's class 2 beam, damage")["turn"] == 1


@pytest.mark.parametrize(("corrected", "check"), [(4, None), (10, "fails on 4+")])
def test_a_check_that_is_about_to_be_rolled_follows_the_correction(site, corrected, check):
    """FT-THR-2: two rows at once take the second row's check, at one worse."""
    seat = anvil_fires(site, damage=4)
    assert seat.get()["question"]["hint"] == "fails on 6+"

    question = correct(seat, "Hammer", hull=corrected)["question"]

    assert question.get("hint") == check


def hit_the_cruiser(seat):
    """One of the destroyer's guns rolls a 6 against its hull."""
    while (question := seat.get()["question"])["kind"] != "attack":
        seat.post("/handover", ticket=seat.get()["ticket"], to="pass")
    target = next(each for each in question["targets"] if each["name"] == "Cruiser")
    part = target["parts"][0]
    able = [question["batteries"][aim["battery"]] for aim in part["aims"] if aim["odds"]]
    guns = next(battery for battery in able if "gun" in battery["name"])
    weapons = [{"unit": guns["unit"], "mount": guns["mounts"][0]}]
    attack = {"target": target["piece"], "part": part["numbers"][0], "weapons": weapons}
    seat.answer(attack | {"together": False})
    seat.answer([6])


def hull_of(seat, name):
    return next(entry["most"] for entry in record(seat, name)["entries"] if entry["key"] == "hull")


def test_at_sea_the_next_hit_sinks_a_ship_that_is_corrected_to_its_last_box(site):
    _, seat = referee(site, NAVAL_FIGHT)
    hit_the_cruiser(seat)
    assert 0 < record(seat, "Cruiser")["hull"] < hull_of(seat, "Cruiser") / 2

    correct(seat, "Cruiser", hull=hull_of(seat, "Cruiser") - 1)
    hit_the_cruiser(seat)

    assert piece(seat, "Cruiser")["state"] == "destroyed"


def test_who_is_winning_counts_a_correction_in_the_middle_of_naval_fire(site):
    game, seat = referee(site, NAVAL_FIGHT)
    correct(seat, "GEV", [30, 23])  # so that there is more to fire at
    hit_the_cruiser(seat)

    view = correct(seat, "Cruiser", hull=hull_of(seat, "Cruiser"))

    opened = game_in(Document(site.get(f"/api/games/{game['id']}/file").json()))
    position = forecast.resumed(opened, None, None)
    assert view["question"]["kind"] == "attack"
    assert {position.fight(1, number).fates[1] for number in range(3)} == {"destroyed"}


@pytest.mark.parametrize(
    ("scenario", "typed_dice"),
    [
        (duel([ANVIL, TONGS], [HAMMER, ship("Bellows", beam(3), beam(1))]), True),
        (NAVAL_FIGHT, False),
    ],
    ids=["in space", "at sea"],
)
def test_corrections_at_any_moment_never_rewrite_the_log(site, scenario, typed_dice):
    game, seat = referee(site, scenario, typed_dice=typed_dice)
    randomness = random.Random(1)
    for _ in range(15):
        before = log(seat)
        name = randomness.choice([each["name"] for each in seat.get()["scene"]["pieces"]])
        tallies = [entry for entry in record(seat, name)["entries"] if entry["tally"]]
        entry = randomness.choice(tallies[:1] * 3 + tallies)
        send(seat, name, **{entry["key"]: randomness.randint(0, entry["most"])})
        assert log(seat)[: len(before)] == before
        if seat.get()["over"] or seat.follow_advice()["over"]:
            break

    opened = game_in(Document(site.get(f"/api/games/{game['id']}/file").json()))
    told = [line.removesuffix(" (Referee's dice.)") for line in log(seat)]
    assert [event["text"] for event in opened.match.events] == told
