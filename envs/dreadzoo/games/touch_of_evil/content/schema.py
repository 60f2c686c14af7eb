"""The models that check a content pack."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from dreadzoo import engine
from dreadzoo.engine import Entry, Name, ids_of, index_of, one_of
from dreadzoo.games.touch_of_evil.content.effects import (
    UNHURRIED,
    ConditionName,
    Effect,
    Script,
    SkillName,
    flatten,
)
from dreadzoo.games.touch_of_evil.vocabulary import (
    ANY_TIME,
    CAPACITY,
    CORNERS,
    ELDERS,
    FIRST_CARD,
    MAX_BONUS,
    MAX_DECK_KINDS,
    MAX_DECK_SIZE,
    MAX_POWERS,
    MAX_PRINTED,
    MAX_SECRETS,
    MAX_SERVICES,
    MAX_SLOTS,
    MAX_TOWN_KINDS,
    STAGES,
    Deck,
    Do,
    Limit,
    Reveal,
    Section,
    Terrain,
    Trait,
    Trigger,
    Whose,
    Window,
)

MAX_PACK_EFFECTS = 1000
SCRIPT_KEYS = ("effects", *ids_of(Trigger))

Small = Annotated[int, Field(ge=0, le=MAX_PRINTED)]
Positive = Annotated[int, Field(ge=1, le=MAX_PRINTED)]
Face = Annotated[int, Field(ge=1, le=6)]
Percent = Annotated[int, Field(ge=0, le=100)]
Bonus = dict[
    Annotated[Name, one_of(ids_of(Trait), "bonus")],
    Annotated[int, Field(ge=-MAX_BONUS, le=MAX_BONUS)],
]
WindowName = Annotated[Name, one_of([*ids_of(Window)[1:], "any_time"], "time")]
LimitName = Annotated[Name, one_of(ids_of(Limit), "limit")]
Chart = Annotated[tuple[Name, ...], Field(min_length=6, max_length=6)]


class Card(Entry):
    """An entry that the rules refer to by number."""

    def scripts(self) -> dict[str, tuple[Effect, ...]]:
        """Its lists of effects, by key."""
        found = {key: vars(self).get(key, ()) for key in SCRIPT_KEYS}
        return {key: script for key, script in found.items() if script}


class Scripted(Card):
    effects: Script = ()


class Standing(Card):
    """A card that counts for as long as it is in play."""

    bonus: Bonus = Field(default_factory=dict)
    mystery_phase: Script = ()
    showdown_start: Script = ()
    each_round: Script = ()


class Usable(Scripted):
    """A card whose effects a Hero may choose to use."""

    acts_unasked: ClassVar[bool] = False

    when: tuple[WindowName, ...] = ()
    whose: Annotated[Name, one_of(ids_of(Whose), "whose")] = "own"
    only_if: ConditionName = "always"
    cost: Small = 0
    limit: LimitName = "none"

    @property
    def windows(self) -> set[Window]:
        named = {Window[name.upper()] for name in self.when if name != "any_time"}
        return named | set(ANY_TIME if "any_time" in self.when else ())

    @model_validator(mode="after")
    def _check_use(self) -> Self:
        if self.when and not self.effects:
            raise ValueError("it says when it is used, but has no effects")
        if self.effects and not self.when and not self.acts_unasked:
            raise ValueError("it has effects, but does not say when they are used")
        if self.only_if == "elder_lives":
            raise ValueError("elder_lives is a condition for an effect, which names the Elder")
        if self.limit == "discard" and not isinstance(self, Item):
            raise ValueError("only an Item or Ally can be discarded to use it")
        for window in self.windows - set(ANY_TIME):
            for effect in flatten(self.effects):
                if effect.verb in UNHURRIED:
                    raise ValueError(f"{effect.do} cannot be used at {window.name.lower()}")
        return self


class InDeck(Card):
    copies: Small = 1
    removed: bool = False
    """Whether it leaves the game once it has been used."""


class Event(Usable, Standing, InDeck):
    acts_unasked: ClassVar[bool] = True
    lasting: bool = False

    @model_validator(mode="before")
    @classmethod
    def _any_time_is_anyones(cls, data: Any) -> Any:
        anytime = isinstance(data, dict) and data.get("when") in (["any_time"], ("any_time",))
        return {"whose": "anyone", **data} if anytime else data


class Mystery(Scripted, Standing, InDeck):
    lasting: bool = False


class Item(Usable, Standing, InDeck):
    deck: Annotated[Name, one_of(ids_of(Deck)[: CORNERS + 1], "deck")]
    price: Small = 0
    ally: bool = False
    weightless: bool = False
    """Whether it is left out of the carrying limit."""


class Encounter(Scripted, InDeck):
    deck: Annotated[Name, one_of(ids_of(Deck)[:CORNERS], "deck")]


class Lair(Standing, InDeck):
    space: Name
    price: Small


class Secret(Card):
    copies: Small = 1
    advanced: bool = False
    evil: bool = False
    martyr: bool = False
    flees_on: Annotated[int, Field(ge=0, le=6)] = 0
    reveal_immediately: Annotated[Name, one_of(ids_of(Reveal), "revelation")] = "no"
    bonus: Bonus = Field(default_factory=dict)


class Elder(Usable):
    spirit: Small
    cunning: Small
    honor: Small
    health: Positive = 1
    bonus: Bonus = Field(default_factory=dict)


class Hero(Usable, Standing):
    spirit: Small
    cunning: Small
    combat: Small
    honor: Small
    health: Positive
    start: Name | None = None


class Villain(Card):
    combat: Positive
    health: Positive
    curses: bool = False
    power: Name
    advanced_powers: tuple[Name, ...] = Field((), max_length=MAX_POWERS - 1)
    chart: Chart
    advanced_chart: Chart


class Service(Scripted):
    cost: Small = 0
    limit: Annotated[Name, one_of(["none", "round"], "limit")] = "none"


class Minion(Service):
    """The cost, limit and effects of a round Minion are the action that deals with it."""

    combat: Positive = 1
    health: Positive = 1
    reward: Small = 0
    supply: Small = 0
    fought_with: SkillName = "combat"
    round: bool = False
    mystery_phase: Script = ()
    on_defeat: Script = ()


class Space(Scripted):
    kind: Annotated[Name, one_of(ids_of(Terrain), "kind of space")]
    at: tuple[Percent, Percent] = (50, 50)
    roads: tuple[Name, ...] = ()
    services: tuple[Name, ...] = Field((), max_length=MAX_SERVICES)
    shop: bool = False


class ChartRow(Scripted):
    rolls: tuple[int, ...]


class Curse(Card):
    grows_on: Face
    stages: Positive
    combat: Positive


class Numbers(Entry):
    town_hall: Name
    starting_investigation: Small
    heal_price: Positive
    peek_price: Small
    town_item_limit: Annotated[int, Field(ge=0, le=6)]
    training_limit: Small
    lair_prices: tuple[Small, ...] = Field(min_length=STAGES, max_length=STAGES)
    stage_bonuses: tuple[Annotated[Name, one_of(["health", "combat"], "bonus")], ...] = Field(
        min_length=STAGES - 1, max_length=STAGES - 1
    )
    hunting_elder_wins_on: Face


class Pack(engine.Pack):
    numbers: dict[Name, Numbers] = Field(min_length=1, max_length=1)
    spaces: dict[Name, Space]
    services: dict[Name, Service]
    heroes: dict[Name, Hero] = Field(min_length=2)
    villains: dict[Name, Villain] = Field(min_length=1)
    powers: dict[Name, Standing]
    minions: dict[Name, Minion]
    villain_events: dict[Name, Scripted]
    elders: dict[Name, Elder] = Field(min_length=ELDERS)
    secrets: dict[Name, Secret]
    events: dict[Name, Event]
    mysteries: dict[Name, Mystery]
    items: dict[Name, Item]
    encounters: dict[Name, Encounter]
    lairs: dict[Name, Lair]
    mystery_chart: dict[Name, ChartRow]
    showdown_chart: dict[Name, ChartRow]
    curses: dict[Name, Curse] = Field(min_length=1)

    def __hash__(self) -> int:
        """By identity, for caches: packs that compare equal may number their cards differently."""
        return id(self)

    @property
    def standard(self) -> Numbers:
        return next(iter(self.numbers.values()))

    def section(self, section: Section) -> dict[str, Any]:
        """A section's entries in the order of their card numbers: Town Items lead the Items."""
        if section == Section.ITEMS:
            return dict(sorted(self.items.items(), key=lambda item: item[1].deck != "town"))
        entries: dict[str, Any] = getattr(self, section.name.lower())
        return entries

    def cards(self) -> Iterator[tuple[int, Section, str, Any]]:
        """Each card's number, section, id and entry."""
        for section in Section:
            for index, (key, entry) in enumerate(self.section(section).items()):
                yield FIRST_CARD[section] + index, section, key, entry

    def number(self, section: Section, key: str) -> int:
        """The number of the card with this id."""
        what = f"entry of {section.name.lower()}"
        return FIRST_CARD[section] + index_of(key, self.section(section), what)

    def neighbours(self) -> dict[str, list[str]]:
        """The spaces next to each space: its own `roads` first."""
        found = {key: list(dict.fromkeys(space.roads)) for key, space in self.spaces.items()}
        for key, space in self.spaces.items():
            for other in space.roads:
                if key not in found[other]:
                    found[other].append(key)
        return found

    def distances(self, start: str) -> dict[str, int]:
        neighbours, found, queue = self.neighbours(), {start: 0}, [start]
        for key in queue:
            for other in neighbours[key]:
                if other not in found:
                    found[other] = found[key] + 1
                    queue.append(other)
        return found

    @model_validator(mode="after")
    def _check(self) -> Self:
        self._check_sizes()
        for _, section, key, entry in self.cards():
            try:
                self._check_references(entry)
            except ValueError as error:
                raise ValueError(f"{section.name.lower()}.{key}: {error}") from None
        self._check_board()
        _check_chart("mystery_chart", self.mystery_chart.values(), range(1, 7))
        _check_chart("showdown_chart", self.showdown_chart.values(), range(2, 13))
        return self

    def _check_sizes(self) -> None:
        for section in Section:
            _at_most(len(self.section(section)), CAPACITY[section], f"{section.name.lower()}")
        kinds, sizes, effects = Counter[Deck](), Counter[Deck](), 0
        triggers = Counter(mystery_phase=2)  # The curse and Elders on the hunt.
        for _, section, _, entry in self.cards():
            effects += sum(len(list(flatten(script))) for script in entry.scripts().values())
            triggers.update(entry.scripts().keys() - {"effects", "on_defeat"})
            if (deck := deck_of(section, entry)) is not None:
                kinds[deck] += 1
                sizes[deck] += entry.copies
        for deck in Deck:
            where = f"in the {deck.name.lower()} deck"
            most = MAX_TOWN_KINDS if deck == Deck.TOWN else MAX_DECK_KINDS
            _at_most(kinds[deck], most, f"different cards {where}")
            most = MAX_SECRETS if deck == Deck.SECRET else MAX_DECK_SIZE
            _at_most(sizes[deck], most, f"cards {where}")
        for trigger, count in triggers.items():
            _at_most(count, MAX_SLOTS, f"cards with {trigger}")
        lasting: list[Event | Mystery] = [*self.events.values(), *self.mysteries.values()]
        _at_most(sum(card.copies for card in lasting if card.lasting), MAX_SLOTS, "lasting cards")
        _at_most(effects, MAX_PACK_EFFECTS, "effects")
        if not sizes[Deck.LAIR]:
            raise ValueError("lairs: the deck is empty, so the Villain could never be found")

    def _check_references(self, entry: Card) -> None:
        spaces: list[str] = []
        match entry:
            case Space():
                spaces += entry.roads
                for service in entry.services:
                    index_of(service, self.services, "service")
            case Lair():
                spaces.append(entry.space)
            case Hero(start=str(start)):
                spaces.append(start)
            case Villain():
                for power in (entry.power, *entry.advanced_powers):
                    index_of(power, self.powers, "power")
                for row in entry.chart + entry.advanced_chart:
                    index_of(row, [*self.minions, *self.villain_events], "Minion or Villain event")
        _check_bonus(entry)
        for space in spaces:
            index_of(space, self.spaces, "space")
        for script in entry.scripts().values():
            for effect in flatten(script):
                self._check_effect(effect)

    def _check_effect(self, effect: Effect) -> None:
        index_of(effect.where, ["here", "random", "chosen", *self.spaces], "space")
        if effect.minion:
            index_of(effect.minion, self.minions, "Minion")
            if effect.verb == Do.FIGHT and self.minions[effect.minion].round:
                raise ValueError(f"{effect.minion} is a round Minion, which cannot be fought")
        if effect.elder:
            picks = [] if effect.only_if == "elder_lives" else ["random", "chosen"]
            index_of(effect.elder, [*picks, *self.elders], "Elder")

    def _check_board(self) -> None:
        hall = self.standard.town_hall
        index_of(hall, self.spaces, "space for numbers.town_hall")
        depth, neighbours = self.distances(hall), self.neighbours()
        for key in self.spaces:
            if key not in depth:
                raise ValueError(f"spaces.{key}: no road leads to it from {hall}")
            if key in neighbours[key]:
                raise ValueError(f"spaces.{key}: it has a road to itself")
            if sum(depth[other] < depth[key] for other in neighbours[key]) > 2:
                raise ValueError(f"spaces.{key}: more than two shortest paths lead to {hall}")


