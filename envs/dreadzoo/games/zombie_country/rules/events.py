"""The event decks, and the effects that all kinds of card share."""

from dreadzoo.engine import (
    Frame,
    Mask,
    announce,
    ask,
    bit,
    clear,
    pick,
    pick_weighted,
    push,
    rule,
    total,
)
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.content.record import Content, Effect
from dreadzoo.games.zombie_country.rules.crafting import reload, repair
from dreadzoo.games.zombie_country.rules.enemies import remove_weakest, spawn
from dreadzoo.games.zombie_country.rules.items import gain, lose, place_face_down, spendable
from dreadzoo.games.zombie_country.rules.places import place_count
from dreadzoo.games.zombie_country.rules.survivors import (
    add_loudness,
    add_stamina,
    add_wounds,
    end_game,
    place_of,
    situation,
)
from dreadzoo.games.zombie_country.rules.town import is_building, place_vehicle, queue_effects
from dreadzoo.games.zombie_country.state import (
    EDGE,
    TIERS,
    Ending,
    Happened,
    Phase,
    Pile,
    Question,
    Secrets,
    State,
    Step,
    Table,
)
from dreadzoo.games.zombie_country.vocabulary import DUSK_CARDS, At, Do, When, Who


@rule
def grow(table: Table) -> None:
    """The main deck's top card joins the Active deck's discards, unseen (ZC-19, ZC-R10)."""
    unseen = table.event_deck.unseen
    for tier in range(TIERS):
        if unseen[Pile.MAIN][tier] > 0:
            unseen[Pile.MAIN][tier] -= 1
            unseen[Pile.DISCARDS][tier] += 1
            announce(table, Happened.GREW)
            return


@rule
def shuffle_in_discards(table: Table, content: Content) -> None:
    """The discards are mixed into the Active deck (ZC-18, ZC-20)."""
    deck = table.event_deck
    for tier in range(TIERS):
        deck.unseen[Pile.ACTIVE][tier] += deck.unseen[Pile.DISCARDS][tier]
        deck.active += deck.unseen[Pile.DISCARDS][tier]
    clear(deck.unseen[Pile.DISCARDS])
    for event in range(content.event_count + DUSK_CARDS):
        if deck.seen[event] == Pile.DISCARDS:
            deck.seen[event] = Pile.ACTIVE
            deck.active += 1
    announce(table, Happened.SHUFFLED)


@rule
def unseen_of(table: Table, tier: int) -> int:
    """How many cards of an event pile have never been drawn, wherever they are."""
    unseen = table.event_deck.unseen
    return unseen[Pile.MAIN][tier] + unseen[Pile.ACTIVE][tier] + unseen[Pile.DISCARDS][tier]


@rule
def _identify(state: State, content: Content, tier: int) -> int:
    """Turn over an Active card that nobody has seen: any of its pile not seen elsewhere."""
    deck, stream = state.table.event_deck, state.hidden.stream
    unseen = unseen_of(state.table, tier)
    deck.unseen[Pile.ACTIVE][tier] -= 1
    if pick(stream, unseen) < deck.unseen_dusk[tier]:
        deck.unseen_dusk[tier] -= 1
        event = content.event_count + 0
        while deck.seen[event] != Pile.MAIN:
            event += 1
        return event
    left = 0
    for event in range(content.event_count):
        left += content.events[event].pile == tier and deck.seen[event] == Pile.MAIN
    ticket, event = pick(stream, left), -1
    while ticket >= 0:
        event += 1
        ticket -= content.events[event].pile == tier and deck.seen[event] == Pile.MAIN
    return event


@rule
def draw_event(state: State, content: Content, frame: Frame) -> None:
    """A player draws an Active event, which is discarded and then resolved (ZC-17, ZC-R10)."""
    table, seat = state.table, frame.seat
    deck, table.phase = table.event_deck, Phase.EVENTS
    if deck.active == 0:
        shuffle_in_discards(table, content)
    unseen = deck.unseen[Pile.ACTIVE]
    ticket, event = pick(state.hidden.stream, deck.active) - total(unseen), -1
    if ticket < 0:
        event = _identify(state, content, pick_weighted(state.hidden.stream, unseen))
    while ticket >= 0:
        event += 1
        ticket -= deck.seen[event] == Pile.ACTIVE
    deck.seen[event] = Pile.DISCARDS
    deck.active -= 1
    announce(table, Happened.EVENT, seat, event)
    queue_effects(table, content.events[event].effects, seat, table.survivors[seat].card)


@rule
def _draw_special(state: State, content: Content, seat: int, card: int) -> None:
    """Resolve a special event; they are reshuffled when they run out (ZC-23, ZC-R10)."""
    table, left = state.table, content.special_event_count + 0
    used = table.event_deck.specials_used
    for special in range(content.special_event_count):
        left -= used[special]
    if left == 0:
        clear(used)
        left += content.special_event_count
    ticket, special = pick(state.hidden.stream, left), -1
    while ticket >= 0:
        special += 1
        ticket -= 1 - used[special]
    used[special] = 1
    announce(table, Happened.SPECIAL_EVENT, seat, special)
    if content.special_events[special].option_count:
        ask(table, Question.OPTION, seat, special)
    queue_effects(table, content.special_events[special].effects, seat, card)


