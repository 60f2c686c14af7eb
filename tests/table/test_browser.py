"""The table in real headless Chromium."""

import random
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

import dreadzoo
from dreadzoo.engine.core.registry import find_game
from dreadzoo.replays.replay import load_replay
from dreadzoo_app.table.lobby import Lobby
from tests.table.browsing import MAZE, assert_tidy, moved_on, sit_down, turn
from tests.table.support import MARKUP, hostile_pack

SHIPPED = [name for name in dreadzoo.list_games() if name != "kuhn_poker"]


def click_a_choice(page, rng):
    """Click the board where it offers something, and else a button. Says which it was."""
    before, spots = turn(page), page.locator("#board [data-actions]")
    on_board = spots.count() > 0 and rng.random() < 0.7
    if on_board:
        spot = spots.nth(rng.randrange(spots.count()))
        several = " " in spot.get_attribute("data-actions")
        # Pieces may stand on a place, so aim at its edge.
        spot.click(position={"x": 4, "y": spot.bounding_box()["height"] / 2}, timeout=20_000)
    if not on_board or several:
        buttons = page.locator("#menu button" if on_board else "#choices button")
        buttons.nth(rng.randrange(buttons.count())).click()
    moved_on(page, before)
    return on_board


@pytest.mark.parametrize(
    "game",
    [pytest.param(name, marks=() if name == MAZE else pytest.mark.extended) for name in SHIPPED],
)
def test_a_whole_game_by_clicking(page, serve, game, tmp_path):
    sit_down(page, serve, game)
    rng, board_clicks = random.Random(0), 0
    while page.locator("#choices button").count():
        assert_tidy(page)
        board_clicks += click_a_choice(page, rng)
    assert_tidy(page)
    assert board_clicks > 0
    expect(page.locator("#headline")).to_contain_text("Game over")

    with page.expect_download() as download:
        page.get_by_role("button", name="Save replay").click()
    download.value.save_as(tmp_path / "game.json")
    replay = load_replay(tmp_path / "game.json")
    replay.verify()
    assert len(replay.moves) == int(turn(page))


@pytest.mark.extended
def test_the_lobby_offers_every_game_with_its_options_and_seats(page, serve):
    page.goto(serve(Lobby(games=SHIPPED)))
    for name in SHIPPED:
        game = find_game(name)
        page.get_by_label(game.title).check()
        expect(page.locator("#seats select")).to_have_count(len(game.agents(game.options())))
        expect(page.locator("#options .field")).to_have_count(len(game.options.model_fields))
        assert not re.findall(r"\w+_\w+", page.locator("#lobby").inner_text())
    page.get_by_label("Dead by Daylight").check()
    page.locator("select[name=players]").select_option("3")
    expect(page.locator("#seats select")).to_have_count(3)
    page.locator("#ladder").get_by_label("Random bot").check()
    assert [menu.input_value() for menu in page.locator("#seats select").all()].count(
        "Random bot"
    ) == 2
    page.locator("select[name=killer_0]").select_option("Random bot")
    page.locator("select[name=survivor_1]").select_option("You")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator("#viewer")).to_contain_text("Your seat", timeout=600_000)
    expect(page.locator("#board text", has_text="(you")).to_have_count(2)


@pytest.mark.extended
def test_a_game_by_keyboard_with_hints_and_a_reload(page, serve):
    sit_down(page, serve)
    for keys in (["1"], ["ArrowDown", "Enter"], ["ArrowUp", "Enter"]):
        before = turn(page)
        for key in keys:
            page.keyboard.press(key)
        moved_on(page, before)
    expect(page.locator("#log .chosen")).to_have_count(3)

    shown = page.locator("#table").inner_text()
    page.reload()
    page.locator("#board svg").wait_for()
    assert page.locator("#table").inner_text() == shown

    before = turn(page)
    page.keyboard.press("h")
    expect(page.locator("#advice")).to_contain_text("Hint: Coached bot would")
    odds = [int(text.rstrip("%")) for text in page.locator("#choices b").all_inner_texts()]
    assert sum(odds) == pytest.approx(100, abs=len(odds))
    expect(page.locator("#choices :focus b")).to_have_text(f"{max(odds)}%")
    page.keyboard.press("Enter")
    moved_on(page, before)

    page.keyboard.press("l")
    expect(page.locator("#search")).to_be_focused()
    page.keyboard.type("tiptoe")
    expect(page.locator("#entries p").first).to_have_text(re.compile("Tiptoe.*holes"))
    page.locator("#reference button").press("Enter")
    page.locator("#spots [aria-label^=Horror]").last.focus()
    expect(page.locator("#tooltip")).to_contain_text("a mind card")


@pytest.mark.extended
def test_a_stale_tab_is_told_and_catches_up(page, serve):
    sit_down(page, serve)
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("#primer button").click()
    other.locator("#choices button").first.click()
    moved_on(other, turn(page))
    page.locator("#choices button").last.click()
    expect(page.locator("#message")).to_contain_text("has moved on")
    expect(page.locator("#table")).to_have_attribute("data-turn", turn(other))
    assert page.locator("#log").inner_text() == other.locator("#log").inner_text()
    assert "409" in page.complaints.pop()


