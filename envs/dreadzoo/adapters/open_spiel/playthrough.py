"""A position with what OpenSpiel adds to it: a deal by chance nodes, and perfect recall."""

import hashlib
from typing import Any, Self

from dreadzoo.engine.compiler.records import memory_of
from dreadzoo.engine.runtime.position import Position, game_of
from dreadzoo.engine.runtime.variant import Variant
from dreadzoo.replays.recording import deal
from dreadzoo.replays.stored import Deal

SEED_BYTES = 4
"""A game opens with this many chance nodes, each of which draws one byte of its seed."""


class Playthrough:
    def __init__(self) -> None:
        self.seed = b""
        self.position: Position | None = None
        """None until the seed is complete."""
        self.decisions = 0
        self.recall: tuple[bytes, ...] = ()
        """For each seat, a digest of all that it has known and done."""

    def draw(self, variant: Variant, byte: int) -> None:
        self.seed += bytes([byte])
        if len(self.seed) == SEED_BYTES:
            self.begin(deal(variant, Deal(seed=int.from_bytes(self.seed), number=0)))

    def begin(self, position: Position) -> None:
        self.position = position
        self.recall = _extended(position, [b""] * len(position.agents))

    def play(self, action: int) -> None:
        assert self.position is not None
        mover, before = game_of(self.position).report.seat, list(self.recall)
        self.position.apply(action)
        before[mover] += int(action).to_bytes(4)
        self.recall = _extended(self.position, before)
        self.decisions += 1

    def resampled(self, seat: int, seed: int) -> Self:
        """The other seats remember nothing, since their true past would betray their secrets."""
        assert self.position is not None
        world = type(self)()
        world.begin(self.position.resample(self.position.agents[seat], seed))
        world.recall = (*world.recall[:seat], self.recall[seat], *world.recall[seat + 1 :])
        world.decisions = self.decisions
        return world

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | {"position": self.position and self.position.clone()}
        return twin


def _extended(position: Position, pasts: list[bytes]) -> tuple[bytes, ...]:
    known = [game_of(position).knowledge(seat) for seat in range(len(pasts))]
    table = hashlib.sha256(memory_of(known[0].table).tobytes()).digest()
    return tuple(
        hashlib.sha256(past + table + memory_of(own.secrets).tobytes()).digest()[:16]
        for past, own in zip(pasts, known, strict=True)
    )
