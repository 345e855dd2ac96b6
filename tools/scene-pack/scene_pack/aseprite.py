"""The JSON that Aseprite exports beside a sheet: where its frames lie, and its tags."""
from __future__ import annotations

import os
from pathlib import Path, PureWindowsPath
from typing import Iterator, NamedTuple

from . import animations, images
from .animations import Animation
from .document import Node, read_json
from .errors import PackError, within
from .files import Inputs, beside
from .graphics import MAX_FRAME_SIZE
from .sheets import Frame, Sheet, check_frames

# Whether the first pass runs backwards, and whether each pass turns round.
DIRECTIONS = {"forward": (False, False), "reverse": (True, False), "pingpong": (False, True),
              "pingpong_reverse": (True, True)}


class _Entry(NamedTuple):
    """A frame, with the parts of a name such as "hero (Body) #walk 3.aseprite"."""
    node: Node
    source: str
    tag: str
    number: int
    extension: str


def _entry(name: str, node: Node) -> _Entry:
    stem, extension = os.path.splitext(name)
    title = stem.rstrip("0123456789")
    source, _, tag = title.strip().partition(" #")
    return _Entry(node, source, tag, int(stem[len(title):][-9:] or 0), extension.lower())


def _entries(root: Node, has_tags: bool) -> list[_Entry]:
    """The frames in their order. Tags count the frames of the sprite and not of the sheet, so a
    sheet whose names show that the two differ is refused."""
    if isinstance(root.fields["frames"], dict):
        table = root.child("frames")
        entries = [_entry(name, table.child(name)) for name in table.fields]
        if len({(entry.source, entry.tag) for entry in entries}) == 1:
            entries.sort(key=lambda entry: entry.number)  # other programs reorder an object's keys
    else:
        entries = [_entry(node.text("filename", ""), node) for node in root.children("frames")]
    numbers = {entry.number for entry in entries}
    if (has_tags and len({(entry.source, entry.tag) for entry in entries}) == 1
            and max(numbers) - min(numbers) >= len(entries)):
        raise PackError("some frames are left out, so its tags would name the wrong ones; export "
                        "it without Ignore Empty")
    return entries


def _check_one_sprite(entries: list[_Entry], tags: list[Node]) -> None:
    sources = {entry.source for entry in entries}
    if (tags and len(sources) > 1 and all(entry.extension.startswith(".ase") for entry in entries)
            and len({entry.number for entry in entries}) < len(entries)
            and not any(tag.text("name", "") in source for tag in tags for source in sources)):
        raise PackError("it holds several sprites or layers, and its tags do not say which they "
                        "are for; export each sprite alone, without Split Layers")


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


def _animation(tag: Node, entries: list[_Entry]) -> Animation:
    first, last = tag.integer("from"), tag.integer("to")
    # Split Tags puts each tag's frames together, under its name.
    frames = sorted((index for index, entry in enumerate(entries)
                     if entry.tag and entry.tag == tag.text("name", "")),
                    key=lambda index: entries[index].number)
    if len(frames) != last - first + 1:
        frames = list(range(len(entries))[first:last + 1])
    if not frames or len(frames) != last - first + 1:
        raise PackError(f"it has the frames {first} to {last}, and the sheet has {len(entries)}; "
                        "export all frames, without Ignore Empty")
    repeat = tag.integer("repeat", 0)
    played = _played(frames, tag.text("direction", "forward"), repeat)
    return animations.timed(((frame, entries[frame].node.integer("duration", 100))
                             for frame in played), loops=not repeat)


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
    tags = meta.children("frameTags")
    entries = _entries(root, bool(tags))
    check_frames(len(entries))
    _check_one_sprite(entries, tags)
    image_path = _image_path(path, meta.text("image", ""))
    with within(image_path):
        image = images.read(image_path, inputs)
    size = meta.child("size")
    if image.size != (size.integer("w", image.width), size.integer("h", image.height)):
        raise PackError(f"{image_path} is not of the size that it gives; export both files again")
    sheet = Sheet(path, image_path, image)
    for index, entry in enumerate(entries):
        label = f"frame {index + 1}"  # as Aseprite's timeline counts
        with within(label):
            sheet.frames.append(_frame(entry.node, label, image.size))
    for tag in tags or [Node({"from": 0, "to": len(entries) - 1})]:
        with within(f"tag {tag.text('name', '')}"):
            sheet.animations.append((tag.text("name", ""), _animation(tag, entries)))
    return sheet
