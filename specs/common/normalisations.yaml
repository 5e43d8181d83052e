extends: rows
arrays:
  sizes:
    layouts: [{batch: [3, 5], n: 33}, {batch: 5, n: 129, layout: [strided, fortran, offset]}, {batch: 4099, n: 3}]
    other-eps: {batch: 5, n: 33, eps: 5e-4}
  regions:
    dense: {core: true, sizes: [lengths, long, layouts], x: {normal: 1, plus: [0, 2]}, all: &weights {normal: 1}}
    outlier: {why: one term holds most of the sum, core: true, sizes: lengths, x: {normal: 1, spike: 100}, all: *weights}
    small:
      why: eps decides the result
      core: true
      sizes: [few, other-eps]
      x: {normal: 1, times: [3e-3, 3e-4], float16: {normal: 5e-3}}
      all: *weights
    large: {why: 'the squares overflow, and the result does not', sizes: few, dtypes: float16, x: {normal: 400}, all: *weights}
  edges:
    one-nan: {sizes: few, x: {normal: 1, spike: nan}, all: *weights}
    zeros: {sizes: few, x: 0, all: *weights}
    empty: {sizes: no-rows, fixed_sizes: true, may_raise: true, all: 1}
  gradients:
    dense: {sizes: backward, x: {normal: 1}, all: *weights}
    aligned:
      why: the terms that come from the mean and the variance are as large as the others, at any length
      sizes: backward
      x: {ramp: [-2, 2]}
      all: {uniform: [0.2, 1.8]}
      incoming: {ramp: [0, 4]}
