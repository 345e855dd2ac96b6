"""Sprite sheets."""
import struct
import unittest
import zlib

from art import Image, MapCase, indexed, noise

CLEAR = (0, 0, 0, 0)
REDS = [CLEAR, (248, 0, 0), (128, 0, 0), (0, 0, 0)]
BLUES = [CLEAR, (0, 0, 248), (0, 0, 128), (0, 0, 64)]
GREEN, PINK = (0x65, 0xFF, 0x00), (248, 0, 248)
INKS = REDS[1:]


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
                self.assertEqual(out.frame(index, origin, height).tobytes(), frame.tobytes())

    def test_without_a_size_each_sheet_is_a_row_of_squares(self):
        self.save(noise(24, 8, REDS), "small.png")
        large = self.save(noise(16, 16, REDS))
        out = self.convert("sprites", "small.png", "tiles.png")
        self.assertEqual((out.macro("OUT_FRAME_TILES"), out.array("out_frame0")[:2]), (3, [-4, -4]))
        self.assertEqual(out.frame(3).tobytes(), large.tobytes())

    def test_a_sheet_that_is_no_row_of_squares_is_told_a_size(self):
        for size, flag in ((16, 160), "16x16"), ((24, 16), "8x16"), ((5, 7), "5x7"):
            self.save(noise(*size, REDS))
            self.assert_refused(["sprites", "tiles.png", "-o", "out.c"], f"--size {flag}\n")

    def test_a_link_to_a_sheet_is_a_sheet_of_its_own(self):
        self.save(noise(8, 8, REDS))
        (self.folder / "twin.png").symlink_to("tiles.png")
        out = self.convert("sprites", "tiles.png", "twin.png")
        self.assertEqual(out.macro("OUT_FRAME_TWIN"), 1)

    def test_refusals(self):
        for sheet, size, cause in [(noise(8, 8), "8x8", "too many colours: 4"),
                                   (noise(12, 8, REDS), "8x8", "no whole number"),
                                   (noise(128, 128, REDS), "8x8", "too many frames"),
                                   (noise(144, 128, REDS), "16x16", "too many tiles: 288")]:
            self.save(sheet)
            self.assert_refused(["sprites", "tiles.png", "--size", size, "-o", "out.c"],
                                "tiles.png", cause)

    def test_too_many_colours_are_named_with_their_place(self):
        sheet = noise(32, 16, REDS)
        sheet.putpixel((25, 9), (1, 2, 255))
        self.save(sheet)
        self.assert_refused(["sprites", "tiles.png", "-o", "out.c"], "the frame at 16,0",
                            "the part at 8,8", "#000000 #0102FF #800000 #F80000")
        sheet.paste((1, 2, 255), (24, 8, 32, 16))
        self.save(sheet)
        self.assert_refused(["sprites", "tiles.png", "--target=dmg", "-o", "out.c"],
                            "tiles.png: the frame at 16,0: the part at 8,8", "its #0102FF with")


class Clear(MapCase):
    def check(self, sheet, expected, *options):
        self.save(sheet)
        out = self.convert("sprites", "tiles.png", *options)
        self.assertEqual(out.frame(0).tobytes(), expected.tobytes())
        return out.notes

    def test_gb_studios_green_is_clear(self):
        for inks in INKS, INKS[:2]:
            sheet, expected = noise(16, 16, [GREEN, *inks]), noise(16, 16, [CLEAR, *inks])
            for form in sheet, sheet.convert("RGB"), indexed(sheet, [*inks, GREEN]):
                self.assertEqual(self.check(form, expected), "")

    def test_a_sheets_own_transparency_comes_first(self):
        expected = noise(16, 16, [CLEAR, (96, 248, 0), INKS[0]])
        both = noise(16, 16, [CLEAR, GREEN, INKS[0]])
        self.assertIn("--clear '#65FF00'", self.check(both, expected))
        self.assertEqual(self.check(both, expected, "--clear=none"), "")
        self.check(both, noise(16, 16, [CLEAR, CLEAR, INKS[0]]), "--clear=#65FF00")
        sheet = indexed(noise(16, 16, [PINK, *INKS]), [*INKS, PINK])
        sheet.info["transparency"] = 3
        self.assertEqual(self.check(sheet, noise(16, 16, REDS)), "")

    def test_a_clear_grey_of_few_bits(self):
        """Optimisers save a Game Boy's art so."""
        def chunk(kind, data):
            return struct.pack(f">I4s{len(data)}sI", len(data), kind, data, zlib.crc32(kind + data))

        for bits in 1, 2, 4, 8:
            row = b"\0" + b"\xff" * bits + bytes(bits)  # white at the left, and black at the right
            self.write("a.png", b"\x89PNG\r\n\x1a\n"
                       + chunk(b"IHDR", struct.pack(">IIB4x", 16, 16, bits))
                       + chunk(b"tRNS", struct.pack(">H", (1 << bits) - 1))
                       + chunk(b"IDAT", zlib.compress(row * 16)) + chunk(b"IEND", b""))
            self.assertEqual(self.convert("sprites", "a.png").frame(0).getbbox(), (8, 0, 16, 16))

    def test_entry_0_is_clear_if_the_sheet_would_be_refused(self):
        sheet = indexed(noise(16, 16, [PINK, *INKS]), [PINK, *INKS])
        self.assertIn("palette entry 0 is clear", self.check(sheet, noise(16, 16, REDS)))
        self.assert_refused(["sprites", "tiles.png", "--clear=none", "-o", "out.c"], "colours: 4")

    def test_a_corner_that_is_not_entry_0_is_offered_too(self):
        sheet = indexed(noise(16, 16, [PINK, *INKS]), [*INKS, PINK])
        sheet.putpixel((0, 0), 3)
        self.save(sheet)
        self.assertRegex(self.convert("sprites", "tiles.png").notes, "0 is clear.*--clear 3")

    def test_entry_0_is_clear_if_the_palettes_would_be_too_many(self):
        colors = [PINK, *INKS]
        sheet, expected = noise(16, 16, colors[:3]), noise(16, 16, REDS[:3])
        for image in sheet, expected:
            image.paste(INKS[2], (0, 0, 8, 8))
        self.assertIn("entry 0", self.check(indexed(sheet, colors), expected, "--target=dmg"))

    def test_an_ambiguous_sheet_stays_opaque_with_a_note(self):
        colors = [PINK, *INKS[:2]]
        opaque, cleared = noise(16, 16, colors), noise(16, 16, REDS[:3])
        sheet = indexed(opaque, colors)
        self.assertIn("--clear 0", self.check(sheet, opaque))
        self.assertIn("--clear '#F800F8'", self.check(opaque, opaque))
        self.assertEqual(self.check(sheet, opaque, "--clear=none"), "")
        for clear in "0", "#F800F8", "#f800f8":
            self.assertEqual(self.check(sheet, cleared, "--clear", clear), "")

    def test_an_entry_is_not_its_colour(self):
        sheet = indexed(noise(16, 16, [PINK, INKS[0]]), [PINK, INKS[0]])
        sheet.putpalette([*INKS[0], *INKS[0]])
        self.check(sheet, noise(16, 16, REDS[:2]), "--clear=0")

    def test_an_entry_needs_a_palette(self):
        self.assert_refused(["sprites", "tiles.png", "--clear=0", "-o", "out.c"], "no palette")
        self.assertEqual(self.run_tool("sprites", "a", "--clear=red", "-o", "a.c").returncode, 2)


if __name__ == "__main__":
    unittest.main()
