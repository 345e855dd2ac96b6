"""A Tiled map becomes one flat picture, its solid cells and its rows."""
from __future__ import annotations

import math
from dataclasses import dataclass, field
from pathlib import Path

from . import document, images, layers, objects
from .bcsv import Row
from .document import Node
from .errors import PackError, within
from .files import check_size
from .images import Picture, Rgba
from .layers import Layer
from .tilesets import FLIP_DIAGONAL, FLIP_X, FLIP_Y, Assets, Tileset, Tilesets

MAX_SIZE = 32767
MAX_OVERDRAW = 16  # how many times the largest picture a map may paint
RENDER_ORDERS = {"right-down": (1, 1), "right-up": (1, -1), "left-down": (-1, 1),
                 "left-up": (-1, -1)}


@dataclass(frozen=True)
class Part:
    """One 8x8 part of a tile that has a symbol, counted row by row."""
    tileset: Tileset
    number: int
    index: int


@dataclass
class Level:
    """Its sizes and indexes count cells of 8x8 pixels."""
    path: Path
    width: int
    height: int
    background: Rgba | None
    properties: Row
    blocks: list[bytes] = field(default_factory=list)
    solid: set[int] = field(default_factory=set)
    priority: set[int] = field(default_factory=set)
    parts: dict[int, Part] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    flips: int = 0  # the FLIP_ bits that it uses


@dataclass
class _Stamp:
    """A tile as one layer draws it."""
    picture: Picture
    opaque: bool
    offset: tuple[int, int]
    solid: bool
    priority: bool
    parts: list[Part]


def symbol_of(tile: Node) -> str:
    return tile.setting("symbol").text("symbol", "")


def is_solid(tile: Node) -> bool:
    return tile.setting("solid").flag("solid")


def has_priority(tile: Node) -> bool:
    return tile.setting("priority").flag("priority")


def _nearest(value: float) -> int:
    return math.floor(value + 0.5)


class _Painter:
    def __init__(self, root: Node, level: Level, tilesets: Tilesets, assets: Assets) -> None:
        self.root, self.level, self.tilesets, self.assets = root, level, tilesets, assets
        self.grid = root.integer("tilewidth"), root.integer("tileheight")
        self.canvas = images.blank(8 * level.width, 8 * level.height, assets.inputs.limit)
        self.painted = 0

    def _spend(self, picture: Picture) -> None:
        self.painted += 4 * max(64, picture.width * picture.height)
        if self.painted > MAX_OVERDRAW * self.assets.inputs.limit:
            raise PackError(f"the layers together paint more than {MAX_OVERDRAW} times --max-size")

    def _stamp(self, gid: int, layer: Layer) -> _Stamp:
        tileset, number = self.tilesets.find(gid)
        tile, picture = tileset.tile(number), tileset.picture(number)
        if tileset.node.text("tilerendersize", "tile") != "tile" and picture.size != self.grid:
            raise PackError(f"tileset {tileset.name} scales its tiles to the grid")
        flips = bool(gid & FLIP_DIAGONAL), bool(gid & FLIP_X), bool(gid & FLIP_Y)
        with within(f"tileset {tileset.name}: tile {number}"):
            solid, parts = layer.solid or is_solid(tile), []
            priority = layer.visible and (layer.priority or has_priority(tile))
            if symbol_of(tile) and not flips[0] and layer.visible:
                columns, rows = picture.width // 8, picture.height // 8
                parts = [Part(tileset, number, row * columns + column)
                         for row in range(rows)[::-1 if flips[2] else 1]
                         for column in range(columns)[::-1 if flips[1] else 1]]
        picture = images.tinted(images.flipped(picture, *flips), layer.tint)
        if layer.visible:
            self.level.flips |= gid & (FLIP_X | FLIP_Y | FLIP_DIAGONAL)
        opaque = not picture.getchannel("A").tobytes().strip(b"\xff")
        return _Stamp(picture, opaque, tileset.offset, solid, priority, parts)

    def _mark(self, stamp: _Stamp, x: int, y: int) -> None:
        """Marks the cells whose centres the tile covers."""
        left, top, columns = (x + 3) // 8, (y + 3) // 8, stamp.picture.width // 8
        right, bottom = (x + stamp.picture.width + 3) // 8, (y + stamp.picture.height + 3) // 8
        for row in range(max(0, top), min(bottom, self.level.height)):
            for column in range(max(0, left), min(right, self.level.width)):
                cell, part = row * self.level.width + column, (row - top) * columns + column - left
                if stamp.solid:
                    self.level.solid.add(cell)
                if stamp.priority:
                    self.level.priority.add(cell)
                if part < len(stamp.parts):
                    self.level.parts[cell] = stamp.parts[part]

    def tiles(self, layer: Layer) -> None:
        order = self.root.text("renderorder", "right-down")
        if order not in RENDER_ORDERS:
            raise PackError(f"unknown render order {order!r}")
        across, down = RENDER_ORDERS[order]
        stamps: dict[int, _Stamp] = {}
        cells = sorted(layer.cells(), key=lambda cell: (cell[1] * down, cell[0] * across))
        for column, row, gid in cells:
            if gid not in stamps:
                with within(f"cell {column},{row}"):
                    stamps[gid] = self._stamp(gid, layer)
            stamp = stamps[gid]
            self._spend(stamp.picture)
            # A tile stands on the bottom left corner of its cell.
            x = _nearest(layer.x) + stamp.offset[0] + column * self.grid[0]
            y = _nearest(layer.y) + stamp.offset[1] + (row + 1) * self.grid[1]
            y -= stamp.picture.height
            if layer.visible:
                images.draw(self.canvas, stamp.picture, x, y, stamp.opaque)
            if stamp.solid or stamp.priority or stamp.parts:
                self._mark(stamp, x, y)

    def image(self, layer: Layer) -> None:
        picture = images.tinted(self.assets.image(layer.node, self.level.path), layer.tint)

        def places(key: str, start: int, step: int, end: int) -> range:
            repeats = layer.node.flag(key)
            return range(start % -step, end, step) if repeats else range(start, start + 1)

        for y in places("repeaty", _nearest(layer.y), picture.height, self.canvas.height):
            for x in places("repeatx", _nearest(layer.x), picture.width, self.canvas.width):
                self._spend(picture)
                images.draw(self.canvas, picture, x, y, False)


