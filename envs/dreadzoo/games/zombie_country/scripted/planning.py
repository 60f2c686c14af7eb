"""How the scripted team plans, talks and orders its actions."""

from dreadzoo.engine import Mask, rule
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.heuristics.outlook import (
    FOOD,
    RETREAT,
    Chore,
    Outlook,
    chore_at,
    destination,
    goal_from,
    is_detour,
    is_hopeless,
    look_ahead,
    others_said,
    pending_as,
    route_towards,
    threat_on,
    wants,
)
from dreadzoo.games.zombie_country.heuristics.worth import effects_worth
from dreadzoo.games.zombie_country.rules.plans import special_of, universal_cards
from dreadzoo.games.zombie_country.rules.reckoning import basic_deed, company, has_news, threat
from dreadzoo.games.zombie_country.rules.survivors import character_of
from dreadzoo.games.zombie_country.rules.talk import costs_silence, last_said
from dreadzoo.games.zombie_country.scripted.fighting import safer_side
from dreadzoo.games.zombie_country.state import (
    BASIC_DEEDS,
    DEEDS,
    EDGE,
    HAND,
    NONE,
    Deed,
    Mode,
    Need,
    Route,
    Secrets,
    Side,
    Table,
    Window,
)

TIRED = 1
"""With this much stamina or less, a survivor plans to rest."""


@rule
def _laid(table: Table, secrets: Secrets, content: Content, seat: int, basic: int) -> bool:
    for deed in range(DEEDS):
        if secrets.plan[deed] and basic_deed(table, content, seat, deed) == basic:
            return True
    return False


@rule
def _card_for(
    table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask, basic: int, chore: int
) -> int:
    """The action that lays a card for a basic action, or `NONE` if there is no need or no card."""
    if basic == NONE or _laid(table, secrets, content, seat, basic):
        return NONE
    universal = mask[Act.PLAN + basic] != 0
    plenty = universal_cards(table, secrets, content, seat) > 1
    for deed in range(BASIC_DEEDS, DEEDS):
        if mask[Act.PLAN + deed] and basic_deed(table, content, seat, deed) == basic:
            mode = special_of(table, content, seat, deed).mode
            suits = mode == NONE or chore == (Chore.SEARCH if mode == Mode.SEARCH else Chore.REPAIR)
            if suits and not (basic == Deed.FORWARD and plenty):
                return Act.PLAN + deed
    return Act.PLAN + basic if universal else NONE


