op: std
aliases: [reduce_std]
summary: the standard deviation along an axis, divided by n
extends: spreads
arrays:
  sizes:
    backward: [{batch: 5, n: [3, 7, 64, 4097]}, {batch: [3, 5], n: 33, axis: 1}, {batch: 33, n: 129}]
  regions:
    large: {why: 'the squares overflow, and the result does not', sizes: few, x: {float16: {normal: 400}}}
