"""Drawing, carrying and moving items."""

from dreadzoo.engine import announce, bit, confide, pick, pick_bit, rule
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.beliefs import (
    believe,
    forget,
    on_display,
    reconsider,
    show,
)
from dreadzoo.games.zombie_country.rules.places import is_hand
from dreadzoo.games.zombie_country.rules.survivors import (
    UNARMED,
    bonus,
    character_of,
    modified,
    place_of,
    situation,
)
from dreadzoo.games.zombie_country.state import (
    DECK,
    DISCARD,
    DRAWN,
    FACE_DOWN,
    FISTS,
    FOUND,
    HAND,
    NONE,
    SLOTS,
    Happened,
    Secrets,
    State,
    Table,
)

ANY_ITEM = -1
"""Labels that every item matches."""


@rule
def _change_hands(state: State, content: Content, item: int, holder: int, change: int) -> None:
    if not is_hand(holder):
        return
    table, seat = state.table, holder - HAND
    secrets, survivor, count = state.secrets[seat], table.survivors[seat], table.counts[holder]
    if change > 0:
        secrets.hand[count - 1] = item
    else:
        passed = False
        for slot in range(count):
            passed = passed or secrets.hand[slot] == item
            if passed:
                secrets.hand[slot] = secrets.hand[slot + 1]
        secrets.hand[count] = 0
        if survivor.armed and survivor.weapon == item:
            survivor.weapon = FISTS
    survivor.ammo += change * (content.items[item].ammo - table.ammo_spent[item])
    secrets.load += change * net_weight(content, item)
    survivor.overloaded = secrets.load > character_of(table, content, seat).capacity


@rule
def move_item(state: State, content: Content, item: int, target: int, seat: int) -> None:
    """`seat` moves an item. All see from where to where; few see which (ZC-R21)."""
    table, source = state.table, state.hidden.holder[item]
    public = on_display(table, content, item, source) or on_display(table, content, item, target)
    state.hidden.holder[item] = target
    table.counts[source] -= 1
    table.counts[target] += 1
    _change_hands(state, content, item, source, change=-1)
    _change_hands(state, content, item, target, change=1)
    if target == DISCARD:
        table.ammo_spent[item] = 0
    if public:
        table.told[item] = target
    if target != DRAWN and source < FACE_DOWN:
        announce(
            table,
            Happened.ITEM_MOVED,
            seat,
            subject=source,
            target=target,
            amount=item if public else NONE,
        )
    for each in range(content.players):
        secrets = state.secrets[each]
        sees = each == seat or target == HAND + each
        if sees and not public:
            confide(table, secrets, Happened.ITEM_SEEN, seat, subject=item, target=target)
        only_one = table.counts[source] == 0 and secrets.sure[item] != 0
        seen = public or sees or only_one
        if seen:
            believe(secrets, content, item, target, sure=True)
        if source == DISCARD or (source >= HAND and source != HAND + each):
            reconsider(table, secrets, content, source, seen)


@rule
def pick_from(state: State, content: Content, holder: int, labels: int) -> int:
    """A random item of a holder that has one of these labels, or `NONE`."""
    where, matches = state.hidden.holder, 0
    if labels == ANY_ITEM:
        matches += state.table.counts[holder]
    else:
        for item in range(content.item_count):
            matches += where[item] == holder and content.items[item].labels & labels != 0
    if matches > 0:
        ticket = pick(state.hidden.stream, matches)
        for item in range(content.item_count):
            if where[item] == holder and content.items[item].labels & labels:
                if ticket == 0:
                    return item
                ticket -= 1
    return NONE


@rule
def top_item(state: State, content: Content) -> int:
    """The item deck's next card. The discards replace a deck that has run out (ZC-55)."""
    table = state.table
    if table.counts[DECK] == 0:
        table.counts[DECK], table.counts[DISCARD] = table.counts[DISCARD], 0
        for item in range(content.item_count):
            if state.hidden.holder[item] == DISCARD:
                state.hidden.holder[item] = DECK
            for seat in range(content.players):
                if state.secrets[seat].believed[item] == DISCARD:
                    forget(state.secrets[seat], content, item)
    return pick_from(state, content, DECK, ANY_ITEM)


