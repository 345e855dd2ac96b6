"""A Tiled object: its row, and its outline."""
from __future__ import annotations

import math
from pathlib import Path

from . import shapes
from .bcsv import Row
from .document import Node
from .errors import PackError
from .layers import Layer
from .shapes import Outline, Point
from .tilesets import FLIP_X, FLIP_Y, Assets, Tileset, Tilesets

# Where a tile object's position lies in its box, as shares of its width and height.
ALIGNMENTS = {"unspecified": (0, 1), "topleft": (0, 0), "top": (.5, 0), "topright": (1, 0),
              "left": (0, .5), "center": (.5, .5), "right": (1, .5),
              "bottomleft": (0, 1), "bottom": (.5, 1), "bottomright": (1, 1)}
SHAPES = ("polygon", "polyline", "ellipse", "capsule")

Box = tuple[float, float, float, float]  # left and top, from the position; width and height


def _tile_box(node: Node, tileset: Tileset, number: int) -> Box:
    alignment = tileset.node.text("objectalignment", "unspecified")
    if alignment not in ALIGNMENTS:
        raise PackError(f"unknown object alignment {alignment!r}")
    width, height = node.number("width", 0), node.number("height", 0)
    left = top = 0.0
    if not width or not height or any(tileset.offset):
        own = tileset.size_of(number)
        width, height = width or own[0], height or own[1]
        left = tileset.offset[0] * width / max(1, own[0])
        top = tileset.offset[1] * height / max(1, own[1])
    across, down = ALIGNMENTS[alignment]
    return left - across * width, top - down * height, width, height


def _plain_box(node: Node) -> Box:
    return 0, 0, node.number("width", 0), node.number("height", 0)


def _shape(node: Node) -> str:
    return next((shape for shape in SHAPES if node.fields.get(shape)), "")


def _points(node: Node) -> list[Point]:
    return [(point.number("x"), point.number("y"))
            for point in node.children("polygon") or node.children("polyline")]


def _placed(node: Node, points: list[Point]) -> list[Point]:
    """From the object's own pixels to those of its layer."""
    angle, left, top = (node.number(key, 0) for key in ("rotation", "x", "y"))
    sine, cosine = math.sin(math.radians(angle)), math.cos(math.radians(angle))
    return [(left + x * cosine - y * sine, top + x * sine + y * cosine) for x, y in points]


def outline(node: Node, box: Box | None = None) -> Outline | None:
    """None for a point."""
    shape, points = _shape(node), _points(node)
    left, top, width, height = box or _plain_box(node)
    if not (points or width or height):
        return None
    if shape == "ellipse":
        points = shapes.rounded(width, height, width / 2, height / 2)
    elif shape == "capsule":
        points = shapes.rounded(width, height, min(width, height) / 2, min(width, height) / 2)
    points = _placed(node, points or shapes.rectangle(left, top, width, height))
    # A quarter turn leaves errors in the last digit, which could tip an edge over a centre.
    return Outline([(round(x, 4), round(y, 4)) for x, y in points], shape != "polyline")


class MapObject:
    """An object, with what it inherits from its template and its tile."""

    def __init__(self, node: Node, tilesets: Tilesets, path: Path, assets: Assets) -> None:
        self.sources = [node]  # each overrides those after it
        if "template" in node:
            template = assets.template(node.text("template"), path)
            self.sources.append(template.node)
            tilesets = tilesets if "gid" in node else template.tilesets
            inherited = {key: value for key, value in template.node.fields.items()
                         if not (key in SHAPES and _shape(node))}
            node = Node({**inherited, **node.fields})
        self.node, self.gid, self.box = node, node.integer("gid", 0), _plain_box(node)
        self.tile: Row = {}
        if self.gid:
            tileset, number = tilesets.find(self.gid)
            self.tile = {"tile": number}
            self.sources.append(tileset.tile(number))
            self.box = _tile_box(node, tileset, number)
        classes = (source.text(key, "") for source in self.sources for key in ("class", "type"))
        self.type = next(filter(None, classes), "")
        self.kind = self.type or node.text("name", "")  # what it is placed by

    def has_extent(self) -> bool:
        return "text" not in self.node and bool(_shape(self.node) or any(self.box[2:]))

    def has_properties(self) -> bool:
        return any(source.properties() for source in self.sources)

    def outline(self) -> Outline | None:
        return outline(self.node, self.box)

    def row(self, layer: Layer) -> Row:
        node, (left, top, width, height) = self.node, self.box
        corner, *points = [(round(layer.x + x, 4), round(layer.y + y, 4))
                           for x, y in _placed(node, [(left, top), *_points(node)])]
        properties: Row = {}
        for source in reversed(self.sources):
            properties.update(source.properties())
        shape = _shape(node).replace("polyline", "")  # its points tell, and a cell costs ROM
        names: Row = {"type": self.type, "name": node.text("name", "")}
        optional: Row = {
            "width": width, "height": height, "l_id": node.integer("id", 0),
            "dir_z": node.number("rotation", 0),
            "flip_x": int(bool(self.gid & FLIP_X)), "flip_y": int(bool(self.gid & FLIP_Y)),
            "hidden": int(not (layer.visible and node.flag("visible", True))),
            "text": node.child("text").text("text", ""),
            "shape": "" if "shape" in properties else shape, "point_count": len(points)}
        row: Row = {column: value for column, value in names.items() if value}
        row["pos_x"], row["pos_y"] = corner
        row.update({column: value for column, value in optional.items() if value}, **self.tile)
        for index, (x, y) in enumerate(points):
            row[f"point{index}_x"], row[f"point{index}_y"] = x, y
        for name, value in sorted(properties.items()):
            if row.setdefault(name, value) != value:
                raise PackError(f"the property {name!r} would hide the object's own {name}; "
                                "rename it")
        return row
