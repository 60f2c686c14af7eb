"""The mask scans, the copy and the prefetching under the batch loops."""

from typing import Annotated

import numpy as np
import pytest

import dreadzoo
from dreadzoo.engine import Array, Int8, Record, rule
from dreadzoo.engine.compiler.kernel import MASKS, NUMBERS, compiled_kernel, plain_kernel
from dreadzoo.engine.compiler.primitives import (
    copy_past_cache,
    count_flags,
    finish_copies,
    nth_flag,
)
from dreadzoo.engine.compiler.records import opaque
from dreadzoo.engine.runtime.loops import CACHE_SIZE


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
def copy(targets, sources) -> None:
    copy_past_cache(targets[0], sources[0])
    finish_copies()


@pytest.mark.parametrize("size", [5, 64, 201])
def test_a_copy_writes_just_its_record_wherever_that_starts(size):
    class Bytes(Record):
        values: Annotated[Array[Int8], size]

    kernel = compiled_kernel("test", copy, (Bytes, Bytes))
    source = np.arange(1, size + 1, dtype=np.uint8)
    for start in range(64):
        memory = np.zeros(size + 128, np.uint8)
        expected = memory.copy()
        expected[start : start + size] = source
        kernel((memory[start : start + size].view(opaque(Bytes)), source.view(opaque(Bytes))))
        assert np.array_equal(memory, expected)


def test_a_batch_beyond_the_cache_observes_like_single_games():
    batch = dreadzoo.batch_env("fear_of_the_dark", 300, seed=0)
    step = batch.reset()
    assert step.observation.nbytes > CACHE_SIZE
    for _ in range(5):
        step.observation[:] = 9
        step = batch.step(batch.sample_actions())
    for row in range(batch.num_envs):
        assert np.array_equal(step.observation[row], batch.view(row).observation)
