"""Writing the observer, its partners and what they have said."""

from dreadzoo.engine import rule, share
from dreadzoo.games.zombie_country import reckoning
from dreadzoo.games.zombie_country.actions import FIRST_WORD, Act
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.content.schema import MAX_MODIFIERS
from dreadzoo.games.zombie_country.observation.entities import Basic, SeenSurvivor
from dreadzoo.games.zombie_country.observation.fields import Observation
from dreadzoo.games.zombie_country.observation.scales import (
    category,
    counted_from,
    signed,
    town_card,
)
from dreadzoo.games.zombie_country.rules.plans import universal_cards
from dreadzoo.games.zombie_country.rules.survivors import character_of, place_of, seat_after
from dreadzoo.games.zombie_country.state import (
    BASIC_DEEDS,
    DEEDS,
    EDGE,
    HAND,
    MAX_CHARACTERS,
    MAX_ITEMS,
    MAX_PARTS,
    MAX_PRINTED,
    MAX_SYMBOLS,
    NEEDS,
    NONE,
    SLOTS,
    Secrets,
    Table,
)

BASICS = len(Basic)


@rule
def _basic(table: Table, content: Content, seat: int, deed: int) -> int:
    basic = reckoning.basic_deed(table, content, seat, deed)
    return Basic.EFFECTS_ONLY.value if basic == NONE else basic


@rule
def see_self(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    survivor, character = table.survivors[seat], character_of(table, content, seat)
    cards = universal_cards(table, secrets, content, seat)
    for least in range(3):
        seen.cards_in_hand[least] = cards > least
        seen.stamina_at_least[least] = survivor.stamina > least
    for deed in range(BASIC_DEEDS):
        seen.pending[deed], seen.laid[deed] = survivor.pending[deed] != 0, secrets.plan[deed] != 0
    for index in range(character.special_count):
        special, deed = character.specials[index], BASIC_DEEDS + index
        basic = _basic(table, content, seat, deed)
        seen.pending[basic] = (seen.pending[basic] > 0) | (survivor.pending[deed] != 0)
        seen.laid[basic] = (seen.laid[basic] > 0) | (secrets.plan[deed] != 0)
        seen.specials[index] = content.faces.specials[special]
        seen.specials[index].affordable = survivor.stamina > content.specials[special].cost
    for index in range(MAX_MODIFIERS):
        seen.skills[index] = content.faces.skills[survivor.character][index]
    seen.weary, seen.wounds = survivor.stamina < character.stamina, share(survivor.wounds, 8)
    seen.character = category(survivor.character, MAX_CHARACTERS)
    seen.strength, seen.speed = share(character.strength, MAX_PRINTED), share(character.speed, 2)
    seen.full_stamina, seen.needs_silence = share(character.stamina, 10), character.needs_silence
    seen.danger = share(reckoning.threat(table, content, survivor.card, survivor.side), 4)
    seen.under_fire = share(reckoning.under_fire(table, content, survivor.card), 4)
    seen.room = share(character.capacity - secrets.load, 10)
    if table.counts[HAND + seat]:
        parts = reckoning.parts_in(secrets, HAND + seat)
        seen.load = signed(secrets.load, 30)
        seen.fed = secrets.stock[HAND + seat].food >= content.food_to_win
        seen.delivering = parts & reckoning.parts_needed(table, content) != 0
        seen.has_news = reckoning.has_news(table, secrets, content, seat)


@rule
def _see_load(table: Table, secrets: Secrets, other: int, seen: SeenSurvivor) -> None:
    stock, tally = secrets.stock[HAND + other], secrets.tally[HAND + other]
    seen.items, seen.food = share(table.counts[HAND + other], SLOTS), share(stock.food, 6)
    seen.ammo, seen.arms = share(table.survivors[other].ammo, 12), share(tally.accuracy, 12)
    for family in range(NEEDS):
        seen.known[family] = share(tally.families[family], 4)
    for part in range(MAX_PARTS):
        seen.parts[part] = stock.parts[part] > 0


@rule
def _see_survivor(
    table: Table, secrets: Secrets, content: Content, seat: int, other: int, seen: SeenSurvivor
) -> None:
    survivor, character = table.survivors[other], character_of(table, content, other)
    seen.character, seen.card = (
        category(survivor.character, MAX_CHARACTERS),
        town_card(survivor.card),
    )
    seen.health_left = share(character.health - survivor.wounds, 10)
    seen.cards = share(character.cards, 8)
    for index in range(character.special_count):
        seen.specials[index] = category(_basic(table, content, other, BASIC_DEEDS + index), BASICS)
    seen.stamina, seen.loudness = share(survivor.stamina, 10), share(survivor.loudness, 6)
    seen.silent, seen.is_start_player = survivor.silent, table.start_player == other
    seen.depth = share(table.distance[EDGE][survivor.card], 30)
    steps = reckoning.walk_length(table, table.survivors[seat].card, survivor.card)
    seen.distance, seen.inside = share(steps, 8), survivor.side
    seen.same_place = place_of(table, other) == place_of(table, seat)
    seen.planned, seen.finished = share(survivor.planned, 4), survivor.finished
    seen.overloaded, seen.plan_shown = survivor.overloaded, survivor.plan_shown
    seen.wields = share((survivor.weapon + 2) * survivor.armed, MAX_ITEMS + 1)
    if table.counts[HAND + other]:
        _see_load(table, secrets, other, seen)
    for deed in range(DEEDS):
        seen.plan[deed] = secrets.plan[deed] if other == seat else survivor.shown_plan[deed]
        seen.revealed[deed] = share(survivor.revealed[deed] + survivor.pending[deed], 2)


@rule
def _see_named_card(table: Table, seat: int, action: int, card: int, seen: SeenSurvivor) -> None:
    if action == Act.GOAL:
        seen.goal = town_card(card)
        if card != EDGE:
            steps = reckoning.walk_length(table, table.survivors[seat].card, card)
            seen.goal_distance = share(steps, 20)
            seen.goal_depth = share(table.distance[EDGE][card], 30)
    else:
        seen.reported[action - Act.REPORT] = town_card(card)
        if card != EDGE:
            seen.report_depth = share(table.distance[EDGE][card], 30)


@rule
def see_team(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    for step in range(content.players):
        other = seat_after(content, seat, step)
        _see_survivor(table, secrets, content, seat, other=other, seen=seen.survivors[step])
    for index in range(table.message_count):
        message = table.messages[index]
        speaker = seen.survivors[counted_from(content, seat, message.seat)]
        speaker.said[message.word] = share(2 - message.age, 2)
        action = FIRST_WORD + message.word
        if action < Act.GOAL or action == Act.SHOW_PLAN:
            continue
        if action == Act.SHOW_ITEMS:
            speaker.shown_food, speaker.shown_parts = speaker.food, speaker.parts
        elif action < Act.SYMBOL:
            _see_named_card(table, seat, action=action, card=message.card, seen=speaker)
        elif message.card and message.age == 0:
            speaker.second_symbol = category(action - Act.SYMBOL, MAX_SYMBOLS)
