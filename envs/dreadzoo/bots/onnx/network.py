"""An ONNX file, run by ONNX Runtime."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

# Unless this is set before it loads, ONNX Runtime reports its use to its makers.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray

from dreadzoo.bots.bot_file import MAX_BYTES
from dreadzoo.bots.onnx.interface import (
    LOGITS,
    MASK,
    NEXT_STATE,
    OBSERVATION,
    STATE,
    VALUE,
    read_metadata,
    selection_of,
)
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.runtime.rows import Floats

_FLOATS = {"tensor(float)": np.float32, "tensor(double)": np.float64, "tensor(float16)": np.float16}
_FLAGS = _FLOATS | {
    f"tensor({kind})": np.dtype(kind).type for kind in ("bool", "int8", "uint8", "int32", "int64")
}


class OnnxNetwork:
    """Raises ValueError unless the file fits the game."""

    def __init__(self, path: Path, game: Game) -> None:
        if (size := path.stat().st_size) > MAX_BYTES:
            raise ValueError(
                f"it is too large: {size / 2**20:.1f} MiB, where the limit is {MAX_BYTES >> 20} MiB"
            )
        try:
            self._model = onnx.load(path, format="protobuf").SerializeToString()
            session = self._session
        except Exception as error:  # The libraries' errors share no other base.
            raise ValueError(f"it is not an ONNX model that can be run ({error})") from None
        metadata = read_metadata(session.get_modelmeta().custom_metadata_map, game)
        inputs = _by_role(session.get_inputs(), OBSERVATION, (MASK, STATE))
        if unknown := inputs.keys() - {OBSERVATION, MASK, STATE}:
            raise ValueError(
                f"it has the input {min(unknown)!r}; the inputs are {OBSERVATION!r}, and "
                f"optionally {MASK!r} and {STATE!r}"
            )
        outputs = _by_role(session.get_outputs(), LOGITS, (NEXT_STATE, VALUE))
        self._inputs = {role: (each.name, _input_type(each)) for role, each in inputs.items()}
        self._outputs = {role: each.name for role, each in outputs.items()}
        self._one_row = any(each.shape[0] == 1 for each in inputs.values())
        self.temperature, self.has_value = metadata.temperature, VALUE in outputs
        self.selection = selection_of(game, metadata.observation, _width(inputs[OBSERVATION]))
        self.memory_size = (_width(inputs[STATE]) or 0) if STATE in inputs else 0
        if STATE in inputs and not (self.memory_size and NEXT_STATE in outputs):
            raise ValueError(f"its input {STATE!r} needs a fixed size and an output {NEXT_STATE!r}")
        actions = len(game.action_names)
        if MASK in inputs and (width := _width(inputs[MASK])) not in (None, actions):
            raise ValueError(
                f"its mask has {width} actions, but {game.versioned_name} has {actions}"
            )
        self._try_out(game)

    @cached_property
    def _session(self) -> Any:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        return onnxruntime.InferenceSession(self._model, options, ["CPUExecutionProvider"])

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in self.__dict__.items() if name != "_session"}

    def _try_out(self, game: Game) -> None:
        """A file need not declare the shapes of its outputs."""
        rows, actions = 2, len(game.action_names)
        widths = {LOGITS: actions} | ({NEXT_STATE: self.memory_size} if self.memory_size else {})
        found = self.run(
            list(widths),
            np.zeros((rows, len(self.selection.names)), np.float32),
            np.ones((rows, actions), np.int8),
            np.zeros((rows, self.memory_size), np.float32),
        )
        for (role, width), array in zip(widths.items(), found, strict=True):
            if array.shape != (rows, width) or array.dtype.kind != "f":
                raise ValueError(
                    f"for {rows} rows its output {self._outputs[role]!r} is {array.dtype} of shape "
                    f"{array.shape}, but {game.versioned_name} needs floats of shape {rows, width}"
                )

    def run(
        self, outputs: Sequence[str], observations: Floats, masks: NDArray[np.int8], states: Floats
    ) -> list[NDArray[Any]]:
        given: dict[str, NDArray[Any]] = {OBSERVATION: observations, MASK: masks, STATE: states}
        feed = {name: given[role].astype(kind) for role, (name, kind) in self._inputs.items()}
        by_row = self._one_row and len(masks) > 1
        parts = [slice(row, row + 1) for row in range(len(masks))] if by_row else [slice(None)]
        names = [self._outputs[role] for role in outputs]
        try:
            runs = [
                self._session.run(names, {k: v[part] for k, v in feed.items()}) for part in parts
            ]
        except Exception as error:
            raise ValueError(f"the ONNX model failed: {error}") from None
        return [np.concatenate(list(map(np.atleast_1d, each))) for each in zip(*runs, strict=True)]


def _by_role(arguments: Sequence[Any], main: str, optional: Sequence[str]) -> dict[str, Any]:
    """By their names, but the only one that is not optional is the main one whatever its name."""
    named = {each.name: each for each in arguments}
    if main not in named:
        if len(others := [name for name in named if name not in optional]) != 1:
            raise ValueError(f"none of {list(named)} is named {main!r}")
        named[main] = named.pop(others[0])
    return named


def _input_type(argument: Any) -> Any:
    kinds, shape = _FLAGS if argument.name == MASK else _FLOATS, argument.shape
    if len(shape) != 2 or (isinstance(shape[0], int) and shape[0] != 1):
        raise ValueError(
            f"its input {argument.name!r} has the shape {shape}, not [batch, size] or [1, size]"
        )
    if argument.type not in kinds:
        raise ValueError(f"its input {argument.name!r} is {argument.type}, not tensor(float)")
    return kinds[argument.type]


def _width(argument: Any) -> int | None:
    return argument.shape[1] if isinstance(argument.shape[1], int) else None
