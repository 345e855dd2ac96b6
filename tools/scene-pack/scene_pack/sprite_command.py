"""The sprites command."""
from __future__ import annotations

import argparse
import os
from pathlib import Path

from . import aseprite, csource, images, sheets, sprites, tileset_source
from .csource import Source
from .errors import PackError, advising, within
from .files import Inputs
from .outputs import Outputs
from .sheets import Sheet


def _is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def _json_advice(path: Path) -> str:
    data = path.with_suffix(".json")
    if _is_json(path) or not os.path.isfile(data):
        return ""
    return f"if Aseprite exported it with {data}, convert that file, which has its frames and tags"


def _read(args: argparse.Namespace, inputs: Inputs) -> list[Sheet]:
    """An image that comes with its JSON file is the same sheet, and is not read twice."""
    found: dict[Path, Sheet] = {}
    for path in sorted(args.input, key=lambda path: not _is_json(path)):
        with within(path):
            if _is_json(path):
                found[path] = aseprite.read(path, inputs)
            elif all(os.path.realpath(path) != os.path.realpath(sheet.image_path)
                     for sheet in found.values() if _is_json(sheet.path)):
                image = images.read(path, inputs)
                with advising(_json_advice(path)):
                    found[path] = sheets.from_grid(path, image, args.size)
            sheets.check_frames(sum(len(sheet.frames) for sheet in found.values()))
    return [found[path] for path in args.input if path in found]


def _write_animations(source: Source, sheet: Sheet, first_frame: int, outputs: Outputs) -> None:
    stem = f"{csource.prefix(source.path)}_anim_{csource.identifier(sheet.path.stem)}"
    for tag, animation in sheet.animations:
        name = wanted = f"{stem}_{csource.identifier(tag)}" if tag else stem
        number = 1
        while name in source.header:  # Aseprite lets tags share a name
            number += 1
            name = f"{wanted}_{number}"
        if name != wanted:
            outputs.note(sheet.path, f"{wanted} is taken, so the tag {tag!r} is {name}")
        source.header.include("animation")
        source.array("scn_animation_step", name, animation.initialisers(first_frame), 2, True)


def _convert(args: argparse.Namespace, read: list[Sheet], by_entry: list[Path]) -> Outputs:
    """In the sheets `by_entry`, palette entry 0 is clear."""
    outputs, source = Outputs(), tileset_source.new_source(args)
    packer = sprites.Packer(tileset_source.new_graphics(args), args.origin, args.tall)
    firsts, advice = [], ""
    for sheet in read:
        firsts.append(len(packer.frames))
        with within(sheet.path):
            picture = sheet.cleared(0 if sheet.path in by_entry else args.clear)
            own_advice = ""
            if args.clear != "none" and sheet.is_opaque(picture):
                own_advice = f"no pixel of it is clear; {sheet.clear_advice()}"
                advice = advice or f"{sheet.path}: {own_advice}"
                outputs.note(sheet.path, own_advice + ", or else --clear none")
            elif sheet.path in by_entry:
                own_advice = sheet.entry_note()
                outputs.note(sheet.path, own_advice)
            elif args.clear == "auto" and sheet.shows_green(picture):
                own_advice = ("it has transparency of its own, so GB Studio's green is drawn; if "
                              "that is background too, give --clear '#65FF00'")
                outputs.note(sheet.path, own_advice + ", or else --clear none")
            with advising(own_advice):
                packer.add(sheet, picture)
        if _json_advice(sheet.path):
            outputs.note(sheet.path, _json_advice(sheet.path))
    with advising(advice):
        frames = packer.pack(", ".join(str(sheet.path) for sheet in read))

    source.header.include("tileset")
    name = csource.prefix(args.output) + "_frame"
    arrays = [source.array("scn_sprite_part", f"{name}{index}",
                           [*("{%d, %d, %d, 0x%02X}" % part for part in parts),
                            "{SCN_PART_END, 0, 0, 0}"], 4) for index, parts in enumerate(frames)]
    for sheet, first in zip(read, firsts):
        _write_animations(source, sheet, first, outputs)
    tileset_source.write(
        source, packer.out, "SCN_TILESET_TALL_SPRITES" if args.tall else "SCN_TILESET_SPRITES",
        frame_count=len(frames),
        frames=source.array("scn_sprite_part *const", name + "s", arrays, 2))
    for sheet, first in zip(read, firsts):
        source.header.define(f"{name}_{csource.identifier(sheet.path.stem)}", first)
    outputs.files = csource.render([source])
    return outputs


def run(args: argparse.Namespace, inputs: Inputs) -> Outputs:
    if args.tall and args.first_tile % 2:
        raise PackError("tall sprites need an even --first-tile")
    read = _read(args, inputs)
    try:
        return _convert(args, read, [])
    except PackError:
        by_entry = [sheet.path for sheet in read if args.clear == "auto"
                    and sheet.image.mode == "P" and sheet.is_opaque(sheet.cleared("auto"))]
        if not by_entry:
            raise
    return _convert(args, read, by_entry)
