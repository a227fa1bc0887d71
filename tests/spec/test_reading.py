import pytest

from tests.spec.examples import CLEAN, SAME, changed
from tests.support import check, deckgen


@pytest.mark.sweep
@pytest.mark.parametrize("name", SAME)
def test_reads_as_the_clean_file_does(name):
    expected = check(CLEAN)
    assert (expected.status, expected.json["blueprints"][0]["margin_mm"]) == (0, 10)
    assert check(SAME[name]) == expected


@pytest.mark.sweep
@pytest.mark.parametrize("typed", ["no", "010", "1.10", "1e3", "null", "2026-01-01", "0x1F", "1:30"])
def test_ids_and_names_stay_as_typed(typed):
    card = check(changed("id: gate", f"id: {typed}").replace("Café Gate", typed)).json["blueprints"][0]
    assert (card["id"], card["name"]) == (typed, typed)


REFUSED = {
    "decimal comma in brackets": (changed("1.5", "1,5"), 25, "decimal comma"),
    "decimal comma": (changed("unit_mm: 30", "unit_mm: 30,5"), 6, "decimal comma"),
    "unquoted colour": (changed('"#c8102e"', "#c8102e"), 3, "unquoted #"),
    "unquoted colour in brackets": (changed('"#c8102e"', "{hex: #c8102e}"), 3, "unquoted #"),
    "hash in a name": (changed("Café Gate", "Gate #1"), 19, "unquoted #"),
    "tab": (changed("  unit_mm", "\tunit_mm"), 6, "tab"),
    "curly colour": (changed('"#c8102e"', "“#c8102e”"), 3, "curly quotes"),
    "curly name": (changed("Café Gate", "“Gate”"), 19, "curly quotes"),
    "code page": (CLEAN.encode("cp1252"), 19, "Windows code page"),
    "key twice": (changed("      level: 5\n", "      level: 5\n      level: 6\n"), 21, "given twice"),
    "key twice in two spellings": (changed("x: 2}", "x: 2, color: yellow}"), 23, "given twice"),
    "nan": (changed("x: 2", "x: .nan"), 23, "finite"),
    "huge": (changed("x: 2", "x: 1e99"), 23, "limits"),
    "empty": ("# nothing\n", 1, "empty"),
    "later version": (changed("deckgen: 1", "deckgen: 2\nnew_thing: 1"), 1, "format version 2"),
    "two documents": (f"{CLEAN}---\n{CLEAN}", 27, "second YAML document"),
    "no space": (changed("x: 2", "x:2"), 23, "one word"),
    "unknown key": (changed("flip: true", "flop: true"), 25, 'Did you mean "flip"'),
    "key one level out": (CLEAN + "rounds: 4\n", 26, "belongs under `flip_or_flop`"),
    "key near one that is there": (
        changed("x: 2}", "x: 2, colr: red}"),
        23,
        "Use one of: y, face, flip, turn, detail.",
    ),
    "dash without a space": (
        changed("- {shape: plank, colour: yellow, x", "-{shape: plank, colour: yellow, x"),
        24,
        "dash",
    ),
    "no comma": (changed("red, x: 2", "red x: 2"), 23, "comma is missing"),
    "unknown shape": (changed("shape: ramp, colour: red, x", "shape: rump, colour: red, x"), 25, 'Did you mean "ramp"'),
    "unknown level": (changed("level: 5", "level: 6"), 20, "no level"),
    "missing key": (changed(", x: 2", ""), 23, "lacks `x`"),
    "turn": (changed("flip: true", "turn: 45"), 25, "0, 90, 180, 270"),
    "half round": (changed("wedge", "half_round"), 10, "half as high"),
    "arch": (changed("wedge, width: 1", "arch, opening: 1, width: 1"), 10, "cut the arch in two"),
    "open bracket": (changed("x: 2}", "x: 2"), 23, "Close the bracket"),
    "python tag": (changed("Café Gate", "!!python/name:os.system x"), 19, "tag"),
    "control character": (changed("Café", "\x1b"), 19, "control character"),
    "placeholder": (CLEAN + "wording: {level: 'Level {numbr}'}\n", 26, 'Did you mean "number"'),
    "font": (CLEAN + "theme: {fonts: {body: deck.yaml}}\n", 26, "not a TrueType or OpenType font"),
    "picture cycle": (CLEAN + "pictures: {a: [{use: b}], b: [{use: a}]}\n", 26, "use each other"),
    "picture path": (CLEAN + "pictures: {a: [{path: M0 0 a1}]}\n", 26, "takes 7 at a time"),
    "date": (CLEAN + "date: 2026-02-30\n", 26, "no such date"),
    "markdown fence": (f"```yaml\n{CLEAN}```\n", 1, "code fence"),
    "non-breaking space": (changed("unit_mm: 30", "unit_mm:\xa030"), 6, "non-breaking space"),
    "no game": ("deckgen: 1\n", 1, "no game"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_its_cause_and_line(name):
    text, line, cause = REFUSED[name]
    run = check(text)
    (finding,) = run.json["findings"]
    assert (run.status, finding["code"], finding["file"], finding["line"]) == (2, "schema", "deck.yaml", line)
    assert cause in f"{finding['message']} {finding['hint']}" and finding["column"] >= 1


def test_one_run_reports_every_error():
    text = (
        changed("unit_mm", "units")
        .replace("count: 4", "count: many")
        .replace("level: 5", "level: 9")
        .replace("#ffd23f", "#ffd")
    )
    assert [f["line"] for f in check(text.replace("#ffd", "#ff")).json["findings"]] == [4, 6, 12, 20]


def test_readable_blueprints_are_listed_beside_a_bad_one():
    run = check(CLEAN + "    - {id: bad, level: 5, blocks: [{shape: cube, colour: red, x: left}]}\n")
    assert (run.status, [card["id"] for card in run.json["blueprints"]]) == (2, ["gate"])


def test_a_missing_file_is_a_finding():
    run = deckgen("check", "nowhere.yaml", "--format", "json")
    assert (run.status, run.codes, run.json["ok"]) == (2, ["schema"], False)


def test_a_shape_is_checked_beside_one_that_cannot_be_read():
    text = changed("width: 3", "width: wide").replace("wedge", "half_round")
    assert [finding["line"] for finding in check(text).json["findings"]] == [9, 10]
