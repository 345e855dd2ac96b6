"""Tilesets and maps for the tests."""
import random

from support import BLACK, DARK, LIGHT, WHITE, Case, pillow

Image = pillow()
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
GREYS = [WHITE, LIGHT, DARK, BLACK]


def noise(width, height, colors=GREYS, seed=1):
    """No two tiles of it are alike, however they are turned."""
    image = Image.new("RGBA", (width, height))
    image.putdata(random.Random(seed).choices(colors, k=width * height))
    return image


def indexed(image, colors):
    """`image` with `colors` as its palette, and no transparency."""
    result = Image.new("P", image.size)
    result.putpalette([level for color in colors for level in color])
    result.putdata([colors.index(pixel[:3]) for pixel in image.getdata()])
    return result


def tileset(size=8, inner="", attributes="", image="tiles.png", first='firstgid="1"'):
    return (f'<tileset {first} name="tiles" tilewidth="{size}" tileheight="{size}" {attributes}>'
            f'<image source="{image}"/>{inner}</tileset>')


def layer(gids, attributes="", inner="", width=2, name="ground"):
    return (f'<layer name="{name}" width="{width}" height="{len(gids) // width}" {attributes}>'
            f'{inner}<data encoding="csv">\n{",".join(map(str, gids))}\n</data></layer>')


def properties(**values):
    types = {bool: "bool", int: "int", float: "float", str: "string"}
    return "<properties>" + "".join(
        f'<property name="{name}" type="{types[type(value)]}" value="{str(value).lower()}"/>'
        for name, value in values.items()) + "</properties>"


def tile(number, **values):
    return f'<tile id="{number}">{properties(**values)}</tile>'


def tmx(*parts, **attributes):
    fields = dict(orientation="orthogonal", width=2, height=2, tilewidth=8, tileheight=8)
    text = " ".join(f'{key}="{value}"' for key, value in {**fields, **attributes}.items())
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', f"<map {text}>", *parts, "</map>"])


class MapCase(Case):
    def setUp(self):
        super().setUp()
        self.sheet = self.save(noise(32, 32))

    def save(self, image, name="tiles.png"):
        image.save(self.folder / name)
        return image

    def map(self, text, *options, name="a.tmx"):
        return self.convert("map", self.write(name, text), *options)

    def assert_same(self, image, expected):
        self.assertEqual(image.size, expected.size)
        pairs = zip(image.convert("RGB").getdata(), expected.convert("RGB").getdata())
        self.assertEqual(sum(one != other for one, other in pairs), 0, "pixels differ")
