"""The last release's code, for benchmarks that time it beside today's. It needs a git clone."""

import io
import os
import subprocess
import tarfile
from pathlib import Path

RELEASE = "f6526ef"
ROOT = Path(__file__).parents[1]


def environment(root: Path) -> dict[str, str]:
    """The environment variables under which a process imports the packages of this tree."""
    sources = os.pathsep.join(str(root / name) for name in ("envs", "training", "app"))
    return os.environ | {"PYTHONPATH": sources}


def released_tree() -> Path:
    """It is unpacked once, under `runs/`, where its compile cache stays too."""
    folder = ROOT / "runs" / f"release-{RELEASE}"
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            tar.extractall(draft := folder.with_suffix(".part"), filter="data")
        draft.rename(folder)
    return folder


def released_environment() -> dict[str, str]:
    return environment(released_tree())
