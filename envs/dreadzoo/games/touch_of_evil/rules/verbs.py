"""What each effect of the vocabulary does, once its Hero, space and amount are known."""

from dreadzoo.engine import NOBODY, Frame, announce, ask, bit, clear, pick_bit, push, roll, rule
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import Content, Effect
from dreadzoo.games.touch_of_evil.rules.decks import discard
from dreadzoo.games.touch_of_evil.rules.dice import announce_roll, count_hits, targets_with
from dreadzoo.games.touch_of_evil.rules.draws import draw_and_keep
from dreadzoo.games.touch_of_evil.rules.elders import (
    add_secret,
    elder_test,
    peek_quietly,
    reveal,
    wound_elder,
)
from dreadzoo.games.touch_of_evil.rules.fights import start_fight
from dreadzoo.games.touch_of_evil.rules.gear import gear_bits
from dreadzoo.games.touch_of_evil.rules.minions import march, remove_minion, roll_on_chart, spawn
from dreadzoo.games.touch_of_evil.rules.playable import discarded_events, dispellable, faces_minion
from dreadzoo.games.touch_of_evil.rules.prompts import offer
from dreadzoo.games.touch_of_evil.rules.showdown import call_off, chase, rally
from dreadzoo.games.touch_of_evil.rules.stats import (
    leader,
    refresh,
    refresh_hero,
    secretive_elders,
    town_elders,
)
from dreadzoo.games.touch_of_evil.rules.tracks import (
    change_clues,
    change_investigation,
    heal_villain,
    move_shadow,
)
from dreadzoo.games.touch_of_evil.rules.wounds import AS_HITS, heal
from dreadzoo.games.touch_of_evil.state import (
    MAIN,
    TARGETS,
    Battle,
    Happened,
    Question,
    Roll,
    State,
    Step,
    Table,
)
from dreadzoo.games.touch_of_evil.vocabulary import (
    MAX_COUNTERS,
    MAX_SPACES,
    NONE,
    Deck,
    Do,
    Pick,
    Section,
    Window,
)


@rule
def affect_hero(
    state: State, content: Content, effect: Effect, seat: int, space: int, amount: int
) -> None:
    """A knocked-out Hero gains no Investigation, takes no Wounds and stays put (TOE-52).

    Cards and training reach them only from an Event or as a Minion's reward (TOE-44).
    """
    table, hero = state.table, state.table.heroes[seat]
    if hero.down and Do.TRAIN <= effect.do <= Do.RECOVER and effect.deck != Deck.MYSTERY:
        source = content.cards[table.resolving[table.resolving_count - 1].card].section
        if source != Section.EVENTS and source != Section.MINIONS:
            return
    match effect.do:
        case Do.INVESTIGATION:
            change_investigation(table, seat, min(0, amount) if hero.down else amount)
        case Do.WOUND:
            push(table, Step.HARM, seat, amount)
        case Do.HEAL:
            heal(table, seat, amount)
        case Do.CURE:  # TOE-100
            if hero.curse:
                hero.curse = 0
                announce(table, Happened.CURSE, seat)
        case Do.TRAIN:
            if hero.training[effect.skill] < content.training_limit:
                hero.training[effect.skill] += 1
                announce(table, Happened.TRAINED, seat, target=effect.skill)
                refresh_hero(table, content, seat)
        case Do.TRAVEL:
            if not hero.down and not hero.fighting:
                hero.space = space
                announce(table, Happened.MOVED, seat, target=space)
                push(table, Step.CLASH)
        case Do.DRAW:
            push(table, Step.DRAW, seat, effect.deck)
        case Do.DRAW_AND_KEEP:
            draw_and_keep(state, content, seat, amount)
        case Do.RECOVER:
            offer(table, Question.RECOVER, seat, Act.EVENT, discarded_events(table, content))
        case Do.DISCARD_EVENT:
            if hero.hand_size:
                ask(table, Question.DISCARD_EVENT, seat)
        case Do.DISCARD_GEAR:
            offer(table, Question.DISCARD_GEAR, seat, Act.GEAR, gear_bits(hero))


