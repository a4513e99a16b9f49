"""How a browser comes by the host's key."""

import queue
import webbrowser
from pathlib import Path

from playwright.sync_api import expect

from firecon.web.browser_launch import opened_in_browser
from tests.browser.conftest import PATIENCE_MS
from tests.web.proxy import NAME, certificate, proxy

WELCOME = "Welcome to firecon"


def title(page):
    return page.get_by_role("heading", level=1)


def enter(page, text):
    page.get_by_label("Link or key").fill(text)
    page.get_by_role("button", name="Let me in").click()


def test_the_browser_that_serve_opens_is_let_in_and_stays_in(visit, server, tmp_path, monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    first = visit(guest=True)
    expect(title(first)).to_have_text(WELCOME)

    page = first.context.new_page()
    with opened_in_browser(f"{server.link}#key={server.key}"):
        page.goto(opened.get(timeout=60), wait_until="commit")
        expect(title(page)).to_have_text("Shipyard")
    assert server.key not in page.url

    first.goto(f"{server.link}#key=wrong")
    first.wait_for_url(f"{server.link}#/")
    first.reload()
    expect(title(first)).to_have_text("Shipyard")


def test_behind_a_proxy_a_browser_with_no_key_is_told_how_to_get_in(chromium, server, tmp_path):
    with (
        proxy(server.link, certificate(tmp_path), rewrites_host=True) as port,
        chromium.new_page(ignore_https_errors=True) as page,
    ):
        page.set_default_timeout(PATIENCE_MS)
        page.goto(f"https://{NAME}:{port}/#/ship/built-in/gale")
        expect(title(page)).to_have_text(WELCOME)
        enter(page, "sésame")
        expect(page.get_by_role("alert")).to_contain_text("not this firecon's key")

        enter(page, f"{server.link}#key={server.key} ")
        expect(page.get_by_text("✓ Legal", exact=True)).to_be_visible()  # which takes a POST
