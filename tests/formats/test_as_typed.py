"""A ship written in the words that players use is the ship written in ours."""

import pytest

import firecon
from tests.formats.desk import BARE_NPV, BARE_SHIP, parts, refusal, write


def with_system(entry):
    return write("ship.toml", f"{BARE_SHIP}systems = [{entry}]")


def test_a_ship_in_players_words_is_read():
    text = """
        TMF = 60
        Hull = "Strong"
        armor = 2
        THRUST = 2
        Systems = [{ Type = "FCS" }, { type = "firecon" }, { type = "Fire Control" }]
    """
    report = firecon.ship(write("ship.toml", text))

    assert (report.mass, sum(report.hull_rows), report.armour) == (60, 24, 2)
    assert parts(report)["fire control"] == (3, 3)
    assert report.npv == 60 + 48 + 4 + 12 + 12 + 12


def test_a_fleet_tells_a_ship_by_its_tmf():
    write("ship.toml", BARE_SHIP.replace("mass", "tmf"))
    assert firecon.fleet("ship.toml").npv == BARE_NPV


def test_mass_and_tmf_are_one_key():
    said = refusal(firecon.ship, write("ship.toml", f"{BARE_SHIP}TMF = 60"))
    assert "'mass' and 'TMF' are the same key" in said


@pytest.mark.parametrize(
    ("grade", "mass", "boxes"),
    [
        ("fragile", 50, 5),
        ("weak", 50, 10),
        ("average", 50, 15),
        ("strong", 50, 20),
        ("SUPER", 50, 25),
        ("average", 55, 17),
        ("average", 54, 16),
        ("fragile", 4, 1),
    ],
)
def test_ft_build_2_a_hull_grade_is_a_share_of_mass_rounded_half_up(grade, mass, boxes):
    report = firecon.ship(write("ship.toml", f'hull = "{grade}"\nmass = {mass}\nthrust = 0'))
    assert sum(report.hull_rows) == boxes


def test_a_misspelt_grade_gets_the_nearest():
    said = refusal(firecon.ship, write("ship.toml", BARE_SHIP.replace("15", '"avrage"')))
    assert said == "ship.toml: hull: unknown grade 'avrage'. Did you mean 'average'?"


@pytest.mark.parametrize(
    ("arcs", "part", "mass"),
    [
        *((six, "class 3 beam", 9) for six in ("6", "6.0", '"6"', '"all"', '"All"', '["all"]')),
        ('"AP, FP, F"', "class 3 beam (AP FP F)", 6),
        ('"FP/F/FS"', "class 3 beam (FP F FS)", 6),
        ('"fs + f"', "class 3 beam (F FS)", 5),
        ('"F"', "class 3 beam (F)", 4),
    ],
)
def test_arcs_are_read_as_players_write_them(arcs, part, mass):
    report = firecon.ship(with_system(f'{{ type = "beam", class = 3, arcs = {arcs} }}'))
    assert parts(report)[part] == (1, mass)


@pytest.mark.parametrize("count", ["1", "3", '"3"', "[3]", "7"])
def test_a_count_of_arcs_other_than_six_is_refused_for_not_saying_which(count):
    said = refusal(firecon.ship, with_system(f'{{ type = "beam", class = 3, arcs = {count} }}'))
    assert 'does not say which arcs. Name them, as in "FP/F/FS"' in said
