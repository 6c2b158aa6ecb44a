"""Drives the page of `lympold show --format html` in Chromium. `.ci/browser` runs it."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import ClassVar

from playwright.sync_api import Browser, Locator, Page, ViewportSize, expect, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
LURCHING = (ROOT / "corpus/anglicorum/lurching.lym").read_text("utf-8")
CROIX = (ROOT / "corpus/solitaire/croix.lym").read_text("utf-8")
BRANCHES = (ROOT / "tests/snapshots/show/branches.lym").read_text("utf-8")
MARKUP = (ROOT / "tests/snapshots/show/markup.lym").read_text("utf-8")

DESKTOP: ViewportSize = {"width": 1280, "height": 800}
PHONE: ViewportSize = {"width": 320, "height": 640}


def heading(page: Page) -> Locator:
    """The turn whose position is on show."""
    return page.locator(".words .heading")


def click(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).first.click()


class PageTest(unittest.TestCase):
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

    def open(
        self,
        record: str,
        *args: str,
        status: int = 0,
        viewport: ViewportSize = DESKTOP,
        javascript: bool = True,
    ) -> Page:
        """The page of a record. The test fails if it logs an error or asks for another file."""
        file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "page.html"
        command = [os.environ["LYMPOLD"], "show", "-", "-o", str(file), *args]
        run = subprocess.run(command, input=record.encode(), capture_output=True, check=False)
        self.assertEqual(run.returncode, status, run.stderr)

        page = self.browser.new_page(viewport=viewport, java_script_enabled=javascript)
        errors: list[str] = []
        requests: list[str] = []
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda message: errors.append(message.text))
        page.on("request", lambda request: requests.append(request.url))
        self.addCleanup(self.assertEqual, errors, [])
        self.addCleanup(self.assertEqual, requests, [file.as_uri()])
        self.addCleanup(page.close)
        page.goto(file.as_uri())
        return page

    def test_buttons_keys_and_the_list_step_through_a_game(self) -> None:
        page = self.open(LURCHING)
        board = page.locator(".position desc")
        expect(board).to_have_text("Red: 15 on 1. White: 15 on 24.")
        expect(page.get_by_label("Previous turn")).to_be_disabled()
        click(page, "Next turn")
        expect(board).to_have_text("Red: 14 on 1, 1 on 13. White: 15 on 24.")
        expect(page.locator(".words")).to_contain_text("Red may pile up from 13")
        page.keyboard.press("ArrowRight")
        expect(heading(page)).to_contain_text("2. White 642")
        page.keyboard.press("End")
        expect(page.locator(".words")).to_contain_text("Red wins by lurching.")
        expect(page.locator("[aria-current]")).to_be_in_viewport()
        page.keyboard.press("ArrowRight")
        page.keyboard.press("ArrowLeft")
        expect(heading(page)).to_contain_text("34. White 621")
        click(page, "31. Red 531: 18/19* 1/4/9")
        expect(page.locator(".words .caption")).to_contain_text("Step 3.")
        click(page, "First position")
        expect(heading(page)).to_have_text("Start")

    def test_at_and_lang_choose_how_it_opens(self) -> None:
        page = self.open(LURCHING, "--at", "29", "--lang", "fr", "--points", "letters")
        expect(heading(page)).to_have_text("29. Rouge 443: l/p/s o/s")
        click(page, "Coup suivant")
        expect(heading(page)).to_contain_text("30. Blanc")

    def test_a_variation_is_entered_followed_and_left(self) -> None:
        page = self.open(BRANCHES, status=1)
        click(page, "Variation: 1. Red 665: 1/7/13 1/6")
        expect(page.locator(".position desc")).to_contain_text("Red: 13 on 1, 1 on 6, 1 on 13.")
        page.keyboard.press("ArrowRight")
        expect(heading(page)).to_have_text("Variation: 2. White 661: 24/18/12 24/23")
        for key in ["ArrowLeft", "ArrowLeft", "ArrowRight"]:
            page.keyboard.press(key)
        expect(heading(page)).to_have_text("1. Red 665: 1/7/12 1/7")

    def test_a_fault_ends_its_line_and_comes_with_a_fix(self) -> None:
        page = self.open(BRANCHES, status=1)
        fault = page.locator(".words .fault")
        expect(fault).to_have_count(0)
        click(page, "Last position")
        expect(fault).to_contain_text("Illegal turn: 3. Red 651: 7/13 1/6 1/2")
        expect(fault.locator(".reason")).to_contain_text("on the bar")
        expect(fault.locator(".fix")).to_contain_text("bar/")
        click(page, "Variation: Illegal turn: 2. White 111: 24/23(3)")
        expect(fault).to_contain_text("cannot pile up on 23")

    def test_markup_stays_text(self) -> None:
        page = self.open(MARKUP)
        expect(page).to_have_title("</title><script>window.broken = 1</script>")
        click(page, "Next turn")
        caption = '<img src=x onerror="window.broken = 3"> &amp; ]]> <!-- \''
        expect(page.locator(".words .caption")).to_have_text(caption)
        click(page, "Next turn")
        expect(page.locator(".words .comment")).to_contain_text("</template></svg><script>")
        expect(page.locator("img, b, article script")).to_have_count(0)
        self.assertIsNone(page.evaluate("window.broken"))

    def test_print_and_no_javascript_show_the_marked_diagrams(self) -> None:
        printed = self.open(LURCHING)
        expect(printed.locator(".board:visible")).to_have_count(1)
        printed.emulate_media(media="print")
        for page in [printed, self.open(LURCHING, javascript=False)]:
            expect(page.locator(".board:visible")).to_have_count(6)
            expect(page.locator(".controls")).to_be_hidden()

    def test_it_fits_a_phone(self) -> None:
        deep = f'[Title "{"W" * 200}"]\nd2-d4{" (or b4-d4" * 64}{")" * 64}'
        for record in [LURCHING, CROIX, deep]:
            for javascript in [False, True]:
                page = self.open(record, viewport=PHONE, javascript=javascript)
                width = page.evaluate("document.documentElement.scrollWidth")
                self.assertEqual(width, PHONE["width"])
            last = page.locator(".step").last
            self.assertGreater(last.evaluate("step => step.offsetWidth"), PHONE["width"] / 2)
            last.click()
            expect(page.locator(".position")).to_be_in_viewport(ratio=0.9)

    def test_the_keys_work_on_one_record_of_several(self) -> None:
        page = self.open(LURCHING + CROIX, "--all")
        click(page, "1. d5-d7")
        page.keyboard.press("ArrowRight")
        expect(heading(page)).to_have_text(["Start", "2. d3-d5"])


if __name__ == "__main__":
    unittest.main()
