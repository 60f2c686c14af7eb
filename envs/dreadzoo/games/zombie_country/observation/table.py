"""Writing what a seat observes at any moment."""

from dreadzoo.engine import has, rule, share, shares, total
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.observation.fields import Observation
from dreadzoo.games.zombie_country.observation.items import see_hand, see_recalled
from dreadzoo.games.zombie_country.observation.question import see_question
from dreadzoo.games.zombie_country.observation.team import see_self, see_team
from dreadzoo.games.zombie_country.observation.town import see_sites, see_town, see_vehicles
from dreadzoo.games.zombie_country.rules.reckoning import parts_needed, parts_unfound, team_food
from dreadzoo.games.zombie_country.rules.town import buildings_left
from dreadzoo.games.zombie_country.scales import category
from dreadzoo.games.zombie_country.state import (
    DECK,
    DISCARD,
    MAX_ITEMS,
    MAX_PARTS,
    TIERS,
    Phase,
    Pile,
    Secrets,
    Table,
)
from dreadzoo.games.zombie_country.vocabulary import DUSK_CARDS

PHASES = len(Phase)


@rule
def observe(table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation) -> None:
    _see_game(table, secrets, content, seen)
    see_self(table, secrets, content, seat, seen)
    see_team(table, secrets, content, seat, seen)
    see_sites(table, content, seat, seen)
    see_town(table, secrets, content, seat, seen)
    see_vehicles(table, content, seat, seen)
    see_hand(table, secrets, content, seat, seen)
    see_recalled(table, secrets, content, seat, seen)
    if table.question.seat == seat:
        see_question(table, secrets, content, seat, seen)


@rule
def _see_game(table: Table, secrets: Secrets, content: Content, seen: Observation) -> None:
    deck, main, dusk = table.event_deck, table.event_deck.unseen[Pile.MAIN], content.dusk_cards
    seen.talk[content.talk], seen.talk_noise = 1, content.talk_noise
    seen.food_to_win = share(content.food_to_win, 9)
    seen.food_to_withdraw = share(content.food_to_withdraw, 9)
    seen.round, seen.players = share(table.round, 60), share(content.players, 4)
    seen.phase = category(table.phase, PHASES)
    seen.dusk_left = share(content.dusk_track - table.dusk, 8)
    seen.dusk_cards = share(total(dusk), DUSK_CARDS)
    ahead = 0
    for card in range(DUSK_CARDS):
        ahead += deck.seen[content.event_count + card] == Pile.ACTIVE
    seen.dusk_ahead = share(ahead, DUSK_CARDS)
    seen.main_deck = share(total(main), 40)
    seen.active_deck, seen.active_surplus = share(deck.active, 40), share(deck.active - 40, 24)
    seen.item_deck = share(table.counts[DECK], MAX_ITEMS)
    seen.item_discards = share(table.counts[DISCARD], MAX_ITEMS)
    shares(seen.discarded, secrets.tally[DISCARD].families, 16)
    seen.buildings_left = share(buildings_left(table), 8)
    food = team_food(table, secrets, content)
    seen.team_food = share(food, content.players * content.food_to_win)
    needed, unfound = parts_needed(table, content), parts_unfound(table, secrets, content)
    for part in range(MAX_PARTS):
        seen.parts_needed[part], seen.parts_unfound[part] = has(needed, part), has(unfound, part)
    for tier in range(TIERS):
        seen.enemy_types[tier] = content.faces.enemies[table.enemy_types[tier]]
        seen.enemy_types[tier].marker = table.markers[tier]
