import shutil
from contextlib import contextmanager

import pytest

# The headless shell opens a page with a third of the work.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def chromium_page():
    browser = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not browser:
        pytest.skip("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=browser, args=QUIET) as chromium:
        yield chromium.new_page()


class Pointer:
    """A mouse or a finger."""

    def __init__(self, page, by_touch=False):
        self.page, self.touch = page, page.context.new_cdp_session(page) if by_touch else None

    def settle(self):
        self.page.wait_for_function("() => document.getAnimations().length === 0")

    def on_screen(self, x, y):
        to_screen = "(stage, [x, y]) => new DOMPoint(x, -y).matrixTransform(stage.getScreenCTM()).toJSON()"
        point = self.page.locator(".stage").evaluate(to_screen, [x, y])
        return point["x"], point["y"]

    def drag(self, start, end, while_held=None):
        steps = [(start[0] + (end[0] - start[0]) * n / 5, start[1] + (end[1] - start[1]) * n / 5) for n in range(6)]
        for number, (x, y) in enumerate(steps):
            if self.touch:
                self.put_fingers("touchMove" if number else "touchStart", [{"x": x, "y": y}])
            else:
                self.page.mouse.move(x, y)
                _ = number or self.page.mouse.down()
        if while_held:
            self.settle()
            while_held()
        _ = self.put_fingers("touchEnd", []) if self.touch else self.page.mouse.up()
        self.settle()

    def put_fingers(self, kind, points):
        self.touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.page.evaluate("new Promise(requestAnimationFrame)")
