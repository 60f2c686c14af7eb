"""Users' packs: changes take effect, and wrong ones are refused with the cause."""

import pytest

from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, Perk
from tests.games.dead_by_daylight.trial import GAME, GENERATOR, PLAIN, SHACK, Trial
from tests.support.scene import Scene


def pack_with(folder, text):
    (folder / "pack.toml").write_text(f'format = 1\ngame = "{GAME}"\n{text}\n', encoding="utf-8")
    return folder


def test_changed_numbers_reach_the_rules(tmp_path):
    text = "[numbers]\ngenerator_progress = 1\n[perks.hope]\namount = 3"
    trial = Trial(content=pack_with(tmp_path, text)).arm(0, Perk.HOPE).put(SHACK, GENERATOR)
    assert trial.rig(PLAIN).deed(1, "repair").use(Perk.HOPE).points(0) == 5


def test_a_new_killer_is_made_of_known_perks_and_a_known_power(tmp_path):
    text = """
        [killers.huntress]
        source = "original"
        power = "chainsaw"
        perks = ["ruin", "whispers", "insidious"]
    """
    scene = Scene(GAME, content=pack_with(tmp_path, text), killer="huntress")
    assert list(scene.table.pieces[KILLER].perks) == [Perk.RUIN, Perk.WHISPERS, Perk.INSIDIOUS]
    assert "Huntress: 4 bloodpoints\n  Power: Chainsaw" in scene.position.view().text()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[survivors.meg]\nperks = ["hope", "ruin", "bond"]', "survivors.meg.*'ruin'"),
        ('[survivors.meg]\nperks = ["hope", "hope", "bond"]', "must all differ"),
        ('[killers.hag]\npower = "hatchet"', "unknown power 'hatchet'"),
        ('[perks.dead_hard]\nsource = "original"\ncost = 1', "unknown perk 'dead_hard'"),
        ('[items.map]\nuses = [{ effect = "teleport" }]', "unknown effect 'teleport'"),
        ("[perks.bond]\namount = 5", "from 1 to 4"),
        ("[props]\nchest = 1", "12 survival slots"),
        ("[numbers]\nkiller_bloodpoints = 13", "over killer_bloodpoint_limit"),
        ("[maps.macmillan_estate.rooms.shack]\nobjective = 2", "shack.objective"),
        ("[maps.macmillan_estate.rooms.shack]\nstart_faces = [0]", "start_faces"),
        ("[maps.macmillan_estate.rooms.attic]\nx = 1\ny = 1", "attic is unreachable"),
        ('[maps.macmillan_estate.paths.vault_1]\nrooms = ["shack", "attic"]', "'attic'"),
        (
            '[maps.autohaven_wreckers.paths.extra]\nkind = "sprint"\nrooms = ["labyrinth", "barn"]',
            "labyrinth has 4 sprint exits",
        ),
    ],
)
def test_a_wrong_pack_is_refused(tmp_path, text, message):
    with pytest.raises(ValueError, match=message):
        Scene(GAME, content=pack_with(tmp_path, text))


def test_bloodweb_needs_enough_perk_cards(tmp_path):
    with pytest.raises(ValueError, match="bloodweb needs 28 cards"):
        Scene(GAME, content=pack_with(tmp_path, "[perks.hope]\nin_deck = false"), mode="bloodweb")
