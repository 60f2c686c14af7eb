"""Events in words."""

from dreadzoo.engine import Event
from dreadzoo.games.fear_of_the_dark.state import (
    Ending,
    Happened,
    Item,
    Mind,
    Secret,
    Side,
    Threat,
    Token,
)
from dreadzoo.games.fear_of_the_dark.text.names import Known, card_name, room_name, tile_name, words

ENDINGS = {
    Ending.ESCAPED: "You escape from the maze.",
    Ending.OUT_OF_MIND: "Your last mind card is gone.",
    Ending.SECOND_HORROR: "A second Horror is more than you can bear.",
    Ending.LOST_IN_ECHO: "You are lost in the dark echo.",
    Ending.TRAPPED: "You are trapped, with nothing left to do.",
}


def narrate(known: Known, event: Event) -> str:
    subject = event.subject
    match Happened(event.kind):
        case Happened.RETURNED:
            return f"You play {card_name(known, Mind(subject))}."
        case Happened.DISCARDED:
            return f"You discard {card_name(known, Mind(subject))} for ever."
        case Happened.TOOK:
            return f"You take {card_name(known, Mind(subject))}."
        case Happened.LIT_MATCH:
            return "You light a match."
        case Happened.BURNED_PAPER:
            return "You burn a Paper."
        case Happened.STEPPED:
            return f"You step {words(Side(subject))}."
        case Happened.DREW_TILE:
            tile = known.content.tiles[subject]
            marks = " and ".join(["a threat"] * tile.threat + ["a dark echo"] * tile.echo)
            return f"The next room is the {tile_name(known, subject)}{marks and ', with ' + marks}."
        case Happened.LAID:
            return f"The {tile_name(known, subject)} is laid as room {event.target}."
        case Happened.THREAT:
            effect = "" if event.target else ", without effect"
            return f"The threat is {card_name(known, Threat(subject))}{effect}."
        case Happened.FIRE_OUT:
            return "Your fire goes out."
        case Happened.ECHOED:
            return f"The {tile_name(known, subject)} was only an echo, and is gone."
        case Happened.REMOVED:
            return f"The {words(Token(subject))} in {room_name(known, event.target)} is removed."
        case Happened.FOUND_ITEM:
            return f"You find an item: {card_name(known, Item(subject))}."
        case Happened.FOUND_SECRET:
            return f"You find a secret: {card_name(known, Secret(subject))}."
        case Happened.OPENED_PASSAGE:
            return f"A passage opens {words(Side(subject))} from {room_name(known, event.target)}."
        case Happened.PEEKED:
            return f"In item pile {event.target + 1} you see: {card_name(known, Item(subject))}."
        case Happened.ENDED:
            return ENDINGS[Ending(subject)]
