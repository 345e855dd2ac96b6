"""Compares scene-pack with Tiled's own programs, on Tiled's example maps and on ours."""
import gzip
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from art import (FLIP_DIAGONAL, GREYS, Image, MapCase, layer, noise, properties, tileset, tmx)
from support import skip_all

EXAMPLES = Path("/usr/share/doc/tiled/examples")
# With --greys --target color. The other examples convert.
REFUSED = {"island": "too many tiles", "orthogonal-outside": "too many tiles",
           "hexagonal-mini": "hexagonal", "test_hexagonal_tile_60x60x30": "hexagonal",
           "isometric_grass_and_water": "isometric",
           "isometric_staggered_grass_and_water": "staggered"}


class TiledCase(MapCase):
    def tiled(self, *command):
        home = str(self.folder)
        subprocess.run(command, cwd=home, check=True, capture_output=True, env=dict(
            PATH=os.environ["PATH"], HOME=home, XDG_RUNTIME_DIR=home, QT_QPA_PLATFORM="offscreen"))

    def rasterized(self, path, background="white"):
        """Tiled's picture of a map, without its objects."""
        text = re.sub(r"<objectgroup[^>]*(?<!/)>.*?</objectgroup>", "",
                      (self.folder / path).read_text(), flags=re.S)
        bare = self.write(Path(path).with_name("bare.tmx"), text)
        self.tiled("tmxrasterizer", "--no-smoothing", bare, "tiled.png")
        with Image.open(self.folder / "tiled.png") as image:
            return Image.alpha_composite(Image.new("RGBA", image.size, background),
                                         image.convert("RGBA")).convert("RGB")


class Examples(TiledCase):
    def test_each_converts_to_tileds_picture_or_is_refused(self):
        for path in EXAMPLES.rglob("*.*"):  # Debian compresses the larger ones
            data = path.read_bytes()
            self.write(str(path.relative_to(EXAMPLES)).removesuffix(".gz"),
                       gzip.decompress(data) if path.suffix == ".gz" else data)
        paths = sorted(self.folder.rglob("*.tmx"))
        self.assertLessEqual({"desert", "sewers", *REFUSED}, {path.stem for path in paths})
        for path in paths:
            with self.subTest(path.relative_to(self.folder)):
                command = ["map", path, "--greys", "--target=color"]
                if path.stem in REFUSED:
                    self.assert_refused([*command, "-o", "out.c"], path.name, REFUSED[path.stem])
                    continue
                picture = self.convert(*command).picture(path.stem)
                background = re.search('backgroundcolor="(.*?)"', path.read_text())
                expected = self.rasterized(path, background[1] if background else "white")
                self.assert_greys_of(picture, expected)

    def assert_greys_of(self, picture, expected):
        """Each pixel has the grey of its quarter of the scale, but for the rounding to 5 bits."""
        self.assertEqual(picture.size, expected.size)
        pairs = Image.merge("LA", [picture.convert("L"), expected.convert("L")])
        for _, (grey, level) in pairs.getcolors(1 << 16):
            middle = 224 - 64 * GREYS.index((grey,) * 3)
            self.assertLessEqual(abs(level - middle), 32 + 6)


