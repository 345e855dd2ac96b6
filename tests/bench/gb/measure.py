"""Prints the Game Boy's figures, and fails if one is 2% worse than docs/performance-game-boy.md.

usage: measure.py LEAN DEFAULT LEAN_64 DEFAULT_64, which are Meson build folders: with the optional
features off and on, and the same with twice the objects.
"""
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
TARGETS = {"gb-dispatch": 80, "gb-frame32": 6500, "gb-spawn": 1000, "gb-remove": 800,
           "gb-tags": 2000, "gb-ram": 30, "gb-rom": 6144}
DEFAULT_BUILD_TARGETS = {"gb-walker": 850, "gb-map-tile": 250, "gb-stream-spawn": 3500}
MODULES = ["stack", "object", "list", "nerve", "message", "group", "subsystem", "stop",
           "manager", "input backend", "play body map tileset camera sprite fade", "row table"]
LATER_MODULES = ["parent", "packed", "walk", "stream", "text"]
BODY = ["scn_body_set", "scn_body_place", "scn_body_move", "scn_body_x", "scn_body_y"]
RENAMED = {"scn_manager_create": "scn_manager_create_small",
           "scn_backend_set": "scn_backend_set_1_1"}
OBJECTS = 32
OBJECT_DATA = 16


def tool(*arguments):
    subprocess.run([ROOT / "tools/gb/build.py", *arguments], check=True)


def printed(build, rom):
    command = [build / "tests/gb/harness/gb-run", build / "tests/bench/gb" / rom]
    words = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()
    return dict(zip(words[::2], map(int, words[1::2])))


def cycles(build):
    seen = printed(build, "cycles.gb")
    return {
        "gb-dispatch": (seen["frame32"] - seen["frame16"]) / 32,
        "gb-frame32": seen["frame32"],
        "gb-spawn": seen["spawn16"] / 16,
        "gb-spawn-next-frame": (seen["first_frame16"] - seen["frame16"]) / 16,
        "gb-remove": (seen["remove16_and_frame16"] - seen["frame16"]) / 16,
        "gb-tags": seen["tags"],
        **printed(build, "platformer.gb"),
    }


def calls_in(headers, top=ROOT):
    text = "".join((top / f"include/scene/{name}.h").read_text() for name in headers.split())
    text = re.sub(r"^#if !SCN_SMALL$.*?^#endif", "", text, flags=re.M | re.S)
    return re.findall(r"^SCN_API [^(]*?(scn_\w+)\(", text, re.M)


def library_bytes(build, calls=()):
    """ROM, bank 0 and RAM that the library adds to the least game, if it also makes these calls."""
    folder = build / "tests/bench/gb"
    archive = build / "src/libscene.lib"
    calls = [RENAMED.get(name, name) for name in calls]
    (folder / "uses.s").write_text("".join(f"\t.globl _{name}\n" for name in calls))
    tool("compile", folder / "uses.o", folder / "uses.s")
    own = [build / "tools/gb/start.o", folder / "game.o", folder / "types.o", folder / "uses.o"]
    tool("link", folder / "game.gb", *own, archive)

    sizes = {area: int(size, 16) for area, size in
             re.findall(r"DEF l__(\w+) (0x\w+)", (folder / "game.noi").read_text())}
    for path in own:
        for area, size in re.findall(r"^A _(\w+) size (\w+)", path.read_text(), re.M):
            sizes[area] = sizes.get(area, 0) - int(size, 16)
    bank0 = sum(sizes.get(area, 0) for area in ("CODE", "HOME", "INITIALIZER"))
    banked = sum(size for area, size in sizes.items() if area.startswith("CODE_"))
    return bank0 + banked, bank0, sizes["DATA"] + sizes.get("INITIALIZED", 0)


def figures(build, doubled):
    def ram_per_object(calls):
        more = library_bytes(doubled, calls)[2] - library_bytes(build, calls)[2]
        return more / OBJECTS - OBJECT_DATA

    return {**cycles(build), "gb-ram": ram_per_object(BODY),
            "gb-ram-moving": ram_per_object([*BODY, "scn_body_set_velocity", "scn_sprite_set"]),
            "gb-rom": library_bytes(build)[0]}


def documented(name):
    row = re.search(rf"^\| {name} \|[^|]*\| ([\d,.]+) \| ([\d,.]+) \|",
                    (ROOT / "docs/performance-game-boy.md").read_text(), re.M)
    return [float(cell.replace(",", "")) for cell in row.groups()]


def main():
    lean, default, lean_doubled, default_doubled = map(Path, sys.argv[1:])
    measured = figures(lean, lean_doubled), figures(default, default_doubled)
    worse = []
    for name in measured[0]:
        now = [build[name] for build in measured]
        limit = {**TARGETS, **DEFAULT_BUILD_TARGETS}.get(name)
        target = f"; target {limit}" if limit else ""
        missed = ", MISSED" if limit and now[name in DEFAULT_BUILD_TARGETS] > limit else ""
        print(f"{name:26} {now[0]:6.0f}  default build {now[1]:.0f}{target}{missed}")
        if any(figure > before * 1.02 for figure, before in zip(now, documented(name))):
            worse.append(name)

    base = library_bytes(default)
    rows = {headers.split()[0]: calls_in(headers) for headers in MODULES + LATER_MODULES}
    # All of today's calls would not fit in bank 0, but those of 1.0 must.
    rows["all-of-1.0"] = calls_in(" ".join(MODULES), ROOT / "tests/compat/1.0")
    for name, calls in rows.items():
        whole = library_bytes(default, calls)
        rom, bank0, ram = (more - least for more, least in zip(whole, base))
        print(f"{'gb-rom-' + name:26} {rom:6}  more in the default build: "
              f"{bank0} in bank 0, and {ram} of RAM")
    if worse:
        sys.exit(f"Over 2% worse than docs/performance-game-boy.md says: {', '.join(worse)}")


main()
