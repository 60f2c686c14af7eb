"""What can be played: the games, their options and their bots."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from dreadzoo import Position, list_games
from dreadzoo.engine import Pack, display_name, index_of
from dreadzoo.engine.compiler.records import record_at
from dreadzoo.engine.core.registry import find_game, listed_name
from dreadzoo.engine.drawing.sight import SPECTATOR, seat_title
from dreadzoo.engine.runtime.slots import Settings
from dreadzoo.engine.runtime.variant import configure
from dreadzoo.replays.recording import Recorder
from dreadzoo_app.table.game import Setup, TableGame
from dreadzoo_app.table.players import PERSON, Roster
from dreadzoo_app.table.reference import entries_of, in_words
from dreadzoo_app.table.saves import Saves

_LONGEST_MENU = 12


@dataclass(kw_only=True)
class Lobby:
    """The command line's choices. Only these may name a file."""

    game: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    """Of `game`."""
    position: Position | None = None
    """Where games of `game` start."""
    bots: Sequence[str] = ()
    seats: Sequence[str] = ()
    """The agents of `game` that people play."""
    seed: int | None = None
    recorder: Recorder | None = None
    saves: Saves | None = None
    games: Sequence[str] = field(default_factory=list_games)

    def __post_init__(self) -> None:
        if self.position is not None:
            self._adopt(self.position)
        if self.game is None and (self.options or self.seats):
            raise ValueError("name the game that the options and seats belong to")
        if self.game is not None:
            self.game = listed_name(find_game(self.game))
            agents = self.setup(self.game, {}).variant.agents
            for seat in self.seats:
                index_of(seat, (*agents, SPECTATOR), "seat")
        self.roster = cache(lambda game: Roster(game, self.bots))
        for bot in self.bots:
            rosters = [self.roster(game) for game in ([self.game] if self.game else self.games)]
            if all(bot in roster.refusals for roster in rosters):
                raise rosters[0].refusals[bot]

    def _adopt(self, position: Position) -> None:
        game = position.variant.game
        if self.game is not None and find_game(self.game) is not game:
            raise ValueError(f"the position is of {game.versioned_name}, not of {self.game}")
        if self.options:
            raise ValueError("a position brings its own options, so give no others")
        if position.done:
            raise ValueError("the position's game is already over")
        self.game = position.game

    def setup(self, game: str, chosen: Mapping[str, Any]) -> Setup:
        """A game with options chosen at the table: never `content`, which is a path."""
        index_of(game, self.games, "game")
        rules = find_game(game)
        if game == self.game and self.position is not None:
            return Setup(self.position.variant, self.position.variant.max_decisions, self.position)
        for key in chosen:
            index_of(key, rules.options.model_fields, "option")
        given = self.options if game == self.game else {}
        variant, settings = configure(game, {**given, **chosen})
        return Setup(variant, record_at(Settings, settings).max_decisions or None)

    def line_up(self, game: str, setup: Setup) -> dict[str, str]:
        """Who sits where unless the user says otherwise. A position seats them where it asks."""
        agents, bot = setup.variant.agents, self.roster(game).default.title
        first = agents[0] if setup.position is None else setup.position.agent
        people = self.seats if game == self.game and self.seats else [first]
        return {agent: PERSON if agent in people else bot for agent in agents}

    def deal(
        self, game: str, chosen: Mapping[str, Any], players: Mapping[str, str], seed: int | None
    ) -> TableGame:
        setup = self.setup(game, chosen)
        agents, roster = setup.variant.agents, self.roster(game)
        if set(players) != set(agents):
            raise ValueError(f"each of these seats needs a player: {', '.join(agents)}")
        bots = {agent: roster.find(players[agent]) for agent in agents if players[agent] != PERSON}
        return TableGame(setup, bots, roster, seed)

    def seating(self, game: str, setup: Setup) -> list[dict[str, str]]:
        agents, players = setup.variant.agents, self.line_up(game, setup)
        return [
            {"agent": agent, "title": seat_title(agents, seat), "player": players[agent]}
            for seat, agent in enumerate(agents)
        ]

    def offer(self, game: str) -> dict[str, Any]:
        """One game's entry in the page's form."""
        variant, _, position = self.setup(game, {})
        schema = variant.game.options.model_json_schema()
        values = {} if position else variant.options.model_dump(mode="json")
        return {
            "name": game,
            "title": variant.game.title,
            "bots": [{"title": bot.title, "about": bot.about} for bot in self.roster(game).ladder],
            "bot": self.roster(game).default.title,
            "from_position": position is not None,
            "options": [
                _control(key, value, schema, variant.pack) for key, value in values.items()
            ],
        }


def _control(key: str, value: Any, schema: Mapping[str, Any], pack: Pack) -> dict[str, Any]:
    """How the form asks for an option, worked out from its JSON schema."""
    declared = schema["properties"][key]
    kinds = [
        schema["$defs"][kind["$ref"].rpartition("/")[2]] if "$ref" in kind else kind
        for kind in declared.get("anyOf", [declared])
    ]
    kind = next(each for each in kinds if each.get("type") != "null")
    control = {
        "key": key,
        "title": in_words(key),
        "about": declared.get("description", "").replace("_", " ").replace("`", ""),
        "value": value,
        "optional": any(each.get("type") == "null" for each in kinds),
        "type": kind.get("type", "string"),
    }
    if choices := _choices(key, kind, pack):
        control["choices"] = [{"value": value, "title": title} for value, title in choices.items()]
    return control


def _choices(key: str, kind: Mapping[str, Any], pack: Pack) -> dict[Any, str]:
    if listed := kind.get("items", kind).get("enum"):
        return {value: in_words(str(value)) for value in listed}
    if kind.get("type") == "boolean":
        return {False: "No", True: "Yes"}
    if kind.get("type") == "integer" and {"minimum", "maximum"} <= kind.keys():
        numbers = range(kind["minimum"], kind["maximum"] + 1)
        return {number: str(number) for number in numbers} if len(numbers) <= _LONGEST_MENU else {}
    if kind.get("type") in ("string", "array"):
        # An option that names entries is called like their table: `villain` picks from `villains`.
        tables = entries_of(pack)
        for name in (key, f"{key}s", f"{key}es", f"{key[:-1]}ies"):
            if name in tables:
                return {each: display_name(each, entry) for each, entry in tables[name].items()}
    return {}
