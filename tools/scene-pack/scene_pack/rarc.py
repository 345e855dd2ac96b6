"""RARC archives. A tree is a flat dictionary from paths, such as /jmp/List, to members."""
from __future__ import annotations

import struct
from dataclasses import dataclass
from typing import Any, Iterator

from . import yaz0
from .errors import PackError, within
from .files import check_size

HEADER = struct.Struct(">4s7I")
INFO = struct.Struct(">6IHB5x")
NODE = struct.Struct(">4sIHHI")
ENTRY = struct.Struct(">HHIII4x")
FILE, DIRECTORY, COMPRESSED, IN_MAIN_RAM = 0x01, 0x02, 0x04, 0x10
BYTE_ORDERS = {b"RARC": ">", b"CRAR": "<"}
MAX_DEPTH = 16
MAX_NAME = 255
MAX_ENTRIES = 0xFFFF


@dataclass
class Archive:
    byte_order: str  # as struct spells it
    files: dict[bytes, bytes]


def _padded(data: bytes | bytearray) -> bytes:
    return bytes(data) + bytes(-len(data) % 32)


def _name_hash(name: bytes) -> int:
    value = 0
    for byte in name:
        value = (value * 3 + byte) & 0xFFFF
    return value


def _check_name(name: bytes) -> None:
    if name in (b"", b".", b"..") or b"/" in name or b"\0" in name or len(name) > MAX_NAME:
        raise PackError(f"{name[:MAX_NAME]!r} cannot be a name in an archive")


@dataclass
class _Folder:
    name: bytes
    parent: int
    children: dict[bytes, tuple[bytes, bytes | int]]  # a file's bytes, or a folder's index


def _folders(root: bytes, files: dict[bytes, bytes]) -> list[_Folder]:
    folders = [_Folder(root, 0xFFFFFFFF, {})]
    for path, data in files.items():
        with within(path.decode(errors="replace")):
            names = path.removeprefix(b"/").split(b"/")
            if len(names) > MAX_DEPTH:
                raise PackError(f"a path has at most {MAX_DEPTH} parts")
            index = 0
            for depth, name in enumerate(names, 1):
                _check_name(name)
                children, is_file = folders[index].children, depth == len(names)
                if name.lower() not in children:
                    children[name.lower()] = name, data if is_file else len(folders)
                    if is_file:
                        break
                    folders.append(_Folder(name, index, {}))
                child = children[name.lower()][1]
                if is_file or not isinstance(child, int):
                    raise PackError("this path is taken (paths ignore case)")
                index = child
    return folders


