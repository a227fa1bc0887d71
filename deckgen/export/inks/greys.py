"""Prints greys in black ink alone, where a profile would build them from all four."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL.ImageCms import ImageCmsTransform

Samples = NDArray[np.uint8]

# All are out of 255.
_NEUTRAL, _COLOURFUL = 4, 16  # between a colour's lightest and darkest channels
_NEAR_BLACK, _OUT_OF_SHADOW = 40, 80  # up to the first, grey is solid black; from the second, it keeps its tone
_TRIAL_BLACK = 16
_LEAST_SHADED = 0.01  # of a picture's pixels
_SHARE_BY_SPREAD = np.interp(range(256), (_NEUTRAL, _COLOURFUL), (1, 0)).astype(np.float32)
_SHARE_BY_GREY = np.interp(range(256), (_NEAR_BLACK, _OUT_OF_SHADOW), (0, 1)).astype(np.float32)


class Greys:
    def __init__(self, to_press: ImageCmsTransform, to_screen: ImageCmsTransform) -> None:
        self._to_screen = to_screen
        ramp = Image.frombytes("L", (256, 1), bytes(range(256))).convert("RGB")
        four_inks = np.asarray(to_press.apply(ramp), np.float32)[0]
        self._tints = self._tint_for_each_grey()
        self._moves = self._tints - four_inks
        self._top_ups = self._black_lacking_halfway(four_inks)

    def move_to_black(self, image: Image.Image, inks: Samples, spares_shadows: bool) -> None:
        """Changes the profile's inks for the image. Colours near grey go part of the way, so that no step shows."""
        lightest, spread = (values.ravel() for values in _lightest_and_spread(image))
        greyish = np.flatnonzero(spread < _COLOURFUL)
        spread = spread[greyish]
        is_grey = spread <= _NEUTRAL
        grey = np.where(is_grey, np.asarray(image.getchannel("G")).ravel()[greyish], lightest[greyish])
        pixels = inks.view(np.uint32).reshape(-1)  # numpy picks out whole numbers far sooner than rows
        before = pixels[greyish].view(np.uint8).reshape(-1, 4).astype(np.float32)
        moves = self._moves.take(grey, axis=0)
        room = before[:, :3] / np.maximum(1, -moves[:, :3])
        keeping_hue = np.minimum(np.minimum(room[:, 0], room[:, 1]), room[:, 2])
        share = np.where(is_grey, 1, np.minimum(keeping_hue, _SHARE_BY_SPREAD[spread]))
        moves = np.where(is_grey[:, None], self._tints.take(grey, axis=0) - before, moves)
        if spares_shadows:
            share *= _SHARE_BY_GREY[grey]
        after = before + share[:, None] * moves
        after[:, 3] += 4 * share * (1 - share) * self._top_ups[grey]
        pixels[greyish] = after.round().clip(0, 255).astype(np.uint8).view(np.uint32).ravel()

    def _tint_for_each_grey(self) -> NDArray[np.float32]:
        tints = np.zeros((256, 4), np.float32)
        tints[:, 3] = range(256)
        tones = self._tones(tints)
        wanted = np.interp(range(256), (_NEAR_BLACK, _OUT_OF_SHADOW, 255), (tones[255], _OUT_OF_SHADOW, 255))
        nearest = np.abs(tones - wanted[:, None]).argmin(axis=1)
        nearest[: _NEAR_BLACK + 1] = 255
        nearest[255] = 0
        return np.asarray(tints[nearest])

    def _black_lacking_halfway(self, four_inks: NDArray[np.float32]) -> NDArray[np.float32]:
        """The black to add to a mix of two recipes for a grey, which prints lighter since their dots overlap."""
        halfway = (four_inks + self._tints) / 2
        tones = self._tones(halfway)
        too_light = tones - (self._tones(four_inks) + self._tones(self._tints)) / 2
        darkening = tones - self._tones(halfway + np.array([0, 0, 0, _TRIAL_BLACK]))
        return np.asarray(_TRIAL_BLACK * too_light / np.maximum(darkening, _TRIAL_BLACK / 2), np.float32)

    def _tones(self, inks: NDArray[np.floating]) -> NDArray[np.float32]:
        """The grey that each row of inks prints as."""
        row = Image.frombytes("CMYK", (len(inks), 1), inks.round().clip(0, 255).astype(np.uint8).tobytes())
        return np.asarray(self._to_screen.apply(row).convert("L"), np.float32).ravel()


def has_coloured_shadows(image: Image.Image) -> bool:
    """Whether it is shaded like a photo or a painting. Black ink alone is lighter, and would show as patches."""
    lightest, spread = _lightest_and_spread(image)
    is_dark_colour = (lightest < _OUT_OF_SHADOW) & (spread > _NEUTRAL) & (spread < _COLOURFUL)
    is_shaded = is_dark_colour[:, 1:] & (lightest[:, 1:] != lightest[:, :-1])
    return bool(np.count_nonzero(is_shaded) > _LEAST_SHADED * lightest.size)


def _lightest_and_spread(image: Image.Image) -> tuple[Samples, Samples]:
    red, green, blue = map(np.asarray, image.split())
    lightest = np.maximum(np.maximum(red, green), blue)
    return lightest, lightest - np.minimum(np.minimum(red, green), blue)
