import pytest

from tests.preview.editing import Hand


@pytest.fixture(autouse=True)
def drafts_folder(tmp_path_factory, monkeypatch):
    """Keeps the tests' drafts out of the folder of whoever runs them."""
    folder = tmp_path_factory.mktemp("drafts")
    monkeypatch.setenv("DECKGEN_DRAFTS", str(folder))
    return folder


@pytest.fixture
def hand_at(browser):
    contexts, trouble = [], []

    def opened(url, width=1280, by_touch=False, height=900, kind=Hand):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, has_touch=by_touch))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: trouble.append(error.message))
        page.on("request", lambda sent: sent.url.startswith((url, "data:")) or trouble.append(sent.url))
        page.goto(url)
        return kind(page, by_touch)

    yield opened
    for context in contexts:
        context.close()
    assert not trouble
