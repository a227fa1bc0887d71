"""What the layout editor writes in a spec, asked of the server as its page asks."""

from pathlib import Path
from random import Random

import pytest
import yaml

from deckgen.project import load_spec
from deckgen.spec.layer_changes import ORIGIN, LayerLists, ListAddress
from tests.decks import both_games
from tests.preview.editing import ask, pages_headers, previewing, request
from tests.support import check, write

pytestmark = pytest.mark.slow

ROUNDS = 32
ROWS = "    cards: [{name: Fire, text: Burn it., cost: 2}, {name: Ice, text: Freeze it., cost: 3}]\n"
START = f"deckgen: 1\ndecks:\n  - id: spells\n{ROWS}"
OWN = f"""{START}    front:    # by Ann
      # The ground
      - {{id: ground, shape: rect, fill: wheat}}
      - id: title
        text: "{{name}}"    # always there
        box: [0.25 in, 6, 40, 10]
      - box: [10, 30, 30, 20]
        group:
          - {{id: cost, text: "{{cost}}", box: [0, 0, 10, 10]}}    # in gold
          - {{id: rules, text: "{{text}}", box: [0, 10, 30, 10]}}
"""
NAMED = f"""{START}    front: plain-one
layouts:
  plain-one:
    layers: [{{id: title, text: "{{name}}", box: [6, 6, 40, 10]}}]
"""


class Editor:
    def __init__(self, url, subject="deck-spells/front/", showing="fire"):
        self.url, self.showing = url, showing
        self.judged = self.ask("open", id=subject)

    def ask(self, action, **given):
        status, answer = ask(self.url, action, editor="layout", showing=self.showing, **given)
        assert status == 200, answer
        return answer

    def do(self, action, *labels, **more):
        numbers = [self.order.index(label) for label in labels]
        self.judged = self.ask("judge", draft=self.judged["draft"], change={"do": action, "layers": numbers, **more})
        return self

    def set(self, label, **values):
        return self.do("set", label, values=values)

    @property
    def order(self):
        return [layer["label"] for layer in self.judged["layers"]]

    def saved(self):
        shown = self.judged["picture"]
        self.judged = self.ask("save", draft=self.judged["draft"])
        assert self.judged["picture"] == shown
        return Path("deck.yaml").read_bytes().decode()


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_the_values_that_changed_are_written(newline):
    with previewing(write(OWN.replace("\n", newline))) as url:
        editor = Editor(url).set("title", box=[6.35, 8, 40, 10], size_pt=14).set("cost", colour="gold", corner_mm=None)
        wanted = OWN.replace("0.25 in, 6", "0.25 in, 8").replace("10, 10]}", "10, 10], colour: gold}")
        wanted = wanted.replace("always there\n", "always there\n        size_pt: 14\n")
        assert yaml.safe_load(saved := editor.saved()) == yaml.safe_load(wanted)
        assert [line for line in saved.split(newline) if line not in wanted.split("\n")] == [
            '          - {id: cost, text: "{cost}", colour: gold, box: [0, 0, 10, 10]}    # in gold'
        ]


def test_a_layer_takes_its_comments_with_it_and_leaves_them_if_it_goes():
    with previewing(write(OWN)) as url:
        editor = Editor(url)
        text = editor.do("raise", "ground").saved()
        assert text.index("# always there") < text.index("id: ground") and "# The ground" in text
        assert "# in gold" in editor.do("remove", "cost").saved() and "cost" not in editor.order


def test_a_standard_face_is_extended_and_an_undone_change_leaves_nothing():
    with previewing(write(START)) as url:
        editor = Editor(url)
        assert editor.set("title", size_pt=20).set("title", size_pt=None).saved() == START
        text = editor.set("title", size_pt=20, padding_mm=[1]).saved()
        assert text == f"{START}    front:\n      - standard-words\n      - {{id: title, size_pt: 20, padding_mm: 1}}\n"


def test_a_layer_goes_under_one_that_is_inherited():
    with previewing(write(START)) as url:
        editor = Editor(url).do("add", kind="shape", value="star").do("lower", "star").do("lower", "star")
        shown = [layer["values"].get("text") or layer["label"] for layer in editor.judged["layers"] if layer["isDrawn"]]
        assert shown[-3:] == ["star", "{text}", "{deck_name}"] and editor.order[editor.judged["selected"]] == "star"
        assert editor.saved().count("hide: true") == 2


def test_a_named_layout_is_changed_where_it_is_written():
    with previewing(write(NAMED)) as url:
        assert Editor(url).set("title", box=[7, 6, 40, 10]).saved() == NAMED.replace("[6, 6", "[7, 6")


@pytest.mark.parametrize(
    ("base", "written"),
    [
        (NAMED, {"layouts": {"plain-one": {"layers": [{"id": "title", "size_pt": 14}]}}}),
        (OWN, None),
    ],
    ids=["merged by id", "copied whole"],
)
def test_what_another_spec_gives_is_changed_in_ones_own(base, written):
    write(base, "base.yaml")
    with previewing(write("extends: base.yaml\n")) as url:
        editor = Editor(url)
        editor.set("title", size_pt=12).saved()
        spec = yaml.safe_load(editor.set("title", size_pt=14).saved())
    assert Path("base.yaml").read_text() == base
    assert spec == {"extends": "base.yaml", **written} if written else spec["decks"][0]["front"][1]["size_pt"] == 14