@pytest.mark.extended
def test_a_double_click_is_one_move(page, serve):
    sit_down(page, serve)
    page.locator("#choices").get_by_role("button", name="Strike").first.dblclick()
    moved_on(page, 0)
    page.reload()
    expect(page.locator("#log .chosen")).to_have_count(1)


@pytest.mark.extended
def test_watching_bots_and_then_the_replay(page, serve, tmp_path):
    sit_down(page, serve, seats=["spectator"])
    page.keyboard.press("a")
    page.locator("#log li").nth(5).wait_for()
    page.keyboard.press("a")
    page.get_by_role("button", name="End game").click()
    page.get_by_role("button", name="End the game").click()
    page.get_by_role("button", name="Watch replay").click()
    counter = page.locator("#counter")
    expect(counter).to_contain_text("After 0 of")
    first = page.locator("#board").inner_html()
    page.keyboard.press("End")
    expect(page.locator("#headline")).to_contain_text("stopped")
    assert page.locator("#board").inner_html() != first
    page.keyboard.press("Home")
    expect(counter).to_contain_text("After 0 of")
    assert page.locator("#board").inner_html() == first

    page.locator("#viewers").select_option("player_0")
    expect(page.locator("#advice")).to_contain_text("Chose")
    for button, moment in (("Next", 1), ("Next", 2), ("Back", 1)):
        page.get_by_role("button", name=button).click()
        expect(counter).to_contain_text(f"After {moment} of")
    page.reload()
    expect(counter).to_contain_text("After 1 of")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save position").click()
    download.value.save_as(tmp_path / "position.json")
    position = dreadzoo.load_position(tmp_path / "position.json")
    assert page.locator("#headline").inner_text() in position.view().text()


@pytest.mark.extended
def test_markup_in_a_pack_stays_text(page, serve, tmp_path):
    sit_down(page, serve, options={"content": hostile_pack(tmp_path)})
    page.locator("#spots [aria-label*=onerror]").first.hover()
    expect(page.locator("#tooltip h3")).to_have_text(MARKUP)
    page.locator("#choices").get_by_role("button", name="Strike").first.click()
    expect(page.locator("#choices")).to_contain_text(MARKUP)
    page.locator("#choices strong").get_by_text(MARKUP).click()
    expect(page.locator("#log")).to_contain_text(MARKUP)
    page.keyboard.press("c")
    expect(page.locator("#entries")).to_contain_text(MARKUP)
    assert page.locator("img[src=x]").count() == 0


def test_the_page_opens_with_the_primer_and_keeps_the_goal_in_view(page, serve):
    page.goto(serve(Lobby(game="kuhn_poker", games=["kuhn_poker"], seats=["player_0", "player_1"])))
    expect(page.locator("#pitch")).to_contain_text("Take the pot")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator("#primer h2")).to_have_text(["How to win", "How to lose", "One round"])
    page.keyboard.press("Enter")
    page.keyboard.press("2")
    expect(page.locator("#status")).to_have_text(re.compile(r"Take the pot\.\s*Bets1/2"))
    expect(page.locator("#mode")).to_have_text("One hand, 2 players")
    expect(page.locator("#choices button").first.locator("div > *")).to_have_text(
        ["Fold", "This loses the game.", "The other player takes the pot."]
    )
    line = page.locator("#log li", has_text="player_0 bets")
    expect(line).to_be_visible()
    page.keyboard.press("f")
    expect(line).to_be_hidden()
    page.locator("#log").get_by_role("button", name="Player 1").click()
    expect(line).to_be_visible()
    page.keyboard.press("r")
    expect(page.locator("#primer")).to_contain_text("You fold.")


@contextmanager
def killed_afterwards(*arguments):
    """The address of a table in a process of its own, which gets no chance to clean up."""
    command = [sys.executable, "-m", "dreadzoo_app", "play", "--no-browser", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as table:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", table.stdout.readline())[0]
        finally:
            table.kill()


@pytest.mark.extended
def test_a_killed_table_comes_back_at_the_same_decision(page):
    with killed_afterwards("dead_by_daylight", "--seed", "3") as address:
        page.goto(address)
        page.get_by_role("button", name="Start the game").click()
        page.locator("#primer button").click()
        for _ in range(6):
            before = turn(page)
            page.keyboard.press("1")
            moved_on(page, before)
        shown = turn(page), page.locator("#table").inner_text(), page.locator("#board").inner_html()
    with killed_afterwards() as address:
        page.goto(address)
        page.locator("#unfinished").get_by_role("link", name="Dead by Daylight").click()
        page.locator("#primer button").click()
        table, board = page.locator("#table"), page.locator("#board")
        assert (turn(page), table.inner_text(), board.inner_html()) == shown
        page.keyboard.press("1")
        moved_on(page, shown[0])
        page.get_by_role("link", name="All games").click()
        page.get_by_role("button", name="Discard").click()
        page.get_by_role("button", name="Discard the game").click()
        expect(page.locator("#open-games")).to_be_hidden()
