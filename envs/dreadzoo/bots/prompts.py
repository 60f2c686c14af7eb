"""What a language model is told. All of it is made from one seat's view."""

from collections.abc import Sequence

from dreadzoo.bots.replies import Move, read_move
from dreadzoo.engine.core.lessons import primer_text
from dreadzoo.engine.drawing.sight import Sight
from dreadzoo.engine.runtime.position import View

Messages = list[dict[str, str]]
"""A chat, each message with its `role` and `content`."""

ATTEMPTS = 2
_ANSWER = 'End your reply with the line "Move: <number>".'


def briefing(view: View) -> str:
    """The game's primer, and the seat's task."""
    variant = view.variant
    return _paragraphs(
        primer_text(variant.game, variant.options, variant.pack),
        f"You play {view.agent}. At each decision you are told what has happened and how the game "
        "stands, and you choose one of the numbered moves. Play to win.",
    )


def situation(sight: Sight, history: Sequence[str]) -> str:
    """What happened, the table, and the question or how the game ended."""
    events = "\n".join(f"- {line}" for line in history if line)
    return _paragraphs(
        events and f"What has happened:\n{events}",
        sight.game.describe(sight.known),
        "" if sight.ended else str(sight.status()),
        sight.headline(),
    )


class Conversation:
    """The chat about one decision."""

    def __init__(self, view: View, earlier: Sequence[str] = (), explain: bool = True) -> None:
        """`earlier` is what the seat saw before its history, and has not been told."""
        sight = Sight.of(view)
        self._moves = [
            Move(each, view.action_name(each), sight.label(each)) for each in sight.legal
        ]
        lines = [
            f"{action} {name}: {label}" + (f" ({sight.explain(action)})" if explain else "")
            for action, name, label in self._moves
        ]
        question = "\n".join([situation(sight, [*earlier, *view.history()]), *lines])
        self._messages = [("system", briefing(view)), ("user", _paragraphs(question, _ANSWER))]

    @property
    def messages(self) -> Messages:
        """A copy of the chat so far."""
        return [{"role": role, "content": content} for role, content in self._messages]

    def answer(self, reply: str) -> int | None:
        """The action that the reply names. If there is none, the chat goes on to ask again."""
        if (action := read_move(reply, self._moves)) is None:
            numbers = ", ".join(str(move.action) for move in self._moves)
            self._messages += [
                ("assistant", reply.strip() or "(no reply)"),  # Some servers refuse empty messages.
                ("user", f"That is not one legal move. Choose from: {numbers}. {_ANSWER}"),
            ]
        return action


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
