"""Tiled's animated tiles."""
import re
import unittest

from art import FLIP_X, GREYS, Image, MapCase, layer, noise, properties, tileset, tmx

RUN = "out_tileset_animation"


def animated(number, *frames, inner=""):
    return (f'<tile id="{number}">{inner}<animation>' + "".join(
        f'<frame tileid="{tile}" duration="{time}"/>' for tile, time in frames)
        + "</animation></tile>")


def played(out, step):
    """The map's picture, with each animation at that step."""
    picture, cells = out.picture("a"), out.array("a_map_cells")
    attributes = out.array("a_map_attributes") or [0] * len(cells)
    runs = re.findall(r"{(\w+), (\w+), (\d+), (\d+)}", out.body(RUN + "s"))
    for steps, tiles, first, count in runs:
        for cell, number in enumerate(cells):
            if 0 <= number - int(first) < int(count):
                index = out.steps(steps)[step][0] * int(count) + number - int(first)
                row, column = divmod(cell, picture.width // 8)
                picture.paste(out.tile(index, attributes[cell], tiles=tiles), (8 * column, 8 * row))
    return picture


class Animations(MapCase):
    def test_each_step_is_the_map_with_that_tile(self):
        sheet = noise(32, 32, [*GREYS, (0, 0, 0, 0)])
        self.save(sheet)
        tiles = tileset(16, animated(0, (1, 100), (2, 250), (1, 5000)))
        for offset in "", 'offsetx="3" offsety="5"':
            def text(gid):
                return tmx(tiles, layer([4, 0, 0, 4]), layer([gid, gid | FLIP_X, 2, 0], offset),
                           tilewidth=16, tileheight=16)
            for target in "--target=any", "--target=color":
                out = self.map(text(1), target)
                self.assertEqual(out.steps(RUN + "0"), [(0, 6), (1, 15), (0, 255), (0, 45), "LOOP"])
                self.assertEqual(out.macro("OUT_TILESET_ANIMATION_COUNT"), 1)
                self.assert_same(out.picture("a"), played(out, 0))
                for step, gid in (1, 3), (2, 2):
                    self.assert_same(played(out, step), self.map(text(gid)).picture("a"))

    def test_a_tile_with_a_symbol_moves_and_keeps_its_number(self):
        tiles = tileset(inner=animated(0, (0, 100), (1, 0), (2, 100), inner=properties(symbol="x")))
        out = self.map(tmx(tiles, layer([2, 1, 1, 2])))
        self.assertEqual(out.array("a_map_cells"), [2, 1, 1, 2])
        self.assertEqual(out.array(RUN + "s"), [out.macro("OUT_TILE_X"), 1])
        self.assertEqual(out.steps(RUN + "0"), [(0, 6), (1, 1), "ONCE"])  # Tiled stops at 0 ms

    def test_a_run_stays_within_128_tiles(self):
        out = self.map(tmx(tileset(16, animated(0, (0, 100), (1, 100))), layer([1] * 4),
                           tilewidth=16, tileheight=16), "--first-tile=127")
        self.assertEqual(out.array(RUN + "s"), [127, 1, 128, 3])

    def test_a_map_that_fits_only_when_still_stays_still(self):
        sheet = Image.new("RGBA", (32, 8), (248, 0, 0))
        sheet.paste(noise(8, 8))
        sheet.paste(GREYS[3], (8, 0, 16, 8))
        self.save(sheet)
        for first, option, note in [(0, "--target=any", "more than 4 colours together"),
                                    (1, "--target=dmg", "since otherwise: a.tmx"),
                                    (1, "--no-animations", "")]:
            tiles = tileset(inner=animated(3, (first, 100), (2, 100)))
            out = self.map(tmx(tiles, layer([1, 4, 1, 1])), option)
            self.assertIn(note, out.notes)
            self.assertNotIn(RUN, out.header)
            self.assert_same(out.picture("a"),
                             self.map(tmx(tileset(), layer([1, first + 1, 1, 1]))).picture("a"))

    def test_of_two_in_a_cell_the_upper_moves(self):
        self.save(noise(32, 32, [*GREYS, (0, 0, 0, 0)]))
        tiles = tileset(inner=animated(0, (0, 100), (1, 100)) + animated(2, (2, 50), (3, 50)))
        out = self.map(tmx(tiles, layer([1] * 4), layer([3] * 4)))
        self.assertIn("only the upper one moves", out.notes)
        still = self.map(tmx(tileset(), layer([1] * 4), layer([4] * 4)))
        self.assert_same(played(out, 1), still.picture("a"))


if __name__ == "__main__":
    unittest.main()
