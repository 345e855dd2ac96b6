"""Lays a level's streamed objects out in C, as an scn_stream."""
from __future__ import annotations

from typing import NamedTuple

from . import csource
from .bcsv import Cell, Row
from .csource import Source
from .errors import PackError, within
from .layers import nearest
from .level import Level

PIXEL = 16  # SCN_PIXEL
ROW_SIZE = 11  # of an scn_stream_row on a Game Boy
SMALL_LIMITS = 32640, 255, 65535  # of an edge, a size and an id
LARGE_LIMITS = 0x3FFFFF80, 0x3FFFFF8, 2**31 - 1
OWN_COLUMNS = {"type", "pos_x", "pos_y", "width", "height", "l_id"}


class _Entry(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    type: str
    id: int
    cells: tuple[tuple[str, Cell], ...]

    def fits(self, edge: int, size: int, identity: int) -> bool:
        return 0 <= self.id <= identity and all(
            0 <= pixels <= size and -edge <= start <= edge - PIXEL * max(1, pixels)
            for start, pixels in ((self.x, self.width), (self.y, self.height)))


def _number(row: Row, column: str, scale: int = 1) -> int:
    value = row.get(column, 0)
    if isinstance(value, str) or not abs(value) < 2**31:
        raise PackError(f"its {column} is no number that a stream can hold")
    return nearest(value * scale)


def _entry(row: Row, banked: bool) -> _Entry:
    with within(f"object {row.get('l_id', 0)}"):
        kind = row.get("type") or row.get("name")
        if not kind or not isinstance(kind, str):
            raise PackError("it is streamed, so it needs a class or a name to be spawned by")
        entry = _Entry(_number(row, "pos_x", PIXEL), _number(row, "pos_y", PIXEL),
                       _number(row, "width"), _number(row, "height"), kind, _number(row, "l_id"),
                       tuple(cell for cell in row.items() if cell[0] not in OWN_COLUMNS))
        edge, size, identity = limits = SMALL_LIMITS if banked else LARGE_LIMITS
        if not entry.fits(*limits):
            raise PackError(f"a stream takes sizes of 0 to {size} pixels, edges within "
                            f"{edge // PIXEL} of 0, and ids up to {identity}")
        return entry


def _shared_cells(source: Source, name: str, entries: list[_Entry]) -> list[str]:
    """Each entry's pointer to its other columns. Those that are alike share them."""
    cells: list[str] = []
    starts: dict[object, str] = {(): "NULL"}
    for entry in entries:
        if entry.cells not in starts:
            starts[entry.cells] = f"{name} + {len(cells)}"
            with within(f"object {entry.id}"):
                cells += source.cells(dict(entry.cells))
    source.array("scn_cell", name, cells, 8)
    return [starts[entry.cells] for entry in entries]


def write(source: Source, level: Level) -> None:
    name, by_y = csource.prefix(level.path) + "_stream", level.height > level.width
    entries = sorted((_entry(row, source.bank is not None) for row in level.streamed),
                     key=lambda entry: (entry.y, entry.x) if by_y else (entry.x, entry.y))
    types = {kind: index for index, kind in enumerate(sorted({entry.type for entry in entries}))}
    source.header.include("stream")
    source.header.define(name + "_rows", len(entries))
    if all(entry.fits(*SMALL_LIMITS) for entry in entries):
        test = f"SCN_SMALL && SCN_MAX_STREAM_ROWS < {len(entries)}"
        cause = "more rows than the option max_stream_rows"
    else:
        test, cause = "SCN_SMALL", "an object that is too large or too far for this profile"
    source.lines += [f"#if {test}", f'#error "{name} has {cause}"', "#endif"]
    rows = [f"{{{x}, {y}, {width}, {height}, {types[kind]}, {identity}, {cells}}}"
            for (x, y, width, height, kind, identity, _), cells
            in zip(entries, _shared_cells(source, name + "_cells", entries))]
    source.struct("scn_stream", name, row_count=len(rows), type_count=len(types), by_y=int(by_y),
                  rows=source.array("scn_stream_row", name + "_rows", rows, ROW_SIZE),
                  types=source.array("char *const", name + "_types", map(source.text, types), 2))
