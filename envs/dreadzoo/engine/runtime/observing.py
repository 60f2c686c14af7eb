"""The loop that writes observations, dense or sparse."""

from typing import Annotated, Any

from dreadzoo.engine.compiler.primitives import prefetch
from dreadzoo.engine.compiler.records import Array, Float32, Record, size_of
from dreadzoo.engine.compiler.translation import Rule, rule
from dreadzoo.engine.compiler.values import (
    SCAN,
    aligned,
    copy_values,
    finish_copies,
    prefetch_entries,
    put_entry,
    put_non_zero,
    value_at,
    wipe_values,
)
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.state import BaseSecrets, BaseTable
from dreadzoo.engine.runtime.prefetching import fetch_seen
from dreadzoo.engine.runtime.slots import Slot

_SEAT = vars(Slot)["seat"].offset
_ENTRIES_AHEAD = 320


def _record(name: str, **fields: Any) -> Any:
    return type(Record)(name, (Record,), {"__annotations__": fields})  # type: ignore[misc]


def _writer(game: Game, with_estimates: bool) -> tuple[type[Record], Rule]:
    """The record of all that is written, and the rule that writes it."""
    observe, estimate = game.observe, game.estimate
    if not with_estimates:
        return game.observation, observe
    assert estimate is not None

    @rule
    def observe_and_estimate(
        table: BaseTable, secrets: BaseSecrets, appraisal: Record, seat: int, both: Any
    ) -> None:
        observe(table, secrets, appraisal, seat, both.facts)
        estimate(table, secrets, appraisal, seat, both.facts, both.estimates)

    return _record("Both", facts=game.observation, estimates=game.estimates), observe_and_estimate


def observe_loop(game: Game, with_estimates: bool) -> Rule:
    """The loop that writes what `seats[i]` sees of the game in `rows[i]`, and counts those done.

    Without `seats`, the asked seats look. Without `sources`, all values are taken in their order.
    Without `indptr`, `values` gets dense rows. With it, entries are added from `indptr[0]` on, and
    the loop stops early where they might not fit.
    """
    written, write = _writer(game, with_estimates)
    size = size_of(written) // 4
    scratch = _record("Scratch", values=written, padding=Annotated[Array[Float32], 2 * SCAN])

    @rule
    def take_all(seen: Record, indices: Any, values: Any, end: int) -> int:
        for start in range(0, size, SCAN):
            prefetch_entries(indices, values, end + _ENTRIES_AHEAD)
            end = put_non_zero(indices, values, end, seen, start)
            wipe_values(seen, start)
        return end

    @rule
    def put_selected(seen: Record, sources: Any, indices: Any, values: Any, end: int) -> int:
        for index in range(len(sources)):
            value = value_at(seen, sources[index])
            put_entry(indices, values, end, index, value)
            end += value != 0
        return end

    @rule
    def observe_rows(
        states: Any,
        contents: Any,
        slots: Any,
        footprint: Any,
        rows: Any,
        seats: Any,
        sources: Any,
        indptr: Any,
        indices: Any,
        values: Any,
        past_cache: int,
    ) -> int:
        width = len(sources) if len(sources) else size
        seen, last = aligned(scratch()), len(rows) - 1
        for index in range(len(rows)):
            if len(indptr) and indptr[index] + width + SCAN > len(values):
                return index
            following = min(index + 2, last)
            coming = states[rows[following]]
            next_seat = seats[following] if len(seats) else slots[rows[following]].seat
            prefetch(slots[rows[min(index + 4, last)]], _SEAT)
            fetch_seen(coming, footprint, next_seat, half=0)
            state, slot = states[rows[index]], slots[rows[index]]
            seat = seats[index] if len(seats) else slot.seat
            write(state.table, state.secrets[seat], contents[slot.now.variant], seat, seen.values)
            fetch_seen(coming, footprint, next_seat, half=1)
            if len(indptr) and not len(sources):
                indptr[index + 1] = take_all(seen, indices, values, indptr[index])
            else:
                if len(indptr):
                    indptr[index + 1] = put_selected(seen, sources, indices, values, indptr[index])
                elif len(sources):
                    for column in range(width):
                        values[index * width + column] = value_at(seen, sources[column])
                else:
                    copy_values(values, index * width, seen.values, past_cache != 0)
                for start in range(0, size, SCAN):
                    wipe_values(seen, start)
        finish_copies()
        return len(rows)

    return observe_rows
