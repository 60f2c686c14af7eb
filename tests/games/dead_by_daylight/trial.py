"""A bare MacMillan Estate for rule tests: no props, no perks, and everyone far apart.

    Sprint  Depths-Tree  Entrance-Foundry  Loft-Tower  Foundry-Backlot  Scrapyard-Shack
            Basement-Shack (wall)  Basement-Backlot
    Sneak   Depths-Shack (wall)  Entrance-Tree  Loft-Foundry  Tower-Yard  Tree-Scrapyard
            Foundry-Basement
    Crouch  Depths-Entrance  Loft-Yard  Tree-Shack  Foundry-Scrapyard  Yard-Backlot
    Vault   Loft>Entrance  Tower>Backlot  Yard>Foundry (wall)  Shack>Backlot (wall)

Survivor 0 is first player and stands at the Entrance, the others in the Shack, and the Killer in
the Tower.
"""

from dreadzoo.engine import NOBODY, ask, clear, push
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.rules.board import floor_plan
from dreadzoo.games.dead_by_daylight.rules.cards import private_of
from dreadzoo.games.dead_by_daylight.rules.reactions import ready_perks
from dreadzoo.games.dead_by_daylight.state import Phase, Place, Question, Scope, Step
from dreadzoo.games.dead_by_daylight.vocabulary import (
    KILLER,
    NONE,
    SURVIVOR_PERKS,
    Card,
    Perk,
    Prop,
)
from tests.support.scene import Scene

GAME = "dead_by_daylight"
DEPTHS, ENTRANCE, LOFT, TOWER, TREE, FOUNDRY, YARD, SCRAPYARD, BASEMENT, SHACK, BACKLOT = range(11)
SPRINT, SNEAK, CROUCH, VAULT, WAIT = Card
GENERATOR, GATE, CHEST, LOCKER, CROW, PALLET, HOOK, TOTEM = list(Prop)[:8]
OBJECTIVE, SURVIVAL, ALTRUISM, BOLDNESS = list(Prop)[8:]
FAIL, PLAIN, GREAT = 0, 2, 5
"""Rigged faces. On the danger die, `FAIL` and `PLAIN` are failures."""

_END = 99
"""The detail of a question that waits under what a test starts, so that play stops there."""
_PRICELESS = 99


