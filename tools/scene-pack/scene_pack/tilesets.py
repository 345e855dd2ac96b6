"""Tiled's tilesets and templates, each read once in a run."""
from __future__ import annotations

import bisect
from dataclasses import dataclass
from pathlib import Path

from . import document, images
from .document import Node
from .errors import PackError, within
from .files import Inputs, beside, check_size
from .images import Picture, Rgba

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
ID_BITS = (1 << 28) - 1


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

    def picture(self, number: int) -> Picture:
        """The tile's image, or the first frame of its animation."""
        with within(f"tileset {self.name}"):
            cut = self._from_sheet if self.node.text("image", "") else self._from_collection
            own, frames = cut(number), self.tile(number).children("animation")
            shown = cut(frames[0].integer("tileid")) if frames else own
            if shown.size != own.size:
                raise PackError(f"tile {number} scales the first frame of its animation")
            return shown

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
        if self.node.integer("columns", 0) not in (0, columns):
            raise PackError("its image has changed width; open the map in Tiled and save it")
        if number >= columns * rows:
            raise PackError(f"it has no tile {number}")
        x = margin + number % columns * (width + spacing)
        y = margin + number // columns * (height + spacing)
        return sheet.crop((x, y, x + width, y + height))


class Tilesets:
    """The tilesets of a map or a template, by their first global id."""

    def __init__(self, references: list[Node], path: Path, assets: Assets) -> None:
        self.by_first = {node.integer("firstgid", low=1): assets.tileset(node, path)
                         for node in references}
        self.firsts = sorted(self.by_first)

    def find(self, gid: int) -> tuple[Tileset, int]:
        index = bisect.bisect_right(self.firsts, gid & ID_BITS) - 1
        if index < 0:
            raise PackError(f"no tileset has the tile {gid & ID_BITS}")
        return self.by_first[self.firsts[index]], (gid & ID_BITS) - self.firsts[index]


@dataclass
class Template:
    node: Node
    tilesets: Tilesets


class Assets:
    """What the maps of one run refer to."""

    def __init__(self, inputs: Inputs) -> None:
        self.inputs = inputs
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
            image = self._images[key] = images.load(key[0], self.inputs, key[1])
            self._image_bytes += 4 * image.width * image.height
            with within("all images together"):
                check_size(self._image_bytes, self.inputs.limit)
        return self._images[key]
