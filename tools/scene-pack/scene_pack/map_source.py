"""Lays levels out in C, as the library's structs."""
from __future__ import annotations

import argparse
from pathlib import Path

from . import csource, stream_source, tileset_source
from .csource import Source
from .errors import PackError, within
from .files import check_size
from .level import Level
from .maps import Cells, Ground, Maps


def _tile_animations(source: Source, packed: Maps) -> None:
    entries = []
    for index, run in enumerate(packed.animations):
        name = f"{source.reference}_animation{index}"
        steps = source.array("scn_animation_step", name, run.animation.initialisers(), 2)
        tiles = tileset_source.tile_array(source, name, b"".join(run.frames))
        entries.append(f"{{{steps}, {tiles}, {run.first_tile}, {run.tile_count}}}")
    if entries:
        source.header.include("animation")
        source.array("scn_tile_animation", source.reference + "_animations", entries, 8, True)
        source.header.define(source.reference + "_animation_count", len(entries))


def _tileset(source: Source, packed: Maps) -> None:
    _tile_animations(source, packed)
    tileset_source.write(source, packed.graphics, "SCN_TILESET_MAP")
    prefix, header = csource.prefix(source.path), source.header
    for name, symbol in packed.symbols.items():
        word, attributes = csource.identifier(name), symbol.attributes
        header.define(f"{prefix}_tile_{word}", symbol.first_tile)
        header.define(f"{prefix}_attrs_{word}", f"{{{str(attributes)[1:-1]}}}")
        if len(set(attributes)) == 1:
            header.define(f"{prefix}_attr_{word}", attributes[0])


def _level(source: Source, level: Level, cells: Cells, grounds: dict[int, Ground],
           streams: bool) -> None:
    prefix, header = csource.prefix(level.path), source.header
    name = prefix + "_map"
    if header.bank is not None and max(level.width, level.height) > 255:
        raise PackError(f"it has {level.width}x{level.height} cells of 8x8; a Game Boy takes 255")
    source.lines += [f"#if SCN_MAX_MAP_SIZE < {max(level.width, level.height)}",
                     f'#error "{name} is too large for this profile"', "#endif"]
    tiles = [grounds.get(number, Ground()) for number in range(max(grounds, default=-1) + 1)]
    flags, bits = [int(tile.solid) for tile in tiles], [tile.terrain for tile in tiles]
    terrain = {"terrain": source.array("uint8_t", name + "_terrain", bits, 1)} if any(bits) else {}
    attributes = cells.attributes if cells.attributes.strip(b"\0") else b""
    header.include("map", "table")
    header.lines.append("")
    source.struct(
        "scn_map", name, width=level.width, height=level.height, solid_count=len(flags),
        cells=source.byte_array(name + "_cells", cells.tiles),
        attributes=source.byte_array(name + "_attributes", attributes),
        solid=source.array("uint8_t", name + "_solid", flags, 1), **terrain)
    if streams:
        stream_source.write(source, level)
    source.table(prefix + "_objects", level.rows, level.path)
    source.table(prefix + "_properties", [level.properties], level.path)
    source.define_bank(name)
    header.define(name + "_width", level.width)
    header.define(name + "_height", level.height)


def _without_picture(level: Level) -> tuple[Cells, dict[int, Ground]]:
    """A cell is 1 for a wall and 0 for none, unless it has terrain."""
    if not level.terrain.cells.strip(b"\0"):
        return Cells(bytes(level.walls.cells), b""), {1: Ground(True)}
    numbers = {(0, 0): 0, (1, 0): 1}
    tiles = [numbers.setdefault(pair, len(numbers))
             for pair in zip(level.walls.cells, level.terrain.cells)]
    if len(numbers) > 256:
        raise PackError("its walls and kinds of terrain combine in more than 256 ways")
    return Cells(bytes(tiles), b""), {number: Ground(bool(solid), terrain)
                                      for (solid, terrain), number in numbers.items()}


def build(args: argparse.Namespace, levels: list[Level], packed: Maps | None,
          terrain: dict[str, int], limit: int) -> dict[Path, bytes]:
    """With nothing `packed`, there is no tileset."""
    sources = [tileset_source.new_source(args)]
    if packed:
        _tileset(sources[0], packed)
    for kind, bit in terrain.items():
        sources[0].header.define(f"{csource.prefix(args.output)}_terrain_{kind}", f"0x{bit:02X}")
    streams = bool(args.stream) or any(level.streamed for level in levels)
    for index, level in enumerate(levels):
        with within(level.path):
            reference = csource.prefix(level.path) + "_map"
            if args.split:
                path = args.output.with_name(f"{args.output.stem}_{level.path.stem}.c")
                sources.append(Source(path, sources[0].header, reference))
            if packed:
                _level(sources[-1], level, packed.cells[index], packed.grounds, streams)
                continue
            with within("as C, which takes 4 bytes for a cell where -o FILE.arc takes 1"):
                check_size(4 * len(level.walls.cells), limit)
            _level(sources[-1], level, *_without_picture(level), streams)
    return csource.render(sources)
