"""Fills the content record from the options and a pack."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, cast

from dreadzoo.engine import bit, ids_of, index_of, set_of
from dreadzoo.games.touch_of_evil.content import schema as models
from dreadzoo.games.touch_of_evil.content.effects import BRANCHING, Effect, flatten
from dreadzoo.games.touch_of_evil.content.printing import print_board, print_card, print_effect
from dreadzoo.games.touch_of_evil.content.record import END, CardList, Content
from dreadzoo.games.touch_of_evil.content.schema import Pack, deck_of
from dreadzoo.games.touch_of_evil.options import Options
from dreadzoo.games.touch_of_evil.vocabulary import (
    CORNERS,
    CURSE_CARD,
    FIRST_SPACE,
    FIRST_VILLAIN,
    MAX_HEROES,
    MAX_SERVICES,
    MAX_SPACES,
    NONE,
    Cancel,
    Condition,
    Deck,
    Do,
    Limit,
    Mode,
    Module,
    Pick,
    Reveal,
    Section,
    Skill,
    Terrain,
    Trait,
    Trigger,
    Who,
    Whose,
    Window,
)

CANCELLED_AS = {
    Section.EVENTS: bit(Cancel.EVENT),
    Section.MYSTERIES: bit(Cancel.MYSTERY),
    Section.LAIRS: bit(Cancel.LAIR),
    Section.VILLAIN_EVENTS: set_of([Cancel.EVENT, Cancel.VILLAIN_EVENT]),  # TOE-53
    Section.SHOWDOWN_CHART: set_of([Cancel.EVENT, Cancel.MYSTERY]),  # TOE-108
}
PLAIN_KEYS = (
    *("copies", "price", "health", "reward", "supply", "cost"),
    *("lasting", "removed", "weightless", "evil", "martyr", "flees_on"),
)
STANDINGS = {
    Whose.OWN: (Whose.OWN,),
    Whose.COMPANION: (Whose.OWN, Whose.COMPANION, Whose.ANYONE),
    Whose.ALLY: (Whose.OWN, Whose.COMPANION, Whose.ALLY, Whose.ANYONE),
    Whose.RIVAL: (Whose.RIVAL, Whose.ANYONE),
    Whose.ANYONE: tuple(Whose),
}
"""For each `whose` of a card, the results of `standing_to` that allow it."""
DANGER = Effect(
    do="roll",
    target=3,
    then=(Effect(do="draw", deck="event"),),
    otherwise=(Effect(do="draw", deck="mystery"),),
)
"""What a dangerous location does unless the pack says otherwise (TOE-28)."""


def prepare(options: Options, pack: Pack) -> Content:
    return cast(Content, cast(Any, Content).from_buffer_copy(_packed(options, pack)))


def revert(content: Content, revision: int) -> None:
    content.trades_repeat = revision < 1


@lru_cache(maxsize=16)
def _packed(options: Options, pack: Pack) -> Content:
    """Packing takes milliseconds, and each unpickled position asks for it."""
    return _Packer(options, pack).content


def _append(cards: CardList, card: int) -> None:
    cards.cards[cards.count] = card
    cards.count += 1


class _Packer:
    def __init__(self, options: Options, pack: Pack) -> None:
        self.pack, self.content, self.effect_count = pack, Content(), 1
        self.danger = self._script([DANGER])
        self._options(options)
        self._numbers(options)
        for number, section, _, entry in pack.cards():
            self._card(number, section, entry)
        self._board()
        print_board(self.content)
        self._charts()
        for index, sheet in enumerate(pack.villains.values()):
            card = self.content.cards[FIRST_VILLAIN + index]
            card.health = options.villain_health or sheet.health

    def _space(self, key: str) -> int:
        return index_of(key, self.pack.spaces, "space")

    def _options(self, options: Options) -> None:
        content, pack = self.content, self.pack
        content.players, content.side_size = options.players, options.side_size
        content.mode = Mode[options.mode.upper()]
        content.uses_showdown_chart = options.showdown_chart
        for module in options.advanced:
            content.modules[Module[module.upper()]] = 1
        for name in options.villain or pack.villains:
            content.villain_pool[index_of(name, pack.villains, "Villain")] = 1
        if len(pack.heroes) < options.players:
            raise ValueError(
                f"the pack has {len(pack.heroes)} Heroes for {options.players} players"
            )
        named = [index_of(name, pack.heroes, "Hero") for name in options.heroes]
        fixed = named if len(named) <= options.players else []
        for sheet in range(len(pack.heroes)) if fixed == named else named:
            content.hero_pool[sheet] = sheet not in fixed
        for seat in range(MAX_HEROES):
            content.side_of[seat] = seat // options.side_size
            content.fixed_heroes[seat] = fixed[seat] if seat < len(fixed) else NONE

    def _numbers(self, options: Options) -> None:
        content, numbers = self.content, self.pack.standard
        given = options.investigation
        content.starting_investigation = numbers.starting_investigation if given is None else given
        content.heal_price = numbers.heal_price
        cooperative = content.mode == Mode.COOPERATIVE
        content.peek_price = content.players if cooperative else numbers.peek_price  # TOE-83
        content.town_item_limit = numbers.town_item_limit
        content.training_limit = numbers.training_limit
        content.hunting_elder_wins_on = numbers.hunting_elder_wins_on
        for stage, price in enumerate(numbers.lair_prices):
            content.lair_prices[stage] = price
            reached = numbers.stage_bonuses[:stage] if cooperative else ()  # TOE-81, TOE-R16
            content.stage_health[stage] = 2 * reached.count("health")
            content.stage_combat[stage] = reached.count("combat")
        (curse,) = self.pack.curses.values()
        content.curse_grows_on, content.curse_stages = curse.grows_on, curse.stages
        _append(content.triggered[Trigger.MYSTERY_PHASE], CURSE_CARD)

    def _card(self, number: int, section: Section, entry: Any) -> None:
        content, card = self.content, self.content.cards[number]
        keys = vars(entry)
        card.section, card.cancelled_as = section, CANCELLED_AS.get(section, 0)
        for key in PLAIN_KEYS:
            setattr(card, key, keys.get(key, 0))
        for skill, key in enumerate(ids_of(Skill)):
            card.skills[skill] = keys.get(key, 0)
        for key, bonus in keys.get("bonus", {}).items():
            card.bonus[Trait[key.upper()]] = bonus
        card.fought_with = Skill[keys.get("fought_with", "combat").upper()]
        card.limit = Limit[keys.get("limit", "none").upper()]
        self._particulars(number, entry)
        for key, script in entry.scripts().items():
            first = self._script(script)
            if key == "effects":
                leaves = (i for i, e in enumerate(flatten(script)) if e.verb not in BRANCHING)
                card.script, card.gist = first, first + next(leaves, 0)
                continue
            card.triggers[Trigger[key.upper()]] = first
            _append(content.triggered[Trigger[key.upper()]], number)
        print_card(content, card, content.card_prints[number])
        if (deck := deck_of(section, entry)) is not None:
            card.deck = deck
            _append(content.decks[deck], number)
            content.decks[deck].gear_count += section == Section.ITEMS

    def _particulars(self, number: int, entry: models.Card) -> None:
        content, card = self.content, self.content.cards[number]
        if isinstance(entry, models.Usable):
            standings = STANDINGS[Whose[entry.whose.upper()]]
            card.whose = set_of(standings)
            card.condition = Condition[entry.only_if.upper()]
            card.windows = set_of(entry.windows)
            for window in entry.windows:
                content.answerable[window] |= card.whose
                for standing in standings if isinstance(entry, models.Event) else ():
                    content.playable[window][standing] |= bit(number)
        match entry:
            case models.Hero():
                card.space = self._space(entry.start or self.pack.standard.town_hall)
                card.bonus[Trait.HEALTH] += entry.health
                for skill in Skill:
                    card.bonus[skill] += card.skills[skill]
            case models.Lair():
                card.space = self._space(entry.space)
            case models.Service():
                card.windows = bit(Window.ACTION) if entry.effects else 0
                card.whose = bit(Whose.OWN)
                card.is_round = isinstance(entry, models.Minion) and entry.round
            case models.Secret():
                card.copies *= not entry.advanced or content.modules[Module.SECRETS]  # TOE-97
                card.reveal = Reveal[entry.reveal_immediately.upper()]
                content.urgent_secrets |= card.copies > 0 and card.reveal != Reveal.NO
                listed = content.triggered[Trigger.MYSTERY_PHASE]
                reveals = [content.cards[listed.cards[i]].reveal for i in range(listed.count)]
                if card.reveal == Reveal.HUNTS and Reveal.HUNTS not in reveals:
                    _append(listed, number)

    def _script(self, script: Sequence[Effect]) -> int:
        """Store the effects in the order of `flatten`, and give the number of the first."""
        first, previous = self.effect_count if script else END, None
        for effect in script:
            number = self.effect_count
            stored = self.content.effects[number]
            if previous is not None:
                previous.next = number
            previous = stored
            self.effect_count += 1
            stored.do, stored.who = effect.verb, Who[effect.who.upper()]
            stored.condition = Condition[effect.only_if.upper()]
            stored.amount, stored.n = effect.amount
            stored.where, stored.space = _pick(effect.where, list(self.pack.spaces))
            stored.which_elder, stored.elder = _pick(effect.elder, list(self.pack.elders))
            skills = [*(Skill[name.upper()].value for name in effect.skills), NONE, NONE]
            stored.skill, stored.second_skill = skills[:2]
            stored.target = effect.target or 0
            stored.deck = Deck[(effect.deck or "event").upper()]
            stored.cards = set_of(Cancel[kind.upper()] for kind in effect.cards or ["mystery"])
            if effect.minion:
                stored.minion = self.pack.number(Section.MINIONS, effect.minion)
            print_effect(stored, self.content.effect_prints[number])
            stored.then = self._script(effect.then)
            stored.otherwise = self._script(effect.otherwise)
        return first

    def _board(self) -> None:
        content, pack = self.content, self.pack
        depth, neighbours = pack.distances(pack.standard.town_hall), pack.neighbours()
        content.space_count = len(pack.spaces)
        content.town_hall = self._space(pack.standard.town_hall)
        for index, key in enumerate(depth):
            content.nearest_first[index] = self._space(key)
        for index, (key, space) in enumerate(pack.spaces.items()):
            site = content.sites[index]
            site.terrain, site.shop = Terrain[space.kind.upper()], space.shop
            site.neighbours = set_of(map(self._space, neighbours[key]))
            nearer = [other for other in neighbours[key] if depth[other] < depth[key]] or [key]
            site.homeward[0], site.homeward[1] = self._space(nearer[0]), self._space(nearer[-1])
            for other, distance in pack.distances(key).items():
                site.distance[self._space(other)] = distance
                site.within[distance] |= bit(self._space(other))
            for distance in range(1, MAX_SPACES):
                site.within[distance] |= site.within[distance - 1]
            services = [pack.number(Section.SERVICES, service) for service in space.services]
            for slot in range(MAX_SERVICES):
                site.services[slot] = services[slot] if slot < len(services) else NONE
            card = content.cards[FIRST_SPACE + index]
            if site.terrain == Terrain.DANGEROUS and card.script == END:
                card.script = self.danger
            gist = content.effects[card.gist]
            site.corner = gist.deck if gist.do == Do.DRAW and gist.deck < CORNERS else NONE

    def _charts(self) -> None:
        content, pack, modules = self.content, self.pack, self.content.modules
        for index, sheet in enumerate(pack.villains.values()):
            villain = content.villains[index]
            villain.curses = sheet.curses and modules[Module.CURSE]
            extra = sheet.advanced_powers if modules[Module.VILLAIN_ABILITIES] else ()
            for power in (sheet.power, *extra):
                villain.powers[villain.power_count] = pack.number(Section.POWERS, power)
                villain.power_count += 1
            rows = sheet.advanced_chart if modules[Module.CHARTS] else sheet.chart
            for face, row in enumerate(rows):
                section = Section.MINIONS if row in pack.minions else Section.VILLAIN_EVENTS
                villain.chart[face] = pack.number(section, row)
        for section, chart in (
            (Section.MYSTERY_CHART, content.mystery_chart),
            (Section.SHOWDOWN_CHART, content.showdown_chart),
        ):
            for key, entry in pack.section(section).items():
                for roll in entry.rolls:
                    chart[roll] = pack.number(section, key)


def _pick(name: str | None, named: list[str]) -> tuple[Pick, int]:
    if name in named:
        return Pick.NAMED, named.index(name)
    return Pick[(name or "chosen").upper()], NONE
