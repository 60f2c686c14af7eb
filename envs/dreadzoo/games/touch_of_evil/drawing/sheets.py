"""The Villain's and the Heroes' sheets."""

from dreadzoo.engine import counted, listed
from dreadzoo.engine.drawing import Area, Canvas, Chip, Colour, chips, panel, pieces, pips
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.drawing.cards import card_chip, in_play
from dreadzoo.games.touch_of_evil.drawing.town import hero_piece
from dreadzoo.games.touch_of_evil.rules import stats
from dreadzoo.games.touch_of_evil.state import MAIN
from dreadzoo.games.touch_of_evil.text.cards import wording
from dreadzoo.games.touch_of_evil.text.names import Known, team_name
from dreadzoo.games.touch_of_evil.text.table import (
    curse_name,
    enemy_text,
    known_events,
    villain_wounds,
)
from dreadzoo.games.touch_of_evil.vocabulary import (
    CURSE_CARD,
    FIRST_GEAR,
    FIRST_VILLAIN,
    Mode,
    Skill,
)

_TALLEST_SHEET = 180


def draw_villain(canvas: Canvas, area: Area, known: Known) -> None:
    table, content, words = known.table, known.content, wording(known.pack)
    card, villain = FIRST_VILLAIN + table.villain, content.villains[table.villain]
    head, rest = panel(canvas, area).cut_top(48, gap=6)
    name, figures, track = head.rows(3, 2)
    health = stats.villain_health(table, content)
    canvas.text(name, words.name(card), 15, Colour.RED, bold=True)
    wounds = villain_wounds(known)
    canvas.text(figures, f"Combat {stats.villain_combat(table, content)}, {wounds}", 12)
    pips(canvas, track.inset(0, 3), min(health, table.villain_wounds), health, Colour.RED)
    canvas.spot(head.inset(-3), words.name(card), enemy_text(known, card), [Act.TARGET + MAIN])
    powers = list(villain.powers)[: villain.power_count]
    chips(canvas, rest, [card_chip(known, power, Colour.RED) for power in powers])


def _belongings(known: Known, seat: int) -> list[Chip]:
    table, content, hero = known.table, known.content, known.table.heroes[seat]
    own = seat == known.seat
    shown = known_events(known, seat)
    hand = f"Known to hold {listed(shown)}." if shown else "Held in secret."
    marks = [
        (hero.down, Chip("Knocked out", None, Colour.RED)),
        (
            hero.curse,
            card_chip(known, CURSE_CARD, Colour.RED)._replace(name=curse_name(known, seat)),
        ),
        (content.mode == Mode.TEAMS, Chip(team_name(known, seat))),
        (seat == table.first, Chip("First Player", "Goes first this round.", Colour.YELLOW)),
        (
            table.lairs[content.side_of[seat]],
            Chip("Lair card", "Says where the Villain can be found.", Colour.ORANGE),
        ),
    ]
    gear = [
        card_chip(known, card, Colour.TEAL, [Act.GEAR + card - FIRST_GEAR] * own)
        for card in list(hero.gear)[: hero.gear_count]
    ]
    events = [Chip(counted(hero.hand_size, "Event"), hand)] * (hero.hand_size > 0 and not own)
    return [*(chip for present, chip in marks if present), *gear, *in_play(known, seat), *events]


def _hero(canvas: Canvas, area: Area, known: Known, seat: int) -> None:
    table, words, hero = known.table, wording(known.pack), known.table.heroes[seat]
    piece, own, roomy = hero_piece(known, seat), seat == known.seat, area.height > 100
    inside = panel(canvas, area, edge=piece.colour if seat == table.active else None)
    head, rest = inside.inset(-2, -4).cut_top(20, gap=3 if roomy else 1)
    figure, head = head.cut_left(20, gap=6)
    pieces(canvas, figure, [piece])
    purse, head = head.cut_right(40, gap=4)
    wounds, name = head.cut_right(44, gap=9)
    canvas.text(name, piece.title + " (you)" * own, 13, bold=True)
    canvas.spot(
        name.inset(-4, 0), words.name(hero.sheet), words.text(hero.sheet), [Act.ABILITY] * own
    )
    health = stats.health(hero)
    pips(canvas, wounds.inset(0, 5), min(hero.wounds, health), health, Colour.RED)
    canvas.spot(wounds.inset(-3, 0), f"Wounds: {hero.wounds} of {health}", None, [Act.HEAL] * own)
    canvas.text(purse, f"{hero.investigation} Inv", 13, Colour.YELLOW, bold=True, align="right")
    canvas.spot(purse, f"{hero.investigation} Investigation", None, [Act.LOSE_INVESTIGATION] * own)
    skills, rest = rest.cut_top(13, gap=5 if roomy else 2)
    for place, skill in zip(skills.columns(len(Skill)), Skill, strict=True):
        canvas.text(place, f"{skill.name.title()} {stats.skill_of(hero, skill)}", 12, Colour.MUTED)
    chips(canvas, rest, _belongings(known, seat))
    if own:
        canvas.hand(area)


def draw_heroes(canvas: Canvas, area: Area, known: Known) -> None:
    players = known.content.players
    area = area._replace(height=min(area.height, players * _TALLEST_SHEET))
    for seat, place in enumerate(area.rows(players, 5)):
        _hero(canvas, place, known, seat)
