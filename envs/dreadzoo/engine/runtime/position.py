"""One game in progress, and one seat's view of it."""

from typing import Any, Self, cast

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.records import Memory, allocate, opaque, record_at
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import check_seed, whole_number
from dreadzoo.engine.core.actions import WAIT
from dreadzoo.engine.core.game import Knowledge
from dreadzoo.engine.core.state import MAX_SEATS, NOBODY, AnyState
from dreadzoo.engine.core.text import narration, render
from dreadzoo.engine.runtime import position_file
from dreadzoo.engine.runtime.loops import DEAL, RESUME, Slot
from dreadzoo.engine.runtime.variant import Variant

_SEATS = [np.array([seat], np.int64) for seat in range(MAX_SEATS)]
_SLOT = opaque(Slot)
_FLOAT32 = np.dtype(np.float32)


def state_of(variant: Variant, memory: Memory) -> AnyState:
    return cast(AnyState, record_at(variant.game.state, memory))


class Position:
    """A whole game at one moment, secrets included."""

    __slots__ = (
        "_anchor",
        "_deal_id",
        "_mask",
        "_memory",
        "_report",
        "_since",
        "_slot",
        "_spare",
        "_variant",
    )

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._deal_id = object()
        """Tells a bot with memory which views belong to one game. Clones share it."""
        self._memory = allocate(variant.game.state)
        self._anchor = allocate(variant.game.state)
        """The record at the last start of a round. It is replaced, never changed, so clones
        share it."""
        self._spare = np.empty_like(self._memory)
        """Where the rules put the next anchor."""
        self._since: list[int] | None = None
        """The actions since the anchor, or None while there is no anchor."""
        self._mask = np.zeros((1, len(variant.game.action_names)), np.int8)
        self._report = Slot()
        self._slot = np.frombuffer(cast(Any, self._report), _SLOT)

    @classmethod
    def _deal(cls, variant: Variant, settings: Memory, number: int) -> Self:
        position = cls(variant)
        position._report.number = number
        position._run(DEAL, settings)
        return position

    def _run(self, order: int, settings: Memory) -> None:
        variant, report = self._variant, self._report
        report.action = order
        variant.kernels.play(
            (
                self._memory,
                self._spare,
                variant.content,
                self._mask,
                self._slot,
                settings,
                variant.appraisal,
            )
        )
        if report.new_round:
            self._anchor, self._spare = self._spare, np.empty(1, self._spare.dtype)
            self._since = []
        elif self._since is not None and order >= 0:
            self._since.append(order)

    def _in_range(self, action: Any) -> int:
        count = self._mask.shape[1]
        if type(action) is int and 0 <= action < count:
            return action
        return whole_number(action, "an action", 0, count)

    def _refusal(self, action: int) -> ValueError:
        names = self._variant.game.action_names
        if self.done:
            return ValueError(f"the game is over, so action {action} cannot be played")
        legal = ", ".join(f"{each} ({names[each]})" for each in self.legal_actions())
        return ValueError(
            f"action {action} ({names[action]}) is illegal for {self.agent}; legal: {legal}"
        )

    def _mask_of(self, seat: int) -> NDArray[np.int8]:
        if seat == self._report.seat:
            own: NDArray[np.int8] = self._mask[0]
            return own.copy()
        mask = np.zeros(self._mask.shape[1], np.int8)
        mask[WAIT] = 1
        return mask

    @property
    def agents(self) -> tuple[str, ...]:
        """All agents, in seat order."""
        return self._variant.agents

    @property
    def agent(self) -> str | None:
        """The agent to act, or None once the game is over."""
        seat = self._report.seat
        return None if seat == NOBODY else self._variant.agents[seat]

    @property
    def done(self) -> bool:
        return self._report.seat == NOBODY

    @property
    def returns(self) -> dict[str, float]:
        """Each agent's unshaped reward: 0 until the game is over."""
        paid = state_of(self._variant, self._memory).table.returns
        return dict(zip(self._variant.agents, paid, strict=False))

    def legal_actions(self) -> list[int]:
        """The actions of the agent to act; none once the game is over."""
        return [] if self.done else self._mask[0].nonzero()[0].tolist()

    def action_name(self, action: int) -> str:
        return self._variant.game.action_names[self._in_range(action)]

    def apply(self, action: int) -> None:
        """Play an action in place. An illegal one raises ValueError and changes nothing."""
        action = self._in_range(action)
        if self.done or not self._mask[0, action]:
            raise self._refusal(action)
        self._run(action, self._variant.unlimited)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """The agent's `observation` and `action_mask`."""
        seat = self._variant.seat_of(agent)
        observation = _observe(self._variant, self._memory, seat)
        return {"observation": observation, "action_mask": self._mask_of(seat)}

    def view(self, agent: str | None = None) -> "View":
        """What one agent knows; by default the agent to act."""
        if agent is None and self.done:
            raise ValueError("the game is over, so nobody is to act; name the agent to view")
        seat = self._report.seat if agent is None else self._variant.seat_of(agent)
        return View(self._variant, self._memory, seat, self._mask_of(seat), self._deal_id)

    def clone(self) -> Self:
        """An independent copy that continues identically."""
        twin = object.__new__(type(self))
        twin.__setstate__(self.__getstate__())
        return twin

    def resample(self, agent: str, seed: int | None = None) -> "Position":
        """A random position that the agent cannot tell from this one."""
        return _resample(self._variant, self._memory, self._variant.seat_of(agent), seed)

    def save(self, path: StrPath) -> None:
        """Write the position as JSON, for `dreadzoo.load_position`."""
        if self._since is None:
            raise ValueError(
                "this position was resampled within a round, so no earlier moves lead to it; "
                "it can be saved once the next round has begun"
            )
        position_file.write(path, self._variant, state_of(self._variant, self._anchor), self._since)

    def __getstate__(self) -> tuple[Any, ...]:
        arrays = self._memory, self._anchor, self._mask
        return self._variant, self._deal_id, *arrays, bytes(cast(Any, self._report)), self._since

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._variant, self._deal_id, memory, self._anchor, mask, report, since = state
        self._memory, self._spare = memory.copy(), np.empty(1, memory.dtype)
        self._mask = mask.copy()
        self._since = None if since is None else since.copy()
        self._report = cast(Any, Slot).from_buffer_copy(report)
        self._slot = np.frombuffer(cast(Any, self._report), _SLOT)

    def __repr__(self) -> str:
        turn = "over" if self.done else f"{self.agent} to act"
        return f"<Position of {self._variant.game.versioned_name}, {turn}>"


