import json
import re
import socket
import sys
from itertools import combinations
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml

from deckgen.preview.server import serve
from tests.art_files import quartered, saved, showing, svg
from tests.decks import heads
from tests.own_decks import own, text_file
from tests.preview.editing import previewing, request
from tests.support import STARTER, block, deck, process, write

TEXT = STARTER.read_text(encoding="utf-8") + yaml.dump({"heads_up": heads(whole=True)["heads_up"]})
CARDS = 4 + 8


@pytest.fixture
def url():
    write(TEXT, "base.yaml")
    with previewing(write("extends: base.yaml\n")) as address:
        yield address


@pytest.fixture(scope="module")
def shared_url(tmp_path_factory):
    """For tests that change no file."""
    with previewing(write(TEXT, tmp_path_factory.mktemp("shown") / "deck.yaml")) as address:
        yield address


@pytest.fixture
def page(url, browser):
    yield from opened(url, browser)


@pytest.fixture
def shared_page(shared_url, browser):
    yield from opened(shared_url, browser)


def opened(url, browser):
    with browser.new_context() as context:
        page, trouble = context.new_page(), []
        page.on("pageerror", lambda error: trouble.append(error.message))
        page.on("request", lambda request: request.url.startswith((url, "data:")) or trouble.append(request.url))
        page.goto(url)
        page.wait_for_selector(".card")
        yield page
        assert not trouble


def get(url, path, host=None):
    return request(url, "GET", path, headers={"Host": host} if host else {})


def save_by_renaming(text):
    write(text, "base.yaml~").replace("base.yaml")


def test_it_answers_only_to_localhost(shared_url):
    port = urlsplit(shared_url).port
    assert urlsplit(shared_url).hostname == "127.0.0.1" and get(shared_url, "/", f"localhost:{port}")[0] == 200
    others = ("example.com", f"example.com:{port}", f"localhost.example.com:{port}")
    assert {get(shared_url, "/state", host)[0] for host in others} == {403}


def test_it_serves_only_the_preview(shared_url):
    paths = ("/deck.yaml", "/../deck.yaml", "/picture/../server.py", "/static/app.js")
    assert {get(shared_url, path)[0] for path in paths} == {404}


def test_a_port_in_use_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        running = process("preview", STARTER, "--port", taken.getsockname()[1])
        assert "Choose another --port" in running.communicate()[1] and running.returncode == 2


@pytest.mark.slow
def test_it_follows_a_file_that_vanishes_and_comes_back(url):
    state = json.loads(get(url, "/state")[1])
    for change, stale in ((Path("base.yaml").unlink, True), (lambda: write(TEXT, "base.yaml"), False)):
        change()
        for _ in range(3):
            state = state if state["stale"] == stale else json.loads(get(url, f"/state?{state['version']}")[1])
        assert state["stale"] == stale and state["games"]


@pytest.mark.slow
def test_a_folded_colour_is_read_as_the_clean_one(url):
    state = json.loads(get(url, "/state")[1])
    write("extends: base.yaml\ncolours:\n  red: >\n    #00a040\n", "new.yaml").replace("deck.yaml")
    later = json.loads(get(url, f"/state?{state['version']}")[1])
    assert later["version"] != state["version"] and not later["stale"]


@pytest.mark.slow
def test_it_shows_every_card_and_the_chart(shared_page):
    assert (shared_page.locator(".card").count(), shared_page.locator(".chart .dot").count()) == (CARDS, 4)


def test_a_search_finds_a_tower_with_its_score_and_margin(shared_page):
    shared_page.fill("#search", "little")
    assert "score 12.6, margin 7.5 mm" in shared_page.locator(".card").inner_text()


@pytest.mark.slow
def test_each_view_shows_another_face(shared_page):
    pictures = set()
    for view in ("Backs", "Mirrored", "Fronts"):
        shared_page.click(f"text={view}")
        pictures.add(shared_page.get_attribute(".card img", "src"))
    assert len(pictures) == 3


