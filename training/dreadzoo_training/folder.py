"""A run's folder, which one run holds at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from dreadzoo.bots.loading import BOT_FILE
from dreadzoo_training.checkpoint import RUN_FILE
from dreadzoo_training.logs import LOG_FILES

_FILES = RUN_FILE, BOT_FILE, *LOG_FILES

Stamp = tuple[int, int, int] | None


def check_unused(folder: Path) -> None:
    for name in _FILES:
        if (folder / name).exists():
            advice = "resume that run, or choose" if name == RUN_FILE else "choose"
            raise ValueError(f"{folder} already holds a {name}; {advice} another folder")


def stamp_of(folder: Path) -> Stamp:
    """It changes with each checkpoint, and is None before the first."""
    if not (path := folder / RUN_FILE).exists():
        return None
    found = path.stat()
    return found.st_ino, found.st_mtime_ns, found.st_size


@contextmanager
def claim(folder: Path, stamp: Stamp) -> Iterator[None]:
    """Hold the folder, unless another run does, or has written there since `stamp` was taken.

    The system lifts the lock if this process dies.
    """
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise ValueError(f"another run is training in {folder}") from None
    try:
        if stamp_of(folder) != stamp:
            raise ValueError(f"another run has just been saved in {folder}")
        for name in _FILES:  # What a killed run left half-written.
            for draft in folder.glob(f".{name}.*.tmp"):
                draft.unlink()
        yield
    finally:
        lock.release()
