"""Users' packs: what they can change, how they may be saved, and how faults are reported."""

import pickle
import re
import shutil
import unicodedata

import pytest

import dreadzoo
from dreadzoo.engine.content.pack_files import MAX_FILES, PROSE
from dreadzoo.engine.content.toml_files import MAX_BYTES
from dreadzoo.engine.core.registry import find_game
from tests.packs.support import every_game_with_a_pack, loaded, own_tables, write_pack

GAME = "fear_of_the_dark"
HEADER = f'format = 1\ngame = "{GAME}"\n'
CAFE = """
[rooms."café_noir"]
source = "original"
name = "Café Noir"
doors = ["north", "south"]
cells = [". . .", "L . .", ". . ."]
"""


def make(folder, header="", **files):
    folder.mkdir(exist_ok=True)
    for name, text in {"pack": HEADER + header, **files}.items():
        (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    return folder


def refusal(content, game=GAME):
    with pytest.raises(ValueError) as caught:
        dreadzoo.env(game, content=content)
    return str(caught.value)


def test_one_number_changes_and_the_rest_stays(tmp_path):
    pack, _ = loaded(GAME, make(tmp_path, mine="[difficulties.normal]\nmatches = 1"))
    expected = loaded(GAME)[0].model_dump()
    expected["difficulties"]["normal"]["matches"] = 1
    assert pack.model_dump() == expected


def test_a_changed_number_moves_the_win_rate(tmp_path):
    harder = write_pack(tmp_path / "dark.toml", GAME, {"difficulties": {"normal": {"matches": 1}}})
    usual, changed = (
        dreadzoo.evaluate(GAME, "scripted", games=500, content=content).score("player").wins
        for content in (None, harder)
    )
    assert changed.high < usual.low


def test_entries_are_added_at_the_end_and_removed(tmp_path):
    pack, _ = loaded(GAME, make(tmp_path, 'remove = ["Rooms.Pantry"]', mine=CAFE))
    own = list(loaded(GAME)[0].rooms)
    own.remove("pantry")
    assert list(pack.rooms) == [*own, "café_noir"]


def test_an_entry_that_is_removed_and_given_again_keeps_nothing(tmp_path):
    folder = make(
        tmp_path, 'remove = ["mind.move"]', mine='[mind.move]\nsource="original"\ncount=2'
    )
    assert loaded(GAME)[0].mind["move"].text
    assert loaded(GAME, folder)[0].mind["move"].text is None


def test_replace_all_uses_nothing_of_the_games_own_pack(tmp_path):
    tables = own_tables(GAME)
    del tables["rooms"]["pantry"]
    alone = write_pack(tmp_path / "alone.toml", GAME, tables, replace_all=True)
    assert "pantry" not in loaded(GAME, alone)[0].rooms
    assert "pantry" in loaded(GAME, write_pack(tmp_path / "over.toml", GAME, tables))[0].rooms


@pytest.mark.parametrize("view", ["env", "parallel_env", "gym_env"])
def test_a_copy_and_a_saved_position_carry_their_pack(view, tmp_path):
    """Even one that differs only in the order of its entries."""
    rooms = dict(reversed(own_tables(GAME)["rooms"].items()))
    pack = write_pack(tmp_path / "pack.toml", GAME, {"rooms": rooms}, remove=["rooms"])
    env = getattr(dreadzoo, view)(GAME, content=pack)
    env.reset(seed=0)
    env.position().save(tmp_path / "position.json")
    pack.unlink()
    opened = dreadzoo.load_position(tmp_path / "position.json")
    for position in (opened, pickle.loads(pickle.dumps(env)).position()):
        assert list(position._variant.pack.rooms) == list(rooms)


SAVED_AS = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no_last_newline": str.rstrip,
    "stray_spaces": lambda text: "".join(f" \t{line}  \n" for line in text.splitlines()),
}


@every_game_with_a_pack
@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_the_way_files_are_saved_does_not_matter(game, saved_as, tmp_path):
    for file in find_game(game).pack_folder.glob("*.toml"):
        text = file.read_text(encoding="utf-8")
        text = f"replace_all = true\n{text}" if file.name == "pack.toml" else text
        (tmp_path / file.name.upper()).write_bytes(SAVED_AS[saved_as](text).encode())
    (tmp_path / "._pack.toml").write_bytes(b"\x00\x05\x16\x07\xff")
    (tmp_path / "notes.txt").write_text("not = [part of the pack")
    assert loaded(game, tmp_path) == loaded(game)


