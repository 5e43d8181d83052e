op: logcumsumexp
aliases: [cumlogsumexp, cumulative_logsumexp]
summary: logsumexp of the first 1, 2, … elements along an axis
extends: logit-rows
arrays:
  sizes:
    vocabulary: {batch: 2, n: 32769}
  regions:
    steep: {why: no one shift suits the whole row, sizes: few, dtypes: [float32, float64], x: {ramp: [-300, 300]}}
  gradients:
    dense: {skip: sums of a gradient of both signs cancel until the bound says nothing}
