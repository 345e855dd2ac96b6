"""Outputs are whole or absent, and their C compiles whatever the files are called."""
import os
import resource
import shutil
import signal
import subprocess
import sys
import unittest

from art import MapCase, layer, noise, tileset, tmx
from support import COMMAND, TOOL

OLD, NEW = (tmx(tileset(), layer(gids)) for gids in ([1, 1, 1, 1], [1, 2, 3, 4]))
SPLIT = ["map", "a.tmx", "--split", "-o", "out.c", "--depfile=out.d"]
INCLUDES = os.environ.get("SCENE_INCLUDES", "").split(os.pathsep)
# Runs the tool with something going wrong as the second output takes its place.
MISHAP = """
import os, runpy, signal, sys
replace, calls = os.replace, []
def second_goes_wrong(*paths):
    calls.append(paths)
    if len(calls) == 2:
        {}
    replace(*paths)
os.replace = second_goes_wrong
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


def small_files():
    resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512))


def default_interrupt():
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class WholeOrAbsent(MapCase):
    def setUp(self):
        super().setUp()
        self.write("a.tmx", OLD)
        self.pack(*SPLIT)
        self.write("a.tmx", NEW)
        self.old = self.files()

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}

    def with_mishap(self, statement):
        return subprocess.run([sys.executable, "-B", "-c", MISHAP.format(statement), TOOL, *SPLIT],
                              cwd=self.folder, capture_output=True, encoding="utf-8")

    def test_a_write_that_fails_part_way(self):
        result = self.run_tool(*SPLIT, preexec_fn=small_files)
        self.assertEqual(result.returncode, 1)
        self.assertIn("cannot write it", result.stderr)
        self.assertEqual(self.files(), self.old)

    def test_an_output_that_cannot_be_opened(self):
        for name in "out_a.c", "out.d":
            (self.folder / name).unlink()
            (self.folder / name).mkdir()
            del self.old[name]
            self.assert_refused(SPLIT, name)
            self.assertEqual(self.files(), self.old)
            (self.folder / name).rmdir()

    def test_an_output_that_cannot_be_replaced(self):
        result = self.with_mishap('raise PermissionError(13, "locked")')
        self.assertIn("cannot write it: locked", result.stderr)
        self.assertEqual(set(self.files()), {"a.tmx", "tiles.png"})

    def test_a_signal_waits_for_the_last_output(self):
        result = self.with_mishap("signal.raise_signal(signal.SIGTERM)")
        self.assertEqual((result.returncode, result.stderr), (-signal.SIGTERM, ""))
        written = self.files()
        self.pack(*SPLIT)
        self.assertEqual(written, self.files())
        self.assertNotEqual(written, self.old)

    def test_ctrl_c_ends_the_run_quietly(self):
        os.mkfifo(self.folder / "slow.tmx")
        with subprocess.Popen([*COMMAND, "map", "slow.tmx", "-o", "out.c"], cwd=self.folder,
                              stderr=subprocess.PIPE, preexec_fn=default_interrupt) as tool:
            with open(self.folder / "slow.tmx", "wb"):  # once this opens, the tool is reading
                tool.send_signal(signal.SIGINT)
                self.assertEqual((tool.wait(), tool.stderr.read()), (-signal.SIGINT, b""))
        self.assertEqual(self.files(), self.old)

    def test_a_failed_stage_leaves_no_folder_that_looks_new(self):
        rows = [{"name": str(index * 7919)} for index in range(300)]
        command = ["stage", self.write("s.json", {"zones": {"A": {"Common": {"ObjInfo": rows}}}}),
                   "-o", "data/out"]
        self.assertEqual(self.run_tool(*command, preexec_fn=small_files).returncode, 1)
        self.assertFalse((self.folder / "data").exists())
        self.pack(*command)
        os.utime(self.folder / "data/out", (1, 1))
        self.assertEqual(self.run_tool(*command, preexec_fn=small_files).returncode, 1)
        self.assertEqual((self.folder / "data/out").stat().st_mtime, 1)

    def test_a_link_is_written_through(self):
        (self.folder / "link.c").symlink_to("out.c")
        self.pack("map", "a.tmx", "-o", "link.c")
        self.assertIn("link_tileset", (self.folder / "out.c").read_text())


@unittest.skipUnless(any(INCLUDES) and shutil.which("cc"), "needs cc, and a run by Meson")
class Names(MapCase):
    def test_any_name_compiles(self):
        sheet = noise(8, 8, [(0, 0, 0, 0), (0, 0, 0)])
        for name in "scn", "SCN", "scn_max", "1", "int", "洞窟", "-", "a b#%*", "text0", "a" * 120:
            self.write(name + ".tmx", NEW)
            self.save(sheet, name + ".png")
            self.write("s.json", {"zones": {"A": {}}})
            for command in (["map", f"./{name}.tmx"], ["sprites", f"./{name}.png"],
                            ["stage", "s.json"]):
                with self.subTest(command):
                    self.compile(command, f"./{name}.c")

    def test_an_input_whose_name_is_no_text(self):
        for name in 'a"\\??\n', os.fsdecode(b"caf\xe9"):
            self.compile(["map", self.write(name + ".tmx", NEW)], "out.c")

    def compile(self, command, output):
        self.pack(*command, "-o", output)
        result = subprocess.run(
            ["cc", "-std=c99", "-Wall", "-Wpedantic", "-Werror", "-fsyntax-only",
             *(f"-I{folder}" for folder in INCLUDES), "-include", "scene/play.h",
             "-include", "scene/stage.h", output], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)


if __name__ == "__main__":
    unittest.main()
