"""The site's files, its language, and its names for its controls."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.decks import both_games
from tests.support import ROOT, build, contents, deckgen, write

SCREEN = ("--target", "screen")


def test_the_site_is_in_the_manifest_and_the_same_each_time():
    built = build(both_games(), *SCREEN)
    assert built.file(".html", role="screen")["path"] == "screen/index.html"
    assert 'href="screen/index.html"' in (built.folder / "index.html").read_text()
    assert contents(built.folder) == contents(build(both_games(), *SCREEN, folder="again").folder)


def test_a_reprint_is_refused():
    run = deckgen("build", write(both_games()), *SCREEN, "--only", "heads_up")
    assert run.status == 2 and "whole games" in run.err


def test_it_follows_the_language(player_at):
    site = build(ROOT / "specs" / "german.yaml", *SCREEN, "--language", "de").folder / "de" / "screen"
    player = player_at(site, "flip_or_flop/play")
    player.press("Los")
    assert player.heading == "Runde 1 von 8" and player.page.get_attribute("html", "lang") == "de"


def test_it_plays_from_a_folder_of_a_web_host_and_cannot_send(browser, our_site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=our_site.parent)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        with browser.new_page() as page:
            page.goto(f"http://127.0.0.1:{host.server_port}/screen/#heads_up/table")
            page.wait_for_function("() => document.querySelector('.pile img')?.naturalWidth")
            assert page.evaluate("fetch('index.html').then(() => 'sent', () => 'refused')") == "refused"
        host.shutdown()


def test_every_control_has_a_name(player_at, our_site):
    ways = {
        "flip_or_flop/play": ["Start", "Level 5", "No cheat", "Turn it up", "Hide it and build", "red cube, 4 left"],
        "heads_up/play": ["Start", "Start", "Got it!", "Show the board"],
        "heads_up/table": ["Show hand", "New game"],
    }
    for place, names in ways.items():
        player = player_at(our_site, place)
        for name in names:
            player.press(name)
            lines = [line.strip(" -:") for line in player.page.locator("body").aria_snapshot().splitlines()]
            assert len(lines) > 5 and not {"button", "radio", "link", "textbox", "img"} & set(lines)
