"""Writing the figures and their boards."""

import numpy as np

from dreadzoo.engine import flags, has, rule, set_of
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.observation.fields import Observation, PieceSight
from dreadzoo.games.dead_by_daylight.observation.scales import fraction, pointer
from dreadzoo.games.dead_by_daylight.rules.board import bloodpoint_limit, current_window, floor_plan
from dreadzoo.games.dead_by_daylight.rules.cards import known_of
from dreadzoo.games.dead_by_daylight.state import (
    Openness,
    Phase,
    Place,
    Secrets,
    Table,
    Trigger,
    Window,
)
from dreadzoo.games.dead_by_daylight.vocabulary import (
    KILLER,
    MAX_CHARACTERS,
    MAX_ROOMS,
    NONE,
    PATH_KINDS,
    PIECES,
    PLAN_SLOTS,
    SURVIVORS,
)

_HELD = np.array(
    [{Place.HOOKED: 1, Place.CARRIED: 0.5}.get(place, 0) for place in Place], np.float32
)
_TWO_PARTIES = set_of(
    (
        Trigger.HEALED,
        Trigger.SABOTAGED,
        Trigger.KILLER_INTERACTING,
        Trigger.ATTACKED,
        Trigger.PICKED_UP,
        Trigger.HOOKED,
    )
)


@rule
def see_pieces(
    table: Table, secrets: Secrets, content: Content, who: int, seen: Observation
) -> None:
    for other in range(SURVIVORS):
        piece, sight, seat = table.pieces[other], seen.survivors[other], content.seat_of[other]
        is_own, shown = seat == content.seat_of[who], piece.shown[0]
        _see_piece(table, content, other, sight.piece)
        sight.piece.turn_order = fraction(SURVIVORS - (other - table.first) % SURVIVORS, SURVIVORS)
        sight.own = is_own
        sight.exposed = (shown != NONE) & (piece.played < piece.planned)
        sight.openness = fraction(piece.openness, Openness.FACE_UP_FIRST)
        flags(sight.spent, table.spent[seat])
        # Where the card is not known, 0 is written at any place.
        card = shown if shown != NONE else known_of(secrets, other).plan[0]
        is_known = (shown != NONE) | (is_own & (piece.planned != 0))
        sight.card[card * is_known] = is_known
        if piece.announced != NONE:
            sight.announced = pointer(piece.announced, PATH_KINDS)
            if not is_known:
                sight.card[piece.announced] = 0.5
    _see_piece(table, content, KILLER, seen.killer)
    if table.phase != Phase.SETUP:
        distances = floor_plan(table, content, table.pieces[who].room).distance
        for other in range(PIECES):
            room, figure = table.pieces[other].room, _sight_of(other, seen)
            figure.room = pointer(room, MAX_ROOMS)
            figure.distance = fraction(distances[room], MAX_ROOMS - 1)
    if table.window_depth:
        _see_parties(current_window(table), seen)
    seen.own_piece = _sight_of(who, seen)


@rule
def _sight_of(who: int, seen: Observation) -> PieceSight:
    return seen.killer if who == KILLER else seen.survivors[who].piece


@rule
def _see_piece(table: Table, content: Content, who: int, sight: PieceSight) -> None:
    piece = table.pieces[who]
    sight.character = pointer(piece.character, MAX_CHARACTERS)
    sight.bloodpoints = fraction(piece.bloodpoints, bloodpoint_limit(content, who))
    sight.wounded = fraction(piece.wounded, 1)
    sight.wounded_this_round = fraction(piece.wounded_this_round, 1)
    sight.mad = fraction(piece.mad, 1)
    sight.sacrifice_token = fraction(piece.sacrifice_token, 1)
    sight.item = fraction(piece.items, 1)
    sight.to_play = fraction(piece.planned - piece.played, PLAN_SLOTS)
    sight.hidden = piece.place == Place.HIDDEN
    sight.hooked = _HELD[piece.place]


@rule
def _see_parties(moment: Window, seen: Observation) -> None:
    if has(_TWO_PARTIES, moment.trigger) and moment.target != NONE:
        _sight_of(moment.target, seen).subject = 0.5
    if moment.subject != NONE:
        _sight_of(moment.subject, seen).subject = 1
