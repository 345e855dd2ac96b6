"""Small files that describe a great deal. Each converts, or meets a limit."""
import unittest

from art import MapCase, noise, properties, tmx
from support import BLACK


class Limits(MapCase):
    def refuse(self, text, cause, *options):
        self.assert_refused(["map", self.write("a.tmx", text), "-o", "out.c", *options], cause)

    def test_a_repeated_dot_counts_as_one_picture(self):
        self.save(noise(1, 1, [BLACK]), "dot.png")
        sky = '<imagelayer repeatx="1" repeaty="1"><image source="dot.png"/></imagelayer>'
        out = self.map(tmx(sky, width=255, height=255))
        self.assertEqual(out.array("a_map_cells"), [1] * 255 * 255)
        self.refuse(tmx(sky * 17, width=64, height=64), "more than 16 times", "--max-size=1")

    def test_a_template_that_is_large_and_much_used(self):
        objects = "<objectgroup>" + '<object template="t.tx"/>' * 2000 + "</objectgroup>"
        for inner in (properties(**{f"p{index}": "x" for index in range(2000)}),
                      f'<polygon points="{"1,1 " * 1000}"/>'):
            self.write("t.tx", f'<template><object name="a">{inner}</object></template>')
            self.refuse(tmx(objects), "too many cells")

    def test_rows_that_the_map_spells_out_are_not_limited_so(self):
        objects = f'<object name="a">{properties(b=1, c=2)}</object>' * 2000
        out = self.map(tmx(f"<objectgroup>{objects}</objectgroup>"), "--max-size=1")
        self.assertEqual(len(out.rows("a_objects")), 2000)

    def test_a_vast_wall(self):
        for shape in "polygon", "polyline":
            self.refuse(tmx(f'<objectgroup name="w"><object><{shape} points="0,0 1e30,1e30 0,1"/>'
                            "</object></objectgroup>"), "too many times over", "--solid=w")

    def test_xml_entities(self):
        entities = f'<!ENTITY a "{"<object/>" * 90}"><!ENTITY b "{"&a;" * 90}">'
        text = tmx("<objectgroup>&b;</objectgroup>")
        self.refuse(text.replace("<map", f"<!DOCTYPE map [{entities}]><map"), "XML entities")


if __name__ == "__main__":
    unittest.main()
