"""The judgements that the assisted observation adds to the facts."""

from typing import Annotated

from dreadzoo.engine import (
    Array,
    Category,
    Float32,
    Group,
    PointsAt,
    Record,
    clipped,
    members,
    rule,
    share,
)
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import END
from dreadzoo.games.touch_of_evil.heuristics.appraisal import Appraisal, Family
from dreadzoo.games.touch_of_evil.heuristics.forecasts import advantage_over, prospects
from dreadzoo.games.touch_of_evil.heuristics.worths import burden, card_worth
from dreadzoo.games.touch_of_evil.observation import Observation
from dreadzoo.games.touch_of_evil.rules.elders import secret_known_to
from dreadzoo.games.touch_of_evil.rules.gear import gear_bits
from dreadzoo.games.touch_of_evil.rules.prompts import places_left
from dreadzoo.games.touch_of_evil.rules.stats import enemy_combat, minion_health
from dreadzoo.games.touch_of_evil.state import Battle, Hero, Question, Secrets, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    ELDERS,
    FIRST_ELDER,
    FIRST_GEAR,
    MAX_GEAR_KINDS,
    MAX_SPACES,
    NONE,
    Deck,
)

Floats = Array[Float32]


class LairEstimate(Record):
    comfort: Float32
    """0.5, give or take a sixth for each die that its bonus is worth to the Heroes."""


class ElderEstimate(Record):
    worth: Float32
    """The worth in dice of the Elder's ability and known Secrets, over 6."""


class Estimates(Record):
    choices: Annotated[Floats, MAX_GEAR_KINDS, Group("question")]
    """What is on offer, by its index in its block of actions. An Item or Ally shows 0.25 plus its
    worth in dice over 6, a card in play more the more it burdens the observer, and all else 1."""
    effect: Annotated[Floats, Family, Category()]
    """The family of the effect being decided, or else of the card being resolved."""
    amount: Float32
    """The Wounds, losses or price in question over 6, or the worth of the card in question."""

    darkness_near: Annotated[Float32, Group("table")]
    """0 from Shadow 8 up, rising to 1 at Darkness."""
    prospects: Annotated[Floats, 4]
    """The side's expected damage in a Showdown over what would win it, in four steps of 0.5."""
    hand_effects: Annotated[Floats, Family, Category()]
    """The observer's Events by family, over 4."""
    gear_effects: Annotated[Floats, Family, Category()]
    """The families of the abilities of the observer's sheet, Items and Allies."""
    minions: Annotated[Floats, MAX_SPACES, PointsAt("spaces")]
    """The might of each space's Minion: its dice times its health, over 12."""
    minion_odds: Float32
    """The rounds that the Hero would last over those needed to beat the Minion, over 4."""

    lairs: Annotated[Array[LairEstimate], 2]
    """The side's Lair cards."""
    elders: Annotated[Array[ElderEstimate], ELDERS]
    """Each Elder."""


@rule
def _gear_worth(hero: Hero, content: Appraisal, card: int) -> float:
    return 0.25 + 0.75 * clipped(card_worth(hero, content, card) * (1 / 4.5))


@rule
def _judge_choices(
    table: Table, secrets: Secrets, content: Appraisal, seat: int, judged: Estimates
) -> None:
    asked, hero = table.question, table.heroes[seat]
    offered, block = 0, Act.GEAR.value
    if asked.kind == Question.MOVE:
        offered, block = table.offered, Act.SPACE.value
    elif asked.kind > Question.REGROUP:
        offered, block = table.offered, table.offered_kind
    elif asked.kind == Question.LOSE:
        offered = gear_bits(hero)
    elif asked.kind == Question.REVEAL:
        judged.choices[asked.argument] = 1
    elif asked.kind == Question.REGROUP and table.fight.militia_with != NONE:
        judged.choices[places_left(content, seat, table.fight.militia_with)] = 1
    elif asked.kind == Question.ACTION and content.sites[hero.space].shop:
        for index in range(content.decks[Deck.TOWN].count):
            if table.unseen[FIRST_GEAR + index]:
                judged.choices[index] = _gear_worth(hero, content, FIRST_GEAR + index)
    for slot in range(table.offer_size):
        judged.choices[secrets.offer[slot]] = 1
    for index in members(offered):
        value = 1.0
        if block == Act.GEAR:
            value = _gear_worth(hero, content, FIRST_GEAR + index)
        elif asked.kind == Question.DISPEL:
            value = 0.5 + 0.4 * (clipped((3 + burden(table, content, seat, index)) * (1 / 6)) - 0.5)
        judged.choices[index] = value


