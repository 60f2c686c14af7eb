"""The scripted team. Each survivor decides from the table and its own secrets alone."""

from dreadzoo.engine import Mask, Stream, rule, switch
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.scripted import fighting, handling, planning
from dreadzoo.games.zombie_country.state import Question, Secrets, Table

_answer = switch(
    {
        Question.OPTION: handling.choose_option,
        Question.TALK: planning.talk,
        Question.TALK_ABOUT: planning.name_card,
        Question.PLAN: planning.plan,
        Question.TURN: planning.take_turn,
        Question.ROUTE: planning.choose_route,
        Question.WEAPON: fighting.choose_weapon,
        Question.STRIKE: fighting.choose_weapon,
        Question.TARGET: fighting.choose_target,
        Question.WOUNDED: fighting.choose_wounded,
        Question.SIDE: fighting.choose_side,
        Question.INVENTORY: handling.choose_mode,
        Question.KEEP: handling.keep,
        Question.HANDLE: handling.handle,
        Question.INGREDIENT: handling.choose_ingredient,
        Question.GIFT: handling.give,
        Question.ACCEPT: handling.reply,
    }
)


@rule
def scripted(
    table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask, stream: Stream
) -> int:
    action: int = _answer(table.question.kind, table, secrets, content, seat, mask)
    return action
