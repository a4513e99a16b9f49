"""An error carries its parts, and each front end words the remedy in its own way."""

import pickle

import pytest
import tomlkit

import firecon as api
from firecon.core.validation.advice import FrontEnd, worded_for
from firecon.core.validation.errors import IllegalAnswerError
from tests.cli.conftest import firecon
from tests.formats.desk import write
from tests.web.conftest import site

__all__ = ["firecon", "site"]

SHIP = {"mass": 50, "hull": 15, "thrust": 4, "systems": [{"type": "magazine", "loads": {"SM2": 1}}]}
CAUSE = "the load 'SM2' needs the house rule revised-salvos, which is off."


@pytest.fixture
def refusal(firecon):
    write("ship.toml", tomlkit.dumps(SHIP))
    with pytest.raises(api.InputError) as refused:
        api.ship("ship.toml")
    return refused.value


def test_python_gets_the_parts_and_an_arguments_name(refusal):
    assert (refusal.source, refusal.place[:2]) == ("ship.toml", ("systems", 0))
    assert (refusal.cause, refusal.rule, refusal.argument) == (CAUSE, "revised-salvos", "rules")
    assert refusal.remedy == "Switch it on with rules='revised-salvos', or take this out."
    assert str(refusal).endswith(f": {CAUSE} {refusal.remedy}")


def test_the_command_line_names_the_flag_and_then_python_does_not(firecon, refusal):
    said = " ".join(firecon("ship ship.toml").refusal.split())

    assert said.endswith(f"{CAUSE} Switch it on with --rules revised-salvos, or take this out.")
    assert "--" not in str(refusal)


def test_the_site_names_neither_and_gives_the_parts(site):
    sides = [{"ships": [{"design": SHIP}]}, {"fleet": "bulwark"}]

    fault = site.post("/api/scenario", json={"scenario": {"sides": sides}}).json()

    assert (fault["cause"], fault["remedy"]) == (CAUSE, "Switch it on, or take this out.")
    assert (fault["rule"], fault["argument"]) == ("revised-salvos", "rules")
    assert fault["message"].endswith(f"{CAUSE} Switch it on, or take this out.")


def test_the_site_leaves_a_users_words_alone_even_if_they_look_like_a_flag(site):
    sides = [{"fleet": "bulwark"}, {"fleet": "war with --battles"}]

    fault = site.post("/api/scenario", json={"scenario": {"sides": sides}}).json()

    assert "'war with --battles'" in fault["message"]


def test_an_error_from_a_worker_is_worded_where_it_is_shown(refusal):
    sent = pickle.loads(pickle.dumps(refusal))

    with worded_for(FrontEnd.COMMAND_LINE):
        assert sent.remedy == "Switch it on with --rules revised-salvos, or take this out."
    assert (sent.place, sent.rule) == (refusal.place, refusal.rule)


def test_a_bad_value_has_a_cause_and_a_remedy_apart():
    with pytest.raises(api.InputError) as refused:
        api.battle(seed=-1)

    error = refused.value
    assert (error.place, error.cause) == (("seed",), "-1 is too small.")
    assert error.remedy == "Use 0 or more."


def test_an_illegal_answer_cites_its_rule_once_however_it_is_reworded():
    error = IllegalAnswerError("Wasp is too far.", "FT-BEAM-1", remedy="Move Wasp.")

    error.reword(lambda words: words.replace("Wasp", "Bogey 1"))

    assert str(pickle.loads(pickle.dumps(error))) == "Bogey 1 is too far. Move Bogey 1. (FT-BEAM-1)"
