"""Timing windows: who is asked, and how a shown card resolves.

A seat is asked if, for all that the table knows, it could answer: it has a face-up card that
fits, or it holds an Event and a fitting one has not been accounted for. Its real hand has no say.
"""

from dreadzoo.engine import NOBODY, Frame, Mask, announce, ask, bit, clear, push, rule, without
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import END, Content
from dreadzoo.games.touch_of_evil.rules.decks import discard, show_from_hand
from dreadzoo.games.touch_of_evil.rules.dice import announce_roll, count_hits
from dreadzoo.games.touch_of_evil.rules.gear import drop_gear
from dreadzoo.games.touch_of_evil.rules.playable import flag_plays, might_play
from dreadzoo.games.touch_of_evil.rules.prompts import left_of, places_left
from dreadzoo.games.touch_of_evil.rules.stats import refresh
from dreadzoo.games.touch_of_evil.rules.tracks import change_investigation
from dreadzoo.games.touch_of_evil.state import (
    MAIN,
    Battle,
    Happened,
    Question,
    Secrets,
    State,
    Step,
    Table,
)
from dreadzoo.games.touch_of_evil.vocabulary import (
    FIRST_ELDER,
    FIRST_GEAR,
    MAX_RESOLVING,
    MAX_USES,
    Limit,
    Section,
    Whose,
    Window,
)

_TOO_MANY_USES = f"one Hero is past the capacity of {MAX_USES} limited uses in a round"
_TOO_DEEP = f"cards are past the capacity of {MAX_RESOLVING} resolving within one another"


@rule
def _is_open(table: Table, window: int, focus: int) -> bool:
    match window:
        case Window.CARD:
            return not table.resolving[table.resolving_count - 1].cancelled
        case Window.FIGHT_ROLL:
            return table.heroes[focus].fighting != 0
        case Window.BEFORE_ROUND:
            return table.heroes[focus].fighting != 0 and not table.fight.beaten
        case Window.WOUNDS:
            return table.heroes[focus].pending > 0
        case Window.ELDER_WOUNDS:
            return table.elders[table.threatened].pending > 0
    return True


@rule
def poll(table: Table, content: Content, window: int, focus: int, passed: int = 0) -> None:
    """Ask the next seat that might play, from the First Player on (TOE-14).

    `focus` is the Hero whose turn, roll, card or Wounds it is. Nothing may be pushed after this.
    """
    if not content.answerable[window] or not _is_open(table, window, focus):
        return
    for turn in range(passed, content.players):
        seat = left_of(content, table.first, turn)
        if might_play(table, content, seat, window, focus):
            ask(table, Question.RESPOND, seat, window, focus)
            return


@rule
def is_contested(table: Table, content: Content, window: int, focus: int) -> bool:
    """Whether a seat other than `focus` might play.

    If none might, a window that ends in a question to `focus` needs no poll: that Hero can play
    cards in answer to the question.
    """
    if without(content.answerable[window], bit(Whose.OWN)):
        for seat in range(content.players):
            if seat != focus and might_play(table, content, seat, window, focus):
                return True
    return False


@rule
def reopen(state: State, content: Content, frame: Frame) -> None:
    poll(state.table, content, frame.argument, frame.seat)


