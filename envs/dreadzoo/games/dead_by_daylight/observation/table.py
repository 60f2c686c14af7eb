"""Writing what a seat observes at any moment."""

from dreadzoo.engine import flags, rule, share, shares
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.observation.cards import (
    see_draft,
    see_items,
    see_killers_cards,
    see_perks,
)
from dreadzoo.games.dead_by_daylight.observation.fields import Observation
from dreadzoo.games.dead_by_daylight.observation.pieces import see_pieces
from dreadzoo.games.dead_by_daylight.observation.question import see_moment, see_question
from dreadzoo.games.dead_by_daylight.observation.rooms import see_obstacles, see_rooms, sum_up
from dreadzoo.games.dead_by_daylight.observation.scales import fraction, pointer
from dreadzoo.games.dead_by_daylight.rules.board import gates_powered
from dreadzoo.games.dead_by_daylight.rules.cards import hand_of
from dreadzoo.games.dead_by_daylight.state import Phase, Secrets, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    KILLER,
    MAX_NUMBER,
    MAX_ROOMS,
    NONE,
    PIECES,
    SURVIVORS,
)


@rule
def is_asked(table: Table, seat: int) -> bool:
    return table.question.is_question != 0 and table.question.seat == seat


@rule
def observer(table: Table, content: Content, seat: int) -> int:
    """The piece that a seat is asked about, or else the first that it controls."""
    if is_asked(table, seat):
        return table.question.argument
    who = 0
    while content.seat_of[who] != seat:
        who += 1
    return who


@rule
def observe(table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation) -> None:
    who = observer(table, content, seat)
    hand, here = hand_of(table, secrets, content, who), table.pieces[who].room
    seen.is_killer = who == KILLER
    seen.own_survivor = pointer(NONE if who == KILLER else who, SURVIVORS)
    flags(seen.hand, hand)
    see_rooms(table, content, seen)
    _see_tracks(table, content, seen)
    see_obstacles(table, content, seen)
    see_pieces(table, secrets, content, who, seen)
    see_perks(table, content, who, seen)
    see_killers_cards(table, secrets, content, who, seen)
    see_items(table, secrets, content, who, seen)
    see_moment(table, who, seen)
    if table.phase == Phase.SETUP:
        see_draft(table, secrets, content, who, seen)
    if is_asked(table, seat):
        if (table.choice.options != 0) & (table.choice.room != NONE):
            here = table.choice.room
        see_question(table, secrets, content, hand=hand, here=here, seen=seen)
    elif table.question.is_question:
        seen.waiting_for = pointer(table.question.argument, PIECES)
    if here != NONE:
        seen.question_room = pointer(here, MAX_ROOMS)
        sum_up(seen.rooms[here], seen.here)


@rule
def _see_tracks(table: Table, content: Content, seen: Observation) -> None:
    numbers = content.numbers
    seen.numbers = content.numbers_face
    seen.round = table.round / (table.round + 16)
    seen.phase[table.phase] = seen.map[table.map] = 1
    seen.sacrifice = fraction(table.sacrifice, numbers.sacrifice_to_win)
    seen.generators = fraction(table.generators_done, numbers.generators_to_power_gates)
    spare = table.generators_done - numbers.generators_to_power_gates
    seen.spare_generators = share(spare, MAX_ROOMS)
    seen.generator_this_round = table.generator_done_this_round != 0
    seen.powered = gates_powered(table, content)
    seen.entity = pointer(table.entity, MAX_ROOMS)
    shares(seen.item_discards, table.item_discards, 4)
    shares(seen.unseen_props, table.unrevealed, MAX_NUMBER)
