"""The whole work of a puzzler, of a club's secretary and of a historian."""

import re

from harness import DESKTOP, PHONE, ROOT
from playwright.sync_api import expect

from .bench import BLOCKED, OPENING, BenchTest

SEASON = ROOT / "examples/season"

WORKER_WITHOUT_A_CLOCK = """
window.Blob = class extends Blob {
    constructor(parts, options) {
        const isWorker = options?.type === "text/javascript";
        super(isWorker ? ["performance.now = () => 0;", ...parts] : parts, options);
    }
};"""


class PuzzlerTest(BenchTest):
    def test_the_goal_is_drawn_set_and_kept(self):
        bench = self.start(PHONE)
        goal = bench.page.locator(".place.goal")
        bench.new("Le Triolet")
        expect(goal).to_have_count(16)
        expect(bench.place("c1")).to_have_accessible_name("c1, peg, goal")
        bench.tab("Game")
        bench.click("Set up from this position")
        expect(goal).to_have_count(16)
        bench.click("Set the goal")
        bench.place("d4").tap()
        bench.click("Play from here")
        bench.choose("d2", "d4")
        expect(goal).to_have_count(17)
        self.assertRegex(bench.saved(), r'(?s)\[Goal "c1 e1 .* d4 .*1\. d2-d4')

    def test_the_jumps_that_keep_the_win_are_shown(self):
        bench = self.start()
        bench.new("La Croix")
        bench.choose("d5", "d7", "d3", "d5")
        bench.tab("Analyse")
        bench.click("Winning jumps")
        expect(bench.answer).to_contain_text(re.compile("2 of 4.*lost after .*c4-a4"))
        expect(bench.page.locator(".drawing .asked")).to_have_count(2)

    def test_the_fewest_moves_of_a_french_problem_are_found(self):
        # With the worker's clock stopped, the search has no time limit.
        bench = self.start(script=WORKER_WITHOUT_A_CLOCK)
        bench.open('[Board "french"] [Start "all but c1"] [Goal "e1"]')
        bench.tab("Analyse")
        bench.click("Fewest moves")
        expect(bench.answer).to_contain_text("Fewest moves: 20. That is proved least.")
        bench.page.locator(".offer").click()
        expect(bench.page.locator(".summary")).to_contain_text("20 moves), solved")


