"""The work that is done in the worker."""

import re

from harness import LURCHING
from playwright.sync_api import expect

from .bench import OPENING, BenchTest


class AnalysisTest(BenchTest):
    def test_a_hint_ranks_the_plays_and_makes_one(self):
        bench = self.start()
        bench.new("Record a game")
        bench.roll("665")
        plain = bench.page.locator(".drawing").inner_html()
        bench.press("h")
        expect(bench.page.locator(".offer")).to_have_count(3)
        self.assertNotEqual(bench.page.locator(".drawing").inner_html(), plain)
        bench.page.locator(".offer").first.click()
        expect(bench.heading).to_contain_text("1. Red 665")

    def test_a_review_is_drawn_and_written_in(self):
        bench = self.start()
        bench.tab("Analyse")
        bench.click("Review the game")
        expect(bench.page.locator(".chart")).to_be_visible()
        self.assertEqual(bench.saved(), LURCHING)
        bench.click("Write it into the record")
        self.assertIn("(or ", bench.saved())
        expect(bench.verdict).to_have_text("Legal")

    def test_a_review_is_not_written_into_a_text_that_has_changed(self):
        bench = self.start()
        bench.open(f"{OPENING}\n{OPENING}")
        bench.tab("Analyse")
        bench.click("Review the game")
        expect(bench.button("Write it into the record")).to_be_visible()
        bench.editor.click()
        bench.press("Control+End", "{", "}", "Control+Home")
        expect(bench.page.locator(".chart")).to_be_visible()
        expect(bench.button("Write it into the record")).to_be_hidden()

    def test_a_review_finds_where_solitaire_was_lost(self):
        bench = self.start()
        bench.open('[Problem "croix"]\nd5-d7 d3-d5 c4-a4 e4-g4')
        bench.tab("Analyse")
        bench.click("Review the game")
        expect(bench.answer).to_contain_text("lost at turn 3")

    def test_a_solution_is_found_and_played(self):
        bench = self.start()
        for problem, question in [("French board", "Solve"), ("La Croix", "Fewest moves")]:
            bench.new(problem)
            bench.tab("Analyse")
            bench.click(question)
            bench.page.locator(".offer").click()
            expect(bench.page.locator(".summary")).to_contain_text("solved")

    def test_a_long_search_shows_progress_and_stops(self):
        bench = self.start()
        bench.new("French board")
        bench.tab("Analyse")
        bench.click("Count solutions")
        expect(bench.page.locator(".working")).to_contain_text("positions")
        bench.click("Stop")
        expect(bench.page.locator(".working")).to_have_count(0)
        bench.click("Hint")
        expect(bench.page.locator(".offer")).to_have_count(1)

    def test_the_engine_replies(self):
        bench = self.start()
        bench.new("Play the engine as Red")
        bench.roll("665")
        bench.drag("1", "18")
        expect(bench.heading).to_contain_text("2. White")
        bench.click("Undo")
        expect(bench.heading).to_contain_text("Start")
        bench.click("Redo")
        expect(bench.heading).to_contain_text("2. White")
        self.assertRegex(bench.saved(), r'(?s)\[White "lympold engine"\].*\n2\. White')

    def test_undo_takes_back_only_one_edit_on_the_engines_turn(self):
        bench = self.start()
        bench.open("665: 1/18")
        bench.tab("Game")
        bench.page.get_by_label("Title").fill("Kept")
        bench.click("Next turn")
        bench.page.get_by_label("The engine plays").select_option(label="White")
        expect(bench.heading).to_contain_text(re.compile("2. White.*Red to play"))
        bench.click("Undo")
        saved = bench.saved()
        self.assertIn('[Title "Kept"]', saved)
        self.assertNotIn("White", saved)
        bench.click("Let the engine play")
        expect(bench.heading).to_contain_text(re.compile("2. White.*Red to play"))

    def test_a_player_who_is_shut_out_has_his_passes_made(self):
        bench = self.start()
        bench.open('[Start "red 1(3) 19-24(2); white bar 6(14)"]')
        expect(bench.page.locator(".pips")).to_have_text("Pips to go: Red 114, White 109.")
        bench.tab("Game")
        bench.page.get_by_label("Its level").select_option(label="Beginner")
        bench.page.get_by_label("The engine plays").select_option(label="Red")
        expect(bench.editor).to_contain_text(re.compile(r"2\. White \d+: pass.*4\. White"))

    def test_the_tutor_holds_the_reply_and_the_review_is_offered_at_the_end(self):
        bench = self.start()
        bench.open('[Start "red 19 23 off(13); white 1 off(14)"]')
        bench.tab("Game")
        bench.page.get_by_label("Tutor").select_option(label="Warns of a mistake")
        bench.page.get_by_label("The engine plays").select_option(label="White")
        bench.roll("621")
        for answer in ["Undo", "Keep it"]:
            bench.choose("19", "22", "22", "red-off")
            expect(bench.notice).to_contain_text("?? Blunder")
            expect(bench.heading).to_contain_text("1. Red")
            bench.notice.get_by_role("button", name=answer).click()
        expect(bench.page.locator(".forced")).to_contain_text("Forced: 2. White")
        bench.click("Review the game")
        expect(bench.answer).to_contain_text("It costs an estimated 100.0 points")
