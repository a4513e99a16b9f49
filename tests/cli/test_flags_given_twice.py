"""A flag that is given twice either combines or is an error. None is dropped."""

import pytest
import typer
from typer.core import TyperGroup, TyperOption

import firecon as api
from firecon.cli import app
from tests import oracle


def flags_under(command, words=()):
    if isinstance(command, TyperGroup):
        context = typer.Context(command)
        for name in command.list_commands(context):
            _, inner, _ = command.resolve_command(context, [name])
            yield from flags_under(inner, (*words, name))
    else:
        yield from ((words, flag) for flag in command.params if isinstance(flag, TyperOption))


def test_every_flag_of_every_command_keeps_both_values_or_refuses_them():
    root, refused = typer.main.get_command(app), set()
    for words, flag in flags_under(root):
        if flag.is_flag and not flag.secondary_opts:
            continue
        first, last = flag.opts[0], (flag.secondary_opts or flag.opts)[-1]
        twice = [first, last] if flag.is_flag else [first, "1", f"{last}=2"]
        if flag.multiple:
            command, rest = root, [*words, *twice]
            for _ in words:
                _, command, rest = command.resolve_command(typer.Context(command), rest)
            values, _, _ = command.make_parser(typer.Context(command)).parse_args(rest)
            assert values[flag.name] == ["1", "2"]
            continue
        with pytest.raises(api.InputError, match=f"^{first}.*: it is given 2 times"):
            root.main([*words, *twice], standalone_mode=False)
        refused.add(" ".join([*words, first]))

    assert {
        "playtest --seed",
        "odds naval --defence",
        "missile --fuel",
        "serve --browser",
    } <= refused


def test_the_refusal_names_the_flag(firecon):
    assert firecon("odds salvo --pds 2 --pds 2").refusal == (
        "--pds: it is given 2 times, and takes one value. Keep the one that you mean."
    )


def test_a_switch_may_be_repeated(firecon):
    assert firecon("odds salvo --json --json").json == firecon("odds salvo --json").json


@pytest.mark.parametrize(
    "command",
    [
        "odds salvo --set tables.most_screens=3 --set tables.most_screens=4",
        "odds salvo --set tables.most_screens=3 --set Tables.Most-Screens=4",
        "odds salvo --set tables.most_screens=3 --set your-rules.tables.most_screens=4",
        "compare duel.toml --against-set tables.most_screens=3 --against-set tables.most_screens=4",
        "price wasp.toml --change thrust=2 --change thrust=4",
        "price wasp.toml --add beam,class=1,class=2",
    ],
)
def test_one_key_cannot_be_given_two_values(firecon, command):
    assert firecon(command).refusal.endswith("it is given twice. Keep the value that you mean.")


def test_python_refuses_two_spellings_of_one_option():
    with pytest.raises(api.InputError, match="given twice"):
        api.salvo_odds(options={"tables.most_screens": 3, "tables.most-screens": 4})


def test_two_beams_both_fire(firecon):
    odds = firecon("odds beam --class 1 --class 3 --range 5 --json").json

    assert odds["mean"] == pytest.approx(4 * 0.8)
    assert odds["distribution"]["0"] == pytest.approx(0.5**4)


def test_each_beam_has_its_own_range_bands():
    odds = api.beam_odds([1, 2, 3], 20, screens=1)  # no dice, one and two

    oracle.assert_same_odds(odds, oracle.beam(3, 1, 1))


@pytest.mark.parametrize("classes", [[], [1] * 51])
def test_there_is_a_limit_to_the_number_of_beams(classes):
    with pytest.raises(api.InputError, match="Give from 1 to 50"):
        api.beam_odds(classes, 5)
