"""Times the workbench in Chromium for `features.py`: its start, and a key."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
LYMPOLD = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "release/lympold"
TURNS = 200
STARTS = 9
ROUNDS = 10

# Each time ends once the next frame has been laid out and painted.
STOPWATCH = """
window.times = [];
const afterPaint = (since) =>
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - since)));
addEventListener("keydown", (event) => afterPaint(event.timeStamp), true);
new MutationObserver((_, observer) => {
    if (!document.querySelector(".board-view")) return;
    observer.disconnect();
    afterPaint(0);
}).observe(document, { childList: true, subtree: true });
"""


def record_of(turns: int) -> str:
    command = ["generate", "--game", "anglicorum", "--count", "20", "--tag", "Entry=own"]
    games = subprocess.check_output([LYMPOLD, *command], text=True).split("[Game")
    game = next(game for game in games if f"\n{TURNS + 1}. " in game)
    return re.sub(r"\[Result.*\n", "", "[Game" + game.split(f"\n{turns + 1}. ")[0])


def next_time(page: Page) -> float:
    return float(
        page.evaluate("""async () => {
            while (times.length === 0) await new Promise((wake) => setTimeout(wake, 20));
            return times.pop();
        }""")
    )


def start(browser: Browser, file: Path) -> tuple[Page, float]:
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.add_init_script(STOPWATCH)
    page.goto(file.as_uri())
    return page, next_time(page)


def key_times(page: Page, turns: int) -> list[float]:
    """The last turn is deleted and typed again, so that the verdict and the board change."""
    record = record_of(turns)
    page.locator(".cm-content").fill(record)
    last = record.splitlines()[-1]
    times = []
    for key in (["Backspace"] * len(last) + list(last)) * ROUNDS:
        page.keyboard.press(key)
        times.append(next_time(page))
    if f"legal: {turns} turns" not in (page.locator(".summary").text_content() or ""):
        raise SystemExit("the record did not come back whole")
    return times


def measure(file: Path) -> dict[str, list[float]]:
    """The milliseconds of each try at each job."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        times: dict[str, list[float]] = {"Opening the file, to the first board": []}
        for _ in range(STARTS):
            page, time = start(browser, file)
            times["Opening the file, to the first board"].append(time)
            page.close()
        for turns in [10, TURNS]:
            times[f"A key, in a record of {turns} turns"] = key_times(
                start(browser, file)[0], turns
            )
        return times
