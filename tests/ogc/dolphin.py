"""Runs a DOL in Dolphin on a private display, with controllers that the test works."""
import contextlib
import os
import queue
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab

DOLPHIN = shutil.which("dolphin-emu-nogui", path=os.environ["PATH"] + ":/usr/games")
PATIENCE = 120  # seconds

# The buttons of a Dolphin pipe, in the order of the SCN_BUTTON_ bits that they should give.
BUTTONS = "D_RIGHT D_LEFT D_UP D_DOWN A B Z START X Y L R".split()
SIDES = ["Right", "Left", "Up", "Down"]
DIRECTIONS = [f"D-Pad/{side}" for side in SIDES]


def buttons(controls, prefix=""):
    return {prefix + (control if "/" in control else f"Buttons/{control}"): f"`Button {button}`"
            for control, button in zip(controls, BUTTONS)}


def stick(control, axis):
    return {f"{control}/{side}": f"`Axis {axis} {way}`"
            for side, way in zip(SIDES, ["X +", "X -", "Y -", "Y +"])}


def triggers(prefix=""):
    return {f"{prefix}Triggers/{side}-Analog": f"`Axis {side} +`" for side in "LR"}


SHOULDERS = ["Triggers/L", "Triggers/R"]
PAD = {**buttons([*DIRECTIONS, "A", "B", "Z", "Start", "X", "Y", *SHOULDERS]), **triggers(),
       **stick("Main Stick", "MAIN"), **stick("C-Stick", "C"), "Triggers/Threshold": 99}
SIDEWAYS = buttons(["D-Pad/Down", "D-Pad/Up", "D-Pad/Right", "D-Pad/Left",
                    "2", "1", "-", "+", "A", "B", "Home"])
NUNCHUK = {**buttons([*DIRECTIONS, "A", "B", "-", "+", "1", "2",
                      "Nunchuk/Buttons/C", "Nunchuk/Buttons/Z"]),
           **stick("Nunchuk/Stick", "MAIN"), "Extension": "Nunchuk"}
CLASSIC = {**buttons([*DIRECTIONS, "A", "B", "-", "+", "X", "Y", "ZL", "ZR"], "Classic/"),
           **stick("Classic/Left Stick", "MAIN"), **stick("Classic/Right Stick", "C"),
           **triggers("Classic/"), "Extension": "Classic"}
# Each has a pipe of its name. Dolphin counts ports from 1.
CONTROLLERS = {"GCPad1": PAD, "GCPad4": PAD,
               "Wiimote1": SIDEWAYS, "Wiimote2": NUNCHUK, "Wiimote3": CLASSIC}


def skip(reason):
    print(reason)
    sys.exit(77)


def build_folder(machine):
    """`machine` is gamecube-ntsc, gamecube-pal or wii."""
    if "CONSOLE_BUILDS" not in os.environ:
        skip("needs devkitPro: see ./dev ogc")
    return Path(os.environ["CONSOLE_BUILDS"], machine.partition("-")[0])


def write_settings(folder, machine):
    files = {
        "Dolphin": {
            "Analytics": {"Enabled": False, "PermissionAsked": True},
            "AutoUpdate": {"UpdateTrack": ""},
            "General": {"UseDiscordPresence": False},
            "Interface": {"UsePanicHandlers": False},
            "DSP": {"Backend": "No Audio Output"},
            "Input": {"BackgroundInput": True},
            "Core": {"CPUThread": False, "EmulationSpeed": 0, "SIDevice0": 6, "SIDevice3": 6,
                     "FallbackRegion": 2 if machine.endswith("pal") else 1},
        },
        "GFX": {"Settings": {"AspectRatio": 3}},  # Fills the window.
        "Logger": {"Options": {"Verbosity": 4, "WriteToConsole": True}, "Logs": {"OSREPORT": True}},
    }
    for name, controls in CONTROLLERS.items():
        files.setdefault(name[:-1] + "New", {})[name] = {
            "Source": 1, "Device": f"Pipe/0/{name}", **controls}
    folder.mkdir()
    for name, sections in files.items():
        (folder / f"{name}.ini").write_text("".join(
            f"[{section}]\n" + "".join(f"{key} = {value}\n" for key, value in values.items())
            for section, values in sections.items()))


