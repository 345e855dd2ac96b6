"""test_options.py QUEST DEMO.inc: the command line that quest and galaxy share."""
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image

SCRIPT = Path(sys.argv.pop()).resolve()
QUEST = Path(sys.argv.pop()).resolve()


class Options(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_quest(self, *words, status=0, env=None):
        done = subprocess.run([QUEST, *words], cwd=self.folder, env=env, capture_output=True,
                              text=True, timeout=60)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout

    def screenshot(self, *words):
        self.run_quest("--demo", "--screenshot", "shot.bmp", *words)
        with Image.open(self.folder / "shot.bmp") as picture:
            return picture.convert("RGB")

    def test_frames_stops_early_and_the_hash_follows_each_update(self):
        self.assertRegex(self.run_quest("--demo", "--frames", "5"),
                         r"\Ascene Title\nhash [0-9a-f]{8}\n\Z")
        logs = {self.run_quest("--demo", "--frames", str(count)) for count in range(300, 310)}
        self.assertEqual(len(logs), 10)

    def test_screenshot_is_the_right_way_up(self):
        title = self.screenshot("--frames", "1")
        self.assertEqual(title.size, (160, 144))
        self.assertEqual(title.getpixel((0, 0)), (24, 24, 41))
        self.assertEqual(title.getpixel((0, 143)), (123, 198, 99))

    def test_a_dmg_has_four_greys(self):
        colors = self.screenshot("--frames", "1", "--model", "dmg").getcolors()
        self.assertEqual([len(set(color)) for _, color in colors], [1] * 4)

    def test_trace_is_json_with_the_scenes(self):
        self.run_quest("--demo", "--frames", "200", "--trace", "trace.json")
        text = json.dumps(json.loads((self.folder / "trace.json").read_text()))
        for name in "Title", "Level", "Hero":
            self.assertIn(name, text)

    def test_recording_the_demo_gives_its_script(self):
        self.run_quest("--demo", "--record", "demo.inc")
        self.assertEqual((self.folder / "demo.inc").read_text(), SCRIPT.read_text())

    def test_mistakes_are_named(self):
        for words in ["--frames", "0"], ["--frames", "9x"], ["--model", "gba"], ["--dem0"], ["x"]:
            self.assertIn(words[-1], self.run_quest("--demo", *words, status=2))
        for option in "--screenshot", "--trace", "--record":
            self.assertIn("none/file", self.run_quest("--demo", option, "none/file", status=1))

    def test_no_display_points_to_the_demo(self):
        env = dict(os.environ, SDL_VIDEODRIVER="no-such-driver")
        self.assertIn("--demo", self.run_quest(status=1, env=env))


if __name__ == "__main__":
    unittest.main()
