op: xlog1py
summary: x log(1 + y), and 0 where x is 0
extends: [standard, jax-gradients]
args: [x, y]
regions:
  jax: {core: true, dtypes: [float32, float64], all: {normal: 3}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday: {core: true, x: {uniform: [-10, 10]}, y: {uniform: [-1, 3]}, samples: 4096}
  dense: {dtypes: [float32, float64], all: {log: [0x1p-16, 0x1p12], signs: both}, samples: 12288}
  small-y: {x: {log: [0.01, 100], signs: both}, y: {log: [tiny, 0.01], signs: both}}
  near-the-pole: {x: {log: [0.01, 100], signs: both}, y: {around: -1}}
  zero-x: {x: [0, -0], y: {log: [least, max], signs: both}, samples: 512}
  overflow:
    x: {float32: {log: [1e36, max], signs: both}, float64: {log: [1e305, max], signs: both}}
    y: {log: [1e-3, max]}
    samples: 1024
edges:
  - {x: [0, -0], y: [-1, 0, 3, -2, inf, -inf], is: [0, -0], why: a zero x gives zero by definition}
  - x: [0, -0]
    y: nan
    is: [nan, 0, -0]
    convention: xlog1py-of-zero-and-nan
    why: PyTorch documents NaN, and TensorFlow zero whatever y is
  - {x: 2, y: -1, is: -inf}
  - {x: -2, y: -1, is: inf}
  - {x: 2, y: inf, is: inf}
  - {x: 2, y: [-2, -inf, nan], is: nan}
  - {x: nan, y: [-1, 0, 3], is: nan}
  - {x: [inf, -inf], y: 0, is: [nan, 0, -0], why: the limit depends on the path}
gradients: {second: true}
