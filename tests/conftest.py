import gc
import os
import tempfile
from pathlib import Path

import pytest

from tests.browser import chromium_page
from tests.decks import both_games
from tests.fonts import FONT_FOLDER
from tests.support import build, write

os.environ["DECKGEN_JOBS"] = "1"  # the tests already use every core
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process that a test starts would compile deckgen afresh


def pytest_collection_finish():
    """As the command does for itself: Python's usual searches for cycles would take a quarter of the time."""
    gc.freeze()
    gc.set_threshold(500_000, 2, 2)


def pytest_collection_modifyitems(config, items):
    """Without --all, it leaves out what is slow or needs a browser, and all but the first case of each sweep."""
    if config.getoption("--all") or config.getoption("--renew-pictures"):
        return
    first_cases = {item.function: item for item in reversed(items)}
    left_out = {
        item
        for item in items
        if item.get_closest_marker("slow")
        or "browser" in item.fixturenames
        or (item.get_closest_marker("sweep") and first_cases[item.function] is not item)
    }
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="Also run the slow tests, the browsers and whole sweeps.")
    parser.addoption("--renew-pictures", action="store_true", help="Save what is drawn now as the reference images.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("DECKGEN_FORBID_SKIPS"):
        report.outcome, report.longrepr = "failed", f"A skip is a failure here: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def away_from_the_users_cache(tmp_path_factory):
    os.environ["DECKGEN_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def cache_folder(tmp_path_factory):
    """Each test starts cold."""
    with tempfile.TemporaryDirectory(dir=tmp_path_factory.getbasetemp(), ignore_cleanup_errors=True) as folder:
        yield Path(folder, "cache")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch, cache_folder):
    monkeypatch.chdir(tmp_path)
    for name in ("SOURCE_DATE_EPOCH", "GITHUB_WORKSPACE", "GITHUB_STEP_SUMMARY", "DECKGEN_COMMAND"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DECKGEN_CACHE", str(cache_folder))
    monkeypatch.setenv("DECKGEN_ROOT", str(FONT_FOLDER))


@pytest.fixture(scope="module")
def browser():
    with chromium_page() as page:
        yield page.context.browser


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """The default build of a small deck of both games. Tests only read it."""
    folder = tmp_path_factory.mktemp("small")
    return build(write(both_games(), folder / "deck.yaml"), folder=folder / "out")
