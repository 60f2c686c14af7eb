"""The bots that can take a seat or give a hint."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from dreadzoo import Bot, View, list_bots, load_bot
from dreadzoo.engine import index_of
from dreadzoo_app.table.reference import in_words

PERSON = "person"
"""Stands in a line-up for a seat that is played at the table."""

_LADDER = {
    "random": ("Random bot", "Plays any legal move. Good for finding your way around."),
    "novice": ("Novice bot", "A beginner that often picks the wrong plan."),
    "casual": ("Casual bot", "Knows what to aim for, and still makes mistakes."),
    "scripted": ("Scripted bot", "A steady player that follows rules of thumb."),
    "search": ("Search bot", "Tries each move out before it plays. Strong, and slower."),
    "trained": ("Trained bot", "A strong player that has learnt by playing."),
    "trained:assisted": ("Coached bot", "Trained too, with extra advice about each position."),
    "expert": ("Expert bot", "A trained player that also thinks ahead. The hardest."),
}
"""The title and description of each bot of the ladder."""
_FOR_RESEARCH = ("trained:raw", "trained:v0")
"""A person would not tell them from the trained bot, so only `--bot` seats them."""
_SEARCHING = re.compile(r"(search|expert)(:[0-9]+)?")
_HINT_SAMPLES = 200


class Opponent(NamedTuple):
    title: str
    source: str | Path
    """What `load_bot` takes. A file is always a `Path`, so that it is never read as a name."""
    about: str = ""
    quick: bool = False
    """Whether it is cheap to ask again and again. Nothing is known of a user's own code."""


def _title_of(name: str) -> str:
    """Of a built-in bot beside the ladder: "held_out:0" is "Held out bot 0"."""
    kind, _, detail = name.partition(":")
    return f"{in_words(kind)} bot {detail}".strip()


class Roster:
    """One game's bots. A request picks one by its title, and never reaches `load_bot`."""

    def __init__(self, game: str, given: Sequence[str] = ()) -> None:
        self._game = game
        self.ladder: list[Opponent] = []
        """The built-in bots, the easiest first, then any beside the ladder and those given."""
        self.refusals: dict[str, ValueError] = {}
        """Why a given bot cannot play this game."""
        built_in = list_bots(game)
        for name in (name for name in built_in if name not in _FOR_RESEARCH):
            title, about = _LADDER.get(name) or (_title_of(name), built_in[name])
            self.ladder.append(Opponent(title, name, about, quick=not _SEARCHING.fullmatch(name)))
        usual = [each for name in ("trained", "scripted") for each in self._with_source(name)]
        self._preferred: list[Opponent] = []
        for name in given:
            try:
                self._preferred.append(self._add(name))
            except ValueError as error:
                self.refusals[name] = error
        self._advisers = self._preferred + self._with_source("trained:assisted") + usual
        self._preferred += usual

    def _with_source(self, source: str | Path) -> list[Opponent]:
        return [each for each in self.ladder if each.source == source]

    def _add(self, name: str) -> Opponent:
        load_bot(self._game, name, seed=0)
        source: str | Path = name
        if self._with_source(name.lower()) or _SEARCHING.fullmatch(name.lower()):
            source = name.lower()
        elif Path(name).exists():
            source = Path(name).resolve()
        if not self._with_source(source):
            short = f"Bot {Path(*Path(name).parts[-2:])}"
            title = f"Bot {name}" if any(each.title == short for each in self.ladder) else short
            about = "Named on the command line."
            self.ladder.append(Opponent(title, source, about, quick=isinstance(source, Path)))
        return self._with_source(source)[0]

    @property
    def default(self) -> Opponent:
        return self._preferred[0]

    @property
    def adviser(self) -> Opponent:
        return next(each for each in self._advisers if each.source != "random")

    def find(self, title: str) -> Opponent:
        return self.ladder[index_of(title, [each.title for each in self.ladder], "player")]

    def recall(self, title: str, name: str | None, file: str | None) -> Opponent:
        """The bot of a saved game. A name that could run code must be on the command line too."""
        if file is not None:
            if not Path(file).exists():
                raise ValueError(f"its bot {file} is gone; put that file back")
            return Opponent(title, Path(file), quick=True)
        if name and (offered := self._with_source(name)):
            return offered[0]
        if name and _SEARCHING.fullmatch(name):
            return Opponent(title, name)
        raise ValueError(f"its bot is not at this table; add --bot {name} to the command")

    def load(self, opponent: Opponent, seed: int) -> Bot:
        return load_bot(self._game, opponent.source, seed=seed)

    def advise(self, view: View) -> dict[int, float]:
        """The adviser's probability for each legal action."""
        bot, legal = self.load(self.adviser, seed=0), view.legal_actions()
        if hasattr(bot, "probabilities"):
            probabilities = bot.probabilities(view)
            return {action: float(probabilities[action]) for action in legal}
        samples = _HINT_SAMPLES if self.adviser.quick else 1
        counts = Counter(bot.act(view) for _ in range(samples))
        return {action: counts[action] / samples for action in legal}
