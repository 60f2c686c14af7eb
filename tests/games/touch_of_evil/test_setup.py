"""Options, the deal, and what a pack may and may not say."""

from collections import Counter

import pytest

import dreadzoo
from dreadzoo.engine.runtime.variant import make_variant
from dreadzoo.games.touch_of_evil.content.schema import deck_of
from dreadzoo.games.touch_of_evil.state import Question
from dreadzoo.games.touch_of_evil.text.cards import wording
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_HERO, NONE, Deck, Section
from tests.support.scene import Scene

GAME = "touch_of_evil"


def deal(**options):
    return Scene(GAME, **options)


@pytest.fixture(scope="module")
def pack():
    return make_variant(GAME, {}).pack


def test_toe_1_two_to_eight_play_and_four_race_by_default():
    options = make_variant(GAME, {}).options
    assert (options.mode, options.players) == ("competitive", 4)
    for players in (2, 8):
        assert deal(players=players).variant.agents[-1] == f"hero_{players - 1}"
    for players in (1, 9):
        with pytest.raises(ValueError, match="players"):
            dreadzoo.env(GAME, players=players)


def test_the_deal(pack):
    scene = deal(players=8)
    table, spaces, heroes = scene.table, list(pack.spaces), list(pack.heroes)
    starts = {heroes[hero.sheet - FIRST_HERO]: spaces[hero.space] for hero in table.heroes}
    assert starts == {**dict.fromkeys(heroes, "town_hall"), "heinrich": "crossroads"}
    assert {hero.investigation for hero in table.heroes} == {2}
    dealt = [(secret.elder, secret.card) for secret in table.dealt][: table.dealt_count]
    assert (table.shadow, dealt) == (20, [(elder, NONE) for elder in range(6)])
    assert (scene.question.kind, scene.question.seat) == (Question.MOVE, table.first)


def test_toe_r23_any_side_may_start():
    assert {deal(seed=seed).table.first for seed in range(16)} == {0, 1, 2, 3}
    assert {deal(seed=seed, mode="teams").table.first for seed in range(8)} == {0, 2}


def test_toe_97_each_advanced_module_brings_its_own_part():
    def parts(advanced):
        scene = deal(villain="werewolf", advanced=advanced)
        villain = scene.content.villains[0]
        rats = scene.pack.number(Section.MINIONS, "rats") in villain.chart
        return villain.power_count, rats, scene.table.deck_sizes[Deck.SECRET] + 6

    assert parts(False) == (1, False, 12)
    assert parts("villain_abilities") == (3, False, 12)
    assert parts(["charts", "Secrets"]) == (1, True, 20)
    assert parts(True) == (3, True, 20)


def test_villains_and_heroes_are_named_or_drawn_from_a_list(pack):
    def sheets(scene, count):
        return tuple(list(pack.heroes)[h.sheet - FIRST_HERO] for h in scene.table.heroes[:count])

    assert sheets(deal(players=2, heroes=["victor", "karl"]), 2) == ("victor", "karl")
    assert sheets(deal(heroes="Anne Marie"), 1) == ("anne_marie",)
    pool = ["karl", "thomas", "victor"]
    deals = [deal(seed=n, players=2, heroes=pool, villain="vampire,scarecrow") for n in range(10)]
    assert {name for scene in deals for name in sheets(scene, 2)} == set(pool)
    assert {scene.table.villain for scene in deals} == {1, 2}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 5}, "add a hero and use players=6, team_size=2"),
        ({"players": 7, "team_size": 4}, "add a hero and use players=8, team_size=4"),
        ({"players": 3}, "add a hero and use players=4"),
        ({"players": 2}, "add two heroes"),
        ({"players": 8, "team_size": 3}, "use players=8, team_size=2"),
    ],
)
def test_toe_104_unequal_teams_are_refused_with_advice(options, message):
    with pytest.raises(ValueError, match=message):
        dreadzoo.env(GAME, mode="teams", **options)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"team_size": 2}, "needs mode='teams'"),
        ({"advanced": "magic"}, "choose from: collect_test"),
        ({"villain": "mummy"}, "choose from: werewolf"),
        ({"heroes": ["karl", "karl"]}, "twice"),
        ({"mode": "solo"}, "cooperative"),
    ],
)
def test_wrong_options_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        dreadzoo.env(GAME, **options)


def test_the_pack_has_the_boxs_counts(pack):
    sizes = Counter()
    for _, section, _, entry in pack.cards():
        if (deck := deck_of(section, entry)) is not None:
            sizes[deck] += entry.copies
    assert sizes == {**dict.fromkeys(Deck, 20), Deck.TOWN: 16, Deck.EVENT: 50, Deck.MYSTERY: 50}
    assert [len(pack.heroes), len(pack.villains), len(pack.elders)] == [8, 4, 6]
    assert sum(space.kind != "road" for space in pack.spaces.values()) == 13
    assert max(max(pack.distances(space).values()) for space in pack.spaces) == 10


def test_the_pack_has_many_different_cards_and_words_for_each(pack):
    words = wording(pack)
    texts = {
        words.text(number) for number, section, _, _ in pack.cards() if section < Section.SERVICES
    }
    assert len(texts) >= 130
    assert not [text for text in texts if set(text) & set("_{}|") or "None" in text]


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ('[events.fury]\neffects = [{ do = "fly" }]', "unknown effect 'fly'"),
        ('[events.fury]\neffects = [{ do = "wound" }]', "wound needs n"),
        ('[events.fury]\neffects = [{ do = "cure", n = 2 }]', "cure takes no n"),
        ('[events.fury]\neffects = [{ do = "heal", n = 1 }]', "cannot be used at fight_roll"),
        ('[events.fury]\neffects = [{ do = "add_dice", n = "-d3" }]', "negative"),
        ("[events.fury]\nbonus = { combat = 1 }", "events.fury: a bonus would do nothing"),
        ("[lairs.den]\nbonus = { villain_healing = 1 }", "lairs.den: the bonus villain_healing"),
        ('[lairs.den]\nspace = "moon"', "lairs.den: unknown space 'moon'"),
        ('[encounters.seance]\neffects = [{ do = "fight", minion = "rats" }]', "round Minion"),
        ("[spaces.manor]\nroads = []", "spaces.manor: no road"),
        ("[secrets.coward]\ncopies = 2", "21 cards in the secret deck"),
        ("[showdown_chart.the_chase]\nrolls = [4]", "exactly one row"),
    ],
)
def test_a_wrong_pack_is_refused_with_the_cause(new, toml, message):
    with pytest.raises(ValueError, match=message):
        new(pack=toml)


def test_a_pack_that_loops_raises_instead_of_hanging(new):
    game = new(pack='[villain_events.ambush]\neffects = [{ do = "minion_chart" }]')
    with pytest.raises(OverflowError, match="capacity of 16"):
        game.dice(*[6] * 16).draw(0, "something_stirs", "den")
    game.table.over = 1
