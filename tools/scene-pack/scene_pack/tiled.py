"""A Tiled map becomes a level."""
from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from . import document, layers
from .document import Label, Node
from .errors import Budget, PackError, within
from .layers import Layer
from .level import Level
from .objects import MapObject
from .painter import Painter
from .terrain import Kinds, Terrain
from .tilesets import Assets, Tile, Tilesets
from .walls import WALL_WORDS, Names, Walls

INHERITED_CELL_SIZE = 256  # what a cell that the map does not spell out counts against --max-size


@dataclass
class Options:
    solid: Names
    hide: Names
    animate: bool
    terrain: Kinds
    stream: Names | None  # None for an archive, whose objects are all in one table
    # Whether a translucent layer with the property `solid` is art. With --solid, it never is.
    draw_solid_tints: bool = True
    solid_tints: list[str] = field(default_factory=list)  # those that were met


def _bounds(root: Node, stack: list[Layer]) -> tuple[int, int, int, int]:
    """Left, top, right and bottom, in Tiled's cells. An infinite map has its tiles and cell 0,0."""
    if not root.flag("infinite"):
        return 0, 0, root.integer("width", low=1), root.integer("height", low=1)
    columns, rows = {0}, {0}
    for layer in stack:
        for column, row, _ in layer.cells():
            columns.add(column)
            rows.add(row)
    return min(columns), min(rows), max(columns) + 1, max(rows) + 1


class _Reader:
    def __init__(self, root: Node, grid: tuple[int, int], level: Level, assets: Assets,
                 options: Options) -> None:
        self.level, self.grid, self.assets, self.options = level, grid, assets, options
        self.tilesets = Tilesets(root.children("tilesets"), level.path, assets)
        self.walls = Walls(level.walls, grid, options.solid)
        self.terrain = Terrain(level.terrain, grid, options.terrain)
        self.painter = Painter(root, level.picture, options.animate) if level.picture else None
        self.cells = Budget(
            assets.inputs.sizes[level.path] + assets.inputs.limit // INHERITED_CELL_SIZE,
            "too many cells: each object's row repeats the properties and points of its template "
            "and its tile (see --max-size)")

    def _tiles(self, layer: Layer, needed: bool) -> dict[int, Tile]:
        """By global id. A layer that is not `needed` may have tiles that no longer exist."""
        tiles = {}
        for gid in layer.counts():
            try:
                with within(layer.first_cell(gid) if needed else ""):
                    tiles[gid] = Tile(*self.tilesets.find(gid), gid, self.grid)
            except PackError:
                if needed:
                    raise
        return tiles

    def _is_marker(self, painter: Painter, layer: Layer, tiles: dict[int, Tile],
                   of_walls: bool) -> bool:
        """Whether a layer only shows the designer where the walls are."""
        name, level = layer.flag_value, self.level
        translucent = painter.is_translucent(layer, tiles)
        if translucent and of_walls:
            return True
        if translucent and layer.solid:
            self.options.solid_tints.append(name)
            if not self.options.draw_solid_tints:
                return True
            level.notes.append(f"{layer} is solid and translucent, and is drawn so; to leave it "
                               f"out of the picture, give --solid {name}")
        elif WALL_WORDS.search(layer.name) or (translucent and not level.advice):
            flags = f"--solid {name}" if translucent else f"--solid {name} --hide {name}"
            level.advice = f"if {layer} only marks the walls, give {flags}"
        return False

    def _add_row(self, thing: MapObject, layer: Layer) -> None:
        row, names = thing.row(layer), self.options.stream
        self.cells.spend(len(row))
        labels = [Label("the objects' class", thing.kind), *layer.labels]
        if names and layers.is_streamed(row, names.match(labels) or layer.streamed):
            self.level.streamed.append({column: value for column, value in row.items()
                                        if (column.lower(), value) != ("stream", 1)})
        else:
            self.level.rows.append(row)

    def add(self, layer: Layer) -> None:
        wanted = not self.options.hide.match(layer.names)
        shown, painter = wanted and layer.visible, self.painter
        is_solid = layer.solid or (bool(layer.chunks) and self.options.solid.match(layer.labels))
        tiles = self._tiles(layer, shown or is_solid)
        if tiles:
            of_walls = self.walls.add_tiles(layer, tiles, shown)
            self.terrain.add_tiles(layer, tiles, shown)
            if shown and painter and not self._is_marker(painter, layer, tiles, of_walls):
                painter.tiles(layer, tiles)
        if shown and painter and layer.node.text("image", ""):
            painter.image(layer, self.assets, self.level.path)
        for node in layer.node.children("objects"):
            with within(f"object {node.fields.get('id', '')}"):
                thing = MapObject(node, self.tilesets, self.level.path, self.assets)
                is_terrain = self.terrain.add_object(thing, layer)
                if not self.walls.add_object(thing, layer, wanted) and not is_terrain and wanted:
                    self._add_row(thing, layer)


def read(path: Path, assets: Assets, options: Options) -> Level:
    root, limit = document.load(path, "map", assets.inputs), assets.inputs.limit
    orientation = root.text("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise PackError(f"the map is {orientation}, and only orthogonal maps can be shown")
    grid = root.integer("tilewidth", low=1), root.integer("tileheight", low=1)
    stack = layers.read(root, limit) if root.flag("infinite") else []
    left, top, right, bottom = _bounds(root, stack)
    level = Level.empty(path, ((right - left) * grid[0], (bottom - top) * grid[1]),
                        assets.has_pictures, limit)
    level.properties = dict(sorted(root.properties().items()))
    if level.picture:
        level.picture.background = root.color("backgroundcolor")
    reader = _Reader(root, grid, level, assets, options)
    for layer in stack or layers.read(root, limit):
        layer.x -= left * grid[0]
        layer.y -= top * grid[1]
        with within(layer):
            reader.add(layer)
    level.notes += (f"a tileset that it does not need is left out: {cause}"
                    for cause in reader.tilesets.lost.values())
    if 1 not in level.walls.cells:
        level.notes += reader.walls.hints()
    elif grid[0] % 8 or grid[1] % 8:
        level.notes.append(f"its tiles are {grid[0]}x{grid[1]} pixels, so the edges of its walls "
                           "move to the nearest multiple of 8")
    return level
