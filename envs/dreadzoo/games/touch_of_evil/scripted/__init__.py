"""The scripted Heroes: they equip, investigate Elders, accuse, and judge when to strike."""

import numpy as np

from dreadzoo.engine import Mask, Stream, rule
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.heuristics.appraisal import Appraisal
from dreadzoo.games.touch_of_evil.heuristics.routes import best_destination
from dreadzoo.games.touch_of_evil.scripted.cards import best_play
from dreadzoo.games.touch_of_evil.scripted.choices import score
from dreadzoo.games.touch_of_evil.scripted.plans import choose_action
from dreadzoo.games.touch_of_evil.state import Question, Secrets, Table
from dreadzoo.games.touch_of_evil.vocabulary import NONE, Window

_BLOCKS = np.array([kind.value for kind in Act for _ in kind.names], np.int64)


@rule
def scripted(
    table: Table, secrets: Secrets, content: Appraisal, seat: int, mask: Mask, stream: Stream
) -> int:
    asked = table.question
    if asked.kind == Question.ACTION:
        return choose_action(table, secrets, content, seat, mask)
    if mask[Act.DRAW]:
        return Act.DRAW.value
    if asked.kind == Question.RESPOND:
        action = best_play(
            table, secrets, content, seat, window=asked.argument, focus=asked.detail, mask=mask
        )
        return Act.PASS.value if action == NONE else action
    if asked.kind == Question.MOVE or asked.kind == Question.READY:
        window = Window.MOVE if asked.kind == Question.MOVE else Window.BEFORE_ROUND
        action = best_play(table, secrets, content, seat, window=window, focus=seat, mask=mask)
        if action != NONE:
            return action
    if asked.kind == Question.MOVE:
        return Act.SPACE + best_destination(table, secrets, content, seat, stream)
    best, most = NONE, 0.0
    for action in range(len(mask)):
        if mask[action]:
            kind = int(_BLOCKS[action])
            liking = score(table, secrets, content, asked, kind=kind, index=action - kind)
            if best == NONE or liking > most:
                best, most = action, liking
    return best
