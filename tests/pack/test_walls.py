"""The ways in which Tiled maps mark their walls."""
import unittest

from art import (FLIP_DIAGONAL, FLIP_X, Image, MapCase, layer, noise, properties, tile, tileset,
                 tmx)

BORDER = [1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1]
ART = layer([1 + wall for wall in BORDER], width=4, name="art")
CROSS, SQUARE, GLASS = 3, 4, 5
SHAPE = '<tile id="1"><objectgroup><object width="8" height="8"/></objectgroup></tile>'


def marks(attributes, gid=CROSS, inner="", name="Collision"):
    return layer([gid * wall for wall in BORDER], attributes, inner, 4, name)


def boxes(attributes):
    return "".join(f'<object {attributes} x="{x}" y="{y}" width="{width}" height="8"/>'
                   for x, y, width in [(0, 0, 32), (0, 8, 8), (24, 8, 8), (0, 16, 32)])


def room(*layers, tiles=""):
    return tmx(tileset(inner=tiles), ART, *layers, width=4, height=3)


class Walls(MapCase):
    def setUp(self):
        super().setUp()
        sheet = Image.new("RGBA", (40, 8))
        sheet.paste(noise(16, 8))
        sheet.paste(noise(8, 8, [(0, 0, 0, 0), (255, 0, 0)]), (16, 0))
        sheet.paste((255, 0, 0, 255), (24, 0, 32, 8))
        sheet.paste((255, 0, 0, 80), (32, 0, 40, 8))
        self.save(sheet)
        self.plain = self.map(room()).picture("a")

    def check(self, text, *options):
        out = self.map(text, *options)
        self.assertEqual(out.solid("a"), BORDER)
        self.assert_same(out.picture("a"), self.plain)
        return out

    def test_each_way_gets_a_note_and_then_its_walls(self):
        for text, name in [
            (room(marks('opacity="0.3"', SQUARE)), "Collision"),
            (room(marks("", GLASS)), "Collision"),
            (room(marks('visible="0"', name="my walls")), "'my walls'"),
            (room(f'<group name="Walls" opacity="0.5">{marks("", SQUARE, name="x")}</group>'),
             "Walls"),
            (room(marks('visible="0" class="Blocker"', name="x")), "Blocker"),
            (room(marks('visible="0"', inner=properties(collidable=True), name="x")), "collidable"),
            (room(tiles=tile(1, collides=True) + tile(0, collides=False)), "collides"),
            (room(tiles=tile(1, collides="true") + tile(0, collides="false")), "collides"),
            (room(marks('visible="0"', name="x"), tiles=tile(2, solid=True)), "solid"),
            (room(tiles='<tile id="1" type="Wall"/>'), "Wall"),
            (room(tiles='<tile id="1" class="Wall"/>'), "Wall"),
            (room(tiles=tile(1, kind="wall") + tile(0, kind="grass")), "kind=wall"),
            (room(tiles=tile(1, walkable=False) + tile(0, walkable=True)), "walkable=false"),
            (room(marks('visible="0"', name="Murs")), "Murs"),
            (room(marks('opacity="0.3"', SQUARE, name="Murs")), "Murs"),
            (room(f'<objectgroup name="Ground">{boxes("")}</objectgroup>'), "Ground"),
            (room(tiles=SHAPE), ":shapes"),
            (room(f'<objectgroup name="walls">{boxes("")}</objectgroup>'), "walls"),
            (room("<objectgroup>" + boxes('type="Solid"') + "</objectgroup>"), "Solid"),
        ]:
            with self.subTest(text):
                out = self.map(text)
                self.assertEqual(out.solid("a"), [0] * 12)
                self.assertIn(f"--solid {name}\n", out.notes)
                out = self.check(text, "--solid", name.strip("'").swapcase())
                self.assertEqual((out.notes, out.rows("a_objects")), ("", []))

    def test_what_does_not_look_like_walls_gets_no_note(self):
        text = room(layer([1, 2] * 6, 'visible="0"', width=4, name="draft"),
                    "<objectgroup name='things'>" + boxes('type="Coin"') + "</objectgroup>",
                    tiles=tile(0, walkable=True, collides=False, impassable=False))
        self.assertEqual(self.map(text).notes, "")

    def test_a_marker_with_too_many_colours_is_named(self):
        for attributes, flags in [('opacity="0.3"', "--solid Collision"),
                                  ("", "--solid Collision --hide Collision")]:
            text = room(marks(attributes))
            self.assert_refused(["map", self.write("a.tmx", text), "-o", "out.c"],
                                "layer Collision: pixel 0,0: too many colours", flags + "\n")
            self.check(text, *flags.split())

    def test_an_opaque_layer_of_walls_is_art(self):
        self.check(room(marks("", 1, name="x"), marks("", 2)), "--solid=collision")

    def test_a_translucent_layer_with_the_property_is_drawn_only_if_it_fits(self):
        solid = properties(solid=True)
        out = self.map(room(marks('opacity="0.3"', SQUARE, solid)))
        self.assertNotEqual(out.picture("a").tobytes(), self.plain.tobytes())
        self.assertIn("--solid Collision", out.notes)
        out = self.check(room(marks('opacity="0.3"', CROSS, solid)))
        self.assertIn("only marks the walls", out.notes)

    def test_names_add_up_and_a_slip_gets_a_note(self):
        text = room(layer([1] * 4 + [0] * 8, 'visible="0"', width=4, name="top"),
                    f'<objectgroup name="rest">{boxes("").split(">", 1)[1]}</objectgroup>')
        out = self.check(text, "--solid=top", "--solid=rest", "--solid=tpo", "--hide=sky")
        self.assertRegex(out.notes, r"\A.*--solid tpo matches nothing.*\n.*--hide sky match.*\n\Z")

    def test_hide_leaves_any_layer_out(self):
        text = room(marks('parallaxx="0.5"', name="Sky"),
                    '<group name="Notes"><imagelayer><image source="gone.png"/></imagelayer>'
                    '<objectgroup><object name="x"/></objectgroup></group>',
                    tiles=tile(1, solid=True))
        self.assert_refused(["map", self.write("a.tmx", text), "-o", "out.c"], "--hide Sky")
        out = self.check(text, "--hide=sky", "--hide=NOTES")
        self.assertEqual((out.notes, out.rows("a_objects")), ("", []))

    def test_a_hidden_draft_adds_no_walls_and_may_be_broken(self):
        draft = layer([0] * 5 + [2, 99] + [0] * 5, 'visible="0"', width=4)
        self.check(room(draft, tiles=tile(1, collides=True)), "--solid=collides")

    def test_a_wall_with_a_symbol_keeps_its_number(self):
        symbol = properties(symbol="rock")
        for tiles, name in [(f'<tile id="1" type="Wall">{symbol}</tile>', "wall"),
                            (SHAPE.replace("</tile>", symbol + "</tile>"), ":shapes")]:
            out = self.check(room(tiles=tiles), "--solid", name)
            self.assertEqual(out.array("a_map_cells")[0], out.macro("OUT_TILE_ROCK"))


