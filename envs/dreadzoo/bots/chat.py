"""A bot that asks a language model."""

import inspect
import warnings
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dreadzoo.bots.base import BatchBot, Bot, act_many, is_bot, reseeded
from dreadzoo.bots.loading import load_bot
from dreadzoo.bots.prompts import ATTEMPTS, Conversation, Messages
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import check_seed, whole_number
from dreadzoo.engine.core.actions import WAIT
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.runtime.batches import ViewBatch
from dreadzoo.engine.runtime.position import View
from dreadzoo.engine.runtime.rows import Numbers

_MAX_UNTOLD = 2**16
"""Nobody tells a bot that a game is over, so beyond this many seats it forgets the oldest."""


@dataclass(frozen=True)
class ChatCounts:
    """How a model answered. Forced moves are not counted."""

    decisions: int = 0
    calls: int = 0
    errors: int = 0
    """Calls that raised an exception."""
    fallbacks: int = 0
    """Decisions without a usable reply, which the fallback made."""


class _Answer(NamedTuple):
    action: int | None
    calls: int
    errors: list[Exception]


def fallback_bot(game: str, fallback: Bot | StrPath) -> Bot:
    return fallback if is_bot(fallback) else load_bot(game, fallback)  # type: ignore[arg-type, return-value]


class ChatBot(BatchBot):
    """Plays any seat through `complete(messages)`, which returns a model's reply.

    After an unusable reply or an exception it asks once more, and then `fallback` moves. For many
    games, up to `concurrency` calls run at once, each in a thread.
    """

    def __init__(
        self,
        game: str,
        complete: Callable[[Messages], str | None],
        *,
        fallback: Bot | StrPath = "random",
        concurrency: int = 16,
        explain: bool = True,
        seed: int | None = None,
    ) -> None:
        if not callable(complete) or inspect.iscoroutinefunction(complete):
            raise ValueError(
                f"complete must be a plain function from messages to text, not {complete!r:.80}"
            )
        self._complete, self._explain = complete, bool(explain)
        self._concurrency = whole_number(concurrency, "concurrency", 1)
        self._fallback = fallback_bot(game, fallback)
        self._tallies: list[defaultdict[str, Counter[str]]] = []
        """By agent: that of the user's bot, and then its own if this is a reseeded copy."""
        super().__init__(find_game(game), check_seed(seed))

    def reseed(self, seed: int) -> None:
        self._fallback = reseeded(self._fallback, seed)
        self._tallies = [*self._tallies[:1], defaultdict(Counter)]
        self._untold: OrderedDict[tuple[int, str], list[str]] = OrderedDict()
        """By game and agent, the history up to its last forced move."""

    def counts(self, agents: Iterable[str] | None = None) -> ChatCounts:
        """The totals so far, of all agents or some, in whatever environment the bot has played."""
        own = self._tallies[-1]
        chosen = list(own) if agents is None else agents
        return ChatCounts(**sum((own[agent] for agent in chosen), Counter()))

    def choose(self, views: ViewBatch) -> Numbers:
        masks = views.action_mask
        actions: Numbers = masks.argmax(axis=1).astype(np.int64)
        chats, agents = {}, {}
        for index, view in enumerate(views):
            earlier = self._untold.pop((view.game_id, view.agent), [])
            if masks[index].sum() > 1:
                chats[index], agents[index] = Conversation(view, earlier, self._explain), view.agent
            else:
                self._keep_history(view, earlier)
        unanswered = []
        for index, answer in zip(chats, self._ask_all(list(chats.values())), strict=True):
            self._count(agents[index], answer)
            if answer.action is None:
                unanswered.append(index)
            else:
                actions[index] = answer.action
        if unanswered:
            actions[unanswered] = act_many(self._fallback, views[unanswered])
        return actions

    def _keep_history(self, view: View, earlier: list[str]) -> None:
        """A forced move restarts the seat's history. Waiting for another seat does not."""
        asked = view.legal_actions() != [WAIT]
        self._untold[view.game_id, view.agent] = earlier + view.history() if asked else earlier
        if len(self._untold) > _MAX_UNTOLD:
            self._untold.popitem(last=False)

    def _ask_all(self, chats: Sequence[Conversation]) -> list[_Answer]:
        if len(chats) < 2 or self._concurrency == 1:
            return [self._ask(chat) for chat in chats]
        with ThreadPoolExecutor(self._concurrency) as threads:
            return list(threads.map(self._ask, chats))

    def _ask(self, chat: Conversation) -> _Answer:
        errors: list[Exception] = []
        for attempt in range(ATTEMPTS):
            try:
                reply = self._complete(chat.messages)
            except Exception as error:
                errors.append(error)
                continue
            if not isinstance(reply, str | None):
                raise ValueError(f"complete must return the reply's text, not {reply!r:.80}")
            if (action := chat.answer(reply or "")) is not None:
                return _Answer(action, attempt + 1, errors)
        return _Answer(None, ATTEMPTS, errors)

    def _count(self, agent: str, answer: _Answer) -> None:
        if answer.errors and not self.counts().errors:
            warnings.warn(
                f"a call to the model failed with {answer.errors[0]!r:.300}. Each failed call is "
                "counted, and so is each move that the fallback makes.",
                stacklevel=4,
            )
        for tally in self._tallies:
            tally[agent].update(
                decisions=1,
                calls=answer.calls,
                errors=len(answer.errors),
                fallbacks=int(answer.action is None),
            )
