"""Building an ONNX graph, one operator at a time."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from onnx import checker, helper, numpy_helper

_OPSET, _IR_VERSION = 17, 8


class Graph:
    """A tensor is its name. The first axis of every input and output is the batch."""

    def __init__(self) -> None:
        self._inputs: list[Any] = []
        self._outputs: list[Any] = []
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def input(self, name: str, size: int, dtype: type = np.float32) -> str:
        self._inputs.append(_described(name, dtype, [size]))
        return name

    def output(self, name: str, tensor: str, *sizes: int) -> None:
        self._nodes.append(helper.make_node("Identity", [tensor], [name]))
        self._outputs.append(_described(name, np.float32, sizes))

    def __call__(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """Add a node. An input that is no tensor becomes a constant, of float32 or int64."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        result = f"{operator}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def _constant(self, value: Any) -> str:
        array, name = np.asarray(value), f"constant_{len(self._constants)}"
        array = array.astype(np.float32 if array.dtype.kind == "f" else np.int64)
        self._constants.append(numpy_helper.from_array(array, name))
        return name

    def floats(self, tensor: str) -> str:
        return self("Cast", tensor, to=helper.np_dtype_to_tensor_dtype(np.dtype(np.float32)))

    def linear(self, tensor: str, weight: Any, bias: Any) -> str:
        return self("Add", self("MatMul", tensor, weight), bias)

    def part(self, tensor: str, start: int, stop: int, axis: int = 1) -> str:
        return self("Slice", tensor, [start], [stop], [axis])

    def sum(self, tensor: str, axis: int) -> str:
        return self("ReduceSum", tensor, [axis], keepdims=0)

    def shaped(self, tensor: str, *sizes: int) -> str:
        """Each row in this shape."""
        return self("Reshape", tensor, [0, *sizes])

    def serialised(self, name: str, metadata: Mapping[str, str]) -> bytes:
        graph = helper.make_graph(self._nodes, name, self._inputs, self._outputs, self._constants)
        model = helper.make_model(
            graph,
            producer_name="dreadzoo",
            ir_version=_IR_VERSION,
            opset_imports=[helper.make_opsetid("", _OPSET)],
        )
        helper.set_model_props(model, dict(metadata))
        checker.check_model(model, full_check=True)
        return bytes(model.SerializeToString())


def _described(name: str, dtype: type, sizes: Sequence[int]) -> Any:
    kind = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
    return helper.make_tensor_value_info(name, kind, ["batch", *sizes])
