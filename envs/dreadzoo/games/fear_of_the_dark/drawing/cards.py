"""The mind cards, what the player carries, and the decks."""

from dreadzoo.engine import Array, counted
from dreadzoo.engine.drawing import Area, Canvas, Chip, Colour, blend, chips, panel, stats
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.drawing.tiles import ITEM, SECRET
from dreadzoo.games.fear_of_the_dark.state import MAX_HAND, PILES, Item, Mind, Question, Threat
from dreadzoo.games.fear_of_the_dark.text.cards import card_text
from dreadzoo.games.fear_of_the_dark.text.names import Card, Known, card_name


def _text(known: Known, card: Card) -> str:
    return card_text(known.pack, known.content, card)


def _copies(counts: Array[int]) -> list[Mind]:
    return [card for card in Mind for _ in range(counts[card])]


def _from_deck(known: Known) -> bool:
    """Whether a chosen card comes from the mind deck, and not from the hand."""
    return known.table.question.kind == Question.TAKE_CARD or not any(known.table.hand)


def _hand(canvas: Canvas, area: Area, known: Known) -> None:
    hand = _copies(known.table.hand)
    title, edge = ("Hand: you have fire", Colour.ORANGE) if hand else ("Hand: darkness", None)
    inside = panel(canvas, area, title, edge)
    if not hand:
        words = "Your hand is empty, so you are in the dark."
        canvas.text(inside, words, 14, Colour.MUTED, align="centre")
    for place, card in zip(inside.grid(3, MAX_HAND // 3, 6), hand, strict=False):
        name, text = card_name(known.pack, card), _text(known, card)
        canvas.box(place, blend(Colour.ORANGE, 0.16), blend(Colour.ORANGE, 0.5))
        heading, body = place.inset(6).cut_top(15, gap=3)
        canvas.text(heading, name, 14, bold=True)
        canvas.text(body, text, 12, Colour.MUTED, top=True)
        chosen = [] if _from_deck(known) else [Act.CARD + card]
        canvas.spot(place, name, text, [Act.PLAY + card, *chosen])


def _mind_deck(canvas: Canvas, area: Area, known: Known) -> None:
    table = known.table
    cards = [
        Chip(
            card_name(known.pack, card),
            _text(known, card),
            Colour.ORANGE,
            [Act.CARD + card] if _from_deck(known) else [],
        )
        for card in _copies(table.mind_deck)
    ]
    lost = [
        Chip(card_name(known.pack, card), "Discarded for ever.", spent=True)
        for card in _copies(table.discarded)
    ]
    inside = panel(canvas, area, f"Mind deck: {len(cards)} ready, {len(lost)} discarded")
    chips(canvas, inside, cards + lost, 13)


def _supplies(canvas: Canvas, area: Area, known: Known) -> None:
    table = known.table
    fatal = "A second one is fatal." if known.content.sudden_death else "They are never fatal."
    figures = [
        ("Matches", table.matches, "Strike one to take mind cards.", [Act.STRIKE]),
        ("Papers", table.papers, _text(known, Item.PAPER), [Act.PAPER]),
        ("Keys", table.keys, _text(known, Item.KEY), [Act.KEY]),
        ("Horrors", table.horrors, fatal, []),
    ]
    inside = panel(canvas, area)
    for place, (name, count, text, actions) in zip(inside.columns(4, 6), figures, strict=True):
        stats(canvas, place.inset(0, 3), [(name, count)])
        canvas.spot(place, name, text, actions)


def _piles(canvas: Canvas, area: Area, known: Known) -> None:
    table, secrets = known.table, known.secrets
    places = panel(canvas, area, "Item piles and secret piles").grid(PILES, 2, 5)
    for index, place in enumerate(places):
        is_item, pile = index < PILES, index % PILES
        size = (table.item_piles if is_item else table.secret_piles)[pile]
        words, text = counted(size, "card") if size else "Empty", ""
        if is_item and size and secrets.peeked[pile]:
            cards = [Item(secrets.items[pile][card]) for card in reversed(range(size))]
            words = "\n".join(card_name(known.pack, card) for card in cards)
            text = "\n".join(f"{card_name(known.pack, c)}: {_text(known, c)}" for c in cards)
        canvas.box(place, Colour.RAISED if size else None, Colour.EDGE)
        badge = Area.around((place.x + 14, place.centre[1]), 17)
        canvas.box(badge, ITEM if is_item else SECRET, radius=3 if is_item else 9)
        canvas.text(badge, str(pile + 1), 12, Colour.TABLE, bold=True, align="centre")
        canvas.text(place.inset(2).cut_left(25)[1], words, 12, Colour.INK if size else Colour.MUTED)
        name = f"{'Item' if is_item else 'Secret'} pile {pile + 1}"
        canvas.spot(place, name, text, [Act.PILE + pile] if is_item else [])


def draw_cards(canvas: Canvas, area: Area, known: Known) -> None:
    table = known.table
    rooms, area = area.cut_top(54, gap=8)
    counts = [("Rooms to reveal", table.maze_deck), ("Revealed", table.revealed)]
    stats(canvas, panel(canvas, rooms), [*counts, ("In reserve", table.reserve)])
    hand, area = area.cut_top(240, gap=8)
    _hand(canvas, hand, known)
    canvas.hand(hand)
    deck, area = area.cut_top(88, gap=8)
    _mind_deck(canvas, deck, known)
    canvas.hand(deck)
    supplies, area = area.cut_top(58, gap=8)
    _supplies(canvas, supplies, known)
    canvas.hand(supplies)
    threats, piles = area.cut_top(82, gap=8)
    left = [
        Chip(f"{card_name(known.pack, card)} ({count})", _text(known, card), Colour.RED)
        for card in Threat
        if (count := table.threat_deck[card])
    ]
    chips(canvas, panel(canvas, threats, "Threats left"), left, 13)
    _piles(canvas, piles, known)
