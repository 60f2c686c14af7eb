"""The Mystery Phase, and the effects that cards in play set off."""

from dreadzoo.engine import NOBODY, Frame, announce, bit, has, lowest, push, roll, rule, without
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules.dice import d3, open_die
from dreadzoo.games.touch_of_evil.rules.fights import start_fight
from dreadzoo.games.touch_of_evil.rules.prompts import left_of, offer, offer_heroes
from dreadzoo.games.touch_of_evil.rules.rounds import acting_together
from dreadzoo.games.touch_of_evil.rules.stats import elders_with, fighters, standing
from dreadzoo.games.touch_of_evil.rules.tracks import heal_villain
from dreadzoo.games.touch_of_evil.rules.windows import poll, push_script, resolve, show_card
from dreadzoo.games.touch_of_evil.rules.wounds import revive_all
from dreadzoo.games.touch_of_evil.state import (
    Battle,
    Happened,
    Hero,
    Question,
    State,
    Status,
    Step,
    Table,
)
from dreadzoo.games.touch_of_evil.vocabulary import (
    CURSE_CARD,
    FIRST_MINION,
    MAX_SPACES,
    NONE,
    Deck,
    Mode,
    Section,
    Trait,
    Trigger,
    Window,
)


@rule
def mystery_phase(state: State, content: Content, frame: Frame) -> None:
    """In order: the phase's effects, getting up, the Villain's healing, a Mystery card and the
    marker (TOE-36 to TOE-40)."""
    table = state.table
    table.active = NOBODY
    announce(table, Happened.MYSTERY_PHASE)
    push(table, Step.PASS_MARKER)
    push(table, Step.DRAW, table.first, Deck.MYSTERY)
    push(table, Step.VILLAIN_STIRS)
    push(table, Step.REVIVE)
    push(table, Step.GATHER_TRIGGERS, table.first, Trigger.MYSTERY_PHASE)
    poll(table, content, Window.MYSTERY_PHASE, NOBODY)


@rule
def revive(state: State, content: Content, frame: Frame) -> None:
    """Knocked-out Heroes get up, even those who fell earlier in this phase (TOE-R7)."""
    revive_all(state.table, content)


@rule
def villain_stirs(state: State, content: Content, frame: Frame) -> None:
    """The Villain heals D3 against lone rivals and D6 against groups.

    The cooperative game then rolls on its chart (TOE-38, TOE-82, TOE-87, TOE-R19).
    """
    table, stream = state.table, state.hidden.stream
    if table.villain_wounds:
        healing = d3(stream) if content.mode == Mode.COMPETITIVE else roll(stream)
        heal_villain(table, healing + table.world[Trait.VILLAIN_HEALING])
    if content.mode == Mode.COOPERATIVE:
        row = content.mystery_chart[roll(stream)]
        announce(table, Happened.CAME_UP, NOBODY, row, target=NONE)
        resolve(table, content, row, table.first, table.heroes[table.first].space)


@rule
def pass_marker(state: State, content: Content, frame: Frame) -> None:
    """The marker passes left, to the next Hero or team (TOE-40, TOE-106)."""
    state.table.first = left_of(content, state.table.first, acting_together(content))


@rule
def _carries(hero: Hero, card: int) -> bool:
    for slot in range(hero.gear_count):
        if hero.gear[slot] == card:
            return True
    return hero.sheet == card or (card == CURSE_CARD and hero.curse > 0)


