"""A Hero's move, from the roll to arriving."""

from dreadzoo.engine import (
    Frame,
    Mask,
    allow,
    announce,
    ask,
    bit,
    has,
    members,
    push,
    roll,
    rule,
    without,
)
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules.minions import roll_on_chart
from dreadzoo.games.touch_of_evil.rules.playable import flag_plays
from dreadzoo.games.touch_of_evil.rules.windows import is_contested, play, poll
from dreadzoo.games.touch_of_evil.state import (
    Happened,
    Question,
    Secrets,
    Stage,
    State,
    Step,
    Table,
)
from dreadzoo.games.touch_of_evil.vocabulary import Deck, Trait, Window


@rule
def begin_move(state: State, content: Content, frame: Frame) -> None:
    table, hero = state.table, state.table.heroes[frame.seat]
    if hero.down:  # TOE-52
        hero.stage = Stage.DONE
        return
    table.active, hero.stage = frame.seat, Stage.MOVING
    push(table, Step.ROLL_MOVE, frame.seat)
    poll(table, content, Window.TURN_START, frame.seat)


@rule
def roll_move(state: State, content: Content, frame: Frame) -> None:
    table = state.table
    if table.heroes[frame.seat].stage == Stage.MOVING:
        table.move_bonus = table.move_draw_taken = 0
        table.move_face = roll(state.hidden.stream)
        announce(table, Happened.ROLLED_MOVE, frame.seat, amount=table.move_face)
        move_window(state, content, frame)


@rule
def move_window(state: State, content: Content, frame: Frame) -> None:
    table, seat = state.table, frame.seat
    if table.heroes[seat].stage == Stage.MOVING and is_contested(table, content, Window.MOVE, seat):
        push(table, Step.OFFER_MOVE, seat)
        poll(table, content, Window.MOVE, seat)
    else:
        offer_move(state, content, frame)


@rule
def move_allowance(table: Table, seat: int) -> int:
    """No card slows a Hero below one space."""
    return max(1, table.move_face + table.move_bonus + table.heroes[seat].traits[Trait.MOVE])


@rule
def reachable(table: Table, content: Content, start: int, steps: int) -> int:
    """A bit for each space within reach (TOE-21, TOE-22). A Minion ends the move."""
    within, steps = content.sites[start].within, min(steps, content.space_count - 1)
    if not within[max(0, steps - 1)] & table.blocked:
        return within[steps]
    reached = frontier = bit(start)
    for _ in range(steps):
        around = 0
        for space in members(frontier):
            around |= content.sites[space].neighbours
        fresh = without(around, reached)
        reached |= fresh
        frontier = without(fresh, table.blocked)
    return reached


@rule
def offer_move(state: State, content: Content, frame: Frame) -> None:
    table, hero = state.table, state.table.heroes[frame.seat]
    if hero.stage == Stage.MOVING:
        table.offered = reachable(table, content, hero.space, move_allowance(table, frame.seat))
        ask(table, Question.MOVE, frame.seat)


@rule
def list_moves(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    allow(mask, Act.SPACE, table.offered)
    mask[Act.DRAW] = table.move_face == 1 and not table.move_draw_taken  # TOE-23, TOE-R22
    flag_plays(table, secrets, content, asked.seat, window=Window.MOVE, focus=asked.seat, mask=mask)


@rule
def move(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, seat, hero = state.table, asked.seat, state.table.heroes[asked.seat]
    if kind == Act.SPACE:
        hero.lingered = index == hero.space
        hero.space, hero.stage = index, Stage.MOVED
        if not hero.lingered:
            announce(table, Happened.MOVED, seat, target=index)
    elif kind == Act.DRAW:
        table.move_draw_taken = 1
        push(table, Step.OFFER_MOVE, seat)
        push(table, Step.DRAW, seat, Deck.EVENT)
    else:
        push(table, Step.MOVE_WINDOW, seat)
        play(state, content, seat, kind, index, window=Window.MOVE, focus=seat)


@rule
def arrive(state: State, content: Content, frame: Frame) -> None:
    """Fight a Minion that is here (TOE-22).

    A Hero who stayed put rolls a die, and a 1 brings a roll on the Minion Chart (TOE-24).
    """
    table, hero = state.table, state.table.heroes[frame.seat]
    if has(table.blocked, hero.space):
        push(table, Step.CLASH)
    if hero.stage == Stage.MOVED and hero.lingered:
        face = roll(state.hidden.stream)
        announce(table, Happened.LINGERED, frame.seat, target=hero.space, amount=face)
        if face == 1:
            roll_on_chart(state, content, frame.seat, hero.space)