class Shapes(MapCase):
    def drawing(self, out, width):
        text = "".join(".#"[wall] for wall in out.solid("a"))
        return " ".join(text[at:at + width] for at in range(0, len(text), width))

    def test_objects_cover_the_centres_of_cells(self):
        for attributes, inner, expected in [
            ('x="5" y="3" width="16" height="10"', "", ".##. .##. .... ...."),
            ('x="-90" y="24" width="900" height="900"', "", ".... .... .... ####"),
            ('x="8" y="8" width="16" height="2"', "", ".... .##. .... ...."),
            ('x="16" width="24" height="8" rotation="90"', "", ".#.. .#.. .#.. ...."),
            ('width="32" height="32"', "<ellipse/>", ".##. #### #### .##."),
            ("", '<polygon points="0,0 32,32 0,32"/>', "#... ##.. ###. ####"),
            ("", '<polygon points="32,0 32,32 0,32"/>', "...# ..## .### ####"),
            ("", '<polyline points="0,8 24,8 24,24"/>', ".... #### ...# ...."),
            ('gid="1" x="8" y="16"', "", ".... .#.. .... ...."),
        ]:
            with self.subTest(attributes + inner):
                out = self.map(tmx(
                    tileset(), f'<objectgroup name="w"><object {attributes}>{inner}</object>'
                    '<object name="start" x="1" y="1"><point/></object></objectgroup>',
                    width=4, height=4), "--solid=w")
                self.assertEqual(self.drawing(out, 4), expected)
                self.assertEqual([row["name"] for row in out.rows("a_objects")], ["start"])

    def test_a_tiles_shape_turns_with_it(self):
        shape = '<object x="8" width="8" height="8"/>'
        tiles = tileset(16, f'<tile id="0"><objectgroup>{shape}</objectgroup></tile>')
        gids = [1, 1, 1 | FLIP_X, 1 | FLIP_DIAGONAL, 1 | FLIP_DIAGONAL | FLIP_X]
        out = self.map(tmx(tiles, layer(gids, width=5), width=5, height=1, tilewidth=16,
                           tileheight=16), "--solid=:shapes")
        self.assertEqual(self.drawing(out, 10), ".#.##..... ......#..#")

    def test_json_has_the_same_shapes(self):
        ellipse = dict(width=32, height=32, ellipse=True)
        tiles = dict(firstgid=1, tilewidth=32, tileheight=32, image="tiles.png",
                     tiles=[dict(id=0, objectgroup=dict(objects=[ellipse]))])
        out = self.map(dict(width=1, height=1, tilewidth=32, tileheight=32, tilesets=[tiles],
                            layers=[dict(type="tilelayer", data=[1])]),
                       "--solid=:shapes", name="a.tmj")
        self.assertEqual(self.drawing(out, 4), ".##. #### #### .##.")


if __name__ == "__main__":
    unittest.main()