@pytest.mark.slow
def test_an_opened_tower_shows_its_three_faces_and_its_steps(shared_page):
    shared_page.click(".card")
    widths = []
    for image in shared_page.locator("dialog img").all():
        image.scroll_into_view_if_needed()
        widths.append(image.evaluate("image => image.decode().then(() => image.naturalWidth)"))
    assert len(widths) == 4 and min(widths) > 100


def test_it_shows_each_games_sheets(shared_page):
    shared_page.click("text=Sheets")
    assert shared_page.locator(".sheets img").count() == 2 + 2


HOUSE, SCROLLED = '.card[data-id="house"]', "() => Math.round(scrollY)"


@pytest.mark.slow
def test_a_tower_that_falls_is_marked_and_explained(page):
    save_by_renaming(TEXT.replace("roof, colour: red, x: 0}", "roof, colour: red, x: -1.2}"))
    page.wait_for_selector(f"{HOUSE}.error")
    assert b"#e1008c" in get(page.url, page.get_attribute(f"{HOUSE} img", "src"))[1]
    assert "tips to the left" in page.inner_text("#findings")


@pytest.mark.slow
def test_a_name_stays_text(page):
    save_by_renaming(TEXT.replace("Little House", "<img src=x>"))
    page.wait_for_selector(f"{HOUSE} >> text=<img src=x>")
    assert page.locator(f"{HOUSE} img").count() == 1


@pytest.mark.slow
def test_a_spec_that_cannot_be_read_keeps_the_last_cards_in_their_place(page):
    page.evaluate("scrollTo(0, 400)")
    save_by_renaming(TEXT.replace("  unit_mm", "\tunit_mm"))
    page.wait_for_selector(".stale")
    assert "tab" in page.inner_text("#findings")
    assert (page.locator(".card").count(), page.evaluate(SCROLLED)) == (CARDS, 400)


@pytest.mark.slow
def test_a_reload_keeps_the_place(shared_page):
    shared_page.evaluate("scrollTo(0, 400)")
    shared_page.reload()
    shared_page.wait_for_selector(".card")
    assert shared_page.evaluate(SCROLLED) == 400


def test_it_fits_a_phone(shared_page):
    shared_page.set_viewport_size({"width": 360, "height": 740})
    assert shared_page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_it_recovers_when_an_error_is_cured_in_the_file_that_is_extended():
    Path("other").mkdir()
    write(TEXT, "other/base.yaml")
    with previewing(write("extends: other/base.yaml\nflip_or_flop: {levels: [{number: 4, colour: rose}]}")) as url:
        state = json.loads(get(url, "/state")[1])
        assert state["stale"]
        write(TEXT.replace("colours:", 'colours:\n  rose: "#c06"', 1), "other/new").replace("other/base.yaml")
        assert not json.loads(get(url, f"/state?{state['version']}")[1])["stale"]


FALLEN = TEXT.replace("roof, colour: red, x: 0}", "roof, colour: red, x: -1.2}")


@pytest.mark.slow
def test_a_dot_is_named_true_and_opens_its_card(page):
    page.set_viewport_size({"width": 360, "height": 740})
    save_by_renaming(FALLEN)
    page.wait_for_selector(f"{HOUSE}.error")
    ticks = {float(tick.inner_text()): tick.bounding_box() for tick in page.locator(".axis span").all()}
    (low, left), *_, (high, right) = ((score, box["x"] + box["width"] / 2) for score, box in ticks.items())
    for dot in page.locator(".dot").all():
        box, score = dot.bounding_box(), float(dot.get_attribute("title").split()[-1])
        assert box["x"] + box["width"] / 2 == pytest.approx(left + (score - low) / (high - low) * (right - left), abs=1)
    assert min(box["height"] for box in ticks.values()) > 12
    page.click('.dot[title^="Little House"]')
    assert "falls" in page.inner_text("#detail")


@pytest.mark.slow
def test_a_save_moves_nothing_and_keeps_the_focus(page):
    page.focus(HOUSE)
    page.evaluate("scrollTo(0, 200)")
    save_by_renaming(TEXT.replace("Little House", "Hut"))
    page.wait_for_selector(f"{HOUSE} >> text=Hut")
    assert (page.evaluate("document.activeElement.dataset.id"), page.evaluate(SCROLLED)) == ("house", 200)


