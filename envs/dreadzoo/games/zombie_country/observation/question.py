"""Writing what belongs to the pending question."""

from dreadzoo.engine import rule, share
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.observation.fields import Observation
from dreadzoo.games.zombie_country.observation.items import see_item
from dreadzoo.games.zombie_country.rules.combat import aimed_place
from dreadzoo.games.zombie_country.rules.crafting import carried_labels, has_time_for
from dreadzoo.games.zombie_country.rules.enemies import enemies_at, with_wounds
from dreadzoo.games.zombie_country.rules.inventory import offered
from dreadzoo.games.zombie_country.rules.talk import costs_silence
from dreadzoo.games.zombie_country.scales import category
from dreadzoo.games.zombie_country.state import (
    AIMS,
    MAX_ENEMY_HEALTH,
    MAX_HANDLING,
    MAX_ITEMS,
    MAX_OPTIONS,
    NONE,
    SLOTS,
    TIERS,
    Mode,
    Question,
    Secrets,
    Table,
)


@rule
def see_question(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    asked = table.question
    seen.question[asked.kind], seen.subject = 1, category(asked.argument, 256)
    seen.count = share(asked.argument if asked.kind == Question.KEEP else asked.detail, 4)
    if asked.kind == Question.TALK:
        seen.window[asked.argument] = 1
        seen.talk_is_priced = costs_silence(table, content, seat, asked.argument)
    elif asked.kind == Question.OPTION:
        for option in range(MAX_OPTIONS):
            seen.options[option] = content.faces.options[asked.argument][option]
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
def _see_handling(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    asked, turn = table.question, table.turn
    seen.mode[turn.mode], seen.crafts = 1, share(turn.crafts, 3)
    seen.handled, seen.page = share(turn.handled, MAX_HANDLING), share(turn.page, 8)
    if asked.kind == Question.GIFT or asked.kind == Question.ACCEPT:
        seen.survivors[content.steps_to[seat][asked.argument]].involved = 1
        if asked.kind == Question.ACCEPT:
            see_item(table, content, secrets.gift, seen.offer, slot=0)
        return
    seen.pile = share(turn.on_offer, MAX_ITEMS)
    for slot in range(min(turn.on_offer - turn.page * SLOTS, SLOTS)):
        see_item(table, content, offered(table, secrets, slot), seen.offer, slot)
    if asked.kind == Question.INGREDIENT:
        seen.recipe_cards[asked.argument] = content.faces.recipes[asked.argument]
    elif turn.mode != Mode.SEARCH:
        labels = carried_labels(table, secrets, content, seat)
        for recipe in range(content.recipe_count):
            needs = content.recipes[recipe].needs
            if labels & needs == needs and has_time_for(table, content, recipe):
                seen.recipe_cards[recipe] = content.faces.recipes[recipe]
