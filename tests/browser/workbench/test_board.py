"""Playing, annotating and setting up on the board."""

import re

from harness import PHONE
from playwright.sync_api import expect

from .bench import OPENING, BenchTest


class PlayTest(BenchTest):
    def test_clicks_and_drags_write_the_turn(self):
        bench = self.start()
        bench.new("Record a game")
        bench.choose("1")
        expect(bench.notice).to_contain_text("dice first")
        bench.roll("665")
        bench.choose("1")
        expect(bench.page.locator(".landing")).to_have_count(5)
        self.assertEqual(bench.landings(), {"6", "7", "12", "13", "18"})
        bench.choose("7")
        bench.drag("1", "12")
        expect(bench.heading).to_contain_text("White to play")
        expect(bench.place("12")).to_have_accessible_name(re.compile("red", re.IGNORECASE))
        self.assertIn("1. Red   665: 1/7", bench.saved())

    def test_a_refused_move_says_its_rule(self):
        bench = self.start()
        bench.new("Record a game")
        bench.roll("665")
        bench.drag("1", "7")
        bench.drag("1", "7")
        expect(bench.notice).to_contain_text("cannot pile up on 7")
        bench.new("La Croix")
        bench.drag("d4", "d6")
        expect(bench.notice).to_contain_text("d6")

    def test_the_keyboard_alone_plays(self):
        bench = self.start()
        bench.new("La Croix")
        bench.place("d4").focus()
        bench.press("ArrowDown", "Enter", "ArrowDown", "ArrowDown")
        expect(bench.place("d7")).to_have_accessible_name(re.compile("legal landing"))
        bench.press("Enter")
        expect(bench.page.locator(".caption [aria-live]")).to_contain_text("1. d5-d7")

    def test_the_keyboard_goes_from_the_dice_to_the_men(self):
        bench = self.start()
        bench.new("Record a game")
        bench.page.keyboard.type("633")
        expect(bench.place("1")).to_be_focused()
        bench.press("Enter", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter")
        expect(bench.heading).to_contain_text("Dice to play: 6, 3.")

    def test_a_finger_taps_and_drags(self):
        bench = self.start(PHONE)
        bench.new("La Croix")
        bench.place("d5").tap()
        bench.place("d7").tap()
        expect(bench.heading).to_contain_text("1. d5-d7")
        bench.touch(*map(bench.centre, ["d3", "d4", "d5"]))
        expect(bench.heading).to_contain_text("2. d3-d5")

    def test_a_tap_that_slips_or_just_misses_counts(self):
        bench = self.start(PHONE)
        bench.new("Record a game")
        bench.roll("665")
        x, y = bench.centre("1")
        bench.touch((x - 8, y), (x - 20, y + 3))
        expect(bench.place("1")).to_have_attribute("aria-pressed", "true")
        bench.place("3").tap()
        expect(bench.notice).to_be_visible()
        expect(bench.place("1")).to_have_attribute("aria-pressed", "true")
        box = bench.place("18").bounding_box()
        bench.touch((box["x"] - 3, bench.centre("18")[1]))
        expect(bench.heading).to_contain_text("1. Red 665: 1/7/13/18")

    def test_the_keyboard_never_loses_its_focus(self):
        bench = self.start()
        bench.new("Record a game")
        bench.press("6", "Escape")
        expect(bench.button("Throw")).to_be_focused()
        bench.page.keyboard.type("665")
        bench.button("Take back").press("Enter")
        expect(bench.button("Throw")).to_be_focused()
        bench.button("Hint").press("Enter")
        expect(bench.answer).to_contain_text("Throw the dice")
        expect(bench.button("Hint")).to_be_focused()
        bench.new("French board")
        bench.tab("Analyse")
        bench.click("Count solutions")
        bench.press("Shift")
        bench.button("Stop").press("Enter")
        expect(bench.button("Hint")).to_be_focused()

    def test_three_dice_are_taken_as_typed_where_the_six_may_be_left_out(self):
        bench = self.start()
        bench.open('[Dice "two-and-six"]\n')
        bench.page.keyboard.type("621")
        expect(bench.heading).to_contain_text("Red 621")
        bench.click("Take back")
        bench.page.keyboard.type("53\n")
        expect(bench.heading).to_contain_text("Red 536")

    def test_playing_from_an_earlier_turn_makes_a_variation(self):
        bench = self.start()
        bench.open(OPENING)
        bench.roll("665")
        bench.drag("1", "18")
        self.assertRegex(
            bench.saved(), r"1/7/12 1/7\n +\(or 1\. Red 665: 1/(7/13/)?18\)\n2\. White"
        )
        bench.press("ArrowLeft")
        bench.click(re.compile("^or 1. Red"))
        bench.tab("Annotate")
        bench.click("Promote the variation")
        self.assertIn("(or 1. Red 665: 1/7/12 1/7", bench.saved())

    def test_undo_covers_everything(self):
        bench = self.start()
        bench.open(OPENING)
        bench.press("End")
        bench.roll("421")
        bench.drag("red-bar", "4")
        bench.click("Undo")
        expect(bench.place("red-bar")).to_have_class(re.compile("movable"))
        bench.click("Undo")
        expect(bench.button("Throw")).to_be_visible()
        bench.drag("7", "9", button="right")
        bench.tab("Annotate")
        bench.click("Delete from this turn")
        bench.press("Control+z")
        self.assertIn("{arrow: 7/9}", bench.saved())
        bench.press("Control+z")
        self.assertEqual(bench.saved(), OPENING)
        bench.click("Redo")
        self.assertIn("{arrow: 7/9}", bench.saved())


class AnnotateTest(BenchTest):
    def test_words_and_marks_need_no_notation(self):
        bench = self.start()
        bench.open(OPENING)
        bench.press("ArrowRight")
        bench.tab("Annotate")
        bench.page.get_by_label("Comment").press_sequentially("Two {men} out.")
        bench.page.get_by_label("Caption").press_sequentially("A bold start")
        bench.click("Arrow")
        bench.choose("24", "12")
        bench.click("Highlight")
        bench.choose("7")
        expect(bench.verdict).to_have_text("Legal")
        first_turn = bench.saved().split("2. White")[0]
        for mark in [r"{Two \{men\} out.}", "{diagram: A bold start}", "24/12}", "{highlight: 7}"]:
            self.assertIn(mark, first_turn)

    def test_a_caption_is_all_that_a_french_record_gains(self):
        typed = (
            "Partie du manuscrit\r\n[Jeu « jeu anglais »]\r\n\r\n"
            "1. Rouge 6-6-5 : a-g-m, a-g   Blanc 6-6-1 : &-s-mx, &-z  # le coup 2\r\n"
            "2. Rouge 4-2-1 : barre-d, g-i-k"
        )
        bench = self.start()
        bench.open(typed)
        bench.press("ArrowRight", "ArrowRight")
        bench.tab("Annotate")
        bench.page.get_by_label("Caption").press_sequentially("La prise")
        self.assertEqual(bench.saved(), typed.replace("&-z", "&-z {diagramme: La prise}"))

    def test_a_position_is_set_up_and_played_from(self):
        bench = self.start()
        bench.new("Set up a position")
        bench.choose("19", "19")
        bench.click("Add White")
        bench.choose("1")
        self.assertIn('[Sketch "red 19(2); white 1"]', bench.saved())
        bench.click("Play from here: Red")
        self.assertIn('[Start "red 19(2) off(13); white 1 off(14)"]', bench.saved())
        bench.tab("Analyse")
        bench.click("Exact chances")
        expect(bench.answer).to_contain_text("61/216")

    def test_a_tag_is_set_by_a_form(self):
        bench = self.start()
        bench.open(OPENING)
        bench.tab("Game")
        bench.page.get_by_label("Title").press_sequentially('A "new" name')
        expect(bench.page.get_by_role("heading", level=1)).to_have_text('A "new" name')
