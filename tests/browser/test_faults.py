"""Faults and warnings."""

from harness import BRANCHES, PageTest, click, follow, heading
from playwright.sync_api import expect

CARELESS = """[Game "anglicorum"]
[Titel "Careless"]
1. Red 665: 1/7/12 1/7
2. White 661: 24/18/12 24/23
4. Red 651: bar/6 7/12*/13
"""


class FaultTest(PageTest):
    def test_a_fault_ends_its_line_and_comes_with_a_fix(self) -> None:
        page = self.open(BRANCHES, status=1)
        fault = page.locator(".words .fault")
        expect(fault).to_have_count(0)
        click(page, "Last position")
        expect(fault).to_contain_text("Illegal turn: 3. Red 651: 7/13 1/6 1/2")
        expect(fault.locator(".reason")).to_contain_text("on the bar")
        expect(fault.locator(".fix")).to_contain_text("bar/")
        follow(page, "Variation 1a.2a: Illegal turn: 2. White 111: 24/23(3)")
        expect(fault).to_contain_text("cannot pile up on 23")

    def test_a_fault_has_its_own_dice_and_arrows_and_marks_the_wrong_step(self) -> None:
        page = self.open(BRANCHES, "--at", "3", status=1)
        expect(heading(page)).to_have_text("Illegal turn: 3. Red 651: 7/13 1/6 1/2")
        expect(page.locator(".words mark")).to_have_text("7/13")
        expect(page.locator(".words .comment")).to_have_text("Red forgets the bar.")
        dice = page.locator(".words .die path").all()
        self.assertEqual([(die.get_attribute("d") or "").count("M") for die in dice], [6, 5, 1])
        expect(page.locator(".position .arrow")).to_have_count(3)
        expect(page.locator(".position .wrong")).to_have_count(1)
        page.emulate_media(media="print")
        expect(page.locator(".figures figure").last.locator(".wrong")).to_be_visible()

    def test_text_that_cannot_be_read_has_no_dice_or_arrows(self) -> None:
        page = self.open('[Game "anglicorum"]\n665: 1/7/12 1/7 @', status=1, at="#record-1-fault")
        expect(heading(page)).to_have_text("Unreadable from here on")
        expect(page.locator(".stage").locator(".die, .arrow")).to_have_count(0)

    def test_a_misplay_that_stood_is_played_on_from(self) -> None:
        page = self.open("665: 1/7 1/7 1/6 (sic) 661: 24/18/12 24/23")
        follow(page, "Warning: 1. Red 665: 1/7 1/7 1/6 (sic)")
        expect(page.locator(".words .warning")).to_contain_text("cannot pile up on 7")
        expect(page.locator(".position desc")).to_contain_text("2 on 7")
        click(page, "Next turn")
        expect(heading(page)).to_contain_text("2. White")
        expect(page.locator(".alert")).to_have_count(0)

    def test_warnings_are_at_the_head_and_at_their_turns(self) -> None:
        # A record in other coordinates is checked afresh, which must lose none of them.
        for points, point in [("numbers", "12"), ("letters", "on m")]:
            page = self.open(CARELESS, "--points", points)
            expect(page.locator(".warnings li")).to_have_count(3)
            expect(page.locator(".warnings li").first).to_contain_text("Warning, line 2: ")
            expect(page.locator(".words .warning")).to_have_count(0)
            follow(page, "Warning: 2. White")
            expect(heading(page)).to_contain_text("2. White")
            expect(page.locator(".words .warning")).to_contain_text([point])
            page.emulate_media(media="print")
            expect(page.locator(".move-list .warning:visible")).to_have_count(2)

    def test_a_warning_in_a_variation_is_not_laid_on_the_main_line(self) -> None:
        record = "665: 1/7/12 1/7 661: 24/18/12* 24/23 (or 661: 24/18/12 24/23)"
        page = self.open(record, "--at", "2", "--lang", "fr")
        expect(page.locator(".words .warning")).to_have_count(0)
        follow(page, "Variante 2a")
        expect(page.locator(".words .warning")).to_contain_text("Avertissement")
