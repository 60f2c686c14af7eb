"""Writing the items that a seat carries, and those that it knows elsewhere."""

from typing import Annotated

from dreadzoo.engine import Array, Int8, Record, members, rule, set_above, share
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.entities import KINDS, RecalledItem, SeenItem
from dreadzoo.games.zombie_country.observation.fields import RECALLED, Observation
from dreadzoo.games.zombie_country.rules.places import card_of, side_of
from dreadzoo.games.zombie_country.scales import category, town_card
from dreadzoo.games.zombie_country.state import (
    DECK,
    DISCARD,
    FOUND,
    HAND,
    MAX_ITEMS,
    MAX_PRINTED,
    SEATS,
    SLOTS,
    Question,
    Secrets,
    Table,
)

HALF = MAX_ITEMS // 2
"""The items take two sets of bits."""


class Noted(Record):
    items: Annotated[Array[Int8], MAX_ITEMS + 1]


@rule
def see_item(table: Table, content: Content, item: int, slots: Array[SeenItem], slot: int) -> None:
    slots[slot] = content.faces.items[item]
    slots[slot].ammo = share(content.items[item].ammo - table.ammo_spent[item], 6)


@rule
def see_hand(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    offering = table.question.kind == Question.ACCEPT and table.question.argument == seat
    for slot in range(table.counts[HAND + seat]):
        see_item(table, content, secrets.hand[slot], seen.hand, slot)
        if offering and secrets.hand[slot] == secrets.gift:
            seen.gift = category(slot, SLOTS)


@rule
def _recall(
    table: Table, secrets: Secrets, content: Content, seat: int, item: int, seen: RecalledItem
) -> None:
    card, face, holder = content.items[item], content.faces.items[item], secrets.believed[item]
    seen.number, seen.which_part, seen.kind = (
        face.number,
        face.which_part,
        category(card.kind, KINDS),
    )
    seen.doubtful = not secrets.sure[item]
    seen.ammo = share(card.ammo - table.ammo_spent[item], MAX_PRINTED)
    if holder >= FOUND:
        seen.card, seen.inside = town_card(card_of(holder - FOUND)), side_of(holder - FOUND)
    elif holder >= HAND:
        seen.carrier = category(content.steps_to[seat][holder - HAND], SEATS)


@rule
def see_recalled(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    low, high = set_above(secrets.believed, DECK), set_above(secrets.believed, DECK, HALF)
    count, own, noted = 0, HAND + seat, Noted()
    for half in range(2):
        for member in members(high if half else low):
            item = HALF * half + member
            noted.items[count] = item
            count += (secrets.believed[item] >= HAND) & (secrets.believed[item] != own)
    for half in range(2 if table.counts[DISCARD] else 0):
        for member in members(high if half else low):
            item = HALF * half + member
            noted.items[count] = item
            count += secrets.believed[item] == DISCARD
    for index in range(min(count, RECALLED)):
        _recall(table, secrets, content, seat, noted.items[index], seen.recalled[index])
