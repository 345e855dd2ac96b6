"""Which cells of 8x8 pixels a shape covers."""
from __future__ import annotations

import itertools
import math
from collections import defaultdict
from typing import Iterable, NamedTuple

from .errors import Budget

Point = tuple[float, float]
Span = tuple[int, int, int]  # a row, its first column, and the column past its last

ARC_POINTS = 16  # in a quarter of a circle
POINT_COST = 8  # against a budget, in which a span costs 1
SLACK = 0.001  # of a pixel


class Outline(NamedTuple):
    points: list[Point]
    closed: bool = True


def rectangle(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def rounded(width: float, height: float, across: float, down: float) -> list[Point]:
    """A rectangle whose corners have these radii, which makes an ellipse or a capsule."""
    centres = rectangle(across, down, width - 2 * across, height - 2 * down)
    return [(x - across * math.cos(angle), y - down * math.sin(angle))
            for quarter, (x, y) in enumerate(centres)
            for angle in ((quarter + step / ARC_POINTS) * math.pi / 2
                          for step in range(ARC_POINTS + 1))]


def first_centre(pixel: float) -> int:
    """The first row or column whose centre lies at `pixel` or past it."""
    return math.ceil((pixel - 4) / 8)


def _inside(points: list[Point], budget: Budget) -> list[Span]:
    crossings: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for (x, y), (next_x, next_y) in zip(points, points[1:] + points[:1]):
        first, last = sorted([first_centre(y), first_centre(next_y)])
        budget.spend(4 * (last - first))
        slack = SLACK * (abs(x - next_x) > SLACK)  # mirrored slopes both get the centres on them
        for row in range(first, last):
            crossings[row].append((x + (8 * row + 4 - y) * (next_x - x) / (next_y - y), slack))
    spans = []
    for row, places in crossings.items():
        places.sort()
        spans += [(row, first_centre(left - before), first_centre(right + after))
                  for (left, before), (right, after) in zip(places[::2], places[1::2])]
    return [span for span in spans if span[1] < span[2]]


def _along(points: list[Point], budget: Budget) -> list[Span]:
    """The cells that a line passes through."""
    spans = []
    for (x, y), (next_x, next_y) in zip(points, points[1:]):
        shares = {0.0, 1.0}
        for start, end in (x, next_x), (y, next_y):
            low, high = math.floor(min(start, end) / 8) + 1, math.ceil(max(start, end) / 8)
            budget.spend(POINT_COST * max(0, high - low))
            shares.update((8 * edge - start) / (end - start) for edge in range(low, high))
        ordered = sorted(shares)
        for share in ((one + other) / 2 for one, other in zip(ordered, ordered[1:])):
            column = math.floor((x + share * (next_x - x)) / 8)
            spans.append((math.floor((y + share * (next_y - y)) / 8), column, column + 1))
    return spans


def _covered(outline: Outline, budget: Budget) -> list[Span]:
    points = outline.points
    budget.spend(POINT_COST * len(points))
    if not outline.closed:
        return _along(points, budget)
    spans = _inside(points, budget)
    if spans:
        return spans
    # Too thin to cover a centre, and still a wall. Drawn in a little, it leaves its neighbours be.
    middle = [sum(axis) / len(points) for axis in zip(*points)]
    points = [(x + math.copysign(SLACK, middle[0] - x), y + math.copysign(SLACK, middle[1] - y))
              for x, y in points]
    return _along(points + points[:1], budget)


def covered(outlines: Iterable[Outline], x: float, y: float, budget: Budget) -> list[Span]:
    """The cells whose centres lie in the shapes, once those are moved by `x` and `y`."""
    spans: list[Span] = []
    moved = (Outline([(x + across, y + down) for across, down in points], closed)
             for points, closed in outlines)
    for row, left, right in sorted(itertools.chain(*(_covered(one, budget) for one in moved))):
        if spans and spans[-1][0] == row and left <= spans[-1][2]:
            spans[-1] = row, spans[-1][1], max(right, spans[-1][2])
        else:
            spans.append((row, left, right))
    return spans


def box(x: int, y: int, width: int, height: int) -> list[Span]:
    """As `covered`, for a tile."""
    return [(row, first_centre(x), first_centre(x + width))
            for row in range(first_centre(y), first_centre(y + height))]
