"""Fights, and the exchange of blows that a Showdown shares with them."""

from dreadzoo.engine import (
    NOBODY,
    Frame,
    Mask,
    allow,
    announce,
    ask,
    bit,
    clear,
    has,
    lowest,
    members,
    push,
    rule,
    without,
)
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import END, Content
from dreadzoo.games.touch_of_evil.rules.dice import announce_roll, throw
from dreadzoo.games.touch_of_evil.rules.elders import place_elder, wound_elder
from dreadzoo.games.touch_of_evil.rules.minions import remove_minion, step_homeward
from dreadzoo.games.touch_of_evil.rules.playable import flag_plays, might_play
from dreadzoo.games.touch_of_evil.rules.prompts import left_of, offer, offer_heroes
from dreadzoo.games.touch_of_evil.rules.stats import (
    companions,
    elders_with,
    enemy_combat,
    fight_dice,
    hits_on,
    minion_health,
    refresh,
    refresh_hero,
    skill_of,
    villain_left,
)
from dreadzoo.games.touch_of_evil.rules.tracks import change_investigation, side_wins
from dreadzoo.games.touch_of_evil.rules.trading import flag_trades, start_trade, stop_trading
from dreadzoo.games.touch_of_evil.rules.windows import (
    is_contested,
    play,
    poll,
    push_script,
    renew_uses,
    show_card,
)
from dreadzoo.games.touch_of_evil.state import (
    MAIN,
    Battle,
    Happened,
    Question,
    Secrets,
    Stage,
    State,
    Status,
    Step,
    Table,
)
from dreadzoo.games.touch_of_evil.vocabulary import (
    CURSE_CARD,
    ELDERS,
    FIRST_VILLAIN,
    HIT,
    MAX_COUNTERS,
    NONE,
    Limit,
    Section,
    Skill,
    Trait,
    Trigger,
    Window,
)

_RIDE_ON = 1
"""The detail of a `Step.RIDE` whose space has had its attacks."""


@rule
def clash(state: State, content: Content, frame: Frame) -> None:
    """Start a fight wherever a Hero shares a space with a Minion (TOE-57, TOE-58).

    There is one fight at a time. The end of each looks for the next.
    """
    table = state.table
    if table.fight.kind != Battle.NONE or table.blocked == 0:
        return
    space, highest, bravest = NONE, -1, 0
    for turn in range(content.players):
        seat = left_of(content, table.first, turn)
        hero = table.heroes[seat]
        elsewhere = space != NONE and space != hero.space
        if hero.down or elsewhere or not has(table.blocked, hero.space):
            continue
        space, honor = hero.space, skill_of(hero, Skill.HONOR)
        if honor > highest:
            highest, bravest = honor, 0
        if honor == highest:
            bravest |= bit(seat)
    offer_heroes(table, content, Question.FIRST_FIGHTER, table.first, bravest, argument=space)


