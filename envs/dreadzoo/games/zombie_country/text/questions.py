"""Questions and actions in words."""

from collections.abc import Sequence

from dreadzoo.engine import StandingAnswer, counted
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.rules.combat import aimed_place
from dreadzoo.games.zombie_country.rules.inventory import offered
from dreadzoo.games.zombie_country.rules.talk import costs_silence
from dreadzoo.games.zombie_country.state import (
    AIMS,
    BASIC_DEEDS,
    DEEDS,
    Mode,
    Need,
    Question,
    Side,
    Tier,
)
from dreadzoo.games.zombie_country.text import cards
from dreadzoo.games.zombie_country.text.names import (
    Known,
    card_name,
    copy_name,
    deed_name,
    enemy_name,
    hand_of,
    nth,
    nth_name,
    partner_of,
    place_name,
    special_card,
    survivor_name,
)

_PROMPTS = {
    Question.PLAN: "Lay cards face down for next round.",
    Question.TURN: "Take one action.",
    Question.ROUTE: "Which way?",
    Question.WEAPON: "Choose your one weapon for this round.",
    Question.STRIKE: "You are attacked. Strike first?",
    Question.TARGET: "Choose a target.",
    Question.WOUNDED: "Which of them?",
    Question.SIDE: "Inside, or on the street?",
    Question.INVENTORY: "What will you do with your Inventory action, and where?",
    Question.TALK_ABOUT: "About which card?",
}
_DONE = {
    Question.TALK: "Say nothing",
    Question.PLAN: "Lay no more cards",
    Question.TURN: "Finish for this round",
    Question.STRIKE: "Do not strike",
    Question.HANDLE: "End the Inventory action",
    Question.GIFT: "Offer nothing",
    Question.ACCEPT: "Refuse it",
}
_MODES = {
    Mode.COORDINATE: "rest, talk, trade, one small craft",
    Mode.CRAFT: "one large or three small crafts",
    Mode.SEARCH: "look for items",
}


def item_with_text(known: Known, item: int, among: Sequence[int] = ()) -> str:
    text = cards.item_text(known.pack, known.pack.item_cards[item][1])
    return f"{copy_name(known, item, among or [item])} ({text})"


def message_text(known: Known, seat: int, action: int, card: int | None = None) -> str:
    """What a message says. Without a card, one that names a card leaves it open."""
    if action < Act.NEED:
        step, deed = divmod(action - Act.INTEND, DEEDS)
        who = partner_of(known, seat, step - 1)
        asking = f"{survivor_name(known, who)}, please plan" if step else "I mean to plan"
        return f"{asking} {deed_name(known, who, deed)}"
    if action < Act.WITHDRAW:
        return f"I need: {Need(action - Act.NEED).name.lower()}"
    if action >= Act.SYMBOL:
        return f"Symbol {action - Act.SYMBOL + 1}"
    if action >= Act.REPORT:
        side = action - Act.REPORT
        where = "inside..." if side == Side.INSIDE else "on the street at..."
        return f"This is what lies {where if card is None else place_name(known, 2 * card + side)}"
    if action == Act.GOAL:
        return "I am heading for" + ("..." if card is None else f" {card_name(known, card)}")
    if action == Act.WITHDRAW:
        return "Let us withdraw"
    return "This is my plan" if action == Act.SHOW_PLAN else "This is what I carry"


def prompt(known: Known) -> str:
    table, pack, asked = known.table, known.pack, known.table.question
    match asked.kind:
        case Question.OPTION:
            return f"{nth_name(pack.special_events, asked.argument)}: what do you do?"
        case Question.TALK:
            priced = costs_silence(table, known.content, known.seat, asked.argument)
            return "Say something? " + ("It costs your silence." if priced else "It is free.")
        case Question.KEEP:
            return f"Keep {counted(asked.argument, 'item')} of those that you drew."
        case Question.HANDLE:
            return f"Inventory ({Mode(table.turn.mode).name.title()}): what next?"
        case Question.INGREDIENT:
            wanted = nth(pack.recipes, asked.argument).inputs[asked.detail]
            recipe = nth_name(pack.recipes, asked.argument)
            return f"{recipe}: spend which item ({wanted.replace('_', ' ')})?"
        case Question.GIFT:
            return f"Offer what to the {survivor_name(known, asked.argument)}?"
        case Question.ACCEPT:
            gift = item_with_text(known, known.secrets.gift)
            return f"The {survivor_name(known, asked.argument)} offers you {gift}."
    return _PROMPTS[Question(asked.kind)]