@rule
def plan(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    """In order: finish the chore, move on, search or shelter on arrival, fight, use a special."""
    survivor, ahead = table.survivors[seat], Outlook()
    look_ahead(table, secrets, content, seat, ahead)
    wanted, start, chore, end, move = ahead.wanted, ahead.start, ahead.chore, ahead.end, NONE
    if ahead.route != NONE:
        move = Deed.BACK.value if ahead.route == Route.BEHIND else Deed.FORWARD.value
    rests = pending_as(table, content, seat, Deed.INVENTORY) != NONE and survivor.planned == 0
    action = NONE
    if chore != Chore.NONE or (survivor.stamina == 0 and not rests):
        action = _card_for(table, secrets, content, seat, mask, basic=Deed.INVENTORY, chore=chore)
    if action == NONE and end == EDGE and start != EDGE and not wanted & RETREAT:
        # A round that ends with everyone at the edge is a withdrawal, so cross it in one go.
        both = universal_cards(table, secrets, content, seat) + survivor.planned >= 2
        if not both or (survivor.stamina == 0 and survivor.planned == 0):
            return Act.DONE.value
        action = _card_for(table, secrets, content, seat, mask, basic=Deed.BACK, chore=chore)
        move = Deed.FORWARD.value
    if action == NONE:
        action = _card_for(table, secrets, content, seat, mask, basic=move, chore=chore)
    if action != NONE:
        return action
    if not _laid(table, secrets, content, seat, move):
        end = start
    awaits = chore_at(table, secrets, content, seat, card=end, wanted=wanted)
    street = threat(table, content, end, Side.STREET)
    side = safer_side(table, content, end)
    danger = threat(table, content, end, side)
    braves = awaits != Chore.NONE and threat(table, content, end, Side.INSIDE) <= street + 1
    if braves or danger < street or survivor.stamina <= TIRED or survivor.planned == 0:
        action = _card_for(table, secrets, content, seat, mask, basic=Deed.INVENTORY, chore=awaits)
    if not _laid(table, secrets, content, seat, Deed.INVENTORY):
        danger = street
    elif awaits == Chore.SEARCH and chore == Chore.NONE:
        danger = threat(table, content, end, Side.INSIDE)
    covered = company(table, content, seat, survivor.card) > 0 and others_said(
        table, content, seat, Act.INTEND + Deed.ATTACK
    )
    if action == NONE and danger > (1 if covered else 0):
        action = _card_for(table, secrets, content, seat, mask, basic=Deed.ATTACK, chore=chore)
    if action != NONE:
        return action
    for deed in range(BASIC_DEEDS, DEEDS):
        if mask[Act.PLAN + deed] and basic_deed(table, content, seat, deed) == NONE:
            special = special_of(table, content, seat, deed)
            worth = effects_worth(table, secrets, content, seat, special.effects)
            if worth > 1 and survivor.stamina > special.cost:
                return Act.PLAN + deed
    return Act.DONE.value


@rule
def _change_of_plan(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    """With nothing left to perform: buy a way out of danger, or a rest that pays for itself."""
    survivor, wanted = table.survivors[seat], wants(table, secrets, content, seat)
    card = survivor.card
    danger = threat(table, content, card, survivor.side)
    chore = chore_at(table, secrets, content, seat, card=card, wanted=wanted)
    if mask[Act.BUY + Deed.INVENTORY]:
        shelter = threat(table, content, card, safer_side(table, content, card)) < danger
        weary = survivor.stamina < character_of(table, content, seat).stamina
        if chore == Chore.REPAIR or (chore == Chore.NONE and (shelter or weary)):
            return Act.BUY + Deed.INVENTORY
    if danger > company(table, content, seat, card) + 1 and mask[Act.BUY + Deed.ATTACK]:
        return Act.BUY + Deed.ATTACK
    return Act.DONE.value


@rule
def take_turn(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    survivor, wanted = table.survivors[seat], wants(table, secrets, content, seat)
    card = survivor.card
    if mask[Act.DONE]:
        return _change_of_plan(table, secrets, content, seat, mask)
    inventory = pending_as(table, content, seat, Deed.INVENTORY)
    attack = pending_as(table, content, seat, Deed.ATTACK)
    special = pending_as(table, content, seat, NONE)
    move = pending_as(table, content, seat, Deed.BACK)
    if move == NONE:
        move = pending_as(table, content, seat, Deed.FORWARD)
    chore = chore_at(table, secrets, content, seat, card=card, wanted=wanted)
    if special != NONE:
        return Act.PERFORM + special
    if move != NONE:
        goal = goal_from(table, secrets, content, seat, card=card, wanted=wanted)
        way = basic_deed(table, content, seat, move)
        if inventory != NONE and chore != Chore.NONE:
            return Act.PERFORM + inventory
        if mask[Act.CANCEL + move] and is_detour(table, card, goal, way):
            return Act.CANCEL + move
        ahead = destination(table, card, goal, way)
        if attack != NONE and threat_on(table, content, ahead) == 0:
            return Act.PERFORM + attack
        return Act.PERFORM + move
    street = threat(table, content, card, Side.STREET)
    inside = threat(table, content, card, Side.INSIDE)
    if inventory != NONE:
        # An attack ends where its target stands, so it comes last only for a foe that will be near.
        stays_near = inside > 0 if chore == Chore.SEARCH else chore != Chore.NONE and street > 0
        return Act.PERFORM + (inventory if attack == NONE or stays_near else attack)
    lured = threat(table, content, card, survivor.side) == 0 and street + inside > 1
    return Act.CANCEL + attack if lured and mask[Act.CANCEL + attack] else Act.PERFORM + attack


@rule
def choose_route(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    card, wanted = table.survivors[seat].card, wants(table, secrets, content, seat)
    goal = goal_from(table, secrets, content, seat, card=card, wanted=wanted)
    return Act.GO + route_towards(table, card, goal, table.question.argument)


@rule
def _said_now(table: Table, seat: int, action: int) -> bool:
    index = last_said(table, seat, action)
    return index != NONE and table.messages[index].age == 0


@rule
def talk(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    """Say what the win depends on at any price, and the rest only while silence is cheap."""
    if not mask[Act.SHOW_ITEMS]:
        return Act.DONE.value
    survivor, window = table.survivors[seat], table.question.argument
    wanted = wants(table, secrets, content, seat)
    free = not costs_silence(table, content, seat, window)
    prized = (
        survivor.loudness + character_of(table, content, seat).needs_silence + content.talk_noise
    )
    cheap, late = free or prized == 0, table.escape != NONE
    if has_news(table, secrets, content, seat) and (cheap or late):
        return Act.SHOW_ITEMS.value
    if is_hopeless(table, content, wanted) and not _said_now(table, seat, Act.WITHDRAW):
        return Act.WITHDRAW.value
    hungry = wanted & FOOD != 0 and secrets.stock[HAND + seat].food < content.food_to_win
    if hungry and late and not _said_now(table, seat, Act.NEED + Need.FOOD):
        return Act.NEED + Need.FOOD
    if company(table, content, seat, survivor.card) == 0:
        return Act.DONE.value
    if window == Window.BEFORE_PLANNING and cheap:
        attack, ahead = Act.INTEND + Deed.ATTACK, Outlook()
        look_ahead(table, secrets, content, seat, ahead)
        danger = threat(table, content, ahead.end, safer_side(table, content, ahead.end))
        first = (
            not others_said(table, content, seat, attack) and last_said(table, seat, attack) == NONE
        )
        if danger > 0 and first and universal_cards(table, secrets, content, seat) > 1:
            return attack
    elif window == Window.AFTER_PLANNING and free and not survivor.plan_shown:
        return Act.SHOW_PLAN.value
    return Act.DONE.value


@rule
def name_card(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    card, wanted = table.survivors[seat].card, wants(table, secrets, content, seat)
    if table.question.argument == Act.GOAL:
        return Act.CARD + goal_from(table, secrets, content, seat, card=card, wanted=wanted)
    return Act.CARD + card
