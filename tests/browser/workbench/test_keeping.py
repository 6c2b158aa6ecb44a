"""Work is kept, and can be taken away."""

import base64
import gzip
import json
import re
from io import BytesIO
from unicodedata import normalize
from zipfile import ZipFile

from harness import CROIX, LURCHING, ROOT
from playwright.sync_api import expect

from .bench import DENSITY, FILE, OPENING, BenchTest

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

UNTIL_STORED = """async (text) => {
    while (!Object.values(localStorage).some((value) => value.includes(text)))
        await new Promise((wake) => setTimeout(wake, 20));
}"""


def type_at_the_end(bench, text):
    bench.editor.click()
    bench.press("Control+End")
    bench.page.keyboard.type(text)


class KeepingTest(BenchTest):
    def test_the_drafts_and_links_of_the_last_release_open(self):
        release = json.loads((ROOT / "tests/stored/release-2/page.json").read_text("utf-8"))
        fill = f"Object.assign(localStorage, {json.dumps(release['storage'])});"
        bench = self.start(
            script=f"if (location.protocol === 'file:' && !localStorage.length) {fill}"
        )
        expect(bench.heading).to_contain_text("3. Red 421: bar/4")
        expect(bench.page.locator(".title")).to_contain_text("Engine: White")
        self.assertEqual(bench.saved(), OPENING)
        bench.click("My records", re.compile("été.lym"))
        expect(bench.heading).to_contain_text("Variation 1a: 1. d3-d1")
        bench.page.goto(FILE.as_uri() + release["link"])
        expect(bench.heading).to_contain_text("1. Red 665")
        self.assertEqual(bench.saved(), '[Title "Été"]\n' + OPENING)
        bench.page.goto(FILE.as_uri() + release["link"].replace("turn-1", "turn-9"))
        expect(bench.notice).to_contain_text("a turn that this record does not have")

    def test_dice_and_a_half_played_turn_wait_for_the_player(self):
        bench = self.start()
        bench.open(OPENING)
        bench.press("End")
        bench.roll("421")
        bench.drag("red-bar", "4")
        bench.click("Previous turn", "Previous turn")
        bench.roll("333")
        bench.editor.get_by_text("24/23").click()
        expect(bench.heading).to_contain_text("3. Red 421: bar/4")
        bench.page.reload()
        expect(bench.heading).to_contain_text("3. Red 421: bar/4")
        bench.click("Start")
        expect(bench.heading).to_contain_text("1. Red 333")

    def test_no_new_text_takes_the_place_of_a_stored_one(self):
        bench = self.start()
        bench.new("Set up a position")
        bench.click("Fill")
        bench.new("Set up a position")
        bench.open(CROIX, "mine.lym")
        bench.click("Examples", "La Croix", "Examples", re.compile("Triolet"), "My records")
        expect(bench.page.locator("dialog li")).to_have_count(4)
        expect(bench.page.locator("dialog")).to_contain_text(re.compile(r"mine.lym.*red 1\(15\)"))

    def test_every_draft_is_saved_at_once_under_its_own_name(self):
        bench = self.start()
        names = ["Partie (v1.2).lym", "e\u0301te\u0301.lym"]
        files = [OPENING.replace("\n", "\r\n").encode(), "d2-d4 {é}".encode("utf-16")]
        for name, file in zip(names, files):
            bench.open(file, name)
            with bench.page.expect_download() as download:
                bench.click("Save")
            self.assertEqual(normalize("NFD", download.value.suggested_filename), name)
        bench.open("665: 1/18", names[0])
        bench.click("My records")
        archive = ZipFile(BytesIO(bench.download(bench.button("Save them all").click)))
        self.assertEqual(sorted(archive.namelist()), ["Partie (v1.2)-2.lym", *names])
        self.assertCountEqual(map(archive.read, archive.namelist()), [*files, b"665: 1/18"])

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
        bench.press("End")
        bench.tab("Annotate")
        field = bench.page.get_by_label("Comment")
        field.fill("A long note")
        bench.click("Start", "End", "Examples", "La Croix", "My records", re.compile("game.lym"))
        bench.tab("Annotate")
        expect(field).to_have_attribute("aria-invalid", "true")
        expect(field).to_have_value("A long note")

    def test_two_tabs_share_one_text(self):
        one = self.start()
        other = self.visit(one.page.context)
        type_at_the_end(one, "{One.}")
        other.page.evaluate(UNTIL_STORED, "{One.}")
        self.assertEqual(other.saved(), LURCHING + "{One.}")
        type_at_the_end(other, "{Other.}")
        expect(one.editor).to_contain_text("{One.}{Other.}")
        one.click("My records")
        expect(one.page.locator("dialog li")).to_have_count(1)

    def test_two_tabs_share_the_dice_in_hand(self):
        one = self.start()
        one.open(OPENING)
        other = self.visit(one.page.context)
        expect(other.button("Throw")).to_be_visible()
        one.roll("665")
        expect(other.button("Throw")).to_be_hidden()
        type_at_the_end(other, "{Other.}")
        expect(one.editor).to_contain_text("{Other.}")
        one.drag("1", "18")
        expect(one.heading).to_contain_text("Red 665")

    def test_edits_at_the_same_moment_make_two_drafts_and_say_so(self):
        bench = self.start()
        bench.open(OPENING)
        bench.editor.click()
        # A tab is not told of its own writes, so this is one whose news has yet to come.
        bench.page.evaluate("""() => {
            const key = "lympold:draft:" + localStorage["lympold:open"];
            localStorage[key] = localStorage[key].replace("24/23", "24/23 {Theirs.}");
        }""")
        bench.press("Control+End", "#")
        expect(bench.notice).to_contain_text("Both versions")
        bench.click("My records")
        expect(bench.page.locator("dialog li")).to_contain_text(["#", "Theirs."])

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
        picture = bench.download(bench.button("PNG picture").click)
        self.assertEqual((picture[16:20], picture[37:50]), ((1250).to_bytes(4), DENSITY))
        bench.click("Copy as text")
        expect(bench.notice).to_contain_text("Copied")
        self.assertIn("+-----", bench.page.evaluate("navigator.clipboard.readText()"))
        bench.press("Escape")
        bench.pick(exported, "game.html")
        expect(bench.notice).to_contain_text("a web page, not a record")

    def test_the_browser_prints_the_diagrams_in_black_on_white(self):
        paper = self.start(color_scheme="dark").paper()
        expect(paper.locator(".figures .board")).to_have_count(6)
        expect(paper.locator(".figures").get_by_text("Step 6")).to_be_visible()
        expect(paper).to_have_css("color", "rgb(33, 29, 26)")
        expect(paper.locator(".controls")).to_be_hidden()
