"""Paints a Tiled map's tile and image layers, as Tiled draws them."""
from __future__ import annotations

import functools
from dataclasses import dataclass
from pathlib import Path

from . import images, shapes
from .animations import STILL
from .document import Node
from .errors import PackError, within
from .layers import Layer, nearest
from .picture import CellPicture, Stamp
from .shapes import Span
from .tilesets import Assets, Part, Tile, has_priority, symbol_of

RENDER_ORDERS = {"right-down": (1, 1), "right-up": (1, -1), "left-down": (-1, 1),
                 "left-up": (-1, -1)}
BRUSH_COST = 32  # of preparing a frame, in cells


@dataclass
class _Brush:
    """A tile as one layer draws it. Its places count from the cell that holds its corner."""
    stamp: Stamp
    priority: list[Span]
    parts: list[tuple[int, int, Part]]


def _cost(size: tuple[int, int]) -> int:
    return max(1, size[0] * size[1] // 64)


def _check_flat(layer: Layer) -> None:
    if layer.effect:
        raise PackError(f"it uses {layer.effect}, but all layers become one picture; "
                        f"--hide {layer.flag_value} leaves it out")


class Painter:
    def __init__(self, root: Node, picture: CellPicture, animate: bool) -> None:
        self.root, self.picture, self.animate = root, picture, animate

    def is_translucent(self, layer: Layer, tiles: dict[int, Tile]) -> bool:
        """Whether none of a tile layer's pixels is opaque."""
        if layer.tint[3] < 1:
            return True
        for gid, tile in tiles.items():
            with within(layer.first_cell(gid)):
                self.picture.cutting.spend(_cost(tile.size) // 16)
                if tile.tileset.frames(tile.number, [])[0].getchannel("A").histogram()[255]:
                    return False
        return True

    def _brush(self, tile: Tile, layer: Layer, x: int, y: int) -> _Brush:
        tileset = tile.tileset
        numbers, animation = tileset.animation(tile.number) if self.animate else ([], STILL)
        self.picture.cutting.spend((BRUSH_COST + _cost(tile.size)) * max(1, len(numbers)))
        frames = [images.tinted(images.flipped(frame, *tile.flips), layer.tint)
                  for frame in tileset.frames(tile.number, numbers)]
        if frames[0].size != tile.size:
            raise PackError(f"tileset {tileset.name} scales its tiles to the grid")
        with within(tile):
            covers = layer.priority or has_priority(tile.node)
            parts = [(shapes.first_centre(x) + column, shapes.first_centre(y) + row, part)
                     for column, row, part in tile.parts()] if symbol_of(tile.node) else []
        return _Brush(self.picture.stamp(frames, animation, layer.name, x, y),
                      shapes.box(x, y, *tile.size) if covers else [], parts)

    def tiles(self, layer: Layer, tiles: dict[int, Tile]) -> None:
        _check_flat(layer)
        order = self.root.text("renderorder", "right-down")
        if order not in RENDER_ORDERS:
            raise PackError(f"unknown render order {order!r}")
        picture, corners = self.picture, {}
        for gid, count in layer.counts().items():
            tile = tiles[gid]
            with within(layer.first_cell(gid)):
                corners[gid] = tile.corner(layer)
                with within(tile):
                    has_parts = bool(symbol_of(tile.node))
            picture.flips |= tile.flip_bits
            picture.painting.spend(count * _cost(tile.size) * (1 + has_parts))

        @functools.cache
        def brush_at(gid: int, x: int, y: int) -> _Brush:
            with within(layer.first_cell(gid)):
                return self._brush(tiles[gid], layer, x, y)

        across, down = (self.root.integer(key) for key in ("tilewidth", "tileheight"))
        for column, row, gid in layer.cells(*RENDER_ORDERS[order]):
            left, top = corners[gid]
            left, top = left + column * across, top + row * down
            brush, left, top = brush_at(gid, left % 8, top % 8), left // 8, top // 8
            picture.paint(brush.stamp, left, top)
            if brush.priority:
                picture.priority.add(brush.priority, left, top)
            for x, y, part in brush.parts:
                if 0 <= left + x < picture.width and 0 <= top + y < picture.height:
                    picture.parts[(top + y) * picture.width + left + x] = part

    def image(self, layer: Layer, assets: Assets, referrer: Path) -> None:
        _check_flat(layer)
        image, picture = assets.image(layer.node, referrer), self.picture

        def extent(key: str, start: int, size: int, end: int) -> tuple[int, int]:
            """From and to which pixel of the map it shows."""
            return (0, end) if layer.node.flag(key) else (max(0, start), min(end, start + size))

        x, y = nearest(layer.x), nearest(layer.y)
        left, right = extent("repeatx", x, image.width, 8 * picture.width)
        top, bottom = extent("repeaty", y, image.height, 8 * picture.height)
        if left < right and top < bottom:
            size = right - left, bottom - top
            picture.painting.spend(_cost(size))
            shown = images.tinted(images.repeated(image, (left - x, top - y), size), layer.tint)
            picture.paint(picture.stamp([shown], STILL, layer.name, left % 8, top % 8),
                          left // 8, top // 8)
