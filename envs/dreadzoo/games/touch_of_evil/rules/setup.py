"""Laying out a game."""

from dreadzoo.engine import NOBODY, bit, pick, pick_bit, pick_weighted, rule, without
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules.elders import add_secret
from dreadzoo.games.touch_of_evil.rules.rounds import acting_together
from dreadzoo.games.touch_of_evil.rules.stats import refresh
from dreadzoo.games.touch_of_evil.state import State
from dreadzoo.games.touch_of_evil.vocabulary import (
    DECKS,
    ELDERS,
    FIRST_HERO,
    FIRST_SHADOW,
    MAX_SHEETS,
    MAX_SPACES,
    NONE,
    Deck,
)


@rule
def setup(state: State, content: Content) -> None:
    table, stream = state.table, state.hidden.stream
    table.shadow, table.active = FIRST_SHADOW, NOBODY
    table.villain = pick_weighted(stream, content.villain_pool)
    for deck in range(DECKS):
        for index in range(content.decks[deck].count):
            card = content.decks[deck].cards[index]
            table.unseen[card] = content.cards[card].copies
            if deck != Deck.TOWN:
                state.hidden.deck[card] = content.cards[card].copies
                table.deck_sizes[deck] += content.cards[card].copies
    for space in range(MAX_SPACES):
        table.places[space].minion = table.places[space].swarm = NONE
    for elder in range(ELDERS):
        table.elders[elder].hero = table.elders[elder].space = NONE
        add_secret(state, content, elder)
    pool = 0
    for sheet in range(MAX_SHEETS):
        if content.hero_pool[sheet]:
            pool |= bit(sheet)
    for seat in range(content.players):
        hero, sheet = table.heroes[seat], content.fixed_heroes[seat]
        if sheet == NONE:
            sheet = pick_bit(stream, pool)
            pool = without(pool, bit(sheet))
        hero.sheet = FIRST_HERO + sheet
        hero.space, hero.encountered = content.cards[hero.sheet].space, NONE
        hero.investigation = content.starting_investigation
    # The highest roll, with ties rolled again (TOE-R23), is any side with equal probability.
    size = acting_together(content)
    table.first = size * pick(stream, content.players // size)
    refresh(table, content)
