"""The JSON that Aseprite exports beside a sheet: where its frames lie, and its tags."""
from __future__ import annotations

import os
from pathlib import Path, PureWindowsPath
from typing import Iterator

from . import animations, aseprite_tags, images
from .animations import Animation
from .aseprite_tags import Tag
from .document import Node, read_json
from .errors import PackError, within
from .files import Inputs, beside
from .graphics import MAX_FRAME_SIZE
from .sheets import Frame, Sheet, check_frames

# Whether the first pass runs backwards, and whether each pass turns round.
DIRECTIONS = {"forward": (False, False), "reverse": (True, False), "pingpong": (False, True),
              "pingpong_reverse": (True, True)}


def _entries(root: Node) -> list[tuple[str, Node]]:
    """The frames in their order, each with its name."""
    if isinstance(root.fields["frames"], dict):
        table = root.child("frames")
        return [(name, table.child(name)) for name in aseprite_tags.in_order([*table.fields])]
    return [(node.text("filename", ""), node) for node in root.children("frames")]


def _frame(node: Node, label: str, sheet: tuple[int, int]) -> Frame:
    if node.flag("rotated"):
        raise PackError("it is stored rotated; export the sheet without rotation")
    box, trimmed, whole = (node.child(key) for key in ("frame", "spriteSourceSize", "sourceSize"))
    x, y, width, height = (box.integer(key) for key in "xywh")
    if x + width > sheet[0] or y + height > sheet[1]:
        raise PackError("it lies outside the image; export both files again")
    # Inner padding is a part of the box, and not of the drawing.
    across, down = (max(0, side - trimmed.integer(key, side)) // 2
                    for key, side in (("w", width), ("h", height)))
    size = whole.integer("w", width, 1), whole.integer("h", height, 1)
    if max(*size, width - 2 * across, height - 2 * down) > MAX_FRAME_SIZE:
        raise PackError(f"a frame has at most {MAX_FRAME_SIZE} pixels each way; make the sprite's "
                        "canvas smaller")
    left, top = (trimmed.integer(key, 0, -MAX_FRAME_SIZE) for key in "xy")
    if left >= size[0] or top >= size[1]:
        raise PackError("its spriteSourceSize lies outside its sourceSize")
    return Frame(label, (x + across, y + down, x + width - across, y + height - down),
                 (left, top), size)


def _played(frames: list[int], direction: str, repeat: int) -> Iterator[int]:
    """A tag's frames in the order of showing. With no `repeat`, those of one loop."""
    if direction.lower() not in DIRECTIONS:
        raise PackError(f"unknown direction {direction!r}; expected {', '.join(DIRECTIONS)}")
    backwards, turns = DIRECTIONS[direction.lower()]
    frames = frames[::-1] if backwards else frames
    yield from frames
    if turns and not repeat:
        yield from frames[-2:0:-1]
    for _ in range(repeat - 1):
        frames = frames[::-1] if turns else frames
        yield from frames[1:] if turns and len(frames) > 1 else frames


def _animations(entries: list[tuple[str, Node]], nodes: list[Node]) -> list[tuple[str, Animation]]:
    """Each tag's name and animation. With no tags, one of all frames."""
    whole = Node({"from": 0, "to": len(entries) - 1})
    nodes = nodes or [whole]
    with within("frameTags"):
        tags = [Tag(node.text("name", ""), node.integer("from"), node.integer("to"))
                for node in nodes]
    finder, found = aseprite_tags.Finder([name for name, _ in entries], tags), []
    for tag, node in zip(tags, nodes):
        with within(f"tag {tag.name}"):
            frames = finder.frames(tag) if node is not whole else list(range(len(entries)))
            repeat = node.integer("repeat", 0)
            played = _played(frames, node.text("direction", "forward"), repeat)
            found.append((tag.name, animations.timed(
                ((frame, entries[frame][1].integer("duration", 100)) for frame in played),
                loops=not repeat)))
    return found


def _image_path(path: Path, reference: str) -> Path:
    """Aseprite names the image by its file's name or, in old versions, by its whole path."""
    name = PureWindowsPath(reference)
    choices = [beside(path, choice) for choice in (
        name.name if name.anchor else reference, path.stem + ".png") if choice]
    return next(filter(os.path.isfile, choices), choices[0])


def read(path: Path, inputs: Inputs) -> Sheet:
    root = read_json(path, inputs)
    if not root.fields.get("frames"):
        raise PackError("it has no frames, so it is not the JSON of an Aseprite sheet")
    meta = root.child("meta")
    entries = _entries(root)
    check_frames(len(entries))
    image_path = _image_path(path, meta.text("image", ""))
    with within(image_path):
        image = images.read(image_path, inputs)
    size = meta.child("size")
    if image.size != (size.integer("w", image.width), size.integer("h", image.height)):
        raise PackError(f"{image_path} is not of the size that it gives; export both files again")
    sheet = Sheet(path, image_path, image)
    for index, (_, node) in enumerate(entries):
        label = f"frame {index + 1}"  # as Aseprite's timeline counts
        with within(label):
            sheet.frames.append(_frame(node, label, image.size))
    sheet.animations = _animations(entries, meta.children("frameTags"))
    return sheet
