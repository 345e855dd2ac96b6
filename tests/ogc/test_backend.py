"""test_backend.py MACHINE: checks what programs/backend.c logs."""
import sys

from dolphin import BUTTONS, PATIENCE, Dolphin, build_folder, on_television, share_that_differs

FULL = 32767
RIGHT, LEFT, UP, DOWN, A, B, START, X, Y = 1, 2, 4, 8, 0x10, 0x20, 0x80, 0x100, 0x200
HOME = 0x400
BAD_CONFIG = "scn_ogc_create: the config has a wrong struct_size, or a file with no path or bytes"


def check_configs_files_and_log(dolphin):
    dolphin.wait_for(BAD_CONFIG)
    expected = [
        "no size refused", BAD_CONFIG, "short refused", BAD_CONFIG, "no files refused", BAD_CONFIG,
        "unknown field refused", "default accepted", "later release accepted",
        "scn_ogc_create: there is a backend already", "second refused",
        "a/digits 0 of 10 []", "a/digits 3 of 10 [234]", "a/digits 2 of 10 [89]",
        "a/digits 0 of 10 []", "a/empty 0 of 0 []", "a/other not found",
        "A/DIGITS 1 of 10 [0]", "A/EMPTY: several files have this name in another case",
        "A/EMPTY unreadable", "100%s text",
    ]
    logged = [dolphin.line() for _ in expected]
    assert logged == expected, logged


def check_speed(dolphin, rate):
    """60 updates take a second, give or take one picture."""
    run = dolphin.wait_for(r"run 0 (\d+) (\d+) (\d+) \d+")
    microseconds, pictures, unplugged = map(int, run.groups())
    print(f"60 updates: {microseconds} microseconds, {pictures} pictures")
    assert abs(microseconds - 1_000_000) <= 21_000 and abs(pictures - 1 - rate) <= 1
    assert unplugged == 0


def check_ntsc_one_update_a_picture(dolphin, rate):
    uneven = int(dolphin.wait_for(r"run 0 \d+ \d+ 0 (\d+)")[1])
    assert uneven == (0 if rate == 60 else 200), f"{uneven} pictures had no update, or several"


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


def changes_after_stall(dolphin, controller, port, moves):
    """Makes the moves during one update, and gives what the port's buttons then go through."""
    dolphin.hold("GCPad4", B)
    dolphin.wait_for("stalled")
    for count, move in enumerate(moves):
        dolphin.send(controller, move)
        dolphin.hold("GCPad4", 0 if count % 2 else A)
        dolphin.wait_for("stalled")
    dolphin.hold("GCPad4", START)
    dolphin.wait_for("stalled")
    # These take more updates than all the presses that can be waiting.
    changes = []
    for bits in [UP, 0] * len(moves):
        dolphin.hold("GCPad4", bits)
        while not (line := dolphin.line()).startswith(f"port 3: 1 {bits:03x}"):
            if line.startswith(f"port {port}: 1"):
                changes.append(int(line.split()[3], 16))
    return changes


def check_no_press_is_lost(dolphin, wii):
    taps, flick = ["PRESS A", "RELEASE A"], ["SET MAIN 1 0.5", "SET MAIN 0.5 0.5"]
    cases = [("GCPad1", 0, taps * 2, [A, 0] * 2), ("GCPad1", 0, flick, [RIGHT, 0])]
    if wii:
        cases += [("Wiimote1", 0, taps * 2, [A, 0] * 2), ("Wiimote2", 1, flick, [RIGHT, 0]),
                  ("Wiimote3", 2, taps * 2, [A, 0] * 2)]
    for controller, port, moves, expected in cases:
        changes = changes_after_stall(dolphin, controller, port, moves)
        assert changes == expected, f"{controller}: {changes}"


def check_wii_home_quits_once(dolphin):
    for _ in range(2):
        dolphin.hold("Wiimote1", HOME)
        dolphin.wait_for("run ended")
        for bits, result in (HOME | A, A), (0, 0):
            dolphin.hold("Wiimote1", bits)
            assert (line := dolphin.line()).startswith(f"port 0: 1 {result:03x}"), line


def check_quitting(dolphin, wii):
    dolphin.hold("GCPad4", X | Y)
    dolphin.wait_for("quit")
    if wii:
        dolphin.process.wait(PATIENCE)  # The console has switched itself off.


def main(machine):
    with Dolphin(build_folder(machine) / "tests/ogc/programs/backend.dol", machine) as dolphin:
        check_configs_files_and_log(dolphin)
        rate = 50 if machine.endswith("pal") else 60
        check_speed(dolphin, rate)
        check_ntsc_one_update_a_picture(dolphin, rate)
        check_pictures(dolphin)
        check_controllers(dolphin, machine == "wii")
        check_no_press_is_lost(dolphin, machine == "wii")
        if machine == "wii":
            check_wii_home_quits_once(dolphin)
        check_quitting(dolphin, machine == "wii")


main(*sys.argv[1:])
