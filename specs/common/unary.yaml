# What every op of one argument is tested on.
extends: standard
regions:
  everyday:
    core: true
    all: {uniform: [-10, 10]}
    samples: 4096
  dense:
    why: implementations switch algorithm in this range; no stretch of 0.5% is without a point
    dtypes: [float32, float64]
    all: {log: [0x1p-16, 0x1p12], signs: both}
    samples: 16384
  binades:
    dtypes: [float32, float64]
    samples: 12288
  exhaustive:
    dtypes: 16-bit
    all: {every: all}
