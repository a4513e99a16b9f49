"""Real Chromium, on a real server. Any error in a page, or request beyond it, fails the test."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.serving import serving

QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]  # an imitation one is slow
DESKTOP, PHONE = {"width": 1280, "height": 900}, {"width": 375, "height": 740}
PATIENCE_MS = 30_000  # the compiler may have the other processor
GIVE_KEY = """if (location.origin + location.pathname === "{link}")
    localStorage.setItem("firecon key", '"{key}"')"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def chromium():
    quickest = os.environ.get("FIRECON_CHROMIUM", "chromium-headless-shell")
    names = (quickest, "chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        reason = "Chromium is not on the path. Install it, or name it in FIRECON_CHROMIUM."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=QUIET + NO_GPU)


@pytest.fixture(scope="package")
def server(chromium, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as served:
        yield served


@pytest.fixture
def visit(chromium, server):
    """Open an address such as "#/rules", in a browser of its own, with an empty library.

    Unless it is a `guest`'s, the browser has the key to `server`.
    """
    for item in server.api.get("library").json():
        server.api.delete(f"library/{item['id']}")
    contexts, faults = [], []

    def note(message):
        if message.type == "error" and "status of 4" not in message.text:
            faults.append(message.text)

    def open_page(address="", viewport=DESKTOP, site=server.link, guest=False):
        contexts.append(chromium.new_context(viewport=viewport))
        if not guest:
            contexts[-1].add_init_script(GIVE_KEY.format(link=server.link, key=server.key))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", note)
        page.on("pageerror", faults.append)
        page.on("dialog", lambda box: (faults.append(box.message), box.dismiss()))
        page.on("request", lambda sent: site in sent.url or faults.append(sent.url))
        page.goto(site + address)
        page.get_by_role("heading", level=1).wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()
    for job in server.api.get("jobs").json():
        server.api.delete(f"jobs/{job['id']}")
    assert faults == []
