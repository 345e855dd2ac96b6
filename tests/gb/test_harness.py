"""usage: test_harness.py GB-RUN ROM"""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

GB_RUN, ROM = sys.argv[1:3]
KEYS = "--keys=20:a+start"


def run(*options):
    return subprocess.run([GB_RUN, *options, ROM], capture_output=True, text=True)


class Harness(unittest.TestCase):
    def test_rom_reports_on_both_machines(self):
        for machine in [], ["--color"]:
            result = run(KEYS, *machine)
            self.assertEqual(result.stdout, "initialised 42\nbanked 100007\ncycles 8\nbuttons 9\n")
            self.assertEqual(result.returncode, 0)

    def test_one_long_frame_is_one_drop(self):
        result = run(KEYS, "--no-drops-from=15")
        self.assertIn(" 1 frames were dropped", result.stderr)
        self.assertEqual(result.returncode, 1)

    def test_rom_that_never_ends_fails_unless_frames_are_given(self):
        self.assertEqual(run().returncode, 1)
        self.assertEqual(run("--frames=30", "--no-drops-from=15").returncode, 0)

    def test_screenshot(self):
        with tempfile.TemporaryDirectory() as folder:
            picture = Path(folder, "end.png")
            run(KEYS, f"--screenshot=end:{picture}")
            self.assertEqual(picture.read_bytes()[16:24], bytes([0, 0, 0, 160, 0, 0, 0, 144]))


unittest.main(argv=sys.argv[:1])