def retyped(value, spell):
    if isinstance(value, dict):
        return {
            spell(key): f" {item} " if key in PROSE else retyped(item, spell)
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [retyped(item, spell) for item in value]
    return spell(value) if isinstance(value, str) else value


@every_game_with_a_pack
@pytest.mark.parametrize(
    "spell",
    [str.upper, lambda name: f"\xa0{name.replace('_', ' ').title()} "],
    ids=["upper", "title_with_spaces"],
)
def test_names_may_be_in_any_letter_case(game, spell, tmp_path):
    tables = retyped(own_tables(game), spell)
    pack = write_pack(tmp_path / "pack.toml", spell(game), tables, replace_all=True)
    assert loaded(game, pack) == loaded(game)


def test_accents_are_kept_however_they_are_composed(tmp_path):
    room_for_it = 'remove = ["rooms.pantry"]'
    composed = loaded(GAME, make(tmp_path / "één", room_for_it, mine=CAFE))
    decomposed = unicodedata.normalize("NFD", CAFE.replace("café_noir", "CAFÉ NOIR"))
    assert loaded(GAME, make(tmp_path / "two", room_for_it, mine=decomposed)) == composed
    assert composed[0].rooms["café_noir"].name == "Café Noir"


@pytest.mark.parametrize(
    ("text", "report"),
    [
        ("[mind.move]\ncuont = 2", "mind.move: unknown key 'cuont'; valid keys: .*count"),
        ("[monsters.bat]\ncount = 2", "unknown key 'monsters'; valid keys: .*rooms"),
        ('[mind.fly]\nsource = "original"\ncount = 1', "unknown mind card 'fly'; choose from"),
        ("[mind.move]\ncount = 300", "mind.move.count: .*less than or equal to .*, not 300"),
        ('[mind.move]\ncount = "many"', "mind.move.count: .*integer.*, not 'many'"),
        ('[mind.move]\nsource = "community"', "mind.move: community content needs an address"),
        ('[rooms.attic]\nsource = "original"', "rooms.attic.doors: Field required"),
        ('[rooms.pantry]\ndoors = ["up"]', "rooms.pantry.doors.0: .*'north'.*, not 'up'"),
        ("[numbers]\nmatch_tokens = 1", "difficulties.easy.matches is more than numbers.match"),
        ("[mind.move]\ncount = ", r"Invalid value .*"),
        ("[mind.move]\ncount = 1,5\n", r"line 2, column 10\): 'count = 1,5'"),
        ("[mind.move]\ncount =\xa01\n", r"line 2.*special space"),
        ("[rooms.café]\n", r"line 1.*straight quotes"),
        ("[mind.move]\nname = “Walk”\n", r"line 2.*straight quotes"),
        ("[mind.move]\ncount = 1\n[mind.Move]\ncount = 2", "mind.'Move': another key is spelt"),
        ("[mind.light]\ncount = 1", "mind.light.count: a_sound.toml gives it another value"),
        ("deep = " + "[" * 5000, "nested too deeply"),
        ("[" + "a." * 2000 + "a]", "nested more than 16 levels"),
        ("#" * (MAX_BYTES + 1), "1,048,577 bytes; the limit is 1,048,576"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_reported_with_file_entry_and_cause(text, report, tmp_path):
    sound = "[mind.light]\ncount = 2", "[threats.stun]\ncount = 2"
    message = refusal(make(tmp_path, a_sound=sound[0], faulty=text, sound=sound[1]))
    assert re.match(f"{re.escape(str(tmp_path / 'faulty.toml'))}: .*{report}", message), message


@pytest.mark.parametrize(
    ("header", "report"),
    [
        ("", "is not a content pack: its pack.toml must begin with the lines format = 1"),
        (HEADER.replace("1", "2"), "pack.toml: format: this release reads format 1, not 2"),
        (HEADER.replace(GAME, "touch_of_evil"), f"the pack is for touch_of_evil, not {GAME}"),
        (HEADER + 'remove = ["rooms.attic"]', "pack.toml: remove: .*no 'attic'; there are: "),
        (HEADER + 'remove = ["start"]', "pack.toml: start: Field required"),
        (HEADER + 'remove = ["start"]\nreplace_all = true', "leaves nothing to remove"),
        (HEADER + 'replace_all = "maybe"', "pack.toml: replace_all: .*boolean"),
    ],
)
def test_a_wrong_header(header, report, tmp_path):
    assert re.search(report, refusal(make(tmp_path, pack=header)))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_refused_not_misread(encoding, tmp_path):
    (make(tmp_path) / "mine.toml").write_bytes(CAFE.encode(encoding))
    assert re.search(r"mine.toml: line \d is not UTF-8; save the file as UTF-8", refusal(tmp_path))


def test_a_file_that_an_editor_named_txt_is_not_passed_over(tmp_path):
    shutil.move(make(tmp_path, mine=CAFE) / "mine.toml", tmp_path / "mine.toml.txt")
    assert "mine.toml.txt: take .txt off" in refusal(tmp_path)


def test_too_many_files(tmp_path):
    make(tmp_path, **{f"part_{number}": "" for number in range(MAX_FILES)})
    assert "65 files; the limit is 64" in refusal(tmp_path)
