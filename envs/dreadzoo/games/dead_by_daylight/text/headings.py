"""Where the rounds and turns begin in the log."""

from dreadzoo.engine import Event, Heading
from dreadzoo.games.dead_by_daylight.state import Happened
from dreadzoo.games.dead_by_daylight.text.names import Known, piece_name


def heading(known: Known, event: Event) -> Heading | None:
    if event.kind == Happened.ROUND_BEGAN:
        return Heading(f"Round {known.table.round}", round=True)
    if event.kind not in (Happened.CARD_PLAYED, Happened.BONUS_TURN):
        return None
    who = event.subject
    piece = known.table.pieces[who]
    if event.kind == Happened.CARD_PLAYED and piece.planned and not piece.played:
        return None  # A card from the hand: for Lightweight, or in a bonus turn that has begun.
    return Heading(f"{piece_name(known, who)}'s turn", known.content.seat_of[who])
