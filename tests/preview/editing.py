"""A running preview, and a hand on its editor."""

import http.client
import json
import re
from contextlib import contextmanager
from urllib.parse import urlsplit

from tests.browser import Pointer
from tests.support import process


@contextmanager
def previewing(*arguments, port=0):
    with process("preview", *arguments, "--port", port) as server:
        try:
            yield server.stdout.readline().split()[2]
        finally:
            server.terminate()
        assert "Traceback" not in server.stderr.read()


def request(url, method, path, body=None, headers=None):
    connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=60)
    try:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def pages_headers(url):
    token = re.search(r'name="token" content="(.*?)"', request(url, "GET", "/")[1].decode())[1]
    return {"Origin": url.rstrip("/"), "X-Deckgen-Token": token}


def ask(url, action, headers=None, editor="flip_or_flop", **given):
    path = f"/editor/{editor}/{action}"
    status, body = request(url, "POST", path, json.dumps(given), pages_headers(url) if headers is None else headers)
    return status, json.loads(body)


class Hand(Pointer):
    """Places are in units, with y up."""

    def settle(self):
        self.page.wait_for_selector('.editor[aria-busy="false"]')
        super().settle()

    def press(self, words):
        self.page.get_by_role("button", name=words, exact=True).click()
        if words == "Close":
            self.page.wait_for_selector(".editor", state="detached")
        else:
            self.settle()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def edit(self, card_id, action="Edit"):
        self.page.click(f'.card[data-id="{card_id}"]')
        self.press(action)

    def name(self, words):
        self.page.get_by_label("Name", exact=True).fill(words)
        self.settle()

    @property
    def card_name(self):
        return self.page.get_by_label("Name", exact=True).input_value()

    @property
    def blocks(self):
        return self.page.locator(".block").count()

    def take(self, piece, x, y):
        """From the tray, and lets go with its middle there."""
        box = self.page.locator(f'.tray button[title="{piece}"]').bounding_box()
        self.drag((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), self.on_screen(x, y))

    def move(self, start, end, **more):
        self.drag(self.on_screen(*start), self.on_screen(*end), **more)

    @property
    def panel(self):
        return " ".join(self.page.inner_text(".panel").split())


class Designer(Hand):
    """Places are in mm on the card."""

    def lay_out(self, card=0, side="Edit layout"):
        self.page.locator(".card").nth(card).click()
        self.press(side)

    def select(self, label):
        self.page.locator(".layer-list").get_by_role("button", name=label, exact=True).click()
        self.settle()

    def set(self, **keys):
        for name, value in keys.items():
            field = self.page.locator(".keys").get_by_label(name.replace("__", " "), exact=True)
            field.evaluate(
                "field => { for (let d = field; (d = d.parentElement.closest('details')); ) d.open = true; }"
            )
            if field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(label=value)
            else:
                field.fill(str(value))
                field.blur()
            self.settle()

    def on_screen(self, x, y):
        to_screen = "(canvas, [x, y]) => new DOMPoint(x, y).matrixTransform(canvas.getScreenCTM()).toJSON()"
        point = self.page.locator(".canvas").evaluate(to_screen, [x, y])
        return point["x"], point["y"]

    def shift(self, selector, across, down, **more):
        """Drags a layer's box or a handle by so much."""
        box = self.page.locator(selector).bounding_box()
        (left, top), (right, bottom) = self.on_screen(0, 0), self.on_screen(across, down)
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.drag((x, y), (x + right - left, y + bottom - top), **more)

    def place(self, left, top, width, height):
        """Drags the selected layer's corners there."""
        for handle, x, y in (("-1 -1", left, top), ("1 1", left + width, top + height)) * 2:
            self.shift(f'[data-handle="{handle}"]', *(to - now for to, now in zip((x, y), self._corner(handle))))

    def _corner(self, handle):
        x, y, width, height = (float(self.page.get_by_label(f"box {n}").input_value()) for n in range(1, 5))
        return (x + width, y + height) if handle == "1 1" else (x, y)
