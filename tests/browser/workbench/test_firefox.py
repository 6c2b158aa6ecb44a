"""A short visit in Firefox, through its own remote protocol."""

import shutil
import tempfile
import unittest
from pathlib import Path

from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

from .bench import DENSITY, FILE


class FirefoxTest(unittest.TestCase):
    def test_it_plays_solves_keeps_draws_and_links(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        prefs = {
            "browser.download.folderList": 2,
            "browser.download.dir": folder,
            "browser.download.alwaysOpenPanel": False,
        }
        firefox = Marionette(
            bin=program, headless=True, workspace=folder, port=0, gecko_log=folder, prefs=prefs
        )
        self.addCleanup(firefox.cleanup)
        firefox.start_session()
        firefox.timeout.implicit = 30
        firefox.set_window_rect(width=1280, height=900)

        def click(*selectors):
            for selector in selectors:
                by = By.XPATH if selector.startswith("//") else By.CSS_SELECTOR
                firefox.find_element(by, selector).click()

        def await_summary(words):
            Wait(firefox, timeout=30).until(
                lambda _: words in firefox.find_element(By.CSS_SELECTOR, ".summary").text
            )

        firefox.navigate(FILE.as_uri())
        await_summary("lurching")
        click("//button[.='New']", "//strong[.='La Croix']", "[data-place=d5]", "[data-place=d7]")
        await_summary("1 turn")
        click("#tab-analyse", "//button[.='Solve']", ".offer")
        await_summary("solved")
        firefox.refresh()
        await_summary("solved")

        click("//button[.='Export']", "//button[.='PNG picture']")
        picture = Path(folder, "La-Croix.png")
        Wait(firefox, timeout=30).until(
            lambda _: picture.exists() and b"IEND" in picture.read_bytes()
        )
        self.assertEqual(picture.read_bytes()[37:50], DENSITY)

        click("//button[.='Copy a link' and not(@aria-disabled='true')]")
        link = firefox.find_element(By.CSS_SELECTOR, ".copied").get_property("value")
        click("dialog [aria-label=Close]", "//button[.='New']", "//strong[.='Le Triolet']")
        await_summary("0 turns")
        firefox.execute_script("location.href = arguments[0]", [link])
        await_summary("solved")
