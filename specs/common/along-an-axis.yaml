# What ops share that take `axis`.
extends: rows
args: [x]
arrays:
  sizes:
    axes:
      - {batch: [3, 5], n: 33, axis: [0, 1]}
      - {batch: 5, n: 129, axis: 0, layout: fortran}
      - {batch: 4099, n: 3, axis: 0}
      - {batch: 19, n: 4097, axis: 0}
    backward:
      - {batch: 5, n: [1, 2, 7, 64, 4097]}
      - {batch: [3, 5], n: 33, axis: 1}
      - {batch: 33, n: 129}
    empty:
      - {batch: 0, n: 5}
      - {batch: 3, n: 0}
  edges:
    one-nan: {sizes: few, x: {normal: 1, spike: nan}, why: it reaches its own row's results and no others}
    empty: {sizes: empty, fixed_sizes: true, may_raise: true, x: 0}
  gradients:
    dense: {sizes: backward, x: {normal: 1}}
