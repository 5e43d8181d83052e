op: max
aliases: [amax, reduce_max]
summary: the largest element along an axis
extends: along-an-axis
arrays:
  sizes:
    empty: {batch: 0, n: 5}
  regions:
    peak: {core: true, sizes: [lengths, long, layouts, axes], x: {normal: 1, spike: 9}}
    dense: {why: 'some rows lie beyond 0, where a wrong start or padding wins', core: true, sizes: [lengths, layouts, axes], x: {normal: 1, plus: [-20, 0]}}
  edges:
    infinities: {sizes: few, x: {constant: -inf, spike: inf}}
    all-infinite: {sizes: few, x: -inf}
