"""Phones, languages, colours, and what a screen reader is given."""

import re

from harness import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE
from playwright.sync_api import expect

from .bench import FILE, OPENING, BenchTest

WIDER_THAN_THE_SCREEN = "document.documentElement.scrollWidth > innerWidth"


class ScreenTest(BenchTest):
    def test_the_board_and_its_buttons_fit_every_screen(self):
        for viewport in [
            DESKTOP,
            {"width": 900, "height": 600},
            PHONE,
            PHONE_ON_ITS_SIDE,
            SMALL_PHONE,
        ]:
            bench = self.start(viewport, locale="fr-FR")
            expect(bench.page.locator(".board-view")).to_be_in_viewport(ratio=1)
            expect(bench.button("Coup suivant")).to_be_in_viewport(ratio=1)
            for tab in bench.page.get_by_role("tab").all():
                tab.click()
                self.assertFalse(bench.page.evaluate(WIDER_THAN_THE_SCREEN), (viewport, tab))

    def test_every_tab_is_whole_on_the_smallest_phone(self):
        for locale in ["en-GB", "fr-FR"]:
            bench = self.start(SMALL_PHONE, locale=locale)
            bench.paste(f"{OPENING}\n{OPENING}")
            tabs = bench.page.get_by_role("tab")
            expect(tabs).to_have_count(6)
            boxes = [tab.bounding_box() for tab in tabs.all()]
            self.assertLessEqual(max(box["x"] + box["width"] for box in boxes), 320.5)

    def test_a_phone_has_the_text_in_a_tab(self):
        bench = self.start(PHONE)
        bench.open("665: 1/7 1/7 1/6")
        bench.click("Fix")
        expect(bench.verdict).to_have_text("Legal")

    def test_it_speaks_the_browsers_language_until_told_otherwise(self):
        bench = self.start(locale="fr-FR")
        expect(bench.page.locator(".caption")).to_contain_text(re.compile("Rouge.*Étape 1"))
        bench.click("English")
        bench.page.reload()
        expect(bench.page.locator(".caption")).to_contain_text(re.compile("Red.*Step 1"))
        expect(bench.page.locator("html")).to_have_attribute("lang", "en")

    def test_it_takes_the_browsers_colours_until_told_otherwise(self):
        bench = self.start(color_scheme="dark")
        expect(bench.page.locator("html")).to_have_css("color-scheme", "dark")
        bench.click("Light or dark")
        expect(bench.page.locator("html")).to_have_css("color-scheme", "light")

    def test_a_screen_reader_is_told_each_turn_and_the_position(self):
        bench = self.start()
        bench.press("Home", "ArrowRight")
        expect(bench.page.locator(".caption [aria-live]")).to_contain_text("1. Red")
        board = bench.page.get_by_role("group", name="Board")
        expect(board).to_have_accessible_description(re.compile("Red.*White"))
        self.assertNotRegex(
            bench.page.locator("body").aria_snapshot(), r"(?m)- (button|textbox):?$"
        )

    def test_the_marks_have_a_key(self):
        expect(self.start().page.locator(".legend")).to_contain_text("just moved")

    def test_it_says_that_it_cannot_start_only_if_it_cannot(self):
        for script, is_said in [
            ("WebAssembly.compile = () => new Promise(() => {})", False),
            ("delete WebAssembly.compile", True),
            ("delete window.DecompressionStream", True),
            ("delete window.matchMedia", True),
        ]:
            page = self.browser.new_page()
            self.addCleanup(page.close)
            page.add_init_script(script)
            page.goto(FILE.as_uri())
            expect(page.locator("#cannot-start")).to_have_css(
                "display", "grid" if is_said else "none"
            )