@pytest.mark.slow
def test_an_open_card_stays_where_it_is_and_shows_an_error(page):
    page.click(HOUSE)
    page.locator("#detail img").last.evaluate("image => image.decode()")
    page.evaluate("document.querySelector('#detail').scrollTop = 150")
    save_by_renaming(TEXT.replace("  unit_mm", "\tunit_mm"))
    page.wait_for_selector("#detail .stale")
    assert "tab" in page.inner_text("#detail") and page.evaluate("document.querySelector('#detail').scrollTop") == 150


@pytest.mark.slow
@pytest.mark.parametrize(("words", "count"), [("heads up", 8), ("who's", 1), ("cafe", 1)])
def test_a_search_shows_its_first_result(page, words, count):
    save_by_renaming(TEXT.replace("Little House", "Who’s Café"))
    page.wait_for_selector("text=Who’s Café")
    page.evaluate("scrollTo(0, 600)")
    page.fill("#search", words)
    assert (page.locator(".card").count(), page.evaluate(SCROLLED)) == (count, 0)


@pytest.mark.slow
def test_a_finding_opens_its_card_and_cards_narrow_to_those_with_faults(page):
    spec = yaml.safe_load(FALLEN)
    spec["flip_or_flop"]["muddles"] = [{"id": "long", "name": "Long", "text": "word " * 300}]
    save_by_renaming(spec)
    page.wait_for_selector(f"{HOUSE}.error")
    page.check("#faulty")
    assert {"house", "long"} <= set(page.locator(".card").evaluate_all("cards => cards.map(c => c.dataset.id)"))
    assert page.locator(".card:not(.error, .warning)").count() == 0
    page.click("#findings >> text=does not fit")
    assert page.get_attribute("#detail img", "src") == page.get_attribute('.card[data-id="long"] img', "src")


@pytest.mark.slow
def test_cards_sort_by_score(page):
    def scores():
        return [float(re.search(r"score ([\d.]+)", card.inner_text())[1]) for card in page.locator(".card").all()[:4]]

    save_by_renaming(TEXT.replace("roof, colour: red, x: 0}", "roof, colour: red, x: -0.6}"))
    page.wait_for_selector(f"{HOUSE}:not(:has-text('score 12.6'))")
    before = scores()
    page.check("#by-score")
    assert scores() == [*sorted(before[:2]), *sorted(before[2:])] != before


@pytest.mark.slow
@pytest.mark.parametrize("view", ["Booklets", "Sheets"])
def test_a_page_can_be_seen_large(shared_page, view):
    shared_page.click(f"text={view}")
    shared_page.click(".page")
    first = shared_page.get_attribute("#detail img", "src")
    shared_page.click("text=Next")
    assert (
        shared_page.locator("#detail img").bounding_box()["width"] > 1000
        and shared_page.get_attribute("#detail img", "src") != first
    )


@pytest.mark.parametrize(("platform", "is_reused"), [("win32", False), ("linux", True)])
def test_the_port_is_not_shared_on_windows(monkeypatch, platform, is_reused):
    """There, SO_REUSEADDR binds a port that is in use."""
    reused = []

    def bind(listener, _):
        reused.append(bool(listener.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)))
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("deckgen.preview.server.sys", type(sys)("sys"))
        patch.setattr("deckgen.preview.server.sys.platform", platform, raising=False)
        patch.setattr(socket.socket, "bind", bind)
        serve(STARTER, 0, print)
    assert reused == [is_reused]


@pytest.mark.slow
def test_pictures_come_back_after_a_restart(hand_at):
    with previewing(write(TEXT)) as url:
        page = hand_at(url).page
        page.wait_for_selector(".card")
    page.click("text=Backs")
    page.wait_for_function(
        "() => { const i = document.querySelector('.card img'); return i.complete && !i.naturalWidth }"
    )
    with previewing("deck.yaml", port=urlsplit(url).port):
        page.wait_for_function("() => document.querySelector('.card img').naturalWidth > 0")
        assert "stopped" not in page.inner_text("#status")


