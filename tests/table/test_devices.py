"""The table on a tablet, by touch and by keyboard, in real headless Chromium."""

import random

import pytest
from playwright.sync_api import expect

from tests.drawing.reading import SHIPPED
from tests.table.browsing import assert_tidy, moved_on, sit_down, turn

pytestmark = pytest.mark.extended

TOWN = "zombie_country"
"""Its places stand for one choice, or for several."""

on_tablets = pytest.mark.parametrize(
    "screen",
    [
        {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}
        for width, height in ((768, 1024), (1024, 768))
    ],
    ids=["upright", "on its side"],
)

_SMALL_TARGETS = """() => [...document.querySelectorAll(
        '#table :is(button, a, select, input, #tracks div), #spots rect')]
    .map((each) => [each.outerHTML.slice(0, 80), each.getBoundingClientRect()])
    .filter(([, box]) => box.width && Math.min(box.width, box.height) < 24)
    .map(([html]) => html)"""
_CUT_CHOICES = """() => [...document.querySelectorAll('#choices button')]
    .filter((each) => each.scrollHeight > each.clientHeight + 1).map((each) => each.textContent)"""
_MENU_UNLIKE_THE_LIST = """() => {
    const second = document.querySelector('#choices button:nth-child(2)').dataset.action;
    return [...document.querySelectorAll('[data-actions*=" "]')]
        .map((spot) => spot.dataset.actions).find((actions) => actions.split(' ')[1] !== second);
}"""
_OWN_POINT = """(spot) => {
    const box = spot.getBoundingClientRect();
    for (let x = 0.5; x > 0; x -= 0.1) for (let y = 0.5; y < 1; y += 0.1) {
        const point = [box.left + x * box.width, box.top + y * box.height];
        const around = [-8, 0, 8].flatMap((dx) => [-8, 0, 8].map((dy) =>
            document.elementFromPoint(point[0] + dx, point[1] + dy)));
        if (around.every((each) => each === spot)) return point;
    }
}"""


def chosen(page):
    return page.locator("#log .chosen").last.text_content().removeprefix("You chose: ")


def play_until(page, selector):
    """Play at random, by keyboard, until the page has such an element."""
    rng = random.Random(0)
    while not page.locator(selector).count():
        before = turn(page)
        page.keyboard.press(str(rng.randint(1, min(9, page.locator("#choices button").count()))))
        moved_on(page, before)


@on_tablets
@pytest.mark.parametrize("game", SHIPPED)
def test_on_a_tablet_all_is_in_view_and_the_second_tap_plays(page, serve, game):
    sit_down(page, serve, game)
    rng = random.Random(0)
    for _ in range(8):
        before, buttons = turn(page), page.locator("#choices button")
        button = buttons.nth(rng.randrange(buttons.count()))
        label = button.locator("strong").text_content()
        button.tap()
        expect(page.locator("#tooltip")).to_contain_text(label)
        expect(page.locator("#tooltip")).to_be_in_viewport(ratio=0.99)
        assert page.locator("#table").get_attribute("aria-busy") != "true"
        assert turn(page) == before
        button.tap()
        moved_on(page, before)
        assert chosen(page) == label
        assert_tidy(page)
        assert page.evaluate(_SMALL_TARGETS) == page.evaluate(_CUT_CHOICES) == []
        for part in ("#board svg", "#headline", "#status", "#tools", "#log"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        expect(page.locator("#log li:visible").last).to_be_in_viewport(ratio=0.9)


@on_tablets
def test_on_the_board_the_first_tap_reads_and_the_second_plays(page, serve):
    sit_down(page, serve, TOWN)
    single, several = '#spots [data-actions]:not([data-actions*=" "])', '[data-actions*=" "]'
    play_until(page, single)
    before, point = turn(page), page.locator(single).last.evaluate(_OWN_POINT)
    page.touchscreen.tap(*point)
    expect(page.locator("#tooltip")).to_contain_text("Tap it again")
    label = page.locator("#tooltip strong").text_content()
    page.locator("#title").tap()
    expect(page.locator("#tooltip")).to_be_hidden()
    page.touchscreen.tap(*point)
    expect(page.locator("#tooltip")).to_contain_text("Tap it again")
    assert turn(page) == before
    page.touchscreen.tap(*point)
    moved_on(page, before)
    assert chosen(page) == label

    play_until(page, several)
    before = turn(page)
    page.touchscreen.tap(*page.locator(several).last.evaluate(_OWN_POINT))
    label = page.locator("#menu strong").last.text_content()
    expect(page.locator("#menu .about").last).to_be_visible()
    assert turn(page) == before
    page.locator("#menu button").last.tap()
    moved_on(page, before)
    assert chosen(page) == label


def test_numbers_go_to_the_open_menu_and_escape_returns_the_focus(page, serve):
    sit_down(page, serve, TOWN)
    rng = random.Random(0)
    while not (actions := page.evaluate(_MENU_UNLIKE_THE_LIST)):
        before = turn(page)
        page.keyboard.press(str(rng.randint(1, min(9, page.locator("#choices button").count()))))
        moved_on(page, before)
    before, focus = turn(page), page.locator(":focus")
    page.keyboard.press("Shift+B")
    while focus.get_attribute("data-actions") != actions:
        page.keyboard.press("Shift+B")
    page.keyboard.press("Enter")
    expect(page.locator("#menu button").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#menu")).to_be_hidden()
    expect(focus).to_have_attribute("data-actions", actions)
    page.keyboard.press("l")
    page.keyboard.type("door")
    page.keyboard.press("Escape")
    expect(focus).to_have_attribute("data-actions", actions)
    page.keyboard.press("Escape")
    expect(page.locator("#headline")).to_be_focused()

    page.locator(f'[data-actions="{actions}"]').last.press("Enter")
    label = page.locator("#menu strong").nth(1).text_content()
    assert label != page.locator("#choices strong").nth(1).text_content()
    page.keyboard.press("2")
    moved_on(page, before)
    assert chosen(page) == label
    expect(page.locator("#headline")).to_be_focused()


@pytest.mark.parametrize("game", SHIPPED)
def test_one_key_leads_to_the_own_hand(page, serve, game):
    sit_down(page, serve, game)
    play_until(page, "#spots [data-hand]")
    hand = page.locator("#spots [data-hand]")
    for number in range(hand.count()):
        page.keyboard.press("y")
        expect(hand.nth(number)).to_be_focused()
        expect(page.locator("#tooltip")).to_be_visible()


def test_a_standing_answer_is_given_and_withdrawn_by_keyboard(page, serve):
    sit_down(page, serve, TOWN)
    play_until(page, "#standing button")
    before, offer = turn(page), page.locator("#standing button").last.inner_text()
    for key in ("s", "s", "Enter"):
        page.keyboard.press(key)
    moved_on(page, before)
    expect(page.locator("#standing .held")).to_have_text(f"Withdraw “{offer}”")
    play_until(page, "#log .standing")
    page.locator("#standing .held").press("Enter")
    expect(page.locator("#standing .held")).to_have_count(0)