class SecretaryTest(BenchTest):
    def assert_is_the_season(self, bench):
        expect(bench.page.locator(".notes")).to_contain_text("notes.txt — Passed over")
        expect(bench.notice).to_be_hidden()
        expect(bench.page.locator(".records")).to_contain_text("5 records, 1 with errors")
        expect(bench.page.locator(".title")).to_contain_text("3 of 5")

    def test_a_folder_becomes_standings_an_archive_and_a_csv(self):
        bench = self.start()
        with bench.page.expect_file_chooser() as chooser:
            bench.new("Open a season")
        chooser.value.set_files(SEASON)
        self.assert_is_the_season(bench)
        bench.click("Standings")
        expect(bench.page.locator(".records")).to_contain_text("Left out for an error: no. 3.")
        bench.click("Repair the whole game")
        expect(bench.page.locator("tbody tr").first).to_have_text("1. Héron22200")
        table = bench.download(bench.button("CSV").click).decode()
        self.assertTrue(table.startswith("\ufeffrank,player,points"), table)
        self.assertIn("2,Owl,1.5,2,1,1,0", table)
        bench.open(bench.download(bench.button("Archive").click), "again.lym")
        bench.click("Games")
        expect(bench.page.locator(".records")).to_contain_text("5 records, none with errors")

    def test_a_folder_is_dropped(self):
        bench = self.start()
        bench.drop(SEASON)
        self.assert_is_the_season(bench)

    def test_loose_files_are_dropped_and_nothing_covers_the_fault(self):
        for viewport in [DESKTOP, PHONE]:
            bench = self.start(viewport)
            bench.drop(*sorted(SEASON.iterdir(), reverse=True))
            self.assert_is_the_season(bench)
            bench.page.locator("#panel").scroll_into_view_if_needed()
            expect(bench.page.locator(".notes")).to_be_in_viewport()
            expect(bench.button("Standings")).to_be_in_viewport()
            notes, row = (
                bench.page.locator(part).bounding_box()
                for part in [".records .pinned", ".records [aria-current=true]"]
            )
            self.assertGreaterEqual(row["y"] + 1, notes["y"] + notes["height"])
            bench.click("Close")
            bench.page.reload()
            expect(bench.page.locator(".records li")).to_have_count(5)
            expect(bench.page.locator(".notes")).to_be_hidden()

    def test_a_game_keeps_its_file_through_edits_and_a_copy_is_marked(self):
        bench = self.start()
        bench.drop(SEASON)
        bench.click("Repair the whole game")
        expect(bench.page.locator(".records")).to_contain_text("none with errors")
        bench.editor.click()
        bench.press("Control+Home")
        bench.page.keyboard.insert_text(OPENING + '\n[Game "anglicorum"]\n')
        bench.page.reload()
        rows = bench.page.locator(".records li")
        expect(rows.first).not_to_contain_text(".csv")
        expect(rows.nth(3)).to_contain_text("03-wren-heron.tsv")
        expect(rows.last).to_contain_text(re.compile("05-owl-wren-again.txt.*copy of no. 2"))
        table = bench.download(bench.button("CSV").click).decode()
        self.assertRegex(table, r"\n6,05-owl-wren-again.txt,.*,copy of no. 2\n")

    def test_each_fault_is_one_click_away(self):
        bench = self.start()
        games = [OPENING] * 300
        games[40], games[150], games[250] = OPENING.replace("*", ""), BLOCKED, BLOCKED
        bench.open("\n".join(games))
        for number in [151, 251]:
            expect(bench.page.locator(".title")).to_contain_text(f"{number} of 300")
            expect(bench.page.locator(".records [aria-current=true]")).to_be_in_viewport()
            expect(bench.page.locator(".cm-lintRange-error")).to_be_in_viewport()
            bench.click("Fix", "Next fault")
        expect(bench.page.locator(".records [aria-current=true]")).to_contain_text(
            re.compile("41.*1 warning")
        )


class HistorianTest(BenchTest):
    def test_the_six_steps_are_read_unharmed_and_taken_whole(self):
        bench = self.start()
        bench.click("Examples", "The six steps of lurching")
        text = bench.saved()
        bench.choose("13", "7")
        bench.drag("13", "12")
        bench.click("Next", "Next")
        expect(bench.page.locator(".caption")).to_contain_text("Step 3")
        self.assertEqual(bench.saved(), text)

        bench.click("Export")
        for name in ["SVG picture", "Page to step through"]:
            self.assertRegex(bench.download(bench.button(name).click), b"(?s)Step 1.*Step 6")
        bench.click("Copy a link")
        link = bench.page.get_by_label("What was copied").input_value()
        expect(bench.paper().locator(".board")).to_have_count(6)

        reader = self.start()
        reader.page.goto(link)
        expect(reader.page.locator(".caption")).to_contain_text("Step 3")
        self.assertEqual(reader.saved(), text)
        reader.click("Edit")
        reader.choose("7")
        self.assertIn('[Sketch "red 7 13', reader.saved())

    def test_a_reading_that_allows_the_record_is_found_and_chosen(self):
        bench = self.start()
        bench.open('[Dice "two-and-six"]\n321: 1/7')
        bench.tab("Game")
        bench.click("Which readings allow it?")
        expect(bench.answer).to_contain_text(re.compile("321 is not a roll.*Dice: Three dice"))
        bench.click("Read it so")
        expect(bench.verdict).to_have_text("Legal")
        expect(bench.answer).to_contain_text("In force")
