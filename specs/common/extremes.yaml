# What maximum and minimum share.
extends: elementary-pair
tolerance: exact
regions:
  neighbours: {x: {log: [tiny, max], signs: both}, y: {around: {values: [1], times: x}, ulps: 4}}
edges:
  - {x: nan, y: [1, inf, -inf, nan], is: nan, why: 'unlike fmax and fmin, this op propagates NaN'}
  - {x: [1, inf, -inf], y: nan, is: nan}
  - &zeros {x: 0, y: -0, is: [0, -0], why: 'IEEE 754-2019 puts -0 below 0, but the array API standard allows either'}
  - {<<: *zeros, x: -0, y: 0}
