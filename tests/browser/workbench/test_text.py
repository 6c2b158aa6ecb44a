"""The text: what it takes, and how the verdict and the board follow it."""

import re

from harness import CROIX, DESKTOP, MARKUP, ROOT, SMALL_PHONE
from playwright.sync_api import expect

from .bench import BLOCKED, OPENING, BenchTest

TRANSFER = """([kind, text, bytes]) => {
    const data = new DataTransfer();
    if (bytes) data.items.add(new File([new Uint8Array(bytes)], text));
    else data.setData("text/plain", text);
    document.body.dispatchEvent(kind === "drop"
        ? new DragEvent(kind, {dataTransfer: data, bubbles: true, cancelable: true})
        : new ClipboardEvent(kind, {clipboardData: data, bubbles: true, cancelable: true}));
}"""
INTO_A_FIELD = TRANSFER.replace("([", "(field, [", 1).replace("document.body", "field")


class TextTest(BenchTest):
    def test_it_opens_on_the_first_step_of_lurching(self):
        bench = self.start()
        expect(bench.page.locator(".caption")).to_contain_text("Step 1")
        bench.press("End")
        expect(bench.heading).to_contain_text("Red wins by lurching")
        bench.press("Shift+ArrowLeft")
        expect(bench.page.locator(".caption")).to_contain_text("Step 5")

    def test_the_verdict_follows_each_key(self):
        bench = self.start()
        bench.new("Type or paste")
        expect(bench.editor).to_be_focused()
        bench.page.keyboard.type("665: 1/7/12 1/")
        expect(bench.verdict).to_have_text("Unreadable")
        bench.page.keyboard.type("7")
        expect(bench.verdict).to_have_text("Legal")
        expect(bench.place("12")).to_have_accessible_name(re.compile("red", re.IGNORECASE))

    def test_the_board_follows_the_cursor_past_any_letters(self):
        bench = self.start()
        bench.open('[Title "Été 🎲🎲🎲🎲"]\n' + OPENING)
        bench.editor.get_by_text("24/23").click()
        expect(bench.heading).to_contain_text("2. White 661")
        bench.press("ArrowUp", "End")
        expect(bench.heading).to_contain_text("1. Red 665")
        expect(bench.page.locator(".is-current")).to_have_text("1. Red   665: 1/7/12 1/7")

    def test_a_fault_is_underlined_and_fixed_in_one_click(self):
        bench = self.start()
        bench.open(BLOCKED)
        expect(bench.page.locator(".cm-lintRange-error")).to_have_text("1/7")
        expect(bench.page.locator(".faults")).to_contain_text("Red cannot land on 7")
        bench.click("Fix")
        expect(bench.verdict).to_have_text("Legal")
        bench.click("Undo")
        self.assertEqual(bench.saved(), BLOCKED)

    def test_one_fix_changes_one_line_of_the_saved_file(self):
        game = OPENING.replace("\n", "\r\n")
        last = game.replace("1/7\r\n", "1/7\n")
        file = "\ufeff" + "\r\n".join([game] * 199 + [last])
        bench = self.start()
        bench.open(file.replace("24/23", "24/22", 1))
        bench.click("Fix")
        expect(bench.page.locator(".summary")).to_contain_text("legal: 2 turns")
        self.assertEqual(bench.saved(), file)
        bench.editor.click()
        bench.press("Control+a", "Delete", "Control+z")
        self.assertEqual(bench.saved(), file)
        self.assertEqual(self.visit(bench.page.context).saved(), file)

    def test_a_gap_is_repaired_in_one_click(self):
        bench = self.start()
        bench.open("d5-d7, d3-d5, f4-d4-d6, d7-d5, b4-?, d5-d3, d2-d4")
        bench.click("Repair the whole game")
        expect(bench.notice).to_contain_text("b4-? becomes b4-d4")
        expect(bench.verdict).to_have_text("Legal")

    def test_a_dropped_file_may_have_any_encoding(self):
        bench = self.start()
        for encoding in ["utf-16", "cp1252", "utf-8-sig"]:
            text = f'[Title "Été {encoding}"]\n{OPENING}'.replace("\n", "\r\n")
            bench.page.evaluate(TRANSFER, ["drop", "game.txt", list(text.encode(encoding))])
            expect(bench.page.get_by_role("heading", level=1)).to_have_text(f"Été {encoding}")
            expect(bench.verdict).to_have_text("Legal")

    def test_a_file_that_is_pasted_over_the_text_opens_beside_it(self):
        bench = self.start()
        bench.open(OPENING + "{Mine.}")
        bench.editor.click()
        bench.press("Control+a")
        bench.editor.evaluate(INTO_A_FIELD, ["paste", "croix.lym", list(CROIX.encode())])
        expect(bench.place("d4")).to_be_visible()
        bench.click("My records")
        expect(bench.page.locator("dialog")).to_contain_text("Mine.")

    def test_a_solution_that_is_pasted_into_the_first_example_opens_as_it_is(self):
        bench = self.start()
        pasted = (ROOT / "tests/layouts/python-tuples.lym").read_text("utf-8")
        bench.editor.click()
        bench.paste(pasted, into=".cm-content")
        expect(bench.page.locator(".summary")).to_contain_text("solved")
        self.assertEqual(bench.saved(), pasted)
        bench.drag("c3", "c5", button="right")
        bench.notice.get_by_role("button", name="Tidy the text").click()
        self.assertIn("{arrow: c3-c5}", bench.saved())

    def test_a_comment_that_is_pasted_into_an_example_stays_in_it(self):
        bench = self.start()
        bench.editor.click()
        bench.press("Control+End")
        bench.paste("{A good move.}", into=".cm-content")
        expect(bench.verdict).to_have_text("Legal")
        self.assertRegex(bench.saved(), r"(?s)35\. Red.*\{A good move\.\}")

    def test_a_paste_is_shown_as_it_was_read_with_its_fault_in_view(self):
        moves = ["(4, 3) -> (6, 3)", "(2, 3) -> (4, 3)", "(3, 5) -> (3, 3)", "(3, 3) -> (5, 3)"]
        moves += ["(6, 3) -> (4, 3)", "(3, 1) -> (3, 3)", "(4, 3) -> (2, 4)", "(1, 3) -> (3, 3)"]
        pasted = '[Problem "croix"]\n' + "A long preamble.\n" * 30 + "\n".join(moves)
        for viewport in [DESKTOP, SMALL_PHONE]:
            bench = self.start(viewport)
            bench.paste(pasted)
            expect(bench.page.locator(".cm-lintRange-error").first).to_be_in_viewport()
            expect(bench.page.locator(".faults")).to_contain_text("(4, 3) -> (2, 3)")
            expect(bench.editor.locator(".is-move").last).to_have_text("3")
            expect(bench.page.locator(".key")).to_contain_text("set aside")
            expect(bench.button("Fix")).to_be_in_viewport()
            bench.click("Fix")
            expect(bench.verdict).to_have_text("Legal")
            self.assertEqual(bench.saved(), pasted.replace("(2, 4)", "(2, 3)"))

    def test_json_that_is_pasted_into_a_text_opens_as_notation(self):
        bench = self.start()
        bench.open("d2-d4")
        bench.editor.click()
        stored = (ROOT / "tests/stored/version-1.jsonl").read_text("utf-8")
        bench.paste(stored.splitlines()[0], into=".cm-content")
        expect(bench.notice).to_contain_text("JSON was converted")
        self.assertTrue(bench.saved().startswith("[Game "))

    def test_a_double_click_makes_one_fix(self):
        bench = self.start()
        bench.open("665: 1/19\n661: 24/10\n")
        bench.button("Fix").dblclick()
        self.assertEqual(bench.saved(), "665: 1/18\n661: 24/10\n")

    def test_a_file_of_many_records_has_a_list(self):
        bench = self.start()
        bench.open(f"{OPENING}\n{BLOCKED}\n{CROIX}")
        expect(bench.page.locator(".records")).to_contain_text("3 records, 1 with errors")
        bench.page.get_by_label("Search").fill("CROIX")
        expect(bench.page.locator(".records li")).to_have_count(1)
        bench.page.locator(".records li button").click()
        expect(bench.page.locator(".title")).to_contain_text("3 of 3")
        expect(bench.place("d4")).to_be_visible()

    def test_markup_in_a_record_stays_text(self):
        bench = self.start()
        planted = "<img src=x onerror=alert(1)></title></svg><b id=planted>"
        bench.open(f'[Title "{planted}"]\n665: 1/18 {{diagram: {planted}}} 1 {planted}\n\n{MARKUP}')
        expect(bench.page.get_by_role("heading", level=1)).to_have_text(planted)
        bench.tab("Moves")
        bench.press("End")
        expect(bench.paper().locator("h1")).to_have_text(planted)
        expect(bench.paper().locator("#planted, img")).to_have_count(0)
        bench.page.emulate_media(media="screen")
        bench.click("My records")
        expect(bench.page.locator("#planted, main img")).to_have_count(0)

    def test_what_is_too_large_is_refused(self):
        bench = self.start()
        bench.open(OPENING)
        for size in [4 * 2**20 + 1, 9 * 2**20]:
            bench.pick("#" * size, f"{size}.lym")
            expect(bench.notice).to_contain_text(re.compile(f"{size}.lym.*4 MiB"))
        bench.editor.click()
        bench.press("Escape")
        bench.editor.evaluate(
            INTO_A_FIELD,
            ["paste", "é" * 2**21, None],
        )
        expect(bench.notice).to_contain_text("4 MiB")
        self.assertEqual(bench.saved(), OPENING)
