"""Which Events and abilities a Hero may use in a timing window."""

from dreadzoo.engine import NOBODY, Mask, allow, bit, has, members, rule
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import Content, Effect
from dreadzoo.games.touch_of_evil.rules.dice import targets_with
from dreadzoo.games.touch_of_evil.rules.stats import holds, secretive_elders
from dreadzoo.games.touch_of_evil.state import Battle, Secrets, Status, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    ELDERS,
    FIRST_ELDER,
    FIRST_GEAR,
    NONE,
    Deck,
    Do,
    Who,
    Whose,
    Window,
)


@rule
def standing_to(table: Table, content: Content, seat: int, focus: int) -> Whose:
    """How a seat stands to the Hero whom a window is about. ANYONE if it is about nobody."""
    if seat == focus:
        return Whose.OWN
    if focus == NOBODY:
        return Whose.ANYONE
    if content.side_of[seat] != content.side_of[focus]:
        return Whose.RIVAL
    return Whose.COMPANION if table.heroes[seat].space == table.heroes[focus].space else Whose.ALLY


@rule
def hurt_elders(table: Table, seat: int) -> int:
    """A bit for each wounded Elder with this Hero (TOE-119)."""
    found = 0
    for index in range(ELDERS):
        if table.elders[index].wounds and table.elders[index].hero == seat:
            found |= bit(index)
    return found


@rule
def _needs_healing(table: Table, content: Content, who: int, seat: int, focus: int) -> bool:
    for other in range(content.players):
        if (who == Who.SELF and other != seat) or (who == Who.FOCUS and other != focus):
            continue
        if table.heroes[other].wounds or hurt_elders(table, other):
            return True
    return False


@rule
def dispellable(table: Table, content: Content, kinds: int) -> int:
    found = 0
    for slot in range(table.in_play_count):
        if content.cards[table.in_play[slot].card].cancelled_as & kinds:
            found |= bit(slot)
    return found


@rule
def discarded_events(table: Table, content: Content) -> int:
    found = 0
    for card in range(content.decks[Deck.EVENT].count):
        if table.discards[card]:
            found |= bit(card)
    return found


@rule
def faces_minion(table: Table, seat: int) -> bool:
    fight = table.fight
    minion = fight.kind == Battle.COUNTER or fight.kind == Battle.CARD
    return minion and not fight.beaten and seat != NOBODY and table.heroes[seat].fighting != 0


@rule
def _has_a_point(
    table: Table, content: Content, effect: Effect, seat: int, window: int, focus: int
) -> bool:
    """Whether a card whose main effect is this could change anything now."""
    match effect.do:
        case Do.CANCEL:
            if window != Window.CARD:
                return False
            pending = table.resolving[table.resolving_count - 1].card
            return content.cards[pending].cancelled_as & effect.cards != 0
        case Do.REROLL:
            if window == Window.MOVE:
                return not table.move_draw_taken  # TOE-R22
            dice = table.test if window == Window.TEST else table.fight.attack
            return targets_with(dice, hits=False) != 0
        case Do.REROLL_ENEMY:
            return targets_with(table.fight.defence, hits=True) != 0
        case Do.HEAL:
            return _needs_healing(table, content, effect.who, seat, focus)
        case Do.CURE:
            return effect.who != Who.SELF or table.heroes[seat].curse > 0
        case Do.TRAIN:
            trained = table.heroes[seat].training[effect.skill]
            return effect.who != Who.SELF or trained < content.training_limit
        case Do.DEFEAT_MINION:
            return faces_minion(table, focus)
        case Do.DISPEL:
            return dispellable(table, content, effect.cards) != 0
        case Do.PEEK:
            return secretive_elders(table, seat) != 0
        case Do.EXPOSE:
            return secretive_elders(table) != 0
        case Do.RECOVER:
            return discarded_events(table, content) != 0
    return True


@rule
def fits(table: Table, content: Content, card: int, seat: int, window: int, focus: int) -> bool:
    """Whether this seat could use the card now, if it had it."""
    entry, hero = content.cards[card], table.heroes[seat]
    return (
        has(entry.windows, window)
        and hero.investigation >= entry.cost
        and has(entry.whose, standing_to(table, content, seat, focus))
        and holds(table, content, entry.condition, seat=seat, space=hero.space, elder=NONE)
        and _has_a_point(
            table, content, content.effects[entry.gist], seat, window=window, focus=focus
        )
    )


@rule
def is_ready(table: Table, content: Content, card: int, seat: int, window: int, focus: int) -> bool:
    """Whether a face-up card of this Hero's fits, and has a use left."""
    if not fits(table, content, card, seat, window=window, focus=focus):
        return False
    hero, uses, copies = table.heroes[seat], 0, 0
    for slot in range(hero.use_count):
        if hero.uses[slot] == card:
            uses += 1
    for slot in range(hero.gear_count):
        if hero.gear[slot] == card:
            copies += 1
    return uses < max(1, copies)


@rule
def _ready_gear(table: Table, content: Content, seat: int, window: int, focus: int) -> int:
    found, hero = 0, table.heroes[seat]
    for slot in range(hero.gear_count):
        if is_ready(table, content, hero.gear[slot], seat, window=window, focus=focus):
            found |= bit(hero.gear[slot] - FIRST_GEAR)
    return found


@rule
def _ready_elders(table: Table, content: Content, seat: int, window: int, focus: int) -> int:
    found = 0
    for index in range(ELDERS):
        with_hero = table.elders[index].status == Status.PARTY and table.elders[index].hero == seat
        card = FIRST_ELDER + index
        if with_hero and is_ready(table, content, card, seat, window=window, focus=focus):
            found |= bit(index)
    return found


@rule
def might_play(table: Table, content: Content, seat: int, window: int, focus: int) -> bool:
    """From public facts alone. A knocked-out Hero still has Events (TOE-52)."""
    hero = table.heroes[seat]
    if hero.hand_size:
        for card in members(content.playable[window][standing_to(table, content, seat, focus)]):
            might_hold = table.unseen[card] > 0
            if hero.shown_count:
                unknown = hero.hand_size > hero.shown_count
                might_hold = (might_hold and unknown) or hero.shown[card] > 0
            if might_hold and fits(table, content, card, seat, window=window, focus=focus):
                return True
    if hero.down or not has(hero.windows, window):
        return False
    return (
        is_ready(table, content, hero.sheet, seat, window=window, focus=focus)
        or _ready_gear(table, content, seat, window, focus) != 0
        or _ready_elders(table, content, seat, window, focus) != 0
    )


@rule
def flag_plays(
    table: Table, secrets: Secrets, content: Content, seat: int, window: int, focus: int, mask: Mask
) -> None:
    hero = table.heroes[seat]
    events = secrets.held & content.playable[window][standing_to(table, content, seat, focus)]
    for card in members(events):
        if fits(table, content, card, seat, window=window, focus=focus):
            mask[Act.EVENT + card] = 1
    if not hero.down and has(hero.windows, window):
        if is_ready(table, content, hero.sheet, seat, window=window, focus=focus):
            mask[Act.ABILITY] = 1
        allow(mask, Act.GEAR, _ready_gear(table, content, seat, window, focus))
        allow(mask, Act.ELDER, _ready_elders(table, content, seat, window, focus))
