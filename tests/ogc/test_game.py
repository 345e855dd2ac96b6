"""test_game.py MACHINE DESKTOP_GAME SCENE: an example on a console must be the desktop's game."""
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from dolphin import PATIENCE, Dolphin, build_folder, on_television, share_that_differs
from PIL import Image

A, HOME = 0x10, 0x400


def desktop_picture(desktop, updates):
    with tempfile.NamedTemporaryFile(suffix=".bmp") as file:
        subprocess.run([desktop, "--demo", "--frames", str(updates), "--screenshot", file.name],
                       check=True, stdout=subprocess.DEVNULL)
        return Image.open(file.name).convert("RGB")


def check_picture(drawn, desktop, updates, name):
    """Tiles are exact but for the rounding of a fade. Two rasterisers differ along edges."""
    expected = desktop_picture(desktop, updates)
    tiles = expected.size == (160, 144)
    wrong = share_that_differs(drawn, on_television(expected) if tiles else expected,
                               1 if tiles else 4)
    print(f"{name}: {wrong:.2%} of the pixels differ")
    drawn.save(file := Path(desktop).with_name(f"{name}.png"))
    assert wrong <= (0 if tiles else 0.01), f"see {file}"


def check_demo(dolphin, controller, desktop, name):
    log, pictures = [], 0
    dolphin.wait_for("start")
    while not log or not log[-1].startswith("hash "):
        word, _, rest = (line := dolphin.line()).partition(" ")
        if word == "hold":
            dolphin.hold(controller, int(rest, 16))
        elif word == "after":
            dolphin.wait_for("picture")
            check_picture(dolphin.picture(), desktop, rest, f"{name}-{rest}")
            pictures += 1
        else:
            log.append(line)
    print(*log, sep="\n")
    assert log == subprocess.check_output([desktop, "--demo"], text=True).splitlines()
    assert pictures >= 10


def check_play(dolphin, controller, scene, wii):
    """The DOL that users get: tapping A leads to the scene, and Home quits."""
    log, held, deadline = [], 0, time.monotonic() + 2 * PATIENCE
    while f"scene {scene}" not in log:
        assert time.monotonic() < deadline, log
        dolphin.hold(controller, held := held ^ A)
        time.sleep(0.3)
        log += [dolphin.line() for _ in range(dolphin.lines.qsize())]
    if wii:
        dolphin.hold(controller, HOME)
        dolphin.wait_for("goodbye")


def main(machine, desktop, scene):
    game, build = Path(desktop).name, build_folder(machine)
    controller = "Wiimote1" if machine == "wii" else "GCPad1"
    with Dolphin(build / f"tests/ogc/programs/{game}-demo.dol", machine) as dolphin:
        check_demo(dolphin, controller, desktop, machine)
    with Dolphin(build / f"examples/{game}/{game}.dol", machine) as dolphin:
        check_play(dolphin, controller, scene, machine == "wii")


main(*sys.argv[1:])