def deck_of(section: Section, entry: Card) -> Deck | None:
    if isinstance(entry, Item | Encounter):
        return Deck[entry.deck.upper()]
    return {
        Section.EVENTS: Deck.EVENT,
        Section.MYSTERIES: Deck.MYSTERY,
        Section.LAIRS: Deck.LAIR,
        Section.SECRETS: Deck.SECRET,
    }.get(section)


def _check_bonus(entry: Card) -> None:
    """Only a card that applies to everyone can change the Villain or its Minions."""
    shared = type(entry) in (Standing, Mystery) or (isinstance(entry, Secret) and entry.evil)
    for name in getattr(entry, "bonus", {}):
        trait = Trait[name.upper()]
        in_lair = isinstance(entry, Lair) and trait <= Trait.VILLAIN_HEALTH
        if trait >= Trait.VILLAIN_COMBAT and not shared and not in_lair:
            raise ValueError(f"the bonus {name} would do nothing on this kind of card")
    if isinstance(entry, Event | Mystery) and entry.bonus and not entry.lasting:
        raise ValueError("a bonus would do nothing without lasting = true")


def _at_most(count: int, most: int, what: str) -> None:
    if count > most:
        raise ValueError(f"{count} {what} are past the capacity of {most}")


def _check_chart(name: str, rows: Iterable[ChartRow], rolls: range) -> None:
    if sorted(roll for row in rows for roll in row.rolls) != list(rolls):
        raise ValueError(f"{name}: each roll from {rolls[0]} to {rolls[-1]} needs exactly one row")
