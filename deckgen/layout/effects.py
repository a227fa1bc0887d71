"""What can be done to any layer's drawing: gradients, dashes, a shadow and opacity."""

import math
from collections.abc import Sequence
from itertools import pairwise

from deckgen.scene.colour import Colour
from deckgen.scene.geometry import common, flattened, onto, reach_of, then, undone
from deckgen.scene.gradients import matrix_over
from deckgen.scene.items import Art, Item, Matrix, Path, Pen, Shadow, placed
from deckgen.scene.paths import CLOSE, Box
from deckgen.scene.rewrites import repainted, rewritten
from deckgen.scene.translucency import for_blending
from deckgen.spec.keys.layers import ShadowSpec

_SHADOW_REACH = 1.5  # times its blur; past that it is too faint to print
_USUAL_SHADOW_OPACITY = 0.5
_LAST_DOT = 0.1  # mm of line after it, so that no rounding leaves it out


def with_gradients_over(items: Sequence[Item], box: Box) -> Sequence[Item]:
    """Stretches over the box each gradient among them that has no place yet."""
    from deckgen.artwork.tints import UNIT_SQUARE, Recoloured

    def in_place(colour: Colour, matrix: Matrix) -> Colour:
        if not (gradient := colour.gradient) or gradient.matrix:
            return colour
        return colour._replace(gradient=gradient._replace(matrix=then(matrix_over(gradient, box), undone(matrix))))

    def change(mark: Item, matrix: Matrix) -> Item:
        if type(mark) is Art and isinstance(source := mark.source, Recoloured) and source.colour.gradient:
            colour = in_place(source.colour, then(onto(UNIT_SQUARE, mark.box), matrix))
            return Art(Recoloured(source.original, colour), mark.box)
        return repainted(mark, lambda colour: in_place(colour, matrix))

    return rewritten(items, change)


def dashed(path: Path, dash: float, gap: float) -> Path:
    """Stretches the dashes a little, so that a line ends with a whole one and an outline has no seam."""
    length = sum(math.dist(*pair) for ring in flattened(path.outline, 24)[1] for pair in pairwise(ring))
    is_closed = path.outline[-1] == CLOSE
    count = max(1, round((length if is_closed else length + gap) / (dash + gap)))
    pattern = count * (dash + gap) if is_closed else count * (dash + gap) - gap + _LAST_DOT
    pen = None if dash else Pen("round", "round", 4, 0)  # a dash of no length is a dot
    return path._replace(dash=(dash * length / pattern, gap * length / pattern), pen=pen) if length else path


def with_shadow(items: Sequence[Item], spec: ShadowSpec, colour: Colour, card: Box) -> Sequence[Item]:
    casting = (placed(items, spec.x, spec.y),)
    if not (reach := reach_of(casting)):
        return items
    box = common(reach.inset(-_SHADOW_REACH * spec.blur - 0.1), card.inset(-max(card.size) / 2))
    usual = 1 if "colour" in spec.given else _USUAL_SHADOW_OPACITY
    shadow = Shadow(casting, for_blending(colour), usual if spec.opacity is None else spec.opacity, spec.blur, box)
    return [shadow, *items] if min(box.size) > 0 else items
