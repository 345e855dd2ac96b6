"""Yaz0 compression."""
from __future__ import annotations

import struct

from .errors import PackError
from .files import check_size

MAGIC = b"Yaz0"
HEADER = struct.Struct(">4sI8x")
WINDOW = 4096
SHORTEST, SHORTEST_LONG, LONGEST = 3, 18, 273


def _longest_match(data: bytes, at: int) -> tuple[int, int]:
    """The length and distance of the longest copy that gives the bytes from `at`."""
    length, source = SHORTEST - 1, at
    longest = min(LONGEST, len(data) - at)
    while length < longest:
        found = data.rfind(data[at:at + length + 1], max(0, at - WINDOW), source + length)
        if found < 0:
            break
        source = found
        if data[source:source + longest] == data[at:at + longest]:
            return longest, at - source
        while length < longest and data[source + length] == data[at + length]:
            length += 1
    return length, at - source


def compress(data: bytes) -> bytes:
    out = bytearray(HEADER.pack(MAGIC, len(data)))
    at = bit = code_at = 0
    while at < len(data):
        if not bit:
            bit, code_at = 0x80, len(out)
            out.append(0)
        length, distance = _longest_match(data, at)
        if length < SHORTEST:
            length = 1
            out[code_at] |= bit
            out.append(data[at])
        elif length < SHORTEST_LONG:
            out += struct.pack(">H", (length - 2) << 12 | distance - 1)
        else:
            out += struct.pack(">HB", distance - 1, length - SHORTEST_LONG)
        at += length
        bit >>= 1
    return bytes(out)


def expand(data: bytes, limit: int) -> bytes:
    if len(data) < HEADER.size or not data.startswith(MAGIC):
        raise PackError("no Yaz0 header")
    size = HEADER.unpack_from(data)[1]
    check_size(size, limit)
    if size > len(data) * LONGEST // 3:
        raise PackError(f"{len(data)} bytes of Yaz0 cannot hold the {size} that they declare")
    out = bytearray()
    at, bit, code = HEADER.size, 0, 0
    try:
        while len(out) < size:
            if not bit:
                bit, code = 0x80, data[at]
                at += 1
            if code & bit:
                out.append(data[at])
                at += 1
            else:
                length, distance = (data[at] >> 4) + 2, ((data[at] & 15) << 8 | data[at + 1]) + 1
                at += 2
                if length < SHORTEST:
                    length = data[at] + SHORTEST_LONG
                    at += 1
                start = len(out) - distance
                if start < 0 or len(out) + length > size:
                    raise PackError(f"the Yaz0 copy before byte {at} reaches outside the data")
                out += (out[start:start + length] * (length // distance + 1))[:length]
            bit >>= 1
    except IndexError:
        raise PackError(f"the Yaz0 data is cut short, at {len(out)} of {size} bytes") from None
    return bytes(out)
