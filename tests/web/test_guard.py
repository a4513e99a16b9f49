"""Who is answered, and how much they may send."""

from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from firecon.service.store.database import Database
from firecon.web.access import Access
from firecon.web.app import create_app

SHIP = {"kind": "ship", "game": "full-thrust", "name": "Wasp", "data": {}}
JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize("host", ["localhost:8642", "LOCALHOST", "127.0.0.1:1", "[::1]:8642"])
def test_this_machines_names_are_answered(site, host):
    assert site.get("/api/library", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["club.example", "localhost.example", "a@localhost", "localhost/x", "10.0.0.1", "[", ""]
)
@pytest.mark.parametrize("path", ["/", "/api/library", "/static/js/site.js"])
def test_a_foreign_host_header_is_refused(site, host, path):
    answer = site.get(path, headers={"Host": host})

    assert answer.status_code == 400
    assert "--allow-host" in answer.json()["message"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://club.example"},
        {"Origin": "http://127.0.0.1:9999"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
    ],
)
def test_another_sites_page_can_neither_read_nor_write(site, headers):
    before = site.get("/api/library").json()

    assert site.post("/api/library", json=SHIP, headers=headers).status_code == 403
    assert site.get("/api/library", headers=headers).status_code == 403
    assert site.get("/api/library").json() == before


def test_our_own_page_may_write(site):
    ours = {"Origin": "http://127.0.0.1:8642", "Sec-Fetch-Site": "same-origin"}

    assert site.post("/api/library", json=SHIP, headers=ours).status_code == 201


@pytest.mark.parametrize(("used_as", "status"), [("document", 200), ("iframe", 403)])
def test_a_link_from_elsewhere_opens_the_front_page_but_not_in_a_frame(site, used_as, status):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": used_as}
    answer = site.get("/", headers=headers)

    assert answer.status_code == status
    assert "default-src 'self'" in answer.headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/api/library", "/api/import"])
@pytest.mark.parametrize("in_chunks", [False, True])
def test_a_body_over_5_mb_is_refused(site, path, in_chunks):
    body = b" " * 5_000_001
    answer = site.post(path, content=iter([body]) if in_chunks else body, headers=JSON)

    assert (answer.status_code, answer.json()["message"]) == (413, "That is over 5 MB. Send less.")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{"mass": NaN}', "number"),
        ('{"mass": 1e999}', "number"),
        ('{"mass": 1' + "0" * 400 + "}", "number"),
        ('{"name": "\\ud800"}', "half of a character"),
        ('{"a": ' + "[" * 50 + "]" * 50 + "}", "nested too deeply"),
        ("{", "not JSON"),
    ],
    ids=lambda value: value[:20],
)
def test_json_that_could_not_be_sent_back_is_refused(site, data, cause):
    body = f'{{"kind": "ship", "game": "full-thrust", "name": "Wasp", "data": {data}}}'
    answer = site.post("/api/library", content=body, headers=JSON)

    assert answer.status_code == 422
    assert cause in answer.json()["message"]


def test_only_the_key_opens_the_hosts_routes(tmp_path):
    with closing(Database(tmp_path)) as database:
        access = Access("sesame", ("club.example",))
        with TestClient(create_app(database, access), "http://club.example") as site:
            paths = site.get("/openapi.json").json()["paths"]
            ours = [path for path in paths if not path.startswith("/api/seat")]
            routes = [(verb, path) for path in ours for verb in paths[path]]
            answered = [
                path
                for verb, path in routes
                for key in ({}, {"Authorization": "Bearer sesam"})
                if site.request(verb, path.replace("{id}", "1"), headers=key).status_code
                not in (401, 404)
            ]
            opened = site.get("/api/library", headers={"Authorization": "Bearer sesame"})

    assert len(routes) > 20
    assert set(answered) == {"/api/site"}
    assert opened.json() == []


def test_every_route_is_described(site):
    paths = site.get("/openapi.json").json()["paths"]
    operations = [operation for verbs in paths.values() for operation in verbs.values()]

    assert [each["operationId"] for each in operations if not each.get("description")] == []
    assert site.get("/docs").status_code == 404  # it would load scripts from the network
