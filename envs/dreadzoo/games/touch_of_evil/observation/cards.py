"""Writing the cards: what the observer holds, and the prints of those that bear on the decision."""

from dreadzoo.engine import NOBODY, bit, has, members, rule, share, total, without
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import END, Content
from dreadzoo.games.touch_of_evil.observation.fields import ROLES, Observation, Role
from dreadzoo.games.touch_of_evil.rules.prompts import places_left
from dreadzoo.games.touch_of_evil.rules.stats import elders_with, item_price
from dreadzoo.games.touch_of_evil.state import Battle, Hero, Question, Secrets, Status, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    DESCRIBED_CARDS,
    FIRST_ELDER,
    FIRST_GEAR,
    MAX_CARDS,
    MAX_HEROES,
    MAX_SERVICES,
    MAX_SPACES,
    NONE,
    Deck,
    Section,
    Window,
)


@rule
def _describe(content: Content, card: int, slot: int, seen: Observation, role: int) -> float:
    """Put a card's print in a slot, if there is such a slot, and give the pointer to it."""
    if slot >= DESCRIBED_CARDS:
        return 0.0
    seen.cards[slot].print = content.card_prints[card]
    seen.cards[slot].role = share(role + 1, ROLES)
    return share(slot + 1, DESCRIBED_CARDS)


@rule
def _name(
    content: Content, card: int, slot: int, seen: Observation, role: int, owner: int = NOBODY
) -> float:
    """The same, with the card's number and its owner's place from the observer."""
    if slot < DESCRIBED_CARDS:
        seen.cards[slot].number = share(card + 1, MAX_CARDS)
        seen.cards[slot].owner = share(owner + 1, MAX_HEROES)
    return _describe(content, card, slot, seen, role)


@rule
def _see_open_cards(table: Table, content: Content, seat: int, seen: Observation) -> int:
    """Those that `Act.CARD` chooses from come first, each in the slot of its index."""
    asked, slot, mysteries = table.question, 0, 0
    choosing = asked.seat == seat and asked.kind > Question.REGROUP
    if choosing and asked.kind == Question.TRIGGER:
        for index in members(table.offered):
            _name(
                content, content.triggered[asked.argument].cards[index], index, seen, Role.OFFERED
            )
            slot = index + 1
    offered = table.offered if choosing and asked.kind == Question.DISPEL else 0
    for index in range(table.in_play_count):
        entry = table.in_play[index]
        owner = NOBODY if entry.seat == NOBODY else places_left(content, seat, entry.seat)
        role = Role.OFFERED if has(offered, index) else Role.IN_PLAY
        _name(content, entry.card, slot + index, seen, role, owner=owner)
        mysteries += entry.seat == NOBODY
    seen.mysteries = share(mysteries, 6)
    slot += table.in_play_count
    if table.resolving_count:
        shown = table.resolving[table.resolving_count - 1]
        owner = places_left(content, seat, shown.seat)
        _name(content, shown.card, slot, seen, Role.RESOLVING, owner=owner)
        slot += 1
    return slot


@rule
def _see_lairs(
    table: Table, secrets: Secrets, content: Content, seat: int, slot: int, seen: Observation
) -> int:
    """The Villain's powers act in the Showdown, so they are described once a Lair is known."""
    hero, held = table.heroes[seat], table.lairs[content.side_of[seat]]
    for which in range(held):
        lair, sight = content.cards[secrets.lairs[which]], seen.lairs[which]
        sight.card = _name(content, secrets.lairs[which], slot + which, seen, Role.LAIR)
        sight.space, sight.eventful = share(lair.space + 1, MAX_SPACES), total(lair.triggers) != END
        sight.held, sight.here = 1, lair.space == hero.space
        sight.price, sight.affordable = share(lair.price, 6), hero.investigation >= lair.price
        sight.nearness = share(10 - content.sites[lair.space].distance[hero.space], 10)
    slot += held
    if table.fight.kind == Battle.SHOWDOWN:
        _name(content, table.fight.lair, slot, seen, Role.LAIR)
        slot += 1
    elif not held:
        return slot
    villain = content.villains[table.villain]
    for index in range(villain.power_count):
        _describe(content, villain.powers[index], slot + index, seen, Role.POWER)
    return slot + villain.power_count


