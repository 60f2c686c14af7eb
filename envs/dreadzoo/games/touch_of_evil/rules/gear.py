"""Items and Allies: carrying, discarding and handing over."""

from dreadzoo.engine import Frame, announce, bit, members, push, rule, without
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules.decks import discard_openly
from dreadzoo.games.touch_of_evil.rules.prompts import all_below, left_of, offer, offer_heroes
from dreadzoo.games.touch_of_evil.rules.stats import companions, refresh_hero
from dreadzoo.games.touch_of_evil.state import Happened, Hero, Question, State, Step, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    CORNERS,
    FIRST_GEAR,
    MAX_CARRIED,
    Deck,
    Trait,
)

_TOO_MUCH_GEAR = f"one Hero is past the capacity of {MAX_CARRIED} Items and Allies"


@rule
def gain_gear(table: Table, content: Content, seat: int, card: int) -> None:
    hero = table.heroes[seat]
    if hero.gear_count == MAX_CARRIED:
        raise OverflowError(_TOO_MUCH_GEAR)
    hero.gear[hero.gear_count] = card
    hero.gear_count += 1
    refresh_hero(table, content, seat)
    push(table, Step.CHECK_LOAD, seat)


@rule
def drop_gear(table: Table, content: Content, seat: int, card: int) -> None:
    """Take a card from a Hero. The caller says where it goes."""
    hero, slot = table.heroes[seat], 0
    while hero.gear[slot] != card:
        slot += 1
    hero.gear_count -= 1
    hero.gear[slot] = hero.gear[hero.gear_count]
    hero.gear[hero.gear_count] = 0
    refresh_hero(table, content, seat)
    if content.cards[card].bonus[Trait.CARRY] > 0:
        push(table, Step.CHECK_LOAD, seat)


@rule
def gear_bits(hero: Hero) -> int:
    found = 0
    for slot in range(hero.gear_count):
        found |= bit(hero.gear[slot] - FIRST_GEAR)
    return found


@rule
def room_for(hero: Hero, content: Content, deck: int) -> int:
    """How many more cards of this deck the Hero can carry (TOE-17). Negative if too many."""
    room = 1
    if deck == Deck.TOWN:
        room = max(0, content.town_item_limit + hero.traits[Trait.CARRY])
    for slot in range(hero.gear_count):
        card = content.cards[hero.gear[slot]]
        if card.deck == deck and not card.weightless:
            room -= 1
    return room


@rule
def decks_with_room(hero: Hero, content: Content) -> int:
    """The set of the decks of which the Hero can carry another card."""
    taken, town_items = 0, 0
    for slot in range(hero.gear_count):
        card = content.cards[hero.gear[slot]]
        taken |= (not card.weightless) << card.deck
        town_items += (not card.weightless) & (card.deck == Deck.TOWN)
    in_town = town_items < content.town_item_limit + hero.traits[Trait.CARRY]
    return without(all_below(CORNERS), taken) | in_town << CORNERS


@rule
def check_load(state: State, content: Content, frame: Frame) -> None:
    hero, excess = state.table.heroes[frame.seat], 0
    for slot in range(hero.gear_count):
        card = content.cards[hero.gear[slot]]
        if not card.weightless and room_for(hero, content, card.deck) < 0:
            excess |= bit(hero.gear[slot] - FIRST_GEAR)
    offer(state.table, Question.SHED, frame.seat, Act.GEAR, excess)


@rule
def shed(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    """A companion with room may have the card instead of the discards (TOE-80)."""
    table, seat, card, takers = state.table, asked.seat, FIRST_GEAR + index, 0
    push(table, Step.CHECK_LOAD, seat)
    for other in members(companions(table, content, seat)):
        if room_for(table.heroes[other], content, content.cards[card].deck) > 0:
            takers |= bit(other)
    if takers:
        offer_heroes(table, content, Question.HAND_OVER, seat, takers, argument=card, may_pass=True)
    else:
        discard_gear(table, content, seat, card)


@rule
def hand_over(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    if kind == Act.PASS:
        discard_gear(state.table, content, asked.seat, asked.argument)
    else:
        give(state.table, content, asked.seat, left_of(content, asked.seat, index), asked.argument)


@rule
def discard_gear(table: Table, content: Content, seat: int, card: int) -> None:
    drop_gear(table, content, seat, card)
    discard_openly(table, content, seat, card)


@rule
def discard_chosen_gear(
    state: State, content: Content, asked: Frame, kind: Act, index: int
) -> None:
    discard_gear(state.table, content, asked.seat, FIRST_GEAR + index)


@rule
def give(table: Table, content: Content, giver: int, taker: int, card: int) -> None:
    announce(table, Happened.GAVE, giver, card, target=taker)
    if table.trading:
        table.parted_with[giver] |= bit(card - FIRST_GEAR)
    drop_gear(table, content, giver, card)
    gain_gear(table, content, taker, card)