class Dolphin(contextlib.ExitStack):
    def __init__(self, dol, machine):
        super().__init__()
        if not DOLPHIN or not shutil.which("Xvfb"):
            skip("needs dolphin-emu-nogui and Xvfb")
        assert dol.is_file(), f"{dol} has not been built"
        home = Path(self.enter_context(tempfile.TemporaryDirectory()))
        write_settings(home / "Config", machine)
        (home / "Pipes").mkdir()
        self.pipes = {}
        for name in CONTROLLERS:
            os.mkfifo(home / "Pipes" / name)
            self.pipes[name] = self.enter_context(open(home / "Pipes" / name, "r+b", buffering=0))
        server = self.start(["Xvfb", "-displayfd", "1", "-nolisten", "tcp",
                             "-screen", "0", "640x480x24"], stderr=subprocess.DEVNULL)
        self.callback(server.wait)
        self.callback(server.terminate)
        self.display = ":" + server.stdout.readline().strip()
        self.process = self.start(
            [DOLPHIN, "-u", home, "-p", "x11", "-v", "Software Renderer", "-e", dol],
            stderr=subprocess.STDOUT,
            env={**os.environ, "DISPLAY": self.display, "LIBGL_ALWAYS_SOFTWARE": "1"})
        self.callback(self.process.wait)
        self.callback(self.process.kill)
        self.lines = queue.Queue()
        threading.Thread(target=self.collect, daemon=True).start()

    @staticmethod
    def start(command, **options):
        return subprocess.Popen(["nice", *command], stdout=subprocess.PIPE, errors="replace",
                                **options)

    def collect(self):
        for line in self.process.stdout:
            if report := re.search(r"\[OSREPORT\]: ([^\n\x1b]*)", line):
                self.lines.put(report[1])
        self.lines.put(None)

    def line(self):
        """The next line of the program's log."""
        try:
            line = self.lines.get(timeout=PATIENCE)
        except queue.Empty:
            raise AssertionError("the program has fallen silent") from None
        assert line is not None, "Dolphin has ended"
        return line

    def wait_for(self, pattern):
        while not (match := re.fullmatch(pattern, line := self.line())):
            print(line, flush=True)
        return match

    def send(self, controller, *commands):
        self.pipes[controller].write("".join(f"{command}\n" for command in commands).encode())

    def hold(self, controller, bits):
        self.send(controller, *(f"{'PRESS' if bits >> i & 1 else 'RELEASE'} {button}"
                                for i, button in enumerate(BUTTONS)))

    def picture(self, size=(640, 480)):
        """Reads what programs/probe.c logs after its line "picture"."""
        runs = re.findall("(.{6})(...)", "".join(iter(self.line, "end")))
        return Image.frombytes("RGB", size, b"".join(
            bytes.fromhex(color) * int(length, 16) for color, length in runs))

    def wait_for_screen(self, expected):
        """Waits until Dolphin's window shows this picture, as a television would blur it."""
        deadline = time.monotonic() + PATIENCE
        while True:
            screen = ImageGrab.grab(xdisplay=self.display)
            if share_that_differs(screen.reduce(16), expected.reduce(16), 24) < 0.01:
                return screen
            if time.monotonic() > deadline:
                screen.save(name := f"screen-{os.getpid()}.png")
                raise AssertionError(f"the window shows something else: see {Path(name).resolve()}")
            time.sleep(0.2)


def share_that_differs(one, other, tolerance=0):
    red, green, blue = ImageChops.difference(one, other).split()
    counts = ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()
    return sum(counts[tolerance + 1:]) / sum(counts)


def on_television(tiles, border="black"):
    """Where the backend puts a tile picture."""
    screen = Image.new("RGB", (640, 480), border)
    screen.paste(tiles.resize((480, 432), Image.NEAREST), (80, 24))
    return screen
