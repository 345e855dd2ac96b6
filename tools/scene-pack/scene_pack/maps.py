"""The levels of one run become one set of tiles, and each level's cells."""
from __future__ import annotations

import functools
import struct
from dataclasses import dataclass, field
from typing import Iterable, NamedTuple

from . import graphics, images, tiled
from .errors import PackError, within
from .graphics import BEHIND, GREYS, HIGH_TILE, Colors, Graphics, Pixels
from .images import Rgba
from .tiled import Level, Part
from .tilesets import Tileset


class _Look(NamedTuple):
    """All that decides which tile a cell gets."""
    pixels: Pixels
    solid: bool
    part: Part | None


@dataclass
class Symbol:
    first_tile: int
    attributes: list[int]


@dataclass
class Maps:
    symbols: dict[str, Symbol] = field(default_factory=dict)
    solid: set[int] = field(default_factory=set)
    cells: list[list[tuple[int, int]]] = field(default_factory=list)  # tile and attributes


def _symbol_parts(tilesets: Iterable[Tileset]) -> dict[str, dict[Part, bytes]]:
    symbols: dict[str, dict[Part, bytes]] = {}
    for tileset in tilesets:
        for number, tile in sorted(tileset.tiles.items()):
            with within(f"{tileset.path}: tile {number}"):
                name = tiled.symbol_of(tile)
                if not name:
                    continue
                picture = tileset.picture(number)
                if picture.width % 8 or picture.height % 8:
                    raise PackError("a tile with a symbol needs a size in multiples of 8")
                symbols.setdefault(name, {}).update(
                    (Part(tileset, number, index), block)
                    for index, block in enumerate(images.blocks(picture)))
                if sum(map(len, symbols.values())) > 256:
                    raise PackError("too many tiles have a symbol: over 256 of 8x8")
    return dict(sorted(symbols.items()))


def _backdrop(blocks: Iterable[bytes]) -> int:
    """The colour of empty places in a map that names none: white, unless the art has four
    colours of its own, and then its lightest."""
    pixels = {pixel for block in blocks for pixel in struct.unpack("<64I", block)}
    colors = {graphics.rgb15(*pixel.to_bytes(4, "little")[:3])
              for pixel in pixels if pixel >> 24 == 255}
    return max(sorted(colors), key=graphics.lightness) if len(colors) >= 4 else GREYS[0]


