"""Prints the figures of hop's build, and fails if one is 2% worse than the docs say.

usage: measure_hop.py BUILD, a Meson build folder with the options of examples/hop/game-boy.ini.
"""
import re
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).resolve().parents[3] / "docs/performance-game-boy.md"
TARGETS = {"gb-idle": 2500, "gb-letter": 500, "gb-tile-anim": 600, "gb-hop-ram": 4096}


def library_ram(rom):
    """All of the ROM's work RAM but the game's own. That counts GBDK's few variables too."""
    total = re.findall(r"DEF l__(?:DATA|INITIALIZED) (\w+)", rom.with_suffix(".noi").read_text())
    own = [size for path in rom.with_suffix(".gb.p").glob("*.o")
           for size in re.findall(r"^A _(?:DATA|INITIALIZED) size (\w+)", path.read_text(), re.M)]
    return sum(int(size, 16) for size in total) - sum(int(size, 16) for size in own)


def main(build):
    whole_game = build / "examples/hop/hop.gb"
    with_gbdk = whole_game.exists()
    words = subprocess.check_output(
        [build / "tests/gb/harness/gb-run", build / "tests/bench/gb/decor.gb"], text=True).split()
    seen = dict(zip(words[::2], map(int, words[1::2])))
    seen["gb-hop-ram"] = library_ram(whole_game if with_gbdk else build / "tests/hop/logic.gb")
    worse = []
    for name in (name for name in seen if "+" not in name):
        details = ["in hop's build" if with_gbdk else "without the backend, which needs GBDK_HOME"]
        if with_gbdk and name + "+interrupts" in seen:
            details.append(f"{seen[name + '+interrupts']} with interrupts")
        if name in TARGETS:
            details.append(f"target {TARGETS[name]}" + ", MISSED" * (seen[name] > TARGETS[name]))
        print(f"{name:26} {seen[name]:6}  {'; '.join(details)}")
        documented = re.search(rf"^\| {name} \|[^|]*\| ([\d,]+) \|", DOCS.read_text(), re.M)
        if seen[name] > int(documented[1].replace(",", "")) * 1.02:
            worse.append(name)
    if worse:
        sys.exit(f"Over 2% worse than docs/{DOCS.name} says: {', '.join(worse)}")


main(Path(sys.argv[1]))
