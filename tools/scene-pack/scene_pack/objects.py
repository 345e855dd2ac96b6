"""A Tiled object becomes a row."""
from __future__ import annotations

import math
from pathlib import Path

from .bcsv import Row
from .document import Node
from .errors import PackError
from .layers import Layer
from .tilesets import FLIP_X, FLIP_Y, Assets, Tileset, Tilesets

# Where a tile object's position lies in its box, as shares of its width and height.
ALIGNMENTS = {"unspecified": (0, 1), "topleft": (0, 0), "top": (.5, 0), "topright": (1, 0),
              "left": (0, .5), "center": (.5, .5), "right": (1, .5),
              "bottomleft": (0, 1), "bottom": (.5, 1), "bottomright": (1, 1)}


def _tile_box(node: Node, tileset: Tileset, number: int) -> tuple[float, float, float, float]:
    """The left and top of a tile object, from its position, and its width and height."""
    alignment = tileset.node.text("objectalignment", "unspecified")
    if alignment not in ALIGNMENTS:
        raise PackError(f"unknown object alignment {alignment!r}")
    width, height = node.number("width", 0), node.number("height", 0)
    left = top = 0.0
    if not width or not height or any(tileset.offset):
        own = tileset.size if tileset.node.text("image", "") else tileset.picture(number).size
        width, height = width or own[0], height or own[1]
        left = tileset.offset[0] * width / max(1, own[0])
        top = tileset.offset[1] * height / max(1, own[1])
    across, down = ALIGNMENTS[alignment]
    return left - across * width, top - down * height, width, height


def to_row(node: Node, layer: Layer, tilesets: Tilesets, path: Path, assets: Assets) -> Row:
    sources = [node]  # each overrides those after it
    if "template" in node:
        template = assets.template(node.text("template"), path)
        sources.append(template.node)
        tilesets = tilesets if "gid" in node else template.tilesets
        node = Node({**template.node.fields, **node.fields})
    gid = node.integer("gid", 0)
    left, top, width, height = 0.0, 0.0, node.number("width", 0), node.number("height", 0)
    row: Row = {}
    if gid:
        tileset, number = tilesets.find(gid)
        row["tile"] = number
        sources.append(tileset.tile(number))
        left, top, width, height = _tile_box(node, tileset, number)
    angle = node.number("rotation", 0)

    def point(prefix: str, x: float, y: float) -> Row:
        sine, cosine = math.sin(math.radians(angle)), math.cos(math.radians(angle))
        return {prefix + "_x": round(layer.x + node.number("x", 0) + x * cosine - y * sine, 4),
                prefix + "_y": round(layer.y + node.number("y", 0) + x * sine + y * cosine, 4)}

    classes = (source.text(key, "") for source in sources for key in ("class", "type"))
    points = node.children("polygon") or node.children("polyline")
    names: Row = {"type": next(filter(None, classes), ""), "name": node.text("name", "")}
    optional: Row = {
        "width": width, "height": height, "l_id": node.integer("id", 0), "dir_z": angle,
        "flip_x": int(bool(gid & FLIP_X)), "flip_y": int(bool(gid & FLIP_Y)),
        "hidden": int(not (layer.visible and node.flag("visible", True))),
        "text": node.child("text").text("text", ""), "point_count": len(points)}
    row = {**{column: value for column, value in names.items() if value}, **point("pos", left, top),
           **{column: value for column, value in optional.items() if value}, **row}
    for index, corner in enumerate(points):
        row.update(point(f"point{index}", corner.number("x"), corner.number("y")))

    properties: Row = {}
    for source in reversed(sources):
        properties.update(source.properties())
    for name, value in sorted(properties.items()):
        if row.setdefault(name, value) != value:
            raise PackError(f"the property {name!r} would hide the object's own {name}; rename it")
    return row
