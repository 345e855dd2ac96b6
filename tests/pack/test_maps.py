"""Tiled's files in each form that it saves, and what is refused."""
import base64
import gzip
import struct
import unittest
import zlib

from art import (FLIP_DIAGONAL, FLIP_X, FLIP_Y, Image, MapCase, layer, noise, properties, tile,
                 tileset, tmx)
from support import BLACK, WHITE

GIDS = [1, 2, 5, 6]  # the sheet's top left corner
RAW = struct.pack("<4I", *GIDS)
PLAIN = tmx(tileset(), layer(GIDS))


def encoded(data, compression=""):
    return tmx(tileset(), f'<layer width="2" height="2"><data encoding="base64" compression='
               f'"{compression}">\n  {base64.b64encode(data).decode()}\n </data></layer>')


def as_json(**fields):
    return dict(width=2, height=2, tilewidth=8, tileheight=8,
                tilesets=[dict(firstgid=1, tilewidth=8, tileheight=8, image="tiles.png")],
                layers=[dict(type="tilelayer", width=2, height=2, **fields)])


def stripes(palettes):
    """A tile in each palette."""
    image = Image.new("RGBA", (8 * len(palettes), 8))
    for index, colors in enumerate(palettes):
        image.paste(noise(8, 8, [(8 * color, 0, 0) for color in colors], index), (8 * index, 0))
    return image


def row_of(count):
    return tmx(tileset(), layer(range(1, count + 1), width=count), width=count, height=1)


class Forms(MapCase):
    def test_every_form_gives_the_same_picture(self):
        self.write("sets/t.tsx", tileset(image="..\\TILES.PNG", first=""))
        self.write("t.tsj", dict(tilewidth=8, tileheight=8, image="tiles.png"))
        cells = "".join(f'<tile gid="{gid}"/>' for gid in GIDS)
        forms = {
            "csv.tmx": PLAIN, "base64.tmx": encoded(RAW),
            "zlib.tmx": encoded(zlib.compress(RAW), "zlib"),
            "gzip.tmx": encoded(gzip.compress(RAW), "gzip"),
            "xml.tmx": tmx(tileset(), f"<layer><data>{cells}</data></layer>"),
            "windows.TMX": "\ufeff" + tmx('<tileset firstgid="1" source="Sets\\T.tsx"/>',
                                          layer(GIDS)).replace("\n", "\r\n"),
            "mixed.tmx": tmx('<tileset firstgid="1" source="t.tsj"/>', layer(GIDS)),
            "groups.tmx": tmx(tileset(), f"<group><group>{layer(GIDS)}</group></group>",
                              f'<group visible="0">{layer([9] * 4)}</group>'),
            "array.json": as_json(data=GIDS),
            "floats.json": as_json(data=list(map(float, GIDS))),
            "packed.TMJ": as_json(data=base64.b64encode(zlib.compress(RAW)).decode(),
                                  encoding="base64", compression="zlib")}
        for name, text in forms.items():
            with self.subTest(name):
                picture = self.map(text, name=name).picture(name.split(".")[0])
                self.assert_same(picture, self.sheet.crop((0, 0, 16, 16)))

    def test_every_image_mode_gives_the_same_picture(self):
        grey = self.sheet.convert("L")
        for image in grey, grey.convert("P"), grey.convert("I").point(lambda level: level * 257):
            with self.subTest(image.mode):
                self.save(image)
                self.assert_same(self.map(PLAIN).picture("a"), self.sheet.crop((0, 0, 16, 16)))

    def test_an_infinite_map_moves_its_objects_with_its_tiles(self):
        out = self.map(tmx(
            tileset(), '<layer><data encoding="csv"><chunk x="-2" y="0" width="3" height="1">'
            '0,1,2</chunk></data></layer><objectgroup><object x="3" y="4"/></objectgroup>',
            infinite=1))
        self.assert_same(out.picture("a"), self.sheet.crop((0, 0, 16, 8)))
        self.assertEqual(out.rows("a_objects"), [{"pos_x": 11, "pos_y": 4}])

    def test_empty_cells_get_the_background(self):
        self.save(noise(8, 8, [BLACK]))
        for background, color in (("", WHITE), ("#1080f0", (16, 128, 240)), ("#00ff0000", WHITE),
                                  ("#80ff0000", (248, 120, 120))):
            text = tmx(tileset(), layer([1, 0, 0, 0]), backgroundcolor=background)
            picture = self.map(text).picture("a")
            self.assertEqual([picture.getpixel((x, 0)) for x in (0, 8)], [BLACK, color])

    def test_the_depfile_lists_all_that_was_read(self):
        self.write("my $et#.tsx", tileset(first=""))
        self.map(tmx('<tileset firstgid="1" source="my $et#.tsx"/>', layer(GIDS)), "--depfile=d")
        sources = ["a.tmx", "my\\ $$et\\#.tsx", "tiles.png"]
        lines = [line.strip(" \\") for line in (self.folder / "d").read_text().splitlines()]
        self.assertEqual([line for line in lines if ".py" not in line],
                         ["out.c:", *sources, *(name + ":" for name in sources)])


