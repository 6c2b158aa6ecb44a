"""Addresses that lead to a record or a turn."""

from harness import (
    BRANCHES,
    CROIX,
    LURCHING,
    PHONE,
    PageTest,
    address,
    click,
    follow,
    heading,
    press,
)
from playwright.sync_api import expect


class AddressTest(PageTest):
    def test_the_address_follows_the_reader_and_outlasts_a_reload(self) -> None:
        page = self.open(LURCHING, "--at", "5")
        entries = page.evaluate("history.length")
        self.assertEqual(address(page), "")
        press(page, "ArrowRight", "ArrowRight")
        self.assertEqual(address(page), "#record-1-turn-7")
        self.assertEqual(page.evaluate("history.length"), entries)
        page.reload()
        expect(heading(page)).to_contain_text("7. Red")

    def test_a_held_key_sets_the_address_once_it_is_let_go(self) -> None:
        page = self.open(LURCHING)
        for _ in range(4):
            page.keyboard.down("ArrowRight")
        self.assertEqual(address(page), "#record-1-turn-1")
        page.keyboard.up("ArrowRight")
        self.assertEqual(address(page), "#record-1-turn-4")

    def test_an_address_opens_its_position_with_the_board_in_sight(self) -> None:
        for at, record, words in [
            ("#turn-29", 0, "29. Red"),
            ("#record-2", 1, "Start"),
            ("#record-2-turn-3", 1, "3. f4-d4-d6"),
            ("#record-2-turn-99", 1, "Start"),
            ("#record-3-variation-1a-turn-2", 2, "Variation 1a: 2. White"),
            ("#record-3-turn-3", 2, "Illegal turn: 3. Red"),
        ]:
            with self.subTest(at):
                page = self.open(
                    LURCHING + CROIX + BRANCHES, "--all", status=1, at=at, viewport=PHONE
                )
                expect(page.locator(".words").nth(record)).to_contain_text(words)
                expect(page.locator(".position").nth(record)).to_be_in_viewport(ratio=0.99)

    def test_an_address_that_names_nothing_does_no_harm(self) -> None:
        for at in ["#%", "#record-9-turn-1", "#turn-", "#__proto__"]:
            expect(heading(self.open(CROIX, at=at))).to_have_text("Start")

    def test_a_reload_keeps_the_place_in_every_record(self) -> None:
        page = self.open(LURCHING + CROIX, "--all")
        click(page, "2. White 642: 24/18/14/12")
        click(page, "1. d5-d7")
        page.reload()
        expect(heading(page)).to_contain_text(["2. White", "1. d5-d7"])
        expect(page.locator(".position").last).to_be_in_viewport(ratio=0.99)

    def test_back_undoes_a_link(self) -> None:
        page = self.open(LURCHING)
        follow(page, "Step 4.")
        expect(heading(page)).to_contain_text("32. White")
        page.go_back()
        expect(heading(page)).to_have_text("Start")

    def test_without_javascript_an_address_leads_to_the_move_list(self) -> None:
        page = self.open(LURCHING, at="#record-1-turn-29", javascript=False)
        expect(page.locator(":target")).to_contain_text("29. Red")
        expect(page.locator(":target")).to_be_in_viewport()
