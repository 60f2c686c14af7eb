"""Things that have run out, and perks that are not their owner's to use."""

import pytest

from dreadzoo.games.dead_by_daylight.rules.prompts import deeper
from dreadzoo.games.dead_by_daylight.state import MAX_NESTING, Happened
from dreadzoo.games.dead_by_daylight.vocabulary import Perk
from tests.games.dead_by_daylight.trial import CHEST, ENTRANCE, HOOK, Trial


def test_dbd_r17_a_chest_gives_nothing_when_deck_and_discards_are_empty():
    trial = Trial().stack().put(ENTRANCE, CHEST).deed(0, "search_chest")
    assert (trial.held(0), trial.events(Happened.ITEM_DRAWN)) == ([], [])


def test_saboteur_does_not_answer_another_survivors_sabotage():
    trial = Trial().arm(0, Perk.SABOTEUR).put(ENTRANCE, HOOK).at(ENTRANCE, 1).deed(1, "sabotage")
    assert (trial.table.entity, trial.finished) == (ENTRANCE, True)


def test_nesting_past_the_capacity_is_an_error():
    assert deeper(MAX_NESTING - 1) == MAX_NESTING
    with pytest.raises(OverflowError, match="nest"):
        deeper(MAX_NESTING)
