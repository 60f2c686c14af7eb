"""The Inventory action: searching, taking, dropping and trading."""

from dreadzoo.engine import Frame, Mask, announce, ask, bit, clear, push, roll, rule
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.beliefs import believe, look_through
from dreadzoo.games.zombie_country.rules.crafting import (
    begin_recipe,
    can_make,
    carried_labels,
    has_time_for,
)
from dreadzoo.games.zombie_country.rules.items import (
    can_carry,
    can_part_with,
    gain,
    move_item,
    receive,
    refill,
    top_item,
    use_bonus,
)
from dreadzoo.games.zombie_country.rules.places import (
    across_door,
    found_outside,
    inside_of,
    street_of,
)
from dreadzoo.games.zombie_country.rules.survivors import (
    add_stamina,
    character_of,
    place_of,
    seat_after,
)
from dreadzoo.games.zombie_country.rules.talk import open_window
from dreadzoo.games.zombie_country.rules.town import arena, can_enter, stand
from dreadzoo.games.zombie_country.state import (
    DISCARD,
    DRAWN,
    FACE_DOWN,
    FOUND,
    HAND,
    MAX_HANDLING,
    NONE,
    SLOTS,
    SMALL_CRAFTS,
    Happened,
    Mode,
    Question,
    Secrets,
    Side,
    State,
    Step,
    Table,
    Window,
)
from dreadzoo.games.zombie_country.vocabulary import Stat

MODES = len(Mode)
SIDES = len(Side)


