"""The host's key: who is given it, and what stays shut without it, behind a proxy too."""

import queue
import ssl
import stat
import sys
import webbrowser
from contextlib import closing, nullcontext
from pathlib import Path

import httpx2
import pytest
from fastapi.testclient import TestClient

from firecon.service.store.database import Database
from firecon.web.access import Access
from firecon.web.app import create_app
from firecon.web.browser_launch import opened_in_browser
from tests.cli.conftest import firecon
from tests.play.seats import Seat, start
from tests.web.proxy import NAME, certificate, proxy
from tests.web.serving import bearing, serving

__all__ = ["firecon"]

DUEL = {"turns": 1, "sides": [{"ships": ["gale"]}, {"ships": ["rivet"]}]}
OPEN = ["/", "/static/js/site.js", "/openapi.json", "/api/site"]
SHUT = ["/api/games", "/api/games/1/file", "/api/library", "/api/jobs"]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def plain(data):
    """`serve`, with no flag that lets others in."""
    with serving(data) as served:
        served.api.base_url = served.link
        yield served


def statuses(client, paths, **keys):
    return {client.get(path, **keys).status_code for path in paths}


def test_plain_serve_shows_its_data_only_to_the_key_that_scripts_can_read(plain, data, firecon):
    start(plain.api, DUEL)
    printed = firecon("key --data", str(data)).out

    assert printed == f"{plain.key}\n"
    assert (data / "firecon.key").read_text() == plain.key
    with httpx2.Client(base_url=plain.link, trust_env=False) as neighbour:
        assert statuses(neighbour, OPEN) == {200}
        assert statuses(neighbour, SHUT) == {401}
        assert "`firecon key`" in neighbour.get(SHUT[0]).json()["message"]
        assert not any(plain.key in neighbour.get(path).text for path in OPEN)
        assert statuses(neighbour, SHUT, headers=bearing(printed.strip())) == {200}
    assert plain.api.get("/api/site").json()["shared"] is False


def test_a_folder_that_was_never_served_has_no_key(firecon):
    assert "Start `firecon serve` first" in firecon("key --data .").refusal


def test_the_key_outlasts_a_restart_and_is_the_folders_own(tmp_path):
    def key(folder):
        with closing(Database(tmp_path / folder)) as database:
            return database.host_key()

    assert key("mine") == key("mine") != key("yours")


@pytest.fixture(params=[True, False], ids=["rewrites Host", "passes Host on"])
def proxied(request, plain, tmp_path):
    """A site, and a visitor's client for its proxy. One that rewrites Host needs no flag."""
    pem, rewrites = certificate(tmp_path), request.param
    site = nullcontext(plain) if rewrites else serving(tmp_path / "data", "--allow-host", NAME)
    with site as served, proxy(served.link, pem, rewrites_host=rewrites) as port:
        served.api.base_url = served.link
        # What a browser sends from a page at that address.
        page = {"Origin": f"https://{NAME}:{port}", "Sec-Fetch-Site": "same-origin"}
        with httpx2.Client(
            base_url=f"https://127.0.0.1:{port}",
            headers={"Host": f"{NAME}:{port}", **page},
            verify=ssl.create_default_context(cafile=pem),
            trust_env=False,
            timeout=60,
        ) as visitor:
            yield served, visitor


def test_behind_an_https_proxy_a_guest_has_a_seat_and_only_the_host_has_more(proxied):
    served, visitor = proxied
    _, (blue, _) = start(served.api, DUEL, people=[0, 1], mode="remote")

    assert statuses(visitor, OPEN) == {200}
    assert statuses(visitor, SHUT) == {401}
    assert statuses(visitor, SHUT, headers=bearing(blue.secret)) == {401}
    assert Seat(visitor, blue.secret).follow_advice()["last_move"]

    visitor.headers.update(bearing(served.key))
    assert statuses(visitor, SHUT) == {200}
    assert visitor.post("/api/games", json={"scenario": DUEL}).is_success
    assert statuses(visitor, SHUT, headers={"Sec-Fetch-Site": "cross-site"}) == {403}


@pytest.mark.parametrize(("origin", "status"), [(NAME, 200), ("else.example", 403)])
def test_an_older_browser_behind_a_rewriting_proxy_is_known_by_its_origin(tmp_path, origin, status):
    with closing(Database(tmp_path)) as database:
        site = TestClient(create_app(database, Access("sesame", (NAME,))), "http://127.0.0.1")

        assert site.get("/api/site", headers={"Origin": f"https://{origin}"}).status_code == status


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="The link is not listed there.")
def test_the_browser_is_handed_a_private_page_and_not_the_key(tmp_path, monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)

    with opened_in_browser("http://127.0.0.1:8642/#key=sesame"):
        (page,) = tmp_path.iterdir()
        assert opened.get(timeout=60) == page.as_uri()
        assert stat.S_IMODE(page.stat().st_mode) == 0o600
        assert "#key=sesame" in page.read_text()
    assert not page.exists()
