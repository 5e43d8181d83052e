op: rms_norm
aliases: [rmsnorm]
summary: x / sqrt(mean(x²) + eps) * weight, over the last axis
extends: normalisations
args: [x, weight]
attributes: {eps: 1e-6}
arrays:
  sizes:
    backward: [{batch: 5, n: [7, 64, 4097]}, {batch: 1025, n: 16}, {batch: 33, n: 129}]
