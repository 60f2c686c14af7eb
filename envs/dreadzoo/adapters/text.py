"""The text view: one agent reads prompts and writes replies, and bots play the other seats."""

from copy import copy
from typing import Any

import gymnasium

from dreadzoo.adapters.gym import GymGame
from dreadzoo.adapters.seating import Agents
from dreadzoo.bots.base import Bot, act_many, reseeded
from dreadzoo.bots.chat import fallback_bot
from dreadzoo.bots.lineup import Opponents
from dreadzoo.bots.prompts import ATTEMPTS, Conversation, situation
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import check_seed, finite_number
from dreadzoo.engine.drawing.sight import Sight
from dreadzoo.engine.runtime.batches import as_batch
from dreadzoo.engine.runtime.position import Position, View


class AnyText(gymnasium.spaces.Text):
    """Every string. Its samples are short ones."""

    def __init__(self) -> None:
        super().__init__(max_length=8)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


class TextGame(gymnasium.Env[str, str]):
    """A game as a `gymnasium.Env` of prompts and replies, with the rules of `ChatBot`.

    The observations and replies of a game make one long chat. `info["messages"]` is the chat that
    a `ChatBot` would send, which stands on its own.
    """

    def __init__(
        self,
        game: str,
        *,
        agent: Agents = None,
        opponents: Opponents = "scripted",
        fallback: Bot | StrPath = "random",
        unusable_reward: float = 0.0,
        explain: bool = True,
        **options: Any,
    ) -> None:
        own: dict[str, Any] = {"skip_forced": True, "on_illegal": "raise"}
        if fixed := own.keys() & options.keys():
            raise ValueError(f"the text environment does not take {min(fixed)}")
        self._env = GymGame(game, agent=agent, opponents=opponents, **own | options)
        self._fallback, self._explain = fallback_bot(game, fallback), bool(explain)
        self._unusable_reward = finite_number(unusable_reward, "unusable_reward")
        self._chat: Conversation | None = None
        self._unusable = 0
        self.observation_space, self.action_space = AnyText(), AnyText()
        self.metadata, self.render_mode = self._env.metadata, self._env.render_mode

    @property
    def agent(self) -> str:
        """The learner's agent in the current game."""
        return self._env.agent

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """The first observation begins with the primer."""
        self._chat = None
        _, info = self._env.reset(seed=seed, options=options)
        if seed is not None:
            super().reset(seed=check_seed(seed))
            self._fallback = reseeded(self._fallback, check_seed(seed))
        messages = self._ask(info).messages
        first = "\n\n".join(message["content"] for message in messages)
        return first, self._report(usable=True, fallback=False)

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Play the move that a reply names. After one unusable reply the game stands still, and
        after the second the fallback moves."""
        if (chat := self._chat) is None:
            raise RuntimeError("no game is running; call reset()")
        if not isinstance(action, str):
            raise ValueError(f"an action is the text of a reply, not {action!r:.80}")
        chosen, reward = chat.answer(action), 0.0
        usable = chosen is not None
        if not usable:
            self._unusable, reward = self._unusable + 1, self._unusable_reward
            if self._unusable < ATTEMPTS:
                info = self._report(usable=False, fallback=False)
                return chat.messages[-1]["content"], reward, False, False, info
            chosen = int(act_many(self._fallback, as_batch(self.view()))[0])
        _, earned, terminated, truncated, info = self._env.step(chosen)
        if terminated or truncated:
            view, self._chat, self._info = self.view(), None, info
            text = situation(Sight.of(view, truncated), view.history())
        else:
            text = self._ask(info).messages[-1]["content"]
        return text, reward + earned, terminated, truncated, self._report(usable, not usable)

    def _ask(self, info: dict[str, Any]) -> Conversation:
        self._chat = Conversation(self.view(), explain=self._explain)
        self._info, self._unusable = info, 0
        return self._chat

    def _report(self, usable: bool, fallback: bool) -> dict[str, Any]:
        info = {key: copy(value) for key, value in self._info.items() if key != "illegal_action"}
        messages = self._chat.messages if self._chat else []
        return info | {"messages": messages, "usable": usable, "fallback": fallback}

    def position(self) -> Position:
        """An independent copy of the whole game, secrets included."""
        return self._env.position()

    def view(self) -> View:
        """What the learner knows."""
        return self._env.view()

    def render(self) -> Any:
        return self._env.render()

    def close(self) -> None:
        self._env.close()
