"""Laying a card out in the browser, and the gallery's tools for a designer's deck."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml

from tests.firefox import firefox_at
from tests.preview.editing import Designer, previewing
from tests.support import HOME_PDF, build, deckgen, face, write

SPEC = """\
deckgen: 1
decks:
  - id: spells
    cards:
      - {name: Fire, text: Burn it., cost: 2, type: Attack}
      - {name: Ice, text: Freeze all that stands upon the table until the thaw., cost: 10, type: Attack}
      - {name: A very long name, cost: 3, type: Trick}
    front:
      - {id: title, text: "{name}", box: [10, 10, 40, 10]}    # on top
      - {id: rules, text: "{text}", box: [14, 50, 30, 20]}
"""
TITLE = '[data-layer="title"]'


@pytest.fixture
def url():
    with previewing(write(SPEC)) as address:
        yield address


@pytest.fixture
def designer(url, hand_at):
    hand = hand_at(url, kind=Designer)
    hand.lay_out()
    return hand


def title():
    return yaml.safe_load(Path("deck.yaml").read_bytes())["decks"][0]["front"][0]


def replace_by_rename(text):
    write(text, "next.yaml").replace("deck.yaml")


def test_a_face_is_made_from_the_starter_saved_and_built(hand_at):
    deckgen("init", ".", "--deck")
    before = Path("deck.yaml").read_text()
    with previewing("deck.yaml") as url:
        designer = hand_at(url, kind=Designer)
        designer.lay_out()
        designer.select("frame")
        designer.set(fill__gradient="#6a3fb5, dark main", fill__angle=90)
        designer.select("emblem")
        designer.press("Remove")
        designer.press("Add text")
        designer.place(4.3, 4.3, 9.6, 9.6)
        designer.set(Choose__for__font="display", align="centre")
        designer.page.get_by_label("size_pt").fill("16")
        designer.keys("Control+s")
    added = """\
    front:
      - standard
      - {id: frame, fill: {gradient: ["#6a3fb5", dark main], angle: 90}}
      - {id: emblem, hide: true}
      - {text: "{points}", box: [4.3, 4.3, 9.6, 9.6], font: display, align: centre, size_pt: 16}