@rule
def can_pay(table: Table, secrets: Secrets, content: Content, seat: int, first: int) -> bool:
    """An option needs the stamina and the items that it takes (ZC-31, ZC-R29)."""
    stamina, index = table.survivors[seat].stamina + 0, first
    while index:
        effect = content.effects[index]
        if effect.is_price and effect.do == Do.STAMINA:
            stamina += effect.amount
        elif effect.is_price and not spendable(table, secrets, content, seat, effect.item):
            return False
        index = 0 if effect.last else index + 1
    return stamina >= 0


@rule
def list_options(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    special = content.special_events[asked.argument]
    for option in range(special.option_count):
        first = special.options[option]
        mask[Act.OPTION + option] = can_pay(table, secrets, content, asked.seat, first)


@rule
def choose_option(state: State, content: Content, asked: Frame, kind: Act, option: int) -> None:
    table, seat = state.table, asked.seat
    announce(table, Happened.CHOSE, seat, subject=asked.argument, target=option)
    first = content.special_events[asked.argument].options[option]
    queue_effects(table, first, seat, table.survivors[seat].card)


@rule
def resolve_effect(state: State, content: Content, frame: Frame) -> None:
    """Carry out one effect of a list, for a seat that stands on a card."""
    table, seat, card = state.table, frame.seat, frame.detail
    effect = content.effects[frame.argument]
    if not effect.last:
        push(table, Step.EFFECT, seat, argument=frame.argument + 1, detail=card)
    if effect.when != When.ALWAYS and not effect.when & situation(table, content, seat):
        return
    match effect.do:
        case Do.GROW:
            grow(table)
        case Do.SHUFFLE:
            shuffle_in_discards(table, content)
        case Do.SPECIAL:
            _draw_special(state, content, seat, card)
        case Do.DUSK:
            _advance_dusk(table, content)
        case Do.SET_ENEMY:
            _set_enemy(table, effect.tier, effect.subject)
        case Do.WOUNDS | Do.STAMINA | Do.LOUDNESS:
            _adjust(table, content, effect, seat)
        case Do.GAIN:
            gain(state, content, seat, effect.item)
        case Do.LOSE:
            lose(state, content, seat, effect.item)
        case Do.RELOAD:
            reload(table, state.secrets[seat], content, seat)
        case Do.REPAIR:
            repair(table, content, seat, table.turn.recipe)
        case _:
            card = _locate(table, card, effect.at)
            if card != EDGE:
                _change_town(state, content, effect, card)


@rule
def _locate(table: Table, card: int, at: int) -> int:
    """The card that an effect means, or `EDGE` if there is none (ZC-R9)."""
    building = table.cards[card].building
    if at == At.AHEAD:
        return table.cards[building].building_ahead
    if at == At.BEHIND:
        return table.cards[building].building_behind
    return building if at == At.HERE else card


@rule
def _change_town(state: State, content: Content, effect: Effect, card: int) -> None:
    table = state.table
    spot = table.cards[card]
    if effect.do == Do.SPAWN:
        spawn(table, content, card, effect.tier)
    elif effect.do == Do.PLACE_ITEM:
        place_face_down(state, content, card)
    elif effect.do == Do.PLACE_VEHICLE:
        place_vehicle(state, content, card, seats=1)
    elif effect.do == Do.BUILD:
        spot.structures |= bit(effect.subject)
        announce(table, Happened.BUILT, subject=effect.subject, target=card)
    elif effect.do == Do.SCATTER:
        gone = 0
        while gone < effect.amount and remove_weakest(table, card, below=TIERS):
            gone += 1
        announce(table, Happened.SCATTERED, subject=card, amount=gone)
    elif effect.do == Do.ASSAULT and is_building(table, card):
        spot.assault = 1
        announce(table, Happened.ASSAULT, subject=card)
    elif effect.do == Do.UNBLOCK and spot.blocked:
        spot.blocked = 0
        announce(table, Happened.OPENED, subject=card)
    elif effect.do == Do.RESTOCK and spot.empty:
        spot.empty = spot.just_emptied = 0
        announce(table, Happened.RESTOCKED, subject=card)


@rule
def _adjust(table: Table, content: Content, effect: Effect, seat: int) -> None:
    for other in range(content.players):
        together = effect.who == Who.HERE and place_of(table, other) == place_of(table, seat)
        if other == seat or together or effect.who == Who.ALL:
            if effect.do == Do.WOUNDS:
                add_wounds(table, content, other, effect.amount)
            elif effect.do == Do.STAMINA:
                add_stamina(table, content, other, effect.amount)
            else:
                add_loudness(table, other, effect.amount)


@rule
def _advance_dusk(table: Table, content: Content) -> None:
    """Dusk advances once a round at most, and the team loses at its end (ZC-73, ZC-74)."""
    if not table.dusk_advanced:
        table.dusk, table.dusk_advanced = table.dusk + 1, 1
        announce(table, Happened.DUSK, amount=table.dusk)
        if table.dusk == content.dusk_track:
            end_game(table, content, Ending.DUSK)


@rule
def _set_enemy(table: Table, tier: int, enemy: int) -> None:
    """Every token of the tier becomes the new type, with no wounds and no marker (ZC-R30)."""
    if table.enemy_types[tier] != enemy:
        table.enemy_types[tier], table.markers[tier] = enemy, 0
        for place in range(place_count(table)):
            clear(table.wounded[place][tier])
        announce(table, Happened.ENEMY_CHANGED, subject=tier, target=enemy)
