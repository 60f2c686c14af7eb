"""The scripted bots. Each scores the legal actions, adds a little noise and takes the best."""

import numpy as np

from dreadzoo.engine import Mask, Stream, pick, pick_weighted, rule, total
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.heuristics.card_worths import score_pick
from dreadzoo.games.dead_by_daylight.heuristics.hunt import Hunt, value_rooms
from dreadzoo.games.dead_by_daylight.heuristics.killer_planning import CardScores, score_plans
from dreadzoo.games.dead_by_daylight.heuristics.look_ahead import judge_threat
from dreadzoo.games.dead_by_daylight.heuristics.outlook import Outlook, look_ahead
from dreadzoo.games.dead_by_daylight.heuristics.routes import map_hooks, map_routes
from dreadzoo.games.dead_by_daylight.scripted.killer import needs_room_values, score_for_killer
from dreadzoo.games.dead_by_daylight.scripted.survivor import needs_look_ahead, score_for_survivor
from dreadzoo.games.dead_by_daylight.state import Phase, Question, Secrets, Table
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, SURVIVORS

_BLOCKS = np.array([block.value for block in Act for _ in block.names], np.int64)
_PLANNING_NOISE = 4.0
_NOISE = 0.5


@rule
def scripted(
    table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask, stream: Stream
) -> int:
    if total(mask) == 1:
        return pick_weighted(stream, mask)
    question, who = table.question.kind, table.question.argument
    outlook, hunt, plans = Outlook(), Hunt(), CardScores()
    is_planning = question == Question.PLAN or question == Question.SWAP_CARD
    if who == KILLER and is_planning:
        score_plans(table, secrets, content, stream, plans)
    elif table.phase != Phase.SETUP:
        _size_up(table, content, who, outlook, hunt)
    is_guarded = who != KILLER and (is_planning or question == Question.PICK_PERK)
    noise = _PLANNING_NOISE if is_guarded else _NOISE
    chosen, best = 0, -1e9
    for action in range(len(_BLOCKS)):
        if not mask[action]:
            continue
        block = int(_BLOCKS[action])
        index = action - block
        if block == Act.PASS:
            score = 0.0
        elif question == Question.PICK_PERK:
            score = score_pick(table, index)
        elif who != KILLER:
            score = score_for_survivor(table, secrets, content, outlook, block=block, index=index)
        elif is_planning:
            score = plans.of[index]
        else:
            score = score_for_killer(table, secrets, content, hunt, block=block, index=index)
        score += noise * pick(stream, 1024) / 1024
        if score > best:
            chosen, best = action, score
    return chosen


@rule
def _size_up(table: Table, content: Content, who: int, outlook: Outlook, hunt: Hunt) -> None:
    """Work out what the question needs, and no more."""
    if who != KILLER:
        if table.question.kind != Question.REACT or table.choice.perk_slots:
            map_routes(table, content, outlook)
            judge_threat(table, content, outlook)
            if needs_look_ahead(table, content, who):
                look_ahead(table, content, outlook, who)
    elif needs_room_values(table):
        for other in range(SURVIVORS):
            hunt.whereabouts[other] = table.pieces[other].room
        map_routes(table, content, hunt)
        map_hooks(table, content, hunt)
        value_rooms(table, content, hunt)
