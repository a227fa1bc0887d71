from random import Random
from zipfile import ZipFile

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageDraw, ImageFilter

from deckgen.export.inks.separation import Separation
from deckgen.files.contents import MOST_HELD
from deckgen.scene.colour import Colour
from tests.art_files import MIDDLE, QUARTERS, alike, at, images_in, inks, quartered, quarters, saved, showing, svg
from tests.support import build, contents, deckgen, difference, texts, tool, write


def soft_disc():
    alpha = Image.new("L", (600, 600))
    ImageDraw.Draw(alpha).ellipse((100, 100, 500, 500), 255)
    image = quartered()
    image.putalpha(alpha.filter(ImageFilter.GaussianBlur(30)))
    return image


def on_press(spec, *flags, folder="out"):
    return build(spec, "--target", "press", *flags, folder=folder).file(role="cards", variant="normal")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["dark.png", "dark.jpg", "inks.jpg"])
def test_press_images_are_cmyk_within_the_ink_limit(name):
    dark = quartered(colours=[(0, 0, 30), (30, 0, 0), (0, 0, 0), (0, 25, 0)])
    spec = showing(saved(Image.new("CMYK", (600, 600), (255,) * 4) if name == "inks.jpg" else dark, name))
    entry = on_press(spec, "--ink-limit", 260)
    assert {space for _, _, space in images_in(entry["file"])} == {"/DeviceCMYK"}
    assert 230 < np.array(inks(entry, "m0")).sum(axis=2).max() / 2.55 <= 260.5


@pytest.mark.slow
def test_inks_that_an_artist_chose_are_kept():
    own = Image.new("CMYK", (600, 600), (200, 0, 100, 20))
    assert alike([at(inks(on_press(showing(saved(own, "a.jpg"))), "m0"), *MIDDLE, 8)], [(200, 0, 100, 20)], within=3)


@pytest.mark.slow
def test_grey_art_is_black_ink_of_the_same_tone():
    *colours, black = at(inks(on_press(showing(saved(Image.new("L", (600, 600), 80)))), "m0"), *MIDDLE, 8)
    shown = Separation(None, 300).as_printed(Colour(0, 0, 0, (0, 0, 0, black / 2.55)))
    assert colours == [0, 0, 0] and abs(shown.green - 80) < 4


@pytest.mark.slow
def test_x1a_is_flattened_to_the_same_inks():
    spec = showing(saved(soft_disc()))
    spec["flip_or_flop"]["muddles"][0]["front"] = saved(quartered((826, 1126), QUARTERS[::-1]), "ground.jpg")
    live, flat = (on_press(spec, "--pdfx", flavour, folder=flavour) for flavour in ("x4", "x1a"))
    for entry, has_masks in ((live, True), (flat, False)):
        with pikepdf.open(entry["file"]) as pdf:
            assert any(isinstance(item, pikepdf.Stream) and "/SMask" in item for item in pdf.objects) == has_masks
    assert difference(inks(live, "m0"), inks(flat, "m0")) < 1
    assert any("Look." in page for page in texts(flat["file"])) and deckgen("preflight", flat["file"]).status == 0


@pytest.mark.slow
def test_a_shaded_drawing_goes_to_either_press_within_the_ink_limit():
    name = svg(
        '<linearGradient id="g"><stop stop-color="#002"/><stop offset="1" stop-color="red" stop-opacity=".2"/>'
        '</linearGradient><rect width="90" height="90" fill="url(#g)"/><circle cx="50" cy="50" r="30" opacity=".6"/>'
        '<path d="M0 95h100" stroke="#000" stroke-width=".05"/>'
    )
    live, flat = (on_press(showing(name), "--pdfx", kind, "--ink-limit", 260, folder=kind) for kind in ("x4", "x1a"))
    assert not images_in(live["file"]) and difference(inks(live, "m0"), inks(flat, "m0")) < 1
    for entry in (live, flat):
        assert 200 < np.array(inks(entry, "m0")).sum(axis=2).max() / 2.55 <= 261
        assert deckgen("preflight", "--strict", entry["file"]).status == 0


@pytest.mark.slow
def test_files_too_large_to_hold_are_whole_whoever_makes_them():
    random = Random(1)
    noise = [Image.frombytes("RGB", (826, 1126), random.randbytes(3 * 826 * 1126)) for _ in range(6)]
    spec = showing(*(saved(image, f"{number}.png") for number, image in enumerate(noise)), key="front")
    alone, shared = (build(spec, "--format", "pdf", "--jobs", jobs, folder=f"by-{jobs}") for jobs in (1, 3))
    assert contents(alone.folder) == contents(shared.folder)
    cards = next(entry["file"] for entry in shared.files(".pdf", role="cards") if entry["target"] == "press")
    assert cards.stat().st_size > MOST_HELD and len(images_in(cards)) == 6
    tool("qpdf", "--check", cards)
    with ZipFile(shared.folder / "press" / "print-job.zip") as archive:
        assert archive.read(cards.name) == cards.read_bytes()


@pytest.mark.slow
def test_soft_art_still_goes_to_the_press():
    run = deckgen("build", "-o", "out", "--target", "press", write(showing(saved(quartered((40, 40))))))
    assert run.status == 0 and "art-resolution" in run.out + run.err


@pytest.mark.slow
@pytest.mark.parametrize("flags", [("home", "--format", "png"), ("game-crafter",), ("makeplayingcards",)])
def test_it_reaches_png_files(flags):
    built = build(showing(saved(quartered())), "--target", *flags)
    entry = next(
        f
        for f in built.files(".png", variant="normal")
        if [(c["id"], c["side"]) for c in f["cards"]] == [("m0", "front")]
    )
    image, (x, y, width, _) = Image.open(entry["file"]).convert("RGB"), entry["cards"][0]["box_mm"]
    assert alike(quarters(image, (x + MIDDLE[0], y + MIDDLE[1]), image.width / (width + 2 * x)), QUARTERS)
