"""Positions of Fear of the Dark, set up by hand. No test depends on the shipped tiles or counts."""

from dreadzoo.engine import clear
from dreadzoo.games.fear_of_the_dark.content.build import print_tile
from dreadzoo.games.fear_of_the_dark.content.record import START_TILE
from dreadzoo.games.fear_of_the_dark.content.schema import Layout
from dreadzoo.games.fear_of_the_dark.geometry import cell_of, room_of, spot_at
from dreadzoo.games.fear_of_the_dark.rules.maze import lay_tile, remove_newest_room
from dreadzoo.games.fear_of_the_dark.state import Cell, Item, Mind, Secret, Side, Threat
from tests.support.scene import Scene

PLAIN = ". . .|. . .|. . ."
MIND = {"light": 1, "move": 3, "tiptoe": 1, "explore": 2, "pick_up": 1, "clear": 1}


class Maze(Scene):
    """One start room, the figure on `at`, and `hand` taken from nine mind cards."""

    def __init__(self, cells=PLAIN, doors="nesw", at="centre", hand="", matches=3, **options):
        super().__init__("fear_of_the_dark", **options)
        remove_newest_room(self.table)
        self._print(START_TILE, cells, doors)
        lay_tile(self.table, self.content, START_TILE, x=0, y=0, turns=0)
        self.table.matches = matches
        self.stand(0, at)
        self.cards(hand, " ".join(" ".join([card] * n) for card, n in MIND.items()), within=True)
        self._next_tile, self._draws = 0, 0

    def _print(self, tile, cells, doors, threat=False, echo=False):
        sides = [side.name.lower() for side in Side if side.name[0].lower() in doors]
        printed = self.content.tiles[tile]
        print_tile(printed, Layout(source="original", doors=sides, cells=cells.split("|")))
        printed.threat, printed.echo = threat, echo

    def cards(self, hand="", deck="", within=False):
        """Set the hand and the mind deck; `within` takes the hand out of that deck."""
        for card in Mind:
            held = hand.split().count(card.name.lower())
            self.table.hand[card] = held
            self.table.mind_deck[card] = deck.split().count(card.name.lower()) - within * held
        return self.start_round()

    def stand(self, room, cell):
        self.table.figure = spot_at(room, Cell[cell.upper()])
        return self

    def lay(self, x, y, cells=PLAIN, doors="nesw"):
        self._print(START_TILE - 1, cells, doors)
        room = lay_tile(self.table, self.content, START_TILE - 1, x=x, y=y, turns=0)
        return self.table.rooms[room]

    def top(self, cells=PLAIN, doors="nesw", threat=None, echo=False):
        """Fix the next tile to be drawn, and the threat card that it flips."""
        self._print(self._next_tile, cells, doors, threat is not None, echo)
        self._next_tile += 1
        self.rig(0)
        if threat:
            kind = Threat[threat.upper()]
            if self._draws == 0:
                clear(self.table.threat_deck)
            self._draws += 1
            self.table.threat_deck[kind] += 1
            self.rig(0)
        return self

    def pile(self, number, *cards):
        """Fix item pile `number` (from 1), top card first; a Secret fixes the secret pile."""
        piles = self.hidden.secrets if isinstance(cards[0], Secret) else self.hidden.items
        assert isinstance(cards[0], Secret | Item)
        for depth, card in enumerate(cards):
            piles[number - 1][1 - depth] = card
        return self

    def square(self, room, cell):
        return self.table.rooms[room].squares[Cell[cell.upper()]]

    @property
    def at(self):
        return room_of(self.table.figure), Cell(cell_of(self.table.figure)).name.lower()

    @property
    def hand(self):
        return _names(self.table.hand)

    @property
    def deck(self):
        return _names(self.table.mind_deck)

    def legal_in(self, block):
        return {name.split(".")[1] for name in self.legal() if name.startswith(f"{block}.")}


def _names(counts):
    return [card.name.lower() for card in Mind for _ in range(counts[card])]


def walk_north(maze):
    """From the north door's cell, walk into a new room by a Move card."""
    return maze.play("play.move", "step.north", "join.south")


def find(card, **setup):
    """A maze whose figure has just picked up this item or secret from the west."""
    symbol = "s1" if isinstance(card, Secret) else "i1"
    maze = Maze(**{"cells": f". . .|{symbol} . .|. . .", "hand": "pick_up move", **setup})
    return maze.pile(1, card)


PICK_UP = ("play.pick_up", "side.west")
