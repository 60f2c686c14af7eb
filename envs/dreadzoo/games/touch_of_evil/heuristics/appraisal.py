"""What we make of a pack: each card's worth, and each effect's family."""

from enum import auto
from typing import Annotated

from dreadzoo.engine import Array, Float64, Int8
from dreadzoo.games.touch_of_evil.content.record import Card, Content, Effect
from dreadzoo.games.touch_of_evil.vocabulary import (
    MAX_CARDS,
    MAX_EFFECTS,
    Deck,
    Do,
    Limit,
    Trait,
    Word,
)


class Family(Word):
    """Effects that serve a like purpose."""

    OTHER = auto()
    INVESTIGATION = auto()
    TRAINING = auto()
    CARDS = auto()
    LAIR = auto()
    KNOWLEDGE = auto()
    HEALING = auto()
    PROTECTION = auto()
    DICE = auto()
    MOVEMENT = auto()
    CANCELLING = auto()
    SETBACK = auto()
    WOUNDS = auto()
    MINIONS = auto()
    ELDER_PERIL = auto()
    DARKNESS = auto()


class Appraisal(Content):
    worths: Annotated[Array[Float64], MAX_CARDS]
    """What each card's bonus and ability are worth to any Hero, in fight dice."""
    families: Annotated[Array[Annotated[Int8, Family]], MAX_EFFECTS]


_TRAIT_WORTH = {
    **{Trait.COMBAT: 1.0, Trait.AGAINST_VILLAIN: 0.9, Trait.HEALTH: 1.6, Trait.AIM: 2.0},
    **dict.fromkeys((Trait.SPIRIT, Trait.CUNNING, Trait.HONOR, Trait.MOVE), 0.2),
    **{Trait.VILLAIN_COMBAT: -1.2, Trait.VILLAIN_HEALTH: -1.0, Trait.MINION_COMBAT: -0.4},
    **{Trait.AGAINST_MINIONS: 0.2, Trait.BOUNTY: 0.2, Trait.CARRY: 0.4},
}
_USE_WORTH = {Do.PREVENT: 1.3, Do.REROLL_ENEMY: 1.3, Do.ADD_DICE: 0.8, Do.REROLL: 0.8}
_VERBS = {
    Family.INVESTIGATION: (Do.INVESTIGATION, Do.CLUES),
    Family.TRAINING: (Do.TRAIN,),
    Family.CARDS: (Do.DRAW, Do.DRAW_AND_KEEP, Do.RECOVER),
    Family.KNOWLEDGE: (Do.PEEK, Do.EXPOSE),
    Family.HEALING: (Do.HEAL, Do.CURE, Do.RALLY),
    Family.PROTECTION: (Do.PREVENT, Do.REROLL_ENEMY, Do.MILITIA),
    Family.DICE: (Do.ADD_DICE, Do.REROLL, Do.BOOST, Do.DEFEAT_MINION),
    Family.MOVEMENT: (Do.HASTEN, Do.TRAVEL),
    Family.CANCELLING: (Do.CANCEL, Do.DISPEL),
    Family.SETBACK: (Do.DISCARD_EVENT, Do.DISCARD_GEAR, Do.HEAL_VILLAIN, Do.PAY, Do.CHASE),
    Family.WOUNDS: (Do.WOUND, Do.TOLL, Do.SHARE_HITS, Do.VILLAIN_ATTACK, Do.RIDE),
    Family.MINIONS: (Do.SPAWN, Do.MINION_CHART, Do.MARCH, Do.FIGHT),
    Family.ELDER_PERIL: (Do.ADD_SECRET, Do.WOUND_ELDER, Do.ELDER_TEST),
}
_FAMILIES: dict[int, Family] = {verb: kind for kind, verbs in _VERBS.items() for verb in verbs}


def _worth(card: Card, gist: Effect) -> float:
    bonus = card.bonus
    worth = sum(weight * bonus[trait] for trait, weight in _TRAIT_WORTH.items())
    if card.windows:
        each = _USE_WORTH[Do(gist.do)] * gist.n if gist.do in _USE_WORTH else 0.5
        worth += 0.35 * each if card.limit == Limit.DISCARD else each
    return worth


def _family(effect: Effect) -> Family:
    if effect.n < 0:
        return Family.DARKNESS if effect.do == Do.SHADOW else Family.SETBACK
    return Family.LAIR if effect.deck == Deck.LAIR else _FAMILIES.get(effect.do, Family.OTHER)


def appraise(content: Appraisal) -> None:
    for number, card in enumerate(content.cards):
        content.worths[number] = _worth(card, content.effects[card.gist])
    for number, effect in enumerate(content.effects):
        content.families[number] = _family(effect)
