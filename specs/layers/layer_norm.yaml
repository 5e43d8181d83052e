op: layer_norm
aliases: [layernorm]
summary: (x - mean) / sqrt(variance + eps) * weight + bias, over the last axis
extends: normalisations
args: [x, weight, bias]
attributes: {eps: 1e-5}
arrays:
  sizes:
    backward: [{batch: 5, n: [7, 64, 4097]}, {batch: 1025, n: 16}, {batch: 33, n: 129}]
  regions:
    offset:
      why: the mean of the squares minus the square of the mean loses every digit
      core: true
      sizes: short
      x: {float32: {normal: 1, plus: 4000}, float64: {normal: 1, plus: 1e8}, 16-bit: {normal: 1, plus: 4}}
      all: {normal: 1}