def test_a_bundled_games_layout_is_extended_under_its_own_name():
    spec = write(both_games())
    card = check(spec).json["blueprints"][0]["id"]
    with previewing(spec) as url:
        written = yaml.safe_load(Editor(url, "flip_or_flop/front/", card).set("title", size_pt=11).saved())
    assert written["layouts"] == {"blueprint": {"extends": "blueprint", "layers": [{"id": "title", "size_pt": 11}]}}
    assert check(spec).status == 0


def test_a_pieces_front_is_laid_out_inside_its_own_outline():
    with previewing(write("deckgen: 1\npieces:\n  - {id: coins, kind: token, shape: circle, width_mm: 30}\n")) as url:
        editor = Editor(url, "pieces-coins/front/", "coins").set("caption", box=[0, 0, 12, 5])
        (caption,) = (layer for layer in editor.judged["layers"] if layer["findings"])
        assert caption["id"] == "caption" and "safe area" in caption["findings"][0]["words"]
        assert yaml.safe_load(editor.saved())["pieces"][0]["front"][1] == {"id": "caption", "box": [0, 0, 12, 5]}


def test_grouping_and_ungrouping_move_nothing():
    with previewing(write(OWN)) as url:
        editor = Editor(url)
        editor.do("ungroup", "group")
        assert [layer["box"] for layer in editor.judged["layers"][2:]] == [[10, 30, 10, 10], [10, 40, 30, 10]]
        group = yaml.safe_load(editor.do("group", "title", "cost").saved())["decks"][0]["front"][1]
        assert group["box"] == [6.35, 6, 40, 34] and group["group"][1]["box"] == [3.65, 24, 10, 10]


def test_a_layout_that_shares_lines_through_an_anchor_is_left_alone():
    text = OWN.replace("front:  ", "front: &face  ") + "    back: *face\n"
    with previewing(write(text)) as url:
        change = {"do": "set", "layers": [0], "values": {"fill": "red"}}
        status, answer = ask(url, "judge", editor="layout", draft=Editor(url).judged["draft"], change=change)
    assert status == 400 and "anchor" in answer["error"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    "text",
    [OWN, START, NAMED, "extends: base.yaml\n", yaml.dump(yaml.safe_load(OWN), default_flow_style=True)],
    ids=range(5),
)
def test_seeded_changes_save_the_face_that_was_shown_and_lose_no_comment(text):
    random = Random(len(text))
    write(NAMED, "base.yaml")
    with previewing(write(text)) as url:
        editor, made = Editor(url), 0
        for step in range(ROUNDS):
            action = random.choice(
                ["set", "set", "add", "copy", "remove", "raise", "lower", "group", "stack", "ungroup"]
            )
            layers = random.sample(
                range(len(editor.order)), min(len(editor.order), 2 if action in ("group", "stack") else 1)
            )
            values = random.choice(
                [{"box": [step, 5, 20, 9]}, {"turn": 30, "opacity": 0.5}, {"turn": None, "opacity": None}]
            )
            change = {"do": action, "layers": layers, "values": values, "kind": "text", "value": "a: #{name}"}
            status, answer = ask(url, "judge", editor="layout", draft=editor.judged["draft"], change=change)
            assert status == 200 or (status == 400 and "anchor" not in answer["error"]), (change, answer)
            if status == 200:
                editor.judged, made = answer, made + 1
            if step % 4 == 3:
                saved = editor.saved()
    assert made > ROUNDS / 2 and all(line[line.index("# ") :] in saved for line in text.splitlines() if "# " in line)


@pytest.mark.parametrize("path", ["/editor/layout/open", "/editor/layout/save", "/gallery/where", "/gallery/charts"])
def test_only_our_own_page_is_answered(path):
    with previewing(write(START)) as url:
        own = pages_headers(url)
        for headers in (own | {"Origin": "http://localhost:1"}, own | {"X-Deckgen-Token": "guess"}, {}):
            assert request(url, "POST", path, "{}", headers)[0] == 403
        assert request(url, "GET", path)[0] == 404 and request(url, "POST", path, "{}", own)[0] == 400


def test_a_malformed_draft_or_change_is_refused():
    with previewing(write(OWN)) as url:
        draft = Editor(url).judged["draft"]
        card = draft["card"]
        lists = ([[1]], [[{"group": 3}]], [[{"text": []}]], [[{"colour": "x", "nothing": 1}]], [], "a")
        requests = [{"draft": draft | {"card": card | {"lists": each}}} for each in lists]
        requests += [{"draft": draft, "change": each} for each in (3, {"do": "set", "layers": [99], "values": {}})]
        assert {ask(url, "judge", editor="layout", **each)[0] for each in requests} <= {400, 409}
    assert Path("deck.yaml").read_text() == OWN


def test_a_layers_only_key_can_give_way_to_another():
    lists = LayerLists(load_spec(write(START + "    front:\n      - {text: hi}\n")))
    address = ListAddress("decks", "spells", "front")
    (layer,) = lists.read(address)
    changed = lists.changed({address: [{ORIGIN: layer[ORIGIN], "shape": "rect"}]})
    assert changed.sources[0].text.endswith("- {shape: rect}\n")
