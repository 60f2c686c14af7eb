"""Pairs of positions that differ in one secret, and what resampling keeps."""

from itertools import combinations

import pytest

from dreadzoo.engine import members
from dreadzoo.engine.runtime.rows import state_of
from dreadzoo.games.dead_by_daylight.rules.board import current_window
from dreadzoo.games.dead_by_daylight.rules.prompts import ITEM_TRIGGERS
from dreadzoo.games.dead_by_daylight.state import Question
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, NONE, Obstacle, Perk
from tests.games.dead_by_daylight.trial import (
    CHEST,
    CROUCH,
    DEPTHS,
    ENTRANCE,
    FOUNDRY,
    GAME,
    GENERATOR,
    PLAIN,
    SCRAPYARD,
    SNEAK,
    SPRINT,
    TOTEM,
    TREE,
    VAULT,
    WAIT,
    Trial,
)
from tests.support.scene import Scene
from tests.support.secrets import assert_same_sight, assert_secret_kept

ITEMS = list(Trial().pack.items)


def resampled(scene, agent, seeds=range(25)):
    for seed in seeds:
        sample = scene.resume().position.resample(agent, seed=seed)
        assert_same_sight(scene.position, sample, agent)
        yield state_of(scene.variant, sample._memory)


@pytest.mark.parametrize("players", [3, 4, 5])
def test_no_later_planner_learns_an_earlier_pick(players):
    first, second = (
        Trial(players=players).start_round().plan_round(card) for card in (SPRINT, SNEAK)
    )
    for card in (CROUCH, SPRINT, SNEAK, WAIT):
        assert_secret_kept(first, second, known_to=["survivor_0"])
        first.plan_round(card), second.plan_round(card)
    assert_secret_kept(first, second, known_to=["survivor_0"])


def test_the_killers_cards_stay_secret_through_the_survivors_turns():
    first, second = (
        Trial().put(FOUNDRY, TOTEM).start_round().plan_round(*[SPRINT] * 4, *cards)
        for cards in ((WAIT, SNEAK), (SNEAK, WAIT))
    )
    assert_secret_kept(first, second, known_to=["killer_0"])


def test_the_hillbilly_is_asked_whether_or_not_he_holds_a_card_for_the_chainsaw():
    def waiting(card):
        trial = Trial("hillbilly").at(DEPTHS, KILLER).lay(DEPTHS, TREE, Obstacle.PALLET)
        return trial.killer_phase(WAIT, card)

    assert (waiting(CROUCH).legal(), waiting(VAULT).legal()) == (
        {"pass"},
        {"pass", "chainsaw.crouch"},
    )
    assert_secret_kept(waiting(CROUCH), waiting(VAULT), known_to=["killer_0"])


def test_nobody_learns_which_item_is_held_from_who_is_asked():
    """A round with every kind of item window, in which the holder always passes."""

    def round_with(item):
        trial = Trial().give(0, item).put(TREE, GENERATOR).set(0, wounded=1).at(SCRAPYARD, KILLER)
        trial.at(ENTRANCE, 1).rig(*[PLAIN] * 3)
        return trial.start_round().plan_round(SNEAK, SNEAK, VAULT, VAULT, SNEAK, VAULT)

    trials, windows = [round_with(item) for item in ITEMS], set()
    while trials[0].table.round == 2:
        for other in trials[1:]:
            assert_secret_kept(trials[0], other, known_to=["survivor_0"])
        if trials[0].question.kind == Question.REACT:
            windows.add(current_window(trials[0].table).trigger)
        action = min(trials[0].legal() & {"interact.repair", "interact.attack"} or {"pass"})
        for trial in trials:
            trial.play(action)
    assert windows == set(members(ITEM_TRIGGERS))


def test_a_drawn_item_is_seen_by_its_holder_alone_and_twins_are_asked_about_too():
    def drawing(ticket):
        return (
            Trial().give(0, "flashlight").put(ENTRANCE, CHEST).rig(ticket).deed(0, "search_chest")
        )

    twin, other = drawing(0), drawing(14)
    assert (len(twin.legal()), len(other.legal())) == (1, 2)
    assert_secret_kept(twin, other, known_to=["survivor_0"])


