"""Our estimate of each card's worth. The observation shows it, so the content record holds it."""

from dreadzoo.games.touch_of_evil.content.record import Card, Effect
from dreadzoo.games.touch_of_evil.vocabulary import Do, Limit, Trait

_TRAIT_WORTH = {
    **{Trait.COMBAT: 1.0, Trait.AGAINST_VILLAIN: 0.9, Trait.HEALTH: 1.6, Trait.AIM: 2.0},
    **dict.fromkeys((Trait.SPIRIT, Trait.CUNNING, Trait.HONOR, Trait.MOVE), 0.2),
    **{Trait.VILLAIN_COMBAT: -1.2, Trait.VILLAIN_HEALTH: -1.0, Trait.MINION_COMBAT: -0.4},
    **{Trait.AGAINST_MINIONS: 0.2, Trait.BOUNTY: 0.2, Trait.CARRY: 0.4},
}
_USE_WORTH = {Do.PREVENT: 1.3, Do.REROLL_ENEMY: 1.3, Do.ADD_DICE: 0.8, Do.REROLL: 0.8}


def plain_worth(card: Card, gist: Effect) -> float:
    """What a card's bonus and ability are worth to any Hero, in fight dice."""
    worth = sum(weight * card.bonus[trait] for trait, weight in _TRAIT_WORTH.items())
    if card.windows:
        each = _USE_WORTH[Do(gist.do)] * gist.n if gist.do in _USE_WORTH else 0.5
        worth += 0.35 * each if card.limit == Limit.DISCARD else each
    return worth
