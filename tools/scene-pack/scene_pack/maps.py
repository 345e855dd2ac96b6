"""The levels of one run become one set of tiles, and each level's cells."""
from __future__ import annotations

import functools
import struct
from dataclasses import dataclass, field
from typing import Callable, Iterable, Iterator, NamedTuple

from . import graphics, images
from .animations import STILL, Animation
from .errors import PackError, within
from .graphics import BEHIND, GREYS, HIGH_TILE, Colors, Graphics, Need, Pixels
from .images import Rgba
from .level import Level
from .picture import CellPicture, Film
from .tilesets import Part, Tileset, has_priority, symbol_of

TILES_IN_BLOCK = 128  # that lie side by side in a Game Boy's video memory
CELLS_NAMED = 8


class Ground(NamedTuple):
    """What a tile is to a body."""
    solid: bool = False
    terrain: int = 0


class _Art(NamedTuple):
    """All that the cells with one tile number have in common."""
    frames: tuple[Pixels, ...]  # colours or, once it has its palette, shades
    animation: Animation
    ground: Ground

    def flipped(self, flips: int) -> _Art:
        return self._replace(frames=tuple(graphics.flipped(frame, flips) for frame in self.frames))

    def colors(self) -> Colors:
        return frozenset().union(*self.frames)


class _Look(NamedTuple):
    """All that decides which tile a cell gets."""
    art: _Art
    part: Part | None


class Cells(NamedTuple):
    tiles: bytes
    attributes: bytes


@dataclass
class Symbol:
    first_tile: int
    attributes: list[int]


@dataclass
class TileAnimation:
    """An scn_tile_animation."""
    animation: Animation
    first_tile: int
    tile_count: int
    frames: list[bytes]


@dataclass
class Maps:
    graphics: Graphics
    symbols: dict[str, Symbol] = field(default_factory=dict)
    grounds: dict[int, Ground] = field(default_factory=dict)  # of the tiles that are not plain
    animations: list[TileAnimation] = field(default_factory=list)
    cells: list[Cells] = field(default_factory=list)


def _symbol_parts(tilesets: Iterable[Tileset], animate: bool) -> dict[str, dict[Part, Film]]:
    symbols: dict[str, dict[Part, Film]] = {}
    count = 0
    for tileset in tilesets:
        for number, tile in sorted(tileset.tiles.items()):
            with within(f"{tileset.path}: tile {number}"):
                name = symbol_of(tile)
                if not name:
                    continue
                width, height = tileset.size_of(number)
                if width % 8 or height % 8:
                    raise PackError("a tile with a symbol needs a size in multiples of 8")
                count += width * height // 64
                if count > 256:
                    raise PackError("too many tiles have a symbol: over 256 of 8x8")
                numbers, animation = tileset.animation(number) if animate else ([], STILL)
                films = zip(*map(images.blocks, tileset.frames(number, numbers)))
                symbols.setdefault(name, {}).update(
                    (Part(tileset, number, index), Film.of(frames, animation))
                    for index, frames in enumerate(films))
    return dict(sorted(symbols.items()))


def _backdrop(blocks: Iterable[bytes]) -> int:
    """The colour of empty places in a map that names none: white, unless the art has four
    colours of its own, and then its lightest."""
    pixels = set().union(*(struct.unpack("<64I", block) for block in blocks))
    colors = {graphics.rgb15(*pixel.to_bytes(4, "little")[:3])
              for pixel in pixels if pixel >> 24 == 255}
    return max(sorted(colors), key=graphics.lightness) if len(colors) >= 4 else GREYS[0]


def _over(front: Iterable[int], back: graphics.Rgb) -> graphics.Rgb:
    *channels, alpha = front
    red, green, blue = ((own * alpha + below * (255 - alpha) + 127) // 255
                        for own, below in zip(channels, back))
    return red, green, blue


def _place(level: Level, layers: tuple[str, ...], cell: int) -> str:
    row, column = divmod(cell, level.width)
    names = " and ".join(f"layer {name}" for name in layers if name)
    return f"{level.path}: {names}{': ' * bool(names)}pixel {8 * column},{8 * row}"


def _groups(looks: list[_Look]) -> list[Colors]:
    """The colours that each part of a symbol needs in its palette: all share one if they can."""
    groups = [look.art.colors() for look in looks]
    together = frozenset().union(*groups)
    return [together] * len(groups) if len(together) <= 4 else groups


