"""Playing a game on the play page, by its buttons."""

import re

ASKING = ".play-question:not([aria-busy], [hidden])"
CAPTAIN = "Let the captain finish this step"
MOVE = re.compile("/seat/(answer|handover)$")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def is_asked(page):
    shown = page.wait_for_selector(f"{ASKING}, .play-interlude:not([hidden])")
    return shown.get_attribute("aria-label") == "Your move"


def move(page, button="Confirm"):
    """The view that comes back, once the page has taken it."""
    form = page.wait_for_selector(f"{ASKING} .play-form > *", state="attached")
    with page.expect_response(MOVE) as answered:
        page.press(f'.play-answering button:text-is("{button}")', "Enter")
    view = answered.value.json()
    assert answered.value.ok, view
    page.wait_for_function("(form) => !form.isConnected", arg=form)
    return view


def play_on(page, met):
    """The last view, once it is no longer this page's move.

    A question that is not among those `met` goes through its form, and the captain has the rest.
    """
    while is_asked(page):
        question = (
            page.text_content(".play-status strong"),
            page.get_attribute(".play-form > *", "class"),
        )
        if question in met:
            view = move(page, CAPTAIN)
        else:
            with page.expect_request("**/seat/suggestion"):
                page.press('.play-answering button:text-is("Suggest")', "Enter")
            view = move(page)
        met.add(question)
    return view
