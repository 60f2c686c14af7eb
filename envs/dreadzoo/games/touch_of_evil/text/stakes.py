"""Warnings that a choice loses the game or a card. Each is empty if it does not."""

from dreadzoo.engine import bit
from dreadzoo.games.touch_of_evil.content.record import END
from dreadzoo.games.touch_of_evil.rules.gear import room_for
from dreadzoo.games.touch_of_evil.rules.stats import has_militia, health_left, standing
from dreadzoo.games.touch_of_evil.state import Status
from dreadzoo.games.touch_of_evil.text.cards import wording
from dreadzoo.games.touch_of_evil.text.names import Known, hero_name
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_ELDER, Condition, Do, Mode, Window

DARKNESS = "the Shadow reaches Darkness, and everyone loses."
WIPED_OUT = "no Hero is left standing, and you all lose."
ELDER_DEATH = 2
"""How far the Shadow drops when a Town Elder dies."""


def darkens(known: Known, script: int) -> bool:
    """Whether a script is sure to bring the Shadow to Darkness."""
    shadow = known.table.shadow
    while script != END and shadow > 0:
        effect = known.content.effects[script]
        if effect.do == Do.SHADOW and effect.condition == Condition.ALWAYS:
            shadow += effect.n
        script = effect.next
    return shadow <= 0


def of_script(known: Known, script: int) -> str:
    return f"If you do, {DARKNESS}" * darkens(known, script)


def of_discarding(known: Known, card: int) -> str:
    return f"This discards {wording(known.pack).name(card)}."


def of_gaining(known: Known, seat: int, card: int) -> str:
    entry = known.content.cards[card]
    if entry.weightless or room_for(known.table.heroes[seat], known.content, entry.deck) > 0:
        return ""
    who = "You have" if seat == known.seat else f"{hero_name(known, seat)} has"
    return f"{who} no room for it, so a card of its deck must go."


def is_last_standing(known: Known, seat: int) -> bool:
    alone = standing(known.table, known.content) == bit(seat)
    return alone and known.content.mode == Mode.COOPERATIVE


def of_passing(known: Known) -> str:
    """Letting the card or the Wounds of the open window take effect."""
    table, content, focus = known.table, known.content, known.table.question.detail
    match table.question.argument:
        case Window.CARD:
            card = content.cards[table.resolving[table.resolving_count - 1].card]
            return f"Unless it is cancelled, {DARKNESS}" * darkens(known, card.script)
        case Window.WOUNDS:
            hero = table.heroes[focus]
            lethal = hero.pending - has_militia(table, content, focus) >= health_left(hero)
            last = is_last_standing(known, focus)
            return f"Unless they are prevented, {WIPED_OUT}" * (lethal and last)
        case Window.ELDER_WOUNDS:
            elder, sheet = table.elders[table.threatened], FIRST_ELDER + table.threatened
            health = content.cards[sheet].health if elder.status == Status.PARTY else 1
            fatal = elder.wounds + elder.pending >= health and table.shadow <= ELDER_DEATH
            return f"Unless the Elder is saved, {DARKNESS}" * fatal
    return ""
