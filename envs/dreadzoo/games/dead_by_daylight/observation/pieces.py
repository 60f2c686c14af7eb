"""Writing the figures and their boards."""

from dreadzoo.engine import has, rule, set_of, share
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.observation.fields import Observation, PieceSight
from dreadzoo.games.dead_by_daylight.observation.scales import flags, pointer
from dreadzoo.games.dead_by_daylight.rules.board import bloodpoint_limit, current_window, floor_plan
from dreadzoo.games.dead_by_daylight.rules.cards import known_of
from dreadzoo.games.dead_by_daylight.state import Openness, Place, Secrets, Table, Trigger
from dreadzoo.games.dead_by_daylight.vocabulary import (
    KILLER,
    MAX_CHARACTERS,
    MAX_ROOMS,
    NONE,
    PATH_KINDS,
    PLAN_SLOTS,
    SURVIVORS,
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
    here = table.pieces[who].room
    for other in range(SURVIVORS):
        piece, sight, seat = table.pieces[other], seen.survivors[other], content.seat_of[other]
        is_own, shown = seat == content.seat_of[who], piece.shown[0]
        _see_piece(table, content, other, here, sight.piece)
        sight.piece.turn_order = share(SURVIVORS - (other - table.first) % SURVIVORS, SURVIVORS)
        sight.own = is_own
        sight.exposed = (shown != NONE) & (piece.played < piece.planned)
        sight.openness = share(piece.openness, Openness.FACE_UP_FIRST)
        flags(sight.spent, table.spent[seat])
        # Where the card is not known, 0 is written at any place.
        card = shown if shown != NONE else known_of(secrets, other).plan[0]
        is_known = (shown != NONE) | (is_own & (piece.planned != 0))
        sight.card[card * is_known] = is_known
        if piece.announced != NONE:
            sight.announced = pointer(piece.announced, PATH_KINDS)
            if not is_known:
                sight.card[piece.announced] = 0.5
    _see_piece(table, content, KILLER, here, seen.killer)
    seen.own_piece = seen.killer if who == KILLER else seen.survivors[who].piece


@rule
def _see_piece(table: Table, content: Content, who: int, here: int, sight: PieceSight) -> None:
    piece, moment = table.pieces[who], current_window(table)
    sight.character = pointer(piece.character, MAX_CHARACTERS)
    if piece.room != NONE:
        sight.room = pointer(piece.room, MAX_ROOMS)
        sight.distance = share(floor_plan(table, content, here).distance[piece.room], MAX_ROOMS - 1)
    sight.bloodpoints = share(piece.bloodpoints, bloodpoint_limit(content, who))
    sight.wounded = piece.wounded != 0
    sight.wounded_this_round = piece.wounded_this_round != 0
    sight.mad = piece.mad != 0
    sight.hidden = piece.place == Place.HIDDEN
    sight.hooked = share(2 * (piece.place == Place.HOOKED) + (piece.place == Place.CARRIED), 2)
    sight.sacrifice_token = piece.sacrifice_token != 0
    sight.item = piece.items > 0
    sight.to_play = share(piece.planned - piece.played, PLAN_SLOTS)
    is_party = (moment.target == who) & has(_TWO_PARTIES, moment.trigger)
    sight.subject = share((2 * (moment.subject == who) + is_party) * (table.window_depth != 0), 2)
