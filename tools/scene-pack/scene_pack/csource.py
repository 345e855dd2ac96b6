"""Writes a C header and its sources, for GCC and SDCC alike. Users' text goes only through
`identifier` and `Source.text`."""
from __future__ import annotations

import functools
import math
import os
import re
from pathlib import Path
from typing import Iterable

from . import bcsv
from .errors import PackError, within

AUTO_BANK = 255  # GBDK's linker chooses
BANK_SIZE = 16384
LONGEST_LITERAL = 4095  # that C99 promises
BYTES_IN_LINE = 20
NOTICE = "/* Written by scene-pack. Changes will be lost. */"


def identifier(name: str) -> str:
    """A name with no ASCII letter or digit is spelt as its code points."""
    return (re.sub("[^a-z0-9]+", "_", name.lower()).strip("_")
            or "_".join(f"u{ord(letter):04x}" for letter in name) or "unnamed")


def prefix(path: Path) -> str:
    """What a file's names start with. The library has scn_map, scn_tileset and scn_frames."""
    word = identifier(path.stem)
    return "n" + word if word[0].isdigit() or word == "scn" else word


def _literal(data: bytes) -> str:
    # A question mark could start a trigraph.
    return '"' + "".join(chr(byte) if 32 <= byte < 127 and byte not in b'"\\?' else f"\\{byte:03o}"
                         for byte in data) + '"'


class Header:
    def __init__(self, path: Path, bank: int | None) -> None:
        if re.search(r"""["'\\\x00-\x1f\ud800-\udfff]|\?\?""", path.name):
            raise PackError(f"C cannot include a file named {path.name!r}")
        self.path, self.bank = path, bank
        self.lines: list[str] = []
        self.sizes: dict[Source, int] = {}  # of the sources in `bank`
        self._names: set[str] = set()
        self._includes: set[str] = set()

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def include(self, *names: str) -> None:
        self._includes.update(names)

    def _claim(self, name: str) -> None:
        if name in self._names:
            raise PackError(f"two things would be called {name} in C; rename one")
        self._names.add(name)

    def define(self, name: str, value: object) -> None:
        self._claim(name.upper())
        self.lines.append(f"#define {name.upper()} {value}")

    def declare(self, kind: str, name: str, length: int = 0) -> None:
        self._claim(name)
        self.lines.append(f"extern const {kind} {name}{f'[{length}]' if length else ''};")

    def render(self) -> str:
        guard = f"SCENE_PACK_{prefix(self.path).upper()}_H"
        lines = [NOTICE, f"#ifndef {guard}", f"#define {guard}", ""]
        if self.bank == AUTO_BANK:  # first, since it defines NULL without asking
            lines += ["#ifdef __PORT_sm83", "#include <gbdk/platform.h>", "#endif"]
        lines += [f"#include <scene/{name}.h>" for name in sorted(self._includes)]
        return "\n".join([*lines, "", "SCN_BEGIN_DECLS", *self.lines, "", "SCN_END_DECLS",
                          "#endif", ""])


