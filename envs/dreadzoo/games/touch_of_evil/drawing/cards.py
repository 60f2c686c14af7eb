"""The Shadow Track, the fight, the Elders, the viewer's hand and the cards in play."""

from collections.abc import Iterator, Sequence

from dreadzoo.engine import NOBODY, has, listed
from dreadzoo.engine.drawing import Area, Canvas, Chip, Colour, chips, panel, pips
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.rules.stats import shadow_stage
from dreadzoo.games.touch_of_evil.state import Battle, Question, Status
from dreadzoo.games.touch_of_evil.text.cards import wording
from dreadzoo.games.touch_of_evil.text.keywords import shadow_track
from dreadzoo.games.touch_of_evil.text.names import Known, elder_state, hero_name
from dreadzoo.games.touch_of_evil.text.table import drawn_events, enemy_text, open_rolls
from dreadzoo.games.touch_of_evil.vocabulary import (
    ELDERS,
    FIRST_ELDER,
    FIRST_SHADOW,
    NONE,
    STAGES,
    Mode,
)

_STATES: dict[int, tuple[str, str]] = {
    Status.HOME: ("In town", Colour.MUTED),
    Status.HUNTING: ("On the hunt", Colour.GREEN),
    Status.ESCORT: ("Escorting", Colour.GREEN),
    Status.PARTY: ("Hunting Party", Colour.GREEN),
    Status.DEAD: ("Dead", Colour.FAINT),
    Status.EVIL: ("Evil", Colour.RED),
    Status.SLAIN: ("Slain", Colour.FAINT),
}


def card_chip(known: Known, card: int, colour: str, actions: Sequence[int] = ()) -> Chip:
    words = wording(known.pack)
    return Chip(words.name(card), words.text(card), colour, actions)


def in_play(known: Known, owner: int) -> list[Chip]:
    """A Hero's lasting Events, or with `NOBODY` the lasting Mysteries."""
    table, colour = known.table, Colour.RED if owner == NOBODY else Colour.BLUE
    dispelling = table.question.kind == Question.DISPEL
    return [
        card_chip(known, table.in_play[slot].card, colour, [Act.CARD + slot] * dispelling)
        for slot in range(table.in_play_count)
        if table.in_play[slot].seat == owner
    ]


def _fight(canvas: Canvas, area: Area, known: Known) -> None:
    table, fight, words = known.table, known.table.fight, wording(known.pack)
    upper, lower = area.rows(2, 2)
    if fight.kind != Battle.NONE:
        kind = "Showdown with" if fight.kind == Battle.SHOWDOWN else "Fight with"
        hurt = f", Wounds {fight.wounds}" * bool(fight.wounds)
        title = f"{kind} {words.name(fight.enemy)}: round {max(1, fight.round)}{hurt}"
        canvas.text(upper, title, 13, Colour.RED, bold=True)
        seats = [seat for seat in range(known.content.players) if table.heroes[seat].fighting]
        lines = [
            f"In the fight: {listed([hero_name(known, seat) for seat in seats] or ['nobody'])}.",
            f"{words.name(fight.enemy)}: {enemy_text(known, fight.enemy)}",
        ]
        if fight.kind == Battle.SHOWDOWN:
            lines.append(f"{words.name(fight.lair)}: {words.text(fight.lair)}")
        canvas.spot(area, title, "\n".join(lines))
    elif table.resolving_count:
        card = table.resolving[table.resolving_count - 1].card
        canvas.text(upper, f"Resolving: {words.name(card)}", 13, bold=True)
        canvas.spot(area, words.name(card), words.text(card))
    canvas.text(lower, ". ".join(open_rolls(known)), 12)


def draw_tracks(canvas: Canvas, area: Area, known: Known) -> None:
    table = known.table
    shadow, fight = panel(canvas, area).cut_left(250, gap=20)
    upper, lower = shadow.rows(2, 2)
    canvas.text(upper, f"Round {table.round}", 14, bold=True)
    stage = f"Shadow {table.shadow} left, stage {shadow_stage(table) + 1} of {STAGES}"
    canvas.text(upper, stage, 13, bold=True, align="right")
    pips(canvas, lower.inset(0, 2), FIRST_SHADOW - table.shadow, FIRST_SHADOW, Colour.PURPLE)
    cooperative = known.content.mode == Mode.COOPERATIVE
    canvas.spot(shadow, "Shadow Track", shadow_track(known.pack, cooperative))
    _fight(canvas, fight, known)


def _secrets(known: Known, elder: int) -> Iterator[Chip]:
    for slot, dealt in enumerate(list(known.table.dealt)[: known.table.dealt_count]):
        if dealt.elder != elder:
            continue
        seats = [seat for seat in range(known.content.players) if has(dealt.peekers, seat)]
        seen = f"Face down, seen by {listed([hero_name(known, s) for s in seats] or ['nobody'])}."
        card = known.secrets.known[slot] if known.seat in seats else dealt.card
        card = card if dealt.card == NONE else dealt.card
        if card == NONE:
            yield Chip("Secret?", seen)
            continue
        chip = card_chip(
            known, card, Colour.RED if known.content.cards[card].evil else Colour.GREEN
        )
        yield chip._replace(text=f"{chip.text}\n{seen if dealt.card == NONE else 'Revealed.'}")


def draw_elders(canvas: Canvas, area: Area, known: Known) -> None:
    words = wording(known.pack)
    for index, place in enumerate(area.columns(ELDERS, 5)):
        elder, name = known.table.elders[index], words.elder(index)
        title, rest = panel(canvas, place).inset(-4, -2).cut_top(14, gap=1)
        status, rest = rest.cut_top(13, gap=3)
        state, colour = _STATES[elder.status]
        canvas.text(title, name, 12, bold=True)
        canvas.text(status, state + ", wounded" * bool(elder.wounds), 11, colour)
        where = elder_state(known, elder.status, max(elder.hero, elder.space))
        actions = [kind + index for kind in (Act.PEEK, Act.ELDER, Act.SEND_HOME, Act.TARGET)]
        canvas.spot(place, f"{name}, {where}", words.text(FIRST_ELDER + index), actions, radius=8)
        chips(canvas, rest, list(_secrets(known, index)), 11)


def _hand(known: Known) -> list[Chip]:
    lairs = list(known.secrets.lairs)[: known.table.lairs[known.content.side_of[known.seat]]]
    found = [
        card_chip(known, card, Colour.ORANGE, [Act.KEEP_LAIR + which, Act.SHOWDOWN])
        for which, card in enumerate(lairs)
    ]
    for card, copies in enumerate(known.secrets.hand):
        if copies:
            chip = card_chip(known, card, Colour.BLUE, [Act.EVENT + card])
            found.append(chip._replace(name=chip.name + f" ({copies})" * (copies > 1)))
    for card in drawn_events(known):
        chip = card_chip(known, card, Colour.GREEN, [Act.EVENT + card])
        found.append(chip._replace(name=f"Drawn: {chip.name}"))
    return found


def draw_hand(canvas: Canvas, area: Area, known: Known) -> None:
    mysteries, hand = area.cut_right(290, gap=6)
    if known.seat == NOBODY:
        panel(canvas, hand, "A spectator sees no hand")
    else:
        chips(canvas, panel(canvas, hand, "Your Events and Lair card"), _hand(known))
        canvas.hand(hand)
    chips(canvas, panel(canvas, mysteries, "Mysteries in play"), in_play(known, NOBODY))
