import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import matplotlib
import pytest

import firecon as api
from firecon.cli.command_line import quoted
from firecon.lab import experiment
from firecon.lab.arms import Series
from tests.cli.conftest import DUEL, WASP
from tests.formats.desk import write
from tests.reports.reading import QUICK, cells, command, labels, of_class, page, panel, rows, text

DETAILS = ["Damage by weapon", "Losses by ship", "Battle length"]
JOBS = {
    "playtest duel.toml --check close": ["Win rates", "Under each captain"],
    "compare duel.toml --rules big-guns --check none": ["Difference and win rates"],
    "balance duel.toml --vary blue.wasp.armour=0,2 --check none": [
        "The score of Blue at each value"
    ],
    "price wasp.toml --add pds --against wasp.toml --ships 1 --check none --captain hold-course": [
        "Fair and listed price",
        "The fit",
    ],
    "tournament patrol-boat corvette --check none": ["Ratings", "Win matrix"],
}


def timeless(result):
    return re.sub(r'"(seconds|stopped_by)": [^,]*', "", json.dumps(result))


@pytest.mark.parametrize("job", JOBS, ids=lambda job: job.split()[0])
def test_a_report_has_the_verdict_then_charts_with_tables_then_a_battle(firecon, job):
    result = firecon(f"{job} {QUICK} --report r.html --csv r.csv --json").json
    report = page()

    header = report.find("body")[0]
    assert text(of_class(header, "verdict")[0]) == result["verdict"]
    assert all(caution in text(header) for caution in result["cautions"])
    for title in JOBS[job] + DETAILS[1:]:
        assert labels(panel(report, title))
        assert cells(panel(report, title))
    assert of_class(report, "log")
    assert "unofficial" in text(report.find(".//footer"))
    assert {(row["seed"], row["battles"]) for row in rows()} == {(1, result["battles"])}

    source = Path("r.html").read_text(encoding="utf-8")
    ids = [each.get("id") for each in report.iter() if each.get("id")]
    assert len(ids) == len(set(ids))
    assert {*re.findall(r'(?:href="|url\()([^")]*)', source)} <= {f"#{id_}" for id_ in ids}
    assert re.findall(r"https?:|src=|@import", source) == []
    assert len(source) < 200_000


def test_charts_tables_and_csv_give_the_results_own_figures(firecon):
    result = firecon(
        "playtest duel.toml --battles 9 --workers 1 --report r.html --csv r.csv --json"
    )
    wins = panel(page(), "Win rates")

    for side, line, row in zip(result.json["sides"], cells(wins), rows(), strict=False):
        rate = f"{100 * side['wins'] / 9:.1f}%"
        assert labels(wins)[labels(wins).index(side["name"]) + 1] == line[4] == rate
        assert (row["side"], row["wins"]) == (side["name"], side["wins"])
        assert [row["win_rate_low"], row["win_rate_high"]] == pytest.approx(
            side["interval"], abs=1e-6
        )
    assert len(rows()) == 2
    assert "class 2 beam" in labels(panel(page(), "Damage by weapon"))


def test_two_varied_keys_get_a_chart_for_each_value_of_the_shorter(firecon):
    varied = "--vary blue.wasp.armour=0..2 --vary red.wasp.ftl=true,false"
    firecon(f"balance duel.toml {varied} {QUICK} --check none --report r.html --csv r.csv")

    first, second = of_class(panel(page(), "The score of Blue at each value"), "chart")
    assert {"red.wasp.ftl = True", "blue.wasp.armour", "target 50.0%"} <= {*labels(first)}
    assert "red.wasp.ftl = False" in labels(second)
    assert [(row["blue.wasp.armour"], row["red.wasp.ftl"]) for row in rows()] == [
        (armour, ftl) for armour in (0, 1, 2) for ftl in ("true", "false")
    ]
    assert any(row["difference_low"] < 0 for row in rows())  # a number, and not text


def test_the_command_repeats_a_run_that_the_clock_stopped(firecon, monkeypatch):
    monkeypatch.setattr(experiment, "SECONDS", 0.02)
    write("Zoë's $5 duel.toml", DUEL)
    flags = "--workers 1 --rules big-guns --check none --report r.html --json"
    first = firecon(f"playtest {flags}", "Zoë's $5 duel.toml").json

    words = shlex.split(command(page()))

    assert first["stopped_by"] == "time"
    assert words[:3] == ["firecon", "playtest", "Zoë's $5 duel.toml"]
    assert dict(zip(words[3::2], words[4::2], strict=True)) == {
        "--battles": str(first["battles"]),
        "--seed": "1",
        "--rules": "big-guns",
        "--check": "none",
    }
    assert timeless(firecon("", *words[1:], "--json", "--workers", "1").json) == timeless(first)


@pytest.mark.skipif(sys.platform == "win32", reason="needs bash")
def test_a_shell_reads_each_quoted_word_back():
    words = ["a b", "it's", '"', "$HOME", "`x`", "a\\b", "*", "~", "", "é;&", "a\tb", "#", "{a,b}"]
    script = f"printf '%s\\n' {' '.join(map(quoted, words))}"

    echoed = subprocess.run(["bash", "-c", script], capture_output=True, check=True).stdout

    assert echoed.decode().splitlines() == words


