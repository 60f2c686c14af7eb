"""Writing the cards, the decks and the pack's numbers."""

from dreadzoo.engine import bit, count_bits, flags, rule, share, shares, total, without
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.observation.counts import few, unary
from dreadzoo.games.fear_of_the_dark.observation.fields import Observation
from dreadzoo.games.fear_of_the_dark.observation.maze import see_rooms
from dreadzoo.games.fear_of_the_dark.observation.question import see_question
from dreadzoo.games.fear_of_the_dark.observation.surroundings import see_surroundings
from dreadzoo.games.fear_of_the_dark.rules.fire import cards_left
from dreadzoo.games.fear_of_the_dark.state import (
    MAX_COPIES,
    MAX_HAND,
    MAX_MATCHES,
    MAX_STEPS,
    MAX_TILES,
    MINDS,
    PILE_SIZE,
    PILES,
    Mind,
    Secrets,
    Table,
    Threat,
    Token,
)

_MAX_THREATS = MAX_COPIES * len(Threat)


@rule
def observe(table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation) -> None:
    _see_pack(content, seen)
    _see_means(table, seen)
    _see_tiles(table, content, seen)
    _see_decks(table, secrets, seen)
    see_rooms(table, content, seen)
    see_surroundings(table, secrets, content, seen)
    if table.question.seat == seat:
        see_question(table, secrets, content, seen)


@rule
def _see_pack(content: Content, seen: Observation) -> None:
    seen.sudden_death = content.sudden_death
    seen.exit_in_last_room = content.exit_in_last_room
    seen.short_move_steps = share(content.short_move_steps, MAX_STEPS)
    seen.strike_cards = share(content.strike_cards, MAX_HAND)
    seen.paper_cards = share(content.paper_cards, MAX_HAND)
    seen.match_tokens = share(content.match_tokens, MAX_MATCHES)
    seen.cards[Mind.LIGHT].number = share(content.light_cards, MAX_HAND)
    seen.cards[Mind.MOVE].number = share(content.move_steps, MAX_STEPS)
    seen.cards[Mind.TIPTOE].number = share(content.tiptoe_steps, MAX_STEPS)


@rule
def _see_means(table: Table, seen: Observation) -> None:
    for card in range(MINDS):
        seen.hand[card] = seen.cards[card].held = few(table.hand[card])
        seen.mind_deck[card] = seen.cards[card].in_deck = few(table.mind_deck[card])
        seen.cards[card].discarded = few(table.discarded[card])
    unary(seen.hand_size, total(table.hand))
    unary(seen.mind_left, cards_left(table))
    unary(seen.matches, table.matches)
    seen.papers, seen.keys, seen.horrors = few(table.papers), few(table.keys), few(table.horrors)
    seen.obstacle_supply = few(table.supply[Token.OBSTACLE])
    seen.lock_supply = few(table.supply[Token.LOCK])
    seen.passage_supply = few(table.passages_left)


@rule
def _see_tiles(table: Table, content: Content, seen: Observation) -> None:
    unary(seen.maze_deck, table.maze_deck)
    seen.reserve, seen.revealed = few(table.reserve), share(table.revealed, MAX_TILES)
    unseen = 0
    for tile in range(MAX_TILES):
        unseen |= table.unseen_tiles[tile] << tile
    flags(seen.seen_tiles, without(bit(content.tile_count) - 1, unseen))
    threats, echoes = unseen & content.threat_tiles, unseen & content.echo_tiles
    each = 1 / max(1, table.maze_deck + table.reserve)
    seen.threat_odds, seen.echo_odds = count_bits(threats) * each, count_bits(echoes) * each
    seen.threatening_echo_odds = count_bits(threats & echoes) * each


@rule
def _see_decks(table: Table, secrets: Secrets, seen: Observation) -> None:
    shares(seen.threats, table.threat_deck, total(table.threat_deck))
    seen.threat_cards = share(total(table.threat_deck), _MAX_THREATS)
    shares(seen.items, table.untaken_items, total(table.untaken_items))
    shares(seen.secrets, table.untaken_secrets, total(table.untaken_secrets))
    for pile in range(PILES):
        size = table.item_piles[pile]
        seen.item_piles[pile] = share(size, PILE_SIZE)
        seen.secret_piles[pile] = share(table.secret_piles[pile], PILE_SIZE)
        if secrets.peeked[pile]:
            for depth in range(size):
                seen.peeked[pile][depth][secrets.items[pile][size - 1 - depth]] = 1
