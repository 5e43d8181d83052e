op: logaddexp
summary: log(exp(x) + exp(y))
extends: elementary-pair
tolerance: {conditioned: true}
why: the result crosses zero along the curve e^x + e^y = 1, where its two terms cancel
regions:
  close: {x: {log: [1, max], signs: both}, y: {uniform: [-40, 40], plus: x}}
  equal: {x: {log: [tiny, max], signs: both}, y: {values: [1], times: x}, samples: 512}
  near-the-zero: {all: {near: -0.6931471805599453, within: 0.1, closest: 1e-12}, samples: 1024}
  tail:
    why: the difference is exact and nothing cancels
    x: 0
    y: {log: [1, 800], signs: negative}
    tolerance: {conditioned: false}
edges:
  - {x: inf, y: [1, inf, -inf], is: inf}
  - {x: -inf, y: -inf, is: -inf}
  - {x: -inf, y: 2, is: 2}
  - {x: nan, y: [1, inf, -inf], is: nan}
gradients: {second: true}
