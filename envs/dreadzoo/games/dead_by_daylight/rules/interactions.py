"""Offering an interaction, and handing the answer to the right rule."""

from dreadzoo.engine import Frame, Mask, allow, clear, rule, without
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import current_turn, stands, survivors_with
from dreadzoo.games.dead_by_daylight.rules.cards import hand_of
from dreadzoo.games.dead_by_daylight.rules.killer_deeds import (
    declare,
    deeds_on_survivors,
    killer_deeds,
    victims,
)
from dreadzoo.games.dead_by_daylight.rules.powers import chainsaw_cards, use_chainsaw, use_power
from dreadzoo.games.dead_by_daylight.rules.prompts import ask_piece, choose, list_options
from dreadzoo.games.dead_by_daylight.rules.reactions import allow_perks, usable_perks, use_perk
from dreadzoo.games.dead_by_daylight.rules.survivor_deeds import (
    do_survivor_deed,
    patients,
    survivor_deeds,
)
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import (
    Place,
    Question,
    Scope,
    Secrets,
    State,
    Table,
    Trigger,
)
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, NONE, Deed


@rule
def offer_interaction(state: State, content: Content, frame: Frame) -> None:
    """The frame has the scope, and the set of Survivors who cannot be the target."""
    table, who, scope, spared = state.table, frame.seat, frame.argument, frame.detail
    if not stands(table, who) or (scope == Scope.OWN_TURN and current_turn(table).stopped):
        return
    slots = cards = 0
    if scope == Scope.SURVIVORS_ONLY:
        deeds = deeds_on_survivors(table, spared)
    elif who == KILLER:
        deeds, cards = killer_deeds(table, content), chainsaw_cards(table, content)
    else:
        deeds = survivor_deeds(table, content, who)
        deeds = without(deeds, bit_if(scope == Scope.NO_REPAIR, Deed.REPAIR))
        slots = usable_perks(table, content, who, Trigger.INTERACTION)
    # The Hillbilly is asked whenever a card that he might hold would work the Chainsaw.
    if deeds or slots or cards:
        choice = table.choice
        choice.options = deeds
        choice.first_action = Act.INTERACT
        choice.optional = 1
        choice.perk_slots = slots
        choice.detail = spared
        choice.room = NONE
        ask_piece(table, content, Question.INTERACT, who, cards)


@rule
def list_interactions(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    list_options(table, secrets, content, asked, mask)
    allow_perks(table, asked.argument, mask)
    if asked.detail:
        allow(mask, Act.CHAINSAW, asked.detail & hand_of(table, secrets, content, KILLER))


@rule
def interact(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, who, spared = state.table, asked.argument, state.table.choice.detail
    clear(table.choice)
    if kind == Act.PERK:
        use_perk(table, content, who, index)
    elif kind == Act.CHAINSAW:
        use_chainsaw(table, content, index)
    elif kind == Act.INTERACT:
        _begin_deed(state, content, who, index, spared)


@rule
def _begin_deed(state: State, content: Content, who: int, deed: int, spared: int) -> None:
    table, targets = state.table, 0
    if deed == Deed.HEAL:
        targets = patients(table, who)
    elif deed == Deed.RESCUE:
        targets = survivors_with(table, who, Place.HOOKED)
    elif Deed.ATTACK <= deed <= Deed.SEARCH_LOCKER:
        targets = without(victims(table, deed), spared)
    if targets:
        choose(table, content, Question.TARGET, who, Act.SURVIVOR, options=targets, detail=deed)
    elif deed == Deed.POWER:
        use_power(table, content)
    else:
        do_deed(state, content, who, NONE, deed)


@rule
def do_deed(state: State, content: Content, who: int, target: int, deed: int) -> None:
    if who == KILLER:
        declare(state.table, deed, target)
    else:
        do_survivor_deed(state.table, content, who, deed, target)
