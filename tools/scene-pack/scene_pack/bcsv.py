"""BCSV tables. A table stores only a hash of each column's name."""
from __future__ import annotations

import math
import re
import struct
from typing import Dict, Union

from .errors import PackError, within
from .files import check_size

Cell = Union[int, float, str]
Row = Dict[str, Cell]

HEADER = "4I"
FIELD = "IIHBB"
INTEGER, INLINE_STRING, FLOAT, STRING = 0, 1, 2, 6
FORMATS = ["I", "32s", "f", "I", "H", "B", "I"]  # by type
MAX_COLUMNS = 1024
ROW_COST = 64  # the least that a row counts against the size limit, since it takes memory here
MAX_FLOAT = 3.4028235e38


def name_hash(name: str) -> int:
    """A name such as 0x00337A8B, which `parse` gives to an unknown column, is its own hash."""
    if re.fullmatch("0x[0-9A-Fa-f]{8}", name):
        return int(name, 16)
    value = 0
    for byte in encode(name, "utf-8"):
        value = (value * 31 + byte) & 0xFFFFFFFF
    return value


def check_columns(names: list[str]) -> None:
    if len(names) > MAX_COLUMNS:
        raise PackError(f"{len(names)} columns; a table has at most {MAX_COLUMNS}")
    hashes: dict[int, str] = {}
    for name in names:
        other = hashes.setdefault(name_hash(name), name)
        if other != name:
            raise PackError(f"the columns {other!r} and {name!r} have one hash; rename one")


def encode(text: str, encoding: str) -> bytes:
    if "\0" in text:
        raise PackError(f"{text!r} contains a NUL")
    try:
        return text.encode(encoding)
    except UnicodeError:
        raise PackError(f"{text!r} cannot be written in {encoding} (see --encoding)") from None


def decode(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError:
        raise PackError(f"{data[:60]!r} is not {encoding} text (see --encoding)") from None


def _column_type(name: str, rows: list[Row], missing_integer: int) -> tuple[int, Cell]:
    """The stored type, and the value of a cell that a row leaves out."""
    first_rows = {type(row[name]): index for index, row in reversed(list(enumerate(rows)))
                  if name in row}
    is_transform = re.fullmatch("(pos|dir|scale)_[xyz]", name)
    if str in first_rows:
        if is_transform or len(first_rows) > 1:
            raise PackError(f"row {first_rows[str]}: {name}: text in a column of numbers")
        return STRING, ""
    if is_transform or float in first_rows:
        return FLOAT, 1.0 if name.startswith("scale_") else 0.0
    return INTEGER, missing_integer


def build(rows: list[Row], encoding: str, limit: int, missing_integer: int = -1) -> bytes:
    """A big-endian table in which every cell takes four bytes."""
    names = list(dict.fromkeys(name for row in rows for name in row)) or ["name"]
    check_columns(names)
    check_size(4 * len(names) * len(rows), limit)
    columns = [(name, *_column_type(name, rows, missing_integer)) for name in names]
    out = bytearray(struct.pack(">" + HEADER, len(rows), len(names), 16 + 12 * len(names),
                                4 * len(names)))
    for index, (name, kind, _) in enumerate(columns):
        out += struct.pack(">" + FIELD, name_hash(name), 0xFFFFFFFF, 4 * index, 0, kind)
    pool = bytearray()
    offsets: dict[str, int] = {}

    def stored(value: Cell, kind: int) -> bytes:
        if isinstance(value, str):
            if value not in offsets:
                offsets[value] = len(pool)
                pool.extend(encode(value, encoding) + b"\0")
            return struct.pack(">I", offsets[value])
        if kind == FLOAT and abs(value) <= MAX_FLOAT:
            return struct.pack(">f", value)
        if kind == INTEGER and -2**31 <= value < 2**31:
            return struct.pack(">i", value)
        raise PackError(f"{value} is no finite number of 32 bits")

    for index, row in enumerate(rows):
        for name, kind, default in columns:
            try:
                out += stored(row.get(name, default), kind)
            except PackError as error:
                raise PackError(f"row {index}: {name}: {error}") from None
    out += pool
    return bytes(out) + b"@" * (-len(out) % 32)


def _shortest_float(value: float) -> Cell:
    """0.1 for the single nearest to it, not 0.10000000149. JSON has no NaN, so that is text."""
    if not math.isfinite(value):
        return str(value)
    candidates = (float(f"{value:.{digits}g}") for digits in range(6, 10))
    return next((short for short in candidates if abs(short) <= MAX_FLOAT
                 and struct.pack("f", short) == struct.pack("f", value)), value)


class Reader:
    """Reads the tables of one archive. Cells can share bytes, so it counts what they expand to."""

    def __init__(self, byte_order: str, encoding: str, limit: int) -> None:
        self.order, self.encoding, self.limit = byte_order, encoding, limit
        self.size = 0

    def _spend(self, size: int) -> None:
        self.size += size
        check_size(self.size, self.limit)

    def parse(self, data: bytes) -> list[dict[int, Cell]]:
        """The rows, with their cells by the hash of the column's name."""
        if len(data) < 16:
            raise PackError("the table's header is cut short")
        count, field_count, start, size = struct.unpack_from(self.order + HEADER, data)
        end = start + count * size
        if 16 + 12 * field_count > start or end > len(data) or (count and not size):
            raise PackError("the columns or rows lie outside the table")
        self._spend(count * max(ROW_COST, 4 * field_count))
        pool = data[end:]
        rows: list[dict[int, Cell]] = [{} for _ in range(count)]
        for key, mask, offset, shift, kind in struct.iter_unpack(
                self.order + FIELD, data[16:16 + 12 * field_count]):
            with within(f"column 0x{key:08X}"):
                if kind >= len(FORMATS):
                    raise PackError(f"unknown type {kind}")
                cell = struct.Struct(self.order + FORMATS[kind])
                is_integer = kind not in (INLINE_STRING, FLOAT, STRING)
                if offset + cell.size > size or (is_integer and shift > 31):
                    raise PackError("it lies outside the row")
                full = (1 << 8 * cell.size) - 1
                for index, row in enumerate(rows):
                    value, = cell.unpack_from(data, start + index * size + offset)
                    if is_integer:
                        value = (value & mask) >> shift
                        if not shift and mask & full == full and value > full >> 1:
                            value -= full + 1
                    elif kind == FLOAT:
                        value = _shortest_float(value)
                    elif kind == INLINE_STRING:
                        value = decode(value.partition(b"\0")[0], self.encoding)
                    else:
                        value = self._string(pool, value)
                    row.setdefault(key, value)
        return rows

    def _string(self, pool: bytes, start: int) -> str:
        end = pool.find(b"\0", start)
        if end < 0:
            raise PackError("a string lies outside the table")
        self._spend(end - start)
        return decode(pool[start:end], self.encoding)
