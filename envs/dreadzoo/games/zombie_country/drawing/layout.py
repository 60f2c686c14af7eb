"""Where the town's cards lie on the page."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import ceil

from dreadzoo.engine.drawing import Area
from dreadzoo.games.zombie_country.state import EDGE, MAIN_STREETS
from dreadzoo.games.zombie_country.text.names import Known

GAP = 8
_ACROSS = 8
_MOST_ROWS = 4
_TALLEST = 150

Cell = tuple[int, int]
"""A column and a row."""


def _winding(known: Known) -> list[Cell]:
    """One main street runs to and fro, and its side street gets a row below."""
    cards = list(known.table.cards)[: known.table.card_count]
    main = [card for card in cards if card.street == 0]
    rows = _MOST_ROWS - (len(main) < len(cards))
    across = max(_ACROSS, ceil(len(main) / rows))
    cells: list[Cell] = []
    aside = 0
    for card in cards:
        if card.street == 0:
            row, column = divmod(card.column, across)
            cells.append((across - 1 - column if row % 2 else column, row))
        else:
            cells.append((aside, ceil(len(main) / across)))
            aside += 1
    return cells


def _side_by_side(known: Known) -> list[Cell]:
    """Two main streets, each with its side street starting on the outer side of its crossroads."""
    rows = (0, 1, -1, 2)
    cards = list(known.table.cards)[: known.table.card_count]
    return [(card.column - (card.street >= MAIN_STREETS), rows[card.street]) for card in cards]


def _widths(needs: Sequence[float], total: float) -> list[float]:
    """Each column gets what it needs, and what is left evens out the narrow ones."""
    if sum(needs) >= total:
        return [need * total / sum(needs) for need in needs]
    wide, level = sorted(needs), total / len(needs)
    while wide[-1] > level:
        total -= wide.pop()
        level = total / len(wide)
    return [max(need, level) for need in needs]


def lay_out(area: Area, known: Known, width_for: Callable[[int, float], float]) -> list[Area]:
    """The place of each laid card, given the width that a card needs at a height."""
    two_streets = known.content.streets == MAIN_STREETS
    cells = _side_by_side(known) if two_streets else _winding(known)
    top = min(row for _, row in cells)
    across = max(_ACROSS, *(column + 1 for column, _ in cells))
    down = max(1 + two_streets, *(row + 1 for _, row in cells)) - top
    area = Area.around(area.centre, area.width, min(area.height, down * (_TALLEST + GAP)))
    rows, needs = area.rows(down, GAP), [0.0] * across
    for card, (column, _) in enumerate(cells):
        needs[column] = max(needs[column], width_for(card, rows[0].height))
    widths = _widths(needs, area.width - GAP * (across - 1))
    lefts = list(accumulate((width + GAP for width in widths), initial=area.x))
    places = [rows[row - top]._replace(x=lefts[at], width=widths[at]) for at, row in cells]
    if two_streets:
        places[EDGE] = places[EDGE]._replace(height=2 * places[EDGE].height + GAP)
    return places


def bridge(one: Area, other: Area) -> Area | None:
    """The strip that joins two cards, if they lie next to each other."""
    left, right = max(one.x, other.x), min(one.right, other.right)
    top, bottom = max(one.y, other.y), min(one.bottom, other.bottom)
    if bottom - top > GAP and left - right < GAP + 1:
        return Area.around(((left + right) / 2, bottom - 22), GAP + 2, 16)
    if right - left > GAP and top - bottom < GAP + 1:
        return Area.around(((left + right) / 2, (top + bottom) / 2), 24, GAP + 2)
    return None
