"""The whole work of a puzzler, of a club's secretary and of a historian."""

import re

from harness import PHONE, ROOT
from playwright.sync_api import expect

from .bench import BLOCKED, OPENING, BenchTest

SEASON = ROOT / "examples/season"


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


class SecretaryTest(BenchTest):
    def assert_is_the_season(self, bench):
        expect(bench.notice).to_contain_text("notes.txt — Passed over")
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
        screen = bench.page.context.new_cdp_session(bench.page)
        data = {"items": [], "files": [str(SEASON)], "dragOperationsMask": 1}
        for kind in ["dragEnter", "dragOver", "drop"]:
            screen.send("Input.dispatchDragEvent", {"type": kind, "x": 99, "y": 199, "data": data})
        self.assert_is_the_season(bench)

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
        expect(bench.answer).to_contain_text("Legal only with Dice three")
        bench.click("Read it so")
        expect(bench.verdict).to_have_text("Legal")
        expect(bench.answer).to_contain_text("In force")
