"""A run on the site has its whole title from the moment that it is queued."""

import pytest
from pydantic import TypeAdapter

from firecon.reports.text.findings import title_of
from firecon.service.lab_queue.questions import Question

ASKED = {
    "scenario": {
        "name": "Duel",
        "turns": 1,
        "sides": [{"name": "Blue", "ships": ["gale"]}, {"name": "Red", "ships": ["rivet"]}],
    },
    "rules": {"rules": ["revised-salvos"], "options": {"revised-salvos": {"salvo_size": 2}}},
    "battles": 1,
    "checks": False,
}


@pytest.mark.parametrize(
    ("keys", "ending"),
    [
        ({"kind": "playtest"}, ""),
        ({"kind": "compare"}, ", against no house rules"),
        (
            {
                "kind": "balance",
                "vary": {"gale.count": "1..2"},
                "against": {"rules": ["pds-limit"]},
            },
            ", varying gale.count=1, 2, against pds-limit",
        ),
    ],
)
def test_a_queued_run_and_its_result_have_one_title(keys, ending):
    question = TypeAdapter(Question).validate_python(ASKED | keys)
    expected = f"Duel, under revised-salvos (salvo_size=2){ending}"

    assert question.vet().title == expected
    assert title_of(question.answer(lambda done, expected: None)) == expected
