"""The Shadow Track, Investigation, the Villain's Wounds and the end of the game."""

from dreadzoo.engine import NOBODY, Outcome, announce, rule, settle
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.state import Happened, Table
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_SHADOW, MAX_COUNTERS


@rule
def villain_wins(table: Table, content: Content) -> None:
    if table.over:  # TOE-R11
        return
    announce(table, Happened.VILLAIN_WON)
    for seat in range(content.players):
        settle(table, seat, Outcome.LOSS, -1.0)


@rule
def side_wins(table: Table, content: Content, winner: int) -> None:
    """The side that deals the last Wound wins together (TOE-77, TOE-78, TOE-104)."""
    rivals = content.players // content.side_size - 1
    for seat in range(content.players):
        if content.side_of[seat] == content.side_of[winner]:
            settle(table, seat, Outcome.WIN, 1.0)
        else:
            settle(table, seat, Outcome.LOSS, -1.0 / rivals)


@rule
def move_shadow(table: Table, content: Content, change: int) -> None:
    """Move the Shadow, no higher than 20.

    A negative change goes toward Darkness, where the Villain wins (TOE-5, TOE-6, TOE-R16).
    """
    reached = min(FIRST_SHADOW, max(0, table.shadow + change))
    if reached == table.shadow:
        return
    announce(table, Happened.SHADOW, NOBODY, target=reached, amount=reached - table.shadow)
    table.shadow = reached
    if reached == 0:
        villain_wins(table, content)


@rule
def change_investigation(table: Table, seat: int, change: int) -> None:
    hero = table.heroes[seat]
    change = min(MAX_COUNTERS - hero.investigation, max(-hero.investigation, change))
    if change:
        hero.investigation += change
        announce(table, Happened.INVESTIGATION, seat, target=hero.investigation, amount=change)


@rule
def change_clues(table: Table, space: int, change: int) -> None:
    place = table.places[space]
    change = min(MAX_COUNTERS - place.clues, max(-place.clues, change))
    if change:
        place.clues += change
        announce(table, Happened.CLUES, NOBODY, target=space, amount=change)


@rule
def heal_villain(table: Table, amount: int) -> None:
    amount = min(amount, table.villain_wounds)
    if amount > 0:
        table.villain_wounds -= amount
        announce(
            table, Happened.VILLAIN_WOUNDS, NOBODY, target=table.villain_wounds, amount=-amount
        )
