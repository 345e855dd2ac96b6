"""Animations as the library plays them: a plain sequence of frames, timed in updates."""
from __future__ import annotations

from typing import Iterable, NamedTuple

from .errors import PackError

UPDATES_A_SECOND = 60
LONGEST_STEP = 255
MAX_STEPS = 4096


class Animation(NamedTuple):
    steps: tuple[tuple[int, int], ...] = ()  # a frame, and its updates
    loops: bool = False

    def initialisers(self, first_frame: int = 0) -> list[str]:
        """Its array of scn_animation_step."""
        return [*(f"{{{first_frame + frame}, {updates}}}" for frame, updates in self.steps),
                f"{{SCN_ANIMATION_{'LOOP' if self.loops else 'ONCE'}, 0}}"]


STILL = Animation()


def timed(frames: Iterable[tuple[int, int]], loops: bool) -> Animation:
    """From each frame's number and its milliseconds."""
    steps: list[tuple[int, int]] = []
    for frame, milliseconds in frames:
        updates = max(1, (milliseconds * UPDATES_A_SECOND + 500) // 1000)
        for done in range(0, updates, LONGEST_STEP):
            steps.append((frame, min(LONGEST_STEP, updates - done)))
            if len(steps) > MAX_STEPS:
                raise PackError(f"an animation has at most {MAX_STEPS} steps")
    return Animation(tuple(steps), loops)