class _Packer:
    def __init__(self, levels: list[Level], tilesets: Iterable[Tileset], out: Graphics,
                 greys: bool) -> None:
        self.levels, self.out, self.greys, self.maps = levels, out, greys, Maps()
        self.symbols = _symbol_parts(tilesets)
        blocks = {block for level in levels for block in level.blocks}
        blocks.update(block for parts in self.symbols.values() for block in parts.values())
        self.backdrop = GREYS[0] if greys else _backdrop(blocks)
        self.color = functools.cache(self._color)
        self.pixels = functools.cache(self._pixels)
        self.seen: set[Pixels] = set()
        self.named: dict[Part, tuple[_Look, int, int]] = {}
        self.known: dict[bool, dict[Pixels, int]] = {False: {}, True: {}}

    def _color(self, pixel: int, background: Rgba | None) -> int:
        *front, alpha = pixel.to_bytes(4, "little")
        back = background or [(self.backdrop >> shift & 31) * 255 // 31 for shift in (0, 5, 10)]
        color = graphics.rgb15(*((own * alpha + below * (255 - alpha) + 127) // 255
                                 for own, below in zip(front, back)))
        return GREYS[min(3, int(4 * (1 - graphics.lightness(color))))] if self.greys else color

    def _pixels(self, block: bytes, background: Rgba | None) -> Pixels:
        pixels = tuple(self.color(pixel, background) for pixel in struct.unpack("<64I", block))
        if len(set(pixels)) > 4:
            raise PackError(f"too many colours: {len(set(pixels))} in 8x8 pixels, where 4 can be "
                            "shown (--greys reduces them)")
        self.seen.add(pixels)
        target = self.out.target
        if len(self.seen) > target.tiles * len(target.map_flips) * graphics.MAX_PALETTES:
            raise PackError(f"too many tiles: far more than the {target.tiles} of 8x8 that fit "
                            f"(--target {target.name})")
        return pixels

    def _looks(self, level: Level) -> tuple[list[_Look], list[int]]:
        """The different looks in a level, and which of them each cell has."""
        looks: list[_Look] = []
        indexes: dict[object, int] = {}
        cells = []
        for cell, block in enumerate(level.blocks):
            key = block, cell in level.solid, level.parts.get(cell)
            if key not in indexes:
                indexes[key] = len(looks)
                row, column = divmod(cell, level.width)
                with within(f"{level.path}: pixel {8 * column},{8 * row}"):
                    looks.append(_Look(self.pixels(block, level.background), *key[1:]))
            cells.append(indexes[key])
        return looks, cells

    def _add(self, shades: Pixels, solid: bool) -> int:
        number = self.out.first_tile + self.out.add(shades)
        if solid:
            self.maps.solid.add(number)
        return number

    def _add_symbol(self, name: str, looks: list[_Look]) -> None:
        symbol = self.maps.symbols[name] = Symbol(self.out.first_tile + self.out.tile_count, [])
        for look, colors in zip(looks, _groups(looks)):
            palette = self.out.palette_for(colors)
            number = self._add(self.out.shades(look.pixels, palette), look.solid)
            if number > 255:
                raise PackError(f"too many tiles: those of the symbol {name} pass number 255")
            assert look.part
            self.named[look.part] = look, number, self.out.first_palette + palette
            priority = tiled.has_priority(look.part.tileset.tile(look.part.number))
            symbol.attributes.append(self.out.first_palette + palette | BEHIND * priority)

    def _cell(self, look: _Look) -> tuple[int, int]:
        flips = self.out.target.map_flips
        if look.part in self.named:
            own, number, attributes = self.named[look.part]
            found = graphics.find({own.pixels: number}, look.pixels, flips)
            if found and own.solid == look.solid:
                return number, attributes | found[1]
        palette = self.out.palette_for(frozenset(look.pixels))
        shades, known = self.out.shades(look.pixels, palette), self.known[look.solid]
        number, flip = graphics.find(known, shades, flips) or (self._add(shades, look.solid), 0)
        if not flip:
            known[shades] = number
        return number & 255, self.out.first_palette + palette | flip | HIGH_TILE * (number > 255)

    def _symbol_looks(self, name: str) -> list[_Look]:
        looks = []
        for part, block in self.symbols[name].items():
            with within(f"{part.tileset.path}: tile {part.number}"):
                looks.append(_Look(self.pixels(block, self.levels[0].background),
                                   tiled.is_solid(part.tileset.tile(part.number)), part))
        return looks

    def pack(self) -> Maps:
        symbols = {name: self._symbol_looks(name) for name in self.symbols}
        levels = [self._looks(level) for level in self.levels]
        looks = dict.fromkeys(look for own, _ in levels for look in own)
        with within(", ".join(str(level.path) for level in self.levels)):
            groups = {frozenset(look.pixels) for look in looks}
            groups.update(*map(_groups, symbols.values()))
            self.out.choose_palettes([frozenset(GREYS)] if self.greys else groups, 0)
            if not self.out.first_tile:  # tile 0 lies around every map
                self.known[False][(0,) * 64] = self._add((0,) * 64, False)
            for name, own in symbols.items():
                self._add_symbol(name, own)
            # Only the first 256 tiles can be solid.
            cells = {look: self._cell(look) for look in sorted(looks, key=lambda it: not it.solid)}
            room = self.out.target.tiles - self.out.first_tile
            if self.out.tile_count > room:
                raise PackError(f"too many tiles: {self.out.tile_count} different ones of 8x8, "
                                f"where {room} fit (--target {self.out.target.name})")
            if max(self.maps.solid, default=0) > 255:
                raise PackError("too many tiles: the solid ones pass number 255")
        for level, (own, indexes) in zip(self.levels, levels):
            chosen = [cells[look] for look in own]
            grid = [chosen[index] for index in indexes]
            for cell in level.priority:
                grid[cell] = grid[cell][0], grid[cell][1] | BEHIND
            self.maps.cells.append(grid)
        return self.maps


def _groups(looks: list[_Look]) -> list[Colors]:
    """The colours that each part of a symbol needs in its palette: all share one if they can."""
    groups = [frozenset(look.pixels) for look in looks]
    together = frozenset().union(*groups)
    return [together] * len(groups) if len(together) <= 4 else groups


def pack(levels: list[Level], tilesets: Iterable[Tileset], out: Graphics, greys: bool) -> Maps:
    """Fills `out` with the tiles and palettes that the levels and the tiles with a symbol need."""
    return _Packer(levels, tilesets, out, greys).pack()
