import http.client
import json
import re
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml

from tests.art_files import showing, svg
from tests.browser import chromium_page
from tests.decks import heads
from tests.own_decks import own, text_file
from tests.support import STARTER, process, write

TEXT = STARTER.read_text(encoding="utf-8") + yaml.dump({"heads_up": heads()["heads_up"]})
CARDS = 4 + 8


@pytest.fixture
def url():
    write(TEXT, "base.yaml")
    with process("preview", write("extends: base.yaml\n"), "--port", 0) as server:
        yield server.stdout.readline().split()[2]
        server.terminate()
        assert "Traceback" not in server.stderr.read()


@pytest.fixture
def page(url):
    with chromium_page() as page:
        trouble = []
        page.on("pageerror", lambda error: trouble.append(error.message))
        page.on("request", lambda request: request.url.startswith((url, "data:")) or trouble.append(request.url))
        page.goto(url)
        page.wait_for_selector(".card")
        yield page
        assert not trouble


def get(url, path, host=None):
    connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=30)
    try:
        connection.request("GET", path, headers={"Host": host} if host else {})
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def save_by_renaming(text):
    write(text, "base.yaml~").replace("base.yaml")


def test_it_answers_only_to_localhost(url):
    port = urlsplit(url).port
    assert urlsplit(url).hostname == "127.0.0.1" and get(url, "/", f"localhost:{port}")[0] == 200
    others = ("example.com", f"example.com:{port}", f"localhost.example.com:{port}")
    assert {get(url, "/state", host)[0] for host in others} == {403}


def test_it_serves_only_the_preview(url):
    paths = ("/deck.yaml", "/../deck.yaml", "/picture/../server.py", "/static/app.js")
    assert {get(url, path)[0] for path in paths} == {404}


def test_a_port_in_use_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        running = process("preview", STARTER, "--port", taken.getsockname()[1])
        assert "Choose another --port" in running.communicate()[1] and running.returncode == 2


def test_it_follows_a_file_that_vanishes_and_comes_back(url):
    state = json.loads(get(url, "/state")[1])
    for change, stale in ((Path("base.yaml").unlink, True), (lambda: write(TEXT, "base.yaml"), False)):
        change()
        for _ in range(3):
            state = state if state["stale"] == stale else json.loads(get(url, f"/state?{state['version']}")[1])
        assert state["stale"] == stale and state["games"]


def test_a_folded_colour_is_read_as_the_clean_one(url):
    state = json.loads(get(url, "/state")[1])
    write("extends: base.yaml\ncolours:\n  red: >\n    #00a040\n", "new.yaml").replace("deck.yaml")
    later = json.loads(get(url, f"/state?{state['version']}")[1])
    assert later["version"] != state["version"] and not later["stale"]


def test_it_shows_every_card_and_the_chart(page):
    assert (page.locator(".card").count(), page.locator(".chart img").count()) == (CARDS, 1)


def test_a_search_finds_a_tower_with_its_score_and_margin(page):
    page.fill("#search", "little")
    assert "score 12.6, margin 7.5 mm" in page.locator(".card").inner_text()


def test_each_view_shows_another_face(page):
    pictures = set()
    for view in ("Backs", "Mirrored", "Fronts"):
        page.click(f"text={view}")
        pictures.add(page.get_attribute(".card img", "src"))
    assert len(pictures) == 3


def test_an_opened_tower_shows_its_three_faces_and_its_steps(page):
    page.click(".card")
    widths = []
    for image in page.locator("dialog img").all():
        image.scroll_into_view_if_needed()
        widths.append(image.evaluate("image => image.decode().then(() => image.naturalWidth)"))
    assert len(widths) == 4 and min(widths) > 100


def test_it_shows_each_games_sheets(page):
    page.click("text=Sheets")
    assert page.locator(".sheets img").count() == 2 + 2


HOUSE, SCROLLED = '.card[data-id="house"]', "() => Math.round(scrollY)"


def test_a_tower_that_falls_is_marked_and_explained(page):
    save_by_renaming(TEXT.replace("roof, colour: red, x: 0}", "roof, colour: red, x: -1.2}"))
    page.wait_for_selector(f"{HOUSE}.error")
    assert b"#e1008c" in get(page.url, page.get_attribute(f"{HOUSE} img", "src"))[1]
    assert "tips to the left" in page.inner_text("#findings")


def test_a_name_stays_text(page):
    save_by_renaming(TEXT.replace("Little House", "<img src=x>"))
    page.wait_for_selector(f"{HOUSE} >> text=<img src=x>")
    assert page.locator(f"{HOUSE} img").count() == 1


def test_a_spec_that_cannot_be_read_keeps_the_last_cards_in_their_place(page):
    page.evaluate("scrollTo(0, 400)")
    save_by_renaming(TEXT.replace("  unit_mm", "\tunit_mm"))
    page.wait_for_selector(".stale")
    assert "tab" in page.inner_text("#findings")
    assert (page.locator(".card").count(), page.evaluate(SCROLLED)) == (CARDS, 400)


def test_a_reload_keeps_the_place(page):
    page.evaluate("scrollTo(0, 400)")
    page.reload()
    page.wait_for_selector(".card")
    assert page.evaluate(SCROLLED) == 400


def test_it_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_it_follows_an_art_file(url):
    def shown_once(change, colour):
        state = json.loads(get(url, "/state")[1])
        change()
        for _ in range(3):
            state = json.loads(get(url, f"/state?{state['version']}")[1])
            pictures = re.findall(r'"front": "(\w+)"', json.dumps(state))
            if any(colour.encode() in get(url, f"/picture/{picture}")[1] for picture in pictures):
                return True
        return False

    def paint(colour):
        return svg(f'<rect width="90" height="90" fill="{colour}"/>')

    assert shown_once(lambda: write(showing(paint("#123456")), "base.yaml"), "#123456")
    assert shown_once(lambda: paint("#abcdef"), "#abcdef")


def test_it_follows_a_table(url):
    def names_after(change):
        state = json.loads(get(url, "/state")[1])
        change()
        for _ in range(3):
            state = json.loads(get(url, f"/state?{state['version']}")[1])
            if not state["stale"]:
                break
        return [card["name"] for game in state["games"] for group in game["groups"] for card in group["cards"]]

    table = text_file("name\nFire\n", "data/cards.csv")
    assert names_after(lambda: save_by_renaming(own(table))) == ["Fire"]
    assert names_after(lambda: Path(text_file("name\nFire\nIce\n", "data/new")).replace(table)) == ["Fire", "Ice"]
