"""Sketches, arrows and highlights."""

from harness import ROOT, PageTest, press
from playwright.sync_api import expect

MANUSCRIPT = (ROOT / "corpus/anglicorum/manuscript.lym").read_text("utf-8")


class SketchTest(PageTest):
    def test_sketches_stand_side_by_side_and_each_has_an_address(self) -> None:
        page = self.open(MANUSCRIPT, at="#record-6")
        expect(page.get_by_role("img", name="Sketch")).to_have_count(6)
        expect(page.locator("#record-6")).to_be_in_viewport()
        tops = page.locator(".board").evaluate_all(
            "boards => boards.map(board => board.getBoundingClientRect().top)"
        )
        self.assertEqual(tops[0], tops[1])

    def test_an_arrow_shows_at_its_own_turn_alone(self) -> None:
        page = self.open("665: 1/18 {arrow: 24/18} {highlight: 18} 111: 24/21")
        marks = page.locator(".position :is(.asked, .highlight)")
        for count in (0, 2, 0):
            expect(marks).to_have_count(count)
            press(page, "ArrowRight")
