# What the reductions over a vector of logits share.
args: [x]
vectors: [x]
regions:
  everyday: {core: true, x: {uniform: [-2, 2], length: 10}, samples: 1024}
  short: {dtypes: [float32, float64], x: {uniform: [0, 2], length: 3}, samples: 16384}
  masked: {core: true, x: {mix: [{uniform: [-2, 2]}, -inf], length: 37}, samples: 128}
  single: {x: {log: [tiny, max], signs: both, length: 1}, samples: 128}
  long: {why: the error of the sum must not grow with the length, x: {uniform: [-2, 2], length: 4093}, samples: 2}
  high: {why: e^x overflows, x: {uniform: [998, 1002], length: 10}, samples: 128}
  low: {why: e^x underflows, x: {uniform: [-1002, -998], length: 10}, samples: 128}
  huge-offset:
    why: adding the logarithm of the sum to the maximum rounds it away
    x: {around: {float32: 1e7, float64: 1e15}, ulps: 2, length: 16}
    dtypes: [float32, float64]
    samples: 64
  wide:
    why: several leading elements and others far below them; the rounded difference from the maximum is exponentiated
    x: {mix: [{uniform: [-1, 1]}, {log: [10, 1000], signs: negative}], length: 37}
    samples: 64
  dominant:
    why: one element holds nearly all the weight, so the logarithm of the sum needs log1p
    x: {mix: [0, {log: [5, 800], signs: negative}], length: 3}
    samples: 512
  binades:
    why: the rounded difference from the maximum is exponentiated
    x: {log: [least, max], signs: both, length: 3}
    tolerance: {conditioned: true}
    samples: 512
edges:
  - {x: [0, 0, 0]}
  - {x: [0, -inf, -inf]}
  - {x: [-inf, 1, 2]}
  - {x: [max, max, max]}
  - {x: [-max, -max, -max]}
  - {x: [max, 0, -max]}
  - {x: [1, nan, 2], is: nan}
  - {x: [-inf, -inf, nan], is: nan}
gradients: {}
shapes: {}
agreement: {}
