"""Writing the Heroes and the Elders."""

from dreadzoo.engine import NOBODY, bit, has, members, rule, share, without
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.observation.fields import (
    ElderSight,
    Floats,
    HeroSight,
    Observation,
)
from dreadzoo.games.touch_of_evil.rules.elders import secret_known_to
from dreadzoo.games.touch_of_evil.rules.gear import decks_with_room
from dreadzoo.games.touch_of_evil.rules.prompts import counted_from, left_of, places_left
from dreadzoo.games.touch_of_evil.rules.stats import fight_dice, health_left, side_bits
from dreadzoo.games.touch_of_evil.state import Hero, Secrets, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    CORNERS,
    ELDERS,
    FIRST_GEAR,
    FIRST_HERO,
    FIRST_SECRET,
    MAX_EVENT_KINDS,
    MAX_HEROES,
    MAX_SECRETS,
    MAX_SHEETS,
    MAX_SPACES,
    NONE,
    TRAITS,
    Skill,
    Trait,
)


@rule
def _see_sheet(hero: Hero, content: Content, sight: HeroSight) -> None:
    sight.sheet = share(hero.sheet - FIRST_HERO + 1, MAX_SHEETS)
    sight.space = share(hero.space + 1, MAX_SPACES)
    sight.down, sight.fighting = hero.down, hero.fighting
    sight.combat = share(hero.traits[Trait.COMBAT], 16)
    sight.wits[0] = share(hero.traits[Trait.SPIRIT], 10)
    sight.wits[1] = share(hero.traits[Trait.CUNNING], 10)
    sight.wits[2] = share(hero.traits[Trait.HONOR], 10)
    sight.health_left = share(health_left(hero), 8)
    sight.wounds, sight.pending = share(hero.wounds, 6), share(hero.pending, 6)
    sight.investigation = share(hero.investigation, 20)
    sight.surplus = share(hero.investigation - 20, 60)
    sight.gear, sight.hand = share(hero.gear_count, 8), share(hero.hand_size, 10)
    sight.curse = share(hero.curse, content.curse_stages + 1)
    for card in range(MAX_EVENT_KINDS if hero.shown_count else 0):
        if hero.shown[card]:
            sight.shown = share(card + 1, MAX_EVENT_KINDS)


@rule
def see_heroes(table: Table, content: Content, seat: int, seen: Observation) -> None:
    """From the farthest inward, so that the nearest carrier of a card is the one that stays."""
    distance = content.sites[table.heroes[seat].space].distance
    for turn in range(content.players - 1, -1, -1):
        other = left_of(content, seat, turn)
        hero, sight = table.heroes[other], seen.heroes[turn]
        _see_sheet(hero, content, sight)
        sight.ally = content.side_of[other] == content.side_of[seat]
        sight.rival, sight.first = 1 - sight.ally, other == table.first
        sight.militia = table.fight.militia_with == other and hero.fighting != 0
        sight.dice = share(fight_dice(table, content, other, Skill.COMBAT, villain=True), 16)
        sight.has_lair = table.lairs[content.side_of[other]] > 0
        sight.nearness = share(10 - distance[hero.space], 10)
        if turn:
            seen.others[hero.space] = max(seen.others[hero.space], 0.5 + 0.5 * sight.ally)
            for slot in range(hero.gear_count):
                seen.items[hero.gear[slot] - FIRST_GEAR].carrier = share(turn + 1, MAX_HEROES)


@rule
def see_observer(hero: Hero, content: Content, seen: Observation) -> None:
    seen.space[hero.space] = 1
    seen.encountered = 0.5 * (hero.encountered != NONE) + 0.5 * (hero.encountered == hero.space)
    seen.collected = hero.collected
    for trait in range(TRAITS):
        seen.traits[trait] = share(hero.traits[trait], 10)
    for step in range(4):
        seen.funds[step] = share(hero.investigation - 4 * step, 4)
    room = decks_with_room(hero, content)
    for deck in range(CORNERS + 1):
        seen.room[deck] = has(room, deck)


@rule
def _see_known_secret(content: Content, card: int, sight: ElderSight, listed: Floats) -> None:
    secret = content.cards[card]
    listed[int(listed[0] > 0)] = share(card - FIRST_SECRET + 1, MAX_SECRETS)
    sight.evil = max(sight.evil, secret.evil)
    sight.flees = max(sight.flees, share(secret.flees_on * (1 - secret.evil), 6))
    combat = share(secret.bonus[Trait.COMBAT] * (1 - secret.evil), 6)
    sight.combat = min(1.0, sight.combat + combat)


@rule
def _see_secrets(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    """Those that the seat knows are gathered first, which spares a branch for each of the rest."""
    side, dealt_to, face_down, known = side_bits(content, seat), 0, 0, 0
    for slot in range(table.dealt_count):
        dealt = table.dealt[slot]
        sight, elder, is_down = seen.elders[dealt.elder], bit(dealt.elder), dealt.card == NONE
        is_unknown = is_down & (not has(dealt.peekers, seat))
        sight.more_secrets = min(1.0, sight.more_secrets + 0.25 * (dealt_to & elder != 0))
        sight.unknown = min(1.0, sight.unknown + 0.5 * is_unknown)
        sight.watched = max(sight.watched, is_down & (without(dealt.peekers, side) != 0))
        later = int(face_down & elder != 0)
        peekers = counted_from(content, seat, dealt.peekers) * (1 / 255)
        sight.peekers[later] = peekers if is_down else sight.peekers[later]
        dealt_to, face_down = dealt_to | elder, face_down | elder * is_down
        known |= (not is_unknown) << slot
    for index in range(ELDERS):
        seen.elders[index].face_down = has(face_down, index)
    for slot in members(known):
        sight, card = seen.elders[table.dealt[slot].elder], table.dealt[slot].card
        listed = sight.peeked if card == NONE else sight.revealed
        _see_known_secret(content, secret_known_to(table, secrets, seat, slot), sight, listed)


@rule
def see_elders(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    for index in range(ELDERS):
        elder, sight = table.elders[index], seen.elders[index]
        sight.status[elder.status] = 1
        sight.wounded = elder.wounds + elder.pending > 0
        sight.space = share(elder.space + 1, MAX_SPACES)
        if elder.hero != NOBODY:
            turn = places_left(content, seat, elder.hero)
            sight.mine, sight.with_hero = turn == 0, share(turn + 1, MAX_HEROES)
            seen.heroes[turn].elders = min(1.0, seen.heroes[turn].elders + 0.5)
    _see_secrets(table, secrets, content, seat, seen)
