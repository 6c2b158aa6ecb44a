"""Opens the workbench from its file, and uses it as a person would."""

import re
import time
from pathlib import Path

from harness import DESKTOP, ROOT, BrowserTest
from playwright.sync_api import expect

FILE = ROOT / "web/dist/lympold.html"
OPENING = '[Game "anglicorum"]\n\n1. Red   665: 1/7/12 1/7\n2. White 661: 24/18/12* 24/23\n'
BLOCKED = (ROOT / "corpus/illegal/blocked.lym").read_text("utf-8")

# The chunk of a PNG that gives it 11,811 pixels to the metre, or 300 to the inch.
DENSITY = b"pHYs" + (11_811).to_bytes(4) * 2 + b"\x01"

# The page draws its dice's seeds from this, so every run of a test sees the same throws.
FIXED_DICE = "Math.random = () => 0.5;"

PASTE = """(target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
}"""

PATIENCE_SECONDS = 30
expect.set_options(timeout=1000 * PATIENCE_SECONDS)


class Bench:
    def __init__(self, page):
        self.page = page
        self.heading = page.locator(".caption .turn")
        self.verdict = page.locator(".verdict")
        self.notice = page.locator(".notice")
        self.editor = page.locator(".cm-content")
        self.answer = page.locator(".answer")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str)).first

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def new(self, name):
        if self.button("Menu").is_visible():
            self.click("Menu")
        self.click("New", re.compile("^" + name))

    def place(self, name):
        return self.page.locator(f'[data-place="{name}"]')

    def choose(self, *places):
        for place in places:
            self.place(place).click()

    def centre(self, place):
        box = self.place(place).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, start, end, button="left"):
        self.page.mouse.move(*self.centre(start))
        self.page.mouse.down(button=button)
        self.page.mouse.move(*self.centre(end), steps=4)
        self.page.mouse.up(button=button)

    def landings(self):
        places = self.page.locator(".landing")
        return set(places.evaluate_all("all => all.map(one => one.dataset.place)"))

    def roll(self, dice):
        self.page.get_by_label("Type the dice").fill(dice)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def pick(self, contents, name="game.lym"):
        data = contents.encode() if isinstance(contents, str) else contents
        if self.button("Menu").is_visible():
            self.click("Menu")
        with self.page.expect_file_chooser() as chooser:
            self.click("Open")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})

    def open(self, contents, name="game.lym"):
        """Picks a file, and waits until it is the record in hand."""
        kept = "localStorage.getItem('lympold:open')"
        before = self.page.evaluate(kept)
        self.pick(contents, name)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.page.evaluate(kept) == before:
            assert time.monotonic() < deadline, f"not opened: {self.notice.all_inner_texts()}"

    def download(self, action):
        with self.page.expect_download() as download:
            action()
        return Path(download.value.path()).read_bytes()

    def paste(self, text, into="body"):
        self.page.locator(into).evaluate(PASTE, text)

    def drop(self, *paths):
        screen = self.page.context.new_cdp_session(self.page)
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        for kind in ["dragEnter", "dragOver", "drop"]:
            screen.send("Input.dispatchDragEvent", {"type": kind, "x": 99, "y": 199, "data": data})

    def paper(self):
        """What the browser's own Print would put on paper."""
        self.page.evaluate("dispatchEvent(new Event('beforeprint'))")
        self.page.emulate_media(media="print")
        expect(self.page.locator("#workbench")).to_be_hidden()
        return self.page.locator("#paper body")

    def touch(self, *spots):
        """Puts a finger down on the first spot, and lifts it from the last."""
        screen = self.page.context.new_cdp_session(self.page)
        for kind, touched in [
            ("Start", spots[:1]),
            *(("Move", [spot]) for spot in spots[1:]),
            ("End", []),
        ]:
            points = [dict(zip("xy", spot)) for spot in touched]
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def saved(self):
        return self.download(lambda: self.press("Control+s")).decode()


class BenchTest(BrowserTest):
    def start(self, viewport=DESKTOP, script="", allows_errors=False, **options):
        """The test fails if the page logs an error or asks the network for anything."""
        context = self.browser.new_context(
            viewport=viewport, has_touch=viewport != DESKTOP, **options
        )
        self.addCleanup(context.close)
        context.add_init_script(FIXED_DICE + script)
        errors, requests = [], []
        context.on("weberror", lambda error: errors.append(error.error.message))
        context.on("console", lambda message: errors.append(message.text))
        context.on("request", lambda request: requests.append(request.url))
        own = (FILE.as_uri(), "blob:")
        self.addCleanup(
            lambda: self.assertEqual([r for r in requests if not r.startswith(own)], [])
        )
        if not allows_errors:
            self.addCleanup(self.assertEqual, errors, [])
        return self.visit(context)

    def visit(self, context, address=None):
        page = context.new_page()
        page.goto(address or FILE.as_uri())
        page.locator("main").wait_for()
        return Bench(page)
