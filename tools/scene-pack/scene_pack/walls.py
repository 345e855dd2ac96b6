"""Finds a Tiled map's walls, by the property `solid` and by the names that --solid gives."""
from __future__ import annotations

import functools
import re
import shlex
from typing import Iterable, Iterator

from . import objects, shapes
from .document import Label, Node
from .errors import Budget, within
from .layers import Layer
from .marks import Marks
from .objects import MapObject
from .shapes import Outline, Span
from .tilesets import Part, Tile, is_solid

SHAPES = ":shapes"
SHAPES_LABEL = Label("the tiles' collision shapes", SHAPES)
WALL_WORDS = re.compile("[ck]ol+i[sdz]|solid|wall|block|obstac|impass|barrier|hitbox|physics|bound|"
                        r"platform|^meta|^col+s?$", re.IGNORECASE)
NO_WAY = re.compile(r"[\w ]*(walk|(?<!im)pass|travers)[\w ]*=(false|no)", re.IGNORECASE)
MOST_HINTS = 4


class Names:
    """The names that a flag was given, in any letter case."""

    def __init__(self, flag: str, names: Iterable[str]) -> None:
        self.flag, self.unused = flag, {name.strip().casefold(): name for name in names}
        self._all = set(self.unused)

    def match(self, labels: Iterable[Label]) -> bool:
        found = self._all.intersection(label.name.strip().casefold() for label in labels)
        for name in found:
            self.unused.pop(name, None)
        return bool(found)


def _shape_nodes(tile: Node) -> list[Node]:
    return tile.child("objectgroup").children("objects")


def _tile_labels(tile: Node) -> list[Label]:
    return tile.labels("the tiles'", "class", "type")


def _sounds_like_walls(name: str) -> bool:
    """Of NAME=VALUE only the value counts, as in type=wall, unless it is like walkable=false."""
    return bool(name == SHAPES or WALL_WORDS.search(name.rpartition("=")[2])
                or NO_WAY.fullmatch(name))


def is_wall(part: Part, names: Names, budget: Budget) -> bool:
    """Whether a part of a tile with a symbol stops bodies, whichever layer it is put on."""
    tile = part.tileset.tile(part.number)
    if is_solid(tile) or names.match(_tile_labels(tile)):
        return True
    if not (_shape_nodes(tile) and names.match([SHAPES_LABEL])):
        return False
    row, column = divmod(part.index, part.tileset.size_of(part.number)[0] // 8)
    spans = shapes.covered(filter(None, map(objects.outline, _shape_nodes(tile))), 0, 0, budget)
    return any(row == own and left <= column < right for own, left, right in spans)


class Walls:
    def __init__(self, marks: Marks, grid: tuple[int, int], names: Names) -> None:
        self.marks, self.grid, self.names = marks, grid, names
        self._tile_labels = functools.cache(_tile_labels)
        self._seen: dict[Label, None] = {}  # all that --solid could have named
        self._suspects: dict[Label, None] = {}  # layers that are drawn as walls often are

    def _chosen(self, labels: list[Label]) -> bool:
        self._seen.update(dict.fromkeys(labels))
        return self.names.match(labels)

    def _shapes(self, tile: Tile) -> list[Outline]:
        """A tile's collision shapes, if they are asked for."""
        nodes = _shape_nodes(tile.node)
        if not nodes or not self._chosen([SHAPES_LABEL]):
            return []
        outlines = [Outline([tile.turned(point) for point in outline.points], outline.closed)
                    for outline in map(objects.outline, nodes) if outline]
        self.marks.budget.spend(shapes.POINT_COST * sum(len(one.points) for one in outlines))
        return outlines

    def add_tiles(self, layer: Layer, tiles: dict[int, Tile], shown: bool) -> bool:
        """Returns whether --solid makes it a layer of walls, which counts even when hidden."""
        named = self._chosen(layer.labels)
        if len(tiles) == 1 and not (layer.visible and layer.tint[3] == 1):
            self._suspects[layer.names[-1]] = None
        whole, shaped = set(), {}
        for gid, tile in tiles.items():
            with within(tile):
                if self._chosen(self._tile_labels(tile.node)) or named:
                    whole.add(gid)
                outlines = self._shapes(tile)
                if outlines:
                    shaped[gid] = outlines
        of_walls = len(whole.union(shaped)) == len(tiles)
        if not (shown or of_walls or layer.solid):
            return False
        for gid, tile in tiles.items():
            with within(tile):
                if layer.solid or is_solid(tile.node):
                    whole.add(gid)
        if whole or shaped:
            self._mark(layer, tiles, whole, shaped)
        return of_walls

    def _mark(self, layer: Layer, tiles: dict[int, Tile], whole: set[int],
              shaped: dict[int, list[Outline]]) -> None:
        @functools.cache
        def spans(gid: int, x: int, y: int, count: int) -> list[Span]:
            if gid not in whole:
                return shapes.covered(shaped[gid], x, y, self.marks.budget)
            width, height = tiles[gid].size
            self.marks.budget.spend(height // 8)
            return shapes.box(x, y, count * width, height)

        corners = {gid: tiles[gid].corner(layer) for gid in whole.union(shaped)}
        for first, row, gid, count in layer.runs():
            if gid in corners:
                joined = count if gid in whole and tiles[gid].size[0] == self.grid[0] else 1
                left, top = corners[gid]
                for column in range(first, first + count, joined):
                    x, y = left + column * self.grid[0], top + row * self.grid[1]
                    self.marks.add(spans(gid, x % 8, y % 8, joined), x // 8, y // 8)

    def add_object(self, thing: MapObject, layer: Layer, shown: bool) -> bool:
        """Returns whether it became a wall."""
        if not thing.has_extent():
            return False
        if shown and not (thing.kind or thing.gid or thing.has_properties()):
            self._suspects[layer.names[-1]] = None
        labels = [Label("the objects' class", thing.kind)] if thing.kind and shown else []
        outline = thing.outline() if self._chosen(labels + layer.labels) else None
        if outline:
            self.marks.add(shapes.covered([outline], layer.x, layer.y, self.marks.budget))
        return bool(outline)

    def hints(self) -> Iterator[str]:
        """For a map with no walls: what looks like them."""
        labels = [label for label in self._seen if _sounds_like_walls(label.name)]
        likely = {label.name.casefold(): label for label in labels or self._suspects if label.name}
        for kind, name in [label for label in likely.values()
                           if not self.names.match([label])][:MOST_HINTS]:
            what = kind if name == SHAPES else f"{kind} {name!r}"
            yield f"it has no walls; to take them from {what}, give --solid {shlex.quote(name)}"
