"""The clock and the goal, each survivor's board, and the viewer's own cards."""

from collections.abc import Sequence

from dreadzoo.engine import NOBODY, counted
from dreadzoo.engine.drawing import Area, Canvas, Chip, Colour, chips, panel, pieces, pips
from dreadzoo.games.zombie_country.actions import FIRST_WORD, Act
from dreadzoo.games.zombie_country.drawing.pieces import TIER_COLOURS, survivor_piece, vehicle_piece
from dreadzoo.games.zombie_country.rules.inventory import offered
from dreadzoo.games.zombie_country.state import (
    BASIC_DEEDS,
    DECK,
    DISCARD,
    EDGE,
    HAND,
    MAX_LOUDNESS,
    NONE,
    SLOTS,
    Pile,
    Tier,
)
from dreadzoo.games.zombie_country.text import cards, names
from dreadzoo.games.zombie_country.text.keywords import DEED_TEXTS
from dreadzoo.games.zombie_country.text.names import Known
from dreadzoo.games.zombie_country.text.questions import message_text
from dreadzoo.games.zombie_country.text.table import items_at


def _threats_and_goal(known: Known) -> list[Chip]:
    table, content, found = known.table, known.content, []
    for tier in Tier:
        text = cards.enemy_text(names.nth(known.pack.enemies, table.enemy_types[tier]))
        text += "\nThe next attack on one deals +1." * bool(table.markers[tier])
        name = f"{tier.name}: {names.enemy_name(known, tier)}{', marker' * table.markers[tier]}"
        found.append(Chip(name, text, TIER_COLOURS[tier]))
    goal = (
        f"To win, all must end a round at a working vehicle with seats for everyone and "
        f"{content.food_to_win} food each. To withdraw, all must be at the edge of town with "
        f"{content.food_to_withdraw} food each."
    )
    found.append(Chip(f"Goal: a working vehicle, {content.food_to_win} food each", goal))
    discards = f"Discards: {items_at(known, DISCARD)}"
    found.append(
        Chip(f"Item deck {table.counts[DECK]}, discards {table.counts[DISCARD]}", discards)
    )
    for index in range(content.vehicle_count):
        if (card := table.vehicles[index].card) != EDGE:
            piece = vehicle_piece(known, index)
            found.append(Chip(f"{piece.title} at {card}", piece.text, piece.colour))
    return found


def draw_clock(canvas: Canvas, area: Area, known: Known) -> None:
    table, deck, track = known.table, known.table.event_deck, known.content.dusk_track
    when, rest = panel(canvas, area).cut_left(230, gap=12)
    upper, lower = when.rows(2, 2)
    canvas.text(upper, f"Round {table.round}: {names.phase_name(table.phase)}", 15, bold=True)
    events = f"Events: {deck.active} Active, {sum(deck.unseen[Pile.MAIN])} in the main deck"
    canvas.text(lower, events, 12, Colour.MUTED)
    dusk, rest = rest.cut_left(130, gap=20)
    upper, lower = dusk.rows(2, 2)
    canvas.text(upper, f"Dusk {table.dusk} of {track}", 13, bold=True)
    pips(canvas, lower.inset(0, 4), table.dusk, track, Colour.PURPLE)
    canvas.spot(dusk, "Dusk", "The team loses when this track is full.")
    chips(canvas, rest.inset(0, -2), _threats_and_goal(known))


def _deed(known: Known, seat: int, deed: int, colour: str, actions: Sequence[int] = ()) -> Chip:
    if deed < BASIC_DEEDS:
        text = DEED_TEXTS[deed]
    else:
        special = names.special_card(known, seat, deed)
        text = cards.special_text(known.pack, special)
    return Chip(names.deed_name(known, seat, deed), text, colour, actions)


def _marks(known: Known, seat: int) -> list[Chip]:
    table, survivor, own = known.table, known.table.survivors[seat], seat == known.seat
    found = []
    for deed, revealed in enumerate(survivor.revealed):
        if revealed:
            actions = [Act.PERFORM + deed, Act.CANCEL + deed] * own
            chip = _deed(known, seat, deed, Colour.GREEN, actions)
            found.append(chip._replace(spent=not survivor.pending[deed]))
    if own or survivor.plan_shown:
        plan = known.secrets.plan if own else survivor.shown_plan
        for chip in (
            _deed(known, seat, deed, Colour.BLUE) for deed, laid in enumerate(plan) if laid
        ):
            found.append(chip._replace(name=f"Next: {chip.name}"))
    elif survivor.planned:
        found.append(Chip(f"Next: {counted(survivor.planned, 'card')}", "Face down.", Colour.BLUE))
    if count := table.counts[HAND + seat]:
        found.append(Chip(counted(count, "item"), items_at(known, HAND + seat), Colour.TEAL))
    if survivor.armed:
        found.append(Chip(f"Wields {names.item_name(known, survivor.weapon)}", None, Colour.ORANGE))
    if survivor.overloaded:
        found.append(Chip("Overloaded", None, Colour.RED))
    return found


