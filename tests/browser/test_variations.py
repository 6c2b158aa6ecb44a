"""Into variations, and out of them."""

from harness import BRANCHES, PageTest, click, heading, press
from playwright.sync_api import expect


class VariationTest(PageTest):
    def test_a_variation_is_entered_followed_and_left(self) -> None:
        page = self.open(BRANCHES, status=1)
        click(page, "Variation 1a: 1. Red 665: 1/7/13 1/6")
        expect(page.locator(".position desc")).to_contain_text("Red: 13 on 1, 1 on 6, 1 on 13.")
        page.keyboard.press("ArrowRight")
        expect(heading(page)).to_have_text("Variation 1a: 2. White 661: 24/18/12 24/23")
        for key in ["ArrowLeft", "ArrowLeft", "ArrowRight"]:
            page.keyboard.press(key)
        expect(heading(page)).to_have_text("1. Red 665: 1/7/12 1/7")

    def test_variations_that_begin_alike_have_different_headings(self) -> None:
        page = self.open("d2-d4 (or b4-d4 (or b4-d4)) (or b4-d4)")
        for step, name in zip(
            page.locator(".variation .step").all(), ["1a", "1a.1a", "1b"], strict=True
        ):
            step.click()
            expect(heading(page)).to_have_text(f"Variation {name}: 1. b4-d4")

    def test_there_is_a_way_back_from_any_depth(self) -> None:
        deep = "#record-1-variation-2a-3a-turn-3"
        record = "d2-d4 b3-d3 (or f3-d3 d4-d2 (or c3-e3))"
        page = self.open(record, at=deep)
        click(page, "Leave this variation")
        expect(heading(page)).to_have_text("Variation 2a: 2. f3-d3")
        expect(page.get_by_text("Leave this variation")).to_be_hidden()
        click(page, "Back to the main line")
        expect(heading(page)).to_have_text("1. d2-d4")
        expect(page.get_by_text("Back to the main line")).to_be_hidden()
        expect(page.get_by_label("Next turn")).to_be_focused()

        page = self.open(record, "--lang", "fr", at=deep)
        expect(page.get_by_text("Revenir à la ligne principale")).to_be_visible()
        press(page, "Escape")
        expect(heading(page)).to_have_text("1. d2-d4")

    def test_the_opening_comment_stands_with_the_first_turn(self) -> None:
        page = self.open("d2-d4 (or {Why not?} b4-d4 {So.} c2-c4) (or {Worse.} a4-c4)", status=1)
        comments = page.locator(".words .comment")
        click(page, "Variation 1a: 1. b4-d4")
        expect(comments).to_have_text(["Why not?", "So."])
        press(page, "ArrowRight")
        expect(comments).to_have_count(0)
        click(page, "Illegal turn: 1. a4-c4")
        expect(comments).to_have_text(["Worse."])
