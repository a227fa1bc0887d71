"""From screen colours to press inks. A shape and a pixel of one colour get the same inks."""

import io
from functools import cache, lru_cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
from PIL import Image, ImageCms

from deckgen.diagnostics import DeckgenError, quoted
from deckgen.export.inks.greys import Greys, has_coloured_shadows
from deckgen.files.destination import sha256
from deckgen.scene.colour import Cmyk, Colour, Gradient, Stop
from deckgen.scene.gradients import stretches
from deckgen.scene.pixels import Pixels

_PROFILES = Path(__file__).parent / "profiles"
_BUNDLED = {"FOGRA39": _PROFILES / "FOGRA39L_coated.icc", "CGATS TR 001": _PROFILES / "SWOP_TR001.icc"}
_USUAL_CONDITION = "FOGRA39"
_MAX_PROFILE_BYTES = 32 * 2**20
_PIXELS_AT_ONCE = 1_000_000
_GRADIENT_STEPS = 16
_INTENT, _FLAGS = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
_NO_PROFILE: Any = SimpleNamespace(tobytes=bytes)


class Separation:
    def __init__(self, profile: Path | None, ink_limit: int, condition: str | None = None) -> None:
        """Loads the profile. `condition` is a printing condition's registered name: one of ours, if no profile."""
        self.ink_limit = ink_limit
        self.condition = condition or _USUAL_CONDITION
        if profile and self.condition in _BUNDLED:
            self.condition = "Custom"  # the profile stands in for ours, and may be for another press
        if not (profile := profile or _BUNDLED.get(self.condition)):
            raise DeckgenError(
                f"There is no profile for the printing condition {quoted(condition)}. "
                f"Give the vendor's with --icc, or set `condition` to {' or '.join(_BUNDLED)}."
            )
        try:
            with profile.open("rb") as file:
                self.profile = file.read(_MAX_PROFILE_BYTES + 1)
            if len(self.profile) > _MAX_PROFILE_BYTES or self.profile[12:20] != b"prtrCMYK":
                raise DeckgenError(
                    f"{profile} is not a CMYK printer profile of at most 32 MB. Ask the shop for its .icc file."
                )
            press, screen = ImageCms.ImageCmsProfile(io.BytesIO(self.profile)), ImageCms.createProfile("sRGB")
            self._to_press = ImageCms.buildTransform(screen, press, "RGB", "CMYK", _INTENT, _FLAGS)
            flags = _FLAGS | ImageCms.Flags.NOOPTIMIZE  # a few hundred colours are not worth building tables for
            self._to_screen = ImageCms.buildTransform(press, screen, "CMYK", "RGB", _INTENT, flags)
        except (OSError, ImageCms.PyCMSError) as error:
            raise DeckgenError(
                f"The profile {profile} cannot be used: {error}. Ask the shop for its .icc file."
            ) from error
        # Pillow copies this into each picture that it converts, which for one pixel is nearly all of the work.
        self._to_press.output_profile = self._to_screen.output_profile = _NO_PROFILE
        self.description: str = press.profile.profile_description or "Custom"
        self.key = f"{sha256(self.profile)[:12]}{ink_limit}"
        self._greys = Greys(self._to_press, self._to_screen)
        self.cmyk = cache(self._cmyk)
        self._steps = cache(self._steps_between)

    def is_black(self, colour: Colour) -> bool:
        return not colour.gradient and self.cmyk(colour) == (0, 0, 0, 100)

    def in_inks(self, gradient: Gradient) -> Gradient:
        """Adds stops, so that a gradient whose inks run evenly between them looks as it does on a screen."""
        return gradient._replace(stops=tuple(stop for pair in stretches(gradient) for stop in self._steps(*pair)))

    def as_printed(self, colour: Colour) -> Colour:
        inks = Image.new("CMYK", (1, 1), tuple(round(ink * 2.55) for ink in self.cmyk(colour)))
        red, green, blue = self._to_screen.apply(inks).tobytes()
        return Colour(red, green, blue)

    def separated(self, pixels: Pixels) -> Image.Image:
        """Converts pixels to inks, within the limit. Those that are for this press already are kept."""
        image = pixels.colour
        if image.mode == "RGB":
            image = self._from_screen(image)
        elif pixels.profile and pixels.profile != self.profile:
            image = _between_presses(pixels.profile, self.profile).apply(image)
        return self.limited(image)

    def limited(self, image: Image.Image, headroom: float = 0) -> Image.Image:
        """Keeps an image to the limit, by putting black for some of its grey. One within it is given back itself."""
        inks, limit = np.array(image), int((self.ink_limit - headroom) * 2.55)
        total = (
            inks[..., 0].astype(np.uint16) + inks[..., 1] + inks[..., 2] + inks[..., 3]
        )  # ten times as quick as `sum`
        if not (too_much := total > limit).any():
            return image
        dark = inks[too_much].astype(np.float32)
        dark[:, 3] = np.minimum(255, dark[:, 3] + (dark.sum(axis=1) - limit) // 3)
        dark[:, :3] *= ((limit - dark[:, 3]) / dark[:, :3].sum(axis=1))[:, None]
        inks[too_much] = dark
        return Image.frombytes("CMYK", image.size, inks.tobytes())

    def _steps_between(self, first: Stop, last: Stop) -> list[Stop]:
        if first.colour.cmyk or last.colour.cmyk:  # the designer has chosen inks, so it is those that are mixed
            return [first, last]
        run = Gradient((first._replace(share=0), last._replace(share=1)))
        shares = [step / _GRADIENT_STEPS for step in range(_GRADIENT_STEPS + 1)]
        return [
            Stop(
                first.share + share * (last.share - first.share), colour._replace(is_rich=first.colour.is_rich), opacity
            )
            for share, (colour, opacity) in zip(shares, map(run.paint_at, shares))
        ]

    def _from_screen(self, image: Image.Image, is_rich: bool = False) -> Image.Image:
        separated = Image.new("CMYK", image.size)
        spares_shadows = is_rich or has_coloured_shadows(image)
        rows = max(1, _PIXELS_AT_ONCE // image.width)
        for top in range(0, image.height, rows):
            strip = image.crop((0, top, image.width, min(image.height, top + rows)))
            inks = np.array(self._to_press.apply(strip))
            self._greys.move_to_black(strip, inks, spares_shadows)
            separated.paste(Image.frombytes("CMYK", strip.size, inks.tobytes()), (0, top))
        return separated

    def _cmyk(self, colour: Colour) -> Cmyk:
        if colour.cmyk:
            if sum(colour.cmyk) > self.ink_limit:
                raise DeckgenError(
                    f"The colour {colour.hex} states {sum(colour.cmyk):g}% of ink, and the limit is {self.ink_limit}%. "
                    "Lower its `cmyk`, or raise --ink-limit.",
                    status=1,
                )
            return colour.cmyk
        pixel = self.limited(self._from_screen(Image.new("RGB", (1, 1), colour[:3]), colour.is_rich))
        cyan, magenta, yellow, black = (ink * 1000 // 255 / 10 for ink in pixel.tobytes())
        return cyan, magenta, yellow, black


@lru_cache(maxsize=8)
def _between_presses(source: bytes, press: bytes) -> ImageCms.ImageCmsTransform:
    profiles = [ImageCms.ImageCmsProfile(io.BytesIO(profile)) for profile in (source, press)]
    return ImageCms.buildTransform(profiles[0], profiles[1], "CMYK", "CMYK", _INTENT, _FLAGS)