@pytest.mark.slow
def test_no_dot_covers_another_and_the_keys_reach_the_hardest(hand_at):
    with previewing(write("extends: shipped")) as url:
        page = hand_at(url).page
        page.wait_for_selector(".dot")
        for width in (1280, 360):
            page.set_viewport_size({"width": width, "height": 900})
            page.evaluate(
                "new Promise(done => setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(done))))"
            )
            boxes = page.locator(".dot").evaluate_all("dots => dots.map(dot => dot.getBoundingClientRect().toJSON())")
            assert len(boxes) == 64
            assert all(max(abs(a["x"] - b["x"]), abs(a["y"] - b["y"])) >= a["width"] for a, b in combinations(boxes, 2))
        level = json.loads(get(url, "/state")[1])["games"][0]["groups"][0]["cards"]
        easiest, *_, hardest = sorted(level, key=lambda card: card["score"])
        page.focus("text=New tower")
        page.keyboard.press("Tab")
        assert hardest["name"] in page.inner_text(".readout") and "median" in page.inner_text(".legend")
        page.keyboard.press("Home")
        page.keyboard.press("Enter")
        assert page.get_attribute("#detail img", "src") == f"/picture/{easiest['front']}"


@pytest.fixture
def own_page(hand_at):
    saved(quartered((40, 40)), "small.png")
    saved(quartered((900, 900)), "large.png")
    rows = "Fire,Burn an enemy.,small.png\nIce,Freeze it.,large.png\nAsh,Bury it.,small.png\n"
    with previewing(write(own(text_file(f"name,text,picture\n{rows}")))) as url:
        page = hand_at(url).page
        page.wait_for_selector(".card")
        yield page


def names(page, selector=".card"):
    return page.locator(f"{selector} b").all_inner_texts()


@pytest.mark.slow
def test_a_deck_of_ones_own_has_no_controls_for_towers(own_page):
    assert not any(word in own_page.inner_text("body") for word in ("score", "tower", "Mirrored", "Booklets"))
    own_page.click(".card")
    assert own_page.locator("#detail img").count() == 2


@pytest.mark.slow
def test_a_search_finds_a_cards_text(own_page):
    own_page.fill("#search", "an ENEMY")
    assert names(own_page) == ["Fire"]


@pytest.mark.slow
def test_a_fault_in_an_art_file_marks_every_card_that_uses_it(own_page):
    assert names(own_page, ".card:is(.warning, .error)") == ["Fire", "Ash"]
    write("not a picture", "small.png")
    own_page.wait_for_selector("#findings >> text=schema")
    assert names(own_page, ".card.error") == ["Fire", "Ash"]


@pytest.mark.slow
def test_an_open_card_follows_its_row_when_it_is_renamed(own_page):
    own_page.click(".card >> text=Ice")
    text_file(Path("cards.csv").read_text(encoding="utf-8").replace("Ice", "Frost"))
    own_page.wait_for_selector(".card >> text=Frost")
    assert own_page.get_attribute("#detail[open] img", "src") == own_page.get_attribute(
        ".card:has-text('Frost') img", "src"
    )


def test_pieces_and_a_markdown_rulebook_are_shown_and_follow_their_files(browser):
    write("# Rules\n\nSail.\n", "rules.md")
    tiles = {"id": "land", "kind": "tile", "shape": "hexagon", "rows": text_file("name\nForest\nSea\n")}
    with previewing(write({"deckgen": 1, "game": {"booklet": "rules.md"}, "pieces": [tiles]})) as address:
        for page in opened(address, browser):
            assert page.locator(".card b").all_inner_texts() == ["Forest", "Sea"]
            box = page.locator(".card img").first.bounding_box()
            assert box["height"] / box["width"] == pytest.approx(1.155, abs=0.02)
            write("# Rules\n\nSee [it](#nowhere).\n", "rules.md")
            page.get_by_text('there is no heading "#nowhere"').wait_for()


def test_a_deck_whose_every_tower_falls_is_shown(browser):
    with previewing(write(deck([block("cube", 0), block("brick", 0.9)]))) as address:
        for page in opened(address, browser):
            page.get_by_text("falls").first.wait_for()
