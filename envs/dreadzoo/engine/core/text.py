"""One seat's knowledge in words."""

from collections.abc import Sequence
from typing import Any

from dreadzoo.engine.core.game import Game, Knowledge
from dreadzoo.engine.core.state import BaseSecrets, BaseTable, Event, Outcome

Known = Knowledge[BaseTable, BaseSecrets, Any, Any]


def seen_events(known: Known) -> list[Event]:
    """The public and the seat's private events since the last decision, in order."""
    private = [known.secrets.events[index] for index in range(known.secrets.event_count)]
    public = [known.table.events[index] for index in range(known.table.event_count)]
    return sorted(private + public, key=lambda event: event.order)


def narration(game: Game, known: Known) -> list[str]:
    return [game.narrate(known, event) for event in seen_events(known)]


def render(game: Game, known: Known, events: Sequence[str], legal: Sequence[int]) -> str:
    table = known.table
    parts = [f"{game.title}, as {known.agents[known.seat]}"]
    if events:
        parts.append("\n".join(f"- {event}" for event in events))
    parts.append(game.describe(known))
    if table.over:
        results = zip(known.agents, table.outcomes, strict=False)
        ends = ", ".join(f"{agent} {Outcome(result).name.lower()}" for agent, result in results)
        parts.append(f"The game is over: {ends}.")
    elif table.question.seat != known.seat:
        parts.append(f"Waiting for {known.agents[table.question.seat]}.")
    else:
        choices = [
            f"{action:>4} {game.action_names[action]}: "
            + game.label(known, *game.action_parts[action])
            for action in legal
        ]
        parts.append("\n".join([game.prompt(known), *choices]))
    return "\n\n".join(parts)
