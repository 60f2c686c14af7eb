"""What rules may say, compiled and uncompiled."""

from enum import IntEnum
from typing import Annotated

import pytest

from dreadzoo.engine import Array, Int8, Int16, Record, clear, rule, switch
from dreadzoo.engine.compiler.kernel import NUMBER, compiled_kernel, plain_kernel
from dreadzoo.engine.compiler.records import allocate, record_at


class Colour(IntEnum):
    RED = 0
    GREEN = 1
    BLUE = 2


class Piece(Record):
    colour: Annotated[Int8, Colour]
    size: Int16


class Board(Record):
    pieces: Annotated[Array[Piece], 3]
    grid: Annotated[Array[Array[Int8]], 2, Colour]
    scratch: Annotated[Array[Int16], 4]
    result: Int16


@rule
def biggest(board: Board) -> Piece:
    best = board.pieces[0]
    for piece in board.pieces:
        if piece.size > best.size:
            best = piece
    return best


@rule
def colour_or(piece: Piece, fallback: int = Colour.BLUE, offset: int = 0) -> Colour:
    if piece.size == 0:
        return Colour.RED
    return piece.colour + offset if piece.colour else fallback


@rule
def halves(number: int) -> tuple[int, bool]:
    return number // 2, number % 2 == 1


@rule
def double(number: int) -> int:
    return 2 * number


@rule
def negate(number: int) -> int:
    return -number


apply = switch({Colour.RED: double, Colour.BLUE: negate})


@rule
def exercise(boards, row: int) -> None:
    board = boards[0]
    for _ in range(2):
        local = Piece()
        local.size += 9
    board.pieces[1] = local
    board.pieces[2] = board.pieces[1]
    for index in range(4):
        board.scratch[index] = 7
    clear(board.scratch)
    clear(board.pieces[1])
    half, odd = halves(biggest(board).size)
    board.grid[row][colour_or(biggest(board), offset=1)] = half + odd
    board.result = apply(Colour.BLUE, 3) + apply(row, 10)


@pytest.fixture(params=["compiled", "plain"], scope="module")
def kernel(request):
    if request.param == "plain":
        return plain_kernel(exercise, (Board, NUMBER))
    return compiled_kernel("test", exercise, (Board, NUMBER))


def test_records_defaults_tuples_and_switches(kernel):
    memory = allocate(Board)
    kernel((memory, 0))
    board = record_at(Board, memory)
    assert [piece.size for piece in board.pieces] == [0, 0, 9]
    assert [list(row) for row in board.grid] == [[0, 0, 5], [0, 0, 0]]
    assert (list(board.scratch), board.result) == ([0] * 4, 17)


def test_an_index_out_of_range_raises(kernel):
    with pytest.raises(IndexError):
        kernel((allocate(Board), 2))


def test_a_key_without_a_case_raises(kernel):
    with pytest.raises(LookupError, match="no case"):
        kernel((allocate(Board), 1))


def test_a_misspelt_field_raises():
    with pytest.raises(AttributeError):
        Piece().sise = 1


@rule
def forever(number: int) -> int:
    return forever(number)


def test_recursion_is_refused_by_name():
    with pytest.raises(Exception, match="rules must not recurse: forever > forever"):
        compiled_kernel("test", forever, (NUMBER,))
