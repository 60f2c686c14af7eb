"""Recipes, repairs and reloading."""

from dreadzoo.engine import Frame, Mask, announce, ask, bit, count_bits, has, rule, without
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.beliefs import show
from dreadzoo.games.zombie_country.rules.items import move_item, refill, spendable
from dreadzoo.games.zombie_country.rules.town import queue_effects
from dreadzoo.games.zombie_country.state import (
    DISCARD,
    EDGE,
    HAND,
    NONE,
    SLOTS,
    SMALL_CRAFTS,
    Happened,
    Mode,
    Question,
    Secrets,
    Side,
    State,
    Table,
)
from dreadzoo.games.zombie_country.vocabulary import Do

REPAIRS, OPENS, RELOADS, USES = (bit(do) for do in (Do.REPAIR, Do.UNBLOCK, Do.RELOAD, Do.USE))
PLENTY = -1
"""In place of the hand slots that could fill an input that the recipe does not have."""


@rule
def _slots_for(
    table: Table, secrets: Secrets, content: Content, seat: int, recipe: int, index: int
) -> int:
    card = content.recipes[recipe]
    if index >= card.input_count:
        return PLENTY
    return spendable(table, secrets, content, seat, card.inputs[index])


@rule
def _enough(slots: int, count: int) -> bool:
    return slots < 0 or count_bits(slots) >= count


@rule
def missing_inputs(
    table: Table,
    secrets: Secrets,
    content: Content,
    seat: int,
    recipe: int,
    first: int = 0,
    used: int = 0,
) -> int:
    """0 if the inputs from `first` on can each get an item outside the `used` slots; else more."""
    a = without(_slots_for(table, secrets, content, seat, recipe, index=first), used)
    b = without(_slots_for(table, secrets, content, seat, recipe, index=first + 1), used)
    c = without(_slots_for(table, secrets, content, seat, recipe, index=first + 2), used)
    # Hall's condition: any k inputs must have k items between them.
    apart = _enough(a | b, 2) and _enough(a | c, 2) and _enough(b | c, 2) and _enough(a | b | c, 3)
    return (0 if a else 1) + (0 if b else 1) + (0 if c else 1) + (0 if apart else 1)


@rule
def broken_vehicle(table: Table, content: Content, seat: int, recipe: int) -> int:
    """The largest vehicle on the survivor's street that this recipe would start, or `NONE`."""
    survivor, best = table.survivors[seat], NONE
    if survivor.card == EDGE or survivor.side != Side.STREET:
        return NONE
    for vehicle in range(content.vehicle_count):
        card, laid = content.vehicles[vehicle], table.vehicles[vehicle]
        mends = laid.card == survivor.card and not laid.working and has(card.recipes, recipe)
        if mends and (best == NONE or card.seats > content.vehicles[best].seats):
            best = vehicle
    return best


@rule
def repair(table: Table, content: Content, seat: int, recipe: int) -> None:
    """A recipe starts a vehicle on the survivor's street (ZC-R23)."""
    vehicle = broken_vehicle(table, content, seat, recipe)
    if vehicle != NONE:
        seats = content.vehicles[vehicle].seats
        table.vehicles[vehicle].working = 1
        table.cards[table.vehicles[vehicle].card].seats += seats
        announce(table, Happened.REPAIRED, seat, vehicle)
        if seats >= content.players and not table.vehicles[table.escape].working:
            table.escape = vehicle


@rule
def emptiest_weapon(table: Table, secrets: Secrets, content: Content, seat: int) -> int:
    """The carried weapon that lacks the most ammunition that is not free, or `NONE`."""
    best, lacking = NONE, 0
    for slot in range(table.counts[HAND + seat]):
        item = secrets.hand[slot]
        if table.ammo_spent[item] > lacking and not content.items[item].free_ammo:
            best, lacking = item + 0, table.ammo_spent[item] + 0
    return best


@rule
def reload(table: Table, secrets: Secrets, content: Content, seat: int) -> None:
    """A reload fills the carried weapon that lacks the most (ZC-R15, ZC-R31)."""
    weapon = emptiest_weapon(table, secrets, content, seat)
    if weapon != NONE:
        refill(table, seat, weapon)


@rule
def carried_labels(table: Table, secrets: Secrets, content: Content, seat: int) -> int:
    labels = 0
    for slot in range(table.counts[HAND + seat]):
        labels |= content.items[secrets.hand[slot]].labels
    return labels


@rule
def can_make(
    table: Table, secrets: Secrets, content: Content, seat: int, recipe: int, labels: int
) -> bool:
    """Whether a survivor who carries these labels has all for a recipe, and a use for it here."""
    card, here = content.recipes[recipe], table.survivors[seat].card
    if labels & card.needs != card.needs:
        return False
    if card.does & OPENS and not table.cards[here].blocked:
        return False
    if card.builds and (here == EDGE or table.cards[here].structures & card.builds == card.builds):
        return False
    if card.does & REPAIRS and broken_vehicle(table, content, seat, recipe) == NONE:
        return False
    if card.does & RELOADS and emptiest_weapon(table, secrets, content, seat) == NONE:
        return False
    return missing_inputs(table, secrets, content, seat, recipe) == 0


@rule
def has_time_for(table: Table, content: Content, recipe: int) -> bool:
    """Craft makes one large recipe or three small, Coordinate one small, and Search none.

    ZC-45, ZC-46, ZC-48.
    """
    turn = table.turn
    if content.recipes[recipe].large:
        return turn.mode == Mode.CRAFT and turn.crafts == 0
    if turn.mode == Mode.CRAFT:
        return turn.crafts < SMALL_CRAFTS
    return turn.mode == Mode.COORDINATE and turn.crafts == 0


@rule
def begin_recipe(table: Table, content: Content, seat: int, recipe: int) -> None:
    card = content.recipes[recipe]
    table.turn.crafts += SMALL_CRAFTS if card.large else 1
    table.turn.recipe = recipe
    announce(table, Happened.CRAFTED, seat, recipe)
    queue_effects(table, card.effects, seat, table.survivors[seat].card)
    if card.input_count:
        ask(table, Question.INGREDIENT, seat, recipe)


@rule
def can_spend(table: Table, secrets: Secrets, content: Content, asked: Frame, slot: int) -> bool:
    """Whether an item fills the input that is asked for and leaves enough for the others."""
    seat, recipe, index = asked.seat, asked.argument, asked.detail
    if not has(_slots_for(table, secrets, content, seat, recipe, index=index), slot):
        return False
    return (
        missing_inputs(table, secrets, content, seat, recipe, first=index + 1, used=bit(slot)) == 0
    )


@rule
def list_ingredients(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    for slot in range(SLOTS):
        mask[Act.SPEND + slot] = can_spend(table, secrets, content, asked, slot)


@rule
def spend_ingredient(state: State, content: Content, asked: Frame, kind: Act, slot: int) -> None:
    table, seat, recipe = state.table, asked.seat, content.recipes[asked.argument]
    item = state.secrets[seat].hand[slot]
    if recipe.does & USES:
        show(state, content, seat, item)
        queue_effects(table, content.items[item].effects, seat, table.survivors[seat].card)
    move_item(state, content, item, DISCARD, seat)
    if asked.detail + 1 < recipe.input_count:
        ask(table, Question.INGREDIENT, seat, argument=asked.argument, detail=asked.detail + 1)