@rule
def list_modes(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    """Inventory is Coordinate, Craft or Search, on either side of an open door.

    ZC-41, ZC-42, ZC-50.
    """
    door = can_enter(table, table.survivors[asked.seat].card)
    for mode in range(MODES):
        if asked.argument == NONE or asked.argument == mode:
            first = Act.COORDINATE + SIDES * mode
            mask[first + Side.STREET], mask[first + Side.INSIDE] = 1, door


@rule
def choose_mode(state: State, content: Content, asked: Frame, kind: Act, side: int) -> None:
    """Begin an Inventory. Free ammunition returns with any mode (ZC-R15).

    Coordinate refills stamina, returns the tokens of all there and lets them talk (ZC-43, ZC-44).
    """
    table, seat, mode = state.table, asked.seat, (kind - Act.COORDINATE) // SIDES
    stand(table, seat, side)
    table.turn.open, table.turn.mode = seat + 1, mode
    announce(table, Happened.INVENTORY, seat, mode)
    for slot in range(table.counts[HAND + seat]):
        item = state.secrets[seat].hand[slot]
        if content.items[item].free_ammo and table.ammo_spent[item]:
            refill(table, seat, item)
    push(table, Step.CLOSE_INVENTORY, seat)
    push(table, Step.HANDLE, seat)
    if mode == Mode.SEARCH:
        _search(state, content, seat)
    elif mode == Mode.COORDINATE:
        add_stamina(table, content, seat, character_of(table, content, seat).stamina)
        for other in range(content.players):
            if place_of(table, other) == place_of(table, seat):
                table.survivors[other].silent = 1
        open_window(table, content, Window.COORDINATING, place_of(table, seat))
    lay_out(state, content, seat)


@rule
def lay_out(state: State, content: Content, seat: int) -> None:
    """Put before the actor the search draw, or else the found items within reach (ZC-76)."""
    table, secrets, place = state.table, state.secrets[seat], place_of(state.table, seat)
    near, far = FOUND + place, FOUND + place
    if table.turn.mode == Mode.SEARCH and arena(table, across_door(place)) == arena(table, place):
        far = FOUND + across_door(place)
        look_through(state, content, seat, far)
    look_through(state, content, seat, near)
    if table.counts[DRAWN]:
        near = far = DRAWN
    clear(secrets.offer)
    count = 0
    if table.counts[near] or table.counts[far]:
        for item in range(content.item_count):
            if state.hidden.holder[item] == near or state.hidden.holder[item] == far:
                secrets.offer[count] = item
                count += 1
    table.turn.on_offer = count
    if table.turn.page * SLOTS >= count:
        table.turn.page = 0


@rule
def _turn_over(state: State, content: Content, seat: int, card: int) -> None:
    """A Search turns a street's face-down items into found ones (ZC-47)."""
    table = state.table
    count = table.counts[FACE_DOWN + card]
    if count:
        for item in range(content.item_count):
            if state.hidden.holder[item] == FACE_DOWN + card:
                state.hidden.holder[item] = found_outside(card)
        table.counts[FACE_DOWN + card] = 0
        table.counts[found_outside(card)] += count
        announce(table, Happened.TURNED_OVER, seat, amount=count)


@rule
def can_search(table: Table, content: Content, card: int) -> bool:
    """A building can be searched while it is open and not Empty (ZC-49)."""
    spot = table.cards[card]
    return can_enter(table, card) & (content.tiles[spot.tile].searchable != 0) & (not spot.empty)


@rule
def search_reach(table: Table, content: Content, seat: int) -> tuple[bool, bool]:
    """Whether a Search covers the street, and whether it rolls for the building (ZC-47).

    An Assault allows both (ZC-24). Searches planned for the round in which a building is emptied
    still count (ZC-53).
    """
    card, where = table.survivors[seat].card, arena(table, place_of(table, seat))
    last_look = table.cards[card].just_emptied != 0 and not table.turn.unplanned
    indoors = where == arena(table, inside_of(card))
    return where == street_of(card), indoors and (can_search(table, content, card) or last_look)


@rule
def _search(state: State, content: Content, seat: int) -> None:
    """Turn over the street's items, or roll on the search table indoors (ZC-51, ZC-R20).

    A poor roll empties the building (ZC-52).
    """
    table, card = state.table, state.table.survivors[seat].card
    spot = table.cards[card]
    outdoors, rolls = search_reach(table, content, seat)
    if outdoors:
        _turn_over(state, content, seat, card)
    if not rolls:
        return
    die = roll(state.hidden.stream)
    total = die + content.tiles[spot.tile].search + use_bonus(state, content, seat, Stat.SEARCH)
    row = min(max(total, 1), content.search_rows) - 1
    announce(
        table, Happened.SEARCHED, seat, subject=die, target=total, amount=content.search_draws[row]
    )
    if (die == 1 or total < content.empty_below) and not spot.empty:
        spot.empty = spot.just_emptied = 1
        announce(table, Happened.EMPTIED, subject=card)
    for _ in range(content.search_draws[row]):
        item = top_item(state, content)
        if item != NONE:
            move_item(state, content, item, DRAWN, seat)
    push(table, Step.CLAIM, seat)
    _keep(table, seat, content.search_keeps[row])


@rule
def _keep(table: Table, seat: int, left: int) -> None:
    if left > 0 and table.counts[DRAWN] > 0:
        ask(table, Question.KEEP, seat, left)


@rule
def list_draws(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    for slot in range(table.turn.on_offer):
        mask[Act.TAKE + slot] = 1


@rule
def keep_draw(state: State, content: Content, asked: Frame, kind: Act, slot: int) -> None:
    receive(state, content, asked.seat, state.secrets[asked.seat].offer[slot])
    lay_out(state, content, asked.seat)
    _keep(state.table, asked.seat, asked.argument - 1)


@rule
def claim(state: State, content: Content, frame: Frame) -> None:
    """Discard the rest of the draw. The first search adds the guaranteed item (ZC-54)."""
    table, seat = state.table, frame.seat
    spot = table.cards[table.survivors[seat].card]
    tile = content.tiles[spot.tile]
    for slot in range(table.counts[DRAWN]):
        move_item(state, content, state.secrets[seat].offer[slot], DISCARD, seat)
    if spot.searched_by == 0 and tile.guaranteed:
        gain(state, content, seat, tile.guaranteed)
        table.parts_claimed |= tile.parts
    spot.searched_by |= bit(seat)


@rule
def handle(state: State, content: Content, frame: Frame) -> None:
    """Ask the actor what next, unless all can see that nothing is left to do."""
    table, seat = state.table, frame.seat
    lay_out(state, content, seat)
    turn = table.turn
    if turn.mode == Mode.SEARCH and turn.on_offer == 0 and table.counts[HAND + seat] == 0:
        return
    if turn.mode != Mode.CRAFT or turn.crafts < SMALL_CRAFTS:
        ask(table, Question.HANDLE, seat)


@rule
def close_inventory(state: State, content: Content, frame: Frame) -> None:
    clear(state.secrets[frame.seat].offer)
    clear(state.table.turn)


@rule
def offered(table: Table, secrets: Secrets, slot: int) -> int:
    """The item in a slot of the open page, or `NONE`."""
    index = table.turn.page * SLOTS + slot
    return secrets.offer[index] if index < table.turn.on_offer else NONE


@rule
def list_handling(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    """Craft only crafts, Search only drops and picks up, and Coordinate does both and trades.

    ZC-45, ZC-46, ZC-48.
    """
    seat, turn = asked.seat, table.turn
    mask[Act.DONE] = 1
    if turn.mode != Mode.SEARCH:
        labels = carried_labels(table, secrets, content, seat)
        for recipe in range(content.recipe_count):
            if has_time_for(table, content, recipe):
                mask[Act.RECIPE + recipe] = can_make(
                    table, secrets, content, seat, recipe=recipe, labels=labels
                )
    if turn.mode == Mode.CRAFT or turn.handled == MAX_HANDLING:
        return
    mask[Act.NEXT_PAGE] = turn.on_offer > SLOTS
    for slot in range(min(turn.on_offer - turn.page * SLOTS, SLOTS)):
        item = offered(table, secrets, slot)
        mask[Act.TAKE + slot] = can_carry(table, secrets, content, seat, item)
    for slot in range(table.counts[HAND + seat]):
        mask[Act.DROP + slot] = can_part_with(table, secrets, content, seat, secrets.hand[slot])
    if turn.mode == Mode.COORDINATE:
        for partner in range(content.players - 1):
            other = seat_after(content, seat, 1 + partner)
            if place_of(table, other) == place_of(table, seat):
                mask[Act.GIVE_TO + partner] = table.counts[HAND + seat] > 0
                mask[Act.INVITE + partner] = table.counts[HAND + other] > 0


@rule
def do_handling(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, seat = state.table, asked.seat
    if kind == Act.DONE:
        return
    push(table, Step.HANDLE, seat)
    if kind == Act.RECIPE:
        begin_recipe(table, content, seat, index)
        return
    table.turn.handled += 1
    secrets, other = state.secrets[seat], (seat + 1 + index) % content.players
    if kind == Act.TAKE:
        move_item(state, content, offered(table, secrets, index), HAND + seat, seat)
    elif kind == Act.DROP:
        move_item(state, content, secrets.hand[index], FOUND + place_of(table, seat), seat)
    elif kind == Act.NEXT_PAGE:
        table.turn.page += 1
    elif kind == Act.GIVE_TO:
        table.turn.approached[other] = 1
        ask(table, Question.GIFT, seat, other)
    else:
        table.turn.invited[other] = 1
        ask(table, Question.GIFT, other, seat)


@rule
def list_gifts(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    mask[Act.DONE] = 1
    for slot in range(table.counts[HAND + asked.seat]):
        item = secrets.hand[slot]
        mask[Act.GIVE + slot] = can_part_with(table, secrets, content, asked.seat, item)


@rule
def offer_gift(state: State, content: Content, asked: Frame, kind: Act, slot: int) -> None:
    """Only the giver and the receiver see what is offered (ZC-R21)."""
    giver, receiver = asked.seat, asked.argument
    if kind == Act.GIVE:
        item = state.secrets[giver].hand[slot]
        state.secrets[giver].gift = state.secrets[receiver].gift = item
        believe(state.secrets[receiver], content, item, HAND + giver, sure=True)
        announce(state.table, Happened.OFFERED, giver, receiver)
        ask(state.table, Question.ACCEPT, receiver, giver)


@rule
def list_replies(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    mask[Act.DONE] = 1
    mask[Act.ACCEPT] = can_carry(table, secrets, content, asked.seat, secrets.gift)


@rule
def reply_to_gift(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    giver, receiver = asked.argument, asked.seat
    if kind == Act.ACCEPT:
        move_item(state, content, state.secrets[giver].gift, HAND + receiver, giver)
    else:
        announce(state.table, Happened.REFUSED, receiver)
    state.secrets[giver].gift = state.secrets[receiver].gift = 0