@rule
def _judge_stakes(table: Table, content: Appraisal, seen: Observation, judged: Estimates) -> None:
    """Of any question but the two of an ordinary turn."""
    asked, effect = table.question, END
    if table.resolving_count:
        effect = content.cards[table.resolving[table.resolving_count - 1].card].gist
    match asked.kind:
        case Question.CHOOSE_HERO | Question.CHOOSE_SPACE | Question.CHOOSE_ELDER | Question.CHOOSE:
            effect = asked.argument
            judged.amount = share(abs(content.effects[effect].n), 6)
        case Question.LOSE | Question.SHARE | Question.JOIN | Question.HEAL_WHOM | Question.REROLL:
            judged.amount = share(asked.argument, 6)
        case Question.PARTNER | Question.TRADE:
            judged.amount = seen.giving
        case Question.CONSENT | Question.HAND_OVER:
            judged.amount = _gear_worth(table.heroes[asked.seat], content, asked.argument)
        case Question.REVEAL:
            judged.amount = seen.may_reveal
    if effect != END:
        judged.effect[content.families[effect]] = 1


@rule
def _judge_cards(hero: Hero, secrets: Secrets, content: Appraisal, judged: Estimates) -> None:
    for card in members(secrets.held):
        family = content.families[content.cards[card].gist]
        judged.hand_effects[family] = min(
            1.0, judged.hand_effects[family] + 0.25 * secrets.hand[card]
        )
    judged.gear_effects[content.families[content.cards[hero.sheet].gist]] = 1
    for slot in range(hero.gear_count):
        judged.gear_effects[content.families[content.cards[hero.gear[slot]].gist]] = 1


@rule
def _judge_elders(
    table: Table, secrets: Secrets, content: Appraisal, seat: int, judged: Estimates
) -> None:
    for index in range(ELDERS):
        judged.elders[index].worth = clipped(content.worths[FIRST_ELDER + index] * (1 / 6))
    for slot in range(table.dealt_count):
        card, elder = secret_known_to(table, secrets, seat, slot), table.dealt[slot].elder
        if card != NONE and not content.cards[card].evil:
            worth = judged.elders[elder].worth + clipped(content.worths[card] * (1 / 6))
            judged.elders[elder].worth = min(1.0, worth)


@rule
def _judge_minions(table: Table, content: Appraisal, judged: Estimates) -> None:
    fight = table.fight
    for space in members(table.blocked):
        minion = table.places[space].minion
        might = enemy_combat(table, content, minion) * minion_health(table, content, minion)
        judged.minions[space] = share(might, 12)
    if fight.kind == Battle.COUNTER or fight.kind == Battle.CARD:
        advantage = advantage_over(table, content, fight.starter, fight.enemy, fight.wounds)
        judged.minion_odds = clipped(advantage / 4)


@rule
def estimate(
    table: Table,
    secrets: Secrets,
    content: Appraisal,
    seat: int,
    seen: Observation,
    judged: Estimates,
) -> None:
    if table.question.seat == seat and not table.over:
        _judge_choices(table, secrets, content, seat, judged)
        if table.question.kind > Question.ACTION:
            _judge_stakes(table, content, seen, judged)
    judged.darkness_near = share(8 - table.shadow, 8)
    outlook = prospects(table, content, seat)
    for step in range(4):
        judged.prospects[step] = clipped(2 * outlook - step)
    for which in range(table.lairs[content.side_of[seat]]):
        judged.lairs[which].comfort = clipped((3 + content.worths[secrets.lairs[which]]) * (1 / 6))
    _judge_cards(table.heroes[seat], secrets, content, judged)
    _judge_elders(table, secrets, content, seat, judged)
    _judge_minions(table, content, judged)
