"""Writing items, and what belongs to the pending question."""

from dreadzoo.engine import rule, share
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.heuristics import worth
from dreadzoo.games.zombie_country.observation.fields import (
    Observation,
    SeenItem,
    SeenOption,
)
from dreadzoo.games.zombie_country.observation.scales import seat_after, signed
from dreadzoo.games.zombie_country.rules.combat import aimed_place
from dreadzoo.games.zombie_country.rules.crafting import can_make, carried_labels, has_time_for
from dreadzoo.games.zombie_country.rules.enemies import enemies_at, with_wounds
from dreadzoo.games.zombie_country.rules.inventory import offered
from dreadzoo.games.zombie_country.rules.items import net_weight
from dreadzoo.games.zombie_country.rules.plans import special_of
from dreadzoo.games.zombie_country.rules.survivors import character_of
from dreadzoo.games.zombie_country.rules.talk import costs_silence
from dreadzoo.games.zombie_country.state import (
    AIMS,
    BASIC_DEEDS,
    HAND,
    MAX_ENEMY_HEALTH,
    MAX_HANDLING,
    MAX_ITEMS,
    NONE,
    SLOTS,
    TIERS,
    Mode,
    Question,
    Secrets,
    Table,
)
from dreadzoo.games.zombie_country.vocabulary import Do, family_of, is_large


@rule
def see_item(table: Table, content: Content, seat: int, item: int, seen: SeenItem) -> None:
    card = content.items[item]
    seen.number, seen.weight = share(item + 1, MAX_ITEMS), signed(net_weight(content, item), 5)
    seen.family[family_of(card.kind)] = share(1 + is_large(card.kind), 2)
    seen.part, seen.heals = card.parts != 0, share(card.heals, 3)
    if card.is_weapon:
        seen.rating = share(worth.weapon_rating(table, content, seat, item), 16)
        seen.speed, seen.noise = share(card.speed, 2), share(card.noise, 4)
        seen.reach = share(card.ranged + 2 * card.area, 3)
        seen.ammo = share(card.ammo - table.ammo_spent[item], 6)


@rule
def see_question(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    asked = table.question
    seen.question[asked.kind], seen.subject = 1, share(asked.argument + 1, 256)
    seen.count = share(asked.argument if asked.kind == Question.KEEP else asked.detail, 4)
    if asked.kind == Question.TALK:
        seen.window[asked.argument] = 1
        seen.talk_is_priced = costs_silence(table, content, seat, asked.argument)
    elif asked.kind == Question.PLAN:
        for index in range(character_of(table, content, seat).special_count):
            first = special_of(table, content, seat, BASIC_DEEDS + index).effects
            gain = worth.effects_worth(table, secrets, content, seat, first)
            seen.specials[index].worth = share(gain, 4)
    elif asked.kind == Question.OPTION:
        special = content.special_events[asked.argument]
        for option in range(special.option_count):
            _see_option(
                table,
                secrets,
                content,
                seat,
                first=special.options[option],
                seen=seen.options[option],
            )
    elif asked.kind == Question.TARGET:
        for aim in range(AIMS):
            place = aimed_place(table, seat, aim)
            for tier in range(TIERS if place != NONE else 0):
                unhurt = with_wounds(table, place, tier, wounds=0)
                seen.wounded[aim][tier] = unhurt < enemies_at(table, place, tier)
    elif asked.kind == Question.WOUNDED:
        for wounds in range(MAX_ENEMY_HEALTH):
            count = with_wounds(table, asked.argument, asked.detail, wounds)
            seen.wounds_at_target[wounds] = count > 0
    elif asked.kind == Question.INVENTORY:
        if asked.argument != NONE:
            seen.mode[asked.argument] = 1
    elif asked.kind >= Question.KEEP:
        _see_handling(table, secrets, content, seat, seen)


@rule
def _see_option(
    table: Table, secrets: Secrets, content: Content, seat: int, first: int, seen: SeenOption
) -> None:
    wounds, stamina, loudness, items, index = 0, 0, 0, 0, first
    while index:
        effect = content.effects[index]
        wounds += effect.amount * (effect.do == Do.WOUNDS)
        stamina += effect.amount * (effect.do == Do.STAMINA)
        loudness += effect.amount * (effect.do == Do.LOUDNESS)
        items += 1 if effect.do == Do.GAIN else -1 if effect.do == Do.LOSE else 0
        if effect.do == Do.SPAWN:
            seen.spawns = 1
        index = 0 if effect.last else index + 1
    seen.worth = signed(worth.effects_worth(table, secrets, content, seat, first), worth.BEST)
    seen.wounds, seen.stamina = signed(wounds, 3), signed(stamina, 5)
    seen.loudness, seen.items = signed(loudness, 3), signed(items, 2)


@rule
def _see_handling(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    asked, turn = table.question, table.turn
    seen.mode[turn.mode], seen.crafts = 1, share(turn.crafts, 3)
    seen.handled, seen.page = share(turn.handled, MAX_HANDLING), share(turn.page, 8)
    for slot in range(table.counts[HAND + seat]):
        item, shown = secrets.hand[slot], seen.hand[slot]
        value = worth.item_worth(table, secrets, content, seat, item)
        shown.worth, shown.suits = share(value, worth.BEST), value == 0
        if asked.kind == Question.INGREDIENT:
            gain = worth.spending_worth(
                table, secrets, content, seat, recipe=asked.argument, item=item
            )
            shown.suits = signed(gain, worth.BEST)
        elif asked.kind == Question.GIFT:
            shown.suits = slot == worth.gift_for(table, secrets, content, seat, asked.argument)
    if asked.kind == Question.GIFT or asked.kind == Question.ACCEPT:
        seen.survivors[seat_after(content, asked.argument, content.players - seat)].involved = 1
        if asked.kind == Question.ACCEPT:
            _see_offer(table, secrets, content, seat, item=secrets.gift, seen=seen.offer[0])
        return
    for slot in range(min(turn.on_offer - turn.page * SLOTS, SLOTS)):
        _see_offer(
            table, secrets, content, seat, item=offered(table, secrets, slot), seen=seen.offer[slot]
        )
    if asked.kind != Question.HANDLE or turn.mode == Mode.SEARCH:
        return
    labels = carried_labels(table, secrets, content, seat)
    for recipe in range(content.recipe_count):
        if has_time_for(table, content, recipe) and can_make(
            table, secrets, content, seat, recipe=recipe, labels=labels
        ):
            gain = worth.recipe_worth(table, secrets, content, seat, recipe)
            seen.recipes[recipe] = signed(max(gain, 1 - worth.BEST), worth.BEST)
    for step in range(1, content.players):
        other = seat_after(content, seat, step)
        if labels and not turn.approached[other]:
            welcome = worth.gift_for(table, secrets, content, seat, other) != NONE
            seen.survivors[step].would_welcome_gift = welcome


@rule
def _see_offer(
    table: Table, secrets: Secrets, content: Content, seat: int, item: int, seen: SeenItem
) -> None:
    see_item(table, content, seat, item, seen)
    value = worth.item_worth(table, secrets, content, seat, item)
    seen.worth = share(value, worth.BEST)
    if value >= worth.USEFUL and worth.fits(table, secrets, content, seat, item):
        seen.suits = 1
    elif value >= worth.USEFUL and worth.fits_instead(table, secrets, content, seat, item):
        seen.suits = 0.5
