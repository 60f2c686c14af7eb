"""One game in progress, with the trail of its decisions."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Self, cast

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.records import Memory, allocate, opaque, record_at
from dreadzoo.engine.content.validation import whole_number
from dreadzoo.engine.core.actions import WAIT
from dreadzoo.engine.core.game import Knowledge
from dreadzoo.engine.core.selections import Selection
from dreadzoo.engine.core.state import MAX_SEATS, NOBODY
from dreadzoo.engine.core.text import Known, narration
from dreadzoo.engine.runtime.prefetching import NO_FOOTPRINT
from dreadzoo.engine.runtime.rows import Floats, GameRows, Numbers, Series, state_of
from dreadzoo.engine.runtime.slots import DEAL, FORFEIT, RESUME, Slot
from dreadzoo.engine.runtime.trails import UNHEARD, Heard, Move, Trail, backwards, pack, unpack
from dreadzoo.engine.runtime.variant import Variant

JUST = [np.array([number], np.int64) for number in range(MAX_SEATS)]
"""Arrays of one seat, or of the only row."""
_SLOT = opaque(Slot)


class SingleGame(GameRows):
    """What a `Position`, a `View` and the single-game environments are made of."""

    __slots__ = (
        "_spare",
        "game_id",
        "masks",
        "report",
        "series",
        "slots",
        "states",
        "trail",
        "variant",
        "version",
    )
    threads, footprint = 1, NO_FOOTPRINT

    def __init__(
        self, variant: Variant, states: Memory | None = None, series: Series | None = None
    ) -> None:
        """A game that has not been run yet. It takes `states` over."""
        self.variant, self.version = variant, 0
        self.states = allocate(variant.game.state) if states is None else states
        self.masks = np.zeros((1, len(variant.game.action_names)), np.int8)
        self.series = series or Series(1)
        self.game_id = self.series.first
        self.trail: Trail = None
        self._take_report(Slot())

    def _take_report(self, report: Slot) -> None:
        self.report, self.slots = report, np.frombuffer(cast(Any, report), _SLOT)
        self._spare: Memory | None = None
        """Where the rules put the next anchor."""

    @property
    def variants(self) -> Sequence[Variant]:  # type: ignore[override]
        return (self.variant,)

    @property
    def contents(self) -> Memory:  # type: ignore[override]
        return self.variant.content

    @property
    def appraisals(self) -> Memory:  # type: ignore[override]
        return self.variant.appraisal

    @classmethod
    def deal(cls, variant: Variant, seed: int, number: int, settings: Memory | None = None) -> Self:
        game = cls(variant)
        game.report.now.seed, game.report.now.number = seed, number
        game.run(DEAL, settings)
        return game

    @classmethod
    def resume(cls, variant: Variant, record: Memory) -> Self:
        """Go on from a copy of a record."""
        game = cls(variant, record.copy())
        game.run(RESUME)
        if game.trail is None:
            game.start_trail()
        return game

    @classmethod
    def of_row(cls, games: GameRows, row: int) -> Self:
        """A copy of one game of many."""
        game = cls(games.variant_of(row), games.states[row : row + 1].copy())
        game.masks[0], game.slots[0] = games.masks[row], games.slots[row]
        game.report.now.variant = game.report.by_opponent = 0
        game.trail = games.trail_of(row)
        return game

    @classmethod
    def known_to(cls, games: GameRows, row: int, seat: int) -> Self:
        """A copy of the table and of one seat's secrets and mask, in a record otherwise zero."""
        variant = games.variant_of(row)
        game = cls(variant, series=games.series)
        known, truth = state_of(variant, game.states), state_of(variant, games.states[row:])
        known.table, known.secrets[seat] = truth.table, truth.secrets[seat]
        game.report.seat = truth.table.question.seat
        if seat == game.report.seat:
            game.masks[0] = games.masks[row]
        game.game_id = games.game_id_of(row)
        game.trail = Move(None, RESUME, NOBODY, game.states, Heard(seat, games.heard(row, seat)))
        return game

    def start_trail(self, heard: Heard = UNHEARD) -> None:
        """Forget how the game came to be as it stands."""
        self.trail = Move(None, RESUME, NOBODY, self.states.copy(), heard)

    def run(self, action: int, settings: Memory | None = None, asked: bool = True) -> None:
        """Play a legal action or a command. A forced move that nobody was `asked` for leaves the
        seat's history running."""
        variant, report = self.variant, self.report
        if (spare := self._spare) is None:
            spare = self._spare = np.empty(1, self.states.dtype)
        mover, report.action = report.seat if asked and action >= 0 else NOBODY, action
        self.version += 1
        variant.kernels.play(
            (
                self.states,
                spare,
                variant.content,
                variant.appraisal,
                self.masks,
                self.slots,
                variant.unlimited if settings is None else settings,
                JUST[0],
                NO_FOOTPRINT.played,
            )
        )
        if report.new_round:
            self.trail, self._spare = Move(self.trail, action, mover, spare), None
        elif action >= 0:
            self.trail = Move(self.trail, action, mover, None)

    def forfeit(self, offenders: int, settings: Memory) -> None:
        self.report.offenders = offenders
        self.run(FORFEIT, settings)

    def as_new_game(self, variant: Variant, settings: Memory) -> Self:
        """A copy that counts its decisions from here, and that no bot has met."""
        game = self.copy()
        game.variant, game.series = variant, Series(1)
        game.game_id = game.series.first
        game._take_report(Slot())
        game.run(RESUME, settings)
        return game

    def resampled(self, seat: int, seed: int) -> Self:
        world, variant = type(self)(self.variant), self.variant
        world.report.now.seed = seed
        sources = self.states, JUST[0], JUST[seat]
        variant.kernels.resample((*sources, world.states, variant.content, world.slots))
        world.run(RESUME)
        world.start_trail(Heard(seat, self.heard(0, seat)))
        return world

    @property
    def done(self) -> bool:
        return self.report.seat == NOBODY

    @property
    def ended(self) -> bool:
        """Whether the last step ended the game, also by truncation or forfeit."""
        return bool(self.report.terminated or self.report.truncated)

    def legal_actions(self) -> list[int]:
        return [] if self.done else self.masks[0].nonzero()[0].tolist()

    def in_range(self, action: Any) -> int:
        count = self.masks.shape[1]
        if type(action) is int and 0 <= action < count:
            return action
        return whole_number(action, "an action", 0, count)

    def legal(self, action: Any) -> int:
        """The action as an int, or a ValueError that says why it cannot be played."""
        number = self.in_range(action)
        if self.report.seat == NOBODY or not self.masks[0, number]:
            raise self.refusal(0, number)
        return number

    def mask_of(self, seat: int) -> NDArray[np.int8]:
        if seat == self.report.seat:
            own: NDArray[np.int8] = self.masks[0]
            return own.copy()
        return self.waiting_mask()

    def waiting_mask(self) -> NDArray[np.int8]:
        mask = np.zeros(self.masks.shape[1], np.int8)
        mask[WAIT] = 1
        return mask

    def observe(self, seat: int, selection: Selection | None = None) -> Floats:
        selection = selection or self.variant.selection
        values = np.empty(len(selection.names), np.float32)
        self.write(selection, JUST[0], JUST[seat], values)
        return values

    def knowledge(self, seat: int) -> Known:
        """It shares the record, so it moves on with the game."""
        variant = self.variant
        state, content = (
            state_of(variant, self.states),
            record_at(variant.game.content, self.contents),
        )
        secrets = state.secrets[seat]
        return Knowledge(state.table, secrets, content, variant.pack, seat, variant.agents)

    def have_moved(self, rows: Numbers, since: int) -> bool:
        return self.version != since

    def game_ids(self, rows: Numbers) -> Numbers:
        return np.full(len(rows), self.game_id)

    def game_id_of(self, row: int) -> int:
        return self.game_id

    def trail_of(self, row: int) -> Trail:
        return self.trail

    def heard(self, row: int, seat: int) -> partial[list[str]]:
        return partial(earlier_events, self.variant, self.trail, seat)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.variant, twin.series, twin.game_id = self.variant, self.series, self.game_id
        twin.states, twin.masks = self.states.copy(), self.masks.copy()
        twin.trail, twin.version = self.trail, self.version
        twin._take_report(cast(Any, Slot).from_buffer_copy(self.report))
        return twin

    def __getstate__(self) -> tuple[Any, ...]:
        which = self.variant, self.series, self.game_id, self.version
        return which, self.states, self.masks, self.slots.tobytes(), pack(self.trail)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        which, states, masks, report, moves = state
        self.variant, self.series, self.game_id, self.version = which
        self.states, self.masks, self.trail = states.copy(), masks.copy(), unpack(moves)
        self._take_report(cast(Any, Slot).from_buffer_copy(report))


def earlier_events(variant: Variant, trail: Trail, seat: int) -> list[str]:
    """What a seat saw from its own last decision up to the last one by anyone.

    Events are told from the table as it stood, so those moves are played again.
    """
    moves: list[Move] = []
    own: int | None = None
    for move in backwards(trail):
        if own is None and move.mover == seat:
            own = len(moves)
        moves.append(move)
        if own == 0 or (own is not None and move.record is not None):
            break
    if own == 0 or not moves:
        return []
    first = moves[-1]
    lines = list(first.heard()) if own is None and first.heard and first.heard.seat == seat else []
    if len(moves) > 1:
        assert first.record is not None
        game = SingleGame.resume(variant, first.record)
        for back in range(len(moves) - 1, 0, -1):
            if own is None or back <= own:
                lines += narration(variant.game, game.knowledge(seat))
            if back > 1:
                game.run(moves[back - 1].action)
    return lines
