"""Heads Up! on the screen."""

import pytest

PLAY = "heads_up/play"
GAME_2 = "2: remember them all"


def on_board(player):
    return player.page.locator(".heads-board").first.locator(".head").evaluate_all("all => all.map(head => head.alt)")


def pick(player, names):
    for name in names:
        player.tap(player.page.locator(".heads-hand").get_by_role("button", name=name, exact=True))


def lay_out(player, layout, by_dragging):
    for number, shown in enumerate(layout):
        name, square = shown.removesuffix(", upside down"), player.page.locator(".square").nth(number)
        if by_dragging:
            player.carry(player.page.locator(".heads-hand").get_by_role("button", name=name, exact=True), square)
        else:
            pick(player, [name])
            player.tap(square)
        for _ in range(2 * (name != shown)):
            player.tap(square)
    player.press("Ready!")


def test_one_player_spots_swaps_against_the_device_to_the_target(player_at, our_site):
    player = player_at(our_site, PLAY)
    player.page.get_by_role("group", name="Tokens to play to").get_by_label("3").check()
    player.press("Start")
    after = None
    for right, score in ((1, "You: 1 The device: 1"), (2, "You: 3 The device: 1")):
        player.press("Start")
        before = on_board(player)
        assert len(set(before)) == 9 and after in (None, before)
        player.press("Got it!", "Show the board")
        after = on_board(player)
        moved = [name for name, earlier in zip(after, before) if name != earlier]
        assert len(moved) == 2 and player.page.get_by_role("button", name="Ready!").is_disabled()
        pick(player, [*moved[:right], *(name for name in after if name not in moved)][:2])
        player.press("Ready!")
        assert score in player.words
        player.press("Next")
    assert player.heading == "Winner: You"


def test_the_board_is_hidden_when_the_time_is_up(player_at, our_site):
    player = player_at(our_site, PLAY)
    player.page.clock.install()
    player.page.reload()
    player.press("Start", "Start")
    player.page.clock.fast_forward(15_000)
    assert len(on_board(player)) == 9
    player.page.clock.fast_forward(16_000)
    player.page.wait_for_selector(".heads-board", state="detached")


def test_three_players_pass_the_device_round(player_at, our_site):
    player = player_at(our_site, PLAY, (390, 760), by_touch=True)
    player.choose("3")
    player.press("Start", "Start")
    first, second, third, fourth = on_board(player)[:4]
    player.press("Got it!")
    assert player.heading == "Pass the device to Player 1"
    player.press("Show the board", first, second, "Ready!")
    for guess in ((first, second), (third, fourth)):
        player.press("Show the board")
        assert on_board(player)[:2] == [second, first]
        pick(player, guess)
        player.press("Ready!")
    assert "Player 1: 0 Player 2: 2 Player 3: 0" in player.words
    player.press("Next")
    assert "Player 2 leads" in player.words


@pytest.mark.parametrize(
    ("scoring", "score"), [("The whole layout", "You: 0 The device: 1"), ("Each right row", "You: 2 The device: 1")]
)
def test_one_head_the_wrong_way_up_loses_the_layout_or_its_row(player_at, our_site, scoring, score):
    player = player_at(our_site, PLAY)
    player.choose(GAME_2, scoring)
    player.press("Start", "Start")
    first, *others = on_board(player)
    player.press("Got it!")
    turned = first.removesuffix(", upside down") if "upside" in first else f"{first}, upside down"
    lay_out(player, [turned, *others], by_dragging=False)
    assert score in player.words and player.page.locator(".differs").count() == 1


def test_two_players_remember_layouts_until_each_has_led_twice(player_at, our_site):
    player = player_at(our_site, PLAY, (390, 760), by_touch=True)
    player.choose(GAME_2, "2")
    player.press("Start")
    for number in range(4):
        player.press("Start", "Show the board", "Ready!", "Show the board")
        layout = on_board(player)
        player.press("Got it!", "Show the board")
        lay_out(player, layout[::-1] if number else layout, by_dragging=number == 0)
        player.press("Next")
    assert player.heading == "Winner: Player 2" and "Player 1: 0 Player 2: 1" in player.words
