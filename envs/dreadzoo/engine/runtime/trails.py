"""The decisions that led to a position, kept outside its record."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from dreadzoo.engine.compiler.records import Memory
from dreadzoo.engine.core.state import NOBODY

Trail: TypeAlias = "Move | Callable[[], Trail] | None"
"""The last move, or a function that works it out."""


class Heard:
    """What one seat saw before its last events. It is put into words when it is first asked for,
    or pickled, so that no copy holds what they were made from."""

    def __init__(self, seat: int, lines: Callable[[], Sequence[str]] | Sequence[str] = ()) -> None:
        self.seat, self._lines = seat, lines

    def __call__(self) -> Sequence[str]:
        if callable(self._lines):
            self._lines = self._lines()
        return self._lines

    def __reduce__(self) -> tuple[Any, ...]:
        return Heard, (self.seat, self())


UNHEARD = Heard(NOBODY)


class Move:
    """A decision, or the start. Moves never change, so copies of a position share them."""

    __slots__ = ("action", "heard", "mover", "previous", "record")

    def __init__(
        self,
        previous: Trail,
        action: int,
        mover: int,
        record: Memory | None,
        heard: Heard | None = None,
    ) -> None:
        self.previous, self.action = previous, action
        self.mover = mover
        """`NOBODY` if the move was forced, and made without asking."""
        self.record = record
        """Resuming it gives the game after this move. The first move always has one."""
        self.heard = heard
        """Given if the trail starts within a round; any other `record` is at the start of one."""


def backwards(trail: Trail) -> Iterator[Move]:
    while trail is not None:
        if isinstance(trail, Move):
            yield trail
            trail = trail.previous
        else:
            trail = trail()


class Round(NamedTuple):
    """The record at the last start of a round, and the actions since."""

    anchor: Memory
    actions: list[int]


def current_round(trail: Trail) -> Round | None:
    """None if the trail starts within this round."""
    actions: list[int] = []
    for move in backwards(trail):
        if move.record is not None:
            return None if move.heard else Round(move.record, actions[::-1])
        actions.append(move.action)
    return None


Packed = list[tuple[int, int, Memory | None, Heard | None]]


def pack(trail: Trail) -> Packed:
    """The moves as a list, which pickles without recursion, with the first and the last record."""
    moves = list(backwards(trail))
    last = next((move for move in moves if move.record is not None), None)
    return [
        (move.action, move.mover, move.record if move in (last, moves[-1]) else None, move.heard)
        for move in reversed(moves)
    ]


def unpack(moves: Packed) -> Trail:
    trail = None
    for action, mover, record, heard in moves:
        trail = Move(trail, action, mover, None if record is None else record.copy(), heard)
    return trail
