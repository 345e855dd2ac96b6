"""test_makefile.py MACHINE: installs the library, and builds and runs makefile/ against it."""
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from dolphin import Dolphin, build_folder, on_television
from PIL import Image


def build_game(build, folder):
    devkitpro = os.environ["DEVKITPRO"]
    subprocess.run(["meson", "install", "-C", build, "--no-rebuild", "--quiet",
                    "--destdir", folder / "staged"], check=True)
    game = shutil.copytree(Path(__file__).with_name("makefile"), folder / "game")
    subprocess.run(["make", "-C", game, f"CONSOLE={build.name}", f"DEVKITPPC={devkitpro}/devkitPPC",
                    f"PORTLIBS={folder}/staged{devkitpro}/portlibs/{build.name}"], check=True)
    return game / "game.dol"


def main(machine):
    with tempfile.TemporaryDirectory() as folder:
        with Dolphin(build_game(build_folder(machine), Path(folder)), machine) as dolphin:
            retraces = dolphin.wait_for(r"10 pictures in (\d+) retraces")[1]
            assert retraces == "10", "the backend waited as well as the game"
            dolphin.wait_for_screen(on_television(Image.new("RGB", (160, 144), "red"), "blue"))
            if machine == "wii":
                dolphin.process.terminate()  # Dolphin passes this on as the power button.
                dolphin.wait_for("ended with 0")


main(*sys.argv[1:])
