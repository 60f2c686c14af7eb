"""The look-up: every word of the board, the choices and the log."""

from collections.abc import Iterator

from dreadzoo.engine import Term, counted, listed, total
from dreadzoo.games.fear_of_the_dark.content.build import prepare
from dreadzoo.games.fear_of_the_dark.content.record import START_TILE, Content
from dreadzoo.games.fear_of_the_dark.content.schema import Pack
from dreadzoo.games.fear_of_the_dark.options import Options
from dreadzoo.games.fear_of_the_dark.state import PILE_SIZE, PILES, Item, Mind, Secret, Threat
from dreadzoo.games.fear_of_the_dark.text.cards import card_rule, own_text
from dreadzoo.games.fear_of_the_dark.text.names import DECKS, card_name, tile_name
from dreadzoo.games.fear_of_the_dark.text.tiles import dangers, marked_cells

_GROUPS = {Mind: "Mind cards", Threat: "Threats", Item: "Items", Secret: "Secrets"}
_MIND_COST = "Costs this card, which returns to the mind deck, or else a discard."


def _cards(pack: Pack, content: Content) -> Iterator[Term]:
    for kinds, deck in DECKS.items():
        for card in kinds:
            copies = counted(getattr(content, deck)[card], "copy", "copies")
            parts = [
                card_rule(pack, content, card),
                _MIND_COST if kinds is Mind else "",
                f"The deck has {copies}.",
                own_text(pack, card),
            ]
            yield Term(_GROUPS[kinds], card_name(pack, card), " ".join(filter(None, parts)))


def _paying(pack: Pack, content: Content) -> Iterator[tuple[str, ...]]:
    tiptoe, explore = card_name(pack, Mind.TIPTOE), card_name(pack, Mind.EXPLORE)
    yield (
        "Mind card",
        f"You have {total(content.mind)}, and they pay for your actions. Each is in your hand, in "
        "the mind deck or discarded. You lose when all are discarded.",
    )
    yield "Mind deck", "The mind cards that are ready to be taken. You choose among them.", "ready"
    yield "Hand", "The mind cards that you can play. A new hand returns the old one first."
    yield "Fire", f"You have fire while your hand holds a card. {tiptoe} and {explore} need it."
    yield (
        "Darkness",
        "Your hand is empty. Strike a match, or pay for each action by a discard from the mind "
        "deck.",
        "dark",
    )
    yield "Return", "Put a hand card back into the mind deck. A later hand can take it again."
    yield (
        "Discard",
        "Destroy a mind card for ever, to do any action whose card you do not hold. It comes from "
        "your hand, or in darkness from the mind deck.",
    )
    yield (
        "Short move",
        f"Walk up to {counted(content.short_move_steps, 'cell')}. Costs any hand card, which "
        "returns to the mind deck.",
    )
    yield (
        "Strike a match",
        f"Take a new hand of {counted(content.strike_cards, 'card')}. Costs a match and no card. "
        f"You start with {counted(content.matches, 'match', 'matches')}.",
    )
    yield (
        "Burn",
        f"With fire, spend a {card_name(pack, Item.PAPER)} for a new hand of "
        f"{counted(content.paper_cards, 'card')}.",
    )


def _maze(pack: Pack, content: Content) -> Iterator[tuple[str, ...]]:
    _, _, tiptoe, explore, pick_up, clear = (card_name(pack, card) for card in Mind)
    door = "the open doors of the room laid last" if content.exit_in_last_room else "all open doors"
    piles = f"There are {PILES} piles of {PILE_SIZE} cards. {pick_up} takes the top one"
    yield (
        "Room",
        "A tile of three by three cells. You turn a new one as you like, as long as door meets "
        "door. Rooms are numbered in the order in which they are laid.",
        "tile",
        "cell",
        "centre",
        "turned right or left",
    )
    yield (
        "Reveal",
        "Draw and lay the room behind an open door: by walking in, by "
        f"{explore} or by a {card_name(pack, Secret.MAP)}.",
    )
    yield "Maze deck", "The rooms that must still be revealed before you can leave.", "maze"
    yield (
        "Reserve",
        f"Spare rooms, {content.reserve_tiles} at first. Each {card_name(pack, Threat.STUN)} moves "
        "one to the maze deck.",
    )
    yield "Step", "One cell north, east, south or west. A move has at least one.", "adjacent"
    yield "Door", "A gap in the middle of a wall. A door that faces a wall is shut for good."
    yield "Wall", f"Nothing goes through it, until a {card_name(pack, Secret.PASSAGE)} opens it."
    yield "Open door", "A door with no room behind it yet. An arrow marks it."
    yield "Way out", f"Once the maze deck is empty, {door} lead out. Step through one to win."
    yield "Hole", f"Only {tiptoe} enters it. Any move may leave it."
    yield "Obstacle", f"Blocks its cell until {clear} removes it from an adjacent one."
    yield (
        "Lock",
        f"Blocks its cell until a {card_name(pack, Item.KEY)} or a {card_name(pack, Item.LEVER)} "
        "removes it.",
    )
    yield "Item pile", f"{piles} from a cell beside the pile's green symbol.", "symbol"
    yield "Secret pile", f"{piles} from a cell beside the pile's purple symbol, with fire only."
    yield (
        "Threat",
        "A room with one flips a threat card as it is revealed, and ends your move. Unless you "
        f"walked in, only a {card_name(pack, Threat.LEAK)} takes effect.",
    )
    yield (
        "Dark echo",
        "A room that vanishes after its threat and leaves you before its door. It counts as "
        "revealed, and the next room takes its place.",
    )


def _rooms(pack: Pack, content: Content) -> Iterator[Term]:
    for index, entry in [(START_TILE, pack.start), *enumerate(pack.rooms.values())]:
        tile = content.tiles[index]
        parts = [f"doors {', '.join(entry.doors)}", *marked_cells(tile.squares)]
        marks = f" It has {listed(dangers(tile))}." if dangers(tile) else ""
        text = f"Before it is turned: {'; '.join(parts)}.{marks} {entry.text or ''}"
        yield Term("Rooms", tile_name(pack, index), text.rstrip())


def glossary(options: Options, pack: Pack) -> Iterator[Term]:
    content = prepare(options, pack)
    for group, terms in (("Fire and paying", _paying), ("The maze", _maze)):
        yield from (Term(group, name, text, also) for name, text, *also in terms(pack, content))
    yield from _cards(pack, content)
    yield from _rooms(pack, content)
