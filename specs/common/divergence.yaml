# What kl_div and rel_entr share.
extends: standard
args: [x, y]
regions:
  jax: {core: true, dtypes: [float32, float64], all: {uniform: [1, 3]}, tolerance: {rtol: 1e-3, atol: 1e-3}}
  everyday:
    core: true
    why: ratios near 1, where the plain formula cancels, have a region of their own
    x: {log: [1e-3, 10]}
    y: {mix: [{log: [0.01, 0.4]}, {log: [2.5, 100]}], times: x}
    samples: 4096
  dense:
    dtypes: [float32, float64]
    x: {log: [0x1p-16, 0x1p12]}
    y: {mix: [{log: [0x1p-12, 0.4]}, {log: [2.5, 0x1p12]}], times: x}
    samples: 8192
  close:
    why: "the plain formula cancels here, but log1p, or a series in (x - y) / (x + y), keeps every digit"
    x: {log: [1e-3, 1e3]}
    y: {mix: [{log: [0.4, 2.5], times: x}, {near: x, within: 0.1, closest: 1e-16}]}
    samples: 4096
  extreme-ratios: {why: x / y may overflow or underflow where the result does not, all: {log: [least, max]}, samples: 4096}
  overflow:
    x: {float32: {log: [1e36, max]}, float64: {log: [1e306, max]}}
    y: {mix: [{log: [1e-4, 0.4]}, {log: [2.5, 100]}], times: x}
    samples: 1024
  zero-x: {x: [0, -0], y: {log: [least, max], signs: both}, samples: 512}
edges:
  - {x: [0, -0], y: [0, -0], is: [0, -0]}
  - {x: 3, y: 3, is: [0, -0]}
  - {x: 1, y: [0, -0, -1], is: inf}
  - {x: -1, y: 1, is: inf, why: as in convex analysis; a convex function is +inf outside its domain}
  - {x: nan, y: [0, 1], is: nan}
  - {x: [0, 1], y: nan, is: nan}
  - &outside {x: nan, y: {log: [least, max], signs: negative}, is: [nan, inf], why: outside the domain whatever the NaN stands for}
  - {<<: *outside, y: -inf}
  - {<<: *outside, x: {log: [least, max], signs: negative}, y: nan}
  - {<<: *outside, x: -inf, y: nan}