class Features(TiledCase):
    def check(self, text):
        """Also converts the JSON that Tiled exports, which must give the same source."""
        out = self.map(text, "--target=color")
        self.assert_same(out.picture("a"), self.rasterized("a.tmx", GREYS[0]))
        self.tiled("tiled", "--export-map", "json", "a.tmx", "a.json")
        exported = self.convert("map", "a.json", "--target=color")
        self.assertEqual(exported.source.replace("a.json", "a.tmx"), out.source)

    def test_all_eight_turns_of_a_large_tile(self):
        self.check(tmx(tileset(16), layer([2 + turn * FLIP_DIAGONAL for turn in range(8)], width=4),
                       width=4, tilewidth=16, tileheight=16))

    def test_a_grid_that_is_no_multiple_of_8(self):
        tiles = tileset(12).replace('tileheight="12"', 'tileheight="6"')
        self.check(tmx(tiles, layer([1, 2, 0, 4, 2 + 4 * FLIP_DIAGONAL, 1, 1, 3]), height=4,
                       tilewidth=12, tileheight=6))

    def test_a_widened_image_whose_tiles_have_not_moved(self):
        for saved, gids in [('columns="2" tilecount="2"', [1, 2, 3, 6]),
                            ('columns="2" tilecount="8"', [1, 2, 2, 1])]:
            self.assert_same(self.map(tmx(tileset(attributes=saved), layer(gids))).picture("a"),
                             self.rasterized("a.tmx"))

    def test_margin_spacing_and_a_transparent_colour(self):
        self.save(noise(21, 21, [*GREYS, (255, 0, 255)]))
        tiles = tileset(attributes='margin="2" spacing="1"')
        tiles = tiles.replace("<image", '<image trans="ff00ff"')
        self.check(tmx(tiles, layer([1, 2, 3, 4]), layer([4, 0, 2, 1])))

    def test_tiles_larger_than_the_grid_in_each_render_order(self):
        for order in "right-down", "right-up", "left-down", "left-up":
            with self.subTest(order):
                self.check(tmx(tileset(16, '<tileoffset x="-3" y="2"/>'), layer([1, 2, 3, 4]),
                               renderorder=order))

    def test_a_collection_of_images_with_an_animation(self):
        self.save(noise(8, 16, seed=2), "tall.png")
        self.save(noise(8, 8, seed=3), "small.png")
        self.save(noise(8, 8, seed=4), "other.png")
        tiles = ('<tileset firstgid="1" name="c" tilewidth="8" tileheight="16" columns="0">'
                 '<tile id="0"><image source="tall.png"/></tile>'
                 '<tile id="5"><image source="small.png"/></tile>'
                 '<tile id="6"><image source="other.png"/><animation>'
                 '<frame tileid="5" duration="99"/></animation></tile></tileset>')
        self.check(tmx(tiles, layer([0, 6, 1 | FLIP_DIAGONAL, 0, 1, 7]), height=3))
        self.write("a.tmx", tmx(tiles.replace("other", "tall"), layer([7] * 4)))
        self.assert_refused(["map", "a.tmx", "-o", "out.c"], "tile 6 scales the first frame")

    def test_the_places_of_image_layers(self):
        self.save(noise(5, 3, seed=2), "back.png")
        for attributes in ('x="8" y="3"', 'x="8" y="3" offsetx="1" offsety="2"',
                           'offsetx="7" offsety="11" repeatx="1" repeaty="1"',
                           'offsetx="2" offsety="1" repeaty="1"'):
            with self.subTest(attributes):
                out = self.map(tmx(f'<imagelayer {attributes}><image source="back.png"/>'
                                   "</imagelayer>"))
                self.assert_same(out.picture("a"),  # Tiled's picture grows by the offset
                                 self.rasterized("a.tmx", GREYS[0]).crop((0, 0, 16, 16)))

    def test_an_image_layer_under_tiles_and_objects(self):
        self.save(noise(8, 8, seed=2), "back.png")
        self.write("t.tx", f'<template><object type="Bat">{properties(a=1)}</object></template>')
        self.check(tmx(
            tileset(), '<imagelayer repeatx="1"><image source="back.png"/></imagelayer>',
            f"<group>{layer([0, 2, 3, 0])}</group>",
            f'<objectgroup><object id="1" template="t.tx" x="1.5" y="2">{properties(b=0.25)}'
            '</object><object id="2" name="n" gid="3" x="0" y="9" width="8" height="8"/>'
            '<object id="3" name="p" x="1" y="1"><polygon points="0,0 4,4 0,4"/></object>'
            "</objectgroup>"))


if __name__ == "__main__":
    if not (shutil.which("tmxrasterizer") and shutil.which("tiled") and EXAMPLES.is_dir()):
        skip_all("needs Debian's package tiled, with its examples")
    unittest.main()
