import re

import pypdf
import pytest
import yaml

from deckgen.spec.bundled import bundled
from tests.support import HOME_PDF, SHIPPED, STARTER, build, check, cut, deckgen, difference, render, texts, write

SPEC = yaml.safe_load(SHIPPED.read_bytes())


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_shipped_booklets_fill_their_pages_exactly(paper):
    built = build(SHIPPED, *HOME_PDF, "--paper", paper)
    for game, count, score_sheets in (("flip_or_flop", 12, 1), ("heads_up", 8, 0)):
        pages = texts(built.file(role="booklet", game=game)["file"])
        assert len(pages) == count and min(map(len, pages)) > 70 and "at a glance" in pages[-1]
        assert sum("Score sheet" in page for page in pages) == score_sheets


def test_booklets_hold_the_counts_cards_credits_and_warning(shipped):
    for game, wanted in (
        (
            "flip_or_flop",
            ["64 blueprint cards", "64 blocks", "6 cheat cards", "6 muddle cards", "Ellie Dix", "DOWN TOOLS"],
        ),
        ("heads_up", ["55 cards", "36 tokens", "9 stand-up heads", "International Playthings", "Game 1", "Game 2"]),
    ):
        file = shipped.file(role="booklet", game=game, target="home")["file"]
        words, part = " ".join(texts(file)), SPEC[game]
        cards = [card["name"] for card in (*part.get("cheats", ()), *part.get("muddles", ()))]
        assert all(
            phrase in words for phrase in (*wanted, *cards, "choking hazard", "independent", "edition’s rulings")
        )
        assert {"Get ready", "Credits"} <= {entry.title for entry in pypdf.PdfReader(file).outline}


def test_a_small_deck_gets_its_own_counts_and_no_word_of_what_it_lacks():
    pages = texts(build(STARTER, *HOME_PDF).file(role="booklet")["file"])
    words = " ".join(pages)
    assert len(pages) % 4 == 0 and "4 blueprint cards" in words and "24 blocks" in words and "heat" not in words


def test_the_imposed_booklet_folds_into_reading_order(shipped):
    reading, imposed = (
        shipped.file(role=role, game="heads_up", target="home")["file"] for role in ("booklet", "booklet-imposed")
    )
    for side, pair in enumerate([(8, 1), (2, 7), (6, 3), (4, 5)], 1):
        for left, page in zip((0.5, 148.5), pair):
            assert difference(cut(render(imposed, side), (left, 0, 148, 210)), render(reading, page)) < 4


@pytest.mark.parametrize("sentences", [11, 14, 17, 80])
def test_longer_wording_reflows_with_nothing_lost_and_no_stranded_heading(sentences):
    text = " ".join(f"Sentence number {n} says a little more about it." for n in range(sentences))
    spec = {"extends": "shipped", "flip_or_flop": None, "heads_up": {"booklet": [{"id": "idea", "text": text}]}}
    pages = texts(build(spec, *HOME_PDF).file(role="booklet")["file"])
    unnumbered = [re.sub(r" \d+$", "", page) for page in pages]
    assert len(pages) % 4 == 0 and text in " ".join(unnumbered)
    assert not any(
        page.endswith(section["heading"])
        for page in unnumbered
        for section in SPEC["heads_up"]["booklet"]
        if "heading" in section
    )


def test_a_note_taller_than_a_page_is_an_error():
    assert check({"extends": "shipped", "heads_up": {"booklet": [{"id": "idea", "note": "line\n" * 60}]}}).codes == [
        "text-overflow"
    ]


def pseudo(text):
    """Every letter accented or replaced, and 30% longer; placeholders stay."""
    table = str.maketrans(
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "áвçđéφĝĥíĵķľмñóρφřšţúνŵхýžÁВÇĐÉΦĜĤÍĴĶĽМÑÓΡΦŘŠŢÚΝŴХÝŽ"
    )
    changed = "".join(part if part.startswith("{") else part.translate(table) for part in re.split(r"(\{\w+\})", text))
    extra = round(0.3 * len(re.sub(r"\{\w+\}|[\W\d]", lambda m: " " * (m[0] == " "), text).strip()))
    return changed.rstrip() + (" " + "ăžďóřę " * extra)[: extra + 1].rstrip() if extra else changed


def translated(value, schema):
    if isinstance(value, dict):
        return {
            key: translated(v, schema.get("properties", {}).get(key) or schema["additionalProperties"])
            for key, v in value.items()
        }
    if isinstance(value, list):
        return [translated(item, schema["items"]) for item in value]
    return pseudo(value) if schema.get("x-words") else value


def test_a_pseudo_translation_leaves_no_english_on_any_page():
    spec = write(
        translated(
            SPEC | {"date": "2026-12-25", "wording": bundled("wording"), "extends": "shipped"}, deckgen("schema").json
        )
    )
    assert deckgen("playtest", spec).status == 0
    for file in ("playtest.pdf", *(entry["file"] for entry in build(spec, "--format", "pdf").files(".pdf"))):
        words = " ".join(texts(file))
        # File names, checksums and the names of standards are not wording.
        words = re.sub(r"\S+- ?\S*\.pdf|[a-z-]+ ?[a-z-]*\.pdf|SHA-256 \w+|PDF/X-4|FOGRA39L Coated", "", words)
        assert not re.findall(r"[A-Za-z]{2,}", words), file