class Source:
    """One C file, which on a Game Boy lies in one bank."""

    def __init__(self, path: Path, header: Header, reference: str) -> None:
        self.path, self.header, self.reference = path, header, reference
        self.lines: list[str] = []
        self.bank = header.bank
        self.size = 0  # in a Game Boy's ROM
        self._texts: dict[str, str] = {}

    def array(self, kind: str, name: str, items: Iterable[object], item_size: int,
              public: bool = False) -> str:
        """Defines an array and returns its name, or NULL if it is empty."""
        words = [f"{item}," for item in items]
        if not words:
            return "NULL"
        self.size += item_size * len(words)
        step = max(1, 96 // (max(map(len, words)) + 1))
        rows = ("    " + " ".join(words[at:at + step]) for at in range(0, len(words), step))
        if public:
            self.header.declare(kind, name, len(words))
        self.lines += [f"{'' if public else 'static '}const {kind} {name}[] = {{", *rows, "};"]
        return name

    def byte_array(self, name: str, data: bytes) -> str:
        """As `array`, and quick for the millions of cells that a small file can describe."""
        if not data:
            return "NULL"
        self.size += len(data)
        line = functools.cache(lambda part: "    " + " ".join(f"{byte}," for byte in part))
        rows = (line(data[at:at + BYTES_IN_LINE]) for at in range(0, len(data), BYTES_IN_LINE))
        self.lines += [f"static const uint8_t {name}[] = {{", *rows, "};"]
        return name

    def struct(self, kind: str, name: str, /, **fields: object) -> None:
        self.header.declare(kind, name)
        self.size += 24  # the largest of the library's
        self.lines += [f"const {kind} {name} = {{", f"    .struct_size = sizeof({kind}),",
                       *(f"    .{key} = {value}," for key, value in fields.items()), "};", ""]

    def text(self, text: str) -> str:
        """The name of an array with `text`. SDCC would store a literal once for each use."""
        if text not in self._texts:
            name = self._texts[text] = f"text{len(self._texts)}"
            try:
                data = text.encode()
            except UnicodeError:
                raise PackError(f"{text!r} is not valid Unicode") from None
            if 0 in data:
                raise PackError(f"{text!r} contains a NUL")
            if len(data) > LONGEST_LITERAL:
                self.array("char", name, (f"'\\{byte:o}'" for byte in data + b"\0"), 1)
            else:
                self.size += len(data) + 1
                self.lines.append(f"static const char {name}[] = {_literal(data)};")
        return self._texts[text]

    def _cell(self, column: str, value: bcsv.Cell) -> str:
        if isinstance(value, str):
            return f"SCN_CELL_STRING({self.text(column)}, {self.text(value)})"
        if not abs(value) <= bcsv.MAX_FLOAT or (isinstance(value, int)
                                                and not -2**31 <= value < 2**31):
            raise PackError(f"{column}: {value} is no finite number of 32 bits")
        whole = max(-2**31, min(math.floor(value + 0.5), 2**31 - 1))
        literal = "INT32_MIN" if whole == -2**31 else str(whole)
        if whole == value:
            return f"SCN_CELL_INT({self.text(column)}, {literal})"
        return f"SCN_CELL_FLOAT({self.text(column)}, {literal}, {value!r})"

    def cells(self, row: bcsv.Row) -> list[str]:
        return [*(self._cell(*cell) for cell in row.items()), "SCN_CELL_END"]

    def table(self, name: str, rows: list[bcsv.Row], file: Path) -> None:
        cells: list[str] = []
        starts = []
        for row in rows:
            starts.append(f"{name}_cells + {len(cells)}")
            with within(f"object {row['l_id']}" if "l_id" in row else name):
                cells += self.cells(row)
        label = self.text(os.fsencode(file.name).decode(errors="replace"))
        self.array("scn_cell", name + "_cells", cells, 8)
        self.struct("scn_const_table", name, row_count=len(rows), name=label,
                    rows=self.array("scn_cell *const", name + "_rows", starts, 2))

    def define_bank(self, name: str) -> None:
        """Defines NAME_BANK, once NAME is written. With numbered banks, a new file starts the
        next bank if the last has no room for it."""
        header = self.header
        if header.bank == AUTO_BANK:
            header.lines += ["#ifdef __PORT_sm83", f"BANKREF_EXTERN({self.reference})",
                             f"#define {name.upper()}_BANK BANK({self.reference})", "#else"]
            header.define(name + "_bank", 0)
            header.lines.append("#endif")
            return
        if (header.bank and header.sizes and self not in header.sizes
                and sum(header.sizes.values()) + self.size > BANK_SIZE):
            header.bank = self.bank = header.bank + 1
            header.sizes.clear()
            if header.bank == AUTO_BANK:
                raise PackError(f"the maps pass bank {AUTO_BANK - 1}")
        header.sizes[self] = self.size
        header.define(name + "_bank", self.bank or 0)

    def render(self) -> str:
        bank, lines = self.bank, [NOTICE]
        if bank is not None and self.size > BANK_SIZE:
            raise PackError(f"{self.path} would hold {self.size} bytes, and a bank holds "
                            f"{BANK_SIZE}; --split gives each map a file of its own")
        if bank:
            compiler = "__PORT_sm83" if bank == AUTO_BANK else "__SDCC"
            lines += [f"#ifdef {compiler}", f"#pragma bank {bank}", "#endif"]
        lines += [f'#include "{self.header.path.name}"', ""]
        if bank == AUTO_BANK:
            lines += ["#ifdef __PORT_sm83", f"BANKREF({self.reference})", "#endif", ""]
        return "\n".join(lines + self.lines)


def render(sources: list[Source]) -> dict[Path, bytes]:
    """The sources, and the header that they share."""
    parts: list[Header | Source] = [sources[0].header, *sources]
    return {part.path: part.render().encode() for part in parts}


def render_files(path: Path, files: dict[str, bytes]) -> dict[Path, bytes]:
    """`files` as an array, for a game that has no file system."""
    name, header = prefix(path), Header(path.with_suffix(".h"), None)
    if identifier(path.stem) == "scn":  # the library has no scn_files to keep clear of
        name = "scn"
    source = Source(path, header, name)
    header.include("basics")
    header.lines += [f"struct {name}_file {{", "    const char *path;", "    const uint8_t *bytes;",
                     "    uint32_t size;", "};"]
    header.define(name + "_file_count", len(files))
    array = f"{name}_files[{len(files)}]"
    header.declare(f"struct {name}_file", array)
    entries = [f"    {{{source.text(file)}, {source.array('uint8_t', f'file{index}', data, 1)}, "
               f"{len(data)}}}," for index, (file, data) in enumerate(files.items())]
    source.lines += [f"const struct {name}_file {array} = {{", *entries, "};", ""]
    return render([source])
