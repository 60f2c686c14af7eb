"""The questions that recur, which a person may answer once for all."""

from collections.abc import Sequence

from dreadzoo.engine import StandingAnswer, listed, lowest
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.rules.items import held_items
from dreadzoo.games.dead_by_daylight.state import Question
from dreadzoo.games.dead_by_daylight.text.names import Known, item_name, perk_name
from dreadzoo.games.dead_by_daylight.text.questions import USE_PHRASES
from dreadzoo.games.dead_by_daylight.vocabulary import ItemUse, Perk


def standing_answer(known: Known, legal: Sequence[int]) -> StandingAnswer | None:
    question = known.table.question
    if question.kind == Question.ANNOUNCE:
        return StandingAnswer("Always stay silent", Act.PASS)
    if question.kind == Question.CONSENT:
        return StandingAnswer(f"Always refuse {perk_name(known, Perk.EMPATHY)}", Act.PASS)
    if question.kind != Question.REACT:
        return None
    offers = [perk_name(known, perk) for perk in Perk if Act.PERK + perk in legal]
    if uses := [use for use in ItemUse if Act.USE_ITEM + use in legal]:
        item = item_name(known, lowest(held_items(known.secrets, question.argument)))
        offers += [f"the {item} to {USE_PHRASES[use]}" for use in uses]
    title = f"Never use {listed(offers, 'or')}" if offers else "Pass when I cannot react"
    return StandingAnswer(title, Act.PASS)
