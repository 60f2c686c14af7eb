"""Sums that anyone can work out from what they know. They hold no judgement."""

from dreadzoo.engine import bit, rule, without
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.enemies import enemy_of
from dreadzoo.games.zombie_country.rules.places import found_inside, found_outside
from dreadzoo.games.zombie_country.rules.plans import special_of
from dreadzoo.games.zombie_country.state import (
    BASIC_DEEDS,
    EDGE,
    HAND,
    MAX_PARTS,
    NONE,
    ROUTES,
    TIERS,
    Secrets,
    Side,
    Table,
)


@rule
def walk_length(table: Table, start: int, end: int) -> int:
    """Steps on foot, which unlike sound may go round by the edge."""
    return min(table.distance[start][end], table.distance[EDGE][start] + table.distance[EDGE][end])


@rule
def escape_card(table: Table) -> int:
    return NONE if table.escape == NONE else table.vehicles[table.escape].card


@rule
def parts_in(secrets: Secrets, holder: int) -> int:
    """A bit for each repair part that a holder is believed to have."""
    parts = 0
    for part in range(MAX_PARTS):
        parts |= bit(part) * (secrets.stock[holder].parts[part] != 0)
    return parts


@rule
def parts_needed(table: Table, content: Content) -> int:
    if table.escape == NONE:
        return content.parts
    return 0 if table.vehicles[table.escape].working else content.vehicles[table.escape].parts


@rule
def parts_unfound(table: Table, secrets: Secrets, content: Content) -> int:
    """The needed parts that no first search gave, and that nobody is known to have at hand."""
    found, card = table.parts_claimed + 0, escape_card(table)
    for seat in range(content.players):
        found |= parts_in(secrets, HAND + seat)
    if card != NONE:
        found |= parts_in(secrets, found_outside(card))
    return without(parts_needed(table, content), found)


@rule
def food_on(secrets: Secrets, card: int) -> int:
    """The food believed to lie on a card, indoors and out."""
    return secrets.stock[found_outside(card)].food + secrets.stock[found_inside(card)].food


@rule
def team_food(table: Table, secrets: Secrets, content: Content) -> int:
    """The food known to be carried, or to lie at the vehicle."""
    food, card = 0, escape_card(table)
    for seat in range(content.players):
        food += secrets.stock[HAND + seat].food
    if card != NONE:
        food += food_on(secrets, card)
    return food


@rule
def has_news(table: Table, secrets: Secrets, content: Content, seat: int) -> bool:
    """Whether the survivor carries food or a part of which the others have not been told."""
    for slot in range(table.counts[HAND + seat]):
        item = secrets.hand[slot]
        counts = content.items[item].food > 0 or content.items[item].parts > 0
        if counts and table.told[item] != HAND + seat:
            return True
    return False


@rule
def basic_deed(table: Table, content: Content, seat: int, deed: int) -> int:
    """The basic action that a card performs, or `NONE` for a special that has only effects."""
    return deed if deed < BASIC_DEEDS else special_of(table, content, seat, deed).action


@rule
def threat(table: Table, content: Content, card: int, side: int) -> int:
    """The attacks of the enemies on one side of a card; of both, in an Assault."""
    spot, hits = table.cards[card], 0
    joined = (spot.assault != 0) & (spot.blocked == 0)
    for tier in range(TIERS):
        count = spot.enemies[side][tier] + joined * spot.enemies[Side.INSIDE - side][tier]
        hits += count * enemy_of(table, content, tier).attacks
    return hits


@rule
def under_fire(table: Table, content: Content, card: int) -> int:
    """The attacks of the ranged enemies on the streets next to a card."""
    hits = 0
    for tier in range(TIERS):
        enemy = enemy_of(table, content, tier)
        attacks = enemy.attacks * (enemy.range > 0)
        for route in range(ROUTES):
            # No enemy is ever at the edge, so it stands in for a missing card.
            beside = max(table.cards[card].exits[route], EDGE)
            hits += table.cards[beside].enemies[Side.STREET][tier] * attacks
    return hits * (card != EDGE)


@rule
def company(table: Table, content: Content, seat: int, card: int) -> int:
    """How many of the others are on a card."""
    count = 0
    for other in range(content.players):
        count += (other != seat) & (table.survivors[other].card == card)
    return count
