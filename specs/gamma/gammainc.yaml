op: gammainc
aliases: [igamma]
summary: Regularised lower incomplete gamma function
extends: incomplete-gamma
edges:
  - {a: [0.5, 1, 10], x: 0, is: 0}
  - {a: [0.5, 1, 10], x: inf, is: 1}
  - {a: 0, x: [1, inf], is: [1, nan], why: a = 0 is outside the domain; the limit there is 1}
gradients:
  regions:
    medium: {<<: &upstream {core: true, args: [a], devices: {tpu: {float64: {skip: TPU has no float64 kernel}}}},
             tolerance: {float32: {atol: 0.09}, float64: {atol: 1e-7}}}
    large: {<<: *upstream, tolerance: {float32: {atol: 0.5}, float64: {atol: 1e-7}}}
