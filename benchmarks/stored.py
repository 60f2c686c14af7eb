"""Results of long benchmarks, kept on disk so that a stopped one goes on where it was."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from dreadzoo.engine.content.files import write_atomically


def fingerprint(about: object) -> str:
    return hashlib.sha256(json.dumps(about, sort_keys=True).encode()).hexdigest()[:16]


def once(folder: Path, about: object, work: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """What `work` gives, or what it gave before for the same `about`."""
    path = folder / f"{fingerprint(about)}.json"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, json.dumps({"about": about, "result": work()}).encode())
    result: dict[str, Any] = json.loads(path.read_bytes())["result"]
    return result
