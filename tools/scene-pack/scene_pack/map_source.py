"""Lays levels out in C, as the library's structs."""
from __future__ import annotations

import argparse
from pathlib import Path

from . import csource, tileset_source
from .csource import Source
from .errors import PackError, within
from .files import check_size
from .level import Level
from .maps import Cells, Maps

WALLS_ONLY = {1}  # the solid tiles of a map with no picture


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


def _level(source: Source, level: Level, cells: Cells, solid: set[int]) -> None:
    prefix, header = csource.prefix(level.path), source.header
    name = prefix + "_map"
    if header.bank is not None and max(level.width, level.height) > 255:
        raise PackError(f"it has {level.width}x{level.height} cells of 8x8; a Game Boy takes 255")
    source.lines += [f"#if SCN_MAX_MAP_SIZE < {max(level.width, level.height)}",
                     f'#error "{name} is too large for this profile"', "#endif"]
    flags = [int(number in solid) for number in range(max(solid, default=-1) + 1)]
    attributes = cells.attributes if cells.attributes.strip(b"\0") else b""
    header.include("map", "table")
    header.lines.append("")
    source.struct(
        "scn_map", name, width=level.width, height=level.height, solid_count=len(flags),
        cells=source.byte_array(name + "_cells", cells.tiles),
        attributes=source.byte_array(name + "_attributes", attributes),
        solid=source.array("uint8_t", name + "_solid", flags, 1))
    source.table(prefix + "_objects", level.rows, level.path)
    source.table(prefix + "_properties", [level.properties], level.path)
    source.define_bank(name)
    header.define(name + "_width", level.width)
    header.define(name + "_height", level.height)


def build(args: argparse.Namespace, levels: list[Level], packed: Maps | None,
          limit: int) -> dict[Path, bytes]:
    """With nothing `packed`, there is no tileset, and a cell is 1 for a wall and otherwise 0."""
    sources = [tileset_source.new_source(args)]
    if packed:
        _tileset(sources[0], packed)
    for index, level in enumerate(levels):
        with within(level.path):
            reference = csource.prefix(level.path) + "_map"
            if args.split:
                path = args.output.with_name(f"{args.output.stem}_{level.path.stem}.c")
                sources.append(Source(path, sources[0].header, reference))
            if packed:
                _level(sources[-1], level, packed.cells[index], packed.solid)
                continue
            with within("as C, which takes 4 bytes for a cell where -o FILE.arc takes 1"):
                check_size(4 * len(level.walls.cells), limit)
            _level(sources[-1], level, Cells(bytes(level.walls.cells), b""), WALLS_ONLY)
    return csource.render(sources)
