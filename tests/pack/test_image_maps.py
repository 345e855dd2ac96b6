"""Images as maps."""
import unittest

from art import GREYS, Image, MapCase, indexed, noise, tmx
from support import BLACK, WHITE

WALLS = [1, 0, 0, 1, 0, 0, 0, 0, 1, 1, 1, 0]


def walls(open_color, wall_color):
    image = Image.new("RGBA", (4, 3))
    image.putdata([wall_color if wall else open_color for wall in WALLS])
    return image


class ImageMaps(MapCase):
    def setUp(self):
        super().setUp()
        self.room = self.save(noise(32, 24), "a.png")

    def test_an_image_is_its_own_picture(self):
        for name, image in [("a.png", self.room), ("a.PNG", indexed(self.room, GREYS)),
                            ("a.bmp", self.room.convert("RGB")), ("a.gif", self.room.convert("L"))]:
            self.save(image, name)
            out = self.convert("map", name)
            self.assert_same(out.picture("a"), self.room)
            self.assertEqual((out.notes, out.solid("a")), ("", [0] * 12))

    def test_an_odd_size_is_filled_out(self):
        part = self.save(self.room.crop((0, 0, 30, 20)), "a.png")
        expected = Image.new("RGB", (32, 24), WHITE)
        expected.paste(part)
        out = self.convert("map", "a.png")
        self.assert_same(out.picture("a"), expected)
        self.assertIn("30x20 pixels", out.notes)

    def test_walls_are_whatever_is_not_the_background(self):
        for colors in [(WHITE, BLACK), ((224, 248, 207), (255, 0, 0)),
                       ((0, 0, 0, 0), (255, 255, 255, 90))]:
            small = walls(*colors)
            large = small.resize((32, 24), Image.Resampling.NEAREST)
            large.paste(colors[1], (8, 0, 9, 8))  # a brush that slipped
            large.paste(colors[0], (1, 1, 7, 7))  # a wall that is only outlined
            for image in small, large:
                self.save(image, "walls.png")
                out = self.convert("map", "a.png", "--walls=walls.png")
                self.assertEqual(out.solid("a"), WALLS)
                self.assert_same(out.picture("a"), self.room)

    def test_walls_go_to_the_images_in_order(self):
        self.save(self.room, "b.png")
        self.save(walls(WHITE, BLACK), "walls.png")
        out = self.convert("map", self.write("c.tmx", tmx()), "a.png", "b.png", "--walls=walls.png")
        self.assertEqual([out.solid("a"), out.solid("b")], [WALLS, [0] * 12])

    def test_refusals(self):
        self.save(walls(BLACK, (255, 0, 0)), "dark.png")
        self.room.putpixel((20, 9), (255, 0, 0))
        self.save(self.room, "b.png")
        for command, cause in [(["a.png", "--walls=tiles.png"], "expected the map's 32x24"),
                               (["a.png", "--walls=dark.png"], "no clear or light background"),
                               ([self.write("c.tmx", tmx()), "--walls=a.png"], "takes --solid"),
                               (["b.png"], "b.png: pixel 16,8: too many colours: 5")]:
            self.assert_refused(["map", *command, "-o", "out.c"], cause)


if __name__ == "__main__":
    unittest.main()
