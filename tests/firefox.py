"""Debian's Firefox, driven by WebDriver BiDi. Playwright drives only a build of its own."""

import itertools
import json
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager

import pytest
from websockets.sync.client import connect


@contextmanager
def firefox_at(url):
    program = next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)
    if not program:
        pytest.skip("Firefox is not installed")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as firefox:
            try:
                address = next(found[0] for line in firefox.stderr if (found := re.search(r"ws://\S+", line)))
                with connect(f"{address}/session", proxy=None) as socket:
                    yield Firefox(socket, url)
            finally:
                firefox.terminate()


class Firefox:
    def __init__(self, socket, url):
        self._socket, self._ids = socket, itertools.count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]
        self._send("browsingContext.setViewport", context=self._tab, viewport={"width": 1280, "height": 800})
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def value(self, script):
        """Waits until the script gives anything."""
        for _ in range(300):
            expression = f"JSON.stringify(({script}) ?? null)"
            answer = self._send(
                "script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=False
            )
            if answer["type"] == "success" and (found := json.loads(answer["result"]["value"])):
                return found
            time.sleep(0.1)
        raise AssertionError(f"{script} gives {answer}")

    def middle(self, selector, words=None):
        named = f"(part.innerText || part.querySelector('img')?.alt) === {json.dumps(words)}" if words else "true"
        part = f"[...document.querySelectorAll({json.dumps(selector)})].find(part => !part.disabled && {named})"
        box = self.value(f"{part}.getBoundingClientRect()")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press(self, *names):
        for name in names:
            self.drag(self.middle("button", name))

    def drag(self, *points):
        """With one point, it is a click."""
        first, *others = ({"type": "pointerMove", "x": round(x), "y": round(y), "duration": 60} for x, y in points)
        actions = [first, {"type": "pointerDown", "button": 0}, *others, {"type": "pointerUp", "button": 0}]
        self._act({"type": "pointer", "id": "mouse", "actions": actions})

    def keys(self, *together):
        actions = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp") for key in together]
        self._act({"type": "key", "id": "keys", "actions": actions})

    def _act(self, source):
        self._send("input.performActions", context=self._tab, actions=[source])

    def _send(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(60))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]
