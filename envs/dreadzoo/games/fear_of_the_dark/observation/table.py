"""Writing the cards, the decks and the pack's numbers."""

import numpy as np

from dreadzoo.engine import Array, rule, share, total, unary
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.observation.fields import Observation
from dreadzoo.games.fear_of_the_dark.observation.maze import see_maze
from dreadzoo.games.fear_of_the_dark.observation.question import see_question
from dreadzoo.games.fear_of_the_dark.rules.fire import cards_left
from dreadzoo.games.fear_of_the_dark.state import (
    MAX_COPIES,
    MAX_HAND,
    MAX_MATCHES,
    MAX_STEPS,
    MAX_TILES,
    MAX_TOKENS,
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
_COUNTS = (np.arange(MAX_TOKENS + 1) / np.arange(1, MAX_TOKENS + 2)).astype(np.float32)


@rule
def _few(count: int) -> float:
    return float(_COUNTS[count])


@rule
def _shares(values: Array[float], bag: Array[int]) -> None:
    each = 1 / max(1, total(bag))
    for kind in range(len(bag)):
        values[kind] = bag[kind] * each


@rule
def observe(table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation) -> None:
    _see_pack(content, seen)
    _see_means(table, seen)
    _see_tiles(table, content, seen)
    _see_decks(table, secrets, seen)
    see_maze(table, secrets, content, seen)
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
        seen.hand[card] = seen.cards[card].held = _few(table.hand[card])
        seen.mind_deck[card] = seen.cards[card].in_deck = _few(table.mind_deck[card])
        seen.cards[card].discarded = _few(table.discarded[card])
    unary(seen.hand_size, total(table.hand))
    unary(seen.mind_left, cards_left(table))
    unary(seen.matches, table.matches)
    seen.papers, seen.keys, seen.horrors = _few(table.papers), _few(table.keys), _few(table.horrors)
    seen.obstacle_supply = _few(table.supply[Token.OBSTACLE])
    seen.lock_supply = _few(table.supply[Token.LOCK])
    seen.passage_supply = _few(table.passages_left)


@rule
def _see_tiles(table: Table, content: Content, seen: Observation) -> None:
    unary(seen.maze_deck, table.maze_deck)
    seen.reserve, seen.revealed = _few(table.reserve), share(table.revealed, MAX_TILES)
    threats = echoes = both = 0
    for index in range(MAX_TILES):
        tile, unseen = content.tiles[index], table.unseen_tiles[index]
        seen.seen_tiles[index] = (unseen == 0) & (index < content.tile_count)
        threats += unseen * tile.threat
        echoes += unseen * tile.echo
        both += unseen * tile.threat * tile.echo
    each = 1 / max(1, table.maze_deck + table.reserve)
    seen.threat_odds, seen.echo_odds = threats * each, echoes * each
    seen.threatening_echo_odds = both * each


@rule
def _see_decks(table: Table, secrets: Secrets, seen: Observation) -> None:
    _shares(seen.threats, table.threat_deck)
    seen.threat_cards = share(total(table.threat_deck), _MAX_THREATS)
    _shares(seen.items, table.untaken_items)
    _shares(seen.secrets, table.untaken_secrets)
    for pile in range(PILES):
        size = table.item_piles[pile]
        seen.item_piles[pile] = share(size, PILE_SIZE)
        seen.secret_piles[pile] = share(table.secret_piles[pile], PILE_SIZE)
        for depth in range(size if secrets.peeked[pile] else 0):
            seen.peeked[pile][depth][secrets.items[pile][size - 1 - depth]] = 1
