"""The one kind of error that users see."""
from __future__ import annotations

from contextlib import contextmanager
from typing import Iterator


class PackError(Exception):
    """Bad input. The message names the cause."""


@contextmanager
def within(place: object) -> Iterator[None]:
    """Puts `place`, such as a file or a row, before the message of an error."""
    try:
        yield
    except PackError as error:
        raise PackError(f"{place}: {error}") from None
    except RecursionError:
        raise PackError(f"{place}: it is nested too deeply") from None
