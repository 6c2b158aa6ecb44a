"""Sketches, arrows and highlights."""

from harness import CROIX, PHONE, ROOT, PageTest, click, heading, press
from playwright.sync_api import expect

MANUSCRIPT = (ROOT / "corpus/anglicorum/manuscript.lym").read_text("utf-8")
SKETCH = """[Game "anglicorum"]
[Sketch "red 13-17(2); white 18-24"]
{diagram: A prime.} {highlight: 13-17} {A remark.}
"""


class SketchTest(PageTest):
    def test_a_sketch_has_its_words_and_nothing_to_step_through(self) -> None:
        page = self.open(SKETCH)
        expect(page.get_by_role("img")).to_have_accessible_name("Sketch")
        expect(page.locator("article p:visible")).to_have_text(["A prime.", "A remark."])
        expect(page.get_by_role("button")).to_have_count(0)

    def test_sketches_make_a_grid_and_each_has_an_address(self) -> None:
        page = self.open(MANUSCRIPT)
        expect(page.get_by_role("img", name="Sketch")).to_have_count(6)
        for media in ("screen", "print"):
            page.emulate_media(media=media)
            tops = page.locator(".board").evaluate_all(
                "boards => boards.map((board) => board.getBoundingClientRect().top)"
            )
            self.assertEqual((len(tops), len(set(tops))), (6, 3))
        page = self.open(MANUSCRIPT, at="#record-5", viewport=PHONE)
        expect(page.locator(".board").nth(4)).to_be_in_viewport(ratio=0.99)

    def test_sketches_keep_their_place_among_other_records(self) -> None:
        page = self.open(SKETCH * 2 + '[Game "chess"]\n1. ((\n' + SKETCH + CROIX, "--all", status=1)
        expect(page).to_have_title("5 records")
        ids = page.locator("article").evaluate_all("all => all.map((record) => record.id)")
        self.assertEqual(ids, ["record-1", "record-3", "record-4", "record-5"])

    def test_an_arrow_or_a_highlight_makes_a_diagram(self) -> None:
        page = self.open("665: 1/7/12 1/7 {arrow: 24/12} (or {highlight: 7} 665: 1/18)")
        expect(page.locator(".position .arrow")).to_have_count(0)
        click(page, "Next diagram")
        expect(page.locator(".position desc")).to_contain_text("24/12")
        click(page, "Next diagram")
        expect(heading(page)).to_have_text("Variation 1a: Start")
        expect(page.locator(".position .highlight")).to_be_visible()

    def test_an_arrow_shows_at_its_own_turn_alone(self) -> None:
        page = self.open("665: 1/18 {arrow: 24/18} {highlight: 18} 111: 24/21")
        marks = page.locator(".position :is(.asked, .highlight)")
        for count in (0, 2, 0):
            expect(marks).to_have_count(count)
            press(page, "ArrowRight")
