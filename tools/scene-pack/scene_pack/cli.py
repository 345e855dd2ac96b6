"""The command line."""
from __future__ import annotations

import argparse
import re
import sys
from pathlib import Path
from typing import Callable

from . import archive, outputs, rarc, stage
from .csource import AUTO_BANK, render_files
from .errors import PackError, within
from .files import MIB, Inputs, expect_object
from .graphics import MAX_FRAME_SIZE, TARGETS, Rgb
from .outputs import Outputs

Command = Callable[[argparse.Namespace, Inputs], Outputs]


def _map(args: argparse.Namespace, inputs: Inputs) -> Outputs:
    from . import map_command  # imports Pillow
    return map_command.run(args, inputs)


def _sprites(args: argparse.Namespace, inputs: Inputs) -> Outputs:
    from . import sprite_command  # imports Pillow
    return sprite_command.run(args, inputs)


def _stage(args: argparse.Namespace, inputs: Inputs) -> Outputs:
    archives: dict[str, bytes] = {}
    for path in args.input:
        with within(path):
            for name, data in stage.build(path, inputs, args.encoding).items():
                if archives.setdefault(name, data) != data:
                    raise PackError(f"an earlier stage has a different {name}")
    if args.output.suffix == ".c":
        return Outputs(render_files(args.output, archives))
    return Outputs({args.output / name: data for name, data in archives.items()})


def _archive(args: argparse.Namespace, inputs: Inputs) -> Outputs:
    path, = args.input
    with within(path):
        source = expect_object(inputs.read_json(path), ["files"])
        with within("files"):
            members = expect_object(source.get("files"))
        data = archive.build("archive", members, path, inputs, args.encoding)
    return Outputs({args.output: data})


def _list(args: argparse.Namespace, inputs: Inputs) -> Outputs:
    path, = args.input
    with within(path):
        parsed = rarc.parse(inputs.read(path), inputs.limit)
        sys.stdout.buffer.write(archive.listing(parsed, args.encoding).encode())
    return Outputs()


def _dump(args: argparse.Namespace, inputs: Inputs) -> Outputs:
    path, = args.input
    with within(path):
        parsed = rarc.parse(inputs.read(path), inputs.limit)
        text = archive.dump(parsed, args.encoding, args.column, inputs.limit)
        sys.stdout.buffer.write(text.encode())
    return Outputs()


def _number(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"expected {low} to {high}")
        return int(text)
    return number


def _pair(separator: str, low: int) -> Callable[[str], tuple[int, int]]:
    def pair(text: str) -> tuple[int, int]:
        first, second = map(_number(low, MAX_FRAME_SIZE), text.lower().split(separator))
        return first, second
    return pair


def _bank(text: str) -> int:
    if text != "auto" and not (text.isdecimal() and int(text) <= AUTO_BANK):
        raise argparse.ArgumentTypeError("expected 0 to 255, or auto")
    return AUTO_BANK if text == "auto" else int(text)


def _clear(text: str) -> str | int | Rgb:
    if text.lower() in ("auto", "none"):
        return text.lower()
    if re.fullmatch("#?[0-9A-Fa-f]{6}", text):
        red, green, blue = bytes.fromhex(text[-6:])
        return red, green, blue
    if not (text.isdecimal() and int(text) <= 255):
        raise argparse.ArgumentTypeError("expected auto, none, 0 to 255, or '#RRGGBB'")
    return int(text)


