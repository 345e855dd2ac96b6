"""An example's demo, saved in one process and loaded in another.

usage: test_examples.py GAME LAST_FRAME OVERLAY_FRAME [THE SAME GAME FOR THIS MACHINE]
With the last argument GAME is for another machine, and its saves must load on this one.
"""

import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

GAME = [*shlex.split(os.environ.get("MESON_EXE_WRAPPER", "")), sys.argv[1]]
LAST, OVERLAY = int(sys.argv[2]), int(sys.argv[3])
LOADER = sys.argv[4:] or GAME


def play(game, *options):
    return subprocess.run([*game, "--demo", *map(str, options)], capture_output=True, text=True)


def last_hash(game, *options):
    run = play(game, *options)
    assert run.returncode == 0 and "hash " in run.stdout, run.stderr
    return run.stdout.splitlines()[-1]


class Saves(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "game.sav"

    def test_a_loaded_demo_ends_as_an_unbroken_one(self):
        unbroken = last_hash(LOADER, "--frames", LAST)
        for frames in [1, LAST // 5, OVERLAY, LAST - 1]:
            with self.subTest(frames=frames):
                self.assertNotEqual(last_hash(GAME, "--frames", frames, "--save", self.file),
                                    unbroken)
                self.assertEqual(last_hash(LOADER, "--frames", LAST, "--load", self.file), unbroken)

    def test_a_bad_file_ends_the_game_with_1(self):
        last_hash(GAME, "--frames", 2, "--save", self.file)
        whole = self.file.read_bytes()
        damaged = whole[:40] + bytes([whole[40] ^ 1]) + whole[41:]
        for content, words in [(whole[:-9], "cut short"), (damaged, "damaged"), (b"", "cut short")]:
            self.file.write_bytes(content)
            run = play(LOADER, "--load", self.file)
            self.assertEqual(run.returncode, 1)
            self.assertIn(words, run.stderr)
        self.assertEqual(play(LOADER, "--load", self.folder / "missing").returncode, 1)

    def test_a_save_that_fails_leaves_the_old_file(self):
        self.file.write_bytes(b"old")
        (self.folder / "game.sav.new").symlink_to("/dev/full")
        self.assertEqual(play(GAME, "--frames", 2, "--save", self.file).returncode, 1)
        self.assertEqual(self.file.read_bytes(), b"old")
        self.assertEqual(list(self.folder.iterdir()), [self.file])


if __name__ == "__main__":
    if not Path(LOADER[-1]).exists():
        print(f"Skipped: there is no {LOADER[-1]}. ./dev test large builds it.")
        sys.exit(77)
    unittest.main(argv=sys.argv[:1])
