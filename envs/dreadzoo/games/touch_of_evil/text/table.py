"""The table in words."""

from dreadzoo.engine import NOBODY, counted, has, listed, members
from dreadzoo.games.touch_of_evil.rules.mystery import is_transformed
from dreadzoo.games.touch_of_evil.rules.stats import (
    health,
    skill_of,
    villain_combat,
    villain_health,
)
from dreadzoo.games.touch_of_evil.state import MAIN, Battle, Question
from dreadzoo.games.touch_of_evil.text.cards import sentence, wording
from dreadzoo.games.touch_of_evil.text.names import (
    Known,
    elder_state,
    explained,
    foe_stats,
    hero_name,
    team_name,
)
from dreadzoo.games.touch_of_evil.vocabulary import (
    ELDERS,
    FIRST_VILLAIN,
    NONE,
    Mode,
    Section,
    Skill,
)


def curse_name(known: Known, seat: int) -> str:
    hero = known.table.heroes[seat]
    return "Transformed" if is_transformed(hero, known.content) else f"Curse {hero.curse}"


def known_events(known: Known, seat: int) -> list[str]:
    """The Events that the viewer saw another Hero take from the discards."""
    hero = known.table.heroes[seat]
    if seat == known.seat or not hero.shown_count:
        return []
    return [wording(known.pack).name(card) for card, copies in enumerate(hero.shown) if copies]


def drawn_events(known: Known) -> list[int]:
    """Those of which the viewer is to keep one."""
    asked = known.table.question
    choosing = asked.kind == Question.KEEP_EVENT and asked.seat == known.seat
    return list(known.secrets.offer)[: known.table.offer_size * choosing]


def villain_wounds(known: Known) -> str:
    """Without those of the last blow that were more than enough."""
    full = villain_health(known.table, known.content)
    return f"Wounds {min(full, known.table.villain_wounds)} of {full}"


def enemy_text(known: Known, card: int) -> str:
    """What an enemy is like, with the bonuses in play in place of its printed numbers."""
    table, content, words = known.table, known.content, wording(known.pack)
    entry = content.cards[card]
    if entry.section == Section.VILLAINS:
        return f"Combat {villain_combat(table, content)}, health {villain_health(table, content)}."
    if entry.section != Section.MINIONS or entry.is_round:
        return words.text(card)
    return " ".join(filter(None, [sentence(foe_stats(known, card)), words.abilities(card)]))


def _enemy(known: Known, card: int) -> str:
    return f"{wording(known.pack).name(card)} ({enemy_text(known, card).removesuffix('.')})"


def open_rolls(known: Known) -> list[str]:
    """The dice that lie on the table, or that are being aimed."""
    table, fight = known.table, known.table.fight
    if table.question.kind == Question.AIM:
        dice, words = fight.attack.dice, wording(known.pack)
        aimed = [f"{dice[elder]} at {words.elder(elder)}" for elder in range(ELDERS) if dice[elder]]
        return [
            f"Aimed: {listed([counted(dice[MAIN], 'die', 'dice') + ' at the Villain', *aimed])}"
        ]
    rolls = {"Test": table.test, "Hero": fight.attack, "Enemy": fight.defence}
    return [
        f"{name}: {sum(roll.hits)} of {sum(roll.dice)} dice show {roll.target}+"
        for name, roll in rolls.items()
        if roll.target
    ]


def _describe_hero(known: Known, seat: int) -> str:
    table, content, words = known.table, known.content, wording(known.pack)
    hero = table.heroes[seat]
    parts = [
        f"{'knocked out at' if hero.down else 'at'} {words.space(hero.space)}",
        *(f"{skill.name.title()} {skill_of(hero, skill)}" for skill in Skill),
        f"Wounds {hero.wounds} of {health(hero)}",
        f"Investigation {hero.investigation}",
        f"Events {hero.hand_size}",
        *["holds a Lair card"] * bool(table.lairs[content.side_of[seat]]),
        *[curse_name(known, seat)] * bool(hero.curse),
        *["First Player"] * (seat == table.first),
        *[team_name(known, seat)] * (content.mode == Mode.TEAMS),
    ]
    gear = [words.name(hero.gear[slot]) for slot in range(hero.gear_count)]
    carried = f" Carries {listed(gear)}." if gear else ""
    if shown := known_events(known, seat):
        carried += f" Known to hold {listed(shown)}."
    you = " (you)" * (seat == known.seat)
    return f"  {hero_name(known, seat)}{you}: {', '.join(parts)}.{carried}"


