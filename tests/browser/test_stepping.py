"""Buttons, keys and lists, within one record."""

from harness import BRANCHES, LURCHING, MARKUP, PageTest, click, follow, heading, press
from playwright.sync_api import expect


class SteppingTest(PageTest):
    def test_buttons_keys_and_the_list_step_through_a_game(self) -> None:
        page = self.open(LURCHING)
        board = page.locator(".position desc")
        expect(board).to_have_text("Red: 15 on 1. White: 15 on 24.")
        expect(page.get_by_label("Previous turn")).to_be_disabled()
        click(page, "Next turn")
        expect(board).to_have_text("Red: 14 on 1, 1 on 13. White: 15 on 24.")
        expect(page.locator(".words")).to_contain_text("Red may pile up from 13")
        page.keyboard.press("ArrowRight")
        expect(heading(page)).to_contain_text("2. White 642")
        page.keyboard.press("End")
        expect(page.locator(".words")).to_contain_text("Red wins by lurching.")
        expect(page.locator(".step[aria-current]")).to_be_in_viewport()
        page.keyboard.press("ArrowRight")
        page.keyboard.press("ArrowLeft")
        expect(heading(page)).to_contain_text("34. White 621")
        click(page, "31. Red 531: 18/19* 1/4/9")
        expect(page.locator(".words .caption")).to_contain_text("Step 3.")
        click(page, "First position")
        expect(heading(page)).to_have_text("Start")

    def test_at_and_lang_choose_how_it_opens(self) -> None:
        page = self.open(LURCHING, "--at", "29", "--lang", "fr", "--points", "letters")
        expect(heading(page)).to_have_text("29. Rouge 443: l/p/s o/s")
        click(page, "Coup suivant")
        expect(heading(page)).to_contain_text("30. Blanc")

    def test_markup_stays_text(self) -> None:
        page = self.open(MARKUP)
        expect(page).to_have_title("</title><script>window.broken = 1</script>")
        click(page, "Next turn")
        caption = '<img src=x onerror="window.broken = 3"> &amp; ]]> <!-- \''
        expect(page.locator(".words .caption")).to_have_text(caption)
        click(page, "Next turn")
        expect(page.locator(".words .comment")).to_contain_text("</template></svg><script>")
        expect(page.locator("img, b, article script")).to_have_count(0)
        self.assertIsNone(page.evaluate("window.broken"))

    def test_buttons_keys_and_a_list_lead_from_diagram_to_diagram(self) -> None:
        page = self.open(LURCHING)
        caption = page.locator(".words .caption")
        expect(page.locator(".diagrams a")).to_contain_text([f"Step {n}." for n in range(1, 7)])
        expect(page.get_by_role("button", name="Previous diagram")).to_be_disabled()
        for step in range(1, 7):
            click(page, "Next diagram")
            expect(caption).to_contain_text(f"Step {step}.")
        expect(page.get_by_role("button", name="Next diagram")).to_be_disabled()
        follow(page, "Step 2.")
        press(page, "ArrowRight")
        expect(page.locator(".diagrams [aria-current]")).to_have_count(0)
        press(page, "Shift+ArrowLeft")
        expect(caption).to_contain_text("Step 2.")
        press(page, "Shift+ArrowRight")
        expect(page.locator(".diagrams [aria-current]")).to_contain_text("Step 3.")

    def test_a_mark_without_a_caption_is_listed_by_its_turn(self) -> None:
        page = self.open("d2-d4 {diagram} (or {diagram: Before.} b4-d4)", "--lang", "fr")
        expect(page.locator(".diagrams a")).to_have_text(["1. d2-d4", "Before."])
        click(page, "Diagramme suivant")
        click(page, "Diagramme suivant")
        expect(heading(page)).to_have_text("Variante 1a : Départ")
        expect(self.open("d2-d4").get_by_text("Next diagram")).to_have_count(0)

    def test_a_comment_keeps_its_paragraphs(self) -> None:
        page = self.open("d2-d4 {One\r\nline.\r\n \r\nTwo.\n\n\n\nThree.}", "--at", "1")
        for part in [".words", ".move-list"]:
            expect(page.locator(f"{part} .comment")).to_have_text(["One line.", "Two.", "Three."])

    def test_the_move_list_is_one_tab_stop_with_arrows_of_its_own(self) -> None:
        page = self.open(BRANCHES, status=1)
        page.locator(".diagrams a").last.focus()
        press(page, "Tab")
        expect(page.locator(":focus")).to_have_text("Start")
        press(page, "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp")
        expect(heading(page)).to_have_text("Variation 1a: 1. Red 665: 1/7/13 1/6")
        expect(page.locator(":focus")).to_have_attribute("aria-current", "step")
        press(page, "Tab")
        expect(page.locator(".step:focus")).to_have_count(0)

    def test_a_screen_reader_has_names_and_hears_each_step(self) -> None:
        page = self.open(LURCHING, "--lang", "fr", "--at", "1")
        expect(page.get_by_role("article")).to_have_accessible_name("Le lurching en six étapes")
        board = page.get_by_role("img")
        expect(board).to_have_accessible_name("1. Rouge 633: 1/7/10/13")
        expect(board.locator("desc")).to_contain_text("14 en 1, 1 en 13")
        expect(page.locator("[aria-live=polite]")).to_contain_text("À Blanc de jouer.")
        expect(page.get_by_role("button", name="Coup suivant")).to_have_attribute(
            "aria-keyshortcuts", "ArrowRight"
        )
