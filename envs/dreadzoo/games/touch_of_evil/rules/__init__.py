"""The rules, one module a topic, and which rule serves each step and question."""

from dreadzoo.engine import Frame, drop_frames, rule, switch
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules import (
    acting,
    draws,
    effects,
    elders,
    fights,
    gear,
    moving,
    mystery,
    rounds,
    showdown,
    trading,
    verbs,
    windows,
    wounds,
)
from dreadzoo.games.touch_of_evil.rules.prompts import list_offered, list_yes_or_no
from dreadzoo.games.touch_of_evil.state import Question, State, Step

QUESTIONS = {
    Question.MOVE: (moving.list_moves, moving.move),
    Question.ACTION: (acting.list_actions, acting.act),
    Question.READY: (fights.list_readiness, fights.get_ready),
    Question.RESPOND: (windows.list_responses, windows.respond),
    Question.NEXT_ACTOR: (list_offered, acting.choose_actor),
    Question.KEEP_EVENT: (draws.list_drawn, draws.keep_event),
    Question.RECOVER: (list_offered, draws.recover),
    Question.DISCARD_EVENT: (draws.list_hand, draws.discard_event),
    Question.KEEP_LAIR: (list_offered, draws.keep_lair),
    Question.SHED: (list_offered, gear.shed),
    Question.HAND_OVER: (list_offered, gear.hand_over),
    Question.DISCARD_GEAR: (list_offered, gear.discard_chosen_gear),
    Question.LOSE: (wounds.list_losses, wounds.lose_one),
    Question.PARTNER: (list_offered, trading.choose_partner),
    Question.TRADE: (list_offered, trading.choose_traded),
    Question.CONSENT: (list_yes_or_no, trading.consent),
    Question.CHOOSE_HERO: (list_offered, effects.choose_hero),
    Question.CHOOSE_SPACE: (list_offered, effects.choose_space),
    Question.CHOOSE_ELDER: (list_offered, verbs.affect_elder),
    Question.CHOOSE: (list_yes_or_no, effects.choose_branch),
    Question.SHARE: (list_offered, wounds.share_one),
    Question.HEAL_WHOM: (list_offered, wounds.heal_chosen),
    Question.DISPEL: (list_offered, verbs.dispel),
    Question.REVEAL: (elders.list_revelations, elders.choose_to_reveal),
    Question.TRIGGER: (list_offered, mystery.choose_trigger),
    Question.VICTIM: (list_offered, mystery.choose_victim),
    Question.FIRST_FIGHTER: (list_offered, fights.choose_fighter),
    Question.AIM: (list_offered, fights.aim),
    Question.REROLL: (list_offered, verbs.reroll),
    Question.JOIN: (list_yes_or_no, showdown.join),
    Question.PARTY: (list_offered, showdown.add_to_party),
    Question.ACCUSE: (list_offered, showdown.accuse),
    Question.REGROUP: (showdown.list_regroupings, showdown.regroup),
    Question.ATTACH: (list_offered, showdown.attach),
}

_take_answer = switch({question: pair[1] for question, pair in QUESTIONS.items()})


@rule
def _take_sole_choice(state: State, content: Content, frame: Frame) -> None:
    """Answer the question beneath this step, to which everyone can see only one answer."""
    table, kind, index = state.table, frame.argument, frame.detail
    table.running = table.agenda[table.agenda_size - 1]
    drop_frames(table, table.agenda_size - 1)
    _take_answer(table.running.kind, state, content, table.running, kind, index)


STEPS = {
    Step.SOLE_CHOICE: _take_sole_choice,
    Step.POLL: windows.reopen,
    Step.RUN_CARD: windows.run_card,
    Step.FINISH_CARD: windows.finish_card,
    Step.EFFECT: effects.start_effect,
    Step.PERFORM: effects.perform,
    Step.TEST_RESULT: effects.test_result,
    Step.DRAW: draws.draw_card,
    Step.TURN: rounds.take_turn,
    Step.BEGIN_MOVE: moving.begin_move,
    Step.ROLL_MOVE: moving.roll_move,
    Step.MOVE_WINDOW: moving.move_window,
    Step.OFFER_MOVE: moving.offer_move,
    Step.ARRIVE: moving.arrive,
    Step.NEXT_ACTOR: acting.next_actor,
    Step.OFFER_ACTIONS: acting.offer_actions,
    Step.SEARCHED: acting.searched,
    Step.CHECK_LOAD: gear.check_load,
    Step.HARM: wounds.harm,
    Step.SUFFER: wounds.suffer,
    Step.LOSE: wounds.lose_things,
    Step.SHARE: wounds.share_wounds,
    Step.HARM_ELDER: elders.harm_elder,
    Step.ELDER_SUFFERS: elders.elder_suffers,
    Step.CLASH: fights.clash,
    Step.ATTACK: fights.villain_attacks,
    Step.RIDE: fights.ride,
    Step.FIGHT_ROUND: fights.fight_round,
    Step.GAP: fights.gap,
    Step.OFFER_ESCAPE: fights.offer_escape,
    Step.EXCHANGE: fights.exchange,
    Step.AIM: fights.offer_aim,
    Step.APPLY_HITS: fights.apply_hits,
    Step.END_FIGHT: fights.end_fight,
    Step.START_SHOWDOWN: showdown.start_showdown,
    Step.INVITE: showdown.invite,
    Step.PICK_PARTY: showdown.pick_party,
    Step.REVEAL_PARTY: showdown.reveal_party,
    Step.ACCUSE: showdown.offer_accusation,
    Step.SHOWDOWN_ROUND: showdown.showdown_round,
    Step.REGROUP: showdown.offer_regrouping,
    Step.ENGAGE: showdown.engage,
    Step.MYSTERY_PHASE: mystery.mystery_phase,
    Step.GATHER_TRIGGERS: mystery.gather_triggers,
    Step.NEXT_TRIGGER: mystery.next_trigger,
    Step.TRIGGER: mystery.set_off,
    Step.CURSE: mystery.curse,
    Step.HUNT: elders.hunt,
    Step.REVIVE: mystery.revive,
    Step.VILLAIN_STIRS: mystery.villain_stirs,
    Step.PASS_MARKER: mystery.pass_marker,
}
