"""Escape codes in a pack never reach a terminal."""

import json
import unicodedata

import pytest

import dreadzoo
from tests.packs.support import loaded, write_pack

GAME = "fear_of_the_dark"
NAME = "\x1b[2JStep\x07\x9b\ron"
SHOWN = r"\x1b[2JStep\x07\x9b on"


def controls(text):
    return {each for each in text if unicodedata.category(each) == "Cc"} - {"\n"}


def lit(position):
    """The text of a position after a match has been struck."""
    position.apply(dreadzoo.env(GAME).action_names.index("strike"))
    return position.view("player_0").text()


def dealt(content):
    env = dreadzoo.env(GAME, content=content, render_mode="ansi")
    env.reset(seed=0)
    return env


def test_they_are_spelt_out_in_a_name(tmp_path):
    env = dealt(write_pack(tmp_path / "loud.toml", GAME, {"mind": {"move": {"name": NAME}}}))
    assert SHOWN in env.render()
    assert not controls(env.render())


def test_they_are_spelt_out_in_an_id_and_line_ends_stay_in_a_text(tmp_path):
    room = {"source": "original", "doors": ["north"], "cells": [". . ."] * 3, "text": "a\r\nb"}
    path = write_pack(
        tmp_path / "loud.toml", GAME, {"rooms": {"a\x1bc": room}}, remove=["rooms.pantry"]
    )
    assert loaded(GAME, path)[0].rooms[r"a\x1bc"].text == "a\nb"


def test_they_are_spelt_out_in_the_pack_that_a_position_holds(tmp_path):
    env = dealt(write_pack(tmp_path / "mine.toml", GAME, {"mind": {"move": {"name": "Walk"}}}))
    env.position().save(path := tmp_path / "position.json")
    data = json.loads(path.read_bytes())
    data["pack"]["mind"]["move"]["name"] = NAME
    path.write_text(json.dumps(data))
    text = lit(dreadzoo.load_position(path))
    assert SHOWN in text
    assert not controls(text)


@pytest.mark.parametrize(
    "tables", [{NAME: {}}, {"rooms": {NAME: {}}}, {"start": {"doors": [NAME]}}]
)
def test_they_are_spelt_out_in_a_refusal(tmp_path, tables):
    with pytest.raises(ValueError) as caught:
        loaded(GAME, write_pack(tmp_path / "loud.toml", GAME, tables))
    assert not controls(str(caught.value))