def test_a_windows_path_is_quoted_for_windows():
    assert quoted(r"ships\a&b.toml", windows=True) == r'"ships\a&b.toml"'


def interrupt_at(monkeypatch, batch):
    add, calls = Series.__add__, iter(range(1000))

    def adding(*series):
        if next(calls) == batch:
            raise KeyboardInterrupt
        return add(*series)

    monkeypatch.setattr(Series, "__add__", adding)


def test_ctrl_c_writes_the_results_so_far(firecon, monkeypatch):
    interrupt_at(monkeypatch, 1)

    run = firecon(
        "playtest duel.toml --battles 9999 --workers 1 --report r.html --csv r.csv --json"
    )

    assert (run.code, run.json["battles"]) == (130, 1)
    assert "Interrupted" in text(page().find(".//header"))
    assert command(page()) == "firecon playtest duel.toml --battles 1 --seed 1"
    assert rows()[0]["battles"] == 1


@pytest.mark.parametrize("job", JOBS, ids=lambda job: job.split()[0])
def test_ctrl_c_before_any_battle_claims_nothing(firecon, monkeypatch, job):
    interrupt_at(monkeypatch, 0)

    assert firecon(f"{job} {QUICK} --report r.html --csv r.csv").code == 130
    assert text(of_class(page(), "verdict")[0]) == "No battle was finished."
    (row,) = rows()
    del row["checksum"]
    said = {key: cell for key, cell in row.items() if cell != "" and "run_with" not in key}
    assert said == {"seed": 1, "battles": 0, "verdict": "No battle was finished."}


def test_users_text_stays_text(firecon, monkeypatch):
    names = ["</script><b>&amp;", r"$x^$ \frac{{1}}", "=Zoë 戦艦\x1b\uffff", "W" * 200]
    write("a.toml", f"name = {json.dumps(names[1])}\n{WASP}")
    write("b.toml", f"name = {json.dumps(names[3])}\n{WASP}")
    sides = [
        f'{{ name = {json.dumps(names[n])}, fleet = "{f}.toml" }}' for n, f in ((0, "a"), (2, "b"))
    ]
    write("odd.toml", f"name = {json.dumps(names[0])}\nturns = 1\nsides = [{', '.join(sides)}]")
    monkeypatch.setitem(matplotlib.rcParams, "text.usetex", True)

    firecon(f"playtest odd.toml {QUICK} --report r.html --csv r.csv")
    report = page()

    losses = panel(report, "Losses by ship")
    spelt = "=Zoë 戦艦\\x1b\uffff"
    assert [row[:2] for row in cells(losses)] == [names[:2], [spelt, names[3]]]
    assert {*names[:2]} <= {*labels(losses)}
    assert max(map(len, labels(report))) < 60
    assert report.findtext(".//title").startswith(names[0])
    assert len(report.findall(".//script")) == 1
    assert [row["side"] for row in rows()] == [names[0], f"'{spelt}"]
    assert Path("r.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert matplotlib.rcParams["text.usetex"]
    assert "matplotlib.pyplot" not in sys.modules


@pytest.mark.parametrize(
    ("name", "cell"),
    [("+1", "'+1"), ("-A1", "'-A1"), ("@A1", "'@A1"), ("a;=1", "a;'=1"), ('a-b, "c"', 'a-b, "c"')],
)
def test_a_name_is_never_a_formula(firecon, name, cell):
    write("a.toml", f"name = {json.dumps(name)}\n{WASP}")

    firecon("playtest --side a.toml --side wasp.toml --battles 1 --csv r.csv")

    assert rows()[0]["side"] == cell


def test_python_writes_a_report_and_a_table(firecon):
    result = api.playtest("duel.toml", battles=3, seed=8)

    api.write_report(result, "r.html")
    api.write_csv(result, "r.csv")

    assert command(page()) == "seed=8, battles=3"
    assert [row["side"] for row in rows()] == ["Blue", "Red"]
    with pytest.raises(api.InputError, match="is not a report"):
        api.write_report(result, "duel.toml")
    with pytest.raises(api.InputError, match="it has no table"):
        api.write_csv(api.battle("duel.toml"), "r.csv")


def test_only_a_report_imports_matplotlib_and_jinja(firecon):
    script = """
import sys, firecon.cli
for words in ("--help", "playtest duel.toml --battles 1 --csv r.csv"):
    firecon.cli.app(words.split(), standalone_mode=False)
print({"matplotlib", "jinja2"} & sys.modules.keys())
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)

    assert run.stdout.splitlines()[-1] == b"set()"


def test_a_report_shows_what_each_side_would_gain_by_another_doctrine(firecon):
    asked = "playtest --side gnat --side tack --captain close --captain best --battles 50"
    result = firecon(f"{asked} --workers 1 --report r.html --json").json
    named, chosen = result["tactics"][0]["sides"]
    shown = text(panel(page(), "How to fight"))

    assert (named["alternatives"], "Tack does best to" in text(page())) == ([], True)
    assert chosen["alternatives"]
    assert all(f"Tack: {each['doctrine']}" in shown for each in chosen["alternatives"])