@rule
def place_face_down(state: State, content: Content, card: int) -> None:
    """The top item is laid face down on a street, out of reach until a Search (ZC-21, ZC-76)."""
    item = top_item(state, content)
    if item != NONE:
        state.hidden.holder[item] = FACE_DOWN + card
        state.table.counts[DECK] -= 1
        state.table.counts[FACE_DOWN + card] += 1
        announce(state.table, Happened.ITEM_PLACED, subject=card)


@rule
def refill(table: Table, seat: int, weapon: int) -> None:
    """Load a carried weapon to its maximum (ZC-61)."""
    table.survivors[seat].ammo += table.ammo_spent[weapon]
    table.ammo_spent[weapon] = 0
    announce(table, Happened.RELOADED, seat, weapon)


@rule
def net_weight(content: Content, item: int) -> int:
    return content.items[item].weight - content.items[item].capacity


@rule
def can_carry(table: Table, secrets: Secrets, content: Content, seat: int, item: int) -> bool:
    """A survivor may go one over capacity, and can then take nothing more (ZC-56, ZC-57)."""
    if table.survivors[seat].overloaded or table.counts[HAND + seat] == SLOTS:
        return False
    most = character_of(table, content, seat).capacity + 1
    return secrets.load + net_weight(content, item) <= most


@rule
def can_part_with(table: Table, secrets: Secrets, content: Content, seat: int, item: int) -> bool:
    """A bag stays while the rest could not be carried without it (ZC-R27)."""
    most = character_of(table, content, seat).capacity + 1
    return secrets.load - net_weight(content, item) <= most


@rule
def receive(state: State, content: Content, seat: int, item: int) -> None:
    """What cannot be carried becomes a found item there (ZC-R20)."""
    fits = can_carry(state.table, state.secrets[seat], content, seat, item)
    target = HAND + seat if fits else FOUND + place_of(state.table, seat)
    move_item(state, content, item, target, seat)


@rule
def gain(state: State, content: Content, seat: int, labels: int) -> None:
    """Receive such a card from the deck, else from the discards, else nothing (ZC-54, ZC-R20)."""
    item = pick_from(state, content, DECK, labels)
    if item == NONE:
        item = pick_from(state, content, DISCARD, labels)
    if item != NONE:
        receive(state, content, seat, item)


@rule
def spendable(table: Table, secrets: Secrets, content: Content, seat: int, labels: int) -> int:
    """A bit for each hand slot whose item has one of these labels and is not a bag."""
    slots = 0
    for slot in range(table.counts[HAND + seat]):
        card = content.items[secrets.hand[slot]]
        if card.labels & labels and card.capacity == 0:
            slots |= bit(slot)
    return slots


@rule
def lose(state: State, content: Content, seat: int, labels: int) -> None:
    """Discard a random carried item that has one of these labels."""
    slots = spendable(state.table, state.secrets[seat], content, seat, labels)
    if slots:
        slot = pick_bit(state.hidden.stream, slots)
        move_item(state, content, state.secrets[seat].hand[slot], DISCARD, seat)


@rule
def use_bonus(state: State, content: Content, seat: int, stat: int, weapon: int = UNARMED) -> int:
    """A survivor's bonus. The items that add to it are shown (ZC-R28)."""
    table, secrets = state.table, state.secrets[seat]
    now = situation(table, content, seat, weapon)
    for slot in range(table.counts[HAND + seat]):
        item = secrets.hand[slot]
        if modified(content.items[item].modifiers, stat, now) != 0:
            show(state, content, seat, item)
    return bonus(table, secrets, content, seat, stat=stat, weapon=weapon)
