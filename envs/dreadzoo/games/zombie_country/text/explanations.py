"""What each choice does, costs and risks."""

from dreadzoo.engine import Explanation, counted, listed
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.rules.places import place_at
from dreadzoo.games.zombie_country.rules.talk import costs_silence
from dreadzoo.games.zombie_country.state import BASIC_DEEDS, EDGE, Deed, Question, Side
from dreadzoo.games.zombie_country.text import cards, fights, handling
from dreadzoo.games.zombie_country.text.foresight import (
    can_attack,
    destinations,
    fatal,
    fatal_arrival,
    health_left,
    hits_due,
    hits_text,
    standing,
)
from dreadzoo.games.zombie_country.text.keywords import DEED_TEXTS
from dreadzoo.games.zombie_country.text.names import (
    Known,
    card_name,
    deed_name,
    nth,
    place_name,
    special_card,
    tile_at,
)

_PROMISE = "It tells the others what you intend, and binds nobody."
_REQUEST = "It asks that partner to plan this card, and binds nobody."
_MESSAGES = {
    Act.INTEND: _PROMISE,
    Act.ASK_FIRST: _REQUEST,
    Act.ASK_SECOND: _REQUEST,
    Act.ASK_THIRD: _REQUEST,
    Act.NEED: "It asks the others for such an item, which they can give in a Coordinate.",
    Act.WITHDRAW: "It proposes a draw. That happens only if everyone walks back to the edge.",
    Act.GOAL: "You name a card next, to tell the others where you are going.",
    Act.SHOW_PLAN: "Everyone sees the cards that you have laid for next round.",
    Act.SHOW_ITEMS: "Everyone sees all the items that you carry.",
    Act.REPORT: "You name a card next, and everyone learns which items you know to lie there.",
    Act.SYMBOL: "Everyone hears it. It means only what the team takes it to mean.",
}
_DONE = {
    Question.TALK: "You send no further message in this pass.",
    Question.HANDLE: "Your Inventory action ends, and you keep what you carry.",
    Question.GIFT: "No item changes hands.",
    Question.ACCEPT: "The item stays with its owner.",
}


def _stamina(known: Known, cost: int) -> str:
    own = known.table.survivors[known.seat].stamina
    return f"It costs {cost} of your {own} stamina." if cost else ""


def _arrival(known: Known, card: int) -> str:
    if card == EDGE:
        food = known.content.players * known.content.food_to_withdraw
        return f" If all end a round there with {food} food, the game is drawn."
    entered = tile_at(known, card).entered
    effects = f" On arrival: {cards.effects_text(known.pack, entered)}." * bool(entered)
    return effects + hits_text(known, standing(known, card, Side.STREET))


def _basic(known: Known, deed: int) -> tuple[str, str]:
    """What a basic action would do now, and a warning."""
    if deed == Deed.ATTACK and not can_attack(known):
        return "It still counts as fighting.", "No enemy is in reach, so the attack is wasted."
    if deed in (Deed.ATTACK, Deed.INVENTORY):
        return DEED_TEXTS[deed], ""
    match destinations(known, deed):
        case []:
            return "You stay where you are.", "No card lies that way, so the move is wasted."
        case [card]:
            effect = f"You walk to {card_name(known, card)}.{_arrival(known, card)}"
            return effect, fatal_arrival(known, card)
        case several:
            return f"You walk to {listed((card_name(known, c) for c in several), 'or')}.", ""


def _perform(known: Known, deed: int, cost: int) -> Explanation:
    if deed < BASIC_DEEDS:
        effect, warning = _basic(known, deed)
        return Explanation(effect, _stamina(known, cost), warning)
    special = special_card(known, known.seat, deed)
    if known.table.survivors[known.seat].stamina < cost + special.cost:
        warning = f"You lack the {special.cost} stamina that it costs, so the action is wasted."
        return Explanation("The card is used up for this round.", warning=warning)
    effect, warning = _basic(known, Deed[special.action.upper()]) if special.action else ("", "")
    return Explanation(
        f"The card says: {cards.special_text(known.pack, special) or 'nothing'}. {effect}".strip(),
        _stamina(known, cost + special.cost),
        fatal(known, special.effects) or warning,
    )


