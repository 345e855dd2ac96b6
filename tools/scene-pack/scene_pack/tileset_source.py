"""The C that maps and sprites have in common: their scn_tileset."""
from __future__ import annotations

import argparse
from typing import Iterable

from . import csource, graphics
from .csource import Header, Source
from .errors import PackError
from .graphics import Graphics


def new_graphics(args: argparse.Namespace) -> Graphics:
    return Graphics(graphics.TARGETS[args.target], args.first_tile, args.first_palette)


def new_source(args: argparse.Namespace) -> Source:
    """The file that -o names, with an empty header."""
    if args.output.suffix != ".c":
        raise PackError(f"{args.output}: the output's name must end in .c")
    header = Header(args.output.with_suffix(".h"), args.bank)
    return Source(args.output, header, csource.prefix(args.output) + "_tileset")


def tile_array(source: Source, name: str, tiles: Iterable[int]) -> str:
    return source.array("uint8_t", name + "_tiles", map("0x{:02X}".format, tiles), 1)


def write(source: Source, out: Graphics, kind: str, **more: object) -> None:
    """Call it last for `source`, since it settles the bank."""
    name, header = source.reference, source.header
    colors = [f"0x{graphics.GREYS[shade] if color == graphics.CLEAR else color:04X}"
              for palette in out.palettes for shade, color in enumerate(palette)]
    header.lines.append("")
    source.struct(
        "scn_tileset", name, kind=kind, tile_count=out.tile_count, first_tile=out.first_tile,
        palette_count=len(out.palettes), first_palette=out.first_palette,
        tiles=tile_array(source, name, out.tiles),
        palettes=source.array("uint16_t", name + "_palettes", colors, 2), **more)
    source.define_bank(name)
    header.define(name + "_tiles", out.tile_count)
    header.define(name + "_palettes", len(out.palettes))
