#!/usr/bin/env python3
"""Compiles, archives and links for the Game Boy, since Meson does not know SDCC.

With --gbdk it goes through GBDK's lcc. Without, it uses the SDCC on the PATH.
"""
import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from library import set_apart, with_stubs

BANK_SIZE = 0x4000
WORK_RAM = range(0xC000, 0xE000)
MBC5 = "0x19"


def run(*command: object) -> None:
    status = subprocess.call([str(word) for word in command])
    if status != 0:
        sys.exit(status)


def compile_source(gbdk: str, output: Path, rest: list[str]) -> None:
    """`rest` is the source, then options for sdcc, of which the assembler gets only -I."""
    source, *options = rest
    # A generator looks for it at the top of its target's folder, even with preserve_path_from.
    folder = next((path for path in output.parents if path.suffix == ".p"), output.parent)
    depfile = folder / (output.name + ".d")
    if source.endswith(".s"):
        options = [word for word in options if word.startswith("-I")]
        depfile.write_text(f"{output}:\n")
        if gbdk:
            run(Path(gbdk, "bin/lcc"), *(f"-Wa{word}" for word in options), "-c", "-o", output,
                source)
        else:
            run("sdasgb", *options, "-pogw", output, source)
        return
    options.append("-MMD")  # Not through -Wp: SDCC 4.2 and 4.5 read its arguments differently.
    if gbdk:
        run(Path(gbdk, "bin/lcc"), *(f"-Wf{word}" for word in options), "-c", "-o", output, source)
    else:
        run("sdcc", "-msm83", "--fsigned-char", *options, "-c", "-o", output, source)
    output.with_suffix(".d").replace(depfile)


def equates(gbdk: str, output: Path, rest: list[str]) -> None:
    """Compiles variables scn_NAME at fixed addresses, and writes NAME = address for assembly."""
    compile_source(gbdk, output, rest)
    symbols = re.findall(r"^S _scn_(\w+) Def(\w+)$", output.read_text(), re.MULTILINE)
    output.write_text("".join(f"{name} = 0x{value[-4:]}\n" for name, value in sorted(symbols)))


def archive(gbdk: str, output: Path, objects: list[str]) -> None:
    output.unlink(missing_ok=True)
    run(Path(gbdk, "bin/sdar") if gbdk else "sdar", "rcsD", output, *objects)


def library(gbdk: str, output: Path, rest: list[str]) -> None:
    """As archive(), with a stub in bank 0 for each function that lies in a bank. `rest` is the
    number of the library's third bank, then the objects."""
    extra_bank, *objects = rest
    with tempfile.TemporaryDirectory() as folder:
        def assemble(text: str) -> str:
            source = Path(folder, "stub.s")
            source.write_text(text)
            compile_source(gbdk, source.with_suffix(".o"), [str(source)])
            return source.with_suffix(".o").read_text()

        members = []
        for index, text in enumerate(with_stubs(list(map(Path, objects)), assemble)):
            members.append(Path(folder, f"scene{index}.o"))
            members[-1].write_text(set_apart(text, int(extra_bank)))
        archive(gbdk, output, list(map(str, members)))


def check_fit(symbols: Path) -> None:
    """The linker lets an area run past the end of its bank, which crashes only at run time."""
    values = {name: int(value, 16)
              for name, value in re.findall(r"DEF (\S+) (0x\w+)", symbols.read_text())}
    for name, start in values.items():
        length = values.get("l" + name[1:], 0)
        if not name.startswith("s__") or length == 0:
            continue
        if start in WORK_RAM:
            limit = WORK_RAM.stop
        elif start >= 0x10000:
            limit = (start // BANK_SIZE + 1) * BANK_SIZE
        elif start < 2 * BANK_SIZE:
            limit = BANK_SIZE
        else:
            continue
        if start + length > limit:
            sys.exit(f"{symbols}: area {name[2:]} ends {start + length - limit} bytes too late")


def link(gbdk: str, rom: Path, rest: list[str]) -> None:
    """`rest` is objects, libraries, and options for lcc. The .map and .noi lie beside the ROM."""
    options = [word for word in rest if word.startswith("-")]
    libraries = [word for word in rest if word.endswith(".lib")]
    objects = [word for word in rest if word not in options + libraries]
    hex_file = rom.with_suffix(".ihx")
    if gbdk:
        run(Path(gbdk, "bin/lcc"), f"-Wm-yt{MBC5}", "-Wm-yoA", "-Wl-m", "-Wl-j", *options,
            *(f"-Wl-l{library}" for library in libraries), "-o", rom, *objects)
    else:
        # sdcc takes objects only under the name .rel.
        renamed = [Path(name).with_suffix(f".{rom.stem}.rel") for name in objects]
        for name, copy in zip(objects, renamed):
            copy.write_bytes(Path(name).read_bytes())
        run("sdcc", "-msm83", "--no-std-crt0", "--code-loc", "0x200", "--data-loc", "0xC0A0",
            "-Wl-j", "-o", hex_file, *renamed, *libraries)
        header = [word[3:] for word in options if word.startswith("-Wm-")]
        run("makebin", "-Z", "-yt", MBC5, "-yo", "A", *header, hex_file, rom)
    check_fit(rom.with_suffix(".noi"))


def main() -> None:
    steps = {"compile": compile_source, "equates": equates, "archive": archive,
             "library": library, "link": link}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gbdk", default="", help="the folder of GBDK-2020")
    parser.add_argument("step", choices=steps)
    parser.add_argument("output", type=Path)
    parser.add_argument("rest", nargs=argparse.REMAINDER)
    arguments = parser.parse_args()
    steps[arguments.step](arguments.gbdk, arguments.output, arguments.rest)


if __name__ == "__main__":
    main()
