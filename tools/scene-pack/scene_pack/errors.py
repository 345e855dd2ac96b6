"""The one kind of error that users see."""
from __future__ import annotations

from contextlib import contextmanager
from typing import Iterator


class PackError(Exception):
    """Bad input. The message names the cause."""


class MissingFile(PackError):
    """An input does not exist."""


@contextmanager
def within(place: object) -> Iterator[None]:
    """Puts `place`, such as a file or a row, before the message of an error."""
    try:
        yield
    except PackError as error:
        raise type(error)(f"{place}: {error}") from None
    except RecursionError:
        raise PackError(f"{place}: it is nested too deeply") from None


@contextmanager
def advising(advice: str) -> Iterator[None]:
    """Puts `advice`, if there is any, after the message of an error."""
    try:
        yield
    except PackError as error:
        raise PackError(f"{error}; {advice}" if advice else str(error)) from None


class Budget:
    """Bounds work that a small file can multiply, so that it is refused early."""

    def __init__(self, size: int, refusal: str) -> None:
        self.left, self.refusal = size, refusal

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise PackError(self.refusal)
