"""Frames become tiles, and each frame's parts."""
from __future__ import annotations

import functools
import struct
from typing import NamedTuple

from . import graphics, images
from .errors import PackError, within
from .graphics import ALL_FLIPS, CLEAR, Colors, Graphics, Need, Pixels
from .images import Picture
from .sheets import Frame, Pair, Sheet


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
    colors: Colors


class Packer:
    """Takes the sheets of a run, and then fills `out`."""

    def __init__(self, out: Graphics, origin: Pair | None, tall: bool) -> None:
        self.out, self.origin, self.height = out, origin, 16 if tall else 8
        self.frames: list[list[_Piece]] = []
        self.needs: list[Need] = []
        self.known: dict[Pixels, int] = {}
        self.seen: set[Pixels] = set()
        self.color = functools.cache(out.color)
        self.pixels = functools.cache(self._pixels)
        self.tile = functools.cache(self._tile)

    def _pixels(self, block: bytes) -> tuple[Pixels, Colors]:
        pixels = tuple(self.color((red, green, blue)) if alpha >= 128 else CLEAR
                       for red, green, blue, alpha in struct.iter_unpack("4B", block))
        return pixels, frozenset(pixels) - {CLEAR}

    def _cut(self, picture: Picture, left: int, top: int) -> list[_Piece]:
        """The pieces that show something, on a grid that starts at `left` and `top`."""
        columns = -((left - picture.width) // 8)
        blocks = images.blocks(picture, self.height, left, top)
        pieces = (_Piece(left + index % columns * 8, top + index // columns * self.height,
                         *self.pixels(block)) for index, block in enumerate(blocks))
        return [piece for piece in pieces if piece.colors]

    def _pieces(self, sheet: Picture, frame: Frame) -> list[_Piece]:
        """Cuts along the frame's grid, or from the drawing's corner if that takes fewer parts."""
        picture = images.blank(*frame.size)
        picture.paste(sheet.crop(frame.box), frame.offset)
        left, top, _, _ = picture.getchannel("A").getbbox() or (0, 0, 0, 0)
        cuts = [self._cut(picture, 0, 0), self._cut(picture, left, top)]
        fitting = [cut for cut in cuts if all(len(piece.colors) <= 3 for piece in cut)]
        if not fitting:
            worst = max(cuts[0], key=lambda piece: len(piece.colors))
            raise PackError(f"too many colours: {len(worst.colors)} in the part at {worst.x},"
                            f"{worst.y}, where 3 and a clear background can be shown: "
                            f"{self.out.spelt(worst.colors)}")
        return min(fitting, key=len)

    def add(self, sheet: Sheet, picture: Picture) -> None:
        for frame in sheet.frames:
            with within(frame.label):
                pieces = self._pieces(picture, frame)
            self.seen.update(piece.pixels for piece in pieces)
            if len(self.seen) > 256 * len(ALL_FLIPS) * graphics.MAX_PALETTES:
                raise PackError("too many tiles: far more than the 256 of 8x8 that fit")
            self.needs += [Need(piece.colors, f"{sheet.path}: {frame.label}: the part at "
                                f"{piece.x},{piece.y}") for piece in pieces]
            x, y = self.origin or (frame.size[0] // 2, frame.size[1] // 2)
            self.frames.append([piece._replace(x=piece.x - x, y=piece.y - y) for piece in pieces])

    def _tile(self, pixels: Pixels, colors: Colors) -> tuple[int, int]:
        """Its number and attributes."""
        palette = self.out.palette_for(colors)
        shades = self.out.shades(pixels, palette)
        for flip in ALL_FLIPS:
            tile = self.known.get(graphics.flipped(shades, flip))
            if tile is not None:
                return tile, palette | flip
        self.known[shades] = self.out.add(shades)
        return self.known[shades], palette

    def _parts(self, pieces: list[_Piece]) -> list[Part]:
        parts, x, y = [], 0, 0
        for piece in pieces:
            parts.append(Part(piece.y - y, piece.x - x, *self.tile(piece.pixels, piece.colors)))
            x, y = piece.x, piece.y
        return parts

    def pack(self, sources: str) -> list[list[Part]]:
        out = self.out
        out.choose_palettes(self.needs, 1)
        frames = [self._parts(pieces) for pieces in self.frames]
        if out.first_tile + out.tile_count > 256:
            raise PackError(f"{sources}: too many tiles: {out.tile_count} different ones of 8x8, "
                            f"where {256 - out.first_tile} fit")
        return frames
