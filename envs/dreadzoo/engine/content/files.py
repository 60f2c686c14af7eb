"""Writing stored files atomically, and finding the ones that ship with the package."""

import os
import secrets
import shutil
from pathlib import Path
from typing import Literal

StrPath = str | os.PathLike[str]


def write_atomically(path: StrPath, data: bytes) -> None:
    """Replace a file so that a crash leaves either the old content or the new.

    A link is followed and the file keeps its permissions. A pipe or a device is written into.
    """
    if Path(path).exists() and not Path(path).is_file():
        Path(path).write_bytes(data)
        return
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def shipped(folder: Literal["checkpoints", "configs"]) -> Path:
    """A folder of shipped files: inside an installed wheel, or at the top of a checkout."""
    package = Path(__file__).resolve().parents[2]
    installed = package / "_shipped" / folder
    return installed if installed.is_dir() else package.parents[1] / folder
