"""Towers from `check --format json`, as solids on a tipped table in MuJoCo."""

import math
import re
from itertools import combinations, pairwise, product

import mujoco
import numpy

UNIT_M, STEP_S = 0.1, 0.002
SETTLING_S, TIPPING_S, WAITING_S = 0.1, 0.8, 1.6
FALLEN_DEG = 1
WAYS = {"left": (-1, 0), "right": (1, 0), "front": (0, -1)}


def way_named_in(message):
    return re.search(r"goes first, to the (\w+)", message)[1]


def _turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def convex_pieces(outline):
    """An arch is cut upright at each corner of its opening."""
    if all(_turn(*corner) >= -1e-9 for corner in zip(outline, outline[1:] + outline[:1], outline[2:] + outline[:2])):
        return [outline]
    edges = list(pairwise([*outline, outline[0]]))
    pieces = []
    for left, right in pairwise(sorted({x for x, _ in outline})):
        crossing = sorted(
            [a[1] + (b[1] - a[1]) * (x - a[0]) / (b[0] - a[0]) for x in (left, right)]
            for a, b in edges
            if min(a[0], b[0]) <= left and right <= max(a[0], b[0])
        )
        for low, high in zip(crossing[::2], crossing[1::2]):
            pieces.append([(left, low[0]), (right, low[1]), (right, high[1]), (left, high[0])])
    return pieces


def _share_a_level_face(first, second):
    def faces(outline):
        return [(*sorted((a[0], b[0])), a[1]) for a, b in pairwise([*outline, outline[0]]) if abs(a[1] - b[1]) < 1e-6]

    pairs = product(faces(first), faces(second))
    return any(abs(a[2] - b[2]) < 1e-6 and min(a[1], b[1]) - max(a[0], b[0]) > 1e-6 for a, b in pairs)


def _model(blocks, cylinders):
    meshes, bodies = [], []
    for number, block in enumerate(blocks):
        outline, half_depth = [(x * UNIT_M, y * UNIT_M) for x, y in block["outline"]], block["depth"] * UNIT_M / 2
        (left, right), (bottom, top) = ((min(values), max(values)) for values in zip(*outline))
        middle = f"{(left + right) / 2} 0 {(bottom + top) / 2}"
        half_width, half_height = (right - left) / 2, (top - bottom) / 2
        if block["shape"] in cylinders:
            geoms = f'<geom type="cylinder" pos="{middle}" size="{half_width} {half_height}"/>'
        elif len(outline) == 4 and len({round(x, 9) for x, _ in outline}) == 2:
            geoms = f'<geom type="box" pos="{middle}" size="{half_width} {half_depth} {half_height}"/>'
        else:
            geoms = ""
            for piece in convex_pieces(outline):
                corners = " ".join(f"{x} {side * half_depth} {y}" for x, y in piece for side in (-1, 1))
                meshes.append(f'<mesh name="m{len(meshes)}" vertex="{corners}"/>')
                geoms += f'<geom type="mesh" mesh="m{len(meshes) - 1}"/>'
        bodies.append(f'<body name="b{number}"><freejoint/>{geoms}</body>')
    # As tilt is defined: no block leans on its neighbour, and nothing slides.
    apart = (
        f'<exclude body1="b{first}" body2="b{second}"/>'
        for (first, a), (second, b) in combinations(enumerate(blocks), 2)
        if not _share_a_level_face(a["outline"], b["outline"])
    )
    return mujoco.MjModel.from_xml_string(f"""
        <mujoco>
          <option timestep="{STEP_S}" cone="elliptic" impratio="10" integrator="implicitfast"/>
          <default><geom friction="2" solref="{2 * STEP_S} 1" solimp="0.99 0.999 0.001"/></default>
          <asset>{"".join(meshes)}</asset>
          <worldbody><geom type="plane" size="0 0 1"/>{"".join(bodies)}</worldbody>
          <contact>{"".join(apart)}</contact>
        </mujoco>""")


def falls(card, way, degrees, cylinders=("drum",)):
    """Tips the table smoothly, then waits to see whether any block turns."""
    model = _model(card["blocks"], cylinders)
    data, steps = mujoco.MjData(model), 10
    while data.time < SETTLING_S + TIPPING_S + WAITING_S:
        share = min(1, max(0, data.time - SETTLING_S) / TIPPING_S)
        angle = math.radians(degrees) * (1 - math.cos(math.pi * share)) / 2
        model.opt.gravity = 9.81 * numpy.array([*(n * math.sin(angle) for n in WAYS[way]), -math.cos(angle)])
        mujoco.mj_step(model, data, steps)
        if abs(data.xquat[1:, 0]).min() < math.cos(math.radians(FALLEN_DEG) / 2):
            return True
    return False


def disagreements(report, within_deg):
    """The towers that fall a little under their tilt, or stand a little over it. `min_tilt_deg` must have been 20."""
    ways = {f["blueprints"][0]: way_named_in(f["message"]) for f in report["findings"] if f["code"] == "tippy"}
    return [
        card["id"]
        for card in report["blueprints"]
        if any(falls(card, way, max(0, card["tilt_deg"] - within_deg)) for way in WAYS)
        or (card["tilt_deg"] < 20 and not falls(card, ways[card["id"]], card["tilt_deg"] + within_deg))
    ]
