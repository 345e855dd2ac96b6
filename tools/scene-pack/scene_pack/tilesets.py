"""Tiled's tilesets, tiles and templates. Each file is read once in a run."""
from __future__ import annotations

import bisect
import functools
from dataclasses import dataclass
from pathlib import Path

from . import animations, document, images
from .animations import STILL, Animation
from .document import Node
from .errors import MissingFile, PackError, within
from .files import Inputs, beside, check_size
from .images import Picture, Rgba
from .layers import Layer, nearest
from .shapes import Point

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
ID_BITS = (1 << 28) - 1
MAX_FRAMES = 256


def symbol_of(tile: Node) -> str:
    return tile.setting("symbol").text("symbol", "")


def is_solid(tile: Node) -> bool:
    return tile.setting("solid").flag("solid")


def has_priority(tile: Node) -> bool:
    return tile.setting("priority").flag("priority")


def _tiles(tileset: Node) -> list[Node]:
    if isinstance(tileset.fields.get("tiles"), list):
        return tileset.children("tiles")
    # JSON before Tiled 1.2 keeps tiles and their properties apart, by id.
    tiles, properties = tileset.child("tiles"), tileset.child("tileproperties")
    return [Node({**tiles.child(key).fields, "id": key, "properties": properties.child(key).fields})
            for key in {**tiles.fields, **properties.fields}]


