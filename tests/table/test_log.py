"""The log's sections, and the answers that are given for a person."""

import random

import pytest

from dreadzoo.engine import NOBODY, Heading, StandingAnswer
from dreadzoo_app.table.log import Line, Log
from dreadzoo_app.table.saves import Saves
from tests.table.client import (
    BET,
    KUHN,
    MAZE,
    PASS,
    connect,
    game_at,
    lines,
    move,
    play_at_random,
    refusal,
    start,
    teach,
)


class Told(list):
    def story(self):
        return self


def test_lines_are_grouped_under_their_headings():
    log, first = Log(seat=0), Heading("Round 1", round=True)
    log.hear(Told([first, Heading("Ann", 0), "a"]))
    log.answer("Run", "chosen")
    log.hear(Told([Heading("Ann", 0), "b", Heading("Bo", 1), Heading("Cy", 2), "c"]))
    log.answer("Pass", "forced")
    log.hear(Told([Heading("Zombies", NOBODY), "d", Heading("Round 2", round=True)]))

    def told(start):
        return [
            (each.heading.title, each.others, [line.text for line in each.lines.values()])
            for each in log.sections(start)
        ]

    rest = [("Cy", True, ["c", "Your only choice: Pass"]), ("Zombies", True, ["d"])]
    rest.append(("Round 2", False, []))
    assert told(0) == [("Round 1", False, []), ("Ann", False, ["a", "You chose: Run", "b"]), *rest]
    assert told(log.fresh) == [("Ann", False, ["b"]), *rest]
    assert log.round == "Round 2"


def test_a_choice_that_begins_a_turn_stands_under_its_heading():
    log = Log(seat=0)
    log.hear(Told([Heading("Bo", 1), "a"]))
    log.answer("Run", "chosen")
    log.hear(Told([Heading("Ann", 0), "b"]))
    lines_of = [[line.text for line in each.lines.values()] for each in log.sections()]
    assert lines_of == [["a"], ["You chose: Run", "b"]]
    assert log.entries[log.fresh :] == [Line("b")]


def test_each_answer_for_a_person_is_in_the_log_and_the_replay():
    client = connect(MAZE)
    path = start(client, MAZE)
    rng = random.Random(0)
    while not lines(page := play_at_random(client, path, rng, 1), "forced"):
        assert not page["ended"]
    page = client.post(f"{path}/stop", json={}).json
    game = game_at(client, path)
    answers = [each for each in game.log.entries if isinstance(each, Line) and each.kind != "event"]
    assert len(answers) == [agent for agent, _ in game.replay().moves].count(game.viewer)
    last = client.get(f"{path.replace('games', 'replays')}/{game.turn}?viewer={game.viewer}").json
    assert lines(last) == lines(page)[-len(lines(last)) :]


@pytest.fixture
def repeating(monkeypatch):
    """Fear of the Dark with a standing answer, and rounds that change when the test says."""
    rounds = {"title": "Round 1"}

    def heading(known, event):
        return Heading(rounds["title"], round=True)

    def answer(known, legal):
        return StandingAnswer("Take the first", legal[0]) if len(legal) > 2 else None

    teach(monkeypatch, MAZE, heading=heading, standing_answer=answer, explain=None)
    return rounds


def offered(client, path):
    while not (page := client.get(path).json)["offers"]:
        move(client, path, page["choices"][-1]["action"])
    return page["offers"]


@pytest.mark.parametrize("span", ["round", "game"])
def test_a_standing_answer_holds_for_its_span_and_is_saved(repeating, saves, span):
    client = connect(MAZE, saves=Saves(saves))
    path = start(client, MAZE)
    move(client, path, client.get(path).json["choices"][-1]["action"])
    offers = offered(client, path)
    assert [offer["label"] for offer in offers] == ["this round", "all game"]
    page = move(client, path, offers[0]["action"], standing=span)
    while not lines(page, "standing"):
        assert len(page["choices"]) == 2
        page = move(client, path, page["choices"][-1]["action"])
    assert not page["ended"] and len(page["standing"]) == 1

    client.application.extensions["room"].close()
    assert client.get(path).json == page
    repeating["title"] = "Round 2"
    game = game_at(client, path)
    move(client, path, page["choices"][-1]["action"])
    assert game.standing[game.viewer] == ({"Take the first": "game"} if span == "game" else {})
    client.post(f"{path}/withdraw", json={"title": "Take the first"})
    assert game.standing[game.viewer] == {}


def test_a_standing_answer_is_never_given_against_a_warning(monkeypatch):
    teach(monkeypatch, KUHN, standing_answer=lambda known, legal: StandingAnswer("Pass", PASS))
    client = connect()
    path = start(client, people=[0, 1])
    for body in ({"action": BET, "standing": "game"}, {"action": PASS, "standing": "round"}):
        response = client.post(f"{path}/move", json={"turn": 0, **body})
        assert "cannot be a standing answer" in refusal(response, 409)
    assert move(client, path, PASS, standing="game")["standing"] == []
    page = move(client, path, BET)
    assert (page["ended"], page["offers"], page["choices"][0]["label"]) == (False, [], "Fold")
    assert page["standing"] == [{"title": "Pass", "label": "all game"}]
