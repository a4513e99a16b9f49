"""How long an edit takes to show its price and sheet in Chromium: `shipyard.py FIRECON`."""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time

from playwright.sync_api import sync_playwright

EDITS = 60
# From the keystroke to the frame after the one that draws the new sheet.
EDIT = """async (value) => {
  const box = document.querySelector('[data-focus="hull"]');
  const results = document.querySelector(".sheet").parentNode;
  const drawn = new Promise((done) =>
    new MutationObserver(done).observe(results, { childList: true }));
  const began = performance.now();
  box.value = value;
  box.dispatchEvent(new Event("input"));
  await drawn;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}"""
JOB = {"kind": "playtest", "scenario": "benchmark", "battles": 1_000_000}


def row(page, when):
    times = []
    for edit in range(EDITS):
        times.append(page.evaluate(EDIT, 30 + edit % 2))
        time.sleep(0.05)
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"| {when} | {statistics.median(times):.0f} ms | {slow:.0f} ms |")


def measure(page, printed):
    link, key = printed.split("#key=")
    host = {"Authorization": f"Bearer {key}"}
    page.goto(printed)
    page.get_by_role("heading", level=1).wait_for()
    page.goto(f"{link}#/ship/built-in/nightfall")
    page.get_by_role("button", name="Switch on stealth-ecm").click()
    page.get_by_text("✓ Legal", exact=True).wait_for()
    print("| An edit to `nightfall` | Median | 95th percentile |\n|---|---:|---:|")
    row(page, "Alone")
    job = page.request.post(f"{link}api/jobs", data=JOB, headers=host).json()
    time.sleep(5)
    row(page, "While a playtest runs")
    assert (
        page.request.get(f"{link}api/jobs/{job['id']}", headers=host).json()["state"] == "running"
    )


def main(firecon):
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        command = [firecon, "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                chromium = shutil.which("chromium") or shutil.which("chromium-headless-shell")
                browser = playwright.chromium.launch(executable_path=chromium)
                measure(browser.new_page(), server.stdout.readline().split()[-1])
            finally:
                server.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
