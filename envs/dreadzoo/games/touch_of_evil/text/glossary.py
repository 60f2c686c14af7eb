"""The look-up: the game's own words, and every entry of the pack."""

from collections.abc import Iterator
from typing import Any

from dreadzoo.engine import Term, display_name, listed
from dreadzoo.games.touch_of_evil.content.schema import Pack
from dreadzoo.games.touch_of_evil.options import Options
from dreadzoo.games.touch_of_evil.text.cards import NO_EFFECT, wording
from dreadzoo.games.touch_of_evil.text.keywords import keywords
from dreadzoo.games.touch_of_evil.vocabulary import Section

_GROUPS = {
    Section.MYSTERIES: "Mystery cards",
    Section.POWERS: "Villains' powers",
    Section.VILLAIN_EVENTS: "Villains' events",
    Section.MYSTERY_CHART: "Mystery chart",
    Section.SHOWDOWN_CHART: "Showdown chart",
}
_TERRAINS = {
    "road": "A road.",
    "town": "A town space.",
    "corner": "A corner.",
    "dangerous": "A dangerous location.",
}


def _group(section: Section, entry: Any) -> str:
    if section in (Section.ITEMS, Section.ENCOUNTERS):
        return "Town Items" if entry.deck == "town" else f"{entry.deck.title()} deck"
    return _GROUPS.get(section, section.name.capitalize())


def _space(pack: Pack, key: str, text: str) -> str:
    space = pack.spaces[key]
    parts = [_TERRAINS[space.kind], "It has no Encounter." if text == NO_EFFECT else text]
    if space.services:
        names = (display_name(service, pack.services[service]) for service in space.services)
        parts.append(f"Services: {listed(names)}.")
    around = (display_name(other, pack.spaces[other]) for other in pack.neighbours()[key])
    return " ".join([*parts, f"Next to {listed(around)}."])


def _villain(options: Options, pack: Pack, key: str, text: str) -> str:
    sheet, rows = pack.villains[key], {**pack.villain_events, **pack.minions}
    powers = [sheet.power, *sheet.advanced_powers * ("villain_abilities" in options.advanced)]
    chart = sheet.advanced_chart if "charts" in options.advanced else sheet.chart
    faces = (f"{face} {display_name(row, rows[row])}" for face, row in enumerate(chart, 1))
    names = listed(display_name(power, pack.powers[power]) for power in powers)
    curses = " Whoever it knocks out is cursed." * (sheet.curses and "curse" in options.advanced)
    if options.villain_health:
        text += f" In this game its health is {options.villain_health}."
    return f"{text} Powers: {names}. Minion Chart: {', '.join(faces)}.{curses}"


def _entries(options: Options, pack: Pack) -> Iterator[Term]:
    words = wording(pack)
    for card, section, key, entry in pack.cards():
        name, text = words.name(card), words.text(card)
        match section:
            case Section.SPACES:
                text = _space(pack, key, text)
            case Section.VILLAINS:
                text = _villain(options, pack, key, text)
            case Section.SECRETS if text == NO_EFFECT:
                text = "A harmless Secret: the Elder neither helps more nor turns evil."
            case Section.MYSTERY_CHART | Section.SHOWDOWN_CHART:
                text = f"On a roll of {listed(map(str, entry.rolls), 'or')}. {text}"
        short = name.split(",")[0]
        yield Term(_group(section, entry), name, text, [short] * (short != name))


def glossary(options: Options, pack: Pack) -> list[Term]:
    return [*keywords(options, pack), *_entries(options, pack)]