def _plan(known: Known, deed: int) -> Explanation:
    if deed < BASIC_DEEDS:
        does = DEED_TEXTS[deed]
    else:
        special = special_card(known, known.seat, deed)
        does = f"The card says: {cards.special_text(known.pack, special) or 'nothing'}."
    laid = known.table.survivors[known.seat].planned
    return Explanation(
        f"{does} Next round you must perform it, or pay to cancel it.",
        _stamina(known, known.content.extra_card_cost) if laid else "The first card is free.",
    )


def _done(known: Known) -> Explanation:
    table, question = known.table, Question(known.table.question.kind)
    if question in _DONE:
        return Explanation(_DONE[question])
    if question == Question.PLAN:
        laid = table.survivors[known.seat].planned
        wasted = "With no card laid, you lose next round's free action." * (not laid)
        return Explanation(f"Your plan stays at {counted(laid, 'card')}.", warning=wasted)
    hits = hits_due(known, table)
    effect = "You make no attack" if question == Question.STRIKE else "You take no further action"
    effect += " this round." if question == Question.TURN else "."
    effect += f" As things stand, enemies hit you {counted(hits, 'time')}." * bool(hits)
    deadly = hits >= health_left(known, known.seat)
    warning = "Unless enemies are killed first, they kill you and the game is lost." * deadly
    return Explanation(effect, warning=warning)


def _option(known: Known, index: int) -> Explanation:
    effects = nth(known.pack.special_events, known.table.question.argument).options[index].effects
    tiring = -sum(each.amount or 0 for each in effects if each.is_price)
    lost = any(each.do == "lose" for each in effects)
    return Explanation(
        f"This happens: {cards.effects_text(known.pack, effects)}."
        if effects
        else "Nothing happens.",
        _stamina(known, tiring),
        fatal(known, effects) or "A random item of yours of that kind is discarded." * lost,
    )


def _message(known: Known, kind: Act) -> Explanation:
    if not costs_silence(known.table, known.content, known.seat, known.table.question.argument):
        return Explanation(_MESSAGES[kind], "It is free.")
    noise = " and adds 1 loudness" * known.content.talk_noise
    return Explanation(
        _MESSAGES[kind],
        f"It costs your silence{noise}: your loudness will not fall next round, and skills that "
        "need silence stop until then.",
    )


def explain(known: Known, kind: Act, index: int) -> Explanation:
    table, content = known.table, known.content
    card = table.survivors[known.seat].card
    match kind:
        case Act.DONE:
            return _done(known)
        case Act.OPTION:
            return _option(known, index)
        case Act.PLAN:
            return _plan(known, index)
        case Act.PERFORM | Act.BUY:
            return _perform(known, index, content.unplanned_cost * (kind == Act.BUY))
        case Act.CANCEL:
            effect = f"You do not perform {deed_name(known, known.seat, index)} this round."
            return Explanation(effect, _stamina(known, content.cancel_cost))
        case Act.GO:
            card = table.cards[card].exits[index]
            effect = f"You walk to {card_name(known, card)}.{_arrival(known, card)}"
            return Explanation(effect, warning=fatal_arrival(known, card))
        case Act.STAND:
            hits = hits_text(known, standing(known, card, index))
            return Explanation(f"You end up {place_name(known, place_at(card, index))}.{hits}")
        case Act.FISTS | Act.WIELD | Act.TARGET_X | Act.TARGET_Y | Act.TARGET_Z | Act.WOUNDED:
            return fights.explain(known, kind, index)
        case Act.CARD if table.question.argument == Act.GOAL:
            return Explanation(
                f"Everyone hears that you are heading for {card_name(known, index)}."
            )
        case Act.CARD:
            where = place_name(known, place_at(index, table.question.argument - Act.REPORT))
            return Explanation(f"Everyone learns which items you know to lie {where}.")
    return _message(known, kind) if kind in _MESSAGES else handling.explain(known, kind, index)
