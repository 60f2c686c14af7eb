"""Reading the JSON that Dreadzoo stores, which names its `format` and `format_version`.

The errors give only the cause: the caller says which file it could not load.
"""

import json
import os
from typing import Any

from dreadzoo.engine.content.files import StrPath

MAX_BYTES = 2**28
"""A replay takes less than a kilobyte for each decision."""


def read_stored(path: StrPath, kind: str, version: int = 1) -> dict[str, Any]:
    """The data of a `dreadzoo-<kind>` file whose format version is at most `version`."""
    with open(path, "rb") as file:  # noqa: PTH123
        # A pipe has no size, so the read is bounded too.
        if (
            os.fstat(file.fileno()).st_size > MAX_BYTES
            or len(raw := file.read(MAX_BYTES + 1)) > MAX_BYTES
        ):
            raise ValueError(f"it is larger than the limit of {MAX_BYTES >> 20} MiB")
    try:
        data = json.loads(raw)
    except (ValueError, RecursionError) as error:
        if f"dreadzoo-{kind}".encode() in raw[:100]:
            raise ValueError(f"it is cut short or damaged ({error})") from None
        data = None
    return check_header(data, kind, version)


def check_header(data: object, kind: str, version: int = 1) -> dict[str, Any]:
    """`data`, if its format is `dreadzoo-<kind>` in a version from 1 to `version`."""
    if not isinstance(data, dict) or data.get("format") != f"dreadzoo-{kind}":
        raise ValueError(f"it is not a Dreadzoo {kind} file")
    if (found := data.get("format_version")) not in range(1, version + 1):
        known = "version 1" if version == 1 else f"versions 1 to {version}"
        raise ValueError(
            f"it has format version {found!r:.80}, and this release reads {known}; "
            "a newer Dreadzoo may open it"
        )
    return data
