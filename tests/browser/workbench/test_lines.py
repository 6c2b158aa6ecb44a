"""Whatever is asked or taken away is about the line and the dice on show."""

import re

from playwright.sync_api import expect

from .bench import OPENING, BenchTest

CROIX = '[Problem "croix"]\n\n1. d5-d7\n2. d3-d5\n'
BRANCHED = CROIX + "3. f4-d4 (or 3. c4-a4 4. e4-g4)\n"


class LineTest(BenchTest):
    def test_a_review_follows_the_variation_and_stays(self):
        bench = self.start({"width": 320, "height": 568})
        bench.open(BRANCHED)
        bench.click("Next turn", "Next turn", "or 3. c4-a4")
        bench.tab("Analyse")
        bench.click("Review the game")
        expect(bench.answer.get_by_text("lost at turn 3")).to_be_in_viewport()
        expect(bench.page.locator(".board-view")).to_be_in_viewport(ratio=1)
        bench.click("Better")
        expect(bench.page.locator(".drawing .asked").first).to_be_visible()
        bench.page.locator(".offer").click()
        expect(bench.heading).to_contain_text("Solved")
        expect(bench.answer).to_contain_text(re.compile("another line.*lost at turn 3"))

    def test_a_variation_that_wins_becomes_the_game(self):
        bench = self.start()
        bench.open(CROIX + "3. c4-a4 (or 3. f4-d4-d6 4. d7-d5 5. b4-d4 6. d4-d6 (or 6. d5-d3))")
        bench.click(re.compile("6. d5-d3"))
        bench.choose("d2", "d4")
        bench.click("Make this line the game")
        expect(bench.page.locator(".summary")).to_contain_text("solved")
        bench.click("Undo")
        expect(bench.heading).to_contain_text("Variation 3a.6a: 7. d2-d4")

    def test_redo_and_print_keep_to_the_variation(self):
        bench = self.start()
        bench.open(OPENING)
        bench.roll("665")
        bench.drag("1", "18")
        bench.click("Undo")
        expect(bench.heading).to_contain_text("Start")
        bench.click("Redo")
        expect(bench.heading).to_contain_text("Variation 1a")
        bench.click("Export")
        paper = bench.paper()
        expect(paper).to_contain_text("Variation 1a: 1. Red 665")
        expect(paper).not_to_contain_text("661")

    def test_dice_stay_in_hand_when_their_line_is_promoted(self):
        bench = self.start()
        bench.open(OPENING)
        bench.roll("665")
        bench.drag("1", "18")
        bench.roll("654")
        bench.tab("Annotate")
        bench.click("Promote the variation")
        expect(bench.heading).not_to_contain_text("Variation")
        expect(bench.button("Throw")).to_be_hidden()

    def test_exact_chances_use_the_dice_in_hand(self):
        bench = self.start()
        bench.open('[Start "red 18 23 off(13); white 1 off(14)"]')
        bench.roll("111")
        bench.tab("Analyse")
        bench.click("Exact chances")
        expect(bench.answer).to_contain_text(re.compile("With 111 to play.*White has a win"))

    def test_a_pass_against_the_engine_stays_in_view(self):
        bench = self.start()
        bench.open('[Start "red bar 1(14); white 24(13) 2(2)"]')
        bench.tab("Game")
        bench.page.get_by_label("The engine plays").select_option(label="White")
        bench.roll("222")
        expect(bench.heading).to_contain_text("2. White")
        expect(bench.page.locator(".forced").first).to_have_text("Forced: 1. Red 222: pass")
