"""How the scripted Killer sets cards, by guessing where the Survivors will go."""

from typing import Annotated

from dreadzoo.engine import (
    Array,
    Float64,
    Int32,
    Record,
    Stream,
    bit,
    has,
    members,
    pick_weighted,
    rule,
    without,
)
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.heuristics.hunt import Hunt, line_worth, value_rooms
from dreadzoo.games.dead_by_daylight.heuristics.look_ahead import appeal, judge_threat
from dreadzoo.games.dead_by_daylight.heuristics.outlook import (
    Outlook,
    best_exit,
    exit_worth,
    look_ahead,
)
from dreadzoo.games.dead_by_daylight.heuristics.routes import map_hooks, map_routes
from dreadzoo.games.dead_by_daylight.rules.board import card_exits, floor_plan
from dreadzoo.games.dead_by_daylight.rules.cards import hand_of, known_of
from dreadzoo.games.dead_by_daylight.state import Phase, Place, Question, Secrets, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    CARDS,
    KILLER,
    MAX_ROOMS,
    NONE,
    PATH_KINDS,
    SURVIVORS,
    Card,
)

_GUESSES = 10
_TOLERANCE = 9.0
"""A Survivor is not expected to take an exit that is this much worse than their best."""


class CardScores(Record):
    of: Annotated[Array[Float64], Card]


class _Forecast(Record):
    weights: Annotated[Array[Array[Int32]], SURVIVORS, MAX_ROOMS]
    pairs: Annotated[Array[Array[Float64]], Card, Card]


@rule
def _expect(table: Table, content: Content, forecast: _Forecast) -> None:
    """Weigh the rooms where each Survivor may end their turn, by what they would gain there."""
    outlook = Outlook()
    map_routes(table, content, outlook)
    judge_threat(table, content, outlook)
    for who in range(SURVIVORS):
        piece, weights = table.pieces[who], forecast.weights[who]
        weights[piece.room] = 1
        if piece.place == Place.HOOKED or (piece.played and table.phase != Phase.PLANNING):
            continue
        exits = 0
        for card in range(PATH_KINDS):
            if piece.shown[0] == NONE or piece.shown[0] == card:
                exits |= card_exits(table, content, who, piece.room, card)
        look_ahead(table, content, outlook, who)
        best = best_exit(table, content, outlook.visit, who, room=piece.room, exits=exits)
        for way in members(exits):
            worth = exit_worth(table, content, outlook.visit, who, room=piece.room, way=way)
            liking = appeal(worth, best, _TOLERANCE)
            room = floor_plan(table, content, piece.room).ways[way].to
            weights[room] += 8 + int(100 * liking * liking)


@rule
def score_plans(
    table: Table, secrets: Secrets, content: Content, stream: Stream, scores: CardScores
) -> None:
    """Score each card in hand as the next to set, over a few guesses at the Survivors' moves.

    The guesses are random, and so the plan is.
    """
    forecast, hunt, killer = _Forecast(), Hunt(), table.pieces[KILLER]
    hand, plan = hand_of(table, secrets, content, KILLER), known_of(secrets, KILLER).plan
    firsts, seconds = hand, hand
    if table.question.kind == Question.SWAP_CARD and table.question.detail == 0:
        seconds = bit(plan[1])
    elif killer.planned:
        firsts = bit(plan[0 if table.question.kind == Question.SWAP_CARD else killer.planned - 1])
    _expect(table, content, forecast)
    map_routes(table, content, hunt)
    map_hooks(table, content, hunt)
    for _ in range(_GUESSES):
        for who in range(SURVIVORS):
            hunt.whereabouts[who] = pick_weighted(stream, forecast.weights[who])
        value_rooms(table, content, hunt)
        for first in range(CARDS):
            for second in range(CARDS):
                if has(firsts, first) and has(seconds, second) and first != second:
                    left = without(hand, bit(first) | bit(second))
                    forecast.pairs[first][second] += line_worth(
                        table, content, hunt, first=first, second=second, hand=left
                    )
    for first in range(CARDS):
        for second in range(CARDS):
            card = first if firsts == hand else second
            scores.of[card] = max(scores.of[card], forecast.pairs[first][second] / _GUESSES)