def test_a_tinkered_card_is_secret():
    def tinkering(card):
        trial = (
            Trial()
            .arm(KILLER, Perk.TINKERER)
            .plan(KILLER, WAIT, SNEAK)
            .put(ENTRANCE, GENERATOR, progress=2)
        )
        return trial.rig(PLAIN).deed(0, "repair").use(Perk.TINKERER).play("slot.0", card)

    assert_secret_kept(tinkering("card.vault"), tinkering("card.crouch"), known_to=["killer_0"])


def test_bloodweb_picks_and_their_number_are_secret_until_all_are_shown():
    scenes = [Scene(GAME, mode="bloodweb") for _ in range(3)]
    picker, cards = scenes[0].agent, sorted(scenes[0].legal())
    for scene, action in zip(scenes, cards, strict=False):
        scene.play(action)
    for _ in range(14):
        for first, second in combinations(scenes, 2):
            assert_same_sight(first.position, second.position, "killer_0")
        assert_secret_kept(*scenes[:2], known_to=[picker])
        for scene in scenes:
            scene.play("pass")
    assert len({bytes(scene.table.pieces) for scene in scenes}) == 3


def test_the_killer_picks_in_devout_without_knowing_the_survivors_picks():
    first, second = (
        Scene(GAME, mode="devout").play(pick, *["pass"] * 11) for pick in ("perk.hope", "pass")
    )
    assert first.agent == "killer_0"
    assert_same_sight(first.position, second.position, "killer_0")


def test_resampling_varies_set_cards_but_keeps_the_exposed_and_the_spent():
    trial = Trial().arm(0, Perk.OPEN_HANDED).plan(KILLER, WAIT, SNEAK)
    trial.table.spent[0] = 1 << VAULT
    trial.turn(1, VAULT).use(Perk.OPEN_HANDED).play("slot.1")
    plans = {tuple(state.secrets[0].pieces[0].plan[:2]) for state in resampled(trial, "survivor_0")}
    assert plans == {(SPRINT, SNEAK), (CROUCH, SNEAK), (WAIT, SNEAK)}


def test_resampling_remembers_the_exposed_card_that_tinkerer_took_back():
    trial = (
        Trial()
        .arm(KILLER, Perk.TINKERER)
        .plan(KILLER, WAIT, SNEAK)
        .put(ENTRANCE, GENERATOR, progress=2)
    )
    trial.killer.shown[0] = WAIT
    trial.rig(PLAIN).deed(0, "repair").use(Perk.TINKERER).play("slot.0", "card.vault")
    assert all(
        WAIT not in state.secrets[0].pieces[0].plan[:2] for state in resampled(trial, "survivor_0")
    )


def test_resampling_gives_nobody_an_item_that_lay_in_the_reshuffled_discards():
    trial = Trial().give(1, "map").give(2, "dull_key").put(ENTRANCE, CHEST)
    trial.table.item_discards = trial.hidden.item_deck
    trial.stack().deed(0, "search_chest")
    held = {
        list(state.secrets[2].pieces[1].items).index(1)
        for state in resampled(trial, "killer_0", range(8))
    }
    assert held == {trial.item("map"), trial.item("dull_key")}


def test_resampling_gives_the_cards_missing_from_the_devout_deck_to_earlier_pickers():
    scene = Scene(GAME, mode="devout").play(
        "perk.hope", "pass", "pass", "pass", "perk.kindred", "pass"
    )
    first, holders = scene.table.first, set()
    for state in resampled(scene, scene.agent):
        picks = [
            list(state.secrets[1 + who % 4].pieces[who % 2].picks) for who in (first, first + 1)
        ]
        assert sorted(picks[0] + picks[1]) == [NONE] * 4 + [Perk.HOPE, Perk.KINDRED]
        holders.add(Perk.HOPE in picks[0])
    assert holders == {True, False}
