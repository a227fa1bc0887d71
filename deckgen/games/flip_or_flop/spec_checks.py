"""Faults in the Flip or Flop part of a spec that its keys' declarations cannot express."""

from collections.abc import Iterator, Sequence

from deckgen.diagnostics import Finding, did_you_mean, invalid, quoted
from deckgen.games.flip_or_flop.model.deck import cheat_id
from deckgen.games.flip_or_flop.model.measures import HEIGHT_PER_WIDTH, slack_of
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.physics.outlines import flaw_in
from deckgen.games.flip_or_flop.physics.shapes import KINDS
from deckgen.games.flip_or_flop.spec.details import details
from deckgen.games.flip_or_flop.spec.keys import FlipOrFlopSpec, ShapeSpec, SubjectSpec
from deckgen.games.flip_or_flop.spec.sketches import SketchError, read_sketches, read_style
from deckgen.games.flip_or_flop.spec.weights import ADDED_IN_MODEL_2
from deckgen.scene.lengths import like
from deckgen.spec.references import undefined
from deckgen.spec.schema.records import where_readable

_THINNEST_ARCH = 1e-3  # in units, at its legs or its crown


def spec_findings(spec: FlipOrFlopSpec) -> Iterator[Finding]:
    slack = 0.0
    with where_readable():
        slack = slack_of(spec) if spec.unit_mm > 0 else 0
    with where_readable():
        for shape in spec.shapes.values():
            with where_readable():
                yield from _shape_findings(shape, max(0, slack))
    with where_readable():
        yield from _face_findings(spec)
    with where_readable():
        yield from _detail_findings(spec)
    with where_readable():
        yield from _weight_findings(spec)
    with where_readable():
        if spec.cheats and not spec.teams:
            message = "cheat cards need `teams` to belong to"
            yield invalid("missing-key", message, "Add `teams`.", spec.place_of("cheats"))
    with where_readable():
        for subject in spec.subjects:
            with where_readable():
                yield from _subject_findings(subject, [vars(each).get("id", "") for each in spec.subjects])
    yield from _shared_ids(spec)


def _shape_findings(shape: ShapeSpec, slack: float) -> Iterator[Finding]:
    def fault(key: str, message: str, hint: str) -> Finding:
        return invalid("wrong-value", message, hint, shape.place_of(key))

    if (kind := shape.tidy_kind) not in KINDS:
        yield from undefined("kind", kind, KINDS, shape.place_of("kind"))
        return
    widest_opening = min(shape.width, 2 * shape.height)
    height = HEIGHT_PER_WIDTH.get(kind, 0) * shape.width
    if height and abs(shape.height - height) > slack + TOLERANCE:
        rule = "a half round is half as high as wide" if kind == "half_round" else "a quarter round is as high as wide"
        yield fault("height", rule, f"Set its height to {like(shape.width, height)}.")
    if kind != "arch" and "opening" in shape.given:
        yield fault("opening", "only an arch has an `opening`", "Remove it.")
    if kind == "arch" and shape.opening_width > widest_opening - _THINNEST_ARCH:
        message = f"an opening of {like(shape.width, shape.opening_width)} would cut the arch in two"
        yield fault("opening", message, f"Give it an `opening` under {like(shape.width, widest_opening)}.")
    if KINDS[kind].barrel and shape.depth and abs(shape.width - shape.depth) > slack + TOLERANCE:
        yield fault("depth", f"a {kind} is as deep as it is wide", "Remove its `depth`.")
    if kind != "outline" and shape.points:
        yield fault("points", "only an `outline` has `points`", "Remove them, or say `kind: outline`.")
    if kind == "outline" and "points" not in shape.given:
        yield fault("kind", "an outline needs `points`", "List its corners, as in `points: [[0, 0], [2, 0], [1, 1]]`.")
    elif shape.points and all(len(point) == 2 for point in shape.points) and (flaw := flaw_in(shape.points)):
        yield fault("points", f"this outline {flaw}", "List its corners in order, once round its edge.")


def _face_findings(spec: FlipOrFlopSpec) -> Iterator[Finding]:
    for block in (block for card in spec.blueprints for block in vars(card).get("blocks", ()) if "face" in block.given):
        with where_readable():
            if block.face != "front" and (shape := spec.shapes.get(block.shape)) and shape.tidy_kind != "box":
                message = f"only a box can show another face, and {quoted(block.shape)} is of the kind {shape.kind}"
                hint = "Remove `face`; `flip` and `turn` still work."
                yield invalid("wrong-value", message, hint, block.place_of("face"))


def _detail_findings(spec: FlipOrFlopSpec) -> Iterator[Finding]:
    for block in (
        block for card in spec.blueprints for block in vars(card).get("blocks", ()) if "detail" in block.given
    ):
        with where_readable():
            yield from undefined("detail", block.detail or "", details(), block.place_of("detail"))


def _weight_findings(spec: FlipOrFlopSpec) -> Iterator[Finding]:
    scoring = spec.scoring
    for part in ADDED_IN_MODEL_2:
        if spec.scoring_model == 1 and part in scoring.weights.given:
            hint = "Remove it, or say `model: 2`."
            yield invalid("unknown-name", f"scoring model 1 has no part `{part}`", hint, scoring.weights.place_of(part))


def _subject_findings(subject: SubjectSpec, own_ids: Sequence[str]) -> Iterator[Finding]:
    from deckgen.games.flip_or_flop.generator.buildings.names import building_names
    from deckgen.games.flip_or_flop.generator.subjects.library import bundled_subjects

    if subject.like:
        yield from undefined("subject", subject.like, [*bundled_subjects(), *own_ids], subject.place_of("like"))
    if not subject.sketch:
        if subject.id not in (known := {**bundled_subjects(), **building_names(())}):
            how = "A new subject needs a `sketch`; `deckgen subjects` lists the bundled ones."
            hint = f"{did_you_mean(subject.id, known)} {how}".lstrip()
            message = f"there is no bundled subject {quoted(subject.id)}"
            yield invalid("unknown-name", message, hint, subject.place_of("id"))
        return
    if not subject.name:
        yield invalid("missing-key", "a subject with a `sketch` needs a `name`", "Add it.", subject.place_of("id"))
    styles, at = {}, subject.place
    try:
        for letter, words in subject.parts.items():
            at = subject.place_of("parts", letter)
            if len(letter) != 1 or not letter.isalpha() or letter not in subject.sketch.lower():
                raise SketchError(f"the sketch has no part {quoted(letter)}", "Name each part by its one letter.")
            styles[letter] = read_style(words)
        at = subject.place_of("sketch")
        read_sketches(subject.sketch, styles)
    except SketchError as error:
        yield invalid("wrong-value", error.reason, error.hint, at)


def _shared_ids(spec: FlipOrFlopSpec) -> Iterator[Finding]:
    """Ids that are shared between lists. Repeats within one list are found elsewhere."""
    owner: dict[str, tuple[str, str]] = {}
    for key, cards in (("cheats", spec.cheats), ("muddles", spec.muddles), ("blueprints", spec.blueprints)):
        for card in cards:
            with where_readable():
                for card_id in [cheat_id(team.id, card.id) for team in spec.teams] if key == "cheats" else [card.id]:
                    if owner.setdefault(card_id, (key, card.id)) != (key, card.id):
                        message = f"the id {quoted(card_id)} is also that of one of the {owner[card_id][0]}"
                        yield invalid("repeated-name", message, "Give each card its own id.", card.place_of("id"))