def _describe_elder(known: Known, index: int) -> str:
    table, words, elder = known.table, wording(known.pack), known.table.elders[index]
    secrets = []
    for slot in range(table.dealt_count):
        dealt = table.dealt[slot]
        if dealt.elder == index and dealt.card != NONE:
            secrets.append(words.name(dealt.card))
        elif dealt.elder == index:
            seats = [seat for seat in range(known.content.players) if has(dealt.peekers, seat)]
            name = words.name(known.secrets.known[slot]) if known.seat in seats else "a Secret"
            seen = f", seen by {listed(hero_name(known, seat) for seat in seats)}" * bool(seats)
            secrets.append(f"{name} (face down{seen})")
    state = elder_state(known, elder.status, max(elder.hero, elder.space))
    return f"  {words.elder(index)}, {state}{', wounded' * bool(elder.wounds)}: {listed(secrets)}."


def _describe_board(known: Known) -> list[str]:
    words, lines = wording(known.pack), []
    for space in range(known.content.space_count):
        place = known.table.places[space]
        things = [_enemy(known, card) for card in (place.minion, place.swarm) if card != NONE]
        things += [f"{place.clues} Investigation"] * bool(place.clues) + ["Militia"] * place.militia
        if things:
            lines.append(f"  {words.space(space)}: {listed(things)}.")
    return ["On the board:", *lines] if lines else []


def _describe_fight(known: Known) -> list[str]:
    table, fight = known.table, known.table.fight
    lines = []
    if fight.kind != Battle.NONE:
        wounds = f", Wounds {fight.wounds}" * bool(fight.wounds)
        kind = "Fight"
        if fight.kind == Battle.SHOWDOWN:
            kind = f"Showdown in {explained(known, fight.lair)}"
        seats = [seat for seat in range(known.content.players) if table.heroes[seat].fighting]
        heroes = listed([hero_name(known, seat) for seat in seats] or ["nobody"])
        lines.append(
            f"{kind}, round {max(1, fight.round)}: {heroes} "
            f"against {_enemy(known, fight.enemy)}{wounds}."
        )
    return lines + [f"{roll}." for roll in open_rolls(known)]


def describe(known: Known) -> str:
    table, content, words = known.table, known.content, wording(known.pack)
    villain = content.villains[table.villain]
    lines = [
        f"Round {table.round}. Shadow {table.shadow}. {words.name(FIRST_VILLAIN + table.villain)}: "
        f"Combat {villain_combat(table, content)}, "
        f"{villain_wounds(known)}.",
        *(f"  {explained(known, villain.powers[slot])}" for slot in range(villain.power_count)),
        "Heroes:",
        *(_describe_hero(known, seat) for seat in range(content.players)),
        "Elders:",
        *(_describe_elder(known, elder) for elder in range(ELDERS)),
        *_describe_board(known),
    ]
    for slot in list(table.in_play)[: table.in_play_count]:
        owner = "" if slot.seat == NOBODY else f" for {hero_name(known, slot.seat)}"
        lines.append(f"In play{owner}: {explained(known, slot.card)}")
    lines += _describe_fight(known)
    if table.resolving_count and table.fight.kind == Battle.NONE:
        card = table.resolving[table.resolving_count - 1].card
        lines.append(f"Resolving: {explained(known, card)}")
    if known.seat != NOBODY:
        for which in range(table.lairs[content.side_of[known.seat]]):
            lines.append(f"Your Lair card: {explained(known, known.secrets.lairs[which])}")
        for card in members(known.secrets.held):
            lines += [f"Your Event: {explained(known, card)}"] * known.secrets.hand[card]
        lines += [f"Your drawn Event: {words.name(card)}" for card in drawn_events(known)]
    return "\n".join(lines)