class Tileset:
    def __init__(self, node: Node, path: Path, assets: Assets) -> None:
        self.node, self.path, self.assets = node, path, assets
        self.name = node.text("name", path.stem)
        self.size = node.integer("tilewidth"), node.integer("tileheight")
        offset = node.child("tileoffset")
        self.offset = round(offset.number("x", 0)), round(offset.number("y", 0))
        self.tiles = {tile.integer("id"): tile for tile in _tiles(node)}

    def tile(self, number: int) -> Node:
        return self.tiles.get(number) or Node({})

    def size_of(self, number: int) -> tuple[int, int]:
        if self.node.text("image", ""):
            return self.size
        tile = self.tile(number)
        width, height = (tile.integer(key, tile.integer("image" + key, 0))
                         for key in ("width", "height"))
        if width and height and not self.assets.has_pictures:
            return width, height
        with within(f"tileset {self.name}"):
            return self._from_collection(number).size

    def animation(self, number: int) -> tuple[list[int], Animation]:
        """The different tiles that a tile shows in turn, and the steps through that list."""
        frames = self.tile(number).children("animation")
        if not frames:
            return [], STILL
        self.assets.has_animations = True
        with within(f"tileset {self.name}: tile {number}"):
            timed = [(frame.integer("tileid"), frame.integer("duration", 0)) for frame in frames]
            # Tiled stays for ever on a frame with no duration.
            stop = next((at + 1 for at, (_, time) in enumerate(timed) if not time), None)
            numbers = list(dict.fromkeys(tile for tile, _ in timed[:stop]))
            if len(numbers) > MAX_FRAMES:
                raise PackError(f"an animation has at most {MAX_FRAMES} different frames")
            return numbers, animations.timed(
                ((numbers.index(tile), time) for tile, time in timed[:stop]), loops=not stop)

    def frames(self, number: int, numbers: list[int]) -> list[Picture]:
        """The images of `numbers`, as a tile shows them. With none, the first that it shows."""
        with within(f"tileset {self.name}"):
            cut = self._from_sheet if self.node.text("image", "") else self._from_collection
            own = cut(number)
            first = [frame.integer("tileid")
                     for frame in self.tile(number).children("animation")[:1]]
            frames = [*map(cut, numbers or first)] or [own]
            for index, frame in enumerate(frames):
                if frame.size != own.size:
                    raise PackError(f"tile {number} scales {'a' if index else 'the first'} frame "
                                    "of its animation")
            return frames

    def _from_collection(self, number: int) -> Picture:
        tile = self.tile(number)
        if not tile.text("image", ""):
            raise PackError(f"it has no tile {number}")
        image = self.assets.image(tile, self.path)
        x, y = tile.integer("x", 0), tile.integer("y", 0)
        right = x + tile.integer("width", image.width, low=1)
        bottom = y + tile.integer("height", image.height, low=1)
        if right > image.width or bottom > image.height:
            raise PackError(f"tile {number} lies outside its image")
        return image.crop((x, y, right, bottom))

    def _from_sheet(self, number: int) -> Picture:
        sheet = self.assets.image(self.node, self.path)
        margin, spacing = self.node.integer("margin", 0), self.node.integer("spacing", 0)
        width, height = (self.node.integer(key, low=1) for key in ("tilewidth", "tileheight"))
        columns = max(0, (sheet.width - margin + spacing) // (width + spacing))
        rows = max(0, (sheet.height - margin + spacing) // (height + spacing))
        # A tile has moved unless it lies in the first row at both widths, or is new.
        saved_columns = self.node.integer("columns", 0) or columns
        saved_count = self.node.integer("tilecount", 0) or ID_BITS
        if saved_columns != columns and min(saved_columns, columns) <= number < saved_count:
            raise PackError("its image has changed width; open the map in Tiled and save it")
        if number >= columns * rows:
            raise PackError(f"it has no tile {number}")
        x = margin + number % columns * (width + spacing)
        y = margin + number // columns * (height + spacing)
        return sheet.crop((x, y, x + width, y + height))


@dataclass(frozen=True)
class Part:
    """One 8x8 part of a tile that has a symbol, counted row by row."""
    tileset: Tileset
    number: int
    index: int


class Tile:
    """A tile as a layer holds it, perhaps turned."""

    def __init__(self, tileset: Tileset, number: int, gid: int, grid: tuple[int, int]) -> None:
        self.tileset, self.number, self.grid = tileset, number, grid
        self.node = tileset.tile(number)
        self.flip_bits = gid & (FLIP_DIAGONAL | FLIP_X | FLIP_Y)
        self.flips = bool(gid & FLIP_DIAGONAL), bool(gid & FLIP_X), bool(gid & FLIP_Y)

    def __str__(self) -> str:
        return f"tileset {self.tileset.name}: tile {self.number}"

    @functools.cached_property
    def _own_size(self) -> tuple[int, int]:
        return self.tileset.size_of(self.number)

    @functools.cached_property
    def size(self) -> tuple[int, int]:
        """On the map."""
        fills_cell = self.tileset.node.text("tilerendersize", "tile") != "tile"
        width, height = self.grid if fills_cell else self._own_size
        return (height, width) if self.flips[0] else (width, height)

    def corner(self, layer: Layer) -> tuple[int, int]:
        """Its top left pixel, in cell 0,0. A tile stands on the bottom left corner of its cell."""
        x, y = self.tileset.offset
        return nearest(layer.x) + x, nearest(layer.y) + y + self.grid[1] - self.size[1]

    def turned(self, point: Point) -> Point:
        """From the pixels of its image to those that it has on the map."""
        x, y = (place / max(1, side) for place, side in zip(point, self._own_size))
        x, y = (y, x) if self.flips[0] else (x, y)
        return (round((1 - x if self.flips[1] else x) * self.size[0], 4),
                round((1 - y if self.flips[2] else y) * self.size[1], 4))

    def parts(self) -> list[tuple[int, int, Part]]:
        """Each with the column and row where it comes to lie."""
        columns, rows = (side // 8 for side in self._own_size)
        if columns * rows > 256:
            raise PackError("too many tiles have a symbol: over 256 of 8x8")
        centres = (self.turned((index % columns * 8 + 4, index // columns * 8 + 4))
                   for index in range(columns * rows))
        return [(int(x // 8), int(y // 8), Part(self.tileset, self.number, index))
                for index, (x, y) in enumerate(centres)]


class Tilesets:
    """The tilesets of a map or a template, by their first global id."""

    def __init__(self, references: list[Node], path: Path, assets: Assets) -> None:
        self.by_first: dict[int, Tileset] = {}
        self.lost: dict[int, str] = {}  # each with its refusal, for when a tile of it is used
        for node in references:
            first = node.integer("firstgid", low=1)
            try:
                self.by_first[first] = assets.tileset(node, path)
            except MissingFile as error:
                self.lost[first] = str(error)
        self.firsts = sorted({*self.by_first, *self.lost})

    def find(self, gid: int) -> tuple[Tileset, int]:
        index = bisect.bisect_right(self.firsts, gid & ID_BITS) - 1
        if index < 0:
            raise PackError(f"no tileset has the tile {gid & ID_BITS}")
        first = self.firsts[index]
        if first not in self.by_first:
            raise PackError(self.lost[first])
        return self.by_first[first], (gid & ID_BITS) - first


@dataclass
class Template:
    node: Node
    tilesets: Tilesets


class Assets:
    """What the maps of one run refer to."""

    def __init__(self, inputs: Inputs, has_pictures: bool) -> None:
        self.inputs, self.has_pictures = inputs, has_pictures
        self.has_animations = False  # so far
        self.tilesets: dict[object, Tileset] = {}
        self._templates: dict[tuple[Path, str], Template] = {}
        self._images: dict[tuple[Path, Rgba | None], Picture] = {}
        self._image_bytes = 0

    def tileset(self, node: Node, referrer: Path) -> Tileset:
        if "source" not in node:
            # Maps that embed the same tileset share it too.
            key = referrer.parent.resolve(), repr({**node.fields, "firstgid": 0})
            with within(f"tileset {node.text('name', '')}"):
                return self.tilesets.setdefault(key, Tileset(node, referrer, self))
        path = beside(referrer, node.text("source"))
        if path.resolve() not in self.tilesets:
            with within(path):
                node = document.load(path, "tileset", self.inputs)
                self.tilesets[path.resolve()] = Tileset(node, path, self)
        return self.tilesets[path.resolve()]

    def template(self, reference: str, referrer: Path) -> Template:
        if (referrer, reference) not in self._templates:
            path = beside(referrer, reference)
            with within(path):
                node = document.load(path, "template", self.inputs)
                references = [node.child("tileset")] if "tileset" in node else []
                tilesets = Tilesets(references, path, self)
                self._templates[referrer, reference] = Template(node.child("object"), tilesets)
        return self._templates[referrer, reference]

    def image(self, node: Node, referrer: Path) -> Picture:
        key = beside(referrer, node.text("image")), node.color("transparentcolor")
        if key not in self._images:
            with within(key[0]):
                image = images.read(key[0], self.inputs).convert("RGBA")
            image = images.without_color(image, key[1][:3]) if key[1] else image
            self._image_bytes += 4 * image.width * image.height
            with within("all images together"):
                check_size(self._image_bytes, self.inputs.limit)
            self._images[key] = image
        return self._images[key]