def _bounds(root: Node, stack: list[Layer]) -> tuple[int, int, int, int]:
    """Left, top, right and bottom, in Tiled's cells. An infinite map has its tiles and cell 0,0."""
    if not root.flag("infinite"):
        return 0, 0, root.integer("width", low=1), root.integer("height", low=1)
    left, top, right, bottom = 0, 0, 1, 1
    for layer in stack:
        for column, row, _ in layer.cells():
            left, right = min(left, column), max(right, column + 1)
            top, bottom = min(top, row), max(bottom, row + 1)
    return left, top, right, bottom


def read(path: Path, assets: Assets) -> Level:
    root = document.load(path, "map", assets.inputs)
    orientation = root.text("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise PackError(f"the map is {orientation}, and only orthogonal maps can be shown")
    grid = root.integer("tilewidth", low=1), root.integer("tileheight", low=1)
    if grid[0] % 8 or grid[1] % 8:
        raise PackError(f"its tiles are {grid[0]}x{grid[1]} pixels, not multiples of 8")
    stack = [] if not root.flag("infinite") else layers.read(root, assets.inputs.limit)
    left, top, right, bottom = _bounds(root, stack)
    level = Level(path, (right - left) * grid[0] // 8, (bottom - top) * grid[1] // 8,
                  root.color("backgroundcolor"), dict(sorted(root.properties().items())))
    if max(level.width, level.height) > MAX_SIZE:
        raise PackError(f"it has {level.width}x{level.height} cells of 8x8; the most is {MAX_SIZE}")
    tilesets = Tilesets(root.children("tilesets"), path, assets)
    painter = _Painter(root, level, tilesets, assets)
    cells = 0
    for layer in stack or layers.read(root, assets.inputs.limit):
        layer.x -= left * grid[0]
        layer.y -= top * grid[1]
        with within(layer):
            has_image = layer.node.text("image", "")
            if layer.visible and layer.effect and (layer.chunks or has_image):
                raise PackError(f"it uses {layer.effect}, but all layers become one picture")
            if layer.visible or layer.solid:
                painter.tiles(layer)
            if layer.visible and has_image:
                painter.image(layer)
            for node in layer.node.children("objects"):
                with within(f"object {node.fields.get('id', '')}"):
                    level.rows.append(objects.to_row(node, layer, tilesets, path, assets))
                    cells += len(level.rows[-1])  # a template repeats its cells in each row
                    check_size(16 * cells, assets.inputs.limit)
    shared: dict[bytes, bytes] = {}
    level.blocks = [shared.setdefault(block, block) for block in images.blocks(painter.canvas)]
    return level