def build_plain(root: bytes, files: dict[bytes, bytes], limit: int) -> bytes:
    """A big-endian archive."""
    folders = _folders(root, files)
    count = sum(len(folder.children) + 2 for folder in folders)
    if count > MAX_ENTRIES:
        raise PackError(f"{count} entries; an archive holds at most {MAX_ENTRIES}")
    nodes, entries, strings, contents = bytearray(), bytearray(), bytearray(), bytearray()
    offsets: dict[bytes, int] = {}

    def string(name: bytes) -> int:
        if name not in offsets:
            offsets[name] = len(strings)
            strings.extend(name + b"\0")
        return offsets[name]

    string(b".")
    string(b"..")
    for index, folder in enumerate(folders):
        children = [*folder.children.values(), (b".", index), (b"..", folder.parent)]
        tag = folder.name[:4].upper().ljust(4) if index else b"ROOT"
        nodes += NODE.pack(tag, string(folder.name), _name_hash(folder.name), len(children),
                           len(entries) // ENTRY.size)
        for name, child in children:
            if isinstance(child, int):
                entries += ENTRY.pack(0xFFFF, _name_hash(name), DIRECTORY << 24 | string(name),
                                      child, NODE.size)
            else:
                entries += ENTRY.pack(len(entries) // ENTRY.size, _name_hash(name),
                                      (FILE | IN_MAIN_RAM) << 24 | string(name),
                                      len(contents), len(child))
                contents += _padded(child)

    entries_at = INFO.size + len(_padded(nodes))
    strings_at = entries_at + len(_padded(entries))
    contents_at = strings_at + len(_padded(strings))
    size = HEADER.size + contents_at + len(contents)
    check_size(size, limit)
    return b"".join([
        HEADER.pack(b"RARC", size, HEADER.size, contents_at, len(contents), len(contents), 0, 0),
        INFO.pack(len(folders), INFO.size, count, entries_at, contents_at - strings_at, strings_at,
                  count, 1),
        *map(_padded, (nodes, entries, strings, contents))])


def build(root: bytes, files: dict[bytes, bytes], limit: int) -> bytes:
    """A big-endian archive inside Yaz0."""
    return yaz0.compress(build_plain(root, files, limit))


def _part(data: bytes, start: int, size: int, what: str) -> bytes:
    if start + size > len(data):
        raise PackError(f"{what} lies outside the archive, which is cut short or corrupt")
    return data[start:start + size]


def parse(data: bytes, limit: int) -> Archive:
    """Reads an archive, plain or inside Yaz0, and expands its compressed members."""
    if data.startswith(yaz0.MAGIC):
        data = yaz0.expand(data, limit)
    if data[:4] not in BYTE_ORDERS:
        raise PackError("not a RARC archive")
    archive = Archive(BYTE_ORDERS[data[:4]], {})

    def records(layout: struct.Struct, start: int, count: int, what: str) -> list[Any]:
        part = _part(data, start, count * layout.size, what)
        return list(struct.iter_unpack(archive.byte_order + layout.format[1:], part))

    _, size, info_at, contents_at, contents_size, *_ = records(HEADER, 0, 1, "the header")[0]
    data = _part(data, 0, size, "the declared end")
    info = records(INFO, info_at, 1, "the info block")[0]
    nodes = records(NODE, info_at + info[1], info[0], "the directory list")
    entries = records(ENTRY, info_at + info[3], info[2], "the entry list")
    strings = _part(data, info_at + info[5], info[4], "the name list")
    contents = _part(data, info_at + contents_at, contents_size, "the file data")
    seen_nodes: set[int] = set()
    seen_entries: set[int] = set()

    def walk(node: int, path: bytes) -> Iterator[tuple[bytes, int, int, int]]:
        if node in seen_nodes:
            raise PackError("a directory contains itself, or is listed twice")
        if node >= len(nodes) or sum(nodes[node][3:]) > len(entries):
            raise PackError("a directory lies outside the archive")
        if path.count(b"/") >= MAX_DEPTH:
            raise PackError(f"a path has more than {MAX_DEPTH} parts")
        seen_nodes.add(node)
        count, first = nodes[node][3:]
        for index in range(first, first + count):
            if index in seen_entries:
                raise PackError("two directories share an entry")
            seen_entries.add(index)
            _, _, word, start, length = entries[index]
            flags, name_at = divmod(word, 1 << 24)
            name, end, _ = strings[name_at:name_at + MAX_NAME + 1].partition(b"\0")
            if not end:
                raise PackError(f"the name of entry {index} has no end within {MAX_NAME} bytes")
            if name in (b".", b".."):
                continue
            _check_name(name)
            if flags & (FILE | DIRECTORY) == DIRECTORY:
                yield from walk(start, path + b"/" + name)
            elif flags & (FILE | DIRECTORY) == FILE:
                yield path + b"/" + name, flags, start, length
            else:
                raise PackError(f"entry {index} is neither a file nor a directory")

    total = 0
    for path, flags, start, length in walk(0, b""):
        with within(path.decode(errors="replace")):
            member = _part(contents, start, length, "the file")
            if flags & COMPRESSED:
                member = yaz0.expand(member, limit)
            total += max(length, len(member))
            check_size(total, limit)
            archive.files.setdefault(path, member)
    return archive
