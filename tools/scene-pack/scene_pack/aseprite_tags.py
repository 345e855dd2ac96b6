"""Which frames of a sheet each of Aseprite's tags means.

A tag counts the frames of its own sprite. Those are the sheet's only if the sheet has that one
sprite, whole and in order. Otherwise the frames' names must tell, whose format is the user's:
"hero (Body) #walk 3.aseprite", "hero|walk|03" and "hero_walk:3" all occur."""
from __future__ import annotations

import os
import re
from collections import Counter, defaultdict
from typing import Iterable, NamedTuple

from .errors import PackError

EXTENSION = re.compile(r"\.(ase|aseprite|png|gif|bmp)$")
WORD = re.compile(r"\d+|[^\W\d_]+")

Words = tuple[str, ...]


class Tag(NamedTuple):
    name: str
    first: int
    last: int


class _Name(NamedTuple):
    source: Words  # its sprite and layer
    tag: Words
    number: int


def _words(text: str) -> Words:
    return tuple(WORD.findall(EXTENSION.sub("", text.casefold())))


def _places(part: Words, words: Words) -> list[int]:
    return [at for at, word in enumerate(words)
            if part[:1] == (word,) and words[at:at + len(part)] == part]


def _name(words: Words, tags: Iterable[Words] = (), shared: int = 0) -> _Name:
    """The first `shared` words are in every name, so they are a title even if a tag is alike."""
    number = 0
    if words and words[-1].isdecimal():
        words, number = words[:-1], int(words[-1][-9:])
    size, at = max(((len(tag), at) for tag in tags for at in _places(tag, words)
                    if at + len(tag) > shared), default=(0, 0))
    return _Name(words[:at] + words[at + size:], words[at:at + size], number)


def in_order(names: list[str]) -> list[str]:
    """The keys of a JSON object, which other programs may have sorted as text."""
    parsed = {name: _name(_words(name)) for name in names}
    if len({name.source for name in parsed.values()}) > 1:
        return names
    return sorted(names, key=lambda name: parsed[name].number)


class Finder:
    """Ask it for each of the tags, in their order."""

    def __init__(self, names: list[str], tags: list[Tag]) -> None:
        words = [*map(_words, names)]
        self._namesakes = Counter(_words(tag.name) for tag in tags)
        self._asked: Counter[Words] = Counter()
        shared = len(os.path.commonprefix(words))
        self._names = [_name(own, self._namesakes, shared) for own in words]
        self._sources: dict[Words, list[int]] = defaultdict(list)
        for index, name in enumerate(self._names):
            self._sources[name.source].append(index)
        self._is_one_sprite = (
            len(self._sources) == 1 or len({name.number for name in self._names}) == len(names)
            or any(tag.last >= max(map(len, self._sources.values())) for tag in tags))

    def _by_name(self, tag: Words) -> list[int]:
        """The frames that carry its name. Sprites with the same tag have it in turn."""
        groups: dict[Words, list[int]] = defaultdict(list)
        for index, name in enumerate(self._names):
            if tag and name.tag == tag:
                groups[name.source].append(index)
        self._asked[tag] += 1
        frames = ([*groups.values()][self._asked[tag] - 1] if len(groups) == self._namesakes[tag]
                  else [index for group in groups.values() for index in group])
        return sorted(frames, key=lambda index: self._names[index].number)

    def _sprite(self, tag: Words) -> list[int]:
        """All the frames of the sprite that a tag belongs to."""
        if self._is_one_sprite:
            return list(range(len(self._names)))
        titles = [source for source in self._sources if _places(source, tag)]
        return self._sources[max(titles, key=len)] if titles else []

    def frames(self, tag: Tag) -> list[int]:
        words, count = _words(tag.name), tag.last - tag.first + 1
        named = self._by_name(words)
        if named and len(named) == count:
            return named
        sprite = self._sprite(words)
        frames = sprite[tag.first:tag.last + 1]
        if not sprite or (self._namesakes[words] == 1 and not set(named) <= set(frames)):
            raise PackError("the sheet holds several sprites or layers, and does not say which "
                            "frames are this tag's; export each sprite alone, without Split Layers")
        if not frames or len(frames) != count:
            raise PackError(f"it has the frames {tag.first} to {tag.last}, and the sheet has "
                            f"{len(sprite)}; export all frames, without Ignore Empty")
        names = [self._names[index] for index in sprite]
        numbers = [name.number for name in names]
        if len({name[:2] for name in names}) == 1 and max(numbers) - min(numbers) >= len(names):
            raise PackError("some frames are left out, so it would name the wrong ones; export "
                            "the sheet without Ignore Empty")
        return frames
