"""Compiled accesses to records must mean what they mean in Python."""

from typing import Annotated

import numpy as np
import pytest

from dreadzoo.engine import Array, Float32, Int8, Int16, Record, rule, share
from dreadzoo.engine.compiler.kernel import NUMBER, compiled_kernel, plain_kernel
from dreadzoo.engine.compiler.records import allocate, record_at


class Pawn(Record):
    size: Int8
    marks: Annotated[Array[Int8], 3]


class Board(Record):
    pawns: Annotated[Array[Pawn], 2]
    cube: Annotated[Array[Array[Array[Int16]]], 2, 3, 4]
    flags: Annotated[Array[Float32], 2]
    seen: Annotated[Array[Int16], 5]
    spare: Annotated[Array[Int16], 5]


both_ways = pytest.mark.parametrize(
    "build",
    [lambda loop, kinds: compiled_kernel("test", loop, kinds), plain_kernel],
    ids=["compiled", "plain"],
)


@rule
def set_item(items: Array[int], index: int, value: int) -> None:
    items[index] = value


@rule
def overlap(boards, first: int, second: int) -> None:
    """Each store reaches, under another name, what is read before and after it."""
    board = boards[0]
    one, other = board.pawns[first], board.pawns[second]
    one.size = 1
    other.size = 2
    board.seen[0] = one.size
    one.marks[first] = 3
    set_item(other.marks, second, 4)
    board.seen[1] = one.marks[first]
    either = board.seen if first > second else board.spare
    board.spare[first] = 5
    either[second] = 6
    board.seen[2] = board.spare[first]
    board.pawns[1].marks = one.marks
    board.seen[3] = board.pawns[1].marks[0]
    board.pawns[second] = Pawn()
    board.seen[4] = one.size + 7
    board.flags[0], board.flags[1] = first == second, first != second


@both_ways
def test_a_store_is_seen_under_every_name(build):
    memory = allocate(Board)
    build(overlap, (Board, NUMBER, NUMBER))((memory, 0, 0))
    board = record_at(Board, memory)
    assert (list(board.seen), list(board.flags)) == ([2, 4, 6, 4, 7], [1, 0])


@rule
def mark(boards, layer: int, row: int, column: int) -> None:
    boards[0].cube[layer][row][column] = 1


@both_ways
def test_each_axis_is_checked_and_counts_back_from_its_end(build):
    kernel = build(mark, (Board, NUMBER, NUMBER, NUMBER))
    for index in np.ndindex(6, 8, 10):
        index = tuple(int(each) for each in np.subtract(index, (3, 4, 5)))
        memory, expected = allocate(Board), np.zeros((2, 3, 4))
        try:
            expected[index] = 1
        except IndexError:
            with pytest.raises(IndexError):
                kernel((memory, *index))
            assert not any(memory.tobytes())
        else:
            kernel((memory, *index))
            assert np.array_equal(record_at(Board, memory).cube, expected)


@rule
def write_share(boards, count: int, whole: int) -> None:
    boards[0].flags[0] = share(count, whole)


@both_ways
def test_a_share_is_the_nearest_float32_from_0_to_1(build):
    kernel, memory = build(write_share, (Board, NUMBER, NUMBER)), allocate(Board)
    for whole in (-1, 0, 1, 3, 49, 63, 64, 1000):
        for count in (-5, 0, 1, 2, whole - 1, whole, whole + 1, 10**6):
            kernel((memory, count, whole))
            expected = np.float32(np.clip(count / max(whole, 1), 0, 1))
            assert record_at(Board, memory).flags[0] == expected