def _card_label(known: Known, kind: Act, deed: int) -> str:
    seat, content, name = known.seat, known.content, deed_name(known, known.seat, deed)
    if kind == Act.CANCEL:
        return f"Cancel {name} for {content.cancel_cost} stamina"
    if deed >= BASIC_DEEDS:
        name += f" ({cards.special_text(known.pack, special_card(known, seat, deed))})"
    if kind == Act.BUY:
        return f"Perform {name} unplanned, for {content.unplanned_cost} stamina"
    if kind == Act.PERFORM:
        return f"Perform {name}"
    extra = known.table.survivors[seat].planned > 0
    return f"Plan {name}" + (f" for {content.extra_card_cost} stamina" if extra else "")


def label(known: Known, kind: Act, index: int) -> str:
    table, pack, seat = known.table, known.pack, known.seat
    asked, card = table.question, table.survivors[seat].card
    match kind:
        case Act.WAIT:
            return "Wait"
        case Act.DONE:
            return _DONE[Question(asked.kind)]
        case Act.OPTION:
            option = nth(pack.special_events, asked.argument).options[index]
            return f"{option.name} ({cards.effects_text(pack, option.effects)})"
        case Act.PLAN | Act.PERFORM | Act.CANCEL | Act.BUY:
            return _card_label(known, kind, index)
        case Act.GO:
            return f"Go to {card_name(known, table.cards[card].exits[index])}"
        case Act.STAND:
            return f"Stand {place_name(known, 2 * card + index)}"
        case Act.FISTS:
            return "Fight with fists"
        case Act.TARGET_X | Act.TARGET_Y | Act.TARGET_Z:
            tier = Tier((kind - Act.TARGET_X) // AIMS)
            where = place_name(known, aimed_place(table, seat, index))
            return f"Attack a {enemy_name(known, tier)} ({tier.name}) {where}"
        case Act.WOUNDED:
            return f"One with {counted(index, 'wound')}"
        case Act.COORDINATE | Act.CRAFT | Act.SEARCH:
            where = place_name(known, 2 * card + index)
            return f"{kind.name.title()} {where} ({_MODES[Mode[kind.name]]})"
        case Act.TAKE:
            verb = "Keep" if asked.kind == Question.KEEP else "Take"
            item, pile = offered(table, known.secrets, index), list(known.secrets.offer)
            return f"{verb} {item_with_text(known, item, pile)}"
        case Act.NEXT_PAGE:
            return "Look further through the pile"
        case Act.WIELD | Act.DROP | Act.GIVE | Act.SPEND:
            verb = {Act.WIELD: "Fight with", Act.GIVE: "Offer"}.get(kind, kind.name.title())
            return f"{verb} {item_with_text(known, known.secrets.hand[index], hand_of(known))}"
        case Act.GIVE_TO:
            return f"Offer something to the {survivor_name(known, partner_of(known, seat, index))}"
        case Act.INVITE:
            return f"Let the {survivor_name(known, partner_of(known, seat, index))} offer something"
        case Act.ACCEPT:
            return "Accept it"
        case Act.RECIPE:
            recipe = nth(pack.recipes, index)
            return f"{nth_name(pack.recipes, index)} ({cards.recipe_text(pack, recipe)})"
        case Act.CARD:
            return f"Name {card_name(known, index)}"
    return f'Say "{message_text(known, seat, kind + index)}"'


def standing_answer(known: Known, legal: Sequence[int]) -> StandingAnswer | None:
    table = known.table
    match table.question.kind:
        case Question.TALK:
            return StandingAnswer("Say nothing", Act.DONE)
        case Question.GIFT if table.turn.open != known.seat + 1:
            return StandingAnswer("Offer nothing when invited", Act.DONE)
        case Question.ACCEPT:
            return StandingAnswer("Refuse offers", Act.DONE)
    return None
