"""Whole seeded games: every card takes effect, the pack is in tune and the bots play well."""

from collections import Counter

import numpy as np
import pytest

import dreadzoo
from dreadzoo.engine.runtime.variant import make_variant
from dreadzoo.games.touch_of_evil.state import Happened, Status
from dreadzoo.games.touch_of_evil.vocabulary import (
    FIRST_ELDER,
    FIRST_HERO,
    FIRST_SPACE,
    FIRST_VILLAIN,
    Section,
)
from tests.games.touch_of_evil.survey import finished_games, forced_share
from tests.support.play import positions, soak

GAME = "touch_of_evil"
PACK = make_variant(GAME, {}).pack
EVERYTHING = {"advanced": True, "showdown_chart": True}


class Witness:
    """Collects the `(kind, subject)` of every event, and what stood on the table."""

    def __init__(self):
        self.events, self.present = set(), set()

    def __call__(self, states):
        table = states["table"]
        events = table["events"][np.arange(192) < table["event_count"][:, None]]
        self.events |= set(zip(events["kind"].tolist(), events["subject"].tolist(), strict=True))
        self.present |= set((FIRST_VILLAIN + table["villain"].astype(int)).tolist())
        self.present |= set(table["heroes"]["sheet"][:, 0].tolist())
        self.present |= set((FIRST_SPACE + table["heroes"]["space"][:, 0].astype(int)).tolist())
        in_party = (table["elders"]["status"] == Status.PARTY).any(axis=0)
        self.present |= set((FIRST_ELDER + np.flatnonzero(in_party)).tolist())

    def saw(self, card, *kinds):
        return any((kind, card) in self.events for kind in kinds)

    def saw_take_effect(self, card, section, entry):
        """An ability was used, a trigger fired, and the card itself came into play."""
        usable = getattr(entry, "when", ()) or (
            hasattr(entry, "cost") and not hasattr(entry, "when")
        )
        if usable and entry.effects and not self.saw(card, Happened.PLAYED):
            return False
        if entry.scripts().keys() - {"effects", "on_defeat"} or section == Section.CURSES:
            return self.saw(card, Happened.TOOK_EFFECT)
        if section == Section.MINIONS:
            return self.saw(card, Happened.DEFEATED, Happened.MINION_REMOVED)
        if section == Section.LAIRS:
            return self.saw(card, Happened.SHOWDOWN)
        if section == Section.POWERS:
            return any(card in villain.powers for villain in self.villains)
        shown = (
            Happened.DREW,
            Happened.PLAYED,
            Happened.GAINED,
            Happened.CAME_UP,
            Happened.REVEALED,
        )
        return card in self.present or self.saw(card, *shown)


@pytest.fixture(scope="module")
def witness():
    witness = Witness()
    for bot, options in [
        ("scripted", EVERYTHING),
        ("scripted", {"mode": "cooperative", **EVERYTHING}),
        ("random", {"mode": "teams", **EVERYTHING}),
        ("random", {"mode": "cooperative"}),
    ]:
        soak(GAME, options, 192, bot, watch=witness)
    variant = make_variant(GAME, EVERYTHING)
    sheets = variant.game.content.from_buffer_copy(variant.content).villains
    witness.villains = [v for n, v in enumerate(sheets) if FIRST_VILLAIN + n in witness.present]
    return witness


def test_every_card_is_seen_taking_effect(witness):
    missing = [
        f"{section.name}.{key}"
        for card, section, key, entry in PACK.cards()
        if not witness.saw_take_effect(card, section, entry)
    ]
    assert missing == []


def test_every_kind_of_public_event_happens(witness):
    private = {Happened.SAW, Happened.SAW_SECRET}
    assert {kind for kind, _ in witness.events} == set(Happened) - private


@pytest.mark.parametrize("mode", ["competitive", "cooperative", "teams"])
def test_all_that_is_said_is_in_plain_words(mode):
    for seed in range(3):
        for position, _ in positions(GAME, {"mode": mode, **EVERYTHING}, seed=seed, limit=500):
            view = position.view()
            said = view.text().replace(view.agent, "")
            for action in view.legal_actions():
                said = said.replace(f" {view.action_name(action)}:", "")
            assert not set(said) & set("_{}|"), said


def test_the_scripted_heroes_equip_investigate_and_accuse_rightly():
    seen = Counter()

    def watch(states):
        for table in states["table"][states["table"]["event_count"] > 0]:
            for event in table["events"][: table["event_count"]]:
                seen[event["kind"]] += 1
                if event["kind"] == Happened.ACCUSED:
                    assert table["elders"][event["target"]]["status"] >= Status.EVIL

    soak(GAME, {}, 48, "scripted", watch=watch)
    assert min(seen[Happened.GAINED], seen[Happened.PEEKED], seen[Happened.SHOWDOWN]) >= 48
    assert seen[Happened.ACCUSED] >= 5


@pytest.mark.parametrize("villain", PACK.villains)
def test_the_cooperative_game_is_open_against_each_villain(villain):
    tables = finished_games(500, mode="cooperative", villain=villain)
    assert 0.3 <= (tables["outcomes"][:, 0] == dreadzoo.Outcome.WIN).mean() <= 0.7
    assert tables["over"].mean() > 0.99


def test_the_race_is_fair_to_every_hero():
    tables = finished_games(1500)
    won = tables["outcomes"][:, :4] == dreadzoo.Outcome.WIN
    decided, sheets = won.any(axis=1), tables["heroes"]["sheet"][:, :4] - FIRST_HERO
    assert decided.mean() > 0.75
    assert tables["over"].mean() > 0.99
    for sheet in range(len(PACK.heroes)):
        assert 0.15 <= won[decided][sheets[decided] == sheet].mean() <= 0.35


@pytest.mark.parametrize(("bot", "floor"), [("scripted", 0.7), ("trained", 0.5)])
def test_a_good_hero_beats_three_random_ones(bot, floor):
    result = dreadzoo.evaluate(GAME, {"hero_0": bot}, opponents="random", games=400, seed=5)
    assert result.score("hero_0").wins.rate >= floor


def test_passes_do_not_drown_the_game():
    forced, passes = forced_share(100)
    assert passes < forced < 0.35
