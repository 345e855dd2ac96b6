"""Runs scene-pack in a scratch folder, and reads back the C that it writes."""
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOL = Path(__file__).resolve().parents[2] / "tools" / "scene-pack"
COMMAND = [sys.executable, "-B", TOOL]
WHITE, LIGHT, DARK, BLACK = [(level,) * 3 for level in (248, 168, 80, 0)]


def skip_all(reason):
    print("skipped:", reason)
    sys.exit(77)


def pillow():
    try:
        from PIL import Image
    except ImportError:
        skip_all(f"{sys.executable} has no Pillow (Debian: python3-pil)")
    return Image


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, data):
        if isinstance(data, dict):
            data = json.dumps(data)
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return name

    def run_tool(self, *args, **options):
        return subprocess.run([*COMMAND, *args], cwd=self.folder, capture_output=True,
                              encoding="utf-8", **options)

    def pack(self, *args):
        result = self.run_tool(*args)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result

    def assert_refused(self, args, *causes):
        before = set(os.listdir(self.folder))
        result = self.run_tool(*args)
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertRegex(result.stderr, r"\Ascene-pack: .*\n\Z")
        for cause in causes:
            self.assertIn(cause, result.stderr)
        self.assertEqual(set(os.listdir(self.folder)), before)

    def convert(self, command, *args):
        notes = self.pack(command, *args, "-o", "out.c").stderr
        return Output(self.folder, notes)


class Output:
    def __init__(self, folder, notes):
        self.notes = notes
        self.source = (folder / "out.c").read_text()
        self.header = (folder / "out.h").read_text()

    def macro(self, name):
        return int(re.search(rf"#define {name} (\d+)", self.header)[1])

    def body(self, name):
        found = re.search(rf" {name}\[\] = {{(.*?)\n}};", self.source, re.S)
        return found[1] if found else ""

    def array(self, name):
        return [int(word, 0) for word in re.findall(r"-?\b(?:0x\w+|\d+)", self.body(name))]

    def rows(self, table):
        texts = {name: text.encode().decode("unicode_escape").encode("latin-1").decode()
                 for name, text in re.findall(r'(text\d+)\[\] = "(.*)";', self.source)}
        rows = []
        for cells in self.body(table + "_cells").split("SCN_CELL_END")[:-1]:
            cells = [cell.split(", ") for cell in re.findall(r"\((.*?)\)", cells)]
            rows.append({texts[cell[0]]: texts[cell[-1]] if cell[-1] in texts else float(cell[-1])
                         for cell in cells})
        return rows

    def tile(self, number, attributes, height=8, tiles="out_tileset_tiles"):
        """The RGBA picture of a tile. Its shade 0 has an alpha of 0, as in a sprite."""
        image = pillow().new("RGBA", (8, height))
        data = self.array(tiles)[16 * (number + 32 * (attributes & 8)):]
        palette = self.array("out_tileset_palettes")[4 * (attributes & 7):]
        for y in range(height):
            for x in range(8):
                shade = (data[2 * y] >> 7 - x & 1) | (data[2 * y + 1] >> 7 - x & 1) << 1
                color = tuple((palette[shade] >> shift & 31) << 3 for shift in (0, 5, 10))
                column = 7 - x if attributes & 0x20 else x
                row = height - 1 - y if attributes & 0x40 else y
                image.putpixel((column, row), color + (255 if shade else 0,))
        return image

    def picture(self, name):
        width, height = (self.macro(f"{name.upper()}_MAP_{side}") for side in ("WIDTH", "HEIGHT"))
        cells = self.array(name + "_map_cells")
        cells = list(zip(cells, self.array(name + "_map_attributes") or [0] * len(cells)))
        tiles = {cell: self.tile(*cell) for cell in set(cells)}
        image = pillow().new("RGB", (8 * width, 8 * height))
        for index, cell in enumerate(cells):
            image.paste(tiles[cell], (index % width * 8, index // width * 8))
        return image

    def frame(self, number, origin=(8, 8), height=8):
        """The RGBA picture of a sprite's frame of 16x16."""
        image, (x, y) = pillow().new("RGBA", (16, 16)), origin
        numbers = self.array(f"out_frame{number}")[:-3]
        for at in range(0, len(numbers), 4):
            dy, dx, tile, attributes = numbers[at:at + 4]
            x, y, part = x + dx, y + dy, self.tile(tile, attributes, height)
            image.paste(part, (x, y), part)
        return image

    def steps(self, name):
        """An animation's frames with their updates, and then how it ends."""
        *steps, (end, _) = re.findall(r"{(\w+), (\d+)}", self.body(name))
        return [*((int(frame), int(updates)) for frame, updates in steps), end.split("_")[-1]]

    def solid(self, name):
        flags = self.array(name + "_map_solid") + [0] * 256
        return [flags[tile] for tile in self.array(name + "_map_cells")]
