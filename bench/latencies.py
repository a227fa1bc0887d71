"""How long the preview and its editor keep a designer waiting."""

import http.client
import json
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from statistics import median
from typing import Any

from measuring import DECKGEN

from deckgen.spec.bundled import shipped_spec


def preview_seconds(scratch: Path, saves: int) -> float:
    """From saving a changed tower to holding its new picture."""
    spec, text = scratch / "preview.yaml", shipped_spec().read_text(encoding="utf-8")
    spec.write_text(text, encoding="utf-8")
    with subprocess.Popen(
        [*DECKGEN, "preview", spec, "--port", "0", "--no-open"], stdout=subprocess.PIPE, text=True
    ) as server:
        assert server.stdout
        connection = http.client.HTTPConnection(server.stdout.readline().split("/")[2])

        def get(path: str) -> bytes:
            connection.request("GET", path)
            return connection.getresponse().read()

        def first_picture(state: Any) -> str:
            return str(state["games"][0]["groups"][0]["cards"][0]["front"])

        times = []
        try:
            state = json.loads(get("/state"))
            for save in range(1, saves + 1):
                time.sleep(0.5)
                start, before = time.perf_counter(), first_picture(state)
                spec.write_text(text.replace("x: 2}", f"x: {2 + save / 20}}}", 1), encoding="utf-8")
                while first_picture(state) == before:
                    state = json.loads(get(f"/state?{state['version']}"))
                assert b"<svg" in get(f"/picture/{first_picture(state)}")
                times.append(time.perf_counter() - start)
        finally:
            server.terminate()
    return min(times)


@contextmanager
def editor_of(spec: Path, editor: str) -> Iterator[Callable[..., Any]]:
    """Runs a preview, and gives a way to ask its editor."""
    with subprocess.Popen(
        [*DECKGEN, "preview", spec, "--port", "0", "--no-open"], stdout=subprocess.PIPE, text=True
    ) as server:
        assert server.stdout
        address = server.stdout.readline().split("/")[2]
        connection = http.client.HTTPConnection(address)
        try:
            connection.request("GET", "/")
            token = connection.getresponse().read().decode().split('name="token" content="')[1].partition('"')[0]

            def ask(action: str, **request: object) -> Any:
                headers = {"Origin": f"http://{address}", "X-Deckgen-Token": token}
                connection.request("POST", f"/editor/{editor}/{action}", json.dumps(request), headers)
                return json.loads(connection.getresponse().read())

            yield ask
        finally:
            server.terminate()


def drag_seconds(scratch: Path) -> float:
    """The median, from asking about a moved block of an eight-block tower to holding the verdict."""
    spec = scratch / "dragged.yaml"
    spec.write_text("extends: shipped")
    times = []
    with editor_of(spec, "flip_or_flop") as ask:
        for number in range(1, 17):
            draft = ask("open", id=f"8-{number:02}")["draft"]
            for (index, block), shift in product(enumerate(draft["card"]["blocks"]), (-0.25, 0.05, 0.5)):
                start = time.perf_counter()
                change = {"do": "move", "block": index, "x": block["x"] + shift}
                assert ask("judge", draft=draft, change=change)["verdict"]
                times.append(time.perf_counter() - start)
    return median(times)


def layout_seconds(spec: Path, deck_key: str) -> float:
    """The median, from asking about a moved layer to holding the face, the strip and their findings."""
    times = []
    with editor_of(spec, "layout") as ask:
        opened = ask("open", id=f"{deck_key}/front/")
        strip = [card["id"] for card in ask("review", draft=opened["draft"])["strip"]]
        for (index, layer), shift in product(enumerate(opened["layers"]), range(1, 9)):
            start = time.perf_counter()
            change = {"do": "set", "layers": [index], "values": {"box": [layer["box"][0] + shift, *layer["box"][1:]]}}
            assert ask("judge", draft=opened["draft"], change=change, strip=strip)["picture"]
            times.append(time.perf_counter() - start)
    return median(times)
