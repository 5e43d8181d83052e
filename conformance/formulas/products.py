"""Contractions of any axes, as stacks of matrix products."""

import math
import string
from collections.abc import Hashable, Sequence

from conformance.formulas.along_axes import reduced
from conformance.formulas.program import Uncovered
from conformance.ops.arrays.bounded import Bounded

Labels = Sequence[Hashable]


def contracted(a: Bounded, left: Labels, b: Bounded, right: Labels, out: Labels) -> Bounded:
    """Axes with one label are one axis, and those that `out` lacks are summed."""
    (a, left), (b, right) = _summed_alone(a, left, [*right, *out]), _summed_alone(b, right, [*left, *out])
    sizes: dict[Hashable, int] = {}
    for label, size in zip([*left, *right], a.shape + b.shape, strict=True):
        sizes[label] = size if sizes.get(label, 1) == 1 else sizes[label]
    batch, summed = ([each for each in left if each in right and (each in out) == is_kept] for is_kept in (True, False))
    rows, columns = [each for each in left if each not in right], [each for each in right if each not in left]

    def stacked(x: Bounded, labels: Labels, *groups: Labels) -> Bounded:
        order = [labels.index(label) for group in groups for label in group]
        whole = x.spread(tuple(sizes[label] for label in labels))
        return whole.permuted(order).reshape(*(math.prod(sizes[label] for label in group) for group in groups))

    product, labels = (
        stacked(a, left, batch, rows, summed) @ stacked(b, right, batch, summed, columns),
        batch + rows + columns,
    )
    return product.reshape(*(sizes[label] for label in labels)).permuted([labels.index(label) for label in out])


def _summed_alone(x: Bounded, labels: Labels, wanted: Labels) -> tuple[Bounded, Labels]:
    if len(set(labels)) < len(labels):
        raise Uncovered("an einsum that repeats an index within one operand")
    axes = [axis for axis, label in enumerate(labels) if label not in wanted]
    return reduced("sum", x, axes) if axes else x, [label for label in labels if label in wanted]


def tensor_product(
    a: Bounded, b: Bounded, summed: Sequence[Sequence[int]], batch: Sequence[Sequence[int]] = ((), ())
) -> Bounded:
    """Each pair has axes of `a`, and those of `b` that go with them. The result has the batch, then the rest."""
    left: list[Hashable] = list(range(len(a.shape)))
    right: list[Hashable] = [("b", axis) for axis in range(len(b.shape))]
    for own, other in zip([*summed[0], *batch[0]], [*summed[1], *batch[1]], strict=True):
        right[other] = left[own]
    rest = [label for label in (*left, *right) if (label in left) != (label in right)]
    return contracted(a, left, b, right, [*(left[axis] for axis in batch[0]), *rest])


def matmul(a: Bounded, b: Bounded) -> Bounded:
    """A vector on either side loses its axis."""
    if min(len(a.shape), len(b.shape)) > 1:
        return a @ b
    return tensor_product(a, b, ([-1], [-min(2, len(b.shape))]))


def einsum(subscripts: str, *operands: Bounded) -> Bounded:
    """Several operands are taken from left to right."""
    given, arrow, wanted = subscripts.replace(" ", "").partition("->")
    spare = "".join(letter for letter in string.ascii_letters if letter not in subscripts)
    terms = given.split(",")
    extras = [len(x.shape) - len(term.replace("...", "")) for x, term in zip(operands, terms, strict=True)]
    if not arrow:
        wanted = "..." + "".join(sorted(letter for letter in given if letter.isalpha() and given.count(letter) == 1))
    terms = [term.replace("...", spare[:extra][::-1]) for term, extra in zip(terms, extras, strict=True)]
    out = wanted.replace("...", spare[: max(extras)][::-1])
    result, labels = _summed_alone(operands[0], terms[0], list("".join(terms[1:]) + out))
    for place in range(1, len(operands)):
        kept = [
            each for each in dict.fromkeys([*labels, *terms[place]]) if each in list("".join(terms[place + 1 :]) + out)
        ]
        result, labels = contracted(result, labels, operands[place], terms[place], kept), kept
    return result.permuted([labels.index(letter) for letter in out])


def outer(a: Bounded, b: Bounded) -> Bounded:
    return a.reshape(-1, 1) * b.reshape(-1)
