"""A page of several records."""

from harness import CROIX, LURCHING, PageTest, address, click, follow, heading, press
from playwright.sync_api import expect


class RecordsTest(PageTest):
    def test_the_keys_work_on_one_record_of_several(self) -> None:
        page = self.open(LURCHING + CROIX, "--all")
        click(page, "1. d5-d7")
        page.keyboard.press("ArrowRight")
        expect(heading(page)).to_have_text(["Start", "2. d3-d5"])

    def test_the_keys_leave_alone_a_board_that_is_out_of_sight(self) -> None:
        page = self.open(LURCHING + CROIX, "--all")
        click(page, "Next turn")
        # The focus and the foot of the first record are still in sight.
        page.locator(".controls").first.evaluate("it => it.scrollIntoView()")
        press(page, "ArrowRight")
        expect(heading(page)).to_contain_text(["1. Red", "1. d5-d7"])

        page.set_viewport_size({"width": 390, "height": 500})
        page.locator(".diagrams").first.evaluate("it => it.scrollIntoView()")
        press(page, "ArrowRight")
        expect(heading(page)).to_contain_text(["1. Red", "1. d5-d7"])

    def test_the_contents_lead_to_each_record(self) -> None:
        page = self.open(LURCHING + CROIX, "--all")
        entries = page.get_by_role("navigation", name="Contents").get_by_role("listitem")
        expect(entries).to_contain_text(["35 turns, red by lurching", "Record 2: La Croix"])
        follow(page, "Record 2: La Croix")
        self.assertEqual(address(page), "#record-2")
        expect(page.locator(".position").last).to_be_in_viewport(ratio=0.99)
        expect(self.open(CROIX).get_by_role("navigation")).to_have_count(0)

    def test_an_unreadable_record_keeps_its_place_and_says_why(self) -> None:
        page = self.open('[Game "<b>"]\n' + "1. ((\n" + CROIX, "--all", "--lang", "fr", status=1)
        expect(page).to_have_title("2 parties")
        expect(page.locator(".contents li").first).to_have_text(
            "Partie 1 aucune position à dessiner"
        )
        expect(page.locator("#record-1")).to_contain_text("voir la ligne 1")
        expect(page.locator("#record-1 .reason")).to_contain_text("<b>")

    def test_a_short_record_opens_at_its_end_and_says_so(self) -> None:
        page = self.open(CROIX + LURCHING, "--all", "--at", "20", status=2)
        expect(heading(page)).to_contain_text(["7. d2-d4", "20. White"])
        expect(page.locator(".alert")).to_have_text("There is no turn 20: this record has 7 turns.")
