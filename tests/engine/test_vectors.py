"""The operations on whole array fields give the same results plain and compiled."""

from typing import Annotated

import numpy as np
import pytest

from dreadzoo.engine import (
    Array,
    Float32,
    Int8,
    Int16,
    Int64,
    Record,
    flags,
    rule,
    set_above,
    shares,
)
from dreadzoo.engine.compiler.kernel import NUMBER, compiled_kernel, plain_kernel
from dreadzoo.engine.compiler.records import allocate, record_at


class Fields(Record):
    few: Annotated[Array[Int8], 7]
    many: Annotated[Array[Int16], 100]
    parts: Annotated[Array[Float32], 5]
    marks: Annotated[Array[Float32], 17]
    after: Float32
    sets: Annotated[Array[Int64], 2]


@rule
def fill(records, number) -> None:
    fields = records[0]
    shares(fields.parts, fields.few, number)
    flags(fields.marks, number << 14 | 5)
    fields.sets[0], fields.sets[1] = set_above(fields.few, 1), set_above(fields.many, -1, number)


@pytest.mark.parametrize("compiled", [False, True])
def test_each_writes_just_its_own_values(compiled):
    parameters = Fields, NUMBER
    kernel = (
        compiled_kernel("fill", fill, parameters) if compiled else plain_kernel(fill, parameters)
    )
    few, many = (
        np.array([-3, 0, 1, 2, 120, 9, 1]),
        np.random.default_rng(0).integers(-300, 300, 100),
    )
    for number in (0, 3, 7, 52, 60, 99, 200):
        fields = record_at(Fields, memory := allocate(Fields))
        fields.few[:], fields.many[:] = few.tolist(), many.tolist()
        kernel((memory, number))
        whole = max(number, 1)
        assert list(fields.parts) == (few[:5].clip(0, whole) / whole).astype(np.float32).tolist()
        assert np.flatnonzero(fields.marks).tolist() == [
            0,
            2,
            *(14 + n for n in range(3) if number >> n & 1),
        ]
        assert (max(fields.marks), fields.after) == (1, 0)
        window = np.flatnonzero(many[number : number + 48] >= 0).tolist()
        assert list(fields.sets) == [0b111000, sum(1 << index for index in window)]
