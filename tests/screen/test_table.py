"""The table for a designer's own game."""

import pytest

from tests.screen.playing import middle
from tests.support import build

TABLE = "game/table"


def site_of(*names, **more):
    cards = [{"name": name, "text": f"About {name}."} for name in names]
    spec = {"deckgen": 1, "game": {"title": "Harbour"}, "decks": [{"id": "spells", "cards": cards}]} | more
    return build(spec, "--target", "screen").folder / "screen"


def piles(player):
    return sorted(player.page.eval_on_selector_all(".pile", "all => all.map(pile => pile.ariaLabel)"))


def hand(player):
    return player.page.eval_on_selector_all(".held button", "all => all.map(card => card.ariaLabel)")


def pile(player, name):
    return player.page.locator(f'.pile[aria-label^="{name}"] .face').first


@pytest.mark.parametrize("device", [{}, {"size": (390, 760), "by_touch": True}], ids=["mouse", "touch"])
def test_a_turn_is_played_and_a_reload_loses_nothing(player_at, tide_pool_site, device):
    player = player_at(tide_pool_site, TABLE, **device)
    page = player.page
    player.tap(pile(player, "Creatures"))
    player.press("Shuffle", "Deal", "Deal", "Draw")
    assert "Player 1: 6 Player 2: 5" in player.words and hand(player) == []
    player.press("Show hand")
    played, *kept = hand(player)
    page.wait_for_timeout(100)  # the table is fitted to the room that the hand leaves
    player.carry(page.locator(".held button").first, pile(player, "The pool"))
    player.carry(pile(player, "Shells"), pile(player, "My bucket"))
    assert middle(page.locator('.pile[aria-label="Shells"]')) == pytest.approx(middle(pile(player, "My bucket")), abs=4)
    before = piles(player)
    assert {played, "Shells (19)", "Creatures, face down (37)"} <= set(before)
    page.reload()
    assert piles(player) == before and hand(player) == []
    player.press("Show hand")
    assert hand(player) == kept
    player.press("Undo", "Undo")
    assert hand(player) == [played, *kept] and "Shells (20)" in piles(player)
    player.press("Next player")
    assert hand(player) == []
    player.press("Show hand", "Undo")
    assert hand(player) == []
    player.press("Rules")
    assert "shells" in page.locator(".rules img").nth(1).get_attribute("alt")
    page.wait_for_function("() => document.querySelector('.rules img').naturalWidth")


def test_a_shuffle_keeps_every_card_and_changes_their_order(player_at):
    names = [f"Card {number}" for number in range(20)]
    player = player_at(site_of(*names), TABLE)
    player.press("Show hand")
    hands = []
    for keys in ("", "s"):
        player.tap(pile(player, "Spells"))
        for key in keys + "d" * 20:
            player.page.keyboard.press(key)
        hands.append(hand(player))
        player.press("New game", "Start")
    assert hands[0] == names != hands[1] and sorted(hands[1]) == sorted(names)


def test_cards_are_searched_flipped_turned_and_stacked_with_keys(player_at):
    player = player_at(site_of("Fire", "Ice", "Wind"), TABLE)
    page, keys = player.page, player.page.keyboard
    page.get_by_role("button", name="New game").focus()
    for key in ("Tab", "/", "Tab"):
        keys.press(key)
    keys.type("about ice")
    assert page.locator(".entry:visible").count() == 1
    page.get_by_role("button", name="To table: Ice").press("Enter")
    page.wait_for_selector("dialog", state="detached")
    assert piles(player) == ["Ice", "Spells, face down (2)"]
    start = middle(pile(player, "Ice"))
    for key in ("t", "ArrowDown"):
        keys.press(key)
    player.settle()
    box = pile(player, "Ice").bounding_box()
    assert box["width"] > box["height"] and middle(pile(player, "Ice"))[1] > start[1]
    for key in ("f", "p", "Tab", "Enter"):
        keys.press(key)
    assert piles(player) == ["Spells, face down (3)"] and "Ice" not in page.inner_html("main")


def test_a_drag_takes_the_top_card_or_by_its_number_the_pile_and_stacks_it(player_at):
    player = player_at(site_of("Fire", "Ice", "Wind"), TABLE)
    player.carry(pile(player, "Spells"), (300, 300))
    assert piles(player) == ["Spells, face down (2)", "face down"]
    start, lone = middle(pile(player, "Spells")), middle(pile(player, "face down"))
    grip = middle(player.page.locator(".count"))
    player.drag(grip, (grip[0] + lone[0] - start[0], grip[1] + lone[1] - start[1]))
    assert piles(player) == ["face down (3)"]


def test_two_fingers_zoom_and_move_no_card(player_at):
    player = player_at(site_of("Fire", "Ice"), TABLE, (390, 760), by_touch=True)
    (x, y), before = middle(pile(player, "Spells")), pile(player, "Spells").bounding_box()["width"]
    for kind, apart in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60)):
        player.put_fingers(kind, [{"x": x - apart, "y": y}, {"x": x + apart, "y": y}])
    player.put_fingers("touchEnd", [])
    assert pile(player, "Spells").bounding_box()["width"] == pytest.approx(2 * before, rel=0.05)
    assert piles(player) == ["Spells, face down (2)"]


def test_notes_stay_text_and_outlast_a_new_build(player_at):
    name = '=1+1 </script><img src=x onerror="alert(1)">'
    player = player_at(site_of(name, "Ice", "Wind"), TABLE)
    player.tap(pile(player, "Spells"))
    player.press("Lay one out", "Look or note")
    player.page.get_by_label("Note").fill('@too "strong",\n<b>by far</b>')
    player.press("Close")
    assert name in piles(player) and player.page.locator(".pile.noted").count() == 1
    site_of(name, "Wind", "Rain", "Snow")
    player.page.reload()
    assert piles(player) == [name, "Spells, face down (3)"]
    player.press("Notes")
    (row,) = player.saved_table()
    assert (row["deck"], row["name"], row["note"]) == ("spells", f"'{name}", '\'@too "strong",\n<b>by far</b>')


def test_only_the_faces_in_view_are_loaded(player_at):
    player = player_at(site_of(*(f"Card {number}" for number in range(80))))
    asked = []
    player.page.on("request", lambda sent: asked.append(sent.url))
    player.page.get_by_role("link", name="Open table").click()
    player.page.wait_for_function("() => document.querySelector('.pile img')?.naturalWidth")
    assert len(asked) == 1


def test_a_browser_that_keeps_nothing_says_so_and_still_plays(player_at):
    player = player_at(site_of("Fire", "Ice"), TABLE)
    player.page.evaluate("void (Storage.prototype.setItem = () => { throw new Error('full'); })")
    player.tap(pile(player, "Spells"))
    player.press("Draw", "Undo", "Redo")
    assert "Player 1: 1" in player.words and "keeping nothing" in player.page.get_by_role("alert").inner_text()
