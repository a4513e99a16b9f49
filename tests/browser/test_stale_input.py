"""An input that was meant for one state never acts on the next, and quick input is never lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.inputs import DOUBLES, Hand, double_click, double_tap, middle, slow_link

# Controls of each sort that the pages have, made with the site's own parts.
CONTROLS = """async () => {
  const [{ button }, { fill, h, refill }, { dialog }, { get }] = await Promise.all(
    ["controls", "dom", "messages", "api"].map((name) => import(`./static/js/lib/${name}.js`)));
  const [done, list, keys] = [h("output"), h("div"), h("div")];
  const note = (word) => void done.append(`${word} `);
  const row = (n) => refill(list,
    button("Delete", () => (note(n), row(n + 1)), { "data-focus": "delete" }));
  const key = () => fill(keys, button("Six", () => (note(6), key()), { "data-repeats": "six" }));
  window.nextRow = () => row(9);
  fill(document.querySelector("main"), row(1), key(),
    button("More", () => note("+")),
    button("Send", () => get("site").then(() => note("sent"))),
    button("Ask", () => void dialog("Sure?")),
    h("p", done));
}"""


@pytest.fixture
def page(visit):
    page = visit("#/nowhere")  # the lightest page
    page.evaluate(CONTROLS)
    return page


def control(page, name):
    return page.get_by_role("button", name=name)


def done(page):
    """What the controls have done since this was last asked."""
    expect(page.locator("[aria-busy]")).to_have_count(0)
    taken = "(list) => [list.textContent, list.replaceChildren()][0]"
    return page.locator("output").evaluate(taken).split()


@pytest.mark.parametrize("double", DOUBLES)
def test_a_double_input_acts_twice_only_on_a_control_that_still_means_the_same(page, double):
    double(control(page, "Delete"))
    assert done(page) == ["1"]

    double(control(page, "More"))
    assert done(page) == ["+", "+"]

    double(control(page, "Send"), between=page.get_by_text("sent").wait_for)
    assert done(page) == ["sent"]

    with slow_link(page):
        double(control(page, "Send"))
    assert done(page) == ["sent"]

    double(control(page, "Ask"))
    expect(page.get_by_role("dialog")).to_be_visible()


def test_input_that_is_quick_but_meant_is_kept(page):
    for double in (double_click, double_tap):
        double(control(page, "Six"))
        assert done(page) == ["6", "6"]

    for _ in range(3):
        control(page, "Delete").click()
    control(page, "More").press("Enter")
    control(page, "Delete").press("Enter")
    control(page, "More").press("Space")
    assert done(page) == ["1", "2", "3", "+", "4", "+"]

    hand, delete = Hand(page), middle(control(page, "Delete"))
    for _ in range(2):
        hand.tap(delete)
        hand.pause(0.55)
    assert done(page) == ["5", "6"]


def test_a_press_or_a_key_that_is_held_does_not_reach_what_comes_next(page):
    hand = Hand(page)
    hand.tap(middle(control(page, "Delete")), between=lambda: page.evaluate("void nextRow()"))
    assert done(page) == []

    control(page, "Delete").focus()
    for held in (False, True, True):
        hand.pause(0.55)
        hand.enter(held)
    assert done(page) == ["9"]
