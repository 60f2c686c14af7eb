"""Setting up."""

from typing import Annotated

from dreadzoo.engine import Array, Int8, Record, draw, rule
from dreadzoo.games.fear_of_the_dark.content.record import START_TILE, Content
from dreadzoo.games.fear_of_the_dark.geometry import spot_at
from dreadzoo.games.fear_of_the_dark.rules.maze import lay_tile
from dreadzoo.games.fear_of_the_dark.state import (
    PILE_SIZE,
    PILES,
    PLAYER,
    Cell,
    Item,
    Secret,
    State,
    Token,
)


class Undealt(Record):
    items: Annotated[Array[Int8], Item]
    secrets: Annotated[Array[Int8], Secret]


@rule
def setup(state: State, content: Content) -> None:
    table = state.table
    table.supply[Token.OBSTACLE] = content.obstacle_tokens
    table.supply[Token.LOCK] = content.lock_tokens
    table.passages_left = content.passage_tokens
    start = lay_tile(table, content, START_TILE, x=0, y=0, turns=0)
    table.figure = spot_at(start, Cell.CENTRE)

    for tile in range(content.tile_count):
        table.unseen_tiles[tile] = 1
    table.reserve = content.reserve_tiles
    table.maze_deck = content.tile_count - content.reserve_tiles
    table.threat_deck = content.threats
    table.mind_deck = content.mind
    table.matches = content.matches

    table.untaken_items = content.items
    table.untaken_secrets = content.secrets
    for pile in range(PILES):
        table.item_piles[pile] = table.secret_piles[pile] = PILE_SIZE
    deal_piles(state, content, PLAYER)


@rule
def deal_piles(state: State, content: Content, seat: int) -> None:
    """Fill the piles at random, but for those the seat has peeked at. The rest stays in the box."""
    table, known, hidden = state.table, state.secrets[seat], state.hidden
    undealt = Undealt()
    undealt.items, undealt.secrets = table.untaken_items, table.untaken_secrets
    for pile in range(PILES):
        for card in range(table.item_piles[pile] if known.peeked[pile] else 0):
            hidden.items[pile][card] = known.items[pile][card]
            undealt.items[known.items[pile][card]] -= 1
    for pile in range(PILES):
        for card in range(0 if known.peeked[pile] else table.item_piles[pile]):
            hidden.items[pile][card] = draw(hidden.stream, undealt.items)
        for card in range(table.secret_piles[pile]):
            hidden.secrets[pile][card] = draw(hidden.stream, undealt.secrets)
