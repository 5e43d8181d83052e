"""What every shipped definition must do, on points from its own spec."""

import numpy as np
import pytest
from flint import acb, arb, ctx

from conformance.checks import values
from conformance.dtypes.dtype import DTYPES
from conformance.judge.scope import Scope
from conformance.ops.balls import NotAnalytic
from conformance.ops.definition import definition_of, definitions
from conformance.spec.loader import load_specs


def formula_points(op, samples):
    """Points of each region at which the formula, and not the rule, gives the answer."""
    [spec] = load_specs(ops=[op])
    for task in values.plan(Scope(spec, DTYPES[spec.dtypes[-1]], samples=samples)):
        block = next(task.blocks())
        for point in list(zip(*(column[:samples].tolist() for column in block.args), strict=True)):
            finite = all(np.isfinite(value).all() for value in point)
            if finite and definition_of(op).rule(*point, **block.attributes) is None:
                yield task, point, block.attributes


def outputs(op, balls, attributes):
    try:
        answer = definition_of(op).formula(*balls, **attributes)
    except NotAnalytic:
        return []
    return list(answer) if isinstance(answer, tuple | list) else [answer]


def exact_balls(point):
    return [list(map(arb, value)) if isinstance(value, list) else arb(value) for value in point]


def test_specs_and_definitions_match():
    shipped = {op for op, each in definitions().items() if each.formula.__module__.startswith("conformance.")}
    assert shipped <= {spec.op for spec in load_specs()}


@pytest.mark.parametrize("op", sorted(definitions()))
def test_balls_at_two_precisions_overlap_and_narrow(op):
    narrowed = total = 0
    for _, point, attributes in formula_points(op, 8):
        with ctx.workprec(128):
            coarse = outputs(op, exact_balls(point), attributes)
        with ctx.workprec(512):
            fine = outputs(op, exact_balls(point), attributes)
        for rough, sharp in zip(coarse, fine, strict=False):
            if isinstance(rough, arb) and isinstance(sharp, arb) and rough.is_finite():
                assert rough.overlaps(sharp), point
                total += 1
                narrowed += sharp.rel_accuracy_bits() > 200 or abs(sharp) < arb(2) ** -1100 or abs(sharp) > 2**1100
    assert narrowed >= 0.8 * total > 0


@pytest.mark.parametrize("op", sorted(definitions()))
def test_complex_balls_enclose_the_real_values(op):
    """In each argument, a small complex box gives either no bound, or one that holds the values at its real ends."""
    [spec] = load_specs(ops=[op])
    bounded = total = 0
    for task, point, attributes in formula_points(op, 6):
        for index in (i for i, name in enumerate(spec.args) if name not in spec.integers):
            x = point[index][0] if isinstance(point[index], list) else point[index]

            def at(ball, index=index, point=point, attributes=attributes):
                balls = exact_balls(point)
                balls[index] = [ball, *balls[index][1:]] if isinstance(balls[index], list) else ball
                with ctx.workprec(256):
                    return outputs(op, balls, attributes)

            radius = arb(min(abs(x), 1) or 1) * 2.0**-40
            box = at(acb(arb(x, radius), arb(0, radius)))
            is_bounded = bool(box) and all(not isinstance(b, float) and b.is_finite() for b in box)
            if task.core and task.claim.points.is_sampled:
                total, bounded = total + 1, bounded + is_bounded
            with ctx.workprec(1400):
                ends = [arb(x) + side * radius / 2 for side in (-1, 1)]
            for end in ends if is_bounded else []:
                for enclosure, value in zip(box, at(end), strict=True):
                    assert acb(enclosure).overlaps(acb(value)), (point, index)
    assert bounded >= 0.5 * total
