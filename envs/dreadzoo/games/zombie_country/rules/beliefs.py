"""Who knows where each item is."""

from dreadzoo.engine import announce, members, rule
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.places import is_hand
from dreadzoo.games.zombie_country.state import (
    FOUND,
    HAND,
    UNKNOWN,
    Happened,
    Secrets,
    State,
    Table,
)
from dreadzoo.games.zombie_country.vocabulary import family_of


@rule
def believe(secrets: Secrets, content: Content, item: int, holder: int, sure: bool) -> None:
    """A seat takes an item to be with a holder, and updates its totals for both holders."""
    card, before = content.items[item], secrets.believed[item]
    secrets.believed[item], secrets.sure[item] = holder, sure
    for where, change in ((before + 0, -1), (holder, 1)):
        if UNKNOWN < where < FOUND:
            secrets.tally[where].families[family_of(card.kind)] += change
            secrets.tally[where].accuracy += change * card.accuracy
        if where != UNKNOWN and (card.food or card.parts):
            stock = secrets.stock[where]
            stock.food += change * card.food
            for part in members(card.parts):
                stock.parts[part] += change


@rule
def forget(secrets: Secrets, content: Content, item: int) -> None:
    """A seat no longer has any idea where an item is."""
    believe(secrets, content, item, UNKNOWN, sure=False)


@rule
def show(state: State, content: Content, seat: int, item: int) -> None:
    """`seat` lets everyone know where an item is."""
    holder = state.hidden.holder[item]
    state.table.told[item] = holder
    announce(state.table, Happened.SHOWED, seat, subject=item, target=holder)
    for each in range(content.players):
        believe(state.secrets[each], content, item, holder, sure=True)


@rule
def look_through(state: State, content: Content, seat: int, holder: int) -> None:
    """`seat` sees all that a holder has."""
    if state.table.counts[holder] == 0:
        return
    secrets = state.secrets[seat]
    for item in range(content.item_count):
        if state.hidden.holder[item] == holder:
            believe(secrets, content, item, holder, sure=True)
        elif secrets.believed[item] == holder:
            forget(secrets, content, item)


@rule
def on_display(table: Table, content: Content, item: int, holder: int) -> bool:
    """All see a carried weapon that takes ammunition or is in use this round (ZC-R21)."""
    if not is_hand(holder):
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
                forget(secrets, content, item)
