"""Fills in the prints of a content record from its cards, effects and sites."""

from dreadzoo.engine import members, share
from dreadzoo.games.touch_of_evil.content.prints import (
    LISTED_BONUSES,
    LISTED_ROADS,
    VERBS,
    CardPrint,
    EffectPrint,
    Landmark,
)
from dreadzoo.games.touch_of_evil.content.record import END, Card, Content, Effect, Site
from dreadzoo.games.touch_of_evil.vocabulary import (
    MAX_SPACES,
    NONE,
    TRAITS,
    Amount,
    Do,
    Limit,
    Section,
    Terrain,
    Window,
)

_MEANS: dict[int, float] = {Amount.D3: 2, Amount.D6: 3.5}


def _signed(number: float) -> float:
    """0 is kept for no number at all."""
    return min(1.0, max(1 / 24, 0.5 + number / 12)) if number else 0.0


def print_effect(effect: Effect, printed: EffectPrint) -> None:
    printed.verb = share(effect.do + 1, VERBS)
    printed.amount = _signed(effect.n * _MEANS.get(effect.amount, 1))


def _main_effect(content: Content, card: Card) -> int:
    """That of its use, or else of its first trigger."""
    effect = card.gist or next(filter(None, card.triggers), END)
    while effect != END and content.effects[effect].do <= Do.TOLL:
        effect = content.effects[effect].then or content.effects[effect].otherwise
    return effect


def print_card(content: Content, card: Card, printed: CardPrint) -> None:
    printed.when = share(card.windows.bit_length(), len(Window))
    printed.cost = share(card.cost or card.price, 10)
    printed.limit = share(card.limit + 1, len(Limit)) if card.limit else 0
    printed.effect = content.effect_prints[_main_effect(content, card)]
    bonus = [0] * TRAITS if card.section == Section.HEROES else list(card.bonus)
    largest = sorted((t for t in range(TRAITS) if bonus[t]), key=lambda t: -abs(bonus[t]))
    for slot, trait in enumerate(largest[:LISTED_BONUSES]):
        printed.bonuses[slot], printed.sizes[slot] = share(trait + 1, TRAITS), _signed(bonus[trait])


def _landmark(site: Site) -> int:
    if site.corner != NONE:
        return site.corner
    kinds: dict[int, int] = {
        Terrain.ROAD: NONE,
        Terrain.TOWN: Landmark.TOWN,
        Terrain.DANGEROUS: Landmark.DANGEROUS,
    }
    return Landmark.SHOP if site.shop else kinds.get(site.terrain, Landmark.OTHER)


def print_board(content: Content) -> None:
    order = list(content.nearest_first)[: content.space_count]
    roads: dict[int, list[int]] = {space: [] for space in order}
    for rank, space in enumerate(order):
        around = set(members(content.sites[space].neighbours))
        for other in filter(around.__contains__, order[:rank]):
            start, end = (space, other) if len(roads[space]) < LISTED_ROADS else (other, space)
            roads[start].append(end)
    for space, ends in roads.items():
        printed = content.space_prints[space]
        printed.kind = share(_landmark(content.sites[space]) + 1, len(Landmark))
        for slot, end in enumerate(ends[:LISTED_ROADS]):
            printed.roads[slot] = share(end + 1, MAX_SPACES)
