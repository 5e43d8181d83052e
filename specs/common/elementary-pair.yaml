# What the elementary ops of two real arguments share.
extends: standard
args: [x, y]
regions:
  everyday: {core: true, all: {uniform: [-10, 10]}, samples: 4096}
  dense:
    why: no stretch of 0.5% in either argument is without a point
    dtypes: [float32, float64]
    all: {log: [0x1p-10, 0x1p10], signs: both}
    samples: 12288
  subnormal: {all: {log: [least, tiny], signs: both}, samples: 512}
