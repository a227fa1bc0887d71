"""Sketches, their fitting, and the names that cards get."""

import re

import pytest
import yaml

from deckgen.games.flip_or_flop.generator.buildings.names import true_names
from deckgen.games.flip_or_flop.generator.subjects.library import bundled_subjects, library
from deckgen.games.flip_or_flop.model.outlines import outline_and_mirror, sameness
from deckgen.games.flip_or_flop.physics.bodies import Body
from deckgen.games.flip_or_flop.physics.shapes import Shape, pose
from tests.decks import pool
from tests.generating import generate, made, run_generate
from tests.spec.examples import CLEAN
from tests.support import SHIPPED, check, deck, deckgen, write

NO_BUNDLED = [{"id": subject.id, "use": False} for subject in library(())]
BLOCKS = pool(8, cube="red blue", brick="red blue", plank="red blue", roof="red blue")
BUS_STOP = {
    "id": "bus-stop",
    "name": "Arrêt",
    "parts": {"R": "roof! blue"},
    "sketch": "RRRR....\nRRRR....\nBBBBBB..\nPP..PP..\nPP..PP..\nPP..PPSS\nPP..PPSS\n",
}


def with_subjects(*subjects, cards=1, blocks=BLOCKS):
    return deck(blocks=blocks, levels=[{"number": 5, "cards": cards}], subjects=list(subjects))


@pytest.mark.slow
def test_the_library_has_all_the_shipped_towers_and_as_many_again_each_named_once():
    names = [entry.name for _, entry in bundled_subjects().values()]
    assert len(set(names)) == len(names) >= 128
    assert {card["name"] for card in check(SHIPPED).json["blueprints"]} <= set(names)


def test_a_designer_s_subject_is_built_as_it_is_sketched():
    (card,) = generate(with_subjects(BUS_STOP | {"mirror": False}))
    placed = [(b["shape"], *map(min, zip(*b["outline"]))) for b in card["blocks"]]
    assert card["name"] == "Arrêt"
    assert placed == [("brick", 0, 0), ("brick", 2, 0), ("cube", 3, 0), ("plank", 0, 2), ("roof", 0, 2.5)]
    assert card["blocks"][-1]["colour"] == "blue"


@pytest.mark.parametrize(("roof", "is_built"), [("roof!", False), ("roof", True)])
def test_a_subject_keeps_its_name_only_if_it_has_the_shapes_that_it_needs(roof, is_built):
    boxes = pool(8, cube="red", brick="red", plank="red")
    run = run_generate(with_subjects(BUS_STOP | {"parts": {"R": roof}}, *NO_BUNDLED, blocks=boxes))
    assert (made(run)[0]["name"] == "Arrêt") == is_built
    assert ('Left out: your subject "bus-stop"' in run.out) != is_built


def test_a_subject_that_is_off_can_be_asked_for():
    assert "computer" not in {subject.id for subject in library(())}
    listed = deckgen("subjects", write(with_subjects({"id": "computer", "use": True}))).out
    assert "computer" in listed


@pytest.mark.parametrize(("like", "names"), [({}, {"Arrêt", "Hut"}), ({"like": "bus-stop"}, {"Arrêt"})])
def test_a_deck_gets_one_of_two_subjects_that_are_like_each_other(like, names):
    hut = {"id": "hut", "name": "Hut", "parts": {"R": "roof"}, "sketch": "RR.\nAA.\nBB.\nCCD\n"}
    cards = generate(with_subjects(BUS_STOP, hut | like, cards=2))
    assert len({card["name"] for card in cards} & {"Arrêt", "Hut"}) == len(names)


@pytest.mark.slow
@pytest.mark.parametrize("subjects", ["with", "without"])
def test_the_listed_names_can_be_pasted_and_translated(subjects):
    listed = yaml.safe_load(deckgen("subjects").out)["subjects"]
    unwanted = {entry["id"] for entry in NO_BUNDLED} if subjects == "without" else set()
    translated = [entry | {"name": f"Le {entry['name']}", "use": entry["id"] not in unwanted} for entry in listed]
    names = [card["name"] for card in generate(with_subjects(*translated, cards=4))]
    assert all(name.startswith("Le ") for name in names)
    assert any(name[3:] in {subject.name for subject in library(())} for name in names) == (subjects == "with")


@pytest.mark.slow
def test_no_name_comes_twice_even_if_the_spec_gives_it_twice():
    same = [entry | {"name": "Thing"} for entry in yaml.safe_load(deckgen("subjects").out)["subjects"]]
    assert {card["name"] for card in generate(with_subjects(*same, cards=3))} == {"Thing", "Thing 2", "Thing 3"}


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ('{id: x, name: X, sketch: "A.\\nAA"}', "not a rectangle"),
        ('{id: x, name: X, sketch: "A.\\n.B"}', "part A rests on nothing"),
        ('{id: x, name: X, sketch: "A\\nB", parts: {B: roof}}', "part A rests on nothing"),
        ('{id: x, name: X, sketch: "A A"}', "has a space"),
        ('{id: x, name: X, sketch: "A+"}', "letters and dots"),
        ("{id: x, name: X, sketch: ab}", "no part in capitals"),
        (f"{{id: x, name: X, sketch: {'A' * 41}}}", "too large"),
        (f"{{id: x, name: X, sketch: {'AB' * 13}}}", "26 parts"),
        ("{id: x, name: X, sketch: A, parts: {A: spike}}", "not a shape, a colour or a detail"),
        ("{id: x, name: X, sketch: A, parts: {b: roof}}", 'no part "b"'),
        ("{id: x, sketch: A}", "needs a `name`"),
        ("{id: girafe, name: Girafe}", 'Did you mean "giraffe"?'),
    ],
)
def test_a_bad_subject_is_located_with_its_remedy(entry, words):
    run = check(f"{CLEAN}  subjects:\n    - {entry}\n")
    (finding,) = run.json["findings"]
    assert (run.status, finding["line"]) == (2, 27) and words in f"{finding['message']} {finding['hint']}"


def boxes(*sides):
    return [Body(pose(Shape("box", width, height)), x, y) for x, y, width, height in sides]


@pytest.mark.parametrize(
    ("bodies", "name", "untrue"),
    [
        (boxes((0, 0, 1, 4), (2, 0, 1, 4), (0, 4, 3, 1)), "tall-gate", "long|bridge|stairway"),
        (boxes((0, 0, 1, 1), (5, 0, 1, 1), (0, 1, 6, 1)), "long-bridge", "tall|tower|wall"),
        (boxes((0, 0, 1, 1), (1, 0, 1, 2), (2, 0, 1, 3)), "high-stairway", "gate|castle"),
        (boxes((0, 0, 3, 1), (0, 1, 1, 3), (2, 1, 1, 3), (0, 4, 3, 1)), "tall-lookout", "gate|bridge"),
    ],
)
def test_a_building_is_named_for_what_it_is(bodies, name, untrue):
    names = list(true_names(bodies))
    assert names[0] == name and not any(re.search(untrue, other) for other in names)


def test_outlines_are_compared_either_way_round():
    ell, mirrored, gate = (
        outline_and_mirror(boxes(*sides))
        for sides in ([(0, 0, 3, 1), (0, 1, 1, 2)], [(0, 0, 3, 1), (2, 1, 1, 2)], [(1, 0, 1, 2), (0, 2, 3, 1)])
    )
    assert sameness(mirrored[0], ell) == 1 and sameness(gate[0], ell) < 0.5
