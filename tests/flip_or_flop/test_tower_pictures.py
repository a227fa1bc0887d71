"""How a tower is drawn on its card: its size, its depth and its details."""

import pytest
from PIL import ImageChops, ImageOps

from tests.support import HOME_PDF, block, box, build, check, deck, difference, face

PER_MM = 8
PLAIN = {"theme": {"furniture": {"grid": False, "block_list": False}}}
STEP = [block("brick", 0), block("cube", 0, colour="blue")]


def fronts(spec, *ids, variant="normal"):
    sheets = build(spec, *HOME_PDF).sheets(variant=variant)
    pictures = [face(sheets, name, per_mm=PER_MM) for name in ids or ("t0",)]
    return [picture.crop((40, 130, picture.width - 40, picture.height - 90)) for picture in pictures]


def extent(picture, is_wanted):
    mask = picture.convert("L")
    mask.putdata([255 * is_wanted(*pixel) for pixel in zip(*(band.tobytes() for band in picture.split()))])
    return mask.getbbox()


def front_red(red, green, blue):
    return (red, green, blue) == (0xC8, 0x10, 0x2E)


def any_red(red, green, blue):
    return red > 90 and red > 1.5 * green and red > 1.3 * blue


def size(bounds):
    return bounds[2] - bounds[0], bounds[3] - bounds[1]


def with_depth(depth):
    shapes = {"bar": box(1, 2, depth), "cube": box(1, 1, 1)}
    blocks = [{"shape": "bar", "colour": "red", "count": 4}, {"shape": "cube", "colour": "blue", "count": 4}]
    return deck([block("bar", 0), block("cube", -2, colour="blue")], shapes=shapes, blocks=blocks) | PLAIN


def test_depth_shows_only_where_blocks_differ_in_it_and_the_front_keeps_its_shape():
    for depth, recedes in ((1, False), (3, True)):
        (picture,) = fronts(with_depth(depth))
        (width, height), (whole_width, _) = size(extent(picture, front_red)), size(extent(picture, any_red))
        assert height / width == pytest.approx(2, abs=0.25)  # the outline takes a little off each side
        assert (whole_width > 1.3 * width) == recedes


def test_the_mirrored_card_has_its_depth_and_details_mirrored():
    spec = with_depth(3)
    spec["flip_or_flop"]["blueprints"][0]["blocks"][0]["detail"] = "bird"
    (normal,), (mirrored,) = fronts(spec), fronts(spec, variant="mirrored")
    assert difference(ImageOps.mirror(normal), mirrored) < 1 < difference(normal, mirrored)


def test_a_small_tower_is_enlarged_unless_the_level_gives_its_scale():
    wide = [block("brick", 0), block("cube", 9, colour="blue")]
    for level, is_enlarged in (({}, True), ({"scale_mm": 4}, False)):
        pictures = fronts(deck(STEP, wide, levels=[{"number": 1, **level}]) | PLAIN, "t0", "t1")
        small, large = (size(extent(picture, any_red))[0] for picture in pictures)
        assert small / large == pytest.approx(1.6 if is_enlarged else 1, abs=0.15)


def with_detail(**keys):
    return deck({"blocks": [STEP[0], STEP[1] | {"detail": "bird"}], **keys}) | PLAIN


def test_a_detail_is_drawn_the_way_that_the_tower_faces_and_can_be_turned_off():
    off = {"theme": {"furniture": PLAIN["theme"]["furniture"] | {"details": False}}}
    specs = (deck(STEP) | PLAIN, with_detail() | off, with_detail(), with_detail(facing="left"))
    bare, without, right, left = (fronts(spec)[0] for spec in specs)
    assert not ImageChops.difference(bare, without).getbbox()
    assert ImageChops.difference(bare, right).getbbox() and ImageChops.difference(left, right).getbbox()


def test_a_detail_changes_no_proof_or_score():
    assert check(with_detail()).json["blueprints"] == check(deck(STEP)).json["blueprints"]


def test_an_unknown_detail_is_located_with_the_nearest_name():
    finding = check(deck([block("cube", 0, detail="weel")])).json["findings"][0]
    assert 'no detail "weel"' in finding["message"] and "wheel" in finding["hint"] and finding["line"] > 1
