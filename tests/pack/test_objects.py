"""Tiled's objects as rows."""
import unittest

from art import FLIP_X, MapCase, properties, tileset, tmx


class Objects(MapCase):
    def rows(self, objects, tiles=tileset(16)):
        return self.map(tmx(tiles, f"<objectgroup>{objects}</objectgroup>")).rows("a_objects")

    def test_class_or_type(self):
        rows = self.rows('<object id="1" class="Bat" x="1.25" y="-2"/>'
                         '<object id="2" type="Bat" name="boss" x="0" y="0" visible="0"/>')
        self.assertEqual(rows, [
            dict(type="Bat", l_id=1, pos_x=1.25, pos_y=-2),
            dict(type="Bat", name="boss", l_id=2, pos_x=0, pos_y=0, hidden=1)])

    def test_a_tile_object_gives_its_top_left_corner(self):
        for alignment, extra, corner in [
            ("unspecified", "", (40, 24)), ("center", "", (32, 32)), ("topleft", "", (40, 40)),
            ("bottom", 'width="32" height="8"', (24, 32)), ("bottomleft", 'rotation="90"', (56, 40))
        ]:
            with self.subTest(alignment):
                row, = self.rows(f'<object gid="{2 | FLIP_X}" x="40" y="40" {extra}/>',
                                 tileset(16, attributes=f'objectalignment="{alignment}"'))
                self.assertEqual((row["pos_x"], row["pos_y"], row["tile"], row["flip_x"]),
                                 (*corner, 1, 1))

    def test_an_object_overrides_its_template_and_that_its_tile(self):
        self.write("t.tsx", tileset(16, f'<tile id="1" type="Coin">{properties(a=1, b=1, c=1)}'
                                    "</tile>", first=""))
        self.write("parts/coin.tx", '<template><tileset firstgid="1" source="..\\t.tsx"/><object '
                   f'name="gold" gid="2" width="16" height="16">{properties(b=2, c=2)}</object>'
                   "</template>")
        rows = self.rows(f'<object template="parts/coin.tx" x="8" y="16">{properties(c=3)}</object>'
                         '<object template="parts/coin.tx" gid="52" name="x" x="8" y="16"/>',
                         '<tileset firstgid="50" source="t.tsx"/>')
        box = dict(pos_x=8, pos_y=0, width=16, height=16)
        self.assertEqual(rows, [dict(box, type="Coin", name="gold", tile=1, a=1, b=2, c=3),
                                dict(box, name="x", tile=2, b=2, c=2)])

    def test_groups_move_objects_and_their_points(self):
        out = self.map(tmx('<group offsetx="10"><objectgroup offsetx="1" offsety="2">'
                           '<object x="5" y="5"><polyline points="0,0 3.5,-1"/></object>'
                           "</objectgroup></group>"))
        self.assertEqual(out.rows("a_objects"), [dict(
            pos_x=16, pos_y=7, point_count=2, point0_x=16, point0_y=7, point1_x=19.5, point1_y=6)])
        self.assertIn("no class or name", out.notes)

    def test_shapes_are_told_apart(self):
        self.write("t.tx", '<template><object><polygon points="0,0 1,1"/></object></template>')
        line = '<polyline points="0,0 4,4 0,4"/>'
        rows = self.rows("".join(f'<object width="4" height="4">{inner}</object>' for inner in (
            "", "<ellipse/>", "<capsule/>", line.replace("line", "gon"), line,
            "<ellipse/>" + properties(shape="mine"))) + f'<object template="t.tx">{line}</object>')
        self.assertEqual([(row.get("shape"), row.get("point_count")) for row in rows], [
            (None, None), ("ellipse", None), ("capsule", None), ("polygon", 3), (None, 3),
            ("mine", None), (None, 3)])

    def test_each_type_of_property(self):
        out = self.map(tmx(
            '<properties><property name="lines">one\r\ntwo</property><property name="empty"/>'
            '<property name="on" type="bool" value="true"/>'
            '<property name="target" type="object" value="12"/>'
            '<property name="tint" type="color" value="#ff102030"/>'
            f'<property name="body" type="class">{properties(mass=0.5)}</property></properties>'))
        self.assertEqual(out.rows("a_properties"), [{
            "lines": "one\ntwo", "empty": "", "on": 1, "target": 12, "tint": "#ff102030",
            "body.mass": 0.5}])

    def test_json_properties(self):
        grid = dict(width=1, height=1, tilewidth=8, tileheight=8)
        for form in ({"body": {"mass": 2}, "on": True},
                     [dict(name="body", type="class", value={"mass": 2}),
                      dict(name="on", type="bool", value=True)]):
            out = self.map(dict(grid, properties=form), name="a.json")
            self.assertEqual(out.rows("a_properties"), [{"body.mass": 2, "on": 1}])


if __name__ == "__main__":
    unittest.main()
