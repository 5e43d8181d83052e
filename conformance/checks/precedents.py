"""What the records of a cell, its own and its front end's, say of the points of one block."""

import math

import numpy as np

from conformance.checks.subject import Subject
from conformance.dtypes.dtype import Floats
from conformance.judge.block import Block
from conformance.judge.places import nearness_order
from conformance.judge.siting import Precedents
from conformance.results.baseline import Known
from conformance.results.point_sets import MAX_POINTS, as_mask

NEIGHBOURS = 4
"""A compiler and its front end round differently, so they never fail at quite the same points of a region."""


def precedents_of(subject: Subject, block: Block, start: int, digest: str) -> Precedents:
    """For the block that begins at the cell's point `start`."""

    def recorded(known: Known, reach: int) -> Floats | None:
        """At each point, the largest error of the faults that lie there."""
        if known.digest != digest or start + len(block) > MAX_POINTS:
            return None
        ordered, errors = np.zeros((2, len(block)))
        unseen = [known.slow, *(fault.left_out for fault in known.faults.values())]
        for points, error in [
            *((each, math.inf) for each in unseen),
            *((f.where, f.ulp) for f in known.faults.values()),
        ]:
            widened = np.convolve(as_mask(points, start + len(block))[start:], np.ones(2 * reach + 1, bool))
            ordered = np.maximum(ordered, np.where(widened[reach : reach + len(block)], error, 0))
        errors[nearness_order(block.args)] = ordered
        return errors

    before = recorded(subject.known, 0) if subject.known.faults else None
    name, theirs = subject.front_end or (None, None)
    inherited = recorded(theirs, NEIGHBOURS if block.lines is None else 0) if theirs else None
    return Precedents(None if before is None else before == 0, name, inherited)
