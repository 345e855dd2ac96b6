"""The map and sprites commands, which lay out what they convert as the library's structs."""
from __future__ import annotations

import argparse
import sys
from typing import Iterator

from . import csource, graphics, maps, sprites, tiled, tilesets
from .csource import Header, Source
from .errors import PackError, within
from .files import Inputs
from .graphics import Graphics


class _Output:
    def __init__(self, args: argparse.Namespace) -> None:
        if args.output.suffix != ".c":
            raise PackError(f"{args.output}: the output's name must end in .c")
        self.prefix = csource.prefix(args.output)
        self.header = Header(args.output.with_suffix(".h"), args.bank)
        self.sources = [Source(args.output, self.header, self.prefix + "_tileset")]
        self.graphics = Graphics(graphics.TARGETS[args.target], args.first_tile, args.first_palette)

    def tileset(self, kind: str, **more: object) -> None:
        source, name, out = self.sources[0], self.prefix + "_tileset", self.graphics
        colors = [f"0x{graphics.GREYS[shade] if color == graphics.CLEAR else color:04X}"
                  for palette in out.palettes for shade, color in enumerate(palette)]
        self.header.lines.append("")
        source.struct(
            "scn_tileset", name, kind=kind, tile_count=out.tile_count, first_tile=out.first_tile,
            palette_count=len(out.palettes), first_palette=out.first_palette,
            tiles=source.array("uint8_t", name + "_tiles", map("0x{:02X}".format, out.tiles), 1),
            palettes=source.array("uint16_t", name + "_palettes", colors, 2), **more)
        source.define_bank(name)
        self.header.define(name + "_tiles", out.tile_count)
        self.header.define(name + "_palettes", len(out.palettes))


def _level(source: Source, level: tiled.Level, cells: list[tuple[int, int]],
           solid: set[int]) -> None:
    prefix, header = csource.prefix(level.path), source.header
    name = prefix + "_map"
    if header.bank is not None and max(level.width, level.height) > 255:
        raise PackError(f"it has {level.width}x{level.height} cells of 8x8; a Game Boy takes 255")
    source.lines += [f"#if SCN_MAX_MAP_SIZE < {max(level.width, level.height)}",
                     f'#error "{name} is too large for this profile"', "#endif"]
    tiles, attributes = zip(*cells)
    flags = [int(number in solid) for number in range(max(solid, default=-1) + 1)]
    header.lines.append("")
    source.struct(
        "scn_map", name, width=level.width, height=level.height, solid_count=len(flags),
        cells=source.array("uint8_t", name + "_cells", tiles, 1),
        attributes=source.array("uint8_t", name + "_attributes", attributes * any(attributes), 1),
        solid=source.array("uint8_t", name + "_solid", flags, 1))
    source.table(prefix + "_objects", level.rows, level.path.name)
    source.table(prefix + "_properties", [level.properties], level.path.name)
    source.define_bank(name)
    header.define(name + "_width", level.width)
    header.define(name + "_height", level.height)


def _notes(level: tiled.Level, target: graphics.Target) -> Iterator[str]:
    """What converts, but may not be what the designer expects."""
    can_flip = len(target.map_flips) > 1
    if level.flips & tilesets.FLIP_DIAGONAL or (level.flips and not can_flip):
        yield (f"--target {target.name} cannot show {'rotated' if can_flip else 'flipped'} tiles, "
               "so each is stored as one more tile")
    nameless = [row for row in level.rows if "type" not in row and "name" not in row]
    if nameless:
        yield (f"{len(nameless)} of its objects, first object {nameless[0].get('l_id', 0)}, have "
               "no class or name to be placed by; objects are rows, and not part of the picture")


def convert_maps(args: argparse.Namespace, inputs: Inputs) -> None:
    output, assets, levels = _Output(args), tilesets.Assets(inputs), []
    for path in args.input:
        with within(path):
            levels.append(tiled.read(path, assets))
    packed = maps.pack(levels, assets.tilesets.values(), output.graphics, args.greys)
    output.tileset("SCN_TILESET_MAP")
    for name, symbol in packed.symbols.items():
        word, attributes = csource.identifier(name), symbol.attributes
        output.header.define(f"{output.prefix}_tile_{word}", symbol.first_tile)
        output.header.define(f"{output.prefix}_attrs_{word}", f"{{{str(attributes)[1:-1]}}}")
        if len(set(attributes)) == 1:
            output.header.define(f"{output.prefix}_attr_{word}", attributes[0])
    for level, cells in zip(levels, packed.cells):
        with within(level.path):
            if args.split:
                path = args.output.with_name(f"{args.output.stem}_{level.path.stem}.c")
                reference = csource.prefix(level.path) + "_map"
                output.sources.append(Source(path, output.header, reference))
            _level(output.sources[-1], level, cells, packed.solid)
    csource.save(output.header, ["map", "table"], output.sources)
    for level in levels:
        for note in _notes(level, output.graphics.target):
            print(f"scene-pack: {level.path}: note: {note}", file=sys.stderr)


def convert_sprites(args: argparse.Namespace, inputs: Inputs) -> None:
    if args.tall and args.first_tile % 2:
        raise PackError("tall sprites need an even --first-tile")
    output = _Output(args)
    source, name = output.sources[0], output.prefix + "_frame"
    frames, firsts = sprites.pack(args.input, args.size, args.origin, args.tall, output.graphics,
                                  inputs)
    arrays = [source.array("scn_sprite_part", f"{name}{index}",
                           [*("{%d, %d, %d, 0x%02X}" % part for part in parts),
                            "{SCN_PART_END, 0, 0, 0}"], 4) for index, parts in enumerate(frames)]
    output.tileset("SCN_TILESET_TALL_SPRITES" if args.tall else "SCN_TILESET_SPRITES",
                   frame_count=len(frames),
                   frames=source.array("scn_sprite_part *const", name + "s", arrays, 2))
    for path, first in zip(args.input, firsts):
        output.header.define(f"{name}_{csource.identifier(path.stem)}", first)
    csource.save(output.header, ["tileset"], output.sources)
