"""What a Hero can achieve on the way to killing the Villain."""

from enum import auto

from dreadzoo.engine import Event, Outcome, bit, count_bits, rule
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.options import Options
from dreadzoo.games.touch_of_evil.rules.stats import (
    elders_with,
    fight_dice,
    fighters,
    villain_health,
)
from dreadzoo.games.touch_of_evil.state import Battle, Happened, Status, Table
from dreadzoo.games.touch_of_evil.vocabulary import Section, Skill, Word


class Milestone(Word):
    """The game's page says what each means."""

    EVENT_PLAYED = auto()
    SECRET_LEARNED = auto()
    CLUES_COLLECTED = auto()
    CARD_CARRIED = auto()
    MINION_BEATEN = auto()
    ITEM_BOUGHT = auto()
    FOUR_DICE = auto()
    LAIR_FOUND = auto()
    THREE_CARDS_CARRIED = auto()
    SIX_DICE = auto()
    SHOWDOWN_FOUGHT = auto()
    VILLAIN_WOUNDED = auto()
    FOUGHT_WITH_ELDER = auto()
    FOUGHT_WITH_ALLY = auto()
    EIGHT_DICE = auto()
    VILLAIN_QUARTER_DOWN = auto()
    VILLAIN_HALF_DOWN = auto()
    VILLAIN_THREE_QUARTERS_DOWN = auto()
    WIN = auto()


def milestones_of(options: Options, agent: str) -> list[Milestone]:
    alone = options.side_size == 1
    return [each for each in Milestone if not (alone and each == Milestone.FOUGHT_WITH_ALLY)]


@rule
def _if(holds: bool, milestone: int) -> int:
    return bit(milestone) if holds else 0


@rule
def _by_own_deed(table: Table, content: Content, event: Event) -> int:
    match event.kind:
        case Happened.PLAYED:
            return _if(_is_of(content, event, Section.EVENTS), Milestone.EVENT_PLAYED)
        case Happened.PEEKED:
            return bit(Milestone.SECRET_LEARNED)
        case Happened.REVEALED:
            paid = table.events[0].kind == Happened.INVESTIGATION and table.events[0].amount < 0
            return _if(paid and table.events[0].seat == event.seat, Milestone.SECRET_LEARNED)
        case Happened.DEFEATED:
            return _if(_is_of(content, event, Section.MINIONS), Milestone.MINION_BEATEN)
        case Happened.GAINED:
            return _if(_is_of(content, event, Section.ITEMS), Milestone.ITEM_BOUGHT)
        case Happened.VILLAIN_WOUNDS:
            return bit(Milestone.VILLAIN_WOUNDED)
    return 0


@rule
def _is_of(content: Content, event: Event, section: int) -> bool:
    return content.cards[event.subject].section == section


@rule
def _by_blow(table: Table, content: Content, wounds: int) -> int:
    """A blow of the side's has left the Villain with so many Wounds."""
    quarters = 4 * wounds // villain_health(table, content)
    return (
        _if(quarters >= 1, Milestone.VILLAIN_QUARTER_DOWN)
        | _if(quarters >= 2, Milestone.VILLAIN_HALF_DOWN)
        | _if(quarters >= 3, Milestone.VILLAIN_THREE_QUARTERS_DOWN)
    )


@rule
def _in_showdown(table: Table, content: Content, seat: int) -> int:
    if table.fight.kind != Battle.SHOWDOWN or not table.heroes[seat].fighting:
        return 0
    # An evil Elder is in the party only until its Secrets are revealed, before the first round.
    with_elder = table.fight.round > 0 and elders_with(table, Status.PARTY) != 0
    return (
        bit(Milestone.SHOWDOWN_FOUGHT)
        | _if(with_elder, Milestone.FOUGHT_WITH_ELDER)
        | _if(count_bits(fighters(table, content)) > 1, Milestone.FOUGHT_WITH_ALLY)
    )


@rule
def reached(table: Table, content: Content, seat: int) -> int:
    hero = table.heroes[seat]
    dice = fight_dice(table, content, seat, Skill.COMBAT, villain=True)
    found = (
        _if(hero.collected != 0, Milestone.CLUES_COLLECTED)
        | _if(hero.gear_count >= 1, Milestone.CARD_CARRIED)
        | _if(hero.gear_count >= 3, Milestone.THREE_CARDS_CARRIED)
        | _if(dice >= 4, Milestone.FOUR_DICE)
        | _if(dice >= 6, Milestone.SIX_DICE)
        | _if(dice >= 8, Milestone.EIGHT_DICE)
        | _if(table.lairs[content.side_of[seat]] > 0, Milestone.LAIR_FOUND)
        | _if(table.outcomes[seat] == Outcome.WIN, Milestone.WIN)
        | _in_showdown(table, content, seat)
    )
    for index in range(table.event_count):
        event = table.events[index]
        if event.seat == seat:
            found |= _by_own_deed(table, content, event)
        is_blow = event.kind == Happened.VILLAIN_WOUNDS and event.amount > 0
        if is_blow and content.side_of[event.seat] == content.side_of[seat]:
            found |= _by_blow(table, content, event.target)
    return found
