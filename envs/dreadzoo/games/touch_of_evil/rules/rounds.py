"""The order of a round, and of the turns within it."""

from dreadzoo.engine import Frame, announce, push, rule
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules.prompts import left_of
from dreadzoo.games.touch_of_evil.state import Happened, Stage, State, Step
from dreadzoo.games.touch_of_evil.vocabulary import MAX_COUNTERS, NONE, Mode


@rule
def start_round(state: State, content: Content) -> None:
    """Each Hero or team takes a turn, and then comes the Mystery Phase (TOE-19, TOE-106)."""
    table = state.table
    table.round = min(MAX_COUNTERS, table.round + 1)
    announce(table, Happened.ROUND, table.first, amount=table.round)
    for seat in range(content.players):
        hero = table.heroes[seat]
        hero.stage, hero.encountered = Stage.WAITING, NONE
        hero.lingered = hero.collected = hero.use_count = 0
    push(table, Step.MYSTERY_PHASE)
    size = acting_together(content)
    for turn in range(content.players - size, -1, -size):
        push(table, Step.TURN, left_of(content, table.first, turn))


@rule
def acting_together(content: Content) -> int:
    return content.side_size if content.mode == Mode.TEAMS else 1


@rule
def take_turn(state: State, content: Content, frame: Frame) -> None:
    """Move, fight what is there, and act (TOE-20).

    A team's Heroes all move, then fight, then act (TOE-107).
    """
    table, last = state.table, frame.seat + acting_together(content) - 1
    push(table, Step.NEXT_ACTOR, frame.seat)
    for seat in range(last, frame.seat - 1, -1):
        push(table, Step.ARRIVE, seat)
    for seat in range(last, frame.seat - 1, -1):
        push(table, Step.BEGIN_MOVE, seat)
