"""Why an event happened, read from the other events of its decision and the table after it."""

from dreadzoo.engine import Event
from dreadzoo.games.fear_of_the_dark.geometry import beyond, square_at
from dreadzoo.games.fear_of_the_dark.state import Floor, Happened, Item, Mind, Question, Side, Table
from dreadzoo.games.fear_of_the_dark.text.names import Known

_BEGUN_BY_EVENT = {Happened.LIT_MATCH: Mind.LIGHT, Happened.DREW_TILE: Mind.EXPLORE}
_BEGUN_BY_QUESTION = {Question.PICK_UP: Mind.PICK_UP, Question.CLEAR: Mind.CLEAR}


def event_before(table: Table, event: Event) -> Event | None:
    return table.events[event.order - 1] if event.order else None


def paid_for(table: Table, payment: Event) -> Mind | None:
    """The action that a returned or discarded card began. None if it was lost to a Horror."""
    if payment.order + 1 < table.event_count:
        return _BEGUN_BY_EVENT.get(Happened(table.events[payment.order + 1].kind))
    if table.question.kind == Question.STEP:
        return Mind.TIPTOE if table.move.tiptoe else Mind.MOVE
    return _BEGUN_BY_QUESTION.get(Question(table.question.kind))


def is_short_move(known: Known, payment: Event) -> bool:
    table = known.table
    if payment.kind != Happened.RETURNED or paid_for(table, payment) != Mind.MOVE:
        return False
    return payment.subject != Mind.MOVE or table.move.steps_left != known.content.move_steps


def lock_openers(known: Known) -> list[Item]:
    """What can just have removed a lock: a spent Key, or a Lever from a symbol by the figure."""
    table, dealt = known.table, known.content.items
    spots = [beyond(table, table.figure, side) for side in Side]
    by_symbol = any(spot >= 0 and square_at(table, spot).floor == Floor.ITEM for spot in spots)
    lever = by_symbol and table.untaken_items[Item.LEVER] < dealt[Item.LEVER]
    key = not lever or table.untaken_items[Item.KEY] + table.keys < dealt[Item.KEY]
    return [Item.KEY] * key + [Item.LEVER] * lever
