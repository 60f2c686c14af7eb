"""The choices of an Inventory action, explained."""

from dreadzoo.engine import Explanation, counted, listed
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.rules.crafting import REPAIRS, USES, broken_vehicle
from dreadzoo.games.zombie_country.rules.inventory import offered, search_reach
from dreadzoo.games.zombie_country.rules.items import can_carry, net_weight
from dreadzoo.games.zombie_country.rules.survivors import bonus, character_of, place_of
from dreadzoo.games.zombie_country.state import FACE_DOWN, FOUND, Question, Table
from dreadzoo.games.zombie_country.text import cards
from dreadzoo.games.zombie_country.text.foresight import fatal, hits_text, makeable, standing
from dreadzoo.games.zombie_country.text.names import (
    Known,
    item_name,
    nth,
    nth_name,
    partner_of,
    place_name,
    survivor_name,
)
from dreadzoo.games.zombie_country.vocabulary import Stat


def _search(known: Known, table: Table) -> tuple[str, str]:
    content, card = known.content, table.survivors[known.seat].card
    outdoors, rolls = search_reach(table, content, known.seat)
    hidden, parts = table.counts[FACE_DOWN + card] * outdoors, []
    if hidden:
        parts.append(f"You turn over {counted(hidden, 'face-down item')}.")
    if rolls:
        tile = content.tiles[table.cards[card].tile]
        added = tile.search + bonus(table, known.secrets, content, known.seat, Stat.SEARCH)
        parts.append(
            f"You roll a die {added:+} for items. A roll of 1, or a total under "
            f"{content.empty_below}, leaves the building Empty."
        )
        first = bool(tile.guaranteed) and not table.cards[card].searched_by
        parts += ["As the first search, it also gives the guaranteed item."] * first
    wasted = "There is nothing to search here, so you find nothing new." * (not parts)
    return " ".join([*parts, "You may take and drop items."]), wasted


def _mode(known: Known, kind: Act, side: int) -> Explanation:
    table = standing(known, known.table.survivors[known.seat].card, side)
    if kind == Act.SEARCH:
        effect, warning = _search(known, table)
    elif kind == Act.CRAFT:
        recipes = [nth_name(known.pack.recipes, each) for each in makeable(known, table)]
        effect = f"You can make {listed(recipes, 'or')}."
        warning = "You have no recipe for this place, so the action is wasted." * (not recipes)
    else:
        stamina = character_of(table, known.content, known.seat).stamina
        effect, warning = (
            (
                f"Your stamina returns to {stamina}, and all in this place get their silence back. "
                "You may trade with them, take and drop items, and make one small craft."
            ),
            "",
        )
    lying = table.counts[FOUND + place_of(table, known.seat)] * (kind != Act.CRAFT)
    effect += f" {counted(lying, 'found item lies', 'found items lie')} there." * bool(lying)
    return Explanation(effect + hits_text(known, table), warning=warning)


def _load(known: Known, change: int) -> str:
    capacity = character_of(known.table, known.content, known.seat).capacity
    room = capacity - known.secrets.load - change
    if room < 0:
        return f"You would carry {-room} more than you can."
    return f"You can then carry {room} more."


def _receive(known: Known, item: int) -> Explanation:
    table, content, seat = known.table, known.content, known.seat
    weight, asked = net_weight(content, item), table.question
    last = asked.kind == Question.KEEP and asked.argument == 1 < table.turn.on_offer
    rest = " The rest of the draw is discarded." * last
    if not can_carry(table, known.secrets, content, seat, item):
        return Explanation(f"You cannot carry it, so it lies here until you make room.{rest}")
    over = known.secrets.load + weight > character_of(table, content, seat).capacity
    cost = "You are then overloaded, which costs 1 stamina each round." * over
    return Explanation(_load(known, weight) + rest, cost)


def _recipe(known: Known, index: int) -> Explanation:
    pack, recipe = known.pack, nth(known.pack.recipes, index)
    effect = f"This happens: {cards.effects_text(pack, recipe.effects)}."
    if known.content.recipes[index].does & REPAIRS:
        vehicle = broken_vehicle(known.table, known.content, known.seat, index)
        seats = counted(known.content.vehicles[vehicle].seats, "seat")
        effect += f" That is the {nth_name(pack.vehicles, vehicle)}, with {seats}."
    spent = f"It uses up {counted(len(recipe.inputs), 'item')} of yours." * bool(recipe.inputs)
    cost = "It takes the whole action." if recipe.size == "large" else "It is one small craft."
    return Explanation(effect, cost, fatal(known, recipe.effects) or spent)


def _spend(known: Known, item: int) -> Explanation:
    recipe, card = known.table.question.argument, known.pack.item_cards[item][1]
    food = known.content.items[item].food
    lost = f"You discard the {item_name(known, item)}{f', and lose {food} food' * bool(food)}."
    if not known.content.recipes[recipe].does & USES:
        return Explanation(f"It goes into {nth_name(known.pack.recipes, recipe)}.", warning=lost)
    effect = f"This happens: {cards.effects_text(known.pack, card.effects)}."
    return Explanation(effect, warning=fatal(known, card.effects) or lost)


def explain(known: Known, kind: Act, index: int) -> Explanation:
    table, secrets, seat = known.table, known.secrets, known.seat
    match kind:
        case Act.COORDINATE | Act.CRAFT | Act.SEARCH:
            return _mode(known, kind, index)
        case Act.TAKE:
            return _receive(known, offered(table, secrets, index))
        case Act.ACCEPT:
            return _receive(known, secrets.gift)
        case Act.RECIPE:
            return _recipe(known, index)
        case Act.SPEND:
            return _spend(known, secrets.hand[index])
        case Act.DROP:
            load = _load(known, -net_weight(known.content, secrets.hand[index]))
            where = place_name(known, place_of(table, seat))
            return Explanation(f"It lies {where}, for any Inventory there to take. {load}")
        case Act.GIVE:
            partner = survivor_name(known, table.question.argument)
            return Explanation(f"Only the {partner} sees it, and may accept or refuse it.")
        case Act.GIVE_TO:
            partner = survivor_name(known, partner_of(known, seat, index))
            return Explanation(f"You choose an item next, which the {partner} may refuse.")
        case Act.INVITE:
            partner = survivor_name(known, partner_of(known, seat, index))
            return Explanation(f"The {partner} may offer an item, which you can refuse.")
    return Explanation("You see the next items of the pile, or after the last ones the first.")