class Tiles(MapCase):
    def test_flips_share_a_tile_only_where_the_target_has_them(self):
        text = tmx(tileset(), layer([1, 1 | FLIP_X, 1 | FLIP_Y, 1 | FLIP_X | FLIP_Y]))
        color, dmg = self.map(text, "--target=color"), self.map(text, "--target=dmg")
        self.assertEqual((color.array("a_map_cells"), color.notes), ([1, 1, 1, 1], ""))
        self.assertEqual((dmg.array("a_map_cells"), dmg.array("a_map_attributes")),
                         ([1, 2, 3, 4], []))
        self.assertIn("a.tmx: note: --target dmg cannot show flipped tiles", dmg.notes)
        self.assert_same(dmg.picture("a"), color.picture("a"))

    def test_a_solid_tile_stays_apart_from_its_twin(self):
        hidden = layer([0, 0, 3, 0], 'visible="0"')
        out = self.map(tmx(tileset(inner=tile(1, Solid=True)), layer([1, 2, 1, 1]),
                           f"<group>{properties(solid=True)}{hidden}</group>"))
        self.assertEqual(out.solid("a"), [0, 1, 1, 0])
        self.assert_same(out.picture("a").crop((0, 8, 8, 16)), self.sheet.crop((0, 0, 8, 8)))

    def test_priority_from_a_tile_or_a_layer(self):
        out = self.map(tmx(tileset(inner=tile(1, priority=True, symbol="x")), layer(GIDS),
                           layer([0, 0, 0, 1], inner=properties(priority=True))))
        self.assertEqual(out.array("a_map_attributes"), [0, 0x80, 0, 0x80])
        self.assertEqual(out.macro("OUT_ATTR_X"), 0x80)

    def test_split_maps_fill_numbered_banks_in_turn(self):
        maps = [self.write(name + ".tmx", tmx(width=100, height=70)) for name in "abc"]
        out = self.convert("map", *maps, "--bank=4", "--split")
        self.assertEqual([out.macro(name + "_MAP_BANK") for name in "ABC"], [4, 4, 5])
        self.assertIn("#pragma bank 5", (self.folder / "out_c.c").read_text())

    def test_symbols_keep_their_numbers_whatever_the_maps_use(self):
        tiles = tileset(16, tile(3, symbol="open door") + tile(1, symbol="door", solid=True))
        for gid, cells in (1, [9, 10, 11, 12]), (2, [1, 2, 3, 4]), (2 | FLIP_X, [2, 1, 4, 3]):
            out = self.map(tmx(tiles, layer([gid], width=1), width=1, height=1, tilewidth=16,
                               tileheight=16), "--target=color")
            self.assertEqual([out.macro("OUT_TILE_DOOR"), out.macro("OUT_TILE_OPEN_DOOR")], [1, 5])
            self.assertEqual(out.array("a_map_cells"), cells)
            self.assertEqual(out.array("a_map_solid"), [0, 1, 1, 1, 1])
            self.assert_same(out.tile(6, out.macro("OUT_ATTR_OPEN_DOOR")),
                             self.sheet.crop((24, 16, 32, 24)))

    def test_a_note_names_the_cells_that_lose_their_symbol(self):
        self.sheet.putpixel((0, 0), (0, 0, 0, 0))
        self.sheet.putpixel((8, 0), BLACK)
        self.save(self.sheet)
        tiles = tileset(inner=tile(0, symbol="door"))
        flipped = layer([1, 0, 0, 1 | FLIP_X])
        for layers in flipped, layer([1, 0, 0, 1 | FLIP_DIAGONAL]), \
                layer([0, 2, 2, 2]) + layer([1, 0, 0, 1]):
            self.assertIn("the symbol door in cell 1,1:", self.map(tmx(tiles, layers)).notes)
        self.assertEqual(self.map(tmx(tiles, flipped), "--target=color").notes, "")

    def test_maps_share_their_tiles_and_symbols(self):
        text = tmx(tileset(inner=tile(0, symbol="x")), layer(GIDS))
        out = self.map(text, self.write("b.tmx", text.replace("1,2,5,6", "6,5,2,1")))
        self.assertEqual(out.macro("OUT_TILESET_TILES"), 5)
        self.assertEqual([out.array("a_map_cells"), out.array("b_map_cells")],
                         [[1, 2, 3, 4], [4, 3, 2, 1]])

    def test_first_tile_and_palette_move_the_cells(self):
        out = self.map(PLAIN, "--first-tile=100", "--first-palette=3")
        self.assertEqual(out.array("a_map_cells"), [100, 101, 102, 103])
        self.assertEqual(out.array("a_map_attributes"), [3] * 4)

    def test_black_and_white_stay_so_on_a_dmg(self):
        self.save(noise(32, 32, [BLACK, WHITE]))
        self.assertEqual(self.map(PLAIN).array("out_tileset_palettes")[::3], [0x7FFF, 0])

    def test_eight_full_palettes_are_found_from_pairs_of_colours(self):
        sheet = self.save(stripes([(4 * n + at, 4 * n + at + 1) for at in range(3)
                                   for n in range(8)]))
        self.assert_same(self.map(row_of(24)).picture("a"), sheet)

    def test_color_has_512_tiles_and_the_solid_ones_come_first(self):
        sheet = self.save(noise(8 * 512, 8))
        out = self.map(row_of(511).replace("</tileset>", tile(510, solid=True) + "</tileset>"),
                       "--target=color")
        self.assert_same(out.picture("a"), sheet.crop((0, 0, 8 * 511, 8)))
        self.assertEqual((out.array("a_map_solid"), out.array("a_map_cells")[510]), ([0, 1], 1))


