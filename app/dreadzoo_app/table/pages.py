"""What the browser is sent. Each page is made from one viewer's `Sight` and log alone."""

from typing import Any

from dreadzoo.engine.core.state import NOBODY
from dreadzoo.engine.drawing.picture import board
from dreadzoo.engine.drawing.shapes import BOARD
from dreadzoo.engine.drawing.sight import SPECTATOR, Sight
from dreadzoo.engine.drawing.svg import to_svg
from dreadzoo.replays.replay import Replay, showing
from dreadzoo_app.table.players import PERSON
from dreadzoo_app.table.reference import explain
from dreadzoo_app.table.sitting import LogLine, Sitting

_LOG_LINES = 200
_REPLAY_LOG_MOMENTS = 40


def _page(sight: Sight, log: list[LogLine], fresh: int) -> dict[str, Any]:
    """The log's lines from `fresh` on are all sent, and some older ones."""
    first = max(0, min(fresh, len(log) - _LOG_LINES))
    return {
        "title": sight.game.title,
        "viewer": sight.viewer,
        "board": to_svg(board(sight), BOARD),
        "description": "" if sight.known.seat == NOBODY else sight.game.describe(sight.known),
        "headline": sight.headline(),
        "ended": sight.ended,
        "log": [
            {**line._asdict(), "fresh": number >= fresh}
            for number, line in enumerate(log[first:], first)
        ],
    }


def since_last_choice(log: list[LogLine]) -> int:
    """Where the lines after the viewer's last choice begin."""
    return next((n for n in range(len(log), 0, -1) if log[n - 1].chosen), 0)


def game_page(sitting: Sitting) -> dict[str, Any]:
    sight, log = sitting.sight(), sitting.log
    watching = sitting.viewer == SPECTATOR
    fresh = len(log) - len(sight.events()) if watching else since_last_choice(log)
    choices = []
    for action, words in sitting.choices().items():
        label, about = explain(words, sitting.variant)
        choices.append({"action": action, "label": label, "about": about})
    return _page(sight, log, fresh) | {
        "turn": sitting.turn,
        "agent": sitting.viewer,
        "choices": choices,
    }


def replay_page(replay: Replay, moment: int, viewer: str) -> dict[str, Any]:
    moment = replay._number(moment)
    sight, moments = replay._sight(moment, viewer), replay._data.moments
    log: list[LogLine] = []
    fresh, chosen = 0, ""
    for number in range(max(0, moment - _REPLAY_LOG_MOMENTS), moment + 1):
        if chosen:
            log.append(LogLine(chosen, chosen=True))
        fresh = len(log)
        log.extend(map(LogLine, replay.events(number, viewer)))
        question = moments[number].question
        chosen = moments[number].label if question and question.agent == viewer else ""
    with showing(moment):
        page = _page(sight, log, fresh)
    return page | {
        "moment": moment,
        "last": len(replay) - 1,
        "notable": replay._notable(viewer),
        "chosen": chosen,
        "viewers": [{"agent": SPECTATOR, "title": "Spectator"}, *_seats(replay, sight)],
    }


def _seats(replay: Replay, sight: Sight) -> list[dict[str, str]]:
    seats = []
    for seat, agent in enumerate(replay.agents):
        player, title = replay._data.players.get(agent, PERSON), sight.name(seat)
        seats.append({"agent": agent, "title": title if player == PERSON else f"{title}: {player}"})
    return seats