def _add_graphics_options(maps: argparse.ArgumentParser, sprites: argparse.ArgumentParser) -> None:
    maps.add_argument("--solid", action="append", default=[], metavar="NAME",
                      help="a layer, a class or a tile property that marks walls, or :shapes for "
                           "the tiles' collision shapes; repeatable")
    maps.add_argument("--terrain", action="append", default=[], metavar="[KIND=]NAME",
                      help="a layer, a class or a tile property that marks a kind of terrain, such "
                           "as ladder or platform=OneWay; repeatable")
    maps.add_argument("--stream", action="append", default=[], metavar="NAME",
                      help="a layer or a class of objects that come with the camera; repeatable")
    maps.add_argument("--hide", action="append", default=[], metavar="NAME",
                      help="leave a layer out; repeatable")
    maps.add_argument("--walls", action="append", default=[], type=Path, metavar="IMAGE",
                      help="the walls of a map that is an image; repeat it for the next such map")
    maps.add_argument("--no-picture", action="store_false", dest="picture",
                      help="only objects, properties and walls, as C or as FILE.arc")
    maps.add_argument("--no-animations", action="store_false", dest="animations",
                      help="keep only the first frame of animated tiles")
    maps.add_argument("--split", action="store_true",
                      help="write each map to FILE_MAP.c, so that it can have a bank of its own")
    maps.add_argument("--greys", action="store_true", help="reduce all colours to four greys")
    sprites.add_argument("--clear", type=_clear, default="auto", metavar="auto|INDEX|#RRGGBB|none",
                         help="the palette entry or colour of the background (default: auto)")
    sprites.add_argument("--size", type=_pair("x", 1), metavar="WxH",
                         help="of one frame, in pixels (default: a square as high as its sheet)")
    sprites.add_argument("--origin", type=_pair(",", 0), metavar="X,Y",
                         help="within a frame (default: its centre)")
    sprites.add_argument("--tall", action="store_true", help="use parts of 8x16, not 8x8")
    for sub in (maps, sprites):
        sub.add_argument("--target", choices=list(TARGETS), default="any",
                         help="the Game Boy that must show it (default: any)")
        sub.add_argument("--bank", type=_bank, metavar="N|auto", help="the Game Boy's ROM bank")
        sub.add_argument("--first-tile", type=_number(0, 255), default=0, metavar="N",
                         help="number the tiles from N, to be loaded beside others")
        sub.add_argument("--first-palette", type=_number(0, 7), default=0, metavar="N",
                         help="number the palettes from N")


def _parser() -> argparse.ArgumentParser:
    # No abbreviated flags: a later flag must not break a command line that works today.
    parser = argparse.ArgumentParser(prog="scene-pack", allow_abbrev=False,
                                     description="Turns level files into data for libscene.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Command, summary: str, source: str, output: str = "",
                many: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=run, output=None, depfile=None)
        sub.add_argument("input", type=Path, metavar=source, nargs="+" if many else 1)
        if output:
            sub.add_argument("-o", "--output", type=Path, required=True, metavar=output)
            sub.add_argument("--depfile", type=Path, metavar="FILE",
                             help="list the files that were read, for make or Ninja")
        sub.add_argument("--max-size", type=_number(1, 2047), default=64, metavar="MIB",
                         help="the largest unpacked size of a file (default: 64)")
        return sub

    _add_graphics_options(
        command("map", _map, "turn Tiled maps and images into levels", "MAP", "FILE.c|FILE.arc",
                many=True),
        command("sprites", _sprites, "turn sprite sheets, or Aseprite's JSON, into C", "SHEET",
                "FILE.c", many=True))
    dump = command("dump", _dump, "print an archive as JSON", "FILE.arc")
    dump.add_argument("--column", action="append", default=[], metavar="NAME",
                      help="the name of a column that would be shown as a hash; repeatable")
    for sub in (dump, command("list", _list, "print an archive's files and sizes", "FILE.arc"),
                command("stage", _stage, "turn JSON stages into archives", "STAGE.json",
                        "FOLDER|FILE.c", many=True),
                command("archive", _archive, "turn the JSON of dump into an archive", "FILE.json",
                        "FILE.arc")):
        sub.add_argument("--encoding", choices=["cp932", "utf-8"],
                         help="of the archive's text (default: cp932, which is Shift-JIS; "
                              "utf-8 in a little-endian archive)")
    return parser


def main() -> int:
    args = _parser().parse_args()
    inputs = Inputs(args.max_size * MIB)
    try:
        made = args.run(args, inputs)
        if args.depfile:
            made.files[args.depfile] = inputs.depfile(args.output)
        if args.output:
            outputs.save(made.files, args.output)
    except BrokenPipeError:
        return 1
    except (PackError, OSError, MemoryError) as error:
        print(f"scene-pack: {str(error) or 'out of memory'}", file=sys.stderr)
        return 1
    for note in made.notes:
        print(f"scene-pack: {note}", file=sys.stderr)
    return 0
