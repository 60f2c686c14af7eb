"""Writing the items that a seat carries, and those that it knows elsewhere."""

from dreadzoo.engine import Array, members, rule, share
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.observation.entities import KINDS, RecalledItem, SeenItem
from dreadzoo.games.zombie_country.observation.fields import RECALLED, Observation
from dreadzoo.games.zombie_country.observation.scales import category, counted_from, town_card
from dreadzoo.games.zombie_country.rules.places import card_of, side_of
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
        seen.carrier = category(counted_from(content, seat, holder - HAND), SEATS)


@rule
def see_recalled(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    low, high, count = 0, 0, 0
    for item in range(HALF):
        low |= (secrets.believed[item] > DECK) << item
        high |= (secrets.believed[HALF + item] > DECK) << item
    for discards in range(2):
        for half in range(2):
            for member in members(high if half else low):
                item = HALF * half + member
                holder = secrets.believed[item]
                elsewhere = holder >= HAND and holder != HAND + seat
                if count < RECALLED and (holder == DISCARD if discards else elsewhere):
                    _recall(table, secrets, content, seat, item, seen.recalled[count])
                    count += 1
