"""What cards, Elders and purchases are worth to a Hero."""

from dreadzoo.engine import NOBODY, rule
from dreadzoo.games.touch_of_evil.content.record import END
from dreadzoo.games.touch_of_evil.heuristics.appraisal import Appraisal
from dreadzoo.games.touch_of_evil.rules.elders import secret_known_to
from dreadzoo.games.touch_of_evil.rules.gear import room_for
from dreadzoo.games.touch_of_evil.rules.stats import item_price
from dreadzoo.games.touch_of_evil.state import Hero, Secrets, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    FIRST_ELDER,
    FIRST_GEAR,
    NONE,
    Deck,
    Do,
    Trait,
    Trigger,
)


@rule
def card_worth(hero: Hero, content: Appraisal, card: int) -> float:
    """A card's worth in dice to one Hero, who may gain by fighting with another skill."""
    bonus, worth = content.cards[card].bonus, content.worths[card]
    if bonus[Trait.FIGHT_WITH_SPIRIT] > 0:
        worth += max(0.0, hero.traits[Trait.SPIRIT] - hero.traits[Trait.COMBAT] - 0.5)
    if bonus[Trait.FIGHT_WITH_CUNNING] > 0:
        worth += max(0.0, hero.traits[Trait.CUNNING] - hero.traits[Trait.COMBAT] - 0.5)
    return worth


@rule
def burden(table: Table, content: Appraisal, seat: int, slot: int) -> float:
    """What this seat would gain, in dice, if a card in play were cancelled."""
    owner, card = table.in_play[slot].seat, content.cards[table.in_play[slot].card]
    worth = content.worths[table.in_play[slot].card]
    if owner == NOBODY:
        return 0.1 - worth + (0.0 if card.triggers[Trigger.MYSTERY_PHASE] == END else 2.0)
    return -worth if content.side_of[owner] == content.side_of[seat] else 0.5 * worth


@rule
def event_worth(content: Appraisal, card: int) -> float:
    """For keeping or discarding, in Investigation."""
    entry = content.cards[card]
    gist = content.effects[entry.gist]
    if entry.lasting:
        return 1.0 + 2.5 * content.worths[card]
    match gist.do:
        case Do.TRAIN | Do.BOOST:
            return 3.5
        case Do.DRAW:
            return 4.0 if gist.deck == Deck.LAIR else 1.5
        case Do.ADD_DICE | Do.REROLL | Do.REROLL_ENEMY:
            return 1.5 + 0.4 * gist.n
        case Do.PREVENT | Do.HEAL:
            return 2.6
        case Do.INVESTIGATION:
            return 1.0 * max(2, gist.n)
    return 1.5


@rule
def elder_worth(table: Table, secrets: Secrets, content: Appraisal, seat: int, elder: int) -> float:
    """In dice, for all that this seat knows. An Elder also draws one of the Villain's dice."""
    sheet = content.cards[FIRST_ELDER + elder]
    worth, stays = content.worths[FIRST_ELDER + elder] + 0.6 * sheet.health, 1.0
    for slot in range(table.dealt_count):
        if table.dealt[slot].elder == elder:
            card = secret_known_to(table, secrets, seat, slot)
            if card == NONE:
                worth -= 1.1
            elif content.cards[card].evil:
                return -10.0
            else:
                worth += content.worths[card] + content.cards[card].martyr
                stays *= 1 - content.cards[card].flees_on / 6
    return worth * stays


@rule
def least_gear(hero: Hero, content: Appraisal, deck: int) -> float:
    """The worth of the card that a new one from this deck would replace."""
    if room_for(hero, content, deck) > 0:
        return 0.0
    least = 99.0
    for slot in range(hero.gear_count):
        card = hero.gear[slot]
        if content.cards[card].deck == deck and not content.cards[card].weightless:
            least = min(least, card_worth(hero, content, card))
    return least


@rule
def best_purchase(table: Table, content: Appraisal, seat: int, funds: int) -> tuple[int, float]:
    """The Town Item that would add most, and how much; or NONE."""
    hero, best, most = table.heroes[seat], NONE, 0.6
    if funds <= 0:
        return NONE, 0.0
    replaced = least_gear(hero, content, Deck.TOWN)
    for index in range(content.decks[Deck.TOWN].count):
        item = FIRST_GEAR + index
        if table.unseen[item] and item_price(table, content, seat, item) <= funds:
            gain = card_worth(hero, content, item)
            gain -= 0.0 if content.cards[item].weightless else replaced
            if gain > most:
                best, most = index, gain
    return best, 0.0 if best == NONE else most
