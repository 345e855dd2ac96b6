"""test_page.py PAGE COMMAND...: plays the page in Chromium. COMMAND runs the same game headless."""
import base64
import io
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PAGE = Path(sys.argv[1]).resolve()
COMMAND = [str(Path(word).absolute()) for word in sys.argv[2:]]
PATIENCE = 60
TITLE_UPDATES = 21
# With this, the display refreshes only when the test says so.
OWN_DISPLAY = """{
  let next, now = 0;
  window.requestAnimationFrame = callback => next = callback;
  window.refresh = (times, hertz) => { while (times--) next(now += 1000 / hertz); };
}"""


def title_picture():
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*COMMAND, "--demo", "--frames", str(TITLE_UPDATES),
                        "--screenshot", "title.bmp"], cwd=folder, check=True, capture_output=True)
        return Image.open(Path(folder, "title.bmp")).convert("RGB").tobytes()


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        # Chromium has no sandbox for root, as whom CI runs. The page must need no network.
        for flag in ("--headless", "--no-sandbox", "--disable-dev-shm-usage",
                     "--host-resolver-rules=MAP * ~NOTFOUND"):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        cls.addClassCleanup(cls.browser.quit)
        cls.title = title_picture()

    def setUp(self):
        self.browser.get_log("browser")
        self.browser.get(PAGE.as_uri())
        self.until("the page has started", lambda: self.browser.find_element(By.ID, "keys").text)

    def tearDown(self):
        self.assertEqual(self.browser.find_element(By.ID, "problem").text, "")

    def until(self, what, condition):
        WebDriverWait(self.browser, PATIENCE, 0.1).until(lambda _: condition(), what)

    def restart_with_own_display(self):
        script = self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument",
                                              {"source": OWN_DISPLAY})
        self.setUp()
        self.browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)

    def refresh(self, times, hertz=60):
        self.browser.execute_script("refresh(...arguments)", times, hertz)

    def shows_title(self):
        url = self.browser.execute_script("return document.querySelector('canvas').toDataURL()")
        picture = Image.open(io.BytesIO(base64.b64decode(url.split(",")[1])))
        return picture.convert("RGB").tobytes() == self.title

    def level_has_started(self):
        log = self.browser.get_log("browser")
        self.assertEqual([line for line in log if line["level"] == "SEVERE"], [])
        return any("scene Level" in line["message"] for line in log)

    def test_a_button_on_the_screen_starts_the_game(self):
        self.browser.find_element(By.XPATH, "//button[.='Start']").click()
        self.until("the level starts", self.level_has_started)

    def test_the_picture_and_the_pace_are_the_same_on_any_display(self):
        for hertz in 30, 60, 144:
            self.restart_with_own_display()
            self.refresh(1 + round((TITLE_UPDATES - 1) * hertz / 60), hertz)
            self.assertTrue(self.shows_title(), f"at {hertz} Hz")

    def test_a_press_between_two_updates_counts(self):
        self.restart_with_own_display()
        self.refresh(TITLE_UPDATES)
        ActionChains(self.browser).send_keys(Keys.RETURN).perform()
        self.refresh(60)
        self.assertTrue(self.level_has_started())

    def test_q_rewinds(self):
        if "rewind" not in self.browser.find_element(By.ID, "keys").text:
            self.skipTest("this game has no rewind")
        self.restart_with_own_display()
        self.refresh(TITLE_UPDATES)
        ActionChains(self.browser).send_keys(Keys.RETURN).perform()
        self.refresh(60)
        self.assertFalse(self.shows_title())
        ActionChains(self.browser).key_down("q").perform()
        self.refresh(60)
        ActionChains(self.browser).key_up("q").perform()
        self.assertTrue(self.shows_title())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
