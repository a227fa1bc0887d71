import pytest

from tests.support import HOME_PDF, SHIPPED, STARTER, build, contents, deckgen


def reprinted(built):
    return {
        (card["id"], card["side"]) for entry in built.files(reprint=True, variant="normal") for card in entry["cards"]
    }


@pytest.mark.parametrize(
    ("only", "count"), [("heads-up", 55), ("heads_up", 55), ("7", 16), ("level:7,8-01", 17), ("cheat", 6)]
)
def test_only_picks_games_levels_kinds_and_cards(only, count):
    assert len(reprinted(build(SHIPPED, *HOME_PDF, "--only", only))) == 2 * count


def test_changed_since_packs_just_the_changed_cards_beside_the_full_build():
    full = contents(build(STARTER, *HOME_PDF).folder)
    since = ("--changed-since", "out/manifest.json")
    assert (
        "No card has changed" in deckgen("build", STARTER, "-o", "out", *HOME_PDF, *since).out
        and contents("out") == full
    )
    edited = STARTER.read_text().replace("Tugboat", "Steamer").replace("x: 0, flip: true}", "x: 0}")
    built = build(edited, *HOME_PDF, *since)
    assert reprinted(built) == {(card, side) for card in ("boat", "gate") for side in ("front", "back")}
    assert built.file(reprint=True, variant="normal")["pages"] == 2
    assert {path for path, data in full.items() if contents("out")[path] != data} == {"manifest.json", "index.html"}
