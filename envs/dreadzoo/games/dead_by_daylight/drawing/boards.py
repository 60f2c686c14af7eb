"""The tracks, each piece's board, and what the viewer holds."""

from dreadzoo.engine import counted, display_name, has, members
from dreadzoo.engine.drawing import Area, Canvas, Chip, Colour, blend, chips, panel, pips
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.drawing import icons
from dreadzoo.games.dead_by_daylight.rules.board import current_roll, gates_powered
from dreadzoo.games.dead_by_daylight.rules.cards import hand_of, known_of
from dreadzoo.games.dead_by_daylight.rules.items import held_items
from dreadzoo.games.dead_by_daylight.state import Phase, Place, Question
from dreadzoo.games.dead_by_daylight.text import names
from dreadzoo.games.dead_by_daylight.text.names import Known
from dreadzoo.games.dead_by_daylight.text.table import discarded_items
from dreadzoo.games.dead_by_daylight.vocabulary import (
    CARDS,
    KILLER,
    NONE,
    SURVIVORS,
    Card,
    Deed,
    ItemUse,
    Mode,
    Perk,
)

_PHASES = ("Setup", "Planning", "Survivors' turns", "Killer's turns", "Cleanup")
_PLACES = {Place.HIDDEN: "Hiding", Place.HOOKED: "Hooked", Place.CARRIED: "Carried"}


def draw_tracks(canvas: Canvas, area: Area, known: Known) -> None:
    table, numbers = known.table, known.content.numbers
    discards, inside = panel(canvas, area).cut_right(104, gap=20)
    _discards(canvas, discards, known)
    when, *places = inside.columns(3, 16)
    upper, lower = when.rows(2, 2)
    canvas.text(upper, display_name(*names.map_entry(known)), 15, bold=True)
    phase = _PHASES[table.phase]
    during = phase if table.phase == Phase.SETUP else f"Round {table.round}: {phase}"
    canvas.text(lower, during, 13, Colour.MUTED)
    powered = ", powered" if gates_powered(table, known.content) else ""
    tracks = [
        ("Generators", table.generators_done, numbers.generators_to_power_gates, powered),
        ("Sacrifice", table.sacrifice, numbers.sacrifice_to_win, ""),
    ]
    texts = ("These power the exit gates.", "The Killer wins when this is full.")
    colours = (Colour.YELLOW, Colour.RED)
    for place, track, text, colour in zip(places, tracks, texts, colours, strict=True):
        name, reached, needed, note = track
        upper, lower = place.rows(2, 2)
        canvas.text(upper, f"{name} {reached} of {needed}{note}", 13, bold=True)
        pips(canvas, lower.inset(0, 2), reached, needed, colour)
        canvas.spot(place, name, text)


def _discards(canvas: Canvas, area: Area, known: Known) -> None:
    upper, lower = area.rows(2, 2)
    canvas.text(upper, "Discarded items", 13, bold=True)
    canvas.text(lower, str(sum(known.table.item_discards)), 13, Colour.MUTED)
    canvas.spot(area, "Discarded items", f"{discarded_items(known)}.")


def _is_asked(canvas: Canvas, known: Known, who: int) -> bool:
    return bool(canvas.legal) and known.table.question.argument == who


def _perk(known: Known, perk: int, usable: bool, used: bool = False) -> Chip:
    entry = names.perk_entry(known, perk)[1]
    text = f"{entry.text or ''}\nCosts {counted(entry.cost, 'bloodpoint')}."
    text += " Used this round." * used
    actions = [Act.PERK + perk] if usable else []
    return Chip(names.perk_name(known, perk), text.strip(), Colour.PURPLE, actions, used)


def _abilities(canvas: Canvas, known: Known, who: int) -> list[Chip]:
    table, piece = known.table, known.table.pieces[who]
    usable = _is_asked(canvas, known, who) and table.question.kind != Question.PICK_PERK
    slots = zip(piece.perks, piece.perk_used, strict=True)
    found = [_perk(known, perk, usable, bool(used)) for perk, used in slots]
    if who == KILLER:
        actions = [Act.INTERACT + Deed.POWER, *(Act.CHAINSAW + card for card in Card)]
        name, text = names.power_name(known), names.power_entry(known)[1].text
        found.insert(0, Chip(name, text, Colour.RED, actions, bool(table.power_used)))
    if piece.sacrifice_token:
        text = "It goes on the sacrifice track when this Survivor is first hooked."
        found.append(Chip("Token", text))
    return found


