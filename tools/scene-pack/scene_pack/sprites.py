"""Sheets of frames become tiles, and each frame's parts."""
from __future__ import annotations

import struct
from pathlib import Path
from typing import NamedTuple

from . import graphics, images
from .errors import PackError, within
from .files import Inputs
from .graphics import ALL_FLIPS, CLEAR, MAX_FRAME_SIZE, Graphics, Pixels
from .images import Picture

MAX_FRAMES = 255

Pair = tuple[int, int]


class Part(NamedTuple):
    """An scn_sprite_part, whose place counts from the part before."""
    dy: int
    dx: int
    tile: int
    attributes: int


class _Piece(NamedTuple):
    x: int
    y: int
    pixels: Pixels


def _cut(frame: Picture, left: int, top: int, height: int) -> list[_Piece]:
    """The pieces that show something, on a grid that starts at `left` and `top`."""
    columns = -((left - frame.width) // 8)
    pieces = []
    for index, block in enumerate(
            images.blocks(frame.crop((left, top, left + 8 * columns, frame.height)), height)):
        pixels = tuple(graphics.rgb15(*rgb) if alpha >= 128 else CLEAR
                       for *rgb, alpha in struct.iter_unpack("4B", block))
        if max(pixels) != CLEAR:
            row, column = divmod(index, columns)
            pieces.append(_Piece(left + column * 8, top + row * height, pixels))
    return pieces


def _colors(piece: _Piece) -> graphics.Colors:
    return frozenset(piece.pixels) - {CLEAR}


def _pieces(frame: Picture, origin: Pair, height: int) -> list[_Piece]:
    """Cuts along the sheet's grid, or from the drawing's corner if that takes fewer parts."""
    left, top, _, _ = frame.getchannel("A").getbbox() or (0, 0, 0, 0)
    cuts = [_cut(frame, 0, 0, height), _cut(frame, left, top, height)]
    fitting = [cut for cut in cuts if all(len(_colors(piece)) <= 3 for piece in cut)]
    if not fitting:
        worst = max(cuts[0], key=lambda piece: len(_colors(piece)))
        raise PackError(f"too many colours: {len(_colors(worst))} in the part at {worst.x},"
                        f"{worst.y}, where 3 and a transparent background can be shown")
    return [_Piece(x - origin[0], y - origin[1], pixels) for x, y, pixels in min(fitting, key=len)]


def pack(paths: list[Path], size: Pair | None, origin: Pair | None, tall: bool,
         out: Graphics, inputs: Inputs) -> tuple[list[list[Part]], list[int]]:
    """Fills `out`. Returns all frames, and the number of each sheet's first."""
    frames: list[list[_Piece]] = []
    firsts = []
    for path in paths:
        sheet = images.load(path, inputs)
        firsts.append(len(frames))
        width, height = size or (sheet.height, sheet.height)
        with within(path):
            if height > MAX_FRAME_SIZE:
                raise PackError(f"a frame is at most {MAX_FRAME_SIZE} pixels high; give --size")
            if sheet.width % width or sheet.height % height:
                raise PackError(f"its {sheet.width}x{sheet.height} pixels are no whole number of "
                                f"frames of {width}x{height} (see --size)")
            if len(frames) + sheet.width // width * (sheet.height // height) > MAX_FRAMES:
                raise PackError(f"too many frames: a tileset holds {MAX_FRAMES}")
            for top in range(0, sheet.height, height):
                for left in range(0, sheet.width, width):
                    with within(f"the frame at {left},{top}"):
                        frame = sheet.crop((left, top, left + width, top + height))
                        frames.append(_pieces(frame, origin or (width // 2, height // 2),
                                              16 if tall else 8))

    known: dict[Pixels, int] = {}

    def parts(pieces: list[_Piece]) -> list[Part]:
        result, x, y = [], 0, 0
        for piece in pieces:
            palette = out.palette_for(_colors(piece))
            shades = out.shades(piece.pixels, palette)
            tile, flip = graphics.find(known, shades, ALL_FLIPS) or (out.add(shades), 0)
            if not flip:
                known[shades] = tile
            result.append(Part(piece.y - y, piece.x - x, tile, palette | flip))
            x, y = piece.x, piece.y
        return result

    with within(", ".join(map(str, paths))):
        out.choose_palettes((_colors(piece) for pieces in frames for piece in pieces), 1)
        packed = [parts(pieces) for pieces in frames]
        if out.first_tile + out.tile_count > 256:
            raise PackError(f"too many tiles: {out.tile_count} different ones of 8x8, where "
                            f"{256 - out.first_tile} fit")
    return packed, firsts
