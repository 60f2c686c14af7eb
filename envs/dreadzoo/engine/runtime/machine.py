"""How much memory this process may use."""

import math
import os
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

_MEMBERSHIP = Path("/proc/self/cgroup")
_GROUPS = Path("/sys/fs/cgroup")


def memory_limit() -> tuple[float, str]:
    """The lowest known limit in bytes, and whose it is."""
    limits = [(math.inf, "this machine")]
    if sys.platform != "win32":
        import resource

        limits.append((os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"), "this machine"))
        addresses, _ = resource.getrlimit(resource.RLIMIT_AS)
        if addresses != resource.RLIM_INFINITY:
            limits.append((addresses, "this process (ulimit -v)"))
        limits += [(limit, "this container (cgroup)") for limit in _group_limits()]
    return min(limits)


def _group_limits() -> Iterator[int]:
    """Those of the process's Linux control groups and their parents, of version 1 or 2."""
    for line in _read(_MEMBERSHIP).splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers:
            root, name = _GROUPS, "memory.max"
        elif "memory" in controllers.split(","):
            root, name = _GROUPS / "memory", "memory.limit_in_bytes"
        else:
            continue
        group = PurePosixPath(path.lstrip("/"))
        for folder in (group, *group.parents):
            if (limit := _read(root / folder / name).strip()).isdigit():
                yield int(limit)


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8", errors="replace")
    except OSError:
        return ""
