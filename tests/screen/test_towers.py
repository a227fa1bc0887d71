"""Flip or Flop on the screen, played as people would."""

import pytest

from tests.firefox import firefox_at
from tests.screen.playing import towers
from tests.support import SHIPPED, block, build, deck, deckgen

PLAY = "flip_or_flop/play"
STEP = [block("brick", 0), block("cube", 0, colour="blue")]


def site_of(*cards, **game):
    return build(deck(*cards, count=4, **game), "--target", "screen").folder / "screen"


def building(player_at, *settings, **options):
    """A player who has just hidden the one card of a small deck."""
    player = player_at(site_of(STEP), PLAY, **options)
    player.choose(*settings)
    player.press("Start", "Level 1", "Turn it up", "Hide it and build")
    return player


def take(player, name, x, y):
    player.carry(player.page.locator(f'.tray button[title="{name}"]'), player.on_screen(x, y))


def places(player):
    return player.page.eval_on_selector_all(".block", "blocks => blocks.map(block => block.style.transform)")


@pytest.mark.parametrize("device", [{}, {"size": (390, 760), "by_touch": True}], ids=["mouse", "touch"])
def test_two_teams_play_a_round_in_turn(player_at, our_site, device):
    player = player_at(our_site, PLAY, **device)
    player.choose("Two teams")
    player.press("Start")
    first = "Red team" if "Red team: Pick" in player.words else "Blue team"
    player.press("Level 6", "No cheat", "No cheat")
    card = player.take_turn(towers())
    assert card["level"] == 6 and player.heading == "Identical!"
    player.press("Next")
    assert player.take_turn(towers(), is_mirrored=False) != card
    assert "Left and right are swapped" in player.words
    player.press("Next")
    assert player.heading == f"{first} wins the card" and f"{first}: 1" in player.words
    assert player.page.evaluate("document.querySelector('main').scrollWidth <= innerWidth")
    player.page.reload()
    player.press("Carry on at round 2")
    assert f"{first}: 1" in player.words and f"{first}: Pick" not in player.words


def test_a_tower_is_built_with_keys_alone(player_at):
    player = building(player_at)
    for name in ("red brick", "blue cube"):
        player.page.locator(f'.tray button[title="{name}"]').press("Enter")
    for key in ("ArrowRight", "ArrowRight"):
        player.page.keyboard.press(key)
    player.page.get_by_role("button", name="DOWN TOOLS!").click(trial=True)
    player.page.get_by_role("button", name="DOWN TOOLS!").press("Enter")
    assert player.heading == "Identical!"


@pytest.mark.parametrize(
    ("taken", "words"),
    [
        (("blue cube", 1.25), "Identical!"),
        (("blue cube", 1), "in the wrong place"),
        (("red cube", 1.5), "Red cube: not needed Blue cube: missing"),
        (("blue cube", 0.5), "Left and right are swapped"),
    ],
)
def test_it_says_where_a_tower_differs_and_allows_a_fingers_width(player_at, taken, words):
    player = building(player_at)
    take(player, "red brick", 1, 0.5)
    take(player, *taken, 1.5)
    player.press("DOWN TOOLS!")
    assert words in player.words
    assert player.page.locator(".finished .wrong").count() == (":" in words or "place" in words)


@pytest.mark.parametrize(("motion", "animations"), [("no-preference", 1), ("reduce", 0)])
def test_a_block_that_overhangs_falls_back_into_the_tray(player_at, motion, animations):
    player = building(player_at, reduced_motion=motion)
    take(player, "red cube", 0.5, 0.5)
    player.settle = lambda: None
    take(player, "red brick", 1.25, 1.5)
    assert player.page.locator(".fallen").count() == animations
    assert len(places(player)) == 1 and "Back in the tray: red brick" in player.words
    assert player.page.get_by_role("button", name="red brick, 4 left").count() == 1


def test_a_block_that_is_held_falls_only_when_it_is_let_go(player_at):
    player = building(player_at)
    player.press("red cube, 4 left", "red brick, 4 left", *["Move right"] * 3)
    assert len(places(player)) == 2 and "It will fall" in player.words
    player.page.keyboard.press("Escape")
    assert len(places(player)) == 1


def test_with_moves_swapped_a_block_goes_the_other_way(player_at):
    player = building(player_at, "Swap your moves too")
    player.press("red cube, 4 left")
    player.settle()
    player.carry(player.page.locator(".block"), player.on_screen(2.5, 0.5))
    player.page.keyboard.press("ArrowLeft")
    assert places(player) == ["translate(-1.75px, 0px)"]


def test_cheats_work_once_and_not_at_the_top_level(player_at, our_site):
    player = player_at(our_site, PLAY)
    page = player.page
    player.press("Start", "Level 6")
    page.get_by_role("button", name="Level Down").click()
    player.press("Turn it up")
    assert player.card_in_view(towers())["level"] == 5
    player.press("Hide it and build", "DOWN TOOLS!", "Next", "Level 7")
    assert page.get_by_role("button", name="Level Down").count() == 0
    page.get_by_role("button", name="Reverse Peek").click()
    player.press("Turn it up", "Hide it and build", "Reverse Peek")
    assert page.locator(".turn .face").evaluate("card => getComputedStyle(card).scale") == "-1 1"
    player.press("Hide it and build")
    assert page.get_by_role("button", name="Reverse Peek").count() == 0
    player.press("DOWN TOOLS!", "Next", "Level 8")
    assert player.heading == "Ready?"


