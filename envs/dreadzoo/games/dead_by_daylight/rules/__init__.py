"""The rules of Dead by Daylight: which rule runs each step, question and choice."""

from dreadzoo.engine import Frame, clear, rule, switch
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules import (
    cards,
    carrying,
    dice,
    draft,
    interactions,
    items,
    killer_deeds,
    killer_perks,
    movement,
    powers,
    prompts,
    reactions,
    rolls,
    rounds,
    setup,
    survivor_deeds,
    trading_perks,
)
from dreadzoo.games.dead_by_daylight.state import Question, State, Step
from dreadzoo.games.dead_by_daylight.vocabulary import NONE

CHOICES = {
    Question.ANNOUNCE: rounds.talk,
    Question.PATH: movement.take_exit,
    Question.STEP: movement.take_exit,
    Question.REVEAL_ROOM: movement.survey_room,
    Question.REVEAL_PROP: movement.reveal_prop,
    Question.KEEP_DIE: dice.keep_die,
    Question.TARGET: interactions.do_deed,
    Question.PALLET_PATH: survivor_deeds.drop_pallet,
    Question.BUY_BONUS_TURN: rounds.buy_bonus_turn,
    Question.CARRY_DICE: carrying.name_dice,
    Question.CARRY_STEP: carrying.carry_step,
    Question.POWER_TARGET: powers.aim_power,
    Question.MOVE_TRAP: powers.set_bear_trap,
    Question.SAW_VICTIM: powers.saw,
    Question.PHANTASM: powers.answer_phantasm,
    Question.SPARK: powers.answer_spark,
    Question.PERK_TARGET: reactions.aim_perk,
    Question.ITEM_TARGET: items.aim_item,
    Question.PUSH: killer_perks.push_victim,
    Question.WHISPERS: killer_perks.answer_whispers,
    Question.EMPATHY: trading_perks.propose_empathy,
    Question.CONSENT: trading_perks.answer_empathy,
    Question.SWAP_GIVE: trading_perks.give_prop,
    Question.SWAP_TAKE: trading_perks.take_prop,
}
"""For each question that `choose` asks: `(state, content, piece, pick, detail)`."""

_carry_out = switch(CHOICES)


@rule
def _resolve(state: State, content: Content, question: int, who: int, pick: int) -> None:
    detail = state.table.choice.detail
    clear(state.table.choice)
    _carry_out(question, state, content, who, pick, detail)


@rule
def _chosen(state: State, content: Content, frame: Frame) -> None:
    """The only pick, about which nobody was asked."""
    _resolve(state, content, frame.argument, frame.seat, frame.detail)


@rule
def _take_option(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    _resolve(state, content, asked.kind, asked.argument, NONE if kind == Act.PASS else index)


STEPS = {
    Step.CHOSEN: _chosen,
    Step.OPEN_WINDOW: reactions.open_window,
    Step.POLL_WINDOW: reactions.poll_window,
    Step.OFFER_PERKS: draft.offer_perks,
    Step.SHOW_PERKS: draft.show_perks,
    Step.PLACE_PIECES: setup.place_pieces,
    Step.TALK: rounds.offer_talk,
    Step.PLAN_NEXT: rounds.plan_next,
    Step.SURVIVOR_PHASE: rounds.survivor_phase,
    Step.KILLER_PHASE: rounds.killer_phase,
    Step.OFFER_BONUS_TURN: rounds.offer_bonus_turn,
    Step.CLEANUP: rounds.begin_cleanup,
    Step.ADVANCE_SACRIFICE: rounds.advance_sacrifice,
    Step.END_ROUND: rounds.end_round,
    Step.TURN: rounds.begin_turn,
    Step.PLAY_CARD: rounds.play_card,
    Step.AFTER_MOVE: rounds.after_move,
    Step.CLOSE_TURN: rounds.close_turn,
    Step.END_TURN: rounds.end_turn,
    Step.FREE_STEP: movement.offer_step,
    Step.BREAK_PALLET: movement.break_pallet,
    Step.DEPART: movement.depart,
    Step.CROSS: movement.cross,
    Step.REVEAL: movement.offer_reveal,
    Step.FOLLOW: movement.follow,
    Step.END_MOVE: movement.end_move,
    Step.SURVEY: movement.offer_survey,
    Step.THROW: dice.throw_dice,
    Step.KEEP_DIE: dice.offer_dice,
    Step.SETTLE_ROLL: rolls.settle_roll,
    Step.INTERACT: interactions.offer_interaction,
    Step.DRAW_ITEM: items.draw_item,
    Step.APPLY_ITEM: items.apply_item,
    Step.STRIKE: killer_deeds.strike,
    Step.WIPE_PROGRESS: killer_deeds.wipe_progress,
    Step.CARRY: carrying.offer_carry_step,
    Step.SAW: powers.offer_saw_victims,
    Step.SPRING_PHANTASM: powers.spring_phantasm,
    Step.AMBUSH: powers.ambush,
    Step.SHOCK: powers.shock,
}

QUESTIONS = {
    Question.PICK_PERK: (draft.list_perks, draft.pick_perk),
    Question.PLAN: (cards.list_hand, rounds.plan_card),
    Question.MOVE_CARD: (cards.list_hand, rounds.play_from_hand),
    Question.SEAL_CARD: (cards.list_hand, killer_perks.seal_card),
    Question.SWAP_CARD: (cards.list_hand, killer_perks.swap_card),
    Question.KEEP_ITEM: (items.list_items, items.keep_item),
    Question.REACT: (reactions.list_reactions, reactions.react),
    Question.INTERACT: (interactions.list_interactions, interactions.interact),
    **dict.fromkeys(CHOICES, (prompts.list_options, _take_option)),
}
