"""A survivor's tracks and bonuses, and the ways in which the game ends."""

from dreadzoo.engine import NOBODY, Outcome, announce, members, rule, settle
from dreadzoo.games.zombie_country.content.record import Character, Content, Modifiers
from dreadzoo.games.zombie_country.rules.places import place_at
from dreadzoo.games.zombie_country.state import (
    EDGE,
    FISTS,
    HAND,
    MAX_LOUDNESS,
    Ending,
    Happened,
    Secrets,
    Side,
    Table,
)
from dreadzoo.games.zombie_country.vocabulary import LOUD, When

UNARMED = FISTS - 1
"""In place of a weapon, where no attack is being made."""


@rule
def character_of(table: Table, content: Content, seat: int) -> Character:
    return content.characters[table.survivors[seat].character]


@rule
def seat_after(content: Content, seat: int, steps: int) -> int:
    """The seat so many places on, up to one whole round."""
    return seat + steps - (content.players if seat + steps >= content.players else 0)


@rule
def in_turn(table: Table, content: Content, index: int) -> int:
    """The seat that is `index` places after the start player."""
    return seat_after(content, table.start_player, index)


@rule
def place_of(table: Table, seat: int) -> int:
    return place_at(table.survivors[seat].card, table.survivors[seat].side)


@rule
def end_game(table: Table, content: Content, ending: Ending, seat: int = NOBODY) -> None:
    """The team shares one result (ZC-R24)."""
    table.ending = ending
    announce(table, Happened.ENDED, seat, ending)
    for each in range(content.players):
        if ending == Ending.ESCAPED:
            settle(table, each, Outcome.WIN, reward=1.0)
        elif ending == Ending.WITHDREW:
            settle(table, each, Outcome.DRAW, reward=content.withdrawal_reward)
        else:
            settle(table, each, Outcome.LOSS, reward=-1.0)


@rule
def add_wounds(table: Table, content: Content, seat: int, change: int) -> None:
    """Wounds that reach health kill, and a death loses at once (ZC-72, ZC-R6)."""
    survivor, health = table.survivors[seat], character_of(table, content, seat).health
    change = min(max(change, -survivor.wounds), health - survivor.wounds)
    if change != 0:
        survivor.wounds += change
        announce(table, Happened.WOUNDS, seat, amount=change)
    if survivor.wounds == health and not table.over:
        end_game(table, content, Ending.DEATH, seat)


@rule
def add_stamina(table: Table, content: Content, seat: int, change: int) -> None:
    survivor, most = table.survivors[seat], character_of(table, content, seat).stamina
    change = min(max(change, -survivor.stamina), most - survivor.stamina)
    if change != 0:
        survivor.stamina += change
        announce(table, Happened.STAMINA, seat, amount=change)


@rule
def add_loudness(table: Table, seat: int, change: int) -> None:
    survivor = table.survivors[seat]
    change = min(max(change, -survivor.loudness), MAX_LOUDNESS - survivor.loudness)
    if change != 0:
        survivor.loudness += change
        announce(table, Happened.LOUDNESS, seat, amount=change)


@rule
def situation(table: Table, content: Content, seat: int, weapon: int = UNARMED) -> int:
    """The conditions that hold for a survivor, as a sum of `When`."""
    survivor = table.survivors[seat]
    now = When.ALWAYS.value
    if survivor.card != EDGE:
        now += When.INSIDE.value if survivor.side == Side.INSIDE else When.OUTSIDE.value
    if survivor.silent:
        now += When.SILENT.value
    if survivor.loudness >= LOUD:
        now += When.LOUD.value
    if weapon == FISTS:
        now += When.FISTS.value
    elif weapon != UNARMED:
        now += When.RANGED.value if content.items[weapon].ranged else When.MELEE.value
    return now


@rule
def modified(modifiers: Modifiers, stat: int, now: int) -> int:
    amount = 0
    for index in range(modifiers.count):
        modifier = modifiers.entries[index]
        if modifier.stat == stat and modifier.when & now:
            amount += modifier.amount
    return amount


@rule
def bonus(
    table: Table, secrets: Secrets, content: Content, seat: int, stat: int, weapon: int = UNARMED
) -> int:
    """What skills, the special being played, the card, its structures and carried items add."""
    now, card = situation(table, content, seat, weapon), table.cards[table.survivors[seat].card]
    amount = modified(character_of(table, content, seat).skills, stat, now)
    if table.turn.special:
        amount += modified(content.specials[table.turn.special - 1].modifiers, stat, now)
    if card.tile >= 0:
        amount += modified(content.tiles[card.tile].modifiers, stat, now)
    for structure in members(card.structures):
        amount += modified(content.structures[structure], stat, now)
    for slot in range(table.counts[HAND + seat]):
        amount += modified(content.items[secrets.hand[slot]].modifiers, stat, now)
    return amount
