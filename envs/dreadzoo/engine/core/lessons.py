"""A game's teaching, and what stands in for the parts that it leaves out."""

from collections.abc import Sequence

from dreadzoo.engine.content.packs import Pack
from dreadzoo.engine.content.validation import Options
from dreadzoo.engine.core.actions import WAIT
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.state import Event
from dreadzoo.engine.core.teaching import Explanation, Heading, Primer, StandingAnswer, Status
from dreadzoo.engine.core.text import Known


def primer_of(game: Game, options: Options, pack: Pack) -> Primer:
    """Without one of its own, a game is introduced by what its actions mean."""
    if game.teaching.primer:
        return game.teaching.primer(options, pack)
    meanings = [
        f"{kind.name.replace('_', ' ').capitalize()}: {kind.meaning}."
        for kind in game.actions
        if kind != WAIT
    ]
    return Primer(mode="", goal=(), losing=(), round=(), notes=meanings)


def primer_text(game: Game, options: Options, pack: Pack) -> str:
    primer = primer_of(game, options, pack)
    return f"{game.title}{': ' if primer.mode else ''}{primer}"


def status_of(game: Game, known: Known) -> Status:
    return game.teaching.status(known) if game.teaching.status else Status("")


def explanation_of(game: Game, known: Known, action: int) -> Explanation:
    """Without one of its own, a choice is explained by the meaning of its block."""
    kind, index = game.action_parts[action]
    if game.teaching.explain and action != WAIT:
        return game.teaching.explain(known, kind, index)
    return Explanation(f"{kind.meaning}.")


def ending_of(game: Game, known: Known) -> str:
    """Why the game ended; empty while it runs."""
    return game.teaching.ending(known) if game.teaching.ending and known.table.over else ""


def heading_of(game: Game, known: Known, event: Event) -> Heading | None:
    return game.teaching.heading(known, event) if game.teaching.heading else None


def standing_answer_of(game: Game, known: Known, legal: Sequence[int]) -> StandingAnswer | None:
    if not (game.teaching.standing_answer and legal):
        return None
    answer = game.teaching.standing_answer(known, legal)
    return answer if answer and answer.action in legal else None