@rule
def affect_board(
    state: State, content: Content, effect: Effect, seat: int, space: int, amount: int
) -> None:
    table, place = state.table, state.table.places[space]
    match effect.do:
        case Do.SHADOW:
            move_shadow(table, content, amount)
        case Do.CLUES:
            change_clues(table, space, amount)
        case Do.MILITIA:
            if not place.militia:
                place.militia = 1
                announce(table, Happened.MILITIA, NOBODY, target=space, amount=1)
        case Do.SPAWN:
            spawn(state, content, space, effect.minion)
        case Do.MINION_CHART:
            roll_on_chart(state, content, seat, space)
        case Do.MARCH:
            march(state, content, amount)
        case Do.CLEAR:
            if place.swarm != NONE:
                remove_minion(table, content, space, place.swarm)
        case Do.FIGHT:
            start_fight(table, content, Battle.CARD, seat, effect.minion)
        case Do.VILLAIN_ATTACK:
            push(table, Step.ATTACK, seat, table.heroes[seat].space)
        case Do.RIDE:
            push(table, Step.RIDE, NOBODY, space)


@rule
def select_elder(state: State, content: Content, seat: int, number: int) -> None:
    table, effect = state.table, content.effects[number]
    elders = town_elders(table)
    if effect.do == Do.PEEK or effect.do == Do.EXPOSE:
        elders = secretive_elders(table, seat if effect.do == Do.PEEK else NOBODY)
    if effect.which_elder == Pick.NAMED:
        elders &= bit(effect.elder)
    elif effect.which_elder == Pick.RANDOM and elders:
        elders = bit(pick_bit(state.hidden.stream, elders))
    offer(table, Question.CHOOSE_ELDER, seat, Act.ELDER, elders, argument=number)


