"""Writing the estimates, from the outlook and the worths on which the scripted team acts."""

from dreadzoo.engine import rule, share
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.heuristics import outlook, worth
from dreadzoo.games.zombie_country.heuristics.estimates import (
    Estimates,
    ExpectedSite,
    JudgedItem,
    JudgedSite,
)
from dreadzoo.games.zombie_country.heuristics.outlook import Outlook
from dreadzoo.games.zombie_country.observation.fields import Observation
from dreadzoo.games.zombie_country.observation.town import see_site
from dreadzoo.games.zombie_country.rules.crafting import can_make, carried_labels, has_time_for
from dreadzoo.games.zombie_country.rules.inventory import offered
from dreadzoo.games.zombie_country.rules.plans import special_of
from dreadzoo.games.zombie_country.rules.reckoning import walk_length
from dreadzoo.games.zombie_country.rules.survivors import character_of, seat_after
from dreadzoo.games.zombie_country.scales import signed
from dreadzoo.games.zombie_country.state import (
    BASIC_DEEDS,
    FISTS,
    HAND,
    NONE,
    SLOTS,
    Mode,
    Question,
    Route,
    Secrets,
    Table,
)


@rule
def estimate(
    table: Table,
    secrets: Secrets,
    content: Content,
    seat: int,
    seen: Observation,
    judged: Estimates,
) -> None:
    _judge_way(table, secrets, content, seat, judged)
    judged.fists = _rating(table, content, seat, FISTS)
    for step in range(content.players):
        other = seat_after(content, seat, step)
        if table.survivors[other].armed:
            weapon = table.survivors[other].weapon
            judged.survivors[step].weapon = _rating(table, content, other, weapon)
    asked = table.question
    offering = asked.kind == Question.ACCEPT and asked.argument == seat
    for slot in range(table.counts[HAND + seat]):
        judged.hand[slot].rating = _rating(table, content, seat, secrets.hand[slot])
        judged.hand[slot].suits = offering and secrets.hand[slot] == secrets.gift
    if asked.seat == seat:
        _judge_question(table, secrets, content, seat, judged)


@rule
def _rating(table: Table, content: Content, seat: int, weapon: int) -> float:
    return share(worth.weapon_rating(table, content, seat, weapon), 16)


@rule
def _judge_site(
    table: Table,
    secrets: Secrets,
    content: Content,
    seat: int,
    card: int,
    wanted: int,
    site: JudgedSite | ExpectedSite,
) -> None:
    if card != NONE:
        site.chore[outlook.chore_at(table, secrets, content, seat, card=card, wanted=wanted)] = 1


@rule
def _judge_way(
    table: Table, secrets: Secrets, content: Content, seat: int, judged: Estimates
) -> None:
    ahead, here, sites = Outlook(), table.survivors[seat].card, judged.sites
    outlook.look_ahead(table, secrets, content, seat, ahead)
    wanted, exits = ahead.wanted, table.cards[here].exits
    judged.wants_food, judged.retreating = wanted & outlook.FOOD != 0, wanted & outlook.RETREAT != 0
    judged.hopeless = table.escape != NONE and outlook.is_hopeless(table, content, wanted)
    if ahead.goal != here:
        judged.goal_distance = share(walk_length(table, here, ahead.goal), 20)
        judged.way_now[outlook.route_towards(table, here, ahead.goal)] = 1
    judged.chore_left[ahead.chore] = 1
    if ahead.route != NONE:
        judged.way_next[ahead.route] = 1
    _judge_site(table, secrets, content, seat, exits[Route.AHEAD], wanted, sites.ahead)
    _judge_site(table, secrets, content, seat, exits[Route.BEHIND], wanted, sites.behind)
    _judge_site(table, secrets, content, seat, exits[Route.BRANCH], wanted, sites.branch)
    _judge_site(table, secrets, content, seat, exits[Route.PASSAGE], wanted, sites.passage)
    _judge_site(table, secrets, content, seat, here, wanted, sites.here)
    _judge_site(table, secrets, content, seat, ahead.start, wanted, sites.projected)
    _judge_site(table, secrets, content, seat, ahead.end, wanted, sites.beyond)
    see_site(table, content, seat, ahead.start, sites.projected)
    see_site(table, content, seat, ahead.end, sites.beyond)


