"""Take the README's pictures, or only those named: python -m docs.take_pictures odds"""

import base64
import io
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, ViewportSize, sync_playwright
from pypdf import PdfReader

from tests.web.serving import bearing, serving

FOLDER = Path(__file__).parent / "pictures"
WINDOW: ViewportSize = {"width": 1200, "height": 800}
MOST_BYTES = 110_000
PATIENCE_MS = 300_000  # for the lab
DESK = "margin: 0; display: flex; justify-content: space-evenly; padding: 18px; background: #12233a"


def as_host(page: Page) -> dict[str, str]:
    return bearing(page.evaluate("JSON.parse(localStorage.getItem('firecon key'))"))


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def leaf(pdf: bytes, number: int) -> str:
    command = ["pdftoppm", "-png", "-singlefile", "-f", str(number), "-"]
    png = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    return "data:image/png;base64," + base64.b64encode(png).decode()


def shipyard(page: Page) -> None:
    page.goto("#/ship/built-in/gloam")
    press(page, "Switch on stealth-ecm")
    page.get_by_text("✓ Legal", exact=True).wait_for()


def pack(page: Page) -> None:
    """A page of sheets, beside the quick reference."""
    rules = {"rules": ["revised-salvos", "stealth-ecm"]}
    asked = {"design": "umbra", "pack": True, "rules": rules}
    pdf = page.request.post("api/sheets", data=asked, headers=as_host(page))
    last = len(PdfReader(io.BytesIO(pdf.body())).pages)
    leaves = "".join(f'<img height="764" src="{leaf(pdf.body(), n)}">' for n in (2, last))
    page.goto("about:blank")  # the site's own policy would refuse these pictures
    page.set_content(f'<body style="{DESK}">{leaves}')


def odds(page: Page) -> None:
    page.goto("#/odds/volley?salvos=2&pds=3")
    press(page, "Pin this to compare")
    page.get_by_label("Stealth level").select_option(label="5")
    page.wait_for_url("**stealth=5*")


def lab(page: Page) -> None:
    page.goto("#/lab")
    page.get_by_role("radio", name="What does a rule change?").check()
    page.get_by_label("Battles").fill("300")
    page.get_by_label("Check the verdict under other captains").uncheck()
    press(page, "Run")
    page.goto(page.get_by_role("link", name="Open report").get_attribute("href") or "")


def table(page: Page) -> None:
    """A ship's fire, just after the first volleys have struck."""
    asked = {"scenario": "benchmark", "seed": 1}
    game = page.request.post("api/games", data=asked, headers=as_host(page)).json()
    secret = game["seats"][0]["secret"]
    seat = bearing(secret)
    view = page.request.get("api/seat", headers=seat).json()
    while view["turn"] < 3 or view["step"] != "fire":
        move = {"ticket": view["ticket"], "to": "captain"}
        view = page.request.post("api/seat/handover", data=move, headers=seat).json()
    page.goto(f"#/play/{secret}")
    page.get_by_role("region", name="Your move").get_by_text("Rampart").click()
    page.get_by_role("heading", name="What does Rampart").wait_for()
    press(page, "Suggest")
    page.get_by_role("list", name="Odds").wait_for()


# Each sets up a page, and gives the picture its name.
SCENES: list[Callable[[Page], None]] = [shipyard, pack, odds, lab, table]


def take(page: Page, name: str) -> None:
    page.evaluate("document.activeElement.blur(), scrollTo(0, 0)")
    page.evaluate("document.getElementById('toasts')?.remove()")
    page.mouse.move(0, 0)
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    file = FOLDER / f"{name}.png"
    for colours in (256, 64, 32, 16):
        picture.quantize(colours, Image.Quantize.FASTOCTREE).save(file, optimize=True)
        if file.stat().st_size <= MOST_BYTES:
            return


def main(wanted: list[str]) -> None:
    with tempfile.TemporaryDirectory() as data, serving(data) as site, sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-headless-shell")
        )
        for scene in SCENES:
            if scene.__name__ in wanted or not wanted:
                with browser.new_page(base_url=site.link, viewport=WINDOW) as page:
                    page.set_default_timeout(PATIENCE_MS)
                    page.goto(f"#key={site.key}")
                    page.get_by_role("navigation").get_by_role("link", name="Lab").wait_for()
                    scene(page)
                    take(page, scene.__name__)


if __name__ == "__main__":
    main(sys.argv[1:])
