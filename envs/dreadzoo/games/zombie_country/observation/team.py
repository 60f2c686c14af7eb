"""Writing the observer, its partners and what they have said."""

from typing import Annotated

from dreadzoo.engine import Array, Int16, Record, rule, share, shares
from dreadzoo.games.zombie_country.actions import FIRST_WORD, Act
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.entities import SeenSurvivor
from dreadzoo.games.zombie_country.observation.fields import Observation
from dreadzoo.games.zombie_country.rules import reckoning
from dreadzoo.games.zombie_country.rules.plans import universal_cards
from dreadzoo.games.zombie_country.rules.survivors import character_of, place_of, seat_after
from dreadzoo.games.zombie_country.scales import (
    category,
    signed,
    town_card,
)
from dreadzoo.games.zombie_country.state import (
    BASIC_DEEDS,
    DEEDS,
    EDGE,
    HAND,
    MAX_ITEMS,
    MAX_PARTS,
    MAX_SYMBOLS,
    SEATS,
    SLOTS,
    WORDS,
    Secrets,
    Table,
)
from dreadzoo.games.zombie_country.vocabulary import Talk


class Spoken(Record):
    """1 + where each message of each listed survivor stands on the table, or 0."""

    at: Annotated[Array[Array[Int16]], SEATS, WORDS]


@rule
def see_self(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    survivor, character = table.survivors[seat], character_of(table, content, seat)
    face = content.faces.characters[survivor.character]
    cards = universal_cards(table, secrets, content, seat)
    for least in range(3):
        seen.cards_in_hand[least] = cards > least
        seen.stamina_at_least[least] = survivor.stamina > least
    for deed in range(BASIC_DEEDS):
        seen.pending[deed], seen.laid[deed] = survivor.pending[deed] != 0, secrets.plan[deed] != 0
    for index in range(DEEDS - BASIC_DEEDS):
        basic, deed = face.basics[index], BASIC_DEEDS + index
        seen.pending[basic] = (seen.pending[basic] > 0) | (survivor.pending[deed] != 0)
        seen.laid[basic] = (seen.laid[basic] > 0) | (secrets.plan[deed] != 0)
        seen.specials[index] = face.specials[index]
        seen.specials[index].affordable = survivor.stamina >= face.affordable_from[index]
    seen.skills = face.skills
    seen.weary, seen.wounds = survivor.stamina < character.stamina, share(survivor.wounds, 8)
    seen.character, seen.strength, seen.speed = face.number, face.strength, face.speed
    seen.full_stamina, seen.needs_silence = face.stamina, character.needs_silence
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
    shares(seen.known, tally.families, 4)
    for part in range(MAX_PARTS):
        seen.parts[part] = stock.parts[part] > 0


@rule
def _see_survivor(
    table: Table, secrets: Secrets, content: Content, seat: int, other: int, seen: SeenSurvivor
) -> None:
    survivor, character = table.survivors[other], character_of(table, content, other)
    face = content.faces.characters[survivor.character]
    seen.character, seen.cards, seen.specials = face.number, face.cards, face.performs
    seen.card = town_card(survivor.card)
    seen.health_left = share(character.health - survivor.wounds, 10)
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
def _named_card(table: Table, position: int) -> int:
    """The card of the message at a position of `Spoken`, or `NONE`."""
    return (table.messages[max(position - 1, 0)].card + 1) * (position > 0) - 1


@rule
def _see_details(table: Table, seat: int, spoken: Array[int], seen: SeenSurvivor) -> None:
    """What a survivor's messages name or show. Talk is erratic, so this takes no branches."""
    goal = _named_card(table, spoken[Act.GOAL - FIRST_WORD])
    steps = reckoning.walk_length(table, table.survivors[seat].card, max(goal, EDGE))
    seen.goal, seen.goal_distance = town_card(goal), share(steps * (goal > EDGE), 20)
    seen.goal_depth = share(table.distance[EDGE][max(goal, EDGE)], 30)
    latest = 0
    for side in range(len(seen.reported)):
        position = spoken[Act.REPORT + side - FIRST_WORD]
        card = _named_card(table, position)
        seen.reported[side], latest = town_card(card), max(latest, position * (card > EDGE))
    seen.report_depth = share(table.distance[EDGE][max(_named_card(table, latest), EDGE)], 30)
    shown = share(spoken[Act.SHOW_ITEMS - FIRST_WORD], 1)
    seen.shown_food = shown * seen.food
    for part in range(MAX_PARTS):
        seen.shown_parts[part] = shown * seen.parts[part]


@rule
def _see_messages(table: Table, content: Content, seat: int, seen: Observation) -> None:
    spoken, steps_to = Spoken(), content.steps_to[seat]
    for index in range(table.message_count):
        message = table.messages[index]
        step = steps_to[message.seat]
        seen.survivors[step].said[message.word] = 1 - 0.5 * message.age
        spoken.at[step][message.word] = index + 1
    for index in range(table.message_count if content.talk == Talk.SYMBOLS else 0):
        message = table.messages[index]
        if message.card and message.age == 0:
            symbol = category(FIRST_WORD + message.word - Act.SYMBOL, MAX_SYMBOLS)
            seen.survivors[steps_to[message.seat]].second_symbol = symbol
    for step in range(content.players):
        _see_details(table, seat, spoken.at[step], seen.survivors[step])


@rule
def see_team(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    for step in range(content.players):
        other = seat_after(content, seat, step)
        _see_survivor(table, secrets, content, seat, other=other, seen=seen.survivors[step])
    if table.message_count:
        _see_messages(table, content, seat, seen)
