"""Objects that become a stream."""
import re
import unittest

from art import MapCase, properties, tileset, tmx


def thing(number, x, y=0, inner="", kind="bug", size='width="12" height="10"'):
    return f'<object id="{number}" class="{kind}" x="{x}" y="{y}" {size}>{inner}</object>'


def level(*objects, inner="", **size):
    return tmx(tileset(), f'<objectgroup name="Things">{inner}{"".join(objects)}</objectgroup>',
               **{"width": 30, **size})


class Streams(MapCase):
    def entries(self, out):
        return [[*map(int, words[:-1]), words[-1]] for words in
                (text.split(", ") for text in re.findall("{(.*?)}", out.body("a_stream_rows")))]

    def ids(self, out):
        return ([entry[5] for entry in self.entries(out)],
                [row["l_id"] for row in out.rows("a_objects")])

    def test_each_way_to_choose_them(self):
        on, off = properties(stream=True), properties(Stream=False)
        for text, flags in [
            (level(thing(1, 0), thing(2, 0, inner=off), inner=on), []),
            (level(thing(1, 0, inner=on), thing(2, 0, inner=properties(stream="nile"))), []),
            (level(thing(1, 0), thing(2, 0, kind="hero")), ["--stream", "BUG"]),
            (level(thing(1, 0), thing(2, 0, inner=off)), ["--stream", "things"]),
        ]:
            with self.subTest(text=text):
                out = self.map(text, *flags)
                self.assertEqual((self.ids(out), out.macro("A_STREAM_ROWS")), (([1], [2]), 1))
                self.assertEqual(out.rows("a_stream"), [])
        self.assertNotIn("stream", self.map(level(thing(1, 0))).header)

    def test_rows_are_sorted_along_the_longer_side_and_share_their_cells(self):
        fast = properties(speed=3)
        things = thing(1, 40.5, 1, fast), thing(2, -8, 9, "", "ant", ""), thing(3, 16, 5, fast)
        out = self.map(level(*things), "--stream", "things")
        self.assertEqual(self.entries(out), [[-128, 144, 0, 0, 0, 2, "NULL"],
                                             [256, 80, 12, 10, 1, 3, "a_stream_cells + 0"],
                                             [648, 16, 12, 10, 1, 1, "a_stream_cells + 0"]])
        self.assertEqual(out.rows("a_stream"), [{"speed": 3}])
        out = self.map(level(*things, height=31), "--stream", "things")
        self.assertEqual(self.ids(out)[0], [1, 3, 2])
        self.assertIn(".by_y = 1", out.source)

    def test_500_rows_fit_in_a_bank_even_with_a_property_each(self):
        text = level(*(thing(n + 1, 4 * n, inner=properties(value=n)) for n in range(500)))
        self.assertEqual(len(self.entries(self.map(text, "--stream", "bug", "--bank", "5"))), 500)
        self.assert_refused(["map", "a.tmx", "--bank", "5", "-o", "b.c"], "a bank holds")

    def test_what_a_stream_cannot_hold_is_refused(self):
        for bad, cause in [(thing(7, 0, kind=""), "class or a name"),
                           (thing(7, 0, size='width="256"'), "0 to 255 pixels"),
                           (thing(7, 2030), "within 2040"),
                           (thing(7, 0, inner=properties(width="x"), size=""), "its width")]:
            self.assert_refused(["map", self.write("a.tmx", level(bad)), "--stream", "things",
                                 "--bank", "5", "-o", "b.c"], "object 7", cause)
        out = self.map(level(thing(7, 2030)), "--stream", "bug")
        self.assertIn("#if SCN_SMALL\n#error", out.source)


if __name__ == "__main__":
    unittest.main()
