"""Work is kept, and can be taken away."""

import base64
import gzip
import json
import re

from harness import LURCHING
from playwright.sync_api import expect

from .bench import FILE, OPENING, BenchTest

NO_STORAGE = "Storage.prototype.setItem = () => { throw new Error('full'); };"
# While `isBroken` is set, each call into the wasm traps.
FRAGILE_WASM = """
const { Instance } = WebAssembly;
const fragile = (work) => (...given) => {
    if (window.isBroken) throw new WebAssembly.RuntimeError("unreachable");
    return work(...given);
};
WebAssembly.Instance = function (...given) {
    const { exports } = new Instance(...given);
    return { exports: { ...exports, text_view: fragile(exports.text_view) } };
};"""


def type_at_the_end(bench, text):
    bench.editor.click()
    bench.press("Control+End")
    bench.page.keyboard.type(text)


class KeepingTest(BenchTest):
    def test_a_draft_with_no_file_opens_with_its_dice_in_hand(self):
        at = {"cursor": 0, "step": "turn-2", "hand": {"dice": "421", "moves": [["red-bar", "4"]]}}
        draft = {"id": "old", "text": OPENING, "at": at, "title": "", "changed": 0}
        script = (
            "if (location.protocol === 'file:') {"
            f"localStorage.setItem('lympold:draft:old', {json.dumps(json.dumps(draft))});"
            "localStorage.setItem('lympold:open', 'old');}"
        )
        bench = self.start(script=script)
        expect(bench.heading).to_contain_text("3. Red 421: bar/4")
        self.assertEqual(bench.saved(), OPENING)

    def test_work_survives_a_reload_and_a_closed_tab(self):
        bench = self.start()
        type_at_the_end(bench, "{Mine.}")
        bench.page.reload()
        expect(bench.heading).to_contain_text("35. Red")
        context = bench.page.context
        bench.page.close()
        self.assertEqual(self.visit(context).saved(), LURCHING + "{Mine.}")

    def test_opening_something_else_costs_nothing(self):
        bench = self.start()
        type_at_the_end(bench, "{Mine.}")
        bench.click("Examples", re.compile("Croix"))
        bench.open(OPENING)
        bench.click("My records")
        expect(bench.page.locator("dialog li")).to_have_count(2)
        bench.click("Delete")
        bench.notice.get_by_role("button", name="Undo").click()
        bench.click(re.compile("Mine"))
        self.assertEqual(bench.saved(), LURCHING + "{Mine.}")

    def test_an_emptied_text_can_be_brought_back(self):
        bench = self.start()
        bench.open(OPENING)
        bench.editor.click()
        bench.press("Control+a", "Delete")
        bench.click("Examples", re.compile("Croix"), "My records", re.compile("game.lym"), "Undo")
        self.assertEqual(bench.saved(), OPENING)

    def test_a_comment_that_is_refused_stays_in_its_field(self):
        bench = self.start()
        bench.open(OPENING + "3. Red 1/((")
        bench.tab("Annotate")
        field = bench.page.get_by_label("Comment")
        field.fill("A long note")
        field.blur()
        expect(field).to_have_attribute("aria-invalid", "true")
        expect(field).to_have_value("A long note")

    def test_two_tabs_do_not_write_over_each_other(self):
        one = self.start()
        other = self.visit(one.page.context)
        type_at_the_end(one, "{One.}")
        type_at_the_end(other, "{Other.}")
        one.page.reload()
        expect(one.page.locator(".caption")).to_contain_text("One.")
        one.click("My records")
        expect(one.page.locator("dialog")).to_contain_text("Other.")

    def test_it_says_when_the_browser_keeps_nothing(self):
        bench = self.start(script=NO_STORAGE)
        type_at_the_end(bench, "{Mine.}")
        expect(bench.page.locator(".unstored")).to_be_visible()
        bench.click("Examples", re.compile("Croix"), "My records", re.compile("Mine"))
        self.assertEqual(bench.saved(), LURCHING + "{Mine.}")

    def test_a_fault_in_the_wasm_loses_no_text(self):
        bench = self.start(script=FRAGILE_WASM, allows_errors=True)
        bench.page.evaluate("window.isBroken = true")
        type_at_the_end(bench, "{Mine.")
        expect(bench.page.locator(".stage")).to_contain_text("Your text is safe")
        self.assertEqual(bench.saved(), LURCHING + "{Mine.")
        bench.page.evaluate("window.isBroken = false")
        bench.page.keyboard.type("}")
        expect(bench.verdict).to_have_text("Legal")


class SharingTest(BenchTest):
    def test_a_link_holds_the_record_and_the_turn(self):
        sender = self.start()
        sender.open('[Title "Été & <co>"]\n' + OPENING)
        sender.press("ArrowRight")
        sender.click("Export", "Copy a link")
        link = sender.page.get_by_label("What was copied").input_value()

        receiver = self.start()
        type_at_the_end(receiver, "{Mine.}")
        receiver.page.goto(link)
        expect(receiver.heading).to_contain_text("1. Red 665")
        self.assertEqual(receiver.saved(), '[Title "Été & <co>"]\n' + OPENING)
        receiver.click("My records")
        expect(receiver.page.locator("dialog")).to_contain_text("Mine.")

    def test_a_bad_link_is_refused(self):
        context = self.start().page.context
        huge = base64.urlsafe_b64encode(gzip.compress(b"#" * 50_000_000)).decode().rstrip("=")
        for packed, reason in [(huge, "4 MiB"), (huge[:40], "damaged"), ("%3Cb%3E", "damaged")]:
            bench = self.visit(context, f"{FILE.as_uri()}#record={packed}")
            expect(bench.notice).to_contain_text(reason)
            expect(bench.verdict).to_have_text("Legal")

    def test_each_export_is_of_its_kind(self):
        bench = self.start(permissions=["clipboard-read", "clipboard-write"])
        bench.click("Export")
        kinds = {
            "PNG picture": b"\x89PNG",
            "SVG picture": b"Step 1",
            "Page to step through": b"Step 6",
        }
        for name, sign in kinds.items():
            exported = bench.download(bench.button(name).click)
            self.assertIn(sign, exported)
        bench.click("Copy as text")
        expect(bench.notice).to_contain_text("Copied")
        self.assertIn("+-----", bench.page.evaluate("navigator.clipboard.readText()"))
        bench.press("Escape")
        bench.pick(exported, "game.html")
        expect(bench.notice).to_contain_text("a web page, not a record")

    def test_it_prints_the_diagrams(self):
        bench = self.start(script="window.print = () => { top.printed = document.body.innerText; }")
        bench.press("Control+p")
        expect(bench.page.frame_locator(".paper").locator("body")).to_contain_text("Step 6")
        self.assertIn("Step 6", bench.page.evaluate("window.printed"))
