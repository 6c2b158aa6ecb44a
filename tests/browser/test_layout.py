"""Screens of each shape, and paper."""

from harness import (
    CROIX,
    DESKTOP,
    LURCHING,
    ORDINARY,
    PHONE,
    PHONE_ON_ITS_SIDE,
    SMALL_PHONE,
    PageTest,
    click,
)
from playwright.sync_api import expect


class LayoutTest(PageTest):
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
                page = self.open(record, viewport=SMALL_PHONE, javascript=javascript)
                width = page.evaluate("document.documentElement.scrollWidth")
                self.assertEqual(width, SMALL_PHONE["width"])
            last = page.locator(".step").last
            self.assertGreater(last.evaluate("step => step.offsetWidth"), SMALL_PHONE["width"] / 2)
            last.click()
            expect(page.locator(".position")).to_be_in_viewport(ratio=0.9)

    def test_the_board_the_goal_and_the_buttons_are_in_sight_together(self) -> None:
        records = [(LURCHING, []), (CROIX, [".boards figure"]), (ORDINARY, [".goal"])]
        for viewport in [DESKTOP, PHONE, PHONE_ON_ITS_SIDE]:
            for record, goal in records:
                with self.subTest(viewport=viewport, goal=goal):
                    page = self.open(record, "--lang", "fr", viewport=viewport)
                    for part in [".position .board", ".controls", ".words .heading", *goal]:
                        expect(page.locator(part)).to_be_in_viewport(ratio=0.999)
                    width = page.evaluate("document.documentElement.scrollWidth")
                    self.assertEqual(width, viewport["width"])

    def test_on_its_side_a_phone_keeps_the_board_beside_the_list(self) -> None:
        page = self.open(LURCHING, viewport=PHONE_ON_ITS_SIDE)
        click(page, "31. Red 531: 18/19* 1/4/9")
        for part in [".position .board", ".step[aria-current]"]:
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)

    def test_one_peg_anywhere_is_stated_on_screen_and_on_paper(self) -> None:
        page = self.open(ORDINARY)
        for media in ("screen", "print"):
            page.emulate_media(media=media)
            expect(page.get_by_text("Goal: one peg anywhere.")).to_be_visible()
        expect(self.open(CROIX).get_by_text("anywhere")).to_have_count(0)