def test_with_real_blocks_two_teams_race_and_a_tie_is_broken_at_the_top_level(player_at):
    levels = [{"number": 1}, {"number": 2}]
    cards = [{"level": level, "blocks": [STEP[0], block("cube", x)]} for level, x in ((1, 0), (1, 0.2), (2, 1.3))]
    player = player_at(site_of(*cards, levels=levels, rounds=2), PLAY)
    player.choose("Two teams", "Real blocks")
    player.press("Start")
    for level, verdict, winner in ((1, "Identical!", 1), (1, "Not identical", 2), (2, "Not identical", 2)):
        assert player.page.locator(".pictured").count() == 3 - level
        player.press(f"Level {level}", "Turn it up")
        for name in ("Hide it and build", "DOWN TOOLS!"):
            player.page.get_by_role("region", name="Team 1").get_by_role("button", name=name).click()
        player.press(verdict)
        assert player.heading == f"Team {winner} wins the card"
        player.press("Next")
    assert player.heading == "Winner: Team 2"
    player.press("Times")
    rows = player.saved_table()
    assert [row["result"] for row in rows[:4]] == ["unfinished", "right", "unfinished", "wrong"]
    assert {row["played_on"] for row in rows} == {"table"}


@pytest.mark.parametrize("is_allowed", [True, False])
def test_the_camera_is_shown_reversed_and_play_goes_on_without_it(player_at, is_allowed):
    player = player_at(site_of(STEP), PLAY)
    stream = "Object.assign(document.createElement('canvas'), {id: 1}).getContext('2d').canvas.captureStream()"
    answer = f"(window.stream = {stream})" if is_allowed else "Promise.reject(new DOMException('', 'NotAllowedError'))"
    player.page.evaluate(f"void (navigator.mediaDevices.getUserMedia = async () => {answer})")
    player.choose("Real blocks", "The camera, reversed")
    player.press("Start")
    player.page.wait_for_selector(".pictured")
    assert ("The camera is not available" in player.words) != is_allowed
    player.press("Level 1", "Turn it up", "Hide it and build")
    scales = player.page.eval_on_selector_all("video", "all => all.map(video => getComputedStyle(video).scale)")
    assert scales == ["-1 1"] * is_allowed
    player.page.get_by_role("link", name="Back").click()
    player.page.wait_for_function("() => !window.stream?.active")


def test_saved_times_go_through_calibrate_and_report(player_at, our_site):
    player = player_at(our_site, PLAY)
    player.page.clock.install()
    player.page.reload()
    seconds = {}
    for level in (5, 6, 7, 8):
        player.choose("Real blocks")
        player.press("Start")
        for _ in range(8):
            player.press(f"Level {level}", *["No cheat"] * (level < 8), "Turn it up")
            card = player.card_in_view(towers())
            player.page.clock.fast_forward(100_000)
            player.press("Hide it and build", *["Look again", "Hide it and build"] * (len(seconds) == 0))
            seconds[card["id"]] = 10 * len(card["blocks"])
            player.page.clock.fast_forward(1000 * seconds[card["id"]])
            player.press("DOWN TOOLS!", "Identical!" if len(seconds) > 2 else "Not identical", "Next")
        player.press("New game")
    player.page.reload()
    player.press("Times")
    rows = player.saved_table()
    assert [row["id"] for row in rows] == list(seconds) and [row["looks"] for row in rows[:2]] == ["1", "0"]
    assert all(0 <= float(row["seconds"]) - seconds[row["id"]] < 60 < float(row["study_seconds"]) for row in rows)
    assert deckgen("calibrate", "times.csv", SHIPPED, "--format", "json").json["cards"] == 30
    assert "Left out: 2 builds" in deckgen("report", SHIPPED, "--times", "times.csv").out


def test_a_build_on_the_screen_is_saved_as_one(player_at):
    player = building(player_at)
    take(player, "red brick", 1, 0.5)
    take(player, "blue cube", 1.5, 1.5)
    player.press("DOWN TOOLS!")
    player.page.reload()
    player.press("Times")
    (row,) = player.saved_table()
    assert (row["id"], row["result"], row["played_on"], row["variant"]) == ("t0", "right", "screen", "")
    assert "These times are from a screen." in deckgen("report", "deck.yaml", "--times", "times.csv").out


@pytest.mark.slow
def test_a_round_is_played_in_firefox():
    with firefox_at(f"{(site_of(STEP) / 'index.html').as_uri()}#{PLAY}") as firefox:
        firefox.press("Start", "Level 1", "Turn it up")
        assert firefox.value("document.querySelector('.turn .face').naturalWidth")
        firefox.press("Hide it and build")
        for name, x, y in (("red brick", 1, 0.5), ("blue cube", 1.5, 1.5)):
            end = firefox.value(
                f"new DOMPoint({x}, {-y}).matrixTransform(document.querySelector('.stage').getScreenCTM())"
            )
            firefox.drag(firefox.middle(f'.tray [title="{name}"]'), (end["x"], end["y"]))
        firefox.press("DOWN TOOLS!")
        assert firefox.value("document.querySelector('main h2').innerText") == "Identical!"
