op: var
aliases: [variance, reduce_variance]
summary: the variance along an axis, divided by n
extends: spreads
arrays:
  regions:
    large: {why: 'a square overflows, and the result does not', sizes: few, x: {float16: {normal: 1, spike: 400}}}
