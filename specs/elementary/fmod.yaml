op: fmod
summary: Remainder with the dividend's sign
extends: standard
args: [x, y]
tolerance: exact
why: the remainder is always a float
regions:
  everyday: {core: true, x: {uniform: [-100, 100]}, y: {uniform: [0.1, 10], signs: both}, samples: 4096}
  integers: {core: true, x: {integers: [-200, 200]}, y: {integers: [1, 20], signs: both}}
  near-multiples:
    y: {log: [0.01, 100], signs: both}
    x: {around: {integers: [-50, 50], times: y}, ulps: 4}
    samples: 4096
  large-quotient: {x: {log: [100, max], signs: both}, y: {log: [0.01, 100], signs: both}, samples: 4096}
  small-quotient: {x: {log: [tiny, 1], signs: both}, y: {log: [1, 1000], signs: both}}
edges:
  - {x: [1, -1, 0, inf], y: [0, -0], is: nan}
  - {x: [inf, -inf, nan], y: [2, -2, inf], is: nan}
  - {x: [4, 0], y: [2, -2], is: 0}
  - {x: [-4, -0], y: [2, -2], is: -0, why: C gives a zero remainder the dividend's sign too}
  - {x: -3, y: [inf, -inf], is: -3}
