"""The sheets that Aseprite exports."""
import json
import re
import unittest

from art import Image, MapCase, noise

COLORS = [(0, 0, 0, 0), (248, 0, 0), (128, 0, 0), (0, 0, 0)]
COUNT = 12


def drawing(index):
    frame = Image.new("RGBA", (16, 16))
    frame.paste(noise(9, 5, COLORS, index), (index % 7, index % 11))
    return frame


def tag(first, last, name="Walk", **more):
    return {"name": name, "from": first, "to": last, **more}


class Aseprite(MapCase):
    def export(self, tags=(), trim=False, padding=0, name="hero {}.aseprite".format):
        """Writes hero.png, and returns its JSON as a hash. Frame N lasts N + 1 twentieths."""
        sheet, frames = Image.new("RGBA", (20 * COUNT, 20)), {}
        for index in range(COUNT):
            left, top, right, bottom = drawing(index).getbbox() if trim else (0, 0, 16, 16)
            x, size = 20 * (COUNT - 1 - index), dict(w=right - left, h=bottom - top)
            sheet.paste(drawing(index).crop((left, top, right, bottom)), (x + padding, padding))
            frames[name(index)] = dict(
                frame=dict(x=x, y=0, **{key: side + 2 * padding for key, side in size.items()}),
                rotated=False, trimmed=trim, spriteSourceSize=dict(x=left, y=top, **size),
                sourceSize=dict(w=16, h=16), duration=50 * (index + 1))
        self.save(sheet, "hero.png")
        return dict(frames=frames, meta=dict(image="hero.png", size=dict(w=sheet.width, h=20),
                                             frameTags=list(tags)))

    def sheet_of(self, data, *more):
        return self.convert("sprites", *more, self.write("hero.json", data))

    def test_every_form_gives_the_same_frames(self):
        expected = self.sheet_of(self.export([tag(9, 11)]))
        for index in range(COUNT):
            self.assertEqual(expected.frame(index).tobytes(), drawing(index).tobytes())
        for options in {}, dict(trim=True), dict(trim=True, padding=2):
            data = self.export([tag(9, 11)], **options)
            array = [dict(frame, filename=name) for name, frame in data["frames"].items()]
            for form in (data, json.dumps(data, sort_keys=True), dict(data, frames=array),
                         json.dumps(data, indent=1).replace("\n", "\r\n").encode("utf-8-sig"),
                         *(dict(data, meta=dict(data["meta"], image=image))
                           for image in ("C:\\art\\HERO.PNG", "/art/hero.png", "old.png", ""))):
                with self.subTest(options):
                    out = self.sheet_of(form)
                    self.assertEqual((out.source, out.notes), (expected.source, ""))

    def test_directions_become_plain_sequences(self):
        cases = [({}, "123", "LOOP"), (dict(direction="reverse"), "321", "LOOP"),
                 (dict(direction="pingpong"), "1232", "LOOP"),
                 (dict(direction="pingpong_reverse"), "3212", "LOOP"),
                 (dict(repeat="1"), "123", "ONCE"), (dict(repeat="2"), "123123", "ONCE"),
                 (dict(direction="pingpong", repeat="1"), "123", "ONCE"),
                 (dict(direction="pingpong", repeat="3"), "1232123", "ONCE"),
                 (dict(direction="pingpong", to=1), "1", "LOOP"),
                 (dict(direction="pingpong", to=2), "12", "LOOP")]
        out = self.sheet_of(self.export(tag(1, 3, f"T {index}", **case[0])
                                        for index, case in enumerate(cases)))
        for index, (_, frames, end) in enumerate(cases):
            self.assertEqual(out.steps(f"out_anim_hero_t_{index}"),
                             [*((frame, 3 * frame + 3) for frame in map(int, frames)), end])

    def test_durations_are_updates_from_1_to_255(self):
        data = self.export([tag(0, 2)])
        for frame, duration in zip(data["frames"].values(), [1, 125, 5000]):
            frame["duration"] = duration
        self.assertEqual(self.sheet_of(data).steps("out_anim_hero_walk"),
                         [(0, 1), (1, 8), (2, 255), (2, 45), "LOOP"])

    def test_frames_count_from_the_runs_first_and_no_tags_mean_all(self):
        self.save(drawing(0), "shot.png")
        out = self.sheet_of(self.export(), "shot.png", "hero.png")
        self.assertEqual(out.steps("out_anim_hero"),
                         [*((frame, 3 * frame) for frame in range(1, COUNT + 1)), "LOOP"])
        self.assertEqual(out.macro("OUT_FRAME_HERO"), 1)

    def test_any_tag_gets_a_name(self):
        out = self.sheet_of(self.export([tag(0, 0), tag(1, 1, "walk"), tag(2, 2, "歩")]))
        self.assertEqual([out.steps("out_anim_hero_" + name)[0][0]
                          for name in ("walk", "walk_2", "u6b69")], [0, 1, 2])
        self.assertIn("out_anim_hero_walk_2", out.notes)

    def test_split_tags_are_found_by_name(self):
        data = self.export([tag(4, 5)], name=lambda n: f"hero #{'Walk' if n < 2 else 'x'} {n}.ase")
        self.assertEqual(self.sheet_of(data).steps("out_anim_hero_walk"), [(0, 3), (1, 6), "LOOP"])

    def test_each_tag_finds_its_own_sprite_in_a_sheet_of_several(self):
        def sprite(index):
            return ["bat", "big_bat"][index // 6]

        def move(index):
            return "walk" if index % 6 < 2 else "walk_left"

        for name, tag_name in [(lambda n: f"{sprite(n)}_{move(n)}:{n % 6 % 4}", "{}_{}"),
                               (lambda n: f"{sprite(n)}|{move(n)}|{n % 6:02}", "{1}"),
                               (lambda n: f"{sprite(n)} {n % 6}.aseprite", "{}--{}")]:
            with self.subTest(name(0)):
                out = self.sheet_of(self.export(
                    [tag(first, last, tag_name.format(sprite(start), move(first)))
                     for start in (0, 6) for first, last in ((0, 1), (2, 5))], name=name))
                self.assertEqual([sorted(step[0] for step in out.steps(array)[:-1])
                                  for array in re.findall(r"out_anim_\w+", out.header)],
                                 [[0, 1], [2, 3, 4, 5], [6, 7], [8, 9, 10, 11]])

    def test_names_of_one_sprite_do_not_mislead(self):
        for name in ("walk {}.ase".format, "{}".format, "Walk{}".format,
                     lambda n: f"{'walk' if n == 2 else 'jump' if 3 <= n <= 4 else ''}{n}"):
            with self.subTest(name(2)):
                out = self.sheet_of(self.export([tag(2, 4), tag(3, 4, "Jump")], name=name))
                self.assertEqual(out.steps("out_anim_hero_walk"),
                                 [(2, 9), (3, 12), (4, 15), "LOOP"])

    def test_the_image_alone_points_to_its_json(self):
        self.write("hero.json", self.export())
        self.assertIn("hero.json", self.convert("sprites", "hero.png").notes)

    def test_refusals(self):
        def changed(**fields):
            data = self.export()
            data["frames"]["hero 2.aseprite"].update(fields)
            return data

        for cause, data in {
            "it has no frames": {"width": 2},
            "frame 3: it is stored rotated": changed(rotated=True),
            "frame 3: it lies outside": changed(frame=dict(x=235, y=0, w=16, h=16)),
            "frame 3: a frame has at most 120": changed(sourceSize=dict(w=160, h=144)),
            "export both files again": dict(changed(), meta=dict(size=dict(w=8, h=8))),
            "tag Walk: it has the frames 9 to 12": self.export([tag(9, 12)]),
            "unknown direction": self.export([tag(0, 1, direction="up")]),
            "at most 4096 steps": self.export([tag(0, 1, repeat="65535")]),
            "Ignore Empty": self.export([tag(0, 1)], name=lambda n: f"hero {n + (n > 4)}.ase"),
            "Split Layers": self.export([tag(0, 1)], name=lambda n: f"hero ({n // 6}) {n % 6}.ase"),
            "several sprites": self.export([tag(0, 1)], name=lambda n: f"{'ab'[n // 6]}-{n % 6}"),
        }.items():
            with self.subTest(cause):
                self.assert_refused(["sprites", self.write("hero.json", data), "-o", "out.c"],
                                    "hero.json", cause)


if __name__ == "__main__":
    unittest.main()
