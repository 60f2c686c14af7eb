"""A town to lay by hand, with plain characters and plain enemies."""

from dreadzoo.engine import NOBODY, ask, clear, push
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.rules import items, setup, town
from dreadzoo.games.zombie_country.state import (
    DECK,
    FACE_DOWN,
    FOUND,
    HAND,
    Deed,
    Happened,
    Phase,
    Pile,
    Question,
    Side,
    Step,
    Tier,
)
from dreadzoo.games.zombie_country.vocabulary import Do, When
from tests.support.scene import Scene

A, B, C, D = range(4)
X, Y, Z = Tier
STREET, INSIDE = Side
SHORT = {"B": "cottage", "a": "front_garden"}
REST = 99
"""Marks the question on which a town rests when what a test started is over."""


class Town(Scene):
    """Cards count from 1. Everyone starts on card 1, and A is the start player.

    A character has health 9, 3 cards, strength 2, speed 0, stamina 6 and capacity 6. An enemy has
    defence 6, health 1, 1 attack, speed 0 and threshold 2.
    """

    def __init__(self, layout="B a a B a a B a", players=3, talk="none", **options):
        super().__init__("zombie_country", players=players, talk=talk, **options)
        table, content = self.table, self.content
        stream = type(self.hidden.stream).from_buffer_copy(self.hidden.stream)
        clear(self.state)
        self.hidden.stream = stream
        for seat in range(players):
            content.chosen[seat] = seat
            clear(content.characters[seat])
            self.edit(
                content.characters[seat], health=9, cards=3, strength=2, stamina=6, capacity=6
            )
        setup.setup(self.state, content)
        self.clear_agenda()
        self.edit(table, started=1, round=1, start_player=A, finds_owed=0)
        for street in table.streets:
            street.buildings_left = 0
        self.lay(layout)
        for tier in Tier:
            self.edit(
                self.enemy(tier), defence=6, health=1, attacks=1, speed=0, threshold=2, range=0
            )
        for seat in range(players):
            self.edit(self[seat], card=1, planned=0, plan_shown=0)
            clear(self[seat].shown_plan)
            clear(self.secrets[seat].plan)
        self.rest()

    def __getitem__(self, seat):
        return self.table.survivors[seat]

    @staticmethod
    def edit(record, **fields):
        for name, value in fields.items():
            setattr(record, name, value)

    def track(self, name):
        return [getattr(self[seat], name) for seat in range(self.content.players)]

    def number(self, table, key):
        return list(getattr(self.pack, table)).index(key)

    def tile(self, key):
        return [name for name, _ in self.pack.tiles].index(SHORT.get(key, key))

    def lay(self, layout, street=0):
        for key in layout.split():
            town.lay_card(self.table, self.content, street, self.tile(key))
        for card in self.table.cards:
            clear(card.enemies[INSIDE])
        self.table.streets[street].buildings_left = 0
        return self.rest()

    def enemy(self, tier):
        return self.content.enemies[self.table.enemy_types[tier]]

    def enemies(self, card, side=STREET):
        return list(self.table.cards[card].enemies[side])

    def spawn(self, card, tier=X, count=1, side=STREET):
        self.table.cards[card].enemies[side][tier] += count
        return self

    def put(self, seat, card, side=STREET, **fields):
        self.edit(self[seat], card=card, side=side, **fields)
        return self

    def character(self, seat):
        return self.content.characters[self[seat].character]

    def grant(self, seat, special):
        character = self.character(seat)
        character.specials[character.special_count] = self.number("specials", special)
        character.special_count += 1
        return self

    def from_deck(self, key):
        cards = enumerate(self.pack.item_cards)
        return next(n for n, (name, _) in cards if name == key and self.hidden.holder[n] == DECK)

    def give(self, seat, *keys):
        return self._move(seat, HAND + seat, keys)

    def leave(self, card, *keys, side=STREET, by=A):
        return self._move(by, FOUND + 2 * card + side, keys)

    def _move(self, seat, holder, keys):
        for key in keys:
            items.move_item(self.state, self.content, self.from_deck(key), holder, seat)
            self.rest()
        return self

    def hide(self, card, *keys):
        for key in keys:
            self.hidden.holder[self.from_deck(key)] = FACE_DOWN + card
            self.table.counts[DECK] -= 1
            self.table.counts[FACE_DOWN + card] += 1
        return self

    def held_by(self, holder):
        cards = enumerate(self.pack.item_cards)
        return sorted(name for n, (name, _) in cards if self.hidden.holder[n] == holder)

    def hand(self, seat):
        return self.held_by(HAND + seat)

    def ground(self, card, side=STREET):
        return self.held_by(FOUND + 2 * card + side)

    def ammo(self, seat, slot=0):
        item = self.secrets[seat].hand[slot]
        return self.content.items[item].ammo - self.table.ammo_spent[item]

    def park(self, key, card, working=False):
        vehicle = self.number("vehicles", key)
        self.edit(self.table.vehicles[vehicle], card=card, working=working)
        seats = self.content.vehicles[vehicle].seats
        self.table.cards[card].seats += seats * working
        if seats >= self.content.players:
            self.table.escape = vehicle
        return self

    def rest(self):
        self.clear_agenda()
        ask(self.table, Question.SIDE, A, REST)
        return self

    @property
    def resting(self):
        return (self.question.kind, self.question.argument) == (Question.SIDE, REST)

    def do(self, *steps):
        """Run steps, each a kind or a tuple for `push`, up to the first question."""
        self.rest()
        for step in reversed(steps):
            push(self.table, *(step if isinstance(step, tuple) else (step, NOBODY)))
        return self.resume()

    def pose(self, question, seat, argument=0):
        ask(self.rest().table, question, seat, argument)
        return self.resume()

    def reveal(self, seat, *deeds):
        for deed in deeds:
            self[seat].revealed[Deed[deed.upper()]] = self[seat].pending[Deed[deed.upper()]] = 1
        return self

    def turn(self, seat):
        self.table.phase = Phase.ACTIONS
        clear(self.table.turn)
        return self.pose(Question.TURN, seat)

    def act(self, seat, deed, *answers):
        """Perform an action as if it had been planned."""
        return self.reveal(seat, deed).turn(seat).play(f"perform.{deed}", *answers)

    def recipe(self, key):
        return f"recipe.{self.number('recipes', key)}"

    def phase_6(self, *answers):
        self.table.phase = Phase.COUNTER_ATTACK
        clear(self.table.turn)
        players, first = self.content.players, self.table.start_player
        strikes = [(Step.OFFER_STRIKE, (first + n) % players) for n in range(players)]
        return self.do(*strikes, Step.COUNTER_ATTACK).play(*answers)

    def suffer(self):
        """Phase 6 with no defensive strike."""
        self.phase_6()
        while self.question.kind == Question.STRIKE:
            self.play(Act.DONE)
        return self

    def stack_events(self, *keys):
        """Make these the whole Active deck."""
        deck = self.table.event_deck
        clear(deck.unseen[Pile.ACTIVE])
        for event, pile in enumerate(deck.seen):
            deck.seen[event] = Pile.DISCARDS if pile else pile
        for key in keys:
            dusk = self.content.event_count
            deck.seen[dusk if key == "dusk" else self.number("events", key)] = Pile.ACTIVE
        deck.active = len(keys)
        return self

    def event(self, key, seat=A):
        return self.stack_events(key).do((Step.DRAW_EVENT, seat))

    def special(self, key, seat=A):
        used = self.table.event_deck.specials_used
        for index in range(self.content.special_event_count):
            used[index] = index != self.number("special_events", key)
        return self.effect(Do.SPECIAL, seat)

    def effect(self, do, seat=A, **fields):
        """Resolve one made-up effect."""
        index = len(self.content.effects) - 1
        clear(self.content.effects[index])
        self.edit(self.content.effects[index], do=do, when=When.ALWAYS, last=1, **fields)
        return self.do((Step.EFFECT, seat, index, self[seat].card))

    def rolls(self):
        """The damage of each attack roll since the last decision."""
        return [e.amount for e in self.events() if e.kind in (Happened.ATTACKED, Happened.KILLED)]