@rule
def choose_fighter(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    seat, minion = left_of(content, asked.seat, index), state.table.places[asked.argument].minion
    start_fight(state.table, content, Battle.COUNTER, seat, minion)


@rule
def open_fight(table: Table, kind: int, seat: int, enemy: int) -> None:
    fight = table.fight
    fight.kind, fight.enemy, fight.space = kind, enemy, table.heroes[seat].space
    fight.starter, fight.hero, fight.militia_with = seat, seat, NOBODY
    table.heroes[seat].fighting = 1
    push(table, Step.END_FIGHT)


@rule
def start_fight(table: Table, content: Content, kind: int, seat: int, enemy: int) -> None:
    """Nothing attacks a knocked-out Hero (TOE-52), or anyone while another fight is on."""
    if table.fight.kind == Battle.NONE and not table.heroes[seat].down:
        announce(table, Happened.FIGHT, seat, enemy)
        open_fight(table, kind, seat, enemy)
        table.fight.skill = content.cards[enemy].fought_with
        push(table, Step.FIGHT_ROUND, seat)


@rule
def villain_attacks(state: State, content: Content, frame: Frame) -> None:
    """The Villain attacks for one round, if the Hero is still in the frame's space (TOE-50)."""
    table = state.table
    if table.heroes[frame.seat].space == frame.argument:
        start_fight(table, content, Battle.ATTACK, frame.seat, FIRST_VILLAIN + table.villain)


@rule
def ride(state: State, content: Content, frame: Frame) -> None:
    """The Villain attacks each Hero in the frame's space, and rides on until Town Hall."""
    table, space = state.table, frame.argument
    if frame.detail == _RIDE_ON:
        space = step_homeward(state, content, space)
    if space != content.town_hall:
        push(table, Step.RIDE, NOBODY, space, _RIDE_ON)
    for turn in range(content.players - 1, -1, -1):
        seat = left_of(content, table.first, turn)
        if table.heroes[seat].space == space:
            push(table, Step.ATTACK, seat, space)


@rule
def is_fighting(table: Table, seat: int) -> bool:
    return table.heroes[seat].fighting != 0 and not table.fight.beaten


@rule
def next_round(table: Table, content: Content) -> None:
    table.fight.round = min(MAX_COUNTERS, table.fight.round + 1)
    table.fight.in_round = table.trades = 0
    for seat in range(content.players):
        renew_uses(table, content, seat, Limit.FIGHT_ROUND)


@rule
def fight_round(state: State, content: Content, frame: Frame) -> None:
    """Rounds go on until the fight is decided (TOE-41). The Villain's attack is one (TOE-50)."""
    table = state.table
    if is_fighting(table, frame.seat):
        next_round(table, content)
        if table.fight.kind != Battle.ATTACK:
            push(table, Step.FIGHT_ROUND, frame.seat)
        push(table, Step.EXCHANGE, frame.seat)
        push(table, Step.GAP, frame.seat)


@rule
def gap(state: State, content: Content, frame: Frame) -> None:
    """The moment before a fight round (TOE-46)."""
    if is_fighting(state.table, frame.seat):
        state.table.fight.hero = frame.seat
        push(state.table, Step.OFFER_ESCAPE, frame.seat)
        if is_contested(state.table, content, Window.BEFORE_ROUND, frame.seat):
            poll(state.table, content, Window.BEFORE_ROUND, frame.seat)


@rule
def _may_trade(table: Table, content: Content, seat: int) -> bool:
    """Companions in a Showdown may trade before every round (TOE-94)."""
    return table.fight.kind == Battle.SHOWDOWN and companions(table, content, seat) != 0


@rule
def offer_escape(state: State, content: Content, frame: Frame) -> None:
    table, seat = state.table, frame.seat
    if is_fighting(table, seat) and (
        table.fight.round > 1
        or _may_trade(table, content, seat)
        or might_play(table, content, seat, Window.BEFORE_ROUND, seat)
    ):
        ask(table, Question.READY, seat)


@rule
def list_readiness(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    """After the first round a Hero may escape to a free neighbouring space (TOE-47, TOE-74)."""
    seat = asked.seat
    mask[Act.FIGHT] = 1
    if table.fight.round > 1:
        ways = content.sites[table.heroes[seat].space].neighbours
        allow(mask, Act.SPACE, without(ways, table.blocked))
    if _may_trade(table, content, seat):
        flag_trades(table, content, seat, mask)
    flag_plays(table, secrets, content, seat, window=Window.BEFORE_ROUND, focus=seat, mask=mask)


@rule
def get_ready(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, seat, hero = state.table, asked.seat, state.table.heroes[asked.seat]
    if kind != Act.GIVE and kind != Act.REQUEST:
        stop_trading(table)
    if kind == Act.SPACE:
        hero.fighting, hero.space = 0, index
        announce(table, Happened.ESCAPED, seat, target=index)
        if hero.stage != Stage.WAITING and table.fight.kind != Battle.SHOWDOWN:
            hero.stage = Stage.DONE  # TOE-R5; who joined a Showdown keeps their turn (TOE-R4).
        refresh_hero(table, content, seat)
    elif kind == Act.GIVE or kind == Act.REQUEST:
        push(table, Step.OFFER_ESCAPE, seat)
        start_trade(table, content, seat, giving=kind == Act.GIVE)
    elif kind != Act.FIGHT:
        push(table, Step.GAP, seat)
        play(state, content, seat, kind, index, window=Window.BEFORE_ROUND, focus=seat)


@rule
def exchange(state: State, content: Content, frame: Frame) -> None:
    """The Hero and the enemy take up their dice (TOE-42, TOE-92).

    The Villain aims one at each Elder with the Hero (TOE-70, TOE-R1).
    """
    table, seat, fight = state.table, frame.seat, state.table.fight
    if not is_fighting(table, seat):
        return
    fight.hero, fight.in_round = seat, 1
    villain = content.cards[fight.enemy].section == Section.VILLAINS
    fight.attack.target = hits_on(table.heroes[seat])
    fight.attack.dice[MAIN] = fight_dice(table, content, seat, fight.skill, villain)
    fight.defence.target = HIT
    fight.defence.dice[MAIN] = enemy_combat(table, content, fight.enemy)
    for elder in members(elders_with(table, Status.PARTY, seat)):
        if fight.defence.dice[MAIN]:  # TOE-93
            fight.defence.dice[MAIN] -= 1
            fight.defence.dice[elder] = 1
    push(table, Step.AIM, seat)


@rule
def offer_aim(state: State, content: Content, frame: Frame) -> None:
    """Dice go at Evil Elders one by one, until the rest are left for the Villain (TOE-72)."""
    table, fight = state.table, state.table.fight
    evil = elders_with(table, Status.EVIL) if fight.kind == Battle.SHOWDOWN else 0
    if evil and fight.attack.dice[MAIN]:
        offer(table, Question.AIM, frame.seat, Act.TARGET, evil | bit(MAIN))
    else:
        _roll_both(state, content, frame.seat)


@rule
def aim(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    if index == MAIN:
        _roll_both(state, content, asked.seat)
    else:
        state.table.fight.attack.dice[MAIN] -= 1
        state.table.fight.attack.dice[index] += 1
        push(state.table, Step.AIM, asked.seat)


@rule
def _roll_both(state: State, content: Content, seat: int) -> None:
    """Cards may change either roll until the results are applied (TOE-45)."""
    table, fight = state.table, state.table.fight
    throw(state.hidden.stream, fight.attack)
    throw(state.hidden.stream, fight.defence)
    announce_roll(table, Happened.ATTACK_ROLL, seat, fight.attack)
    announce_roll(table, Happened.ENEMY_ROLL, seat, fight.defence)
    push(table, Step.APPLY_HITS, seat)
    poll(table, content, Window.FIGHT_ROLL, seat)


@rule
def _strike_villain(table: Table, content: Content, seat: int) -> None:
    """Hits on Evil Elders count first (TOE-R15).

    Each one left dies in place of the Villain's last Wound, and for good (TOE-73, TOE-R12).
    """
    hits = table.fight.attack.hits
    for elder in range(ELDERS):
        if hits[elder] and table.elders[elder].status == Status.EVIL:
            place_elder(table, content, elder, Status.SLAIN)
    wounds = hits[MAIN]
    while wounds >= villain_left(table, content):
        shield = lowest(elders_with(table, Status.EVIL))
        if shield == NONE:
            break
        place_elder(table, content, shield, Status.SLAIN)
        wounds -= 1
    slain = wounds >= villain_left(table, content)
    if wounds:
        table.villain_wounds += wounds
        announce(table, Happened.VILLAIN_WOUNDS, seat, target=table.villain_wounds, amount=wounds)
    if slain:
        announce(table, Happened.DEFEATED, seat, table.fight.enemy)
        side_wins(table, content, seat)


@rule
def apply_hits(state: State, content: Content, frame: Frame) -> None:
    """Both sides' Wounds land together (TOE-43).

    The Hero's hits are counted first, so a kill beats any loss (TOE-R11).
    """
    table, seat, fight = state.table, frame.seat, state.table.fight
    if table.heroes[seat].fighting:
        if fight.kind == Battle.SHOWDOWN:
            _strike_villain(table, content, seat)
        elif fight.kind != Battle.ATTACK:
            fight.wounds += fight.attack.hits[MAIN]
            if fight.wounds >= minion_health(table, content, fight.enemy):
                fight.beaten = 1
        elif fight.enemy != CURSE_CARD:
            change_investigation(table, seat, fight.attack.hits[MAIN])  # TOE-50
        for elder in range(ELDERS):
            if fight.defence.hits[elder]:
                wound_elder(table, elder, fight.defence.hits[elder])
        if fight.defence.hits[MAIN]:
            push(table, Step.HARM, seat, fight.defence.hits[MAIN])
    clear(fight.attack)
    clear(fight.defence)


@rule
def end_fight(state: State, content: Content, frame: Frame) -> None:
    """A beaten Minion pays its reward, after any knock-out losses (TOE-44, TOE-R10).

    An unbeaten counter stays (TOE-48), and a Hunting Party goes home (TOE-76).
    """
    table, fight = state.table, state.table.fight
    kind, enemy, seat, space = fight.kind, fight.enemy, fight.starter, fight.space
    beaten = fight.beaten
    clear(fight)
    for other in range(content.players):
        table.heroes[other].fighting = table.heroes[other].boost = 0
        renew_uses(table, content, other, Limit.FIGHT_ROUND)
    push(table, Step.CLASH)
    if kind == Battle.SHOWDOWN:
        announce(table, Happened.SHOWDOWN_OVER)
        for elder in range(ELDERS):
            if table.elders[elder].status == Status.PARTY:
                place_elder(table, content, elder, Status.HOME)
        refresh(table, content)
    elif beaten:
        announce(table, Happened.DEFEATED, seat, enemy)
        if kind == Battle.COUNTER and table.places[space].minion == enemy:
            remove_minion(table, content, space, enemy)
        reward = content.cards[enemy].reward + table.heroes[seat].traits[Trait.BOUNTY]
        change_investigation(table, seat, max(0, reward))
        script = content.cards[enemy].triggers[Trigger.ON_DEFEAT]
        if script != END:
            show_card(table, enemy, seat)
            push_script(table, seat, script, space)
