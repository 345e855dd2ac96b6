"""test_backend.py MACHINE: checks what programs/backend.c logs."""
import sys

from dolphin import BUTTONS, PATIENCE, Dolphin, build_folder, on_television, share_that_differs

FULL = 32767
RIGHT, LEFT, UP, DOWN, A, B, X, Y = 1, 2, 4, 8, 0x10, 0x20, 0x100, 0x200
BAD_CONFIG = "scn_ogc_create: the config has a wrong struct_size, or a file with no path or bytes"


def check_configs_files_and_log(dolphin):
    dolphin.wait_for(BAD_CONFIG)
    expected = [
        "no size refused", BAD_CONFIG, "short refused", BAD_CONFIG, "no files refused", BAD_CONFIG,
        "unknown field refused", "default accepted", "later release accepted",
        "scn_ogc_create: there is a backend already", "second refused",
        "a/digits 0 of 10 []", "a/digits 3 of 10 [234]", "a/digits 2 of 10 [89]",
        "a/digits 0 of 10 []", "a/empty 0 of 0 []", "a/other not found", "100%s text",
    ]
    logged = [dolphin.line() for _ in expected]
    assert logged == expected, logged


def check_speed(dolphin, rate):
    """60 updates take a second, give or take one picture."""
    run = dolphin.wait_for(r"run 0 (\d+) (\d+) (\d+)")
    microseconds, pictures, unplugged = map(int, run.groups())
    print(f"60 updates: {microseconds} microseconds, {pictures} pictures")
    assert abs(microseconds - 1_000_000) <= 21_000 and abs(pictures - 1 - rate) <= 1
    assert unplugged == 0


def check_pictures(dolphin):
    dolphin.wait_for("picture")
    assert dolphin.picture().getbbox() is None, "a game with no tileset gets no tile picture"
    for tolerance in 0, 0, 1:  # The last is faded, and GX rounds where the desktop cuts off.
        dolphin.wait_for("picture")
        drawn = dolphin.picture()
        dolphin.wait_for("picture")
        expected = on_television(dolphin.picture((160, 144)))
        wrong = share_that_differs(drawn, expected, tolerance)
        assert wrong == 0, f"{wrong:.2%} of the pixels differ"
    dolphin.wait_for_screen(expected)


def expect_pad(dolphin, port, bits=0, axes=()):
    axes = " ".join(map(str, [*axes, *[0] * 6][:6]))
    dolphin.wait_for(f"port {port}: 1 {bits:03x} {axes}")


def check_buttons(dolphin, controller, port, results):
    for i, result in enumerate(results):
        dolphin.hold(controller, 1 << i)
        expect_pad(dolphin, port, *result)
        dolphin.hold(controller, 0)
        expect_pad(dolphin, port)


def check_axes(dolphin, controller, port, count):
    moves = [("MAIN 1 0.5", RIGHT, [FULL]), ("MAIN 0.5 0", UP, [0, -FULL]),
             ("C 0 0.5", 0, [0, 0, -FULL]), ("C 0.5 1", 0, [0, 0, 0, FULL]),
             ("L 0.95", 0, [0, 0, 0, 0, FULL]), ("R 0.95", 0, [0, 0, 0, 0, 0, FULL])]
    for move, bits, axes in moves[:count]:
        dolphin.send(controller, f"SET {move}")
        expect_pad(dolphin, port, bits, axes)
        dolphin.send(controller, "SET MAIN 0.5 0.5", "SET C 0.5 0.5", "SET L 0", "SET R 0")
        expect_pad(dolphin, port)


def check_controllers(dolphin, wii):
    plain = [(1 << i,) for i in range(len(BUTTONS))]
    clicked = [(0x400, [0, 0, 0, 0, FULL]), (0x800, [0, 0, 0, 0, 0, FULL])]
    check_buttons(dolphin, "GCPad1", 0, plain[:10] + clicked)
    check_axes(dolphin, "GCPad4", 3, 6)
    if not wii:
        return
    directions = [(RIGHT, [FULL]), (LEFT, [-FULL]), (UP, [0, -FULL]), (DOWN, [0, FULL])]
    check_buttons(dolphin, "Wiimote1", 0, directions + plain[4:8] + [(A,), (B,)])
    check_axes(dolphin, "Wiimote2", 1, 2)
    check_buttons(dolphin, "Wiimote2", 1, plain)
    check_axes(dolphin, "Wiimote3", 2, 6)
    check_buttons(dolphin, "Wiimote3", 2, plain)


def check_quitting(dolphin, wii):
    dolphin.hold("GCPad4", X | Y)
    dolphin.wait_for("quit")
    if wii:
        dolphin.process.wait(PATIENCE)  # The console has switched itself off.


def main(machine):
    with Dolphin(build_folder(machine) / "tests/ogc/programs/backend.dol", machine) as dolphin:
        check_configs_files_and_log(dolphin)
        check_speed(dolphin, 50 if machine.endswith("pal") else 60)
        check_pictures(dolphin)
        check_controllers(dolphin, machine == "wii")
        check_quitting(dolphin, machine == "wii")


main(*sys.argv[1:])
