"""However `serve` is told to stop, the run in hand is kept, in the one file that people copy."""

import shutil
from contextlib import closing

import pytest

from firecon.service.store.database import Database
from firecon.service.store.folder import DATABASE
from tests.stopping import Terminal, posix
from tests.web.serving import hosting, serving
from tests.web.test_lab import PLAYTEST, once

pytestmark = [posix, pytest.mark.battles]


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP"])
def test_a_stop_in_mid_run_keeps_its_battles_report_and_replay(stop, tmp_path):
    with Terminal() as terminal, serving(tmp_path / "data", **terminal.options) as served:
        served.api.base_url = served.link
        endless = PLAYTEST | {"battles": 1_000_000}
        job, waiting = (served.api.post("/api/jobs", json=endless).json() for _ in range(2))
        fought = once(served.api, job, lambda job: job["progress"])["progress"]["done"]
        terminal.stop(served.process, stop)
        assert served.process.wait(120) == 0

    shutil.copy(tmp_path / "data" / DATABASE, tmp_path)
    with closing(Database(tmp_path)) as database:
        site = hosting(database)
        job, waiting = (site.get(f"/api/jobs/{each['id']}").json() for each in (job, waiting))

        assert (job["state"], job["note"]) == ("stopped", "firecon was stopped while it ran.")
        assert job["result"]["battles"] >= fought > 0
        assert "Deployment" in site.get(job["report"]).text  # the replay's first map
        assert "Blue" in site.get(job["csv"]).text
        assert waiting["state"] == "queued"


def test_a_second_ctrl_c_skips_the_report_but_waits_for_the_results(tmp_path):
    with closing(Database(tmp_path)) as database:
        with hosting(database) as site:
            job = site.post("/api/jobs", json=PLAYTEST | {"battles": 99}).json()
            once(site, job, lambda job: job["state"] != "queued")
            site.app.state.queue.hurry()
            job = once(site, job)

        assert (job["result"]["battles"], job["report"]) == (99, None)
