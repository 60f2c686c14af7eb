"""How the rules ask, wait for reactions, and say what happened."""

from dreadzoo.engine import (
    Frame,
    Mask,
    allow,
    announce,
    ask,
    bit,
    count_bits,
    has,
    lowest,
    push,
    rule,
    set_of,
    without,
)
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import ALL_SURVIVORS
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import MAX_NESTING, Secrets, Step, Table, Trigger
from dreadzoo.games.dead_by_daylight.vocabulary import NONE, SURVIVORS

ITEM_TRIGGERS = set_of(
    (
        Trigger.PLANNING_END,
        Trigger.TURN_START,
        Trigger.BEFORE_INTERACTION,
        Trigger.TURN_END,
        Trigger.ROLLED,
        Trigger.KILLER_ENTERING,
        Trigger.KILLER_INTERACTING,
        Trigger.CLEANUP_START,
    )
)
"""The windows in which an item can be used (DBD-R21, DBD-R24)."""

OWN_TRIGGERS = set_of((Trigger.BEFORE_INTERACTION, Trigger.TURN_END, Trigger.ARRIVED))
"""The windows that a Survivor's perks answer only if they are about that Survivor."""

_TOO_DEEP = f"interruptions are nested past the capacity of {MAX_NESTING}"


@rule
def note(table: Table, kind: int, who: int = NONE, target: int = 0, amount: int = 0) -> None:
    """Record a public event about a piece."""
    announce(table, kind, subject=who, target=target, amount=amount)


@rule
def deeper(depth: int, capacity: int = MAX_NESTING) -> int:
    """The next depth of a stack of turns, moves, rolls or windows."""
    if depth == capacity:
        raise OverflowError(_TOO_DEEP)
    return depth + 1


@rule
def could_react(table: Table, trigger: int, subject: int) -> int:
    """The set of the pieces that have a perk or an item for such a moment."""
    holders = 0
    for who in range(SURVIVORS):
        holders |= bit_if(table.pieces[who].items > 0, who)
    bystanders = without(ALL_SURVIVORS, bit(max(subject, 0))) * has(OWN_TRIGGERS, trigger)
    return without(table.listeners[trigger], bystanders) | holders * has(ITEM_TRIGGERS, trigger)


@rule
def window(table: Table, trigger: int, subject: int = NONE, target: int = NONE) -> None:
    """Put a moment for reactions on the agenda, unless nobody could answer it.

    One for items must be the last thing pushed, since their holders may change.
    """
    if could_react(table, trigger, subject):
        push(table, Step.OPEN_WINDOW, subject, trigger, target)


@rule
def ask_piece(table: Table, content: Content, question: int, who: int, detail: int = 0) -> None:
    """Ask a piece's player. It is asked even with one legal action, which may be a secret."""
    ask(table, question, content.seat_of[who], who, detail)


@rule
def choose(
    table: Table,
    content: Content,
    question: int,
    who: int,
    block: int,
    options: int,
    detail: int = 0,
    optional: bool = False,
    room: int = NONE,
) -> None:
    """Have a piece's player pick one of a public set. It must be the last thing pushed.

    Nobody is asked where there is nothing to decide. The rule in `CHOICES` then gets the pick,
    which is `NONE` for a pass, and `detail`. It is not called if a pick is due but none exists.
    """
    choice = table.choice
    if not options and not optional:
        return
    choice.detail = detail
    choice.room = room
    if count_bits(options) > 1 or (options and optional):
        choice.options = options
        choice.first_action = block
        choice.optional = optional
        ask_piece(table, content, question, who)
    else:
        push(table, Step.CHOSEN, who, question, lowest(options) if options else NONE)


@rule
def list_options(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    allow(mask, table.choice.first_action, table.choice.options)
    mask[Act.PASS] = table.choice.optional
