"""What must hold whenever a question is pending or the game is over."""

from typing import Annotated

from dreadzoo.engine import Array, Int16, Record, count_bits, has, rule, total
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules.decks import shows_itself
from dreadzoo.games.touch_of_evil.rules.gear import room_for
from dreadzoo.games.touch_of_evil.rules.stats import elders_with, refresh, side_start
from dreadzoo.games.touch_of_evil.state import Battle, Question, State, Status, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    CORNERS,
    DECK_CARDS,
    DECKS,
    FIRST_MINION,
    FIRST_SHADOW,
    MAX_EVENT_KINDS,
    MAX_MINION_KINDS,
    NONE,
    PARTY_SIZE,
    TRAITS,
    Deck,
)


class _Census(Record):
    face_up: Annotated[Array[Int16], DECK_CARDS]
    face_down: Annotated[Array[Int16], DECK_CARDS]
    minions: Annotated[Array[Int16], MAX_MINION_KINDS]


@rule
def _count_cards(state: State, content: Content, census: _Census) -> None:
    table, face_up, face_down = state.table, census.face_up, census.face_down
    for seat in range(content.players):
        hero, secrets = table.heroes[seat], state.secrets[seat]
        for slot in range(hero.gear_count):
            face_up[hero.gear[slot]] += 1
        for card in range(MAX_EVENT_KINDS):
            face_up[card] += hero.shown[card]
            face_down[card] += secrets.hand[card] - hero.shown[card]
            if secrets.hand[card] < hero.shown[card]:
                raise AssertionError("an Event known to be in a hand is not there")
            if has(secrets.held, card) != (secrets.hand[card] > 0):
                raise AssertionError("a hand's bits are out of date")
            if secrets.hand[card] and shows_itself(content, card):
                raise AssertionError("a Play Immediately card is in a hand")
        if total(secrets.hand) != hero.hand_size or total(hero.shown) != hero.shown_count:
            raise AssertionError("a hand is not of its public size")
        first = side_start(content, seat)
        for which in range(table.lairs[content.side_of[seat]]):
            if seat == first:
                face_down[secrets.lairs[which]] += 1
            elif secrets.lairs[which] != state.secrets[first].lairs[which]:
                raise AssertionError("a side does not share its Lair card")
    for slot in range(table.offer_size):
        face_down[state.secrets[table.question.seat].offer[slot]] += 1
    for slot in range(table.resolving_count):
        if table.resolving[slot].held:
            face_up[table.resolving[slot].card] += 1
    for slot in range(table.in_play_count):
        face_up[table.in_play[slot].card] += 1
    for slot in range(table.dealt_count):
        pile = face_down if table.dealt[slot].card == NONE else face_up
        pile[state.hidden.dealt[slot]] += 1


@rule
def _check_decks(state: State, content: Content, census: _Census) -> None:
    table = state.table
    _count_cards(state, content, census)
    for deck in range(DECKS):
        size = 0
        for index in range(content.decks[deck].count):
            card = content.decks[deck].cards[index]
            size += state.hidden.deck[card]
            if min(state.hidden.deck[card], table.unseen[card], table.discards[card]) < 0:
                raise AssertionError("a pile holds less than nothing")
            seen = census.face_up[card] + table.discards[card] + table.removed[card]
            if seen + table.unseen[card] != content.cards[card].copies:
                raise AssertionError("a card was made or lost")
            hidden = state.hidden.deck[card] + census.face_down[card]
            if deck != Deck.TOWN and hidden != table.unseen[card]:
                raise AssertionError("the unseen cards are not those in decks and hands")
        if size != table.deck_sizes[deck]:
            raise AssertionError("a deck is not of its public size")


@rule
def _check_board(table: Table, content: Content, census: _Census) -> None:
    for space in range(content.space_count):
        place = table.places[space]
        if has(table.blocked, space) != (place.minion != NONE) or place.clues < 0:
            raise AssertionError("a space's contents are inconsistent")
        for minion in (place.minion, place.swarm):
            if minion != NONE:
                census.minions[minion - FIRST_MINION] += 1
    for kind in range(MAX_MINION_KINDS):
        if census.minions[kind] != table.minions_out[kind]:
            raise AssertionError("a Minion counter was made or lost")
        if census.minions[kind] > content.cards[FIRST_MINION + kind].supply:
            raise AssertionError("more Minions are out than there are counters")


@rule
def _check_heroes(table: Table, content: Content) -> None:
    at_rest = not table.over and table.question.kind <= Question.ACTION
    for seat in range(content.players):
        hero = table.heroes[seat]
        if hero.investigation < 0 or hero.wounds < 0:
            raise AssertionError("a Hero's Investigation or Wounds are out of range")
        if hero.down and (hero.wounds or hero.fighting or hero.space != content.town_hall):
            raise AssertionError("a knocked-out Hero is not lying in Town Hall")
        if hero.fighting and (table.fight.kind == Battle.NONE or hero.space != table.fight.space):
            raise AssertionError("a Hero is fighting where there is no fight")
        if not at_rest:
            continue
        if hero.pending or table.resolving_count or table.fight.kind != Battle.NONE:
            raise AssertionError("a turn went on with something unresolved")
        if (
            has(table.blocked, hero.space)
            and not hero.down
            and table.question.kind != Question.MOVE
        ):
            raise AssertionError("a Hero and a Minion share a space in peace")
        for deck in range(CORNERS + 1):
            if room_for(hero, content, deck) < 0:
                raise AssertionError("a Hero carries too much")


@rule
def _check_elders(state: State, content: Content) -> None:
    table = state.table
    party = count_bits(elders_with(table, Status.PARTY))
    if party > (PARTY_SIZE if table.fight.kind == Battle.SHOWDOWN else 0):
        raise AssertionError("the Hunting Party is too large")
    for slot in range(table.dealt_count):
        dealt, card = table.dealt[slot], state.hidden.dealt[slot]
        turned = table.elders[dealt.elder].status >= Status.EVIL
        if dealt.card == NONE and (turned or (dealt.plain and shows_itself(content, card))):
            raise AssertionError("a Secret that should be face up is not")
        if dealt.card != NONE and (dealt.card != card or (content.cards[card].evil and not turned)):
            raise AssertionError("a face-up Secret has not had its effect")
        for seat in range(content.players):
            if has(dealt.peekers, seat) and state.secrets[seat].known[slot] != card:
                raise AssertionError("a seat misremembers a Secret")


@rule
def _check_bonuses(table: Table, content: Content, scratch: State) -> None:
    scratch.table = table
    refresh(scratch.table, content)
    for seat in range(content.players):
        for trait in range(TRAITS):
            if scratch.table.heroes[seat].traits[trait] != table.heroes[seat].traits[trait]:
                raise AssertionError("a Hero's bonuses are out of date")


@rule
def check(state: State, content: Content) -> None:
    table, census = state.table, _Census()
    if not 0 <= table.shadow <= FIRST_SHADOW or (table.shadow == 0 and not table.over):
        raise AssertionError("the Shadow is off its track")
    if table.villain_wounds < 0:
        raise AssertionError("the Villain has fewer Wounds than none")
    _check_decks(state, content, census)
    _check_board(table, content, census)
    _check_heroes(table, content)
    _check_elders(state, content)
    _check_bonuses(table, content, State())
