#!/usr/bin/env python3
"""Writes a folder as C: embedded_files and embedded_file_count, for scn_ogc_config."""
import argparse
from pathlib import Path


def literal(data: bytes) -> str:
    """Every byte is escaped, so none can end the string."""
    return '"' + "".join(f"\\{byte:o}" for byte in data) + '"'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="each path starts with its name")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    if not paths:
        parser.error(f"there are no files in {folder}")

    arrays, entries = [], []
    for i, path in enumerate(paths):
        data = path.read_bytes()
        name = path.relative_to(folder.parent).as_posix().encode()
        arrays.append(f"static const uint8_t file_{i}[] = {{{','.join(map(str, data)) or 0}}};\n")
        entries.append(f"    {{{literal(name)}, file_{i}, {len(data)}}},\n")
    arguments.output.write_text(
        f"#include <scene/backend/ogc.h>\n{''.join(arrays)}"
        f"const scn_ogc_file embedded_files[] = {{\n{''.join(entries)}}};\n"
        f"const uint32_t embedded_file_count = {len(paths)};\n")


if __name__ == "__main__":
    main()