class _Packer:
    def __init__(self, levels: list[Level], symbols: dict[str, dict[Part, Film]], out: Graphics,
                 greys: bool) -> None:
        self.levels = [(level, level.picture) for level in levels if level.picture]
        self.symbols, self.out, self.greys, self.maps = symbols, out, greys, Maps(out)
        films = [stack.film for _, picture in self.levels for stack in set(picture.cells)]
        films += [film for parts in symbols.values() for film in parts.values()]
        self.backdrop = GREYS[0] if greys else _backdrop({film.frames[0] for film in films})
        self.color = functools.cache(self._color)
        self.pixels = functools.cache(self._pixels)
        self.seen: set[Pixels] = set()
        self.needs: list[Need] = []
        self.held_still: list[str] = []  # places whose frames have too many colours together
        self.named: dict[Part, tuple[_Art, int, int]] = {}
        self.known: dict[_Art, int] = {}

    def _color(self, pixel: int, background: Rgba | None) -> int:
        red, green, blue = ((self.backdrop >> shift & 31) * 255 // 31 for shift in (0, 5, 10))
        back = _over(background or bytes(4), (red, green, blue))
        color = self.out.color(_over(pixel.to_bytes(4, "little"), back))
        return GREYS[min(3, int(4 * (1 - graphics.lightness(color))))] if self.greys else color

    def _pixels(self, block: bytes, background: Rgba | None) -> Pixels:
        return tuple([self.color(pixel, background) for pixel in struct.unpack("<64I", block)])

    def _art(self, film: Film, background: Rgba | None, ground: Ground, place: str) -> _Art:
        art = _Art(tuple(self.pixels(block, background) for block in film.frames), film.animation,
                   ground)
        colors, target = frozenset(art.frames[0]), self.out.target
        if len(colors) > 4:
            raise PackError(f"{place}: too many colours: {len(colors)} in 8x8 pixels, where 4 can "
                            f"be shown: {self.out.spelt(colors)} (--greys reduces them, and "
                            "--no-picture takes any)")
        self.seen.add(art.frames[0])
        if len(self.seen) > target.tiles * len(target.map_flips) * graphics.MAX_PALETTES:
            raise PackError(f"{place}: too many tiles: far more than the {target.tiles} of 8x8 "
                            f"that fit (--target {target.name})")
        if len(art.colors()) > 4:
            self.held_still.append(place)
        elif len(set(art.frames)) > 1:
            return art
        return _Art(art.frames[:1], STILL, ground)

    def _looks(self, level: Level, picture: CellPicture) -> tuple[list[_Look], list[int]]:
        """The different looks in a level, and which of them each cell has."""
        looks: list[_Look] = []
        indexes: dict[object, int] = {}
        cells = []
        for cell, (stack, solid, terrain) in enumerate(zip(picture.cells, level.walls.cells,
                                                           level.terrain.cells)):
            key = stack, solid, picture.parts.get(cell), terrain
            if key not in indexes:
                indexes[key] = len(looks)
                place = _place(level, stack.layers, cell)
                art = self._art(stack.film, picture.background, Ground(bool(solid), terrain), place)
                looks.append(_Look(art, key[2]))
                self.needs.append(Need(art.colors(), place))
            cells.append(indexes[key])
        return looks, cells

    def _symbol_looks(self, name: str, ground_of: Callable[[Part], Ground]) -> list[_Look]:
        looks, places = [], []
        for part, film in self.symbols[name].items():
            places.append(f"{part.tileset.path}: tile {part.number}")
            with within(places[-1]):
                ground = ground_of(part)
            art = self._art(film, self.levels[0][1].background, ground, places[-1])
            looks.append(_Look(art, part))
        self.needs += map(Need, _groups(looks), places)
        return looks

    def _shaded(self, art: _Art, palette: int) -> _Art:
        return art._replace(frames=tuple(self.out.shades(frame, palette) for frame in art.frames))

    def _add(self, art: _Art) -> int:
        number = self.out.first_tile + self.out.add(art.frames[0])
        if any(art.ground):
            self.maps.grounds[number] = art.ground
        if art.animation != STILL:
            runs = self.maps.animations
            if not (runs and runs[-1].animation == art.animation and number % TILES_IN_BLOCK
                    and runs[-1].first_tile + runs[-1].tile_count == number):
                runs.append(TileAnimation(art.animation, number, 0, [b""] * len(art.frames)))
            runs[-1].tile_count += 1
            runs[-1].frames = [tiles + graphics.encoded(frame)
                               for tiles, frame in zip(runs[-1].frames, art.frames)]
        return number

    def _add_symbol(self, name: str, looks: list[_Look]) -> None:
        symbol = self.maps.symbols[name] = Symbol(self.out.first_tile + self.out.tile_count, [])
        for (art, part), colors in zip(looks, _groups(looks)):
            palette = self.out.palette_for(colors)
            number = self._add(self._shaded(art, palette))
            if number > 255:
                raise PackError(f"too many tiles: those of the symbol {name} pass number 255")
            assert part
            self.named[part] = art, number, self.out.first_palette + palette
            priority = has_priority(part.tileset.tile(part.number))
            symbol.attributes.append(self.out.first_palette + palette | BEHIND * priority)

    def _cell(self, look: _Look) -> tuple[int, int]:
        """Its tile's number, of 9 bits, and its attributes."""
        flips = self.out.target.map_flips
        if look.part in self.named:
            own, number, attributes = self.named[look.part]
            for flip in flips:
                if look.art.flipped(flip) == own:
                    return number, attributes | flip
        palette = self.out.palette_for(look.art.colors())
        art, attributes = self._shaded(look.art, palette), self.out.first_palette + palette
        for flip in flips:
            if art.flipped(flip) in self.known:
                return self.known[art.flipped(flip)], attributes | flip
        self.known[art] = self._add(art)
        return self.known[art], attributes

    def _lost_symbols(self, level: Level, picture: CellPicture,
                      numbers: list[int]) -> Iterator[str]:
        """Notes on the cells that show a tile with a symbol, and do not have its number."""
        for name, parts in self.symbols.items():
            lost = sorted(cell for cell, part in picture.parts.items()
                          if part in parts and numbers[cell] != self.named[part][1])
            places = [f"cell {cell % level.width},{cell // level.width}"
                      for cell in lost[:CELLS_NAMED]]
            more = f" and {len(lost) - CELLS_NAMED} more" * (len(lost) > CELLS_NAMED)
            if lost:
                yield (f"scn_map_tile will not find the symbol {name} in {', '.join(places)}{more}"
                       ": there the tile is turned, mixed with another layer or made a wall or "
                       "terrain, so it has another number")

    def _number(self, symbols: dict[str, list[_Look]],
                looks: Iterable[_Look]) -> dict[_Look, tuple[int, int]]:
        if not self.out.first_tile:  # tile 0 lies around every map
            blank = _Art(((0,) * 64,), STILL, Ground())
            self.known[blank] = self._add(blank)
        for name, own in symbols.items():
            self._add_symbol(name, own)
        # Only the first 256 tiles can have a ground. Tiles that move together lie together.
        cells = {look: self._cell(look) for look in
                 sorted(looks, key=lambda it: (not any(it.art.ground), it.art.animation))}
        room = self.out.target.tiles - self.out.first_tile
        if self.out.tile_count > room:
            raise PackError(f"too many tiles: {self.out.tile_count} different ones of 8x8, "
                            f"where {room} fit (--target {self.out.target.name})")
        if max(self.maps.grounds, default=0) > 255:
            raise PackError("too many tiles: the solid ones pass number 255, counting terrain")
        return cells

    def pack(self, ground_of: Callable[[Part], Ground]) -> Maps:
        symbols = {name: self._symbol_looks(name, ground_of) for name in self.symbols}
        levels = [self._looks(*level) for level in self.levels]
        self.out.choose_palettes([Need(frozenset(GREYS), "")] if self.greys else self.needs, 0)
        with within(", ".join(str(level.path) for level, _ in self.levels)):
            cells = self._number(symbols, dict.fromkeys(look for own, _ in levels for look in own))
        for (level, picture), (own, indexes) in zip(self.levels, levels):
            chosen = [cells[look] for look in own]
            numbers = [chosen[index][0] for index in indexes]
            self.maps.cells.append(Cells(
                bytes(number & 255 for number in numbers),
                bytes(chosen[index][1] | HIGH_TILE * (number > 255) | BEHIND * covers
                      for index, number, covers in zip(indexes, numbers, picture.priority.cells))))
            level.notes += self._lost_symbols(level, picture, numbers)
        if self.held_still:
            self.levels[0][0].notes.append(
                "an animation whose frames have more than 4 colours together in a cell stays on "
                f"its first frame there, as at {self.held_still[0]}")
        return self.maps


def pack(levels: list[Level], tilesets: Iterable[Tileset], out: Graphics, greys: bool,
         animate: bool, ground_of: Callable[[Part], Ground]) -> Maps:
    """Fills `out` with the tiles and palettes that the levels and the tiles with a symbol need."""
    return _Packer(levels, _symbol_parts(tilesets, animate), out, greys).pack(ground_of)
