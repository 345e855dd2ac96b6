"""The map command."""
from __future__ import annotations

import argparse
import shlex
from pathlib import Path
from typing import Iterator

from . import image_maps, level_archive, map_source, maps, tiled, tileset_source
from .errors import PackError, advising, within
from .files import Inputs
from .graphics import TARGETS, Target
from .level import Level
from .outputs import Outputs
from .terrain import Kinds
from .tilesets import FLIP_DIAGONAL, Assets, Part
from .walls import Names, is_wall


def _is_image(path: Path) -> bool:
    return path.suffix.lower() in image_maps.SUFFIXES


def _is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".arc"


def _notes(level: Level, target: Target) -> Iterator[str]:
    yield from level.notes
    flips, can_flip = level.picture.flips if level.picture else 0, len(target.map_flips) > 1
    if flips & FLIP_DIAGONAL or (flips and not can_flip):
        yield (f"--target {target.name} cannot show {'rotated' if can_flip else 'flipped'} tiles, "
               "so each is stored as one more tile")
    if level.picture and level.picture.rival_animations:
        yield "where two animations with different times share a cell, only the upper one moves"
    nameless = [row for row in level.rows if "type" not in row and "name" not in row]
    if nameless:
        yield (f"{len(nameless)} of its objects, first object {nameless[0].get('l_id', 0)}, have "
               "no class or name to be placed by; objects are rows, and not part of the picture")


def _convert(args: argparse.Namespace, assets: Assets, options: tiled.Options) -> Outputs:
    levels, walls, limit = [], iter(args.walls), assets.inputs.limit
    for path in args.input:
        with within(path):
            levels.append(image_maps.read(path, next(walls, None), args.picture, assets.inputs)
                          if _is_image(path) else tiled.read(path, assets, options))
    options.terrain.learn(assets.tilesets.values())

    def ground_of(part: Part) -> maps.Ground:
        return maps.Ground(is_wall(part, options.solid, levels[0].walls.budget),
                           options.terrain.of_part(part))

    packed = None
    if args.picture:
        with advising(next((level.advice for level in levels if level.advice), "")):
            packed = maps.pack(levels, assets.tilesets.values(), tileset_source.new_graphics(args),
                               args.greys, options.animate, ground_of)
    outputs = Outputs({args.output: level_archive.build(levels, limit)} if _is_archive(args.output)
                      else map_source.build(args, levels, packed, options.terrain.bits, limit))
    for level in levels:
        for note in _notes(level, TARGETS[args.target]):
            outputs.note(level.path, note)
    for names in filter(None, [options.solid, options.hide, options.stream,
                               *(names for _, names in options.terrain.names)]):
        for name in names.unused.values():
            outputs.note(args.output, f"{names.flag} {shlex.quote(name)} matches nothing that "
                                      "the maps use")
    return outputs


def _convert_or_keep_still(args: argparse.Namespace, assets: Assets,
                           options: tiled.Options) -> Outputs:
    """Animations take more tiles, colours and ROM, which must not cost a map that fits without."""
    options.animate = args.animations
    try:
        return _convert(args, assets, options)
    except PackError as error:
        if not (options.animate and assets.has_animations):
            raise
        cause = str(error)
    options.animate = False
    outputs = _convert(args, assets, options)
    outputs.note(args.output, "animated tiles show only their first frame, as with "
                              f"--no-animations, since otherwise: {cause}")
    return outputs


def _convert_or_drop_tints(args: argparse.Namespace, assets: Assets,
                           options: tiled.Options) -> Outputs:
    try:
        return _convert_or_keep_still(args, assets, options)
    except PackError:
        if not options.solid_tints:
            raise
    options.draw_solid_tints = False
    outputs = _convert_or_keep_still(args, assets, options)
    outputs.note(args.output, f"the layer {options.solid_tints[0]} is solid and translucent, and "
                              "does not fit in the picture, so it only marks the walls")
    return outputs


def run(args: argparse.Namespace, inputs: Inputs) -> Outputs:
    if _is_archive(args.output) and (args.picture or args.split or args.bank is not None):
        raise PackError(f"{args.output}: an archive needs --no-picture, and takes neither --split "
                        "nor --bank")
    if len(args.walls) > sum(map(_is_image, args.input)):
        raise PackError("each --walls is for one map that is an image; a Tiled map takes --solid")
    in_c = not _is_archive(args.output)
    if not in_c and (args.terrain or args.stream):
        raise PackError(f"{args.output}: terrain and streams are written only as C")
    assets = Assets(inputs, args.picture)
    options = tiled.Options(Names("--solid", args.solid), Names("--hide", args.hide), False,
                            Kinds(args.terrain, in_c),
                            Names("--stream", args.stream) if in_c else None)
    try:
        return _convert_or_drop_tints(args, assets, options)
    except PackError:
        if not options.terrain.overflow:
            raise
    # An older map may have the property for its own ends.
    cause, options.terrain = options.terrain.overflow, Kinds(args.terrain, False)
    outputs = _convert_or_drop_tints(args, assets, options)
    outputs.note(args.output, f"the property terrain is ignored, since it names {cause}")
    return outputs
