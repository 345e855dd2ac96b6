"""Levels for games that draw for themselves."""
import base64
import json
import unittest

from art import MapCase, layer, properties, tile, tileset, tmx

TILES = tileset(16, tile(1, solid=True, symbol="x"), image="any art.webp")
OBJECTS = (f'<objectgroup><object id="1" type="Bat" x="1.5" visible="0">{properties(hp=3)}</object>'
           '<object id="2" name="é" gid="1" x="8" y="16"/></objectgroup>')
LEVEL = tmx(properties(gravity=0.5), TILES, layer([1, 2], 'parallaxx="2"'), OBJECTS, height=1,
            tilewidth=16, tileheight=16)


class NoPicture(MapCase):
    def archive(self, *maps):
        self.pack("map", *maps, "--no-picture", "-o", "out.arc")
        columns = "width height hidden hp tile gravity".split()
        return json.loads(self.pack("dump", "out.arc", "--encoding=utf-8",
                                    *(f"--column={name}" for name in columns)).stdout)["files"]

    def test_as_c_it_reads_no_image(self):
        out = self.map(LEVEL, "--no-picture")
        self.assertEqual(out.solid("a"), [0, 0, 1, 1] * 2)
        self.assertEqual([row["l_id"] for row in out.rows("a_objects")], [1, 2])
        self.assertEqual(out.rows("a_properties"), [{"gravity": 0.5}])
        self.assertNotIn("tileset", out.header + out.source)

    def test_a_collection_gives_its_own_sizes(self):
        tiles = ('<tileset firstgid="1" tilewidth="8" tileheight="16"><tile id="0" type="Wall">'
                 '<image source="a.svg" width="8" height="16"/></tile></tileset>')
        out = self.map(tmx(tiles, layer([0, 0, 0, 1])), "--no-picture", "--solid=wall")
        self.assertEqual(out.solid("a"), [0, 1, 0, 1])

    def test_any_grid(self):
        out = self.map(tmx(tileset(12), layer([1, 0, 1, 1], width=4), width=4, height=1,
                           tilewidth=12, tileheight=12), "--no-picture", "--solid=ground")
        self.assertEqual(out.solid("a"), [1, 0, 0, 1, 1, 1] + [0] * 6)
        self.assertIn("nearest multiple of 8", out.notes)

    def test_an_archive_has_a_folder_for_each_map(self):
        files = self.archive(self.write("a.tmx", LEVEL), "tiles.png")
        self.assertEqual(files["/a/size.bcsv"], [dict(width=4, height=2)])
        self.assertEqual(list(base64.b64decode(files["/a/walls"]["base64"])), [0, 0, 1, 1] * 2)
        self.assertEqual(files["/a/properties.bcsv"], [dict(gravity=0.5)])
        self.assertEqual(files["/a/objects.bcsv"], [
            dict(type="Bat", name="", l_id=1, pos_x=1.5, pos_y=0, width=0, height=0, hidden=1,
                 tile=-1, hp=3),
            dict(type="", name="é", l_id=2, pos_x=8, pos_y=0, width=16, height=16, hidden=0,
                 tile=0, hp=0)])
        self.assertEqual(files["/tiles/objects.bcsv"], [])

    def test_a_map_as_wide_as_the_library_takes(self):
        wall = '<objectgroup name="w"><object x="262128" width="8" height="8000"/></objectgroup>'
        self.write("a.tmx", tmx(wall, width=32767, height=100))
        walls = base64.b64decode(self.archive("a.tmx", "--solid=w")["/a/walls"]["base64"])
        self.assertTrue(walls == (bytes(32766) + b"\1") * 100)

    def test_refusals(self):
        mixed = "".join(f"<object>{properties(hp=value)}</object>" for value in (1, "x"))
        for text, options, cause in [
            (LEVEL, [], "needs --no-picture"),
            (LEVEL, ["--no-picture", "--bank=2"], "--bank"),
            (LEVEL, ["a.tmx", "--no-picture"], "the same name"),
            (tmx(width=32768), ["--no-picture"], "the most is 32767"),
            (tmx(width=32767, height=32767), ["--no-picture"], "--max-size"),
            (tmx(f"<objectgroup>{mixed}</objectgroup>"), ["--no-picture"], "hp: text in a column")
        ]:
            with self.subTest(cause):
                self.assert_refused(["map", self.write("a.tmx", text), *options, "-o", "a.arc"],
                                    cause)


if __name__ == "__main__":
    unittest.main()
