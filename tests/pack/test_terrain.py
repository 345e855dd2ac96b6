"""Terrain bits, and the ways in which Tiled maps mark them."""
import unittest

from art import FLIP_DIAGONAL, FLIP_X, Image, MapCase, layer, noise, properties, tile, tileset, tmx

PLATFORM = 1


class Terrain(MapCase):
    def bits(self, out, name="a"):
        table = out.array(name + "_map_terrain") + [0] * 256
        self.assertEqual(len(table) - 256, len(out.array(name + "_map_solid")))
        return [table[number] for number in out.array(name + "_map_cells")]

    def test_a_tile_keeps_its_kinds_when_turned_or_over_a_backdrop(self):
        sheet = noise(32, 8)
        sheet.paste(Image.new("RGBA", (4, 8)), (0, 0))
        self.save(sheet)
        tiles = tile(0, Terrain="ladder, platform") + tile(1, terrain="sharp-spikes", solid=True)
        for target in "dmg", "color":
            out = self.map(tmx(tileset(inner=tiles), layer([3, 4, 3, 3, 3, 3], width=3),
                               layer([1, 1, 1 | FLIP_X, 1 | FLIP_DIAGONAL, 2, 0], width=3),
                               width=3), "--target", target)
            ladder, spikes = (int(out.header.split(f"OUT_TERRAIN_{name} ")[1][:4], 16)
                              for name in ("LADDER", "SHARP_SPIKES"))
            self.assertEqual((ladder, spikes), (2, 4))
            self.assertEqual(self.bits(out), [ladder | PLATFORM] * 4 + [spikes, 0])
            self.assertEqual(out.solid("a"), [0, 0, 0, 0, 1, 0])

    def test_each_way_to_mark_it(self):
        art, box = layer([2] * 4), 'x="8" y="0" width="8" height="16"'
        marks = [0, 1, 0, 1]
        for tiles, part, flags in [
            ("", layer(marks, 'visible="0"', properties(terrain="water")), []),
            ("", f'<group>{properties(terrain="water")}{layer(marks)}</group>', []),
            (tile(0, terrain="water"), layer(marks, 'visible="0"'), []),
            ("", layer(marks, name="Water"), ["--terrain", "water"]),
            ("", layer(marks, name="Pools"), ["--terrain", "water=pools", "--hide", "pools"]),
            ('<tile id="0" class="Wet"/>', layer(marks), ["--terrain", "water=wet"]),
            (tile(0, water=True), layer(marks), ["--terrain", "water"]),
            ("", f'<objectgroup><object class="water" {box}/></objectgroup>', ["--terrain=water"]),
            ("", f'<objectgroup>{properties(terrain="water")}<object {box}/></objectgroup>', []),
        ]:
            for picture in [], ["--no-picture"]:
                with self.subTest(part=part, flags=flags + picture):
                    out = self.map(tmx(tileset(inner=tiles), art, part), *flags, *picture)
                    self.assertIn("#define OUT_TERRAIN_WATER 0x02", out.header)
                    self.assertEqual((self.bits(out), out.solid("a")), ([0, 2, 0, 2], [0] * 4))
                    self.assertEqual(out.rows("a_objects"), [])
                    self.assertNotIn("terrain", out.notes)

    def test_hidden_art_has_no_terrain(self):
        out = self.map(tmx(tileset(inner=tile(0, terrain="water")),
                           layer([1, 2, 0, 0], 'visible="0"')))
        self.assertNotIn(".terrain", out.source)
        self.assertIn("OUT_TERRAIN_WATER", out.header)

    def test_only_the_top_of_a_platform_is_one(self):
        tiles = tile(0, terrain="platform ladder", symbol="rung")
        out = self.map(tmx(tileset(16, tiles), layer([1], width=1), width=1, height=1, tilewidth=16,
                           tileheight=16))
        self.assertEqual(self.bits(out), [3, 3, 2, 2])
        first = out.macro("OUT_TILE_RUNG")
        self.assertEqual(out.array("a_map_cells"), list(range(first, first + 4)))
        out = self.map(tmx(tileset(), '<objectgroup name="OneWay"><object width="16" height="16"/>'
                                      "</objectgroup>"), "--terrain", "platform=oneway")
        self.assertEqual(self.bits(out), [1, 1, 0, 0])

    def test_too_many_kinds(self):
        tiles = "".join(tile(n, terrain=f"t{n}") for n in range(8))
        out = self.map(tmx(tileset(inner=tiles), layer([1] * 4)))
        self.assertIn("the property terrain is ignored", out.notes)
        self.assertNotIn("TERRAIN", out.header + out.source.upper())
        flags = [word for n in range(8) for word in ("--terrain", f"k{n}")]
        self.assert_refused(["map", "a.tmx", "-o", "b.c", *flags], "too many kinds of terrain: k7")

    def test_a_flag_that_cannot_work_is_reported(self):
        out = self.map(tmx(tileset(), layer([1] * 4)), "--terrain", "lava=hot")
        self.assertIn("--terrain hot matches nothing", out.notes)
        self.assert_refused(["map", "a.tmx", "--no-picture", "--terrain=x", "-o", "a.arc"], "as C")


if __name__ == "__main__":
    unittest.main()
