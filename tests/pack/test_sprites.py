"""Sprite sheets."""
import unittest

from art import Image, MapCase, noise

CLEAR = (0, 0, 0, 0)
REDS = [CLEAR, (248, 0, 0), (128, 0, 0), (0, 0, 0)]
BLUES = [CLEAR, (0, 0, 248), (0, 0, 128), (0, 0, 64)]


def drawn(out, frame, origin, height):
    image, (x, y) = Image.new("RGBA", (16, 16)), origin
    numbers = out.array(f"out_frame{frame}")[:-3]
    for at in range(0, len(numbers), 4):
        dy, dx, number, attributes = numbers[at:at + 4]
        x, y, part = x + dx, y + dy, out.tile(number, attributes, height)
        image.paste(part, (x, y), part)
    return image


class Sprites(MapCase):
    def test_frames_look_like_their_sheets(self):
        hero, shot = noise(16, 16, REDS), Image.new("RGBA", (16, 16))
        shot.paste(noise(6, 6, BLUES), (5, 5))
        frames = [hero, hero.transpose(Image.Transpose.FLIP_LEFT_RIGHT),
                  Image.new("RGBA", (16, 16)), shot]
        sheet = Image.new("RGBA", (48, 16))
        for index, frame in enumerate(frames[:3]):
            sheet.paste(frame, (16 * index, 0))
        self.save(sheet, "hero.png")
        self.save(shot, "shot.png")
        for options, origin, height, tiles in (([], (8, 8), 8, 5),
                                               (["--tall", "--origin=0,16"], (0, 16), 16, 6)):
            out = self.convert("sprites", "hero.png", "shot.png", "--size=16x16", *options)
            self.assertEqual([out.macro("OUT_" + name) for name in (
                "FRAME_HERO", "FRAME_SHOT", "TILESET_TILES", "TILESET_PALETTES")], [0, 3, tiles, 2])
            for index, frame in enumerate(frames):
                self.assertEqual(drawn(out, index, origin, height).tobytes(), frame.tobytes())

    def test_without_a_size_each_sheet_is_a_row_of_squares(self):
        self.save(noise(24, 8, REDS), "small.png")
        large = self.save(noise(16, 16, REDS))
        out = self.convert("sprites", "small.png", "tiles.png")
        self.assertEqual((out.macro("OUT_FRAME_TILES"), out.array("out_frame0")[:2]), (3, [-4, -4]))
        self.assertEqual(drawn(out, 3, (8, 8), 8).tobytes(), large.tobytes())

    def test_refusals(self):
        for sheet, size, cause in [(noise(8, 8), "8x8", "too many colours: 4"),
                                   (noise(12, 8, REDS), "8x8", "no whole number"),
                                   (noise(128, 128, REDS), "8x8", "too many frames"),
                                   (noise(144, 128, REDS), "16x16", "too many tiles: 288")]:
            self.save(sheet)
            self.assert_refused(["sprites", "tiles.png", "--size", size, "-o", "out.c"],
                                "tiles.png", cause)


if __name__ == "__main__":
    unittest.main()