def _said(canvas: Canvas, area: Area, known: Known, seat: int) -> None:
    """The latest message, with all of this and last round's in the tooltip."""
    messages = list(known.table.messages)[: known.table.message_count]
    said = [
        f"{'Last' if each.age else 'This'} round: "
        f'"{message_text(known, seat, FIRST_WORD + each.word, each.card)}"'
        for each in sorted(messages, key=lambda each: -each.age)
        if each.seat == seat
    ]
    if said:
        latest = said[-1].partition(": ")[2]
        more = f" and {len(said) - 1} more" * (len(said) > 1)
        long = len(latest + more) > area.width / 5.2
        canvas.text(
            area, counted(len(said), "message") if long else latest + more, 12, Colour.MUTED
        )
        canvas.spot(area, f"{names.survivor_name(known, seat)} said", "\n".join(said))


def _survivor(canvas: Canvas, area: Area, known: Known, seat: int) -> None:
    table, survivor = known.table, known.table.survivors[seat]
    piece, character = (
        survivor_piece(known, seat),
        known.content.characters[survivor.character],
    )
    inside = panel(canvas, area, edge=piece.colour if table.question.seat == seat else None)
    head, rest = inside.inset(0, -2).cut_top(22, gap=2)
    figure, head = head.cut_left(22, gap=6)
    pieces(canvas, figure, [piece], 22)
    voice, name = head.cut_right(70)
    notes = ["you"] * (seat == known.seat) + ["first"] * (seat == table.start_player)
    canvas.text(name, piece.title + f" ({', '.join(notes)})" * bool(notes), 14, bold=True)
    entry = names.nth(known.pack.characters, survivor.character)
    canvas.spot(name, piece.title, cards.character_text(entry))
    silence = ("Silent", Colour.GREEN) if survivor.silent else ("Has spoken", Colour.MUTED)
    canvas.text(voice, silence[0], 12, silence[1], align="right")
    tracks = [
        ("Wounds", survivor.wounds, character.health, Colour.RED),
        ("Stamina", survivor.stamina, character.stamina, Colour.GREEN),
        ("Loudness", survivor.loudness, MAX_LOUDNESS, Colour.ORANGE),
    ]
    row, rest = rest.cut_top(22, gap=4)
    for place, (title, value, most, colour) in zip(row.columns(3, 8), tracks, strict=True):
        words, track = place.cut_top(13, gap=2)
        canvas.text(words, f"{title} {value}/{most}", 12, Colour.MUTED)
        pips(canvas, track, value, most, colour)
    said, rest = rest.cut_bottom(13, gap=1)
    chips(canvas, rest, _marks(known, seat))
    _said(canvas, said, known, seat)


def draw_team(canvas: Canvas, area: Area, known: Known) -> None:
    for seat, place in enumerate(area.columns(known.content.players, 6)):
        _survivor(canvas, place, known, seat)


def _item(known: Known, item: int, among: Sequence[int], actions: Sequence[int]) -> Chip:
    name, most = names.copy_name(known, item, among), known.content.items[item].ammo
    name += f" {most - known.table.ammo_spent[item]}/{most}" * bool(most)
    text = cards.item_text(known.pack, known.pack.item_cards[item][1])
    return Chip(name, text, Colour.TEAL, actions)


def draw_hand(canvas: Canvas, area: Area, known: Known) -> None:
    seat, content = known.seat, known.content
    if seat == NOBODY:
        panel(canvas, area, "A spectator sees no hand")
        return
    character = content.characters[known.table.survivors[seat].character]
    canvas.hand(area)
    deeds, load = area.cut_left(400, gap=6)
    options = [
        _deed(known, seat, deed, Colour.BLUE, [Act.PLAN + deed, Act.BUY + deed])
        for deed in range(BASIC_DEEDS + character.special_count)
    ]
    if known.table.turn.open == seat + 1 and known.table.turn.on_offer:
        page = [offered(known.table, known.secrets, slot) for slot in range(SLOTS)]
        pile = list(known.secrets.offer)
        options = [
            _item(known, item, pile, [Act.TAKE + slot])
            for slot, item in enumerate(page)
            if item != NONE
        ]
        chips(canvas, panel(canvas, deeds, "On offer").inset(0, -3), options, 13)
    else:
        chips(canvas, panel(canvas, deeds, "Your action cards").inset(0, -3), options, 13)
    hand, uses = names.hand_of(known), (Act.WIELD, Act.DROP, Act.GIVE, Act.SPEND)
    held = [_item(known, item, hand, [use + at for use in uses]) for at, item in enumerate(hand)]
    food = sum(content.items[item].food for item in hand)
    title = f"Your items: load {known.secrets.load} of {character.capacity}, food {food}"
    chips(canvas, panel(canvas, load, title).inset(0, -3), held, 13)
