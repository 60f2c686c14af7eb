"""What each card does, with the numbers of the pack and the mode in play."""

import tomllib
from functools import cache

from dreadzoo.engine import counted
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.content.schema import FOLDER, Pack
from dreadzoo.games.fear_of_the_dark.state import Item, Mind, Secret, Threat
from dreadzoo.games.fear_of_the_dark.text.names import Card, card_name, entry_of


def _mind(pack: Pack, content: Content, card: Mind) -> str:
    leak = card_name(pack, Threat.LEAK)
    return {
        Mind.LIGHT: f"Spend a match for a new hand of {counted(content.light_cards, 'card')}.",
        Mind.MOVE: f"Walk up to {counted(content.move_steps, 'cell')}.",
        Mind.TIPTOE: f"Walk up to {counted(content.tiptoe_steps, 'cell')}, holes included. "
        "Needs fire.",
        Mind.EXPLORE: f"Reveal the room behind the door you stand at. Only a {leak} takes effect. "
        "Needs fire.",
        Mind.PICK_UP: "Take the top card of an adjacent symbol's pile. A secret needs fire.",
        Mind.CLEAR: "Remove an adjacent obstacle.",
    }[card]


def _threat(content: Content, card: Threat) -> str:
    second = " A second one loses the game." if content.sudden_death else ""
    in_echo = "loses the game" if content.sudden_death else "does nothing"
    blocks = f"lands on the cell that you came from. In a dark echo it {in_echo} instead."
    return {
        Threat.HORROR: f"Discard a mind card for ever.{second}",
        Threat.STUN: "One more room must be revealed, if the reserve still has a tile.",
        Threat.DRAUGHT: "Your fire goes out: your hand returns to the mind deck.",
        Threat.COLLAPSE: f"An obstacle {blocks}",
        Threat.LOCK_IN: f"A lock {blocks}",
        Threat.LEAK: "The new room leaks: entering it puts your fire out, and no match works "
        "there. Only one room can leak.",
    }[card]


def _gain_match(content: Content) -> str:
    return f"Gain a match at once. You can hold {content.match_tokens}."


def _item(content: Content, card: Item) -> str:
    hand = counted(content.paper_cards, "card")
    return {
        Item.MATCH: _gain_match(content),
        Item.PAPER: f"Keep it. With fire, burn it for a new hand of {hand}, at no other cost.",
        Item.KEY: "Keep it. Spend it to remove an adjacent lock, at no other cost.",
        Item.LEVER: "At once, remove one lock anywhere, if there is one.",
    }[card]


def _secret(content: Content, card: Secret) -> str:
    return {
        Secret.MATCH: _gain_match(content),
        Secret.MAP: "At once, reveal a room behind any open door, without entering it.",
        Secret.PASSAGE: "At once, turn a wall of any room into a door, if a passage token is left.",
        Secret.INFORMATION: "At once, look at one item pile.",
    }[card]


def card_rule(pack: Pack, content: Content, card: Card) -> str:
    if isinstance(card, Mind):
        return _mind(pack, content, card)
    if isinstance(card, Threat):
        return _threat(content, card)
    return _item(content, card) if isinstance(card, Item) else _secret(content, card)


@cache
def _shipped_texts() -> set[str]:
    decks = tomllib.loads((FOLDER / "cards.toml").read_text("utf-8"))
    return {card["text"] for deck in decks.values() for card in deck.values()}


def own_text(pack: Pack, card: Card) -> str:
    """What a user's pack writes on a card. An inherited text may no longer fit its numbers."""
    entry = entry_of(pack, card)
    return entry.text if entry and entry.text and entry.text not in _shipped_texts() else ""


def card_text(pack: Pack, content: Content, card: Card) -> str:
    return own_text(pack, card) or card_rule(pack, content, card)
