"""No request opens a file on the server, though the command line would open each of these."""

import pytest

from tests.formats.desk import BARE_SHIP, write

SECRET = "Hush"


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("ship.toml", BARE_SHIP.replace("name =", "class =") + f'name = "{SECRET}"\n')
    write("gale", BARE_SHIP.replace("name =", "class =") + f'name = "{SECRET}"\n')
    write("club.toml", 'rules = ["stealth-ecm"]\n')
    write("rule.py", "open('ran', 'w').close()\n")


@pytest.mark.parametrize("name", ["ship.toml", "./ship.toml", "SHIP.TOML", "{folder}/ship.toml"])
def test_a_design_cannot_be_a_file(site, tmp_path, name):
    name = name.format(folder=tmp_path)
    fleet = {"ships": [name]}
    answers = [
        site.post("/api/shipyard/ship", json={"design": name}),
        site.post("/api/shipyard/fleet", json={"design": name}),
        site.post("/api/shipyard/fleet", json={"design": fleet}),
        site.post("/api/sheets", json={"design": fleet, "form": "svg"}),
        site.post("/api/export", json={"kind": "fleet", "data": fleet, "form": "json"}),
        site.post("/api/import", content=f"ships = ['{name}']"),
        site.post("/api/import", content=f"sides = [{{fleet = '{name}'}}, {{fleet = 'gale'}}]"),
    ]

    assert ["is not a built-in" in answer.text for answer in answers] == [True] * 7


def test_a_file_never_stands_in_for_a_built_in(site):
    alone = site.post("/api/shipyard/ship", json={"design": "gale"}).json()
    listed = site.post("/api/shipyard/fleet", json={"design": {"ships": ["gale"]}}).json()

    assert alone["report"]["name"] == listed["report"]["ships"][0]["name"] == "Gale"


@pytest.mark.parametrize("name", ["club.toml", "club", "rule.py"])
def test_rules_cannot_be_a_file(site, tmp_path, name):
    answer = site.post("/api/shipyard/parts", json={"rules": {"rules": [name]}})

    assert answer.status_code == 422
    assert "Did you mean 'club.toml'" not in answer.text
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("body", [{"plugins": ["rule.py"]}, {"rules": {"plugins": ["rule.py"]}}])
def test_there_is_no_key_for_a_plug_in(site, tmp_path, body):
    assert site.post("/api/shipyard/parts", json=body).status_code == 422
    assert not (tmp_path / "ran").exists()


def test_only_the_sites_own_files_are_served(site):
    assert site.get("/static/js/site.js").status_code == 200
    assert site.get("/static/%2e%2e/app.py").status_code == 404
