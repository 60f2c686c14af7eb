"""Writing what belongs to the pending question."""

from dreadzoo.engine import flag_members, members, rule, share, without
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.observation.fields import Observation
from dreadzoo.games.dead_by_daylight.rules.board import current_roll, current_window
from dreadzoo.games.dead_by_daylight.rules.draft import first_perk, perks_to_pick
from dreadzoo.games.dead_by_daylight.rules.items import item_uses
from dreadzoo.games.dead_by_daylight.sets import all_below
from dreadzoo.games.dead_by_daylight.state import Question, Secrets, Table, Trigger
from dreadzoo.games.dead_by_daylight.vocabulary import DEEDS, FACES, ITEM_USES


@rule
def see_question(
    table: Table, secrets: Secrets, content: Content, who: int, seen: Observation
) -> None:
    kind, choice = table.question.kind, table.choice
    seen.question[kind] = 1
    flag_members(seen.options, choice.options & all_below(DEEDS))
    if without(choice.options, all_below(DEEDS)):
        seen.options[DEEDS - 1] = 1
    for slot in members(choice.perk_slots):
        seen.perks[table.pieces[who].perks[slot]] = 1
    if kind == Question.REACT:
        flag_members(seen.item, item_uses(table, secrets, content, who))
        if table.roll_depth:
            seen.options[current_roll(table).purpose] = 0.5
        elif current_window(table).trigger == Trigger.KILLER_INTERACTING:
            seen.options[table.intent.deed] = 0.5
    elif kind == Question.CONSENT:
        seen.options[choice.detail] = 0.5
    elif kind == Question.PHANTASM:
        seen.dice[0] = share(choice.detail + 1, FACES)
    elif kind == Question.PERK_TARGET:
        seen.perks[choice.detail] = 1
    elif kind == Question.ITEM_TARGET:
        seen.item[choice.detail % ITEM_USES] = 1
    elif kind == Question.PICK_PERK:
        for card in members(perks_to_pick(table, secrets, who)):
            seen.perks[first_perk(who) + card] = 1
        seen.options[table.pieces[who].picks_made] = 1
