"""The log's causes, the warnings, and the picture of a crowded town."""

import sys
from collections import Counter

import pytest

from dreadzoo.engine.drawing.picture import board
from dreadzoo.engine.drawing.sight import Sight
from dreadzoo.games.zombie_country.rules import survivors
from dreadzoo.games.zombie_country.state import Happened, Question, Step
from dreadzoo.games.zombie_country.text.causes import cause_of
from tests.drawing.reading import covered, faults
from tests.games.zombie_country import shown
from tests.games.zombie_country.town import INSIDE, A, B, C, D, Town, X, Y, Z
from tests.support.play import positions

CAUSES = {
    "quieten": ("for having kept silent",),
    "send_message": ("for speaking",),
    "lay_plan": ("for a further card",),
    "begin_actions": ("for being overloaded",),
    "take_turn": ("for cancelling", "for acting unplanned", "for First Aid", "for Shove"),
    "choose_mode": ("by resting",),
    "_attack": ("from the noise of the weapon",),
    "_take_hits": ("from the hits",),
    "counter_attack": ("because most of the team fought here",),
}
"""What the log must say for each rule that changes a track. Cards' effects name their card."""


def sight(town, seat=A):
    return Sight.of(town.resume().position.view(f"survivor_{seat}"))


def explained(town, action, seat=A):
    return sight(town, seat).explain(town.variant.game.action_names.index(action))


def test_the_log_gives_the_true_cause_of_each_change(monkeypatch):
    announce, truth, met = survivors.announce, {}, Counter()

    def spy(table, *arguments, **named):
        truth[table.event_count] = sys._getframe(2).f_code.co_name
        announce(table, *arguments, **named)

    monkeypatch.setattr(survivors, "announce", spy)
    tracks = (Happened.WOUNDS, Happened.STAMINA, Happened.LOUDNESS)
    ruled = {cause for causes in CAUSES.values() for cause in causes}
    for seed in range(20):
        options = {"players": 1 + seed % 3, "talk_noise": True, "compiled": False}
        bot = ("scripted", "random")[seed % 4 == 1]
        for position, _ in positions("zombie_country", options, bot, seed):
            known = Sight.of(position.view()).known
            for event in list(known.table.events)[: known.table.event_count]:
                if event.kind in tracks:
                    cause, rule = cause_of(known, event), truth[event.order]
                    met[rule if cause else "no cause"] += 1
                    if rule == "_adjust":
                        assert cause not in ruled
                    else:
                        assert cause in ("", *CAUSES[rule]), rule
    assert set(met) >= {*CAUSES, "_adjust"}
    assert met["no cause"] < 0.02 * met.total()


@pytest.mark.parametrize(
    ("card", "deed", "why"),
    [
        (8, "forward", "is at the end of the street"),
        (0, "back", "is at the edge of town"),
        (1, "attack", "has no enemy within reach"),
        (1, "first_special", "lacks the 3 stamina"),
    ],
)
def test_a_wasted_action_is_warned_of_and_the_log_says_why(card, deed, why):
    town = Town().grant(A, "first_aid").put(A, card, stamina=2).reveal(A, deed).turn(A)
    assert "wasted" in explained(town, f"perform.{deed}").warning
    assert why in sight(town.play(f"perform.{deed}")).events()[-1]


def test_a_useful_action_has_no_warning():
    town = Town().spawn(1).spawn(2, count=3).reveal(A, "forward", "attack").turn(A)
    assert explained(town, "perform.attack").warning == ""
    assert explained(town, "perform.forward") == (
        "You walk to Front Garden (2). As things stand, enemies would hit you 3 times there.",
        "",
        "",
    )


def test_a_choice_that_loses_the_game_says_so():
    town = Town().put(A, 1, wounds=8).special("rotten_floor")
    assert explained(town, "option.0").warning == ""
    assert explained(town, "option.1").warning == "This kills you, and loses the game."
    assert town.play("option.1").position.done
    assert "dies of 9 wounds" in sight(town).headline()

    town = Town("B barbed_wire").put(A, 1, wounds=8, loudness=2).reveal(A, "forward").turn(A)
    assert "loses the game" in explained(town, "perform.forward").warning
    town = Town().put(A, 2, wounds=8).spawn(2).phase_6()
    assert "the game is lost" in explained(town, "done").warning


def test_a_choice_that_destroys_an_item_says_so():
    town = Town().give(A, "grenade").spawn(2).act(A, "attack")
    assert explained(town, "wield.0").warning == "The attack uses up the Grenade."
    assert "wasted" in explained(town, "fists").warning
    town = Town().give(A, "apples").act(A, "inventory", "craft.street")
    town.play(town.recipe("use_up"))
    assert explained(town, "spend.0").warning == "You discard the Apples, and lose 1 food."


def test_an_inventory_with_nothing_to_do_says_so():
    town = Town().act(A, "inventory")
    warned = {name for name in town.legal() if explained(town, name).warning}
    assert warned == {"craft.street", "craft.inside", "search.street"}


def test_copies_of_an_item_have_different_labels():
    seen = sight(Town().give(A, "rags", "rags").act(A, "inventory", "search.street"))
    drops = [label.partition(" (")[0] for label in map(seen.label, seen.legal) if "Rags" in label]
    assert drops == ["Drop Rags", "Drop Rags #2"]


def test_only_recurring_questions_take_a_standing_answer():
    town = Town(talk="structured").give(B, "rags")
    assert sight(town.pose(Question.TALK, A)).standing_answer().title == "Say nothing"
    assert sight(town.turn(A)).standing_answer() is None
    town.act(A, "inventory", "coordinate.street", "done", "done", "done", "invite.0")
    assert sight(town, B).standing_answer().title == "Offer nothing when invited"
    assert sight(town.play("give.0")).standing_answer().title == "Refuse offers"


def test_a_crowded_town_shows_every_piece_and_mark():
    town = Town("clinic a a hardware_shop crossroads", players=4, scenario="town")
    town.lay("police_station a", street=2).lay("school_canteen hedgerow repair_shop footbridge")
    town.lay("pharmacy supermarket crossroads", street=1).lay("cold_store a", street=3)
    for card in (1, 4, 8, 10):
        town.edit(town.table.cards[card], empty=1, searched_by=1)
        town.spawn(card, side=INSIDE).leave(card, "rags" if card < 10 else "nails", side=INSIDE)
    town.edit(town.table.cards[4], assault=1, structures=1)
    town.edit(town.table.cards[12], searched_by=1)
    town.spawn(4, X, 2).spawn(4, Y).spawn(4, Z, 2).hide(4, "planks").leave(4, "staff")
    town.spawn(6, side=INSIDE).park("tandem", 4).park("school_bus", 10).park("delivery_van", 10)
    town.put(A, 12, INSIDE).put(B, 12, INSIDE).put(C, 4).put(D, 4, INSIDE).do(Step.REVEAL)
    town.table.wounded[8][X][0] = 1
    canvas = board(sight(town))
    assert [*faults(canvas), *covered(canvas)] == []
    drawn = Counter(shown.in_picture(canvas))
    assert drawn == Counter(shown.in_text(town.position.view("survivor_0").text()))
    assert {("6", "Blocked"), ("12", "Searched"), ("4", "Empty"), ("4", "Assault")} <= set(drawn)
    assert ("4", "street", "2X*") in drawn
