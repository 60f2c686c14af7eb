"""How the game is won, lost and played."""

from collections.abc import Iterator

from dreadzoo.engine import Primer, counted, listed, total
from dreadzoo.games.fear_of_the_dark.content.build import prepare
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.content.schema import Pack
from dreadzoo.games.fear_of_the_dark.options import Options
from dreadzoo.games.fear_of_the_dark.state import FATAL_HORRORS, Item, Mind, Threat
from dreadzoo.games.fear_of_the_dark.text.names import card_name


def _losing(pack: Pack, content: Content) -> Iterator[str]:
    yield (
        f"You have {counted(total(content.mind), 'mind card')}. "
        "You lose when an action ends with all of them discarded."
    )
    yield "You lose when you are walled in, with no step to take and no other action left."
    if not content.sudden_death:
        return
    if content.threats[Threat.HORROR] >= FATAL_HORRORS:
        yield f"You lose on walking into a second {card_name(pack, Threat.HORROR)}."
    blocks = [card for card in (Threat.COLLAPSE, Threat.LOCK_IN) if content.threats[card]]
    if blocks and any(room.threat and room.echo for room in pack.rooms.values()):
        threats = listed((card_name(pack, card) for card in blocks), "or")
        yield f"You lose on walking into a dark echo whose threat is {threats}."


def primer(options: Options, pack: Pack) -> Primer:
    content = prepare(options, pack)
    light, move, tiptoe, explore, pick_up, clear = (card_name(pack, card) for card in Mind)
    rooms = counted(content.tile_count - content.reserve_tiles, "room")
    door = "an open door of the room laid last" if content.exit_in_last_room else "any open door"
    exit_ = ", way out in the last room" if content.exit_in_last_room else ""
    short = "" if options.rooms is None else f", {rooms} at first"
    growth = ""
    if content.threats[Threat.STUN] and content.reserve_tiles:
        growth = f" Each {card_name(pack, Threat.STUN)} that you walk into adds a spare room to it."
    return Primer(
        mode=f"Solo, {options.difficulty}{short}{exit_}",
        goal=[
            f"Reveal the whole maze deck, then step out through {door}. "
            "An open door is one with no room behind it yet.",
            f"The maze deck starts with {rooms}.{growth}",
        ],
        losing=list(_losing(pack, content)),
        round=[
            f"Choose one action: {light}, {move}, {tiptoe}, {explore}, {pick_up} or {clear}. "
            "There are no turns, only one action after another.",
            "Pay for it. Its own card from your hand only returns to the mind deck. Without that "
            "card, discard any mind card, which is then gone for ever.",
            "Carry it out. A step through an open door reveals a room, which you turn as you like. "
            "If it has a threat, your move ends and a threat card takes effect.",
        ],
        notes=[
            "Cards in your hand are your fire. You start in darkness, with an empty hand and "
            f"{counted(content.matches, 'match', 'matches')}, so begin by striking one: it buys a "
            f"new hand of {counted(content.strike_cards, 'card')} of your choice.",
            f"{light} turns a match into {counted(content.light_cards, 'card')}. Take it in each "
            "hand, and play it last.",
            "Any hand card can be returned for a short move of up to "
            f"{counted(content.short_move_steps, 'cell')}.",
            f"Holes need {tiptoe}, obstacles {clear}, and locks a {card_name(pack, Item.KEY)}. "
            f"{pick_up} draws an item or a secret from a symbol beside you.",
            f"{explore} reveals a room from its door, safe from every threat but the "
            f"{card_name(pack, Threat.LEAK)}. A dark echo is a room that vanishes at once, but "
            "counts as revealed.",
        ],
    )
