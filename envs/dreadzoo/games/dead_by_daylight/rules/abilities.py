"""What a perk is made of, and the parts that perks of both sides share."""

from collections.abc import Callable
from typing import NamedTuple

from dreadzoo.engine import rule
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import current_roll, is_near, stands, step_exits
from dreadzoo.games.dead_by_daylight.rules.cards import expose_card, face_down_slots, has_cards
from dreadzoo.games.dead_by_daylight.rules.effects import bonus_turn, gain
from dreadzoo.games.dead_by_daylight.rules.movement import take_exit
from dreadzoo.games.dead_by_daylight.state import Manner, State, Table, Trigger, Window
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER


class Ability(NamedTuple):
    """A perk's rule. The window that it answers stays open while its effect is resolved."""

    triggers: tuple[Trigger, ...]
    targets: Callable[[Table, Content, int, Window], int]
    """`(table, content, owner, moment)`: the set of targets, or whether it can be used at all."""
    effect: Callable[[State, Content, int, int, int], None]
    """`(state, content, owner, target, amount)`, where the amount is the pack's."""
    block: Act = Act.WAIT
    """The actions that choose among the targets."""


@rule
def always(table: Table, content: Content, who: int, moment: Window) -> int:
    return True


@rule
def is_subject(table: Table, content: Content, who: int, moment: Window) -> int:
    return moment.subject == who


@rule
def subject_is_near(table: Table, content: Content, who: int, moment: Window) -> int:
    return stands(table, moment.subject) and is_near(table, content, who, moment.subject)


@rule
def any_exit(table: Table, content: Content, who: int, moment: Window) -> int:
    return step_exits(table, content, who)


@rule
def holds_a_card(table: Table, content: Content, who: int, moment: Window) -> int:
    return has_cards(table, content, who)


@rule
def can_take_bonus_turn(table: Table, content: Content, who: int) -> bool:
    """A bonus turn takes a card in hand, and the Killer gets one a round (DBD-13, DBD-14)."""
    return has_cards(table, content, who) and not (who == KILLER and table.killer_bonus_taken)


@rule
def generator_was_done(table: Table, content: Content, who: int, moment: Window) -> int:
    return table.generator_done_this_round != 0 and can_take_bonus_turn(table, content, who)


@rule
def killers_hidden_cards(table: Table, content: Content, who: int, moment: Window) -> int:
    return face_down_slots(table, KILLER)


@rule
def take_bloodpoints(state: State, content: Content, who: int, target: int, amount: int) -> None:
    gain(state.table, content, who, amount)


@rule
def take_step(state: State, content: Content, who: int, way: int, amount: int) -> None:
    take_exit(state, content, who, way, Manner.STEP)


@rule
def take_bonus_turn(state: State, content: Content, who: int, target: int, amount: int) -> None:
    bonus_turn(state.table, who)


@rule
def use_danger_die(state: State, content: Content, who: int, target: int, amount: int) -> None:
    current_roll(state.table).danger = 1


@rule
def expose_killers_card(state: State, content: Content, who: int, slot: int, amount: int) -> None:
    expose_card(state, content, KILLER, slot)
    gain(state.table, content, who, amount)
