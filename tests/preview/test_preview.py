import http.client
import json
import shutil
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.support import SHIPPED, process, write

TEXT = SHIPPED.read_text(encoding="utf-8")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
def url():
    write(TEXT, "base.yaml")
    with process("preview", write("extends: base.yaml\n"), "--port", 0) as server:
        yield server.stdout.readline().split()[2]
        server.terminate()
        assert "Traceback" not in server.stderr.read()


@pytest.fixture
def page(url):
    browser = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not browser:
        pytest.skip("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=browser, args=QUIET) as chromium:
        page, trouble = chromium.new_page(), []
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


def test_it_serves_only_the_preview_and_only_to_localhost(url):
    port = urlsplit(url).port
    assert urlsplit(url).hostname == "127.0.0.1" and get(url, "/", f"localhost:{port}")[0] == 200
    assert {
        get(url, "/state", host)[0] for host in ("example.com", f"example.com:{port}", f"localhost.example.com:{port}")
    } == {403}
    assert {
        get(url, path)[0] for path in ("/deck.yaml", "/../deck.yaml", "/picture/../server.py", "/static/app.js")
    } == {404}


def test_a_port_in_use_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        running = process("preview", SHIPPED, "--port", taken.getsockname()[1])
        assert "Choose another --port" in running.communicate()[1] and running.returncode == 2


def test_it_follows_a_file_that_vanishes_and_comes_back(url):
    state = json.loads(get(url, "/state")[1])
    for change, stale in ((Path("base.yaml").unlink, True), (lambda: write(TEXT, "base.yaml"), False)):
        change()
        for _ in range(3):
            state = state if state["stale"] == stale else json.loads(get(url, f"/state?{state['version']}")[1])
        assert state["stale"] == stale and state["games"]


def test_browsing(page):
    assert page.locator(".card").count() == 131 and page.locator(".chart img").count() == 1
    page.fill("#search", "giraffe")
    assert (
        "score" in page.inner_text(".card")
        and "margin" in page.inner_text(".card")
        and page.locator(".card").count() == 1
    )
    pictures = set()
    for view in ("Backs", "Mirrored", "Fronts"):
        page.click(f"text={view}")
        pictures.add(page.get_attribute(".card img", "src"))
    page.click(".card")
    for image in page.locator("dialog img").all():
        image.scroll_into_view_if_needed()
        assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 100
    assert len(pictures) == 3 and page.locator("dialog img").count() == 4
    page.keyboard.press("Escape")
    page.click("text=Sheets")
    assert page.locator(".sheets img").count() == 18 + 14


def test_edits_show_up_and_the_place_is_kept(page):
    card, scrolled = '.card[data-id="5-01"]', "() => Math.round(scrollY)"
    before = page.get_attribute(f"{card} img", "src")
    page.evaluate("scrollTo(0, 1500)")
    save_by_renaming(
        TEXT.replace("name: Cottage", "name: <img src=x>").replace(
            "roof, colour: red, x: 0}", "roof, colour: red, x: -1.2}", 1
        )
    )
    page.wait_for_selector(f"{card}.error")
    assert "<img src=x>" in page.inner_text(card) and page.locator(f"{card} img").count() == 1
    marked = page.get_attribute(f"{card} img", "src")
    assert (
        marked != before
        and b"#e1008c" in get(page.url, marked)[1]
        and "tips to the left" in page.inner_text("#findings")
    )
    save_by_renaming(TEXT.replace("  unit_mm", "\tunit_mm"))
    page.wait_for_selector(".stale")
    assert (
        "tab" in page.inner_text("#findings")
        and page.locator(".card").count() == 131
        and page.evaluate(scrolled) == 1500
    )
    write(TEXT, "base.yaml")
    page.wait_for_selector("text=All checks pass")
    page.reload()
    page.wait_for_selector(".card")
    assert page.evaluate(scrolled) == 1500


def test_it_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