@rule
def _judge_question(
    table: Table, secrets: Secrets, content: Content, seat: int, judged: Estimates
) -> None:
    asked, turn = table.question, table.turn
    if asked.kind == Question.PLAN:
        for index in range(character_of(table, content, seat).special_count):
            first = special_of(table, content, seat, BASIC_DEEDS + index).effects
            gain = worth.effects_worth(table, secrets, content, seat, first)
            judged.specials[index].worth = share(gain, 4)
    elif asked.kind == Question.OPTION:
        special = content.special_events[asked.argument]
        for option in range(special.option_count):
            gain = worth.effects_worth(table, secrets, content, seat, special.options[option])
            judged.options[option].worth = signed(gain, worth.BEST)
    elif asked.kind >= Question.KEEP:
        _judge_hand(table, secrets, content, seat, judged)
        if asked.kind == Question.ACCEPT:
            _judge_offer(table, secrets, content, seat, secrets.gift, judged.offer[0])
        elif asked.kind != Question.GIFT:
            for slot in range(min(turn.on_offer - turn.page * SLOTS, SLOTS)):
                item = offered(table, secrets, slot)
                _judge_offer(table, secrets, content, seat, item, judged.offer[slot])
        if asked.kind == Question.HANDLE and turn.mode != Mode.SEARCH:
            _judge_uses(table, secrets, content, seat, judged)


@rule
def _judge_hand(
    table: Table, secrets: Secrets, content: Content, seat: int, judged: Estimates
) -> None:
    asked = table.question
    for slot in range(table.counts[HAND + seat]):
        item, held = secrets.hand[slot], judged.hand[slot]
        value = worth.item_worth(table, secrets, content, seat, item)
        held.worth, held.suits = share(value, worth.BEST), value == 0
        if asked.kind == Question.INGREDIENT:
            gain = worth.spending_worth(
                table, secrets, content, seat, recipe=asked.argument, item=item
            )
            held.suits = signed(gain, worth.BEST)
        elif asked.kind == Question.GIFT:
            held.suits = slot == worth.gift_for(table, secrets, content, seat, asked.argument)


@rule
def _judge_offer(
    table: Table, secrets: Secrets, content: Content, seat: int, item: int, judged: JudgedItem
) -> None:
    value = worth.item_worth(table, secrets, content, seat, item)
    judged.rating, judged.worth = _rating(table, content, seat, item), share(value, worth.BEST)
    if value >= worth.USEFUL and worth.fits(table, secrets, content, seat, item):
        judged.suits = 1
    elif value >= worth.USEFUL and worth.fits_instead(table, secrets, content, seat, item):
        judged.suits = 0.5


@rule
def _judge_uses(
    table: Table, secrets: Secrets, content: Content, seat: int, judged: Estimates
) -> None:
    """The recipes and the gifts for which the hand could serve."""
    labels = carried_labels(table, secrets, content, seat)
    for recipe in range(content.recipe_count):
        if has_time_for(table, content, recipe) and can_make(
            table, secrets, content, seat, recipe=recipe, labels=labels
        ):
            gain = worth.recipe_worth(table, secrets, content, seat, recipe)
            judged.recipes[recipe] = signed(max(gain, 1 - worth.BEST), worth.BEST)
    for step in range(1, content.players):
        other = seat_after(content, seat, step)
        if labels and not table.turn.approached[other]:
            welcome = worth.gift_for(table, secrets, content, seat, other) != NONE
            judged.survivors[step].would_welcome_gift = welcome