class Refusals(MapCase):
    def refuse(self, text, cause, *options):
        self.assert_refused(["map", self.write("a.tmx", text), "-o", "out.c", *options],
                            "a.tmx", cause)

    def test_bad_maps(self):
        self.write("cut.png", (self.folder / "tiles.png").read_bytes()[:200])
        for cause, text in {
            "not valid XML": PLAIN[:-9],
            "expected a Tiled map": tileset(),
            "isometric": tmx(orientation="isometric"),
            "gone.tsx: cannot read": tmx('<tileset firstgid="1" source="gone.tsx"/>', layer(GIDS)),
            "width is 'wide'": tmx(width="wide"),
            "the most is 32767": tmx(width=40000, height=1),
            "--max-size": tmx(width=30000, height=30000),
            "too few tiles": PLAIN.replace(",6", ""),
            "too many tiles for": encoded(zlib.compress(bytes(1 << 20)), "zlib"),
            "cut short": encoded(zlib.compress(RAW)[:-3], "zlib"),
            "data is corrupt": encoded(RAW, "gzip"),
            "zstd": encoded(RAW, "zstd"),
            "no tile id": PLAIN.replace(",6", ",-6"),
            "cell 1,1: tileset tiles: it has no tile 16": PLAIN.replace(",6", ",17"),
            "no tileset has": tmx(layer(GIDS)),
            "gone.png: cannot read": PLAIN.replace("tiles.png", "gone.png"),
            "cut.png: the image is corrupt": PLAIN.replace("tiles.png", "cut.png"),
            "not a PNG": PLAIN.replace("tiles.png", "a.tmx"),
            "make it relative": PLAIN.replace("tiles.png", "C:\\art\\tiles.png"),
            "changed width": tmx(tileset(attributes='columns="3"'), layer(GIDS)),
            "parallax": tmx(tileset(), f'<group parallaxx="0.5">{layer(GIDS)}</group>'),
            "nested too deeply": tmx("<group>" * 5000, "</group>" * 5000),
            "solid is 'maybe'": tmx(tileset(inner=tile(0, solid="maybe")), layer(GIDS)),
            "object 7: x is 'nan'": tmx('<objectgroup><object id="7" x="nan"/></objectgroup>'),
            "'type' would hide": tmx(
                f'<objectgroup><object type="A">{properties(type="b")}</object></objectgroup>'),
        }.items():
            with self.subTest(cause):
                self.refuse(text, cause)

    def test_a_lost_tileset_matters_only_if_it_is_used(self):
        for source in "gone.tsx", "C:/art/gone.tsx":
            parts = [tileset(), f'<tileset firstgid="17" source="{source}"/>', layer(GIDS),
                     layer([17] * 4, 'visible="0"', name="draft")]
            out = self.map(tmx(*parts))
            self.assertIn("gone.tsx", out.notes)
            self.assertEqual(out.source, self.map(PLAIN).source)
            self.refuse(tmx(*parts), "gone.tsx", "--solid=draft")

    def test_other_editors_files_are_named_with_their_export(self):
        for name, data, causes in [
            ("a.ldtk", "{}", ["LDtk", "Tiled (TMX)"]),
            ("a.json", {"__header__": {"fileType": "LDtk Project JSON"}}, ["LDtk"]),
            ("a.gbm", "GBO1", ["Game Boy Map Builder", "export it as a PNG"]),
            ("a.gbr", "GBO0", ["Game Boy Tile Designer"]),
            ("a.ase", b"\x80\0\0\0\xe0\xa5", ["Aseprite", "Export Sprite Sheet"])
        ]:
            self.write(name, data)
            self.write("b.tmx", PLAIN.replace("tiles.png", name))
            for command in ["map", name], ["sprites", name], ["map", "b.tmx"]:
                with self.subTest(command):
                    self.assert_refused([*command, "-o", "out.c"], name, *causes)

    def test_too_many_colours(self):
        self.save(stripes([range(4), range(5)]))
        self.refuse(row_of(2), "layer ground: pixel 8,0: too many colours: 5 in 8x8 pixels, where "
                    "4 can be shown: #000000 #080000 #100000 #180000 #200000")
        self.save(stripes([range(4), range(1, 5)]))
        self.refuse(row_of(2), "1 palette of 4", "--target=dmg")
        self.refuse(row_of(2), "layer ground: pixel 8,0: too many colours: no way was found to fit "
                    "its #080000 #100000 #180000 #200000", "--target=dmg")
        self.save(stripes([range(n, n + 4) for n in range(9)]))
        self.refuse(row_of(9), "8 palettes of 4")

    def test_too_many_tiles(self):
        self.save(noise(8 * 512, 8))
        self.assertEqual(self.map(row_of(255)).macro("OUT_TILESET_TILES"), 256)
        self.refuse(row_of(256), "too many tiles: 257")
        self.refuse(row_of(512), "too many tiles: 513", "--target=color")
        self.refuse(tmx(tileset(), layer([gid | turn << 29 for gid in range(1, 513)
                                          for turn in range(8)], width=64), width=64, height=64),
                    "far more than the 256")
        self.refuse(row_of(256).replace("<data", properties(solid=True) + "<data"),
                    "solid ones pass", "--target=color")

    def test_what_a_bank_cannot_hold(self):
        self.refuse(tmx(width=256), "a Game Boy takes 255", "--bank=2")
        maps = [self.write(name, tmx(width=100, height=100)) for name in ("a.tmx", "b.tmx")]
        command = ["map", *maps, "-o", "out.c", "--bank=auto"]
        self.assert_refused(command, "a bank holds 16384", "--split")
        self.pack(*command, "--split")
        self.assertIn("BANKREF(b_map)", (self.folder / "out_b.c").read_text())

    def test_two_maps_with_one_name_in_c(self):
        maps = [self.write(name, PLAIN) for name in ("a-1.tmx", "A 1.tmx")]
        self.assert_refused(["map", *maps, "-o", "out.c"], "A 1.tmx", "a_1_map")


if __name__ == "__main__":
    unittest.main()
