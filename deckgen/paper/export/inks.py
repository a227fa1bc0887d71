"""From screen colours to press inks."""

import io
from functools import cache
from pathlib import Path

from PIL import Image, ImageCms

from deckgen.diagnostics import DeckgenError
from deckgen.scene.colour import Cmyk, Colour

_BUNDLED_PROFILE = Path(__file__).parent / "profiles" / "FOGRA39L_coated.icc"
_MAX_PROFILE_BYTES = 32 * 2**20
_NEAR_BLACK = 40
_LEAST_LIMIT_FOR_OVERPRINT = 240


class Separation:
    def __init__(self, profile: Path | None, ink_limit: int) -> None:
        self.ink_limit = ink_limit
        try:
            with (profile or _BUNDLED_PROFILE).open("rb") as file:
                self.profile = file.read(_MAX_PROFILE_BYTES + 1)
            if len(self.profile) > _MAX_PROFILE_BYTES or self.profile[12:20] != b"prtrCMYK":
                raise DeckgenError(
                    f"{profile} is not a CMYK printer profile of at most 32 MB. Ask the shop for its .icc file."
                )
            press, screen = ImageCms.ImageCmsProfile(io.BytesIO(self.profile)), ImageCms.createProfile("sRGB")
            intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
            flags |= ImageCms.Flags.NOOPTIMIZE  # a few hundred colours are not worth building tables for
            self._to_press = ImageCms.buildTransform(screen, press, "RGB", "CMYK", intent, flags)
            self._to_screen = ImageCms.buildTransform(press, screen, "CMYK", "RGB", intent, flags)
        except (OSError, ImageCms.PyCMSError) as error:
            raise DeckgenError(
                f"The profile {profile} cannot be used: {error}. Ask the shop for its .icc file."
            ) from error
        self.description: str = press.profile.profile_description or "Custom"
        self.condition = "Custom" if profile else "FOGRA39"
        self.cmyk = cache(self._cmyk)

    def overprints(self, colour: Colour) -> bool:
        """Black text does, unless its ink on top of a light ground's could pass the limit."""
        return self.ink_limit >= _LEAST_LIMIT_FOR_OVERPRINT and self.cmyk(colour) == (0, 0, 0, 100)

    def as_printed(self, colour: Colour) -> Colour:
        inks = Image.new("CMYK", (1, 1), tuple(round(ink * 2.55) for ink in self.cmyk(colour)))
        red, green, blue = self._to_screen.apply(inks).tobytes()
        return Colour(red, green, blue)

    def _cmyk(self, colour: Colour) -> Cmyk:
        if colour.cmyk:
            if sum(colour.cmyk) > self.ink_limit:
                raise DeckgenError(
                    f"The colour {colour.hex} states {sum(colour.cmyk):g}% of ink, and the limit is {self.ink_limit}%. "
                    "Lower its `cmyk`, or raise --ink-limit.",
                    status=1,
                )
            return colour.cmyk
        if max(colour[:3]) - min(colour[:3]) <= 4:  # the profile would build black and greys from four inks
            return 0, 0, 0, 100 if colour.green <= _NEAR_BLACK else round(100 - colour.green / 2.55, 1)
        cyan, magenta, yellow, black = (
            v / 2.55 for v in self._to_press.apply(Image.new("RGB", (1, 1), colour[:3])).tobytes()
        )
        excess = cyan + magenta + yellow + black - self.ink_limit
        if excess > 0:  # trade the grey that the three colours make for black, which keeps the depth
            black = min(100, black + excess / 3)
            share = (self.ink_limit - black) / (cyan + magenta + yellow)
            cyan, magenta, yellow = cyan * share, magenta * share, yellow * share
        return int(cyan * 10) / 10, int(magenta * 10) / 10, int(yellow * 10) / 10, int(black * 10) / 10
