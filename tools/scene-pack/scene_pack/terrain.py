"""Finds a Tiled map's terrain, by the property `terrain` and by the names that --terrain gives."""
from __future__ import annotations

import functools
from typing import Iterable

from . import csource, shapes
from .document import Label, Node
from .errors import PackError, within
from .layers import Layer, terrain_words
from .marks import Marks
from .objects import MapObject
from .shapes import Span
from .tilesets import Part, Tile, Tileset
from .walls import Names

PLATFORM = 1  # SCN_TERRAIN_PLATFORM
MOST_KINDS = 7  # beside that


class Kinds:
    """The kinds of terrain in one run, each with its bit."""

    def __init__(self, flags: Iterable[str], by_property: bool) -> None:
        self.by_property = by_property
        self.bits: dict[str, int] = {}  # by name in C, without `platform`
        self.overflow = ""  # the refusal, once there have been too many
        self.names: list[tuple[int, Names]] = []
        for flag in flags:
            kind, _, name = flag.partition("=")
            self.names.append((self._bit(kind), Names("--terrain", [name or kind])))

    def _bit(self, word: str) -> int:
        name = csource.identifier(word)
        if name == "platform":
            return PLATFORM
        if name not in self.bits and len(self.bits) == MOST_KINDS:
            self.overflow = (f"too many kinds of terrain: {name} comes after "
                             f"{', '.join(self.bits)}, and {MOST_KINDS} fit beside platform")
            raise PackError(self.overflow)
        return self.bits.setdefault(name, 2 << len(self.bits))

    def of(self, words: list[str], labels: list[Label]) -> int:
        bits = {bit for bit, names in self.names if names.match(labels)}
        return sum(bits.union(map(self._bit, words if self.by_property else [])))

    def of_tile(self, tile: Node) -> int:
        return self.of(terrain_words(tile), tile.labels("the tiles'", "class", "type"))

    def of_part(self, part: Part) -> int:
        """For a tile with a symbol, whichever layer it is put on."""
        on_top = part.index < part.tileset.size_of(part.number)[0] // 8
        return self.of_tile(part.tileset.tile(part.number)) & ~(0 if on_top else PLATFORM)

    def learn(self, tilesets: Iterable[Tileset]) -> None:
        """Names the kinds that no map uses, so that an edit of a map breaks no code."""
        for tileset in tilesets:
            for number, tile in sorted(tileset.tiles.items()):
                with within(f"{tileset.path}: tile {number}"):
                    self.of(terrain_words(tile), [])


class Terrain:
    """Marks one level. Only the top of a platform is one, so that a body drops through it whole."""

    def __init__(self, marks: Marks, grid: tuple[int, int], kinds: Kinds) -> None:
        self.marks, self.grid, self.kinds = marks, grid, kinds

    def _mark(self, spans: list[Span], top: list[Span], column: int, row: int, bits: int) -> None:
        if bits & ~PLATFORM:
            self.marks.add(spans, column, row, bits & ~PLATFORM)
        if bits & PLATFORM:
            self.marks.add(top, column, row, PLATFORM)

    def add_tiles(self, layer: Layer, tiles: dict[int, Tile], shown: bool) -> None:
        """A layer that is itself marked, or whose tiles all are, counts even when hidden."""
        own, bits = self.kinds.of(layer.terrain, layer.labels), {}
        for gid, tile in tiles.items():
            with within(tile):
                bits[gid] = own | self.kinds.of_tile(tile.node)
        if not (any if shown else all)(bits.values()):
            return
        box = functools.cache(shapes.box)
        corners = {gid: tiles[gid].corner(layer) for gid in tiles if bits[gid]}
        for column, row, gid in layer.cells():
            if gid in corners:
                x, y = corners[gid][0] + column * self.grid[0], corners[gid][1] + row * self.grid[1]
                spans = box(x % 8, y % 8, *tiles[gid].size)
                self._mark(spans, spans[:1], x // 8, y // 8, bits[gid])

    def add_object(self, thing: MapObject, layer: Layer) -> bool:
        """Returns whether it became terrain."""
        if not thing.has_extent():
            return False
        labels = [Label("the objects' class", thing.kind)] if thing.kind else []
        bits = self.kinds.of(layer.terrain, labels + layer.labels)
        outline = thing.outline() if bits else None
        if outline:
            spans = shapes.covered([outline], layer.x, layer.y, self.marks.budget)
            upright = len({span[1:] for span in spans}) == 1
            self._mark(spans, spans[:1] if upright else spans, 0, 0, bits)
        return bool(outline)
