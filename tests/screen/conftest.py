import pytest

from tests.screen.playing import Player
from tests.support import ROOT, SHIPPED, build


@pytest.fixture(scope="session")
def our_site(tmp_path_factory):
    return build(SHIPPED, "--target", "screen", folder=tmp_path_factory.mktemp("ours")).folder / "screen"


@pytest.fixture(scope="session")
def tide_pool_site(tmp_path_factory):
    spec = ROOT / "specs" / "tide-pool" / "deck.yaml"
    return build(spec, "--target", "screen", folder=tmp_path_factory.mktemp("tide")).folder / "screen"


@pytest.fixture
def player_at(browser):
    """Opens a site from its file. Any fault in a script, or request for what is not in the site, fails the test."""
    contexts, trouble = [], []

    def opened(site, place="", size=(1280, 800), by_touch=False, **options):
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(browser.new_context(viewport=viewport, has_touch=by_touch, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: trouble.append(error.message))
        page.on("request", lambda sent: sent.url.startswith((site.as_uri(), "data:")) or trouble.append(sent.url))
        page.goto(f"{(site / 'index.html').as_uri()}#{place}")
        return Player(page, by_touch)

    yield opened
    for context in contexts:
        context.close()
    assert not trouble
