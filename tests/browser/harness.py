"""Starts Chromium, and opens the page of `lympold show`. `.ci/browser` runs the tests."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import ClassVar

from playwright.sync_api import Browser, Locator, Page, ViewportSize, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
LURCHING = (ROOT / "corpus/anglicorum/lurching.lym").read_text("utf-8")
CROIX = (ROOT / "corpus/solitaire/croix.lym").read_text("utf-8")
ORDINARY = (ROOT / "corpus/solitaire/ordinary.lym").read_text("utf-8")
BRANCHES = (ROOT / "tests/snapshots/show/branches.lym").read_text("utf-8")
MARKUP = (ROOT / "tests/snapshots/show/markup.lym").read_text("utf-8")

DESKTOP: ViewportSize = {"width": 1280, "height": 800}
PHONE: ViewportSize = {"width": 390, "height": 844}
PHONE_ON_ITS_SIDE: ViewportSize = {"width": 844, "height": 340}
SMALL_PHONE: ViewportSize = {"width": 320, "height": 640}


def heading(page: Page) -> Locator:
    """The turn whose position is on show."""
    return page.locator(".words .heading")


def click(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).first.click()


def follow(page: Page, name: str) -> None:
    page.get_by_role("link", name=name).first.click()
    # The page hears of its new address in a later task, which a key could overtake.
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def press(page: Page, *keys: str) -> None:
    for key in keys:
        page.keyboard.press(key)


def address(page: Page) -> str:
    return page.evaluate("location.hash")


class BrowserTest(unittest.TestCase):
    browser: ClassVar[Browser]

    @classmethod
    def setUpClass(cls) -> None:
        chromium = shutil.which("chromium")
        if chromium is None:
            raise RuntimeError("there is no chromium on PATH")
        playwright = sync_playwright().start()
        cls.addClassCleanup(playwright.stop)
        # Chromium will not start as root with its sandbox on.
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        cls.browser = playwright.chromium.launch(
            executable_path=chromium, chromium_sandbox=not is_root
        )
        cls.addClassCleanup(cls.browser.close)


class PageTest(BrowserTest):
    def open(
        self,
        record: str,
        *args: str,
        status: int = 0,
        at: str = "",
        viewport: ViewportSize = DESKTOP,
        javascript: bool = True,
    ) -> Page:
        """The page of a record. The test fails if it logs an error or asks for another file."""
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "page.html"
        command = [os.environ["LYMPOLD"], "show", "-", "-o", str(file), *args]
        run = subprocess.run(command, input=record.encode(), capture_output=True, check=False)
        self.assertEqual(run.returncode, status, run.stderr)

        page = self.browser.new_page(
            viewport=viewport, has_touch=viewport != DESKTOP, java_script_enabled=javascript
        )
        errors: list[str] = []
        requests: set[str] = set()
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda message: errors.append(message.text))
        page.on("request", lambda request: requests.add(request.url.partition("#")[0]))
        self.addCleanup(self.assertEqual, errors, [])
        self.addCleanup(self.assertEqual, requests, {file.as_uri()})
        self.addCleanup(page.close)
        page.goto(file.as_uri() + at)
        return page
