"""Who knows where each item is."""

from dreadzoo.engine import announce, has, rule
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.state import (
    FOUND,
    HAND,
    MAX_PARTS,
    UNKNOWN,
    Happened,
    Secrets,
    State,
    Table,
)


@rule
def believe(secrets: Secrets, content: Content, item: int, holder: int, sure: bool) -> None:
    card, before = content.items[item], secrets.believed[item]
    secrets.believed[item], secrets.sure[item] = holder, sure
    for where, change in ((before + 0, -1), (holder, 1)):
        if UNKNOWN < where < FOUND:
            secrets.tally[where].families[card.kind >> 1] += change
            secrets.tally[where].accuracy += change * card.accuracy
        if where != UNKNOWN and (card.food or card.parts):
            stock = secrets.stock[where]
            stock.food += change * card.food
            for part in range(MAX_PARTS):
                stock.parts[part] += change * has(card.parts, part)


@rule
def show(state: State, content: Content, seat: int, item: int) -> None:
    """`seat` lets everyone know where an item is."""
    holder = state.hidden.holder[item]
    state.table.told[item] = holder
    announce(state.table, Happened.SHOWED, seat, item, holder)
    for each in range(content.players):
        believe(state.secrets[each], content, item, holder, True)


@rule
def look_through(state: State, content: Content, seat: int, holder: int) -> None:
    """`seat` sees all that a holder has."""
    if state.table.counts[holder] == 0:
        return
    secrets = state.secrets[seat]
    for item in range(content.item_count):
        if state.hidden.holder[item] == holder:
            believe(secrets, content, item, holder, True)
        elif secrets.believed[item] == holder:
            believe(secrets, content, item, UNKNOWN, False)


@rule
def on_display(table: Table, content: Content, item: int, holder: int) -> bool:
    """ZC-R21: whether an item with this holder is a weapon that all can see."""
    if not HAND <= holder < FOUND:
        return False
    survivor = table.survivors[holder - HAND]
    return content.items[item].ammo > 0 or (survivor.armed != 0 and survivor.weapon == item)


@rule
def reconsider(table: Table, secrets: Secrets, content: Content, holder: int, seen: bool) -> None:
    """Something has left a holder. Doubt the rest if it left unseen; forget what cannot be."""
    certain, believed = 0, 0
    for item in range(content.item_count):
        if secrets.believed[item] == holder:
            # A weapon with ammunition cannot be picked up unseen either.
            watched = holder >= FOUND and content.items[item].ammo > 0
            if not (seen or watched or on_display(table, content, item, holder)):
                secrets.sure[item] = 0
            certain, believed = certain + secrets.sure[item], believed + 1
    if believed > certain and certain == table.counts[holder]:
        for item in range(content.item_count):
            if secrets.believed[item] == holder and not secrets.sure[item]:
                believe(secrets, content, item, UNKNOWN, False)