class View:
    """What one agent knows at one moment. It holds no other seat's secrets."""

    def __init__(
        self, variant: Variant, memory: Memory, seat: int, mask: NDArray[np.int8], deal_id: object
    ) -> None:
        self._variant, self._seat, self._mask, self._deal_id = variant, seat, mask, deal_id
        self._memory = allocate(variant.game.state)
        known, truth = state_of(variant, self._memory), state_of(variant, memory)
        known.table = truth.table
        known.secrets[seat] = truth.secrets[seat]

    def _knowledge(self) -> Knowledge[Any, Any, Any, Any]:
        variant, seat = self._variant, self._seat
        state = state_of(variant, self._memory)
        content = record_at(variant.game.content, variant.content)
        return Knowledge(
            state.table, state.secrets[seat], content, variant.pack, seat, variant.agents
        )

    @property
    def agent(self) -> str:
        return self._variant.agents[self._seat]

    @property
    def observation(self) -> NDArray[np.float32]:
        return _observe(self._variant, self._memory, self._seat)

    @property
    def action_mask(self) -> NDArray[np.int8]:
        return self._mask.copy()

    def legal_actions(self) -> list[int]:
        """The agent's actions: only `wait` if it is not being asked."""
        return self._mask.nonzero()[0].tolist()

    def action_name(self, action: int) -> str:
        names = self._variant.game.action_names
        return names[whole_number(action, "an action", 0, len(names))]

    def events(self) -> list[str]:
        """What the agent saw happen since the last decision, in words."""
        return narration(self._variant.game, self._knowledge())

    def text(self) -> str:
        """The events, the table and the named legal actions, for a person or a language model."""
        return render(self._variant.game, self._knowledge(), self.events(), self.legal_actions())

    def resample(self, seed: int | None = None) -> Position:
        """A random whole position that agrees with this view."""
        return _resample(self._variant, self._memory, self._seat, seed)


def _observe(variant: Variant, memory: Memory, seat: int) -> NDArray[np.float32]:
    record = np.empty(1, opaque(variant.game.observation))
    variant.kernels.observe((memory, variant.content, _SEATS[seat], record))
    return record.view(_FLOAT32)


def _resample(variant: Variant, memory: Memory, seat: int, seed: int | None) -> Position:
    position = Position(variant)
    variant.kernels.resample((memory, position._memory, variant.content, seat, check_seed(seed)))
    position._run(RESUME, variant.unlimited)
    return position


def load_position(path: StrPath) -> Position:
    """Open what `Position.save` wrote."""
    try:
        variant, memory, actions = position_file.read(path)
        position = Position(variant)
        position._memory = memory
        position._run(RESUME, variant.unlimited)
        for action in actions:
            position.apply(action)
    except (ValueError, AssertionError, LookupError, ArithmeticError, RuntimeError) as error:
        raise ValueError(f"cannot load the position {path}: {error}") from None
    return position
