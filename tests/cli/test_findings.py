"""docs/findings.md, and the script that writes it."""

import re

import pytest

from docs.findings import commands
from docs.findings.__main__ import main
from firecon import house_rules


def printed_page():
    return (commands.ROOT / "docs/findings.md").read_text(encoding="utf-8")


def commands_of(page):
    """Without the count of battles, or a value that was chosen by battles."""
    lines = re.findall(r"^firecon (.*)", page, re.MULTILINE)
    return [re.sub(r" --battles .*|(?<==)\d+$", "", line) for line in lines]


@pytest.mark.slow
@pytest.mark.battles
def test_a_tiny_trial_runs_the_commands_that_the_page_prints(firecon, monkeypatch, capsys):
    ran = []

    def execute(words):
        ran.append("firecon " + " ".join(words))
        run = firecon("", *words, "--json", *["--workers", "1"] * ("--battles" in words))
        assert run.code == 0, run.err
        return run.json

    monkeypatch.chdir(commands.ROOT)
    monkeypatch.setattr(commands, "execute", execute)

    main(["--scale", "0.005"])

    trial = capsys.readouterr().out
    assert commands_of("\n".join(ran)) == commands_of(trial) == commands_of(printed_page())
    assert re.findall(r"^## (\d)", trial, re.MULTILINE) == list("1234567")


def test_rs_11_the_page_says_where_a_warheads_default_is_not_what_the_lab_found():
    defaults = {option.name: option.default for option in house_rules()["revised-salvos"].options}

    found = dict(re.findall(r"`(\w+)\s=\s(\d+)`", printed_page()))

    assert len(found) == 4
    stated = dict(re.findall(r"`(\w+)`\sis\s(\d+)", printed_page()))
    assert found | stated == {name: str(defaults[name]) for name in found}