class Trial(Scene):
    def __init__(self, killer="trapper", **options):
        options = {"map": "macmillan_estate", "survivors": "dwight,meg,claudette,jake", **options}
        super().__init__(GAME, killer=killer, **options)
        self.clear_agenda()
        self.pieces, self.killer = self.table.pieces, self.table.pieces[KILLER]
        self.table.first, self.table.round, self.table.phase = 0, 1, Phase.SURVIVORS
        clear(self.table.rooms)
        clear(self.table.choice)
        self._armed = dict.fromkeys(range(5), ())
        self.arm(0).at(ENTRANCE, 0).at(SHACK, 1, 2, 3).at(TOWER, KILLER)

    # Setting up

    def at(self, room, *pieces):
        for who in pieces:
            self.pieces[who].room = room
        return self

    def arm(self, who, *perks):
        """Give a piece these perks. All other slots hold perks that nobody can afford."""
        self._armed[who] = perks
        armed = {perk for perks in self._armed.values() for perk in perks}
        for perk in Perk:
            cost = self.pack.perks[perk.name.lower()].cost
            self.content.perks[perk].cost = cost if perk in armed else _PRICELESS
        for owner, own in self._armed.items():
            side = [
                p for p in Perk if (p >= SURVIVOR_PERKS) == (owner == KILLER) and p not in armed
            ]
            self.pieces[owner].perks[:] = [*own, *side][:3]
        ready_perks(self.table)
        return self

    def put(self, room, *props, progress=0):
        for prop in props:
            self.table.rooms[room].props[prop] += 1
        self.table.rooms[room].progress = progress
        return self

    def lay(self, room, other, obstacle):
        self.table.paths[self.path(room, other)] = obstacle
        return self

    def set(self, who, **fields):
        for name, value in fields.items():
            setattr(self.pieces[who], name, value)
        return self

    def hang(self, who, room):
        self.table.rooms[room].props[HOOK] += 1
        return self.set(who, room=room, place=Place.HOOKED, sacrifice_token=0, wounded=1)

    def hide(self, who, room):
        self.table.rooms[room].props[LOCKER] += 1
        return self.set(who, room=room, place=Place.HIDDEN)

    def give(self, who, item):
        self.hidden.item_deck[self.item(item)] -= 1
        self.private(who).items[self.item(item)] += 1
        self.pieces[who].items += 1
        return self

    def stack(self, *items):
        """Leave only these items in the deck."""
        clear(self.hidden.item_deck)
        for item in items:
            self.hidden.item_deck[self.item(item)] += 1
        return self

    def plan(self, who, *cards):
        self.private(who).plan[: len(cards)] = cards
        return self.set(who, planned=len(cards), played=0)

    # Starting play. Each runs until a question comes, or until it is `finished`.

    def begin(self, step, who=NOBODY, argument=0, detail=0):
        ask(self.clear_agenda().table, Question.PICK_PERK, 0, KILLER, _END)
        push(self.table, step, who, argument, detail)
        return self.resume()

    def turn(self, who, card):
        self.table.phase = Phase.KILLER if who == KILLER else Phase.SURVIVORS
        return self.plan(who, card).begin(Step.TURN, who)

    def interaction(self, who):
        """The piece is on its turn, and has moved."""
        self.table.turn_depth = 1
        self.table.turns[1].owner, self.table.turns[1].moved = who, 1
        return self.begin(Step.INTERACT, who, Scope.OWN_TURN)

    def deed(self, who, deed):
        return self.interaction(who).play(f"interact.{deed}")

    def killer_phase(self, *cards):
        return self.plan(KILLER, *cards).begin(Step.KILLER_PHASE)

    def cleanup(self):
        return self.begin(Step.CLEANUP)

    # Answering

    def play(self, *actions):
        for action in actions:
            assert not self.finished, f"nobody is asked for {action}"
            super().play(action)
        return self

    def use(self, perk):
        return self.play(Act.PERK + perk)

    def go(self, room):
        """Choose the exit that leads to this room."""
        return self.play(self._exits()[room])

    def plan_round(self, *cards):
        return self.play(*(Act.CARD + card for card in cards))

    # Looking

    @property
    def finished(self):
        return self.question.detail == _END

    @property
    def asked(self):
        """The pending question and the piece that it is put to."""
        return None if self.finished else (Question(self.question.kind), self.question.argument)

    def offers(self, perk):
        return Act.PERK + perk in self.resume().position.legal_actions()

    def destinations(self):
        return set(self._exits())

    def _exits(self):
        room = self.table.choice.room
        room = self.pieces[self.question.argument].room if room == NONE else room
        ways = floor_plan(self.table, self.content, room).ways
        legal = self.resume().position.legal_actions()
        return {way.to: Act.EXIT + n for n, way in enumerate(ways) if Act.EXIT + n in legal}

    def path(self, room, other):
        plan = floor_plan(self.table, self.content, room)
        ways = [way for n, way in enumerate(plan.ways) if plan.exits >> n & 1 and way.to == other]
        return ways[0].path

    def on(self, room, other):
        return self.table.paths[self.path(room, other)]

    def room(self, who):
        return self.pieces[who].room

    def points(self, who):
        return self.pieces[who].bloodpoints

    def count(self, room, prop):
        return self.table.rooms[room].props[prop]

    def progress(self, room):
        return self.table.rooms[room].progress

    def private(self, who):
        return private_of(self.state, self.content, who)

    def item(self, name):
        return list(self.pack.items).index(name)

    def held(self, who):
        counts = zip(self.pack.items, self.private(who).items, strict=False)
        return [name for name, count in counts for _ in range(count)]