@rule
def _on_offer(table: Table, secrets: Secrets, content: Content, seat: int) -> tuple[int, int]:
    """The Events, and the Items and Allies, of which the asked seat is to choose one."""
    asked, hero, events, gear = table.question, table.heroes[seat], 0, 0
    if asked.kind == Question.ACTION and content.sites[hero.space].shop:
        for index in range(content.decks[Deck.TOWN].count):
            affordable = item_price(table, content, seat, FIRST_GEAR + index) <= hero.investigation
            gear |= (affordable & (table.unseen[FIRST_GEAR + index] > 0)) << index
    elif asked.kind == Question.KEEP_EVENT:
        for slot in range(table.offer_size):
            events |= bit(secrets.offer[slot])
    elif asked.kind > Question.REGROUP:
        events = table.offered if table.offered_kind == Act.EVENT else 0
        gear = table.offered if table.offered_kind == Act.GEAR else 0
    return events, gear


@rule
def _see_holdings(hero: Hero, secrets: Secrets, content: Content, seen: Observation) -> int:
    """Gives the set of the Hero's Items and Allies."""
    carried = 0
    for card in members(secrets.held):
        seen.hand[card] = share(secrets.hand[card], 2)
    for index in range(hero.gear_count):
        seen.gear[hero.gear[index] - FIRST_GEAR] = 1
        carried |= bit(hero.gear[index] - FIRST_GEAR)
    for index in range(hero.use_count):
        card, section = hero.uses[index], content.cards[hero.uses[index]].section
        if section == Section.ITEMS:
            seen.gear[card - FIRST_GEAR] *= 0.5
        else:
            kind = 0 if section == Section.HEROES else 1 if section == Section.ELDERS else 2
            seen.spent[kind] = 0.5 + 0.5 * seen.spent[kind]
    return carried


@rule
def _open_window(table: Table) -> int:
    match table.question.kind:
        case Question.MOVE:
            return Window.MOVE.value
        case Question.ACTION:
            return Window.ACTION.value
        case Question.READY:
            return Window.BEFORE_ROUND.value
        case Question.RESPOND:
            return table.question.argument
    return Window.NEVER.value


@rule
def _see_abilities(table: Table, content: Content, seat: int, slot: int, seen: Observation) -> None:
    """What the asked seat may use besides its cards."""
    asked, hero = table.question, table.heroes[seat]
    if has(content.cards[hero.sheet].windows, _open_window(table)):
        _describe(content, hero.sheet, slot, seen, Role.ABILITY)
        slot += 1
    if asked.kind == Question.ACTION:
        for index in range(MAX_SERVICES):
            service = content.sites[hero.space].services[index]
            if service == NONE:
                break
            seen.services[index].card = _describe(content, service, slot, seen, Role.OFFERED)
            slot += 1
        if table.places[hero.space].swarm != NONE:
            _name(content, table.places[hero.space].swarm, slot, seen, Role.OFFERED)
    elif table.fight.kind == Battle.SHOWDOWN:
        candidates = table.offered if asked.kind == Question.PARTY else 0
        for elder in members(candidates | elders_with(table, Status.PARTY)):
            card = FIRST_ELDER + elder
            seen.elders[elder].card = _describe(content, card, slot, seen, Role.ABILITY)
            slot += 1


@rule
def see_cards(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    """Cards take the slots in this order, and any that find none left are not described."""
    is_asked = table.question.seat == seat
    slot = _see_open_cards(table, content, seat, seen)
    slot = _see_lairs(table, secrets, content, seat, slot, seen)
    events, gear = _on_offer(table, secrets, content, seat) if is_asked else (0, 0)
    carried = _see_holdings(table.heroes[seat], secrets, content, seen)
    for index in members(gear):
        seen.items[index].card = _describe(content, FIRST_GEAR + index, slot, seen, Role.OFFERED)
        slot += 1
    for card in members(events | secrets.held):
        role = Role.OFFERED.value if has(events, card) else NONE
        seen.events[card].card = _describe(content, card, slot, seen, role)
        slot += 1
    for index in members(without(carried, gear)):
        seen.items[index].card = _describe(content, FIRST_GEAR + index, slot, seen, NONE)
        slot += 1
    if is_asked:
        _see_abilities(table, content, seat, slot, seen)
