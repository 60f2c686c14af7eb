"""Writing the perks, the items and the Killer's cards."""

from dreadzoo.engine import flag_members, has, lowest, members, rule, share
from dreadzoo.games.dead_by_daylight.content.faces import squashed
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.observation.fields import Observation
from dreadzoo.games.dead_by_daylight.observation.scales import fraction, pointer
from dreadzoo.games.dead_by_daylight.rules.board import may_buy_turn, power_of
from dreadzoo.games.dead_by_daylight.rules.cards import known_of
from dreadzoo.games.dead_by_daylight.rules.draft import first_perk
from dreadzoo.games.dead_by_daylight.rules.items import held_items
from dreadzoo.games.dead_by_daylight.state import MAX_HELD, Secrets, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    CARDS,
    KILLER,
    KILLER_SEAT,
    NONE,
    PERK_SLOTS,
    PERKS,
    PIECES,
    PLAN_SLOTS,
    SURVIVORS,
)


@rule
def see_perks(table: Table, content: Content, who: int, seen: Observation) -> None:
    for other in range(PIECES):
        piece = table.pieces[other]
        for slot in range(PERK_SLOTS):
            seen.perk_slots[other][slot].card = content.perks[piece.perks[slot]].face
            seen.perk_slots[other][slot].used = fraction(piece.perk_used[slot], 1)
    for further in range(1, PIECES):
        piece = table.pieces[who + further - PIECES * (who + further >= PIECES)]
        for slot in range(PERK_SLOTS):
            if not piece.perk_used[slot]:
                seen.others_perks[piece.perks[slot]] = 1
    for slot in range(PERK_SLOTS):
        own = table.pieces[who]
        seen.perks[own.perks[slot]] = fraction(1 - own.perk_used[slot], 2)


@rule
def see_killers_cards(
    table: Table, secrets: Secrets, content: Content, who: int, seen: Observation
) -> None:
    killer, power = table.pieces[KILLER], power_of(table, content)
    seen.power[power] = fraction(2 - table.power_used, 2)
    seen.power_card = content.powers[power].face
    seen.bonus_turn = may_buy_turn(table, content)
    seen.bonus_turn_taken = table.killer_bonus_taken != 0
    seen.killer_played = fraction(killer.played, PLAN_SLOTS)
    seen.returned_card = pointer(table.returned_card, CARDS)
    for card in range(CARDS):
        halves = has(table.spent[KILLER_SEAT], card) + 2 * (card == table.sealed_card)
        seen.killer_spent[card] = fraction(halves, 2)
    for coming in range(PLAN_SLOTS):
        slot = min(killer.played + coming, PLAN_SLOTS - 1)
        is_set, shown = killer.played + coming < killer.planned, killer.shown[slot]
        card = known_of(secrets, KILLER).plan[slot] if who == KILLER else shown
        seen.killer_plan[coming][max(card, 0)] = is_set & (card != NONE)
        seen.killer_exposed[coming] = is_set & (shown != NONE)


@rule
def see_items(
    table: Table, secrets: Secrets, content: Content, who: int, seen: Observation
) -> None:
    partner = content.partner[who]
    if partner != NONE and table.pieces[partner].items:
        _see_held(secrets, content, partner, 0.5, seen)
    if table.pieces[who].items:
        _see_held(secrets, content, who, 1.0, seen)
        flag_members(seen.item, content.items[lowest(held_items(secrets, who))].uses, value=0.5)
    for other in range(SURVIVORS):
        for item in members(table.pieces[other].ruled_out_items):
            seen.items[item].ruled_out[other] = 1


@rule
def _see_held(
    secrets: Secrets, content: Content, who: int, value: float, seen: Observation
) -> None:
    for item in members(held_items(secrets, who)):
        copies = secrets.pieces[0].items[item] + secrets.pieces[1].items[item]
        seen.held_items[item] = value
        seen.items[item].copies = share(copies, MAX_HELD)
        seen.items[item].card = content.items[item].face


@rule
def see_draft(
    table: Table, secrets: Secrets, content: Content, who: int, seen: Observation
) -> None:
    for other in range(SURVIVORS):
        for slot in range(PERK_SLOTS):
            perk = table.pieces[other].perks[slot]
            seen.discarded_copies[other][slot] = has(table.perk_discards, perk)
    for place in range(1 + (content.partner[who] != NONE)):
        own = content.partner[who] if place else who
        private = known_of(secrets, own)
        for card in members(private.offer):
            cost = content.perks[first_perk(who) + card].cost
            seen.drawn_perks[place][card] = squashed(cost + 1)
        for slot in range(table.pieces[own].picks_made):
            perk = private.picks[slot]
            seen.picked_perks[place][slot] = pointer(perk, PERKS)
            if perk != NONE and own == who:
                seen.perks[table.pieces[who].perks[slot]] = 0
                seen.perks[perk] = 0.5
