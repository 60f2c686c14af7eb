"""The table in words."""

from collections.abc import Iterator

from dreadzoo.engine import NOBODY, counted, has
from dreadzoo.games.zombie_country.actions import FIRST_WORD
from dreadzoo.games.zombie_country.rules.town import is_building
from dreadzoo.games.zombie_country.state import (
    BASIC_DEEDS,
    DECK,
    DISCARD,
    EDGE,
    FACE_DOWN,
    FOUND,
    HAND,
    NONE,
    Pile,
    Question,
    Route,
    Side,
    Tier,
)
from dreadzoo.games.zombie_country.text import cards
from dreadzoo.games.zombie_country.text.names import (
    Known,
    card_name,
    deed_name,
    deed_names,
    enemy_name,
    hand_of,
    item_name,
    nth,
    nth_name,
    place_name,
    special_card,
    survivor_name,
    with_commas,
)
from dreadzoo.games.zombie_country.text.questions import item_with_text, message_text


def describe(known: Known) -> str:
    sections = _header(known), _town(known), _team(known), _own(known)
    return "\n\n".join("\n".join(lines) for lines in sections)


def _header(known: Known) -> Iterator[str]:
    table, content = known.table, known.content
    yield (
        f"Round {table.round}. Dusk {table.dusk} of {content.dusk_track}. "
        f"Start player: {survivor_name(known, table.start_player)}."
    )
    yield (
        f"To win, all must end a round at a working vehicle with seats and {content.food_to_win} "
        f"food each. To withdraw, all must be at the edge with {content.food_to_withdraw} each."
    )
    yield (
        f"Events: {table.event_deck.active} Active, "
        f"{sum(table.event_deck.unseen[Pile.MAIN])} in the main deck. "
        f"Items: {table.counts[DECK]} in the deck. Discards: {items_at(known, DISCARD)}."
    )
    for tier in Tier:
        enemy = nth(known.pack.enemies, table.enemy_types[tier])
        marker = "; the next attack on one deals +1" if table.markers[tier] else ""
        yield f"Tier {tier.name}, {enemy_name(known, tier)}: {cards.enemy_text(enemy)}{marker}."


def items_at(known: Known, holder: int) -> str:
    """How many items a holder has, and those that the seat knows or remembers there."""
    secrets, own = known.secrets, holder == HAND + known.seat and known.seat != NOBODY
    believed = (item for item, where in enumerate(secrets.believed) if where == holder)
    names = [
        ("" if own or secrets.sure[item] else "perhaps ")
        + item_name(known, item)
        + _ammo(known, item)
        for item in (sorted(hand_of(known)) if own else believed)
    ]
    return counted(known.table.counts[holder], "item") + (
        f" ({with_commas(names)})" if names else ""
    )


def _ammo(known: Known, item: int) -> str:
    most = known.content.items[item].ammo
    return f" {most - known.table.ammo_spent[item]}/{most}" if most else ""


