"""What the browser is sent. Each page is made from one viewer's `Sight` and log alone."""

from dataclasses import replace
from typing import Any

from dreadzoo.engine import NOBODY
from dreadzoo.engine.content.validation import whole_number
from dreadzoo.engine.core.lessons import primer_of
from dreadzoo.engine.drawing.picture import board
from dreadzoo.engine.drawing.shapes import BOARD
from dreadzoo.engine.drawing.sight import SPECTATOR, Sight
from dreadzoo.engine.drawing.svg import to_svg
from dreadzoo.engine.runtime.variant import Variant
from dreadzoo.replays.replay import Replay, showing
from dreadzoo_app.table.game import SPANS, TableGame
from dreadzoo_app.table.log import Log
from dreadzoo_app.table.players import PERSON
from dreadzoo_app.table.reference import terms_in, terms_of

_LOG_LINES = 400
_REPLAY_LOG_MOMENTS = 40

Json = dict[str, Any]


def primer_page(variant: Variant) -> Json:
    primer = primer_of(variant.game, variant.options, variant.pack)
    return {"mode": primer.mode, "goal": primer.goal, "sections": [*primer.sections().items()]}


def reference_page(variant: Variant) -> Json:
    return {"primer": primer_page(variant), "entries": [t._asdict() for t in terms_of(variant)]}


def _sections(log: Log) -> list[Json]:
    """The fresh lines are all sent, and some older ones."""
    return [
        {
            "key": section.start,
            "title": section.heading.title,
            "round": section.heading.round,
            "others": section.others,
            "lines": [
                {**line._asdict(), "fresh": place >= log.fresh}
                for place, line in section.lines.items()
            ],
        }
        for section in log.sections(min(log.fresh, len(log.entries) - _LOG_LINES))
    ]


def _page(sight: Sight, log: Log) -> Json:
    goal, tracks = sight.status()
    return {
        "title": sight.game.title,
        "viewer": sight.viewer,
        "goal": goal,
        "tracks": [track._asdict() for track in tracks],
        "board": to_svg(board(sight), BOARD),
        "description": "" if sight.known.seat == NOBODY else sight.game.describe(sight.known),
        "headline": sight.headline(),
        "ended": sight.ended,
        "log": _sections(log),
    }


def _choice(action: int, label: str, sight: Sight, variant: Variant) -> Json:
    explanation = sight.explain(action)
    if action not in sight.legal:
        return {"action": action, "label": label, "warning": "", "about": "", "terms": []}
    about = str(explanation._replace(warning=""))
    terms = [term for term in terms_in(label, variant) if term.text not in about]
    return {
        "action": action,
        "label": label,
        "warning": explanation.warning,
        "about": about,
        "terms": list(dict.fromkeys(f"{term.name}: {term.text}" for term in terms)),
    }


def game_page(game: TableGame) -> Json:
    sight, answer = game.sight(), game.standing_answer()
    held = {} if game.ended else game.standing[game.viewer]
    return _page(sight, game.log) | {
        "turn": game.turn,
        "agent": game.viewer,
        "solo": len(game.variant.agents) == 1,
        "choices": [_choice(*each, sight, game.variant) for each in game.choices().items()],
        "offers": [
            {"action": answer.action, "span": span, "title": answer.title, "label": SPANS[span]}
            for span in game.spans()
            if answer
        ],
        "standing": [{"title": title, "label": SPANS[span]} for title, span in held.items()],
        "adviser": game.roster.adviser.title,
        "notices": list(game.notices.values()),
    }


def hint_page(game: TableGame) -> Json:
    return {"turn": game.turn, "bot": game.roster.adviser.title, "probabilities": game.hint()}


def replay_page(replay: Replay, moment: int, viewer: str, limit: int | None = None) -> Json:
    """`limit` is the game's `max_decisions`, which a replay does not hold."""
    moment, variant = whole_number(moment, "moment", 0, len(replay)), replay.variant
    sight, moments = replay.sight(moment, viewer), replay.data.moments
    if sight.truncated and moment == limit:
        sight = replace(sight, limit=moment)
    log, chosen = Log(sight.known.seat), ""
    for number in range(max(0, moment - _REPLAY_LOG_MOMENTS), moment + 1):
        seen, question = replay.sight(number, viewer), moments[number].question
        with showing(number):
            log.fresh = len(log.entries)
            log.hear(seen)
            chosen = moments[number].label if seen.legal else ""
            if question and number < moment:
                log.begin_decision(seen, variant.seat_of(question.agent))
                if chosen:
                    log.answer(chosen, "chosen" if len(question.legal) > 1 else "forced")
    with showing(moment):
        page = _page(sight, log)
    return page | {
        "moment": moment,
        "last": len(replay) - 1,
        "notable": replay.notable(viewer),
        "chosen": chosen,
        "viewers": [{"agent": SPECTATOR, "title": "Spectator"}, *_seats(replay, sight)],
    }


def _seats(replay: Replay, sight: Sight) -> list[dict[str, str]]:
    seats = []
    for seat, agent in enumerate(replay.agents):
        player, title = replay.data.players.get(agent, PERSON), sight.name(seat)
        seats.append({"agent": agent, "title": title if player == PERSON else f"{title}: {player}"})
    return seats
