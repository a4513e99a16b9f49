"""The site, in this process or as `firecon serve` in one of its own."""

import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import httpx2
from fastapi.testclient import TestClient

from firecon.web.access import Access
from firecon.web.app import create_app


def bearing(key):
    return {"Authorization": f"Bearer {key}"}


def hosting(database):
    """The host's client for a site in this process. Its lab works only inside a `with`."""
    app = create_app(database, Access("sesame"))
    return TestClient(app, "http://127.0.0.1:8642", headers=bearing("sesame"))


@dataclass
class Served:
    link: str  # as it was printed, up to the key
    key: str
    process: subprocess.Popen
    api: httpx2.Client  # which sends the key

    def kill(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def serving(data, *flags, **options):
    """The `options` are for Popen."""
    command = [sys.executable, "-m", "firecon", "serve", "--port", "0", "--data", data, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            link, key = process.stdout.readline().split()[-1].split("#key=")
            settings = {"headers": bearing(key), "trust_env": False, "timeout": 60}
            with httpx2.Client(base_url=link + "api", **settings) as api:
                yield Served(link, key, process, api)
        finally:
            process.terminate()
