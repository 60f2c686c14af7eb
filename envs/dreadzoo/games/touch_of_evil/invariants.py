"""What must hold whenever a question is pending or the game is over.

`state.py` gives each number's range. Here is what depends on the pack, the options or other fields.
"""

from typing import Annotated

from dreadzoo.engine import NOBODY, Array, Int16, Record, count_bits, has, rule, total, without
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules.decks import shows_itself
from dreadzoo.games.touch_of_evil.rules.gear import room_for
from dreadzoo.games.touch_of_evil.rules.prompts import all_below
from dreadzoo.games.touch_of_evil.rules.rounds import acting_together
from dreadzoo.games.touch_of_evil.rules.stats import elders_with, refresh, side_start
from dreadzoo.games.touch_of_evil.state import Battle, Question, State, Status, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    CORNERS,
    DECK_CARDS,
    DECKS,
    ELDERS,
    FIRST_MINION,
    FIRST_VILLAIN,
    MAX_EVENT_KINDS,
    MAX_MINION_KINDS,
    NONE,
    PARTY_SIZE,
    TRAITS,
    Deck,
    Section,
)


class _Census(Record):
    face_up: Annotated[Array[Int16], DECK_CARDS]
    face_down: Annotated[Array[Int16], DECK_CARDS]
    minions: Annotated[Array[Int16], MAX_MINION_KINDS]


@rule
def _check_table_numbers(state: State, content: Content) -> None:
    """Each seat, space and card that the table names is in this game."""
    table = state.table
    if table.first >= content.players or table.first % acting_together(content):
        raise AssertionError("table.first is not a seat that can hold the marker")
    if table.active >= content.players:
        raise AssertionError("table.active is not a seat that is playing")
    if content.cards[FIRST_VILLAIN + table.villain].section != Section.VILLAINS:
        raise AssertionError("table.villain is not a Villain of the pack")
    for seat in range(0 if table.trading else content.players):
        if table.parted_with[seat] or table.withheld[seat]:
            raise AssertionError(
                "table.parted_with or table.withheld is set, but nobody is trading"
            )
    if table.offer_size and table.question.kind != Question.KEEP_EVENT:
        raise AssertionError("table.offer_size is not 0, but nobody is choosing an Event")
    for slot in range(table.in_play_count):
        entry = table.in_play[slot]
        if not content.cards[entry.card].lasting or entry.seat >= content.players:
            raise AssertionError("table.in_play has a card that does not last, or no such owner")
    for slot in range(table.dealt_count):
        if content.cards[state.hidden.dealt[slot]].section != Section.SECRETS:
            raise AssertionError("hidden.dealt has a card that is not a Secret of the pack")


@rule
def _check_hero_numbers(state: State, content: Content, seat: int) -> None:
    """A Hero's spaces, cards and counters are within the pack."""
    hero = state.table.heroes[seat]
    if content.cards[hero.sheet].section != Section.HEROES:
        raise AssertionError("a Hero's sheet is not a Hero of the pack")
    if max(hero.space, hero.encountered) >= content.space_count:
        raise AssertionError("a Hero's space or encountered space is not on the board")
    if hero.curse > content.curse_stages + 1:
        raise AssertionError("a Hero's curse is past its last stage")
    for slot in range(hero.gear_count):
        if content.cards[hero.gear[slot]].section != Section.ITEMS:
            raise AssertionError("a Hero's gear has a card that is not an Item or Ally")
    for which in range(state.table.lairs[content.side_of[seat]]):
        if content.cards[state.secrets[seat].lairs[which]].section != Section.LAIRS:
            raise AssertionError("a Hero's lairs have a card that is not a Lair of the pack")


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
    if without(table.blocked, all_below(content.space_count)):
        raise AssertionError("table.blocked has a space that is not on the board")
    for space in range(content.space_count):
        place = table.places[space]
        if has(table.blocked, space) != (place.minion != NONE):
            raise AssertionError("a space's contents are inconsistent")
        for minion in (place.minion, place.swarm):
            if minion == NONE:
                continue
            if content.cards[minion].section != Section.MINIONS:
                raise AssertionError("a space's minion or swarm is not a Minion of the pack")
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
    for index in range(ELDERS):
        elder = table.elders[index]
        attached = elder.status == Status.PARTY or elder.status == Status.ESCORT
        if attached != (elder.hero != NOBODY) or elder.hero >= content.players:
            raise AssertionError("an Elder's hero does not fit their status or the players")
        hunting = elder.status == Status.HUNTING
        if hunting != (elder.space != NONE) or elder.space >= content.space_count:
            raise AssertionError("an Elder's space does not fit their status or the board")
    for slot in range(table.dealt_count):
        dealt, card = table.dealt[slot], state.hidden.dealt[slot]
        if without(dealt.peekers, all_below(content.players)):
            raise AssertionError("a Secret's peekers include a seat that is not playing")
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
    for trait in range(TRAITS):
        if scratch.table.world[trait] != table.world[trait]:
            raise AssertionError("table.world is not the sum of the bonuses in play")
    for seat in range(content.players):
        if scratch.table.heroes[seat].windows != table.heroes[seat].windows:
            raise AssertionError("a Hero's windows are not those of their cards")
        for trait in range(TRAITS):
            if scratch.table.heroes[seat].traits[trait] != table.heroes[seat].traits[trait]:
                raise AssertionError("a Hero's bonuses are out of date")


@rule
def check(state: State, content: Content) -> None:
    table, census = state.table, _Census()
    if table.shadow == 0 and not table.over:
        raise AssertionError("table.shadow is at Darkness, but the game goes on")
    _check_table_numbers(state, content)
    for seat in range(content.players):
        _check_hero_numbers(state, content, seat)
    _check_decks(state, content, census)
    _check_board(table, content, census)
    _check_heroes(table, content)
    _check_elders(state, content)
    _check_bonuses(table, content, State())
