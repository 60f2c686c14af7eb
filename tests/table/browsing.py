"""What the browser tests share."""

import re

from playwright.sync_api import expect

from dreadzoo_app.table.lobby import Lobby

MAZE = "fear_of_the_dark"
expect.set_options(timeout=60_000)

_OVERFLOW = """() => [...document.querySelectorAll('html, aside, aside *:not(.about)')]
    .filter((each) => each.scrollWidth > each.clientWidth + 1 && each.clientWidth
        || each.matches('html, aside') && each.scrollHeight > each.clientHeight + 1)
    .map((each) => each.outerHTML.slice(0, 80))"""


def sit_down(page, serve, game=MAZE, **lobby):
    page.goto(serve(Lobby(game=game, games=[game], seed=3, **lobby)))
    page.get_by_role("button", name="Start the game").click()
    page.locator("#primer").get_by_role("button", name="Play").click()


def turn(page):
    return page.locator("#table").get_attribute("data-turn")


def moved_on(page, before):
    page.locator(f'#table:not([data-turn="{before}"])').wait_for()


def assert_tidy(page):
    assert page.evaluate(_OVERFLOW) == []
    assert not re.findall(r"\w+_\w+", page.locator("#table").inner_text())
    expect(page.locator("#message")).to_be_hidden()
