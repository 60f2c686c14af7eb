"""What a network can read from the layout alone."""

import pytest

import dreadzoo
from dreadzoo.engine import members
from dreadzoo.games.touch_of_evil.vocabulary import Do, Limit, Trait, Window

NEW_CARDS = """
[events.volley]
source = "original"
when = ["action"]
cost = 1
effects = [{ do = "roll", target = 3, then = [{ do = "investigation", n = 3 }] }]

[items.pike]
source = "original"
deck = "town"
price = 4
bonus = { move = -1, combat = 3 }
when = ["wounds"]
limit = "discard"
effects = [{ do = "prevent", n = 2 }]
"""


@pytest.fixture(scope="module")
def layout():
    return dreadzoo.env("touch_of_evil").observation_layout


def read(game, layout, group, entity, name, agent="hero_0"):
    """A feature's columns: categories and pointers as indices, or -1 for none."""
    rows = layout.split(game.resume().position.view(agent).observe("raw"))[group]
    (feature,) = (each for each in layout[group].features if each.name == name)
    values = rows[entity, feature.columns].tolist()
    return [round(value * feature.of) - 1 for value in values] if feature.of else values


def print_behind(game, layout, action):
    group, entity = layout.action_targets[game.variant.game.action_names.index(action)]
    (slot,) = read(game, layout, group, entity, "card")
    assert slot >= 0
    return lambda name: read(game, layout, "cards", slot, f"print.{name}")


def test_an_action_leads_to_the_print_of_a_card_from_another_pack(new, layout):
    game = new(NEW_CARDS).hero(0, at="blacksmith", funds=4, hand=["volley"])
    game.act(0, encountered=True)
    volley = print_behind(game, layout, game.name("event.volley"))
    assert volley("when") + volley("effect.verb") == [Window.ACTION, Do.INVESTIGATION]
    assert volley("cost") + volley("effect.amount") == pytest.approx([0.1, 0.75])

    pike = print_behind(game, layout, game.name("buy.pike"))
    assert pike("bonuses") + pike("limit") == [Trait.COMBAT, Trait.MOVE, Limit.DISCARD]
    assert pike("sizes") + pike("cost") == pytest.approx([9 / 12, 5 / 12, 0.4])


def test_a_service_has_its_print(new, layout):
    game = new().hero(0, at="doctors_office").act(0, encountered=True)
    verbs = [print_behind(game, layout, f"service.{slot}")("effect.verb") for slot in range(2)]
    assert verbs == [[Do.HEAL], [Do.CURE]]


def test_a_card_in_play_is_the_entity_of_the_action_that_cancels_it(new, layout):
    game = new().draw(0, "thick_fog").draw(0, "blood_moon").hero(0, hand=["blessing"])
    game.act(0).play("event.blessing")
    for slot, key in enumerate(["thick_fog", "blood_moon"]):
        target = layout.action_targets[game.variant.game.action_names.index(f"card.{slot}")]
        assert read(game, layout, *target, "number") == [game.card(key)]


def test_a_mover_sees_every_road_and_the_minion_in_the_way(new, layout):
    game = new().minion("bats", "marsh").minion("thrall", "church").turn(0, 1)
    spaces = range(game.content.space_count)
    seen = {
        frozenset((space, end))
        for space in spaces
        for end in read(game, layout, "spaces", space, "print.roads")
        if end >= 0
    }
    sites = game.content.sites
    assert seen == {frozenset((s, end)) for s in spaces for end in members(sites[s].neighbours)}
    offered = {game.spaces[s] for s in spaces if read(game, layout, "spaces", s, "offered") == [1]}
    assert offered == game.reach()
    (foe,) = read(game, layout, "spaces", game.space("church"), "foe")
    assert read(game, layout, "foes", foe, "health") == pytest.approx([0.3])


def test_more_cards_than_slots_are_still_named(new, layout):
    hand = [key for key, event in new().pack.events.items() if event.when][:20]
    game = new().hero(0, hand=hand).act(0)
    held = read(game, layout, "observer", 0, "hand")
    assert [held[game.card(key)] for key in hand] == [0.5] * 20
    slots = [read(game, layout, "events", game.card(key), "card")[0] for key in hand]
    assert slots == [*range(16), *[-1] * 4]


def test_a_peek_is_only_remembered_but_a_revealed_secret_is_seen(new):
    def differ(selection, **options):
        games = [new(**options).secret("sophie", key) for key in ("coward", "inner_strength")]
        views = [g.hero(0, funds=2).act(0).play("peek.sophie").position.view() for g in games]
        return (views[0].observe(selection) != views[1].observe(selection)).any()

    assert differ("raw")
    assert not differ("memoryless")
    assert differ("memoryless", mode="cooperative")
