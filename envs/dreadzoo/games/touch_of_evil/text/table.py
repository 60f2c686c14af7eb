"""The table in words."""

from dreadzoo.engine import NOBODY, has, listed
from dreadzoo.games.touch_of_evil.rules.mystery import is_transformed
from dreadzoo.games.touch_of_evil.rules.stats import (
    health,
    skill_of,
    villain_combat,
    villain_health,
)
from dreadzoo.games.touch_of_evil.state import Battle, Question
from dreadzoo.games.touch_of_evil.text.cards import wording
from dreadzoo.games.touch_of_evil.text.names import Known, elder_state, explained, hero_name
from dreadzoo.games.touch_of_evil.vocabulary import ELDERS, FIRST_VILLAIN, NONE, Mode, Skill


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
        *["transformed" if is_transformed(hero, content) else "cursed"] * bool(hero.curse),
        *["First Player"] * (seat == table.first),
        *[f"team {content.side_of[seat] + 1}"] * (content.mode == Mode.TEAMS),
    ]
    gear = [words.name(hero.gear[slot]) for slot in range(hero.gear_count)]
    carried = f" Carries {listed(gear)}." if gear else ""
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
        things = [explained(known, card) for card in (place.minion, place.swarm) if card != NONE]
        things += [f"{place.clues} Investigation"] * bool(place.clues) + ["Militia"] * place.militia
        if things:
            lines.append(f"  {words.space(space)}: {listed(things)}.")
    return ["On the board:", *lines] if lines else []


def _describe_fight(known: Known) -> list[str]:
    table, fight = known.table, known.table.fight
    lines = []
    if fight.kind != Battle.NONE:
        wounds = f", Wounds {fight.wounds}" * bool(fight.wounds)
        kind = f"Showdown in {explained(known, fight.lair)}" if fight.lair else "Fight"
        seats = [seat for seat in range(known.content.players) if table.heroes[seat].fighting]
        lines.append(
            f"{kind}, round {fight.round}: {listed(hero_name(known, seat) for seat in seats)} "
            f"against {explained(known, fight.enemy)}{wounds}."
        )
    rolls = {"Test": table.test, "Hero's roll": fight.attack, "Enemy's roll": fight.defence}
    for name, dice in rolls.items():
        if dice.target and table.question.kind != Question.AIM:
            lines.append(
                f"  {name}: {sum(dice.hits)} of {sum(dice.dice)} dice show {dice.target}+."
            )
    return lines


def describe(known: Known) -> str:
    table, content, words = known.table, known.content, wording(known.pack)
    villain = content.villains[table.villain]
    lines = [
        f"Round {table.round}. Shadow {table.shadow}. {words.name(FIRST_VILLAIN + table.villain)}: "
        f"Combat {villain_combat(table, content)}, "
        f"Wounds {table.villain_wounds} of {villain_health(table, content)}.",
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
    if known.seat != NOBODY:
        for which in range(table.lairs[content.side_of[known.seat]]):
            lines.append(f"Your Lair card: {explained(known, known.secrets.lairs[which])}")
        for card, copies in enumerate(known.secrets.hand):
            lines += [f"Your Event: {explained(known, card)}" for _ in range(copies)]
    return "\n".join(lines)
