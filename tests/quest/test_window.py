"""test_window.py QUEST: plays in a real window under Xvfb, with real key events."""
import os
import queue
import shutil
import subprocess
import sys
import threading
import time
import unittest

from PIL import ImageChops, ImageGrab

QUEST = sys.argv.pop(1)
PATIENCE = 30
HOOD = (222, 57, 74)


class Window(unittest.TestCase):
    def start(self, *command, **options):
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def setUp(self):
        xvfb = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "900x800x24", "-nolisten",
                          "tcp", "-noreset", "-wr")
        self.display = ":" + xvfb.stdout.readline().strip()
        self.env = dict(os.environ, DISPLAY=self.display, SDL_VIDEODRIVER="x11",
                        SDL_RENDER_DRIVER="software", SDL_FRAMEBUFFER_ACCELERATION="0")
        self.game = self.start(QUEST, env=self.env)
        self.lines = queue.Queue()
        threading.Thread(target=lambda: [self.lines.put(line.strip())
                                         for line in self.game.stdout], daemon=True).start()
        self.expect("scene Title")
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Quest$").strip()
        self.xdotool("windowmove", self.window, "0", "0", "windowfocus", "--sync", self.window)

    def xdotool(self, *words):
        return subprocess.check_output(["xdotool", *words], env=self.env, text=True,
                                       timeout=PATIENCE)

    def expect(self, wanted):
        while self.lines.get(timeout=PATIENCE) != wanted:
            pass

    def until(self, what, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline, what)
            time.sleep(0.05)

    def hold_until(self, key, what, condition):
        self.xdotool("keydown", key)
        self.until(what, condition)
        self.xdotool("keyup", key)

    def screen(self, width, height):
        return ImageGrab.grab((0, 0, width, height), xdisplay=self.display).convert("RGB")

    def hero_x(self):
        """The left edge of the hood in the first level's lower half, or 0 if none shows."""
        picture = self.screen(800, 720).resize((160, 144), 0)
        if picture.getpixel((0, 143)) != (24, 24, 41):
            return 0
        return min((x for x in range(154) for y in range(64, 126)
                    if all(picture.getpixel((x + i, y)) == HOOD for i in range(6))), default=0)

    def test_play_pause_rewind_and_quit(self):
        self.xdotool("key", "Return")
        self.expect("scene Level")
        self.until("the level fades in", self.hero_x)
        start = self.hero_x()
        self.hold_until("Left", "the hero walks", lambda: 0 < self.hero_x() < start - 20)
        self.xdotool("key", "Return")
        self.expect("scene Pause")

        self.hold_until("q", "rewind reaches the title", lambda: not self.hero_x()
                        and self.screen(800, 720).getpixel((400, 5)) == (24, 24, 41))
        self.xdotool("keydown", "q", "sleep", "0.5", "keyup", "q", "key", "Return")
        self.expect("scene Level")
        self.until("the hero is back at the start", lambda: self.hero_x() == start)

        self.xdotool("key", "Escape")
        self.assertEqual(self.game.wait(PATIENCE), 0)

    def test_resizing_scales_by_a_whole_number(self):
        self.xdotool("windowsize", self.window, "560", "500")
        self.until("3x, centred in black",
                   lambda: self.screen(560, 500).getbbox() == (40, 34, 520, 466))
        picture = self.screen(560, 500).crop((40, 34, 520, 250))
        sharp = picture.resize((160, 72), 0).resize(picture.size, 0)
        self.assertIsNone(ImageChops.difference(picture, sharp).getbbox())


if __name__ == "__main__":
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        print("Xvfb or xdotool is not installed")
        sys.exit(77)
    unittest.main()