@rule
def _bearers(table: Table, content: Content, card: int, trigger: int) -> int:
    """A bit for each copy of a card that is in force: by space, Elder, slot in play or seat."""
    found = 0
    match content.cards[card].section:
        case Section.MINIONS:
            on_board = table.minions_out[card - FIRST_MINION]
            for space in range(content.space_count if on_board else 0):
                if table.places[space].minion == card or table.places[space].swarm == card:
                    found |= bit(space)
        case Section.SECRETS:
            found = elders_with(table, Status.HUNTING)
        case Section.EVENTS | Section.MYSTERIES:
            for slot in range(table.in_play_count):
                if table.in_play[slot].card == card:
                    found |= bit(slot)
        case Section.POWERS:
            villain = content.villains[table.villain]
            for slot in range(villain.power_count):
                if villain.powers[slot] == card:
                    found = 1
        case Section.LAIRS:
            if table.fight.kind == Battle.SHOWDOWN and table.fight.lair == card:
                found = 1
        case _:
            for seat in range(content.players):
                hero = table.heroes[seat]
                present = not hero.down if trigger == Trigger.MYSTERY_PHASE else hero.fighting != 0
                if present and _carries(hero, card):
                    found |= bit(seat)
    return found


@rule
def gather_triggers(state: State, content: Content, frame: Frame) -> None:
    table, trigger = state.table, frame.argument
    table.triggers = 0
    for index in range(content.triggered[trigger].count):
        if _bearers(table, content, content.triggered[trigger].cards[index], trigger):
            table.triggers |= bit(index)
    next_trigger(state, content, frame)


@rule
def next_trigger(state: State, content: Content, frame: Frame) -> None:
    """The First Player orders the Mystery Phase's effects (TOE-36). Others follow the pack."""
    table, trigger, choices = state.table, frame.argument, state.table.triggers
    if trigger != Trigger.MYSTERY_PHASE and choices:
        choices = bit(lowest(choices))
    offer(table, Question.TRIGGER, frame.seat, Act.CARD, choices, argument=trigger)


@rule
def choose_trigger(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, trigger = state.table, asked.argument
    table.triggers = without(table.triggers, bit(index))
    push(table, Step.NEXT_TRIGGER, asked.seat, trigger)
    push(table, Step.TRIGGER, asked.seat, content.triggered[trigger].cards[index], trigger)


@rule
def set_off(state: State, content: Content, frame: Frame) -> None:
    """Run a card's effects for a trigger, once for each copy that is in force."""
    table, card, trigger = state.table, frame.argument, frame.detail
    if trigger != Trigger.MYSTERY_PHASE and fighters(table, content) == 0:
        return
    entry, copies = content.cards[card], _bearers(table, content, card, trigger)
    if copies:
        announce(table, Happened.TOOK_EFFECT, NOBODY, card)
        show_card(table, card, frame.seat)
    for copy in range(MAX_SPACES - 1, -1, -1):
        if not has(copies, copy):
            continue
        seat = frame.seat
        if entry.section == Section.SECRETS:
            push(table, Step.HUNT, NOBODY, copy)
        elif entry.section == Section.CURSES:
            push(table, Step.CURSE, copy)
        elif entry.section == Section.MINIONS:
            push_script(table, seat, entry.triggers[trigger], copy)
        else:
            if entry.section == Section.EVENTS:
                seat = table.in_play[copy].seat
            elif entry.section == Section.ITEMS or entry.section == Section.HEROES:
                seat = copy
            push_script(table, seat, entry.triggers[trigger], table.heroes[seat].space)


@rule
def is_transformed(hero: Hero, content: Content) -> bool:
    return hero.curse > content.curse_stages


@rule
def curse(state: State, content: Content, frame: Frame) -> None:
    """A curse may grow (TOE-98). A transformed Hero attacks at once (TOE-99, TOE-123)."""
    table, seat, hero = state.table, frame.seat, state.table.heroes[frame.seat]
    if hero.down or not hero.curse:
        return
    if not is_transformed(hero, content) and open_die(state, seat) >= content.curse_grows_on:
        hero.curse += 1
        announce(table, Happened.CURSE, seat, amount=hero.curse)
    if is_transformed(hero, content):
        others = without(standing(table, content), bit(seat))
        offer_heroes(table, content, Question.VICTIM, seat, others)


@rule
def choose_victim(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    victim = left_of(content, asked.seat, index)
    start_fight(state.table, content, Battle.ATTACK, victim, CURSE_CARD)
