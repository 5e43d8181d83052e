"""The vector-Jacobian product of a formula, by the same bounded arithmetic as its value."""

from graphlib import TopologicalSorter

import numpy as np

from conformance.ops.arrays.bounded import Bounded


def pulled_back(result: Bounded, incoming: Bounded, argument: Bounded) -> Bounded:
    """The gradient in `argument`, which had an empty list of `sources` when `result` was made from it."""
    users: TopologicalSorter[Bounded] = TopologicalSorter({result: ()})
    seen, waiting = {result}, [result]
    while waiting:
        for source, _ in (node := waiting.pop()).sources or ():
            users.add(source, node)
            if source not in seen:
                seen.add(source)
                waiting.append(source)
    gradients = {result: incoming}
    for node in users.static_order():
        for source, backward in node.sources or ():
            part = backward(gradients[node])
            gradients[source] = gradients[source] + part if source in gradients else part
    return gradients.get(argument) or Bounded.given(np.zeros(argument.shape), argument.latitude)
