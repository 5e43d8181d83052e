op: norm
aliases: [vector_norm, nrm2]
summary: the Euclidean norm along an axis
extends: along-an-axis
arrays:
  regions:
    dense: {core: true, sizes: [lengths, long, layouts, axes], x: {uniform: [0.1, 1], times: [1, -1]}}
    sparse: {core: true, sizes: [lengths, long], x: {normal: 1, keep: 4, spike: 1.7}}
    huge:
      why: the squares overflow, and the result does not
      sizes: few
      x: {normal: 1e25, float16: {normal: 400}, float64: {normal: 1e200}}
    tiny:
      why: the squares underflow, and the result does not
      sizes: few
      x: {normal: 1e-25, float16: {uniform: [1e-4, 2e-4]}, float64: {normal: 1e-200}}
  edges:
    one-inf: {sizes: few, x: {normal: 1, spike: -inf}}
    zeros: {sizes: few, x: 0}
  gradients:
    dense: {x: {uniform: [0.1, 1], times: [1, -1]}}
