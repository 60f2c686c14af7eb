"""The mask scans, the copy and the prefetching under the batch loops."""

from typing import Annotated

import numpy as np
import pytest

import dreadzoo
from dreadzoo.engine import Array, Float32, Record, rule
from dreadzoo.engine.compiler import values
from dreadzoo.engine.compiler.kernel import (
    FLOATS,
    INDICES,
    MASKS,
    NUMBER,
    NUMBERS,
    compiled_kernel,
    plain_kernel,
)
from dreadzoo.engine.compiler.primitives import count_flags, nth_flag
from dreadzoo.engine.compiler.records import opaque
from dreadzoo.engine.compiler.values import SCAN, copy_values, finish_copies, put_non_zero


@rule
def list_flags(masks, found) -> int:
    count = count_flags(masks[0])
    for number in range(count):
        found[number] = nth_flag(masks[0], number)
    return count


@pytest.mark.parametrize("compiled", [True, False])
def test_the_scans_find_each_flag_in_masks_of_any_length(compiled):
    kinds, random = (MASKS, NUMBERS), np.random.default_rng(0)
    scan = (
        compiled_kernel("test", list_flags, kinds) if compiled else plain_kernel(list_flags, kinds)
    )
    for length in (1, 2, 31, 32, 33, 63, 64, 65, 100, 248):
        for density in (0, 0.05, 0.5, 1):
            memory = np.ones(length + 64, np.int8)
            masks, found = memory[None, 32:-32], np.zeros(length, np.int64)
            masks[:] = random.random(length) < density
            count = scan((masks, found))
            assert found[:count].tolist() == masks[0].nonzero()[0].tolist()


@rule
def copy(targets, start, sources) -> None:
    copy_values(targets, start, sources[0], True)
    finish_copies()


@pytest.mark.parametrize("size", [5, 16, 51])
def test_a_copy_writes_just_its_record_wherever_that_starts(size):
    class Values(Record):
        values: Annotated[Array[Float32], size]

    kernel = compiled_kernel("test", copy, (FLOATS, NUMBER, Values))
    source = np.arange(1, size + 1, dtype=np.float32)
    for start in range(16):
        memory = np.zeros(size + 32, np.float32)
        expected = memory.copy()
        expected[start : start + size] = source
        kernel((memory, start, source.view(opaque(Values))))
        assert np.array_equal(memory, expected)


class Scanned(Record):
    values: Annotated[Array[Float32], 2 * SCAN]


@rule
def gather(indices, found, sources) -> int:
    end = put_non_zero(indices, found, 0, sources[0], 0)
    return put_non_zero(indices, found, end, sources[0], SCAN)


@pytest.mark.parametrize(
    "way", ["plain", "this processor's", "an older processor's", "any processor's"]
)
def test_the_values_that_are_not_zero_are_gathered(way, monkeypatch):
    kinds, random = (INDICES, FLOATS, Scanned), np.random.default_rng(0)
    if way == "any processor's":
        monkeypatch.setattr(values, "_compress", values._pick)
    if way.startswith("an"):
        monkeypatch.setattr(values, "_permute", values._compress)
    kernel = plain_kernel(gather, kinds) if way == "plain" else compiled_kernel(way, gather, kinds)
    for density in (0, 0.1, 0.3, 0.6, 0.9, 1):
        source = (random.random(2 * SCAN) * (random.random(2 * SCAN) < density)).astype(np.float32)
        indices, found = np.zeros(2 * SCAN, np.int32), np.zeros(2 * SCAN, np.float32)
        end = kernel((indices, found, source.view(opaque(Scanned))))
        assert indices[:end].tolist() == source.nonzero()[0].tolist()
        assert found[:end].tolist() == source[source != 0].tolist()


def test_a_batch_beyond_the_cache_observes_like_single_games():
    batch = dreadzoo.batch_env("fear_of_the_dark", 1100, seed=0, reuse=True)
    step = batch.reset()
    for _ in range(5):
        step.observation[:] = 9
        step = batch.step(batch.sample_actions())
    for row in range(batch.num_envs):
        assert np.array_equal(step.observation[row], batch.view(row).observation)