"""
    assert Path("deck.yaml").read_text() == before.replace('"#24508f"\n', f'"#24508f"\n{added}')
    card = face(build(Path("deck.yaml"), *HOME_PDF).sheets("deck-actions"), "pinch")
    assert card.getpixel((125, 6)) == pytest.approx((0x6A, 0x3F, 0xB5), abs=8)


@pytest.mark.parametrize("device", [{}, {"width": 390, "by_touch": True}], ids=["mouse", "touch"])
def test_a_drag_snaps_and_changes_one_value(url, hand_at, device):
    designer = hand_at(url, kind=Designer, **device)
    designer.lay_out()
    designer.shift(TITLE, 4.2, 13.4)
    designer.press("Save")
    assert Path("deck.yaml").read_text() == SPEC.replace("[10, 10, 40", "[14, 23.5, 40")


def test_handles_resize_and_turn_and_esc_gives_up(designer):
    designer.select("title")
    designer.shift('[data-handle="1 1"]', 4, 7)
    designer.shift(TITLE, 9, 9, while_held=lambda: designer.keys("Escape"))
    designer.shift('[data-handle="turn"]', 12, 0)
    designer.press("Save")
    assert (title()["box"], title()["turn"]) == ([10, 10, 44, 17], 45)


def test_the_keys_move_resize_turn_reorder_and_undo(designer):
    designer.page.locator(".layer-list button").last.focus()
    designer.keys("ArrowRight", "Shift+ArrowDown", "Alt+ArrowRight", "]", "]", "Control+z", "Control+s")
    assert (title()["box"], title()["turn"]) == ([10.5, 10.1, 40.5, 10], 15)
    designer.select("title")
    designer.keys("PageUp", "Control+s")
    assert title()["id"] == "rules"


def test_findings_mark_the_layer_and_the_card_during_a_drag(designer):
    page = designer.page
    assert page.locator(".strip button").evaluate_all("all => all.map(card => card.ariaLabel)") == [
        "Ice: longest text",
        "A very long name: longest name, emptiest",
    ]

    def look():
        assert page.locator(".layer.warning").get_attribute("data-layer") == "title" and "safe area" in designer.panel
        assert page.locator(".strip .warning").count() == 2

    designer.shift(TITLE, -9, 0, while_held=look)
    designer.press("Undo")
    designer.select("rules")
    designer.set(box__4=4)
    assert page.locator(".layer.error").count() == 0 and "Faults on 1 of 3" in page.inner_text(".strip")
    page.click(".strip .error")
    designer.settle()
    assert page.locator(".layer.error").get_attribute("data-layer") == "rules"


def test_a_group_moves_as_one_and_a_wrong_value_changes_nothing(designer):
    for name in ("title", "rules"):
        designer.page.get_by_label(f"Tick {name}").check()
    designer.press("Group")
    designer.keys("ArrowDown")
    designer.set(when="price > 2")
    assert 'no column "price"' in designer.panel
    designer.press("Save")
    assert title().keys() == {"box", "group"} and title()["box"] == [10, 10.5, 40, 60]


def test_an_untouched_layout_follows_a_file_that_is_replaced_by_rename(designer):
    replace_by_rename(SPEC.replace("[10, 10", "[12, 10"))
    designer.page.wait_for_selector(f'{TITLE}[x="12"]')
    designer.select("title")
    designer.keys("ArrowDown")
    replace_by_rename(edited := SPEC.replace("[10, 10", "[12, 10").replace("Burn it.", "Burn."))
    designer.press("Save")
    assert Path("deck.yaml").read_text() == edited.replace("[12, 10", "[12, 10.5")


@pytest.mark.parametrize(("way_out", "box"), [("Save mine over it", [10.5, 10]), ("Use the file’s", [20, 10])])
def test_a_conflicting_edit_is_overwritten_only_when_asked(designer, way_out, box):
    designer.select("title")
    designer.keys("ArrowRight")
    replace_by_rename(theirs := SPEC.replace("[10, 10", "[20, 10"))
    designer.press("Save")
    assert Path("deck.yaml").read_text() == theirs and "changed in the file" in designer.panel
    designer.press(way_out)
    assert title()["box"][:2] == box and "# on top" in Path("deck.yaml").read_text()


def test_a_read_only_file_is_left_as_it_was_and_the_work_is_kept(designer):
    Path("deck.yaml").chmod(0o444)
    designer.shift(TITLE, 4, 0)
    designer.press("Save")
    assert Path("deck.yaml").read_text() == SPEC and "Not saved" in designer.panel
    Path("deck.yaml").chmod(0o644)
    designer.press("Save")
    assert title()["box"][0] == 14


def test_work_outlives_a_restart_a_reload_and_closing(hand_at):
    with previewing(write(SPEC)) as url:
        designer = hand_at(url, kind=Designer)
        designer.lay_out(1)
        designer.shift(TITLE, 4, 0)
    designer.page.wait_for_selector("#status:has-text('has stopped')")
    with previewing("deck.yaml", port=urlsplit(url).port):
        designer.page.wait_for_selector("#status:has-text('deck.yaml')")
        designer.keys("ArrowDown")
        designer.page.reload()
        designer.settle()
        designer.press("Close")
        designer.press("Spells: front")
        designer.press("Undo")
        designer.press("Save")
    assert title()["box"] == [14, 10, 40, 10]


def test_a_back_is_laid_out_too(url, hand_at):
    designer = hand_at(url, kind=Designer)
    designer.lay_out(side="Lay out the back")
    designer.select("border")
    designer.set(fill="black")
    designer.press("Save")
    assert (
        Path("deck.yaml").read_text()
        == f"{SPEC}    back:\n      - standard-back\n      - {{id: border, fill: black}}\n"
    )


@pytest.mark.slow
def test_a_drag_is_saved_in_firefox(url):
    with firefox_at(url) as firefox:
        firefox.drag(firefox.middle(".card"))
        firefox.press("Edit layout")
        firefox.value("document.querySelector('.editor[aria-busy=false] .strip button') !== null")
        (x, y), per_mm = firefox.middle(TITLE), firefox.value("document.querySelector('.canvas').getScreenCTM().a")
        firefox.drag((x, y), (x + 2 * per_mm, y), (x + 4 * per_mm, y))
        firefox.keys("\ue009", "s")
        firefox.value("document.querySelector('.notices').innerText.includes('Saved')")
    assert title()["box"] == [14, 10, 40, 10]


def test_the_gallery_filters_sorts_and_shows_a_row(url, hand_at):
    page = hand_at(url).page

    def shows(*names):
        page.wait_for_function(
            "names => `${[...document.querySelectorAll('.card b')].map(b => b.innerText)}` === names",
            arg=",".join(names),
        )

    page.get_by_label("Filter").fill("cost > 2")
    shows("Ice", "A very long name")
    page.get_by_label("Sort by", exact=True).select_option("cost")
    shows("A very long name", "Ice")
    page.get_by_label("Filter").fill("cots > 2")
    page.wait_for_selector('#narrowed:has-text("cost")')
    page.get_by_label("Filter").fill("")
    page.get_by_label("Highest first").check()
    shows("Ice", "A very long name", "Fire")
    page.get_by_text("Balance charts").click()
    page.get_by_role("button", name="cost 3: 1").click()
    shows("A very long name")
    page.click(".card")
    assert "type Trick" in " ".join(page.inner_text(".row").split())
