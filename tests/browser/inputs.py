"""Input as hands give it, and a link as slow as a test likes.

Each event bears the time at which it is supposed to happen, so a busy machine changes nothing.
`between` is called between the halves of a double input: wait in it for the screen to change.
"""

import time
from contextlib import contextmanager

GAP_SECONDS, APART_SECONDS = 0.15, 0.55
ENTER = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}


def middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Hand:
    """A mouse, a finger and an Enter key, with one clock. A new hand begins a new gesture."""

    _last_used = 0.0

    def __init__(self, page):
        self._page = page
        self._send = page.context.new_cdp_session(page).send
        self._clock = max(time.time(), Hand._last_used + APART_SECONDS)

    def pause(self, seconds=GAP_SECONDS):
        self._clock += seconds

    def click(self, point, count=1, between=lambda: None):
        """`between` is called while the button is down."""
        keys = {**point, "button": "left", "clickCount": count}
        self._act("dispatchMouseEvent", type="mousePressed", **keys)
        between()
        self._act("dispatchMouseEvent", type="mouseReleased", **keys)
        self.pause()

    def reach_for(self, control):
        """Where to tap it. A touch screen has bigger controls, so the page may move."""
        self._send("Emulation.setTouchEmulationEnabled", {"enabled": True})
        return middle(control)

    def tap(self, point, between=lambda: None):
        """`between` is called while the finger is down."""
        self._send("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self._act("dispatchTouchEvent", type="touchStart", touchPoints=[point])
        between()
        self._act("dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self._page.evaluate("new Promise(requestAnimationFrame)")  # the click follows the touch
        self.pause()

    def enter(self, held=False):
        self._act("dispatchKeyEvent", type="keyDown", text="\r", autoRepeat=held, **ENTER)
        self._act("dispatchKeyEvent", type="keyUp", **ENTER)
        self.pause()

    def _act(self, method, **keys):
        time.sleep(max(0, self._clock - time.time()))
        Hand._last_used = self._clock
        self._send(f"Input.{method}", {**keys, "timestamp": self._clock})


def double_click(control, between=lambda: None):
    point, hand = middle(control), Hand(control.page)
    hand.click(point)
    between()
    hand.click(point, count=2)


def double_tap(control, between=lambda: None):
    """The second tap lands a little way from the first."""
    hand = Hand(control.page)
    point = hand.reach_for(control)
    hand.tap(point)
    between()
    hand.tap({"x": point["x"] + 3, "y": point["y"] + 2})


def double_enter(control, between=lambda: None):
    control.focus()
    hand = Hand(control.page)
    hand.enter()
    between()
    hand.enter()


DOUBLES = [double_click, double_tap, double_enter]


@contextmanager
def slow_link(page):
    """No request that is made in the block reaches the server until the block ends."""
    page.evaluate("""() => {
      const [reach, opened] = [fetch, Promise.withResolvers()];
      window.fetch = (...request) => opened.promise.then(() => reach(...request));
      window.openLink = () => ((window.fetch = reach), opened.resolve());
    }""")
    yield
    page.evaluate("openLink()")


def requests_to(page, ending):
    """A list that grows by the body of each request, other than a GET, whose path ends so."""
    bodies = []

    def note(sent):
        if sent.method != "GET" and sent.url.endswith(ending):
            bodies.append(sent.post_data_json)

    page.on("request", note)
    return bodies