def _cards_and_marks(known: Known, who: int) -> list[Chip]:
    """The cards that a piece has set, as far as the viewer knows them, and its conditions."""
    table, piece = known.table, known.table.pieces[who]
    own, found = who in names.own_pieces(known), []
    for slot in range(piece.played, piece.planned):
        card = known_of(known.secrets, who).plan[slot] if own else piece.shown[slot]
        actions = [Act.SLOT + slot] if who == KILLER else []
        if card == NONE:
            found.append(Chip("Card?", "A card set face down.", actions=actions))
        else:
            text = f"Set face {'down' if piece.shown[slot] == NONE else 'up'}."
            found.append(Chip(names.card_name(card), text, icons.CARD_COLOURS[card], actions))
    for card in members(table.spent[known.content.seat_of[who]]):
        found.append(Chip(names.card_name(card), "Spent until Cleanup.", spent=True))
    if piece.announced != NONE:
        found.append(Chip(f"Says {names.card_name(piece.announced)}", "This may be untrue."))
    wound = "Wounded this round." if piece.wounded_this_round else None
    marks = [
        (piece.place in _PLACES, Chip(_PLACES.get(Place(piece.place), ""), None, Colour.ORANGE)),
        (piece.wounded, Chip("Wounded", wound, Colour.RED)),
        (piece.mad, Chip("Mad", "Makes skill checks with the danger die.", Colour.RED)),
        (piece.items, Chip("Item", "Holds an item, face down.", Colour.BLUE)),
    ]
    if who == KILLER and table.sealed_card != NONE:
        name = names.card_name(table.sealed_card)
        marks.append(
            (True, Chip(f"No {name}", f"{name} moves no Survivor this round.", Colour.RED))
        )
    return [chip for holds, chip in marks if holds] + found


def _board(canvas: Canvas, area: Area, known: Known, who: int) -> None:
    table, piece = known.table, known.table.pieces[who]
    asked = bool(table.question.is_question) and table.question.argument == who
    inside = panel(canvas, area, edge=icons.piece_colour(who) if asked else None).inset(-2, -3)
    head, rest = inside.cut_top(23, gap=3)
    figure, head = head.cut_left(24, gap=6)
    points, name = head.cut_right(50)
    icons.draw_piece(canvas, figure.centre, known, who)
    notes = ["you"] * (who in names.own_pieces(known)) + ["first"] * (who == table.first)
    title = names.piece_name(known, who)
    canvas.text(name, title + (f" ({', '.join(notes)})" if notes else ""), 14, bold=True)
    canvas.spot(head, title)
    canvas.text(points, f"{piece.bloodpoints} BP", 14, Colour.INK, bold=True, align="right")
    canvas.spot(points, "Bloodpoints", "They pay for perks.")
    chips(canvas, rest, _abilities(canvas, known, who) + _cards_and_marks(known, who))


def draw_boards(canvas: Canvas, area: Area, known: Known) -> None:
    for place, who in zip(area.rows(SURVIVORS + 1, 6), (KILLER, *range(SURVIVORS)), strict=True):
        _board(canvas, place, known, who)


def _held(canvas: Canvas, known: Known) -> list[Chip]:
    """The viewer's items, the perks that it has picked in secret, and those that it can pick."""
    found, own = [], names.own_pieces(known)
    for who in own:
        owner = f"Belongs to {names.piece_name(known, who)}."
        for item in members(held_items(known.secrets, who)):
            actions = [Act.KEEP_ITEM + item, *(Act.USE_ITEM + use for use in ItemUse)]
            text = f"{names.item_entry(known, item)[1].text or ''}\n{owner}".strip()
            usable = actions if _is_asked(canvas, known, who) else []
            found.append(Chip(names.item_name(known, item), text, icons.piece_colour(who), usable))
        picks = list(known_of(known.secrets, who).picks)[: known.table.pieces[who].picks_made]
        found += [_perk(known, perk, usable=False) for perk in picks if perk != NONE]
    if known.table.question.kind == Question.PICK_PERK and known.content.mode == Mode.BLOODWEB:
        offered = [perk for perk in Perk if Act.PERK + perk in canvas.legal]
        found = [_perk(known, perk, usable=True) for perk in offered] + found
    return found


def _dice(canvas: Canvas, area: Area, known: Known) -> Area:
    """Draw the dice that have been thrown, and give the area that is left."""
    roll = current_roll(known.table)
    count = roll.dice if roll.thrown else 0
    for die in range(count):
        place = Area(area.right - 26 * (count - die) + 2, area.bottom - 24, 24, 24)
        canvas.box(place, Colour.RED if roll.danger else Colour.INK, radius=4)
        canvas.text(place, str(roll.faces[die]), 14, Colour.TABLE, bold=True, align="centre")
        shown = names.face_name(roll.faces[die], bool(roll.danger))
        canvas.spot(place, f"Die {die + 1}", f"Shows {shown}.", [Act.DIE + die])
    return area.cut_right(26 * count)[1]


def draw_hand(canvas: Canvas, area: Area, known: Known) -> None:
    own = names.own_pieces(known)
    inside = panel(canvas, area, "Your hand" if own else "A spectator sees no hand")
    canvas.hand(area)
    cards, items = inside.cut_top(40, gap=6)
    items = _dice(canvas, items, known)
    if not own:
        return
    hand = hand_of(known.table, known.secrets, known.content, own[0])
    for card, place in zip(Card, cards.columns(CARDS, 5), strict=True):
        colour, name = icons.CARD_COLOURS[card], names.card_name(card)
        if has(hand, card):
            canvas.box(place, blend(colour, 0.25), colour)
            canvas.text(place.inset(2), name, 13, bold=True, align="centre")
        elif card != Card.WAIT or KILLER in own:
            canvas.box(place, None, Colour.EDGE)
            canvas.text(place.inset(2), name, 13, Colour.FAINT, align="centre")
        text = "Stay in your room." if card == Card.WAIT else f"Move along a {name} path."
        if has(hand, card) or Act.CARD + card in canvas.legal:
            canvas.spot(place, name, text, [Act.CARD + card])
    chips(canvas, items, _held(canvas, known))
