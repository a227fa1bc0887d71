"""Commit 5767d0a, format version 1. Its fixtures were recorded from that commit, and are never edited."""

import json
import math
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.release import observing
from tests.support import HOME_PDF, Built, build, check, contents, deckgen, write

FIXTURES = Path(__file__).parent / "5767d0a"
SPECS = FIXTURES / "specs"


def recorded(name):
    return json.loads((FIXTURES / f"{name}.json").read_bytes())


VERDICTS, NAMES = recorded("verdicts"), recorded("names")


def test_the_fixtures_are_as_recorded():
    assert observing.checksum(FIXTURES) == "5ff1de70da1bebd30800bd2c525191d578a6f83da33ab79468b7c34091fb894c"


@pytest.mark.sweep
@pytest.mark.parametrize("name", VERDICTS)
def test_a_spec_keeps_its_verdicts_margins_orders_and_scores(name):
    now, then = observing.verdicts(SPECS / name), VERDICTS[name]
    if name in ("crane.yaml", "faulty.yaml", "starter.yaml"):  # which record no score, and so get model 2
        with_model_1 = write({"extends": str(SPECS / name), "flip_or_flop": {"scoring": {"model": 1}}})
        now["blueprints"] = observing.verdicts(with_model_1)["blueprints"]
    assert (now["status"], now["blueprints"]) == (then["status"], then["blueprints"])
    assert set(then["findings"]) <= set(now["findings"])
    assert all(finding.startswith("warning") for finding in set(now["findings"]) - set(then["findings"]))


@pytest.mark.slow
def test_the_shipped_deck_keeps_its_towers():
    def towers(spec):
        return [(card["id"], card["difficulty"], card["blocks"]) for card in check(spec).json["blueprints"]]

    assert towers("extends: shipped\n") == towers(SPECS / "shipped.yaml")


def test_the_shipped_deck_keeps_its_pool():
    def pool(spec):
        rows = deckgen("report", spec, "--format", "json").json["pool"]
        return [(row["shape"], row["colour"], row["count"]) for row in rows]

    assert pool(write("extends: shipped\n")) == pool(SPECS / "shipped.yaml")


def test_the_shipped_deck_keeps_the_ids_of_its_entries():
    """To remove an entry that is not there is an error, and so is a change that leaves a new one incomplete."""
    assert check(FIXTURES / "names-every-id.yaml").status == 0


def test_the_shipped_booklets_keep_the_ids_of_their_sections():
    assert check(FIXTURES / "removes-every-section.yaml").status == 0


def test_every_picture_and_palette_role_can_still_be_named():
    layers = [*({"use": name} for name in NAMES["pictures"]), *({"use": "dot", "fill": r} for r in NAMES["palette"])]
    assert check({"extends": str(SPECS / "starter.yaml"), "pictures": {"all": layers}}).status == 0


def test_every_label_keeps_its_placeholders():
    assert check({"extends": str(SPECS / "starter.yaml"), "wording": NAMES["wording"]}).status == 0


def test_every_key_takes_what_it_took():
    schema = deckgen("schema").json
    now = dict(observing.spec_keys(schema))
    any_font = schema["properties"]["theme"]["properties"]["fonts"]["additionalProperties"]
    for path, then in recorded("keys").items():
        is_a_font = re.fullmatch(r"theme\.fonts\.\w+", path)  # these now take any name
        limits = any_font if is_a_font else now[re.sub(r"^theme\.fonts\.\w+", "theme.fonts.*", path)]
        assert all(limits.get(key, -math.inf) <= then[key] for key in ("minimum", "minItems") if key in then), path
        assert all(limits.get(key, math.inf) >= then[key] for key in then if key.startswith("max")), path
        assert set(then.get("enum", ())) <= set(limits.get("enum", then.get("enum", ()))), path


def test_every_rule_keeps_its_code_and_severity():
    now = {rule["code"]: rule["severity"] for rule in deckgen("rules", "--format", "json").json["rules"]}
    assert NAMES["rules"].items() <= now.items()


@pytest.mark.slow
def test_a_program_that_uses_the_whole_api_sees_the_same():
    done = subprocess.run([sys.executable, FIXTURES / "program.py", SPECS], capture_output=True, check=True)
    then = recorded("program")
    then["blueprint"][3] = 12.6  # its spec records no score, and so gets model 2
    assert json.loads(done.stdout) == then


@pytest.mark.slow
def test_an_old_output_folder_is_rebuilt_whole():
    shutil.copytree(FIXTURES / "output", "out")
    rebuilt, fresh = (build(SPECS / "starter.yaml", *HOME_PDF, folder=name) for name in ("out", "fresh"))
    assert contents(rebuilt.folder) == contents(fresh.folder)


def test_a_build_for_another_target_keeps_an_old_folders_files():
    shutil.copytree(FIXTURES / "output", "out")
    built = build(SPECS / "starter.yaml", "--target", "drivethrucards")
    old = {path: data for path, data in contents(FIXTURES / "output").items() if path.endswith(".pdf")}
    assert {entry["path"]: entry["file"].read_bytes() for entry in built.files(target="home")} == old


def test_against_an_old_manifest_every_card_is_reprinted():
    built = build(SPECS / "starter.yaml", *HOME_PDF, "--changed-since", FIXTURES / "output" / "manifest.json")
    assert observing.card_ids(built) == observing.card_ids(Built(FIXTURES / "output"))
