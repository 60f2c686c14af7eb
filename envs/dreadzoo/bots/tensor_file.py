"""Arrays with a JSON header, as safetensors: the container of bots and of resumable runs."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from dreadzoo.engine.content.files import StrPath, write_atomically
from dreadzoo.engine.content.stored_json import check_header

Tensors = dict[str, NDArray[Any]]
_KEY = "dreadzoo"
_TYPES = ("F16", "F32", "F64", "I8", "I16", "I32", "I64", "U8", "BOOL")


def write_tensors(path: StrPath, header: Mapping[str, Any], tensors: Tensors) -> None:
    contiguous = {name: np.asarray(array, order="C") for name, array in tensors.items()}
    text = json.dumps(header, separators=(",", ":"), allow_nan=False)
    write_atomically(path, safetensors.numpy.save(contiguous, {_KEY: text}))


def read_tensors(path: StrPath, kind: str, version: int) -> tuple[dict[str, Any], Tensors]:
    """The header and arrays of a `dreadzoo-<kind>` file, or a ValueError that gives the cause."""
    if not Path(path).is_file():
        raise ValueError("there is no such file")
    try:
        with safe_open(path, "numpy") as file:
            header = _header((file.metadata() or {}).get(_KEY), kind, version)
            names = file.keys()
            for name in names:
                if (stored := file.get_slice(name).get_dtype()) not in _TYPES:
                    raise ValueError(f"the array {name} has the unsupported type {stored}")
            return header, {name: file.get_tensor(name) for name in names}
    except SafetensorError as error:
        raise ValueError(f"it is truncated, or not a safetensors file ({error})") from None


def _header(text: str | None, kind: str, version: int) -> dict[str, Any]:
    try:
        header = json.loads(text or "null")
    except (ValueError, RecursionError):
        raise ValueError("its metadata is not valid JSON") from None
    return check_header(header, kind, version)
