"""A plain game to set up by hand: alike Heroes, a small Villain, and no roll left to chance."""

from unittest import mock

from dreadzoo.engine import NOBODY, ask, push
from dreadzoo.engine.core import chance
from dreadzoo.engine.core import sets as bits
from dreadzoo.games.touch_of_evil.rules import decks, gear, minions, stats
from dreadzoo.games.touch_of_evil.state import Question, Stage, Status, Step
from dreadzoo.games.touch_of_evil.vocabulary import (
    FIRST_GEAR,
    FIRST_VILLAIN,
    NONE,
    Deck,
    Skill,
    Trait,
)
from tests.support.scene import Scene

HIT, MISS = 6, 1
PARKED = Question.REVEAL
"""A harmless question at the foot of the agenda, so that no new round starts."""


class Game(Scene):
    """Each Hero has 2 in every skill, health 3 and no Investigation, and stands in Town Hall.

    The Villain has Combat 3, printed health 5 and no powers. Every Elder has a Little Secret.
    `hero_0` is the First Player. With `printed=True` Heroes and Villain keep the pack's sheets.
    """

    def __init__(self, players=2, villain="vampire", printed=False, **options):
        super().__init__("touch_of_evil", players=players, villain=villain, **options)
        self.numbers = {key: number for number, _, key, _ in reversed(list(self.pack.cards()))}
        self.spaces, self.stacked = list(self.pack.spaces), []
        self.heroes = self.table.heroes
        self.table.first, self.table.active = 0, NOBODY
        for hero in list(self.heroes)[:players]:
            hero.investigation, hero.stage = 0, Stage.WAITING
            if not printed:
                sheet = self.content.cards[hero.sheet]
                sheet.windows, hero.space = 0, self.content.town_hall
                for trait in Trait:
                    sheet.bonus[trait] = 2 if trait <= Trait.HONOR else 3 * (trait == Trait.HEALTH)
        if not printed:
            sheet = self.content.cards[FIRST_VILLAIN + self.table.villain]
            sheet.skills[Skill.COMBAT], sheet.health = 3, 5
            self.content.villains[self.table.villain].power_count = 0
        for slot in range(6):
            self.hidden.deck[self.hidden.dealt[slot]] += 1
            self.hidden.deck[self.card("little_secret")] -= 1
            self.hidden.dealt[slot] = self.card("little_secret")
        self.refresh().park()

    def card(self, key):
        return self.numbers[key]

    def space(self, key):
        return self.spaces.index(key)

    def place(self, key):
        return self.table.places[self.space(key)]

    def elder(self, key):
        return self.table.elders[list(self.pack.elders).index(key)]

    def where(self, seat):
        return self.spaces[self.heroes[seat].space]

    def gear(self, seat):
        names = {number: key for key, number in self.numbers.items()}
        hero = self.heroes[seat]
        return sorted(names[card] for card in list(hero.gear)[: hero.gear_count])

    def discards(self, key):
        return self.table.discards[self.card(key)]

    def holds(self, seat, key):
        return self.secrets[seat].hand[self.card(key)]

    @property
    def villain(self):
        """Its Combat and health."""
        table, content = self.table, self.content
        return stats.villain_combat(table, content), stats.villain_health(table, content)

    @property
    def asked(self):
        """Who is asked what, or None if all that was started has finished."""
        if self.table.over or (self.question.kind == PARKED and not self.table.agenda_size):
            return None
        return self.question.seat, Question(self.question.kind)

    def refresh(self):
        stats.refresh(self.table, self.content)
        return self

    def _take(self, key):
        card = self.card(key)
        deck = self.content.cards[card].deck
        if deck != Deck.TOWN:
            self.hidden.deck[card] -= 1
            self.table.deck_sizes[deck] -= 1
        return card

    def hero(self, seat, at=None, funds=None, wounds=None, hand=(), gear=(), lair=None, **traits):
        hero = self.heroes[seat]
        hero.space = hero.space if at is None else self.space(at)
        hero.investigation = hero.investigation if funds is None else funds
        for trait, value in traits.items():
            self.content.cards[hero.sheet].bonus[Trait[trait.upper()]] = value
        for key in hand:
            decks.add_to_hand(self.secrets[seat], self._take(key))
            hero.hand_size += 1
        for key in gear:
            self.table.unseen[self.card(key)] -= 1
            hero.gear[hero.gear_count] = self._take(key)
            hero.gear_count += 1
        if lair:
            card, first = self._take(lair), stats.side_start(self.content, seat)
            self.table.lairs[self.content.side_of[seat]] = 1
            for member in range(first, first + self.content.side_size):
                self.secrets[member].lairs[0] = card
        hero.wounds = hero.wounds if wounds is None else wounds
        return self.refresh()

    def secret(self, elder, key):
        slot = list(self.pack.elders).index(elder)
        self.hidden.deck[self.hidden.dealt[slot]] += 1
        self.hidden.deck[self.card(key)] -= 1
        self.hidden.dealt[slot] = self.card(key)
        return self

    def turn_evil(self, elder):
        slot, card = list(self.pack.elders).index(elder), self.card("servant_of_darkness")
        self.secret(elder, "servant_of_darkness").table.dealt[slot].card = card
        self.table.unseen[card] -= 1
        self.elder(elder).status = Status.EVIL
        return self.refresh()

    def minion(self, key, at):
        minions.put_minion(self.state, self.content, self.space(at), self.card(key))
        return self

    def use_up(self, *keys):
        """Move every copy that is in its deck to the discards."""
        for key in keys:
            while self.hidden.deck[self.card(key)]:
                card = self._take(key)
                self.table.unseen[card] -= 1
                self.table.discards[card] += 1
        return self

    def stack(self, *keys):
        """Fix the next cards that are drawn, from whichever decks."""
        self.stacked += map(self.card, keys)
        return self

    def call(self, function, *arguments):
        def take_from(state, content, deck, count, plain=False):
            assert self.stacked, f"an unexpected draw from the {Deck(deck).name} deck"
            card = self.stacked.pop(0)
            assert content.cards[card].deck == deck
            assert state.hidden.deck[card] > 0
            state.hidden.deck[card] -= 1
            return card

        def unexpected(stream, count):
            raise AssertionError("an unexpected roll")

        with (
            mock.patch.object(decks, "take_from", take_from),
            mock.patch.object(bits, "pick", lambda stream, count: 0),
            mock.patch.object(chance, "_below", unexpected),
        ):
            return super().call(function, *arguments)

    def park(self):
        return self.ask(PARKED, 0)

    def run(self, step, seat=NOBODY, argument=0, detail=0):
        ask(self.clear_agenda().table, PARKED, 0)
        push(self.table, step, seat, argument, detail)
        return self.resume()

    def turn(self, seat, *faces):
        return self.dice(*faces).run(Step.TURN, seat)

    def act(self, seat, encountered=False):
        """Start the action phase of a Hero who has moved."""
        hero = self.heroes[seat]
        hero.stage, hero.encountered = Stage.ACTING, hero.space if encountered else NONE
        self.table.active = seat
        return self.run(Step.OFFER_ACTIONS, seat)

    def draw(self, seat, key, *more):
        return self.stack(key, *more).run(Step.DRAW, seat, self.content.cards[self.card(key)].deck)

    def mystery_phase(self, *cards):
        """By default it draws a card that asks and rolls nothing."""
        return self.stack(*(cards or ["sealed_lips"])).run(Step.MYSTERY_PHASE)

    def fight(self, key, at="west_road", seat=0):
        return self.hero(seat, at=at).minion(key, at).run(Step.CLASH)

    def showdown(self, seat=0, **hero):
        """Start one at the Windmill, in a Lair that costs 3 and has no ability."""
        self.hero(seat, at="windmill", lair="millstone", **{"funds": 3, **hero})
        return self.act(seat).play("showdown")

    def name(self, action):
        """`gear.torch` or `space.church` as the game spells it."""
        block, _, key = action.partition(".")
        if not key or key.isdigit():
            return action
        if block == "space":
            return f"space.{self.space(key)}"
        if key in self.pack.elders:
            return f"{block}.{list(self.pack.elders).index(key)}"
        return f"{block}.{self.card(key) - (0 if block == 'event' else FIRST_GEAR)}"

    def play(self, *actions):
        return super().play(*map(self.name, actions))

    def can(self, action):
        return self.name(action) in self.legal()

    def reach(self):
        return {self.spaces[int(name[6:])] for name in self.legal() if name.startswith("space.")}

    def room(self, seat, deck):
        return gear.room_for(self.heroes[seat], self.content, deck)
