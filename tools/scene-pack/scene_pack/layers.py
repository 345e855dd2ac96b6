"""A Tiled map's layers, taken out of their groups, with their cells decoded."""
from __future__ import annotations

import base64
import itertools
import math
import shlex
import struct
import zlib
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Iterable, Iterator, Sequence

from .bcsv import Row
from .document import Label, Node
from .errors import PackError, within
from .files import check_size

ZLIB_FORMATS = {"zlib": zlib.MAX_WBITS, "gzip": zlib.MAX_WBITS | 16}


@dataclass
class Chunk:
    column: int
    row: int
    width: int
    gids: Sequence[int]


@dataclass
class Layer:
    """A layer, with all that its groups hand down to it."""
    node: Node
    x: float = 0
    y: float = 0
    tint: tuple[float, ...] = (1, 1, 1, 1)
    visible: bool = True
    solid: bool = False
    priority: bool = False
    streamed: bool = False
    terrain: list[str] = field(default_factory=list)
    effect: str = ""  # what it uses that one flat picture cannot show
    names: list[Label] = field(default_factory=list)  # its own and its groups'
    labels: list[Label] = field(default_factory=list)  # those, and their classes and properties
    chunks: list[Chunk] = field(default_factory=list)

    def __str__(self) -> str:
        return f"layer {self.name}"

    @property
    def name(self) -> str:
        return str(self.node.fields.get("name", ""))

    @property
    def flag_value(self) -> str:
        return shlex.quote(self.name)

    def counts(self) -> Counter[int]:
        """How many cells have each global id."""
        counts: Counter[int] = Counter()
        for chunk in self.chunks:
            counts.update(filter(None, chunk.gids))
        return counts

    def cells(self, across: int = 1, down: int = 1) -> Iterable[tuple[int, int, int]]:
        """The column, row and global id of each cell that has a tile, in the given directions."""
        cells = ((chunk.column + index % chunk.width, chunk.row + index // chunk.width, gid)
                 for chunk in self.chunks for index, gid in enumerate(chunk.gids) if gid)
        if across == down == len(self.chunks) == 1:
            return cells
        return sorted(cells, key=lambda cell: (cell[1] * down, cell[0] * across))

    def runs(self) -> Iterator[tuple[int, int, int, int]]:
        """As `cells`, with equal neighbours in a row joined: column, row, global id and count."""
        for chunk in self.chunks:
            for row, start in enumerate(range(0, len(chunk.gids), max(1, chunk.width)), chunk.row):
                column = chunk.column
                for gid, same in itertools.groupby(chunk.gids[start:start + chunk.width]):
                    count = len(list(same))
                    yield column, row, gid, count
                    column += count

    def first_cell(self, gid: int) -> object:
        """Where a tile is, for `within`. It is looked for only if a message needs it."""
        return _FirstCell(self, gid)


@dataclass
class _FirstCell:
    layer: Layer
    gid: int

    def __str__(self) -> str:
        return next(f"cell {column},{row}" for column, row, gid in self.layer.cells()
                    if gid == self.gid)


def nearest(value: float) -> int:
    return math.floor(value + 0.5)


def terrain_words(node: Node) -> list[str]:
    """The kinds that its property `terrain` names."""
    value = node.setting("terrain").fields.get("terrain")
    return value.replace(",", " ").split() if isinstance(value, str) else []


def is_streamed(properties: Row, inherited: bool) -> bool:
    """A property `stream` that is no bool is the game's own."""
    return next((value == 1 for name, value in properties.items()
                 if name.lower() == "stream" and value in (0, 1)), inherited)


def _unpacked(text: str, compression: str, size: int) -> bytes:
    if compression and compression not in ZLIB_FORMATS:
        raise PackError(f"{compression} compression is not supported; in Map Properties, set "
                        "Tile Layer Format to CSV or zlib")
    try:
        data = base64.b64decode("".join(text.split()), validate=True)
        if not compression:
            return data
        stream = zlib.decompressobj(ZLIB_FORMATS[compression])
        data = stream.decompress(data, size + 4)
    except (ValueError, zlib.error) as error:
        raise PackError(f"its data is corrupt: {error}") from None
    if not stream.eof and len(data) <= size:
        raise PackError("its data is cut short")
    return data


def _gid(item: object) -> int:
    return int(str(item).removesuffix(".0"))


def _gids(layer: Node, data: Any, count: int) -> Sequence[int]:
    encoding = layer.text("encoding", "csv")
    if encoding not in ("csv", "base64") or not isinstance(data, (str, list)):
        raise PackError("its data is missing, or neither CSV nor base64")
    if isinstance(data, str) and encoding == "base64":
        packed = _unpacked(data, layer.text("compression", ""), 4 * count)
    else:
        items = data.replace(",", " ").split() if isinstance(data, str) else data
        try:
            packed = struct.pack(f"<{len(items)}I", *map(_gid, items))
        except (ValueError, struct.error):
            raise PackError("its data holds something that is no tile id") from None
    if len(packed) != 4 * count:
        raise PackError(f"its data has too {'few' if len(packed) < 4 * count else 'many'} tiles "
                        f"for its {count} cells")
    return struct.unpack(f"<{count}I", packed)


def _nested(node: Node, group: Layer) -> Layer:
    factors = [level / 255 for level in node.color("tintcolor") or (255,) * 4]
    factors[3] *= min(max(node.number("opacity", 1), 0), 1)
    effect = group.effect
    if node.number("parallaxx", 1) != 1 or node.number("parallaxy", 1) != 1:
        effect = "parallax"
    if node.text("mode", "normal") != "normal":
        effect = "a blend mode"
    name = Label("the layer", Layer(node).name)
    return Layer(node, group.x + node.number("offsetx", 0), group.y + node.number("offsety", 0),
                 tuple(own * above for own, above in zip(factors, group.tint)),
                 group.visible and node.flag("visible", True),
                 node.setting("solid").flag("solid", group.solid),
                 node.setting("priority").flag("priority", group.priority),
                 is_streamed(node.properties(), group.streamed),
                 group.terrain + terrain_words(node), effect,
                 [*group.names, name], [*group.labels, name, *node.labels("a layer's", "class")])


def read(root: Node, limit: int) -> list[Layer]:
    """The layers of a map, from the bottom up."""
    layers = []
    cells = 0

    def chunk(layer: Node, part: Node) -> Chunk:
        nonlocal cells
        width = part.integer("width", root.integer("width"))
        count = width * part.integer("height", root.integer("height"))
        cells += count
        check_size(4 * cells, limit)
        return Chunk(part.integer("x", 0, -2**31), part.integer("y", 0, -2**31), width,
                     _gids(layer, part.fields.get("data"), count))

    def add(group: Layer) -> None:
        for node in group.node.children("layers"):
            with within(Layer(node)):
                layer = _nested(node, group)
                kind = node.text("type")
                if kind == "group":
                    add(layer)
                    continue
                if kind == "tilelayer":
                    parts = node.children("chunks") if root.flag("infinite") else [node]
                    layer.chunks = [chunk(node, part) for part in parts]
                elif kind not in ("objectgroup", "imagelayer"):
                    raise PackError(f"unknown type {kind!r}")
                layers.append(layer)

    add(Layer(root))
    return layers
