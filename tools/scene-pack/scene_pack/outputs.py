"""What a run has made. Its files replace the old ones together, or not at all."""
from __future__ import annotations

import os
import shutil
import signal
import uuid
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, Iterator

from .errors import PackError

INTERRUPTS = [number for number in signal.Signals
              if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")]


@dataclass
class Outputs:
    files: dict[Path, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # what converts, but may come as a surprise

    def note(self, source: object, text: str) -> None:
        self.notes.append(f"{source}: note: {text}")


@contextmanager
def _interrupts_wait() -> Iterator[None]:
    heard: list[int] = []
    handlers = {number: signal.signal(number, lambda number, _: heard.append(number))
                for number in INTERRUPTS}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for interrupt in heard:
            signal.raise_signal(interrupt)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PackError(f"{path}: cannot write it: {error.strerror}") from None


def _attempt(action: Callable[[], object]) -> None:
    with suppress(OSError):
        action()


def _draft(path: Path, data: bytes, undo: ExitStack) -> Path:
    """Writes `data` beside `path`, under a name that no build looks for."""
    for folder in reversed(path.parents):
        if not folder.exists():
            folder.mkdir(exist_ok=True)
            undo.callback(_attempt, folder.rmdir)
    draft = path.with_name(f".scene-pack-{uuid.uuid4().hex}")
    undo.callback(_attempt, draft.unlink)
    draft.write_bytes(data)
    if path.exists():
        shutil.copymode(path, draft)
    return draft


def save(files: dict[Path, bytes], target: Path) -> None:
    """`target` is the file or folder whose time a build tool watches. It becomes new last, so
    that even a run which is killed outright is made again."""
    places = {}
    for path in sorted(files, key=lambda path: path == target):
        with _writing(path):
            if path.exists() and not path.is_file():  # a pipe takes it, and a folder refuses
                path.write_bytes(files[path])
            else:
                places[path] = Path(os.path.realpath(path))
    with _interrupts_wait(), ExitStack() as undo:
        if target.is_dir():
            old = target.stat()
            undo.callback(_attempt, lambda: os.utime(target, ns=(old.st_atime_ns, old.st_mtime_ns)))
        drafts = {}
        for path, place in places.items():
            with _writing(path):
                drafts[path] = _draft(place, files[path], undo)
        for index, (path, place) in enumerate(places.items()):
            with _writing(path):
                os.replace(drafts[path], place)
            if not index:  # the old set is broken up, so a failure now must leave none of it
                for other in places.values():
                    undo.callback(_attempt, other.unlink)
        if target.is_dir():
            os.utime(target)
        undo.pop_all()
