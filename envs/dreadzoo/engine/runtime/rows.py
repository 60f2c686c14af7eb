"""Games as rows of arrays, and what can be read from them."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.records import Memory, dtype_of, record_at
from dreadzoo.engine.core.actions import WAIT
from dreadzoo.engine.core.selections import Selection
from dreadzoo.engine.core.state import NOBODY, AnyState
from dreadzoo.engine.runtime.prefetching import Footprint
from dreadzoo.engine.runtime.slots import Slot
from dreadzoo.engine.runtime.trails import Trail
from dreadzoo.engine.runtime.variant import Variant

Numbers = NDArray[np.int64]
Floats = NDArray[np.float32]

NO_NUMBERS = np.zeros(0, np.int64)
NO_INDICES = np.zeros(0, np.int32)
_SLOT = dtype_of(Slot)


def state_of(variant: Variant, memory: Memory) -> AnyState:
    return cast(AnyState, record_at(variant.game.state, memory))


class Series:
    """The games that some rows play one after another. A bot's memory of them ends with it."""

    __slots__ = ("__weakref__", "first", "rows")

    def __init__(self, rows: int) -> None:
        self.rows, self.first = rows, secrets.randbits(62)
        """The id of game `n` of row `i` is `first + n * rows + i`, so it betrays no seed."""


class GameRows(ABC):
    """The records of games with the same seats, each with its mask and its slot."""

    __slots__ = ()

    variant: Variant
    """The one that is dealt next."""
    variants: Sequence[Variant]
    """Those that the slots name. `contents` and `appraisals` have a record for each."""
    contents: Memory
    appraisals: Memory
    states: Memory
    masks: NDArray[np.int8]
    slots: Memory
    footprint: Footprint
    series: Series
    threads: int
    version: int
    """Rises whenever a game moves."""

    @property
    def reports(self) -> NDArray[Any]:
        """The slots, field by field."""
        return self.slots.view(_SLOT)

    @property
    def tables(self) -> NDArray[Any]:
        return self.states.view(dtype_of(self.variant.game.state))["table"]

    @abstractmethod
    def have_moved(self, rows: Numbers, since: int) -> bool:
        """Whether any of these games has moved after that version."""

    @abstractmethod
    def game_ids(self, rows: Numbers) -> Numbers: ...

    @abstractmethod
    def game_id_of(self, row: int) -> int: ...

    @abstractmethod
    def trail_of(self, row: int) -> Trail: ...

    @abstractmethod
    def heard(self, row: int, seat: int) -> Callable[[], Sequence[str]]:
        """What the seat saw between its own last decision and anyone's, worked out on demand."""

    def variant_of(self, row: int) -> Variant:
        if len(self.variants) == 1:
            return self.variant
        return self.variants[int(self.reports["now"]["variant"][row])]

    def asked(self, rows: Numbers) -> Numbers:
        """The seat to act in each game, or the first where it is over."""
        seats: Numbers = np.maximum(self.reports["seat"][rows], 0, dtype=np.int64)
        return seats

    def masks_of(self, rows: Numbers, seats: Numbers) -> NDArray[np.int8]:
        masks = self.masks.take(rows, axis=0)
        if (waiting := self.reports["seat"][rows] != seats).any():
            masks[waiting] = np.arange(masks.shape[1]) == WAIT
        return masks

    def refusal(self, row: int, action: int, where: str = "") -> ValueError:
        """The error for an action that is in range, but not legal."""
        names, seat = self.variant.game.action_names, self.reports["seat"][row]
        if seat == NOBODY:
            return ValueError(f"the game is over, so action {action} cannot be played")
        legal = ", ".join(f"{each} ({names[each]})" for each in self.masks[row].nonzero()[0])
        where = f"{where} for {self.variant.agents[seat]}".lstrip()
        return ValueError(f"action {action} ({names[action]}) is illegal {where}; legal: {legal}")

    def write(
        self,
        selection: Selection,
        rows: Numbers,
        seats: Numbers,
        values: Floats,
        indptr: NDArray[np.int32] = NO_INDICES,
        indices: NDArray[np.int32] = NO_INDICES,
        past_cache: bool = False,
    ) -> int:
        """Call `observing.observe_loop`. A dense `values` must have room for all rows."""
        kernels, sources = self.variant.kernels, selection.sources
        if selection.has_estimates:
            kernel, contents = kernels.estimate, self.appraisals
        else:
            kernel, contents = kernels.observe, self.contents
        games = self.states, contents, self.slots, self.footprint.seen, rows, seats
        done: int = kernel((*games, sources, indptr, indices, values, int(past_cache)))
        return done

    def scripted(self, rows: Numbers, seats: Numbers, streams: Memory) -> Numbers:
        """The scripted bot's actions. Each row has a stream of its own."""
        actions = np.empty(len(rows), np.int64)
        games = self.states, self.appraisals, self.masks, self.slots, self.footprint.seen
        self.variant.kernels.scripted((*games, streams, rows, seats, actions))
        return actions

    def check(self, rows: Numbers) -> None:
        """Raise AssertionError if one of these games breaks an invariant."""
        which = self.reports["now"]["variant"][rows]
        for index, variant in enumerate(self.variants):
            variant.kernels.check((self.states[rows[which == index]], variant.content))