@rule
def list_responses(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    mask[Act.PASS] = 1
    flag_plays(
        table, secrets, content, asked.seat, window=asked.argument, focus=asked.detail, mask=mask
    )


@rule
def respond(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    """A play opens the window again; it closes when all have passed in a row."""
    table, window, focus = state.table, asked.argument, asked.detail
    if kind == Act.PASS:
        poll(
            table, content, window, focus, passed=places_left(content, table.first, asked.seat) + 1
        )
    else:
        push(table, Step.POLL, focus, window)
        play(state, content, asked.seat, kind, index, window=window, focus=focus)


@rule
def card_behind(table: Table, content: Content, seat: int, kind: int, index: int) -> int:
    """The card that an action uses."""
    hero = table.heroes[seat]
    match kind:
        case Act.EVENT:
            return index
        case Act.GEAR | Act.BUY:
            return FIRST_GEAR + index
        case Act.ELDER:
            return FIRST_ELDER + index
        case Act.SERVICE:
            return content.sites[hero.space].services[index]
        case Act.SWARM:
            return table.places[hero.space].swarm
    return hero.sheet


@rule
def play(
    state: State, content: Content, seat: int, kind: int, index: int, window: int, focus: int
) -> None:
    """Pay for an Event or an ability, and start to resolve it."""
    table, hero = state.table, state.table.heroes[seat]
    card = card_behind(table, content, seat, kind, index)
    entry = content.cards[card]
    announce(table, Happened.PLAYED, seat, card)
    change_investigation(table, seat, -entry.cost)
    if kind == Act.EVENT:
        show_from_hand(state, seat, card)
    elif entry.limit == Limit.DISCARD:
        drop_gear(table, content, seat, card)
    elif entry.limit != Limit.NONE:
        if hero.use_count == MAX_USES:
            raise OverflowError(_TOO_MANY_USES)
        hero.uses[hero.use_count] = card
        hero.use_count += 1
    held = kind == Act.EVENT or entry.limit == Limit.DISCARD
    resolve(table, content, card, seat, hero.space, held=held, window=window, focus=focus)


@rule
def renew_uses(table: Table, content: Content, seat: int, limit: int) -> None:
    """Forget the uses of cards with this limit."""
    hero, kept = table.heroes[seat], 0
    for slot in range(hero.use_count):
        card = hero.uses[slot]
        if content.cards[card].limit != limit:
            hero.uses[kept] = card
            kept += 1
    hero.use_count = kept


@rule
def show_card(
    table: Table,
    card: int,
    seat: int,
    held: bool = False,
    window: int = Window.NEVER,
    focus: int = NOBODY,
) -> None:
    """Put a card on the pile of those being resolved, until the steps pushed next have run.

    `held` says that it is a real card, to be discarded afterwards.
    """
    if table.resolving_count == MAX_RESOLVING:
        raise OverflowError(_TOO_DEEP)
    shown = table.resolving[table.resolving_count]
    shown.card, shown.seat, shown.held, shown.window, shown.focus = card, seat, held, window, focus
    table.resolving_count += 1
    push(table, Step.FINISH_CARD)


@rule
def resolve(
    table: Table,
    content: Content,
    card: int,
    seat: int,
    space: int,
    held: bool = False,
    window: int = Window.NEVER,
    focus: int = NOBODY,
) -> None:
    """Carry out a card's effects, after a chance to cancel it: before it rolls a die (TOE-15)."""
    entry = content.cards[card]
    show_card(table, card, seat, held=held, window=window, focus=focus)
    if entry.cancelled_as:
        push(table, Step.RUN_CARD, seat, entry.script, space)
        poll(table, content, Window.CARD, seat if entry.section == Section.EVENTS else NOBODY)
    else:
        push_script(table, seat, entry.script, space)


@rule
def run_card(state: State, content: Content, frame: Frame) -> None:
    table = state.table
    shown = table.resolving[table.resolving_count - 1]
    if shown.cancelled:
        return
    if shown.held and content.cards[shown.card].lasting:  # TOE-12
        slot = table.in_play[table.in_play_count]
        slot.card = shown.card
        slot.seat = shown.seat if content.cards[shown.card].section == Section.EVENTS else NOBODY
        table.in_play_count += 1
        shown.held = 0
        refresh(table, content)
    push_script(table, frame.seat, frame.argument, frame.detail)


@rule
def push_script(table: Table, seat: int, script: int, space: int) -> None:
    if script != END:
        push(table, Step.EFFECT, seat, script, space)


@rule
def finish_card(state: State, content: Content, frame: Frame) -> None:
    table = state.table
    table.resolving_count -= 1
    shown = table.resolving[table.resolving_count]
    if shown.held and content.cards[shown.card].removed:
        table.removed[shown.card] += 1
    elif shown.held:
        discard(table, content, shown.card)
    clear(shown)


@rule
def start_test(state: State, content: Content, seat: int, dice: int, target: int) -> None:
    """Roll the dice of a test (TOE-3). Push the step that reads the result first."""
    table, test = state.table, state.table.test
    test.target, test.dice[MAIN] = target, dice
    test.hits[MAIN] = count_hits(state.hidden.stream, dice, target)
    announce_roll(table, Happened.TESTED, seat, test)
    poll(table, content, Window.TEST, seat)


@rule
def renew_outside_fights(table: Table, content: Content, seat: int) -> None:
    """With no fight on, each test and each helping of Wounds counts as a fight round (TOE-R27)."""
    if table.fight.kind == Battle.NONE:
        renew_uses(table, content, seat, Limit.FIGHT_ROUND)


@rule
def finish_test(table: Table, content: Content, seat: int) -> int:
    """The number of successes."""
    table.heroes[seat].successes = table.test.hits[MAIN]
    clear(table.test)
    renew_outside_fights(table, content, seat)
    return table.heroes[seat].successes
