op: log1p
summary: log(1 + x)
extends: unary
args: [x]
tolerance: {ulp: 2}
why: the limits are OpenCL's; those given as rtol are TensorFlow's
regions:
  tiny:
    <<: &upstream
      core: true
      dtypes: [float32, float64]
      devices: {tpu: {float32: {rtol: 4e-4}, float64: {rtol: 1e-10}}}
    x: {exp: [-40, -20], signs: both}
    tolerance: {float32: {rtol: 1e-7}, float64: {rtol: 1e-15}}
  very-small:
    <<: *upstream
    x: {exp: [-20, -10], signs: both}
    tolerance: &usual {float32: {rtol: 2e-7}, float64: {rtol: 1e-15}}
  small: {<<: *upstream, x: {exp: [-10, -5], signs: both}, tolerance: *usual}
  below-a-third: {<<: *upstream, x: {exp: [-5, -1], signs: both}, tolerance: *usual}
  below-one:
    <<: *upstream
    x: {exp: [-1, 0], signs: both}
    tolerance: {float32: {rtol: 4e-7}, float64: {rtol: 3e-14}}
  above-one:
    <<: *upstream
    x: {exp: [0, 3]}
    tolerance: {float32: {rtol: 2e-7}, float64: {rtol: 2e-15}}
  everyday: {x: {uniform: [-1, 3]}}
  near-the-pole: {x: {around: -1}}
edges:
  - {x: 0, is: 0}
  - {x: -0, is: -0}
  - {x: -1, is: -inf}
  - {x: inf, is: inf}
  - {x: [-2, -inf, nan], is: nan}
gradients: {second: true}