@rule
def affect_elder(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    table, effect = state.table, content.effects[asked.argument]
    match effect.do:
        case Do.PEEK:
            peek_quietly(state, content, asked.seat, index)
        case Do.EXPOSE:
            reveal(state, content, index, asked.seat)
        case Do.ADD_SECRET:
            if table.deck_sizes[Deck.SECRET]:
                announce(table, Happened.SECRET_ADDED, NOBODY, target=index)
                add_secret(state, content, index)
        case Do.WOUND_ELDER:
            wound_elder(table, index)
        case Do.ELDER_TEST:
            elder_test(state, content, effect, index)


@rule
def interrupt(state: State, content: Content, effect: Effect, seat: int, amount: int) -> None:
    """These act on the card, roll or Wounds in whose window their own card was played."""
    table, fight, hero = state.table, state.table.fight, state.table.heroes[seat]
    source = table.resolving[table.resolving_count - 1]
    window, focus = source.window, source.focus
    match effect.do:
        case Do.CANCEL:
            pending = table.resolving[max(0, table.resolving_count - 2)]
            if window == Window.CARD and content.cards[pending.card].cancelled_as & effect.cards:
                pending.cancelled = 1
                announce(table, Happened.CANCELLED, seat, pending.card)
        case Do.DISPEL:
            offer(table, Question.DISPEL, seat, Act.CARD, dispellable(table, content, effect.cards))
        case Do.HASTEN:
            table.move_bonus = max(-MAX_SPACES, min(MAX_SPACES, table.move_bonus + amount))
        case Do.ADD_DICE:
            if window == Window.TEST or window == Window.FIGHT_ROLL:  # TOE-45
                dice = table.test if window == Window.TEST else fight.attack
                amount = min(amount, MAX_COUNTERS - dice.dice[MAIN])
                dice.dice[MAIN] += amount
                dice.hits[MAIN] += count_hits(state.hidden.stream, amount, dice.target)
                _announce_again(table, enemy=False)
        case Do.REROLL | Do.REROLL_ENEMY:
            _offer_reroll(state, seat, enemy=effect.do == Do.REROLL_ENEMY, count=amount)
        case Do.PREVENT:
            _prevent(table, seat, window, focus, amount)
        case Do.BOOST:
            if hero.fighting:
                hero.boost = max(-MAX_COUNTERS, min(MAX_COUNTERS, hero.boost + amount))
                announce(table, Happened.BOOSTED, seat, amount=amount)
        case Do.DEFEAT_MINION:  # TOE-117
            if faces_minion(table, focus):
                fight.beaten = 1


@rule
def _prevent(table: Table, seat: int, window: int, focus: int, amount: int) -> None:
    if window == Window.WOUNDS:
        amount = min(amount, table.heroes[focus].pending)
        table.heroes[focus].pending -= amount
        announce(table, Happened.PREVENTED, focus, NONE, amount=amount)
    elif window == Window.ELDER_WOUNDS:
        amount = min(amount, table.elders[table.threatened].pending)
        table.elders[table.threatened].pending -= amount
        announce(table, Happened.PREVENTED, seat, table.threatened, amount=amount)


@rule
def _open_roll(table: Table, enemy: bool) -> Roll:
    if enemy:
        return table.fight.defence
    in_test = table.resolving[table.resolving_count - 1].window == Window.TEST
    return table.test if in_test else table.fight.attack


@rule
def _announce_again(table: Table, enemy: bool) -> None:
    source = table.resolving[table.resolving_count - 1]
    kind = Happened.TESTED if source.window == Window.TEST else Happened.ATTACK_ROLL
    kind = Happened.ENEMY_ROLL if enemy else kind
    announce_roll(table, kind, source.focus, _open_roll(table, enemy))


@rule
def _offer_reroll(state: State, seat: int, enemy: bool, count: int) -> None:
    """The Hero's misses or the enemy's hits, those on Elders too (TOE-121)."""
    table = state.table
    source = table.resolving[table.resolving_count - 1]
    if source.window == Window.MOVE and not enemy:
        table.move_face = roll(state.hidden.stream)
        announce(table, Happened.ROLLED_MOVE, source.focus, amount=table.move_face)
    elif source.window == Window.FIGHT_ROLL or (source.window == Window.TEST and not enemy):
        targets = targets_with(_open_roll(table, enemy), hits=enemy)
        offer(table, Question.REROLL, seat, Act.TARGET, targets, argument=count, detail=int(enemy))


@rule
def reroll(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    """Re-roll the dice at the chosen target, and then at the others while re-rolls are left."""
    left, enemy = asked.argument, asked.detail == 1
    dice = _open_roll(state.table, enemy)
    for turn in range(TARGETS):
        target = (index + turn) % TARGETS
        count = min(left, dice.hits[target] if enemy else dice.dice[target] - dice.hits[target])
        dice.hits[target] += count_hits(state.hidden.stream, count, dice.target)
        if enemy:
            dice.hits[target] -= count
        left -= count
    _announce_again(state.table, enemy)


@rule
def dispel(state: State, content: Content, asked: Frame, kind: Act, index: int) -> None:
    """A card remains in play until it is cancelled (TOE-12)."""
    table = state.table
    announce(table, Happened.CANCELLED, asked.seat, table.in_play[index].card)
    discard(table, content, table.in_play[index].card)
    table.in_play_count -= 1
    for slot in range(index, table.in_play_count):
        table.in_play[slot] = table.in_play[slot + 1]
    clear(table.in_play[table.in_play_count])
    refresh(table, content)


@rule
def affect_showdown(state: State, content: Content, effect: Effect, seat: int, amount: int) -> None:
    table, fight = state.table, state.table.fight
    if effect.do == Do.HEAL_VILLAIN:
        heal_villain(table, amount)
    elif effect.do == Do.RALLY:
        rally(table, content)
    elif fight.kind == Battle.SHOWDOWN:
        match effect.do:
            case Do.SHARE_HITS:
                push(table, Step.SHARE, leader(table, content, fight.starter), amount, AS_HITS)
            case Do.FIGHT_WITH:  # TOE-112
                fight.skill = effect.skill
            case Do.CHASE:
                chase(state, content)
            case Do.CALL_OFF:
                call_off(table, content)