def _enemies(known: Known, place: int) -> Iterator[str]:
    for tier, count in enumerate(known.table.cards[place // 2].enemies[place % 2]):
        hurt = sum(known.table.wounded[place][tier])
        if count:
            yield f"{count} {enemy_name(known, tier)}" + (f" ({hurt} wounded)" if hurt else "")


def _contents(known: Known, card: int) -> Iterator[str]:
    table, pack, spot = known.table, known.pack, known.table.cards[card]
    for route, word in (Route.BRANCH, "side street"), (Route.PASSAGE, "passage"):
        if spot.exits[route] != NONE and card != EDGE:
            yield f"{word} to {card_name(known, spot.exits[route])}"
    if is_building(table, card):
        flags = {"door blocked": spot.blocked, "Empty": spot.empty, "under Assault": spot.assault}
        yield from (word for word, flag in flags.items() if flag)
        if spot.searched_by and not spot.empty:
            yield "searched before"
    for index, vehicle in enumerate(pack.vehicles.values()):
        if table.vehicles[index].card == card != EDGE:
            state = "working" if table.vehicles[index].working else "broken"
            yield f"{state} {nth_name(pack.vehicles, index)} ({cards.vehicle_text(pack, vehicle)})"
    for index, structure in enumerate(pack.structures.values()):
        if has(spot.structures, index):
            gives = cards.modifiers_text(structure.modifiers)
            yield f"{nth_name(pack.structures, index)} ({gives})"
    for side in Side:
        place = 2 * card + side
        present = [
            survivor_name(known, seat).upper()
            for seat in range(known.content.players)
            if (table.survivors[seat].card, table.survivors[seat].side) == (card, side)
        ]
        present += _enemies(known, place)
        if table.counts[FOUND + place]:
            present.append(items_at(known, FOUND + place))
        if side == Side.STREET and table.counts[FACE_DOWN + card]:
            present.append(f"{table.counts[FACE_DOWN + card]} face down")
        if present:
            yield f"{side.name.lower()}: {with_commas(present)}"


def _town(known: Known) -> Iterator[str]:
    table = known.table
    yield f"Edge of town: {'; '.join(_contents(known, EDGE)) or 'nobody'}"
    for number, street in enumerate(table.streets):
        laid = [card for card in range(1, table.card_count) if table.cards[card].street == number]
        if laid:
            start = card_name(known, table.cards[laid[0]].exits[Route.BEHIND])
            yield f"Street from {start}, {counted(street.buildings_left, 'building')} still to lay:"
        for card in laid:
            printed = cards.tile_text(known.pack, known.pack.tiles[table.cards[card].tile][1])
            indent = "  " if table.cards[card].building == card else "    "
            head = indent + card_name(known, card) + (f" [{printed}]" if printed else "")
            yield " | ".join([head, *_contents(known, card)])


def _team(known: Known) -> Iterator[str]:
    table = known.table
    for seat in range(known.content.players):
        survivor = table.survivors[seat]
        character = known.content.characters[survivor.character]
        plan = known.secrets.plan if seat == known.seat else survivor.shown_plan
        seen = seat == known.seat or survivor.plan_shown
        yield (
            f"{survivor_name(known, seat)} "
            f"({'you' if seat == known.seat else known.agents[seat]}), "
            f"{place_name(known, 2 * survivor.card + survivor.side)}: "
            f"wounds {survivor.wounds}/{character.health}, "
            f"stamina {survivor.stamina}/{character.stamina}, loudness {survivor.loudness}, "
            f"{'silent' if survivor.silent else 'has spoken'}"
        )
        overloaded = ", overloaded" if survivor.overloaded else ""
        weapon = f"; fights with {item_name(known, survivor.weapon)}" if survivor.armed else ""
        yield f"  Carries {items_at(known, HAND + seat)}{overloaded}{weapon}"
        yield (
            f"  Revealed: {deed_names(known, seat, survivor.revealed)}; "
            f"still to do: {deed_names(known, seat, survivor.pending)}; face down: "
            + (deed_names(known, seat, plan) if seen else counted(survivor.planned, "card"))
        )
        for index in range(table.message_count):
            message = table.messages[index]
            if message.seat == seat:
                words = message_text(known, seat, FIRST_WORD + message.word, message.card)
                yield f'  Said {"last" if message.age else "this"} round: "{words}"'


def _own(known: Known) -> Iterator[str]:
    seat, pack, number = known.seat, known.pack, known.table.survivors[known.seat].character
    character = known.content.characters[number]
    entry = nth(pack.characters, number)
    yield f"You are the {survivor_name(known, seat)}: {cards.character_text(entry)}."
    for deed in range(BASIC_DEEDS, BASIC_DEEDS + character.special_count):
        special = special_card(known, seat, deed)
        yield f"  Special, {deed_name(known, seat, deed)}: {cards.special_text(pack, special)}"
    yield f"Your load is {known.secrets.load} of {character.capacity}, counting bags."
    asked = known.table.question
    offering = asked.kind == Question.ACCEPT and asked.argument == seat
    for item in hand_of(known):
        on_offer = ", on offer" if offering and item == known.secrets.gift else ""
        yield f"  {item_with_text(known, item, hand_of(known))}{on_offer}"
